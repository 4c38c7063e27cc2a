//! Questions made to order, as a script for a setter to edit. Each kind has a file.

mod aim;
mod dice;
mod fold;
mod maze;
mod net;
mod order;
mod path;
mod same;
mod shapes;
mod stack;
mod views;

use std::collections::HashSet;
use std::hash::Hasher;

use fnv::FnvHasher;

pub use order::{Order, Topic};

use crate::format;
use crate::model::Label;
use crate::random::Random;
use crate::words::{Phrase, Words, say};
use aim::Aim;
use same::Essence;

/// After so many drafts in a row that the script already has, a kind is taken to have no more.
const MOST_REPEATS: usize = 1000;
/// The same for stacks, whose drafts take far longer.
const MOST_REPEATS_OF_STACKS: usize = 100;
/// An aim is given up after so many repeats, or so many tries: no question may be left that meets it.
const REPEATS_OF_AIM: usize = 10;
const TRIES_OF_AIM: usize = 1000;
/// A draft has this in its names, in place of what makes them its own.
const TAG: char = '§';

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    One,
    #[default]
    Two,
    Three,
}

impl Level {
    pub fn new(number: u8) -> Option<Self> {
        [Self::One, Self::Two, Self::Three].get(usize::from(number).checked_sub(1)?).copied()
    }

    /// Of three things, the one for this level.
    fn of<T: Clone>(self, things: [T; 3]) -> T {
        things[self as usize].clone()
    }
}

struct Draft {
    /// The message that asks it, and the label that this may name.
    text: (&'static str, Option<Label>),
    /// From the first to the `expect`, and any check of the setter's own.
    statements: String,
    essence: Essence,
}

/// There are no more questions that differ from those so far.
#[derive(Debug, thiserror::Error)]
#[error(
    "there are only about {count} different `{kind}` questions at level {}: ask for fewer",
    *.level as usize + 1
)]
pub struct Exhausted {
    kind: &'static str,
    level: Level,
    count: usize,
}

pub struct Setter {
    level: Level,
    seed: u64,
    random: Random,
    asked: HashSet<(Topic, Essence)>,
    used_up: Vec<Topic>,
    words: &'static Words,
}

impl Setter {
    pub fn new(level: Level, seed: u64, words: &'static Words) -> Self {
        Self {
            level,
            seed,
            random: Random::new(seed),
            asked: HashSet::new(),
            used_up: Vec::new(),
            words,
        }
    }

    /// The script's first lines.
    pub fn title(&self, order: &Order) -> String {
        let topic = say!(self.words, &format!("topic-{}", order.name()));
        let title = say!(self.words, "gen-title", topic = topic, level = self.level as usize + 1);
        let language = &self.words.language;
        let language =
            if *language == "en" { String::new() } else { format!("language {language}\n") };
        format!("title {}\n{language}", one_line(&title))
    }

    /// The next question, formatted, after a blank line. It is of the first of `topics` that has any left.
    pub fn question(&mut self, topics: &[Topic]) -> Result<String, Exhausted> {
        let draft = topics.iter().find_map(|&topic| self.unused(topic));
        let Draft { text: (id, label), statements, .. } = draft.ok_or_else(|| Exhausted {
            kind: if let [topic] = topics { topic.name() } else { order::MIXED },
            level: self.level,
            count: self.asked.iter().filter(|(topic, _)| topics.contains(topic)).count(),
        })?;
        let text = one_line(&say!(self.words, id, label = Vec::from_iter(label)));
        let script =
            format!("question {text}\n{}", statements.replace(TAG, &self.tag(&statements)));
        let formatted = format::file(script.as_bytes(), |_| {}).ok().flatten();
        let formatted = formatted.and_then(|bytes| String::from_utf8(bytes).ok());
        Ok(format!("\n{}", formatted.unwrap_or(script)))
    }

    /// The question's number, and a hash that keeps its names apart from those of other scripts, which it may be
    /// pasted into.
    fn tag(&self, statements: &str) -> String {
        let mut hasher = FnvHasher::default();
        hasher.write(statements.as_bytes());
        hasher.write(&self.seed.to_le_bytes());
        format!("{}-{:08x}", self.asked.len(), hasher.finish() as u32)
    }

    /// Each kind draws at random, and gives nothing if what it has drawn makes no good question.
    fn unused(&mut self, topic: Topic) -> Option<Draft> {
        if self.used_up.contains(&topic) {
            return None;
        }
        let draft = match topic {
            Topic::Net => net::draft,
            Topic::Fold => fold::draft,
            Topic::Views => views::draft,
            Topic::Path => path::draft,
            Topic::Maze => maze::draft,
            Topic::Stack => stack::draft,
        };
        let (random, level, mut repeats) = (&mut self.random, self.level, 0);
        let most = if topic == Topic::Stack { MOST_REPEATS_OF_STACKS } else { MOST_REPEATS };
        while repeats < most {
            let aim = Aim::new(random);
            let drafts = (0..TRIES_OF_AIM).filter_map(|_| draft(random, level, aim));
            for draft in drafts.take(REPEATS_OF_AIM) {
                if self.asked.insert((topic, draft.essence)) {
                    return Some(draft);
                }
                repeats += 1;
            }
        }
        self.used_up.push(topic);
        None
    }
}

/// A user's message may have several.
fn one_line(text: &Phrase) -> String {
    text.plain().replace('\n', " ")
}
