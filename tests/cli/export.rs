//! `cubec export`, and `draw --format png`.

use std::collections::BTreeSet;
use std::fs;
use std::io::Cursor;

use serde_json::{Value, json};

use crate::support::{Folder, NAMED, cubec, project_file};

const RIGHT: &str = "question What is on the right?\nT1 S5 E?\n";
const WHICH: &str = "question Which?\nwhich is d6\noption T1 S5 E4\noption T1 S5 E3\n";

fn with_script(script: &str) -> Folder {
    Folder::with([("quiz.cube", script)])
}

fn export(folder: &Folder, options: &str) -> Vec<Value> {
    assert_eq!(folder.cubec(&format!("export quiz.cube --out out {options}")).clean(), "");
    let rows = String::from_utf8(folder.read("out/metadata.jsonl")).unwrap();
    rows.lines().map(|row| serde_json::from_str(row).unwrap()).collect()
}

fn names(folder: &Folder) -> Vec<String> {
    let entries = fs::read_dir(folder.path("out")).into_iter().flatten();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    BTreeSet::from_iter(names).into_iter().collect()
}

/// Each pixel's samples: one if the picture is grey, and otherwise three.
fn pixels(file: &[u8]) -> Vec<Vec<u8>> {
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut samples = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut samples).unwrap();
    samples.chunks(frame.color_type.samples()).map(<[u8]>::to_vec).collect()
}

#[test]
fn a_row_has_all_the_words_and_the_answer() {
    let folder = with_script(&format!("{NAMED}{RIGHT}{WHICH}"));
    let rows = export(&folder, "");
    assert_eq!(names(&folder), ["metadata.jsonl", "question-000001.png", "question-000002.png"]);
    let facts = |row: &Value| {
        json!(["file_name", "options", "answer", "kind", "line"].map(|key| &row[key]))
    };
    assert_eq!(facts(&rows[0]), json!(["question-000001.png", null, "3", "net", 2]));
    assert_eq!(facts(&rows[1]), json!(["question-000002.png", ["A", "B"], "B", "net", 4]));
    let words = rows[0]["question"].as_str().unwrap();
    assert!(words.starts_with("What is on the right?\n") && words.contains("outside of its cube"));
}

#[test]
fn rows_agree_with_the_sheet_and_with_json() {
    let folder = with_script(&project_file("tests/cli/every-question.cube"));
    let rows = export(&folder, "--format svg");
    let answers = folder.cubec("run quiz.cube --output-format json").json();
    let answers = answers["answers"].as_array().unwrap().iter();
    let answers = Vec::from_iter(answers.filter(|answer| answer["question"].is_string()));
    assert!(answers.len() > 10 && rows.len() >= answers.len());
    for answer in answers {
        let text = answer["question"].as_str().unwrap();
        let row = rows.iter().find(|row| row["question"].as_str().unwrap().starts_with(text));
        let row = row.unwrap();
        assert_eq!(row["working"], answer["working"]);
        for rule in answer["rules"].as_array().unwrap() {
            assert!(row["question"].as_str().unwrap().contains(rule.as_str().unwrap()), "{row}");
        }
    }
    let sheet = folder.cubec("sheet quiz.cube").clean();
    let texts = |page: &str| {
        let ends = page.match_indices("</text>").map(|(at, _)| &page[..at]);
        BTreeSet::from_iter(ends.map(|before| before.rsplit('>').next().unwrap().to_owned()))
    };
    let pictures =
        rows.iter().map(|row| folder.read(&format!("out/{}", row["file_name"].as_str().unwrap())));
    let pictures = String::from_utf8(pictures.flatten().collect()).unwrap();
    assert!(texts(&pictures).is_superset(&texts(&sheet)) && texts(&sheet).len() > 10);
}

#[test]
fn a_picture_is_the_same_whatever_the_answer() {
    let picture = |touch: &str| {
        let folder = with_script(&format!(
            "{NAMED}question What is under the top die?\nstack t = d6*2\ntouch {touch}\nseen 2 T1\nin t 1 T?\n"
        ));
        (export(&folder, "")[0]["answer"].clone(), folder.read("out/question-000001.png"))
    };
    let (first, second) = (picture("same"), picture("8"));
    assert_eq!((first.0, second.0), (json!("6"), json!("2")));
    assert!(first.1 == second.1);
}

#[test]
fn a_png_is_on_white_and_keeps_its_colours() {
    let folder = with_script(&format!(
        "{NAMED}{RIGHT}die c = T=red B=b N=n S=s E=e W=w\nquestion What?\nT=red B?\n"
    ));
    export(&folder, "");
    let [grey, painted] =
        [1, 2].map(|it| pixels(&folder.read(&format!("out/question-00000{it}.png"))));
    assert!(grey[0] == [255] && grey.contains(&vec![0x11]));
    assert!(painted[0] == [255; 3] && painted.contains(&vec![0xC6, 0x28, 0x28]));
}

#[test]
fn a_kind_is_named_as_gen_names_it() {
    for kind in ["net", "fold", "views", "path", "maze", "stack"] {
        let folder = with_script(&cubec(&format!("gen {kind} --cases 4 --seed 1"), "").clean());
        let rows = export(&folder, "--format svg");
        assert!(rows.len() == 4 && rows.iter().all(|row| row["kind"] == kind), "{rows:?}");
    }
}

#[test]
fn a_new_export_takes_the_place_of_an_old_one_and_of_nothing_else() {
    let folder = with_script(&format!("{NAMED}{RIGHT}{WHICH}{RIGHT}"));
    export(&folder, "");
    folder.write("out/question-000003.png", "mine");
    folder.write("out/kept.png", folder.read("out/question-000002.png"));
    folder.write("quiz.cube", format!("{NAMED}{WHICH}"));
    assert_eq!(export(&folder, "--format svg").len(), 1);
    assert_eq!(
        names(&folder),
        ["kept.png", "metadata.jsonl", "question-000001.svg", "question-000003.png"]
    );
}

#[test]
fn a_file_that_it_did_not_write_is_refused_before_any_is_written() {
    let folder = with_script(&format!("{NAMED}{RIGHT}{WHICH}"));
    let mut graded = export(&folder, "").remove(0);
    graded["grade"] = json!(3);
    let foreign = fs::read(crate::support::root().join("docs/sheet.png")).unwrap();
    for (name, bytes) in
        [("question-000002.png", foreign), ("metadata.jsonl", graded.to_string().into())]
    {
        fs::remove_dir_all(folder.path("out")).unwrap();
        folder.write(&format!("out/{name}"), &bytes);
        folder
            .cubec("export quiz.cube --out out")
            .says(2, "`cubec export` did not write")
            .says(2, name);
        assert_eq!(names(&folder), [name]);
        assert!(folder.read(&format!("out/{name}")) == bytes);
    }
    folder.cubec("export quiz.cube --out quiz.cube").says(2, "it is not a folder");
    folder.cubec("export quiz.cube --out quiz.zip").says(2, "this writes a folder");
}

#[test]
fn what_has_no_sheet_has_no_export_and_the_old_one_stays() {
    let folder = with_script(&format!("{NAMED}{WHICH}"));
    export(&folder, "");
    let files =
        || Vec::from_iter(names(&folder).iter().map(|name| folder.read(&format!("out/{name}"))));
    let before = files();
    let wide = "question How?\nboard b = 1 x 51\nstart 1 1\ngoal column == 2\nsolve b\n";
    for (script, status, words) in [
        (NAMED.to_owned(), 2, "has no question"),
        (format!("{NAMED}{RIGHT}expect E4\n"), 1, "error[E"),
        (format!("{NAMED}{RIGHT}{wide}"), 2, "too large to read"),
    ] {
        folder.write("quiz.cube", script);
        folder.cubec("sheet quiz.cube").says(status, words);
        folder.cubec("export quiz.cube --out out").says(status, words);
        assert!(files() == before);
    }
}

#[cfg(unix)]
#[test]
fn a_signal_leaves_the_old_export_and_no_draft() {
    let folder = with_script(&format!("{NAMED}{WHICH}"));
    export(&folder, "");
    let before = (names(&folder), folder.read("out/metadata.jsonl"));
    folder.write("long.cube", format!("{NAMED}{}", RIGHT.repeat(3000)));
    let script = "cubec export long.cube --out out &
        until compgen -G 'out/.cubec*/*.png' || ! kill -0 $!; do sleep 0.02; done; kill $!; wait $!";
    assert_eq!(folder.shell(script).status, 128 + 15);
    assert!((names(&folder), folder.read("out/metadata.jsonl")) == before);
}

#[test]
fn draw_writes_a_folder_of_pngs_that_its_index_shows() {
    let folder = with_script(NAMED);
    for _ in 0..2 {
        folder.cubec("draw quiz.cube --out out --format png").clean();
    }
    assert_eq!(names(&folder), ["index.html", "line-1.png"]);
    assert_eq!(pixels(&folder.read("out/line-1.png"))[0], [255]);
    let index = String::from_utf8(folder.read("out/index.html")).unwrap();
    assert!(index.contains(r#"<img src="line-1.png""#), "{index}");
}

/// Only here does one variable hide the machine's fonts.
#[cfg(target_os = "linux")]
mod with_chosen_fonts {
    use super::*;
    use crate::support::{Done, root};

    /// Runs `cubec` on a machine whose only fonts are in the folder `fonts`.
    fn run(folder: &Folder, arguments: &str) -> Done {
        let fonts = folder.path("fonts");
        folder.write(
            "fonts.conf",
            format!("<fontconfig><dir>{}</dir></fontconfig>", fonts.display()),
        );
        folder.shell(&format!("FONTCONFIG_FILE=$PWD/fonts.conf cubec {arguments}"))
    }

    #[test]
    fn what_gen_writes_needs_none() {
        for (language, level) in
            ["en", "ko", "ja", "zh", "de", "es"].into_iter().zip([1, 2, 3, 3, 2, 1])
        {
            let script =
                cubec(&format!("gen mixed --level {level} --seed 1 --lang {language}"), "");
            let folder = with_script(&script.clean());
            run(&folder, "export quiz.cube --out out").clean();
            assert_eq!(names(&folder).len(), 13);
        }
    }

    #[test]
    fn a_label_needs_a_font_that_has_it() {
        let folder = with_script("die d = T=면 B=b N=n S=s E=e W=w\nquestion What?\nT=면 B?\n");
        for command in
            ["export --out out", "draw --line 1 --format png", "draw --out out --format png"]
        {
            let done = run(&folder, &format!("{command} quiz.cube")).says(2, "`면` (U+BA74)");
            assert!(done.out.is_empty() && names(&folder).is_empty());
        }
        folder.write("fonts/ko.otf", fs::read(root().join("src/cli/png/fonts/ko.otf")).unwrap());
        run(&folder, "draw quiz.cube --line 1 --format png > die.png").clean();
        assert_eq!(pixels(&folder.read("die.png"))[0], [255]);
    }
}
