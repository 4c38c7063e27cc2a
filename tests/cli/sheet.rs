//! `title`, `question` and `cubec sheet`. How a sheet breaks into pages is tested in browsers, in `src/web/tests`.

use serde_json::json;

use crate::support::{Folder, NAMED, cubec, error_codes, output, project_file};

/// The words that a page shows, in its pictures too.
pub fn words(page: &str) -> String {
    let body = page.split_once("</style>").unwrap().1;
    let pieces = body.split('<').filter_map(|piece| Some(piece.split_once('>')?.1.trim()));
    pieces.filter(|piece| !piece.is_empty()).collect::<Vec<_>>().join(" ")
}

pub fn sheet(script: &str, flags: &str) -> String {
    cubec(&format!("sheet {flags}"), script).clean()
}

#[test]
fn each_kind_of_question_and_its_key() {
    let script = project_file("tests/cli/every-question.cube");
    let sections = |flags| sheet(&script, flags).replace("<article>", "<br>¶<article>");
    let [page, key] =
        [sections(""), sections("--answers")].map(|page| words(&page).replace(" ¶ ", "\n"));
    for word in ["north", "south", " east", " west", "secret", "expect", "T?"] {
        assert!(!page.contains(word) && !key.contains(word), "{word}");
    }
    insta::assert_snapshot!(format!("{page}\n\n{key}"));
}

#[test]
fn nothing_in_a_sheet_depends_on_the_answer() {
    let which =
        |head| format!("{NAMED}question Which?\nwhich {head} d6\noption T1 S2\noption T1 S6\n");
    let open = |answer| format!("question Why?\nanswer {answer}\n");
    for [one, other] in [[which("is"), which("is not")], [open("So."), open("No.")]] {
        let body = |script| sheet(script, "").split_once("<h1>").unwrap().1.to_owned();
        assert_eq!(body(&one), body(&other));
        assert_ne!(sheet(&one, "--answers"), sheet(&other, "--answers"));
    }
}

#[test]
fn the_sheet_states_each_rule_once_unless_it_is_bare() {
    let board = "board b =\n| S . .\n| . . G\nstart S\nlet n1 = 0\nrequire T != 6 and n1 < (old.T + 1) * 2\ncost B if row == 2\n\
                 set n1 = n1 % 3 + 1\ngoal cell == \"G\" and moved\nquestion Q\nsolve b\nquestion R\ncount b\n";
    let stack =
        "stack t = d6*2\ntouch 8\ndistinct S E\nseen 1 B3\nquestion Q\nsum t most visible\n";
    let script = format!("{NAMED}{board}{stack}");
    let (page, bare) = (words(&sheet(&script, "")), words(&sheet(&script, "--bare")));
    let sentences = [
        "At the start, n1 is 0.",
        "No roll may leave 6 on top.",
        "only if n1 &lt; ((top before the roll) + 1) × 2.",
        "For a roll where row = 2, and no other: Each roll costs the number that it leaves on the bottom.",
        "n1 becomes ( n1 mod 3) + 1.",
        "The goal is a cell marked G . The die must roll at least once.",
        "Only the best routes count.",
        "may return to a cell",
        "Faces that touch add up to 8.",
        "No two dice have the same label at the front or on the right.",
        "Die 1 has 3 on the bottom.",
        "touch neither another die nor the table",
        "A hatched face has a label that is not shown.",
    ];
    for sentence in sentences {
        assert_eq!(
            (page.matches(sentence).count(), bare.matches(sentence).count()),
            (1, 0),
            "{sentence}\n{page}"
        );
    }
}

#[test]
fn a_convention_is_explained_only_if_a_picture_uses_it() {
    let page = |die| words(&sheet(&format!("die d = {die}\nquestion Q\nT1 S5 E?\n"), ""));
    let (plain, odd) = (page("T1 B6 N2 S5 E3 W4"), page("T1 B6 N9 S5 E3 W=_"));
    for note in ["A line under a label", "A plain white face is blank"] {
        assert!(odd.contains(note) && !plain.contains(note), "{note}");
    }
}

#[test]
fn the_key_says_how_many_are_equally_right() {
    let script = format!(
        "{NAMED}board b = 3 x 3\nstart 1 1\ngoal row == 3 and column == 3\nquestion Q\nsolve b\n\
         stack t = d6\nseen 1 T1\nquestion R\nsolve t\n"
    );
    let key = words(&sheet(&script, "--answers"));
    assert!(
        key.contains("6 that are equally good; this is one")
            && key.contains("4 ways are equally right"),
        "{key}"
    );
}

#[test]
fn a_sheet_and_its_key_have_one_mark_and_two_titles() {
    let title = |script: &str, flags| {
        sheet(script, flags)
            .split(['<', '>'])
            .skip_while(|piece| *piece != "title")
            .nth(1)
            .unwrap()
            .to_owned()
    };
    let script = format!("title T\n{NAMED}question Q\nT1 B?\n");
    let name = title(&script, "");
    assert_eq!(title(&format!("# a note\n{script}"), "--pips --bare --paper letter"), name);
    let saved = ["é e", "e\u{301}\u{A0}e"].map(|text| title(&script.replace('Q', text), ""));
    assert_eq!(saved[0], saved[1]);
    assert_eq!(title(&script, "--answers"), format!("{name}: Key"));
    assert_ne!(title(&script.replace("T1 B?", "T2 B?"), ""), name);
    assert!(words(&sheet(&script, "--answers")).starts_with(&format!("Version {}", &name[3..8])));
}

#[test]
fn the_working_is_in_json_and_in_the_trace() {
    let script = "question Q\ndie v = any 1 2 3 4 5 6\nseen T1 S2 E3\nseen T1 S4 E5\nT1 B?\n";
    let steps = [
        "Picture 1 shows 1 next to 2 and 3.",
        "Picture 2 shows 1 next to 4 and 5.",
        "That leaves only 6 to be opposite 1.",
    ];
    assert_eq!(
        cubec("run --output-format json", script).json()["answers"][0]["working"],
        json!(steps)
    );
    assert_eq!(
        cubec("trace --output-format json", script).json()["questions"][0]["working"],
        json!(steps)
    );
    let trace = cubec("trace", script).clean();
    assert!(steps.iter().all(|step| trace.contains(step)), "{trace}");
}

#[test]
fn any_line_of_a_question_draws_all_of_it() {
    let script = format!("question Q\n{NAMED}roll E S\nT?\nexpect T4\n");
    let pictures =
        [1, 2, 3, 4, 5].map(|line| cubec(&format!("draw --line {line}"), &script).clean());
    assert!(pictures.iter().all(|picture| *picture == pictures[0]));
    assert!(
        ["A cube, unfolded", "A cube with 1 on top", "Arrows: → ↓", "? on top"]
            .iter()
            .all(|part| pictures[0].contains(part))
    );
}

#[test]
fn a_paper_that_would_mislead_is_refused_and_run_still_answers() {
    let long = "x".repeat(41);
    let cases = [
        ("question One\n# next\nquestion Two\nT1 B?".to_owned(), "W803"),
        ("T2 B?\nquestion One\nT1 B?".to_owned(), "W804"),
        ("question One\ncount d6\nT1 B?".to_owned(), "W804"),
        ("title Week 3 # hard\nquestion One\nT1 B?".to_owned(), "W805"),
        ("question One\nquestion 위는?\u{3000}# 4\nT1 B?".to_owned(), "W805"),
        (
            "question One\nwhich is d6\noption T1 S2 E3\noption T1 E2 N3\noption T1 S2".to_owned(),
            "W801",
        ),
        (format!("board b =\n| S {long} G\nwall \"#\"\nstart S\nquestion One\nwalk b E"), "W806"),
        ("question One\nT?\nuse d6\nquestion Two\nroll E\nT?".to_owned(), "W802"),
        ("question One\nroll N\nanswer 5\nquestion Two\nS?".to_owned(), "W802"),
    ];
    for (script, code) in cases {
        let folder = Folder::with([("a.cube", format!("{NAMED}{script}\n"))]);
        folder.cubec("sheet a.cube --out a.html").says(2, code).says(2, "would mislead");
        folder.cubec("check a.cube").says(0, code);
        assert!(!folder.path("a.html").exists() && !folder.cubec("run a.cube").clean().is_empty());
    }
}

#[test]
fn the_setters_text_stays_text() {
    let script = format!(
        "TITLE <script>alert(1)</script> & #3\nquestion מה \"למעלה\"? #위\nquestion   <b>2</b>\n{NAMED}T?\n"
    );
    let page = sheet(&script, "--paper letter");
    assert!(
        page.contains("&lt;script&gt;alert(1)&lt;/script&gt; &amp; #3")
            && !page.contains("<script")
    );
    assert!(page.contains(
        "<p dir=\"auto\">מה &quot;למעלה&quot;? #위</p><p dir=\"auto\">&lt;b&gt;2&lt;/b&gt;</p>"
    ));
    assert!(page.contains("size: letter"));
    let json = cubec("run --output-format json", &script).json();
    assert_eq!(json["answers"][0]["question"], "מה \"למעלה\"? #위\n<b>2</b>");
    assert!(cubec("fmt", &script).clean().starts_with(
        "title <script>alert(1)</script> & #3\nquestion מה \"למעלה\"? #위\nquestion <b>"
    ));
    // A title saved in another encoding would print as something else.
    cubec("sheet", b"title \xc1\xd6\xbb\xe7\xc0\xa7\n").says(1, "E009");
}

#[test]
fn every_text_in_a_generated_sheet_has_9_points() {
    for level in 1..=3 {
        let page = sheet(&cubec(&format!("gen mixed --level {level}"), "").clean(), "");
        for svg in page.split("<svg").skip(1) {
            let number = |after: &str, end: char| {
                svg.split_once(after).unwrap().1.split(end).next().unwrap().parse::<f64>().unwrap()
            };
            let points_a_unit =
                number("width=\"", 'm') / number("viewBox=\"-3 -3 ", ' ') * 72.0 / 25.4;
            let picture = crate::draw::svg::Picture::read(&format!(
                "<svg{}</svg>",
                svg.split_once("</svg>").unwrap().0
            ));
            assert!(picture.all("text").all(|text| text.size() * points_a_unit >= 9.0), "{svg}");
        }
    }
}

#[test]
fn questions_in_a_row_share_a_picture_while_they_fit_on_a_page() {
    let page = sheet(&format!("{NAMED}{}", "question What is opposite?\nT1 B?\n".repeat(20)), "");
    let [questions, nets, sections] =
        ["<article>", "A cube, unfolded", "<section>"].map(|part| page.matches(part).count());
    assert_eq!((questions, nets), (20, sections));
    assert!((2..=4).contains(&sections));
}

#[test]
fn a_question_needs_text_and_an_answer() {
    let cases = [
        ("question\nT?", "E002"),
        ("question One\nT1 S5 E3\nquestion Two\nT?", "E804"),
        ("question One\nquestion and more\nD T1 B6 N2 S5 E3 W4", "E804"),
        ("title One\ntitle Two", "E805"),
        ("language ko\nlanguage ja", "E805"),
        ("question One\nanswer A\nanswer B", "E806"),
    ];
    for (script, code) in cases {
        assert_eq!(error_codes(&format!("{NAMED}{script}\n")), [code], "{script}");
    }
    cubec("check", format!("{NAMED}question What is\nfacing up?\nT?\n"))
        .says(1, "question facing up?");
    cubec("check", format!("{NAMED}questoin What, is #1?\nT?\n")).says(1, "question What, is #1?");
    assert_eq!(output(&format!("title T\n{NAMED}question Q\nT?\n")), "T1\n");
    let names = "die answer = T1 B6 N2 S5 E3 W4\ndie language = T1 B6 N2 S5 E3 W4\ncompare answer language\n";
    assert_eq!(output(names), "answer vs language: same\n");
}

#[test]
fn a_question_that_starts_where_another_ended_is_a_warning() {
    let script = |between: &str| {
        format!("{NAMED}question One\nroll N\nT?\n{between}question Two\nroll E\nT?\n")
    };
    cubec("check", script("")).says(0, "W802").says(0, "use d6");
    cubec("check", script("use d6\n")).clean();
    cubec("check", script("place T1 N2\n")).clean();
}

#[test]
fn what_a_sheet_cannot_show_is_refused_and_nothing_is_written() {
    let cases = [
        ("T?", 2, "put a line such as `question"),
        ("question Q\nspin cw\nT?", 2, "`spin` on line 3"),
        ("question Q\nroll N*30\nroll E*1000000000000000000\nT?", 2, "over 50 rolls"),
        ("question Q\nT?\nexpect T2", 1, "E403"),
        ("question Q\nT9 B?", 1, "E105"),
    ];
    for (script, status, words) in cases {
        let folder = Folder::with([("a.cube", format!("{NAMED}{script}\n"))]);
        folder.cubec("sheet a.cube --out a.html").says(status, words);
        assert!(!folder.path("a.html").exists());
    }
}

#[test]
fn a_sheet_replaces_only_a_sheet() {
    let script = format!("{NAMED}question Q\nT?\n");
    let folder = Folder::with([("week3.cube", &*script), ("mine.html", "<p>Mine</p>")]);
    folder.cubec("sheet week3.cube --out a.html").clean();
    folder.cubec("sheet week3.cube --out a.html --answers").clean();
    assert!(
        String::from_utf8(folder.read("a.html")).unwrap().contains("<bdi>week3</bdi>: Key</h1>")
    );
    folder.cubec("sheet week3.cube --out mine.html").says(2, "did not write");
    for command in
        ["sheet --out a.pdf", "sheet --out a.DOCX", "trace --html a.pdf", "draw --out a.pdf"]
    {
        folder.cubec(&format!("{command} week3.cube")).says(2, "Save as PDF");
    }
    folder.cubec("sheet --out week3.cube").says(2, "that is a script");
    assert_eq!(
        (folder.read("mine.html"), folder.read("week3.cube")),
        (b"<p>Mine</p>".into(), script.into())
    );
}

#[test]
fn a_die_that_no_question_rolls_does_not_show_the_asked_faces() {
    let shown = |query| words(&sheet(&format!("{NAMED}roll N\nquestion Q\n{query}\n"), ""));
    assert!(shown("T?").ends_with("? 6 3 top front right"), "{}", shown("T?"));
    assert!(
        shown("T? S?").ends_with("3 1 top right back ? ? top front right"),
        "{}",
        shown("T? S?")
    );
}

#[test]
fn stacks_that_differ_out_of_sight_differ_on_the_sheet() {
    let page = |back: &str| {
        words(&sheet(
            &format!("{NAMED}stack s =\n| {back} .\n| d6*3 d6*3\nquestion Q\ncount s\n"),
            "",
        ))
    };
    assert!(page("d6").contains("1 3 3 from above") && page("d6*2").contains("2 3 3 from above"));
}

#[test]
fn a_stack_leaves_the_directions_of_its_labels_open() {
    let page = sheet(
        "die p = T=F@90 B=G N=J S=K E=L W=P\nstack s = p\nseen 1 T=F\nquestion Q\nin s 1 B?\n",
        "",
    );
    assert!(page.contains("does not matter") && page.contains("<circle"));
}
