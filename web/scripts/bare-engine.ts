// Runs in the page that `barePage` opens.

import loader from "engine-module";
import { type Engine, type Loaded, type Project, startEngine } from "../src/engine";
import { type Files, fromBase64, projectOf } from "../src/game-files";
import { decodeSounds, teachSounds } from "../src/sound-files";

class Bare {
  private engine?: Engine;
  private files: Files = new Map();
  private project?: Project;

  async start(wasm: string, files: (readonly [string, string])[]): Promise<void> {
    this.engine = await startEngine(loader, fromBase64(wasm));
    this.files = new Map(files.map(([path, bytes]) => [path, fromBase64(bytes)]));
  }

  /** From among the files in its own folder and under that. */
  async load(path: string): Promise<Loaded> {
    if (!this.engine) throw new Error("the engine has not started");
    const folder = path.replace(/[^/]*$/, "");
    const inFolder = [...this.files].filter(([each]) => each.startsWith(folder));
    const files = new Map(inFolder.map(([each, bytes]) => [each.slice(folder.length), bytes]));
    this.project?.delete();
    await decodeSounds(this.engine, files);
    teachSounds(this.engine, files);
    this.project = projectOf(this.engine, { main: path.slice(folder.length), files });
    return this.project.load(true);
  }

  test(script: string): ReturnType<Project["test"]> {
    if (!this.project) throw new Error("no game is loaded");
    return this.project.test("script.play", new TextEncoder().encode(script), Infinity);
  }
}

declare global {
  var bare: Bare;
}

globalThis.bare = new Bare();
