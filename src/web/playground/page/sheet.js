// The script's sheet or its key. It lies in a frame, so that it is shown and printed with its own style alone.

import { html } from "../../trace/elements.js";
import { find, isChecked, onPress, part } from "./dom.js";

/** @import { Core } from "./core.js" */

export class Sheet {
  /** The sandbox lets this page fill it and print it, and lets nothing in it run. */
  #frame = html("iframe", {
    title: "The sheet",
    sandbox: "allow-same-origin allow-modals",
    srcdoc: "<!doctype html>",
  });
  /** @type {Promise<unknown> | undefined} */
  #loaded;
  #content = "";

  constructor() {
    onPress("print", () => this.#frame.contentWindow?.print());
  }

  /**
   * Gives why there is no sheet, or nothing if there is one.
   * @type {(core: Core, script: Example) => Promise<string>}
   */
  async show(core, script) {
    this.#loaded ??= this.#load();
    await this.#loaded;
    const written = await core.call("sheet", script, {
      answers: isChecked("key"),
      pips: isChecked("sheet-pips"),
      isLetter: find("paper", HTMLSelectElement).value === "letter",
    });
    this.#fill("text" in written ? written.text : "");
    return "refusal" in written ? written.refusal : "";
  }

  /** @param {boolean} isCurrent a sheet that is not is dimmed, and cannot be printed */
  setCurrent(isCurrent) {
    part("sheet").classList.toggle("stale", !isCurrent);
    find("print", HTMLButtonElement).disabled = !isCurrent;
  }

  clear() {
    this.#fill("");
    this.setCurrent(false);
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
    const { head, body } = new DOMParser().parseFromString(content, "text/html");
    this.#frame.contentDocument?.documentElement.replaceChildren(head, body);
  }
}
