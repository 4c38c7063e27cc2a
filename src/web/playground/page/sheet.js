// The script's sheet or its key, on paper and in the Sheet view.

import { find, isChecked, onPress, part, plain, tell } from "./dom.js";
import { putReasonOnPaper, putSheetOnPaper, setUpPrintTitle } from "./printout.js";

/** @import { Core } from "./core.js" */

/** @returns {SheetStyle} */
const chosenStyle = () => ({
  pips: isChecked("sheet-pips"),
  isLetter: find("paper", HTMLSelectElement).value === "letter",
  isBare: isChecked("bare"),
});

export class Sheet {
  /** It keeps the sheet's style apart from the page's. A frame would keep the page's keys from it too. */
  #shadow = part("sheet").attachShadow({ mode: "open" });
  #content = "";
  /** Counted, so that a sheet is dropped if the script or a choice changed while it was made. */
  #changes = 0;
  /**
   * Why there is no sheet: empty if there is one, and undefined while it is being made.
   * @type {string | undefined}
   */
  #refusal;
  #isPrintWanted = false;

  /** @param {(style: SheetStyle) => void} onStyle */
  constructor(onStyle) {
    for (const id of ["sheet-pips", "paper", "bare"])
      part(id).addEventListener("change", () => onStyle(chosenStyle()));
    onPress("print", () => this.#print());
    setUpPrintTitle();
  }

  /**
   * For another script. It starts with the sheet, and not the key: it may be about to be handed out.
   * @param {Partial<SheetStyle>} style
   */
  reset({ pips = false, isLetter = false, isBare = false } = {}) {
    find("key", HTMLInputElement).checked = false;
    find("sheet-pips", HTMLInputElement).checked = pips;
    find("bare", HTMLInputElement).checked = isBare;
    find("paper", HTMLSelectElement).value = isLetter ? "letter" : "a4";
    this.#isPrintWanted = false;
    this.#fill("");
  }

  /**
   * Gives why there is no sheet, or nothing if there is one.
   * @type {(core: Core, script: Example, mayRun: boolean) => Promise<string>}
   */
  async make(core, script, mayRun) {
    const [changes, isShown] = [this.#changes, isChecked("as-sheet")];
    // Key may still be ticked in a view that does not show it.
    const style = { ...chosenStyle(), answers: isShown && isChecked("key") };
    const written = mayRun
      ? await core.call("sheet", script, style)
      : { refusal: "it needs a run that finishes" };
    if (changes !== this.#changes) return "";
    if ("refusal" in written) {
      this.#refusal = `No sheet: ${plain(written.refusal)}.`;
      putReasonOnPaper(this.#refusal);
    } else {
      this.#refusal = "";
      putSheetOnPaper(written.text);
      if (isShown) this.#fill(written.text);
      part("sheet").classList.remove("stale");
    }
    if (this.#isPrintWanted) this.#print();
    return this.#refusal;
  }

  /** The last sheet stays on the screen, dimmed, but is not printed. */
  outdate() {
    this.#changes++;
    this.#refusal = undefined;
    part("sheet").classList.add("stale");
    putReasonOnPaper("No sheet yet: it is still being made. Print again once the run is done.");
  }

  #print() {
    this.#isPrintWanted = this.#refusal === undefined;
    tell("action", this.#refusal ?? "The sheet will be printed as soon as it is made.");
    if (this.#refusal === "") print();
  }

  /**
   * The core has escaped the script's text. Besides, a script that `DOMParser` has read never runs, and the page's
   * policy allows no handler in an attribute.
   * @param {string} content
   */
  #fill(content) {
    if (content === this.#content) return;
    this.#content = content;
    const { documentElement } = new DOMParser().parseFromString(content, "text/html");
    this.#shadow.replaceChildren(documentElement);
  }
}
