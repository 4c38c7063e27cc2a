// The script's sheet or its key, on paper and in the Sheet view. There a frame gives it its own style alone.

import { html } from "../../trace/elements.js";
import { find, isChecked, onPress, part, plain } from "./dom.js";
import { putReasonOnPaper, putSheetOnPaper, setUpPrintTitle } from "./printout.js";

/** @import { Core } from "./core.js" */

export class Sheet {
  /** The sandbox lets this page fill it, and lets nothing in it run. */
  #frame = html("iframe", {
    title: "The sheet",
    sandbox: "allow-same-origin",
    srcdoc: "<!doctype html>",
  });
  /** @type {Promise<unknown> | undefined} */
  #loaded;
  #content = "";
  /** Counted, so that a sheet is dropped if the script or a choice changed while it was made. */
  #changes = 0;

  constructor() {
    onPress("print", () => print());
    setUpPrintTitle();
  }

  /**
   * Gives why there is no sheet, or nothing if there is one.
   * @type {(core: Core, script: Example, mayRun: boolean) => Promise<string>}
   */
  async make(core, script, mayRun) {
    const [changes, isShown] = [this.#changes, isChecked("as-sheet")];
    const style = {
      // Key may still be ticked in a view that does not show it.
      answers: isShown && isChecked("key"),
      pips: isChecked("sheet-pips"),
      isLetter: find("paper", HTMLSelectElement).value === "letter",
      isBare: isChecked("bare"),
    };
    const written = mayRun
      ? await core.call("sheet", script, style)
      : { refusal: "it needs a run that finishes" };
    if (isShown) this.#loaded ??= this.#load();
    await this.#loaded;
    if (changes !== this.#changes) return "";
    if ("refusal" in written) {
      const reason = `No sheet: ${plain(written.refusal)}.`;
      putReasonOnPaper(reason);
      return reason;
    }
    putSheetOnPaper(written.text);
    if (isShown) this.#fill(written.text);
    this.#setCurrent(true);
    return "";
  }

  /** The last sheet stays on the screen, dimmed, but is not printed. */
  outdate() {
    this.#changes++;
    this.#setCurrent(false);
    putReasonOnPaper("No sheet yet: it is still being made. Print again once the run is done.");
  }

  clear() {
    this.#fill("");
  }

  /** @param {boolean} isCurrent */
  #setCurrent(isCurrent) {
    part("sheet").classList.toggle("stale", !isCurrent);
    find("print", HTMLButtonElement).disabled = !isCurrent;
  }

  async #load() {
    await new Promise((resolve) => {
      this.#frame.addEventListener("load", resolve);
      part("sheet").append(this.#frame);
    });
    // The page's keys work while the sheet has the focus.
    this.#frame.contentWindow?.addEventListener("keydown", (event) => {
      const { key, code, keyCode, ctrlKey, metaKey, altKey, shiftKey, repeat } = event;
      const keys = { key, code, keyCode, ctrlKey, metaKey, altKey, shiftKey, repeat };
      if (!dispatchEvent(new KeyboardEvent("keydown", { ...keys, cancelable: true })))
        event.preventDefault();
    });
  }

  /**
   * In place, since loading the frame again would blink and lose how far it is scrolled.
   * @param {string} content
   */
  #fill(content) {
    this.#frame.style.visibility = content ? "" : "hidden";
    if (content === this.#content) return;
    this.#content = content;
    const { head, body, documentElement } = new DOMParser().parseFromString(content, "text/html");
    const root = this.#frame.contentDocument?.documentElement;
    if (root) Object.assign(root, { lang: documentElement.lang, dir: documentElement.dir });
    root?.replaceChildren(head, body);
  }
}
