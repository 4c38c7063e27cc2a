//! `run`, `trace`, `draw` and `sheet`, on a script that is checked once.

use std::convert::Infallible;

use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use super::protocol::{DrawnReport, Outcome, Shown, Written};
use super::searches::{CACHE, Watcher};
use crate::analysis::{self, Keep, Listener, Options, Program};
use crate::diagnostic::{Diagnostic, Findings, Tally};
use crate::draw::{self, NoPicture, Paper};
use crate::eval::{Expectations, Runner};
use crate::report;
use crate::solve::{Budget, Solver};
use crate::source::{Line, Reader, Source};
use crate::syntax::Keyword;
use crate::trace::{Page, Trace};
use crate::words::Words;

const MOST_REPORTS: usize = 50;
const HAS_ERROR: &str = "the script has an error";

/// Gathers the reports of a check.
struct Checking {
    reports: Vec<DrawnReport>,
    solver: Solver,
}

impl Listener for Checking {
    fn found(&mut self, source: &Source, found: Diagnostic) {
        self.reports.push(DrawnReport::new(source, &found));
    }

    fn solver(&self) -> Solver {
        self.solver.clone()
    }
}

/// A script, checked as the commands check it.
#[wasm_bindgen]
pub struct Script {
    /// `None` if there was an error.
    program: Option<Program>,
    reports: Vec<DrawnReport>,
    tally: Tally,
    /// Why it could not be read.
    refusal: Option<String>,
}

#[wasm_bindgen]
impl Script {
    /// With no watcher, which could stop one, the check makes no search.
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str, text: &str, watcher: Option<Watcher>) -> Self {
        CACHE.start_edition();
        let solver = watcher.map_or_else(|| Solver::new(&CACHE, Budget::of(0)), |it| it.solver());
        let mut checking = Checking { reports: Vec::new(), solver };
        let options = Options { limit: MOST_REPORTS, ..Options::keeping(Keep::Statements) };
        let analysis = Reader::new(text.as_bytes())
            .and_then(|reader| analysis::check(name, reader, options, &mut checking));
        let (program, tally, refusal) = match analysis {
            Ok(analysis) => (analysis.program, analysis.tally, None),
            Err(error) => (None, Tally::default(), Some(format!("Cannot run {name}: {error}."))),
        };
        Self { program, reports: checking.reports, tally, refusal }
    }

    /// The answers go to the watcher as they come. Gives the reports, and a last word.
    pub fn run(&self, watcher: &Watcher) -> String {
        let mut reports = self.reports.clone();
        let mut tally = self.tally;
        let mut expectations = Expectations::default();
        if let Some(program) = &self.program {
            let mut runner = Runner::new(watcher.solver());
            let mut findings = Findings::new(MOST_REPORTS.saturating_sub(reports.len()));
            let Ok(()) = program.print(&mut runner, &mut findings, |answers, _, _| {
                watcher.printed(&String::from_utf8_lossy(answers));
                Ok::<_, Infallible>(())
            });
            let faults = findings.take(&program.source);
            reports.extend(faults.iter().map(|fault| DrawnReport::new(&program.source, fault)));
            tally += findings.tally;
            expectations = runner.expectations;
        }
        let held = (expectations.checked > 0).then(|| report::expectations(expectations));
        let idle = self.program.as_ref().and_then(only_comments);
        let last_word = self.refusal.as_deref().or(held.as_deref()).or(idle).unwrap_or_default();
        json!(Outcome::new(self.program.is_some(), tally, reports, last_word)).to_string()
    }

    /// The JSON trace of the statement at or near a line, counted from 1.
    pub fn trace(&self, line: usize, watcher: &Watcher) -> String {
        shown(self.program.as_ref(), line, |program, line| {
            let selection = analysis::select_line(program, line)?;
            let (runner, findings) = (Runner::new(watcher.solver()), &mut Findings::new(0));
            Page::of(&program.source.name, Trace { program, selection, runner, findings })
                .map(|Page(trace)| Shown::Trace { trace })
                .map_err(|error| error.to_string())
        })
    }

    /// The same statement as SVG.
    pub fn picture(&self, line: usize, answers: bool, pips: bool, watcher: &Watcher) -> String {
        shown(self.program.as_ref(), line, |program, line| {
            let style = draw::Style { answers, pips, words: Words::of(program.language())? };
            let runner = Runner::new(watcher.solver());
            let start = analysis::statement_at(program, line)?.span.start();
            draw::picture(program, line, style, runner, &mut Findings::new(0))
                .map(|svg| Shown::Picture { svg, line: program.source.position(start).line })
                .map_err(|refusal| refusal.to_string())
        })
    }

    /// The script's questions, or their key, as a page of HTML.
    pub fn sheet(
        &self,
        answers: bool,
        pips: bool,
        is_letter: bool,
        is_bare: bool,
        watcher: &Watcher,
    ) -> String {
        let paper = if is_letter { Paper::Letter } else { Paper::A4 };
        let page = self.program.as_ref().ok_or_else(|| HAS_ERROR.to_owned()).and_then(|program| {
            let name = &program.source.name;
            let title = name.strip_suffix(".cube").unwrap_or(name);
            let style = draw::Style { answers, pips, words: Words::of(program.language())? };
            let mut sheet = draw::Sheet::new(draw::Printing { style, paper, is_bare });
            let added =
                sheet.add_script(program, Runner::new(watcher.solver()), &mut Findings::new(0));
            added.map(|()| sheet.finish(title)).map_err(no_sheet)
        });
        json!(Written::from(page)).to_string()
    }
}

/// Some of the command's messages lean on what only the command has.
fn no_sheet(reason: NoPicture) -> String {
    match reason {
        NoPicture::NoQuestion => {
            "the script has no question. Put a line such as “question What is on top?” \
            above the statements of each one, or press New sheet"
                .to_owned()
        }
        NoPicture::NoAnswer { line } => format!("line {line} has an error, which Output shows"),
        NoPicture::Misleading => {
            "the sheet would mislead. Mend the warnings that Output shows".to_owned()
        }
        other => other.to_string(),
    }
}

/// Such a script runs and prints nothing, which would look like a fault of the page.
fn only_comments(program: &Program) -> Option<&'static str> {
    let has_text = program.source.lines_from(0).any(|line| !line.text.trim().is_empty());
    (has_text && program.statements().next().is_none())
        .then_some("The script has no statement: a line that starts with # is a comment.")
}

fn shown(
    program: Option<&Program>,
    line: usize,
    show: impl FnOnce(&Program, usize) -> Result<Shown, String>,
) -> String {
    let shown = program.ok_or_else(|| HAS_ERROR.to_owned()).and_then(|program| {
        let line = statement_line_near(&program.source, line);
        show(program, line.ok_or("the script has nothing to show yet")?)
    });
    json!(shown.unwrap_or_else(|refusal| Shown::Nothing { refusal })).to_string()
}

/// A comment or a title is about the statement below it. On a blank line, the one above has just been typed.
fn statement_line_near(source: &Source, number: usize) -> Option<usize> {
    let line = source.line(number.saturating_sub(1));
    let has_code = |line: &Line<'_>| {
        let keyword = line.text.split_whitespace().next().and_then(Keyword::of);
        !line.is_filler() && !matches!(keyword, Some(Keyword::Title | Keyword::Language))
    };
    let above = source.lines_from(0).take(number).filter(has_code).last();
    let below = source.lines_from(line.start).find(has_code);
    let found = if line.text.trim().is_empty() { above.or(below) } else { below.or(above) };
    found.map(|line| line.index + 1)
}
