// Asks the core about the text in the editor, and shows what it says.

import { setDiagnostics } from "@codemirror/lint";
import { StateEffect } from "@codemirror/state";
import { keymap, ViewPlugin } from "@codemirror/view";
import { completion } from "./completion.js";
import { messageOf, tell } from "./dom.js";
import { hover } from "./hover.js";
import { marks, setMarks } from "./marks.js";
import { navigation } from "./navigation.js";
import { overtyping } from "./overtyping.js";
import { diagnostic, focusOffers, showHere } from "./reports.js";

/** @import { Extension, Text } from "@codemirror/state" */
/** @import { EditorView, ViewUpdate } from "@codemirror/view" */
/** @import { Core } from "./core.js" */

const COMPOSITION_MILLISECONDS = 100;

const WORKING = "→ working…";
const STOPPED = "→ stopped: press Run";

/**
 * @typedef {object} Helpers
 * @property {Core} quick answers what typing waits for
 * @property {Core} describer says what is wrong, and what to type
 * @property {(text: string, unfinished: Unfinished) => void} onUnfinished hears what each new text leaves to do
 */

/** @type {import("@codemirror/state").StateEffectType<{text: string, searches: Searches}>} */
export const setSearches = StateEffect.define();

/**
 * Gives a function that has `task` done once more. It does it once at a time, so fast typing builds no queue.
 * @type {(task: () => Promise<void>) => () => Promise<void>}
 */
function inTurn(task) {
  let [isBusy, isWanted] = [false, false];
  return async () => {
    isWanted = true;
    if (isBusy) return;
    isBusy = true;
    while (isWanted) {
      isWanted = false;
      await task();
    }
    isBusy = false;
  };
}

/** Keeps the marks and the reports up to date. The marks do not wait for the reports. */
class Follower {
  #view;
  #helpers;
  #isGone = false;
  /** @type {{doc: Text, hasFaults: boolean} | undefined} */
  #checked;
  /** @type {{doc: Text, reports: FaultReport[]} | undefined} */
  #known;
  /** @type {{doc: Text, searches: Searches} | undefined} */
  #searched;
  /** @type {Text | undefined} */
  #failedOn;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #refreshMarks = inTurn(() => this.#attempt(() => this.#showMarks()));
  #refreshReports = inTurn(() => this.#attempt(() => this.#showReports()));

  /**
   * @param {EditorView} view
   * @param {Helpers} helpers
   */
  constructor(view, helpers) {
    this.#view = view;
    this.#helpers = helpers;
    queueMicrotask(this.#refreshMarks);
  }

  /** @param {ViewUpdate} update */
  update({ docChanged, viewportChanged, selectionSet, transactions, state: { doc } }) {
    const news = transactions.flatMap(({ effects }) => effects).find((it) => it.is(setSearches));
    const isSearched = news && news.value.text === doc.toString();
    if (isSearched) this.#searched = { doc, searches: news.value.searches };
    if (docChanged || viewportChanged || selectionSet || isSearched) this.#refreshMarks();
  }

  destroy() {
    this.#isGone = true;
    clearTimeout(this.#timer);
  }

  /** @type {(doc: Text) => Searches} */
  #searchesOf(doc) {
    return this.#searched?.doc === doc ? this.#searched.searches : "working";
  }

  /** @param {() => Promise<void>} ask */
  async #attempt(ask) {
    const { doc } = this.#view.state;
    if (this.#isGone || doc === this.#failedOn) return;
    try {
      await ask();
      if (doc !== this.#failedOn) tell("help", "");
    } catch (error) {
      this.#failedOn = doc;
      tell("help", messageOf(error));
    }
  }

  async #showMarks() {
    const [view, { quick, onUnfinished }] = [this.#view, this.#helpers];
    const { doc } = view.state;
    const [text, { from, to }] = [doc.toString(), view.viewport];
    const [{ colours, hints }, unfinished] = await Promise.all([
      quick.call("marks", text, { from, to }),
      this.#checked?.doc === doc ? undefined : quick.call("unfinished", text),
    ]);
    if (this.#isGone || view.state.doc !== doc) return;
    if (unfinished) {
      this.#checked = { doc, hasFaults: unfinished.hasFaults };
      onUnfinished(text, unfinished);
    }
    this.#refreshReports();
    // Redrawing a line would break into a syllable that an input method is putting together.
    if (view.composing) return this.#awaitComposition();
    const searches = this.#searchesOf(doc);
    const isInView = (/** @type {[number, string]} */ [at]) => from <= at && at <= to;
    const latest = typeof searches === "object" ? searches.hints.filter(isInView) : hints;
    for (const hint of latest) if (searches === "stopped" && hint[1] === WORKING) hint[1] = STOPPED;
    view.dispatch({ effects: setMarks.of({ colours, hints: latest }) });
  }

  async #showReports() {
    const view = this.#view;
    const { doc, selection } = view.state;
    if (this.#checked?.doc !== doc) return;
    const [text, { hasFaults }] = [doc.toString(), this.#checked];
    const core = hasFaults ? this.#helpers.describer : this.#helpers.quick;
    const known = this.#known?.doc === doc ? this.#known.reports : undefined;
    const searches = this.#searchesOf(doc);
    const [reports, offers] = await Promise.all([
      typeof searches === "object"
        ? searches.reports
        : (known ?? core.call("reports", text, hasFaults)),
      core.call("offers", text, hasFaults, selection.main.head),
    ]);
    if (this.#isGone || view.state.doc !== doc) return;
    showHere(view, reports, offers);
    if (view.composing) return this.#awaitComposition();
    if (reports === known) return;
    this.#known = { doc, reports };
    const diagnostics = reports.map((report) => diagnostic(doc, report));
    view.dispatch(setDiagnostics(view.state, diagnostics));
  }

  /** It looks again and again, since on Android the editor's element gets no `compositionend`. */
  #awaitComposition() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      if (this.#view.composing) this.#awaitComposition();
      else this.#refreshMarks();
    }, COMPOSITION_MILLISECONDS);
  }
}

/** @type {(view: EditorView, core: Core) => Promise<void>} */
export async function format(view, core) {
  const { doc } = view.state;
  const changes = await core.call("formatting", doc.toString());
  tell("edit", changes ? "" : "A script with a syntax error cannot be formatted. Mend it first.");
  if (changes && view.state.doc === doc) view.dispatch({ changes, userEvent: "format" });
}

/** @type {(helpers: Helpers) => Extension} */
export const help = (helpers) => [
  marks,
  overtyping,
  ViewPlugin.define((view) => new Follower(view, helpers)),
  completion(helpers.quick),
  hover(helpers.quick),
  navigation(helpers.quick),
  keymap.of([{ key: "Mod-.", run: focusOffers, preventDefault: true }]),
];
