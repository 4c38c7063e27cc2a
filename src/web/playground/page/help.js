// Asks the core about the text in the editor, and shows what it says.

import { setDiagnostics } from "@codemirror/lint";
import { keymap, ViewPlugin } from "@codemirror/view";
import { completion } from "./completion.js";
import { messageOf, tell } from "./dom.js";
import { hover } from "./hover.js";
import { marks, setMarks } from "./marks.js";
import { overtyping } from "./overtyping.js";
import { diagnostic, focusOffers, showHere } from "./reports.js";

/** @import { Extension, Text } from "@codemirror/state" */
/** @import { EditorView, ViewUpdate } from "@codemirror/view" */
/** @import { Core } from "./core.js" */

const COMPOSITION_MILLISECONDS = 100;

/** Keeps the marks and reports up to date. It asks once at a time, so fast typing builds no queue. */
class Follower {
  #view;
  #core;
  #isAsking = false;
  #isStale = false;
  #isGone = false;
  /** @type {{doc: Text, reports: FaultReport[]} | undefined} */
  #known;
  /** @type {Text | undefined} */
  #failedOn;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {EditorView} view
   * @param {Core} core
   */
  constructor(view, core) {
    this.#view = view;
    this.#core = core;
    queueMicrotask(() => this.refresh());
  }

  /** @param {ViewUpdate} update */
  update({ docChanged, viewportChanged, selectionSet }) {
    if (docChanged || viewportChanged || selectionSet) this.refresh();
  }

  destroy() {
    this.#isGone = true;
    clearTimeout(this.#timer);
  }

  async refresh() {
    this.#isStale = true;
    if (this.#isAsking) return;
    this.#isAsking = true;
    while (this.#isStale && !this.#isGone && this.#view.state.doc !== this.#failedOn) {
      this.#isStale = false;
      const { doc } = this.#view.state;
      try {
        await this.#ask();
        tell("help", "");
      } catch (error) {
        this.#failedOn = doc;
        tell("help", messageOf(error));
      }
    }
    this.#isAsking = false;
  }

  async #ask() {
    const [view, core] = [this.#view, this.#core];
    const { doc, selection } = view.state;
    const [text, { from, to }] = [doc.toString(), view.viewport];
    const known = this.#known?.doc === doc ? this.#known.reports : undefined;
    const [found, reports, offers] = await Promise.all([
      core.call("marks", text, { from, to }),
      known ?? core.call("reports", text),
      core.call("offers", text, selection.main.head),
    ]);
    if (this.#isGone || view.state.doc !== doc) return;
    showHere(view, reports, offers);
    // Redrawing a line would break into a syllable that an input method is putting together.
    if (view.composing) return this.#awaitComposition();
    this.#known = { doc, reports };
    const diagnostics = known ? undefined : reports.map((report) => diagnostic(doc, report));
    view.dispatch(
      { effects: setMarks.of(found) },
      diagnostics ? setDiagnostics(view.state, diagnostics) : {},
    );
  }

  /** It looks again and again, since on Android the editor's element gets no `compositionend`. */
  #awaitComposition() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      if (this.#view.composing) this.#awaitComposition();
      else this.refresh();
    }, COMPOSITION_MILLISECONDS);
  }
}

/** @type {(view: EditorView, core: Core) => Promise<void>} */
export async function format(view, core) {
  const { doc } = view.state;
  const changes = await core.call("formatting", doc.toString());
  tell("format", changes ? "" : "A script with a syntax error cannot be formatted. Mend it first.");
  if (changes && view.state.doc === doc) view.dispatch({ changes, userEvent: "format" });
}

/** @type {(core: Core) => Extension} */
export const help = (core) => [
  marks,
  overtyping,
  ViewPlugin.define((view) => new Follower(view, core)),
  completion(core),
  hover(core),
  keymap.of([{ key: "Mod-.", run: focusOffers, preventDefault: true }]),
];
