// Makes the web runtime and the playground, from the engine that CMake has built.

import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Loader, startEngine } from "../src/engine";
import { bundled } from "./bundling";
import { writeExamples } from "./examples";
import { engineModule, engineWasm, inProject, playerModule, playerWasm, program, runtime, site } from "./places";

const parts: Record<string, string> = {
  version: execFileSync(program, ["--version"], { encoding: "utf8" }).replace(/^xge |\s+$/g, ""),
  style: bundled("src/page/page.css"),
  script: bundled("src/page/main.ts", playerModule),
  // With gzip, a page would be over a megabyte.
  engine: execFileSync("xz", ["--check=crc32", "--lzma2=preset=9e,dict=4MiB,pb=0"], {
    input: readFileSync(playerWasm),
  }).toString("base64"),
  notices: readFileSync(inProject("web/NOTICES.txt"), "utf8"),
};
const page = readFileSync(inProject("web/src/page/page.html"), "utf8");
writeFileSync(
  runtime,
  page.replace(/{{(\w+)}}/g, (mark, name: string) => parts[name] ?? mark),
);

rmSync(site, { recursive: true, force: true });
const { default: loader } = (await import(pathToFileURL(engineModule).href)) as { default: Loader };
writeExamples(await startEngine(loader, readFileSync(engineWasm)), join(site, "examples"));
writeFileSync(join(site, "playground.js"), bundled("src/playground/main.ts"));
writeFileSync(join(site, "playground.css"), bundled("src/playground/playground.css"));
copyFileSync(inProject("web/src/playground/index.html"), join(site, "index.html"));
copyFileSync(inProject("web/NOTICES.txt"), join(site, "NOTICES.txt"));
copyFileSync(engineWasm, join(site, "engine.wasm"));
copyFileSync(runtime, join(site, "web-runtime.html"));
