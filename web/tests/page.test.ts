import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import {
  blue,
  comesToShow,
  eventually,
  exported,
  freshPage,
  green,
  passFrames,
  phone,
  pixelAt,
  probe,
  red,
  scratch,
  write,
  xge,
} from "./support";

async function playing(t, game = probe, options = {}, before = "") {
  const page = await freshPage(t, options);
  await page.addInitScript(before);
  await page.goto(exported(write("probe.xml", game)));
  await comesToShow(page, 5, 5, red);
  return page;
}

/** Notes the loudest sample of each piece of sound, and how many seconds ahead it is to end. */
const listener = `
  globalThis.pieces = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (time) {
    const { duration } = this.buffer;
    pieces.push({ duration, peak: Math.max(...this.buffer.getChannelData(0)), ahead: time + duration - this.context.currentTime });
    start.call(this, time);
  };`;

test("Pong is under a megabyte, asks for nothing, and is played with real keys", async (t) => {
  const address = exported("pong");
  assert.ok(statSync(fileURLToPath(address)).size < 1_000_000);
  const page = await freshPage(t);
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(address);
  assert.equal(await page.title(), "Pong");
  await comesToShow(page, 130, 70, "8,21,38");
  await page.keyboard.press("Space");
  await page.keyboard.down("w");
  await comesToShow(page, 42, 20, "255,122,102");
  assert.deepEqual(requests, [address]);
});

test("a page has the program's pixels, with its parts, maps and pictures", async (t) => {
  for (const game of ["meadow", "arena", "bounce"]) {
    const page = await freshPage(t);
    // With one seed and no time, it stays at its first frame.
    await page.addInitScript("Math.random = () => 0; requestAnimationFrame = () => 0");
    await page.goto(exported(game));
    await page.locator("canvas[width]").waitFor();
    assert.equal(xge(["sim", game, "--screenshot", "first.png"]).status, 0);
    const png = readFileSync(`${scratch}/first.png`, "base64");
    const worst = await page.evaluate(async (data) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${data}` });
      await image.decode();
      const copy = new OffscreenCanvas(image.width, image.height).getContext("2d")!;
      copy.drawImage(image, 0, 0);
      const [native, own] = [copy, document.querySelector("canvas")!.getContext("2d")!].map(
        (each) => each.getImageData(0, 0, image.width, image.height).data,
      );
      return own.reduce((most, value, at) => Math.max(most, Math.abs(value - native[at])), 0);
    }, png);
    // Bounce has a JPEG, which no two libraries round alike.
    assert.ok(worst <= (game === "bounce" ? 4 : 0), `${game} differs by ${worst}`);
  }
});

test("keys have the engine's names, and are let go with the focus", async (t) => {
  const keys = {
    Digit1: "num1",
    Numpad1: "numpad1",
    KeyZ: "z",
    ShiftRight: "rshift",
    ControlLeft: "lcontrol",
    ArrowLeft: "left",
    BracketLeft: "[",
    Backquote: "~",
    NumpadAdd: "add",
    PageDown: "pagedown",
    F2: "f2",
    Tab: "tab",
    Escape: "escape",
  };
  const inputs = Object.values(keys).map((key) => `<input button="${key}"><inc variable="box.y" /></input>`);
  const page = await playing(t, probe.replace("<inputs>", `<inputs>${inputs.join("")}`));
  for (const [row, code] of Object.keys(keys).entries()) {
    await page.keyboard.press(code);
    await comesToShow(page, 5, row, blue);
  }
  await page.evaluate(() => {
    const canvas = document.querySelector("canvas")!;
    canvas.dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowRight" }));
    canvas.blur();
  });
  await passFrames(page, 40);
  assert.equal(await pixelAt(page, 15, 20), red);
});

test("a click goes through the bars to the game's pixel", async (t) => {
  const page = await playing(t, probe, { viewport: { width: 1000, height: 430 } });
  const room = (await page.locator("canvas").boundingBox())!;
  const scale = room.height / 200;
  await page.mouse.click(room.width / 2 + (250.5 - 160) * scale, 100.5 * scale);
  await comesToShow(page, 240, 90, red);
  assert.deepEqual([await pixelAt(page, 239, 90), await pixelAt(page, 240, 89)], [blue, blue]);
});

test("a gamepad's stick and buttons are keys", async (t) => {
  const pad = `globalThis.pad = { index: 2, axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ value: 0 })) };
    navigator.getGamepads = () => [null, null, pad];`;
  const page = await playing(t, probe, {}, pad);
  await page.evaluate("pad.axes[0] = 0.9; pad.buttons[13].value = 1; pad.buttons[0].value = 1");
  await comesToShow(page, 315, 195, red);
  await comesToShow(page, 5, 195, green);
});

test("a touch screen has buttons for the game's keys, and a corner holds two", async (t) => {
  assert.equal(await (await playing(t)).getByRole("button", { name: "space" }).isVisible(), false);
  const page = await playing(t, probe, phone);
  const names = await page.locator(".touch button").evaluateAll((all) => all.map((each) => each.ariaLabel));
  assert.deepEqual(names, ["right", "down", "space"]);
  await page.getByRole("button", { name: "space" }).tap();
  await comesToShow(page, 5, 195, green);
  const corner = (await page.locator(".cross > :last-child").boundingBox())!;
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: [{ x: corner.x + 9, y: corner.y + 9 }],
  });
  await comesToShow(page, 315, 195, red);
});

test("the buttons are those of the first seat, in the present state", async (t) => {
  const page = await freshPage(t, phone);
  await page.goto(exported("arena"));
  await page.getByRole("button", { name: "space" }).tap();
  await eventually(async () => (await page.locator(".others button").allTextContents()).join(), "jump,fire,use,drop,p");
});

test("it fills the screen by its button and by Alt+Enter", async (t) => {
  const page = await playing(t);
  const isFull = () => page.evaluate(() => document.fullscreenElement !== null);
  await page.getByRole("button", { name: "Full screen" }).click();
  await eventually(isFull, true);
  await page.keyboard.press("Alt+Enter");
  await eventually(isFull, false);
});

test("sound starts with the first input, and what came before is dropped", async (t) => {
  const early = `<timers><timer><when>box.y under 10</when><every>0.05</every><play sound="beep" /><inc variable="box.y" /></timer></timers>`;
  const game = probe.replace("</inputs>", `</inputs>${early}`);
  const page = await playing(t, game, {}, listener);
  await comesToShow(page, 5, 9, blue);
  await passFrames(page, 40);
  await page.keyboard.press("x");
  await passFrames(page, 30);
  assert.deepEqual(await page.evaluate("pieces"), []);

  await page.keyboard.press("Space");
  await eventually(() => page.evaluate("pieces.reduce((sum, { duration }) => sum + duration, 0) >= 0.29"), true);
  for (const { peak, ahead } of await page.evaluate("pieces")) assert.ok(peak <= 0.31 && ahead < 0.1);
  await page.getByRole("button", { name: "Sound" }).click();
  await passFrames(page, 30);
  await page.evaluate("pieces.length = 0");
  await page.keyboard.press("Space");
  await passFrames(page, 30);
  assert.deepEqual(await page.evaluate("pieces"), []);
});

test("a sound file plays", async (t) => {
  const script = write("beep.play", "tap space\nwait 20");
  assert.equal(xge(["sim", write("probe.xml", probe), "--play", script, "--wav", "beep.wav"]).status, 0);
  const game = probe.replace(
    /<sound .*<\/sound>/,
    `<sound name="beep"><volume>1</volume><path>beep.wav</path></sound>`,
  );
  const page = await playing(t, game, {}, listener);
  await page.keyboard.press("x");
  await passFrames(page, 20);
  await page.keyboard.press("Space");
  await eventually(() => page.evaluate("pieces.some(({ peak }) => Math.abs(peak - 0.3) < 0.01)"), true);
});

test("a sound file that browsers cannot read is converted, and one that this browser lacks is silent", async (t) => {
  const samples = Float64Array.from({ length: 600 }, (_, at) => 0.5 * Math.sin(at / 2));
  const [floats, channels, rate] = [3, 1, 2000];
  const form = new Uint32Array([16, floats | (channels << 16), rate, rate * 8, 8 | (64 << 16)]);
  const parts = [
    "RIFF",
    new Uint32Array([36 + samples.byteLength]),
    "WAVEfmt ",
    form,
    "data",
    new Uint32Array([samples.byteLength]),
    samples,
  ];
  write(
    "odd.wav",
    Buffer.concat(parts.map((part) => (typeof part === "string" ? Buffer.from(part) : Buffer.from(part.buffer)))),
  );
  const game = probe.replace(/<sound .*<\/sound>/, `<sound name="beep"><volume>1</volume><path>odd.wav</path></sound>`);
  const page = await playing(t, game, {}, listener);
  await page.keyboard.press("x");
  await passFrames(page, 20);
  await page.keyboard.press("Space");
  await eventually(() => page.evaluate("pieces.some(({ peak }) => Math.abs(peak - 0.5) < 0.02)"), true);

  const deaf = await playing(t, game, {}, "BaseAudioContext.prototype.decodeAudioData = () => Promise.reject()");
  assert.equal(await deaf.getByRole("alert").innerText(), "This browser cannot play odd.wav.");
});

test("scores are kept for each page, in a form that must always be read", async (t) => {
  const page = await playing(t);
  const stored = () => page.evaluate(() => localStorage.getItem(`xge:kept:${location.pathname}`));
  await page.keyboard.press("Space");
  await comesToShow(page, 5, 195, green);
  await page.reload();
  await comesToShow(page, 5, 195, green);
  assert.equal(await stored(), '{"version":1,"variables":{"best":1}}');
  await page.goto(exported("probe.xml", "copy.html"));
  await comesToShow(page, 5, 195, blue);
});

test("a damaged store is set aside, and a newer one is left alone", async (t) => {
  const storing = (text) => `localStorage.setItem("xge:kept:" + location.pathname, ${JSON.stringify(text)})`;
  const valuesIn = (page) => page.evaluate(() => Object.values(localStorage).sort().join(" "));
  const damaged = await playing(t, probe, {}, storing("{oops"));
  await damaged.keyboard.press("Space");
  await eventually(() => valuesIn(damaged), '{"version":1,"variables":{"best":1}} {oops');
  const newer = await playing(t, probe, {}, storing('{"version":2}'));
  await newer.keyboard.press("Space");
  await passFrames(newer, 60);
  assert.equal(await valuesIn(newer), '{"version":2}');
  assert.match(await newer.getByRole("alert").innerText(), /not being kept: they are from a newer version/);
});

test("a game in an encoding that browsers lack still plays", async (t) => {
  const utf32 = new Uint32Array(Array.from(`\ufeff${probe}`, (letter) => letter.codePointAt(0)!));
  assert.equal(await (await playing(t, utf32)).title(), "Probe");
});

test("a title, a file's name and a game's text stay text", async (t) => {
  const title = `</title></script><script>globalThis.ran = 1</script><!-- $& {{script}} &amp; Zoë`;
  const game = probe
    .replace("Probe", title.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll("$", "$$$$"))
    .replace("Each input", "</script><script>globalThis.ran = 1</script>");
  const page = await freshPage(t);
  await page.goto(exported(write("<img src=x onerror=ran=1> é.xml", game)));
  await comesToShow(page, 5, 5, red);
  assert.equal(await page.title(), title);
  assert.equal(await page.evaluate("globalThis.ran"), undefined);
});
