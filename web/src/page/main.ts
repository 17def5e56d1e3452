// An exported game.

import loader from "engine-module";
import { XzReadableStream } from "xz-decompress";
import { byId } from "../dom";
import { messageOf, type Problem, startEngine } from "../engine";
import { freshSeed, fromBase64, type GameFiles, projectOf } from "../game-files";
import { decodeSounds, silenceUnreadable, teachSounds } from "../sound-files";
import { GameView } from "../view/game-view";
import { KeptScores } from "./kept-scores";

const notice = byId("notice", HTMLPreElement);

notice.onclick = () => tell("");

function tell(text: string): void {
  notice.textContent = text;
}

function tellErrors(problems: Problem[]): void {
  const errors = problems.filter(({ severity }) => severity === "error");
  if (errors.length > 0) tell(errors.map(({ text }) => text).join(""));
}

/** As apps/common/web_page.cpp writes them. */
function filesInPage(): GameFiles {
  const lines = byId("files", HTMLScriptElement).text.trim().split("\n");
  const entries = lines.map((line) => {
    const [path = "", bytes = ""] = line.split(":");
    return [new TextDecoder().decode(fromBase64(path)), fromBase64(bytes)] as const;
  });
  return { main: entries[0]?.[0] ?? "", files: new Map(entries) };
}

async function play(): Promise<void> {
  const packed = new Blob([fromBase64(byId("engine", HTMLScriptElement).text)]);
  const wasm = await new Response(new XzReadableStream(packed.stream())).arrayBuffer();
  const engine = await startEngine(loader, wasm);
  const game = filesInPage();
  await decodeSounds(engine, game.files);
  teachSounds(engine, game.files);
  const silent = silenceUnreadable(engine, game.files);
  if (silent.length > 0) tell(`This browser cannot play ${silent.join(", ")}.`);
  const project = projectOf(engine, game);
  const loaded = project.load(false);
  tellErrors(loaded.problems);
  if (!loaded.isPlayable) return;
  const view = new GameView(engine, byId("game", HTMLElement), 0, (news) => tellErrors(news.problems));
  view.stage.open(project, freshSeed());
  new KeptScores(view.stage, (error) => tell(`Scores are not being kept: ${messageOf(error)}`));
  view.stage.setPlaying(true);
  view.canvas.focus();
}

play().catch((error: unknown) => tell(`The game could not start in this browser: ${messageOf(error)}`));
