//! The trace for a terminal: 80 columns, and no meaning carried by colour alone.

use anstyle::{AnsiColor, Style};

use super::dance::{ending, rule};
use super::{Citation, DanceCase, DieCase, DieStep, Event, net};
use crate::eval::dance::{self, State};
use crate::geometry::{Corner, Rotation, Side, Sides};
use crate::model::{Colour, Dance, Die};
use crate::source::visible;

const WIDTH: usize = 80;
const BOLD: Style = Style::new().bold();
const LEGEND: &str = "Each layer is seen from above, north up. A cell gives the colour at the bottom of its block, \
                      and points to the block's white side. ( ) is the sphere.";

/// One event in colour. Each ends with a blank line.
pub fn text(event: &Event) -> String {
    match event {
        Event::Dance(case) => dance_text(case),
        Event::Die(case) => die_text(case),
        Event::DieStep(step) => step_text(step),
    }
}

fn die_text(case: &DieCase) -> String {
    let heading = match (case.is_laid_here, &case.die.name) {
        (true, _) => format!("line {}: {}", case.at.line, case.at.source),
        (false, Some(name)) => format!("die {name}, before line {}", case.at.line),
        (false, None) => format!("the die, before line {}", case.at.line),
    };
    heading_text(&heading) + &net_text(&case.die, case.position, Sides::NONE)
}

fn step_text(step: &DieStep) -> String {
    let mut out = heading_text(&format!("line {}: {}", step.at.line, step.at.source))
        + &wrapped(&step.text, "  ");
    out += &net_text(&step.die, step.position, step.asked);
    if let Some(other) = &step.other {
        out += &wrapped(&format!("and {} is", other.name.as_deref().unwrap_or_default()), "  ");
        out += &net_text(other, Rotation::IDENTITY, Sides::NONE);
    }
    out
}

fn net_text(die: &Die, position: Rotation, marked: Sides) -> String {
    let style = AnsiColor::Green.on_default().bold();
    let paint = |row: &String| {
        row.replace("|>", &format!("|{style}>")).replace("<|", &format!("<{style:#}|"))
    };
    net(die, position, marked).iter().map(|row| format!("    {}\n", paint(row))).collect::<String>()
        + "\n"
}

fn dance_text(case: &DanceCase) -> String {
    let (dance, Citation { line, source }) = (&case.definition.dance, &case.at);
    let mut out = heading_text(&format!("dance {}, line {line}: {source}", case.number))
        + &wrapped(LEGEND, "  ")
        + "\n";
    let mut rolls = 0;
    for (index, (state, step)) in dance::steps(dance).enumerate() {
        let (number, place, block_line) = (index + 1, state.sphere, case.line_of(state));
        let style = colour_style(step.colour);
        let colour = format!("{style}{}{style:#}", step.colour.name());
        out += &format!(
            "  {BOLD}step {number}{BOLD:#}: the sphere is at {place}, on {colour} (the block of line {block_line})\n"
        );
        let mut words: Vec<String> = textwrap::wrap(&rule(state, step).1, WIDTH - 26)
            .into_iter()
            .map(String::from)
            .collect();
        if let Some(roll) = step.roll {
            rolls += 1;
            words.push(format!("{BOLD}roll {rolls}: {roll}{BOLD:#}"));
        }
        let picture = layers(dance, state);
        for (index, row) in picture.iter().enumerate() {
            out +=
                format!("    {row}   {}", words.get(index).map_or("", String::as_str)).trim_end();
            out.push('\n');
        }
        out.push('\n');
    }
    let ending = ending(dance);
    out + &wrapped(&ending.text, "  ") + &format!("  {BOLD}answer: {}{BOLD:#}\n\n", ending.outcome)
}

/// Three rows of the same width: the two layers side by side.
fn layers(dance: &Dance, state: State) -> [String; 3] {
    let cell = |corner: Corner| {
        let there = State { sphere: corner, ..state };
        let step = dance::step(there, dance.blocks[there.block().index()]);
        let arrow = step.roll.map_or(' ', |roll| ['^', '>', '<', 'v'][roll as usize]);
        let (left, right) = if corner == state.sphere { ('(', ')') } else { (' ', ' ') };
        let style = colour_style(step.colour);
        format!("{left}{style}{}{arrow}{style:#}{right}", step.colour)
    };
    let row = |row: Side| {
        let layer = |layer: Side| {
            [Side::West, Side::East]
                .map(|column| {
                    Corner::from_sides([layer, row, column]).map(cell).unwrap_or_default()
                })
                .concat()
        };
        format!("{} | {}", layer(Side::Top), layer(Side::Bottom))
    };
    [" upper   |  lower  ".to_owned(), row(Side::North), row(Side::South)]
}

/// A dance in plain words, one line a step.
pub fn story(dance: &Dance) -> (Vec<String>, String) {
    let steps = dance::steps(dance)
        .map(|(state, step)| format!("At {}, {}.", state.sphere, rule(state, step).1));
    (steps.collect(), ending(dance).text)
}

fn colour_style(colour: Colour) -> Style {
    match colour {
        Colour::Red => AnsiColor::Red.on_default().bold(),
        // True white would vanish on a light terminal.
        Colour::White => BOLD,
        Colour::Blue => AnsiColor::BrightBlue.on_default().bold(),
        Colour::Yellow => AnsiColor::Yellow.on_default().bold(),
    }
}

fn heading_text(heading: &str) -> String {
    wrapped(heading, "").lines().map(|line| format!("{BOLD}{line}{BOLD:#}\n")).collect()
}

fn wrapped(text: &str, indent: &str) -> String {
    let options = textwrap::Options::new(WIDTH).initial_indent(indent).subsequent_indent("  ");
    textwrap::fill(&visible(text).replace('\t', " "), options) + "\n"
}
