//! What is known of a document between two edits, as the background adds to it.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use super::background::{Background, Job};
use crate::diagnostic::Diagnostic;
use crate::ide::{Facts, Pass};
use crate::model::Fingerprint;
use crate::solve::Cache;
use crate::source::Source;

/// What lasts from one edition of a document to the next.
#[derive(Default)]
pub struct Searches {
    cache: Cache,
    wanted: Arc<Mutex<HashSet<Fingerprint>>>,
}

pub struct Edition {
    pub facts: Facts,
    /// Whether its diagnostics are those of all the faults that are known.
    pub is_described: bool,
    /// Whether the client has those diagnostics.
    pub is_published: bool,
    is_searched: bool,
    job: Job,
    /// Its job is current for as long as this lives.
    text: Arc<String>,
}

impl Edition {
    pub fn new(uri: &str, source: &Source, searches: &Searches, background: &Background) -> Self {
        searches.cache.start_edition();
        let mut facts = Facts::of(source, Pass::brief(&searches.cache, false));
        if let Ok(mut wanted) = searches.wanted.lock() {
            *wanted = std::mem::take(&mut facts.needs.problems);
        }
        let text = Arc::new(source.slice(source.span()).to_owned());
        let job = Job {
            uri: uri.to_owned(),
            text: Arc::downgrade(&text),
            cache: searches.cache.clone(),
            wanted: Arc::downgrade(&searches.wanted),
        };
        let mut edition =
            Self { facts, is_described: true, is_published: false, is_searched: false, job, text };
        edition.describe(background);
        if edition.facts.needs.is_behind {
            edition.search(background);
        }
        edition
    }

    pub fn take_description(
        &mut self,
        job: &Job,
        diagnostics: Vec<Diagnostic>,
        needs_search: bool,
        background: &Background,
    ) {
        if job.text.as_ptr() != Arc::as_ptr(&self.text) {
            return;
        }
        self.is_described = true;
        self.is_published &= self.facts.diagnostics == diagnostics;
        self.facts.diagnostics = diagnostics;
        if needs_search {
            self.search(background);
        }
    }

    /// Takes in what searches have found. Once they are over, a report may have more to say of the same faults.
    pub fn catch_up(&mut self, source: &Source, is_over: bool, background: &Background) {
        let facts = Facts::of(source, Pass::brief(&self.job.cache, false));
        let old = std::mem::replace(&mut self.facts, facts);
        self.facts.diagnostics = old.diagnostics;
        if is_over || self.facts.faults != old.faults {
            self.describe(background);
        }
    }

    fn describe(&mut self, background: &Background) {
        if self.facts.faults > 0 {
            self.is_described = false;
            background.describe(self.job.clone());
        }
    }

    fn search(&mut self, background: &Background) {
        if !std::mem::replace(&mut self.is_searched, true) {
            background.search(self.job.clone());
        }
    }
}
