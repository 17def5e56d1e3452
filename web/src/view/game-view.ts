import { make } from "../dom";
import type { Engine, News, Stage } from "../engine";
import { Gamepads } from "./gamepads";
import { hearKeyboard } from "./keyboard";
import { hearPointer } from "./pointer";
import { Speaker } from "./speaker";
import { TouchButtons } from "./touch-buttons";

/** Fills an element with a game's picture and controls, and runs it on every animation frame. */
export class GameView {
  readonly stage: Stage;
  readonly canvas = make("canvas", { tabIndex: 0, role: "application", ariaLabel: "The game. Shift+Tab leaves it." });
  private readonly speaker: Speaker;
  private readonly touch: TouchButtons;

  constructor(
    engine: Engine,
    private readonly root: HTMLElement,
    historySeconds: number,
    onTick: (news: News) => void,
  ) {
    this.stage = new engine.Stage((pixels, width, height) => this.show(pixels, width, height), historySeconds);
    this.speaker = new Speaker(this.stage, engine.sampleRate);
    this.touch = new TouchButtons(this.stage);
    root.classList.add("game");
    root.append(this.canvas, this.touch.element, this.tools());
    this.listen();
    const pads = new Gamepads(this.stage, engine.padCount);
    let state: string | undefined;
    const tick = (time: number): void => {
      if (pads.poll(document.hasFocus() && document.activeElement === this.canvas)) this.speaker.wake();
      const news = this.stage.tick(time);
      this.speaker.pump(time);
      if (news.play?.state !== state) this.touch.follow();
      state = news.play?.state;
      onTick(news);
      requestAnimationFrame(tick);
    };
    requestAnimationFrame(tick);
  }

  /** After the stage has opened or edited a game. */
  followKeys(): void {
    this.touch.follow();
  }

  private show(pixels: Uint8Array<ArrayBuffer>, width: number, height: number): void {
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    const image = new ImageData(new Uint8ClampedArray(pixels.buffer, pixels.byteOffset, pixels.length), width, height);
    this.canvas.getContext("2d", { alpha: false })?.putImageData(image, 0, 0);
  }

  private listen(): void {
    for (const kind of ["keydown", "pointerdown", "pointerup"]) {
      this.root.addEventListener(kind, () => this.speaker.wake());
    }
    // A press on a button would take the keyboard from the game.
    this.root.addEventListener("mousedown", (event) => event.preventDefault());
    this.root.addEventListener("pointerdown", () => this.canvas.focus({ preventScroll: true }));
    this.canvas.addEventListener("keydown", (event) => {
      if (!event.altKey || event.key !== "Enter") return;
      event.preventDefault();
      this.switchFullscreen();
    });
    hearKeyboard(this.canvas, this.stage);
    hearPointer(this.canvas, this.stage);
  }

  private tools(): HTMLElement {
    const sound = make("button", { ariaPressed: "true" }, "Sound");
    sound.addEventListener("click", () => {
      this.speaker.isMuted = !this.speaker.isMuted;
      sound.ariaPressed = String(!this.speaker.isMuted);
    });
    const fullscreen = make("button", { hidden: !document.fullscreenEnabled, title: "Alt+Enter" }, "Full screen");
    fullscreen.addEventListener("click", () => this.switchFullscreen());
    return make("div", { className: "tools" }, sound, fullscreen);
  }

  private switchFullscreen(): void {
    if (!document.fullscreenEnabled) return;
    void (document.fullscreenElement ? document.exitFullscreen() : this.root.requestFullscreen());
    this.canvas.focus();
  }
}
