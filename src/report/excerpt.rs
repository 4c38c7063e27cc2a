//! The few lines that a report quotes, made short and safe.

use std::ops::Range;

use crate::diagnostic::Note;
use crate::source::{Line, Source, is_hidden, visible};

/// A line of up to this many bytes is quoted whole.
const WHOLE_LINE: usize = 160;
/// Of a longer line, this many bytes around each end of a note.
const CONTEXT: usize = 32;

pub struct Excerpt {
    pub text: String,
    /// The true number of each line of `text`. A blank line stands for those left out.
    pub numbers: Vec<usize>,
    /// Each note's characters in `text`, in the order given.
    pub ranges: Vec<Range<usize>>,
}

impl Excerpt {
    pub fn new(source: &Source, notes: &[&Note]) -> Self {
        let mut lines: Vec<Line<'_>> =
            notes.iter().map(|note| source.line_at(note.span.start())).collect();
        lines.sort_by_key(|line| line.index);
        lines.dedup();
        let mut excerpt =
            Self { text: String::new(), numbers: Vec::new(), ranges: vec![0..0; notes.len()] };
        for line in lines {
            if excerpt.numbers.last().is_some_and(|&last| last < line.index) {
                excerpt.text.push('\n');
                excerpt.numbers.push(line.index);
            }
            excerpt.add(line, notes);
        }
        excerpt
    }

    fn add(&mut self, line: Line<'_>, notes: &[&Note]) {
        let here =
            || notes.iter().enumerate().filter(|(_, note)| line.span().touches(note.span.start()));
        let ends: Vec<usize> =
            here().flat_map(|(_, note)| [note.span.start(), note.span.end()]).collect();
        // Where each kept character starts, in the source and in the excerpt.
        let mut places = Vec::new();
        let mut len = self.text.chars().count();
        let mut is_skipping = false;
        for (within, character) in line.text.char_indices() {
            let at = line.start + within;
            let is_kept =
                line.text.len() <= WHOLE_LINE || ends.iter().any(|end| end.abs_diff(at) <= CONTEXT);
            let shown = match character {
                _ if !is_kept && is_skipping => continue,
                _ if !is_kept => "…".to_owned(),
                _ if is_hidden(character) => visible(&character.to_string()),
                _ => character.to_string(),
            };
            is_skipping = !is_kept;
            places.push((at, len));
            len += shown.chars().count();
            self.text += &shown;
        }
        let place = |offset: usize| {
            places.iter().find(|&&(at, _)| at >= offset).map_or(len, |&(_, place)| place)
        };
        for (index, note) in here() {
            // An empty span gets one character to underline, which at the end of a line is the space added below.
            let start = place(note.span.start());
            self.ranges[index] = start..place(note.span.end()).max(start + 1);
        }
        self.text += " \n";
        self.numbers.push(line.index + 1);
    }
}
