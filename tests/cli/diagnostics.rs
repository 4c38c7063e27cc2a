//! Each code's explanation is true, and its report reads as in the snapshot.

use crate::support::{DIE, cubec, fenced, hop, project_file, utf16};

/// An example from the manual, with its stand-ins replaced.
fn bytes(kind: &str, example: &str) -> Vec<u8> {
    let text = if example.is_empty() { String::new() } else { format!("{example}\n") };
    let text = text
        .replace("<U+200B>", "\u{200b}")
        .replace("<U+000D>", "\r")
        .replace("<0x00>", "\0")
        .replace("<U+FEFF>", "\u{feff}");
    if kind.contains("utf-16") {
        utf16(&text)
    } else {
        text.split("<0xE9>").map(str::as_bytes).collect::<Vec<_>>().join(&0xE9)
    }
}

#[test]
fn each_failing_example_raises_just_its_code_and_each_correction_is_clean() {
    let page = project_file("docs/diagnostics.md");
    let listed = cubec("explain", "").clean();
    let sections: Vec<&str> = page.split("\n### ").skip(1).collect();
    assert_eq!(sections.len(), listed.lines().count());
    for section in sections {
        let (code, examples) = (&section[..4], fenced(section));
        let [(kind, failing), (good_kind, corrected)] = examples[..] else {
            panic!("{code} needs two examples")
        };
        let is_about_paper = ("W802"..="W806").contains(&code);
        let plain = if is_about_paper { "check" } else { "run" };
        let command = if kind.contains("strict") { "check --strict quiz" } else { plain };
        let as_json = format!("{command} --output-format json");
        let found = match code {
            // One run to the real limit is enough, and the snapshot below makes it.
            #[cfg(target_os = "linux")]
            "E713" => crate::support::Folder::with([("x", failing)])
                .shell(&format!("ulimit -v 70000; cubec {as_json} x"))
                .json(),
            _ => cubec(&as_json, bytes(kind, failing)).json(),
        };
        let codes: Vec<_> = found["diagnostics"]
            .as_array()
            .unwrap()
            .iter()
            .map(|each| each["code"].as_str().unwrap())
            .collect();
        assert_eq!(codes, [code]);
        cubec(command, bytes(good_kind, corrected)).clean();
        cubec(&format!("explain {}", code.to_lowercase()), "")
            .says(0, corrected.lines().last().unwrap());
        insta::assert_snapshot!(
            code,
            format!("{failing}\n\n{}", cubec(command, bytes(kind, failing)).err)
        );
    }
}

#[test]
fn further_reports_read_well() {
    let block = |colours: &str| {
        hop("T N E").replacen("W B B B B R\nW B B B B R", &format!("W B B B B R\n{colours}"), 1)
    };
    let scripts = [
        format!("{DIE}T1 B2 N?\nT1 N1 E?\nT1 T2 N?\nT1 N2 E4 W?\nT1 N2 E7\n"),
        "die x = T1 B1 N2 S2 E=셋 W=넷\nT1\u{3000}N2 E?  # 😀\n".to_owned(),
        block("W B W B B R") + &block("W B B B B Y") + &block("B B B B B B"),
        format!("{DIE}T1 \x1b[2J\u{202e} E?\nТ1 N2 E?\nT+1 N2 E?\nT=? B1\nTred B?\n"),
        format!("{DIE}{}T1 N2 X? # {}\n", " ".repeat(300), "long ".repeat(99)),
        format!("{}expect 1 E\n", hop("T N E")),
    ];
    let reports: String = scripts
        .iter()
        .map(|script| {
            format!(
                "{}\n{}\n",
                script.replace(['\x1b', '\u{202e}'], "\u{fffd}"),
                cubec("run", script).err
            )
        })
        .collect();
    insta::assert_snapshot!(reports);
}

#[test]
fn an_unknown_code_is_bad_usage() {
    cubec("explain E999", "").says(2, "there is no code `E999`");
}
