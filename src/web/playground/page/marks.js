// The core's colours and answers, drawn in the text. They move with edits until the next ones arrive.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";
import { html } from "../../trace/elements.js";

class Hint extends WidgetType {
  /** @param {string} text */
  constructor(text) {
    super();
    this.text = text;
  }

  /** @param {Hint} other */
  eq(other) {
    return other.text === this.text;
  }

  toDOM() {
    // An empty one stands in a gap of a net, and keeps its columns in line.
    return html("span", { class: this.text ? "hint" : "hint-gap" }, this.text);
  }

  ignoreEvent() {
    return false;
  }
}

/** @type {import("@codemirror/state").StateEffectType<TextMarks>} */
export const setMarks = StateEffect.define();

/** @param {TextMarks} marks */
function decorations({ colours, hints }) {
  const coloured = colours
    .filter(([from, to]) => from < to)
    .map(([from, to, kind]) => Decoration.mark({ class: `is-${kind}` }).range(from, to));
  const hinted = hints.map(([at, text]) =>
    Decoration.widget({ widget: new Hint(text), side: 1 }).range(at),
  );
  return Decoration.set([...coloured, ...hinted], true);
}

export const marks = StateField.define({
  create: () => Decoration.none,
  update(old, { effects, changes }) {
    const effect = effects.find((each) => each.is(setMarks));
    return effect ? decorations(effect.value) : old.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** @type {(state: import("@codemirror/state").EditorState, range: Extent) => boolean} */
export function hasHint(state, { from, to }) {
  let isFound = false;
  state.field(marks).between(from, to, (_from, _to, { spec }) => {
    isFound ||= spec.widget instanceof Hint;
  });
  return isFound;
}
