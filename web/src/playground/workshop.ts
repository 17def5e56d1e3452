import { byId, make } from "../dom";
import type { Engine, Problem, Project } from "../engine";
import { type Bytes, freshSeed, type GameFiles, projectOf } from "../game-files";
import { teachSounds } from "../sound-files";
import { GameView } from "../view/game-view";
import { Editor } from "./editor";
import { Report } from "./report";
import { Transport } from "./transport";

const historySeconds = 600;
/** The page answers to nothing while a script runs. */
const secondsForScript = 5;

/** The editor and the running game, which follows each edit that has no errors. */
export class Workshop {
  game: GameFiles = { main: "", files: new Map() };
  readonly editor: Editor;
  readonly view: GameView;
  private readonly report = new Report((problem) => {
    this.editor.goTo(problem);
    this.fileChooser.value = this.editor.path;
  });
  private readonly fileChooser = byId("file", HTMLSelectElement);
  private project?: Project;
  private isPlayable = false;
  /** False until the stage has this game, and not the one before. */
  private hasStarted = false;
  private hasStopped = false;
  private timer?: number;
  private loadingTime = 0;

  constructor(
    private readonly engine: Engine,
    private readonly onChange: () => void,
  ) {
    this.editor = new Editor(engine, byId("editor", HTMLElement), (path, bytes) => this.edit(path, bytes));
    this.view = new GameView(engine, byId("game", HTMLElement), historySeconds, ({ play, problems }) => {
      if (play) transport.follow(play);
      if (problems.length > 0) this.noteFaults(problems);
    });
    const transport = new Transport(this.view.stage, () => this.view.canvas.focus());
    this.fileChooser.onchange = () => this.editor.show(this.fileChooser.value);
  }

  /** Its sounds must have been decoded. */
  open(game: GameFiles): void {
    this.editor.forget();
    this.take(game, game.main);
    this.restart();
  }

  /** For the same game, with files added or removed. */
  change(game: GameFiles, shown = this.editor.path): void {
    this.take(game, game.files.has(shown) ? shown : game.main);
    this.onChange();
    this.reload();
  }

  restart(): void {
    this.hasStarted = false;
    this.view.stage.setPlaying(false);
    this.reload();
  }

  runTests(): void {
    const project = this.playableProject();
    const isOfAnother = (path: string): boolean => {
      const game = path.replace(/\..*/, ".xml");
      return game !== this.game.main && this.game.files.has(game);
    };
    const scripts = [...this.game.files].filter(([path]) => /\.play$/i.test(path) && !isOfAnother(path));
    if (scripts.length === 0) throw new Error("this game has no .play file");
    const results = scripts.map(([path, bytes]) => project.test(path, bytes, secondsForScript));
    const passed = results.filter(({ hasPassed }) => hasPassed).length;
    const problems = results.flatMap((result) => result.problems);
    this.report.show(`${String(passed)} passed, ${String(results.length - passed)} failed`, problems);
    this.editor.mark(problems);
  }

  /** With every edit so far. */
  playableProject(): Project {
    if (this.timer !== undefined) this.reload();
    if (this.project && this.isPlayable) return this.project;
    throw new Error("mend the game's errors first");
  }

  private take(game: GameFiles, shown: string): void {
    teachSounds(this.engine, game.files);
    this.project?.delete();
    this.project = projectOf(this.engine, game);
    this.game = game;
    this.editor.follow(game, shown);
    this.fileChooser.replaceChildren(...[...game.files.keys()].sort().map((value) => make("option", { value }, value)));
    this.fileChooser.value = shown;
  }

  private noteFaults(faults: Problem[]): void {
    this.hasStopped ||= faults.some(({ severity }) => severity === "error");
    this.report.add(this.hasStopped ? "The game has stopped." : "Warnings.", faults);
  }

  private edit(path: string, bytes: Bytes): void {
    this.game.files.set(path, bytes);
    this.project?.put(path, bytes);
    this.onChange();
    clearTimeout(this.timer);
    // A game that is slow to load waits for a longer gap in the typing.
    this.timer = window.setTimeout(() => this.reload(), 150 + 2 * this.loadingTime);
  }

  private reload(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!this.project) return;
    const start = performance.now();
    const { isPlayable, problems } = this.project.load(true);
    this.isPlayable = isPlayable;
    if (isPlayable) this.stageGame(this.project);
    this.loadingTime = performance.now() - start;
    byId("running", HTMLElement).classList.toggle("idle", !this.hasStarted);
    const outcome = this.hasStarted
      ? "The last version without errors plays on."
      : "The game starts once they are mended.";
    const summary = !isPlayable ? `Errors. ${outcome}` : problems.length > 0 ? "Warnings." : "No problems.";
    this.report.show(summary, problems);
    this.editor.mark(problems);
  }

  private stageGame(project: Project): void {
    const { stage } = this.view;
    if (this.hasStarted) {
      stage.edit(project);
      if (this.hasStopped) stage.setPlaying(true);
    } else {
      this.hasStarted = stage.open(project, freshSeed());
      stage.setPlaying(this.hasStarted);
    }
    this.hasStopped = false;
    this.view.followKeys();
  }
}
