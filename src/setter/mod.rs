//! Questions made to order, as a script for a setter to edit. Each kind has a file.

mod dice;
mod fold;
mod maze;
mod net;
mod path;
mod shapes;
mod stack;
mod views;

use std::collections::HashSet;

use crate::format;
use crate::model::Label;
use crate::random::Random;
use crate::words::{Phrase, Words, say};
use shapes::Shapes;

pub const USUAL_NUMBER: u64 = 12;
/// After so many drafts in a row that the script already has, a kind is taken to have no more.
const MOST_REPEATS: usize = 1000;
/// A draft has this in place of its number, which makes its names its own.
const NUMBER: char = '§';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
}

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
    fn of<T: Copy>(self, things: [T; 3]) -> T {
        things[self as usize]
    }
}

struct Draft {
    /// The message that asks it, and the label that this may name.
    text: (&'static str, Option<Label>),
    /// The statements up to the one that asks. Its options, if it has any, come last.
    statements: String,
    /// The `expect`, and any check of the setter's own.
    checks: String,
}

/// There are no more questions that differ from those so far.
#[derive(Debug, thiserror::Error)]
#[error("there are only about {0} different questions of this kind and level: ask for fewer")]
pub struct Exhausted(usize);

pub struct Setter {
    /// With none, it takes all in turn.
    kind: Option<Topic>,
    level: Level,
    random: Random,
    shapes: Shapes,
    asked: HashSet<String>,
    words: &'static Words,
}

impl Setter {
    pub fn new(kind: Option<Topic>, level: Level, seed: u64, words: &'static Words) -> Self {
        Self {
            kind,
            level,
            random: Random::new(seed),
            shapes: Shapes::new(),
            asked: HashSet::new(),
            words,
        }
    }

    /// The script's first lines.
    pub fn title(&self) -> String {
        let names = ["net", "fold", "views", "path", "maze", "stack"];
        let topic = say!(
            self.words,
            &format!("topic-{}", self.kind.map_or("mixed", |kind| names[kind as usize]))
        );
        let title = say!(self.words, "gen-title", topic = topic, level = self.level as usize + 1);
        let language = &self.words.language;
        let language =
            if *language == "en" { String::new() } else { format!("language {language}\n") };
        format!("title {}\n{language}", one_line(&title))
    }

    /// The next question, formatted, after a blank line.
    pub fn question(&mut self) -> Result<String, Exhausted> {
        let done = self.asked.len();
        let kind = self.kind.unwrap_or(Topic::ALL[done % Topic::ALL.len()]);
        for repeats in 0..MOST_REPEATS {
            let Draft { text: (id, label), statements, checks } = self.draft(kind, repeats);
            // The order of its options does not make a question another.
            let mut parts: Vec<&str> = statements.split("option").collect();
            parts.sort_unstable();
            if self.asked.insert(parts.concat()) {
                let text = one_line(&say!(self.words, id, label = Vec::from_iter(label)));
                let script = format!("question {text}\n{statements}{checks}")
                    .replace(NUMBER, &(done + 1).to_string());
                let formatted = format::file(script.as_bytes(), |_| {}).ok().flatten();
                return Ok(format!(
                    "\n{}",
                    formatted.and_then(|bytes| String::from_utf8(bytes).ok()).unwrap_or(script)
                ));
            }
        }
        Err(Exhausted(done))
    }

    /// Each kind draws at random, and gives nothing if what it has drawn makes no good question.
    fn draft(&mut self, kind: Topic, repeats: usize) -> Draft {
        let (random, level) = (&mut self.random, self.level);
        // These are chosen once, so that a form that is harder to find is not rarer.
        let is_second_form = random.below(2) == 1;
        loop {
            let draft = match kind {
                Topic::Net => net::draft(random, level, &self.shapes, is_second_form),
                Topic::Fold => fold::draft(random, level, &self.shapes, is_second_form),
                Topic::Views => views::draft(random, level),
                Topic::Path => path::draft(random, level),
                Topic::Maze => maze::draft(random, level),
                Topic::Stack => stack::draft(random, level, is_second_form, repeats),
            };
            if let Some(draft) = draft {
                return draft;
            }
        }
    }
}

/// A user's message may have several.
fn one_line(text: &Phrase) -> String {
    text.plain().replace('\n', " ")
}
