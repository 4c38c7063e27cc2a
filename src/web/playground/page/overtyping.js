// Edits over a selection. A browser rebuilds the lines that it joins, with their hints as plain
// text, so what it leaves in the page is not what was typed. CodeMirror allows for that only in
// typing, and only if the browser takes under 50 ms.

import { EditorView } from "@codemirror/view";
import { hasHint } from "./marks.js";

/** @import { Text } from "@codemirror/state" */

/**
 * What the browser has said that it will put in place of the selection.
 * @type {{doc: Text, from: number, to: number, insert: string} | undefined}
 */
let announced;

const listening = EditorView.domEventObservers({
  beforeinput({ inputType, data }, { state: { doc, selection } }) {
    const { from, to, empty } = selection.main;
    const replaces = !empty && /^(insertText|delete)/.test(inputType);
    announced = replaces ? { doc, from, to, insert: data ?? "" } : undefined;
  },
  // Mending the line afterwards would break into the syllable, and so double its first letter.
  compositionstart(_, view) {
    const { main } = view.state.selection;
    if (!main.empty && hasHint(view.state, main))
      view.dispatch(view.state.replaceSelection(""), { userEvent: "input.type" });
  },
});

const replacing = EditorView.inputHandler.of((view) => {
  if (announced?.doc !== view.state.doc) return false;
  const { from, to, insert } = announced;
  announced = undefined;
  const text = view.state.toText(insert);
  view.dispatch({
    changes: { from, to, insert: text },
    selection: { anchor: from + text.length },
    userEvent: "input.type",
    scrollIntoView: true,
  });
  return true;
});

export const overtyping = [listening, replacing];
