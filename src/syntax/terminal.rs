//! The parsers of single lexemes, and the error that says what they would have taken.

use chumsky::error::LabelError;
use chumsky::input::InputRef;
use chumsky::prelude::{Parser, SimpleSpan, custom};
use chumsky::util::MaybeRef;
use chumsky::{DefaultExpected, extra};

use super::token::{Lexeme, Token};
use crate::source::Span;

/// Where a line does not parse.
#[derive(Clone, Debug, Default)]
pub struct Stop {
    /// The index of the lexeme, or their number if the line ends too soon.
    pub index: usize,
    /// All that the parser would have taken there. It is kept only at a [`Token::Cursor`], so that a sound line costs no
    /// list.
    pub wanted: Vec<Wanted>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// This very keyword or sign.
    Word(&'static str),
    /// One of a kind of item.
    Item(Kind),
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Face,
    Name,
    NewName,
    Move,
    Direction,
    Corner,
    Colour,
    Label,
    Number,
    Value,
    Option,
    Pile,
    Side,
    Text,
}

impl Kind {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Face => "a face",
            Self::Name | Self::NewName => "a name",
            Self::Move | Self::Direction => "a direction",
            Self::Corner => "the sphere's corner",
            Self::Colour => "a colour",
            Self::Label => "a label",
            Self::Number => "a number",
            Self::Value => "a value",
            Self::Pile => "a die's name",
            Self::Side => "a side",
            Self::Text => "some text",
            Self::Option => "an option's letter",
        }
    }
}

pub type Input<'t, 'a> = &'t [Lexeme<'a>];
pub type Extra = extra::Err<Stop>;

pub trait Grammar<'t, 'a: 't, T>: Parser<'t, Input<'t, 'a>, T, Extra> + Clone {}
impl<'t, 'a: 't, T, P: Parser<'t, Input<'t, 'a>, T, Extra> + Clone> Grammar<'t, 'a, T> for P {}

/// One lexeme that `read` accepts.
pub fn one<'t, 'a: 't, T>(
    kind: Kind,
    read: impl Fn(&Lexeme<'a>) -> Option<T> + Copy,
) -> impl Grammar<'t, 'a, T> {
    terminal(Wanted::Item(kind), read)
}

/// A keyword or a sign, in any case.
pub fn word<'t, 'a: 't>(text: &'static str) -> impl Grammar<'t, 'a, Span> {
    terminal(Wanted::Word(text), move |lexeme| lexeme.is(text).then_some(lexeme.span))
}

/// One of some values, each of which has a word.
pub fn one_of<'t, 'a: 't, T: Clone + 'static>(
    values: &'static [T],
    spell: fn(&T) -> &'static str,
) -> impl Grammar<'t, 'a, T> {
    custom(move |input: &mut InputRef<'t, '_, Input<'t, 'a>, Extra>| {
        let index = *input.cursor().inner();
        let found = input.next_ref();
        let value = values.iter().find(|value| found.is_some_and(|it| it.is(spell(value))));
        let wanted = values.iter().map(|value| Wanted::Word(spell(value)));
        value.cloned().ok_or_else(|| Stop::at(index, found, wanted))
    })
}

fn terminal<'t, 'a: 't, T>(
    wanted: Wanted,
    read: impl Fn(&Lexeme<'a>) -> Option<T> + Copy,
) -> impl Grammar<'t, 'a, T> {
    custom(move |input: &mut InputRef<'t, '_, Input<'t, 'a>, Extra>| {
        let index = *input.cursor().inner();
        let found = input.next_ref();
        found.and_then(read).ok_or_else(|| Stop::at(index, found, [wanted]))
    })
}

impl Stop {
    fn at(
        index: usize,
        found: Option<&Lexeme<'_>>,
        wanted: impl IntoIterator<Item = Wanted>,
    ) -> Self {
        let is_cursor = found.is_some_and(|lexeme| lexeme.token == Token::Cursor);
        Self { index, wanted: if is_cursor { wanted.into_iter().collect() } else { Vec::new() } }
    }
}

impl<'t, 'a: 't> chumsky::error::Error<'t, Input<'t, 'a>> for Stop {
    fn merge(mut self, other: Self) -> Self {
        for wanted in other.wanted {
            if !self.wanted.contains(&wanted) {
                self.wanted.push(wanted);
            }
        }
        self
    }
}

/// The only error that chumsky makes by itself is for a line that goes on.
impl<'t, 'a: 't> LabelError<'t, Input<'t, 'a>, DefaultExpected<'t, Lexeme<'a>>> for Stop {
    fn expected_found<I>(_: I, found: Option<MaybeRef<'t, Lexeme<'a>>>, span: SimpleSpan) -> Self {
        Self::at(span.start, found.as_deref(), [Wanted::End])
    }
}
