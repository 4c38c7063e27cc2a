// What the core says of the text under the pointer, or at the cursor when asked.

import { StateEffect, StateField } from "@codemirror/state";
import { hoverTooltip, keymap, showTooltip } from "@codemirror/view";
import { html } from "../../trace/elements.js";
import { attempt } from "./dom.js";
import { withCode } from "./reports.js";

/** @import { EditorState, StateEffectType } from "@codemirror/state" */
/** @import { EditorView, Tooltip } from "@codemirror/view" */
/** @import { Core } from "./core.js" */

/** @type {(core: Core, state: EditorState, at: number) => Promise<Tooltip | null>} */
async function tooltipAt(core, { doc }, at) {
  const found = await core.call("hover", doc.toString(), at);
  if (!found) return null;
  const dom = html("div", { class: "hover" }, html("p", {}, ...withCode(found.words)));
  if (found.picture) dom.append(html("pre", {}, found.picture));
  return { pos: found.range.from, end: found.range.to, create: () => ({ dom }) };
}

/** @type {StateEffectType<Tooltip | null>} */
const setAsked = StateEffect.define();

/** @type {StateField<Tooltip | null>} */
const asked = StateField.define({
  create: () => /** @type {Tooltip | null} */ (null),
  update(old, { effects, docChanged, selection }) {
    const effect = effects.find((each) => each.is(setAsked));
    if (effect) return effect.value;
    return docChanged || selection ? null : old;
  },
  provide: (field) => showTooltip.from(field),
});

/** @type {(view: EditorView, core: Core) => boolean} */
function ask(view, core) {
  const { state } = view;
  attempt(async () => {
    const tooltip = await tooltipAt(core, state, state.selection.main.head);
    if (view.state.doc === state.doc) view.dispatch({ effects: setAsked.of(tooltip) });
  });
  return true;
}

/** @param {EditorView} view */
function dismiss(view) {
  if (!view.state.field(asked)) return false;
  view.dispatch({ effects: setAsked.of(null) });
  return true;
}

/** @param {Core} core */
export const hover = (core) => [
  hoverTooltip(({ state }, at) => tooltipAt(core, state, at), { hideOnChange: true }),
  asked,
  keymap.of([
    { key: "Mod-i", run: (view) => ask(view, core) },
    { key: "Escape", run: dismiss },
  ]),
];
