//! The work that typing does not wait for. One thread describes faults, and another makes the long searches, one at a time.
//!
//! Each makes passes of its own over a copy of the text. What the searches find reaches the others through the cache.

use std::cell::Cell;
use std::collections::HashSet;
use std::io;
use std::sync::mpsc::{self, Sender};
use std::sync::{Mutex, Weak};
use std::thread;
use std::time::{Duration, Instant};

use super::transport::Incoming;
use crate::diagnostic::Diagnostic;
use crate::ide::{Facts, Pass};
use crate::model::Fingerprint;
use crate::solve::{Budget, Cache, Solver, Subject, Watcher, with_commas};
use crate::source::Source;

/// As much as the commands have, for the parser.
const STACK_BYTES: usize = 8 << 20;
/// The searches that take less than this go first, so that a long one above them does not hold them up.
const SHORT: Budget = Budget { for_each: 5_000_000, for_all: u64::MAX };
const BETWEEN_NEWS: Duration = Duration::from_millis(200);

/// One edition of a document. An edit drops its text, and closing the document drops `wanted`.
#[derive(Clone)]
pub struct Job {
    pub uri: String,
    pub text: Weak<String>,
    pub cache: Cache,
    /// The problems of the latest edition.
    pub wanted: Weak<Mutex<HashSet<Fingerprint>>>,
}

pub enum News {
    Described {
        job: Job,
        diagnostics: Vec<Diagnostic>,
        needs_search: bool,
    },
    /// `doing` is the search that is under way, in words. There is none once the job is over.
    Searching {
        uri: String,
        has_found: bool,
        doing: Option<String>,
    },
}

pub struct Background {
    to_describe: Sender<Job>,
    to_search: Sender<Job>,
}

impl Background {
    pub fn start(news: &Sender<Incoming>) -> io::Result<Self> {
        let start = |work: fn(&Job, &Source, &Sender<Incoming>)| {
            let ((sender, jobs), news) = (mpsc::channel::<Job>(), news.clone());
            thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
                for job in jobs {
                    let text = job.text.upgrade().map(|text| Source::whole("", text.to_string()));
                    text.inspect(|text| work(&job, text, &news));
                }
            })?;
            io::Result::Ok(sender)
        };
        Ok(Self { to_describe: start(describe)?, to_search: start(search)? })
    }

    // The threads outlive their queues, so nothing sent is lost.

    pub fn describe(&self, job: Job) {
        let _ = self.to_describe.send(job);
    }

    pub fn search(&self, job: Job) {
        let _ = self.to_search.send(job);
    }
}

impl Job {
    fn is_current(&self) -> bool {
        self.text.strong_count() > 0
    }
}

fn describe(job: &Job, text: &Source, news: &Sender<Incoming>) {
    let pass = Pass { goes_on: &|| job.is_current(), ..Pass::brief(&job.cache, true) };
    let Facts { diagnostics, needs, .. } = Facts::of(text, pass);
    let described =
        News::Described { job: job.clone(), diagnostics, needs_search: needs.is_behind };
    // This fails only if the server has ended.
    let _ = news.send(Incoming::News(described));
}

fn search(job: &Job, text: &Source, news: &Sender<Incoming>) {
    let (has_found, told_at) = (Cell::new(false), Cell::new(Instant::now()));
    let lookout = Lookout { job: job.clone(), news: news.clone(), has_found, told_at };
    let solver = Solver::new(&job.cache, SHORT).watched_by(lookout);
    let goes_on = &|| job.is_current();
    Facts::of(text, Pass { solver: solver.clone(), describes: false, goes_on });
    // A report may need searches of its own.
    Facts::of(text, Pass { solver: solver.with_budget(Budget::ENDLESS), describes: true, goes_on });
    let done = News::Searching { uri: job.uri.clone(), has_found: true, doing: None };
    let _ = news.send(Incoming::News(done));
}

/// Lets a search outlive its edition for as long as a later one has the same problem.
struct Lookout {
    job: Job,
    news: Sender<Incoming>,
    has_found: Cell<bool>,
    told_at: Cell<Instant>,
}

impl Watcher for Lookout {
    fn goes_on(&self, Subject { task, name, problem }: Subject<'_>, states: u64) -> bool {
        if self.told_at.get().elapsed() > BETWEEN_NEWS {
            self.told_at.set(Instant::now());
            let (uri, has_found) = (self.job.uri.clone(), self.has_found.take());
            let doing = Some(format!("{task} {name}: {} states", with_commas(states)));
            let _ = self.news.send(Incoming::News(News::Searching { uri, has_found, doing }));
        }
        let is_wanted =
            |wanted: &Mutex<HashSet<_>>| wanted.lock().is_ok_and(|all| all.contains(&problem));
        self.job.is_current() || self.job.wanted.upgrade().is_some_and(|wanted| is_wanted(&wanted))
    }

    fn ended(&self) {
        self.has_found.set(true);
    }
}
