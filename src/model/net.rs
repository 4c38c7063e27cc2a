//! Squares on a page, and folding them into a die.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Die, Label};
use crate::geometry::{Angle, Direction, Rotation, Side, Sides};

/// Some squares as they were drawn. They need not fold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Net {
    pub rows: usize,
    pub columns: usize,
    /// In reading order.
    pub squares: Vec<Square>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Square {
    /// Its row and column, both from 0.
    pub place: (usize, usize),
    pub label: Label,
    /// From the top of the page.
    pub angle: Angle,
    /// The position of the folded die that brings it to the top, upright. It has none if it is not joined to the first.
    pub position: Option<Rotation>,
}

impl Square {
    /// The side that it folds onto.
    pub fn side(&self) -> Option<Side> {
        Some(self.position?.origin(Side::Top))
    }
}

impl Net {
    /// The squares come in reading order, and get their positions here.
    pub fn new(rows: usize, columns: usize, mut squares: Vec<Square>) -> Self {
        let places: Vec<_> = squares.iter().map(|square| square.place).collect();
        squares
            .iter_mut()
            .zip(fold(&places))
            .for_each(|(square, folded)| square.position = folded.map(|folded| folded.position));
        Self { rows, columns, squares }
    }

    /// The first row and the first column that have a square.
    pub fn corner(&self) -> (usize, usize) {
        let places = || self.squares.iter().map(|square| square.place);
        (
            places().map(|(row, _)| row).min().unwrap_or(0),
            places().map(|(_, column)| column).min().unwrap_or(0),
        )
    }

    /// Whether its cells say more than where the squares are, as a shape drawn all in `#` or `X` does not.
    pub fn has_labels(&self) -> bool {
        self.squares.iter().any(|square| square.label != self.squares[0].label)
    }

    pub fn is_joined(&self) -> bool {
        self.squares.iter().all(|square| square.position.is_some())
    }

    pub fn folds(&self) -> bool {
        self.squares.len() == 6
            && self.squares.iter().filter_map(Square::side).collect::<Sides>() == Sides::ALL
    }

    /// Four such squares wrap round the cube, so it is plain where any others land.
    pub fn has_four_in_a_row(&self) -> bool {
        self.squares.iter().any(|&Square { place: (row, column), .. }| {
            (1..4).all(|step| self.has((row, column + step)))
                || (1..4).all(|step| self.has((row + step, column)))
        })
    }

    pub fn has(&self, place: (usize, usize)) -> bool {
        self.squares.binary_search_by_key(&place, |square| square.place).is_ok()
    }

    /// The die that it folds into, if it does.
    pub fn die(self: &Arc<Self>, name: Option<Arc<str>>, points: bool) -> Option<Die> {
        if !self.folds() {
            return None;
        }
        let mut labels = Side::ALL.map(|_| Label::Number(0));
        let mut angles = [Angle::Upright; 6];
        for square in &self.squares {
            let (position, side) = (square.position?, square.side()?);
            labels[side as usize] = square.label.clone();
            angles[side as usize] =
                Angle::pointing(side, position.origin(square.angle.toward(Side::Top)));
        }
        let mut die = Die::new(name, labels);
        die.net = Some(self.clone());
        Some(if points { die.pointing(angles) } else { die })
    }
}

/// The row and column of each square when a die is unfolded round its top, with north up, and its position.
pub fn cross() -> impl Iterator<Item = ((usize, usize), Rotation)> {
    const PLACES: [(usize, usize); 6] = [(0, 1), (1, 0), (1, 1), (1, 2), (1, 3), (2, 1)];
    // The first square is the north side, which a roll south brings to the top.
    let first = Rotation::roll(Direction::South);
    PLACES
        .into_iter()
        .zip(fold(&PLACES).into_iter().flatten().map(move |folded| first.then(folded.position)))
}

#[derive(Clone, Copy)]
pub struct Folded {
    /// It brings the square to the top, upright.
    pub position: Rotation,
    /// The index of the square that it is bent from, unless it is the first.
    pub hinge: Option<usize>,
}

/// How each square, given by row and column, is folded, if it is joined to the first.
///
/// The first square lies on top, with the top of the page to the north, and the others fold away from the reader.
pub fn fold(places: &[(usize, usize)]) -> Vec<Option<Folded>> {
    let indices: HashMap<_, _> = places.iter().copied().zip(0..).collect();
    let mut positions = vec![None; places.len()];
    let mut reached = Vec::new();
    if let Some(first) = positions.first_mut() {
        *first = Some(Folded { position: Rotation::IDENTITY, hinge: None });
        reached.push((0, Rotation::IDENTITY));
    }
    while let Some((index, position)) = reached.pop() {
        for direction in Direction::ALL {
            let neighbour: Option<&usize> =
                direction.from(places[index]).and_then(|next| indices.get(&next));
            if let Some(&next) = neighbour
                && positions[next].is_none()
            {
                let turned = position.then(Rotation::roll(direction.opposite()));
                positions[next] = Some(Folded { position: turned, hinge: Some(index) });
                reached.push((next, turned));
            }
        }
    }
    positions
}

#[test]
fn the_page_has_the_cross() {
    let places = std::collections::BTreeMap::from_iter(
        cross().map(|(place, position)| (position.origin(Side::Top), place)),
    );
    crate::testing::generated::constant("cross.js", "CROSS", places);
}
