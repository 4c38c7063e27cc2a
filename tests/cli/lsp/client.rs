//! A small client of the real server, for the tests and the benchmark.
#![allow(clippy::unwrap_used)]

use std::io::{BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use lsp_server::Message;
use serde_json::{Value, json};

pub const URI: &str = "untitled:Untitled-1";

pub struct Client {
    pub server: Child,
    pub input: ChildStdin,
    pub output: BufReader<ChildStdout>,
    /// The parameters of every `publishDiagnostics` so far.
    pub published: Vec<Value>,
    /// The server's other notifications, and its requests. Each of those has been granted.
    pub heard: Vec<Value>,
}

impl Client {
    pub fn spawn() -> Self {
        Self::spawn_with("--stdio")
    }

    pub fn spawn_with(option: &str) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cubec"));
        let mut server = command
            .args(["lsp", option])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let input = server.stdin.take().unwrap();
        let output = BufReader::new(server.stdout.take().unwrap());
        Self { server, input, output, published: Vec::new(), heard: Vec::new() }
    }

    /// Starts a server and opens a document in it.
    pub fn open(capabilities: Value, text: &str) -> Self {
        let mut client = Self::spawn();
        client.request("initialize", json!({ "capabilities": capabilities }));
        client.notify("initialized", json!({}));
        client.notify("textDocument/didOpen", json!({ "textDocument": { "uri": URI, "languageId": "cube", "version": 0, "text": text } }));
        client
    }

    pub fn send(&mut self, bodies: &[String]) {
        let frames: String = bodies
            .iter()
            .map(|body| format!("Content-Length: {}\r\n\r\n{body}", body.len()))
            .collect();
        self.input.write_all(frames.as_bytes()).unwrap();
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.send(&[notification(method, params)]);
    }

    /// The whole response, with its `result` or `error`.
    pub fn request(&mut self, method: &str, params: Value) -> Value {
        self.send(&[
            json!({ "jsonrpc": "2.0", "id": 1, "method": method, "params": params }).to_string()
        ]);
        loop {
            if let Some(response) = self.receive() {
                return response;
            }
        }
    }

    /// The result of a request about the document.
    pub fn ask(&mut self, method: &str, mut params: Value) -> Value {
        params["textDocument"] = json!({ "uri": URI });
        let mut response = self.request(&format!("textDocument/{method}"), params);
        assert!(response["error"].is_null(), "{response}");
        response["result"].take()
    }

    /// Waits for the diagnostics of a version of the document, or for null, which a closed one has.
    pub fn diagnostics(&mut self, version: Value) -> Vec<Value> {
        while self.published.last().is_none_or(|last| last["version"] != version) {
            self.receive();
        }
        self.published.last().unwrap()["diagnostics"].as_array().unwrap().clone()
    }

    /// The first hints of the document, once none is working. The client must have said that it refreshes them.
    pub fn settled_hints(&mut self) -> Vec<String> {
        loop {
            let (heard, hints) = (self.heard.len(), self.hints());
            if !hints.iter().any(|hint| hint.contains("working")) {
                return hints;
            }
            self.hear(heard, |message| message["method"] == "workspace/inlayHint/refresh");
        }
    }

    /// Each with its line.
    pub fn hints(&mut self) -> Vec<String> {
        let hints = self.ask("inlayHint", json!({ "range": range([0, 0, 9999, 0]) }));
        let words = |hint: &Value| {
            format!("{} {}", hint["position"]["line"], hint["label"].as_str().unwrap())
        };
        hints.as_array().unwrap().iter().map(words).collect()
    }

    /// Waits for a message that comes after so many have been heard.
    pub fn hear(&mut self, after: usize, is_it: impl Fn(&Value) -> bool) -> Value {
        loop {
            if let Some(message) = self.heard[after..].iter().find(|message| is_it(message)) {
                return message.clone();
            }
            self.receive();
        }
    }

    /// Reads one message, and gives it if it is a response.
    pub fn receive(&mut self) -> Option<Value> {
        match Message::read(&mut self.output).unwrap().unwrap() {
            Message::Response(response) => return Some(json!(response)),
            Message::Notification(it) if it.method == "textDocument/publishDiagnostics" => {
                self.published.push(it.params)
            }
            Message::Notification(notification) => self.heard.push(json!(notification)),
            Message::Request(request) => {
                self.send(&[
                    json!({ "jsonrpc": "2.0", "id": request.id, "result": null }).to_string()
                ]);
                self.heard.push(json!(request));
            }
        }
        None
    }
}

/// The capabilities of a client that follows the work in the background.
pub fn attentive() -> Value {
    json!({
        "workspace": { "inlayHint": { "refreshSupport": true } },
        "window": { "workDoneProgress": true },
        "textDocument": { "codeAction": { "codeActionLiteralSupport": {} } },
    })
}

pub fn notification(method: &str, params: Value) -> String {
    json!({ "jsonrpc": "2.0", "method": method, "params": params }).to_string()
}

pub fn range([line, character, end_line, end_character]: [u32; 4]) -> Value {
    json!({ "start": { "line": line, "character": character }, "end": { "line": end_line, "character": end_character } })
}

pub fn edit(version: u32, place: [u32; 4], text: &str) -> String {
    let params = json!({ "textDocument": { "uri": URI, "version": version }, "contentChanges": [{ "range": range(place), "text": text }] });
    notification("textDocument/didChange", params)
}
