//! Folding six squares into a die.

use super::Label;
use crate::geometry::{Direction, Rotation, Side};

/// A die as it was drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Net {
    pub rows: usize,
    pub columns: usize,
    /// In reading order.
    pub squares: Vec<Square>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Square {
    /// Both from 0.
    pub row: usize,
    pub column: usize,
    pub label: Label,
    /// The side that it becomes.
    pub side: Side,
}

/// The row and column of each side when a die is unfolded round its top, with north up.
pub fn cross() -> impl Iterator<Item = ((usize, usize), Side)> {
    const PLACES: [(usize, usize); 6] = [(1, 1), (0, 1), (1, 0), (1, 2), (1, 3), (2, 1)];
    PLACES.into_iter().zip(fold(&PLACES).into_iter().flatten())
}

/// The side that each square, given by row and column, folds onto. One that is not joined to the first has none.
///
/// The first square lies on top, with the top of the page to the north, and the others fold away from the reader.
pub fn fold(places: &[(usize, usize)]) -> Vec<Option<Side>> {
    // The position that brings each square to the top, upright.
    let mut positions: Vec<Option<Rotation>> = vec![None; places.len()];
    let mut reached = Vec::from_iter((!places.is_empty()).then_some((0, Rotation::IDENTITY)));
    positions.iter_mut().take(1).for_each(|first| *first = Some(Rotation::IDENTITY));
    while let Some((index, position)) = reached.pop() {
        for direction in Direction::ALL {
            let neighbour = direction
                .from(places[index])
                .and_then(|next| places.iter().position(|&place| place == next));
            if let Some(next) = neighbour.filter(|&next| positions[next].is_none()) {
                let turned = position.then(Rotation::roll(direction.opposite()));
                positions[next] = Some(turned);
                reached.push((next, turned));
            }
        }
    }
    positions.into_iter().map(|position| Some(position?.origin(Side::Top))).collect()
}

#[test]
fn the_page_has_the_cross() {
    let places = std::collections::BTreeMap::from_iter(cross().map(|(place, side)| (side, place)));
    crate::testing::generated::constant("cross.js", "CROSS", places);
}
