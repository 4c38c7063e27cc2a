//! What a question gives in pictures, and what it asks. Nothing here holds an answer.

use std::sync::Arc;

use crate::eval::{Asked, Current, ROLL_LIMIT};
use crate::geometry::{Direction, PICTURES, Rotation, Side};
use crate::model::{
    Action, Ask, Board, Candidates, Dance, Die, Face, Motion, Move, Stack, StackRun, Task, Which,
};

#[derive(Clone, Debug)]
pub enum Problem {
    /// The die lies with the given faces. With `is_maybe`, any number of answers may be right.
    Faces {
        dice: Candidates,
        given: Vec<Face>,
        asked: Vec<Side>,
        is_maybe: bool,
    },
    Path {
        start: Start,
        asked: Vec<Side>,
    },
    Which(Arc<Which>),
    Compare([Arc<Die>; 2]),
    CountDice(Candidates),
    /// `walk` has the rolls of that task, up to one past the limit.
    Board {
        start: Start,
        board: Arc<Board>,
        task: Task,
        walk: Vec<Direction>,
    },
    Stack(Arc<StackRun>),
    Dance(Dance),
    /// Its text alone asks. It shows what its statements bring in.
    Open {
        dice: Vec<Candidates>,
        start: Option<Start>,
        boards: Vec<Arc<Board>>,
        stacks: Vec<Arc<Stack>>,
    },
}

/// A die, enough faces to decide how it lies, and the rolls that it makes from there.
#[derive(Clone, Debug)]
pub struct Start {
    pub dice: Candidates,
    /// The three of the usual picture, or all six if those would not do.
    pub faces: Vec<Face>,
    pub rolls: Vec<Direction>,
}

impl Problem {
    /// `action` ends the question. It gives nothing in an editor, after a fault that leaves the die unknown.
    pub(super) fn new(action: &Action, asked: &Asked, current: Option<&Current>) -> Option<Self> {
        let Action::Ask(ask) = action else { return Some(Self::open(asked, current)) };
        Some(match ask {
            Ask::Query(query) if query.position.is_some() => Self::Faces {
                dice: shown_dice(current?),
                given: query.given(),
                asked: query.asked().collect(),
                is_maybe: false,
            },
            Ask::Query(query) => {
                let (start, sides) = (Start::new(asked, current?)?, Vec::from_iter(query.asked()));
                let is_still = start.rolls.is_empty() && asked.spin.is_none();
                match other_faces(&start.dice, &query.die, asked.start?, &sides)
                    .filter(|_| is_still)
                {
                    Some(given) => {
                        Self::Faces { dice: start.dice, given, asked: sides, is_maybe: false }
                    }
                    None => Self::Path { start, asked: sides },
                }
            }
            Ask::Maybe(maybe) => Self::Faces {
                dice: maybe.candidates.clone(),
                given: maybe.given(),
                asked: maybe.asked(),
                is_maybe: true,
            },
            Ask::Which(which) => Self::Which(which.clone()),
            Ask::Compare(dice) => Self::Compare(dice.clone()),
            Ask::CountDice(dice) => Self::CountDice(dice.clone()),
            Ask::BoardRun(run) => {
                let moves = if let Task::Walk(moves) = &run.task { &moves[..] } else { &[] };
                Self::Board {
                    start: Start::new(asked, current?)?,
                    board: run.board.clone(),
                    task: run.task.clone(),
                    walk: moves.iter().flat_map(Move::rolls).take(ROLL_LIMIT + 1).collect(),
                }
            }
            Ask::StackRun(run) => Self::Stack(run.clone()),
            Ask::Dance(definition) => Self::Dance(definition.dance),
        })
    }

    fn open(asked: &Asked, current: Option<&Current>) -> Self {
        let (mut dice, mut boards, mut stacks) = (Vec::new(), Vec::new(), Vec::new());
        let mut is_laid = !asked.rolls.is_empty() || asked.spin.is_some();
        for action in &asked.brought_in {
            match action {
                Action::DigitDie(digits) => dice.push(Candidates::Known(digits.die.clone())),
                Action::Die(die) | Action::Move(Motion::Use(die)) if !dice.contains(die) => {
                    dice.push(die.clone())
                }
                Action::Stack(stack) => stacks.push(stack.clone()),
                Action::Board(board) => boards.push(board.clone()),
                other => is_laid |= matches!(other, Action::Move(Motion::Place(..))),
            }
        }
        let start = current
            .filter(|_| is_laid || !boards.is_empty())
            .and_then(|current| Start::new(asked, current));
        // A start and a stack show their own dice.
        let stacked = stacks.iter().flat_map(|stack| &stack.kinds);
        let shown = Vec::from_iter(stacked.chain(start.iter().map(|start| &start.dice)));
        dice.retain(|die| !shown.contains(&die));
        Self::Open { dice, start, boards, stacks }
    }

    /// A kind that `gen` makes has the name that it has there.
    pub fn kind(&self) -> &'static str {
        let shown_as = |dice: &Candidates| {
            if matches!(dice, Candidates::Viewed(_)) { "views" } else { "net" }
        };
        match self {
            Self::Faces { dice, .. } | Self::CountDice(dice) => shown_as(dice),
            Self::Which(which) => match &which.dice {
                None => "fold",
                Some(_) if which.choices.iter().any(|choice| choice.net.is_some()) => "net",
                Some(dice) => shown_as(dice),
            },
            Self::Path { .. } => "path",
            Self::Compare(_) => "compare",
            Self::Board { .. } => "maze",
            Self::Stack(_) => "stack",
            Self::Dance(_) => "dance",
            Self::Open { .. } => "open",
        }
    }

    pub fn start(&self) -> Option<&Start> {
        match self {
            Self::Path { start, .. } | Self::Board { start, .. } => Some(start),
            Self::Open { start, .. } => start.as_ref(),
            Self::Faces { .. }
            | Self::Which(_)
            | Self::Compare(_)
            | Self::CountDice(_)
            | Self::Stack(_)
            | Self::Dance(_) => None,
        }
    }

    /// How many a pupil is given.
    pub(super) fn rolls(&self) -> usize {
        let walked = if let Self::Board { walk, .. } = self { walk.len() } else { 0 };
        walked + self.start().map_or(0, |start| start.rolls.len())
    }

    /// Whether the way that a label faces matters, if the question has labels.
    pub fn points(&self) -> Option<bool> {
        match self {
            Self::Faces { dice, .. } | Self::CountDice(dice) => Some(dice.points()),
            Self::Path { start, .. } => Some(start.dice.points()),
            Self::Which(which) => which.dice.as_ref().map(Candidates::points),
            Self::Compare(dice) => Some(dice.iter().all(|die| die.points())),
            // These read labels only.
            Self::Board { .. } | Self::Stack(_) => Some(false),
            Self::Dance(_) | Self::Open { .. } => None,
        }
    }
}

impl Start {
    fn new(asked: &Asked, current: &Current) -> Option<Self> {
        let (dice, die, position) = (shown_dice(current), current.dice.first(), asked.start?);
        let corner = PICTURES[0].map(|side| die.face(position, side));
        // With repeated labels, three faces may not say how it lies.
        let is_enough = dice.answers(&corner, &Side::ALL).len() == 1;
        let faces = if is_enough { corner.into() } else { die.faces(position).into() };
        Some(Self { dice, faces, rolls: asked.rolls.clone() })
    }
}

/// Views stand for the current die, unless only a `place` has decided which die it is.
fn shown_dice(current: &Current) -> Candidates {
    let viewed = current.viewed.clone().filter(|viewed| viewed.left.len() == 1);
    viewed.map_or_else(|| current.dice.clone(), Candidates::Viewed)
}

/// With no rolls, a picture of how the die lies would show the answer. So these faces of one corner decide it.
fn other_faces(
    dice: &Candidates,
    die: &Die,
    position: Rotation,
    asked: &[Side],
) -> Option<Vec<Face>> {
    let given = |corner: &[Side; 3]| -> Vec<Face> {
        let sides = corner.iter().filter(|side| !asked.contains(side));
        sides.map(|&side| die.face(position, side)).collect()
    };
    PICTURES.iter().map(given).find(|given| dice.answers(given, asked).len() == 1)
}
