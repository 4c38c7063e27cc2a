//! The answers that appear at the ends of lines.

use super::{Document, viewed_before};
use crate::eval::Answer;
use crate::geometry::Side;
use crate::model::{Action, Reply, View, fold, which};
use crate::solve::Unsolved;
use crate::source::{Span, clip};
use crate::syntax::Effect;
use crate::syntax::ast::{Cells, DieFaces, Guess, Node, Statement};
use crate::wording::{dice, spaced};

const HINT_LIMIT: usize = 80;
const WORKING: &str = "working…";

impl Document<'_> {
    /// Each hint within a span, with its offset.
    pub fn hints(self, span: Span) -> Vec<(usize, String)> {
        let mut hints = Vec::new();
        for (entry, node) in self.statements_in(span) {
            let moved = entry.statement.is_some() && node.statement.effect() == Effect::MovesDie;
            let result = match entry.step.known_die() {
                Some((die, position)) if moved => {
                    Some(spaced([Side::Top, Side::North].map(|side| die.face(position, side))))
                }
                _ if entry.step.unsolved == Some(Unsolved::NotYet) => Some(WORKING.to_owned()),
                _ if let Some(Answer::Maybe(_, all)) = &entry.step.answer
                    && all.len() > HINT_LIMIT =>
                {
                    Some(Reply::Faces(all[..HINT_LIMIT].to_vec()).to_string())
                }
                _ => entry.reply().map(|reply| reply.to_string()),
            };
            hints.extend(result.map(|result| (node.head.span.end(), format!("→ {result}"))));
            hints.extend(sides_of_squares(&node));
            if let Some(which) = &entry.which {
                for (index, choice) in which.choices.iter().enumerate() {
                    let possible = if which.dice.is_some() { "possible" } else { "folds" };
                    let verdict = which.reason(choice).map_or(possible, |reason| reason.name());
                    let mark = if which.is_right(choice) { " ✓" } else { "" };
                    hints.push((
                        choice.span.end(),
                        format!("→ {}: {verdict}{mark}", which::letter(index)),
                    ));
                }
            }
            if let Some(viewed) = viewed_before(&node, span.end()) {
                hints.push((node.head.span.end(), format!("→ {}", dice(viewed.all.len()))));
                let left = |view: &View| (view.span.end(), format!("→ {} left", dice(view.left)));
                hints.extend(viewed.views.iter().map(left));
            }
            if let (Statement::Board { cells: Cells::Rows(_), .. }, Some(Action::Board(board))) =
                (&node.statement, entry.statement.as_ref().map(|it| &it.action))
            {
                hints.push((node.head.span.end(), format!("({} x {})", board.rows, board.columns)));
            }
            if let Some(Action::Stack(stack)) = entry.statement.as_ref().map(|it| &it.action) {
                hints.push((node.head.span.end(), format!("({})", dice(stack.dice.len()))));
            }
            let blocks = node
                .block_lines()
                .into_iter()
                .filter(|(part, _)| part.value != Statement::Broken(Guess::Unknown));
            hints.extend(
                blocks.filter_map(|(part, at)| Some((part.span.end(), format!("({})", at?)))),
            );
        }
        hints.sort_by_key(|&(offset, _)| offset);
        hints.retain(|&(offset, _)| span.touches(offset));
        hints.into_iter().map(|(offset, text)| (offset, clip(&text, HINT_LIMIT))).collect()
    }
}

/// They show while a net is being drawn, and where two squares collide.
fn sides_of_squares(node: &Node<'_>) -> Vec<(usize, String)> {
    const MOST_SQUARES: usize = 12;
    let Statement::Die { faces: DieFaces::Net(rows), .. } = &node.statement else {
        return Vec::new();
    };
    let grid = rows.grid();
    let squares: Vec<_> =
        grid.cells().filter(|(.., cell)| cell.text != ".").take(MOST_SQUARES).collect();
    let sides = fold(&squares.iter().map(|&(row, column, _)| (row, column)).collect::<Vec<_>>());
    let placed = || {
        squares.iter().zip(&sides).filter_map(|(square, side)| {
            Some((square, side.map(|folded| folded.position.origin(Side::Top))?))
        })
    };
    let mut hints: Vec<_> =
        placed().map(|((.., cell), side)| (cell.span.end(), format!("({side})"))).collect();
    // Only the playground can keep room for a hint without showing one.
    if cfg!(cubec_playground) {
        let is_hinted = |column| placed().any(|(&(_, other, _), _)| other == column);
        let gaps = grid.cells().filter(|&(_, column, cell)| cell.text == "." && is_hinted(column));
        hints.extend(
            gaps.take(MOST_SQUARES * MOST_SQUARES)
                .map(|(.., cell)| (cell.span.end(), String::new())),
        );
    }
    hints
}
