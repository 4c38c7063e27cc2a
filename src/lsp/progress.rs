//! Shows a client how the searches go. Nothing may be sent under a token until the client has accepted it.

use lsp_server::{Message, Notification, Request, RequestId, Response};
use serde_json::{Value, json};

#[derive(Default)]
pub struct Progress {
    /// How many tokens there have been. Each is used once.
    tokens: u64,
    doing: Option<String>,
    has_begun: bool,
}

impl Progress {
    /// Takes the search that is under way, or none.
    pub fn follow(&mut self, doing: Option<String>) -> Option<Message> {
        let was_idle = std::mem::replace(&mut self.doing, doing).is_none();
        match &self.doing {
            Some(_) if was_idle => {
                self.tokens += 1;
                let (method, params) =
                    ("window/workDoneProgress/create", json!({ "token": self.token() }));
                Some(Request::new(self.token().into(), method.into(), params).into())
            }
            Some(doing) => {
                self.has_begun.then(|| self.say(json!({ "kind": "report", "message": doing })))
            }
            None => std::mem::take(&mut self.has_begun).then(|| self.say(json!({ "kind": "end" }))),
        }
    }

    pub fn hear(&mut self, response: &Response) -> Option<Message> {
        let is_accepted =
            response.id == RequestId::from(self.token()) && response.response_result.is_ok();
        let doing = self.doing.as_ref().filter(|_| is_accepted && !self.has_begun)?;
        self.has_begun = true;
        Some(self.say(json!({ "kind": "begin", "title": "Searching", "message": doing })))
    }

    /// It is also the id of the request that creates it.
    fn token(&self) -> String {
        format!("cubec-search-{}", self.tokens)
    }

    fn say(&self, value: Value) -> Message {
        Notification::new("$/progress".into(), json!({ "token": self.token(), "value": value }))
            .into()
    }
}
