//! What each kind of picture shows, and when there is none.

use super::{MAZE, Picture, draw, sheet, svg};
use crate::support::{DIE, NAMED, cubec, hop, project_file, utf16};

const CELL: f64 = 56.0;

#[test]
fn a_cube_has_the_handedness_of_a_real_one() {
    let up = ("T", "top");
    let north = ("N", "north");
    let east = ("E", "east");
    let down = ("B", "bottom");
    let south = ("S", "south");
    let west = ("W", "west");
    // Seen from outside, each three run anticlockwise.
    let corners = [
        [up, south, east],
        [up, east, north],
        [up, north, west],
        [up, west, south],
        [down, east, south],
        [down, north, east],
        [down, west, north],
        [down, south, west],
    ];
    for corner in corners {
        let claim = corner.map(|(side, _)| format!("{side}={side}")).join(" ");
        let picture = draw(&format!("die d = T=T B=B N=N S=S E=E W=W\n{claim}"), "");
        let [a, b, c] = corner.map(|(side, _)| picture.at(side));
        assert!((b.0 - a.0) * (c.1 - a.1) < (b.1 - a.1) * (c.0 - a.0), "{claim}");
        assert_eq!(a.1 < b.1.min(c.1), corner[0] == up);
        assert!(!picture.all("text").any(|text| text.is_mirrored()));
        assert_eq!(picture.labels().len(), 3);
        for (side, name) in corner {
            assert_eq!(picture.label_near(picture.at(name)), side);
        }
    }
}

#[test]
fn the_usual_corner_is_preferred_and_opposite_faces_get_a_net() {
    for question in ["T?", "S? E?", "E?"] {
        let picture = draw(&format!("{DIE}{question}"), "");
        assert!(picture.has("top") && picture.has("south") && picture.has("east"));
        assert_eq!(picture.all("polygon").count(), 3);
    }
    let net = draw(&format!("{DIE}T1 B?"), "");
    assert_eq!((net.labels(), net.all("polygon").count()), (vec!["1", "?"], 0));
    assert_eq!(net.label_near(net.at("bottom")), "?");
}

/// The labels of a net as rows, with `.` for no square.
fn rows(picture: &Picture) -> String {
    let mut rows = vec![vec!["."; 5]; 5];
    for label in picture.bold() {
        let (x, y) = label.centre();
        rows[(y / 80.0) as usize][(x / 80.0) as usize] = &label.text;
    }
    let rows: Vec<_> =
        rows.iter().map(|row| row.concat().trim_end_matches('.').to_owned()).collect();
    rows.join(" ").trim_end().to_owned()
}

#[test]
fn a_net_keeps_its_shape_and_a_die_is_unfolded_from_above() {
    let stairs = draw("die d =\n| ......\n| .abc..\n| ...xyz", "");
    assert_eq!(rows(&stairs), "abc ..xyz");
    assert!(!stairs.has("top"));
    assert_eq!(rows(&draw(DIE, "")), ".2 4136 .5");
}

#[test]
fn labels_stay_text() {
    let board = draw("board b =\n| < & ' > 빨간 さいころ ★\n  start 1 1\n  show cell", "");
    assert_eq!(board.labels(), ["<", "&", "'", ">", "빨간", "さいころ", "★"]);
}

#[test]
fn long_labels_fit_their_face() {
    let word = "W".repeat(5000);
    // With the width of a character in DejaVu Sans Bold, or in any Korean font.
    for (label, shown, ems) in [
        ("-9223372036854775808", "-9223372036854775808", 0.696),
        ("가나다라마바사아자차카타파하", "가나다라마바사아자차카타파하", 1.0),
        (&word, &format!("{}…eff4", &word[..40]), 1.103),
    ] {
        let picture =
            draw(&format!("{DIE}die d = T={label} B1 N2 S3 E4 W5\nmaybe T={label} B?"), "");
        let lines: Vec<_> = picture.bold().filter(|line| line.text != "?").collect();
        assert_eq!(lines.iter().map(|line| &*line.text).collect::<String>(), shown);
        for line in &lines {
            let size = line.number("font-size");
            assert!(size * ems * line.text.chars().count() as f64 <= 90.0, "{label}");
            assert!(size > 6.5 && size * lines.len() as f64 <= 80.0, "{label}");
        }
    }
}

#[test]
fn a_colour_paints_its_face_and_keeps_its_name() {
    let surface_and_ink = |label: &str| {
        let picture = draw(&format!("die d = T={label} B1 N2 S3 E4 W5"), "");
        let text = picture.bold().next().unwrap();
        assert_eq!(text.text, label);
        [picture.all("rect").nth(1).unwrap(), text].map(|each| each.get("fill").unwrap().to_owned())
    };
    for red in ["red", "RED", "빨강", "赤"] {
        assert_eq!(surface_and_ink(red), ["#c62828", "#fff"]);
    }
    assert_eq!(surface_and_ink("yellow"), ["#ffe14d", "#111"]);
    assert_eq!(surface_and_ink("reddish"), ["#fff", "#111"]);
}

#[test]
fn pips_stand_for_one_to_six_only() {
    for number in 0..=7 {
        let picture = draw(&format!("die d = T{number} B=a N=a S=a E=a W=a"), "--pips");
        let pips = if number == 7 { 0 } else { number };
        assert_eq!(picture.all("circle").count(), pips);
        assert_eq!(picture.has(&number.to_string()), pips == 0);
    }
}

#[test]
fn a_dance_shows_each_block_in_its_corner() {
    let blocks = ["WBBBBR", "BWBBRB", "BBWRBB", "BBRWBB", "BRBBWB", "RBBBBW", "WYBBBR", "WBYBBR"];
    let picture = draw(&format!("B S W\n{}", blocks.join("\n")), "");
    let names = ["north-east", "north-west", "south-east", "south-west"];
    let captions: Vec<_> =
        picture.all("text").filter(|text| names.contains(&&*text.text)).collect();
    for (index, block) in blocks.iter().enumerate() {
        let (x, y) = captions[index].centre();
        assert_eq!(captions[index].text, names[index % 4]);
        let layer = picture.at(["upper layer", "lower layer"][index / 4]);
        assert_eq!((x > layer.0, y - layer.1 > 200.0), (index % 2 == 0, index % 4 > 1));
        let from_top = [(0, 0), (0, -1), (1, 0), (-1, 0), (0, 1), (2, 0)];
        let square = |(across, down)| {
            picture.label_near((
                x - 15.0 + 30.0 * f64::from(across),
                y - 65.0 + 30.0 * f64::from(down),
            ))
        };
        assert_eq!(from_top.map(square).concat(), *block);
    }
}

#[test]
fn a_board_has_the_die_as_it_lies_for_its_first_journey() {
    let script = format!("{MAZE}{NAMED}roll N\nsolve maze\n");
    let picture = draw(&script, "");
    assert_eq!(picture.labels(), ["S", "G", "5", "6", "3", "5", "1", "3", "4", "6", "2"]);
    assert_eq!(cubec("draw --line 3", &script).clean(), svg(&script, ""));
    assert_eq!(draw(MAZE, "--answers").labels(), ["S", "G"]);
    assert!(!picture.has("wall") && draw("board b =\n| S#\n  start S", "").has("wall"));
}

#[test]
fn a_route_numbers_the_cells_in_order() {
    let picture = draw(
        "die d = T=a B=b N=c S=d E=e W=f\nboard m =\n| S.\n| ..\nstart S\nwalk m E S W N E",
        "--answers",
    );
    let start = picture.at("S");
    let cell_of = |number: &str| {
        let (x, y) = picture.bold().find(|text| text.text == number).unwrap().centre();
        [(y - start.1) / CELL, (x - start.0) / CELL].map(|cells| cells.round() as i32)
    };
    assert_eq!(["1", "2", "3", "4", "5"].map(cell_of), [[0, 1], [1, 1], [1, 0], [0, 0], [0, 1]]);
}

#[test]
fn a_route_that_comes_back_for_ever_stays_small() {
    let text = svg(&format!("{NAMED}board b = 1 x 2\n  start 1 1\nwalk b EW*500000"), "--answers");
    let picture = Picture::read(&text);
    assert!(text.len() < 20_000);
    assert_eq!(picture.labels()[..8], ["2", "4", "6", "…", "1", "3", "5", "…"]);
    let arrows = picture.all("polygon").filter(|shape| shape.get("fill") == Some("#b3122b"));
    let tail_height = |points: &str| points.split([',', ' ']).nth(1).unwrap().parse().unwrap();
    let lanes: Vec<f64> = arrows.map(|arrow| tail_height(arrow.get("points").unwrap())).collect();
    assert!(lanes.len() == 2 && (lanes[0] - lanes[1]).abs() > 8.0);
}

#[test]
fn every_kind_needs_nothing_from_outside_and_is_the_same_by_line() {
    let script = project_file("tests/cli/draw/every-kind.cube");
    for flags in ["", "--answers --pips"] {
        let files = sheet(&script, flags);
        assert!(files.len() > 15 && !files[0].1.contains("<script") && !files[0].1.contains("//"));
        for (name, text) in &files[1..] {
            Picture::read(text);
            for outside in ["href", "url(", "style", " id=", "class=", "baseline", "NaN", "inf"] {
                assert!(!text.contains(outside), "{name}: {outside}");
            }
            let line = &name["line-".len()..name.len() - ".svg".len()];
            assert_eq!(cubec(&format!("draw --line {line} {flags}"), &script).clean(), *text);
        }
    }
}

#[test]
fn the_encoding_makes_no_difference() {
    let script = format!("# 주사위\n{NAMED}{MAZE}# 길\nsolve maze\n{}", hop("T N E"));
    let windows = utf16(&format!("\u{FEFF}{}", script.replace('\n', "\r\n")));
    assert_eq!(sheet(&windows, "--answers"), sheet(&script, "--answers"));
    assert_eq!(cubec("draw - --line 5", windows).clean(), cubec("draw --line 3", script).clean());
}

#[test]
fn refusals_say_why_and_draw_nothing() {
    let board = |size: &str| format!("{NAMED}board field = {size}\n  start 1 1\nwalk field E\n");
    let views = format!("die d = any 1 2 3 4 5 6\n{}", "seen T1 B6\n".repeat(25));
    let faulty = format!("{NAMED}{MAZE}  cost 1 / (row - 1)\nsolve maze\n");
    for (flags, script, status, words) in [
        ("", DIE, 2, "<--line <N>|--out <DIR>>"),
        ("--line 1 --out out", DIE, 2, "cannot be used with"),
        ("--out -", DIE, 2, "takes a folder"),
        ("--line 0", DIE, 2, "no statement on line 0"),
        ("--line 9", DIE, 2, "no statement on line 9"),
        ("--line 2", &format!("{DIE}roll N"), 2, "nothing to draw on line 2"),
        ("--line 1", &format!("{DIE}T1 N6 E?"), 1, "E106"),
        ("--line 2", &board("51 x 2"), 2, "the board `field` is too large to read: it is 51 x 2"),
        ("--line 4 --answers", &board("1000 x 1000"), 2, "the board `field` is too large"),
        ("--line 1", &views, 2, "the die `d` has too many views"),
        ("--line 9 --answers", &faulty, 1, "1 / (row - 1)"),
    ] {
        assert_eq!(cubec(&format!("draw {flags}"), script).says(status, words).out, "");
    }
    assert!(draw(&board("50 x 50"), "").has("50"));
}

#[test]
fn a_label_keeps_its_emoji_form_and_its_syllables() {
    let script = "die d = T=❤️ B=★ N=संस्कृतिक्षेत्रीयविश्वविद्यालय S1 E2 W3  # ★️";
    let picture = draw(script, "");
    assert!(picture.has("❤️") && picture.has("★"));
    let lines: Vec<_> = picture
        .labels()
        .into_iter()
        .filter(|it| it.contains(|c| ('ऀ'..='ॿ').contains(&c)))
        .collect();
    let is_cut =
        |line: &&str| line.ends_with('्') || line.starts_with(['ि', 'ी', 'ा', 'े', 'ृ', 'ं', '्']);
    assert!(lines.len() > 1 && !lines.iter().any(is_cut), "{lines:?}");
}

#[test]
fn a_goal_that_is_given_by_row_and_column_is_marked() {
    let marks = |goal: &str| {
        let picture = draw(&format!("board b = 3 x 4\nstart 1 1\ngoal {goal}"), "");
        (
            picture.has("goal"),
            picture.all("rect").filter(|it| it.get("stroke-dasharray").is_some()).count(),
        )
    };
    assert_eq!(marks("row == 2 and T == 1 and 4 == column"), (true, 2));
    assert_eq!(marks("row == 2 or column == 4"), (false, 0));
}

#[test]
fn a_stack_shows_what_is_in_sight_and_tells_the_rest() {
    // The pile in front hides the die behind it.
    let stack = "die d = T1 B6 N2 S5 E3 W4\nstack s =\n| d .\n| d*2 d\nseen 1 T2\nseen 3 T6 S2\nseen 4 T3 S6\n";
    let picture = draw(&format!("{stack}in s 4 E? B?\n"), "");
    assert_eq!(picture.labels()[..5], ["6", "2", "3", "6", "?"]);
    assert!(picture.has("Die 1 has 2 on top.") && picture.has("2–3"));
    assert!(picture.has("The face to find is the bottom of die 4."));
    cubec("draw --line 2", "die d = T1 B6 N2 S5 E3 W4\nstack s = d*101\n").says(2, "101 dice");
}
