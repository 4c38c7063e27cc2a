//! Progress, shown only on a terminal. A bar appears once work has lasted a second.

use std::cell::RefCell;
use std::io::{self, IsTerminal, Read};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::analysis::Program;
use crate::eval::Runner;
use crate::solve::{Subject, Watcher};
use crate::source::{Watched, visible};

const PATIENCE: Duration = Duration::from_secs(1);

/// When the command's first work began. A later phase shows its bar at once.
static START: OnceLock<Instant> = OnceLock::new();
/// The bar that is on the screen, which other output has to step around.
static SHOWN: Mutex<Option<ProgressBar>> = Mutex::new(None);

pub struct Progress {
    /// `None` if nobody is watching.
    message: Option<String>,
    unit: Unit,
    total: Option<u64>,
    done: u64,
    bar: Option<ProgressBar>,
}

#[derive(Clone, Copy)]
pub enum Unit {
    Bytes,
    Share,
    States,
}

impl Progress {
    pub fn new(message: &str, unit: Unit, total: Option<u64>) -> Self {
        START.get_or_init(Instant::now);
        let message = io::stderr().is_terminal().then(|| visible(message));
        Self { message, unit, total, done: 0, bar: None }
    }

    /// For work that prints to standard output, where on a terminal the output itself shows the progress.
    pub fn while_printing(message: &str, total: u64) -> Self {
        let mut progress = Self::new(message, Unit::Share, Some(total));
        if io::stdout().is_terminal() {
            progress.message = None;
        }
        progress
    }

    pub fn reach(&mut self, done: u64) {
        // This is called millions of times, so small steps skip reading the clock.
        if done > self.done + self.total.unwrap_or(0) / 1000 {
            self.advance(done - self.done);
        }
    }

    pub fn advance(&mut self, amount: u64) {
        self.done += amount;
        let Some(message) = &self.message else { return };
        if self.bar.is_none() && START.get().is_some_and(|start| start.elapsed() > PATIENCE) {
            let template = match (self.total, self.unit) {
                (_, Unit::States) => "{spinner} {msg}: {human_pos} states",
                (None, _) => "{spinner} {msg} {bytes}",
                (Some(_), Unit::Bytes) => "{msg} {wide_bar} {bytes}/{total_bytes}",
                (Some(_), Unit::Share) => "{msg} {wide_bar} {percent}%",
            };
            let style = ProgressStyle::with_template(template)
                .unwrap_or_else(|_| ProgressStyle::default_bar());
            let bar = self.total.map_or_else(ProgressBar::no_length, ProgressBar::new);
            self.bar = Some(bar.with_style(style).with_message(message.clone()));
            show(self.bar.clone());
        }
        if let Some(bar) = &self.bar {
            bar.set_position(self.done);
        }
    }

    /// Advances by each byte that is read.
    pub fn watch<R: Read>(mut self, input: R) -> impl Read {
        Watched(input, move |bytes: &[u8]| {
            self.advance(bytes.len() as u64);
            Ok(())
        })
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(bar) = &self.bar {
            bar.finish_and_clear();
            show(None);
        }
    }
}

/// A runner that shows how far a long search has got.
pub fn runner(program: &Program) -> Runner {
    Runner::new(program.solver().watched_by(SearchProgress::default()))
}

/// That of the search that is under way.
#[derive(Default)]
struct SearchProgress(RefCell<Option<Progress>>);

impl Watcher for SearchProgress {
    fn goes_on(&self, Subject { task, name, .. }: Subject<'_>, states: u64) -> bool {
        let new = || Progress::new(&format!("{task} {name}"), Unit::States, None);
        self.0.borrow_mut().get_or_insert_with(new).reach(states);
        true
    }

    fn ended(&self) {
        self.0.take();
    }
}

/// For work that is known to take a while, and that waits on another program. It turns by itself, from the start.
pub struct Spinner(ProgressBar);

impl Spinner {
    pub fn new(message: &str) -> Self {
        let style = ProgressStyle::with_template("{spinner} {elapsed} {msg}")
            .unwrap_or_else(|_| ProgressStyle::default_spinner());
        let bar =
            ProgressBar::new_spinner().with_style(style).with_finish(ProgressFinish::AndClear);
        bar.set_message(message.to_owned());
        bar.enable_steady_tick(Duration::from_millis(100));
        Self(bar)
    }

    pub fn say(&self, message: &str) {
        self.0.set_message(message.to_owned());
    }
}

fn show(bar: Option<ProgressBar>) {
    if let Ok(mut shown) = SHOWN.lock() {
        *shown = bar;
    }
}

/// Takes the bar off the screen while `write` runs.
pub fn around<T>(write: impl FnOnce() -> T) -> T {
    match SHOWN.lock().ok().and_then(|shown| shown.clone()) {
        Some(bar) => bar.suspend(write),
        None => write(),
    }
}
