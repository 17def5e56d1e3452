// The user's own games, in the browser's database.

import { createStore, del, get, update, values } from "idb-keyval";
import type { GameFiles } from "../game-files";

export interface Draft {
  version: 1;
  id: string;
  /** How often it has been stored. */
  revision: number;
  changedAt: number;
  game: GameFiles;
  /** The name of the one that it began as. */
  example?: string;
}

const store = createStore("xge-playground", "drafts");

function freshId(): string {
  return crypto.getRandomValues(new BigUint64Array(1)).toString();
}

export function draftOf(game: GameFiles, example?: string): Draft {
  return { version: 1, id: freshId(), revision: 0, changedAt: Date.now(), game, example };
}

export class Drafts {
  /** Those whose last change has not been stored, which stay within reach while the page is open. */
  private readonly unstored = new Set<Draft>();
  private writing = Promise.resolve();

  constructor() {
    addEventListener("beforeunload", (event) => {
      if (this.unstored.size > 0) event.preventDefault();
    });
  }

  /** The newest first. A browser that allows no storage has only those of this visit. */
  async all(): Promise<Draft[]> {
    const stored = await Promise.resolve(store)
      .then(values<Draft>)
      .catch(() => []);
    const byId = new Map([...stored, ...this.unstored].map((draft) => [draft.id, draft]));
    return [...byId.values()].sort((a, b) => b.changedAt - a.changedAt);
  }

  async find(id: string): Promise<Draft | undefined> {
    return [...this.unstored].find((draft) => draft.id === id) ?? (await get<Draft>(id, store));
  }

  /** If another tab has changed the draft, this one takes a new id, so that both are kept. */
  keep(draft: Draft): Promise<void> {
    draft.changedAt = Math.max(Date.now(), draft.changedAt + 1);
    this.unstored.add(draft);
    const written = this.writing.then(() => this.write(draft));
    this.writing = written.catch(() => undefined);
    return written;
  }

  async remove(draft: Draft): Promise<void> {
    this.unstored.delete(draft);
    await this.writing;
    await del(draft.id, store);
  }

  private async write(draft: Draft): Promise<void> {
    while (this.unstored.has(draft)) {
      const next = { ...draft, revision: draft.revision + 1 };
      let kept: Draft | undefined;
      await update<Draft>(
        draft.id,
        (stored) => (kept = stored && stored.revision !== draft.revision ? stored : next),
        store,
      );
      if (kept !== next) {
        draft.id = freshId();
        continue;
      }
      draft.revision = next.revision;
      if (draft.changedAt === next.changedAt) this.unstored.delete(draft);
    }
  }
}
