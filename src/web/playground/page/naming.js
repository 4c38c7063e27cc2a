// A script's name, and the dialog that asks for a name.

import { setText } from "../../trace/elements.js";
import { find, messageOf, onPress, part } from "./dom.js";

/** @import { Workspace } from "./workspace.js" */

const NAME_LIMIT = 80;

/** @type {(name: string) => string} */
export const stemOf = (name) => name.replace(/\.cube$/, "");

/**
 * A name is offered as a file's, and may be a stranger's: it keeps no path, hidden mark or other ending.
 * @type {(wanted: string, otherwise: string) => string}
 */
export function fileName(wanted, otherwise) {
  const stem = stemOf(wanted).replace(/[\p{C}/\\]/gu, "");
  return `${[...stem].slice(0, NAME_LIMIT).join("") || otherwise}.cube`;
}

/**
 * `maze.cube` is the first of its name, and `maze (2).cube` the second.
 * @type {(name: string, number: number) => string}
 */
export const numbered = (name, number) =>
  name.replace(/( \(\d+\))?(\.\w+)?$/, number > 1 ? ` (${number})$2` : "$2");

/**
 * If `take` throws, the dialog stays open and says why.
 * @type {(title: string, old: string, take: (name: string) => unknown) => void}
 */
export function askName(title, old, take) {
  const [dialog, field] = [find("naming", HTMLDialogElement), find("new-name", HTMLInputElement)];
  setText(part("naming-title"), title);
  setText(part("naming-note"), "");
  part("keep-name").onclick = () => dialog.close();
  part("name-form").onsubmit = async (event) => {
    event.preventDefault();
    try {
      await take(field.value.trim());
      dialog.close();
    } catch (error) {
      setText(part("naming-note"), messageOf(error));
    }
  };
  field.value = old;
  dialog.showModal();
  field.select();
}

/** @param {Workspace} workspace */
export function setUpNaming(workspace) {
  onPress("rename", () =>
    askName("Name", stemOf(workspace.draft.name), (name) =>
      workspace.rename(fileName(name, "script")),
    ),
  );
}
