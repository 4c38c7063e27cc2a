//! A `which`: its options in a line, under their letters.

use super::pen::{Pen, SideNames};
use super::svg::{self, Figure, INK};
use super::{NoPicture, Style, die};
use crate::model::which::{Choice, Which, letter};
use crate::words::{Words, say};

/// A net among the options is about as high as a cube.
const NET_SCALE: f64 = 0.6;
const LETTER: f64 = 24.0;

pub fn with_die(which: &Which, style: Style) -> Result<Figure, NoPicture> {
    let pen = pen(which, style);
    let die = which.dice.as_ref().map(|dice| die::as_defined(dice, &pen)).transpose()?;
    let options = svg::rows(&options(which, &pen, style.answers), 32.0);
    Ok(svg::column(die.into_iter().chain([options]), 24.0))
}

pub fn pen(which: &Which, style: Style) -> Pen {
    let pen = match &which.dice {
        Some(dice) => Pen::new(dice, style).with_names(None),
        None => Pen::without_die(which.points(), style),
    };
    pen.beside(&which.labels())
}

pub fn options(which: &Which, pen: &Pen, marks_right: bool) -> Vec<Figure> {
    let figures: Vec<_> = which.choices.iter().map(|choice| option(which, choice, pen)).collect();
    let is_circled = |index: usize| marks_right && which.is_right(&which.choices[index]);
    lettered(figures.into_iter().enumerate().collect(), is_circled, pen.words)
}

/// Each figure under the letter of its index. All are equally high, so that the letters are level.
pub fn lettered(
    figures: Vec<(usize, Figure)>,
    is_circled: impl Fn(usize) -> bool,
    words: &Words,
) -> Vec<Figure> {
    let height = figures.iter().map(|(_, figure)| figure.height).fold(0.0, f64::max);
    let with_letter = |(index, figure): (usize, Figure)| {
        let mut head = Figure::new(1.6 * LETTER, 1.6 * LETTER);
        let centre = (head.width / 2.0, head.height / 2.0);
        head.text(centre, LETTER, &svg::bold(INK), &letter(index).to_string());
        if is_circled(index) {
            head.circle(centre, 0.75 * LETTER, &svg::outline("none", INK, 2.5));
        }
        let column = svg::column([head, svg::row([Figure::new(0.0, height), figure], 0.0)], 6.0);
        column.showing(say!(words, "shows-option", letter = letter(index)))
    };
    figures.into_iter().map(with_letter).collect()
}

fn option(which: &Which, choice: &Choice, pen: &Pen) -> Figure {
    match &choice.net {
        Some(net) if net.has_labels() || which.dice.is_some() => {
            die::as_drawn(net, pen).scaled(NET_SCALE)
        }
        Some(net) => die::outline(net, &[], pen.words).scaled(NET_SCALE),
        None => {
            let marks = pen.marks(&choice.faces);
            // Opposite faces are drawn on a cross, where it must be said which is which.
            die::showing(
                &marks,
                &pen.with_names(die::corner_with(&marks).is_none().then_some(SideNames::Plain)),
            )
        }
    }
}
