//! A dance: its two layers from above, with each block unfolded.

use super::pen::SideNames;
use super::svg::{self, Figure, GREY, INK, PAPER, Point};
use super::text;
use crate::geometry::{Corner, Side};
use crate::model::paint::{self, PLAIN};
use crate::model::{Colour, Dance, cross};

const SQUARE: f64 = 30.0;
const PADDING: f64 = 11.0;
const BLOCK: Point = (4.0 * SQUARE + 2.0 * PADDING, 4.0 * SQUARE + 2.0 * PADDING);
const SPHERE: f64 = 13.0;

pub fn layers(dance: &Dance, names: SideNames) -> Figure {
    let layers = [(Side::Top, "upper layer"), (Side::Bottom, "lower layer")]
        .map(|(side, name)| svg::column([text::caption(name), layer(dance, side, names)], 6.0));
    svg::column([svg::row(layers, 28.0), key(names)], 16.0)
}

fn layer(dance: &Dance, level: Side, names: SideNames) -> Figure {
    let mut figure = Figure::new(2.0 * BLOCK.0, 2.0 * BLOCK.1);
    for corner in Corner::ALL.into_iter().filter(|corner| corner.touches(level)) {
        let x = if corner.touches(Side::East) { BLOCK.0 } else { 0.0 };
        let y = if corner.touches(Side::South) { BLOCK.1 } else { 0.0 };
        figure.rectangle((x, y), BLOCK, &svg::outline("#f2f2f2", INK, 1.5));
        for ((row, column), position) in cross() {
            let side = position.origin(Side::Top);
            let origin =
                (x + PADDING + column as f64 * SQUARE, y + PADDING + row as f64 * SQUARE + 4.0);
            figure.place(origin, &square(dance.blocks[corner.index()].colour(side)));
        }
        let [_, row, column] = corner.sides().map(names.of);
        let centre = (x + BLOCK.0 / 2.0, y + BLOCK.1 - 17.0);
        figure.text(centre, text::CAPTION_SIZE, &svg::fill(GREY), &format!("{row}-{column}"));
        if corner == dance.start {
            figure.place((x + BLOCK.0 - PADDING - 2.0 * SPHERE - 8.0, y + PADDING), &sphere());
        }
    }
    figure
}

fn square(colour: Colour) -> Figure {
    let paint = paint::named(colour.name()).unwrap_or(PLAIN);
    let mut figure = Figure::new(SQUARE, SQUARE);
    figure.rectangle((0.0, 0.0), (SQUARE, SQUARE), &svg::outline(paint.surface, INK, 1.2));
    figure.text((SQUARE / 2.0, SQUARE / 2.0), 16.0, &svg::bold(paint.ink), &colour.to_string());
    figure
}

fn sphere() -> Figure {
    let mut figure = Figure::new(2.0 * SPHERE, 2.0 * SPHERE);
    figure.circle((SPHERE, SPHERE), SPHERE, &svg::fill(INK));
    figure.circle((0.65 * SPHERE, 0.62 * SPHERE), 0.24 * SPHERE, &svg::fill(PAPER));
    figure
}

fn key(names: SideNames) -> Figure {
    const CELL: Point = (50.0, 24.0);
    let mut sides = Figure::new(4.0 * CELL.0, 3.0 * CELL.1);
    for ((row, column), position) in cross() {
        let side = position.origin(Side::Top);
        let (x, y) = (column as f64 * CELL.0, row as f64 * CELL.1);
        sides.rectangle((x, y), CELL, &svg::outline(PAPER, GREY, 1.0));
        sides.text((x + CELL.0 / 2.0, y + CELL.1 / 2.0), 12.0, &svg::fill(GREY), (names.of)(side));
    }
    let entry = |sign: Figure, name| svg::column([sign, text::caption(name)], 4.0);
    let colours = Colour::ALL.map(|colour| entry(square(colour), colour.name()));
    let signs = svg::row(colours.into_iter().chain([entry(sphere(), "sphere")]), 14.0);
    svg::row([sides, signs], 44.0)
}
