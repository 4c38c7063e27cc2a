//! A dance: its two layers from above, with each block unfolded.

use super::note::Note;
use super::pen::SideNames;
use super::svg::{self, Figure, GREY, INK, PAPER, Point};
use super::text;
use crate::geometry::{Corner, Side};
use crate::model::paint::{self, PLAIN};
use crate::model::{Colour, Dance, cross};
use crate::words::{Argument, Phrase, Words, say};

const SQUARE: f64 = 30.0;
const PADDING: f64 = 11.0;
const BLOCK: Point = (4.0 * SQUARE + 2.0 * PADDING, 4.0 * SQUARE + 2.0 * PADDING);
const SPHERE: f64 = 13.0;

pub fn layers(dance: &Dance, names: SideNames, words: &Words) -> Figure {
    let layers = [(Side::Top, "caption-upper-layer"), (Side::Bottom, "caption-lower-layer")].map(
        |(side, id)| {
            let title = say!(words, id);
            svg::column([text::caption(&title), layer(dance, (side, &title), names, words)], 6.0)
        },
    );
    svg::column([svg::row(layers, 28.0), key(names, words)], 16.0)
        .with_notes([Note::Net, Note::FromAbove])
}

fn layer(
    dance: &Dance,
    (level, title): (Side, &Phrase),
    names: SideNames,
    words: &Words,
) -> Figure {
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
        let [_, row, column] = corner.sides().map(|side| names.of(side, words));
        let name = say!(words, "caption-corner", row = row, column = column);
        let centre = (x + BLOCK.0 / 2.0, y + BLOCK.1 - 17.0);
        figure.text(centre, text::CAPTION_SIZE, &svg::fill(GREY), &name.plain());
        let face = |side| {
            say!(words, "face", label = dance.blocks[corner.index()].colour(side), place = side)
        };
        let faces = Side::IN_PAIRS.map(face);
        figure.shows.push(say!(words, "shows-block", layer = *title, corner = name, faces = faces));
        if corner == dance.start {
            figure.shows.push(say!(words, "shows-sphere"));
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

fn key(names: SideNames, words: &Words) -> Figure {
    const CELL: Point = (50.0, 24.0);
    let mut sides = Figure::new(4.0 * CELL.0, 3.0 * CELL.1);
    for ((row, column), position) in cross() {
        let side = position.origin(Side::Top);
        let (x, y) = (column as f64 * CELL.0, row as f64 * CELL.1);
        sides.rectangle((x, y), CELL, &svg::outline(PAPER, GREY, 1.0));
        sides.text(
            (x + CELL.0 / 2.0, y + CELL.1 / 2.0),
            12.0,
            &svg::fill(GREY),
            &names.of(side, words).plain(),
        );
    }
    let entry = |sign: Figure, name| svg::column([sign, text::caption(&name)], 4.0);
    let colours = Colour::ALL.map(|colour| entry(square(colour), colour.phrase(words)));
    let signs =
        svg::row(colours.into_iter().chain([entry(sphere(), say!(words, "sign-sphere"))]), 14.0);
    svg::row([sides, signs], 44.0)
}
