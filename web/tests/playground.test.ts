import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { context } from "esbuild";
import { unzipSync, zipSync } from "fflate";
import { filesUnder, inProject, site } from "../scripts/places";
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

const server = await context({});
const home = `http://127.0.0.1:${(await server.serve({ servedir: site, host: "127.0.0.1", port: 0 })).port}/`;
after(() => server.dispose());

const button = (page, name) => page.getByRole("button", { name, exact: true });
const comesToRead = (page, id, text) => page.locator(id).filter({ hasText: text }).waitFor();
const isOpen = (page, name) => eventually(() => page.title(), `${name} - XGE playground`);
const frameOf = async (page) => Number(await page.locator("#timeline").inputValue());

async function visiting(t, address = "", options = {}) {
  const page = await freshPage(t, options);
  await page.goto(home + address);
  await page.waitForFunction(() => document.title !== "XGE playground");
  return page;
}

async function choose(page, name, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, name).click()]);
  await chooser.setFiles(files);
}

async function withProbe(t, text = probe) {
  const page = await visiting(t);
  await choose(page, "Open", write("probe.xml", text));
  await isOpen(page, "probe.xml");
  await page.waitForURL(/#draft=/);
  return page;
}

/** With the editor's own search, as a user would. */
async function replace(page, from, to) {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("Control+Home");
  await page.keyboard.press("Control+f");
  await page.keyboard.type(from);
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  await page.keyboard.insertText(to);
}

async function downloaded(page, name = "Download") {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const file = `${scratch}/got/${download.suggestedFilename()}`;
  await download.saveAs(file);
  return file;
}

const textIn = async (page) => readFileSync(await downloaded(page), "utf8");

async function linkOf(page) {
  await button(page, "Share").click();
  await page.locator("#sharing").waitFor();
  const link = await page.locator("#link").inputValue();
  await page.keyboard.press("Escape");
  return link;
}

test("a game is broken and mended while it plays on", async (t) => {
  const page = await withProbe(t);
  await page.locator("canvas").focus();
  await page.keyboard.down("ArrowRight");
  await comesToShow(page, 315, 5, red);
  await replace(page, '<show object="box"', '<!-- é😀 --><show object="bxo"');
  await comesToRead(page, "#summary", "plays on");
  write("probe.xml", await textIn(page));
  const shown = await page.locator("#problems button").evaluateAll((all) => all.map((each) => each.title).join(""));
  assert.equal(shown, xge(["check", "probe.xml"]).stderr);
  assert.equal(await page.locator(".cm-lintRange-error").innerText(), "<show");
  const frame = await frameOf(page);
  await eventually(async () => (await frameOf(page)) > frame, true);

  await page.locator("#problems button").click();
  for (let count = 0; count < '<show object="bxo'.length; ++count) await page.keyboard.press("Delete");
  await page.keyboard.insertText('<show object="box');
  await replace(page, "#ff0000", "#00ff00");
  await comesToShow(page, 315, 5, green);
  await comesToRead(page, "#summary", "No problems.");
});

test("completion offers tags and the game's own names", async (t) => {
  const page = await withProbe(t);
  await replace(page, '<show object="lamp" />', "<!-- é -->");
  await page.keyboard.type("<sh");
  await page.getByRole("option", { name: "show", exact: true }).click();
  await page.keyboard.type(" obj");
  await page.getByRole("option", { name: "object", exact: true }).click();
  await page.keyboard.type("la");
  await page.getByRole("option", { name: "lamp", exact: true }).click();
  assert.match(await textIn(page), /<!-- é --><show object="lamp" ?\/><\/shows>/);
});

test("play pauses, steps, rewinds and goes on from there", async (t) => {
  const page = await withProbe(t);
  await page.locator("canvas").focus();
  await page.keyboard.press("Space");
  await comesToShow(page, 5, 195, green);
  await button(page, "Pause").click();
  await button(page, "Play").waitFor();
  const frame = await frameOf(page);
  await passFrames(page, 10);
  await button(page, "Step").click();
  await eventually(() => frameOf(page), frame + 1);
  await button(page, "Back").click();
  await eventually(() => frameOf(page), frame);
  await page.locator("#timeline").press("Home");
  await comesToShow(page, 5, 195, blue);
  await button(page, "Play").click();
  await eventually(async () => (await frameOf(page)) > frame, true);
  assert.equal(await pixelAt(page, 5, 195), blue);

  await button(page, "Pause").click();
  await page.locator("canvas").focus();
  await page.keyboard.down("ArrowRight");
  await passFrames(page, 2);
  for (let count = 0; count < 2; ++count) await button(page, "Step").click();
  await comesToShow(page, 39, 5, red);
});

test("work outlasts a reload, and no example or link overwrites it", async (t) => {
  const page = await visiting(t, "#example=pong");
  const link = await linkOf(page);
  await replace(page, "Table tennis", "First work");
  await page.waitForURL(/#draft=/);
  const first = page.url();
  await page.reload();
  await comesToRead(page, ".cm-content", "First work");
  for (const [address, work] of [
    [`${home}#example=pong`, "Second work"],
    [link, "Third work"],
  ]) {
    await page.goto(address);
    await comesToRead(page, ".cm-content", "Table tennis");
    await replace(page, "Table tennis", work);
    await page.waitForURL(/#draft=/);
  }
  await page.goto(home);
  await comesToRead(page, ".cm-content", "Third work");
  await page.goto(first);
  await comesToRead(page, ".cm-content", "First work");
  await button(page, "Games").click();
  await eventually(() => page.locator("#drafts a").count(), 3);
});

test("a slow sound file costs no typing, no undoing and no other game", async (t) => {
  const page = await withProbe(t);
  await replace(page, "Each input", "Before");
  const address = page.url();
  await page.evaluate(`{
    const { decodeAudioData } = BaseAudioContext.prototype;
    BaseAudioContext.prototype.decodeAudioData = function (bytes) {
      return new Promise((resolve) => (globalThis.finish = resolve)).then(() => decodeAudioData.call(this, bytes));
    };
  }`);
  const whileAdding = async (name, work) => {
    await choose(page, "Add files", write(name, "RIFF"));
    await page.waitForFunction(() => "finish" in globalThis);
    await work();
    await page.evaluate("finish(); delete globalThis.finish");
  };
  await whileAdding("first.wav", () => replace(page, "shows in", "Meanwhile"));
  await page.locator("#file option[value='first.wav']").waitFor({ state: "attached" });
  await comesToRead(page, ".cm-content", "Before Meanwhile");
  await page.locator(".cm-content").press("Control+z");
  await comesToRead(page, ".cm-content", "Before shows in");

  await whileAdding("second.wav", async () => {
    await page.goto(`${home}#example=snake`);
    await isOpen(page, "snake.xml");
  });
  await passFrames(page, 20);
  assert.deepEqual(await page.locator("#file option").allTextContents(), ["snake.play", "snake.xml"]);
  await page.goto(address);
  await page.reload();
  await comesToRead(page, ".cm-content", "Before shows in");
});

test("a tutorial's text stays with the work that began from it", async (t) => {
  const page = await visiting(t, "#example=step-2");
  await replace(page, "Meteors", "Rocks");
  await page.waitForURL(/#draft=/);
  await page.reload();
  await comesToRead(page, "#guide", "2. Steering");
});

test("a script is written and run, and an endless one is stopped", async (t) => {
  const page = await withProbe(t);
  page.once("dialog", (dialog) => dialog.accept("probe.play"));
  await button(page, "New file").click();
  await page.keyboard.insertText("tap space\nexpect best == 2\n");
  await button(page, "Test").click();
  await comesToRead(page, "#problems", "probe.play:2:");
  await replace(page, "expect best == 2", "wait 2000000000");
  await button(page, "Test").click();
  await comesToRead(page, "#problems", "limit of 5 seconds");
});

test("two tabs that edit one game keep both versions", async (t) => {
  const page = await withProbe(t);
  const address = page.url();
  const other = await page.context().newPage();
  await other.goto(address);
  await isOpen(other, "probe.xml");
  await replace(other, "Each input", "One tab");
  await linkOf(other);
  await replace(page, "Each input", "Another tab");
  await eventually(() => page.url() !== address, true);
  await Promise.all([page.reload(), other.reload()]);
  await comesToRead(page, ".cm-content", "Another tab");
  await comesToRead(other, ".cm-content", "One tab");
});

test("a browser that stores nothing says so, and the work stays within reach", async (t) => {
  const page = await freshPage(t);
  await page.addInitScript(`indexedDB.open = () => { throw new Error("it is forbidden"); }`);
  await page.goto(home);
  await isOpen(page, "mine.xml");
  await replace(page, "Keep the ball", "My work");
  await comesToRead(page, "#notice", "not keeping your work (it is forbidden)");
  await page.goto(`${home}#example=pong`);
  await isOpen(page, "pong.xml");
  await button(page, "Games").click();
  await page.locator("#drafts a").click();
  await comesToRead(page, ".cm-content", "My work");
});

test("a link carries a game and its assets to another browser", async (t) => {
  const sender = await visiting(t, "#example=meadow");
  const receiver = await visiting(t, new URL(await linkOf(sender)).hash + ").");
  await comesToRead(receiver, "#summary", "No problems.");
  const files = unzipSync(readFileSync(await downloaded(receiver)));
  assert.deepEqual(Buffer.from(files["assets/meadow/sky.png"]), readFileSync(inProject("games/assets/meadow/sky.png")));
});

test("a link of format 1 always opens", async (t) => {
  const page = await visiting(t, readFileSync(inProject("web/tests/link-1.txt"), "utf8"));
  await comesToShow(page, 5, 5, red);
});

test("a damaged link names the cause and harms nothing", async (t) => {
  const page = await withProbe(t);
  const [address, link] = [page.url(), await linkOf(page)];
  const flipped = link.slice(0, -40) + (link.at(-40) === "A" ? "B" : "A") + link.slice(-39);
  for (const [damaged, cause] of [
    [link.slice(0, -20), "cut short"],
    [link.replace("=1.", "=2."), "newer version"],
    [flipped, "damaged"],
    [`${home}#example=<img src=x>`, "no example named '<img src=x>'"],
    [`${home}#game=%`, "damaged"],
    [`${home}#draft=1`, "another browser"],
  ]) {
    await page.goto(damaged);
    await comesToRead(page, "#notice", cause);
    await eventually(() => page.url(), address);
  }
  assert.equal(await textIn(page), probe);
  await comesToRead(await visiting(t, new URL(flipped).hash), "#notice", "damaged");
});

test("files open as people save them, and come back unchanged until they are edited", async (t) => {
  const text = probe.replace("Each input", "Chaque entrée").replaceAll("\n", "\r\n");
  const latin = Buffer.from(`<?xml version="1.0" encoding="ISO-8859-1"?>${text}`, "latin1");
  for (const bytes of [Buffer.from(`\ufeff${text}`), Buffer.from(`\ufeff${text}`, "utf16le"), latin]) {
    const page = await withProbe(t, bytes);
    await comesToShow(page, 5, 5, red);
    assert.deepEqual(readFileSync(await downloaded(page)), bytes);
    await replace(page, "entrée", "entrée €");
    assert.match(await textIn(page), /^(<\?xml version="1.0" encoding="UTF-8"\?>)?<!-- Chaque entrée € /);
  }
});

test("assets are found among loose files, and in a zip of a folder", async (t) => {
  const assets = filesUnder(inProject("games/assets/meadow"));
  const game = inProject("games/meadow.xml");
  const page = await visiting(t);
  await choose(page, "Open", game);
  await comesToRead(page, "#problems", "level.tmx");
  await choose(
    page,
    "Add files",
    [...assets.keys()].map((name) => inProject(`games/assets/meadow/${name}`)),
  );
  await comesToRead(page, "#summary", "No problems.");

  const folder = { "games/zipped.xml": readFileSync(game), assets: { meadow: Object.fromEntries(assets) } };
  await choose(page, "Open", write("folder.zip", zipSync({ top: folder })));
  await isOpen(page, "zipped.xml");
  await comesToRead(page, "#summary", "No problems.");
  await choose(page, "Open", write("notes.txt", "hello"));
  await comesToRead(page, "#notice", "there is no .xml file");
});

test("it exports the page that the program does", async (t) => {
  const page = await visiting(t, "#example=arena");
  const file = await downloaded(page, "Export a page");
  assert.ok(readFileSync(file).equals(readFileSync(new URL(exported("arena")))));
  await page.goto(pathToFileURL(file).href);
  await page.locator("canvas[width='960']").waitFor();
});

test("every example has a picture, loads and passes its scripts", async (t) => {
  const page = await visiting(t);
  const examples = JSON.parse(readFileSync(`${site}/examples/index.json`, "utf8"));
  assert.equal(examples.filter(({ guide }) => guide).length, 7);
  for (const { name, guide } of examples.toReversed()) {
    await button(page, "Games").click();
    const card = page.locator(`a[href='#example=${name}']`);
    await card.scrollIntoViewIfNeeded();
    await card.locator("img").evaluate((image: HTMLImageElement) => image.decode());
    await page.evaluate(() => (document.title = ""));
    await card.click();
    await page.waitForFunction(() => document.title !== "");
    assert.doesNotMatch(await page.locator("#summary").innerText(), /Errors/, name);
    assert.equal(await page.locator("#guide").isVisible(), Boolean(guide));
    const files = unzipSync(readFileSync(`${site}/examples/${name}.zip`));
    if (!Object.keys(files).some((path) => path.endsWith(".play"))) continue;
    await button(page, "Test").click();
    await comesToRead(page, "#summary", "passed, 0 failed");
  }
});

test("the keyboard alone reaches everything, even past a game that uses Tab", async (t) => {
  const page = await visiting(t, "#example=pong");
  const focused = () => page.evaluate(() => document.activeElement!.id || document.activeElement!.role);
  const reached = new Set();
  for (let count = 0; count < 25; ++count) {
    await page.keyboard.press("Shift+Tab");
    reached.add(await focused());
  }
  for (const id of "games open download export share file add test textbox application pause step timeline".split(
    " ",
  )) {
    assert.ok(reached.has(id), id);
  }
  await page.keyboard.press("Control+Enter");
  assert.equal(await focused(), "application");
  await page.keyboard.press("Space");
  await comesToRead(page, "#position", "playing");
  await page.keyboard.press("Control+Enter");
  assert.equal(await focused(), "textbox");
});

test("a narrow screen needs no scrolling sideways", async (t) => {
  const page = await visiting(t, "#example=step-2", phone);
  await page.getByRole("button", { name: "right" }).waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), phone.viewport.width);
  assert.ok((await page.locator("#editor").boundingBox())!.height > 400);
});
