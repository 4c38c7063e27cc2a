//! Scripts for the property tests: valid ones, and ones with slips.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use crate::contest::Generator;
use crate::model::Contest;

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Valid anywhere after a die. `§` stands for a fresh name.
const STATEMENTS: &[&str] = &[
    "die § = T=red B=빨강 N=sky-blue S-9 E120 W=07\nT=red N=sky-blue E?\nuse §\ncompare § §\nexpect same",
    "die § = t1 b6 n2 s5 e3 w4\nplace T6 N2\nT? N?\nexpect N2 T6",
    "roll N E",
    "roll N E*3 SW*2\nT? N?",
    "ROLL  nes*1000000000000000000 W*0",
    "\tspin\u{3000}ccw\u{a0}",
    "T? B? N? S? E? W?",
    "T? T?",
    "E?\nexpect E=nothing",
    "# 주사위 😀 \u{1b}[2J  ",
    "",
    " \t",
    "dance § = tne # é\nbwbbry\n\nWBBBBR\nW B B B B R\nW B B B B R\n# x\nW B B B B R\nW B B B B R\nW B B B B R\nW B B B B R\nexpect 1 N",
    "D T1 B6 N2 S5 E3 W4\nT1 N2 E3\nT1 N2 E?\nexpect E3",
    "die § =\n|. ★ . .\n\n  # x\n\t| 4 빨강 03 6 | # é\n| . 5 . .|\nT=★ B?\nmaybe B5 N?\ncount §\nexpect 1",
    "die § =\n| ab..\n| .cd.\n| ..ef",
    "die § = ANY 1 1 2 3 red ●\nseen T1 S2 E3\n seen t1 b=red\nmaybe T1 B?\nmaybe T1 N1\nexpect possible\ncount §\n\
     D T1 B6 N2 S5 E3 W4",
    "board § =\n| S . 12\n| # -1 G | # x\nstart S\nLET left=3\nrequire not(T==6 and cell==\"G\")or old.row<1\n\
     set left=(left+1)%2 if direction==\"E\"\ncost 2*-(-1)\nshow cell\ngoal cell==\"G\"and moved\n\
     solve §\nexpect 3\nwalk § E*2 n S\nexpect refused 1 goal yes\ncount §",
    "die § = any α ο 5 -6 × ①\n  seen T=α S=ο E=×\nmaybe T=① B?\ncount §\nD T1 B6 N2 S5 E3 W4",
    "board § =\n| S × а\n| 10 . G\nstart S\nrequire T - 1 >= 0 and cell != \"×\"\ncost 3 if cell == \"а\" or cell == 10\nshow cell\ngoal cell == \"G\"\nsolve §",
    "die § = T=F@90 B=H N=● S2@180 E=↑ W=red\nT=F S?\nT=F@any B?\nexpect B=H@any\nmaybe T=● S=F@any E?\n\
     which is §\n  option T=F@90 S2@180\n  option T=F S=H\nexpect a\nD T1 B6 N2 S5 E3 W4",
    "die § =\n| . ↑@90 . .\n| 1 F ■ ★@180\n| . H . .\nwhich is not §\noption\n| . ↑@90 . .\n| 1 F ■ ★@180\n| . H . .\noption T=F S=★\n\
     D T1 B6 N2 S5 E3 W4",
    "maybe which folds\n  option\n    | #...\n    | ####\n    | #...\n  option\n    | ###\n    | ###\nexpect A\n\
     which does not fold\n  option\n    | X X X . .\n    | . . X X X\n  option\n    | X X",
    "question Draw one.\ndie § = T1 B6 N2 S5 E3 W4\nANSWER Any, but #1\nD T1 B6 N2 S5 E3 W4",
    "question What's #1, <b>위</b>?\nQUESTION   T1 N2\nroll N\nT?\nD T1 B6 N2 S5 E3 W4",
    "die § = T1 B6 N2 S5 E3 W4\nstack s§ = § §*2\n  touch 8\n  seen 3 T2\nin s§ 1 B?\nexpect B3\nsum s§ hidden\ncount s§",
    "die § = T=a B=a N=b S=b E=c W=c\nstack s§ =\n| §*2 .\n| § §\nDISTINCT t\ntouch different\nsolve s§\nexpect impossible",
    "die § = T=\"#\" B=\"a b\" N=\"C#\" S1 E2 W3\nT=\"#\" B?\nboard b§ =\n| S X \"1/2\"\nwall \"X\" -1\nstart S\nwalk b§ E\nD T1 B6 N2 S5 E3 W4",
    "board § = 2 x 3\n  start 1 1 cost 1\n  set old.cell = \"#\"\n  goal column == 3\nsolve §\nexpect 2 E E cost 1",
];

const SLIPS: &[&str] = &[
    "",
    "",
    " ",
    " ",
    ",",
    ", ",
    "\n",
    "\r",
    "#",
    "//",
    "=",
    "?",
    "*",
    "+",
    "-",
    "0",
    "7",
    "99999999999999999999",
    "T",
    "B",
    "N",
    "W",
    "R",
    "Y",
    "D",
    "U",
    "x",
    "t",
    "？",
    "Ｔ",
    "１",
    "＃",
    "＝",
    "，",
    "В",
    "ſ",
    "\u{200b}",
    "\u{feff}",
    "\u{2003}",
    "\u{3164}",
    "\u{2028}",
    "\u{202e}",
    "\u{1a}",
    "\u{1b}",
    "\0",
    "\u{fffd}",
    "😀",
    "한",
    "\u{301}",
    " north",
    "rol ",
    "die ",
    "dance ",
    "\nexpect 0\n",
    "\nSample Input\n",
    "\nW B B B B R\n",
    "\nT N E\n",
    "\nuse n1\n",
    "|",
    "\"",
    "(",
    ")",
    "&&",
    "★",
    "\n| . 1\n",
    "\nseen T1 S2\n",
    "\ngoal T = 1\n",
    "@",
    "@90",
    "\noption T1 S2\n",
    "\nwhich folds\n",
    "\nquestion ",
    "\ntouch same\n",
];

fn contest_case(contest: Contest, seed: u64) -> String {
    let mut text = Vec::new();
    Generator::new(contest, seed, None).write_case(&mut text);
    String::from_utf8(text)
        .unwrap()
        .lines()
        .take(if contest == Contest::Quiz { 4 } else { 9 })
        .collect::<Vec<_>>()
        .join("\n")
}

/// A script with LF line ends and no error, though an expectation may fail.
pub fn valid_script() -> impl Strategy<Value = String> {
    let part = prop_oneof![
        any::<u64>().prop_map(|seed| contest_case(Contest::Quiz, seed)),
        any::<u64>().prop_map(|seed| contest_case(Contest::Dance, seed)),
        select(STATEMENTS).prop_map(str::to_owned),
    ];
    prop::collection::vec(part, 0..12).prop_map(|parts| {
        let named = parts
            .iter()
            .enumerate()
            .map(|(index, part)| part.replace('§', &format!("n{index}")) + "\n");
        "D T1 B6 N2 S5 E3 W4\n".to_owned() + &named.collect::<String>()
    })
}

/// A valid script with up to five small changes.
pub fn script() -> impl Strategy<Value = String> {
    slipped(valid_script())
}

pub fn slipped(text: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    let changes = prop::collection::vec(
        (any::<Index>(), select(&[0, 0, 1, 1, 2, 14][..]), select(SLIPS)),
        0..6,
    );
    (text, changes).prop_map(|(mut text, changes)| {
        for (place, removed, slip) in changes {
            let start = text.floor_char_boundary(place.index(text.len() + 1));
            text.replace_range(start..text.ceil_char_boundary(start + removed), slip);
        }
        text
    })
}

/// Lines of prose, number tables, source code and answer files. Many are a slip away from a statement.
const NO_STATEMENTS: &str = "\
Notes for Tuesday|Bring the big foam dice|Die hard|user guide|Us too|Poll news|Except 3|Roll, north|place, then roll|by, by, by|\
Use this, not that|compared a b|dance party|Sample Input|입력 예제|サイコロ、ＯＫ|The next step|Spin clockwise|Top 10|north|Dice Quiz|\
TITLE \"warm\"|In short|Question one, then|LUT_3D_SIZE 2|0.0 0.0 0.0|1 2 3|4,5,6|t0,t1,t2|b1, b2|0|100|-1|1 N|6 N S W N N N|0 0 0|\
// a comment|n = 5|t = 0, e = x|s=+1|use std::io;|use strict;|int n = 1; // count|#include <set>|}|export 3|b ?|x = y ? 1 : 2|\
# a heading||  |\u{200b}|Ｔｅｓｔ|\x1b[1mbold\x1b[0m";

pub fn no_script() -> impl Strategy<Value = String> {
    let lines: Vec<&str> = NO_STATEMENTS.split('|').collect();
    prop::collection::vec(select(lines), 0..6).prop_map(|lines| lines.join("\n") + "\n")
}

/// What is typed in place of what. Empty text is found anywhere.
#[rustfmt::skip]
const TYPING_SLIPS: &[(&str, &str)] = &[
    (" ", ","), (" ", ", "), (" ", ""), (" ", "\u{2003}"), (" ", "\u{200b}"), (" ", "、"), (" ", ";"),
    ("", " "), ("", "\u{200b}"), ("", "\u{feff}"), ("", ","), ("", "+"), ("", "\x1b[0m"),
    ("\n", "\u{2028}"), ("\n", "\u{85}"), ("\n", "\x0b"), ("\n", " "), ("\n", "\nSample Input\n"), (" ", "\n"),
    (" #", "#"), ("#", "//"), ("#", "＃"), ("*", "#"), ("*", " *"), ("*", "x"), ("*", "×"), (" =", ""), (" = ", "="), ("=", ""), ("=", " = "),
    ("T", "U"), ("B", "D"), ("T", "Ｔ"), ("B", "В"), ("?", "？"), ("1", "１"), ("N", "north"), ("W", "white"), ("W", "west"), ("S", "F"),
    ("roll", "rol"), ("die", "dice"), ("die ", ""), ("D ", ""), ("use", "sue"), ("expect", "except"), ("place", "palce"),
    ("|", ""), ("|", "｜"), ("==", "="), ("\"", ""), ("\"", "“"), ("and", "&&"), ("seen", "see"), ("solve", "sovle"), ("any ", ""), ("require", "requir"), ("require ", "requir"), (" -", "-"), ("| ", ""), (" x ", "x"),
    ("@", " @"), ("@", "＠"), ("@90", "@90°"), ("option", "opton"), ("option ", ""), ("which", "wich"), (" is ", " "),
];

/// A valid script, and the same with one slip.
pub fn with_one_slip() -> impl Strategy<Value = (String, String)> {
    (valid_script(), select(TYPING_SLIPS), any::<Index>()).prop_map(
        |(old, (right, wrong), place)| {
            let mut new = old.clone();
            let places: Vec<usize> = old.match_indices(right).map(|(at, _)| at).collect();
            if !places.is_empty() {
                let at = *place.get(&places);
                new.replace_range(at..at + right.len(), wrong);
            }
            (old, new)
        },
    )
}

/// A line of nothing but slips and keywords.
pub fn soup() -> impl Strategy<Value = String> {
    let word = prop_oneof![
        select(SLIPS),
        select(
            &[
                "T1",
                "N=a",
                "E?",
                "roll ",
                "use ",
                "compare ",
                "expect ",
                "spin ",
                "place ",
                "cw",
                " ",
                "\nboard b =\n| S G\n",
                "require ",
                "set ",
                "let ",
                "cell",
                "old.",
                "==",
                " if ",
                "walk ",
                "maybe "
            ][..]
        )
    ];
    prop::collection::vec(word, 0..14)
        .prop_map(|words| format!("D T1 B6 N2 S5 E3 W4\n{}", words.concat()))
}

/// A way to save text.
#[derive(Clone, Copy, Debug)]
pub struct Saved {
    pub ending: &'static str,
    pub encoding: crate::source::Encoding,
}

impl Saved {
    /// In UTF-8, U+FFFD is saved as a byte that is not UTF-8.
    pub fn save(self, text: &str) -> Vec<u8> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\n', self.ending);
        // The space keeps a mark at the start of the text from being taken for the file's.
        let text = if text.starts_with('\u{feff}') { format!(" {text}") } else { text };
        let bytes = text.split('\u{fffd}').map(str::as_bytes).collect::<Vec<_>>().join(&0xE9);
        self.encoding.convert(&bytes)
    }
}

pub fn saved() -> impl Strategy<Value = Saved> {
    use crate::source::Encoding::{Utf8, Utf16};
    let encodings = vec![
        Utf8 { marked: false },
        Utf8 { marked: true },
        Utf16 { marked: true, big_endian: false },
        Utf16 { marked: true, big_endian: true },
    ];
    (select(&["\n", "\r\n", "\r"][..]), select(encodings))
        .prop_map(|(ending, encoding)| Saved { ending, encoding })
}
