// A game's files as one zip file, and the game among files that a user has chosen.

import { unzipSync, zipSync } from "fflate";
import type { Engine } from "../engine";
import { type Bytes, type Files, type GameFiles, projectOf } from "../game-files";

export const mostBytes = 64 << 20;
export const tooLarge = "the files come to more than the limit of 64 MiB";

/** The main file goes first. */
export function zipOf({ main, files }: GameFiles, level: 0 | 6): Bytes {
  const paths = [main, ...files.keys()];
  return zipSync(Object.fromEntries(paths.map((path) => [path, files.get(path) ?? {}])), {
    level,
    mtime: "1980-01-02",
  });
}

export function filesInZip(zip: Bytes): Files {
  let total = 0;
  const entries = unzipSync(zip, {
    filter({ name, originalSize }) {
      if ((total += originalSize) > mostBytes) throw new Error(tooLarge);
      return !/\/$|^__MACOSX\//.test(name);
    },
  });
  return new Map(Object.entries(entries).map(([path, bytes]) => [path.replaceAll("\\", "/"), bytes]));
}

function lastPartOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** The first game in the highest folder, with what is under that folder and in an `assets` beside it. */
export function gameAmong(engine: Engine, all: Files): GameFiles {
  const candidates = [...all]
    .filter(([path]) => /\.xml$/i.test(path))
    .map(([path, bytes]) => ({
      path,
      rank: (/<game[\s>]/.test(engine.textOfFile(bytes) ?? "") ? 0 : 1000) + path.split("/").length,
    }));
  const path = candidates.sort((a, b) => a.rank - b.rank)[0]?.path;
  if (path === undefined) throw new Error("there is no .xml file");
  const main = lastPartOf(path);
  const folder = path.slice(0, -main.length);
  const above = folder.replace(/[^/]*\/$/, "");
  const files: Files = new Map();
  for (const [each, bytes] of all) if (each.startsWith(`${above}assets/`)) files.set(each.slice(above.length), bytes);
  for (const [each, bytes] of all) if (each.startsWith(folder)) files.set(each.slice(folder.length), bytes);
  return { main, files };
}

/** A browser gives the names of files without their folders, so each goes where the game looks for that name. */
export function withFilesAdded(engine: Engine, game: GameFiles, added: Files): GameFiles {
  const files = new Map(game.files);
  const unplaced = new Map(added);
  // A file that is placed may itself name others.
  for (let count = -1; count !== unplaced.size;) {
    count = unplaced.size;
    const project = projectOf(engine, { main: game.main, files });
    const { wanted } = project.load(false);
    project.delete();
    for (const path of wanted) {
      const bytes = unplaced.get(lastPartOf(path));
      if (!bytes || files.has(path)) continue;
      files.set(path.replace(/^\.\.\/(?=assets\/)/, ""), bytes);
      unplaced.delete(lastPartOf(path));
    }
  }
  for (const [name, bytes] of unplaced) {
    files.set([...files.keys()].find((path) => path === name || lastPartOf(path) === name) ?? name, bytes);
  }
  return { main: game.main, files };
}

export async function readChosen(chosen: File[]): Promise<Files> {
  if (chosen.reduce((total, file) => total + file.size, 0) > mostBytes) throw new Error(tooLarge);
  const files: Files = new Map();
  for (const file of chosen) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const inside: Files = /\.zip$/i.test(file.name) ? filesInZip(bytes) : new Map([[file.name, bytes]]);
    for (const [path, content] of inside) files.set(path, content);
  }
  return files;
}
