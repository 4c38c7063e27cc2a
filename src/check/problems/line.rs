//! Problems with where a line stands.

use super::{Problem, Site};
use crate::diagnostic::{Code, Diagnostic};
use crate::syntax::RULE_LIMIT;
use crate::syntax::ast::{Part, Statement};

pub enum LineProblem<'a> {
    Stray(&'a Part<'a>),
    TooManyLines(&'a Statement<'a>),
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
