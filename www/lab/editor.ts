// The editor of a program: CodeMirror, with one line marked.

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
import { Compartment, type Extension } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Editor } from "./protocol.ts";

/** The classes of colours.css. */
const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.typeName, tags.meta], class: "keyword" },
  { tag: [tags.number, tags.atom], class: "numeral" },
  { tag: tags.string, class: "string" },
  { tag: tags.comment, class: "comment" },
]);

const FAULTY = Decoration.line({ class: "faulty" });

export function createEditor(edited: (text: string) => void): Editor {
  const dressing = new Compartment();
  let shown = { text: "", label: "", faulty: undefined as number | undefined };
  let isShowing = false;
  const view = new EditorView({
    extensions: [
      lineNumbers(),
      EditorView.lineWrapping,
      history(),
      highlightSpecialChars(),
      bracketMatching(),
      indentOnInput(),
      indentUnit.of("    "),
      StreamLanguage.define(cpp),
      syntaxHighlighting(COLOURS),
      // Ctrl+Enter is the page's, which runs the program. Escape and then Tab leaves the editor.
      keymap.of([...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap, indentWithTab]),
      dressing.of([]),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (!docChanged || isShowing) return;
        shown.text = state.doc.toString();
        // The page answers by showing it, which cannot be done within an update.
        queueMicrotask(() => edited(shown.text));
      }),
    ],
  });

  function dress(label: string, faulty?: number): void {
    const { doc } = view.state;
    const start = faulty !== undefined && faulty <= doc.lines ? doc.line(faulty).from : undefined;
    const marks = start === undefined ? [] : [FAULTY.range(start)];
    const extensions: Extension = [
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.decorations.of(Decoration.set(marks)),
    ];
    view.dispatch({ effects: dressing.reconfigure(extensions) });
    // The editor scrolls, and not the page, where the verdict is being read.
    if (start !== undefined) view.scrollDOM.scrollTop = view.lineBlockAt(start).top - view.scrollDOM.clientHeight / 2;
  }

  return {
    dom: view.dom,
    focus() {
      view.dispatch({ selection: { anchor: view.state.doc.length } });
      view.focus();
    },
    show(text, label, faulty) {
      const before = shown;
      shown = { text, label, faulty };
      isShowing = true;
      if (text !== before.text) view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
      if (label !== before.label || faulty !== before.faulty) dress(label, faulty);
      isShowing = false;
    },
  };
}
