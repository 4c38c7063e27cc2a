//! Reads messages on a thread of their own, so that a burst is seen as one.
//!
//! lsp-server's own reader stops for good at the first bad message, and allocates whatever length a header claims.

use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::Sender;
use std::thread;

use lsp_server::{ErrorCode, Message, Notification, RequestId};
use serde_json::{Value, json};

use super::background::News;
use crate::source::FILE_LIMIT;

const HEADER_LIMIT: u64 = 4096;

pub enum Incoming {
    Message(Message),
    /// Holds the error to send back.
    Unreadable(Value),
    /// The input has closed.
    End,
    /// Not from the client, but in the same queue.
    News(News),
}

impl Incoming {
    pub fn cancels(&self, id: &RequestId) -> bool {
        matches!(self, Self::Message(Message::Notification(it)) if cancels(it, id))
    }
}

pub fn cancels(notification: &Notification, id: &RequestId) -> bool {
    notification.method == "$/cancelRequest" && notification.params["id"] == json!(id)
}

pub fn listen(
    mut input: impl BufRead + Send + 'static,
    sender: Sender<Incoming>,
) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        while let Some(body) = read_body(&mut input) {
            sender.send(parse(&body)).ok()?;
        }
        sender.send(Incoming::End).ok()
    })?;
    Ok(())
}

/// Skips whatever is no header, so that it finds its way back after junk.
fn read_body(input: &mut impl BufRead) -> Option<Vec<u8>> {
    let mut length = None;
    loop {
        let mut line = Vec::new();
        input.take(HEADER_LIMIT).read_until(b'\n', &mut line).ok().filter(|&got| got > 0)?;
        let line = String::from_utf8_lossy(&line).to_ascii_lowercase();
        if let Some((_, value)) = line.rsplit_once("content-length:") {
            length = value.trim().parse().ok().filter(|&length| length <= FILE_LIMIT);
        } else if line.trim().is_empty()
            && let Some(length) = length
        {
            let mut body = Vec::new();
            let got = input.take(length).read_to_end(&mut body).ok()?;
            return (got as u64 == length).then_some(body);
        }
    }
}

fn parse(body: &[u8]) -> Incoming {
    let text = String::from_utf8_lossy(body);
    let refuse = |id: &Value, code: ErrorCode, message: String| {
        let error = json!({ "code": code as i32, "message": message });
        Incoming::Unreadable(json!({ "jsonrpc": "2.0", "id": id, "error": error }))
    };
    let value: Value = match serde_json::from_str(&text)
        .or_else(|_| serde_json::from_str(&without_lone_surrogates(&text)))
    {
        Ok(value) => value,
        Err(error) => return refuse(&Value::Null, ErrorCode::ParseError, error.to_string()),
    };
    let id = value.get("id").cloned().unwrap_or_default();
    match serde_json::from_value(value) {
        Ok(Message::Notification(_)) if !id.is_null() => {
            refuse(&id, ErrorCode::InvalidRequest, "an id is a string or a 32-bit integer".into())
        }
        Ok(message) => Incoming::Message(message),
        Err(error) => refuse(&id, ErrorCode::InvalidRequest, error.to_string()),
    }
}

/// An editor written in JavaScript can send half an emoji. To drop that edit would leave the text out of step for good.
fn without_lone_surrogates(json: &str) -> String {
    let unit = |at: usize| u16::from_str_radix(json.get(at..at + 6)?.strip_prefix("\\u")?, 16).ok();
    let (mut mended, mut at) = (json.to_owned(), 0);
    while let Some(found) = json.as_bytes().get(at..).and_then(|rest| memchr::memchr(b'\\', rest)) {
        at += found;
        at += match (unit(at), unit(at + 6)) {
            (Some(0xD800..0xDC00), Some(0xDC00..0xE000)) => 12,
            (Some(0xD800..0xE000), _) => {
                mended.replace_range(at..at + 6, "\\ufffd");
                6
            }
            _ => 2,
        };
    }
    mended
}

/// lsp-server's responses cannot have a null id.
pub fn write_raw(output: &mut impl Write, message: &Value) -> io::Result<()> {
    let text = message.to_string();
    write!(output, "Content-Length: {}\r\n\r\n{text}", text.len())?;
    output.flush()
}
