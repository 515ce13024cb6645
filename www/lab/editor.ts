// The editor of a program: CodeMirror, with the faulty and the running line marked.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  StreamLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import { cpp } from "@codemirror/legacy-modes/mode/clike";
import { Compartment, countColumn, EditorState, type Extension, Transaction } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Snapshot } from "../../build/qipan_lab.js";

interface EditorHost {
  edited(text: string): void;
  /** A line has been picked while one is lit. */
  picked(line: number): void;
  /** Whether it takes a text that is pasted over the whole program, which then stays as it is. */
  takesPaste(text: string): boolean;
}

/**
 * The line of a fault, those that led to it, and the one that only prints it; the one that runs next, while which the
 * text cannot be edited; and that of a chosen call.
 */
interface Marks {
  faulty?: number;
  suspect?: number[];
  printing?: number;
  lit?: number;
  called?: number;
}

const MARKS = ["printing", "suspect", "faulty", "lit", "called"] as const;

/** In columns: a line that fits any screen, and the most indent that the rest of a wrapped line keeps. */
const SHORT_LINE = 24;
const MOST_HANGING = 8;

/** The classes of colours.css. */
const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.typeName, tags.meta], class: "keyword" },
  { tag: [tags.number, tags.atom], class: "numeral" },
  { tag: tags.string, class: "string" },
  { tag: tags.comment, class: "comment" },
]);

function startOf({ doc }: EditorState, line: number | undefined): number | undefined {
  return line && line <= doc.lines ? doc.line(line).from : undefined;
}

/** The marks are found again after each edit, which may have taken their lines away. */
function marking(marks: Marks): Extension {
  return EditorView.decorations.compute(["doc"], (state) => {
    const lines = MARKS.flatMap((mark) => {
      const starts = [marks[mark]].flat().flatMap((line) => startOf(state, line) ?? []);
      return starts.map((start) => Decoration.line({ class: mark }).range(start));
    });
    return Decoration.set(lines, true);
  });
}

/** A line that wraps goes on further in than it began, so that its rest is not taken for another line. */
const HANGING = EditorView.decorations.compute(["doc"], ({ doc, tabSize }) => {
  const lines = Array.from({ length: doc.lines }, (_, index) => doc.line(index + 1)).flatMap(({ from, text }) => {
    const indent = /^\s*/.exec(text)?.[0] ?? "";
    // A tab's stops would move with the margin.
    const columns = Math.min(countColumn(indent, tabSize), MOST_HANGING) + tabSize;
    const style = `--hanging: ${columns - (columns % tabSize)}ch`;
    return text.length < SHORT_LINE ? [] : [Decoration.line({ attributes: { style } }).range(from)];
  });
  return Decoration.set(lines);
});

function faultAt(causes: number[] = [], line: number | null = null): Marks {
  const [faulty = line ?? undefined, ...suspect] = causes;
  return { faulty, suspect, printing: line !== null && line !== faulty && !suspect.includes(line) ? line : undefined };
}

function marksOf({ results, steps }: Snapshot): Marks {
  const result = results?.isStale === false ? (results.chosen ?? results.overall)?.result : undefined;
  if (!steps) return faultAt(result?.causeLines, result?.sourceLine);
  const { causeLines, faultyLine, stack, frame } = steps.shown;
  const called = stack.slice(1).find(({ depth }) => depth === frame)?.line;
  return { ...faultAt(causeLines, faultyLine), lit: stack[0]?.line, called };
}

export class Editor {
  private readonly dressing = new Compartment();
  private readonly view = new EditorView();
  /** The text as the store has it, whose it is, and what is drawn on it. */
  private text = "";
  private owner = "";
  private marks: Marks = {};
  private dressed = "";

  constructor(private readonly host: EditorHost) {
    const { view } = this;
    this.forget();
    // The click is taken without the focus, on which CodeMirror would scroll back to its cursor.
    view.dom.addEventListener(
      "mousedown",
      (event) => this.isLocked && event.target !== view.scrollDOM && this.ignore(event),
      { capture: true },
    );
    view.dom.addEventListener("click", ({ clientY, target }) => {
      if ((target as Element).closest(".cm-line, .cm-gutterElement"))
        this.pick(view.lineBlockAtHeight(clientY - view.documentTop).from);
    });
    let height = 0;
    new ResizeObserver(() => {
      if (height !== view.scrollDOM.clientHeight) this.reveal();
      height = view.scrollDOM.clientHeight;
    }).observe(view.scrollDOM);
  }

  get dom(): HTMLElement {
    return this.view.dom;
  }

  private get isLocked(): boolean {
    return this.marks.lit !== undefined;
  }

  private ignore(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
  }

  private pick(position: number): boolean {
    if (this.isLocked) this.host.picked(this.view.state.doc.lineAt(position).number);
    return this.isLocked;
  }

  private extensions(): Extension {
    return [
      lineNumbers(),
      EditorView.lineWrapping,
      HANGING,
      history(),
      highlightSpecialChars(),
      bracketMatching(),
      indentOnInput(),
      indentUnit.of("    "),
      StreamLanguage.define(cpp),
      syntaxHighlighting(COLOURS),
      keymap.of([{ key: "Enter", run: ({ state }) => this.pick(state.selection.main.head) }]),
      // Ctrl+Enter is the lab's, which runs the program. Escape and then Tab leaves the editor.
      keymap.of([...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap, indentWithTab]),
      this.dressing.of([]),
      EditorView.domEventHandlers({
        paste: ({ clipboardData }, { state: { selection, doc } }) =>
          !this.isLocked &&
          selection.main.to - selection.main.from === doc.length &&
          this.host.takesPaste(clipboardData?.getData("text/plain") ?? ""),
      }),
    ];
  }

  /** Starts anew with its text, so that Undo cannot bring back another's. */
  forget(): void {
    const listener = EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      if (!docChanged || transactions.some((transaction) => transaction.annotation(Transaction.remote))) return;
      this.text = state.doc.toString();
      this.host.edited(this.text);
    });
    const dressing = this.dressing.get(this.view.state) ?? [];
    this.view.setState(EditorState.create({ doc: this.text, extensions: [this.extensions(), listener] }));
    this.view.dispatch({ effects: this.dressing.reconfigure(dressing) });
  }

  /** The editor scrolls, and not the page, where the verdict is being read. */
  private reveal(): void {
    const { view } = this;
    const scroller = view.scrollDOM;
    const read = (): number | undefined => {
      const start = startOf(view.state, this.marks.called ?? this.marks.lit ?? this.marks.faulty);
      if (start === undefined) return undefined;
      const { top, bottom } = view.lineBlockAt(start);
      const margin = view.defaultLineHeight;
      const isInView =
        top - margin > scroller.scrollTop && bottom + margin < scroller.scrollTop + scroller.clientHeight;
      return isInView ? undefined : (top + bottom - scroller.clientHeight) / 2;
    };
    view.requestMeasure({ key: this, read, write: (top) => top === undefined || scroller.scrollTo({ top }) });
  }

  focus(from: number, to: number): void {
    const { length } = this.view.state.doc;
    this.view.dispatch({
      selection: { anchor: Math.min(from, length), head: Math.min(to, length) },
      scrollIntoView: true,
    });
    this.view.focus();
  }

  show(snapshot: Snapshot, label: string, hint: string): void {
    const { view } = this;
    const [owner, isNew] = [
      JSON.stringify([snapshot.problem, snapshot.guest && ("row" in snapshot.guest ? snapshot.guest.row : "sent")]),
      snapshot.source !== this.text,
    ];
    this.text = snapshot.source;
    if (owner !== this.owner) this.forget();
    else if (isNew)
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: this.text },
        annotations: Transaction.remote.of(true),
      });
    this.marks = marksOf(snapshot);
    const dressed = JSON.stringify([owner, this.marks, label, snapshot.steps?.shown.step]);
    this.owner = owner;
    if (dressed === this.dressed) return;
    this.dressed = dressed;
    const extensions: Extension = [
      EditorState.readOnly.of(this.isLocked),
      EditorView.contentAttributes.of({
        "aria-label": label,
        tabindex: "0",
        inputmode: this.isLocked ? "none" : "text",
      }),
      placeholder(hint),
      marking(this.marks),
    ];
    const anchor = startOf(view.state, this.marks.lit);
    view.dispatch({
      effects: this.dressing.reconfigure(extensions),
      selection: anchor === undefined ? undefined : { anchor },
    });
    this.reveal();
  }
}
