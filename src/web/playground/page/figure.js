// The picture or the 3-D trace of the statement under the cursor, and the choice between them and the sheet.

import { html, setText } from "../../trace/elements.js";
import { mount } from "../../trace/mount.js";
import { download, find, isChecked, onPress, part, plain, tell } from "./dom.js";
import { stemOf } from "./naming.js";
import { addressOf, copyAsPng, pngOf } from "./png.js";

/** @import { Core } from "./core.js" */
/** @import { Ending } from "./runner.js" */

/** @type {(shown: Shown) => string} */
const refusalOf = (shown) => ("refusal" in shown ? shown.refusal : "");

const ANSWERED = "-answers";

/** @param {boolean} hasPicture */
function offerPicture(hasPicture) {
  for (const id of ["copy-png", "save-png", "save-picture"])
    find(id, HTMLButtonElement).disabled = !hasPicture;
}

export class Figure {
  #host = part("shown");
  #content = "";
  /** The name of the picture's file, without its extension. */
  #stem = "";
  /** @type {Mounted | undefined} */
  #mounted;

  /** @param {() => void} onChoice called when another kind of figure is wanted */
  constructor(onChoice) {
    part("choices").addEventListener("change", () => {
      this.#showChoice();
      onChoice();
    });
    onPress("save-picture", () => download(`${this.#stem}.svg`, this.#content, "image/svg+xml"));
    onPress("save-png", async () =>
      download(`${this.#stem}.png`, await pngOf(this.#content), "image/png"),
    );
    onPress("copy-png", async () => {
      const what = this.#stem.endsWith(ANSWERED) ? "The picture, with its answer," : "The picture";
      await copyAsPng(this.#content);
      tell("action", `${what} is copied.`);
    });
    // The trace sizes its picture so that its controls stay in view.
    new ResizeObserver(() => {
      this.#host.style.setProperty("--pane-height", `${this.#host.clientHeight}px`);
    }).observe(this.#host);
  }

  /**
   * For another script, which opens in the Sheet view if it has questions, and only then.
   * @param {string} text
   */
  reset(text) {
    const hasQuestion = /^[^\S\n]*question\b/im.test(text);
    if (hasQuestion !== isChecked("as-sheet"))
      find(hasQuestion ? "as-sheet" : "as-picture", HTMLInputElement).checked = true;
    this.#showChoice();
    this.clear();
  }

  #showChoice() {
    part("picture-options").hidden = !isChecked("as-picture");
    this.#host.hidden = isChecked("as-sheet");
    for (const id of ["sheet", "sheet-options"]) part(id).hidden = !isChecked("as-sheet");
  }

  /** @type {(core: Core, script: Example, line: number, ending: Ending) => Promise<void>} */
  async show(core, script, line, ending) {
    if (isChecked("as-sheet")) return;
    if (ending === "refused") this.excuse("This follows the script once it has no error.");
    else await this.#showStatement(core, script, line, ending === "finished");
  }

  /** @param {string} reason empty if there is a sheet */
  excuseSheet(reason) {
    if (isChecked("as-sheet")) this.excuse(reason);
  }

  /**
   * Unless it `mayRun`, it shows a picture with no answer, which needs no search.
   * @type {(core: Core, script: Example, line: number, mayRun: boolean) => Promise<void>}
   */
  async #showStatement(core, script, line, mayRun) {
    const style = { answers: isChecked("answers") && mayRun, pips: isChecked("pips") };
    const wantsTrace = isChecked("as-trace") && mayRun;
    const wanted = await (wantsTrace
      ? core.call("trace", script, line)
      : core.call("picture", script, line, style));
    // A roll has no picture, but it has a trace.
    const fallsBack = "refusal" in wanted && !wantsTrace && mayRun;
    const shown = fallsBack ? await core.call("trace", script, line) : wanted;
    if ("refusal" in shown) {
      this.clear();
      const noTrace =
        shown.refusal === refusalOf(wanted) ? "" : ` No trace: ${plain(shown.refusal)}.`;
      this.excuse(`No ${wantsTrace ? "trace" : "picture"}: ${plain(refusalOf(wanted))}.${noTrace}`);
      return;
    }
    const isPicture = "svg" in shown;
    const content = isPicture ? shown.svg : shown.trace;
    if (content !== this.#content) {
      this.clear();
      this.#content = content;
      if (isPicture) this.#host.append(this.#image());
      else this.#mounted = mount(JSON.parse(content), this.#host, { keys: this.#host });
    }
    if (isPicture) {
      const stem = `${stemOf(script.name)}-${shown.line}`;
      this.#stem = style.answers ? stem + ANSWERED : stem;
    }
    this.excuse("");
    if (!mayRun) setText(part("refusal"), "Answers and traces need a run that finishes.");
    if (fallsBack)
      setText(part("refusal"), `No picture: ${plain(refusalOf(wanted))}. Here is the trace.`);
    offerPicture(isPicture);
  }

  /**
   * What is shown stays, dimmed, so that the page holds still while a line is half typed.
   * @param {string} reason
   */
  excuse(reason) {
    setText(part("refusal"), reason);
    this.#host.classList.toggle("stale", reason !== "");
    offerPicture(false);
  }

  clear() {
    this.#mounted?.unmount();
    this.#host.replaceChildren();
    this.#content = "";
  }

  /** As an image, an SVG can run nothing and shares no style with the page. */
  #image() {
    const parsed = new DOMParser().parseFromString(this.#content, "image/svg+xml");
    return html("img", {
      src: addressOf(this.#content),
      draggable: "false",
      alt: parsed.querySelector("title")?.textContent ?? "The statement under the cursor",
    });
  }
}
