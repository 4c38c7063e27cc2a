// Colours a .cube script line by line. It takes any text, since finding faults is the language server's job.

/// <reference types="tree-sitter-cli/dsl" />

/** @type {(words: string) => RegExp} */
const anyOf = (words) => new RegExp(words.trim().split(/\s+/).join("|"), "i");

const SPACE = " \\t\\u00A0\\u3000\\uFEFF";
// Symbols count too. Unicode's own classes would make the parser far larger.
const LETTER = "_A-Za-z\\u00A1-\\u2FFF\\u3001-\\uFEFE";
const WORD = `[${LETTER}][-\\d${LETTER}]*`;
const QUOTED = '"[^"\\r\\n]*"';

// Of two tokens that are equally long, the one that is defined first wins.
module.exports = grammar({
  name: "cube",
  extras: () => [new RegExp(`[${SPACE}]`)],
  rules: {
    script: ($) => seq(repeat(seq(optional($._line), /\r\n|\r|\n/)), optional($._line)),
    _line: ($) =>
      choice($.comment, $.text_line, $.row, seq(choice($.statement, $.rule), optional($.comment))),

    text_line: ($) => seq(alias($._text_keyword, $.keyword), optional($.text)),
    statement: ($) =>
      choice(
        seq(alias($._naming_keyword, $.keyword), optional(seq($._named, repeat($._item)))),
        seq($.keyword, repeat($._item)),
        repeat1($._item),
      ),
    // A name may look like a face or a keyword.
    _named: ($) => choice($.name, $.operator, $._other),
    _item: ($) => choice($.modifier, $.face, $.asked, $.letters, $.number, $.string, $._named),

    row: ($) =>
      seq(
        "|",
        repeat(choice($.wall, $.empty, $.string, $.cell, '"')),
        optional(seq("|", repeat(choice($.cell, $.string, $._other)), optional($.comment))),
      ),
    rule: ($) =>
      seq(
        alias($._rule_keyword, $.keyword),
        repeat(
          choice($.connective, $.reading, $.number, $.string, $.variable, $.operator, $._other),
        ),
      ),

    _text_keyword: () => anyOf("title question answer"),
    _naming_keyword: () =>
      anyOf("die use compare dance count board solve walk stack in sum language"),
    _rule_keyword: () => anyOf("start wall let require cost set show goal"),
    keyword: () => anyOf("d place roll spin expect maybe which seen option touch distinct"),
    modifier: () =>
      anyOf(`any is not folds does fold which cw ccw same different mirrored most least touching
        outside visible hidden or none possible impossible many cost refused goal yes no show x`),
    connective: () => anyOf("and or not if cost"),
    reading: () => /(old\.)?([TBNSEW]|cell|row|column)|direction|moved/i,

    face: () =>
      new RegExp(
        `[TBNSEWtbnsew](-?\\d+|=(-?\\d+|${WORD}|${QUOTED}|[^${SPACE}\\r\\n]\\uFE0F?))(@\\w+)?`,
      ),
    asked: () => /[TBNSEW]\?/i,
    // Sides, rolls, and a dance's colours.
    letters: () => /[TBNSEWRY]+(\*\d+)?/,
    number: () => /-?\d+/,
    string: () => new RegExp(QUOTED),
    name: () => new RegExp(WORD),
    variable: () => new RegExp(`[${LETTER}][\\d${LETTER}]*`),
    operator: () => /[=!<>]=?|[-+*/%()]/,
    wall: () => /#+/,
    empty: () => /\.+/,
    cell: () => new RegExp(`[^${SPACE}\\r\\n|"#.]+`),
    comment: () => /#[^\r\n]*/,
    text: () => new RegExp(`[^${SPACE}\\r\\n][^\\r\\n]*`),
    _other: () => new RegExp(`[^${SPACE}\\r\\n#]`),
  },
});
