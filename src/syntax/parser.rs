//! The grammar of one line. It takes any number of faces, so that the checker can say which are missing.

use chumsky::error::LabelError;
use chumsky::prelude::{IterParser, Parser, SimpleSpan, any_ref, choice};
use chumsky::util::MaybeRef;
use chumsky::{DefaultExpected, extra};

use super::ast::{Head, Item, Name, Part, Size, Stated};
use super::grid::{self, Cell};
use super::keyword::Keyword;
use super::rule;
use super::token::{Lexeme, Token, is_word, lex};
use crate::geometry::{Corner, Direction, Side, Sides, Turn};
use crate::model::{Colour, Label, Move, Route, Verdict, is_symbol};
use crate::source::Span;

pub const REPEAT_LIMIT: u64 = 1_000_000_000_000_000_000;

/// Where and why a line does not parse.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stop {
    /// The index of the lexeme, or their number if the line ends too soon.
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
    Label,
    Size,
}

type Input<'t, 'a> = &'t [Lexeme<'a>];

trait Grammar<'t, 'a: 't, T>: Parser<'t, Input<'t, 'a>, T, extra::Err<Stop>> + Clone {}
impl<'t, 'a: 't, T, P> Grammar<'t, 'a, T> for P where
    P: Parser<'t, Input<'t, 'a>, T, extra::Err<Stop>> + Clone
{
}

/// A line that holds more than a comment.
pub struct Attempt<'a> {
    /// From the first lexeme to the last, without the comment.
    pub span: Span,
    pub comment: Option<Span>,
    pub head: Result<Head<'a>, Stop>,
}

/// Parses a line that starts at offset `start`. `lexemes` is working space.
pub fn line<'a>(text: &'a str, start: usize, lexemes: &mut Vec<Lexeme<'a>>) -> Option<Attempt<'a>> {
    if let Some(grid::RowLine { row, span, comment, excess }) = grid::row_line(text, start) {
        let head = excess.map_or(Ok(Head::Loose(Part::Row(row))), |_| Err(Stop::default()));
        return Some(Attempt { span, comment, head });
    }
    lexemes.clear();
    lexemes.extend(lex(text, start));
    let comment = lexemes.pop_if(|last| last.token == Token::Comment).map(|last| last.span);
    let first = lexemes.first()?;
    let span = lexemes.first()?.span.to(lexemes.last()?.span);
    let code = &text[span.start() - start..span.end() - start];
    let may_be_rule = first.text.len() > 2 && !first.is_face();
    let head = match may_be_rule.then(|| rule::keyword(code)).flatten() {
        Some(keyword) => rule::parse(keyword, code, span.start())
            .map(|rule| Head::Loose(Part::Rule(rule.into())))
            .map_err(|_| Stop::default()),
        None => head(lexemes),
    };
    Some(Attempt { span, comment, head })
}

/// What each line of a text says, but for blank lines and comments.
pub fn lines(text: &str) -> impl Iterator<Item = Result<Head<'_>, Stop>> {
    text.split(['\n', '\r']).filter_map(|text| Some(line(text, 0, &mut Vec::new())?.head))
}

/// Parses lexemes that hold no comment. The first one picks the grammar.
pub fn head<'a>(lexemes: &[Lexeme<'a>]) -> Result<Head<'a>, Stop> {
    let first = lexemes.first().ok_or(Stop::default())?;
    let Some(keyword) = Keyword::of(first.text) else {
        return match first.token {
            Token::D => after_first(lexemes, items(0)).map(Head::DigitDie),
            Token::Letters => {
                let corner = corner().map(|corner| Head::Dance(None, corner));
                parse(lexemes, block().map(Head::Loose).or(corner))
            }
            _ => parse(lexemes, items(1)).map(Head::Query),
        };
    };
    match keyword {
        Keyword::Die
            if lexemes.get(3).is_some_and(|word| word.text.eq_ignore_ascii_case("any")) =>
        {
            after_first(lexemes, defined().then_ignore(any_ref()).then(labels()))
                .map(|(name, labels)| Head::ViewedDie(name, labels))
        }
        Keyword::Die => after_first(lexemes, defined().then(items(0))).map(|(name, items)| {
            if items.is_empty() { Head::Net(name) } else { Head::NamedDie(name, items) }
        }),
        Keyword::Seen => after_first(lexemes, items(1)).map(|items| Head::Loose(Part::View(items))),
        Keyword::Maybe => after_first(lexemes, items(1)).map(Head::Maybe),
        Keyword::Count => after_first(lexemes, name()).map(Head::Count),
        Keyword::Solve => after_first(lexemes, name()).map(Head::Solve),
        Keyword::Walk => {
            after_first(lexemes, name().then(moves())).map(|(name, moves)| Head::Walk(name, moves))
        }
        Keyword::Board => after_first(lexemes, defined().then(size().or_not()))
            .map(|(name, size)| Head::Board(name, size)),
        // These have a lexer of their own.
        Keyword::Start
        | Keyword::Let
        | Keyword::Require
        | Keyword::Cost
        | Keyword::Set
        | Keyword::Show
        | Keyword::Goal => Err(Stop::default()),
        Keyword::Use => after_first(lexemes, name()).map(Head::Use),
        Keyword::Place => after_first(lexemes, items(1)).map(Head::Place),
        Keyword::Roll => after_first(lexemes, moves()).map(Head::Roll),
        Keyword::Spin => after_first(lexemes, spin()).map(Head::Spin),
        Keyword::Compare => after_first(lexemes, name().then(name()))
            .map(|(first, second)| Head::Compare(first, second)),
        Keyword::Dance => after_first(lexemes, defined().then(corner()))
            .map(|(name, corner)| Head::Dance(Some(name), corner)),
        Keyword::Expect => after_first(lexemes, stated()).map(|stated| {
            Head::Expect(stated, lexemes[1].span.to(lexemes[lexemes.len() - 1].span))
        }),
    }
}

/// Whether each line parses, and has all the faces that its statement needs.
pub fn is_complete(text: &str) -> bool {
    let is_whole = |head: Head<'_>| {
        let items = head.items();
        let may_ask = matches!(head, Head::Query(_) | Head::Maybe(_));
        let sides = items.iter().filter(|item| item.label.is_some()).map(|item| item.side);
        !head.lacks_faces()
            && (may_ask || sides.fold(Sides::NONE, Sides::with).iter().count() == items.len())
    };
    lines(text).all(|head| head.is_ok_and(is_whole))
}

fn parse<'t, 'a, T>(input: Input<'t, 'a>, grammar: impl Grammar<'t, 'a, T>) -> Result<T, Stop> {
    grammar.parse(input).into_result().map_err(|mut stops| stops.pop().unwrap_or_default())
}

fn after_first<'t, 'a, T>(input: Input<'t, 'a>, rest: impl Grammar<'t, 'a, T>) -> Result<T, Stop> {
    parse(input, any_ref().ignore_then(rest))
}

/// Any word is a name, even one that is also a keyword or a face.
fn name<'t, 'a: 't>() -> impl Grammar<'t, 'a, Name<'a>> {
    one(|lexeme| is_word(lexeme.text).then_some(Name { text: lexeme.text, span: lexeme.span }))
        .labelled(Wanted::Name)
}

fn defined<'t, 'a: 't>() -> impl Grammar<'t, 'a, Name<'a>> {
    name().then_ignore(word("=").labelled(Wanted::Equals))
}

fn items<'t, 'a: 't>(fewest: usize) -> impl Grammar<'t, 'a, Vec<Item<'a>>> {
    one(item).labelled(Wanted::Face).repeated().at_least(fewest).collect()
}

fn moves<'t, 'a: 't>() -> impl Grammar<'t, 'a, Vec<Move>> {
    one(movement).labelled(Wanted::Move).repeated().at_least(1).collect()
}

fn spin<'t, 'a: 't>() -> impl Grammar<'t, 'a, Turn> {
    word("cw").to(Turn::Clockwise).or(word("ccw").to(Turn::Counterclockwise)).labelled(Wanted::Spin)
}

fn block<'t, 'a: 't>() -> impl Grammar<'t, 'a, Part<'a>> {
    let colour =
        one(|lexeme| Some((Colour::from_letter(letter(lexeme)?)?, lexeme.span.start() as u32)));
    let spaced = colour.repeated().exactly(6).collect_exactly::<[_; 6]>();
    let joined = one(|lexeme| {
        let starts = std::array::from_fn(|index| (lexeme.span.start() + index) as u32);
        Some(Part::Block(joined_letters(lexeme, Colour::from_letter)?, starts))
    });
    spaced
        .map(|found| Part::Block(found.map(|(colour, _)| colour), found.map(|(_, start)| start)))
        .or(joined)
}

fn corner<'t, 'a: 't>() -> impl Grammar<'t, 'a, Corner> {
    let side = |axis: usize| {
        one(move |lexeme| {
            Side::from_letter(letter(lexeme)?).filter(|side| Corner::AXES[axis].contains(side))
        })
        .labelled(Wanted::Corner)
    };
    let spaced =
        side(0).then(side(1)).then(side(2)).filter_map(|((a, b), c)| Corner::from_sides([a, b, c]));
    spaced.or(one(|lexeme| Corner::from_sides(joined_letters(lexeme, Side::from_letter)?)))
}

fn stated<'t, 'a: 't>() -> impl Grammar<'t, 'a, Stated<'a>> {
    let verdict = one(|lexeme| {
        Verdict::ALL.into_iter().find(|verdict| verdict.name().eq_ignore_ascii_case(lexeme.text))
    });
    let words = one(|lexeme| {
        ["possible", "impossible", "many"]
            .into_iter()
            .find(|word| word.eq_ignore_ascii_case(lexeme.text))
    });
    let choices = items(1).separated_by(word("or")).at_least(1).collect::<Vec<_>>();
    let faces = choices.map(|mut all| {
        if all.len() == 1 { Stated::Faces(all.swap_remove(0)) } else { Stated::Choices(all) }
    });
    choice((
        faces.boxed(),
        verdict.map(Stated::Verdict).boxed(),
        words.map(Stated::Word).boxed(),
        route().map(Stated::Route).boxed(),
    ))
    .labelled(Wanted::Answer)
}

/// Any of the parts of a route, in their order.
fn route<'t, 'a: 't>() -> impl Grammar<'t, 'a, Route> {
    let rolls = one(|lexeme| Direction::from_letter(letter(lexeme)?))
        .labelled(Wanted::Direction)
        .repeated()
        .collect();
    let number = |name| word(name).ignore_then(integer()).or_not().boxed();
    let goal =
        word("goal").ignore_then(word("yes").to(true).or(word("no").to(false))).or_not().boxed();
    let value =
        one(|lexeme| match lexeme.text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(word) => grid::label(word).filter(|label| matches!(label, Label::Word(_))),
            None => grid::label(lexeme.text).filter(|label| matches!(label, Label::Number(_))),
        });
    let shown = word("show").ignore_then(value.repeated().collect()).or_not().boxed();
    chumsky::primitive::group((
        integer().then(rolls).or_not().boxed(),
        number("cost"),
        number("refused"),
        goal,
        shown,
    ))
    .map(|(counted, cost, refused, goal, shown)| {
        let (count, rolls): (_, Option<_>) = counted.unzip();
        Route { count, rolls: rolls.unwrap_or_default(), cost, refused, goal, shown }
    })
    .filter(|route| *route != Route::default())
}

fn labels<'t, 'a: 't>() -> impl Grammar<'t, 'a, Vec<Cell<'a>>> {
    let is_label = |text: &str| {
        is_word(text) || is_symbol(text) || matches!(grid::label(text), Some(Label::Number(_)))
    };
    one(move |lexeme| {
        is_label(lexeme.text).then_some(Cell { text: lexeme.text, span: lexeme.span })
    })
    .labelled(Wanted::Label)
    .repeated()
    .collect()
}

fn size<'t, 'a: 't>() -> impl Grammar<'t, 'a, Size> {
    let number = || integer().labelled(Wanted::Size);
    number()
        .then_ignore(word("x").labelled(Wanted::Size))
        .then(number())
        .map(|(rows, columns)| Size { rows, columns })
}

fn integer<'t, 'a: 't>() -> impl Grammar<'t, 'a, i64> {
    one(|lexeme| lexeme.text.parse().ok().filter(|_| lexeme.token == Token::Integer))
}

fn word<'t, 'a: 't>(text: &'static str) -> impl Grammar<'t, 'a, ()> {
    one(move |lexeme| lexeme.text.eq_ignore_ascii_case(text).then_some(()))
}

/// One lexeme that `read` accepts.
fn one<'t, 'a: 't, T>(read: impl Fn(&Lexeme<'a>) -> Option<T> + Copy) -> impl Grammar<'t, 'a, T> {
    chumsky::primitive::select_ref(move |lexeme, _| read(lexeme))
}

fn letter(lexeme: &Lexeme<'_>) -> Option<u8> {
    (lexeme.text.len() == 1).then(|| lexeme.initial())
}

fn joined_letters<T, const N: usize>(
    lexeme: &Lexeme<'_>,
    read: fn(u8) -> Option<T>,
) -> Option<[T; N]> {
    let letters: [u8; N] = lexeme.text.as_bytes().try_into().ok()?;
    let values: Option<Vec<T>> = letters.iter().map(|c| read(c.to_ascii_uppercase())).collect();
    values?.try_into().ok()
}

pub fn item<'a>(lexeme: &Lexeme<'a>) -> Option<Item<'a>> {
    let Lexeme { token, text, span } = *lexeme;
    let label = match token {
        Token::NumberFace => Some(Label::Number(text[1..].trim_start_matches('=').parse().ok()?)),
        Token::WordFace => Some(Label::word(&text[2..])),
        Token::Asked => None,
        _ => return None,
    };
    Some(Item { side: Side::from_letter(lexeme.initial())?, label, text, span })
}

fn movement(lexeme: &Lexeme<'_>) -> Option<Move> {
    let (letters, count) = match (lexeme.token, lexeme.text.split_once('*')) {
        (Token::Letters, _) => (lexeme.text, None),
        (Token::Repeat, Some((letters, count))) => {
            (letters, Some(count.parse().ok().filter(|&n| n <= REPEAT_LIMIT)?))
        }
        _ => return None,
    };
    Some(Move {
        directions: letters.bytes().map(Direction::from_letter).collect::<Option<_>>()?,
        count,
    })
}

impl<'t, 'a: 't> chumsky::error::Error<'t, Input<'t, 'a>> for Stop {
    fn merge(self, other: Self) -> Self {
        Self { wanted: self.wanted.or(other.wanted), ..self }
    }
}

impl<'t, 'a: 't> LabelError<'t, Input<'t, 'a>, DefaultExpected<'t, Lexeme<'a>>> for Stop {
    fn expected_found<I>(_: I, _: Option<MaybeRef<'t, Lexeme<'a>>>, span: SimpleSpan) -> Self {
        Self { index: span.start, wanted: None }
    }
}

impl<'t, 'a: 't> LabelError<'t, Input<'t, 'a>, Wanted> for Stop {
    fn expected_found<I: IntoIterator<Item = Wanted>>(
        wanted: I,
        _: Option<MaybeRef<'t, Lexeme<'a>>>,
        span: SimpleSpan,
    ) -> Self {
        Self { index: span.start, wanted: wanted.into_iter().next() }
    }

    fn label_with(&mut self, wanted: Wanted) {
        self.wanted = Some(wanted);
    }
}
