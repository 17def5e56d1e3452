import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Files } from "../src/game-files";

export function inProject(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

export function filesUnder(folder: string): Files {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return new Map(files.map((path) => [path, new Uint8Array(readFileSync(join(folder, path)))]));
}

export const program = inProject("build/release/bin/xge");
export const engineModule = inProject("build/web/bin/engine.mjs");
export const engineWasm = inProject("build/web/bin/engine.wasm");
/** The engine without what only the playground needs. */
export const playerModule = inProject("build/web/bin/player.mjs");
export const playerWasm = inProject("build/web/bin/player.wasm");
/** Where the program looks for it. */
export const runtime = inProject("build/release/share/xge/web-runtime.html");
export const site = inProject("build/playground");
