// A script's name, and the dialog that changes it.

import { find, onPress, part } from "./dom.js";

/** @import { Workspace } from "./workspace.js" */

const NAME_LIMIT = 80;

/**
 * A name is offered as a file's, and may be a stranger's: it keeps no path, hidden mark or other ending.
 * @type {(wanted: string, otherwise: string) => string}
 */
export function fileName(wanted, otherwise) {
  const stem = wanted.replace(/\.cube$/, "").replace(/[\p{C}/\\]/gu, "");
  return `${[...stem].slice(0, NAME_LIMIT).join("") || otherwise}.cube`;
}

/** @param {Workspace} workspace */
export function setUpNaming(workspace) {
  const [dialog, field] = [find("naming", HTMLDialogElement), find("new-name", HTMLInputElement)];
  onPress("rename", () => {
    field.value = workspace.draft.name.replace(/\.cube$/, "");
    dialog.showModal();
    field.select();
  });
  onPress("keep-name", () => dialog.close());
  part("name-form").addEventListener("submit", (event) => {
    event.preventDefault();
    dialog.close();
    workspace.rename(fileName(field.value.trim(), "script"));
  });
}
