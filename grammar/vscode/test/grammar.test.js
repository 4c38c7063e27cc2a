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
  "punctuation.other.empty.cube": "empty",
  "string.quoted.double.cube": "quoted",
  "string.unquoted.label.cube": "word",
  "string.unquoted.text.cube": "text",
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
  "a label may be one symbol": [
    [
      "T=★ B=❤\ufe0f N=🎲 S=∞",
      "side(T) sign(=) word(★) side(B) sign(=) word(❤\ufe0f) side(N) sign(=) word(🎲) side(S) sign(=) word(∞)",
    ],
    ["T=★★ T=+ T=＋", "plain(T=★★) plain(T=+) plain(T=＋)"],
  ],
  "a row has cells, spaced or joined": [
    ["  | S . 12 -1", "sign(|) word(S) empty(.) number(12) number(-1)"],
    ["| S..#G", "sign(|) word(S) empty(..) word(#G)"],
    ["|● roll 하나 T1|", "sign(|) word(●) word(roll) word(하나) word(T1) sign(|)"],
    ["| W B B B B R", "sign(|) word(W) word(B) word(B) word(B) word(B) word(R)"],
    ["|", "sign(|)"],
  ],
  "in a row # is a cell, until the closing bar": [
    ["| # . # G", "sign(|) word(#) empty(.) word(#) word(G)"],
    ["| # 1 | # a | b", "sign(|) word(#) number(1) sign(|) comment(# a | b)"],
    ["| 1 |# a", "sign(|) number(1) sign(|) plain(# a)"],
    ["| 1 | 2", "sign(|) number(1) sign(|) plain(2)"],
    ["#..G", "comment(#..G)"],
  ],
  "views have labels and faces": [
    [
      "die x = ANY 1 red ★ N roll # y",
      "keyword(die) name(x) sign(=) keyword(ANY) number(1) word(red) word(★) word(N) word(roll) comment(# y)",
    ],
    ["  Seen T3 S=★", "keyword(Seen) side(T) number(3) side(S) sign(=) word(★)"],
    ["maybe B2 N?", "keyword(maybe) side(B) number(2) side(N) sign(?)"],
    ["count T1", "keyword(count) name(T1)"],
  ],
  "a board is defined, solved and walked": [
    ["board maze = # x", "keyword(board) name(maze) sign(=) comment(# x)"],
    ["BOARD x = 8 x 5", "keyword(BOARD) name(x) sign(=) number(8) sign(x) number(5)"],
    ["solve new", "keyword(solve) name(new)"],
    ["walk new E*3 new", "keyword(walk) name(new) side(E) sign(*) number(3) side(new)"],
    ["board", "keyword(board)"],
    ["walk # x", "keyword(walk) comment(# x)"],
  ],
  "a start is a place or a cell's label": [
    ["start 2 6", "keyword(start) number(2 6)"],
    ["start S cost B", "keyword(start) word(S) keyword(cost) side(B)"],
    ["start cost cost(1)", "keyword(start) word(cost) keyword(cost) sign(() number(1) sign())"],
    ["start @ # x", "keyword(start) word(@) comment(# x)"],
    ["start # x", "keyword(start) comment(# x)"],
  ],
  "a rule has expressions, in which spaces are optional": [
    ["let 남은=-3", "keyword(let) name(남은) sign(=) sign(-) number(3)"],
    ["set left=left-1", "keyword(set) name(left) sign(=) name(left) sign(-) number(1)"],
    [
      "require(t!=6)OR not moved",
      "keyword(require) sign(() side(t) sign(!=) number(6) sign()) keyword(OR) keyword(not) side(moved)",
    ],
    [
      "cost row%2 if column<=rows",
      "keyword(cost) side(row) sign(%) number(2) keyword(if) side(column) sign(<=) name(rows)",
    ],
    [
      'set old.cell = "#" # "x"',
      'keyword(set) keyword(old) sign(.) side(cell) sign(=) quoted("#") comment(# "x")',
    ],
    [
      'goal T1 and direction=="N"',
      'keyword(goal) name(T1) keyword(and) side(direction) sign(==) quoted("N")',
    ],
    ["show T && order", "keyword(show) side(T) plain(&&) name(order)"],
  ],
  "an expect takes every kind of answer": [
    ["expect N1 or N=★", "keyword(expect) side(N) number(1) keyword(or) side(N) sign(=) word(★)"],
    ["expect Impossible", "keyword(expect) constant(Impossible)"],
    ["expect possible", "keyword(expect) constant(possible)"],
    ["expect many # x", "keyword(expect) constant(many) comment(# x)"],
    [
      "expect 1 N cost 5 refused 0 goal no",
      "keyword(expect) number(1) side(N) keyword(cost) number(5) keyword(refused) number(0) keyword(goal) constant(no)",
    ],
    [
      'expect goal yes show 3 "#"',
      'keyword(expect) keyword(goal) constant(yes) keyword(show) number(3) quoted("#")',
    ],
  ],
  "a label may have an angle": [
    [
      "T=F@90 S2@ANY",
      "side(T) sign(=) word(F) sign(@) number(90) side(S) number(2) sign(@) number(ANY)",
    ],
    ["| ↑@270 6@0|", "sign(|) word(↑) sign(@) number(270) number(6) sign(@) number(0) sign(|)"],
    ["| @ a@b", "sign(|) word(@) word(a@b)"],
    ["T=F@45 T?@90", "plain(T=F@45) plain(T?@90)"],
  ],
  "a which has options": [
    ["which is not box # x", "keyword(which) keyword(is) keyword(not) name(box) comment(# x)"],
    ["which is not", "keyword(which) keyword(is) name(not)"],
    ["Maybe WHICH is folds", "keyword(Maybe) keyword(WHICH) keyword(is) name(folds)"],
    ["which folds", "keyword(which) keyword(folds)"],
    ["which does not fold", "keyword(which) keyword(does) keyword(not) keyword(fold)"],
    ["  option T1 S2", "keyword(option) side(T) number(1) side(S) number(2)"],
    ["expect A or d", "keyword(expect) constant(A) keyword(or) constant(d)"],
    ["expect none", "keyword(expect) constant(none)"],
  ],
  "a title or question is text to the end of its line": [
    ["title Cubes # 3", "keyword(title) text(Cubes # 3)"],
    [" QUESTION roll N, T1?", "keyword(QUESTION) text(roll N, T1?)"],
    ["question", "keyword(question)"],
    ["titles x", "plain(titles) plain(x)"],
  ],
  "a stack is defined, narrowed and asked about": [
    [
      "stack sum = d6*3 in # x",
      "keyword(stack) name(sum) sign(=) name(d6) sign(*) number(3) name(in) comment(# x)",
    ],
    ["  touch 8", "keyword(touch) number(8)"],
    ["  touch different", "keyword(touch) constant(different)"],
    ["  distinct N S", "keyword(distinct) side(N) side(S)"],
    ["  seen 3 T2", "keyword(seen) number(3) side(T) number(2)"],
    ["in new 1 B?", "keyword(in) name(new) number(1) side(B) sign(?)"],
    ["sum most most hidden", "keyword(sum) name(most) keyword(most) constant(hidden)"],
    ["sum tower T", "keyword(sum) name(tower) side(T)"],
  ],
  "a keyword reserves nothing": [
    ["die which =", "keyword(die) name(which) sign(=)"],
    ["let sum = 0", "keyword(let) name(sum) sign(=) number(0)"],
    ["roll seen", "keyword(roll) side(seen)"],
    ["die board = T=any", "keyword(die) name(board) sign(=) side(T) sign(=) word(any)"],
    ["die any =", "keyword(die) name(any) sign(=)"],
    ["board goal =", "keyword(board) name(goal) sign(=)"],
    ["walk seen seen", "keyword(walk) name(seen) side(seen)"],
    ["compare count solve", "keyword(compare) name(count) name(solve)"],
    ["let roll = 1", "keyword(let) name(roll) sign(=) number(1)"],
    ["roll cost many", "keyword(roll) plain(cost) plain(many)"],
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
    "ſolve",
    "wal\u212a",
    "costs",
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
      const kinds = painted.replace(/((comment|text)\().*/, "$1").match(/\w+(?=\()/g) ?? [];
      for (const kind of kinds) seen.add(kind);
      if (!file.startsWith("broken")) assert.ok(!kinds.includes("plain"), `${file}: ${painted}`);
      const pastCells = line.replace(/^\s*\|[^|]*/, "").replaceAll('"#"', "");
      if (kinds[1] === "text") continue;
      assert.equal(kinds.includes("comment"), pastCells.includes("#"), `${file}: ${painted}`);
    }
  }
  const unseen = Object.values(KINDS).filter((kind) => !seen.has(kind) && kind !== "text");
  assert.deepEqual(unseen, []);
});
