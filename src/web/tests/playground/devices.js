// Dark mode and an input method, which only Chromium can emulate.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DIE, evaluate, holds, press, shows, tab, visit, write } from "./harness.js";

test("the editor follows the colour scheme", () =>
  visit({}, async () => {
    for (const value of ["light", "dark"]) {
      await tab.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
      const [paper, ink] = await evaluate(() => {
        const { backgroundColor, color } = getComputedStyle(document.querySelector(".cm-editor"));
        return [backgroundColor, color].map((rgb) => Number(rgb.match(/\d+/)[0]));
      });
      assert.ok((value === "light" ? paper - ink : ink - paper) > 150);
    }
  }));

test("syllables are composed undisturbed, and coloured afterwards", () =>
  visit({}, async () => {
    const start = "die d = T=하나 B6 N2 S5 E3 W4\nmaybe T=";
    const session = await tab.createCDPSession();
    await write(start);
    for (const stages of ["ㅎ하", "ㄴ나"]) {
      for (const text of stages) {
        await session.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
        // The core has then answered in the middle of the syllable.
        await shows("#results", new RegExp(`T=하?${text}`));
      }
      await session.send("Input.insertText", { text: stages.at(-1) });
    }
    await holds(`${start}하나`);
    await shows(".hint", /→ possible$/);
  }));

test("a syllable, or a menu's Delete, replaces a selection with hints and no more", () =>
  visit({}, async () => {
    const session = await tab.createCDPSession();
    async function compose() {
      for (const text of "ㅎ하")
        await session.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
      await session.send("Input.insertText", { text: "하" });
    }
    const remove = () =>
      session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", commands: ["deleteBackward"] });
    const text = `${DIE}T?  # top\nB?`;
    for (const selected of ["T?  # ", "T?  # top\n"]) {
      for (const [edit, inserted] of [
        [compose, "하"],
        [remove, ""],
      ]) {
        await write(text);
        await shows(".hint", /→ T1\n→ B6$/);
        await press("Control", "Home");
        await press("ArrowDown");
        for (const _ of selected) await press("Shift", "ArrowRight");
        await edit();
        await holds(text.replace(selected, inserted));
      }
    }
  }));

test("on Android, reports follow the text once a word is composed", async () => {
  await tab.setUserAgent(
    "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/140.0.0.0 Mobile Safari/537.36",
  );
  await visit({}, async () => {
    assert.ok(await evaluate(() => document.querySelector(".cm-content").editContext !== null));
    const session = await tab.createCDPSession();
    await write(`${DIE}T?\nroll `);
    await shows("#status", "1 error.");
    for (const text of ["N", "NE"]) {
      const end = text.length;
      await session.send("Input.imeSetComposition", {
        text,
        selectionStart: end,
        selectionEnd: end,
      });
      await shows("#status", "Done.");
    }
    await shows("#here .fault", "");
    await session.send("Input.insertText", { text: "NE" });
    await shows(".cm-lintRange-error, .cm-lintPoint-error", "");
    await shows(".cm-line:last-child .is-side", "NE");
  });
});
