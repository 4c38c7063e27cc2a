//! Problems with the name of a die, a dance, a board or a stack.

use super::{Problem, Site};
use crate::diagnostic::{Code, Diagnostic};
use crate::model::normal;
use crate::source::{Span, plain_characters, quote, quote_line};
use crate::syntax::Noun;
use crate::wording::{list, nearest, short_list};

pub enum NameProblem<'a> {
    /// With its first definition.
    Twice(&'a str, Span),
    /// With what it should stand for.
    Unknown(&'a str, &'static [Noun]),
    /// `use maze`.
    WrongKind { name: &'a str, definition: Span, found: Noun, wanted: &'static [Noun] },
}

impl Problem for NameProblem<'_> {
    fn describe(&self, at: Site<'_>) -> Diagnostic {
        match *self {
            Self::Twice(name, first) => at
                .report(Code::DuplicateName, format!("{} is defined twice", quote(name)))
                .again(first)
                .help("a name is defined once: give this one another")
                .offer(at.replace(at.names.unused(name))),
            Self::Unknown(name, wanted) => unknown(at, &normal(name), wanted),
            Self::WrongKind { name, definition, found, wanted } => {
                let code = match wanted {
                    [Noun::Board, ..] => Code::NotABoard,
                    [Noun::Stack, ..] => Code::NotAStack,
                    _ => Code::NotADie,
                };
                let wanted = list(wanted.iter().map(|noun| format!("a {noun}")), "or");
                at.report(code, format!("{} is a {found}, not {wanted}", quote(name)))
                    .note(format!("{wanted} belongs here"))
                    .related(definition, format!("defined as a {found} here"))
                    .help("`use` and `compare` take dice, `walk` takes a board, `in` and `sum` take a stack, and `solve` takes a board or a stack")
            }
        }
    }
}

fn unknown(at: Site<'_>, name: &str, wanted: &[Noun]) -> Diagnostic {
    let message = format!("there is no {} named {}", list(wanted, "or"), quote(name));
    let report = at.report(Code::UnknownName, message).note("not defined on any earlier line");
    let known = at.names.around(name, wanted);
    if let Some(&(definition, _)) =
        known.iter().find(|it| plain_characters(it) == name).and_then(|it| at.names.get(it))
    {
        return report
            .related(definition, "this only looks the same")
            .suggest("write plain ASCII characters", at.on(definition).replace(name));
    }
    match nearest(name, known.iter().copied())[..] {
        [] if known.is_empty() => {
            let definition = match wanted {
                [Noun::Board, ..] => format!("board {name} = 8 x 8"),
                [Noun::Stack, ..] => format!("stack {name} = d6*3"),
                _ => format!("die {name} = T1 B6 N2 S5 E3 W4"),
            };
            report.help(format!("define it first, as in {}", quote_line(&definition)))
        }
        [] if at.names.are_many() => report.help("a name must be defined before it is used"),
        [] if let [only] = known[..] => {
            report.help("there is only one so far").offer(at.replace(only))
        }
        [] => report
            .help(format!("so far there are {}", short_list(known.iter().map(quote), 8, "and"))),
        [only] => report
            .related(at.names.get(only).map_or(at.span, |&(span, _)| span), "this name is similar")
            // Never certain: `trial` may be a die that is defined further down, not a slip for `trail`.
            .offer(at.replace(only)),
        ref several => {
            report.help(format!("did you mean {}?", list(several.iter().take(4).map(quote), "or")))
        }
    }
}
