//! Problems with one of a board's rules.

use super::{Problem, Site};
use crate::diagnostic::{Code, Diagnostic, Edit, common};
use crate::source::{Span, quote};
use crate::syntax::Keyword;
use crate::syntax::rule::Builtin;

pub enum RuleProblem {
    /// A second `start`, `show` or `goal`, with the first.
    Twice(Keyword, Span),
    /// `1 < T < 6`.
    Chained(Edit),
    /// `cost T == 6`.
    ConditionForValue,
    /// `require T`.
    ValueForCondition(Edit),
    /// `""`.
    NoLabel,
    TooLarge,
    MovedOutsideGoal,
    /// `set row = 1`.
    CannotBeSet,
    /// `old.left`, with what may be meant after the dot.
    NoSuchOld(Option<Builtin>),
    /// `goal direction == "N"`.
    BeforeAnyRoll(Keyword),
    UnknownVariable(Option<Meant>),
    /// `let x = T`, with what may be meant.
    FirstValue(Option<String>),
    /// `let row = 1`, or `let and = 1`.
    ReservedName(Option<Builtin>),
    /// With the first.
    VariableTwice(Span),
}

/// What an unknown name may be.
pub enum Meant {
    Name(String),
    /// It lacks its quotes.
    Word(String),
}

impl Problem for RuleProblem {
    fn describe(&self, at: Site<'_>) -> Diagnostic {
        let text = at.source.slice(at.span);
        let out_of_place = |message: &str| at.report(Code::OutOfPlace, message).note("not here");
        match self {
            Self::Twice(keyword, first) => {
                let report = at.report(Code::RuleCount, format!("a board has only one `{keyword}`")).again(*first);
                if *keyword == Keyword::Goal {
                    report.suggest("if both must hold at the end", goals_joined(at, *first))
                } else {
                    report.help("delete one of the two")
                }
            }
            Self::Chained(edit) => at.report(Code::WrongType, "comparisons do not chain").note("this has two").offer(edit.clone()),
            Self::ConditionForValue => at
                .report(Code::WrongType, "this is a condition, where a value belongs")
                .note("it is true or false")
                .help("to give a value only when it holds, end the rule with it, as in `cost 1 if T == 6`"),
            Self::ValueForCondition(edit) => at
                .report(Code::WrongType, "this is a value, where a condition belongs")
                .note("it is neither true nor false")
                .suggest("compare it with something", edit.clone()),
            Self::NoLabel => at
                .report(Code::MissingQuotes, "this is no label")
                .note("no cell or face can be this")
                .help("quotes hold some text that can be seen, as in `\"red\"` or `\".\"`"),
            Self::TooLarge => common::too_large(at.span),
            Self::MovedOutsideGoal => out_of_place("`moved` is for a `goal` only").help("in every other rule, the die has just moved"),
            Self::CannotBeSet => out_of_place(&format!("{} cannot be set", quote(text)))
                .help("`set` changes a variable, a side such as `B`, `cell` or `old.cell`"),
            Self::NoSuchOld(meant) => out_of_place(&format!("there is no {}", quote(text)))
                .help("`old.` goes before a side, `cell`, `row` or `column`; a variable keeps its old value until the `set`s take effect")
                .suggest_any("", meant.map(|builtin| at.replace(format!("old.{}", builtin.word())))),
            Self::BeforeAnyRoll(keyword) => out_of_place(&format!("a `{keyword}` cannot read {}", quote(text)))
                .help(format!("it may come before any roll; keep the value in a variable, as in `let last = 0` and `set last = {text}`")),
            Self::UnknownVariable(meant) => {
                let report = at.report(Code::UnknownVariable, format!("there is no variable {}", quote(text))).note("no `let` defines this");
                let quoting = "a word that stands for itself is quoted";
                match meant {
                    Some(Meant::Word(word)) => report.help(quoting).offer(at.replace(format!("\"{word}\""))),
                    Some(Meant::Name(name)) => report.offer(at.replace(name)),
                    None => report.help(format!("define it with {}; {quoting}", quote(format_args!("let {text} = 0")))),
                }
            }
            Self::FirstValue(meant) => {
                let message = "a variable starts as a number or a quoted word";
                let report = at.report(Code::BadVariable, message).note("this is neither");
                match meant {
                    Some(meant) => report.offer(at.replace(meant)),
                    None => report.help("write it as in `let left = 3` or `let last = \"N\"`"),
                }
            }
            Self::ReservedName(builtin) => {
                let taken = builtin.map_or("a word of the rules".to_owned(), |it| it.meaning());
                at.report(Code::BadVariable, format!("a variable cannot be named {}", quote(text)))
                    .note(format!("this is {taken}"))
                    .suggest("name it anew, here and where it is used", at.prepend("my_"))
            }
            Self::VariableTwice(first) => at
                .report(Code::BadVariable, format!("{} is defined twice", quote(text)))
                .again(*first)
                .help("`set` changes a variable after a roll"),
        }
    }
}

/// Moves the goal at the site into the first one.
fn goals_joined(at: Site<'_>, first: Span) -> Edit {
    let condition = |goal: Span| {
        let text = at.source.slice(goal).trim_start_matches(char::is_alphabetic).trim_start();
        let has_or = text.split(|it: char| !it.is_alphanumeric()).any(|word| word == "or");
        if has_or { format!("({text})") } else { text.to_owned() }
    };
    let line = at.line();
    let second = if line.trimmed() == at.span { line.span_with_ending() } else { at.span };
    let joined = format!("goal {} and {}", condition(first), condition(at.span));
    Edit::all_of(at.source, vec![Edit::new(first, joined), Edit::new(second, "")])
}
