//! Labels that point, and `which` with its reasons.

use serde_json::Value;

use crate::support::{NAMED, cubec, error_codes, output};

const BOX: &str = "die box =\n| . ↑@90 . .\n| ● F ■ ★\n| . H . .\n";

/// The reason and the words for one option.
fn judged(die: &str, option: &str) -> (Value, Value) {
    let name = die.split(' ').nth(1).unwrap();
    let json =
        cubec("run --output-format json", format!("{die}maybe which is {name}\noption {option}\n"))
            .json();
    let option = &json["answers"][0]["options"][0];
    (option["reason"].clone(), option["text"].clone())
}

#[test]
fn each_wrong_option_has_the_first_reason_that_is_true() {
    let cases = [
        (
            BOX,
            "\n| F ■ ★\n| H . .",
            "does not fold",
            "A does not fold: it has 4 squares, and a cube has 6",
        ),
        (
            BOX,
            "\n| ↑ . H .\n| ● F ■ ★",
            "does not fold",
            "A does not fold: `↑` and `H` land on the same face",
        ),
        (BOX, "T=G S=F", "no such label", "A has `G`, which is not on the cube"),
        (BOX, "T=F S=F", "no such label", "A has `F` on 2 faces, but the cube has it on only 1"),
        (
            BOX,
            "T=↑ S=F E=■",
            "turned",
            "A has `↑` turned the wrong way: on the cube its top points toward `■`, but in A it points away from `F`",
        ),
        (
            BOX,
            "T=↑@90 S=F E=●",
            "mirrored",
            "A is the mirror image: with `↑` on top and `F` at the front, the cube has `■` on the right, but A has `●` there",
        ),
        (
            BOX,
            "T=F S=★ E=■",
            "opposite",
            "A has `F` next to `★`, but on the cube they are opposite",
        ),
        (
            NAMED,
            "T1 B2",
            "opposite",
            "A has `1` opposite `2`, but on the cube they are side by side",
        ),
    ];
    for (die, option, reason, text) in cases {
        assert_eq!(judged(die, option), (reason.into(), text.into()), "{option}");
    }
    assert_eq!(judged("die d = T1 B1 N2 S2 E3 W4\n", "T1 S2 E3").0, Value::Null);
    assert_eq!(judged("die d = T1 B2 N1 S2 E1 W2\n", "T1 B2 N1 S2 E1 W2").0, Value::Null);
    assert_eq!(judged("die d = T1 B1 N1 S2 E2 W2\n", "T1 S1 E1").0, "arrangement");
}

#[test]
fn exactly_one_option_must_be_right() {
    let which = |options: &str| cubec("check", format!("{NAMED}which is d6\n{options}"));
    which("option T1 S5\noption T1 S6\noption T1 S2\n").says(1, "options A and C are right");
    which("option T1 S6\noption T1 S2 E3\n")
        .says(1, "no option is right")
        .says(1, "B is the mirror image");
    which("option T1 S6\noption T1 S2\n").clean();
}

#[test]
fn an_option_need_fit_only_one_of_the_dice_left() {
    let script = "die v = any 1 2 3 4 5 6\nseen T1 S2 E3\nmaybe which is v\noption T1 B4\noption T1 B5\noption T1 B2\n";
    assert_eq!(output(script), "maybe which is v: A or B\n");
}

#[test]
fn an_expect_names_letters_that_there_are() {
    let script = |head: &str, stated: &str| {
        format!("{NAMED}{head} is d6\noption T1 S6\noption T1 S2\nexpect {stated}\n")
    };
    assert_eq!(output(&script("WHICH", "b")), "which is d6: B\n");
    for stated in ["C", "A or B", "none", "2"] {
        assert_eq!(error_codes(&script("which", stated)), ["E402"], "{stated}");
    }
    cubec("run", script("maybe which", "none")).says(1, "expect B");
}

#[test]
fn labels_that_look_the_same_turned_count_as_the_same() {
    let die = "die d = T=H@180 B=●@90 N=S@270 S=red@90 E=F@270 W=_\n";
    assert_eq!(
        output(&format!("{die}T? B? N? S? E?\nexpect T=H@180 B=●@any N=S@90 S=red E=F@270\n")),
        "T=H B=● N=S@90 S=red E=F@270\n"
    );
    assert_eq!(cubec("fmt", die).clean(), die);
}

#[test]
fn a_face_that_no_view_shows_may_point_any_way() {
    let views =
        "die v = any F G J K P R\nseen T=F@0 S=G E=J\nseen T=F@90 S=J E=K\nseen T=F@180 S=K E=P\n";
    assert_eq!(
        output(&format!("{views}count v\nT=F B?\nmaybe T=F B?\n")),
        "v: 4\nT=F B=R@any\nT=F B?: B=R or B=R@90 or B=R@180 or B=R@270\n"
    );
    assert_eq!(error_codes(&format!("{views}place T=F S=G\n")), ["E110"]);
}

#[test]
fn a_net_that_folds_toward_the_reader_is_copied_as_the_manual_says() {
    // A net seen from its other side is the mirror image, in which each label's top points as before.
    let nets = "die a =\n| . F@90 . .\n| G J@270 K@180 P\n| . R . .\ndie b =\n| . . F@270 .\n| P K@180 J@90 G\n| . . R .\n";
    assert_eq!(output(&format!("{nets}compare a b\n")), "a vs b: mirrored\n");
}

#[test]
fn an_option_is_judged_as_its_picture_shows_it() {
    assert_eq!(judged(NAMED, "T1 N2 W3"), judged(NAMED, "T1 S2 E3"));
    assert_eq!(judged(BOX, "T=↑@180 N=F W=■"), judged(BOX, "T=↑ S=F E=■"));
    cubec(
        "check",
        format!("{NAMED}which is d6\noption T1 S5 E3\noption T1 S2 E3\noption T1 N2 W3\n"),
    )
    .says(0, "B and C would be drawn alike");
}

#[test]
fn fmt_keeps_the_order_of_expected_letters() {
    let script =
        |last| format!("{NAMED}maybe which is d6\n  option T1 S2\n  option T1 S3\n{last}\n");
    assert_eq!(cubec("fmt", script("EXPECT  b OR a")).clean(), script("expect B or A"));
}
