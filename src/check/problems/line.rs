//! Problems with where a line stands: under a statement, or on a sheet.

use super::{Problem, Site, Weight};
use crate::diagnostic::{Code, Diagnostic};
use crate::source::Span;
use crate::syntax::RULE_LIMIT;
use crate::syntax::ast::{Part, Statement};

pub enum LineProblem<'a> {
    Stray(&'a Part<'a>),
    TooManyLines(&'a Statement<'a>),
    /// With the first.
    SecondTitle(Span),
    /// With the next question, if there is one.
    NoAnswer(Option<Span>),
    /// An earlier question moved the die, and this one starts from there.
    ShowsEarlierAnswer {
        question: Span,
        earlier_move: Span,
        die: Option<&'a str>,
    },
}

impl Problem for LineProblem<'_> {
    fn describe(&self, at: Site<'_>) -> Diagnostic {
        match *self {
            Self::Stray(part) => stray(at, part),
            Self::TooManyLines(statement) => {
                let limit = match statement {
                    Statement::Board { rules, .. } if rules.len() == RULE_LIMIT => "1,000 rules",
                    Statement::Board { .. } => "1,000,000 cells",
                    _ => "2,000,000 lines",
                };
                at.report(Code::BoardLimit, format!("this is over the limit of {limit}"))
                    .note("it goes on too long")
            }
            Self::SecondTitle(first) => at
                .report(Code::SecondTitle, "a script has only one title")
                .again(first)
                .suggest("keep this one as a comment", at.prepend("# ")),
            Self::NoAnswer(next) => {
                let report = at
                    .report(Code::NoAnswer, "this question has no answer")
                    .note("nothing after it asks anything")
                    .help("end it with a statement that prints an answer, such as `T?`, `which` or `solve`");
                next.into_iter().fold(report, |report, next| {
                    report.related(next, "the next question starts here")
                })
            }
            Self::ShowsEarlierAnswer { question, earlier_move, die } => {
                let message = "this question's picture would show an earlier one's answer";
                let report = at
                    .report(Code::ShowsEarlierAnswer, message)
                    .note("it starts from how the die lies now")
                    .related(earlier_move, "an earlier question moved the die here");
                match die {
                    Some(name) => report.suggest(
                        "start afresh with `use`",
                        at.on(question).prepend(format!("use {name}\n")),
                    ),
                    None => report
                        .help("give the die a name, and start this question afresh with `use`"),
                }
            }
        }
    }

    fn weight(&self) -> Weight {
        match self {
            Self::ShowsEarlierAnswer { .. } => Weight::Warning,
            _ => Weight::Error,
        }
    }
}

fn stray(at: Site<'_>, part: &Part<'_>) -> Diagnostic {
    let (what, help) = match part {
        Part::Block(_) => {
            return at
                .report(Code::StrayBlock, "this block belongs to no dance")
                .note("a stray block")
                .help("the sphere's corner, such as `T N E`, comes before a dance's eight blocks");
        }
        Part::Row(_) => (
            "row belongs to no net or board",
            "rows follow a line such as `die box =` or `board maze =`",
        ),
        Part::View(_) => (
            "view belongs to no die",
            "views follow a line such as `die d = any 1 2 3 4 5 6`, with no statement between",
        ),
        Part::Option(_) => (
            "option belongs to no `which`",
            "options follow a line such as `which is box`, with no statement between",
        ),
        Part::Condition(_) => (
            "line belongs to no stack",
            "it follows a line such as `stack tower = d6*3`, with no statement between",
        ),
        Part::Rule(_) => {
            ("rule belongs to no board", "rules follow a board's rows, with no statement between")
        }
    };
    at.report(Code::StrayLine, format!("this {what}")).note("nothing above takes it").help(help)
}
