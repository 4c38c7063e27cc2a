//! Putting a dance together from its corner and eight blocks.

use std::sync::Arc;

use super::{Checker, Meaning, Previous};
use crate::diagnostic::wording::{count, list};
use crate::diagnostic::{Code, Diagnostic};
use crate::geometry::{Corner, Side, Sides};
use crate::model::{Block, Colour, Dance};
use crate::source::Span;
use crate::syntax::ast::Name;

/// A dance that has not had all its blocks.
#[derive(Debug)]
pub struct OpenDance {
    pub header: Span,
    /// A line gets at most one error, so such a dance is not also reported as short.
    pub header_is_faulty: bool,
    pub line: usize,
    pub name: Option<Arc<str>>,
    pub dance: Dance,
    blocks: usize,
    /// A line was not understood, so the count of blocks may be off.
    is_in_doubt: bool,
    is_valid: bool,
}

impl OpenDance {
    #[inline(always)]
    fn new(header: Span, line: usize, start: Corner) -> Self {
        let dance = Dance { start, blocks: [Block::BLANK; 8] };
        Self {
            header,
            header_is_faulty: false,
            line,
            name: None,
            dance,
            blocks: 0,
            is_in_doubt: false,
            is_valid: true,
        }
    }

    /// Takes the blocks after a first line that does not parse.
    pub fn broken(header: Span) -> Self {
        Self { is_valid: false, header_is_faulty: true, ..Self::new(header, 0, Corner::default()) }
    }

    fn next_block(&self) -> Option<Corner> {
        Corner::ALL.get(self.blocks).copied().filter(|_| !self.is_in_doubt)
    }
}

impl Checker {
    /// Which block the next line would be, if that is known.
    pub fn next_block(&self) -> Option<Corner> {
        self.dance.as_ref()?.next_block()
    }

    #[inline(always)]
    pub(super) fn start_dance(
        &mut self,
        span: Span,
        line: usize,
        name: Option<Name<'_>>,
        start: Corner,
    ) {
        self.dance = Some(OpenDance::new(span, line, start));
        if let Some(name) = name {
            self.name_dance(span, name);
        }
    }

    #[inline(never)]
    fn name_dance(&mut self, span: Span, name: Name<'_>) {
        let Some(key) = self.new_name(name) else {
            self.dance = Some(OpenDance::broken(span));
            return;
        };
        self.define(key.clone(), name, Meaning::Dance);
        if let Some(open) = &mut self.dance {
            open.name = Some(key);
        }
    }

    /// Gives the dance once it is whole, if it is valid.
    #[inline(always)]
    pub(super) fn block(
        &mut self,
        span: Span,
        colours: [Colour; 6],
        starts: [u32; 6],
    ) -> Option<OpenDance> {
        let Some(open) = &mut self.dance else {
            self.stray_block(span);
            return None;
        };
        if let Some(block) = Block::new(colours) {
            open.dance.blocks[open.blocks % 8] = block;
        } else {
            open.is_valid = false;
            let corner = open.next_block();
            self.findings.error(span, move || bad_block(span, corner, colours, starts));
        }
        self.count_block()
    }

    pub(super) fn broken_block(&mut self, is_surely_block: bool) {
        if let Some(open) = &mut self.dance {
            open.is_valid = false;
            if is_surely_block {
                self.count_block();
            } else {
                open.is_in_doubt = true;
            }
        }
    }

    #[inline(always)]
    fn count_block(&mut self) -> Option<OpenDance> {
        let open = self.dance.as_mut()?;
        open.blocks += 1;
        let open = self.dance.take_if(|open| open.blocks == 8)?;
        (self.previous, self.previous_span) = (Previous::Dance, open.header);
        open.is_valid.then_some(open)
    }

    /// Reports a dance that is still open.
    #[inline(always)]
    pub(super) fn end_dance(&mut self) {
        if self.dance.is_some() {
            self.end_short_dance();
        }
    }

    #[cold]
    fn end_short_dance(&mut self) {
        let Some(open) = self.dance.take() else { return };
        if open.blocks > 0 || !open.header_is_faulty {
            self.previous = Previous::Broken;
        }
        if !open.is_in_doubt && !open.header_is_faulty {
            self.findings.error(open.header, || missing_blocks(open.header, open.blocks));
        }
    }

    #[cold]
    fn stray_block(&mut self, span: Span) {
        let previous = std::mem::replace(&mut self.previous, Previous::StrayBlock);
        if matches!(previous, Previous::StrayBlock | Previous::Broken) {
            return;
        }
        self.findings.error(span, || {
            let diagnostic = Diagnostic::new(Code::StrayBlock, "this block belongs to no dance", span, "a stray block");
            if previous == Previous::Dance {
                diagnostic
                    .related(self.previous_span, "this dance already has its eight blocks")
                    .help("take out the extra block, or start the next dance with the sphere's corner, such as `T N E`")
            } else {
                diagnostic.help("a dance starts with the sphere's corner, such as `T N E`, and eight blocks follow")
            }
        });
    }
}

fn missing_blocks(header: Span, found: usize) -> Diagnostic {
    let follow = if found == 1 { "follows" } else { "follow" };
    let note = if found == 0 {
        "no block follows".to_owned()
    } else {
        format!("only {} {follow}", count(found, "block"))
    };
    Diagnostic::new(
        Code::MissingBlocks,
        format!("this dance is {} short", count(8 - found, "block")),
        header,
        note,
    )
    .help(format!("a dance has eight block lines, for {}", list(Corner::ALL, "and")))
}

fn bad_block(
    span: Span,
    corner: Option<Corner>,
    colours: [Colour; 6],
    starts: [u32; 6],
) -> Diagnostic {
    let block =
        corner.map_or("this block".to_owned(), |corner| format!("the {} block", corner.name()));
    let sides = |colour| {
        Side::ALL.into_iter().filter(|&side| colours[side as usize] == colour).collect::<Vec<_>>()
    };
    let (white, red) = (sides(Colour::White), sides(Colour::Red));
    let letter = |side: Side| Span::at(starts[side as usize] as usize, 1);
    let note =
        |side: Side| format!("{} on the {} side", colours[side as usize].name(), side.name());
    let amount = |sides: &[Side], colour: &str| match sides.len() {
        0 => Some(format!("no {colour} face")),
        1 => None,
        many => Some(format!("{many} {colour} faces")),
    };
    let faults: Vec<String> =
        [amount(&white, "white"), amount(&red, "red")].into_iter().flatten().collect();
    let message = if faults.is_empty() {
        format!("the white and red faces of {block} are not opposite")
    } else {
        format!("{block} has {}", list(faults, "and"))
    };
    let blamed = match (&white[..], &red[..]) {
        ([_, extra, ..], _) | (_, [_, extra, ..]) | ([_], [extra]) => Some(*extra),
        ([only], []) | ([], [only]) => Some(only.opposite()),
        ([], []) => None,
    };
    let (primary, text) =
        blamed.map_or((span, "only blue and yellow".to_owned()), |side| (letter(side), note(side)));
    let mut diagnostic = Diagnostic::new(Code::WhiteAndRed, message, primary, text);
    for side in Sides::matching(|side| {
        Some(side) != blamed && (white.contains(&side) || red.contains(&side))
    })
    .iter()
    {
        diagnostic = diagnostic.related(letter(side), note(side));
    }
    let advice = match (&white[..], &red[..]) {
        ([white], _) => format!(
            "with white on the {} side, red belongs on the {} side",
            white.name(),
            white.opposite().name()
        ),
        (_, [red]) => format!(
            "with red on the {} side, white belongs on the {} side",
            red.name(),
            red.opposite().name()
        ),
        _ => "a block has one white face, and one red face opposite it".to_owned(),
    };
    diagnostic.help(format!("{advice}\nthe colours go top, north, east, west, south, bottom"))
}
