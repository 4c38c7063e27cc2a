const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { join } = require("node:path");
const { after, test } = require("node:test");

const { TREE_SITTER } = process.env;
assert.ok(TREE_SITTER, "set TREE_SITTER to that program, or run .ci/editors");

const GRAMMAR = join(__dirname, "..");
const ROOT = join(GRAMMAR, "../..");
const folder = mkdtempSync(join(tmpdir(), "cubec-tree-sitter-"));
after(() => rmSync(folder, { recursive: true }));

const read = (...path) => readFileSync(join(...path), "utf8");
const env = { ...process.env, XDG_CACHE_HOME: folder };
const treeSitter = (...options) =>
  execFileSync(TREE_SITTER, options, { cwd: GRAMMAR, env, encoding: "utf8", stdio: "pipe" });

function saved(text, index = 0) {
  const file = join(folder, `${index}.cube`);
  writeFileSync(file, text);
  return file;
}

/** Each line's coloured pieces. */
function colours(lines) {
  const found = treeSitter(
    "query",
    "--captures",
    "queries/highlights.scm",
    saved(lines.join("\n")),
  );
  const pieces = lines.map(() => []);
  const capture = /capture: \d+ - ([\w.]+), start: \((\d+),.*text: `(.*)`/g;
  for (const [, name, line, text] of found.matchAll(capture)) {
    if (name !== "constant.numeric") pieces[line].push(`${name.split(".").at(-1)}(${text.trim()})`);
  }
  return pieces.map((line) => line.join(" "));
}

test("the parser is what the grammar gives", () => {
  treeSitter("generate", "--abi", "14", "--output", folder);
  assert.ok(read(folder, "parser.c") === read(GRAMMAR, "src/parser.c"), "generate it again");
});

test("every example, and every script of the manual, parses with no error", () => {
  const filesIn = (name, ending) =>
    readdirSync(join(ROOT, name), { recursive: true })
      .filter((file) => file.endsWith(ending))
      .map((file) => read(ROOT, name, file));
  const pages = [read(ROOT, "README.md"), ...filesIn("docs", ".md")];
  const blocks = pages.flatMap((page) => [...page.matchAll(/^```cube\n(.*?)^```/gms)]);
  const scripts = [...filesIn("examples", ".cube"), ...blocks.map((block) => block[1])];
  assert.ok(scripts.length > 100);
  const asOnWindows = scripts.map((script) => `\uFEFF${script.replaceAll("\n", "\r\n")}`);
  const trees = treeSitter("parse", ...[...scripts, ...asOnWindows].map(saved));
  assert.equal(trees.match(/^\(script /gm).length, 2 * scripts.length);
  assert.doesNotMatch(trees, /ERROR|MISSING/);
});

test("each keyword of the language is one here", () => {
  const table = read(ROOT, "src/syntax/keyword.rs");
  const keywords = [...table.matchAll(/\.spelt\("(\w+)"/g)].map((match) => match[1].toUpperCase());
  assert.ok(keywords.length > 20);
  assert.deepEqual(
    colours(keywords),
    keywords.map((word) => `keyword(${word})`),
  );
});

test("each kind of line has its colours", () => {
  const lines = {
    'die t1 = T=★@90 B="#" # 위':
      'keyword(die) variable(t1) operator(=) constant(T=★@90) constant(B="#") comment(# 위)',
    "T1 n-2 E?": "constant(T1) constant(n-2) function(E?)",
    "roll NE*3": "keyword(roll) constant(NE*3)",
    "question Which # is it?": "keyword(question) string(Which # is it?)",
    "| S # . | # a note": "delimiter(|) keyword(#) delimiter(.) delimiter(|) comment(# a note)",
    'set rows = old.T if cell == "G"':
      'keyword(set) variable(rows) operator(=) builtin(old.T) keyword(if) builtin(cell) operator(==) string("G")',
    "sum count most S": "keyword(sum) variable(count) keyword(most) constant(S)",
    "answers 12": "variable(answers) number(12)",
  };
  assert.deepEqual(colours(Object.keys(lines)), Object.values(lines));
});
