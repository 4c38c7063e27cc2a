//! The language server's life: start, messages and exit. It holds no language logic.

mod client;
mod convert;
mod documents;
mod requests;
mod transport;

use std::collections::VecDeque;
use std::io::{self, BufRead, Write};
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use lsp_server::{ErrorCode, Message, Notification, Request, Response};
use serde_json::json;

use client::{Client, Process};
use documents::Documents;
use requests::RequestError;
use transport::Incoming;

/// Edits that come closer together than this are one burst.
const BURST_GAP: Duration = Duration::from_millis(3);
/// How often an idle server looks whether its client is still alive.
const IDLE_CHECK: Duration = Duration::from_secs(1);

/// Serves until the client leaves. Returns whether it asked for a shutdown first.
pub fn serve(
    input: impl BufRead + Send + 'static,
    output: impl Write,
    client_process: Option<i64>,
) -> io::Result<bool> {
    let launcher = client_process.and_then(Process::find);
    let incoming = transport::listen(input)?;
    let mut server =
        Server { output, client: None, documents: Documents::default(), is_shut_down: false };
    let mut queue = VecDeque::new();
    loop {
        queue.extend(incoming.try_iter());
        if let Some(message) = queue.pop_front() {
            if !server.handle(message, &queue)? {
                break;
            }
            continue;
        }
        let process = launcher.or(server.client.as_ref().and_then(|client| client.process));
        let patience = if server.documents.any_unpublished() { BURST_GAP } else { IDLE_CHECK };
        match incoming.recv_timeout(patience) {
            Ok(message) => queue.push_back(message),
            Err(RecvTimeoutError::Timeout) if !process.is_some_and(Process::has_died) => {
                server.publish()?
            }
            Err(_) => break,
        }
    }
    Ok(server.is_shut_down)
}

struct Server<W> {
    output: W,
    /// `None` before `initialize`.
    client: Option<Client>,
    documents: Documents,
    is_shut_down: bool,
}

impl<W: Write> Server<W> {
    /// Returns whether to go on.
    fn handle(&mut self, message: Incoming, waiting: &VecDeque<Incoming>) -> io::Result<bool> {
        match message {
            Incoming::Unreadable(reply) => transport::write_raw(&mut self.output, &reply)?,
            Incoming::Message(Message::Request(request)) => {
                let id = request.id.clone();
                let is_cancelled = waiting.iter().any(|later| later.cancels(&id));
                let result = if is_cancelled {
                    Err(RequestError(ErrorCode::RequestCanceled, "cancelled".into()))
                } else {
                    self.request(request)
                };
                // A client that asks about a text is done with its burst of edits.
                if !waiting.iter().any(Incoming::is_edit) {
                    self.publish()?;
                }
                let response = match result {
                    Ok(value) => Response { id, response_result: Ok(value) },
                    Err(RequestError(code, message)) => Response::new_err(id, code as i32, message),
                };
                Message::from(response).write(&mut self.output)?;
            }
            Incoming::Message(Message::Notification(notification)) => {
                if notification.method == "exit" {
                    return Ok(false);
                }
                if !self.is_shut_down
                    && let Some(client) = &self.client
                {
                    self.documents.notify(notification, client.units);
                }
            }
            Incoming::Message(Message::Response(_)) => {}
        }
        Ok(true)
    }

    fn request(&mut self, request: Request) -> Result<serde_json::Value, RequestError> {
        let invalid = |reason: &str| Err(RequestError(ErrorCode::InvalidRequest, reason.into()));
        match (&self.client, request.method.as_str()) {
            (None, "initialize") => {
                let client = self.client.insert(Client::new(&request.params));
                Ok(json!({
                    "capabilities": requests::capabilities(client),
                    "serverInfo": { "name": "cubec", "version": env!("CARGO_PKG_VERSION") },
                }))
            }
            (None, _) => Err(RequestError(
                ErrorCode::ServerNotInitialized,
                "`initialize` comes first".into(),
            )),
            (Some(_), "initialize") => invalid("the server is already initialised"),
            _ if self.is_shut_down => invalid("the server has been shut down"),
            (Some(_), "shutdown") => {
                self.is_shut_down = true;
                Ok(serde_json::Value::Null)
            }
            (Some(client), _) => requests::answer(request, &self.documents, client),
        }
    }

    fn publish(&mut self) -> io::Result<()> {
        let Some(client) = &self.client else { return Ok(()) };
        for params in self.documents.take_unpublished(client) {
            Message::from(Notification::new("textDocument/publishDiagnostics".into(), params))
                .write(&mut self.output)?;
        }
        Ok(())
    }
}
