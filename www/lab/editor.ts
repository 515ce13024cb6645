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
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Editor, EditorHost, Marks } from "./protocol.ts";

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
    const lines = (["faulty", "lit"] as const).flatMap((mark) => {
      const start = startOf(state, marks[mark]);
      return start === undefined ? [] : [Decoration.line({ class: mark }).range(start)];
    });
    return Decoration.set(lines, true);
  });
}

export function createEditor(host: EditorHost): Editor {
  const dressing = new Compartment();
  let shown: Marks & { text: string; label: string } = { text: "", label: "" };
  let isShowing = false;
  const isLocked = (): boolean => shown.lit !== undefined;
  const pick = (position: number): boolean => {
    if (isLocked()) host.picked(view.state.doc.lineAt(position).number);
    return isLocked();
  };
  const view: EditorView = new EditorView({
    extensions: [
      lineNumbers({ domEventHandlers: { click: (_, { from }) => pick(from) } }),
      EditorView.lineWrapping,
      history(),
      highlightSpecialChars(),
      bracketMatching(),
      indentOnInput(),
      indentUnit.of("    "),
      StreamLanguage.define(cpp),
      syntaxHighlighting(COLOURS),
      // While a line is lit, these arrows are the player's.
      keymap.of([
        { key: "Enter", run: ({ state }) => pick(state.selection.main.head) },
        ...["ArrowLeft", "ArrowRight"].map((key) => ({ key, run: isLocked })),
      ]),
      // Ctrl+Enter is the page's, which runs the program. Escape and then Tab leaves the editor.
      keymap.of([...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap, indentWithTab]),
      dressing.of([]),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (!docChanged || isShowing) return;
        shown.text = state.doc.toString();
        // The page answers by showing it, which cannot be done within an update.
        queueMicrotask(() => host.edited(shown.text));
      }),
    ],
  });
  view.contentDOM.addEventListener("click", ({ target }) => {
    if (target !== view.contentDOM) pick(view.posAtDOM(target as Node));
  });
  new ResizeObserver(reveal).observe(view.scrollDOM);

  /** The editor scrolls, and not the page, where the verdict is being read. */
  function reveal(): void {
    const scroller = view.scrollDOM;
    const read = (): number | undefined => {
      const start = startOf(view.state, shown.lit ?? shown.faulty);
      if (start === undefined) return undefined;
      const { top, bottom } = view.lineBlockAt(start);
      const margin = view.defaultLineHeight;
      const isInView =
        top - margin > scroller.scrollTop && bottom + margin < scroller.scrollTop + scroller.clientHeight;
      return isInView ? undefined : (top + bottom - scroller.clientHeight) / 2;
    };
    view.requestMeasure({ key: reveal, read, write: (top) => top === undefined || scroller.scrollTo({ top }) });
  }

  function dress(): void {
    const extensions: Extension = [
      EditorState.readOnly.of(isLocked()),
      // A tap on a line must not bring a phone's keyboard up.
      EditorView.contentAttributes.of({
        "aria-label": shown.label,
        tabindex: "0",
        inputmode: isLocked() ? "none" : "text",
      }),
      marking(shown),
    ];
    const anchor = startOf(view.state, shown.lit);
    view.dispatch({
      effects: dressing.reconfigure(extensions),
      selection: anchor === undefined ? undefined : { anchor },
    });
    reveal();
  }

  return {
    dom: view.dom,
    focus(atEnd) {
      if (atEnd) view.dispatch({ selection: { anchor: view.state.doc.length } });
      view.focus();
    },
    show(text, label, marks) {
      const before = shown;
      shown = { text, label, ...marks };
      isShowing = true;
      if (text !== before.text) view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
      if (label !== before.label || marks.faulty !== before.faulty || marks.lit !== before.lit) dress();
      isShowing = false;
    },
  };
}
