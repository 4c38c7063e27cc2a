//! Finds the ways to read a line that the grammar takes, the least doubtful first.
//!
//! It goes through the line from left to right, by `steps`. A step after which the parser could not go on ends there.

use std::cell::Cell;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};
use std::rc::Rc;

use super::doubt::{self, Doubt, Weight};
use super::guess;
use super::scan::Scan;
use super::slip::{Slip, Slips};
use super::steps::{self, Step};
use crate::source::is_space;
use crate::syntax::{Kind, Wanted, lex, parser, rule};

/// How many readings of the text before one place are followed, besides those with one slip.
const WIDTH: u32 = 128;

/// How many more steps may be tried. It keeps a file of hopeless lines quick.
pub struct Budget(Cell<u32>);

impl Budget {
    pub fn of(steps: u32) -> Self {
        Self(Cell::new(steps))
    }

    pub fn is_spent(&self) -> bool {
        self.0.get() == 0
    }

    pub fn spend(&self, steps: u32) {
        self.0.set(self.0.get().saturating_sub(steps));
    }
}

/// The text up to some place in the line, as it might have been meant.
#[derive(Clone, Default)]
pub struct Reading {
    /// One statement a line.
    pub text: String,
    pub slips: Slips,
    pub doubt: Doubt,
    at: usize,
}

impl Reading {
    fn last_statement(&self) -> &str {
        self.text.rsplit('\n').next().unwrap_or_default()
    }
}

pub struct Search<'a> {
    /// At the start of a line that has no comment, and no space at either end.
    start: Scan<'a>,
    most: Weight,
    queue: BinaryHeap<Reverse<(Doubt, usize)>>,
    /// What the queue holds the indices of: a reading, and a step from it.
    queued: Vec<(Rc<Reading>, Rc<Step>)>,
    seen: HashSet<(usize, String)>,
    /// For each place, the steps that do not depend on the reading, and how many readings have got there.
    places: HashMap<usize, (Vec<Rc<Step>>, u32)>,
    pub steps_tried: u32,
}

impl<'a> Search<'a> {
    pub fn new(start: Scan<'a>, most: Weight) -> Self {
        let (queue, queued, seen, places) = Default::default();
        let mut search = Self { start, most, queue, queued, seen, places, steps_tried: 0 };
        search.push(&Rc::default(), Rc::default());
        search
    }

    /// The next reading of the whole line, unless it has more doubt than `most` or takes more than `steps` in all to find.
    pub fn next(&mut self, most: Doubt, steps: u32) -> Option<Reading> {
        let line = self.start.line;
        while self.steps_tried < steps
            && let Some(Reverse((doubt, index))) = self.queue.pop()
            && doubt <= most
        {
            self.steps_tried += 1;
            let (before, step) = self.queued[index].clone();
            let so_far = before.last_statement();
            let is_apart = so_far.is_empty() || step.text.is_empty() || step.text.starts_with('\n');
            let text = [before.text.as_str(), if is_apart { "" } else { " " }, &step.text].concat();
            let mut statements = text[before.text.len() - so_far.len()..].rsplit('\n');
            let last = statements.next().unwrap_or_default();
            if !self.start.context.is_in_board && rule::keyword(last).is_some() {
                continue;
            }
            let wanted = parser::wanted_after(last);
            let at = line.len() - line[step.end..].trim_start_matches(is_space).len();
            if wanted.is_empty()
                || !statements.all(guess::is_whole)
                || !self.seen.insert((at, text.clone()))
            {
                continue;
            }
            let mut slips = [&before.slips[..], &step.slips[..]].concat();
            slips.extend(steps::seam(&self.start.at(before.at), so_far, &step));
            let reading = Rc::new(Reading { text, slips, doubt, at });
            self.go_on(&reading, &wanted);
            if at == line.len() && wanted.contains(&Wanted::End) {
                return Some(Rc::unwrap_or_clone(reading));
            }
        }
        None
    }

    fn go_on(&mut self, reading: &Rc<Reading>, wanted: &[Wanted]) {
        let (scan, so_far) = (self.start.at(reading.at), reading.last_statement());
        let wants = |kind| wanted.contains(&Wanted::Item(kind));
        if wants(Kind::Text) {
            // Any line would do as text, so a keyword that takes text is never guessed from much less than itself.
            if reading.doubt.weight <= doubt::OTHER_WORDING && so_far == reading.text {
                steps::as_text(&scan).into_iter().for_each(|step| self.push(reading, step.into()));
            }
            return;
        }
        let (in_text, arrivals) = self.places.entry(reading.at).or_insert_with(|| {
            (steps::in_text(&scan, self.most).into_iter().map(Rc::new).collect(), 0)
        });
        *arrivals += 1;
        if *arrivals > WIDTH && reading.doubt.slips > 1 {
            return;
        }
        let is_rule = rule::keyword(so_far).is_some();
        let takes_face = is_rule || wants(Kind::Face) || wants(Kind::NewName);
        for step in in_text.clone() {
            // A rule has no items that a space could split, and only its author would take a face for a name or label.
            let is_split = is_rule && step.slips.iter().any(|(slip, _)| *slip == Slip::Split);
            let is_misplaced = reading.doubt.weight > doubt::NONE
                && !takes_face
                && step.text.len() > 1
                && lex(&step.text, 0).all(|it| it.is_face())
                && !scan.context.is_die(&step.text);
            if !is_split && !is_misplaced {
                self.push(reading, step);
            }
        }
        for step in steps::by_grammar(&scan, so_far, wanted, self.most) {
            self.push(reading, Rc::new(step));
        }
    }

    fn push(&mut self, reading: &Rc<Reading>, step: Rc<Step>) {
        let seam = steps::seam(&self.start.at(reading.at), reading.last_statement(), &step);
        let mut doubt = reading.doubt;
        let new = || step.slips.iter().chain(&seam).map(|&(slip, _)| slip);
        for (index, slip) in new().enumerate() {
            let mut earlier = reading.slips.iter().map(|&(slip, _)| slip).chain(new().take(index));
            if !(slip.is_habit() && earlier.any(|other| other == slip)) {
                doubt.weight += slip.weight();
            }
            doubt.slips += 1;
        }
        let limits = reading.slips.iter().chain(&step.slips).map(|(slip, _)| slip.limit());
        if doubt.weight <= limits.fold(self.most, Weight::min) {
            self.queue.push(Reverse((doubt, self.queued.len())));
            self.queued.push((reading.clone(), step));
        }
    }
}
