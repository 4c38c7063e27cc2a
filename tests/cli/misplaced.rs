//! A line that is typed in the wrong place gets an offer to move it.

use crate::slips::{each_is_mended, mended};
use crate::support::{NAMED, cubec};

const BOARD: &str = "board m =\n  | S . G\n  start S\n  goal cell == \"G\"\n";

/// The titles of the fixes of each report.
fn offers(script: &str) -> Vec<Vec<String>> {
    let found = cubec("check --output-format json", script).json();
    let title = |fix: &serde_json::Value| fix["message"].as_str().unwrap().to_owned();
    let reports = found["diagnostics"].as_array().unwrap().iter();
    reports.map(|report| report["fixes"].as_array().unwrap().iter().map(title).collect()).collect()
}

#[test]
fn a_rule_moves_to_its_board() {
    each_is_mended(
        &format!("{NAMED}{BOARD}"),
        "solve m;require T != 1 =>   require T != 1;solve m
         solve m;;  cost B # dear;T? =>   cost B # dear;solve m;;T?
         solve m;let k = 0;;set k = k + 1 if k < 2 =>   let k = 0;;  set k = k + 1 if k < 2;solve m
         board n = 1 x 2;  start 1 1;solve m;cost 2 =>   cost 2;board n = 1 x 2;  start 1 1;solve m",
        ';',
    );
}

#[test]
fn a_view_an_option_a_stacks_line_and_a_row_move_too() {
    each_is_mended(
        NAMED,
        "die v = any 1 2 3 4 5 6;count v;seen T1 S2 E3 => die v = any 1 2 3 4 5 6;  seen T1 S2 E3;count v
         seen T1 S2;die v = any 1 2 3 4 5 6;count v => die v = any 1 2 3 4 5 6;  seen T1 S2;count v
         stack s = d6*2;count s;touch 7;seen 2 T1 => stack s = d6*2;  touch 7;  seen 2 T1;count s
         maybe which folds;  option;  | # # # # # #;T?;  option;  | # # # # #;  | # . . . . => maybe which folds;  option;  | # # # # # #;  option;  | # # # # #;  | # . . . .;T?
         board m =;  | S .;  start S;  | . .;  | . G => board m =;  | S .;  | . .;  | . G;  start S
         board m =;  start S;  | S G => board m =;  | S G;  start S",
        ';',
    );
}

#[test]
fn a_move_keeps_the_line_ends_at_either_end_of_a_file() {
    let right = format!("{BOARD}  cost 2\ndie d = T1 B6 N2 S5 E3 W4").replace('\n', "\r\n");
    let without = right.replace("  cost 2\r\n", "");
    assert_eq!(mended(&format!("{without}\r\ncost 2")), right);
    assert_eq!(mended(&format!("cost 2\r\n{without}")), right);
}

#[test]
fn a_board_that_is_cut_off_from_its_start_has_the_same_offer() {
    let script = format!("{NAMED}board m = 1 x 2\nT?\n  cost 2\n  start 1 1\n");
    assert_eq!(offers(&script), [["move lines 4 to 5 to the board `m`"]; 2]);
}

#[test]
fn a_rule_between_two_boards_may_go_to_either() {
    let script = format!("{NAMED}{BOARD}solve m\ncost 2\nboard n = 1 x 2\n  start 1 1\n");
    assert_eq!(offers(&script), [["m", "n"].map(|it| format!("move line 7 to the board `{it}`"))]);
}

#[test]
fn nothing_moves_where_no_statement_would_take_it() {
    for line in ["cost 2", "seen T1 S2", "touch 7", "option T1 S2", "| 1 2 3"] {
        let offers = offers(&format!("{NAMED}T?\n{line}\n")).concat();
        assert!(offers.iter().all(|title| !title.starts_with("move")), "{offers:?}");
    }
}
