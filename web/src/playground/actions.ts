import { byId } from "../dom";
import type { Engine } from "../engine";
import { decodeSounds } from "../sound-files";
import { gameAmong, readChosen, withFilesAdded, zipOf } from "./archive";
import type { Desk } from "./desk";
import type { Library } from "./library";
import { linkTextOf } from "./links";
import { chooseFiles, download, fetchFile } from "./transfers";

/** What each button does, by its id. */
export function actionsOf(engine: Engine, desk: Desk, library: Library): Record<string, () => Promise<void> | void> {
  const { workshop } = desk;
  const stem = (): string => workshop.game.main.replace(/\.xml$/i, "");
  const link = byId("link", HTMLInputElement);
  return {
    games: () => library.show(),

    async open() {
      const chosen = await readChosen(await chooseFiles());
      if (chosen.size === 0) return;
      const { main, files } = gameAmong(engine, chosen);
      const isLoose = (path: string): boolean => path !== main && !path.includes("/");
      const placed = new Map([...files].filter(([path]) => !isLoose(path)));
      const loose = new Map([...files].filter(([path]) => isLoose(path)));
      await desk.openOwn(withFilesAdded(engine, { main, files: placed }, loose));
    },

    async add() {
      const reading = readChosen(await chooseFiles());
      if (!(await desk.isStillOnTop(reading.then((files) => decodeSounds(engine, files))))) return;
      const chosen = await reading;
      if (chosen.size === 0) return;
      const game = withFilesAdded(engine, workshop.game, chosen);
      const replaced = [...workshop.game.files].filter(([path, bytes]) => game.files.get(path) !== bytes);
      if (replaced.length === 0 || confirm(`Replace ${replaced.map(([path]) => path).join(", ")}?`))
        workshop.change(game);
    },

    new() {
      const path = prompt("The new file's name", `${stem()}.play`)?.trim();
      if (!path) return;
      const { main, files } = workshop.game;
      if (files.has(path)) throw new Error(`there is already a file named ${path}`);
      const bytes = new TextEncoder().encode(/\.xml$/i.test(path) ? "<part>\n</part>\n" : "");
      workshop.change({ main, files: new Map([...files, [path, bytes]]) }, path);
      workshop.editor.focus();
    },

    remove() {
      const { path } = workshop.editor;
      if (path === workshop.game.main) throw new Error("the game's own file cannot be removed");
      if (!confirm(`Remove ${path} from this game?`)) return;
      const files = new Map([...workshop.game.files].filter(([each]) => each !== path));
      workshop.change({ ...workshop.game, files });
    },

    download() {
      const { main, files } = workshop.game;
      const alone = files.size === 1 ? files.get(main) : undefined;
      download(alone ? main : `${stem()}.zip`, alone ?? zipOf(workshop.game, 6));
    },

    async export() {
      const runtime = await (await fetchFile("web-runtime.html")).text();
      const { html, problems } = workshop.playableProject().webPage(runtime);
      if (html === undefined) throw new Error(problems[0]?.message);
      download(`${stem()}.html`, html);
    },

    async share() {
      link.value = new URL(`#game=${await linkTextOf(workshop.game)}`, location.href).href;
      byId("sharing", HTMLDialogElement).showModal();
      link.select();
    },

    copy: () => navigator.clipboard.writeText(link.value),

    test: () => workshop.runTests(),

    restart() {
      workshop.restart();
      workshop.view.canvas.focus();
    },
  };
}
