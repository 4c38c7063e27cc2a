//! What the client said that it can do.

use serde_json::Value;

use crate::source::Units;

pub struct Client {
    pub units: Units,
    pub takes_markdown: bool,
    pub takes_snippets: bool,
    pub takes_symbol_tree: bool,
    pub prepares_rename: bool,
    pub takes_action_literals: bool,
    pub refreshes_hints: bool,
    pub takes_progress: bool,
    pub process: Option<Process>,
}

impl Client {
    /// Reads leniently: one odd capability is no reason to refuse to start.
    pub fn new(params: &Value) -> Self {
        let general = &params["capabilities"]["general"];
        let document = &params["capabilities"]["textDocument"];
        let is_utf8 = prefers(&general["positionEncodings"], "utf-8", "utf-16");
        Self {
            units: if is_utf8 { Units::Utf8 } else { Units::Utf16 },
            takes_markdown: prefers(&document["hover"]["contentFormat"], "markdown", "plaintext"),
            takes_snippets: document["completion"]["completionItem"]["snippetSupport"] == true,
            takes_symbol_tree: document["documentSymbol"]["hierarchicalDocumentSymbolSupport"]
                == true,
            prepares_rename: document["rename"]["prepareSupport"] == true,
            takes_action_literals: document["codeAction"]["codeActionLiteralSupport"].is_object(),
            refreshes_hints: params["capabilities"]["workspace"]["inlayHint"]["refreshSupport"]
                == true,
            takes_progress: params["capabilities"]["window"]["workDoneProgress"] == true,
            process: params["processId"].as_i64().and_then(Process::find),
        }
    }
}

/// Whether a list of offers has `this`, and has it before `other`.
fn prefers(offers: &Value, this: &str, other: &str) -> bool {
    let mut offers = offers.as_array().into_iter().flatten();
    offers.find(|&offer| offer == this || offer == other).is_some_and(|offer| offer == this)
}

/// The client's process. Its death normally closes our input, but not if another process has inherited the pipe.
#[derive(Clone, Copy)]
pub struct Process(i32);

impl Process {
    /// Only if it is seen alive: from inside a container, the client's process is out of sight.
    pub fn find(id: i64) -> Option<Self> {
        id.try_into().ok().filter(|&id| id > 0 && is_alive(id)).map(Self)
    }

    pub fn has_died(self) -> bool {
        !is_alive(self.0)
    }
}

#[cfg(unix)]
fn is_alive(id: i32) -> bool {
    use rustix::process::{Pid, test_kill_process};
    Pid::from_raw(id).is_some_and(|pid| test_kill_process(pid) != Err(rustix::io::Errno::SRCH))
}

#[cfg(not(unix))]
fn is_alive(_: i32) -> bool {
    true
}
