//! Comparisons that are valid but can hardly be meant. Brackets round an operand say that it is meant.

use super::scope::Scope;
use crate::check::Defined;
use crate::check::written::{Written, respell};
use crate::diagnostic::wording::{list, nearest, short_list};
use crate::diagnostic::{Code, Diagnostic, Edit, Problem, common};
use crate::geometry::{Angle, Direction, Side};
use crate::model::{Board, Comparison, Condition, Label, Operation, Property, Value};
use crate::source::{Source, Span, quote};
use crate::syntax::Keyword;
use crate::syntax::rule::Builtin;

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

pub struct Doubt {
    /// The operand in doubt.
    pub operand: Span,
    kind: Kind,
}

enum Kind {
    /// `direction == N`.
    SideForDirection(Side),
    /// `cell == S` on a board with an `S`, or `T == W` with a die that has a `W`.
    SideOrLabel(Side, &'static str),
    /// `cell == "G"` on a board with a `g`.
    Near { label: Label, twin: Label, is_wall: bool },
    /// `B == cell`, where the die has `red` and the board `Red`.
    NearOnDie { die: Vec<Written>, label: Label, twin: Label },
    /// It is an error, unless the rule may be meant for other boards too, or changes nothing.
    Never { label: Label, place: Place, is_error: bool },
    /// `goal row == 3` on two rows. The edits swap the row and the column, if those then fit.
    OffBoard { rows: usize, columns: usize, swapped: Vec<Edit> },
}

/// Where a label can never be.
enum Place {
    UnderDie,
    Direction,
    /// With some words of the board.
    Cell(Vec<Label>),
    RowOrColumn,
    Variable,
    Die([Label; 6]),
}

impl Doubt {
    pub fn is_error(&self) -> bool {
        !matches!(self.kind, Kind::Never { is_error: false, .. })
    }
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
        let kind = match (&self.subject, &self.other) {
            (Operation::Direction, Operation::New(Property::Side(side))) => {
                Kind::SideForDirection(*side)
            }
            _ if self.is_bracketed => return None,
            (_, Operation::New(Property::Side(side))) => {
                let letters =
                    [Builtin::Side(*side).word(), ["t", "n", "e", "w", "s", "b"][*side as usize]];
                let is_held = |letter: &&str| {
                    scope.word(letter).is_some_and(|it| scope.is_given(&self.subject, it))
                };
                Kind::SideOrLabel(*side, letters.into_iter().find(is_held)?)
            }
            _ => self.never(self.tested()?, scope, board, all)?,
        };
        Some(Doubt { operand: self.span, kind })
    }

    fn never(&self, value: Value, scope: &Scope, board: &Board, all: &[Self]) -> Option<Kind> {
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
                if let Some(twin) = held.iter().copied().find(is_twin) {
                    let is_wall = self.keyword == Keyword::Wall;
                    return Some(Kind::Near { label, twin: scope.label(twin), is_wall });
                } else if self.keyword == Keyword::Wall {
                    return None;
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
        Some(Kind::Never { label, place, is_error })
    }

    /// A doubt that only a `solve`, `walk` or `count` can raise, since it knows the die.
    pub fn doubt_with_die(&self, die: &Defined, board: &Board, all: &[Self]) -> Option<Doubt> {
        let labels = &die.die.labels;
        let changes_die = board
            .rules
            .sets
            .iter()
            .any(|(target, _)| matches!(target, crate::model::Target::Side(_)));
        let kind = match &self.other {
            Operation::New(Property::Side(side)) => {
                let letter = Builtin::Side(*side).word();
                labels.contains(&Label::word(letter)).then_some(Kind::SideOrLabel(*side, letter))?
            }
            other if Self::property(other) == Some(Property::Cell) && self.comparison.is_some() => {
                let cells: Vec<Label> =
                    board.palette.iter().take(MOST_WORDS).map(|&it| board.label(it)).collect();
                die.words.iter().filter(|it| !it.is_quoted && !cells.contains(&it.label)).find_map(
                    |own| {
                        let twin = cells
                            .iter()
                            .find(|it| own.label.is_nearly(it) && !labels.contains(it))?;
                        Some(Kind::NearOnDie {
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
                    Some(twin) => Kind::Near { label, twin: twin.clone(), is_wall: false },
                    None => {
                        Kind::Never { label, place: Place::Die(labels.clone()), is_error: false }
                    }
                }
            }
        };
        Some(Doubt { operand: self.span, kind })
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
    Some(Doubt { operand, kind: Kind::OffBoard { rows, columns, swapped } })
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

/// The direction that a letter or a word stands for.
pub fn direction_meant_by(word: &str) -> Option<Direction> {
    let long = ["up", "down", "left", "right", "north", "east", "south", "west"]
        .into_iter()
        .find(|long| long[..1].eq_ignore_ascii_case(word));
    Direction::for_word(long.unwrap_or(word))
}

const DIRECTIONS: &str = "a direction is `\"N\"`, `\"E\"`, `\"S\"` or `\"W\"`";

impl Problem for Doubt {
    /// `span` is the operand, or the statement that brings in the die.
    fn describe(&self, span: Span, source: &Source) -> Diagnostic {
        let operand = self.operand;
        let write = |label: &Label| Edit::new(operand, label.quoted());
        let bracketed = Edit::new(operand, format!("({})", source.slice(operand)));
        let report = match &self.kind {
            Kind::SideForDirection(side) => {
                let note = format!("this is {}", Builtin::Side(*side).meaning());
                let report = Diagnostic::new(
                    Code::MissingQuotes,
                    "`direction` is compared with a side of the die",
                    span,
                    note,
                );
                match Direction::toward(*side) {
                    Some(way) => report
                        .suggest("a direction is quoted", Edit::new(operand, format!("\"{way}\""))),
                    None => report.help(DIRECTIONS),
                }
            }
            Kind::SideOrLabel(side, letter) => {
                let message =
                    format!("`{letter}` may be a label here, or the die's {} side", side.name());
                Diagnostic::new(Code::SideOrLabel, message, span, "without quotes, it is the side")
                    .suggest("if the label is meant, quote it", write(&Label::word(letter)))
                    .suggest("if the side is meant", bracketed)
            }
            Kind::Near { label, twin, is_wall } => common::near_label(label, twin, span)
                .suggest("if they are one label", write(twin))
                .suggest(
                    "if they are two",
                    if *is_wall { write(&Label::word("#")) } else { bracketed },
                ),
            Kind::NearOnDie { die, label, twin } => {
                let as_twin = respell(source, die, |it| {
                    (it.label == *label).then(|| it.with(twin, Angle::Upright))
                });
                common::near_label(label, twin, span)
                    .suggest("if they are one label", as_twin)
                    .suggest("if they are two", bracketed)
            }
            Kind::Never { label, place, is_error } => {
                let (place, help, meant) = place.words(label);
                let message = format!("{} can never be {place}", quote(label.quoted()));
                let code = if *is_error { Code::NeverSo } else { Code::NeverThere };
                Diagnostic::new(code, message, span, "so the comparison always comes out the same")
                    .help(help)
                    .suggest_any("", meant.iter().map(write))
                    .suggest("if that is meant", bracketed)
            }
            Kind::OffBoard { rows, columns, swapped } => {
                let note = format!("the rows are 1 to {rows}, and the columns 1 to {columns}");
                let swapped = (!swapped.is_empty()).then(|| Edit::all_of(source, swapped.clone()));
                Diagnostic::new(Code::NeverSo, "this goal is off the board", span, note)
                    .suggest_any("a row counts from the north, and a column from the west", swapped)
                    .suggest("if that is meant", bracketed)
            }
        };
        if span == operand { report } else { report.related(operand, "in this rule") }
    }
}

impl Place {
    /// The place, some help, and what may be meant for the label.
    fn words(&self, label: &Label) -> (&'static str, String, Option<Label>) {
        let text = label.to_string();
        match self {
            Self::UnderDie => {
                ("under the die", "a roll onto a wall is refused, with no rule for it".into(), None)
            }
            Self::Direction => (
                "the direction",
                DIRECTIONS.into(),
                direction_meant_by(&text).map(|way| Label::word(&way.to_string())),
            ),
            Self::Cell(words) if words.is_empty() => {
                ("in a cell", "the board has only numbers".into(), None)
            }
            Self::Cell(words) => {
                let words: Vec<String> = words.iter().map(Label::to_string).collect();
                let near = nearest(&text, words.iter().map(String::as_str))
                    .into_iter()
                    .find(|_| text.len() > 2);
                let all = short_list(words.iter().map(quote), 8, "and");
                (
                    "in a cell",
                    format!("the words and marks on the board are {all}"),
                    near.map(Label::word),
                )
            }
            Self::RowOrColumn => (
                "a row or a column",
                "rows and columns count from 1, from the north-west".into(),
                None,
            ),
            Self::Variable => {
                ("this variable's value", "no `let` or `set` gives it that".into(), None)
            }
            Self::Die(labels) => {
                let labels = list(labels.iter().map(|label| quote(label.quoted())), "and");
                ("on a side of this die", format!("the die's labels are {labels}"), None)
            }
        }
    }
}
