// The controls, small screens, and text that tries to be markup.

import assert from "node:assert/strict";
import { test } from "node:test";
import { example, script, scrubTo, withPage } from "./harness.js";

const LONGEST = example("longest-dance.cube");
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
const STILL = { reducedMotion: "reduce" };

const timeOf = async (page) =>
  Number(await page.getByRole("slider", { name: "Step" }).inputValue());
const sceneOf = (page) => page.locator("#scene").innerHTML();
const click = (page, name) => page.getByRole("button", { name, exact: true }).click();
const overflowOf = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

/** From here on, the page's time passes only in `timesDuring`. */
async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

async function timesDuring(page, milliseconds) {
  const times = [];
  for (let passed = 0; passed < milliseconds; passed += 250) {
    await page.clock.runFor(250);
    times.push(await timeOf(page));
  }
  return times;
}

test("play animates, pause holds, and play stops at the end and starts over", () =>
  withPage(LONGEST, {}, async (page, { cases: [dance] }) => {
    await stopClock(page);
    await click(page, "Play");
    assert.ok((await timesDuring(page, 500)).some((time) => !Number.isInteger(time)));
    await click(page, "Pause");
    const paused = await timeOf(page);
    assert.deepEqual(await timesDuring(page, 500), [paused, paused]);
    await scrubTo(page, dance.steps.length - 1.1);
    await page.locator("h1").click();
    await page.keyboard.press("Space");
    assert.equal((await timesDuring(page, 4000)).at(-1), dance.steps.length);
    assert.ok(await page.getByText(`Answer: ${dance.answer}`).isVisible());
    await click(page, "Play");
    assert.equal(await timeOf(page), 0);
  }));

test("a step is animated either way, and quick presses all count", () =>
  withPage(LONGEST, {}, async (page) => {
    await stopClock(page);
    for (let presses = 0; presses < 3; presses++) await click(page, "Step forward");
    const forward = await timesDuring(page, 2000);
    assert.ok(forward.some((time) => time > 2 && time < 3));
    assert.equal(forward.at(-1), 3);
    await click(page, "Step back");
    const back = await timesDuring(page, 2000);
    assert.ok(back.some((time) => time > 2 && time < 3));
    assert.equal(back.at(-1), 2);
  }));

test("with reduced motion, play shows only whole steps", () =>
  withPage(LONGEST, STILL, async (page) => {
    await stopClock(page);
    await click(page, "Play");
    assert.deepEqual([...new Set(await timesDuring(page, 6000))].slice(0, 3), [0, 1, 2]);
  }));

test("keys step, jump and change case, and the live region follows", () =>
  withPage(example("tour.cube"), STILL, async (page, { cases }) => {
    const last = cases[1].steps.length;
    for (const [key, caseIndex, time] of [
      ["p", 0, 0],
      ["ArrowLeft", 0, 0],
      ["ArrowRight", 0, 1],
      ["n", 1, 0],
      ["End", 1, last],
      ["ArrowRight", 1, last],
      ["ArrowLeft", 1, last - 1],
      ["Home", 1, 0],
      ["P", 0, 0],
    ]) {
      await page.keyboard.press(key);
      const chosen = await page
        .getByRole("listbox", { name: "Cases" })
        .evaluate((list) => list.selectedIndex);
      assert.deepEqual([chosen, await timeOf(page)], [caseIndex, time], key);
      assert.match(await page.innerText("[aria-live]"), time ? RegExp(`^Step ${time} `) : /^Start/);
    }
    await page.getByRole("button", { name: "Step forward" }).press("Space");
    assert.equal(await timeOf(page), 1, "Space on a button presses that button");
  }));

test("the mouse, a finger and the keys orbit, and the view resets", () =>
  withPage(LONGEST, PHONE, async (page) => {
    const home = await sceneOf(page);
    const box = await page.locator("#picture").boundingBox();
    const [x, y] = [box.x + 100, box.y + 100];
    const touch = await page.context().newCDPSession(page);
    const byMouse = async () => {
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + 80, y + 20);
      await page.mouse.up();
    };
    const byFinger = async () => {
      const send = (type, ...touchPoints) =>
        touch.send("Input.dispatchTouchEvent", { type, touchPoints });
      await send("touchStart", { x, y });
      for (const right of [40, 80]) await send("touchMove", { x: x + right, y });
      await send("touchEnd");
    };
    const byKeys = ["Left", "Right", "Up", "Down"].map(
      (arrow) => () => page.keyboard.press(`Shift+Arrow${arrow}`),
    );
    for (const orbit of [byMouse, byFinger, ...byKeys]) {
      await orbit();
      assert.notEqual(await sceneOf(page), home);
      await (byKeys.includes(orbit) ? page.keyboard.press("0") : click(page, "Reset view"));
      await page.mouse.move(x, y);
      assert.equal(await sceneOf(page), home);
    }
  }));

test("the page follows the colour scheme", () =>
  withPage(LONGEST, {}, async (page) => {
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      const [paper, ink] = await page.evaluate(() => {
        const { backgroundColor, color } = getComputedStyle(document.body);
        return [backgroundColor, color].map((rgb) => Number(rgb.match(/\d+/)[0]));
      });
      assert.ok((colorScheme === "light" ? paper - ink : ink - paper) > 150);
    }
  }));

test("a phone shows every case without scrolling sideways", () =>
  withPage(example("tour.cube"), PHONE, async (page, { cases }) => {
    for (const index of cases.keys()) {
      await page.selectOption("#cases", { index });
      await page.keyboard.press("End");
      assert.equal(await overflowOf(page), 0);
    }
  }));

test("long labels stay on their faces, and long text on a phone's screen", () => {
  const word = "W".repeat(150);
  const text = `die ${word} = T=${word} B-9223372036854775808 N=가나다라마바사아 S1 E2 W3\nT?\n`;
  return withPage(script(`${word}.cube`, text), PHONE, async (page) => {
    await page.keyboard.press("End");
    assert.equal(await overflowOf(page), 0);
    assert.match(await page.textContent(".net-face.asked .label"), /^W+…$/);
    const fits = await page.locator(".net-face").evaluateAll((faces) =>
      faces.map((face) => {
        const [square, label] = ["rect", ".label"].map((part) =>
          face.querySelector(part).getBBox(),
        );
        return label.width < square.width && label.height < square.height;
      }),
    );
    assert.deepEqual(fits, Array(6).fill(true));
  });
});

test("markup in a comment or a file name stays text", () => {
  const markup = "<!--<script></script><img src=x onerror=alert(1)>&amp;";
  const line = `D T1 B6 N2 S5 E3 W4 # ${markup} /*TRACE*/ /*SCRIPT*/ /*STYLE*/ \\"`;
  // A file name cannot hold the slash of a closing tag.
  const name = `${markup.replace("/", "")}.cube`;
  return withPage(script(name, line), {}, async (page) => {
    assert.equal(await page.textContent("#source"), line);
    assert.equal(await page.textContent("#file"), name);
    assert.equal(await page.locator("img").count(), 0);
  });
});

test("the page's policy forbids every source that it does not hold itself", () =>
  withPage(LONGEST, {}, async (page) => {
    const policy = await page.getAttribute("head [http-equiv=Content-Security-Policy]", "content");
    assert.match(policy, /^default-src 'none'(; [a-z-]+ ('none'|'unsafe-inline'|data:))*$/);
  }));

test("a script with no cases says so", () =>
  withPage(script("empty.cube", "# nothing\n"), {}, async (page) => {
    await page.keyboard.press("ArrowRight");
    assert.ok(await page.getByText("nothing to show").isVisible());
    assert.equal(await page.getByRole("button").count(), 0);
  }));

test("a die with no steps is shown, with nothing to play", () =>
  withPage(script("still.cube", "D T1 B6 N2 S5 E3 W4\n"), {}, async (page) => {
    for (const key of ["Space", "ArrowRight"]) await page.keyboard.press(key);
    assert.equal(await page.locator(".die-face").count(), 6);
    assert.ok(await page.getByRole("button", { name: "Play" }).isDisabled());
  }));
