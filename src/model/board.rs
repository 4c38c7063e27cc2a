//! A board, with its rules compiled: every name is resolved, and conditions and values are types of their own.

use std::fmt;
use std::sync::Arc;

use super::{Die, Fingerprint, Label, Move};
use crate::geometry::{Direction, Side};
use crate::source::Span;

pub const CELL_LIMIT: usize = 1_000_000;

/// A label or a mark, small enough to copy. A word is an index into a list that starts with [`FIXED_WORDS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    Number(i64),
    Word(u32),
}

/// The empty cell, the wall, and the directions in the order of [`Direction::ALL`].
pub const FIXED_WORDS: [&str; 6] = [".", "#", "N", "E", "W", "S"];

impl Value {
    pub const EMPTY: Self = Self::Word(0);
    pub const WALL: Self = Self::Word(1);

    pub fn of_direction(direction: Direction) -> Self {
        Self::Word(2 + direction as u32)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub name: Arc<str>,
    /// From its first line to its last.
    pub extent: Span,
    /// Of that text, which decides all the rest.
    pub fingerprint: Fingerprint,
    pub rows: usize,
    pub columns: usize,
    /// The different things in the cells. The first is [`Value::EMPTY`].
    pub palette: Vec<Value>,
    /// Indices into the palette, row by row. A board that is given by its size has none.
    pub cells: Vec<u32>,
    pub words: Vec<Arc<str>>,
    /// The index of a cell.
    pub start: usize,
    pub rules: Rules,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    /// What its `wall` rules name.
    pub walls: Vec<Value>,
    pub start_cost: Option<Term>,
    /// With their first values.
    pub variables: Vec<(Arc<str>, Value)>,
    pub requires: Vec<Applied<Condition>>,
    pub costs: Vec<Applied<Term>>,
    pub sets: Vec<(Target, Applied<Term>)>,
    pub show: Option<Applied<Term>>,
    pub goal: Option<Condition>,
    /// The line of each rule, in the order written.
    pub spans: Vec<Span>,
    /// What the `require`s and `cost`s read, and what the goal does.
    pub roll_reads: Reads,
    pub goal_reads: Reads,
    /// How many items all the expressions have.
    pub size: usize,
}

/// Whatever is read besides the die, the direction and the cell under the die.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reads {
    pub row_or_column: bool,
    pub old_cell: bool,
}

/// A rule that applies when its `if` holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Applied<T> {
    pub span: Span,
    pub when: Option<Condition>,
    pub body: T,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Variable(usize),
    Side(Side),
    Cell,
    OldCell,
}

/// An expression that gives a value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term {
    pub span: Span,
    pub operation: Operation,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Operation {
    Constant(Value),
    New(Property),
    Old(Property),
    Direction,
    Variable(usize),
    Negate(Box<Term>),
    Arithmetic(Arithmetic, Box<[Term; 2]>),
}

/// What can be read before a roll and after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Property {
    Side(Side),
    Cell,
    Row,
    Column,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Condition {
    Moved,
    Not(Box<Condition>),
    And(Box<[Condition; 2]>),
    Or(Box<[Condition; 2]>),
    Compare(Comparison, Box<[Term; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

impl Term {
    pub fn constant(&self) -> Option<Value> {
        if let Operation::Constant(value) = self.operation { Some(value) } else { None }
    }
}

impl Condition {
    /// The number that a property must equal for this to hold.
    pub fn required(&self, property: Property) -> Option<i64> {
        match self {
            Self::And(both) => both.iter().find_map(|each| each.required(property)),
            Self::Compare(Comparison::Equal, terms)
                if terms.iter().any(|term| term.operation == Operation::New(property)) =>
            {
                match terms.iter().find_map(Term::constant)? {
                    Value::Number(number) => Some(number),
                    Value::Word(_) => None,
                }
            }
            Self::Compare(..) | Self::Or(_) | Self::Not(_) | Self::Moved => None,
        }
    }
}

impl Arithmetic {
    pub fn sign(self) -> &'static str {
        ["+", "-", "*", "/", "%"][self as usize]
    }
}

impl Comparison {
    /// The one that says the same with its operands swapped.
    pub fn flipped(self) -> Self {
        [Self::Equal, Self::Unequal, Self::Greater, Self::AtLeast, Self::Less, Self::AtMost]
            [self as usize]
    }

    pub fn sign(self) -> &'static str {
        ["==", "!=", "<", "<=", ">", ">="][self as usize]
    }
}

impl Board {
    pub fn len(&self) -> usize {
        self.rows * self.columns
    }

    pub fn palette_index(&self, cell: usize) -> usize {
        self.cells.get(cell).map_or(0, |&index| index as usize)
    }

    /// What a cell holds before any `set`.
    pub fn cell(&self, cell: usize) -> Value {
        self.palette[self.palette_index(cell)]
    }

    #[inline]
    pub fn is_wall(&self, value: Value) -> bool {
        value == Value::WALL || self.rules.walls.contains(&value)
    }

    /// A value that stands on the board or in its rules.
    pub fn label(&self, value: Value) -> Label {
        match value {
            Value::Number(number) => Label::Number(number),
            Value::Word(index) => Label::Word(self.words[index as usize].clone()),
        }
    }

    /// A cell's row and column, both from 1.
    pub fn place(&self, cell: usize) -> (usize, usize) {
        (cell / self.columns + 1, cell % self.columns + 1)
    }

    /// The next cell, if it is on the board.
    pub fn neighbour(&self, cell: usize, direction: Direction) -> Option<usize> {
        match direction {
            Direction::North => cell.checked_sub(self.columns),
            Direction::South => Some(cell + self.columns).filter(|&next| next < self.len()),
            Direction::East => Some(cell + 1).filter(|next| !next.is_multiple_of(self.columns)),
            Direction::West => (!cell.is_multiple_of(self.columns)).then(|| cell - 1),
        }
    }

    /// The cell at a row and a column, both from 1, if that is on the board.
    pub fn cell_at(&self, row: i64, column: i64) -> Option<usize> {
        let (row, column) = (usize::try_from(row).ok()?, usize::try_from(column).ok()?);
        let is_on_board = (1..=self.rows).contains(&row) && (1..=self.columns).contains(&column);
        is_on_board.then(|| (row - 1) * self.columns + column - 1)
    }

    /// The one cell where the goal can hold, if the goal gives its row and column.
    pub fn fixed_goal(&self) -> Option<usize> {
        let goal = self.rules.goal.as_ref()?;
        let required = |property, len| if len == 1 { Some(1) } else { goal.required(property) };
        goal.required(Property::Row).or(goal.required(Property::Column))?;
        self.cell_at(required(Property::Row, self.rows)?, required(Property::Column, self.columns)?)
    }

    pub fn has_cost(&self) -> bool {
        self.rules.start_cost.is_some() || !self.rules.costs.is_empty()
    }
}

/// A `solve`, a `walk`, or a `count` of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardRun {
    pub board: Arc<Board>,
    pub die: Arc<Die>,
    pub task: Task,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    Solve,
    Count,
    Walk(Box<[Move]>),
}

impl Task {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Solve => "solve",
            Self::Count => "count",
            Self::Walk(_) => "walk",
        }
    }
}

/// The answer of a dance, a `solve` or a `walk`, or as much of one as an `expect` states.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route {
    /// It is -1 for no route.
    pub count: Option<i64>,
    pub rolls: Vec<Direction>,
    pub cost: Option<i64>,
    pub refused: Option<i64>,
    pub goal: Option<bool>,
    pub shown: Option<Vec<Label>>,
}

impl Route {
    /// The count, if that is all there is.
    pub fn as_number(&self) -> Option<i64> {
        if *self == (Self { count: self.count, ..Self::default() }) { self.count } else { None }
    }

    pub fn of_rolls(rolls: Option<&[Direction]>) -> Self {
        let count = Some(rolls.map_or(-1, |rolls| rolls.len() as i64));
        Self { count, rolls: rolls.unwrap_or_default().to_vec(), ..Self::default() }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut gap = "";
        let mut part =
            |text: fmt::Arguments<'_>| write!(f, "{}{text}", std::mem::replace(&mut gap, " "));
        self.count.iter().try_for_each(|count| part(format_args!("{count}")))?;
        self.rolls.iter().try_for_each(|roll| part(format_args!("{roll}")))?;
        self.cost.iter().try_for_each(|cost| part(format_args!("cost {cost}")))?;
        self.refused.iter().try_for_each(|refused| part(format_args!("refused {refused}")))?;
        self.goal.iter().try_for_each(|&holds| {
            part(format_args!("goal {}", if holds { "yes" } else { "no" }))
        })?;
        self.shown.iter().try_for_each(|_| part(format_args!("show")))?;
        self.shown.iter().flatten().try_for_each(|label| part(format_args!("{}", label.quoted())))
    }
}
