//! Labels in quotes.

use crate::support::{DIE, cubec, error_codes, offers, output};

const SIGNS: &str = "die s = T=\"#\" B=\"a | b #c\" N=\"1/2\" S=\"red\" E=\"007\" W=\"★\"\n";

#[test]
fn a_label_prints_with_quotes_only_where_it_needs_them() {
    let all = "T=\"#\" B=\"a | b #c\" N=\"1/2\" S=red E7 W=★\n";
    assert_eq!(output(&format!("{SIGNS}T? B? N? S? E? W?  # all\n")), all);
    assert_eq!(
        output(&format!("{SIGNS}T=\" a \t| b #c\" B?\nexpect B=\"#\"\n")),
        "T=\"a | b #c\" B=\"#\"\n"
    );
    assert_eq!(cubec("fmt", SIGNS).clean(), SIGNS);
}

#[test]
fn rows_views_and_rules_take_them() {
    let net = "die n =\n| . \"C#\"@90 . . |  # top\n| \"|\" \".\" \"a b\" \"@\"\n| . \"$\" . .\n";
    assert_eq!(output(&format!("{net}T? S? W?\n")), "T=\"C#\"@90 S=\".\" W=\"|\"@270\n");
    assert_eq!(
        output("die v = any \"#\" \"@\" \"$\" 1 2 3\nseen T=\"#\" B=\"@\"\ncount v\n"),
        "v: 6\n"
    );
    let board = "board m =\n| \"x y\" \"1/2\"\nstart \"x y\"\nshow cell\ngoal cell==\"1/2\"and T!=\"a | b #c\"\n";
    assert_eq!(
        output(&format!("{SIGNS}{board}solve m\nexpect show \"1/2\"\n")),
        "m: 1 E show \"1/2\"\n"
    );
}

#[test]
fn a_sign_without_them_is_offered_them() {
    for (slip, right) in [
        ("die d = T=C# B=D N=E S=F E=G W=A\n", "T=\"C#\" B=D"),
        (
            "die d = T=# B=$ N=% S=& E=+ W=1/2\n",
            "T=\"#\" B=\"$\" N=\"%\" S=\"&\" E=\"+\" W=\"1/2\"",
        ),
        ("die d = any # @ $ % & +\n", "any \"#\" \"@\" \"$\" \"%\" \"&\" \"+\""),
        ("die d =\n| .@..\n| #%&+\n| .$..\n", "| \"#\" \"%\" \"&\" \"+\""),
    ] {
        let offers = offers(slip);
        assert!(
            offers.first().is_some_and(|it| it.contains(right) && error_codes(it).is_empty()),
            "{slip}{offers:?}"
        );
    }
}

#[test]
fn they_hold_nothing_that_could_steer_a_terminal() {
    for label in ["", " ", "a\u{1b}[2J", "a\u{202e}b", "a\u{2028}b", "a\"b"] {
        assert_ne!(error_codes(&SIGNS.replace("red", label)), [""; 0], "{label:?}");
    }
    cubec("check --strict quiz", DIE.replace("T1", "T=\"1\"")).says(1, "E505");
}
