//! The grammar of one line, as in `grammar/cube.ebnf`.
//!
//! It takes any number of faces and labels, so that the checker can say which are missing.

use chumsky::prelude::{IterParser, Parser, any_ref, choice, empty, group};

use super::ast::{
    Block, Cells, Condition, DieFaces, Item, Layout, Number, Part, Picture, Pile, Rows, Stated,
    Statement, Test,
};
use super::grid::Cell;
use super::keyword::Keyword;
use super::rule;
use super::terminal::{Grammar, Input, Kind, Stop, one, one_of, word};
use super::token::{Lexeme, Name, Token, split_angle};
use crate::geometry::{Corner, Direction, Side, Turn};
use crate::model::stack::{Counted, Extreme, Touch};
use crate::model::{Colour, Label, Move, Reply, Route, is_word};
use crate::source::is_line_separator;

const REPEAT_LIMIT: u64 = 1_000_000_000_000_000_000;

/// Parses lexemes that hold no comment. A keyword picks its own part of the grammar, so that only that part is built.
pub fn line<'a>(input: &[Lexeme<'a>]) -> Result<Statement<'a>, Stop> {
    let Some(keyword) = input.first().and_then(|first| Keyword::of(first.text)) else {
        let query = items(1).map(Statement::Query);
        let digit_die = word("D").ignore_then(items(0)).map(Statement::DigitDie);
        let unnamed_dance = corner().map(|corner| dance(None, corner));
        return parse(
            input,
            choice((
                query,
                digit_die,
                block().map(Part::Block).map(Statement::Stray),
                unnamed_dance,
            )),
        );
    };
    match keyword {
        Keyword::Die => after_keyword(input, die()),
        Keyword::Seen => {
            let of_stack = number()
                .then(items(1))
                .map(|(die, items)| Part::Condition(Condition::Seen(die, items)));
            after_keyword(input, items(1).map(Part::View).or(of_stack)).map(Statement::Stray)
        }
        Keyword::Stack => after_keyword(input, stack()),
        Keyword::Touch => after_keyword(input, touch())
            .map(|touch| Statement::Stray(Part::Condition(Condition::Touch(touch)))),
        Keyword::Distinct => after_keyword(input, side().repeated().at_least(1).collect())
            .map(|sides| Statement::Stray(Part::Condition(Condition::Distinct(sides)))),
        Keyword::In => after_keyword(input, group((name(), number(), items(1))))
            .map(|(name, die, items)| Statement::In(name, die, items)),
        Keyword::Sum => after_keyword(input, sum()),
        Keyword::Title => after_keyword(input, text()).map(Statement::Title),
        Keyword::Language => after_keyword(input, name()).map(Statement::Language),
        Keyword::Question => after_keyword(input, text()).map(Statement::Question),
        Keyword::Answer => after_keyword(input, text()).map(Statement::Answer),
        Keyword::Use => after_keyword(input, name()).map(Statement::Use),
        Keyword::Maybe => after_keyword(
            input,
            items(1).map(Statement::Maybe).or(word("which").ignore_then(which(true))),
        ),
        Keyword::Which => after_keyword(input, which(false)),
        Keyword::Option => {
            let picture =
                items(1).map(Picture::Faces).or(empty().to(Picture::Rows(Rows::default())));
            after_keyword(input, picture).map(Part::Option).map(Statement::Stray)
        }
        Keyword::Place => after_keyword(input, items(1)).map(Statement::Place),
        Keyword::Roll => after_keyword(input, moves()).map(Statement::Roll),
        Keyword::Spin => after_keyword(input, spin()).map(Statement::Spin),
        Keyword::Compare => {
            after_keyword(input, name().then(name())).map(|(a, b)| Statement::Compare(a, b))
        }
        Keyword::Count => after_keyword(input, name()).map(Statement::Count),
        Keyword::Dance => after_keyword(input, defined().then(corner()))
            .map(|(name, corner)| dance(Some(name), corner)),
        Keyword::Board => after_keyword(input, board()),
        Keyword::Solve => after_keyword(input, name()).map(Statement::Solve),
        Keyword::Walk => after_keyword(input, name().then(moves()))
            .map(|(name, moves)| Statement::Walk(name, moves)),
        Keyword::Expect => after_keyword(input, stated())
            .map(|stated| Statement::Expect(stated, input[1].span.to(input[input.len() - 1].span))),
        Keyword::Start => board_rule(input, rule::start()),
        Keyword::Wall => board_rule(input, rule::walls()),
        Keyword::Let => board_rule(input, rule::variable()),
        Keyword::Require => board_rule(input, rule::guarded().map(rule::Rule::Require).boxed()),
        Keyword::Cost => board_rule(input, rule::guarded().map(rule::Rule::Cost).boxed()),
        Keyword::Set => board_rule(input, rule::set()),
        Keyword::Show => board_rule(input, rule::guarded().map(rule::Rule::Show).boxed()),
        Keyword::Goal => board_rule(input, rule::expression().map(rule::Rule::Goal).boxed()),
    }
}

fn parse<'t, 'a, T>(input: Input<'t, 'a>, grammar: impl Grammar<'t, 'a, T>) -> Result<T, Stop> {
    grammar.parse(input).into_result().map_err(|mut stops| stops.pop().unwrap_or_default())
}

fn after_keyword<'t, 'a, T>(
    input: Input<'t, 'a>,
    rest: impl Grammar<'t, 'a, T>,
) -> Result<T, Stop> {
    parse(input, any_ref().ignore_then(rest))
}

fn board_rule<'t, 'a>(
    input: Input<'t, 'a>,
    rest: impl Grammar<'t, 'a, rule::Rule<'a>>,
) -> Result<Statement<'a>, Stop> {
    if let Some((index, _)) = rule::passed_limit(input) {
        return Err(Stop { index, wanted: Vec::new() });
    }
    after_keyword(input, rest).map(|rule| Statement::Stray(Part::Rule(rule.into())))
}

fn die<'t, 'a: 't>() -> impl Grammar<'t, 'a, Statement<'a>> {
    let viewed = word("any")
        .ignore_then(labels())
        .map(|labels| DieFaces::Viewed { labels, views: Vec::new() });
    let faces = choice((
        viewed,
        items(1).map(DieFaces::Listed),
        empty().to(DieFaces::Net(Rows::default())),
    ));
    defined().then(faces).map(|(name, faces)| Statement::Die { name, faces })
}

fn dance(name: Option<Name<'_>>, start: Corner) -> Statement<'_> {
    Statement::Dance { name, start, blocks: Vec::with_capacity(8) }
}

fn board<'t, 'a: 't>() -> impl Grammar<'t, 'a, Statement<'a>> {
    let size = integer()
        .then_ignore(word("x"))
        .then(integer())
        .map(|(rows, columns)| Cells::Size { rows, columns });
    let cells = size.or(empty().to(Cells::Rows(Rows::default())));
    defined().then(cells).map(|(name, cells)| Statement::Board { name, cells, rules: Vec::new() })
}

fn stack<'t, 'a: 't>() -> impl Grammar<'t, 'a, Statement<'a>> {
    let pile = one(Kind::Pile, |&Lexeme { text, span, .. }| Pile::read(Cell { text, span }));
    let tower = pile.repeated().at_least(1).collect().map(Layout::Tower);
    let layout = tower.or(empty().to(Layout::Rows(Rows { has_piles: true, ..Rows::default() })));
    defined().then(layout).map(|(name, layout)| Statement::Stack {
        name,
        layout,
        conditions: Vec::new(),
    })
}

fn which<'t, 'a: 't>(is_maybe: bool) -> impl Grammar<'t, 'a, Statement<'a>> {
    let is_not = word("is").then(word("not")).ignore_then(name()).map(|name| (true, Some(name)));
    let is = word("is").ignore_then(name()).map(|name| (false, Some(name)));
    let does_not_fold = word("does").then(word("not")).then(word("fold")).to((true, None));
    choice((is_not, is, word("folds").to((false, None)), does_not_fold))
        .map(move |(is_negated, die)| Statement::Which {
            test: Test { is_maybe, is_negated, die },
            options: Vec::new(),
        })
        .boxed()
}

fn touch<'t, 'a: 't>() -> impl Grammar<'t, 'a, Touch> {
    choice((
        word("same").to(Touch::Same),
        word("different").to(Touch::Different),
        integer().map(Touch::Sum),
    ))
}

fn sum<'t, 'a: 't>() -> impl Grammar<'t, 'a, Statement<'a>> {
    let extreme = one_of(&[Extreme::Most, Extreme::Least], Extreme::word).or_not();
    let counted = side().map(Counted::Side).or(one_of(Counted::WORDS, Counted::word));
    group((name(), extreme, counted))
        .map(|(name, extreme, counted)| Statement::Sum(name, extreme, counted))
}

fn side<'t, 'a: 't>() -> impl Grammar<'t, 'a, Side> {
    one(Kind::Side, |lexeme| Side::from_letter(letter(lexeme)?))
}

fn number<'t, 'a: 't>() -> impl Grammar<'t, 'a, Number> {
    one(Kind::Number, |lexeme| Some(Number { value: lexeme.integer()?, span: lexeme.span }))
}

/// Bytes that are not UTF-8 would be printed as something else, and a separator may hide a statement.
fn text<'t, 'a: 't>() -> impl Grammar<'t, 'a, &'a str> {
    one(Kind::Text, |lexeme| {
        let is_faulty =
            |character| character == char::REPLACEMENT_CHARACTER || is_line_separator(character);
        (lexeme.token == Token::Text && !lexeme.text.contains(is_faulty)).then_some(lexeme.text)
    })
}

/// Any word is a name, even one that is also a keyword or a face.
fn as_name<'a>(lexeme: &Lexeme<'a>) -> Option<Name<'a>> {
    is_word(lexeme.text).then_some(Name { text: lexeme.text, span: lexeme.span })
}

fn name<'t, 'a: 't>() -> impl Grammar<'t, 'a, Name<'a>> {
    one(Kind::Name, as_name)
}

fn defined<'t, 'a: 't>() -> impl Grammar<'t, 'a, Name<'a>> {
    one(Kind::NewName, as_name).then_ignore(word("="))
}

fn items<'t, 'a: 't>(fewest: usize) -> impl Grammar<'t, 'a, Vec<Item<'a>>> {
    one(Kind::Face, item).repeated().at_least(fewest).collect()
}

fn labels<'t, 'a: 't>() -> impl Grammar<'t, 'a, Vec<Cell<'a>>> {
    let label =
        |&Lexeme { text, span, .. }: &Lexeme<'a>| Label::read(text).map(|_| Cell { text, span });
    one(Kind::Label, label).repeated().collect()
}

fn moves<'t, 'a: 't>() -> impl Grammar<'t, 'a, Vec<Move>> {
    one(Kind::Move, movement).repeated().at_least(1).collect()
}

fn spin<'t, 'a: 't>() -> impl Grammar<'t, 'a, Turn> {
    word("cw").to(Turn::Clockwise).or(word("ccw").to(Turn::Counterclockwise))
}

fn corner<'t, 'a: 't>() -> impl Grammar<'t, 'a, Corner> {
    let side = |axis: usize| {
        one(Kind::Corner, move |lexeme| {
            Side::from_letter(letter(lexeme)?).filter(|side| Corner::AXES[axis].contains(side))
        })
    };
    let spaced = group([side(0), side(1), side(2)])
        .map(|sides| Corner::from_sides(sides).unwrap_or_default());
    spaced.or(one(Kind::Corner, |lexeme| {
        Corner::from_sides(joined_letters(lexeme, Side::from_letter)?)
    }))
}

fn block<'t, 'a: 't>() -> impl Grammar<'t, 'a, Block> {
    let colour = one(Kind::Colour, |lexeme| {
        Some((Colour::from_letter(letter(lexeme)?)?, lexeme.span.start() as u32))
    });
    let spaced = colour.repeated().exactly(6).collect_exactly::<[_; 6]>();
    let joined = one(Kind::Colour, |lexeme| {
        let starts = std::array::from_fn(|index| (lexeme.span.start() + index) as u32);
        Some(Block { colours: joined_letters(lexeme, Colour::from_letter)?, starts })
    });
    spaced
        .map(|found| Block {
            colours: found.map(|(colour, _)| colour),
            starts: found.map(|(_, start)| start),
        })
        .or(joined)
}

fn stated<'t, 'a: 't>() -> impl Grammar<'t, 'a, Stated<'a>> {
    let faces = items(1).separated_by(word("or")).at_least(1).collect().map(Stated::Faces);
    let words = one_of(Reply::WORDS, |reply| reply.word().unwrap_or_default());
    // Each part of a route may be missing, but not all of them.
    let route = any_ref().rewind().ignore_then(route()).map(Reply::Route);
    let option = one(Kind::Option, |lexeme| letter(lexeme).filter(u8::is_ascii_uppercase));
    let options = option.separated_by(word("or")).at_least(1).collect().map(Stated::Options);
    choice((faces.boxed(), options.boxed(), words.or(route).map(Stated::Plain).boxed()))
}

/// Any of the parts of a route, in their order.
fn route<'t, 'a: 't>() -> impl Grammar<'t, 'a, Route> {
    let rolls =
        one(Kind::Direction, |lexeme| Direction::from_letter(letter(lexeme)?)).repeated().collect();
    let number = |name| word(name).ignore_then(integer()).or_not().boxed();
    let goal =
        word("goal").ignore_then(word("yes").to(true).or(word("no").to(false))).or_not().boxed();
    let value = one(Kind::Value, |lexeme| {
        Label::read(lexeme.text).filter(|_| matches!(lexeme.token, Token::Quoted | Token::Integer))
    });
    let shown = word("show").ignore_then(value.repeated().collect()).or_not().boxed();
    group((integer().then(rolls).or_not().boxed(), number("cost"), number("refused"), goal, shown))
        .map(|(counted, cost, refused, goal, shown)| {
            let (count, rolls): (_, Option<_>) = counted.unzip();
            Route { count, rolls: rolls.unwrap_or_default(), cost, refused, goal, shown }
        })
}

fn integer<'t, 'a: 't>() -> impl Grammar<'t, 'a, i64> {
    one(Kind::Number, Lexeme::integer)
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
    let (face, angle) = split_angle(text);
    let label = match token {
        Token::NumberFace => Some(Label::Number(face[1..].trim_start_matches('=').parse().ok()?)),
        Token::WordFace => Some(Label::read(&face[2..])?),
        Token::Asked => None,
        _ => return None,
    };
    Some(Item { side: Side::from_letter(lexeme.initial())?, label, angle, text, span })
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
