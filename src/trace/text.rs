//! The trace for a terminal: 80 columns, and no meaning carried by colour alone.

use anstyle::{AnsiColor, Style};

use super::dance::{ending, rule};
use super::{
    BoardCase, BoardEnd, BoardStep, CheckedExpectation, Citation, DanceCase, DieCase, DieStep,
    Event, StackCase, Standing, ViewsCase, ViewsStep, WhichCase, map, net, stack_lines,
};
use crate::eval::dance::{self, State};
use crate::geometry::{Corner, Rotation, Side, Sides};
use crate::model::{Colour, Dance, Die, Face};
use crate::source::{clip, quote, visible};
use crate::wording::{list, spaced};

const WIDTH: usize = 80;
const BOLD: Style = Style::new().bold();
const LEGEND: &str = "Each layer is seen from above, north up. A cell gives the colour at the \
                      bottom of its block, and points to the block's white side. ( ) is the \
                      sphere.";
const ROLL_LEGEND: &str = "Each line below gives the (row, column), its cell and the die's faces.";

/// One event in colour.
pub fn text(event: &Event) -> String {
    match event {
        Event::Dance(case) => dance_text(case),
        Event::Die(case) => die_text(case),
        Event::DieStep(step) => step_text(step),
        Event::Views(case) => views_text(case),
        Event::ViewsStep(step) => view_text(step),
        Event::Which(case) => which_text(case),
        Event::Stack(case) => stack_text(case),
        Event::Board(case) => board_text(case),
        Event::BoardStep(step) => roll_text(step),
        Event::BoardEnd(end) => end_text(end),
    }
}

fn answer_text(answer: Option<&str>, expect: Option<&CheckedExpectation>) -> String {
    let line = answer.map(|answer| heading_text(&format!("  answer: {}", clip(answer, 2000))));
    line.unwrap_or_default() + &false_expect(expect)
}

/// An `expect` that holds is not worth a line.
fn false_expect(expect: Option<&CheckedExpectation>) -> String {
    let told =
        expect.filter(|expect| !expect.holds).map(|CheckedExpectation { line, text, .. }| {
            wrapped(&format!("false expect: line {line} says {text}"), "  ")
        });
    told.unwrap_or_default()
}

fn die_text(case: &DieCase) -> String {
    let heading = match (case.is_laid_here, &case.die.name) {
        (true, _) => format!("line {}: {}", case.occasion.at.line, case.occasion.at.source),
        (false, Some(name)) => format!("die {name}, before line {}", case.occasion.at.line),
        (false, None) => format!("the die, before line {}", case.occasion.at.line),
    };
    let folding = case.net.as_ref().map(|net| {
        let squares = net.squares.iter().filter_map(|square| {
            Some(format!("{} the {}", quote(&square.label), square.side()?.name()))
        });
        wrapped(&format!("folding makes {}", list(squares, "and")), "  ")
    });
    heading_text(&heading)
        + &folding.unwrap_or_default()
        + &net_text(&case.die, case.position, Sides::NONE)
}

fn step_text(step: &DieStep) -> String {
    let mut out = line_heading(&step.occasion.at) + &wrapped(&step.text, "  ");
    out += &false_expect(step.occasion.expect.as_ref());
    out += &net_text(&step.die, step.position, step.asked);
    if let Some(other) = &step.other {
        out += &wrapped(&format!("and {} is", other.name.as_deref().unwrap_or_default()), "  ");
        out += &net_text(other, Rotation::IDENTITY, Sides::NONE);
    }
    out
}

fn line_heading(at: &Citation) -> String {
    heading_text(&format!("line {}: {}", at.line, at.source))
}

fn views_text(case: &ViewsCase) -> String {
    let at = &case.occasion.at;
    let name = &case.viewed.name;
    let heading = if case.is_laid_here {
        line_heading(at)
    } else {
        heading_text(&format!("die {name}, before line {}", at.line))
    };
    let text = match case.left {
        1 => "it can be only one die, but how it lies is unknown".to_owned(),
        left => format!("it may be any of {left} dice; those that a turn makes alike count once"),
    };
    heading + &wrapped(&text, "  ") + "\n"
}

fn view_text(step: &ViewsStep) -> String {
    // Each die is shown as in the view, so that they differ only in what cannot be seen.
    let shown = step.listed.iter().map(|die| {
        let position = die.fitting(&step.faces).first();
        wrapped(
            &spaced(
                die.faces(position.unwrap_or_default()).map(|face| clip(&face.to_string(), 20)),
            ),
            "    ",
        )
    });
    line_heading(&step.occasion.at)
        + &wrapped(&step.text, "  ")
        + &answer_text(step.occasion.answer.as_deref(), step.occasion.expect.as_ref())
        + &shown.collect::<String>()
        + "\n"
}

fn which_text(WhichCase { occasion, which, options }: &WhichCase) -> String {
    let mut out = line_heading(&occasion.at);
    for (index, at) in options.iter().enumerate() {
        let verdict = if which.is_right(&which.choices[index]) { "right" } else { "wrong" };
        out +=
            &wrapped(&format!("line {}, {verdict}: {}", at.line, which.explanation(index)), "  ");
    }
    out + &answer_text(occasion.answer.as_deref(), occasion.expect.as_ref()) + "\n"
}

fn stack_text(case: &StackCase) -> String {
    let StackCase { occasion, run, .. } = case;
    let dice: String =
        stack_lines(&run.stack, &case.way).map(|line| roll_line(&format!("  {line}"))).collect();
    let answer = answer_text(Some(&case.reply), occasion.expect.as_ref());
    line_heading(&occasion.at) + &wrapped(&case.text(), "  ") + &dice + &answer + "\n"
}

fn board_text(case: &BoardCase) -> String {
    let picture = map(&case.run.board, &case.rolls, case.reachable.as_deref());
    let rows: String =
        picture.rows.iter().map(|row| format!("    {row}").trim_end().to_owned() + "\n").collect();
    let start = roll_line(&format!("start  {}", standing_text(&case.start)));
    format!(
        "{}{}\n{rows}\n{start}",
        line_heading(&case.occasion.at),
        wrapped(&format!("{} {ROLL_LEGEND}", picture.legend), "  ")
    )
}

fn roll_text(step: &BoardStep) -> String {
    if step.refused.is_some() {
        return roll_line(&format!("{:>3} {}  {}", step.number, step.roll, step.text));
    }
    let changed = step
        .changed
        .iter()
        .map(|((row, column), cell)| format!("  ({row}, {column}) becomes {}", cell.quoted()));
    let shown = step.shown.iter().map(|shown| format!("  show {}", shown.quoted()));
    roll_line(&format!(
        "{:>3} {}  {}{}",
        step.number,
        step.roll,
        standing_text(&step.after),
        changed.chain(shown).collect::<String>()
    ))
}

fn end_text(end: &BoardEnd) -> String {
    let answer = answer_text(end.answer.as_deref(), end.expect.as_ref());
    format!("\n{}{answer}\n", wrapped(&end.text, "  "))
}

fn standing_text(
    Standing { place: (row, column), cell, faces, cost, variables, .. }: &Standing,
) -> String {
    let faces = spaced(
        Side::IN_PAIRS
            .map(|side| clip(&Face::upright(side, &faces[side as usize]).to_string(), 20)),
    );
    let cost = cost.iter().map(|cost| format!("  cost {cost}"));
    let variables = variables.iter().map(|(name, value)| format!("  {name}={}", value.quoted()));
    format!(
        "({row}, {column}) {}  {faces}{}",
        cell.quoted(),
        cost.chain(variables).collect::<String>()
    )
}

/// A roll takes one line, however long, so that rolls can be counted and compared.
fn roll_line(text: &str) -> String {
    format!("  {}\n", visible(&clip(text, 2000)).replace('\t', " "))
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
    let dance = &case.definition.dance;
    let Citation { line, source } = &case.occasion.at;
    let mut out = heading_text(&format!("dance {}, line {line}: {source}", case.number))
        + &wrapped(LEGEND, "  ")
        + "\n";
    let mut rolls = 0;
    for (index, (state, step)) in dance::steps(dance).enumerate() {
        let number = index + 1;
        let place = state.sphere;
        let block_line = case.line_of(state);
        let style = colour_style(step.colour);
        let colour = format!("{style}{}{style:#}", step.colour.name());
        out += &format!(
            "  {BOLD}step {number}{BOLD:#}: the sphere is at {place}, on {colour} (the block of \
             line {block_line})\n"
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
    out + &wrapped(&ending.text, "  ")
        + &format!("  {BOLD}answer: {}{BOLD:#}\n", ending.outcome)
        + &false_expect(case.occasion.expect.as_ref())
        + "\n"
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
