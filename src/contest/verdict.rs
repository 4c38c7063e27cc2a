//! The report on a wrong answer, which quotes both the input and the output.

use super::answers::RightAnswer;
use super::first_wrong_step::first_wrong_step;
use super::judge::{self, Difference, Leniency, Wrong};
use super::mistakes::likely_mistakes;
use crate::analysis::Program;
use crate::diagnostic::{Note, Severity};
use crate::report::{Quoted, draw};
use crate::source::{Source, Span, character_name, quote, visible};
use crate::wording::count;

/// One line that says what is wrong.
pub fn headline(wrong: &Wrong, output: &Source) -> String {
    let right = wrong.answer.as_ref();
    let which = match right {
        Some(RightAnswer { dance: Some(dance), .. }) => format!("dance {}", dance.0),
        Some(right) => format!("line {} of the input", right.line + 1),
        None => String::new(),
    };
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

/// What to say at the place in the output.
pub fn note(wrong: &Wrong, output: &Source) -> Note {
    let line = output.line_at(wrong.found.start());
    let end = line.span().end();
    let span = Span::new(wrong.found.start().min(end), wrong.found.end().min(end));
    let text = match (wrong.difference, line.slice(span).chars().next()) {
        (Difference::Spacing, Some(found)) if found.is_whitespace() => {
            &format!("{} does not belong here", character_name(found))
        }
        (Difference::Spacing, Some(_)) => "the spacing before this differs",
        (Difference::Spacing, None) => match line.ending {
            "" => "the last line end is missing",
            "\n" => "no line end belongs here",
            _ => "this line ends with a CR, where LF belongs",
        },
        (Difference::EndsEarly, _) => "the output ends here",
        (Difference::GoesOn, _) => "this is extra",
        (Difference::Encoding, _) => "the output should be plain ASCII or UTF-8",
        (Difference::Value | Difference::Case, _) => {
            match line.slice(span).chars().find(|c| !c.is_ascii()) {
                Some(odd) if wrong.answer.as_ref().is_some_and(|right| right.text.is_ascii()) => {
                    &format!("this holds {}", character_name(odd))
                }
                _ => "the output has this",
            }
        }
    };
    Note { span, text: text.to_owned() }
}

/// The whole report. `path` names the input on a command line, and `output` is a name and a text.
pub fn wrong_answer(
    wrong: &Wrong,
    program: &Program,
    path: &str,
    (name, output): (String, String),
    leniency: Leniency,
) -> String {
    let mut help = Vec::from_iter(causes(&likely_mistakes(program, &output)));
    if wrong.answer.is_some()
        && matches!(wrong.difference, Difference::Value | Difference::EndsEarly)
    {
        help.extend(trace_advice(wrong.answer.as_ref(), path));
    }
    let help = (!help.is_empty()).then(|| help.join("\n"));
    let tally = tally(program, &output, leniency).map(|tally| tally + ".");
    let afterword = [first_wrong_step(wrong, &output), tally].into_iter().flatten();
    let output = &Source::whole(name, output);
    let found = note(wrong, output);
    let asked;
    let mut files = vec![Quoted { source: output, primary: &found, related: &[] }];
    if let Some(right) = &wrong.answer {
        asked = Note { span: right.span, text: format!("this gives {}", quote(&right.text)) };
        files.push(Quoted { source: &program.source, primary: &asked, related: &[] });
    }
    let message = headline(wrong, output);
    let drawn = draw("wrong answer", Severity::Error, &message, &files, help.as_deref());
    afterword.fold(drawn, |report, part| format!("{report}{part}\n"))
}

/// Such as "4 of 100 answers are wrong", unless none is.
pub fn tally(program: &Program, output: &str, leniency: Leniency) -> Option<String> {
    let judge::Score { answers, wrong, lines } = judge::score(program, output, leniency);
    let verb = if wrong == 1 { "is" } else { "are" };
    let mut layout = String::new();
    if lines != answers {
        layout = format!("; the output has {}, not {answers}", count(lines, "line"));
    }
    (wrong > 0).then(|| format!("{wrong} of {} {verb} wrong{layout}", count(answers, "answer")))
}

/// The command that traces one answer of the file at `path`, or all of it.
pub fn trace_advice(right: Option<&RightAnswer>, path: &str) -> Option<String> {
    let pick = right.map(|right| match right.dance.as_deref() {
        Some((number, _)) => format!("--case {number} "),
        None => format!("--line {} ", right.line + 1),
    });
    let path = visible(&shlex::try_quote(path).ok()?);
    Some(format!("to see why: cubec trace {}{path}", pick.unwrap_or_default()))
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
