// Prints the figures in docs/performance.md: node benchmark.js BROWSER

import { statSync } from "node:fs";
import { tmpdir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "../browsers.js";

const PAGE = new URL("../../../../target/playground/index.html", import.meta.url);
const [OPENINGS, KEYSTROKES] = [7, 60];

/** Runs in the page. Times are taken when the next frame starts, from the visit's or the key's start. */
function watch() {
  window.times = {};
  let [start, before] = [0, {}];
  const now = () => ({
    hint: [...document.querySelectorAll(".hint")].at(-1)?.textContent,
    output: document.querySelector("#output")?.textContent,
  });
  const onKey = (event) => {
    [start, before, window.times] = [event.timeStamp, now(), {}];
  };
  addEventListener("keydown", onKey, { capture: true });
  new MutationObserver(() => {
    for (const [name, text] of Object.entries(now())) {
      if (!text || text === before[name]) continue;
      before[name] = text;
      requestAnimationFrame(() => {
        times[name] ??= performance.now() - start;
      });
    }
  }).observe(document, { childList: true, subtree: true, characterData: true });
}

async function timesIn(tab) {
  for (;;) {
    await sleep(250);
    const times = await tab.evaluate(() => window.times);
    if (times.hint && times.output) return times;
  }
}

function report(what, all) {
  for (const name of ["hint", "output"]) {
    const sorted = all.map((times) => Math.round(times[name])).sort((a, b) => a - b);
    const at = (part) => sorted[Math.ceil(part * sorted.length) - 1];
    console.log(`${what}, ${name}: median ${at(0.5)} ms, 95% within ${at(0.95)} ms`);
  }
}

async function inNewBrowser(action) {
  const browser = await launch(process.argv[2], tmpdir());
  // A browser is busy for a while after it starts.
  await sleep(3000);
  await browser.tab.evaluateOnNewDocument(watch);
  await browser.open(PAGE.href, { width: 1280, height: 800 });
  const result = await action(browser.tab, await timesIn(browser.tab));
  await browser.close();
  return result;
}

/** 1,000 lines. Each letter typed at the end is a roll, which changes a hint and the last answer. */
function longScript() {
  const part = (at) =>
    `# 주사위 ${at}\ndie d${at} = T1 B6 N2 S5 E3 W4\nroll N E*3\nT? N?\nT1 N2 E?\nexpect E3\n` +
    `board b${at} =\n  | S . . .\n  | . # . .\n  | . . . G\n  start S\n  goal cell == "G" and T == 1\nsolve b${at}\n`;
  const parts = Array.from({ length: 76 }, (_, at) => part(at)).join("");
  return `${parts}${"maybe T1 N?\n".repeat(11)}walk b0 E`;
}

console.log(`size: ${statSync(PAGE).size} bytes`);

const openings = [];
while (openings.length < OPENINGS) openings.push(await inNewBrowser((_, times) => times));
report("opening", openings);

await inNewBrowser(async (tab) => {
  await tab.keyboard.down("Control");
  await tab.keyboard.press("a");
  await tab.keyboard.up("Control");
  await tab.evaluate((text) => {
    const event = new Event("paste", { bubbles: true, cancelable: true });
    event.clipboardData = { getData: () => text };
    document.querySelector(".cm-content").dispatchEvent(event);
  }, longScript());
  await sleep(1000);
  const keystrokes = [];
  while (keystrokes.length < KEYSTROKES) {
    await tab.keyboard.press(keystrokes.length % 2 ? "Backspace" : "E");
    keystrokes.push(await timesIn(tab));
  }
  report("a keystroke at 1,000 lines", keystrokes);
});
