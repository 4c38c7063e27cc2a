// Makes pages with the real binary, and works them in a browser.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { launch } from "./browsers.js";

const { CUBEC, PAGE_BROWSER } = process.env;
assert.ok(CUBEC && PAGE_BROWSER, "set CUBEC and PAGE_BROWSER to those programs, or run .ci/page");

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 360, height: 640 };
export const LANDSCAPE = { width: 844, height: 390 };

export const EXAMPLES = fileURLToPath(new URL("../../../examples", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "cubec-page-"));
export const browser = await launch(PAGE_BROWSER, folder);
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});
export const { evaluate, press } = browser;

export const example = (name) => join(EXAMPLES, name);
export const sample = (name) => fileURLToPath(new URL(`trace/scripts/${name}`, import.meta.url));

export function script(name, text) {
  const file = join(folder, name);
  writeFileSync(file, text);
  return file;
}

/** A fault met in running may make the status 1, and still leaves a trace. */
function runTrace(...options) {
  const { status, stdout, stderr } = spawnSync(CUBEC, ["trace", ...options], {
    encoding: "utf8",
    maxBuffer: 1 << 26,
  });
  assert.ok(status === 0 || status === 1, stderr);
  assert.ok(stdout, stderr);
  return stdout;
}

export const traceOf = (file) => JSON.parse(runTrace("--output-format", "json", file));

/** Runs in the page, before its own script: notes every fault, and takes over the animation's clock. */
export function watch() {
  window.faults = [];
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("securitypolicyviolation", (event) => faults.push(event.blockedURI));
  let [now, lastFrame] = [0, 0];
  window.waitingFrames = new Map();
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => {
    waitingFrames.set(++lastFrame, callback);
    return lastFrame;
  };
  window.cancelAnimationFrame = (frame) => waitingFrames.delete(frame);
  window.passTime = (milliseconds) => {
    now += milliseconds;
    const due = [...waitingFrames.values()];
    waitingFrames.clear();
    for (const callback of due) callback(now);
  };
}

/** Joins the end of the page's module, to see its time and where each point on the screen came from. */
const PROBE = `
  window.mounted = page;
  window.inSpace = new Map();
  const plainProject = project;
  project = (camera, point) => {
    const projected = plainProject(camera, point);
    inSpace.set(projected.x + "," + projected.y, point);
    return projected;
  };
  const plainDraw = Stage.prototype.draw;
  Stage.prototype.draw = function (show, time) {
    window.drawnTime = time;
    inSpace.clear();
    plainDraw.call(this, show, time);
  };
  if (page.place) page.go(page.place);
`;

/** Runs `body` on a script's page, and fails on any exception or forbidden request there. */
export async function withPage(file, { size = DESKTOP, address = "" }, body) {
  const watched = runTrace("--html", "-", file)
    .replace("</head>", () => `<script>(${watch})()</script></head>`)
    .replace(/<\/script>\s*<\/body>/, (end) => PROBE + end);
  await browser.open(pathToFileURL(script("page.html", watched)).href + address, size);
  assert.deepEqual(await evaluate(() => faults), []);
  await body(traceOf(file));
  assert.deepEqual(await evaluate(() => faults), []);
}

/** The text of each element that matches and is laid out. */
export const textsOf = (selector) =>
  evaluate(
    (wanted) =>
      [...document.querySelectorAll(wanted)]
        .filter((element) => element.getClientRects().length > 0)
        .map((element) => element.textContent),
    selector,
  );

export const textOf = async (selector) => (await textsOf(selector)).join("\n");

/** Of the first element whose text starts with `words`. */
export const middleOf = (selector, words = "") =>
  evaluate(
    (wanted, start) => {
      const elements = [...document.querySelectorAll(wanted)];
      const element = elements.find((each) => each.textContent.startsWith(start));
      element.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    },
    selector,
    words,
  );

export const click = async (selector, words) => browser.drag(await middleOf(selector, words));

export const go = (caseNumber, step) =>
  evaluate((place) => mounted.go(place), { case: caseNumber, step });

export const placeShown = () => evaluate(() => [mounted.place.case, mounted.place.step]);

/** Lets time pass, and gives the player's time at each tenth of a second. */
export const timesDuring = (seconds) =>
  evaluate(
    (length) =>
      Array.from({ length }, () => {
        passTime(100);
        return drawnTime;
      }),
    10 * seconds,
  );
