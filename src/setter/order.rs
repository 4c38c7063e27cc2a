//! Which questions are wanted, and how many of each: `net:3 views:2 stack`.

use crate::source::quote;

const USUAL_NUMBER: u64 = 12;
pub const MIXED: &str = "mixed";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    Net,
    Fold,
    Views,
    Path,
    Maze,
    Stack,
}

impl Topic {
    pub const ALL: [Self; 6] =
        [Self::Net, Self::Fold, Self::Views, Self::Path, Self::Maze, Self::Stack];

    pub fn name(self) -> &'static str {
        ["net", "fold", "views", "path", "maze", "stack"][self as usize]
    }
}

/// Each part has some topics, which take turns, and a number of questions.
pub struct Order(Vec<(&'static [Topic], u64)>);

impl Order {
    /// The kinds that have no count share what the others leave of the total.
    pub fn new<'a>(
        kinds: impl IntoIterator<Item = &'a str>,
        total: Option<u64>,
    ) -> Result<Self, String> {
        let parts = kinds.into_iter().map(part).collect::<Result<Vec<_>, _>>()?;
        let counted = parts.iter().filter_map(|(_, count)| *count).fold(0, u64::saturating_add);
        let mut open = parts.iter().filter(|(_, count)| count.is_none()).count() as u64;
        let least = counted.saturating_add(open);
        let total = total.unwrap_or(if open == 0 { least } else { least.max(USUAL_NUMBER) });
        if total < least || (open == 0 && total > least) {
            let bound = if open == 0 { "" } else { "at least " };
            return Err(format!("these kinds make {bound}{least} questions, and not {total}"));
        }
        let mut left = total - counted;
        let mut share = || {
            let share = left.div_ceil(open);
            (left, open) = (left - share, open - 1);
            share
        };
        let parts = parts.into_iter();
        Ok(Self(parts.map(|(topics, count)| (topics, count.unwrap_or_else(&mut share))).collect()))
    }

    pub fn total(&self) -> u64 {
        self.0.iter().map(|(_, count)| *count).fold(0, u64::saturating_add)
    }

    /// For each question, its topic, and then those that stand in if that is used up.
    pub fn topics(&self) -> impl Iterator<Item = Vec<Topic>> {
        self.0.iter().flat_map(|(topics, count)| {
            let turns = (0..topics.len()).cycle().zip(0..*count);
            turns.map(|(turn, _)| [&topics[turn..], &topics[..turn]].concat())
        })
    }

    /// That of its topic, if it has only one.
    pub fn name(&self) -> &'static str {
        let mut topics = self.0.iter().flat_map(|(topics, _)| *topics);
        topics.next().filter(|&first| topics.all(|it| it == first)).map_or(MIXED, |it| it.name())
    }
}

fn part(text: &str) -> Result<(&'static [Topic], Option<u64>), String> {
    let (name, count) = text.split_once(':').map_or((text, None), |(name, it)| (name, Some(it)));
    let topics = match Topic::ALL.iter().position(|topic| topic.name() == name) {
        Some(index) => &Topic::ALL[index..=index],
        None if name == MIXED => &Topic::ALL,
        None => return Err(format!("there are no questions of the kind {}", quote(name))),
    };
    let number = |count: &str| {
        let number = count.parse().ok().filter(|&number| number > 0);
        number.ok_or(format!("{} needs a count of 1 or more, as in `{name}:3`", quote(text)))
    };
    Ok((topics, count.map(number).transpose()?))
}
