// Reports and the edits on offer: under the pointer, and in a strip for the cursor's line, which needs no pointer.

import { button, html } from "../../trace/elements.js";
import { part } from "./dom.js";
import { scrollTo } from "./editor.js";

/** @import { Text } from "@codemirror/state" */
/** @import { EditorView } from "@codemirror/view" */

/**
 * An edit's offsets hold only in the text that it was made for. The cursor goes to the line that it changes.
 * @type {(view: EditorView, doc: Text, offer: Offer) => void}
 */
function take(view, doc, { edit }) {
  if (view.state.doc === doc) {
    view.dispatch({ changes: edit, userEvent: "fix" });
    const { doc: mended, selection } = view.state;
    // An edit that adds a line starts at the end of the one above.
    const line = mended.lineAt(edit.from + Math.max(edit.insert.search(/\S/), 0));
    const { head } = selection.main;
    const anchor = line.from <= head && head <= line.to ? head : line.to;
    view.dispatch({ selection: { anchor }, effects: scrollTo(anchor) });
  }
  view.focus();
}

/** @type {(text: string) => (string | Element)[]} */
export const withCode = (text) =>
  text.split(/`([^`]+)`/).map((piece, index) => (index % 2 ? html("code", {}, piece) : piece));

/** @type {(report: FaultReport) => HTMLElement} */
const describe = ({ severity, code, message, notes }) =>
  html(
    "div",
    { class: "fault" },
    html("p", {}, html("b", { class: severity }, `${code} `), ...withCode(message)),
    ...notes.map((note) => html("p", { class: "aside" }, ...withCode(note))),
  );

/** @type {(doc: Text, report: FaultReport) => import("@codemirror/lint").Diagnostic} */
export const diagnostic = (doc, report) => ({
  ...report.range,
  severity: report.severity,
  message: report.message,
  renderMessage: () => describe(report),
  actions: report.fixes.map((fix) => ({
    name: fix.title.replaceAll("`", ""),
    apply: (view) => take(view, doc, fix),
  })),
});

/** @type {(one: TextEdit, other: TextEdit) => boolean} */
const isSameEdit = (one, other) =>
  one.from === other.from && one.to === other.to && one.insert === other.insert;

/** @type {(view: EditorView, reports: FaultReport[], offers: Offer[]) => void} */
export function showHere(view, reports, offers) {
  const { doc, selection } = view.state;
  const line = doc.lineAt(selection.main.head);
  const here = reports.filter(({ range }) => range.from <= line.to && line.from <= range.to);
  // After a paste, the cursor is seldom on the faulty line.
  const elsewhere = here.length === 0 ? reports.slice(0, 1) : [];
  // A report that comes from a long search has fixes that are not among the offers.
  const fixes = [...elsewhere, ...here].flatMap((report) => report.fixes);
  const lacking = fixes.filter((fix) => !offers.some((offer) => isSameEdit(offer.edit, fix.edit)));
  const buttons = [...lacking, ...offers].map((offer) =>
    button(
      "",
      () => take(view, doc, offer),
      ...withCode(offer.title.replace(/^./, (first) => first.toUpperCase())),
    ),
  );
  const strip = part("here");
  const hadFocus = strip.contains(document.activeElement);
  // The fixes come first, so that a long report cannot push them out of sight.
  strip.replaceChildren(
    html("div", { class: "offers" }, ...buttons),
    ...here.map(describe),
    ...elsewhere.map((report) =>
      describe({
        ...report,
        message: `on line ${doc.lineAt(report.range.from).number}: ${report.message}`,
      }),
    ),
  );
  if (hadFocus && !focusOffers()) view.focus();
}

/** @returns {boolean} whether there is one */
export function focusOffers() {
  const first = part("here").querySelector("button");
  first?.focus();
  return first !== null;
}
