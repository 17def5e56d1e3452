// The web's speeds, beside the program's in the same run.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser } from "playwright-core";
import { barePage, launch } from "./browser";
import { filesUnder, inProject, program } from "./places";

const scratch = inProject("build/web/bench");

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

function row(...cells: string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

function heading(...cells: string[]): void {
  console.log();
  row(...cells);
  row(...cells.map(() => "---"));
}

function exported(game: string): string {
  const page = join(scratch, "page.html");
  execFileSync(program, ["export", game, "-o", page]);
  return page;
}

/** Milliseconds from the start of navigation to each call that shows a picture, and those spent in each tick. */
async function timesIn(browser: Browser, file: string, ticks: number): Promise<{ shown: number[]; busy: number[] }> {
  const page = await browser.newPage();
  await page.addInitScript(`
    const times = (globalThis.times = { shown: [], busy: [] });
    const { putImageData } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.putImageData = function (...given) {
      putImageData.apply(this, given);
      times.shown.push(performance.now());
    };
    const request = requestAnimationFrame;
    requestAnimationFrame = (tick) => request((time) => {
      const start = performance.now();
      tick(time);
      times.busy.push(performance.now() - start);
    });`);
  await page.goto(pathToFileURL(file).href);
  while ((await page.evaluate<number>("times.busy.length")) <= ticks) await page.waitForTimeout(200);
  const times = await page.evaluate<{ shown: number[]; busy: number[] }>("times");
  await page.close();
  return times;
}

async function timePages(browser: Browser): Promise<void> {
  heading("page", "KB", "first picture, ms");
  for (const game of ["pong", "meadow", "arena"]) {
    const page = exported(game);
    const firsts: number[] = [];
    while (firsts.length < 5) firsts.push((await timesIn(browser, page, 1)).shown[0] ?? NaN);
    row(game, (statSync(page).size / 1e3).toFixed(0), median(firsts).toFixed(0));
  }
}

async function timeSprites(browser: Browser): Promise<void> {
  heading("moving sprites", "ms a frame, median", "99th percentile", "pictures a second");
  const text = readFileSync(inProject("bench/web/sprites.xml"), "utf8");
  for (const count of ["1000", "10000", "40000"]) {
    const game = join(scratch, "sprites.xml");
    writeFileSync(game, text.replace("10000", count));
    const times = await timesIn(browser, exported(game), 360);
    const [busy, shown] = [times.busy.slice(60).sort((a, b) => a - b), times.shown.slice(60)];
    const rate = (1000 * (shown.length - 1)) / ((shown.at(-1) ?? NaN) - (shown[0] ?? NaN));
    row(count, median(busy).toFixed(1), (busy[Math.floor(busy.length * 0.99)] ?? NaN).toFixed(1), rate.toFixed(1));
  }
}

/** `xge test` loads a game once, and plays each of the scripts beside it. */
function nativeMilliseconds(game: string, script: string, laps: number): number {
  const stem = join(scratch, game.replace(/\.xml$/, ""));
  for (let lap = 0; lap < laps; ++lap) writeFileSync(`${stem}.${String(lap)}.play`, script);
  const start = performance.now();
  execFileSync(program, ["test", `${stem}.xml`], { stdio: "ignore" });
  return performance.now() - start;
}

/** Each game plays its demo from the start, many times. The time of the same script with no frames is taken off. */
async function timeStepping(browser: Browser): Promise<void> {
  heading("game", "native, M frames/s", "browser", "times as slow");
  cpSync(inProject("games"), scratch, { recursive: true, filter: (path) => !path.endsWith(".play") });
  const files = filesUnder(inProject("games"));
  const page = await barePage(browser, files);
  const inBrowser = (script: string, laps: number): Promise<number> =>
    page.evaluate(
      ([text, count]) => {
        const start = performance.now();
        for (let lap = 0; lap < count; ++lap) bare.test(text);
        return performance.now() - start;
      },
      [script, laps] as const,
    );
  for (const game of [...files.keys()].filter((path) => /^[^/]*\.xml$/.test(path))) {
    await page.evaluate((path) => bare.load(path), game);
    const demo = new TextDecoder().decode(files.get(game.replace(/xml$/, "play"))).replace(/^expect.*$/gm, "");
    const idle = demo.replace(/^wait \d+/gm, "wait 0").replace(/^tap /gm, "hold ");
    const { frames = NaN } = await page.evaluate((text) => bare.test(text), demo);
    const laps = Math.ceil(500_000 / frames);
    const [native, web]: [number[], number[]] = [[], []];
    while (native.length < 3) {
      native.push(nativeMilliseconds(game, demo, laps) - nativeMilliseconds(game, idle, laps));
      web.push((await inBrowser(demo, laps)) - (await inBrowser(idle, laps)));
    }
    const rates = [native, web].map((times) => ((frames * laps) / median(times) / 1e3).toFixed(2));
    row(game, ...rates, (median(web) / median(native)).toFixed(2));
  }
}

rmSync(scratch, { recursive: true, force: true });
mkdirSync(scratch, { recursive: true });
const browser = await launch();
console.log(`Chromium ${browser.version()}`);
for (const time of [timePages, timeSprites, timeStepping]) await time(browser);
await browser.close();
