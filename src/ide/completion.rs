//! What can be typed at the cursor. The line is half-written, so this works from its lexemes.

use super::{Document, variables, viewed_before};
use crate::check::Meaning;
use crate::eval::Answer;
use crate::geometry::{Corner, Direction, Side, Sides};
use crate::model::{Candidates, Face, Verdict};
use crate::source::{Line, Span};
use crate::syntax::ast::{Head, Item, Node};
use crate::syntax::grid::{self, Grid};
use crate::syntax::rule::{self, Builtin, RuleToken, lex_rule};
use crate::syntax::{self, Keyword, Lexeme, Token};
use std::collections::BTreeSet;

const DIE_SNIPPET: &str = "die ${1:name} = T${2:1} B${3:6} N${4:2} S${5:5} E${6:3} W${7:4}";
const NET_SNIPPET: &str =
    "die ${1:name} =\n  | . ${2:2} . .\n  | ${3:4} ${4:1} ${5:3} ${6:6}\n  | . ${7:5} . .";
const VIEWS_SNIPPET: &str = "die ${1:name} = any ${2:1 2 3 4 5 6}\n  seen T${3:1} S${4:2} E${5:3}";
const BOARD_SNIPPET: &str =
    "board ${1:maze} =\n  | ${2:S . .}\n  | ${3:. . G}\n  start S\n  goal ${4:cell == \"G\"}";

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
        let faces = |may_ask| {
            die.map(|die| query_faces(&die.candidates(), typed, &others, may_ask))
                .unwrap_or_default()
        };
        // A single letter would take the place of all that is typed.
        let letters =
            |offers: Vec<Completion>| if span.range().len() > 1 { Vec::new() } else { offers };
        let above = self.entry_above(line).and_then(|above| self.node(above));
        let under = above.as_ref().and_then(|node| match node.head.value {
            Head::ViewedDie(..) => Some(Keyword::Die),
            _ => node.head.value.keyword().filter(|&keyword| keyword == Keyword::Board),
        });
        if let (Some(node), Some(keyword)) =
            (&above, rule::keyword(line.text).filter(|_| !before.is_empty()))
        {
            let is_in_comment = others
                .iter()
                .chain(typed)
                .any(|it| it.token == Token::Comment && it.span.start() < offset);
            return if is_in_comment {
                (span, Vec::new())
            } else {
                rule_words(node, keyword, line, offset)
            };
        }
        let is_defining = before.get(2).is_some_and(|third| third.token == Token::Equals);
        let found = match before.first().map(|first| (Keyword::of(first.text), first)) {
            _ if typed.is_some_and(|lexeme| lexeme.token == Token::Comment) => Vec::new(),
            _ if line.text.trim_start().starts_with('|') => Vec::new(),
            None if self.wants_block(line) => Vec::new(),
            None => {
                let is_begun = |each: &Completion| {
                    let initial = each.filter.bytes().next();
                    typed.is_none_or(|typed| initial == Some(typed.initial().to_ascii_lowercase()))
                };
                statements(under).filter(is_begun).chain(faces(true)).collect()
            }
            Some((None, first)) if first.token == Token::D => letters(unused_sides(&others[1..])),
            Some((None, first)) if first.is_face() => faces(true),
            Some((None, _)) => Vec::new(),
            Some((Some(keyword), _)) if before.len() <= keyword.about().names => {
                if keyword.about().defines {
                    Vec::new()
                } else {
                    self.names_before(line.start, keyword)
                }
            }
            Some((Some(keyword), _)) => match keyword {
                Keyword::Die
                    if before.get(3).is_some_and(|word| word.text.eq_ignore_ascii_case("any")) =>
                {
                    Vec::new()
                }
                Keyword::Die if is_defining => letters(unused_sides(&others[3..]))
                    .into_iter()
                    .chain((others.len() == 3).then(|| word("any")))
                    .collect(),
                Keyword::Maybe => faces(true),
                Keyword::Seen => {
                    let viewed = above.and_then(|node| viewed_before(&node, line.start));
                    viewed
                        .map(|viewed| {
                            query_faces(&Candidates::Viewed(viewed.into()), typed, &others, false)
                        })
                        .unwrap_or_default()
                }
                Keyword::Dance if is_defining && before.len() < 6 => {
                    sides(Corner::AXES[before.len() - 3])
                }
                Keyword::Roll | Keyword::Walk => {
                    letters(sides(Direction::ALL.map(Direction::side)))
                }
                Keyword::Spin if before.len() == 1 => ["cw", "ccw"].map(word).into(),
                Keyword::Expect => self.expectations(line, &others[1..]),
                Keyword::Place => faces(false),
                Keyword::Count
                | Keyword::Solve
                | Keyword::Board
                | Keyword::Start
                | Keyword::Let
                | Keyword::Require
                | Keyword::Cost
                | Keyword::Set
                | Keyword::Show
                | Keyword::Goal
                | Keyword::Die
                | Keyword::Dance
                | Keyword::Spin
                | Keyword::Use
                | Keyword::Compare => Vec::new(),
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

    /// The names above `offset` that a keyword takes.
    fn names_before(self, offset: usize, keyword: Keyword) -> Vec<Completion> {
        let takes_boards = matches!(keyword, Keyword::Solve | Keyword::Walk);
        let offer = |(name, span, meaning): (&str, Span, &Meaning)| {
            let noun = meaning.noun().filter(|&noun| span.start() < offset && noun != "dance")?;
            (keyword == Keyword::Count || (noun == "board") == takes_boards)
                .then(|| Completion::new(CompletionKind::Name, name, noun))
        };
        self.facts.names.iter().filter_map(offer).collect()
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

/// `under` is the statement above, if more lines can follow it.
fn statements(under: Option<Keyword>) -> impl Iterator<Item = Completion> {
    let blocks: String = Corner::ALL
        .iter()
        .zip(3..)
        .map(|(at, stop)| format!("\n${{{stop}:W B B B B R}}  # {at}"))
        .collect();
    let snippets = [
        ("die", "a die with six faces", DIE_SNIPPET.to_owned()),
        ("dance", "a dance with eight blocks", format!("dance ${{1:name}} = ${{2:T N E}}{blocks}")),
        ("die", "a die drawn as a net", NET_SNIPPET.to_owned()),
        ("die", "a die known from views", VIEWS_SNIPPET.to_owned()),
        ("board", "a maze", BOARD_SNIPPET.to_owned()),
    ];
    let snippet = |(word, detail, text): (&str, &str, String)| Completion {
        label: format!("{word} …"),
        text,
        ..Completion::new(CompletionKind::Snippet, word, detail)
    };
    let parts = Keyword::ALL
        .into_iter()
        .filter(move |keyword| under.is_some() && keyword.about().under == under);
    parts
        .chain(Keyword::of_statements())
        .map(|keyword| word(keyword.about().word))
        .chain(snippets.map(snippet))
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
    candidates: &Candidates,
    typed: Option<&Lexeme<'_>>,
    others: &[Lexeme<'_>],
    may_ask: bool,
) -> Vec<Completion> {
    let Some(typed) = typed else { return unused_sides(others) };
    let Some(side) = Side::from_letter(typed.initial()) else { return Vec::new() };
    let given: Vec<_> = others.iter().filter_map(syntax::item).collect();
    let labels =
        candidates.answers(given.iter().filter_map(Item::face), &[side]).into_keys().flatten();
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
    labels.map(face).chain(ask).collect()
}

/// What can be typed in a rule of the board `node`, and the word that it replaces.
fn rule_words(
    node: &Node<'_>,
    keyword: Keyword,
    line: Line<'_>,
    offset: usize,
) -> (Span, Vec<Completion>) {
    const MOST_CELLS: usize = 10_000;
    let lexemes: Vec<_> =
        lex_rule(line.text, line.start).take_while(|it| it.span.start() < offset).collect();
    let typed =
        lexemes.last().filter(|last| last.token == RuleToken::Word && last.span.touches(offset));
    let before = &lexemes[..lexemes.len() - usize::from(typed.is_some())];
    // An open quote is replaced with the rest, and so are quotes that the cursor stands between.
    let (quote, before) = match before.split_last() {
        Some((last, rest))
            if last.text.starts_with('"')
                && (last.token != RuleToken::Quoted || offset < last.span.end()) =>
        {
            (Some(last.span), rest)
        }
        _ => (None, before),
    };
    let replaced = [quote, typed.map(|typed| typed.span)].into_iter().flatten();
    let span = replaced.reduce(Span::to).unwrap_or(Span::at(offset, 0));
    let grid = Grid::of(node);
    let labels: BTreeSet<_> =
        grid.cells().take(MOST_CELLS).filter_map(|(.., cell)| grid::label(cell.text)).collect();
    let label = |text: String| Completion::new(CompletionKind::Label, text, "on the board");
    let has_roll = !matches!(keyword, Keyword::Goal | Keyword::Start);
    let builtins = Builtin::all().filter(|builtin| match builtin {
        Builtin::Moved => keyword == Keyword::Goal,
        Builtin::Direction => has_roll,
        Builtin::Side(_) | Builtin::Cell | Builtin::Row | Builtin::Column => true,
    });
    let builtins = builtins
        .map(|builtin| Completion::new(CompletionKind::Side, builtin.word(), &builtin.meaning()));
    let operands = || {
        let names = variables::definitions(node)
            .map(|name| Completion::new(CompletionKind::Name, name.text, "variable"));
        names.chain(builtins.clone()).chain(has_roll.then(|| word("old.")))
    };
    let found = match before {
        [_] if keyword == Keyword::Start => labels
            .iter()
            .filter(|it| !matches!(&*it.to_string(), "." | "#"))
            .map(|it| label(it.to_string()))
            .collect(),
        [_, ..] if keyword == Keyword::Let => Vec::new(),
        [_] if keyword == Keyword::Set => {
            let can_be_set =
                |it: &Completion| !["row", "column", "direction", "old."].contains(&&*it.text);
            operands().filter(can_be_set).chain([word("old.cell")]).collect()
        }
        [.., last] if last.token == RuleToken::Dot => {
            builtins.clone().filter(|it| it.text != "direction").collect()
        }
        [.., subject, last]
            if matches!(last.token, RuleToken::Comparison(_)) && subject.is("direction") =>
        {
            Direction::ALL
                .map(|way| {
                    Completion::new(CompletionKind::Label, format!("\"{way}\""), way.side().name())
                })
                .into()
        }
        [.., subject, last]
            if matches!(last.token, RuleToken::Comparison(_)) && subject.is("cell") =>
        {
            labels.iter().take(100).map(|it| label(it.quoted())).chain(operands()).collect()
        }
        [_, .., last]
            if matches!(
                last.token,
                RuleToken::Number | RuleToken::Quoted | RuleToken::Word | RuleToken::Close
            ) && !last.is_connective()
                && !last.is("cost") =>
        {
            ["and", "or"].into_iter().chain(has_roll.then_some("if")).map(word).collect()
        }
        _ => operands().chain([word("not")]).collect(),
    };
    (span, found)
}
