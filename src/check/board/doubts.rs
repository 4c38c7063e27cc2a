//! Comparisons that are valid but can hardly be meant. Brackets round an operand say that it is meant.

use super::scope::Scope;
use crate::check::Defined;
use crate::check::problems::doubt::{Doubt, Oddity, Place};
use crate::diagnostic::Edit;
use crate::geometry::Direction;
use crate::model::{Board, Comparison, Condition, Label, Operation, Property, Value};
use crate::source::{Span, plain_characters};
use crate::syntax::rule::Builtin;
use crate::syntax::{Keyword, grid};

/// How many of a board's words are searched for one that was meant.
const MOST_WORDS: usize = 1000;

/// Something that a rule compares with `subject`, or gives to it.
#[derive(Clone, Debug)]
pub struct Use {
    pub keyword: Keyword,
    pub subject: Operation,
    /// With the subject on its left. A `set` has none.
    pub comparison: Option<Comparison>,
    pub other: Operation,
    /// That of `other`.
    pub span: Span,
    pub is_bracketed: bool,
}

impl Use {
    fn property(operation: &Operation) -> Option<Property> {
        match operation {
            Operation::New(property) | Operation::Old(property) => Some(*property),
            _ => None,
        }
    }

    /// The value that it tests its subject for.
    pub fn tested(&self) -> Option<Value> {
        match (&self.other, self.comparison) {
            (Operation::Constant(value), Some(Comparison::Equal | Comparison::Unequal)) => {
                Some(*value)
            }
            _ => None,
        }
    }

    pub fn depends_on_die(&self) -> bool {
        matches!(Self::property(&self.subject), Some(Property::Side(_))) && !self.is_bracketed
    }

    /// `all` are the uses in every rule of the board.
    pub fn doubt(&self, scope: &Scope, board: &Board, all: &[Self]) -> Option<Doubt> {
        let oddity = match (&self.subject, &self.other) {
            (Operation::Direction, Operation::New(Property::Side(side))) => {
                Oddity::SideForDirection(*side)
            }
            _ if self.is_bracketed => return None,
            (_, Operation::New(Property::Side(side))) => {
                let letters =
                    [Builtin::Side(*side).word(), ["t", "n", "e", "w", "s", "b"][*side as usize]];
                let is_held = |letter: &&str| {
                    scope.word(letter).is_some_and(|it| scope.is_given(&self.subject, it))
                };
                Oddity::SideOrLabel(*side, letters.into_iter().find(is_held)?)
            }
            _ => self.never(self.tested()?, scope, board, all)?,
        };
        Some(Doubt { operand: self.span, oddity })
    }

    fn never(&self, value: Value, scope: &Scope, board: &Board, all: &[Self]) -> Option<Oddity> {
        let label = scope.label(value);
        let is_cell = Self::property(&self.subject) == Some(Property::Cell);
        // A wall is never under the die, whether or not a rule says so again.
        let is_refused =
            self.keyword == Keyword::Require && self.comparison == Some(Comparison::Unequal);
        let (place, is_error) = match (&self.subject, Self::property(&self.subject)) {
            (Operation::Direction, _)
                if !Direction::ALL.map(Value::of_direction).contains(&value) =>
            {
                (Place::Direction, true)
            }
            (_, Some(Property::Row | Property::Column)) if !matches!(value, Value::Number(1..)) => {
                (Place::RowOrColumn, true)
            }
            _ if is_cell
                && self.keyword != Keyword::Wall
                && board.is_wall(value)
                && !scope.assigned_to_cells.may_be(value) =>
            {
                (Place::UnderDie, !is_refused)
            }
            (subject, _) if !scope.may_hold(subject, value) => {
                let held: Vec<Value> = scope.given_to(subject).take(MOST_WORDS).collect();
                let is_twin = |&twin: &Value| {
                    label.is_nearly(&scope.label(twin))
                        && all.iter().all(|each| each.tested() != Some(twin))
                };
                let number = plain_characters(&label.to_string()).parse().ok().map(Value::Number);
                let number = number.filter(|&number| scope.may_hold(subject, number));
                if let Some(twin) = held.iter().copied().chain(number).find(is_twin) {
                    let is_wall = self.keyword == Keyword::Wall;
                    return Some(Oddity::Near { label, twin: scope.label(twin), is_wall });
                } else if self.keyword == Keyword::Wall {
                    return several_cells(&label, scope).map(Oddity::SeveralWalls);
                }
                let words = held
                    .into_iter()
                    .filter(|it| matches!(it, Value::Word(_)))
                    .map(|it| scope.label(it));
                let is_needed = board.rules.goal.as_ref().is_some_and(|goal| {
                    let is_lacking = |each: &Self| {
                        each.comparison == Some(Comparison::Equal)
                            && each.tested().is_some_and(|it| !scope.may_hold(&each.subject, it))
                    };
                    first_impossible(goal, all, &is_lacking) == Some(self.span)
                });
                if is_cell {
                    (Place::Cell(words.collect()), is_needed)
                } else {
                    (Place::Variable, false)
                }
            }
            _ => return None,
        };
        Some(Oddity::Never { label, place, is_error })
    }

    /// A doubt that only a `solve`, `walk` or `count` can raise, since it knows the die.
    pub fn doubt_with_die(&self, die: &Defined, board: &Board, all: &[Self]) -> Option<Doubt> {
        let labels = &die.die.labels;
        let changes_die = board
            .rules
            .sets
            .iter()
            .any(|(target, _)| matches!(target, crate::model::Target::Side(_)));
        let oddity = match &self.other {
            Operation::New(Property::Side(side)) => {
                let letter = Builtin::Side(*side).word();
                labels
                    .contains(&Label::word(letter))
                    .then_some(Oddity::SideOrLabel(*side, letter))?
            }
            other if Self::property(other) == Some(Property::Cell) && self.comparison.is_some() => {
                let cells: Vec<Label> =
                    board.palette.iter().take(MOST_WORDS).map(|&it| board.label(it)).collect();
                die.words.iter().filter(|it| !it.is_quoted && !cells.contains(&it.label)).find_map(
                    |own| {
                        let twin = cells
                            .iter()
                            .find(|it| own.label.is_nearly(it) && !labels.contains(it))?;
                        Some(Oddity::NearOnDie {
                            die: die.words.clone(),
                            label: own.label.clone(),
                            twin: twin.clone(),
                        })
                    },
                )?
            }
            _ => {
                let label = Some(board.label(self.tested()?)).filter(|it| !labels.contains(it))?;
                let is_named = |twin: &Label| {
                    all.iter().filter_map(Self::tested).any(|it| board.label(it) == *twin)
                };
                match labels.iter().find(|twin| label.is_nearly(twin) && !is_named(twin)) {
                    _ if changes_die => return None,
                    Some(twin) => Oddity::Near { label, twin: twin.clone(), is_wall: false },
                    None => {
                        Oddity::Never { label, place: Place::Die(labels.clone()), is_error: false }
                    }
                }
            }
        };
        Some(Doubt { operand: self.span, oddity })
    }

    fn is_off(&self, (rows, columns): (usize, usize)) -> bool {
        let last = match Self::property(&self.subject) {
            Some(Property::Row) => rows as i64,
            Some(Property::Column) => columns as i64,
            _ => return false,
        };
        let Operation::Constant(Value::Number(number)) = self.other else { return false };
        match self.comparison {
            Some(Comparison::Equal | Comparison::AtLeast) => number > last,
            Some(Comparison::Greater) => number >= last,
            Some(Comparison::AtMost) => number < 1,
            Some(Comparison::Less) => number <= 1,
            Some(Comparison::Unequal) | None => false,
        }
    }
}

/// The cells that a word lists, as `"XY"` or `"X, Y"` does, if the board has them.
fn several_cells(label: &Label, scope: &Scope) -> Option<Vec<Label>> {
    let Label::Word(word) = label else { return None };
    let is_there = |cell: &Label| match cell {
        Label::Number(number) => scope.on_board.contains(&Value::Number(*number)),
        Label::Word(word) => scope.is_on_board(word),
    };
    let listed = Vec::from_iter(word.split([' ', ',', ';']).filter_map(grid::label));
    let joined =
        word.chars().map(|each| grid::label(&each.to_string())).collect::<Option<Vec<_>>>();
    Some(listed)
        .filter(|cells| cells.iter().any(is_there))
        .or(joined.filter(|cells| cells.iter().all(is_there)))
}

/// A goal that needs a row or a column that the board lacks.
pub fn goal_off_board(board: &Board, all: &[Use]) -> Option<Doubt> {
    let goal = board.rules.goal.as_ref()?;
    let (rows, columns) = (board.rows, board.columns);
    let operand = first_impossible(goal, all, &|each| each.is_off((rows, columns)))?;
    let number = |property| {
        let is_it =
            |each: &&Use| each.keyword == Keyword::Goal && each.subject == Operation::New(property);
        all.iter().find(is_it).map(|each| each.span).zip(goal.required(property))
    };
    let swapped = match (number(Property::Row), number(Property::Column)) {
        (Some((at_row, row)), Some((at_column, column)))
            if board.cell_at(column, row).is_some() =>
        {
            vec![Edit::new(at_row, column), Edit::new(at_column, row)]
        }
        _ => Vec::new(),
    };
    Some(Doubt { operand, oddity: Oddity::OffBoard { rows, columns, swapped } })
}

/// If some comparisons never hold, and a condition therefore cannot: the first operand to blame.
fn first_impossible(
    condition: &Condition,
    all: &[Use],
    never_holds: &dyn Fn(&Use) -> bool,
) -> Option<Span> {
    let within = |each| first_impossible(each, all, never_holds);
    match condition {
        Condition::And(both) => both.iter().find_map(within),
        Condition::Or(both) => within(&both[1]).and(within(&both[0])),
        Condition::Compare(_, terms) => {
            let mut uses =
                all.iter().filter(|each| terms.iter().any(|term| term.span == each.span));
            uses.find(|each| !each.is_bracketed && never_holds(each)).map(|each| each.span)
        }
        Condition::Not(_) | Condition::Moved => None,
    }
}
