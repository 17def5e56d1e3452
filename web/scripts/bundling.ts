import { buildSync } from "esbuild";
import { engineModule, inProject } from "./places";

/** A script or a style sheet in `web`, with all that it imports. */
export function bundled(path: string, loader = engineModule): string {
  const { outputFiles } = buildSync({
    entryPoints: [inProject(`web/${path}`)],
    alias: { "engine-module": loader },
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    write: false,
  });
  return outputFiles.map(({ text }) => text).join("");
}
