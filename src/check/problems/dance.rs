//! Problems with a dance's blocks.

use super::{Problem, Site};
use crate::diagnostic::{Code, Diagnostic};
use crate::geometry::{Corner, Side};
use crate::model::Colour;
use crate::source::Span;
use crate::syntax::ast::Block;
use crate::wording::{count, list};

pub enum DanceProblem {
    /// With how many there are.
    MissingBlocks(usize),
    /// With the dance above it.
    NinthBlock(Span),
    /// `W B B B R B`.
    WhiteAndRed(Block, Option<Corner>),
}

impl Problem for DanceProblem {
    fn describe(&self, at: Site<'_>) -> Diagnostic {
        match *self {
            Self::MissingBlocks(found) => at
                .report(Code::MissingBlocks, format!("this dance is {} short", count(8 - found, "block")))
                .note(match found {
                    0 => "no block follows".to_owned(),
                    1 => "only 1 block follows".to_owned(),
                    _ => format!("only {found} blocks follow"),
                })
                .help(format!("a dance has eight block lines, for {}", list(Corner::ALL, "and"))),
            Self::NinthBlock(dance) => at
                .report(Code::StrayBlock, "this block belongs to no dance")
                .note("a stray block")
                .related(dance, "this dance already has its eight blocks")
                .help("take out the extra block, or start the next dance with the sphere's corner, such as `T N E`"),
            Self::WhiteAndRed(block, corner) => white_and_red(at, block, corner),
        }
    }
}

fn white_and_red(at: Site<'_>, written: Block, corner: Option<Corner>) -> Diagnostic {
    let colours = written.colours;
    let block =
        corner.map_or("this block".to_owned(), |corner| format!("the {} block", corner.name()));
    let sides = |colour| {
        Side::ALL.into_iter().filter(|&side| colours[side as usize] == colour).collect::<Vec<_>>()
    };
    let (white, red) = (sides(Colour::White), sides(Colour::Red));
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
    let (primary, text) = blamed.map_or((at.span, "only blue and yellow".to_owned()), |side| {
        (written.letter(side), note(side))
    });
    let mut report = at.on(primary).report(Code::WhiteAndRed, message).note(text);
    for side in Side::ALL {
        if Some(side) != blamed && (white.contains(&side) || red.contains(&side)) {
            report = report.related(written.letter(side), note(side));
        }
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
    report.help(format!("{advice}\nthe colours go top, north, east, west, south, bottom"))
}
