import { byId } from "../dom";
import type { Play, Stage } from "../engine";

/** Pause, step and rewind. */
export class Transport {
  private readonly pause = byId("pause", HTMLButtonElement);
  private readonly timeline = byId("timeline", HTMLInputElement);
  private readonly position = byId("position", HTMLElement);
  private play?: Play;

  constructor(stage: Stage, onPlay: () => void) {
    this.pause.onclick = () => {
      const plays = !this.play?.isPlaying;
      stage.setPlaying(plays);
      if (plays) onPlay();
    };
    const [step, back] = [byId("step", HTMLButtonElement), byId("back", HTMLButtonElement)];
    step.onclick = () => stage.step();
    back.onclick = () => stage.seek((this.play?.frame ?? 0) - 1);
    // The game keeps the focus, so that a key can be held through the steps.
    step.onmousedown = back.onmousedown = (event) => event.preventDefault();
    this.timeline.oninput = () => stage.seek(this.timeline.valueAsNumber);
  }

  follow(play: Play): void {
    if (JSON.stringify(play) === JSON.stringify(this.play)) return;
    if (play.isPlaying !== this.play?.isPlaying) this.pause.textContent = play.isPlaying ? "Pause" : "Play";
    this.play = play;
    Object.assign(this.timeline, { min: play.first, max: play.last, value: play.frame });
    this.position.textContent = `${play.state}, frame ${String(play.frame)}`;
  }
}
