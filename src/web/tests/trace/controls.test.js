// The buttons, the keys, the list of cases and the address.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually } from "../browsers.js";
import {
  browser,
  click,
  evaluate,
  example,
  go,
  middleOf,
  PHONE,
  placeShown,
  press,
  sample,
  script,
  textOf,
  textsOf,
  timesDuring,
  withPage,
} from "../harness.js";

const LONGEST = example("longest-dance.cube");
const TOUR = example("tour.cube");
const DIE = "D T1 B6 N2 S5 E3 W4\n";

const stopsIn = (times) =>
  times.filter((time, index) => Number.isInteger(time) && time !== times[index - 1]);

test("after six steps forward, the words are those of the picture", () =>
  withPage(LONGEST, {}, async () => {
    for (let presses = 0; presses < 6; presses++) await click(".forward");
    await timesDuring(2);
    assert.equal(await textOf(".counter"), "Step 7 of 18");
    assert.match(await textOf(".rule"), /white/i);
    assert.deepEqual(await textsOf(".face.under.W"), [""]);
  }));

test("play animates, pause comes to rest on a step, and play stops at the end and starts over", () =>
  withPage(LONGEST, {}, async ({ cases: [dance] }) => {
    await click(".play");
    assert.ok((await timesDuring(0.3)).every((time) => time > 0 && time < 1));
    await click(".play");
    assert.deepEqual(stopsIn(await timesDuring(9)), [1]);
    await go(1, dance.steps.length);
    await press(" ");
    assert.equal((await timesDuring(4)).at(-1), dance.steps.length);
    assert.equal(await textOf(".answer code"), dance.answer);
    assert.equal(await textOf(".play"), "Play");
    await click(".play");
    assert.deepEqual(await placeShown(), [1, 1]);
  }));

test("play rests long enough to read, and the speed can be changed", () =>
  withPage(LONGEST, {}, async () => {
    const rests = {};
    for (let speeds = 0; speeds < 4; speeds++) {
      await go(1, 1);
      await click(".play");
      rests[await textOf(".speed")] =
        (await timesDuring(10)).filter((time) => time === 1).length / 10;
      await click(".speed");
    }
    const [slow, usual, fast, fastest] = ["½", 1, 2, 4].map((speed) => rests[`Speed ${speed}×`]);
    assert.ok(usual > 1.5 && slow > usual && usual > fast && fast > fastest, JSON.stringify(rests));
  }));

test("a step is animated either way, and quick presses all count", () =>
  withPage(LONGEST, {}, async () => {
    for (let presses = 0; presses < 3; presses++) await click(".forward");
    const forward = await timesDuring(2);
    assert.ok(forward.some((time) => time > 2 && time < 3));
    assert.equal(forward.at(-1), 3);
    await click(".back");
    const back = await timesDuring(2);
    assert.ok(back.some((time) => time > 2 && time < 3));
    assert.equal(back.at(-1), 2);
  }));

test("an endless dance marks its loop, and plays and steps round it", () =>
  withPage(example("dance.cube"), {}, async () => {
    assert.equal((await textsOf(".loop")).length, 0);
    await go(2, 1);
    assert.equal((await textsOf(".loop")).length, 1);
    assert.equal(await textOf(".badge"), "");
    await click(".play");
    assert.deepEqual(stopsIn(await timesDuring(40)).slice(0, 7), [1, 2, 3, 1, 2, 3, 1]);
    await press("End");
    assert.equal(await textOf(".answer code"), "-1");
    await click(".forward");
    assert.deepEqual(await placeShown(), [2, 2]);
    assert.match(await textOf(".badge"), /2 to 3/);
  }));

test("the scrubber snaps to steps", () =>
  withPage(example("dance.cube"), { address: "#entry=2" }, async () => {
    const [x, y] = await middleOf(".scrubber");
    await browser.drag([x + 12, y]);
    assert.equal(await evaluate(() => drawnTime), 2);
  }));

test("Space plays after a click on any button, but presses one reached by Tab", () =>
  withPage(TOUR, { address: "#entry=2&step=2" }, async () => {
    for (const clicked of [".forward", ".back", ".speed", ".case:nth-child(2)"]) {
      await click(clicked);
      await press(" ");
      assert.equal(await textOf(".play"), "Pause", clicked);
      await press(" ");
      assert.equal(await textOf(".play"), "Play", clicked);
    }
    await go(2, 0);
    await evaluate(() => document.querySelector(".play").focus());
    await press("Tab");
    await press(" ");
    assert.deepEqual(stopsIn(await timesDuring(5)), [1]);
  }));

test("keys step, jump and change case, and the live region follows", () =>
  withPage(TOUR, {}, async ({ cases }) => {
    const last = cases[1].steps.length;
    for (const [key, caseNumber, step] of [
      ["p", 1, 0],
      ["ArrowLeft", 1, 0],
      ["ArrowRight", 1, 1],
      ["n", 2, 0],
      ["End", 2, last],
      ["ArrowRight", 2, last],
      ["ArrowLeft", 2, last - 1],
      ["Home", 2, 0],
      ["P", 1, 0],
    ]) {
      await press(key);
      await timesDuring(4);
      assert.deepEqual(await placeShown(), [caseNumber, step], key);
      assert.match(await textOf("[aria-live]"), step ? RegExp(`^Step ${step} `) : /^Start/);
      assert.equal(await textOf("[aria-current] .line"), `Line ${cases[caseNumber - 1].line}`);
    }
  }));

test("the mouse and the keys orbit, and the view resets", () =>
  withPage(LONGEST, {}, async () => {
    const scene = () => evaluate(() => document.querySelector(".scene").innerHTML);
    const home = await scene();
    const [x, y] = await middleOf(".picture");
    await browser.drag([x, y], [x + 80, y + 20]);
    assert.notEqual(await scene(), home);
    await click(".reset-view");
    assert.equal(await scene(), home);
    for (const arrow of ["Left", "Right", "Up", "Down"]) {
      await press("Shift", `Arrow${arrow}`);
      assert.notEqual(await scene(), home);
      await press("0");
      assert.equal(await scene(), home);
    }
  }));

test("the address keeps the case and step, through a reload too", () =>
  withPage(TOUR, { address: "#entry=2&step=3" }, async ({ cases }) => {
    assert.match(await textOf(".counter"), /^Step 3 /);
    const entries = await evaluate(() => history.length);
    for (const key of ["n", "ArrowRight", "ArrowRight"]) await press(key);
    await timesDuring(4);
    await eventually(async () =>
      assert.equal(await evaluate(() => location.hash), "#entry=3&step=2"),
    );
    assert.equal(await evaluate(() => history.length), entries);
    await evaluate(() => {
      window.mounted = undefined;
      setTimeout(() => location.reload());
    });
    assert.deepEqual(await eventually(placeShown), [3, 2]);
    for (const [hash, place] of [
      [`#entry=${cases.length}&step=99`, [cases.length, cases.at(-1).steps.length]],
      ["#entry=x&step=-4", [1, 0]],
      ["#entry=2.5&step=1.5", [2, 1]],
    ]) {
      await evaluate((wanted) => location.assign(location.href.split("#")[0] + wanted), hash);
      await eventually(async () => assert.deepEqual(await placeShown(), place));
    }
  }));

test("the list shows answers and can be searched, and typing there is no command", () =>
  withPage(TOUR, {}, async ({ cases }) => {
    const hop = cases.findIndex(({ name }) => name === "hop") + 1;
    assert.equal((await textsOf(".case-answer"))[hop - 1], cases[hop - 1].answer);
    await click("[type=search]");
    for (const key of "hop") await press(key);
    assert.deepEqual(await textsOf(".case bdi"), ["dance hop"]);
    await press("Enter");
    assert.deepEqual(await placeShown(), [hop, 1]);
    await click("[type=search]");
    for (const key of " np") await press(key);
    assert.deepEqual(await placeShown(), [hop, 1]);
    assert.equal(await textOf(".cases [role=status]"), "No case matches.");
  }));

test("on a phone the list drops down, and closes on a choice, Escape or a press elsewhere", () =>
  withPage(TOUR, { size: PHONE }, async ({ cases }) => {
    assert.deepEqual(await textsOf(".case"), []);
    await click(".case-toggle");
    assert.equal((await textsOf(".case")).length, cases.length);
    await click(".case:nth-child(3)");
    assert.deepEqual([await placeShown(), await textsOf(".case")], [[3, 0], []]);
    for (const dismiss of [() => press("Escape"), () => click("h1")]) {
      await click(".case-toggle");
      await dismiss();
      assert.deepEqual(await textsOf(".case"), []);
    }
  }));

test("one case has no list", () =>
  withPage(LONGEST, {}, async () => assert.deepEqual(await textsOf(".cases, .case-toggle"), [])));

test("a false expect is marked, and the bar's button goes to each in turn", () => {
  const text = `${DIE}T?\nexpect T1\nB?\nexpect B5\n${DIE}T?\nexpect T1\n${DIE}N?\nexpect N3\n`;
  return withPage(script("false.cube", text), {}, async () => {
    assert.deepEqual(await textsOf(".case:has(.false) .line"), ["Line 1", "Line 9"]);
    for (const [place, line] of [
      [[1, 2], 5],
      [[3, 1], 11],
      [[1, 2], 5],
    ]) {
      await click(".bar .false");
      assert.deepEqual(await placeShown(), place);
      assert.match(await textOf(".expect.false"), RegExp(`line ${line} `));
      assert.equal((await textsOf(".marks .false")).length, 1);
    }
  });
});

test("a false expect is found after a fold, a dance and a board", async () => {
  const dance = `T N E\n${"W B B B B R\n".repeat(8)}expect 1 N\n`;
  const net = "die box =\n  | . 2 . .\n  | 4 1 3 6\n  | . 5 . .\nT?\nexpect T1\nroll N\n";
  for (const file of [
    script("net.cube", net),
    script("dance.cube", dance),
    sample("boards.cube"),
  ]) {
    await withPage(file, {}, async () => {
      await click(".bar .false");
      assert.equal((await textsOf(".expect.false")).length, 1, file);
    });
  }
});

test("a script with no cases says so", () =>
  withPage(script("empty.cube", "# nothing\n"), {}, async () => {
    await press("ArrowRight");
    assert.match(await textOf(".cubec-trace"), /nothing to show/);
    assert.deepEqual(await textsOf("button"), []);
  }));

test("a die with no steps is shown, with nothing to play", () =>
  withPage(script("still.cube", DIE), {}, async () => {
    for (const key of [" ", "ArrowRight"]) await press(key);
    assert.equal((await textsOf(".die-face")).length, 6);
    assert.equal(await textOf(".play[aria-disabled=true]"), "Play");
  }));

test("the page opens on the first case that has a step", () =>
  withPage(example("maze.cube"), {}, async () => {
    assert.deepEqual(await placeShown(), [2, 0]);
  }));

test("a label that names a colour paints its face", () =>
  withPage(example("coloured-cube.cube"), {}, async () => {
    const paint = await evaluate(() => {
      const face = document.querySelector('.die-face[data-paint="red"]');
      return getComputedStyle(face).getPropertyValue("--plate").trim();
    });
    assert.equal(paint, "#c62828");
  }));

test("a cell that names a colour is painted, in the picture and on the map", () => {
  const text = `${DIE}board b =\n  | S red blue\n  wall "#"\n  start S\nwalk b E\n`;
  return withPage(script("painted.cube", text), {}, async () => {
    const fills = await evaluate(() =>
      [...document.querySelectorAll(".patch")].map((patch) => getComputedStyle(patch).fill),
    );
    const row = ["rgb(198, 40, 40)", "rgb(26, 86, 184)"];
    assert.deepEqual(fills, [...row, ...row]);
  });
});

test("P on the first case and N on the last change nothing", () =>
  withPage(example("dance.cube"), {}, async () => {
    for (const [key, caseNumber] of [
      ["p", 1],
      ["n", 2],
    ]) {
      await go(caseNumber, 2);
      await press(key);
      assert.deepEqual(await placeShown(), [caseNumber, 2]);
    }
  }));

const HUNDRED = script("hundred.cube", DIE + `T N E\n${"W B B B B R\n".repeat(8)}`.repeat(100));

test("a number names the dance that `--case` gives, in a search and in the address", () =>
  withPage(HUNDRED, { address: "#dance=5" }, async () => {
    assert.equal(await textOf("h1 bdi:first-child"), "dance 5");
    for (const [wanted, number] of [
      ["case 73", 73],
      ["7", 7],
      ["line 74", 9],
      ["74", 74],
    ]) {
      await click("[type=search]");
      await evaluate(() => document.activeElement.select());
      for (const key of [...wanted, "Enter"]) await press(key);
      assert.equal(await textOf("h1 bdi:first-child"), `dance ${number}`);
    }
    await eventually(async () =>
      assert.equal(await evaluate(() => location.hash), "#dance=74&step=1"),
    );
  }));

test("the list is one stop for Tab, and the arrows move in it", () =>
  withPage(HUNDRED, { address: "#dance=5" }, async () => {
    await click("[type=search]");
    for (const key of ["Tab", "ArrowDown", "ArrowDown", "ArrowUp", "Enter"]) await press(key);
    assert.equal(await textOf("h1 bdi:first-child"), "dance 6");
    for (const key of ["Tab", "Tab"]) await press(key);
    assert.equal(await evaluate(() => document.activeElement.textContent), "Play");
  }));

test("a link to a place that the page lacks says so, until the reader moves on", async () => {
  for (const [address, lack] of [
    ["#dance=2&step=4", ""],
    ["#dance=7&step=2", "dance 7"],
    ["#entry=3", "entry 3"],
    ["#entry=2&step=9", "step 9 in that case"],
    ["#nowhere", "such case"],
  ]) {
    await withPage(example("dance.cube"), { address }, async () => {
      const notice = lack && `This page has no ${lack}, so the link shows another place.`;
      assert.equal(await textOf("#notice"), notice);
      assert.equal(await evaluate(() => location.hash), address);
      await go(2, 2);
      assert.equal(await textOf("#notice"), "");
    });
  }
});
