import { make } from "../dom";
import type { Stage, TouchButton } from "../engine";

const arrows = { up: "▲", down: "▼", left: "◀", right: "▶" };

/** Buttons on the screen for the keys of the game's present state. The style sheet shows them only for touch. */
export class TouchButtons {
  readonly element = make("div", { className: "touch" });
  private readonly keysOf = new WeakMap<Element, string[]>();
  private readonly fingers = new Map<number, { keys: string[]; slides: boolean }>();
  private held = new Set<string>();
  private shown = "";

  constructor(private readonly stage: Stage) {
    this.element.addEventListener("pointerdown", (event) => {
      // A browser would move a touch on a corner to the nearest button.
      const under = document.elementFromPoint(event.clientX, event.clientY);
      const target = under && this.keysOf.has(under) ? under : event.target;
      if (!(target instanceof Element)) return;
      // The button itself may be gone before the finger is.
      this.element.setPointerCapture(event.pointerId);
      const slides = target.closest(".cross") !== null;
      this.fingers.set(event.pointerId, { keys: this.keysOf.get(target) ?? [], slides });
      this.press();
    });
    this.element.addEventListener("pointermove", (event) => {
      const finger = this.fingers.get(event.pointerId);
      const under = document.elementFromPoint(event.clientX, event.clientY);
      if (!finger?.slides || !under?.closest(".cross")) return;
      finger.keys = this.keysOf.get(under) ?? [];
      this.press();
    });
    this.element.addEventListener("lostpointercapture", (event) => {
      if (this.fingers.delete(event.pointerId)) this.press();
    });
    this.element.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  follow(): void {
    const buttons = this.stage.touchButtons();
    const description = JSON.stringify(buttons);
    if (description === this.shown) return;
    this.shown = description;
    const others = buttons.filter(({ direction }) => !direction).map((each) => this.buttonFor(each, each.label));
    this.element.replaceChildren(this.crossOf(buttons), make("div", { className: "others" }, ...others));
  }

  private buttonFor({ key, label }: TouchButton, face: string): HTMLElement {
    const button = make("button", { tabIndex: -1, ariaLabel: label }, face);
    this.keysOf.set(button, [key]);
    return button;
  }

  /** A thumb on a corner holds both of its neighbours. */
  private crossOf(buttons: TouchButton[]): HTMLElement {
    const cells = ["up", "", "down"].flatMap((row) =>
      ["left", "", "right"].map((column) => {
        const arms = buttons.filter(({ direction }) => direction && (direction === row || direction === column));
        const [arm] = arms;
        if (arm?.direction && !(row && column)) return this.buttonFor(arm, arrows[arm.direction]);
        const corner = make("span");
        this.keysOf.set(
          corner,
          arms.map(({ key }) => key),
        );
        return corner;
      }),
    );
    return make("div", { className: "cross", hidden: !buttons.some(({ direction }) => direction) }, ...cells);
  }

  private press(): void {
    const wanted = new Set([...this.fingers.values()].flatMap(({ keys }) => keys));
    for (const key of this.held) if (!wanted.has(key)) this.stage.key(key, false);
    for (const key of wanted) if (!this.held.has(key)) this.stage.key(key, true);
    this.held = wanted;
  }
}
