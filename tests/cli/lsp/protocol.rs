use std::io::{BufRead, Read, Write};

use serde_json::{Value, json};

use super::client::{Client, URI, edit, notification, range};
use crate::support::{DIE, project_file};

#[test]
fn positions_are_utf16_unless_utf8_is_preferred() {
    for (offered, column) in [
        (json!(null), 8),
        (json!(["utf-32", "utf-16", "utf-8"]), 8),
        (json!(["utf-8", "utf-16"]), 12),
    ] {
        let mut client = Client::open(
            json!({ "general": { "positionEncodings": offered } }),
            "\u{feff}# 😀\r\ndie 𠮷가 =\rjunk\n",
        );
        client.send(&[edit(1, [1, column + 1, 1, column + 1], " X1")]);
        assert_eq!(client.diagnostics(json!(1))[0]["range"], range([1, column + 2, 1, column + 4]));
    }
}

#[test]
fn a_burst_of_edits_is_not_analysed_one_by_one() {
    let mut client = Client::open(json!({}), &DIE.repeat(20_000));
    client.diagnostics(json!(0));
    client.send(&(1..=200).map(|version| edit(version, [0, 0, 0, 0], " ")).collect::<Vec<_>>());
    assert!(client.diagnostics(json!(200)).is_empty());
    // It is 2 unless the machine stalls in the middle of the burst.
    assert!(client.published.len() < 50, "{}", client.published.len());
}

#[test]
fn every_request_is_answered_at_every_place_of_a_half_typed_text() {
    let text =
        project_file("examples/tour.cube").replace('\n', "\r\n") + "Ｔ１ 😀\u{2028}=? T=\x1a";
    let mut client = Client::open(
        json!({ "textDocument": { "codeAction": { "codeActionLiteralSupport": {} } } }),
        "",
    );
    let (mut line, mut hovers) = (0, 0);
    for (version, character) in (1..).zip(text.chars()) {
        client.send(&[edit(version, [u32::MAX >> 1, 0, 9999, 7], &character.to_string())]);
        line += u32::from(character == '\n');
        let position = json!({ "line": line, "character": version % 13 });
        let all = range([line + 5, 99, line, 0]);
        let params = json!({ "position": position, "range": all, "context": { "diagnostics": [], "includeDeclaration": true } });
        hovers += usize::from(!client.ask("hover", params.clone()).is_null());
        for method in [
            "completion",
            "codeAction",
            "inlayHint",
            "definition",
            "references",
            "semanticTokens/range",
            "foldingRange",
        ] {
            assert!(!client.ask(method, params.clone()).is_null());
        }
    }
    assert!(hovers > 0);
}

#[test]
fn bad_messages_get_errors_and_the_server_lives_on() {
    let mut client = Client::spawn();
    let code = |client: &mut Client, method: &str, params: Value| {
        client.request(method, params)["error"]["code"].as_i64()
    };
    assert_eq!(code(&mut client, "textDocument/hover", json!({})), Some(-32002));
    assert_eq!(code(&mut client, "initialize", json!({ "capabilities": 7 })), None);
    assert_eq!(code(&mut client, "no/such", json!({})), Some(-32601));
    assert_eq!(
        code(&mut client, "textDocument/hover", json!({ "position": "here" })),
        Some(-32602)
    );
    client.send(&[
        edit(1, [0, 0, 0, 0], "unopened"),
        notification("textDocument/didOpen", json!([1])),
        notification("no/such", json!({})),
    ]);
    assert_eq!(client.ask("documentSymbol", json!({})), Value::Null);
    for (body, error) in
        [("{oops", "-32700"), ("[]", "-32600"), (r#"{"id":1.5,"method":"x"}"#, "-32600")]
    {
        client.input.write_all(b"junk\nContent-Length: 99999999999999\r\n\r\n").unwrap();
        client.send(&[body.to_owned()]);
        let header = client.output.by_ref().lines().take(2).map(Result::unwrap).collect::<String>();
        let mut reply = vec![0; header["Content-Length: ".len()..].parse().unwrap()];
        client.output.read_exact(&mut reply).unwrap();
        assert!(String::from_utf8(reply).unwrap().contains(error));
    }
    let opened = notification(
        "textDocument/didOpen",
        json!({ "textDocument": { "uri": URI, "languageId": "", "version": 5, "text": "# HALF 😀\nT?" } }),
    );
    client.send(&[opened.replace("HALF", r"\ud83d")]);
    assert_eq!(client.diagnostics(json!(5))[0]["code"], "E101");
}

#[test]
fn the_server_exits_when_its_client_does() {
    let mut polite = Client::open(json!({}), DIE);
    assert_eq!(polite.request("shutdown", Value::Null), json!({ "id": 1, "result": null }));
    assert_eq!(polite.request("textDocument/hover", json!({}))["error"]["code"], -32600);
    polite.notify("exit", Value::Null);
    assert_eq!(polite.server.wait().unwrap().code(), Some(0));

    let Client { mut server, input, output: _open, .. } = Client::open(json!({}), DIE);
    drop(input);
    assert_eq!(server.wait().unwrap().code(), Some(1));
}

#[cfg(unix)]
#[test]
fn the_server_exits_when_its_client_dies_with_the_pipe_held_open() {
    let mut client = Client::spawn();
    let mut editor = Client::spawn();
    client.request("initialize", json!({ "processId": editor.server.id(), "capabilities": {} }));
    editor.server.kill().unwrap();
    editor.server.wait().unwrap();
    assert_eq!(client.server.wait().unwrap().code(), Some(1));
}

#[cfg(unix)]
#[test]
fn the_clients_process_may_be_given_as_an_option() {
    let mut editor = Client::spawn();
    let mut client = Client::spawn_with(&format!("--clientProcessId={}", editor.server.id()));
    client.request("initialize", json!({ "processId": null, "capabilities": {} }));
    editor.server.kill().unwrap();
    editor.server.wait().unwrap();
    assert_eq!(client.server.wait().unwrap().code(), Some(1));
}

#[test]
fn a_client_that_takes_no_action_literals_gets_none() {
    let started = Client::spawn().request("initialize", json!({ "capabilities": {} }));
    assert_eq!(started["result"]["capabilities"]["codeActionProvider"], false);
    let params = json!({ "range": range([1, 0, 1, 8]), "context": { "diagnostics": [] } });
    let mut client = Client::open(json!({}), &format!("{DIE}T1,N2 E?\n"));
    assert_eq!(client.ask("codeAction", params), json!([]));
}

#[test]
fn a_mark_means_the_same_whether_opened_or_edited_in() {
    let mut client = Client::open(json!({}), DIE);
    let edits = [
        ([0, 0, 0, 0], "\u{feff}", format!("\u{feff}{DIE}"), 0),
        ([0, 0, 0, 0], "\n", format!("\n\u{feff}{DIE}"), 1),
        ([0, 0, 1, 0], "", format!("\u{feff}{DIE}"), 0),
    ];
    for (version, (place, text, whole, faults)) in (1..).zip(edits) {
        client.send(&[edit(version, place, text)]);
        let edited = client.diagnostics(json!(version));
        assert_eq!(edited, Client::open(json!({}), &whole).diagnostics(json!(0)));
        assert_eq!(edited.len(), faults);
    }
}
