import { byId } from "../dom";
import { type Engine, messageOf } from "../engine";
import type { GameFiles } from "../game-files";
import { decodeSounds } from "../sound-files";
import { filesInZip, gameAmong } from "./archive";
import { type Draft, draftOf, type Drafts } from "./drafts";
import type { Example } from "./examples";
import { filesInLink } from "./links";
import { fetchBytes } from "./transfers";
import { Workshop } from "./workshop";

interface Source {
  game: GameFiles;
  /** What follows the # of the page's address. */
  address: string;
  draft?: Draft;
  example?: Example;
}

/**
 * Knows which game is open, and keeps the page's address to it. An example or a link becomes a draft of its own at
 * the first edit, so nothing that is opened can overwrite work.
 */
export class Desk {
  readonly workshop: Workshop;
  private source?: Source;
  private turn = 0;

  constructor(
    private readonly engine: Engine,
    private readonly examples: Example[],
    private readonly drafts: Drafts,
    private readonly tell: (news: string) => void,
  ) {
    this.workshop = new Workshop(engine, () => this.keep());
  }

  async followAddress(): Promise<void> {
    const source = this.sourceAt(location.hash.slice(1)).catch((error: unknown) => {
      this.tell(`Nothing was opened: ${messageOf(error)}.`);
      return this.source ? undefined : this.sourceAt("");
    });
    if (await this.open(source)) this.showAddress();
  }

  async openOwn(game: GameFiles): Promise<void> {
    if (await this.open(Promise.resolve({ game, address: "" }))) this.keep();
  }

  /** False if another game has been asked for while the work was being waited for. */
  async isStillOnTop(work: Promise<unknown>): Promise<boolean> {
    const { turn } = this;
    await work;
    return turn === this.turn;
  }

  private async sourceAt(address: string): Promise<Source> {
    const parts = new URLSearchParams(address);
    const [link, name, id] = [parts.get("game"), parts.get("example"), parts.get("draft")];
    if (link !== null) return { game: gameAmong(this.engine, await filesInLink(link)), address };
    if (name !== null) {
      const example = this.examples.find((each) => each.name === name);
      if (!example) throw new Error(`there is no example named '${name}'`);
      return { game: gameAmong(this.engine, filesInZip(await fetchBytes(`examples/${name}.zip`))), address, example };
    }
    const draft = id === null ? (await this.drafts.all())[0] : await this.drafts.find(id);
    if (draft)
      return { game: draft.game, address, draft, example: this.examples.find((each) => each.name === draft.example) };
    if (id !== null)
      throw new Error("that game has been deleted, or is in another browser; Share makes a link for others");
    return this.sourceAt("example=starter");
  }

  private async open(coming: Promise<Source | undefined>): Promise<boolean> {
    ++this.turn;
    const decoding = coming.then((source) => source && decodeSounds(this.engine, source.game.files));
    const [source, isWanted] = await Promise.all([coming, this.isStillOnTop(decoding)]);
    if (source && isWanted) this.show(source);
    return isWanted;
  }

  private show(source: Source): void {
    this.workshop.open(source.game);
    this.source = source;
    document.title = `${source.game.main} - XGE playground`;
    const guide = byId("guide", HTMLElement);
    // This is the site's own text, never a user's.
    guide.innerHTML = source.example?.guide ?? "";
    guide.hidden = !source.example?.guide;
  }

  private keep(): void {
    if (!this.source) return;
    const draft = (this.source.draft ??= draftOf(this.workshop.game, this.source.example?.name));
    draft.game = this.workshop.game;
    this.drafts.keep(draft).then(
      () => this.showAddress(),
      (error: unknown) => this.tell(`This browser is not keeping your work (${messageOf(error)}). Download it.`),
    );
  }

  private showAddress(): void {
    if (!this.source) return;
    const hash = this.source.draft ? `#draft=${this.source.draft.id}` : `#${this.source.address}`;
    if (location.hash !== hash) history.replaceState(null, "", hash);
  }
}
