// The list of examples and of the user's own scripts.

import { button, html } from "../../trace/elements.js";
import { find, onPress, part } from "./dom.js";

/** @import { Draft } from "./drafts.js" */
/** @import { Workspace } from "./workspace.js" */

const BLANK = { name: "script.cube", text: "" };

/** @type {(text: string) => string} */
const firstLine = (text) => text.trimStart().slice(0, 200).split("\n")[0];

/** @type {(workspace: Workspace, examples: Example[]) => void} */
export function setUpMenu(workspace, examples) {
  const dialog = find("scripts", HTMLDialogElement);

  /** @param {Example} example */
  function openExample({ name, text }) {
    dialog.close();
    workspace.open({ name: name.slice(name.lastIndexOf("/") + 1), text, isDisposable: true });
  }

  /** @type {(script: Example, aside: string, open: () => void) => HTMLElement} */
  const entry = ({ name, text }, aside, open) =>
    button(
      "entry",
      open,
      html("span", {}, html("b", {}, name), " ", html("span", { class: "aside" }, aside)),
      html("span", { class: "aside" }, firstLine(text)),
    );

  /** @param {Draft} draft */
  function draftItem(draft) {
    if (draft.id === workspace.draft.id) {
      const rename = () => {
        dialog.close();
        part("rename").click();
      };
      return html(
        "li",
        {},
        entry(draft, "open now", () => dialog.close()),
        button("", rename, "Rename"),
      );
    }
    const time = new Date(draft.time).toLocaleString([], {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const resume = () => {
      dialog.close();
      workspace.resume(draft);
    };
    const remove = () => {
      if (!confirm(`Delete ${draft.name}, of ${time}, from this browser?`)) return;
      workspace.drafts.remove(draft);
      listDrafts();
      part("new").focus();
    };
    return html("li", {}, entry(draft, time, resume), button("delete", remove, "Delete"));
  }

  function listDrafts() {
    workspace.sync();
    const own = workspace.drafts.own();
    const none = html("li", { class: "aside" }, "Whatever you type or open is kept here.");
    part("drafts").replaceChildren(...(own.length > 0 ? own.map(draftItem) : [none]));
  }

  for (const example of examples) {
    part("examples").append(
      html(
        "li",
        {},
        entry(example, "", () => openExample(example)),
      ),
    );
  }
  addEventListener("storage", () => {
    if (dialog.open) listDrafts();
  });
  onPress("new", () => openExample(BLANK));
  onPress("show-scripts", () => {
    listDrafts();
    dialog.showModal();
  });
}
