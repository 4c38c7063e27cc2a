// The editor, apart from what the core adds to it.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { lintKeymap } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import {
  Decoration,
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { tell } from "./dom.js";
import { TEXT_LIMIT, tooLong } from "./limits.js";

/** @import { Extension } from "@codemirror/state" */

const withinLimit = EditorState.transactionFilter.of((transaction) => {
  if (transaction.changes.newLength <= TEXT_LIMIT || !transaction.docChanged) return transaction;
  tell("action", tooLong("With that added, the script"));
  return [];
});

const ROW = Decoration.line({ class: "grid-row" });

/** A row of a net or a board would lose its shape if it wrapped, so the editor scrolls sideways for it. */
const unwrappedRows = EditorView.decorations.of(({ state: { doc }, viewport }) => {
  const rows = [];
  for (let at = viewport.from; at <= viewport.to; ) {
    const { from, to, text } = doc.lineAt(at);
    if (/^\s*\|/.test(text)) rows.push(ROW.range(from));
    at = to + 1;
  }
  return Decoration.set(rows);
});

/**
 * With a margin that clears the strip of reports, which lies over the editor on a phone.
 * @param {number} at
 */
export const scrollTo = (at) => EditorView.scrollIntoView(at, { yMargin: 90 });

/** The page takes Ctrl+Enter. Tab is left alone, so that it moves on from the editor. */
const KEYS = [...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap].filter(
  ({ key }) => key !== "Mod-Enter",
);

/** @type {(text: string, extensions: Extension) => EditorState} */
export const editorState = (text, extensions) =>
  EditorState.create({
    doc: text,
    extensions: [
      extensions,
      withinLimit,
      history(),
      lineNumbers(),
      drawSelection(),
      highlightActiveLine(),
      highlightSpecialChars(),
      placeholder("Type a die, such as: die d6 = T1 B6 N2 S5 E3 W4"),
      keymap.of(KEYS),
      EditorView.lineWrapping,
      unwrappedRows,
      EditorView.contentAttributes.of({ "aria-label": "Script" }),
    ],
  });
