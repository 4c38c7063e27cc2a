// Which tab has each draft open. Only that tab writes over it, and any other carries on in a copy.

import { newId, tolerate } from "./storage.js";

const PREFIX = "cubec-playground/holder/";
const THIS_TAB = newId();

/** @type {string | undefined} */
let held;

/** @type {(id: string) => boolean} */
export const isHeldElsewhere = (id) =>
  (tolerate(() => localStorage.getItem(PREFIX + id)) ?? THIS_TAB) !== THIS_TAB;

/** @type {(id: string) => void} */
export function forgetHolder(id) {
  tolerate(() => localStorage.removeItem(PREFIX + id));
}

/** A tab that is killed never gets here, which costs one needless copy and loses nothing. */
export function release() {
  if (held && !isHeldElsewhere(held)) forgetHolder(held);
  held = undefined;
}

/** @type {(id: string) => void} */
export function hold(id) {
  if (id !== held) release();
  held = id;
  if (!isHeldElsewhere(id)) tolerate(() => localStorage.setItem(PREFIX + id, THIS_TAB));
}
