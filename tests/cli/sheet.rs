//! `title`, `question` and `cubec sheet`. How a sheet breaks into pages is tested in browsers, in `src/web/tests`.

use crate::support::{Folder, NAMED, cubec, error_codes, output, project_file};

/// The words that a page shows, in its pictures too.
fn words(page: &str) -> String {
    let body = page.split_once("</style>").unwrap().1;
    let pieces = body.split('<').filter_map(|piece| Some(piece.split_once('>')?.1.trim()));
    pieces.filter(|piece| !piece.is_empty()).collect::<Vec<_>>().join(" ")
}

fn sheet(script: &str, flags: &str) -> String {
    cubec(&format!("sheet {flags}"), script).clean()
}

#[test]
fn each_kind_of_question_and_its_key() {
    let script = project_file("tests/cli/every-question.cube");
    let sections = |flags| sheet(&script, flags).replace("<article>", "<br>¶<article>");
    let [page, key] =
        [sections(""), sections("--answers")].map(|page| words(&page).replace(" ¶ ", "\n"));
    for word in ["north", "south", "east", "west", "secret", "expect", "T?"] {
        assert!(!page.contains(word) && !key.contains(word), "{word}");
    }
    insta::assert_snapshot!(format!("{page}\n\n{key}"));
}

#[test]
fn nothing_in_a_sheet_depends_on_the_answer() {
    // The rule decides the way, and is for the text to state.
    let maze = |barred| {
        format!(
            "{NAMED}question Which way?\nboard b =\n| S . .\n| . . G\nstart S\nrequire T != {barred}\ngoal cell == \"G\"\nsolve b\n"
        )
    };
    let stack = |touch| {
        format!(
            "{NAMED}question What is under it?\nstack t = d6*2\ntouch {touch}\nseen 2 T1\nin t 1 B?\n"
        )
    };
    let which =
        |head| format!("{NAMED}question Which?\nwhich {head} d6\noption T1 S2\noption T1 S6\n");
    for [one, other] in [[maze(4), maze(6)], [stack(7), stack(8)], [which("is"), which("is not")]] {
        assert_eq!(sheet(&one, ""), sheet(&other, ""));
        assert_ne!(sheet(&one, "--answers"), sheet(&other, "--answers"));
    }
}

#[test]
fn the_setters_text_stays_text() {
    let script = format!(
        "TITLE <script>alert(1)</script> & #3\nquestion מה \"למעלה\"? # 위\nquestion   <b>2</b>\n{NAMED}T?\n"
    );
    let page = sheet(&script, "--paper letter");
    assert!(
        page.contains("&lt;script&gt;alert(1)&lt;/script&gt; &amp; #3")
            && !page.contains("<script")
    );
    assert!(page.contains(
        "<p dir=\"auto\">מה &quot;למעלה&quot;? # 위</p><p dir=\"auto\">&lt;b&gt;2&lt;/b&gt;</p>"
    ));
    assert!(page.contains("size: letter"));
    let json = cubec("run --output-format json", &script).json();
    assert_eq!(json["answers"][0]["question"], "מה \"למעלה\"? # 위\n<b>2</b>");
    assert!(cubec("fmt", &script).clean().starts_with(
        "title <script>alert(1)</script> & #3\nquestion מה \"למעלה\"? # 위\nquestion <b>"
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
    assert_eq!(
        (page.matches("<article>").count(), page.matches("<svg").count()),
        (20, page.matches("<section>").count())
    );
    assert!((2..=4).contains(&page.matches("<section>").count()));
}

#[test]
fn a_question_needs_text_and_an_answer() {
    let cases = [
        ("question\nT?", "E002"),
        ("question One\nT1 S5 E3\nquestion Two\nT?", "E804"),
        ("question One\nquestion and more\nD T1 B6 N2 S5 E3 W4", "E804"),
        ("title One\ntitle Two", "E805"),
    ];
    for (script, code) in cases {
        assert_eq!(error_codes(&format!("{NAMED}{script}\n")), [code], "{script}");
    }
    cubec("check", format!("{NAMED}question What is\nfacing up?\nT?\n"))
        .says(1, "question facing up?");
    cubec("check", format!("{NAMED}questoin What, is #1?\nT?\n")).says(1, "question What, is #1?");
    assert_eq!(output(&format!("title T\n{NAMED}question Q\nT?\n")), "T1\n");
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
        String::from_utf8(folder.read("a.html")).unwrap().contains("<title>week3: Key</title>")
    );
    folder.cubec("sheet week3.cube --out mine.html").says(2, "did not write");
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
        shown("T? S?").ends_with("? 3 1 top right back ? ? top front right"),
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
    assert!(page.contains("does not matter.") && page.contains("<circle"));
}
