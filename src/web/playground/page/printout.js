// What goes on paper, however the page is printed. The page's own style hides all else there.
// It is no frame, since a phone may print a frame's parent.

import { html } from "../../trace/elements.js";
import { part } from "./dom.js";

/**
 * The core has escaped the script's text.
 * @param {string} sheet a page of HTML
 */
export function putSheetOnPaper(sheet) {
  const parsed = new DOMParser().parseFromString(sheet, "text/html");
  const styles = [...parsed.querySelectorAll("style")];
  for (const style of styles) style.media = "print";
  const { lang, dir } = parsed.documentElement;
  Object.assign(part("printout"), { lang, dir });
  part("printout").dataset.title = parsed.title;
  part("printout").replaceChildren(...styles, ...parsed.body.childNodes);
}

/** @param {string} reason why there is no sheet */
export function putReasonOnPaper(reason) {
  Object.assign(part("printout"), { lang: "en", dir: "ltr" });
  part("printout").dataset.title = "No sheet";
  part("printout").replaceChildren(html("p", {}, reason));
}

/** A browser heads the paper and names a PDF with the title, and a script's name may hold its seed. */
export function setUpPrintTitle() {
  /** @type {string | undefined} */
  let screenTitle;
  addEventListener("beforeprint", () => {
    screenTitle ??= document.title;
    document.title = part("printout").dataset.title ?? "";
  });
  addEventListener("afterprint", () => {
    document.title = screenTitle ?? document.title;
    screenTitle = undefined;
  });
}
