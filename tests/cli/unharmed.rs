//! No rewrite changes what a script means, and no board is misread in silence.

use crate::support::{DIE, NAMED, cubec, output};

fn board(rows: &str, rules: &str) -> String {
    format!("{NAMED}board m =\n{rows}\nstart 1 1\n{rules}\n")
}

#[test]
fn a_fix_keeps_every_label_number_and_name_or_is_not_made() {
    for (slip, right) in [
        (board("| S . G", "requireT - 2 > 0"), board("| S . G", "require T - 2 > 0")),
        (board("| S . G", "requirT - 2 > 0"), board("| S . G", "require T - 2 > 0")),
        (board("| S ∗ G", "requir cell != \"∗\""), board("| S ∗ G", "require cell != \"∗\"")),
        (format!("{DIE}rollsw n\n"), format!("{DIE}roll sw n\n")),
        ("die g = any ρ, ο, ν, а, е, с\n".to_owned(), "die g = any ρ ο ν а е с\n".to_owned()),
    ] {
        let mended = cubec("check --fix", &slip).out;
        assert!(mended == slip || mended == right, "{slip} became {mended}");
    }
    for slip in ["die g = any 7-8 1 2 3 4\n", "die g = any 1 2 3 4 5a\n"] {
        assert_eq!(cubec("check --fix", slip).says(1, "error").out, slip);
    }
}

#[test]
fn bars_never_make_another_board() {
    for rows in [
        "S...\n##.\nG...",
        "S...\n....\n###",
        "##\nS...\n...G",
        "S;.\n.;G",
        "S/./.\n././G",
        "2 2\nS .\n. G",
        "2 2\n5 7\n4 1",
        "15\n27",
        "S  #\n#  G",
    ] {
        let script = board(rows, "");
        assert_eq!(cubec("check --fix", &script).says(1, "E603").out, script);
    }
}

#[test]
fn fmt_keeps_a_drawing_that_is_made_with_spaces() {
    for rows in ["| a b\n|   c d\n|     e f", "|\ta\tb\tc\n|\t\t\td\te\tf", "|ab\n| cd\n|  ef"] {
        let script = format!("die s =\n{rows}\n");
        assert_eq!(cubec("fmt", format!("DIE{}", &script[3..])).clean(), script);
        cubec("check", &script).says(1, "write a dot");
    }
}

#[test]
fn a_board_that_may_be_misread_says_how_it_was_read() {
    for (rows, rules, words) in [
        ("| S X .\n| . X G", "", "no rule tells `X` from `.`"),
        ("| S⬛.\n| ..G", "goal cell == \"G\"", "`⬛`"),
        ("| 0 0 1\n| 0 1 0", "", "no rule tells `1` from `0`"),
        ("| S;#\n| .;G", "", "2 rows of 3 cells, one for each character"),
        ("| [1,2]\n| [3,4]", "require cell != T", "no rule tells"),
        ("|S.|\n|--|\n|.G|", "", "`-`"),
        ("| 5 7 # 1\n| 4 9 # 2", "cost cell", "closing bar"),
        ("| S   #\n| #   G", "", "write `.`"),
        ("|1\t\t2\n|\t3\t4", "cost cell", "write `.`"),
        ("| S🇯🇵G", "show cell", "several cells"),
    ] {
        cubec("check", board(rows, rules)).says(0, words).says(0, "Found 1 warning");
    }
}

#[test]
fn a_board_whose_cells_all_have_a_meaning_is_quiet() {
    for (rows, rules) in [
        ("| S o\n| o G", ""),
        ("| A . .\n| . # Z", "goal column == 3 and row == 2"),
        ("| S X\n| . G", "cost 2 if old.cell == \"X\""),
        ("|   1 20\n| 300  4", "cost cell"),
        ("| 1  2\n| 3  4", "require cell < T"),
        ("| a b\n| * .", "show cell"),
    ] {
        cubec("check", board(rows, rules)).clean();
    }
}

#[test]
fn enclosed_numbers_are_symbols() {
    assert_eq!(output("die n = T=① B=❷ N=⑶ S=㉔ E=½ W1\nT=① B?\n"), "T=① B=❷\n");
}
