// Small screens, long text, and text that tries to be markup.

import assert from "node:assert/strict";
import { basename } from "node:path";
import { test } from "node:test";
import {
  DESKTOP,
  evaluate,
  example,
  go,
  LANDSCAPE,
  PHONE,
  press,
  sample,
  script,
  textOf,
  textsOf,
  withPage,
} from "../harness.js";

/** Runs in the page: visits every step of every case, and names what is off the screen. */
function outOfSight(caseCount) {
  const found = [];
  for (let number = 1; number <= caseCount; number++) {
    mounted.go({ case: number, step: Infinity });
    for (let step = mounted.place.step; step >= 0; step--) {
      mounted.go({ case: number, step });
      const { clientWidth, scrollWidth } = document.documentElement;
      if (scrollWidth > clientWidth) found.push(`${number}.${step} scrolls sideways`);
      for (const element of document.querySelectorAll(
        ".picture, .controls > *, .rule, .answer, .expect, .layer",
      )) {
        const { top, bottom, height } = element.getBoundingClientRect();
        const isTooSmall = element.matches(".picture") && height < 240;
        if (top < 0 || bottom > innerHeight || isTooSmall)
          found.push(`${number}.${step} ${element.getAttribute("class")}`);
      }
    }
  }
  return found;
}

const FILES = [
  ...[
    "tour.cube",
    "dance.cube",
    "longest-dance.cube",
    "views.cube",
    "stamp.cube",
    "choices.cube",
    "stacks.cube",
    "sheet.cube",
  ].map(example),
  ...["net-shapes.cube", "deductions.cube", "boards.cube"].map(sample),
];
for (const size of [PHONE, LANDSCAPE, DESKTOP]) {
  test(`picture, layers, controls, rule and answer fit at ${size.width} by ${size.height}`, async () => {
    for (const file of FILES) {
      await withPage(file, { size }, async ({ cases }) => {
        assert.deepEqual(await evaluate(() => [innerWidth, innerHeight]), [
          size.width,
          size.height,
        ]);
        assert.deepEqual(await evaluate(outOfSight, cases.length), [], basename(file));
      });
    }
  });
}

test("the key explains a dance's colours, its lines and its answer", () =>
  withPage(example("dance.cube"), {}, async () => {
    assert.deepEqual(await textsOf(".key .swatch"), ["R red", "W white", "B blue", "Y yellow"]);
    assert.match(await textOf(".key"), /top, north, east, west, south, bottom.*-1 means/);
  }));

test("the key lists a board's rules, each with its line", () =>
  withPage(sample("boards.cube"), {}, async () => {
    await go(2, 0);
    assert.deepEqual((await textsOf(".key dt, .key dd")).slice(0, 7), [
      "Rule, line 6",
      "start S",
      "Rule, line 7",
      "require T != 6",
      "Rule, line 8",
      'goal cell == "G" and T == 1',
      "T B N S E W",
    ]);
  }));

test("long labels stay on their faces, and long text on a phone's screen", () => {
  const word = "W".repeat(150);
  const text = `# ${word}\ndie ${word} = T=${word} B-9223372036854775808 N=가나다라마바사아 S1 E2 W3\nT?\n`;
  return withPage(script(`${word}.cube`, text), { size: PHONE }, async () => {
    for (const key of ["Home", "End"]) {
      await press(key);
      assert.ok(await evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    }
    assert.match(await textOf(".net-face.asked .label"), /^W+…\w{4}$/);
    const fits = await evaluate(() =>
      [...document.querySelectorAll(".net-face")].map((face) => {
        const [square, label] = ["rect", ".label"].map((part) =>
          face.querySelector(part).getBoundingClientRect(),
        );
        return label.width < square.width && label.height < square.height;
      }),
    );
    assert.deepEqual(fits, Array(6).fill(true));
  });
});

test("long labels that differ in one letter do not look alike", () => {
  const [short, long] = ["a".repeat(30), "a".repeat(90)];
  const text = `die d = T=${short}x B=${short}y N=${long}x${long} S=${long}y${long} E1 W2\n`;
  return withPage(script("alike.cube", text), {}, async () => {
    const labels = await textsOf(".net-face .label");
    assert.equal(new Set(labels).size, 6);
    assert.ok(labels.includes(`${short}x`));
  });
});

test("a comment's backticks mark code", () =>
  withPage(example("pointing.cube"), {}, async () => {
    assert.deepEqual(await textsOf(".comment code"), ["@90", "@"]);
  }));

test("markup in a comment, a cell or a file name stays text", () => {
  const markup = "<!--<script></script><img src=x onerror=alert(1)>&amp;";
  const line = `D T1 B6 N2 S5 E3 W4 # ${markup} /*TRACE*/ /*SCRIPT*/ /*STYLE*/ \\"`;
  const board = 'board marks =\n  | S < & >\n  wall "#"\n  start S\nwalk marks E\n';
  // A file name cannot hold the slash of a closing tag.
  const name = `${markup.replace("/", "")}.cube`;
  return withPage(
    script(name, `# ${markup}\n${line}\n${board}`),
    { address: "#entry=1" },
    async ({ cases }) => {
      assert.equal(await textOf(".source"), line);
      assert.equal((await textOf(".comment")).trim(), markup);
      assert.equal(basename(await textOf(".file")), name);
      assert.equal(await evaluate(() => document.images.length), 0);
      await go(cases.length, 0);
      assert.deepEqual(await textsOf(".map .label"), ["S", "<", "&", ">"]);
    },
  );
});

test("the page's policy forbids every source that it does not hold itself", () =>
  withPage(example("dance.cube"), {}, async () => {
    const policy = await evaluate(
      () => document.querySelector("[http-equiv=Content-Security-Policy]").content,
    );
    assert.match(policy, /^default-src 'none'(; [a-z-]+ ('none'|'unsafe-inline'|data:))*$/);
  }));
