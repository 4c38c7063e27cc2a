// The editor, apart from what the core adds to it.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { lintKeymap } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import {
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
      EditorView.contentAttributes.of({ "aria-label": "Script" }),
    ],
  });
