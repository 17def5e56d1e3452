// The engine's completion and help, as parts of CodeMirror.

import {
  autocompletion,
  type CompletionContext,
  type CompletionResult,
  snippetCompletion,
} from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { hoverTooltip } from "@codemirror/view";
import { make } from "../dom";
import type { Engine } from "../engine";

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

function snippetOf(text: string, blanks: number[]): string {
  const bytes = encoder.encode(text);
  const parts = [0, ...blanks].map((start, at) => decoder.decode(bytes.subarray(start, blanks[at])));
  return parts.map((part) => part.replace(/[{}]/g, "\\$&")).join("${}") + "${}";
}

export function languageHelp(engine: Engine, otherTexts: () => string[]): Extension {
  function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
    const text = state.doc.toString();
    const found = engine.completionsAt(text, encoder.encode(text.slice(0, pos)).length, otherTexts());
    const bytes = encoder.encode(text);
    const placeOf = (offset: number): number => decoder.decode(bytes.subarray(0, offset)).length;
    const from = placeOf(found.from);
    const typed = text.slice(from, pos);
    const isInvited = typed === "" ? /[<"'/]/.test(text.charAt(pos - 1)) : !(found.isExpression && /^\d/.test(typed));
    if (!explicit && !isInvited) return null;
    const options = found.items.map(({ label, help, text: written, blanks }) =>
      snippetCompletion(snippetOf(written, blanks), { label, info: help }),
    );
    return { from, to: placeOf(found.to), options, filter: false };
  }

  const help = hoverTooltip(({ state }, pos) => {
    const text = engine.helpOn(state.doc.toString(), encoder.encode(state.sliceDoc(0, pos)).length);
    return text ? { pos, above: true, create: () => ({ dom: make("div", { className: "help" }, text) }) } : null;
  });

  return [autocompletion({ override: [complete], icons: false }), help];
}
