import type { Stage } from "../engine";

/** Seconds of sound that wait in the browser: enough to outlast a late frame. */
const ahead = 0.07;

/** Plays what the engine mixes. While it cannot be heard, it is mixed all the same and dropped, so none piles up. */
export class Speaker {
  isMuted = false;
  private context?: AudioContext;
  /** In samples, on the context's clock. */
  private end = 0;
  private lastTime = 0;

  constructor(
    private readonly stage: Stage,
    private readonly sampleRate: number,
  ) {}

  /** A browser allows sound only from a handler of the player's input. */
  wake(): void {
    this.context ??= new AudioContext({ sampleRate: this.sampleRate });
    if (this.context.state !== "running") void this.context.resume();
  }

  /** `time` is in milliseconds. */
  pump(time: number): void {
    const seconds = Math.min((time - this.lastTime) / 1000, 1);
    this.lastTime = time;
    if (this.context?.state === "running" && !this.isMuted) this.topUp(this.context);
    else this.stage.mix(Math.ceil(seconds * this.sampleRate));
  }

  private topUp(context: AudioContext): void {
    const start = Math.max(this.end, Math.ceil((context.currentTime + 0.01) * this.sampleRate));
    const count = Math.floor((context.currentTime + ahead) * this.sampleRate) - start;
    if (count <= 0) return;
    this.end = start + count;
    const samples = this.stage.mix(count);
    if (!samples?.some((sample) => sample !== 0)) return;
    const buffer = context.createBuffer(2, count, this.sampleRate);
    for (const side of [0, 1])
      buffer.copyToChannel(
        samples.filter((_, at) => at % 2 === side),
        side,
      );
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(start / this.sampleRate);
  }
}
