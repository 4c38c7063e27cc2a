const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const oniguruma = require("vscode-oniguruma");
const textmate = require("vscode-textmate");

const EXAMPLES = path.join(__dirname, "../../../examples");
const KINDS = {
  "comment.line.number-sign.cube": "comment",
  "constant.language.cube": "constant",
  "constant.numeric.cube": "number",
  "keyword.control.cube": "keyword",
  "keyword.operator.cube": "sign",
  "meta.colour.blue.cube token.info-token": "blue",
  "meta.colour.red.cube token.error-token": "red",
  "meta.colour.white.cube strong": "white",
  "meta.colour.yellow.cube token.warn-token": "yellow",
  "string.unquoted.label.cube": "word",
  "support.type.side.cube": "side",
  "variable.other.name.cube": "name",
  "": "plain",
};

const grammar = new textmate.Registry({
  onigLib: oniguruma
    .loadWASM(fs.readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm")))
    .then(() => oniguruma),
  loadGrammar: async () => require("../cube.tmLanguage.json"),
}).loadGrammar("source.cube");

/** A line's tokens, as `kind(text)`. */
async function paint(line) {
  const { tokens, ruleStack } = (await grammar).tokenizeLine(line, textmate.INITIAL);
  assert.equal(ruleStack.depth, 1, `a rule runs on past the end of: ${line}`);
  return tokens
    .map(({ startIndex, endIndex, scopes }) => [
      KINDS[scopes.slice(1).join(" ")] ?? assert.fail(`unknown scopes: ${scopes}`),
      line.slice(startIndex, endIndex).trim(),
    ])
    .filter(([, text]) => text)
    .map(([kind, text]) => `${kind}(${text})`)
    .join(" ");
}

const LINES = {
  "faces are a side and a label": [
    ["D T1 s-9", "keyword(D) side(T) number(1) side(s) number(-9)"],
    ["W=7 E?", "side(W) sign(=) number(7) side(E) sign(?)"],
    ["N=sky-blue B=빨강", "side(N) sign(=) word(sky-blue) side(B) sign(=) word(빨강)"],
    ["T=roll", "side(T) sign(=) word(roll)"],
  ],
  "keywords and sides take either case": [
    ["ROLL ne*10 S", "keyword(ROLL) side(ne) sign(*) number(10) side(S)"],
    ["Spin CCW", "keyword(Spin) constant(CCW)"],
    ["pLaCe t1", "keyword(pLaCe) side(t) number(1)"],
    ["expect Mirrored", "keyword(expect) constant(Mirrored)"],
    ["expect -1", "keyword(expect) number(-1)"],
  ],
  "a name is a name whatever it looks like": [
    ["die roll = T1", "keyword(die) name(roll) sign(=) side(T) number(1)"],
    ["DANCE n = TNE", "keyword(DANCE) name(n) sign(=) side(TNE)"],
    ["use T1", "keyword(use) name(T1)"],
    ["use BYRWBB", "keyword(use) name(BYRWBB)"],
    ["compare same die # x", "keyword(compare) name(same) name(die) comment(# x)"],
    ["compare 주사위 _a-1", "keyword(compare) name(주사위) name(_a-1)"],
    ["die # x", "keyword(die) comment(# x)"],
    ["use", "keyword(use)"],
  ],
  "a block has six colours, spaced or joined": [
    ["B W b y R Y", "blue(B) white(W) blue(b) yellow(y) red(R) yellow(Y)"],
    [" wBYYBr # x", "white(w) blue(B) yellow(Y) yellow(Y) blue(B) red(r) comment(# x)"],
    ["B S W", "side(B) side(S) side(W)"],
    ["roll WWWWWW", "keyword(roll) side(WWWWWW)"],
    ["WBBBBRR", "plain(WBBBBRR)"],
    ["WBB BBR", "side(WBB) plain(BBR)"],
  ],
  "a comment starts a line or follows a space": [
    ["#roll N 🎲", "comment(#roll N 🎲)"],
    ["roll N #3", "keyword(roll) side(N) comment(#3)"],
    ["roll N#3", "keyword(roll) plain(N#3)"],
    ["use a#b", "keyword(use) plain(a#b)"],
    ["WBBBBR#x", "plain(WBBBBR#x)"],
  ],
  "only the lexer's four spaces end an item": [
    ["\u3000use\u00a0cw\t#x", "keyword(use) name(cw) comment(#x)"],
    ["roll\u3000N\u00a0#x", "keyword(roll) side(N) comment(#x)"],
    ["W\u00a0B\u3000B\tB  B R", "white(W) blue(B) blue(B) blue(B) blue(B) red(R)"],
    ["roll\u2003N", "plain(roll\u2003N)"],
  ],
  "what the lexer refuses has no colour": [
    "T1N3",
    "T1,",
    "T+1",
    "T=",
    "T=1a",
    "Ｔ１",
    "E？",
    "rolls",
    "re-roll",
    "ſpin",
    "uſe",
    "ſ1",
    "T*2",
  ].map((line) => [line, `plain(${line})`]),
};

for (const [title, cases] of Object.entries(LINES)) {
  test(title, async () => {
    for (const [line, expected] of cases) assert.equal(await paint(line), expected);
  });
}

test("the examples are coloured in full, but for the broken ones", async () => {
  const files = fs.readdirSync(EXAMPLES, { recursive: true }).filter((f) => f.endsWith(".cube"));
  const seen = new Set();
  for (const file of files) {
    for (const line of fs.readFileSync(path.join(EXAMPLES, file), "utf8").split("\n")) {
      const painted = await paint(line);
      const kinds = painted.replace(/(comment\().*/, "$1").match(/\w+(?=\()/g) ?? [];
      for (const kind of kinds) seen.add(kind);
      if (!file.startsWith("broken")) assert.ok(!kinds.includes("plain"), `${file}: ${painted}`);
      assert.equal(kinds.includes("comment"), line.includes("#"), `${file}: ${painted}`);
    }
  }
  assert.deepEqual([...seen].sort(), Object.values(KINDS).sort());
});
