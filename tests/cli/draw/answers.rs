//! No answer is given away: scripts that differ only in their answers give the same bytes.

use super::{MAZE, draw, sheet, svg};
use crate::support::{DIE, NAMED, cubec, hop};

#[track_caller]
fn differ_only_with_answers([first, second]: [String; 2]) {
    assert_ne!(cubec("run", &first).out.lines().last(), cubec("run", &second).out.lines().last());
    for flags in ["", "--pips"] {
        assert_eq!(svg(&first, flags), svg(&second, flags), "{first}");
    }
    assert_ne!(svg(&first, "--answers"), svg(&second, "--answers"));
    let [first, second] = [first, second].map(|script| sheet(script, "").remove(0));
    // The first picture is the die's own.
    let rest =
        |index: &str| index.lines().filter(|line| !line.contains("line-1.svg")).collect::<String>();
    assert_eq!((&*first.0, rest(&first.1)), ("index.html", rest(&second.1)));
}

#[test]
fn a_question_shows_nothing_of_the_die() {
    let dice = ["die d = T1 B=red N2 S5 E3 W4", "die d = T1 B6 N2 S5 E=blue W3"];
    for question in
        ["T1 N2 E?", "T1 B?", "E? B?", "roll N\nS?", "maybe T1 E?", "maybe T1 N2 E3", "maybe B?"]
    {
        differ_only_with_answers(dice.map(|die| format!("{die}\n{question}\n")));
    }
    let viewed = |other| format!("die d = any 1 2 3 4 5 6\n  seen T1 B{other}\nT1 B?\n");
    differ_only_with_answers([viewed(2), viewed(6)]);
}

#[test]
fn a_board_shows_nothing_of_the_route() {
    for task in ["solve maze", "count maze", "walk maze E E E E"] {
        let script = |maze: &str| format!("{NAMED}{maze}{task}\n");
        let [open, shut] = [script(MAZE), script(&MAZE.replace("T != 6", "T > 6"))];
        assert_eq!(svg(&open, ""), svg(&shut, ""));
        assert_ne!(svg(&open, "--answers"), svg(&shut, "--answers"));
    }
}

#[test]
fn a_dance_has_its_answer_only_if_asked() {
    let script = hop("dance hop = T N E");
    let mut labels = draw(&script, "").labels().join(" ");
    assert!(labels.split(' ').all(|label| ["R", "W", "B", "Y"].contains(&label)));
    labels += " hop: 1 N";
    assert_eq!(draw(&script, "--answers").labels().join(" "), labels);
}

#[test]
fn an_expect_and_the_comments_around_it_are_never_shown() {
    let script = |secret: u8| {
        let maze = MAZE.replace("start S", &format!("start S  # {secret}"));
        format!(
            "{NAMED}T1 N2 E?  # {secret}\n# {secret}\nexpect E{secret}\n{maze}solve maze\nexpect {secret}\n"
        )
    };
    for flags in ["", "--answers"] {
        assert_eq!(sheet(script(3), flags), sheet(script(6), flags));
    }
    assert_eq!(svg(&format!("{DIE}T1 N2 E?\nexpect E3"), ""), svg(&format!("{DIE}T1 N2 E?"), ""));
}

#[test]
fn questions_in_words_are_answered_only_if_asked() {
    let script = format!("{NAMED}die m = T1 B6 N2 S5 E4 W3\ncompare d6 m\ncount m\n");
    let [plain, answered] = ["", "--answers"].map(|flags| sheet(&script, flags).remove(0).1);
    assert!(plain.contains("compare d6 m") && plain.contains("count m"));
    assert!(plain.contains("Are d6 and m the same die") && plain.contains("dice could m be?"));
    for answer in ["mirrored", "m: 1"] {
        assert!(answered.contains(answer) && !plain.contains(answer));
    }
}

#[test]
fn a_die_known_from_views_is_drawn_as_its_views() {
    let die = "die d = any a b c x y z\n  seen T=a S=b E=c\n  seen T=a S=x E=y\n";
    let views = ["a", "b", "c", "a", "x", "y", "a", "b", "c", "x", "y", "z"];
    assert_eq!(draw(die, "").labels(), views);
    let on_board = format!("{die}place T=a S=b E=c\nboard f = 1 x 2\n  start 1 1\nwalk f E\n");
    assert_eq!(draw(&on_board, "").labels(), [&["a", "b", "c"], &views[..]].concat());
    let answered = draw(&on_board, "--answers");
    assert_eq!(answered.label_near(answered.at("bottom")), "z");
}

#[test]
fn a_board_shows_the_whole_die_if_its_views_would_not_do() {
    let script =
        "die d = any 1 2 3 4 5 6\nplace T1 B6 N2 S5 E3\nboard f = 1 x 2\n  start 1 1\nwalk f E";
    let picture = draw(script, "");
    assert_eq!(picture.label_near(picture.at("bottom")), "6");
}

#[test]
fn answers_fill_the_asked_faces() {
    let answered = |question: &str| draw(&format!("{NAMED}{question}"), "--answers");
    assert_eq!(answered("T1 S5 E?").labels(), ["1", "5", "3", "T1 S5 E3"]);
    assert_eq!(answered("roll N\nT?").labels(), ["5", "T5"]);
    assert_eq!(answered("maybe T1 S?").labels()[..8], ["1", "2", "1", "3", "1", "4", "1", "5"]);
    assert_eq!(answered("maybe T1 S6 E?").labels()[..3], ["1", "6", "?"]);
    assert_eq!(answered("maybe T? S?").labels()[..2], ["?", "?"]);
}
