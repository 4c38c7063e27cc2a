// The list of cases, with their answers. On a narrow screen it drops down from a button.

import { button, html, setText } from "../elements.js";
import { indexNamedBy } from "../numbering.js";

/** More than fit in an entry. */
const ANSWER_CHARACTERS = 200;

/** @type {(text: string) => string} */
const searchable = (text) => text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ");

/** @type {(shown: Case, summary: Summary, onPress: () => void) => {element: HTMLElement, text: string}} */
function caseEntry(shown, { title, results }, onPress) {
  const answers = results.flatMap(({ answer }) => answer ?? []).join(" · ");
  const isFalse = results.some(({ expect }) => expect?.holds === false);
  const element = button(
    "case",
    onPress,
    html(
      "span",
      { class: "case-title" },
      html("span", { class: "line" }, `Line ${shown.line}`),
      " ",
      html("bdi", {}, title),
    ),
    html("code", { class: "case-answer" }, answers.slice(0, ANSWER_CHARACTERS)),
    isFalse ? html("span", { class: "false" }, "✗ false expect") : "",
  );
  element.tabIndex = -1;
  const statements = [shown, ...shown.steps].flatMap((each) =>
    "source" in each ? [each.source, "comment" in each ? each.comment : ""] : [],
  );
  const words = [
    `line ${shown.line}`,
    title,
    answers,
    isFalse ? "false expect" : "",
    ...statements,
    shown.kind === "board" ? shown.board_comment : "",
  ];
  return { element, text: searchable(words.join(" | ")) };
}

/** @type {(viewer: HTMLElement, cases: Case[], summaries: Summary[], choose: (index: number) => void) => {toggle: HTMLElement, element: HTMLElement, select(index: number): void}} */
export function createCaseList(viewer, cases, summaries, choose) {
  let chosen = 0;
  /** @type {(isOpen: boolean) => void} */
  const setOpen = (isOpen) => {
    const hadFocus = element.contains(document.activeElement);
    element.classList.toggle("open", isOpen);
    toggle.setAttribute("aria-expanded", `${isOpen}`);
    if (isOpen) reveal();
    else if (hadFocus) toggle.focus({ preventScroll: true });
  };
  // Only the list scrolls, never the page around it.
  const reveal = () => {
    const { offsetTop, offsetHeight } = entries[chosen].element;
    list.scrollTop = Math.min(
      offsetTop,
      Math.max(list.scrollTop, offsetTop + offsetHeight - list.clientHeight),
    );
  };
  /** @type {(index: number) => void} */
  const pick = (index) => {
    setOpen(false);
    choose(index);
  };

  const entries = cases.map((shown, index) =>
    caseEntry(shown, summaries[index], () => pick(index)),
  );
  const list = html(
    "div",
    { class: "case-list", tabindex: -1 },
    ...entries.map((entry) => entry.element),
  );
  const noMatch = html("p", { class: "note", role: "status" });
  const search = html("input", {
    type: "search",
    placeholder: "Search cases",
    "aria-label": "Search cases",
  });
  const matching = () => entries.map((entry) => entry.element).filter((each) => !each.hidden);
  /**
   * The whole list is one stop for Tab, and the arrows move within it.
   * @type {(entry: EventTarget | null) => void}
   */
  const moveTabStop = (entry) => {
    if (!(entry instanceof HTMLButtonElement)) return;
    list.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    entry.tabIndex = 0;
  };
  list.addEventListener("focusin", ({ target }) => moveTabStop(target));
  const placeTabStop = () => {
    const current = entries[chosen].element;
    moveTabStop(current.hidden ? matching()[0] : current);
  };
  search.addEventListener("input", () => {
    const wanted = searchable(search.value).trim();
    const named = indexNamedBy(cases, wanted);
    for (const [index, entry] of entries.entries()) {
      entry.element.hidden = named < 0 ? !entry.text.includes(wanted) : index !== named;
    }
    placeTabStop();
    setText(noMatch, entries.every((entry) => entry.element.hidden) ? "No case matches." : "");
  });
  search.addEventListener("keydown", (event) => {
    const first = entries.findIndex((entry) => !entry.element.hidden);
    if (event.key !== "Enter" || event.isComposing || first < 0) return;
    viewer.focus({ preventScroll: true });
    pick(first);
  });
  const element = html("nav", { class: "cases", "aria-label": "Cases" }, search, noMatch, list);
  element.addEventListener("keydown", (event) => {
    const direction = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!direction || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    const stops = [search, ...matching()];
    stops[stops.indexOf(/** @type {HTMLElement} */ (event.target)) + direction]?.focus();
  });
  const toggle = button("case-toggle", () => setOpen(!element.classList.contains("open")));
  toggle.setAttribute("aria-expanded", "false");
  viewer.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") setOpen(false);
  });
  viewer.addEventListener("pointerdown", (event) => {
    const path = event.composedPath();
    if (!path.includes(element) && !path.includes(toggle)) setOpen(false);
  });

  return {
    toggle,
    element,
    select(index) {
      entries[chosen].element.removeAttribute("aria-current");
      chosen = index;
      entries[chosen].element.setAttribute("aria-current", "true");
      setText(toggle, `Entry ${index + 1} of ${cases.length} ▾`);
      placeTabStop();
      reveal();
    },
  };
}
