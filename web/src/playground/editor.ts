import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { xml } from "@codemirror/lang-xml";
import { bracketMatching, foldGutter, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Text } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Engine, Problem } from "../engine";
import type { Bytes, GameFiles } from "../game-files";
import { languageHelp } from "./language-help";

function placeOf({ line, column }: Problem, text: Text): number {
  const found = text.line(Math.min(Math.max(line, 1), text.lines));
  return (
    found.from +
    Array.from(found.text)
      .slice(0, Math.max(column - 1, 0))
      .join("").length
  );
}

function markOf(problem: Problem, text: Text): Diagnostic {
  const from = placeOf(problem, text);
  const word = /^[</]*[\w.:-]*/.exec(text.sliceString(from, from + 80))?.[0] ?? "";
  return { from, to: from + word.length, severity: problem.severity, message: problem.message };
}

/** Edits one of a game's files at a time. Each keeps its own cursor and undo history. */
export class Editor {
  path = "";
  private readonly view: EditorView;
  private readonly states = new Map<string, EditorState>();
  private game: GameFiles = { main: "", files: new Map() };
  private problems: Problem[] = [];

  constructor(
    private readonly engine: Engine,
    parent: HTMLElement,
    private readonly onEdit: (path: string, bytes: Bytes) => void,
  ) {
    this.view = new EditorView({ parent });
  }

  static canEdit(path: string): boolean {
    return !/\.(png|jpe?g|wav|ogg|oga|opus)$/i.test(path);
  }

  forget(): void {
    this.game = { main: "", files: new Map() };
  }

  /** A file that is as it was keeps its history. */
  follow(game: GameFiles, shown: string): void {
    this.states.set(this.path, this.view.state);
    for (const path of this.states.keys()) {
      if (game.files.get(path) !== this.game.files.get(path)) this.states.delete(path);
    }
    this.game = game;
    this.path = "";
    this.problems = [];
    this.show(shown);
  }

  show(path: string): void {
    this.states.set(this.path, this.view.state);
    this.path = path;
    this.view.setState(this.states.get(path) ?? this.stateOf(path));
    this.mark(this.problems);
  }

  mark(problems: Problem[]): void {
    this.problems = problems;
    const { state } = this.view;
    const marks = problems.filter(({ file }) => file === this.path).map((problem) => markOf(problem, state.doc));
    this.view.dispatch(setDiagnostics(state, marks));
  }

  goTo(problem: Problem): void {
    if (!this.game.files.has(problem.file)) return;
    this.show(problem.file);
    this.view.dispatch({ selection: { anchor: placeOf(problem, this.view.state.doc) }, scrollIntoView: true });
    this.focus();
  }

  focus(): void {
    this.view.focus();
  }

  /** An edit makes a file UTF-8, so its declaration must not say otherwise. */
  private textOf(path: string): string {
    const bytes = this.game.files.get(path) ?? new Uint8Array();
    const text = this.engine.textOfFile(bytes) ?? new TextDecoder().decode(bytes);
    return text.replace(/^(<\?xml[^>]*encoding\s*=\s*["'])[^"']*/, "$1UTF-8");
  }

  private stateOf(path: string): EditorState {
    if (!Editor.canEdit(path)) {
      return EditorState.create({
        doc: "A picture or a sound cannot be edited here.",
        extensions: EditorState.readOnly.of(true),
      });
    }
    const isPart = (each: string): boolean => /\.xml$/i.test(each);
    const otherTexts = (): string[] =>
      [...this.game.files.keys()].filter((each) => each !== path && isPart(each)).map((each) => this.textOf(each));
    return EditorState.create({
      doc: this.textOf(path),
      extensions: [
        [lineNumbers(), highlightActiveLineGutter(), lintGutter(), foldGutter(), EditorView.lineWrapping],
        [history(), indentOnInput(), bracketMatching(), syntaxHighlighting(classHighlighter)],
        /\.play$/i.test(path) ? [] : xml(),
        isPart(path) ? languageHelp(this.engine, otherTexts) : [],
        keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
        EditorView.contentAttributes.of({ "aria-label": path }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) this.onEdit(path, new TextEncoder().encode(state.doc.toString()));
        }),
      ],
    });
  }
}
