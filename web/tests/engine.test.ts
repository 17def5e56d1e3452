import assert from "node:assert/strict";
import { test } from "node:test";
import { barePage } from "../scripts/browser";
import { filesUnder, inProject } from "../scripts/places";
import { browser, write, xge } from "./support";

const textOf = (bytes) => new TextDecoder().decode(bytes);
const load = (page, path) => page.evaluate((each) => bare.load(each), path);
const play = (page, script) => page.evaluate((text) => bare.test(text), script);
const nativeHash = (game, script) => /hash ([0-9a-f]{16})/.exec(xge(["sim", game, "--play", script]).stdout)![1];

test("every shipped play script passes, and ends on the program's hash", async () => {
  const files = filesUnder(inProject("games"));
  const page = await barePage(browser, files);
  const scripts = [...files.keys()].filter((path) => path.endsWith(".play"));
  assert.ok(scripts.length > 200);
  let loaded = "";
  for (const script of scripts) {
    const game = script.replace(/\..*/, ".xml");
    if (game !== loaded) assert.deepEqual((await load(page, (loaded = game))).problems, []);
    const { hasPassed, hash } = await play(page, textOf(files.get(script)));
    const expected = nativeHash(inProject(`games/${game}`), inProject(`games/${script}`));
    assert.deepEqual({ script, hasPassed, hash }, { script, hasPassed: true, hash: expected });
  }
});

test("the games that pin the arithmetic end on the program's hash", async () => {
  const folder = inProject("tests/engine/golden");
  const files = filesUnder(folder);
  const page = await barePage(browser, files);
  const script = "seed 18446744073709551615\nwait 3000\n";
  for (const game of [...files.keys()].filter((path) => path.endsWith(".xml"))) {
    await load(page, game);
    assert.equal((await play(page, script)).hash, nativeHash(`${folder}/${game}`, write("wait.play", script)), game);
  }
});

test("every broken game gets the messages of xge check", async () => {
  const folder = inProject("tests/broken/games");
  const files = filesUnder(folder);
  const page = await barePage(browser, files);
  const games = [...files.keys()].filter((path) => /^[^/]*\.xml$/.test(path));
  assert.ok(games.length > 100);
  // Other libraries read pictures and sounds here, and a page has no folders.
  const withoutLibrariesWords = (text) =>
    text
      .replace(/(image is damaged) \(.*\)/g, "$1")
      .replace(/(it is not a WAV or Ogg file|there is no such file).*/g, "$1")
      .replace("it is not a regular file", "there is no such file");
  const differing = {};
  for (const game of games) {
    const texts = [
      (await load(page, game)).problems.map(({ text }) => text).join(""),
      xge(["check", game, "-x", "rapidxml"], folder).stderr,
    ];
    const [here, there] = texts.map(withoutLibrariesWords);
    if (here !== there) differing[game] = { here, there };
  }
  assert.deepEqual(differing, {});
});

test("a map is the same however its layers are packed", async () => {
  const files = filesUnder(inProject("tests/tiled/fixtures"));
  const map = textOf(files.get("maps/gzip.tmx"));
  files.set("maps/damaged.tmx", new TextEncoder().encode(map.replace(/(compression="gzip">\s*)..../, "$1AAAA")));
  files.set("maps/short.tmx", new TextEncoder().encode(map.replaceAll(/ height="\d+"/g, ' height="1"')));
  const names = ["csv", "zlib", "gzip", "damaged", "short"];
  for (const name of names) {
    const game = `<game><window name="Map"><width>99</width><height>99</height><background>#000000</background>
      <fullscreen>false</fullscreen><framerate>60</framerate></window>
      <objects><map name="level"><tiled>maps/${name}.tmx</tiled></map></objects>
      <states><state name="main"><shows><show object="level" /></shows></state></states></game>`;
    files.set(`${name}.xml`, new TextEncoder().encode(game));
  }
  const page = await barePage(browser, files);
  for (const [path, bytes] of files) write(path, bytes);
  for (const name of names) {
    const { isPlayable, problems } = await load(page, `${name}.xml`);
    const { status, stderr } = xge(["check", `${name}.xml`]);
    assert.equal(isPlayable, status === 0, name);
    assert.equal(isPlayable, name !== "damaged" && name !== "short", stderr);
    assert.equal(problems.map(({ text }) => text).join(""), stderr);
  }
});
