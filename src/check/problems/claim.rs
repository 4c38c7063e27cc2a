//! Valid queries and claims that may well be something else.

use super::{Problem, Site};
use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::source::{Span, quote};
use crate::syntax::parser;

pub enum ClaimProblem {
    /// `T1 S5 E3` under options, views or a stack. If it holds as a claim, `apart` is a line that changes nothing.
    LostKeyword { keyword: String, apart: Option<String>, is_possible: bool },
    /// `T2 S1 E3`, and then `roll E`, when the die lies otherwise.
    LostPlace { claim: Span, as_it_lies: String },
    /// `T1 N2 E? T1 B?`, with the gaps between the queries, and the one query that it may be.
    RunTogether { gaps: Vec<Span>, as_one: Option<String> },
}

impl Problem for ClaimProblem {
    fn describe(&self, at: Site<'_>) -> Diagnostic {
        match self {
            Self::LostKeyword { keyword, apart, is_possible } => {
                let as_maybe = is_possible.then(|| at.prepend("maybe "));
                let as_claim = apart.iter().map(|line| Edit::line_above(at.line(), line));
                at.report(Code::LostKeyword, format!("this line may lack its {}", quote(keyword)))
                    .note("faces alone are a claim about the current die")
                    .suggest_any("if it is the end of the line above", joined_to_line_above(at))
                    .suggest("if it belongs to the lines above", at.prepend(format!("{keyword} ")))
                    .suggest_any("to ask whether the die can show them", as_maybe)
                    .suggest_any("if it is a claim, set it apart", as_claim)
            }
            Self::LostPlace { claim, as_it_lies } => at
                .report(Code::LostKeyword, "the line above may lack its `place`")
                .note("this starts from how the die lay before")
                .related(*claim, "this is a claim, which does not move the die")
                .suggest("to lay the die so", at.on(*claim).prepend("place "))
                .suggest("to leave it as it lay", Edit::line_above(at.line(), as_it_lies)),
            Self::RunTogether { gaps, as_one } => {
                let breaks =
                    gaps.iter().map(|&gap| Edit::new(gap, at.line().ending_or_lf())).collect();
                let as_one = as_one.iter().map(|line| at.replace(line));
                at.report(Code::QueriesRunTogether, "this line may be several queries")
                    .note("it asks, and then names a side again")
                    .suggest("give each a line", Edit::all_of(at.source, breaks))
                    .suggest_any("if it is one, name each side once", as_one)
            }
        }
    }
}

/// Only if that line has faces, and none on a side that this one has.
fn joined_to_line_above(at: Site<'_>) -> Option<Edit> {
    let above = at.source.lines_above(at.line()).next()?;
    let [upper, lower] =
        [above, at.line()].map(|line| parser::line(line.text, line.start, &mut Vec::new()));
    let (upper, lower) = (upper.filter(|line| line.comment.is_none())?, lower?.head.ok()?);
    let head = upper.head.ok().filter(|head| !head.items().is_empty())?;
    let is_new = |side| head.items().iter().all(|item| item.side != side);
    let gap = Span::new(upper.span.end(), at.span.start());
    lower.items().iter().all(|item| is_new(item.side)).then(|| Edit::new(gap, " "))
}
