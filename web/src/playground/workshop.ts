import { byId, make } from "../dom";
import type { Engine, Project } from "../engine";
import { type Bytes, freshSeed, type GameFiles, projectOf } from "../game-files";
import { GameView } from "../view/game-view";
import { Editor } from "./editor";
import { Report } from "./report";
import { Transport } from "./transport";

const historySeconds = 600;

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
  private timer?: number;
  private loadingTime = 0;

  constructor(
    private readonly engine: Engine,
    private readonly onChange: () => void,
  ) {
    this.editor = new Editor(engine, byId("editor", HTMLElement), (path, bytes) => this.edit(path, bytes));
    this.view = new GameView(engine, byId("game", HTMLElement), historySeconds, ({ play, problems }) => {
      if (play) transport.follow(play);
      this.report.add(problems);
    });
    const transport = new Transport(this.view.stage, () => this.view.canvas.focus());
    this.fileChooser.onchange = () => this.editor.show(this.fileChooser.value);
  }

  async open(game: GameFiles): Promise<void> {
    await this.take(game);
    this.restart();
  }

  /** For the same game, with files added or removed. */
  async change(game: GameFiles): Promise<void> {
    await this.take(game);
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
    const scripts = [...this.game.files].filter(([path]) => /\.play$/i.test(path));
    if (scripts.length === 0) throw new Error("this game has no .play file");
    const results = scripts.map(([path, bytes]) => project.test(path, bytes));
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

  private async take(game: GameFiles): Promise<void> {
    const project = await projectOf(this.engine, game);
    this.project?.delete();
    this.project = project;
    this.game = game;
    this.editor.open(game);
    this.fileChooser.replaceChildren(...[...game.files.keys()].sort().map((value) => make("option", { value }, value)));
    this.fileChooser.value = game.main;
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
    } else {
      this.hasStarted = stage.open(project, freshSeed());
      stage.setPlaying(this.hasStarted);
    }
    this.view.followKeys();
  }
}
