//! Problems with a sheet's lines, and what would make a sheet mislead.

use super::{Problem, Site, Weight};
use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::model::{LABEL_LIMIT, Label};
use crate::source::{Span, is_space, quote};
use crate::syntax::Keyword;
use crate::words::Language;

pub enum SheetProblem {
    /// A second `title` or `language`, with the first.
    Second(Keyword, Span),
    UnknownLanguage,
    /// With the next question, if there is one.
    NoAnswer(Option<Span>),
    /// An `answer` that ends no question. It may be meant as an `expect`.
    NoQuestion {
        follows_answer: bool,
    },
    /// The question starts from how an earlier one left the die. `afresh` is a `use` that would change that.
    ShowsEarlierAnswer {
        question: Span,
        earlier: Span,
        afresh: Option<String>,
        as_it_lies: Option<String>,
    },
    /// A blank line or a comment parts this `question` line from the one before.
    PartedText {
        before: Span,
    },
    /// It answers outside any question, and has no `expect`. With the statement that ended the last question.
    LeftOut {
        ended: Option<Span>,
    },
    /// A text goes on after a `#`. With the first line of its statement.
    Note {
        first_line: Span,
    },
    LongLabel(Label),
}

impl Problem for SheetProblem {
    fn describe(&self, at: Site<'_>) -> Diagnostic {
        let line_of = |span: Span| at.on(span).line();
        let line_below = |span: Span, text: &str| {
            let line = line_of(span);
            at.on(line.span()).append(format!("{}{}{text}", line.ending_or_lf(), line.indent()))
        };
        match self {
            Self::Second(keyword, first) => at
                .report(Code::SecondTitle, format!("a script has only one {keyword}"))
                .again(*first)
                .suggest("keep this one as a comment", at.prepend("# ")),
            Self::UnknownLanguage => {
                let code = at.source.slice(at.span);
                let message = format!("cubec has no words in the language {}", quote(code));
                let report = at
                    .report(Code::UnknownLanguage, message)
                    .note(format!("it has {}", Language::codes()));
                match Language::meant_by(code) {
                    Some(meant) => report.suggest("write its code", at.replace(meant.code)),
                    None => report
                        .help("for another language, give all its words with `--words FILE.ftl`"),
                }
            }
            Self::NoAnswer(next) => {
                let report = at
                    .report(Code::NoAnswer, "this question has no answer")
                    .note("nothing after it asks anything")
                    .help(
                        "end it with a statement that prints an answer, such as `T?`, `which` or `solve`, \
                        or with your own, as in `answer Any net but the cross.`",
                    );
                next.iter().fold(report, |report, &next| {
                    report.related(next, "the next question starts here")
                })
            }
            Self::NoQuestion { follows_answer } => {
                let report = at
                    .report(Code::AnswerWithoutQuestion, "this answer belongs to no question")
                    .note("no `question` is open here");
                if *follows_answer {
                    let keyword = at.on(Span::at(at.span.start(), "answer".len()));
                    report.suggest("to check the answer above", keyword.replace("expect"))
                } else {
                    report.help("put a `question` line above it; a question has one `answer` line")
                }
            }
            Self::ShowsEarlierAnswer { question, earlier, afresh, as_it_lies } => {
                let message = "this question's picture would show an earlier one's answer";
                let above = |text: &String| Edit::line_above(line_of(*question), text);
                at.report(Code::ShowsEarlierAnswer, message)
                    .note("it starts from how the die lies now")
                    .related(*earlier, "this asks how it lies")
                    .suggest_any("start afresh", afresh.iter().map(above))
                    .suggest_any("to go on from there all the same", as_it_lies.iter().map(above))
            }
            Self::PartedText { before } => {
                let (above, line) = (line_of(*before), at.line());
                let between = Span::new(above.span_with_ending().end(), line.start);
                // Comments stay, under the text.
                let lines = [above.text, line.text, at.source.slice(between)];
                let joined = lines.join(above.ending_or_lf());
                let joined = at.on(above.span().to(line.span())).replace(joined.trim_end());
                at.report(
                    Code::PartedText,
                    "the question above has no answer, and runs into this one",
                )
                .note("a sheet would print both as one")
                .related(*before, "nothing ends this")
                .suggest("end it with your own answer", line_below(*before, "answer …"))
                .suggest("if they are one text, put the lines together", joined)
            }
            Self::LeftOut { ended } => {
                let report = at
                    .report(
                        Code::AnswerLeftOut,
                        "this answer is in no question, so a sheet would leave it out",
                    )
                    .note("it has no `question`, and no `expect`")
                    .suggest("to ask it", Edit::line_above(at.line(), "question …"))
                    .help("if it is your own check, put an `expect` under it");
                ended.iter().fold(report, |report, &ended| {
                    report.related(ended, "the last question ended here, at its first answer")
                })
            }
            Self::Note { first_line } => {
                let first = line_of(*first_line);
                let kept = at.source.slice(Span::new(first.start, at.span.start()));
                let (note, ending) = (at.source.slice(at.span), first.ending_or_lf());
                let moved =
                    format!("{}{note}{ending}{}", first.indent(), kept.trim_end_matches(is_space));
                at.report(Code::NoteInText, "a sheet would print this as part of the text")
                    .note("a `#` starts no comment here")
                    .suggest("keep it to yourself", at.on(first.span().to(at.span)).replace(moved))
                    .suggest("to print it", at.on(Span::at(at.span.start(), 1)).replace("\"#\""))
            }
            Self::LongLabel(label) => at
                .report(
                    Code::LabelIsCut,
                    format!("the label {} does not fit in a picture", quote(label)),
                )
                .note("this question would show it cut short")
                .help(format!("give it at most {LABEL_LIMIT} characters")),
        }
    }

    fn weight(&self) -> Weight {
        match self {
            Self::Second(..) | Self::NoAnswer(_) | Self::NoQuestion { .. } => Weight::Error,
            Self::UnknownLanguage => Weight::Warning,
            Self::ShowsEarlierAnswer { .. }
            | Self::PartedText { .. }
            | Self::LeftOut { .. }
            | Self::Note { .. }
            | Self::LongLabel(_) => Weight::Misleading,
        }
    }
}
