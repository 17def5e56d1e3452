// The playground.

import loader from "engine-module";
import { byId } from "../dom";
import { messageOf, startEngine } from "../engine";
import { actionsOf } from "./actions";
import { Desk } from "./desk";
import { Drafts } from "./drafts";
import type { Example } from "./examples";
import { Library } from "./library";
import { fetchBytes, fetchFile } from "./transfers";
import type { Workshop } from "./workshop";

function tell(news: string): void {
  byId("notice", HTMLElement).textContent = news;
}

async function attempt(work: () => Promise<void> | void): Promise<void> {
  tell("");
  try {
    await work();
  } catch (error) {
    tell(`That did not work: ${messageOf(error)}.`);
  }
}

function switchFocusOnCtrlEnter({ editor, view }: Workshop): void {
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    (document.activeElement === view.canvas ? editor : view.canvas).focus();
  };
  addEventListener("keydown", onKey, { capture: true });
}

void attempt(async () => {
  const [engine, examples] = await Promise.all([
    fetchBytes("engine.wasm").then((wasm) => startEngine(loader, wasm)),
    fetchFile("examples/index.json").then((response) => response.json() as Promise<Example[]>),
  ]);
  const drafts = new Drafts();
  const desk = new Desk(engine, examples, drafts, tell);
  for (const [id, action] of Object.entries(actionsOf(engine, desk, new Library(examples, drafts)))) {
    byId(id, HTMLButtonElement).onclick = () => attempt(action);
  }
  switchFocusOnCtrlEnter(desk.workshop);
  addEventListener("hashchange", () => void attempt(() => desk.followAddress()));
  await desk.followAddress();
});
