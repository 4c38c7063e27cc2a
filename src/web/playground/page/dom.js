// The page's own elements, and what is done with them everywhere.

import { button, html } from "../../trace/elements.js";

/** @type {<E extends HTMLElement>(id: string, kind: new () => E) => E} */
export function find(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no ${kind.name} "${id}"`);
  return element;
}

/** @type {(id: string) => HTMLElement} */
export const part = (id) => find(id, HTMLElement);

/** @type {(id: string) => boolean} */
export const isChecked = (id) => find(id, HTMLInputElement).checked;

/** @type {(error: unknown) => string} */
export const messageOf = (error) => (error instanceof Error ? error.message : `${error}`);

/** @type {(prose: string) => string} */
export const plain = (prose) => prose.replaceAll("`", "");

/**
 * Whatever `action` throws becomes a notice.
 * @type {(action: () => unknown) => Promise<void>}
 */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    tell("action", messageOf(error));
  }
}

/** @type {(id: string, action: () => unknown) => void} */
export const onPress = (id, action) => part(id).addEventListener("click", () => attempt(action));

/** @type {Map<string, HTMLElement>} */
const notices = new Map();

/**
 * Shows a message until it is dismissed, or replaced by the next on its topic. An empty one only replaces.
 * @type {(topic: "action" | "edit" | "storage" | "help", message: string) => void}
 */
export function tell(topic, message) {
  const old = notices.get(topic);
  if (old?.isConnected && old.firstChild?.textContent === message) return;
  old?.remove();
  if (!message) return;
  const dismiss = button("", () => tell(topic, ""), "Dismiss");
  const notice = html("p", { class: "notice" }, html("span", {}, message), dismiss);
  notices.set(topic, notice);
  part("notices").append(notice);
}

/** @type {(name: string, content: BlobPart, type: string) => void} */
export function download(name, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
