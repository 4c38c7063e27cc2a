//! Checks and runs a script in memory.

use crate::analysis::{self, Keep, Options};
use crate::diagnostic::{Diagnostic, Findings, Tally};
use crate::model::Statement;
use crate::report;
use crate::source::{Reader, Source};

/// Everything that a user can see of a script.
#[derive(Debug, Default, PartialEq)]
pub struct Seen {
    pub output: String,
    pub diagnostics: Vec<Diagnostic>,
    /// The reports as drawn, which need the quoted text to have been kept.
    pub reports: Vec<String>,
    pub statements: Vec<Statement>,
    pub tally: Tally,
}

pub fn see_through(reader: Reader<'_>, options: Options) -> Seen {
    let mut seen = Seen::default();
    let mut note = |source: &Source, diagnostic: Diagnostic| {
        seen.reports.push(report::human(source, &diagnostic));
        seen.diagnostics.push(diagnostic);
    };
    let analysis = analysis::check("x", reader, options, &mut note).unwrap();
    if let Some(program) = analysis.program {
        let mut findings = Findings::new(usize::MAX);
        seen.output = program.output(&mut findings);
        findings.take(&program.source).into_iter().for_each(|failed| note(&program.source, failed));
        if options.keep == Keep::Statements {
            seen.statements = program.statements().map(|each| each.into_owned()).collect();
        }
    }
    Seen { tally: analysis.tally, ..seen }
}

pub fn see(bytes: &[u8]) -> Seen {
    see_through(Reader::new(bytes).unwrap(), Options::keeping(Keep::Output))
}
