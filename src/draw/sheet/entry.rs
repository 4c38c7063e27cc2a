//! One question on a sheet, or in its key.

use std::collections::BTreeSet;

use super::layout::{Block, text_height};
use crate::draw::question::Pictures;
use crate::draw::svg::escape;
use crate::draw::{NoPicture, Style, working};
use crate::model::{Task, stack};
use crate::question::{Problem, Question, Rule};
use crate::words::{Argument, Phrase, Words, say};

/// The width of a question's text, beside the place for its answer.
const TEXT_ROOM: f64 = 140.0;
/// In the key, pictures that are narrower than this, in their own units, stand beside the working.
const ASIDE_WIDTH: f64 = 340.0;

#[derive(Default)]
pub struct Entry {
    head: Block,
    /// The rules and pictures that the next question need not repeat, and the rest.
    pub shared: Block,
    own: Block,
    /// Both, for a question that shares nothing. Its pictures then stand side by side.
    whole: Block,
}

impl Entry {
    pub fn on_sheet(
        number: usize,
        question: &Question,
        pictures: &Pictures,
        rules: &[Rule],
        words: &Words,
        emoji: &BTreeSet<char>,
    ) -> Self {
        let answer = blank(&say!(words, "answer"));
        let (beside, below) = match &question.problem {
            Problem::Open { .. } => {
                (String::new(), Block::new("<div class=\"space\"></div>\n".into(), 35.0))
            }
            problem if has_long_answer(problem) => {
                (String::new(), Block::new(format!("<p class=\"long\">{answer}</p>\n"), 8.0))
            }
            _ => (format!("<div class=\"place\">{answer}</div>"), Block::default()),
        };
        let sentences = |of_task: bool| {
            let rules = rules.iter().filter(|rule| matches!(rule, Rule::Task(_)) == of_task);
            Block::paragraph(
                "rules",
                &words.joined("list-sentences", rules.map(|rule| rule.phrase(words))),
            )
        };
        Self {
            head: head(number, question, &beside) + sentences(true),
            shared: sentences(false) + Block::pictures(&pictures.shared, emoji),
            own: Block::pictures(&pictures.own, emoji) + below.clone(),
            whole: sentences(false) + Block::pictures(pictures.all(), emoji) + below,
        }
    }

    pub fn in_key(
        number: usize,
        question: &Question,
        style: Style,
        emoji: &BTreeSet<char>,
    ) -> Result<Self, NoPicture> {
        let (pictures, sentences) = working::of(question, style)?;
        let answer =
            Block::paragraph("answer", &question.answer_in(style.words).unwrap_or_default());
        let steps = sentences.iter().map(|sentence| Block::paragraph("step", sentence));
        let (text, drawn) =
            (steps.fold(answer, |above, step| above + step), Block::pictures(&pictures, emoji));
        let whole =
            if pictures.iter().map(|picture| picture.figure.width).sum::<f64>() < ASIDE_WIDTH {
                Block::new(
                    format!("<div class=\"aside\">{}</div>{}", drawn.html, text.html),
                    text.height.max(drawn.height),
                )
            } else {
                text + drawn
            };
        Ok(Self { head: head(number, question, ""), whole, ..Self::default() })
    }

    pub fn shares_with(&self, other: &Self) -> bool {
        !self.shared.html.is_empty() && self.shared == other.shared
    }

    pub fn block(&self, is_sharing: bool) -> Block {
        let Block { html, height } =
            self.head.clone() + if is_sharing { &self.own } else { &self.whole }.clone();
        Block::new(format!("<article>\n{html}</article>\n"), height)
    }
}

fn has_long_answer(problem: &Problem) -> bool {
    match problem {
        Problem::Board { task, .. } => *task != Task::Count,
        Problem::Stack(run) => run.task == stack::Task::Solve,
        other => matches!(other, Problem::Dance(_)),
    }
}

fn head(number: usize, question: &Question, beside: &str) -> Block {
    let line = |line| {
        Block::new(format!("<p dir=\"auto\">{}</p>", escape(line)), text_height(line, TEXT_ROOM))
    };
    let text = question.text.lines().map(line).fold(Block::default(), |above, line| above + line);
    let html = format!("<h2>{number}</h2>{beside}<div class=\"text\">{}</div>\n", text.html);
    Block::new(html, text.height.max(8.0))
}

/// A word on a line to write on.
pub fn blank(word: &Phrase) -> String {
    format!("<span class=\"blank\">{}</span>", escape(&word.plain()))
}
