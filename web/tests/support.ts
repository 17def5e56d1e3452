import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { launch } from "../scripts/browser";
import { inProject, program } from "../scripts/places";

/** In milliseconds: far longer than a busy machine should need. */
const patience = 30_000;

export const browser = await launch();
export const scratch = mkdtempSync(join(tmpdir(), "xge-"));
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

export const probe = readFileSync(inProject("web/tests/probe.xml"), "utf8");
export const [red, green, blue] = ["255,0,0", "0,255,0", "0,0,128"];
export const phone = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

export function xge(words, cwd = scratch) {
  return spawnSync(program, words, { cwd, encoding: "utf8", maxBuffer: 1 << 28 });
}

export function write(name, content) {
  const file = join(scratch, name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
  return file;
}

/** The address of the page that `xge export` makes of a game. */
export function exported(game, page = "page.html") {
  const { status, stderr } = xge(["export", game, "-o", page]);
  assert.equal(status, 0, stderr);
  return pathToFileURL(join(scratch, page)).href;
}

/** A page in a profile of its own. The test fails if its script throws. */
export async function freshPage(test, options = {}) {
  const context = await browser.newContext(options);
  context.setDefaultTimeout(patience);
  const errors: Error[] = [];
  context.on("weberror", (error) => errors.push(error.error()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return context.newPage();
}

export function pixelAt(page, x, y) {
  return page.evaluate(
    `document.querySelector("canvas")?.getContext("2d").getImageData(${x}, ${y}, 1, 1).data.slice(0, 3).join()`,
  );
}

export async function eventually(ask, expected) {
  for (let tries = 0; tries < patience / 20 && (await ask()) !== expected; ++tries) {
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  assert.equal(await ask(), expected);
}

export function comesToShow(page, x, y, color) {
  return eventually(() => pixelAt(page, x, y), color);
}

export function passFrames(page, count) {
  return page.evaluate(
    `(async () => { for (let n = 0; n < ${count}; ++n) await new Promise(requestAnimationFrame); })()`,
  );
}
