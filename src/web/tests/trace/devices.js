// A finger, dark mode and reduced motion, which only Chromium can emulate.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  browser,
  click,
  evaluate,
  example,
  middleOf,
  PHONE,
  textOf,
  timesDuring,
  withPage,
} from "../harness.js";

const LONGEST = example("longest-dance.cube");
const prefer = (name, value) =>
  browser.tab.emulateMediaFeatures([{ name: `prefers-${name}`, value }]);

test("with reduced motion, play shows only whole steps", () =>
  withPage(LONGEST, {}, async () => {
    await prefer("reduced-motion", "reduce");
    await click(".play");
    assert.deepEqual([...new Set(await timesDuring(15))].slice(0, 3), [1, 2, 3]);
  }));

test("the page follows the colour scheme", () =>
  withPage(LONGEST, {}, async () => {
    for (const scheme of ["light", "dark"]) {
      await prefer("color-scheme", scheme);
      const [paper, ink] = await evaluate(() => {
        const { backgroundColor, color } = getComputedStyle(document.querySelector(".cubec-trace"));
        return [backgroundColor, color].map((rgb) => Number(rgb.match(/\d+/)[0]));
      });
      assert.ok((scheme === "light" ? paper - ink : ink - paper) > 150);
    }
  }));

test("a finger orbits", () =>
  withPage(LONGEST, { size: { ...PHONE, hasTouch: true } }, async () => {
    assert.equal(await textOf(".reset-view"), "");
    const [x, y] = await middleOf(".picture");
    const finger = await browser.tab.touchscreen.touchStart(x, y);
    for (const right of [40, 80]) await finger.move(x + right, y);
    await finger.end();
    assert.equal(await textOf(".reset-view"), "Reset view");
  }));
