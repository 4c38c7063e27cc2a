//! A script with two readings gets no answer, and its report offers each. Scripts that are fine stay quiet.

use crate::support::{DIE, NAMED, cubec, error_codes, offers};

const PAINTED: &str = "die c = T=red B=blue N=green S=pink E=white W=black\n";
const TO_G: &str = "start S\ngoal cell == \"G\"";

/// `/` parts the rows.
fn rows(rows: &str) -> String {
    rows.split('/').map(|row| format!("|{row}\n")).collect()
}

fn board(cells: &str, rules: &str) -> String {
    format!("{NAMED}board m =\n{}{rules}\nsolve m\n", rows(cells))
}

fn shape(cells: &str) -> String {
    format!("maybe which folds\noption\n{}", rows(cells))
}

/// Each offer, in order, must give one of `answers` with no report.
#[track_caller]
fn readings(script: &str, code: &str, answers: &[&str]) {
    assert_eq!(error_codes(script), [code], "{script}");
    assert_eq!(cubec("run", script).says(1, code).out, "");
    let run = |offer: &String| cubec("run", offer).clean().trim_end().replace('\n', "; ");
    assert_eq!(offers(script).iter().map(run).collect::<Vec<_>>(), answers, "{script}");
}

#[test]
fn other_marks_may_be_walls() {
    readings(&board("S X G/. . .", TO_G), "E613", &["m: 4 S E E N", "m: 2 E E"]);
    readings(&board("S█G", TO_G), "E613", &["m: -1", "m: 2 E E"]);
    readings(
        &board("S X G", &format!("{TO_G}\nshow 1 if cell == T")),
        "E613",
        &["m: -1", "m: 2 E E show"],
    );
    let costly = board("S x G/. . .", &format!("{TO_G}\ncost 2 if cell == \".\""));
    readings(&costly, "E613", &["m: 4 S E E N cost 6", "m: 2 E E cost 0"]);
    let binary = board("0 1 0/0 0 0", "start 1 1\ngoal row == 1 and column == 3");
    readings(&binary, "E613", &["m: 4 S E E N", "m: 2 E E"]);
}

#[test]
fn separators_may_be_no_cells() {
    readings(&board("S,.,G", TO_G), "E612", &["m: 2 E E", "m: 4 E E E E"]);
    readings(&board("S;#/.;G", TO_G), "E612", &["m: 2 S E", "m: 3 E S E"]);
    let lists = board("[1,2]/[3,4]", "start 1 1\ngoal row == 2 and cell == 4");
    readings(&lists.replace("goal", "wall \"#\"\ngoal"), "E612", &["m: 2 E S", "m: 4 E E E S"]);
    readings(
        &shape(".,#,.,./#,#,#,#/.,#,.,."),
        "E612",
        &["maybe which folds: A", "maybe which folds: none"],
    );
}

#[test]
fn gaps_may_be_empty_cells() {
    readings(&board(" S   #/ #   G", TO_G), "E614", &["m: 3 E S E", "m: 5 E E E S E", "m: -1"]);
    readings(&board("S\t\t#/#\t\tG", TO_G), "E614", &["m: 3 E S E", "m: -1"]);
    readings(&board(" S . ./   . . G", TO_G), "E614", &["m: 4 E E E S", "m: 3 E E S"]);
    readings(&shape(" ###/   ###"), "E614", &["maybe which folds: A", "maybe which folds: none"]);
    let stack = format!("{NAMED}stack s =\n{}sum s most visible\n", rows(" d6 d6/    d6 d6"));
    readings(&stack, "E614", &["s: 66", "s: 60"]);
}

#[test]
fn other_cells_may_be_no_squares() {
    for cells in ["-#--/####/-#--", "0 1 0 0/1 1 1 1/0 1 0 0", "_ a _ _/b c d e/_ f _ _"] {
        readings(&shape(cells), "E616", &["maybe which folds: A", "maybe which folds: none"]);
    }
    let net = format!("{NAMED}maybe which is d6\noption\n{}", rows("0 2 0 0/4 1 3 6/0 5 0 0"));
    readings(&net, "E616", &["maybe which is d6: A", "maybe which is d6: none"]);
}

#[test]
fn a_comment_may_be_a_row() {
    for lost in ["##.\n| G..\n", "\n##.\n\n| G..\n"] {
        let script = format!("{NAMED}board m =\n| S..\n{lost}{TO_G}\nsolve m\n");
        readings(&script, "E611", &["m: 6 E E S S W W", "m: 1 S"]);
    }
    let last = "maybe which folds\noption\n| #...\n| ####\n\n#...\n";
    readings(last, "E611", &["maybe which folds: A", "maybe which folds: none"]);
}

#[test]
fn a_row_may_be_cut_into_other_cells() {
    readings(&board("S🇰🇷G", TO_G), "E615", &["m: 2 E E", "m: 3 E E E"]);
    let column = board("10/20", "start 1 1\ncost cell\ngoal row == 2");
    readings(&column, "E615", &["m: 1 S cost 20", "m: 2 E S cost 0"]);
    readings(&board(" S . # 1/ . G # 2", TO_G), "E604", &["m: 2 E S", "m: 2 E S"]);
}

#[test]
fn a_label_may_be_its_near_twin() {
    readings(
        &format!("{PAINTED}maybe T=Red B?\n"),
        "E117",
        &["T=red B?: B=blue", "T=Red B?: impossible"],
    );
    let option = format!("{PAINTED}maybe which is c\noption T=ｒｅｄ S=pink\n");
    readings(&option, "E117", &["maybe which is c: A", "maybe which is c: none"]);
    let cyrillic = "die a = T=A B=C N=D S=F E=G W=J\ndie b =\n| .А..\n| JFGD\n| .C..\n";
    readings(&format!("{cyrillic}compare a b\n"), "E117", &["a vs b: same", "a vs b: different"]);
    readings(
        &format!("{cyrillic}stack s = a b\ntouch same\ncount s\n"),
        "E117",
        &["s: 96", "s: 80"],
    );
    readings(&format!("{PAINTED}stack s = c\nseen 1 T=RED\ncount s\n"), "E117", &["s: 4", "s: 0"]);
    readings(&board("S . g", TO_G), "E117", &["m: 2 E E", "m: -1"]);
    readings(&board("S x G", &format!("{TO_G}\nwall \"X\"")), "E117", &["m: -1", "m: 2 E E"]);
    let painted = |rule: &str| format!("{PAINTED}board m =\n| S White\nstart S\n{rule}\nsolve m\n");
    readings(&painted("goal B == \"White\""), "E117", &["m: 1 E", "m: -1"]);
    readings(&painted("goal B == cell"), "E117", &["m: 1 E", "m: -1"]);
}

#[test]
fn an_input_method_may_give_the_twin_of_a_shape_or_a_digit() {
    for twin in ["〇", "◯", "O"] {
        let script = format!("die d = T=○ B=△ N=□ S=× E=☆ W=◎\nmaybe T={twin} B?\n");
        readings(&script, "E117", &["T=○ B?: B=△", &format!("T={twin} B?: impossible")]);
    }
    let wide = board("S 1 G/0 0 0", &format!("wall \"１\"\n{TO_G}"));
    readings(&wide, "E117", &["m: 4 S E E N", "m: 2 E E"]);
}

#[test]
fn any_arrow_may_be_another_that_is_turned() {
    for [up, left] in [["⬆️", "⬅️"], ["△", "◁"], ["⇧", "⇦"], ["◓", "◐"], ["↗", "↖"]]
    {
        let script = format!("die d = T={up}@270 B6 N2 S5 E3 W4\nmaybe T={left} N2\n");
        assert_eq!(error_codes(&script), ["E115"], "{script}");
        let answers =
            Vec::from_iter(offers(&script).iter().map(|offer| cubec("run", offer).clean()));
        assert!(
            answers[0].ends_with(": possible\n") && answers[1].ends_with(": impossible\n"),
            "{answers:?}"
        );
    }
    readings(&format!("{NAMED}maybe T=① S5\n"), "E117", &["T1 S5: possible", "T=① S5: impossible"]);
}

#[test]
fn a_shape_may_have_lost_its_option_or_its_closing_bars() {
    for gap in ["", "# B"] {
        let cross = rows(" . # . ./ # # # #/ . # . .");
        let script = format!("{}{gap}\n{cross}", shape(" # # # #/ # # . ."));
        readings(&script, "E118", &["maybe which folds: B", "maybe which folds: none"]);
    }
    for [first, second, third] in [["1", "2", "3"], ["A", "B", "C"]] {
        let cross = shape(&format!(" . # . . # {first}/ # # # # # {second}/ . # . . # {third}"));
        readings(&cross, "E604", &["maybe which folds: A", "maybe which folds: none"]);
    }
}

#[test]
fn faces_may_be_the_end_of_the_line_above() {
    let script = format!("{NAMED}maybe which is d6\noption T1 S5\nE4 W3\n");
    assert_eq!(offers(&script)[0], script.replace("S5\nE4", "S5 E4"));
    cubec("check", script).says(1, "`option T1 S5 E4 W3`");
}

#[test]
fn a_caption_under_a_board_is_no_row() {
    let script = board("S . ./. . G", &format!("# 2 rows\n{TO_G}"));
    assert_eq!(cubec("run", script).clean(), "m: 3 E E S\n");
}

#[test]
fn a_wall_may_be_several() {
    for walls in ["XY", "X Y", "X,Y", "X, Y, Z"] {
        let script = board("S X G/. Y ./. . .", &format!("wall \"{walls}\"\n{TO_G}"));
        readings(&script, "E615", &["m: 6 S S E E N N", "m: 2 E E"]);
    }
}

#[test]
fn two_brackets_may_be_a_square() {
    let cross = shape(" ..[]..../ [][][][]/ ..[]....");
    readings(&cross, "E615", &["maybe which folds: A", "maybe which folds: none"]);
}

#[test]
fn a_row_that_lost_its_bar_may_have_another_or_a_note() {
    for row in ["# # # |", "# # # |  # shut", "# # #  # shut"] {
        let script = format!("{NAMED}board m =\n| S . . |\n  {row}\n| G . . |\n{TO_G}\nsolve m\n");
        readings(&script, "E611", &["m: -1", "m: 1 S"]);
    }
}

#[test]
fn advice_keeps_every_cell_where_it_was_drawn() {
    let sheet = format!("{NAMED}board m =\nS\t\t#\tG\n\t#\t\t\n\t\t\t\n{TO_G}\nsolve m\n");
    readings(&sheet, "E603", &["m: 7 S S E E N E N"]);
    for cells in [" d6 d6/ d6", " d6 d6/    d6"] {
        let stack = format!("{NAMED}stack s =\n{}touch same\ncount s\n", rows(cells));
        readings(&stack, "E602", &["s: 384"]);
    }
    let net = format!(
        "die n =\n{}S?\n",
        rows("\u{3000}\u{3000}１/２\u{3000}３\u{3000}４\u{3000}５/\u{3000}\u{3000}６")
    );
    readings(&net, "E602", &["S3"]);
    let stairs = shape(" ■■/ \u{3000}■■/ \u{3000}\u{3000}■■");
    readings(&stairs, "E614", &["maybe which folds: A", "maybe which folds: none"]);
}

#[test]
fn a_second_goal_may_be_part_of_the_first() {
    let script = board("S . . G/. . . .", &format!("{TO_G}\ngoal T == 1 or T == 7 - 6"));
    let answers = Vec::from_iter(offers(&script).iter().map(|offer| cubec("run", offer).clean()));
    assert_eq!(answers[0], "m: 5 S E E E N\n");
}

#[test]
fn a_die_that_lost_its_letter_is_not_split_into_claims() {
    let script = format!("{DIE}T2 B5 N1 S6 E3 W4\nT2 N1 E?\n");
    assert_eq!(offers(&script), [script.replace("\nT2 B5", "\nD T2 B5")]);
}

#[test]
fn a_side_may_be_a_label() {
    readings(&board("S . E", "start S\ngoal cell == E"), "E714", &["m: 2 E E", "m: -1"]);
    let lettered =
        board("S . .", "start S\ngoal T == W").replace(NAMED, "die d = T=A B=W N=C S=D E=F W=G\n");
    readings(&lettered, "E714", &["m: 2 E E", "m: -1"]);
    let last = board("S . .", "start S\nlet last = 0\nset last = direction\ngoal last == W");
    readings(&last, "E714", &["m: 2 E W", "m: -1"]);
}

#[test]
fn a_rule_may_name_what_cannot_be() {
    let east = board("S ./. G", &format!("{TO_G}\nrequire direction != \"east\" or row == 2"));
    readings(&east, "E715", &["m: 2 S E", "m: 2 E S"]);
    readings(
        &board("S . ./. . .", "start S\ngoal row == 3 and column == 2"),
        "E715",
        &["m: 3 E E S", "m: -1"],
    );
    for goal in
        ["cell == \"G\"", "column > 2", "row == 0", "cell == \"#\"", "cell == 1 or cell == 2"]
    {
        let script = board("S ./. #", &format!("start S\ngoal {goal}"));
        assert_eq!(error_codes(&script), ["E715"], "{goal}");
        assert_eq!(cubec("run", offers(&script).pop().unwrap()).out, "m: -1\n");
    }
}

#[test]
fn a_claim_may_have_lost_its_keyword() {
    let option = format!("{NAMED}maybe which is d6\noption T1 S2 E3\nT1 S5 E3\n");
    readings(&option, "E118", &["maybe which is d6: B", "maybe which is d6: none; T1 S5 E3"]);
    readings(
        &format!("{NAMED}stack t = d6*2\nT4 S1 E2\ncount t\n"),
        "E118",
        &["t: 24", "T4 S1 E2; t: 576"],
    );
    let view = "die v = any 1 2 3 4 5 6\nseen T1 S2 E3\nT1 S4 E5\ncount v\n";
    readings(view, "E118", &["v: 1", "T1 S4 E5: possible; v: 6"]);
    readings(&format!("{NAMED}roll N\nT2 S1 E3\nroll E\nT?\n"), "E118", &["T4", "T2 S1 E3; T4"]);
    readings(&format!("{NAMED}T2 S1 E3\nquestion Top?\nT?\n"), "E118", &["T2", "T2 S1 E3; T1"]);
}

#[test]
fn queries_may_run_together() {
    readings(&format!("{NAMED}T6 N2 E? T?\n"), "E119", &["T6 N2 E4; T1", "T6 N2 E4"]);
    readings(&format!("{NAMED}T1 B? T2 B?\n"), "E119", &["T1 B6; T2 B5"]);
    cubec("run", format!("{DIE}T1 N2 T?\n")).says(0, "W101");
}

#[test]
fn directions_are_said_outright() {
    let arrows = "die n =\n| .↑..\n| →AB↓\n| .←..\nT? B?\n";
    readings(arrows, "E115", &["T=↑ B=↑@270", "T=↑ B=←"]);
    let opposite = "die p = any F G J K P R\nseen T=F@90 S=K\nseen T=J B=P\ncount p\n";
    readings(opposite, "E116", &["p: 1024", "p: 256"]);
}

#[test]
fn what_is_fine_is_quiet() {
    for (cells, rules) in [
        ("S o/o G", TO_G),
        ("A . ./. # Z", "start A\ngoal column == 3 and row == 2"),
        ("S X/. G", "start S\ngoal row == 2\ncost 2 if old.cell == \"X\""),
        ("S X/. G", "start S\ngoal row == 2\nrequire cell == \".\""),
        ("   1 20/ 300  4", "start 1 1\ngoal row == 2\ncost cell"),
        (" 1 2 3/ 400  5   6", "start 1 1\ngoal row == 2\ncost cell"),
        ("12/34", "start 1 1\ngoal row == 2 and column == 2\ncost cell"),
        ("S../ ..G", TO_G),
        ("a X/* .", "start 1 1\ngoal row == 2\nshow cell"),
        ("S . G", "start S\ngoal cell == \"G\" or row == 9\nwall \"X\" -1"),
        ("S #/# G", "start S\ngoal row == 1 and column == 2"),
    ] {
        cubec("check", board(cells, rules)).clean();
    }
    for script in [
        format!("{NAMED}T1 S5 E3\nroll E\n"),
        format!("{NAMED}T2 S1 E3\nT1 B?\nroll E\n"),
        "die a = T6@0 B9 N=M S=W E=red W=Red\nmaybe T=Red\n".to_owned(),
        "die a = T=I B=II N=III S=IV E=V W=VI\nmaybe T1\n".to_owned(),
        shape("###/###") + "\n# 2\n#########\n" + &shape("A B C/D E 0"),
    ] {
        cubec("check", script).clean();
    }
    // The same rules may serve many boards.
    let keys = board("S a G", &format!("{TO_G}\ncost 1 if cell == \"a\"\nrequire cell != \"A\""));
    cubec("run", keys).says(0, "m: 2 E E cost 1");
}

#[test]
fn a_wall_rule_holds_in_walks_and_after_a_set() {
    let script = board(
        "S . G",
        &format!("{TO_G}\nwall \"X\"\nlet wall = 1\nset old.cell = \"X\" if wall == 1"),
    );
    assert_eq!(
        cubec("run", script + "walk m E W\n").clean(),
        "m: 2 E E\nm: 1 E refused 1 goal no\n"
    );
    assert_eq!(error_codes(&board("X . G", "wall \"X\"\nstart 1 1\ngoal row == 1")), ["E708"]);
    let picture = |cells: &str, rule: &str| {
        cubec("draw --line 2", board(cells, &format!("{TO_G}\n{rule}"))).clean()
    };
    assert_eq!(picture("S X G", "wall \"X\""), picture("S # G", ""));
}

#[test]
fn a_pasted_maze_becomes_the_whole_board_or_is_left_alone() {
    for (maze, answer) in [
        ("XSXXX\nX...X\nX.X.X\nXXXEX", "5 S E E S S"),
        ("xSxxx\nx...x\nxxxEx", "4 S E E S"),
        ("XSXXX\nX   X\nXXXEX", "4 S E E S"),
        ("####\nS..G\n\n####", "3 E E E"),
        ("# # #\nS 1 G\n# # #", "2 E E"),
        ("S█.\n..G", "3 S E E"),
    ] {
        let [board] = &offers(&format!("{NAMED}{maze}\n"))[..] else { panic!("{maze}") };
        assert_eq!(board.matches('|').count(), maze.lines().filter(|row| !row.is_empty()).count());
        assert_eq!(
            cubec("run", format!("{board}solve maze\n")).clean(),
            format!("maze: {answer}\n")
        );
    }
    let no_start = &offers(&format!("{NAMED}XXXX\nX..G\nXXXX\n"))[0];
    assert!(offers(no_start)[0].contains("start 2 2"));
    assert_eq!(offers("S..#\n..G\n"), [""; 0]);
}
