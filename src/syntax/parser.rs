//! The grammar of one line, as `grammar/cube.ebnf` gives it.

use chumsky::error::LabelError;
use chumsky::prelude::{
    EmptyErr, IterParser, Parser, SimpleSpan, any_ref, choice, end, via_parser,
};
use chumsky::util::MaybeRef;
use chumsky::{DefaultExpected, extra};

use super::ast::{self, Answer, Face, Kind, Move, Name};
use super::guess::guess;
use super::token::{self, Item, Token, is_word};
use crate::geometry::{Corner, Direction, Side, Turn};
use crate::model::{Colour, Label, Verdict};
use crate::source::{Line, Span};

pub const REPEAT_LIMIT: u64 = 1_000_000_000_000_000_000;

/// Parses a line, with `items` as working space.
#[inline(always)]
pub fn line<'a>(source: Line<'a>, items: &mut Vec<Item<'a>>) -> ast::Line<'a> {
    items.clear();
    items.extend(token::items(source.text, source.start));
    let comment = items.pop_if(|item| item.token == Token::Comment).map(|item| item.span);
    let (Some(first), Some(last)) = (items.first(), items.last()) else {
        return ast::Line { source, span: Span::at(source.start, 0), comment, kind: Kind::Blank };
    };
    let span = first.span.to(last.span);
    // Errors that hold nothing cost nothing. `stop` parses again for the few lines whose fault is shown.
    let broken = any_ref().repeated().map(|()| Kind::Broken(guess(source.slice(span))));
    let kind = statement::<EmptyErr>().recover_with(via_parser(broken)).parse(items).into_output();
    ast::Line { source, span, comment, kind: kind.unwrap_or(Kind::Broken(ast::Guess::Unknown)) }
}

/// Where and why a line's items do not parse.
pub fn stop(items: &[Item<'_>]) -> Option<Stop> {
    statement::<Stop>().parse(items).into_errors().pop().filter(|_| !items.is_empty())
}

#[derive(Clone, Copy, Debug)]
pub struct Stop {
    /// The index of the item, or their number if the line ends too soon.
    pub index: usize,
    /// `None` if only the end of the line would do.
    pub wanted: Option<Wanted>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Face,
    Name,
    Equals,
    Move,
    Spin,
    Corner,
    Answer,
    Direction,
}

type Items<'t, 'a> = &'t [Item<'a>];

trait Failure<'t, 'a: 't>:
    chumsky::error::Error<'t, Items<'t, 'a>> + LabelError<'t, Items<'t, 'a>, Wanted> + 't
{
}
impl<'t, 'a: 't> Failure<'t, 'a> for EmptyErr {}
impl<'t, 'a: 't> Failure<'t, 'a> for Stop {}

trait Rule<'t, 'a: 't, T, E: Failure<'t, 'a>>:
    Parser<'t, Items<'t, 'a>, T, extra::Err<E>> + Copy
{
}
impl<'t, 'a: 't, T, E: Failure<'t, 'a>, P: Parser<'t, Items<'t, 'a>, T, extra::Err<E>> + Copy>
    Rule<'t, 'a, T, E> for P
{
}

/// The contests' lines come first: they come by the million.
#[inline(always)]
fn statement<'t, 'a: 't, E: Failure<'t, 'a>>()
-> impl Parser<'t, Items<'t, 'a>, Kind<'a>, extra::Err<E>> {
    let name = item(name).labelled(Wanted::Name);
    let defined = name.then_ignore(token(Token::Equals).labelled(Wanted::Equals));
    let moves = item(movement).labelled(Wanted::Move).repeated().at_least(1).collect();
    let spin =
        token(Token::Cw).to(Turn::Clockwise).or(token(Token::Ccw).to(Turn::Counterclockwise));
    choice((
        block(),
        faces(1).map(Kind::Query),
        corner().map(|corner| Kind::Corner(None, corner)),
        token(Token::D).ignore_then(faces(0)).map(Kind::DigitDie),
        token(Token::Die)
            .ignore_then(defined)
            .then(faces(0))
            .map(|(name, faces)| Kind::NamedDie(name, faces)),
        token(Token::Use).ignore_then(name).map(Kind::Use),
        token(Token::Place).ignore_then(faces(1)).map(Kind::Place),
        token(Token::Roll).ignore_then(moves).map(Kind::Roll),
        token(Token::Spin).ignore_then(spin.labelled(Wanted::Spin)).map(Kind::Spin),
        token(Token::Compare)
            .ignore_then(name)
            .then(name)
            .map(|(first, second)| Kind::Compare(first, second)),
        token(Token::Dance)
            .ignore_then(defined)
            .then(corner())
            .map(|(name, at)| Kind::Corner(Some(name), at)),
        token(Token::Expect).ignore_then(answer()),
    ))
    .then_ignore(end())
}

#[inline(always)]
fn block<'t, 'a: 't, E: Failure<'t, 'a>>() -> impl Rule<'t, 'a, Kind<'a>, E> {
    let colour = item(|item| Some((Colour::from_letter(letter(item)?)?, item.span.start() as u32)));
    let spaced = colour.repeated().exactly(6).collect_exactly::<[_; 6]>();
    let joined = item(|item| {
        let starts = std::array::from_fn(|index| (item.span.start() + index) as u32);
        Some(Kind::Block(joined_letters(item, Colour::from_letter)?, starts))
    });
    spaced
        .map(|found| Kind::Block(found.map(|(colour, _)| colour), found.map(|(_, start)| start)))
        .or(joined)
}

#[inline(always)]
fn corner<'t, 'a: 't, E: Failure<'t, 'a>>() -> impl Rule<'t, 'a, Corner, E> {
    let side = |axis: usize| {
        item(move |item| {
            Side::from_letter(letter(item)?).filter(|side| Corner::AXES[axis].contains(side))
        })
        .labelled(Wanted::Corner)
    };
    let spaced =
        side(0).then(side(1)).then(side(2)).filter_map(|((a, b), c)| Corner::from_sides([a, b, c]));
    spaced.or(item(|item| Corner::from_sides(joined_letters(item, Side::from_letter)?)))
}

#[inline(always)]
fn faces<'t, 'a: 't, E: Failure<'t, 'a>>(fewest: usize) -> impl Rule<'t, 'a, ast::Faces<'a>, E> {
    // Reading the faces from the matched slice is far quicker than moving each through `collect`.
    let matched = item(|item| face(item).map(drop))
        .labelled(Wanted::Face)
        .repeated()
        .at_least(fewest)
        .to_slice();
    matched.map(|items: Items<'t, 'a>| {
        let mut faces = Vec::with_capacity(items.len());
        faces.extend(items.iter().filter_map(face));
        ast::Faces::Owned(faces)
    })
}

#[inline(always)]
fn answer<'t, 'a: 't, E: Failure<'t, 'a>>() -> impl Rule<'t, 'a, Kind<'a>, E> {
    let verdict = item(|item| match item.token {
        Token::Same => Some(Verdict::Same),
        Token::Mirrored => Some(Verdict::Mirrored),
        Token::Different => Some(Verdict::Different),
        _ => None,
    });
    let count = item(|item| item.text.parse().ok().filter(|_| item.token == Token::Integer));
    let directions = item(|item| Direction::from_letter(letter(item)?))
        .labelled(Wanted::Direction)
        .repeated()
        .collect();
    let rolls = count.then(directions).map(|(count, directions)| Answer::Rolls(count, directions));
    let answer = choice((faces(1).map(Answer::Faces), verdict.map(Answer::Verdict), rolls))
        .labelled(Wanted::Answer);
    answer.map_with(|answer, extra| {
        let items: Items<'t, 'a> = extra.slice();
        let span = items.first().zip(items.last()).map(|(first, last)| first.span.to(last.span));
        Kind::Expect(answer, span.unwrap_or_default())
    })
}

#[inline(always)]
fn item<'t, 'a: 't, T, E: Failure<'t, 'a>>(
    read: impl Fn(&Item<'a>) -> Option<T> + Copy,
) -> impl Rule<'t, 'a, T, E> {
    chumsky::primitive::select_ref(move |item, _| read(item))
}

#[inline(always)]
fn token<'t, 'a: 't, E: Failure<'t, 'a>>(token: Token) -> impl Rule<'t, 'a, (), E> {
    item(move |item| (item.token == token).then_some(()))
}

#[inline(always)]
fn letter(item: &Item<'_>) -> Option<u8> {
    (item.text.len() == 1).then(|| item.initial())
}

fn joined_letters<T: Copy, const N: usize>(
    item: &Item<'_>,
    read: fn(u8) -> Option<T>,
) -> Option<[T; N]> {
    let letters: [u8; N] =
        item.text.as_bytes().try_into().ok().filter(|_| item.token == Token::Letters)?;
    let mut values = [read(item.initial())?; N];
    for (value, letter) in values.iter_mut().zip(letters) {
        *value = read(letter.to_ascii_uppercase())?;
    }
    Some(values)
}

#[inline(always)]
pub fn face<'a>(item: &Item<'a>) -> Option<Face<'a>> {
    let label = match (item.token, item.text.as_bytes()) {
        (Token::NumberFace, [_, digit]) => Some(Label::Number((digit - b'0').into())),
        (Token::NumberFace, _) => {
            Some(Label::Number(item.text[1..].trim_start_matches('=').parse().ok()?))
        }
        (Token::WordFace, _) => Some(Label::Word(&item.text[2..])),
        (Token::Asked, _) => None,
        _ => return None,
    };
    Some(Face { side: Side::from_letter(item.initial())?, label, span: item.span })
}

/// Any word is a name, even one that is also a keyword or a face.
fn name<'a>(item: &Item<'a>) -> Option<Name<'a>> {
    is_word(item.text).then_some(Name { text: item.text, span: item.span })
}

fn movement<'a>(item: &Item<'a>) -> Option<Move<'a>> {
    let (letters, count) = match (item.token, item.text.split_once('*')) {
        (Token::Letters, _) => (item.text, None),
        (Token::Repeat, Some((letters, count))) => {
            (letters, Some(count.parse().ok().filter(|&n| n <= REPEAT_LIMIT)?))
        }
        _ => return None,
    };
    let all_directions = letters.bytes().all(|letter| Direction::from_letter(letter).is_some());
    all_directions.then_some(Move { letters, count, span: item.span })
}

impl<'t, 'a: 't> chumsky::error::Error<'t, Items<'t, 'a>> for Stop {
    fn merge(self, other: Self) -> Self {
        Self { wanted: self.wanted.or(other.wanted), ..self }
    }
}

impl<'t, 'a: 't> LabelError<'t, Items<'t, 'a>, DefaultExpected<'t, Item<'a>>> for Stop {
    fn expected_found<I>(_: I, _: Option<MaybeRef<'t, Item<'a>>>, span: SimpleSpan) -> Self {
        Self { index: span.start, wanted: None }
    }
}

impl<'t, 'a: 't> LabelError<'t, Items<'t, 'a>, Wanted> for Stop {
    fn expected_found<I: IntoIterator<Item = Wanted>>(
        wanted: I,
        _: Option<MaybeRef<'t, Item<'a>>>,
        span: SimpleSpan,
    ) -> Self {
        Self { index: span.start, wanted: wanted.into_iter().next() }
    }

    fn label_with(&mut self, wanted: Wanted) {
        self.wanted = Some(wanted);
    }
}
