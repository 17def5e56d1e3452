import type { Stage } from "../engine";

type Values = Record<string, unknown>;

const version = 1;

/** Carries a game's kept variables from one visit to the next. As in the program, a game is known by its path. */
export class KeptScores {
  private readonly key = `xge:kept:${location.pathname}`;
  /** Each as it was at the start, or when it was last stored. */
  private readonly settled = new Map<string, number>();

  constructor(
    private readonly stage: Stage,
    private readonly onTrouble: (error: unknown) => void,
  ) {
    const starts = stage.kept();
    if (starts.length === 0) return;
    for (const { name, value } of starts) this.settled.set(name, value);
    this.attempt(() => {
      for (const [name, value] of Object.entries(this.read())) {
        if (!this.settled.has(name) || typeof value !== "number") continue;
        stage.set(name, value);
        this.settled.set(name, value);
      }
    });
    setInterval(() => this.store(), 500);
    addEventListener("pagehide", () => this.store());
  }

  private attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.onTrouble(error);
    }
  }

  private read(): Values {
    const text = localStorage.getItem(this.key);
    if (text === null) return {};
    const stored = parsed(text);
    if (stored.version === version && stored.variables instanceof Object) return stored.variables as Values;
    if (Number(stored.version) > version) throw new Error("they are from a newer version");
    localStorage.setItem(`${this.key}:damaged:${String(Date.now())}`, text);
    localStorage.removeItem(this.key);
    return {};
  }

  /** Only changes are written, so that the game in another tab keeps its own. */
  private store(): void {
    const changes = this.stage.kept().filter(({ name, value }) => isFinite(value) && value !== this.settled.get(name));
    if (changes.length === 0) return;
    this.attempt(() => {
      const variables = { ...this.read(), ...Object.fromEntries(changes.map(({ name, value }) => [name, value])) };
      localStorage.setItem(this.key, JSON.stringify({ version, variables }));
      for (const { name, value } of changes) this.settled.set(name, value);
    });
  }
}

function parsed(text: string): Values {
  try {
    return { ...(JSON.parse(text) as Values) };
  } catch {
    return {};
  }
}
