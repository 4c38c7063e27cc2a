//! What can be typed at the cursor. The line is half-written, so this works from its items.

use super::{Document, is_filler};
use crate::check::{Defined, Meaning};
use crate::eval::Answer;
use crate::geometry::{Corner, Direction, Side, Sides};
use crate::model::{Face, Label, Verdict};
use crate::source::Span;
use crate::syntax::{self, Item, KEYWORDS, Token};

const DIE_SNIPPET: &str = "die ${1:name} = T${2:1} B${3:6} N${4:2} S${5:5} E${6:3} W${7:4}";

pub struct Completion {
    pub kind: CompletionKind,
    pub label: String,
    pub detail: String,
    /// What to match against the typed text.
    pub filter: String,
    /// With `${1:default}` placeholders, if it is a snippet.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CompletionKind {
    Keyword,
    Name,
    Side,
    Label,
    Snippet,
}

impl Completion {
    fn new(kind: CompletionKind, text: impl ToString, detail: &str) -> Self {
        let text = text.to_string();
        Self { kind, label: text.clone(), detail: detail.to_owned(), filter: text.clone(), text }
    }
}

impl Document<'_> {
    /// The completions, and the text that they replace.
    pub fn completions(self, offset: usize) -> (Span, Vec<Completion>) {
        let line = self.text.line_at(offset);
        let (typed, others): (Vec<Item<'_>>, Vec<Item<'_>>) =
            syntax::items(line.text, line.start).partition(|item| item.span.touches(offset));
        let typed = typed.first();
        let span = typed.map_or(Span::at(offset, 0), |item| item.span);
        let before: Vec<Token> = others
            .iter()
            .take_while(|item| item.span.start() < offset)
            .map(|item| item.token)
            .collect();
        let die = line
            .index
            .checked_sub(1)
            .and_then(|previous| self.die_after(previous))
            .map(|(defined, _)| defined);
        let faces = |items: &[Item<'_>], may_ask| {
            die.map(|die| query_faces(die, typed, items, may_ask)).unwrap_or_default()
        };
        let found = match before[..] {
            _ if typed.is_some_and(|item| item.token == Token::Comment) => Vec::new(),
            [] if self.block_at(line.index).is_some() => Vec::new(),
            [] => statements()
                .filter(|each| {
                    typed.is_none_or(|typed| {
                        each.filter.bytes().next() == Some(typed.initial().to_ascii_lowercase())
                    })
                })
                .chain(faces(&others, true))
                .collect(),
            [Token::Use] | [Token::Compare] | [Token::Compare, _] => self.dice_before(line.start),
            // A single letter would take the place of all that is typed.
            [Token::Roll | Token::D | Token::Die, ..] if span.range().len() > 1 => Vec::new(),
            [Token::Dance, _, Token::Equals, ref letters @ ..] if letters.len() < 3 => {
                sides(Corner::AXES[letters.len()])
            }
            [Token::Roll, ..] => sides(Direction::ALL.map(Direction::side)),
            [Token::Spin] => ["cw", "ccw"].map(keyword).into(),
            [Token::Expect, ..] => self.expectations(line.index, &others[1..]),
            [Token::D, ..] => unused_sides(&others[1..]),
            [Token::Die, _, Token::Equals, ..] => unused_sides(&others[3..]),
            [Token::Place, ..] => faces(&others, false),
            [Token::NumberFace | Token::WordFace | Token::Asked, ..] => faces(&others, true),
            _ => Vec::new(),
        };
        (span, found)
    }

    fn dice_before(self, offset: usize) -> Vec<Completion> {
        let dice = self.facts.names.iter().filter(|(_, span, meaning)| {
            span.start() < offset && matches!(meaning, Meaning::Die(_))
        });
        dice.map(|(name, ..)| Completion::new(CompletionKind::Name, name, "die")).collect()
    }

    /// The present answer of the statement above, less the faces that the line already has.
    fn expectations(self, index: usize, written: &[Item<'_>]) -> Vec<Completion> {
        let above = (0..index).rev().find(|&above| !is_filler(&self.parsed(above)));
        let present =
            |text: String| Completion::new(CompletionKind::Label, text, "the present answer");
        let offers = |answer: Answer<'_>| match answer {
            Answer::Faces(items, die, position) if !written.is_empty() => {
                let missing = items.asked().filter(|&side| free_sides(written).contains(side));
                Some(missing.map(|side| present(die.face(position, side).to_string())).collect())
            }
            _ if !written.is_empty() => None,
            Answer::Verdict(_, actual) => {
                let others = [Verdict::Same, Verdict::Mirrored, Verdict::Different]
                    .into_iter()
                    .filter(|&other| other != actual);
                Some(
                    [present(actual.to_string())]
                        .into_iter()
                        .chain(others.map(|other| keyword(&other.to_string())))
                        .collect(),
                )
            }
            _ => Some(vec![present(answer.as_expected()?)]),
        };
        above.and_then(|above| self.answer(self.first_line(above), offers)).unwrap_or_default()
    }
}

fn keyword(word: &str) -> Completion {
    Completion::new(CompletionKind::Keyword, word, "")
}

fn statements() -> impl Iterator<Item = Completion> {
    let blocks: String = Corner::ALL
        .iter()
        .zip(3..)
        .map(|(at, stop)| format!("\n${{{stop}:W B B B B R}}  # {at}"))
        .collect();
    let snippets = [
        ("die", "a die with six faces", DIE_SNIPPET.to_owned()),
        ("dance", "a dance with eight blocks", format!("dance ${{1:name}} = ${{2:T N E}}{blocks}")),
    ];
    let snippet = |(word, detail, text): (&str, &str, String)| Completion {
        label: format!("{word} …"),
        text,
        ..Completion::new(CompletionKind::Snippet, word, detail)
    };
    KEYWORDS.into_iter().map(keyword).chain(snippets.map(snippet))
}

fn free_sides(items: &[Item<'_>]) -> Sides {
    Sides::matching(|side| {
        !items.iter().any(|item| item.is_face() && item.initial() == side.letter())
    })
}

fn unused_sides(items: &[Item<'_>]) -> Vec<Completion> {
    sides(free_sides(items).iter())
}

fn sides(sides: impl IntoIterator<Item = Side>) -> Vec<Completion> {
    sides.into_iter().map(|side| Completion::new(CompletionKind::Side, side, side.name())).collect()
}

/// The unused sides or, once a side is typed, the labels that it can have beside the line's other faces.
fn query_faces(
    defined: &Defined,
    typed: Option<&Item<'_>>,
    others: &[Item<'_>],
    may_ask: bool,
) -> Vec<Completion> {
    let Some(typed) = typed else { return unused_sides(others) };
    let Some(side) = Side::from_letter(typed.initial()) else { return Vec::new() };
    let given: Vec<_> = others.iter().filter_map(syntax::face).collect();
    let mut labels: Vec<Label<&str>> =
        defined.fitting(&given).iter().map(|position| defined.die.label(position, side)).collect();
    labels.sort();
    labels.dedup();
    let face = |label| {
        let completion = Completion::new(CompletionKind::Label, Face(side, label), side.name());
        // `N=` also starts a number, which is still inserted as `N2`.
        if typed.text.contains('=') {
            Completion { filter: format!("{side}={label}"), ..completion }
        } else {
            completion
        }
    };
    let ask =
        may_ask.then(|| Completion::new(CompletionKind::Side, format_args!("{side}?"), "ask"));
    labels.into_iter().map(face).chain(ask).collect()
}
