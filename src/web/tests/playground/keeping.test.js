// Files, links and storage: nothing typed is lost, and nothing from outside is more than text.

import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import {
  choose,
  click,
  DIE,
  downloadBy,
  evaluate,
  eventually,
  holds,
  openFile,
  openFromMenu,
  PAGE,
  press,
  script,
  shows,
  tab,
  textOf,
  textsOf,
  type,
  visit,
  write,
} from "./harness.js";

const MINE = `# 내 주사위 🎲\n${DIE}T?\n`;
const utf16 = (text) => Buffer.from(text, "utf16le");
const bytesOf = (text) => Buffer.from(text, "latin1");
const KOREAN = {
  text: "주사위를 굴린다",
  bytes: "\xC1\xD6\xBB\xE7\xC0\xA7\xB8\xA6 \xB1\xBC\xB8\xB0\xB4\xD9",
};
const JAPANESE = {
  text: "サイコロの表を見る",
  bytes: "\x83\x54\x83\x43\x83\x52\x83\x8D\x82\xCC\x95\x5C\x82\xF0\x8C\xA9\x82\xE9",
};
const fragmentOf = (text, name = "sent.cube") =>
  `#${new URLSearchParams({ name, script: deflateSync(text).toString("base64url") })}`;
const follow = (fragment) => evaluate((hash) => location.assign(hash), fragment);

test("a file is saved in the form that it was opened in", () =>
  visit({}, async () => {
    const forms = {
      "plain.cube": (text) => Buffer.from(text),
      "notepad.cube": (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`),
      "mac.cube": (text) => Buffer.from(text.replaceAll("\n", "\r")),
      "powershell.cube": (text) => utf16(`\uFEFF${text.replaceAll("\n", "\r\n")}`),
      "big-endian.cube": (text) => utf16(`\uFEFF${text}`).swap16(),
    };
    for (const [name, encode] of Object.entries(forms)) {
      await openFile(script(name, encode(MINE)));
      await shows("#name", name);
      await press("Control", "End");
      await type("B?\n");
      await shows("#output", "T1\nB6\n");
      assert.deepEqual(await downloadBy("#save"), { name, bytes: encode(`${MINE}B?\n`) });
      assert.equal(await textOf(".notice"), "");
    }
  }));

test("comments in CP949 or Shift JIS can be read, and are saved as they were", () =>
  visit({}, async () => {
    const around = (comment) =>
      `# ${comment}\n${DIE}board b =\n  | S # . | # ${comment}\n  start S\n`;
    for (const [name, { text, bytes }] of [
      ["korean.cube", KOREAN],
      ["japanese.cube", JAPANESE],
    ]) {
      await openFile(script(name, bytesOf(around(bytes))));
      await shows(".cm-line:first-child", `# ${text}`);
      // A label is UTF-8 in any file, and so is a comment that the older encoding cannot hold.
      const added = "die e = T=★ B6 N2 S5 E3 W4 # 🎲\n";
      await write(`${around(text)}${added}T? # ${text}\n`);
      await shows("#output", /T=★\n$/);
      const parts = [bytesOf(around(bytes)), Buffer.from(added), bytesOf(`T? # ${bytes}\n`)];
      assert.deepEqual(await downloadBy("#save"), { name, bytes: Buffer.concat(parts) });
      assert.equal(await textOf(".notice"), "");
    }
  }));

test("whatever a saved copy would change is told on opening and on saving", () =>
  visit({}, async () => {
    const cases = [
      ["odd.cube", Buffer.concat([utf16(`\uFEFF${DIE}T?\n# `), bytesOf("x")]), /not UTF-16LE/],
      ["both.cube", bytesOf(`# ${KOREAN.bytes}\n${DIE}T? # \xEC\xA3\xBC\n`), /anew, in EUC-KR/],
      ["mixed.cube", `${DIE}T?\r\n`, /ends every line as the first/],
      ["unmarked.cube", utf16(MINE), /gains the byte-order mark/],
    ];
    for (const [name, bytes, change] of cases) {
      await openFile(script(name, bytes));
      await shows(".notice", change);
      await shows("#output", "T1\n");
      await choose(".notice", "Dismiss");
      await downloadBy("#save");
      await shows(".notice", change);
    }
  }));

test("a huge file is refused, and the text stays", () =>
  visit({}, async () => {
    await write(MINE);
    await openFile(script("huge.cube", "T1 N2 E?\n".repeat(1_000_000)));
    await shows(".notice", /^huge.cube is over the playground's limit/);
    await holds(MINE);
  }));

test("the text survives a reload, an example and a link", () =>
  visit({}, async () => {
    await write(MINE);
    await tab.reload();
    await holds(MINE);
    await openFromMenu("#examples", "maze.cube");
    await shows("#output", /^maze/);
    await follow(fragmentOf(`${DIE}B?`));
    await shows("#output", "B6\n");
    await type("# more\n");
    await tab.reload();
    await holds(`# more\n${DIE}B?`);
    await openFromMenu("#drafts", "maze.cube");
    await holds(MINE);
    await click("#show-scripts");
    assert.deepEqual(await textsOf("#drafts b"), ["sent.cube", "maze.cube"]);
    await choose("#drafts", "Delete");
    await shows("#drafts b", "maze.cube");
  }));

test("two tabs on one script keep both texts", () =>
  visit({}, async () => {
    await write(MINE);
    await click("#show-scripts");
    await press("Escape");
    const other = await tab.browser().newPage();
    await other.goto(PAGE);
    await heard(tab, other);
    await other.waitForSelector(".cm-content:focus");
    await other.keyboard.type("# theirs\n");
    await other.reload();
    await other.close();
    await tab.bringToFront();
    await write("# ours\n");
    await click("#show-scripts");
    await shows("#drafts .entry > .aside", "# ours\n# theirs");
  }));

test("a second tab never writes over what the first has typed", () =>
  visit({}, async () => {
    await write(MINE);
    await tab.reload();
    await holds(MINE);
    const other = await tab.browser().newPage();
    await other.goto(PAGE);
    await other.waitForSelector(".cm-content:focus");
    await other.keyboard.type("# theirs\n");
    await other.waitForSelector(".notice");
    // The notice may come with the first key, before the last is stored.
    await other.waitForFunction(() => Object.values(localStorage).join().includes("# theirs"));
    await other.close();
    await tab.bringToFront();
    await tab.reload();
    await holds(MINE);
    // A reload makes no copy.
    await type("#");
    await click("#show-scripts");
    await shows("#drafts .entry > .aside", "## 내 주사위 🎲\n# theirs");
    await shows("#drafts b", "maze.cube\nmaze (2).cube");
  }));

/** One tab's writes reach another in order, but in their own time. This waits for all so far. */
async function heard(writer, reader) {
  const mark = `${Math.random()}`;
  await writer.evaluate((value) => localStorage.setItem("mark", value), mark);
  await eventually(async () => assert.equal(await reader.evaluate(() => localStorage.mark), mark));
}

/** Runs `body` with the script MINE open in two tabs, of which the other opened it first. */
const behindAnother = (body) =>
  visit({}, async () => {
    await write(MINE);
    await openFromMenu("#examples", "tour.cube");
    const other = await tab.browser().newPage();
    other.on("dialog", (dialog) => dialog.accept());
    try {
      await other.goto(PAGE);
      await heard(tab, other);
      // The list is made anew whenever the storage changes, which may swallow a click.
      await eventually(async () => {
        await other.evaluate(() => {
          if (!document.querySelector("#scripts").open)
            document.querySelector("#show-scripts").click();
          document.querySelector("#drafts .entry").click();
        });
        assert.equal(await other.$eval("#name", (name) => name.textContent), "maze.cube");
      });
      await tab.bringToFront();
      await heard(other, tab);
      await openFromMenu("#drafts", "maze.cube");
      await shows("#name", "maze.cube");
      await body(async (action) => {
        await other.bringToFront();
        await heard(tab, other);
        await action(other);
        await tab.bringToFront();
        await heard(other, tab);
      });
    } finally {
      await other.close();
    }
  });

test("a tab that is behind another lists and saves the newer text, and can undo it", () =>
  behindAnother(async (inOtherTab) => {
    await inOtherTab(async (other) => {
      await other.keyboard.type("# newer\n");
      await other.click("#rename");
      await other.keyboard.type("new\n");
    });
    await click("#show-scripts");
    await shows("#drafts .entry", "new.cube open now# newer");
    await shows(".notice", /another tab's changes/);
    const bytes = Buffer.from(`# newer\n${MINE}`);
    assert.deepEqual(await downloadBy("#save"), { name: "new.cube", bytes });
    await press("Escape");
    // It may have come in several steps.
    await eventually(async () => {
      await click("#undo");
      assert.equal(`${(await downloadBy("#save")).bytes}`, MINE);
    });
    await click("#show-scripts");
    await shows("#drafts .entry > .aside", "# 내 주사위 🎲\n# newer");
  }));

test("a list that is open follows another tab", () =>
  behindAnother(async (inOtherTab) => {
    await openFromMenu("#examples", "tour.cube");
    await click("#show-scripts");
    await inOtherTab((other) => other.keyboard.type("# newer\n"));
    await shows("#drafts .entry > .aside", "# newer");
    await choose("#drafts", "maze.cube");
    await holds(`# newer\n${MINE}`);
  }));

test("a script that is open outlasts its deletion in another tab", () =>
  behindAnother(async (inOtherTab) => {
    await inOtherTab(async (other) => {
      for (const button of ["#show-scripts", "#new", "#show-scripts", "#drafts .delete"])
        await other.evaluate((wanted) => document.querySelector(wanted).click(), button);
    });
    await eventually(async () => {
      await press("Escape");
      await click("#show-scripts");
      assert.equal(await textOf("#drafts .entry"), "maze.cube open now# 내 주사위 🎲");
    });
    await tab.reload();
    await holds(MINE);
  }));

test("a script can be named, and keeps its name", () =>
  visit({}, async () => {
    await write(MINE);
    await click("#rename");
    await type("week/ 3\n");
    await shows("#name", "week 3.cube");
    await tab.reload();
    await click("#show-scripts");
    await shows("#drafts b", "week 3.cube");
    assert.deepEqual(await downloadBy("#save"), { name: "week 3.cube", bytes: Buffer.from(MINE) });
  }));

test("scripts that would have one name are numbered", () =>
  visit({}, async () => {
    for (const text of ["# one", "# two", "# three"]) {
      await click("#show-scripts");
      await click("#new");
      await type(text);
    }
    await shows("#name", "script (3).cube");
    for (const text of ["# first", "# second", "# second"]) {
      await openFromMenu("#examples", "tour.cube");
      await follow(fragmentOf(text));
      await holds(text);
    }
    await click("#show-scripts");
    const names = ["sent (2)", "sent", "script (3)", "script (2)", "script"];
    await shows("#drafts b", names.map((name) => `${name}.cube`).join("\n"));
  }));

test("a link says where the earlier work is, if there is any", () =>
  visit({ address: fragmentOf(DIE) }, async () => {
    await shows("#name", "sent.cube");
    assert.equal(await textOf(".notice"), "");
    await write(MINE);
    await evaluate(
      (hash) => {
        history.replaceState(null, "", hash);
      },
      fragmentOf("# theirs", "theirs.cube"),
    );
    await tab.reload();
    await shows(".notice", /Your earlier work, sent.cube, is under Scripts/);
    await openFromMenu("#drafts", "sent.cube");
    await holds(MINE);
  }));

test("a picture is refused, but a script with a stray control opens", () =>
  visit({}, async () => {
    await write(MINE);
    await openFile(script("photo.png", await tab.screenshot()));
    await shows(".notice", /^photo.png is not a text file/);
    await holds(MINE);
    await openFile(script("stray.cube", `${DIE}\x1a`));
    await shows("#name", "stray.cube");
  }));

// These are in the form that the first release wrote, and must never be changed.
const FIRST_LINK =
  "#name=week+3.cube&script=eJxTVnjdtEXhzeI9b5rWvJnTovBhft8mrpTMVIUUBVuFEEMFJzMFPyOFYFMFV2OFcBOuEHsuAEaiEnE";
const OLD_LINKS = [
  [
    "#name=old.cube&script=eJxLyUxVSFGwVQgxVHAyU_AzUgg2VXA1Vgg34SrKz8lR8NMyNLfkCrHnAgDKxgl_",
    `${DIE}roll N*179\nT?\n`,
  ],
  [
    "#name=old.cube&script=eJxLyUxVSFGwVQgxVHAyU_AzUgg2VXA1Vgg34SrKz8lR8NMyNLPkCrHnAgDKwAl-",
    `${DIE}roll N*169\nT?\n`,
  ],
];
const FIRST_DRAFT = {
  id: "12-34",
  name: "notepad.cube",
  text: MINE,
  form: '{"ending":"\\r\\n","is_big_endian":false,"is_marked":true}',
  changes: [],
  time: 1700000000000,
  isDisposable: false,
};

test("a script and a link from the first release open whole", () =>
  visit({}, async () => {
    await evaluate(
      (json) => localStorage.setItem("cubec-playground/draft/12-34", json),
      JSON.stringify(FIRST_DRAFT),
    );
    await openFromMenu("#drafts", "notepad.cube");
    const bytes = utf16(`\uFEFF${MINE.replaceAll("\n", "\r\n")}`);
    assert.deepEqual(await downloadBy("#save"), { name: "notepad.cube", bytes });
    await follow(FIRST_LINK);
    await shows("#name", "week 3.cube");
    await holds(MINE);
  }));

test("a link that an earlier release ended in `_` or `-` opens whole", () =>
  visit({}, async () => {
    for (const [fragment, text] of OLD_LINKS) {
      await follow(fragment);
      await holds(text);
    }
  }));

test("a link ends in a letter, and carries the script to a new visit", async () => {
  for (const [, text] of OLD_LINKS) {
    let link;
    await visit({}, async () => {
      await openFile(script("주사위 (1)_", text));
      await holds(text);
      await click("#share");
      await shows("#link-note", /Cop/);
      link = await evaluate(() => address.value);
    });
    assert.match(link, /#[\w%&=+-]+\.cube$/);
    await visit({ address: new URL(link).hash }, async () => {
      await holds(text);
      await shows("#name", "주사위 (1)_.cube");
    });
  }
});

test("a broken or huge link says so, and the text stays", () =>
  visit({}, async () => {
    await write(MINE);
    const whole = fragmentOf(DIE);
    const broken = [whole.slice(0, -3), "#script=%%%", "#other", fragmentOf(Buffer.from([255]))];
    for (const fragment of [...broken, fragmentOf("\n".repeat(20_000_000))]) {
      await follow(fragment);
      await shows(".notice", broken.includes(fragment) ? /link is broken/ : /over .* limit/);
      await holds(MINE);
    }
  }));

test("a script from a link stays text", () => {
  const markup = "</script><img id=made src=x onerror=faults.push(1)>";
  const text = `# ${markup}\nboard b =\n  | < & > S\n  wall "#"\n  start S\n${DIE}walk b W\n`;
  return visit({ address: fragmentOf(text, `${markup}.html`) }, async () => {
    await shows("#name", /<img .*\.cube$/);
    await click("#as-trace");
    await shows("#shown .cubec-trace", /walk b W/);
    await write(`${text}${markup}`);
    await shows(".report", /<img/);
    await click("#show-scripts");
    await shows("#drafts", /# <\/script><img/);
    assert.equal(await evaluate(() => document.querySelectorAll("#made").length), 0);
  });
});

test("with storage denied, the page warns and keeps the text in the tab", () =>
  visit({ address: "?denied" }, async () => {
    await write(MINE);
    await shows(".notice", /storage is full or turned off/);
    await openFromMenu("#examples", "tour.cube");
    await openFromMenu("#drafts", "maze.cube");
    await holds(MINE);
  }));

test("with storage full, the page warns until there is room again", () =>
  visit({}, async () => {
    await evaluate(() => {
      for (let [size, key] = [1 << 20, 0]; size >= 1; key++) {
        try {
          localStorage.setItem(key, "x".repeat(size));
        } catch {
          size /= 2;
        }
      }
    });
    await write(MINE.repeat(50));
    await shows(".notice", /storage is full/);
    await evaluate(() => localStorage.removeItem(0));
    await type("#");
    await shows(".notice", "");
    await tab.reload();
    await holds(`${MINE.repeat(50)}#`);
  }));
