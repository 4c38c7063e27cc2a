// What the core says can be typed at the cursor.

import {
  acceptCompletion,
  autocompletion,
  completionStatus,
  moveCompletionSelection,
  selectedCompletion,
  snippet,
} from "@codemirror/autocomplete";
import { keymap } from "@codemirror/view";

/** @import { CompletionSource } from "@codemirror/autocomplete" */
/** @import { Command } from "@codemirror/view" */
/** @import { Core } from "./core.js" */

/** @type {(core: Core) => CompletionSource} */
const completions =
  (core) =>
  async ({ state, pos, explicit }) => {
    const { range, options } = await core.call("completions", state.doc.toString(), pos);
    const typed = state.sliceDoc(range.from, pos).toLowerCase();
    const fitting = options.filter(({ filter }) => filter.toLowerCase().startsWith(typed));
    const addsSomething = fitting.some(({ text }) => text.toLowerCase() !== typed);
    if (!explicit && !(typed && addsSomething)) return null;
    return {
      ...range,
      filter: false,
      options: fitting.map(({ label, detail, text, isSnippet }) => ({
        label,
        detail,
        apply: isSnippet ? snippet(text) : text,
      })),
    };
  };

/**
 * Nothing is chosen at first, so that Enter still ends a line.
 * @type {Command}
 */
function acceptFirst(view) {
  if (completionStatus(view.state) === null) return false;
  if (!selectedCompletion(view.state)) moveCompletionSelection(true)(view);
  acceptCompletion(view);
  return true;
}

/** @param {Core} core */
export const completion = (core) => [
  autocompletion({
    override: [completions(core)],
    selectOnOpen: false,
    icons: false,
    interactionDelay: 0,
  }),
  keymap.of([{ key: "Tab", run: acceptFirst }]),
];
