// Scripts in and out: files and links.

import { setText } from "../../trace/elements.js";
import { attempt, download, find, messageOf, onPress, part, tell } from "./dom.js";
import { BYTE_LIMIT, TEXT_LIMIT, tooLong } from "./limits.js";
import { linkTo, scriptIn } from "./link.js";

/** @import { Core } from "./core.js" */
/** @import { Workspace } from "./workspace.js" */

/** @type {(changes: string[]) => string} */
const listed = (changes) => new Intl.ListFormat("en").format(changes);

/**
 * A script may hold a stray control, or zeros where UTF-16 was added to it. Other files are full of both.
 * @type {(text: string) => boolean}
 */
function isBinary(text) {
  const head = text.slice(0, 4000);
  const controls = head.match(/[^\P{Cc}\s\0]/gu)?.length ?? 0;
  return head.includes("\0\0\0") || controls > 2 + head.length / 50;
}

/** @type {(workspace: Workspace, core: Core, file: File) => Promise<void>} */
async function openFile(workspace, core, file) {
  if (file.size > BYTE_LIMIT) throw new Error(tooLong(file.name));
  const bytes = await file.arrayBuffer().catch((error) => {
    throw new Error(`Cannot read ${file.name}: ${messageOf(error)}`);
  });
  const { text, form, changes } = await core.call("decode", new Uint8Array(bytes));
  if (isBinary(text)) {
    throw new Error(
      `${file.name} is not a text file, so it cannot be a script. Your text is as it was.`,
    );
  }
  if (text.length > TEXT_LIMIT) throw new Error(tooLong(file.name));
  workspace.open({ name: file.name, text, form, changes });
  if (changes.length > 0) tell("action", `A saved copy of ${file.name} ${listed(changes)}.`);
}

/** @type {(workspace: Workspace, core: Core) => Promise<void>} */
async function saveFile({ script, draft: { form, changes } }, core) {
  let [content, note] = [new TextEncoder().encode(script.text), ""];
  // Saving is how a text is rescued, so it must work even if the core does not.
  try {
    if (form) content = await core.call("encode", script.text, form);
    if (changes.length > 0) note = `The saved copy ${listed(changes)}. Keep your original too.`;
  } catch {
    note = "The copy is saved as UTF-8 with LF line ends, since cubec failed to encode it.";
  }
  download(script.name, content, "application/octet-stream");
  tell("action", note);
}

/** @param {Workspace} workspace */
async function showLink(workspace) {
  const address = find("address", HTMLInputElement);
  address.value = await linkTo(workspace.script);
  const reach =
    location.protocol === "file:"
      ? "It names this page's place on your disk: others put what follows the # after the address of their own copy. An iPhone or iPad cannot run a copy from Files, and needs the page on a web site."
      : "The script is in the link itself, and is sent to no server.";
  setText(part("link-note"), `Copy this link. ${reach}`);
  find("link", HTMLDialogElement).showModal();
  address.select();
  const copied = () => setText(part("link-note"), `Copied. ${reach}`);
  // If the clipboard is refused, the note already says what to do.
  navigator.clipboard?.writeText(address.value).then(copied, () => {});
}

/**
 * The fragment is taken off, so that a reload gives the text as edited since.
 * @param {Workspace} workspace
 */
export async function followLink(workspace) {
  const fragment = location.hash;
  if (!fragment) return;
  history.replaceState(null, "", location.href.split("#")[0]);
  const script = await scriptIn(fragment);
  const before = workspace.draft;
  workspace.open(script);
  const others = workspace.drafts.own().filter(({ id }) => id !== workspace.draft.id);
  const earlier = others.find(({ id }) => id === before.id) ?? others.at(0);
  if (earlier)
    tell(
      "action",
      `This is the link's script. Your earlier work, ${earlier.name}, is under Scripts.`,
    );
}

/** @type {(workspace: Workspace, core: Core) => void} */
export function setUpExchange(workspace, core) {
  const chooser = find("file", HTMLInputElement);
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (file) await attempt(() => openFile(workspace, core, file));
    chooser.value = "";
  });
  onPress("open", () => chooser.click());
  onPress("save", () => saveFile(workspace, core));
  onPress("share", () => showLink(workspace));
  addEventListener("hashchange", () => attempt(() => followLink(workspace)));

  // Left alone, the editor would paste a dropped file as UTF-8, and elsewhere it would replace the page.
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  const onDrop = (/** @type {DragEvent} */ event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    attempt(() => openFile(workspace, core, file));
  };
  addEventListener("drop", onDrop, { capture: true });
}
