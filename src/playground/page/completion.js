// What the core says can be typed at the cursor.

import {
  acceptCompletion,
  autocompletion,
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
const acceptFirst = (view) =>
  (selectedCompletion(view.state) !== null || moveCompletionSelection(true)(view)) &&
  acceptCompletion(view);

/** @param {Core} core */
export const completion = (core) => [
  autocompletion({ override: [completions(core)], selectOnOpen: false, icons: false }),
  keymap.of([{ key: "Tab", run: acceptFirst }]),
];
