import type { Engine, Project } from "./engine";

export type Bytes = Uint8Array<ArrayBuffer>;
export type Files = Map<string, Bytes>;

export interface GameFiles {
  main: string;
  /** By their paths from the main file's folder, that one too. */
  files: Files;
}

export function fromBase64(text: string): Bytes {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; ++at) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

/** The caller must `delete` it. To load without errors it needs `teachSounds`. */
export function projectOf(engine: Engine, game: GameFiles): Project {
  const project = new engine.Project(game.main);
  for (const [path, bytes] of game.files) project.put(path, bytes);
  return project;
}

export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
