//! No rewrite changes what a script means.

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
fn a_fix_never_respells_a_word_splits_a_label_or_hides_a_line() {
    for script in [
        format!("{NAMED}question What is on\ntop?\nT1 B?\n"),
        format!("{NAMED}top?\n"),
        format!("{NAMED}rol north\n"),
        format!("{DIE}U1 N2 E?\n"),
        format!("Title: Cubes\n{NAMED}T?\n"),
        format!("Week three\n{NAMED}T?\n"),
        format!("questoin Name the top face\n{DIE}T1 N2 E?\n"),
        "die d = T=A B=B N=D S=E E=F W=C#\n".to_owned(),
        "die d = T1 B2 N3 S4 E5 W=6#\n".to_owned(),
        "die d = any A B D E F C#\n".to_owned(),
    ] {
        assert_eq!(cubec("check --fix", &script).says(1, "error").out, script);
    }
    let input = format!("Sample Input\n{DIE}T1 N2 E?#east\n");
    assert_eq!(cubec("check --fix", input).out, format!("# Sample Input\n{DIE}T1 N2 E? #east\n"));
}

#[test]
fn enclosed_numbers_are_symbols() {
    assert_eq!(output("die n = T=① B=❷ N=⑶ S=㉔ E=½ W1\nT=① B?\n"), "T=① B=❷\n");
}
