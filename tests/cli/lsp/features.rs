use serde_json::{Value, json};

use super::client::{Client, URI, attentive, edit, range};
use crate::support::{DIE, NAMED, hop};

fn open(text: &str) -> Client {
    let document = json!({
        "hover": { "contentFormat": ["markdown"] },
        "completion": { "completionItem": { "snippetSupport": true } },
        "codeAction": { "codeActionLiteralSupport": { "codeActionKind": { "valueSet": [] } } },
        "documentSymbol": { "hierarchicalDocumentSymbolSupport": true },
    });
    Client::open(json!({ "textDocument": document }), text)
}

fn at(line: usize, character: usize) -> Value {
    json!({ "position": { "line": line, "character": character } })
}

/// One field of each element of a list.
fn each(list: &Value, pointer: &str) -> Value {
    list.as_array()
        .unwrap()
        .iter()
        .map(|element| element.pointer(pointer).cloned().unwrap_or_default())
        .collect()
}

fn hover(client: &mut Client, (line, column): (usize, usize)) -> String {
    let found = client.ask("hover", at(line, column));
    found["contents"]["value"].as_str().unwrap_or("(none)").to_owned()
}

fn hints(text: &str) -> Vec<String> {
    Client::open(attentive(), text).settled_hints()
}

#[test]
fn diagnostics_follow_edits_and_clear_on_close() {
    let mut client = open(&format!("{DIE}T1 N7 E?\nexpect E4\n"));
    let found = client.diagnostics(json!(0));
    assert_eq!(
        (found.len(), &found[0]["code"], &found[0]["range"]),
        (1, &json!("E105"), &range([1, 3, 1, 5]))
    );
    assert_eq!(
        found[0]["relatedInformation"][0]["location"],
        json!({ "uri": URI, "range": range([0, 0, 0, 19]) })
    );
    client.send(&[edit(1, [1, 4, 1, 5], "2")]);
    assert_eq!(each(&client.diagnostics(json!(1)).into(), "/code"), json!(["E403"]));
    client.notify("textDocument/didClose", json!({ "textDocument": { "uri": URI } }));
    assert!(client.diagnostics(Value::Null).is_empty());
}

#[test]
fn what_the_commands_would_cut_short_or_refuse_is_said() {
    let found =
        open(&format!("{}#{}", "T N E\n".repeat(502), " ".repeat(1 << 20))).diagnostics(json!(0));
    let messages = json!([
        "2 more faults after this one not shown",
        "line 503 is longer than the limit of 1 MiB a line"
    ]);
    assert_eq!(each(&found[500..].into(), "/message"), messages);
}

#[test]
fn no_hint_gives_an_answer_that_ignores_a_stray_line() {
    for (stray, statements) in [
        ("require T != 6", "board m = 3 x 3\n  start 1 1\n  goal row == 3\nsolve m"),
        ("touch 7", "stack s = d6*2\ncount s"),
        ("option T1 S5", "maybe which is d6\n  option T1 S2\n  option T1 S3"),
        ("seen T1 S2 E3", "die v = any 1 2 3 4 5 6\nmaybe T1 B?"),
    ] {
        let count = |first| hints(&format!("{NAMED}T?\n{first}\n{statements}\n")).len();
        assert_eq!(count(stray) + 1, count("# nothing"), "{stray}");
    }
}

#[test]
fn hints_give_every_answer() {
    let found = hints(&format!("{NAMED}T1 N2 E? W?\nroll N\ncompare d6 d6\n{}", hop("T N E")));
    assert_eq!(found[..6], ["1 → E3 W4", "2 → T5 N1", "3 → same", "4 → 1 N", "5 (TNE)", "6 (TNW)"]);
    assert_eq!(found[11..], ["12 (BSW)"]);
}

#[test]
fn after_a_faulty_move_only_what_does_not_depend_on_it_gets_a_hint() {
    let text = format!(
        "{NAMED}junk\nT?\nroll X\nroll N\nT?\nexpect T9\nT1 N2 E?\nuse d6\nN?\nplace T1\nN?\nplace T6 N2\n"
    );
    assert_eq!(hints(&text), ["2 → T1", "7 → E3", "9 → N2", "12 → T6 N2"]);
    assert_eq!(
        each(&open(&text).diagnostics(json!(0)).into(), "/code"),
        json!(["E001", "E019", "E110"])
    );
}

#[test]
fn hover_shows_nets_blocks_and_stories() {
    let mut client = open(&format!("{NAMED}roll N\nT1 N3 E? # x\n{}", hop("T N E")));
    let hovers =
        [(0, 5), (1, 0), (2, 7), (3, 0), (4, 2), (2, 11)].map(|place| hover(&mut client, place));
    insta::assert_snapshot!(hovers.join("\n---\n"));
}

#[test]
fn completion_offers_only_what_can_stand_there() {
    let cases = [
        ("T1 N|", "N2 N3 N4 N5 N?"),
        ("T1 N| E3", "N2 N?"),
        ("b| T1", "board board … B6 B?"),
        ("place T1 E3 n=|", "N2"),
        ("T1 N2 |", "B S E W"),
        ("D T1 B2 N3 S4 |", "E W"),
        ("use |\ndie later = T1 B6 N2 S5 E3 W4", "d6"),
        ("roll N |", "N E W S"),
        ("spin c|", "cw ccw"),
        ("dance x = T |", "N S"),
        ("T1 N2 E? W?\n\nexpect |", "E3 W4"),
        ("T1 N2 E? W?\nexpect E3 |", "W4"),
        ("compare d6 d6\nexpect |", "same mirrored different"),
        ("T1 N2 E?\nT1 B6 E?\nexpect |", ""),
        ("T1 # N|", ""),
        (
            "|",
            "die use place roll spin compare dance expect maybe count board solve walk which stack in sum title language question answer die … dance … die … die … board … which … stack … T B N S E W",
        ),
    ];
    for (typed, offered) in cases {
        let before = typed.split('|').next().unwrap();
        let place = at(before.split('\n').count(), before.split('\n').next_back().unwrap().len());
        let items =
            open(&format!("{NAMED}{}", typed.replace('|', ""))).ask("completion", place)["items"]
                .take();
        let labels: Vec<&str> =
            items.as_array().unwrap().iter().map(|item| item["label"].as_str().unwrap()).collect();
        assert_eq!(labels.join(" "), offered, "{typed}");
    }
}

#[test]
fn snippets_are_valid_scripts() {
    let items = open("").ask("completion", at(0, 0))["items"].take();
    let snippets = items.as_array().unwrap().iter().filter(|item| item["insertTextFormat"] == 2);
    let defaults = |text: &str| {
        text.split("${")
            .map(|part| part.split_once(':').map_or(part, |(_, rest)| rest).replace('}', ""))
            .collect::<String>()
    };
    let faults: Vec<usize> = snippets
        .map(|item| {
            cubec::check(
                NAMED.to_owned() + &defaults(item["textEdit"]["newText"].as_str().unwrap()),
            )
            .unwrap()
            .len()
        })
        .collect();
    assert_eq!(faults, [0; 7]);
}

#[test]
fn actions_fix_fill_in_and_expect() {
    let mut client = open(
        &format!("{DIE}T1,N2 E?\nT1 N2 E? # x\nT?\nexpect T1\n{}", hop("T N E"))
            .replace('\n', "\r\n"),
    );
    let mut edits = |line: u32, only: Value| {
        let actions = client.ask("codeAction", json!({ "range": range([line, 0, line, 0]), "context": { "diagnostics": [], "only": only } }));
        each(&actions, &format!("/edit/changes/{URI}/0"))
    };
    let change = |place, text: &str| json!({ "range": range(place), "newText": text });
    assert_eq!(edits(1, json!(["quickfix"])), json!([change([1, 2, 1, 3], " ")]));
    assert_eq!(
        edits(2, json!(["refactor"])),
        json!([change([2, 0, 2, 8], "T1 N2 E3"), change([2, 12, 2, 12], "\r\nexpect E3")])
    );
    assert_eq!([edits(2, json!(["quickfix"])), edits(3, Value::Null)], [json!([]), json!([])]);
    assert_eq!(edits(7, Value::Null), json!([change([13, 11, 13, 11], "\r\nexpect 1 N")]));
}

#[test]
fn navigation_follows_names_and_labels() {
    let mut client =
        open(&format!("{NAMED}use d6\nT3 N2 E?\ncompare d6, other\n{}", hop("dance hop = T N E")));
    let mut definition = |line, column| each(&client.ask("definition", at(line, column)), "/range");
    assert_eq!(
        [definition(1, 5), definition(2, 1), definition(2, 7)],
        [[0, 4, 0, 6], [0, 21, 0, 23], [0, 12, 0, 14]].map(|place| json!([range(place)]))
    );
    let found = client.ask(
        "references",
        json!({ "position": at(0, 4)["position"], "context": { "includeDeclaration": false } }),
    );
    assert_eq!(each(&found, "/range/start/line"), json!([1, 3]));
    let mut rename = |name: &str| {
        client.request("textDocument/rename", json!({ "textDocument": { "uri": URI }, "position": at(1, 4)["position"], "newName": name }))
    };
    assert_eq!(
        each(&rename("주사위")["result"]["changes"][URI], "/range/start/line"),
        json!([0, 1, 3])
    );
    assert_eq!(
        ["hop", "other", "a b", ""].map(|name| rename(name)["error"]["code"].as_i64()),
        [Some(-32803); 4]
    );
    assert_eq!(each(&client.ask("documentSymbol", json!({})), "/name"), json!(["d6", "hop"]));
    assert_eq!(client.ask("foldingRange", json!({})), json!([{ "startLine": 4, "endLine": 12 }]));
}

#[test]
fn formatting_is_fmts() {
    let options = json!({ "options": { "tabSize": 4, "insertSpaces": true } });
    assert_eq!(
        open("t? # x\n").ask("formatting", options.clone()),
        json!([{ "range": range([0, 0, 0, 3]), "newText": "T?  " }])
    );
    assert_eq!(open("t?\nt1n2\n").ask("formatting", options), Value::Null);
}

#[test]
fn semantic_tokens_tell_the_parts_apart() {
    let data =
        open("die 😀\nuse 𠮷 # x\nT=a N2\nRWBYBB").ask("semanticTokens/full", json!({}))["data"]
            .take();
    let tokens: Vec<[u64; 4]> = data
        .as_array()
        .unwrap()
        .chunks(5)
        .map(|token| [0, 1, 2, 3].map(|field| token[field].as_u64().unwrap()))
        .collect();
    assert_eq!(tokens[..4], [[0, 0, 3, 0], [1, 0, 3, 0], [0, 4, 2, 2], [0, 3, 3, 1]]);
    assert_eq!(
        tokens[4..].iter().map(|token| token[3]).collect::<Vec<_>>(),
        [3, 6, 5, 3, 4, 7, 8, 9, 10, 9, 9]
    );
}

const MAZE: &str = "die d = T1 B6 N2 S5 E3 W4\nboard b =\n  | S . G\n  start S\n  let left = 3\n  \
                    set left = left - 1\n  goal cell == \"G\" and left > 0\nsolve b\n";

#[test]
fn hints_name_a_nets_sides_count_the_dice_left_and_give_routes() {
    let text = format!(
        "die n =\n| . 2 . .\n| 4 1 3 6\n| . 5 . .\ndie v = any 1 2 3 4 5 6\nseen T3 S6 E1\nseen T3 S5 E4\n\
         maybe T3 B?\n{MAZE}count b\nwalk b E N\n"
    );
    insta::assert_snapshot!(hints(&text).join("\n"));
}

#[test]
fn a_kept_answer_follows_the_die_the_board_and_the_lines_above() {
    let mut client =
        open(&format!("{DIE}board b = 1 x 2\nstart 1 1\ncost 6 / (B - 3)\nwalk b E\n"));
    let mut lines_after = |version: u32, place, text: &str| {
        client.send(&[edit(version, place, text)]);
        each(&client.diagnostics(json!(version)).into(), "/range/start/line")
    };
    assert_eq!(lines_after(1, [1, 0, 1, 0], "# x\n"), json!([4]));
    assert_eq!(lines_after(2, [1, 0, 2, 0], "spin cw\n"), json!([]));
    assert_eq!(lines_after(3, [4, 14, 4, 15], "2"), json!([4]));
}

#[test]
fn a_variable_is_renamed_within_its_board() {
    let mut client = open(&format!("{MAZE}board c = 1 x 1\nstart 1 1\nlet left = 0\n"));
    let mut rename = |name: &str| {
        client.request("textDocument/rename", json!({ "textDocument": { "uri": URI }, "position": at(5, 7)["position"], "newName": name }))
    };
    assert_eq!(
        each(&rename("남음")["result"]["changes"][URI], "/range/start/line"),
        json!([4, 5, 5, 6])
    );
    assert_eq!(
        ["cell", "t", "a-b", "if"].map(|name| rename(name)["error"]["code"].as_i64()),
        [Some(-32803); 4]
    );
}

#[test]
fn a_rename_is_refused_if_a_faulty_line_may_use_the_name() {
    let rename = |lines: &str| {
        let params = json!({ "textDocument": { "uri": URI }, "position": at(0, 5)["position"], "newName": "x" });
        open(&format!("{NAMED}{lines}\n")).request("textDocument/rename", params)
    };
    for lines in ["stack s = d6 d6*", "stack s =\n| d6 d6*", "which is d6 please", "compar d6 d6"] {
        assert!(
            rename(lines)["error"]["message"].as_str().unwrap().contains("mend it first"),
            "{lines}"
        );
    }
    assert_eq!(
        each(&rename("use d6,\nroll d66")["result"]["changes"][URI], "/range/start/line"),
        json!([0, 1])
    );
    assert_eq!(
        each(&rename("stack s =\nd6 d6")["result"]["changes"][URI], "/range/start/line"),
        json!([0, 2, 2])
    );
}

#[test]
fn a_maze_that_passes_for_comments_can_be_made_a_board() {
    let mut client = open("####\n#SG#\n####\n");
    let actions = client.ask(
        "codeAction",
        json!({ "range": range([1, 0, 1, 0]), "context": { "diagnostics": [] } }),
    );
    assert_eq!(each(&actions, "/title"), json!(["Make it a board"]));
}

#[test]
fn hover_explains_nets_views_rules_and_routes() {
    let mut client = open(&format!(
        "{MAZE}die n =\n| . 2 . .\n| 4 1 3 6\n| . 5 . .\ndie v = any 1 2 3 4 5 6\nseen T3 S6 E1\n"
    ));
    let places =
        [(1, 6), (2, 8), (3, 3), (5, 7), (6, 8), (7, 1), (8, 4), (10, 4), (12, 4), (13, 1)];
    let hovers = places.map(|place| hover(&mut client, place));
    insta::assert_snapshot!(hovers.join("\n---\n"));
}

#[test]
fn completion_knows_views_and_rules() {
    let board = MAZE.replace("solve b\n", "");
    let typed = [
        "die v = any 1 2 3 4 5 6\nseen T1 B6\nseen T1 N^".to_owned(),
        "die v = any 1 2 3 4 5 6\nseen T1 S2 E3\nseen T1 S2 E^".to_owned(),
        format!("{board}  ^"),
        format!("{board}  require ^"),
        format!("{board}  require old.^"),
        format!("{board}  require cell == ^"),
        format!("{board}  set ^"),
        format!("{board}solve ^"),
        format!("{board}count ^"),
        format!("{board}solve b\nexpect ^"),
    ];
    let offers = typed.map(|typed| {
        let line = typed.lines().next_back().unwrap();
        let place = at(typed.lines().count() - 1, line.find('^').unwrap());
        let items = open(&typed.replace('^', "")).ask("completion", place)["items"].take();
        format!("{line}\n    {}\n", each(&items, "/label"))
    });
    insta::assert_snapshot!(offers.concat());
}

#[test]
fn completion_between_quotes_replaces_both() {
    for (typed, cursor) in [("\"\"", 1), ("\"G\"", 2), ("\"G", 2)] {
        let text = format!("board b =\n| S G\ngoal cell == {typed}");
        let items = open(&text).ask("completion", at(2, 13 + cursor))["items"].take();
        let offer = items.as_array().unwrap().iter().find(|it| it["label"] == "\"G\"").unwrap();
        assert_eq!(offer["textEdit"]["range"], range([2, 13, 2, 13 + typed.len() as u32]));
    }
}

#[test]
fn each_option_has_a_hint_and_its_reason_on_hover() {
    // Two options are right, which is when a setter most needs to see them.
    let text =
        format!("{NAMED}which is d6\n  option T1 S5 E3\n  option T1 S2 E3\n  option T1 S2\n");
    let reason = hover(&mut open(&text), (3, 3));
    insta::assert_snapshot!(format!("{}\n{reason}", hints(&text).join("\n")));
}

#[test]
fn a_stack_has_hints() {
    let text = format!(
        "{NAMED}stack t = d6*3\ntouch 8\nseen 3 T2\nin t 1 B?\nstack big = d6*10000\ntouch same\nsum big most S\n"
    );
    assert_eq!(hints(&text), ["1 (3 dice)", "4 → B3", "5 (10000 dice)", "7 → 60000"]);
    assert_eq!(open(&text).diagnostics(json!(0)).len(), 0);
}
