//! The trace for a terminal: 80 columns, and no meaning carried by colour alone.

use anstyle::{AnsiColor, Style};

use super::board::{BoardState, Cell, ChangedCell};
use super::{
    Answered, BoardCase, BoardStep, Case, CheckedExpectation, Citation, DanceCase, DieCase,
    DieStep, Event, StackCase, ViewsCase, ViewsStep, WhichCase, map, net, stack_lines,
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
        Event::Case(Case::Dance(case)) => dance_text(case),
        Event::Case(Case::Die(case)) => die_text(case),
        Event::Case(Case::Views(case)) => views_text(case),
        Event::Case(Case::Which(case)) => which_text(case),
        Event::Case(Case::Stack(case)) => stack_text(case),
        Event::Case(Case::Board(case)) => board_text(case),
        Event::DieStep(step) => step_text(step),
        Event::ViewsStep(step) => view_text(step),
        Event::BoardStep(step) => roll_text(step),
        Event::Question(question) => working_text(&question.working),
        Event::BoardEnd(end) => {
            format!("\n{}{}\n", wrapped(&end.text, "  "), answer_text(&end.answered))
        }
    }
}

fn working_text(steps: &[String]) -> String {
    if steps.is_empty() {
        return String::new();
    }
    let steps = steps.iter().map(|step| wrapped(step, "    "));
    heading_text("  working:") + &String::from_iter(steps) + "\n"
}

fn answer_text(Answered { answer, expect }: &Answered) -> String {
    let line =
        answer.as_ref().map(|answer| heading_text(&format!("  answer: {}", clip(answer, 2000))));
    line.unwrap_or_default() + &false_expect(expect.as_ref())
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
    let folding = case.net.as_ref().map(|net| {
        let squares = net.squares.iter().filter_map(|square| {
            Some(format!("{} the {}", quote(&square.label), square.side?.name()))
        });
        wrapped(&format!("folding makes {}", list(squares, "and")), "  ")
    });
    die_heading(&case.heading.at, case.name.as_deref(), case.is_laid_here)
        + &folding.unwrap_or_default()
        + &net_text(&case.start.die, case.start.rotation, Sides::NONE)
}

fn step_text(step: &DieStep) -> String {
    let mut out = line_heading(&step.heading.at) + &wrapped(&step.text, "  ");
    out += &false_expect(step.answered.expect.as_ref());
    out += &net_text(&step.after.die, step.after.rotation, step.asked.iter().copied().collect());
    if let Some(other) = &step.other {
        out += &wrapped(&format!("and {} is", other.name.as_deref().unwrap_or_default()), "  ");
        out += &net_text(&other.die, Rotation::IDENTITY, Sides::NONE);
    }
    out
}

fn line_heading(at: &Citation) -> String {
    heading_text(&format!("line {}: {}", at.line, at.source))
}

fn die_heading(at: &Citation, name: Option<&str>, is_laid_here: bool) -> String {
    match name {
        _ if is_laid_here => line_heading(at),
        Some(name) => heading_text(&format!("die {name}, before line {}", at.line)),
        None => heading_text(&format!("the die, before line {}", at.line)),
    }
}

fn views_text(case: &ViewsCase) -> String {
    let text = match case.start.left {
        1 => "it can be only one die, but how it lies is unknown".to_owned(),
        left => format!("it may be any of {left} dice; those that a turn makes alike count once"),
    };
    die_heading(&case.heading.at, Some(&case.name), case.is_laid_here)
        + &wrapped(&text, "  ")
        + "\n"
}

fn view_text(step: &ViewsStep) -> String {
    let mut out = line_heading(&step.heading.at) + &wrapped(&step.text, "  ");
    out += &answer_text(&step.answered);
    for state in &step.dice {
        out += &wrapped(&faces_text(state.die.faces(state.rotation)), "    ");
    }
    out + "\n"
}

fn which_text(case: &WhichCase) -> String {
    let mut out = line_heading(&case.heading.at);
    for step in &case.steps {
        let verdict = if step.option.right { "right" } else { "wrong" };
        out += &wrapped(&format!("line {}, {verdict}: {}", step.at.line, step.option.text), "  ");
    }
    out + &answer_text(&case.answered) + "\n"
}

fn stack_text(case: &StackCase) -> String {
    let mut out = line_heading(&case.heading.at);
    for step in &case.steps {
        out += &wrapped(&step.text, "  ");
        out.extend(stack_lines(&case.stack, &step.way).map(|line| roll_line(&format!("  {line}"))));
    }
    let answered = Answered { answer: Some(case.answer.clone()), expect: case.expect.clone() };
    out + &answer_text(&answered) + "\n"
}

fn board_text(case: &BoardCase) -> String {
    let reachable = case.reachable.as_ref().map(|rows| rows.concat());
    let picture = map(&case.cells.0, &case.rolls, reachable.as_deref());
    let rows: String =
        picture.rows.iter().map(|row| format!("    {row}").trim_end().to_owned() + "\n").collect();
    let legend = wrapped(&format!("{} {ROLL_LEGEND}", picture.legend), "  ");
    let start = roll_line(&format!("start  {}", state_text(&case.start)));
    format!("{}{legend}\n{rows}\n{start}", line_heading(&case.heading.at))
}

fn roll_text(step: &BoardStep) -> String {
    let mut text = if step.refused.is_some() { step.text.clone() } else { state_text(&step.after) };
    for ChangedCell { place: Cell { row, column }, cell } in &step.changed {
        text += &format!("  ({row}, {column}) becomes {}", cell.quoted());
    }
    text.extend(step.shown.iter().map(|shown| format!("  show {}", shown.quoted())));
    roll_line(&format!("{:>3} {}  {text}", step.number, step.roll))
}

fn state_text(state: &BoardState) -> String {
    let Cell { row, column } = state.place;
    let faces = faces_text(Side::IN_PAIRS.map(|side| Face::upright(side, state.faces.on(side))));
    let mut text = format!("({row}, {column}) {}  {faces}", state.cell.quoted());
    if state.has_cost {
        text += &format!("  cost {}", state.cost);
    }
    text.extend(
        state.variables.iter().map(|each| format!("  {}={}", each.name, each.value.quoted())),
    );
    text
}

pub fn faces_text(faces: [Face; 6]) -> String {
    spaced(faces.map(|face| clip(&face.to_string(), 20)))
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
    let Citation { line, source } = &case.heading.at;
    let mut out = heading_text(&format!("dance {}, line {line}: {source}", case.number))
        + &wrapped(LEGEND, "  ")
        + "\n";
    let mut rolls = 0;
    for (step, number) in case.steps.iter().zip(1..) {
        let style = colour_style(step.colour);
        let colour = format!("{style}{}{style:#}", step.colour.name());
        out += &format!(
            "  {BOLD}step {number}{BOLD:#}: the sphere is at {}, on {colour} (the block of line {})\n",
            step.sphere, step.line
        );
        let mut words = textwrap::wrap(&step.text, WIDTH - 26);
        if let Some(roll) = step.roll {
            rolls += 1;
            words.push(format!("{BOLD}roll {rolls}: {roll}{BOLD:#}").into());
        }
        for (index, row) in layers(&case.dance, step.before).iter().enumerate() {
            out += format!("    {row}   {}", words.get(index).map_or("", |line| line)).trim_end();
            out.push('\n');
        }
        out.push('\n');
    }
    out + &wrapped(&case.end.text, "  ")
        + &format!("  {BOLD}answer: {}{BOLD:#}\n", case.answer)
        + &false_expect(case.expect.as_ref())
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
