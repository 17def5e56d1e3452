import { byId, make } from "../dom";
import type { Draft, Drafts } from "./drafts";
import type { Example } from "./examples";

function cardOf({ name, title, about }: Example): HTMLElement {
  const picture = make("img", { loading: "lazy", alt: "", src: `examples/${name}.png` });
  const link = make("a", { href: `#example=${name}` }, picture, make("strong", {}, title), make("small", {}, about));
  return make("li", {}, link);
}

/** The dialog that offers the user's own games, the tutorial and the shipped games. */
export class Library {
  private readonly dialog = byId("library", HTMLDialogElement);

  constructor(
    examples: Example[],
    private readonly drafts: Drafts,
  ) {
    byId("steps", HTMLElement).append(...examples.filter(({ guide }) => guide).map(cardOf));
    byId("shipped", HTMLElement).append(...examples.filter(({ guide }) => !guide).map(cardOf));
    this.dialog.onclick = ({ target }) => {
      if (target instanceof Element && target.closest("a")) this.dialog.close();
    };
  }

  async show(): Promise<void> {
    const drafts = await this.drafts.all();
    byId("drafts", HTMLElement).replaceChildren(...drafts.map((draft) => this.rowOf(draft)));
    this.dialog.showModal();
  }

  private rowOf(draft: Draft): HTMLElement {
    const label = `${draft.game.main}, changed ${new Date(draft.changedAt).toLocaleString()}`;
    const remove = make("button", { ariaLabel: `Delete ${label}` }, "Delete");
    const row = make("li", {}, make("a", { href: `#draft=${draft.id}` }, label), remove);
    remove.onclick = async () => {
      if (!confirm(`Delete ${label}?`)) return;
      await this.drafts.remove(draft);
      row.remove();
    };
    return row;
  }
}
