import type { Stage } from "../engine";

/** In the order of the bits of `PointerEvent.buttons`. A finger is the left one. */
const buttons = ["mouse.left", "mouse.right", "mouse.middle"];

export function hearPointer(canvas: HTMLCanvasElement, stage: Stage): void {
  let held = 0;
  const follow = (event: PointerEvent): void => {
    if (!event.isPrimary) return;
    const room = canvas.getBoundingClientRect();
    stage.pointTo(event.clientX - room.left, event.clientY - room.top, room.width, room.height);
    // A second button comes as a move.
    buttons.forEach((name, bit) => {
      if (((event.buttons ^ held) >> bit) & 1) stage.key(name, ((event.buttons >> bit) & 1) === 1);
    });
    held = event.buttons;
  };
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    follow(event);
  });
  canvas.addEventListener("pointermove", (event) => {
    // A drag that began elsewhere is not the game's.
    if (held !== 0 || event.buttons === 0) follow(event);
  });
  canvas.addEventListener("pointerup", follow);
  canvas.addEventListener("pointercancel", follow);
  canvas.addEventListener("contextmenu", (event) => {
    if (stage.uses("mouse.right")) event.preventDefault();
  });
}
