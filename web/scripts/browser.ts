// Chromium, for the tests and the benchmarks.

import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium, type Page } from "playwright-core";
import type { Files } from "../src/game-files";
import { bundled } from "./bundling";
import { engineWasm } from "./places";

export function launch(): Promise<Browser> {
  const places = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? places.find(existsSync);
  if (executablePath === undefined) throw new Error("chromium is not on the PATH; name it in CHROMIUM");
  return chromium.launch({ executablePath });
}

/** A page with `globalThis.bare`, the engine and nothing round it, which has been given these files. */
export async function barePage(browser: Browser, files: Files): Promise<Page> {
  const page = await browser.newPage();
  await page.addScriptTag({ content: bundled("scripts/bare-engine.ts"), type: "module" });
  await page.waitForFunction(() => "bare" in globalThis);
  const entries = [...files].map(([path, bytes]) => [path, Buffer.from(bytes).toString("base64")] as const);
  const wasm = readFileSync(engineWasm, "base64");
  await page.evaluate(([code, all]) => bare.start(code, all), [wasm, entries] as const);
  return page;
}
