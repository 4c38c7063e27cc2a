//! Generates dances of a chosen kind, by a search that colours a face only when the sphere first stands on it.

use crate::eval::dance::{State, step};
use crate::geometry::{Corner, Rotation, Side, Sides};
use crate::model::{Block, Dance};
use crate::random::Random;

const MOST_ROLLS: u8 = 9;
/// A dance that ends by the top makes no more rolls than this.
const MOST_ROLLS_BY_TOP: u8 = 7;
/// The longest dances that stop. They make 9 rolls, and all start in a lower block.
const MOST_ACTIONS: usize = 18;

/// How many states a search visits before it starts again. A bad early choice has thousands of ways to fail.
const BUDGET: usize = 32;

/// The longest dances are slow to find and have only 1,024 sketches, so after this many searches the finds are reused.
const LONGEST_KEPT: usize = 8192;

/// What `--rolls` asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    Rolls(u8),
    Endless,
}

impl std::str::FromStr for Length {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.parse() {
            Ok(rolls @ ..=MOST_ROLLS) => Ok(Self::Rolls(rolls)),
            _ if text.eq_ignore_ascii_case("endless") => Ok(Self::Endless),
            _ => Err(format!(
                "a dance that stops makes 0 to {MOST_ROLLS} rolls, and any other is `endless`"
            )),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Goal {
    ByTop(u8),
    BySide(u8),
    Longest,
    /// Bounces for ever with no roll at all.
    Still,
    RollsThenBounces,
    RollsForEver,
}

impl Goal {
    /// Every kind, which is few enough that any 100 cases hold a whole deck.
    fn all() -> impl Iterator<Item = Self> {
        let endless = [Self::Still, Self::RollsThenBounces, Self::RollsForEver, Self::RollsForEver];
        (0..=MOST_ROLLS_BY_TOP)
            .map(Self::ByTop)
            .chain((1..=MOST_ROLLS).map(Self::BySide))
            .chain([Self::Longest])
            .chain(endless)
    }

    fn length(self) -> Length {
        match self {
            Self::ByTop(rolls) | Self::BySide(rolls) => Length::Rolls(rolls),
            Self::Longest => Length::Rolls(MOST_ROLLS),
            Self::Still | Self::RollsThenBounces | Self::RollsForEver => Length::Endless,
        }
    }
}

/// Deals goals and corners from two decks, each shuffled when it runs out.
pub struct Dances {
    length: Option<Length>,
    goals: Vec<Goal>,
    corners: Vec<Corner>,
    longest: Vec<Sketch>,
}

impl Dances {
    pub fn new(length: Option<Length>) -> Self {
        Self { length, goals: Vec::new(), corners: Vec::new(), longest: Vec::new() }
    }

    pub fn write(&mut self, random: &mut Random, out: &mut Vec<u8>) {
        let is_wanted = |goal: &Goal| self.length.is_none_or(|length| goal.length() == length);
        let Some(goal) = deal(&mut self.goals, Goal::all().filter(is_wanted), random) else {
            return;
        };
        let sketch = if goal == Goal::Longest {
            self.longest(random)
        } else {
            let Some(start) = deal(&mut self.corners, Corner::ALL.into_iter(), random) else {
                return;
            };
            Search::run(goal, start, random)
        };
        let dance = sketch.filled(random);
        write_line(dance.start.sides().map(Side::letter), out);
        for block in dance.blocks {
            write_line(Side::ALL.map(|side| block.colour(side).letter()), out);
        }
    }

    fn longest(&mut self, random: &mut Random) -> Sketch {
        if self.longest.len() == LONGEST_KEPT {
            return self.longest[random.below(LONGEST_KEPT)];
        }
        let sketch = Search::run(Goal::Longest, Corner::ALL[4 + random.below(4)], random);
        self.longest.push(sketch);
        sketch
    }
}

fn deal<T>(deck: &mut Vec<T>, fresh: impl Iterator<Item = T>, random: &mut Random) -> Option<T> {
    if deck.is_empty() {
        deck.extend(fresh);
        random.shuffle(deck);
    }
    deck.pop()
}

fn write_line<const N: usize>(letters: [u8; N], out: &mut Vec<u8>) {
    for (index, letter) in letters.into_iter().enumerate() {
        out.extend([letter, if index + 1 == N { b'\n' } else { b' ' }]);
    }
}

/// The part of a dance that matters to its answer.
#[derive(Clone, Copy)]
struct Sketch {
    start: Corner,
    /// For each block that the sphere enters: its colours, and the faces that the sphere stands on.
    blocks: [Option<(Block, Sides)>; 8],
}

impl Sketch {
    /// Colours the rest at random.
    fn filled(self, random: &mut Random) -> Dance {
        let fill = |chosen: Option<(Block, Sides)>| {
            let white = Side::ALL[random.below(6)];
            let yellow = Sides::from_bits(random.below(64) as u8);
            let (chosen, settled) = chosen.unwrap_or((Block { white, yellow }, Sides::NONE));
            let is_yellow =
                |side| if settled.contains(side) { chosen.yellow } else { yellow }.contains(side);
            Block { yellow: Sides::matching(is_yellow), ..chosen }
        };
        Dance { start: self.start, blocks: self.blocks.map(fill) }
    }
}

struct Search<'a> {
    goal: Goal,
    random: &'a mut Random,
    budget: usize,
    /// As in a [`Sketch`], so far.
    blocks: [Option<(Block, Sides)>; 8],
    /// The states so far, each with the number of rolls before it.
    path: Vec<(State, u8)>,
}

impl Search<'_> {
    fn run(goal: Goal, start: Corner, random: &mut Random) -> Sketch {
        let path = Vec::with_capacity(BUDGET);
        let mut search = Search { goal, random, budget: BUDGET, blocks: [None; 8], path };
        // Every goal can be reached from every corner that it is dealt with, and within the budget.
        while !search.explore(State { position: Rotation::IDENTITY, sphere: start }, 0) {
            search.budget = BUDGET;
        }
        Sketch { start, blocks: search.blocks }
    }

    /// Whether the goal can be reached from here. If so, `blocks` holds the way.
    fn explore(&mut self, state: State, rolls: u8) -> bool {
        let index = state.block().index();
        let known = self.blocks[index];
        if known.is_some()
            && let Some(&(_, rolls_then)) = self.path.iter().find(|(earlier, _)| *earlier == state)
        {
            let kind = if rolls == 0 {
                Goal::Still
            } else if rolls == rolls_then {
                Goal::RollsThenBounces
            } else {
                Goal::RollsForEver
            };
            return self.goal == kind;
        }
        if self.budget == 0 || !self.is_promising(rolls) {
            return false;
        }
        self.budget -= 1;
        self.path.push((state, rolls));
        let underfoot = state.position.origin(Side::Bottom);
        // Twelve choices for a new block: six white sides, and two colours underfoot. A stride coprime to 12 visits all.
        let first = self.random.below(12);
        let stride = [1, 5, 7, 11][self.random.below(4)];
        let choices =
            known.map_or(12, |(_, settled)| if settled.contains(underfoot) { 1 } else { 2 });
        for choice in (0..choices).map(|turn| (first + turn * stride) % 12) {
            let fresh = Block { white: Side::ALL[choice / 2], yellow: Sides::NONE };
            let (mut block, settled) = known.unwrap_or((fresh, Sides::NONE));
            if choice % 2 == 1 && !settled.contains(underfoot) {
                // White and red leave no choice of colour, and trying them twice would double the search below.
                if block.white == underfoot || block.white == underfoot.opposite() {
                    continue;
                }
                block.yellow = block.yellow.with(underfoot);
            }
            self.blocks[index] = Some((block, settled.with(underfoot)));
            if self.advance(state, block, rolls) {
                return true;
            }
            if self.budget == 0 {
                break;
            }
        }
        self.blocks[index] = known;
        self.path.pop();
        false
    }

    fn advance(&mut self, state: State, block: Block, rolls: u8) -> bool {
        let step = step(state, block);
        let rolls = rolls + u8::from(step.roll.is_some());
        match (step.next(), self.goal) {
            (Some(next), _) => self.explore(next, rolls),
            (None, Goal::Longest) => self.path.len() == MOST_ACTIONS,
            (None, goal) => {
                goal == if step.roll.is_some() { Goal::BySide(rolls) } else { Goal::ByTop(rolls) }
            }
        }
    }

    /// Cuts off branches that cannot, or hardly ever, reach the goal. A wrong cut costs variety, never correctness.
    fn is_promising(&self, rolls: u8) -> bool {
        // Each new block is good for one roll, or for the jump out. One block may roll twice; in the longest dances, two do.
        let reach = rolls + self.blocks.iter().filter(|block| block.is_none()).count() as u8;
        match self.goal {
            Goal::ByTop(wanted) => (rolls..reach.max(rolls + 1)).contains(&wanted),
            Goal::BySide(wanted) => (rolls + 1..=reach + 1).contains(&wanted),
            // They alternate between rising or falling, and rolling.
            Goal::Longest => reach + 2 >= MOST_ROLLS && self.path.len() / 2 == usize::from(rolls),
            Goal::Still => rolls == 0,
            Goal::RollsThenBounces | Goal::RollsForEver => true,
        }
    }
}
