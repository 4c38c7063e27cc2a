//! The report on a wrong answer, which quotes both the input and the output.

use super::judge::{Difference, Wrong};
use crate::diagnostic::Note;
use crate::report::{Quoted, draw};
use crate::source::{Source, Span, character_name, quote};
use crate::syntax::parse_line;

/// One line that says what is wrong.
pub fn headline(wrong: &Wrong, output: &Source) -> String {
    let right = wrong.answer.as_ref();
    let which = right.map_or(String::new(), |right| {
        right.dance.map_or_else(
            || format!("line {} of the input", right.line + 1),
            |n| format!("dance {n}"),
        )
    });
    let expected = right.map(|right| quote(&right.text)).unwrap_or_default();
    let line = output.line_at(wrong.found.start());
    let found = quote(line.slice(wrong.found));
    match wrong.difference {
        Difference::Value => format!("{which} should give {expected}, not {found}"),
        Difference::EndsEarly => {
            format!("the output ends before the answer to {which}, {expected}")
        }
        Difference::GoesOn => format!("the output goes on after the last answer, with {found}"),
        Difference::Case => {
            format!("only the letter case differs: {which} should give {expected}, not {found}")
        }
        Difference::Spacing => {
            format!("only the spacing differs, first on line {} of the output", line.index + 1)
        }
        Difference::Encoding => {
            "only the encoding differs: the output has a byte-order mark, or is UTF-16".to_owned()
        }
    }
}

pub fn wrong_answer(wrong: &Wrong, input: &Source, output: &Source, help: Option<&str>) -> String {
    let line = output.line_at(wrong.found.start());
    let span = Span::new(
        wrong.found.start().min(line.span().end()),
        wrong.found.end().min(line.span().end()),
    );
    let text = match (wrong.difference, line.slice(span).chars().next()) {
        (Difference::Spacing, Some(found)) if found.is_whitespace() => {
            format!("{} does not belong here", character_name(found))
        }
        (Difference::Spacing, Some(_)) => "the spacing before this differs".to_owned(),
        (Difference::Spacing, None) if line.ending.is_empty() => {
            "the last line end is missing".to_owned()
        }
        (Difference::Spacing, None) if line.ending != "\n" => {
            "this line ends with a CR, where LF belongs".to_owned()
        }
        (Difference::Spacing, None) => "no line end belongs here".to_owned(),
        (Difference::EndsEarly, _) => "the output ends here".to_owned(),
        (Difference::GoesOn, _) => "this is extra".to_owned(),
        (Difference::Encoding, _) => "the output should be plain ASCII or UTF-8".to_owned(),
        (Difference::Value | Difference::Case, _) => {
            match line.slice(span).chars().find(|c| !c.is_ascii()) {
                Some(odd) if wrong.answer.as_ref().is_some_and(|right| right.text.is_ascii()) => {
                    format!("this holds {}", character_name(odd))
                }
                _ => "the output has this".to_owned(),
            }
        }
    };
    let found = Note { span, text };
    let asked = wrong.answer.as_ref().map(|right| Note {
        span: parse_line(input.line(right.line)).span,
        text: format!("this gives {}", quote(&right.text)),
    });
    let mut files = vec![Quoted { source: output, primary: &found, related: &[] }];
    files.extend(asked.as_ref().map(|primary| Quoted { source: input, primary, related: &[] }));
    draw("wrong answer", true, &headline(wrong, output), &files, help)
}

/// A sentence on the likely causes, if there are any.
pub fn causes(mistakes: &[String]) -> Option<String> {
    match mistakes {
        [] => None,
        [only] => Some(format!("likely cause: {only}")),
        several => Some(format!(
            "likely cause, one of these, which each give this very output:\n- {}",
            several.join("\n- ")
        )),
    }
}
