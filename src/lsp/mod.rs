//! The language server's life: start, messages and exit. It holds no language logic.

mod background;
mod client;
mod convert;
mod documents;
mod edition;
mod progress;
mod requests;
mod transport;

use std::collections::VecDeque;
use std::io::{self, BufRead, Write};
use std::sync::mpsc;
use std::time::Duration;

use lsp_server::{ErrorCode, Message, Notification, Request, RequestId, Response};
use serde_json::{Value, json};

use background::{Background, News};
use client::{Client, Process};
use documents::Documents;
use progress::Progress;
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
    let (sender, incoming) = mpsc::channel();
    let mut server = Server {
        output,
        client: None,
        documents: Documents::new(Background::start(&sender)?),
        progress: Progress::default(),
        held: Vec::new(),
        refreshes: 0,
        is_shut_down: false,
    };
    transport::listen(input, sender)?;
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
        if process.is_some_and(Process::has_died) {
            break;
        }
        let patience = if server.documents.has_edits() { BURST_GAP } else { IDLE_CHECK };
        match incoming.recv_timeout(patience) {
            Ok(message) => queue.push_back(message),
            Err(_) => {
                server.documents.analyse();
                server.publish()?;
            }
        }
    }
    Ok(server.is_shut_down)
}

struct Server<W> {
    output: W,
    /// `None` before `initialize`.
    client: Option<Client>,
    documents: Documents,
    progress: Progress,
    /// Requests for fixes, which wait until their document's faults are described.
    held: Vec<Request>,
    refreshes: i32,
    is_shut_down: bool,
}

impl<W: Write> Server<W> {
    /// Returns whether to go on.
    fn handle(&mut self, message: Incoming, waiting: &VecDeque<Incoming>) -> io::Result<bool> {
        match message {
            Incoming::End => return Ok(false),
            Incoming::Message(Message::Notification(it)) if it.method == "exit" => {
                return Ok(false);
            }
            Incoming::Unreadable(reply) => transport::write_raw(&mut self.output, &reply)?,
            Incoming::Message(Message::Request(request)) => {
                if waiting.iter().any(|later| later.cancels(&request.id)) {
                    self.respond(request.id, Err(cancelled()))?;
                } else {
                    self.take_request(request)?;
                }
            }
            _ if self.is_shut_down => {}
            Incoming::Message(Message::Notification(notification)) => self.notify(notification)?,
            Incoming::Message(Message::Response(response)) => {
                let begun = self.progress.hear(&response);
                self.send(begun)?;
            }
            Incoming::News(news) => self.take_news(news)?,
        }
        Ok(true)
    }

    fn take_request(&mut self, request: Request) -> io::Result<()> {
        if request.method == "shutdown" {
            self.refuse_held(|_| true, cancelled)?;
        }
        // A client that asks about a text is done with its burst of edits.
        self.documents.analyse();
        self.publish()?;
        if request.method == "textDocument/codeAction"
            && self.documents.awaits_description(uri(&request))
        {
            self.held.push(request);
            return Ok(());
        }
        let (id, result) = (request.id.clone(), self.request(request));
        self.respond(id, result)
    }

    fn notify(&mut self, notification: Notification) -> io::Result<()> {
        self.refuse_held(|held| transport::cancels(&notification, &held.id), cancelled)?;
        let Some(client) = &self.client else { return Ok(()) };
        let changed = self.documents.notify(notification, client.units);
        let modified = || RequestError(ErrorCode::ContentModified, "the text has changed".into());
        self.refuse_held(|held| Some(uri(held)) == changed.as_deref(), modified)
    }

    fn take_news(&mut self, news: News) -> io::Result<()> {
        match news {
            News::Described { job, diagnostics, needs_search } => {
                self.documents.take_description(&job, diagnostics, needs_search);
                self.publish()?;
                std::mem::take(&mut self.held).into_iter().try_for_each(|it| self.take_request(it))
            }
            News::Searching { uri, has_found, doing } => {
                let has_new_hints = has_found && self.documents.catch_up(&uri, doing.is_none());
                let Some(Client { refreshes_hints, takes_progress, .. }) = self.client else {
                    return Ok(());
                };
                if has_new_hints && refreshes_hints {
                    self.refreshes = self.refreshes.wrapping_add(1);
                    let method = "workspace/inlayHint/refresh".into();
                    self.send([Request::new(self.refreshes.into(), method, ()).into()])?;
                }
                let progress = self.progress.follow(doing.filter(|_| takes_progress));
                self.send(progress)
            }
        }
    }

    fn request(&mut self, request: Request) -> Result<Value, RequestError> {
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
                self.documents.drop_all();
                Ok(Value::Null)
            }
            (Some(client), _) => requests::answer(request, &self.documents, client),
        }
    }

    fn publish(&mut self) -> io::Result<()> {
        let Some(client) = &self.client else { return Ok(()) };
        let all = self.documents.take_unpublished(client).into_iter();
        self.send(
            all.map(|it| Notification::new("textDocument/publishDiagnostics".into(), it).into()),
        )
    }

    fn refuse_held(
        &mut self,
        is_refused: impl Fn(&Request) -> bool,
        why: fn() -> RequestError,
    ) -> io::Result<()> {
        let refused = Vec::from_iter(self.held.extract_if(.., |held| is_refused(held)));
        refused.into_iter().try_for_each(|request| self.respond(request.id, Err(why())))
    }

    fn respond(&mut self, id: RequestId, result: Result<Value, RequestError>) -> io::Result<()> {
        let response = match result {
            Ok(value) => Response { id, response_result: Ok(value) },
            Err(RequestError(code, message)) => Response::new_err(id, code as i32, message),
        };
        self.send([response.into()])
    }

    fn send(&mut self, messages: impl IntoIterator<Item = Message>) -> io::Result<()> {
        messages.into_iter().try_for_each(|message| message.write(&mut self.output))
    }
}

fn uri(request: &Request) -> &str {
    request.params["textDocument"]["uri"].as_str().unwrap_or_default()
}

fn cancelled() -> RequestError {
    RequestError(ErrorCode::RequestCanceled, "cancelled".into())
}
