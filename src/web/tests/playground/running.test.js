// The page gives what the command line gives, and a search cannot take it down.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import {
  click,
  cubec,
  DIE,
  downloadBy,
  ENDLESS,
  evaluate,
  eventually,
  example,
  holds,
  openFromMenu,
  press,
  shows,
  tab,
  textOf,
  textsOf,
  type,
  visit,
  write,
} from "./harness.js";

test("every example gives the command line's output and reports", () =>
  visit({}, async () => {
    const names = readdirSync(example(""), { recursive: true }).filter((it) => /\.cube$/.test(it));
    assert.ok(names.length > 10);
    for (const name of names) {
      await openFromMenu("#examples", name);
      const { stdout, stderr } = cubec(["run", example(name)]);
      await shows("#name", basename(name));
      await shows("#output", stdout);
      const reports = stderr.replaceAll(example(name), basename(name)).replace(/^Found .*\n/m, "");
      await eventually(async () =>
        assert.equal(
          (await textOf(".report > *")).replace(/\n+/g, "\n"),
          reports.replace(/\n+/g, "\n"),
        ),
      );
    }
  }));

test("the reference runs, and has every keyword", () =>
  visit({}, async () => {
    await press("F1");
    const table = readFileSync(new URL("../../../syntax/keyword.rs", import.meta.url), "utf8");
    const keywords = [...table.matchAll(/\.spelt\("(\w+)"/g)].map((match) => match[1]);
    assert.ok(keywords.length > 20);
    await eventually(async () => {
      // A real question would draw a warning on each answer that is in none.
      const [text] = await textsOf("#topics");
      const quoted = [...text.matchAll(/`(\w+) TEXT`/g)].map((match) => match[1]);
      const shown = [...(await textsOf("#topics .is-keyword")), ...quoted];
      assert.deepEqual(
        keywords.filter((word) => !shown.includes(word)),
        [],
      );
    });
    const overflow = () => reference.scrollHeight - reference.clientHeight;
    assert.equal(await evaluate(overflow), 0, "it fits on one screen");
    await click("#try-reference");
    await shows("#output", /^maze: \d/m);
    await shows("#status", "1 of 1 expectation held.");
  }));

test("the picture is the one that `draw` gives for the cursor's line", () =>
  visit({}, async () => {
    const text = `${DIE}T1 N2 E?`;
    const savedIs = (...options) =>
      eventually(async () => {
        assert.ok(await evaluate(() => !document.querySelector("#save-picture").disabled));
        const { bytes } = await downloadBy("#save-picture");
        assert.equal(`${bytes}`, cubec(["draw", ...options], text).stdout);
      });
    await write(text);
    await shows("#output", "T1 N2 E3\n");
    await savedIs("--line=2", "--answers");
    await press("ArrowUp");
    await click("#answers");
    await click("#pips");
    await savedIs("--line=1", "--pips");
    assert.ok(await evaluate(() => document.querySelector("#shown img").naturalWidth > 0));
  }));

test("the trace follows the cursor, and stands in where there is no picture", () =>
  visit({}, async () => {
    await write(`${DIE}T1 N2 E?\nroll N`);
    await shows("#shown .cubec-trace", /roll N/);
    await press("ArrowUp");
    await shows("#shown .cubec-trace", "");
    await click("#as-trace");
    await shows("#shown .cubec-trace", /T1 N2 E/);
  }));

test("a picture with answers is saved under another name", () =>
  visit({}, async () => {
    await write(`# A die\n${DIE}`);
    const savedAs = (name) =>
      eventually(async () => assert.equal((await downloadBy("#save-picture")).name, name));
    await savedAs("maze-2-answers.svg");
    await click("#answers");
    await savedAs("maze-2.svg");
  }));

test("hints leave a net's columns in line", () =>
  visit({}, async () => {
    await write("die n =\n| . . 2 .\n| 4 1 3 6\n| . . 5 .\n");
    await shows(".hint", /^(\(.\)\n?){6}$/);
    const lefts = await evaluate(() =>
      [...document.querySelectorAll(".hint")].map((hint) => hint.getBoundingClientRect().left),
    );
    for (const index of [3, 5]) assert.ok(Math.abs(lefts[index] - lefts[0]) < 1, `${lefts}`);
  }));

test("during a long search the editor still helps, and the search can be stopped", () =>
  visit({}, async () => {
    await write(ENDLESS);
    await shows("#progress", /^m: [\d,]+ states$/);
    await shows("#output", "T1\n");
    await type("T1 N2 E?");
    await shows(".hint", /see the output\n→ E3$/);
    await shows("#progress", /states/);
    await press("Control", "Enter");
    await shows("#status", /^Stopped/);
    await shows("#run", "Run");
    await shows("#refusal", /need a run that finishes/);
    assert.match((await downloadBy("#save-picture")).name, /-\d+\.svg$/);
    await write(`${DIE}B?`);
    await shows("#output", "B6\n");
  }));

test("Stop takes just after an edit, and lasts through more edits until Run", () =>
  visit({}, async () => {
    await write(ENDLESS);
    await shows("#progress", /states/);
    await evaluate(() => {
      window.captions = [];
      const note = () => captions.push(run.textContent);
      new MutationObserver(note).observe(run, { childList: true });
    });
    await type("#");
    await tab.click("#run", { count: 2 });
    await shows("#status", /^Stopped/);
    await write(`${ENDLESS}rol`);
    await shows("#status", "1 error.");
    await write(ENDLESS.replace("T?", "B?"));
    await shows("#output", "B6\n");
    await shows("#status", /^Stopped/);
    assert.deepEqual(await evaluate(() => captions), ["Run"]);
    await press("Control", "Enter");
    await shows("#progress", /states/);
  }));

test("a missing picture has its true reason, and -1 is explained", () =>
  visit({}, async () => {
    await write(`${DIE}board b = 1 x 60\n  start 1 1\n  goal T == 2\nsolve b`);
    await shows("#refusal", /^No picture: the board b is too large.* Here is the trace/);
    await shows("#reports", /^-1 from a board means/);
    await write(`${DIE}T?\nroll N`);
    await shows("#refusal", /^No picture: there is nothing to draw on line 3/);
    await shows("#reports", "");
  }));

test("a search that the browser refuses memory says so, and the next script runs", () =>
  visit({ address: "?cramped" }, async () => {
    await write(ENDLESS);
    await shows("#reports", /needs more memory than the system gives it/);
    await holds(ENDLESS);
    await write(`${DIE}B?`);
    await shows("#output", "B6\n");
  }));
