//! A unified diff between a file and its formatted form.

use std::collections::VecDeque;
use std::iter;

const CONTEXT: usize = 3;

/// Changed lines and those around them. Each line has its sign in front, and its line end if it has one.
pub struct Hunk<'a> {
    /// How many old lines, and how many new ones, come before it.
    before: (usize, usize),
    pub lines: Vec<(char, &'a [u8])>,
}

impl<'a> Hunk<'a> {
    pub fn header(&self) -> String {
        let len = |absent| self.lines.iter().filter(|(sign, _)| *sign != absent).count();
        let range = |before: usize, absent: char| match len(absent) {
            0 => format!("{before},0"),
            1 => format!("{}", before + 1),
            len => format!("{},{len}", before + 1),
        };
        format!("@@ -{} +{} @@\n", range(self.before.0, '+'), range(self.before.1, '-'))
    }

    fn add_context(&mut self, lines: impl Iterator<Item = &'a [u8]>) {
        self.lines.extend(lines.map(|line| (' ', line)));
    }
}

/// An old line and the new one in its place.
type Pair<'a> = (Option<&'a [u8]>, Option<&'a [u8]>);

/// Formatting only changes lines in place and drops blank ones, so no search is needed.
/// Lines that are paired wrongly would make the diff longer, but never wrong.
fn pairs<'a>(
    mut old: impl Iterator<Item = &'a [u8]>,
    new: impl Iterator<Item = &'a [u8]>,
) -> impl Iterator<Item = Pair<'a>> {
    let is_blank = |line: &[u8]| !line.iter().any(u8::is_ascii_graphic);
    let mut new = new.peekable();
    iter::from_fn(move || {
        let old = old.next();
        let new = new.next_if(|new| is_blank(new) || !old.is_some_and(is_blank));
        old.or(new).map(|_| (old, new))
    })
}

pub fn hunks<'a>(
    old: impl Iterator<Item = &'a [u8]>,
    new: impl Iterator<Item = &'a [u8]>,
) -> impl Iterator<Item = Hunk<'a>> {
    let mut pairs = pairs(old, new);
    let (mut old_lines, mut new_lines) = (0, 0);
    // The last lines since a change.
    let mut same = VecDeque::new();
    iter::from_fn(move || {
        let mut open: Option<Hunk<'a>> = None;
        // A run of added lines follows the whole run of those that they replace.
        let mut added = Vec::new();
        for (old, new) in pairs.by_ref() {
            if old == new {
                same.extend(old);
            } else {
                let kept = if open.is_some() { same.len() } else { same.len().min(CONTEXT) };
                let before = (old_lines - kept, new_lines - kept);
                let hunk = open.get_or_insert_with(|| Hunk { before, lines: Vec::new() });
                if kept > 0 {
                    hunk.lines.append(&mut added);
                    let skipped = same.len() - kept;
                    hunk.add_context(same.drain(..).skip(skipped));
                }
                hunk.lines.extend(old.map(|line| ('-', line)));
                added.extend(new.map(|line| ('+', line)));
            }
            old_lines += usize::from(old.is_some());
            new_lines += usize::from(new.is_some());
            if same.len() > 2 * CONTEXT {
                if open.is_some() {
                    break;
                }
                same.pop_front();
            }
        }
        let mut hunk = open?;
        hunk.lines.append(&mut added);
        hunk.add_context(same.drain(..same.len().min(CONTEXT)));
        Some(hunk)
    })
}
