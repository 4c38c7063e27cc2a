//! The work that goes on behind the typing. A search that must not be waited for is one that has no end.

use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::client::{Client, URI, attentive, edit, notification, range};
use crate::support::{Random, cubec};

const DIE: &str = "die d = T1 B6 N2 S5 E3 W4\n";
const ENDLESS: &str = "board m = 1 x 3\nstart 1 1\nlet k = 0\nset k = k + 1\ngoal k < 0\nsolve m\n";
/// Each is too long for a keystroke, or has faults.
const PIECES: [&str; 8] = [
    "stack a =\n| d*3 d*3 d*3\n| d*3 d*3 d*3\n| d*3 d*3 d*3\ntouch same\ncount a\nexpect 5\n",
    "stack b = d*3000\ntouch same\nin b 1 T?\nsum b S\n",
    "stack c = d*2000\ntouch same\nseen 1 B1\nseen 9 N2\nseen 2000 T6\nsum c most S\n",
    "board e = 90 x 90\nstart 1 1\ncost B\ngoal row + column == 180\ncount e\nexpect 0\n",
    "die p = any A B C D F G\nseen T=A@0 S=B@any\nmaybe T=A S? E? N?\nuse d\n",
    "rol N E\nT1,N2 E?\n",
    "stack f = d*2\nin f 1 B?\n",
    "roll N\nT?\nexpect T1\n",
];

/// Waits for the next report of progress, and gives its token and its words.
fn progress(client: &mut Client) -> (Value, String) {
    let told = client.hear(client.heard.len(), |message| message["method"] == "$/progress");
    let value = &told["params"]["value"];
    (told["params"]["token"].clone(), value["message"].as_str().unwrap_or("end").to_owned())
}

fn states(words: &str) -> u64 {
    words.replace(|it: char| !it.is_ascii_digit(), "").parse().expect(words)
}

/// Each diagnostic as its line, code and words. `run` reports what `check` does, or else what it finds in running.
fn reported(text: &str) -> Vec<String> {
    let done = cubec("run --output-format json --max-errors 0", text);
    let all: Value = serde_json::from_str(&done.out).unwrap();
    let words = |each: &Value| {
        let help = each["help"].as_str().map(|help| format!("\nhelp: {help}")).unwrap_or_default();
        let [code, message] = ["code", "message"].map(|field| each[field].as_str().unwrap());
        format!("{} {code} {message}{help}", each["range"]["start"]["line"])
    };
    all["diagnostics"].as_array().unwrap().iter().map(words).collect()
}

fn shown(diagnostics: &[Value]) -> Vec<String> {
    let words = |each: &Value| {
        let mut lines = Vec::from_iter(each["message"].as_str().unwrap().split('\n'));
        lines.remove(1);
        let line = each["range"]["start"]["line"].as_u64().unwrap() + 1;
        format!("{line} {} {}", each["code"].as_str().unwrap(), lines.join("\n"))
    };
    diagnostics.iter().map(words).collect()
}

/// Waits until the editor shows what the command reports.
fn settle(client: &mut Client, version: u32, text: &str) -> Vec<String> {
    const FAILED_EXPECT: &str = "E403";
    let expected = reported(text);
    let has_run = expected.iter().all(|it| matches!(it.split(' ').nth(1), Some(code) if code == FAILED_EXPECT || code.starts_with('W')));
    client.settled_hints();
    let start = Instant::now();
    loop {
        let mut found = shown(&client.diagnostics(json!(version)));
        // Only the editor runs a script that has errors.
        found.retain(|it| has_run || !it.contains(FAILED_EXPECT));
        if found == expected {
            return found;
        }
        // The time limit is only there so that a hang fails.
        assert!(start.elapsed() < Duration::from_secs(60), "{text}\n{found:#?}\n{expected:#?}");
        thread::sleep(Duration::from_millis(20));
        client.hints();
    }
}

#[test]
fn however_a_script_is_typed_the_editor_ends_with_what_the_command_reports() {
    let (mut random, mut codes) = (Random::new(1), String::new());
    for _ in 0..6 {
        let (mut client, mut text, mut version) =
            (Client::open(attentive(), DIE), DIE.to_owned(), 0);
        let mut change =
            |client: &mut Client, text: &mut String, from: usize, to: usize, new: &str| {
                let place = |at: usize| {
                    let line = text[..at].rsplit('\n').next().unwrap();
                    (text[..at].matches('\n').count() as u32, line.len() as u32)
                };
                let (start, end) = (place(from), place(to));
                version += 1;
                client.send(&[edit(version, [start.0, start.1, end.0, end.1], new)]);
                text.replace_range(from..to, new);
                version
            };
        let mut last = 0;
        let first = random.below(PIECES.len());
        for piece in (0..3).map(|step| PIECES[(first + 3 * step) % PIECES.len()]) {
            let mut at = if random.below(2) == 0 { DIE.len() } else { text.len() };
            let mut rest = piece;
            while !rest.is_empty() {
                let (keys, later) = rest.split_at(rest.len().min(1 + random.below(12)));
                last = change(&mut client, &mut text, at, at, keys);
                (at, rest) = (at + keys.len(), later);
                if random.below(3) == 0 {
                    client.hints();
                }
                // A slip anywhere, which is seen and then taken back.
                if random.below(6) == 0 {
                    let slip = random.below(text.len());
                    let key = *random.pick(&[",", "#", "\n"]);
                    change(&mut client, &mut text, slip, slip, key);
                    client.hints();
                    last = change(&mut client, &mut text, slip, slip + 1, "");
                }
            }
            codes += &settle(&mut client, last, &text).concat();
        }
        assert_eq!(client.hints(), Client::open(attentive(), &text).settled_hints(), "{last}");
    }
    assert!(["E403", "E905", "E906", " E0"].iter().all(|code| codes.contains(code)), "{codes}");
}

#[test]
fn an_edit_stops_the_search_that_it_makes_useless_and_no_other() {
    let mut client = Client::open(attentive(), &format!("{DIE}{ENDLESS}{}", PIECES[0]));
    assert!(client.hints().contains(&"6 → working…".to_owned()));
    // The shorter search below it is not held up.
    while shown(&client.diagnostics(json!(0))).is_empty() {
        client.receive();
    }
    let (token, before) = loop {
        let (token, words) = progress(&mut client);
        if words.starts_with("solve m") && states(&words) > 500_000 {
            break (token, states(&words));
        }
    };
    client.send(&[edit(1, [1, 0, 1, 0], "rol N\nuse d\n")]);
    assert!(client.diagnostics(json!(1))[0]["message"].as_str().unwrap().contains("roll"));
    for _ in 0..3 {
        let (same, words) = progress(&mut client);
        assert!(same == token && states(&words) > before, "{words}");
    }
    client.send(&[edit(2, [7, 0, 7, 10], "goal k > 0")]);
    assert!(client.settled_hints().contains(&"8 → 1 E".to_owned()), "{:?}", client.hints());
    client.hear(0, |told| told["params"] == json!({ "token": token, "value": { "kind": "end" } }));
}

#[test]
fn a_search_that_ends_at_the_limit_is_not_made_again() {
    let wide = "| d*3 d*3 d*3\n".repeat(3);
    let text = format!("{DIE}stack t =\n{wide}touch different\ncount t\n");
    let mut client = Client::open(attentive(), &text);
    assert!(settle(&mut client, 0, &text)[0].contains("E713"));
    client.send(&[edit(1, [0, 0, 0, 0], "# Moved.\n")]);
    assert_eq!(client.hints(), ["2 (27 dice)"]);
    assert_eq!(client.diagnostics(json!(1))[0]["code"], "E713");
}

#[test]
fn nothing_waits_for_a_search_and_a_plain_client_is_asked_nothing() {
    for (capabilities, is_plain) in [(attentive(), false), (json!({}), true)] {
        let mut client = Client::open(capabilities, &format!("{DIE}{ENDLESS}{}", PIECES[0]));
        while shown(&client.diagnostics(json!(0))).is_empty() {
            client.receive();
        }
        assert!(
            !client.ask("hover", json!({ "position": { "line": 0, "character": 4 } })).is_null()
        );
        if !is_plain {
            progress(&mut client);
        }
        assert!(client.hints().contains(&"6 → working…".to_owned()));
        assert_eq!(client.request("shutdown", Value::Null)["result"], Value::Null);
        assert_eq!(client.heard.is_empty(), is_plain);
        client.notify("exit", Value::Null);
        assert_eq!(client.server.wait().unwrap().code(), Some(0));
    }
}

#[test]
fn a_request_for_fixes_waits_for_them_alone_and_may_be_taken_back() {
    let mut client = Client::open(attentive(), &format!("{DIE}{}", "rol N,E wset\n".repeat(400)));
    let ask = |id: u32, method: &str| {
        let place = range([1, 0, 1, 0]);
        let params = json!({ "textDocument": { "uri": URI }, "range": place, "position": place["start"], "context": { "diagnostics": [] } });
        json!({ "jsonrpc": "2.0", "id": id, "method": format!("textDocument/{method}"), "params": params }).to_string()
    };
    let mut next = |bodies: &[String]| {
        client.send(bodies);
        let response = std::iter::repeat_with(|| client.receive()).flatten().next().unwrap();
        (
            response["id"].as_u64().unwrap(),
            response["error"]["code"].as_i64(),
            response["result"][0].is_object(),
        )
    };
    assert_eq!(next(&[ask(2, "codeAction"), ask(3, "codeAction"), ask(4, "hover")]).0, 4);
    assert_eq!(
        next(&[notification("$/cancelRequest", json!({ "id": 3 }))]),
        (3, Some(-32800), false)
    );
    assert_eq!(next(&[edit(1, [1, 0, 401, 0], "rol N\n")]), (2, Some(-32801), false));
    assert_eq!(next(&[ask(5, "codeAction")]), (5, None, true));
}
