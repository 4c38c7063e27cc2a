//! `language` and `--words`.

use crate::sheet::{sheet, words};
use crate::support::{Folder, NAMED, cubec, output, project_file};

#[test]
fn several_scripts_make_one_sheet_in_one_language() {
    let script = |first| format!("{first}\n{NAMED}question Q\nT1 B?\nquestion R\nT2 B?\n");
    let files = [
        ("a.cube", script("title A")),
        ("b.cube", script("language de")),
        ("c.cube", script("language es")),
        ("d.cube", NAMED.into()),
    ];
    let folder = Folder::with(files);
    let page = folder.cubec("sheet a.cube b.cube").clean();
    assert!(
        page.contains("<h2>4</h2>")
            && page.contains("<html lang=\"de\" dir=\"ltr\">")
            && page.contains("<title>A (")
    );
    folder.cubec("sheet b.cube c.cube").says(2, "one language");
    folder.cubec("sheet a.cube d.cube").says(2, "d.cube: the script has no question");
}

#[test]
fn a_korean_or_japanese_or_chinese_sheet_has_no_english() {
    for (language, level) in [("ko", 1), ("ja", 2), ("zh", 3)] {
        let script = cubec(&format!("gen mixed --lang {language} --level {level}"), "").clean();
        for flags in ["", "--answers"] {
            let page = sheet(&script, flags);
            let alternatives =
                page.split("aria-label=\"").skip(1).map(|rest| rest.split('"').next().unwrap());
            let text = alternatives.fold(words(&page), |all, more| all + " " + more);
            assert!(!text.contains(|letter: char| letter.is_ascii_lowercase()), "{text}");
        }
    }
}

#[test]
fn a_file_of_words_replaces_messages_or_is_refused_by_name() {
    let with = |language: &str, words: &str| {
        let script = format!("language {language}\nstack t = d6*2\ntouch 8\nquestion Q\ncount t\n");
        Folder::with([("a.cube", format!("{NAMED}{script}")), ("w.ftl", words.to_owned())])
            .cubec("sheet a.cube --words w.ftl")
    };
    let page =
        with("en", "\u{FEFF}answer = <Reply>\r\nrule-touch-sum = They make { $sum }.\r\n").clean();
    assert!(
        page.contains("&lt;Reply&gt;") && page.contains("They make 8.") && page.contains("Date")
    );
    let faults = [
        ("anser = A", "no message `anser`"),
        ("answer = A\nanswer = B", "`answer` is there twice"),
        ("answer = A\n\nname: N", "line 3"),
        ("rule-touch-sum = They match.", "leaves out `$sum`"),
        ("answer = { $sum }", "has no `$sum`"),
        ("answer = { reply }", "cannot be put together"),
    ];
    for (words, fault) in faults {
        with("en", words).says(2, "w.ftl").says(2, fault);
    }
    with("fr", "answer = Réponse").says(2, "\nname = Name\n");
    assert!(
        with("ar", &project_file("src/words/en.ftl")).says(0, "W807").out.contains("dir=\"rtl\"")
    );
    cubec("sheet", "language fr\nquestion Q\nanswer A\n").says(2, "no words in the language `fr`");
}

#[test]
fn a_colour_in_any_language_paints_and_answers_as_before() {
    let script = "die d = T=rot@90 B=azul N=绿色 S=red@90 E1 W2\nT=rot@any S=red E?\nT? S?\n";
    assert!(output(script).ends_with("T=rot@90 S=red\n"));
    let picture = cubec("draw --line 1", script).clean();
    assert_eq!(
        ["#c62828", "#1a56b8", "#23803a"].map(|paint| picture.matches(paint).count()),
        [2, 1, 1]
    );
}
