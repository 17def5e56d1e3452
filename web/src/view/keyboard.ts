import type { Stage } from "../engine";

// prettier-ignore
const oddNames: Record<string, string> = {
  NumpadAdd: "add", NumpadSubtract: "subtract", NumpadMultiply: "multiply", NumpadDivide: "divide",
  NumpadEnter: "enter", ContextMenu: "menu", BracketLeft: "[", BracketRight: "]", Semicolon: ";", Comma: ",",
  Period: ".", Quote: "'", Slash: "/", Backslash: "\\", Backquote: "~", Equal: "=", Minus: "-",
};

/** The engine's name for a place on the keyboard. It ignores letter case, and names that it does not know. */
function nameOf(code: string): string {
  return (
    oddNames[code] ??
    code
      .replace(/^(Key|Arrow)/, "")
      .replace(/^Digit/, "num")
      .replace(/^Meta/, "system")
      .replace(/^(.+)(L|R)(?:eft|ight)$/, "$2$1")
  );
}

export function hearKeyboard(canvas: HTMLCanvasElement, stage: Stage): void {
  canvas.addEventListener("keydown", (event) => {
    // Shift+Tab always leads out of the game, and macOS sends no release of a key that is pressed with Command.
    const isBrowsers = (event.code === "Tab" && event.shiftKey) || (event.metaKey && event.key !== "Meta");
    if (isBrowsers || event.defaultPrevented) return;
    if (!event.repeat) stage.key(nameOf(event.code), true);
    const isShortcut = event.ctrlKey && !stage.uses("lcontrol") && !stage.uses("rcontrol");
    const scrolls = /^(Space|Arrow)/.test(event.code);
    if ((stage.uses(nameOf(event.code)) || scrolls) && !isShortcut) event.preventDefault();
  });
  canvas.addEventListener("keyup", (event) => stage.key(nameOf(event.code), false));
  canvas.addEventListener("blur", () => stage.letGo());
}
