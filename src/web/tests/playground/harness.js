// Opens the built playground from disk, and works it as a user would.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { eventually } from "../browsers.js";
import { browser, click, DESKTOP, evaluate, press, textOf } from "../harness.js";

export {
  click,
  evaluate,
  example,
  PHONE,
  press,
  script,
  textOf,
  textsOf,
} from "../harness.js";
export { eventually };
export const { tab } = browser;

export const PAGE = new URL("../../../../target/playground/index.html", import.meta.url).href;
export const DIE = "die d = T1 B6 N2 S5 E3 W4\n";
export const ENDLESS = `${DIE}T?\nboard m = 1 x 3\n  start 1 1\n  let rolls = 0\n  set rolls = rolls + 1\n  goal rolls < 0\nsolve m\n`;

export const cubec = (options, input) =>
  spawnSync(process.env.CUBEC, options, { input, encoding: "utf8" });

/** Runs in the page, before its own script. The address's query may deny it storage or memory. */
function prepare() {
  if (!location.href.includes("index.html")) return;
  window.faults = [];
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(`${event.reason}`));
  addEventListener("securitypolicyviolation", (event) => faults.push(event.blockedURI));
  /** Runs in a worker, and leaves the core 24 MiB of its 3 GiB to grow by. */
  function cramp() {
    WebAssembly.Instance = class extends WebAssembly.Instance {
      constructor(...parts) {
        super(...parts);
        const { memory } = this.exports;
        memory.grow((3048 * 2 ** 20 - memory.buffer.byteLength) / 2 ** 16);
      }
    };
  }
  const blobs = new Map();
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    const isCramped = location.search === "?cramped" && blob.type === "text/javascript";
    const address = createObjectURL(isCramped ? new Blob([`(${cramp})();`, blob], blob) : blob);
    blobs.set(address, blob);
    return address;
  };
  HTMLAnchorElement.prototype.click = async function () {
    const bytes = [...new Uint8Array(await blobs.get(this.href).arrayBuffer())];
    window.downloaded = { name: this.download, bytes };
  };
  const isReload = performance.getEntriesByType("navigation")[0].type === "reload";
  if (!isReload) {
    // Not before the page asks for it. Touched this early, Chromium's storage may be cut off from other tabs and visits.
    const usual = Object.getOwnPropertyDescriptor(window, "localStorage");
    const get = () => {
      Object.defineProperty(window, "localStorage", usual);
      localStorage.clear();
      return localStorage;
    };
    Object.defineProperty(window, "localStorage", { get, configurable: true });
  }
  if (location.search === "?denied") {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get });
  }
}

await tab.evaluateOnNewDocument(prepare);
tab.on("dialog", (dialog) => dialog.accept());

/** Waits for an element's text to be `wanted`, or to match it. */
export const shows = (selector, wanted) =>
  eventually(async () => {
    const check = wanted instanceof RegExp ? assert.match : assert.equal;
    check(await textOf(selector), wanted);
  });

/** Runs `body` on a new visit, and fails on any exception or forbidden request there. */
export async function visit({ address = "", size = DESKTOP }, body) {
  await browser.open(PAGE + address, size);
  await shows("#status", /\.$/);
  await body();
  assert.deepEqual(await tab.evaluate(() => faults), []);
}

export const type = (text) => tab.keyboard.type(text);

export const paste = (text) =>
  tab.evaluate((pasted) => {
    const event = new Event("paste", { bubbles: true, cancelable: true });
    event.clipboardData = { getData: () => pasted };
    document.querySelector(".cm-content").dispatchEvent(event);
  }, text);

export async function write(text) {
  await tab.focus(".cm-content");
  await press("Control", "a");
  await paste(text);
}

/** Presses the button that starts with these words, once it is there. */
export const choose = (within, words) => eventually(() => click(`${within} button`, words));

export async function openFromMenu(list, name) {
  await click("#show-scripts");
  await choose(list, name);
}

export const openFile = async (path) => (await tab.$("#file")).uploadFile(path);

export async function downloadBy(selector) {
  await tab.evaluate((wanted) => {
    window.downloaded = undefined;
    document.querySelector(wanted).click();
  }, selector);
  return eventually(async () => {
    const { name, bytes } = await tab.evaluate(() => downloaded);
    return { name, bytes: Buffer.from(bytes) };
  });
}

/** Waits for the editor's whole text, as Save gives it, to be `wanted`. */
export const holds = (wanted) =>
  eventually(async () => assert.equal(`${(await downloadBy("#save")).bytes}`, wanted));

export const isSheetMade = () => evaluate(() => !document.querySelector("#sheet.stale"));

/** Whether the first element that starts with these words is on the screen, with nothing over it. */
export const isInSight = (selector, words) =>
  evaluate(
    (wanted, start) => {
      const all = [...document.querySelectorAll(wanted)];
      const element = all.find((each) => each.textContent.startsWith(start));
      const { x, y, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + 8, y + height / 2));
    },
    selector,
    words,
  );
