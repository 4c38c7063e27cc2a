// The script in the editor. Each is a draft of its own, so opening one never writes over another.

import { isolateHistory } from "@codemirror/commands";
import { Annotation } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { setText } from "../../trace/elements.js";
import { part, tell } from "./dom.js";
import { Drafts, newDraft } from "./drafts.js";
import { editorState } from "./editor.js";
import { hold, release } from "./holders.js";
import { numbered } from "./naming.js";

/** @import { Extension } from "@codemirror/state" */
/** @import { Draft } from "./drafts.js" */

const KEEP_MILLISECONDS = 300;

/** @type {import("@codemirror/state").AnnotationType<boolean>} */
const FROM_OTHER_TAB = Annotation.define();

export class Workspace {
  drafts = new Drafts();
  draft = newDraft({ name: "", text: "", isDisposable: true });
  view = new EditorView({ parent: part("editor") });
  #extensions;
  #listener;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #unkept;

  /**
   * @param {Extension} extensions
   * @param {{opened(): void, edited(): void, moved(): void}} listener
   */
  constructor(extensions, listener) {
    this.#listener = listener;
    const updates = EditorView.updateListener.of(({ docChanged, startState, transactions }) => {
      if (transactions.some((each) => each.annotation(FROM_OTHER_TAB))) return;
      if (docChanged) this.#edited();
      else if (startState.doc.lineAt(startState.selection.main.head).number !== this.line) {
        listener.moved();
      }
    });
    this.#extensions = [extensions, updates];
    document.addEventListener("visibilitychange", () => this.sync());
    addEventListener("storage", () => {
      // A hidden tab waits until it is shown, or it would run each of the other's searches too.
      if (!document.hidden) this.#catchUp();
    });
    addEventListener("pagehide", () => {
      this.flush();
      release();
    });
    // The editor measures itself while it is hidden for printing, and would come back scrolled.
    addEventListener("beforeprint", () => {
      const effects = this.view.scrollSnapshot();
      addEventListener("afterprint", () => this.view.dispatch({ effects }), { once: true });
    });
    addEventListener("pageshow", () => hold(this.draft.id));
    addEventListener("beforeunload", (event) => {
      this.flush();
      if (this.drafts.wouldLoseText) event.preventDefault();
    });
  }

  /** @returns {Example} */
  get script() {
    return { name: this.draft.name, text: this.view.state.doc.toString() };
  }

  /** The cursor's, counted from 1. */
  get line() {
    const { doc, selection } = this.view.state;
    return doc.lineAt(selection.main.head).number;
  }

  /** @param {number} line */
  goTo(line) {
    const { doc } = this.view.state;
    const anchor = doc.line(Math.min(line, doc.lines)).to;
    this.view.dispatch({ selection: { anchor }, scrollIntoView: true });
  }

  /** On a phone, the keyboard would cover what has just been opened. */
  focus() {
    if (!matchMedia("(pointer: coarse)").matches) this.view.focus();
  }

  /** @param {Draft} draft */
  resume(draft) {
    this.flush();
    if (this.draft.isDisposable) this.drafts.remove(this.draft);
    this.draft = draft;
    this.#keep();
    this.view.setState(editorState(draft.text, this.#extensions));
    tell("action", "");
    this.#listener.opened();
    this.focus();
  }

  /**
   * What is opened twice is kept once. A new script takes the last one's paper, since the printer is the same.
   * @param {Example & Partial<Draft>} script
   */
  open(script) {
    this.flush();
    const fresh = newDraft({ style: { isLetter: this.draft.style?.isLetter }, ...script });
    const isSame = (/** @type {Draft} */ { name, text, form }) =>
      numbered(name, 1) === numbered(fresh.name, 1) && text === fresh.text && form === fresh.form;
    this.resume(this.drafts.own().find(isSame) ?? fresh);
  }

  /**
   * A script that has been given a name is kept, even if it is an example as it came.
   * @param {string} name
   */
  rename(name) {
    Object.assign(this.draft, { name, isDisposable: false });
    this.#keepAsTyped();
    this.#listener.edited();
  }

  /** @param {SheetStyle} style */
  restyle(style) {
    this.draft.style = style;
    this.#keepAsTyped();
  }

  #keepAsTyped() {
    clearTimeout(this.#unkept);
    this.#unkept = undefined;
    this.draft.text = this.script.text;
    this.#keep();
  }

  /** It may get a number, to tell it from another of its name. */
  #keep() {
    this.drafts.keep(this.draft);
    this.#showName();
  }

  #showName() {
    setText(part("name"), this.draft.name);
    document.title = `${this.draft.name} - cubec playground`;
  }

  /** Stores what has been typed now, and not in a moment. */
  flush() {
    if (this.#unkept !== undefined) this.#keepAsTyped();
  }

  /** Makes the editor and the storage agree, whatever another tab has done to the script. */
  sync() {
    this.flush();
    if (this.drafts.storedFor(this.draft)) this.#catchUp();
    else if (!this.draft.isDisposable) this.#keep();
  }

  /** Takes up another tab's changes, as an edit that can be undone. What is typed here goes to a copy instead. */
  #catchUp() {
    const [older, newer] = [this.draft, this.drafts.storedFor(this.draft)];
    if (!newer || newer.time === older.time || this.#unkept !== undefined) return;
    this.draft = newer;
    this.#showName();
    if (newer.text !== older.text) {
      const { state } = this.view;
      const insert = state.toText(newer.text);
      this.view.dispatch({
        changes: { from: 0, to: state.doc.length, insert },
        selection: { anchor: Math.min(state.selection.main.head, insert.length) },
        annotations: [FROM_OTHER_TAB.of(true), isolateHistory.of("full")],
      });
      tell("action", "This script now has another tab's changes. Undo brings back the older text.");
    }
    this.#listener.edited();
  }

  #edited() {
    this.draft.isDisposable = false;
    this.#unkept ??= setTimeout(() => this.flush(), KEEP_MILLISECONDS);
    this.#listener.edited();
  }
}
