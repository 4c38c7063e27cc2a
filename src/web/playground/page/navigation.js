// Going to a definition, and renaming.

import { EditorView, keymap } from "@codemirror/view";
import { attempt, plain, tell } from "./dom.js";
import { scrollTo } from "./editor.js";
import { askName } from "./naming.js";

/** @import { Core } from "./core.js" */

/** @type {(view: EditorView, core: Core, at: number) => Promise<void>} */
async function goToDefinition(view, core, at) {
  const { doc } = view.state;
  const found = await core.call("definition", doc.toString(), at);
  if (view.state.doc !== doc) return;
  if (!found) return tell("edit", "Put the cursor on a name or a face that the script defines.");
  tell("edit", "");
  const selection = { anchor: found.from, head: found.to };
  view.dispatch({ selection, effects: scrollTo(found.from) });
  view.focus();
}

/** @type {(view: EditorView, core: Core, at: number) => Promise<void>} */
async function rename(view, core, at) {
  const { doc } = view.state;
  const old = await core.call("name", doc.toString(), at);
  if (!old) return tell("edit", "To rename, put the cursor on a name or a variable.");
  tell("edit", "");
  askName(`Rename ${old}`, old, async (name) => {
    const renamed = await core.call("rename", doc.toString(), at, name);
    if ("refusal" in renamed) throw new Error(`Not renamed: ${plain(renamed.refusal)}.`);
    if (view.state.doc !== doc) throw new Error("Not renamed: the script has changed since.");
    view.dispatch({ changes: renamed.edits, userEvent: "rename" });
  });
}

/** @param {Core} core */
export function navigation(core) {
  /** @type {(action: typeof rename, view: EditorView, at?: number) => true} */
  function start(action, view, at = view.state.selection.main.head) {
    attempt(() => action(view, core, at));
    return true;
  }
  return [
    keymap.of([
      { key: "F2", run: (view) => start(rename, view) },
      { key: "F12", run: (view) => start(goToDefinition, view) },
    ]),
    EditorView.domEventHandlers({
      click: (event, view) =>
        (event.ctrlKey || event.metaKey) &&
        start(goToDefinition, view, view.posAtCoords(event, false)),
    }),
  ];
}
