//! What can be typed at the cursor. The line is half-written, so this works from its lexemes.

use super::Document;
use crate::check::{Defined, Meaning};
use crate::eval::Answer;
use crate::geometry::{Corner, Direction, Side, Sides};
use crate::model::{Face, Label, Verdict};
use crate::source::{Line, Span};
use crate::syntax::{self, Keyword, Lexeme, Token};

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
        let (typed, others): (Vec<Lexeme<'_>>, Vec<Lexeme<'_>>) =
            syntax::lex(line.text, line.start).partition(|lexeme| lexeme.span.touches(offset));
        let typed = typed.first();
        let span = typed.map_or(Span::at(offset, 0), |lexeme| lexeme.span);
        let before = &others[..others.partition_point(|lexeme| lexeme.span.start() < offset)];
        let die = self.entry_above(line).and_then(|above| above.die.as_deref());
        let faces =
            |may_ask| die.map(|die| query_faces(die, typed, &others, may_ask)).unwrap_or_default();
        // A single letter would take the place of all that is typed.
        let letters =
            |offers: Vec<Completion>| if span.range().len() > 1 { Vec::new() } else { offers };
        let is_defining = before.get(2).is_some_and(|third| third.token == Token::Equals);
        let found = match before.first().map(|first| (Keyword::of(first.text), first)) {
            _ if typed.is_some_and(|lexeme| lexeme.token == Token::Comment) => Vec::new(),
            None if self.wants_block(line) => Vec::new(),
            None => {
                let is_begun = |each: &Completion| {
                    let initial = each.filter.bytes().next();
                    typed.is_none_or(|typed| initial == Some(typed.initial().to_ascii_lowercase()))
                };
                statements().filter(is_begun).chain(faces(true)).collect()
            }
            Some((None, first)) if first.token == Token::D => letters(unused_sides(&others[1..])),
            Some((None, first)) if first.is_face() => faces(true),
            Some((None, _)) => Vec::new(),
            Some((Some(keyword), _)) if before.len() <= keyword.about().names => {
                if keyword.about().defines { Vec::new() } else { self.dice_before(line.start) }
            }
            Some((Some(keyword), _)) => match keyword {
                Keyword::Die if is_defining => letters(unused_sides(&others[3..])),
                Keyword::Dance if is_defining && before.len() < 6 => {
                    sides(Corner::AXES[before.len() - 3])
                }
                Keyword::Roll => letters(sides(Direction::ALL.map(Direction::side))),
                Keyword::Spin if before.len() == 1 => ["cw", "ccw"].map(word).into(),
                Keyword::Expect => self.expectations(line, &others[1..]),
                Keyword::Place => faces(false),
                Keyword::Die | Keyword::Dance | Keyword::Spin | Keyword::Use | Keyword::Compare => {
                    Vec::new()
                }
            },
        };
        (span, found)
    }

    fn wants_block(self, line: Line<'_>) -> bool {
        self.entry_above(line).and_then(|above| self.node(above)).is_some_and(|node| {
            let above = node.block_lines().filter(|(part, _)| part.line.start < line.start);
            node.head.value.keyword() == Some(Keyword::Dance) && above.count() < 8
        })
    }

    fn dice_before(self, offset: usize) -> Vec<Completion> {
        let dice = self.facts.names.iter().filter(|(_, span, meaning)| {
            span.start() < offset && matches!(meaning, Meaning::Die(_))
        });
        dice.map(|(name, ..)| Completion::new(CompletionKind::Name, name, "die")).collect()
    }

    /// The present answer of the statement above, less the faces that the line already has.
    fn expectations(self, line: Line<'_>, written: &[Lexeme<'_>]) -> Vec<Completion> {
        let present =
            |text: String| Completion::new(CompletionKind::Label, text, "the present answer");
        match self.entry_above(line).and_then(|above| above.answer.as_ref()) {
            Some(Answer::Query(query, position)) if !written.is_empty() => {
                let missing = query.asked().filter(|&side| free_sides(written).contains(side));
                missing.map(|side| present(query.die.face(*position, side).to_string())).collect()
            }
            Some(Answer::Compare(_, actual)) if written.is_empty() => {
                let others = Verdict::ALL.into_iter().filter(|other| other != actual);
                [present(actual.to_string())]
                    .into_iter()
                    .chain(others.map(|other| word(other.name())))
                    .collect()
            }
            answer => answer
                .filter(|_| written.is_empty())
                .and_then(Answer::as_expected)
                .map(present)
                .into_iter()
                .collect(),
        }
    }
}

fn word(word: &str) -> Completion {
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
    Keyword::ALL.into_iter().map(|keyword| word(keyword.about().word)).chain(snippets.map(snippet))
}

fn free_sides(items: &[Lexeme<'_>]) -> Sides {
    Sides::matching(|side| {
        !items.iter().any(|item| item.is_face() && item.initial() == side.letter())
    })
}

fn unused_sides(items: &[Lexeme<'_>]) -> Vec<Completion> {
    sides(free_sides(items).iter())
}

fn sides(sides: impl IntoIterator<Item = Side>) -> Vec<Completion> {
    sides.into_iter().map(|side| Completion::new(CompletionKind::Side, side, side.name())).collect()
}

/// The unused sides or, once a side is typed, the labels that it can have beside the line's other faces.
fn query_faces(
    defined: &Defined,
    typed: Option<&Lexeme<'_>>,
    others: &[Lexeme<'_>],
    may_ask: bool,
) -> Vec<Completion> {
    let Some(typed) = typed else { return unused_sides(others) };
    let Some(side) = Side::from_letter(typed.initial()) else { return Vec::new() };
    let given: Vec<_> = others.iter().filter_map(syntax::item).collect();
    let mut labels: Vec<&Label> =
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
