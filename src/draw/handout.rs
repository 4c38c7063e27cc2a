//! A question that stands alone, with no sheet around it: one picture, and the words that go with it.

use std::collections::BTreeSet;

use super::question::Pictures;
use super::{NoPicture, Style};
use crate::question::Question;
use crate::words::Argument;

pub struct Handout {
    pub svg: String,
    /// Its text, then a line of the rules and a line of the notes, if it has any.
    pub words: String,
}

impl Handout {
    /// `emoji` are the symbols that the script writes so.
    pub fn of(
        question: &Question,
        style: Style,
        emoji: &BTreeSet<char>,
    ) -> Result<Self, NoPicture> {
        let (words, pictures) = (style.words, Pictures::of(&question.problem, style)?);
        let rules = question.rules.iter().map(|rule| rule.phrase(words));
        let notes = pictures.notes.iter().map(|note| note.phrase(words));
        let mut lines = vec![
            question.text.clone(),
            words.joined("list-sentences", rules).plain(),
            words.joined("list-sentences", notes).plain(),
        ];
        lines.retain(|line| !line.is_empty());
        let svg = pictures.into_figure().with_emoji(emoji).document(words).svg;
        Ok(Self { svg, words: lines.join("\n") })
    }
}
