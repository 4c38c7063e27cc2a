// A search that runs to its limit. It takes a minute or more and over 1 GiB, so it is run only by name.

import { test } from "node:test";
import { DIE, ENDLESS, shows, tab, visit, write } from "./harness.js";

test("an endless search ends with the command's report", () =>
  visit({}, async () => {
    await write(ENDLESS);
    await tab.waitForSelector("#reports > *", { timeout: 170_000 });
    await shows(".report button", /this search needs more than the limit of 1 GiB/);
    await shows("#output", "T1\n");
    await write(`${DIE}B?`);
    await shows("#output", "B6\n");
  }));
