import type { Stage } from "../engine";

/** A pad takes the lowest free number, and has it until it is unplugged. */
export class Gamepads {
  private readonly indexes: (number | undefined)[];

  constructor(
    private readonly stage: Stage,
    count: number,
  ) {
    this.indexes = Array.from({ length: count }, () => undefined);
  }

  /** True if a button is down. */
  poll(isListening: boolean): boolean {
    const pads = connectedPads();
    for (const pad of pads) {
      const free = this.indexes.indexOf(undefined);
      if (free >= 0 && !this.indexes.includes(pad.index)) this.indexes[free] = pad.index;
    }
    this.indexes.forEach((index, number) => {
      if (index === undefined) return;
      const pad = pads.find((each) => each.index === index);
      if (!pad) this.indexes[number] = undefined;
      const heard = isListening ? pad : undefined;
      this.stage.setPad(number, heard?.buttons.map((button) => button.value) ?? [], [...(heard?.axes ?? [])]);
    });
    return isListening && pads.some((pad) => pad.buttons.some((button) => button.pressed));
  }
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A page that embeds the game may forbid them.
    return [];
  }
}
