// Every script that was typed, opened or linked, each under a key of its own in the browser's storage.

import { tell } from "./dom.js";
import { forgetHolder, hold, isHeldElsewhere } from "./holders.js";
import { numbered } from "./naming.js";
import { newId, tolerate } from "./storage.js";

const PREFIX = "cubec-playground/draft/";
const CURRENT = "cubec-playground/current";

/**
 * @typedef {object} Draft
 * @property {string} id
 * @property {string} name
 * @property {string} text
 * @property {string} form how its file was encoded
 * @property {string[]} changes how a saved copy differs from that file
 * @property {Partial<SheetStyle>} [style]
 * @property {number} time when it was last written
 * @property {boolean} isDisposable an example or a blank page, not yet edited
 */

/** @type {(id: string) => Draft | undefined} */
function stored(id) {
  const draft = tolerate(() => JSON.parse(localStorage.getItem(PREFIX + id) ?? ""));
  const isWhole = [draft?.name, draft?.text, draft?.form].every((it) => typeof it === "string");
  return isWhole && Array.isArray(draft.changes) ? { ...draft, id } : undefined;
}

/** @type {(draft: Draft) => string} */
const contentOf = ({ name, text, style, isDisposable }) =>
  JSON.stringify([name, text, style, isDisposable]);

/** @type {(script: Example & Partial<Draft>) => Draft} */
export const newDraft = (script) => ({
  id: newId(),
  form: "",
  changes: [],
  time: 0,
  isDisposable: false,
  ...script,
});

export class Drafts {
  /**
   * Those that the storage refused. They last as long as the tab.
   * @type {Map<string, Draft>}
   */
  #unstored = new Map();
  #hasWarned = false;

  get wouldLoseText() {
    return [...this.#unstored.values()].some((draft) => !draft.isDisposable);
  }

  /** @returns {Draft[]} the latest first */
  all() {
    const keys = tolerate(() => Object.keys(localStorage)) ?? [];
    const ids = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
    const kept = ids.filter((id) => !this.#unstored.has(id)).flatMap((id) => stored(id) ?? []);
    return [...kept, ...this.#unstored.values()].sort((first, second) => second.time - first.time);
  }

  /** Those that are listed under Scripts. */
  own() {
    return this.all().filter((draft) => !draft.isDisposable);
  }

  /**
   * What the storage has for it, which another tab may have written. Nothing if it was refused or deleted.
   * @param {Draft} draft
   */
  storedFor({ id }) {
    return this.#unstored.has(id) ? undefined : stored(id);
  }

  /** The one that this tab had before a reload, or else the latest. */
  last() {
    return stored(tolerate(() => sessionStorage.getItem(CURRENT)) ?? "") ?? this.all().at(0);
  }

  /** @param {Draft} draft the one that is open */
  keep(draft) {
    this.#store(draft);
    hold(draft.id);
    tolerate(() => sessionStorage.setItem(CURRENT, draft.id));
    this.#warn();
  }

  /** @param {Draft} draft */
  #store(draft) {
    const theirs = stored(draft.id);
    this.#unstored.delete(draft.id);
    if (theirs && contentOf(theirs) === contentOf(draft)) {
      // Writing it again would look like an edit to another tab.
      draft.time = theirs.time;
    } else {
      if (theirs && (theirs.time !== draft.time || isHeldElsewhere(draft.id))) {
        draft.id = newId();
        if (!theirs.isDisposable)
          tell(
            "action",
            "Another tab has had this script open, so your changes are kept in a copy. Both are under Scripts.",
          );
      }
      const isListed =
        theirs?.id === draft.id && theirs.name === draft.name && !theirs.isDisposable;
      if (!isListed) this.#nameApart(draft);
      this.#write(draft);
    }
  }

  /** @param {Draft} draft */
  #nameApart(draft) {
    const taken = new Set(this.own().flatMap(({ id, name }) => (id === draft.id ? [] : name)));
    for (let number = 2; taken.has(draft.name); number++) draft.name = numbered(draft.name, number);
  }

  /** @param {Draft} draft */
  #write(draft) {
    try {
      const time = Math.max(Date.now(), draft.time + 1);
      localStorage.setItem(PREFIX + draft.id, JSON.stringify({ ...draft, time }));
      draft.time = time;
    } catch {
      draft.time ||= Date.now();
      this.#unstored.set(draft.id, draft);
    }
  }

  /** @param {Draft} draft */
  remove(draft) {
    this.#unstored.delete(draft.id);
    if (stored(draft.id)?.time === draft.time) {
      localStorage.removeItem(PREFIX + draft.id);
      forgetHolder(draft.id);
    }
    for (const waiting of [...this.#unstored.values()]) this.#store(waiting);
    this.#warn();
  }

  /** Only once, so that a dismissed notice does not come back with each keystroke. */
  #warn() {
    if (this.wouldLoseText === this.#hasWarned) return;
    this.#hasWarned = this.wouldLoseText;
    const warning =
      "The browser's storage is full or turned off, so your text lasts only as long as this tab. Save it as a file, or delete old scripts under Scripts.";
    tell("storage", this.#hasWarned ? warning : "");
  }
}
