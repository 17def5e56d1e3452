// The playground's examples: the starter, the shipped games and the steps of the tutorial.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { Marked, type Token, type Tokens } from "marked";
import type { Engine } from "../src/engine";
import { type Files, type GameFiles, projectOf } from "../src/game-files";
import { zipOf } from "../src/playground/archive";
import type { Example } from "../src/playground/examples";
import { filesUnder, inProject, program } from "./places";

interface Source extends Example {
  game: GameFiles;
  file: string;
  /** A play script that reaches the frame to show. */
  scene: string;
}

function gameAt(engine: Engine, all: Files, folder: string, main: string): Omit<Source, "name"> {
  const project = projectOf(engine, { main, files: all });
  const { isPlayable, wanted } = project.load(false);
  project.delete();
  if (!isPlayable) throw new Error(`${main} does not load`);
  const demo = main.replace(/xml$/, "play");
  const files = new Map([...all].filter(([path]) => [main, demo, ...wanted].includes(path)));
  const text = readFileSync(join(folder, main), "utf8");
  const lines = readFileSync(join(folder, demo), "utf8").split("\n");
  return {
    title: /<window name="([^"]*)"/.exec(text)?.[1] ?? main,
    about: /<!--\s*([^]*?\.)\s/.exec(text)?.[1]?.replace(/\s+/g, " ") ?? "",
    game: { main, files },
    file: join(folder, main),
    scene: lines.slice(0, lines.length / 2).join("\n"),
  };
}

function games(engine: Engine, scratch: string): Source[] {
  const shipped = inProject("games");
  execFileSync(program, ["new", "mine"], { cwd: scratch });
  const first = gameAt(engine, filesUnder(scratch), scratch, "mine.xml");
  const sources = [{ ...first, name: "starter", title: "A new game", about: "A bat and a ball, to make your own." }];
  const all = filesUnder(shipped);
  for (const main of [...all.keys()].filter((path) => /^[^/]*\.xml$/.test(path))) {
    sources.push({ ...gameAt(engine, all, shipped, main), name: basename(main, ".xml") });
  }
  return sources;
}

function tutorialSteps(): Source[] {
  // The site has none of the pages that the tutorial links to.
  const markdown = new Marked({ renderer: { link: ({ text }: Tokens.Link) => text } });
  const sections = readFileSync(inProject("docs/tutorial.md"), "utf8").split(/^(?=## )/m);
  const scripts: Files = new Map();
  return sections.flatMap((section) => {
    const [, number, title] = /^## (\d+)\. (.*)/.exec(section) ?? [];
    if (number === undefined || title === undefined) return [];
    for (const { lang, text } of markdown.lexer(section).filter(isCode)) {
      if (lang?.startsWith("play ")) scripts.set(lang.slice("play ".length), new TextEncoder().encode(`${text}\n`));
    }
    const file = inProject(`docs/tutorial/${number}.xml`);
    const note =
      "<p><em>The editor has the game as this step leaves it, and the page does what the commands do.</em></p>";
    return {
      name: `step-${number}`,
      title: `${number}. ${title}`,
      about: "",
      guide: note + markdown.parse(section, { async: false }),
      game: { main: "meteors.xml", files: new Map([["meteors.xml", readFileSync(file)], ...scripts]) },
      file,
      scene: "wait 270",
    };
  });
}

function isCode(token: Token): token is Tokens.Code {
  return token.type === "code";
}

export function writeExamples(engine: Engine, folder: string): void {
  mkdirSync(folder, { recursive: true });
  const scratch = mkdtempSync(join(tmpdir(), "xge-"));
  const script = join(scratch, "scene.play");
  const index = [...games(engine, scratch), ...tutorialSteps()].map(({ game, file, scene, ...example }): Example => {
    writeFileSync(join(folder, `${example.name}.zip`), zipOf(game, 6));
    writeFileSync(script, scene);
    execFileSync(program, ["sim", file, "--play", script, "--screenshot", join(folder, `${example.name}.png`)]);
    return example;
  });
  rmSync(scratch, { recursive: true });
  writeFileSync(join(folder, "index.json"), JSON.stringify(index));
}
