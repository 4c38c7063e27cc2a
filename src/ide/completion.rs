//! What can be typed at the cursor. The line is half-written, so this works from its lexemes.

use super::{Document, variables, viewed_before};

use crate::check::Meaning;
use crate::eval::Answer;
use crate::geometry::{Corner, Direction, Side, Sides};
use crate::model::{Action, Candidates, Face, Reply, Verdict};
use crate::source::{Line, Span};
use crate::syntax::ast::{DieFaces, Node, Statement};
use crate::syntax::grid;
use crate::syntax::rule::{self, Builtin, lex_rule};
use crate::syntax::{self, Keyword, Kind, Lexeme, Token, Wanted, parser};
use std::collections::BTreeSet;

const DIE_SNIPPET: &str = "die ${1:name} = T${2:1} B${3:6} N${4:2} S${5:5} E${6:3} W${7:4}";
const NET_SNIPPET: &str =
    "die ${1:name} =\n  | . ${2:2} . .\n  | ${3:4} ${4:1} ${5:3} ${6:6}\n  | . ${7:5} . .";
const VIEWS_SNIPPET: &str = "die ${1:name} = any ${2:1 2 3 4 5 6}\n  seen T${3:1} S${4:2} E${5:3}";
const WHICH_SNIPPET: &str = "which is ${1:d6}\n  option ${2:T1 S5 E3}\n  option ${3:T1 S3 E5}";
const STACK_SNIPPET: &str =
    "stack ${1:tower} = ${2:d6}*${3:3}\n  touch ${4:same}\n  seen ${5:3 T1}";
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
        let before = line.slice(Span::new(line.start, span.start()));
        let mut comments = others.iter().chain(typed).filter(|it| it.token == Token::Comment);
        let entry = self.entry_above(line);
        let above = entry.and_then(|above| self.node(above));
        if comments.any(|it| it.span.start() <= offset) || line.text.trim_start().starts_with('|') {
            return (span, Vec::new());
        }
        if let (Some(node), Some(keyword)) = (&above, rule::keyword(before)) {
            return rule_words(node, keyword, line, offset);
        }
        let first = syntax::lex(before, 0).next();
        let keyword = first.and_then(|first| Keyword::of(first.text));
        let dice = match (keyword, &above) {
            (Some(Keyword::Seen), Some(node))
                if node.statement.keyword() == Some(Keyword::Stack) =>
            {
                entry.and_then(|entry| {
                    let Action::Stack(stack) = &entry.statement.as_ref()?.action else {
                        return None;
                    };
                    let number = usize::try_from(others.get(1)?.integer()?).ok()?;
                    let index = number.checked_sub(1).filter(|&index| index < stack.dice.len())?;
                    Some(stack.kinds[stack.dice.kind(index)].clone())
                })
            }
            (Some(Keyword::Seen), Some(node)) => {
                viewed_before(node, line.start).map(|viewed| Candidates::Viewed(viewed.into()))
            }
            (Some(Keyword::Option), Some(node)) => match node
                .statement
                .names()
                .first()
                .and_then(|name| self.facts.names.get(name.text))
            {
                Some((_, Meaning::Die(defined))) => Some(defined.candidates()),
                _ => None,
            },
            _ => entry.and_then(|above| Some(above.step.current.as_ref()?.dice.clone())),
        };
        let may_ask = keyword.is_none_or(|keyword| keyword == Keyword::Maybe);
        // A wrong option need not fit its other faces.
        let is_free = keyword == Some(Keyword::Option);
        let faces =
            || dice.iter().flat_map(|dice| query_faces(dice, typed, &others, may_ask, is_free));
        let Some(first) = first else {
            if above.as_ref().is_some_and(|node| wants_block(node, line)) {
                return (span, Vec::new());
            }
            let is_begun = |each: &Completion| {
                typed.is_none_or(|typed| {
                    each.filter.starts_with(char::from(typed.initial().to_ascii_lowercase()))
                })
            };
            return (span, statements(above.as_ref()).filter(is_begun).chain(faces()).collect());
        };
        if keyword == Some(Keyword::Expect) {
            return (
                span,
                expectations(entry.and_then(|above| above.step.answer.as_ref()), &others[1..]),
            );
        }

        // A single letter would take the place of all that is typed.
        let takes_letter = span.range().len() <= 1;
        let is_definition = keyword == Some(Keyword::Die) || first.token == Token::D;
        let mut found = Vec::new();
        let mut words = Vec::new();
        for wanted in parser::wanted_after(before) {
            match wanted {
                Wanted::Word(text) if text.len() > 1 => words.push(word(text)),
                Wanted::Item(Kind::Side) if takes_letter => found.extend(sides(Side::IN_PAIRS)),
                Wanted::Item(Kind::Face) if keyword == Some(Keyword::In) => {
                    found.extend(free_sides(&others).iter().map(|side| {
                        Completion::new(CompletionKind::Side, format_args!("{side}?"), side.name())
                    }));
                }
                Wanted::Item(Kind::Name | Kind::Pile) => {
                    found.extend(self.names_before(line.start, keyword))
                }
                Wanted::Item(Kind::Face) if !is_definition => found.extend(faces()),
                Wanted::Item(Kind::Face) if takes_letter => found.extend(unused_sides(&others)),
                Wanted::Item(Kind::Move) if takes_letter => {
                    found.extend(sides(Direction::ALL.map(Direction::side)))
                }
                Wanted::Item(Kind::Corner) if keyword.is_some() => {
                    let fits =
                        |side: &Side| !parser::wanted_after(&format!("{before} {side}")).is_empty();
                    found.extend(sides(Side::IN_PAIRS.into_iter().filter(fits)));
                }
                Wanted::Word(_) | Wanted::Item(_) | Wanted::End => {}
            }
        }
        found.append(&mut words);
        (span, found)
    }

    /// The names above `offset` that a keyword takes.
    fn names_before(
        self,
        offset: usize,
        keyword: Option<Keyword>,
    ) -> impl Iterator<Item = Completion> {
        let nouns = keyword.map_or(&[][..], |keyword| keyword.about().takes);
        let names = self.facts.names.iter().filter(move |(_, span, _)| span.start() < offset);
        names.filter_map(move |(name, _, meaning)| {
            let noun = meaning.noun().filter(|noun| nouns.contains(noun))?;
            Some(Completion::new(CompletionKind::Name, name, &noun.to_string()))
        })
    }
}

fn wants_block(node: &Node<'_>, line: Line<'_>) -> bool {
    let above = node.block_lines().into_iter().filter(|(part, _)| part.line.start < line.start);
    node.statement.keyword() == Some(Keyword::Dance) && above.count() < 8
}

/// The present answer of the statement above, less the faces that the line already has.
fn expectations(answer: Option<&Answer>, written: &[Lexeme<'_>]) -> Vec<Completion> {
    let present = |text: &dyn ToString| {
        Completion::new(CompletionKind::Label, text.to_string(), "the present answer")
    };
    match answer.and_then(Answer::reply) {
        Some(Reply::Faces(ref choices))
            if !written.is_empty()
                && let [faces] = &choices[..] =>
        {
            let missing = faces.iter().filter(|face| free_sides(written).contains(face.side));
            missing.map(|face| present(face)).collect()
        }
        Some(Reply::Verdict(actual)) if written.is_empty() => {
            let others = Verdict::ALL.into_iter().filter(|other| *other != actual);
            [present(&actual)].into_iter().chain(others.map(|other| word(other.name()))).collect()
        }
        Some(reply) if written.is_empty() => vec![present(&reply)],
        _ => Vec::new(),
    }
}

fn word(word: &str) -> Completion {
    Completion::new(CompletionKind::Keyword, word, "")
}

/// The lines that can go on with the statement above, and then those that start one.
fn statements(above: Option<&Node<'_>>) -> impl Iterator<Item = Completion> + use<> {
    let under = above.and_then(|node| match node.statement {
        Statement::DigitDie(_)
        | Statement::Die { faces: DieFaces::Listed(_) | DieFaces::Net(_), .. } => None,
        _ => node.statement.keyword(),
    });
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
        ("which", "multiple choice", WHICH_SNIPPET.to_owned()),
        ("stack", "a tower of dice", STACK_SNIPPET.to_owned()),
    ];
    let snippet = |(word, detail, text): (&str, &str, String)| Completion {
        label: format!("{word} …"),
        text,
        ..Completion::new(CompletionKind::Snippet, word, detail)
    };
    let parts = Keyword::ALL
        .into_iter()
        .filter(move |keyword| under.is_some_and(|under| keyword.is_under(under)));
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
    is_free: bool,
) -> Vec<Completion> {
    let Some(typed) = typed else { return unused_sides(others) };
    let Some(side) = Side::from_letter(typed.initial()) else { return Vec::new() };
    let given: Vec<Face> = if is_free {
        Vec::new()
    } else {
        others.iter().filter_map(|it| syntax::item(it)?.face()).collect()
    };
    let offer = |face: Face| {
        let completion = Completion::new(CompletionKind::Label, &face, side.name());
        // `N=` also starts a number, which is still inserted as `N2`.
        if typed.text.contains('=') {
            Completion {
                filter: format!("{side}={}", completion.text[1..].trim_start_matches('=')),
                ..completion
            }
        } else {
            completion
        }
    };
    let mut found: Vec<_> = candidates
        .answers(&given, &[side])
        .into_iter()
        .flat_map(|answer| answer.faces)
        .map(offer)
        .collect();
    if may_ask {
        found.push(Completion::new(CompletionKind::Side, format_args!("{side}?"), "ask"));
    }
    found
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
        lexemes.last().filter(|last| last.token == Token::Word && last.span.touches(offset));
    let before = &lexemes[..lexemes.len() - usize::from(typed.is_some())];
    // An open quote is replaced with the rest, and so are quotes that the cursor stands between.
    let (quote, before) = match before.split_last() {
        Some((last, rest))
            if last.text.starts_with('"')
                && (last.token != Token::Quoted || offset < last.span.end()) =>
        {
            (Some(last.span), rest)
        }
        _ => (None, before),
    };
    let replaced = [quote, typed.map(|typed| typed.span)].into_iter().flatten();
    let span = replaced.reduce(Span::to).unwrap_or(Span::at(offset, 0));
    let grid = node.rows_at(offset).cloned().unwrap_or_default().grid();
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
            .map(|it| label(if it.is_mark() { it.to_string() } else { it.spelling() }))
            .collect(),
        [_, ..] if keyword == Keyword::Wall => {
            labels.iter().take(100).map(|it| label(it.quoted())).collect()
        }
        [_, ..] if keyword == Keyword::Let => Vec::new(),
        [_] if keyword == Keyword::Set => {
            let can_be_set =
                |it: &Completion| !["row", "column", "direction", "old."].contains(&&*it.text);
            operands().filter(can_be_set).chain([word("old.cell")]).collect()
        }
        [.., last] if last.is(".") => {
            builtins.clone().filter(|it| it.text != "direction").collect()
        }
        [.., subject, last] if last.text.contains(['=', '<', '>']) && subject.is("direction") => {
            Direction::ALL
                .map(|way| {
                    Completion::new(CompletionKind::Label, format!("\"{way}\""), way.side().name())
                })
                .into()
        }
        [.., subject, last] if last.text.contains(['=', '<', '>']) && subject.is("cell") => {
            labels.iter().take(100).map(|it| label(it.quoted())).chain(operands()).collect()
        }
        [_, .., last]
            if (last.is(")")
                || matches!(last.token, Token::Integer | Token::Quoted | Token::Word))
                && !rule::is_connective(last.text)
                && !last.is("cost") =>
        {
            ["and", "or"].into_iter().chain(has_roll.then_some("if")).map(word).collect()
        }
        _ => operands().chain([word("not")]).collect(),
    };
    (span, found)
}
