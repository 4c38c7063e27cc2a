//! What is under the pointer.

use std::sync::Arc;

use super::{Document, variables, viewed_before};
use crate::check::Meaning;
use crate::eval::{Answer, dance};
use crate::geometry::{Corner, Rotation, Side, Sides};
use crate::model::stack::Look;
use crate::model::{
    Action, Ask, Board, Candidates, Dance, Die, DigitDie, Motion, Stack, ViewedDie, Which,
};
use crate::question::Question;
use crate::solve::board::BoardOutcome;
use crate::source::{Span, clip, visible};
use crate::syntax::Token;
use crate::syntax::ast::{Block, Node, Parsed, Part, Statement};
use crate::syntax::rule::{self, Builtin};
use crate::trace::{ending, map, net, stack_lines, story};
use crate::wording::{count, dice, spaced};
use crate::words::Words;

pub struct Hover {
    pub span: Span,
    /// Holds none of the user's text, so it needs no escaping.
    pub words: String,
    /// Rows for a fixed-width font.
    pub picture: Vec<String>,
}

impl Document<'_> {
    pub fn hover(self, offset: usize) -> Option<Hover> {
        let (entry, node) = self.statement_at(offset)?;
        if let Some(which) = &entry.which
            && let Some(index) = which.choices.iter().position(|choice| choice.span.touches(offset))
        {
            let words = format!(
                "This option is {}:",
                if which.is_right(&which.choices[index]) { "right" } else { "wrong" }
            );
            return Some(Hover {
                span: which.choices[index].span,
                words,
                picture: explanations(which, index..index + 1),
            });
        }
        if let Some(line) = node.body().iter().find(|line| line.span.touches(offset)) {
            return self.body_hover(&node, line, offset);
        }
        let span = Some(node.head.span).filter(|span| span.touches(offset))?;
        if let Statement::Stray(Part::Block(block)) = &node.statement {
            return colour(block, None, offset);
        }
        let name = node.statement.names().into_iter().find(|name| name.span.touches(offset));
        match name.and_then(|name| Some((name.span, &self.facts.names.get(name.text)?.1))) {
            Some((span, Meaning::Die(defined))) => {
                return Some(candidates(span, &defined.candidates()));
            }
            Some((span, Meaning::Board(defined))) => {
                return Some(board_map(span, &defined.board, None));
            }
            Some((span, Meaning::Stack(stack))) => return Some(stack_dice(span, stack, &[])),
            Some((_, Meaning::Dance | Meaning::Broken(_) | Meaning::Reserved)) | None => {}
        }
        let statement = entry.statement.as_ref()?;
        let question = Question::ended_by(statement, &entry.step).and_then(Result::ok);
        if let Some(question) = question.filter(|question| !question.working().is_empty()) {
            let picture = wrapped(question.working_in(Words::english()));
            return Some(Hover { span, words: "The working:".to_owned(), picture });
        }
        Some(match &statement.action {
            Action::Ask(Ask::Dance(definition)) => dance_story(span, &definition.dance),
            Action::Ask(Ask::Query(query)) => {
                let Some(Answer::Query(_, position)) = entry.step.answer else { return None };
                let asked = query.asked().collect::<Sides>();
                die_net(span, "The die in a position that fits", &query.die, position, asked)
            }
            Action::DigitDie(DigitDie { die, .. }) | Action::Die(Candidates::Known(die)) => {
                candidates(span, &Candidates::Known(die.clone()))
            }
            Action::Die(Candidates::Viewed(viewed)) => dice_left(span, viewed),
            Action::Move(Motion::Use(dice)) | Action::Ask(Ask::CountDice(dice)) => {
                candidates(span, dice)
            }
            Action::Ask(Ask::Maybe(maybe)) => candidates(span, &maybe.candidates),
            Action::Ask(Ask::Which(which)) => Hover {
                span,
                words: "The options:".to_owned(),
                picture: explanations(which, 0..which.choices.len()),
            },
            Action::Board(board) => board_map(span, board, None),
            Action::Ask(Ask::BoardRun(run)) => {
                let outcome = if let Some(Answer::BoardOutcome(_, outcome)) = &entry.step.answer {
                    Some(&**outcome)
                } else {
                    None
                };
                board_map(span, &run.board, outcome)
            }
            Action::Move(Motion::Place(..) | Motion::Roll(_) | Motion::Spin(_)) => {
                let (die, position) = entry.step.known_die()?;
                die_net(span, "The die after this line", die, position, Sides::NONE)
            }
            Action::Stack(stack) => stack_dice(span, stack, &[]),
            Action::Ask(Ask::StackRun(run)) => match &entry.step.answer {
                Some(Answer::Stack(outcome)) => stack_dice(span, &run.stack, &outcome.way()),
                _ => stack_dice(span, &run.stack, &[]),
            },
            Action::Ask(Ask::Compare(_)) | Action::Expect(_) | Action::Text(_) => {
                return None;
            }
        })
    }

    fn body_hover(
        self,
        node: &Node<'_>,
        part: &Parsed<'_, Statement<'_>>,
        offset: usize,
    ) -> Option<Hover> {
        let words = |span, words| Some(Hover { span, words, picture: Vec::new() });
        match &part.value {
            Statement::Stray(Part::Block(block)) => {
                let (_, corner) = node.block_lines().into_iter().find(|(line, _)| line == part)?;
                colour(block, corner, offset)
            }
            Statement::Stray(Part::View(_)) => {
                Some(dice_left(part.span, &viewed_before(node, offset + 1)?))
            }
            Statement::Stray(Part::Row(row)) => {
                let grid = node.rows_at(offset)?.grid();
                let (column, cell) = row
                    .cells(grid.is_joined)
                    .enumerate()
                    .filter(|(_, cell)| cell.span.touches(offset))
                    .last()?;
                let above = grid.rows.partition_point(|(_, span)| span.start() < part.span.start());
                words(cell.span, format!("Row {}, column {}.", above + 1, column + 1))
            }
            Statement::Stray(Part::Rule(_)) | Statement::Broken(_) => {
                let word = variables::operands(part)
                    .find(|it| it.token == Token::Word && it.span.touches(offset));
                let Some(word) = word else {
                    return words(
                        part.span,
                        format!("A rule: {}.", rule::keyword(part.code())?.about().usage),
                    );
                };
                if let Some(builtin) = Builtin::of(word.text) {
                    return words(
                        word.span,
                        format!("`{}` is {}.", builtin.word(), builtin.meaning()),
                    );
                }
                let line = self.text.line_at(variables::definition(node, word.text)?.start());
                Some(Hover {
                    span: word.span,
                    words: "A variable of this board:".to_owned(),
                    picture: vec![visible(&clip(line.text.trim(), 200))],
                })
            }
            _ => None,
        }
    }
}

fn explanations(which: &Which, options: std::ops::Range<usize>) -> Vec<String> {
    wrapped(options.map(|index| Words::english().option(which, index).plain()))
}

fn wrapped(sentences: impl IntoIterator<Item = String>) -> Vec<String> {
    let layout = textwrap::Options::new(70).subsequent_indent("  ");
    let lines = |sentence: String| {
        Vec::from_iter(textwrap::wrap(&sentence, &layout).into_iter().map(String::from))
    };
    sentences.into_iter().flat_map(lines).collect()
}

fn candidates(span: Span, candidates: &Candidates) -> Hover {
    match candidates {
        Candidates::Known(die) => {
            die_net(span, "The die as it is defined", die, Rotation::IDENTITY, Sides::NONE)
        }
        Candidates::Viewed(viewed) => dice_left(span, viewed),
    }
}

fn dice_left(span: Span, viewed: &ViewedDie) -> Hover {
    const MOST_LISTED: usize = 30;
    let faces = |die: Arc<Die>| {
        visible(&spaced(die.faces(Rotation::IDENTITY).map(|face| clip(&face.to_string(), 20))))
    };
    Hover {
        span,
        words: format!("The views leave {}:", dice(viewed.left.len())),
        picture: viewed.dice(&viewed.left).take(MOST_LISTED).map(faces).collect(),
    }
}

fn stack_dice(span: Span, stack: &Stack, way: &[Look]) -> Hover {
    const MOST_LISTED: usize = 30;
    let words = format!(
        "A stack of {}{}:",
        dice(stack.dice.len()),
        if way.is_empty() { "" } else { ", in a way that gives this answer" }
    );
    Hover {
        span,
        words,
        picture: stack_lines(stack, way).take(MOST_LISTED).map(|line| visible(&line)).collect(),
    }
}

fn board_map(span: Span, board: &Board, outcome: Option<&BoardOutcome>) -> Hover {
    let picture = map(
        board,
        outcome.map_or(&[], |outcome| &outcome.route.rolls),
        outcome.and_then(|outcome| outcome.reachable.as_deref()),
    );
    let mut ending = outcome.map(|outcome| format!(" {}.", ending(outcome))).unwrap_or_default();
    ending.get_mut(..2).into_iter().for_each(str::make_ascii_uppercase);
    let words = format!(
        "A board of {} and {}. {}{ending}",
        count(board.rows, "row"),
        count(board.columns, "column"),
        picture.legend
    );
    Hover { span, words, picture: picture.rows }
}

fn die_net(span: Span, words: &str, die: &Die, position: Rotation, marked: Sides) -> Hover {
    let words = format!("{words}, seen from above with north up:");
    Hover { span, words, picture: net(die, position, marked) }
}

fn dance_story(span: Span, dance: &Dance) -> Hover {
    let (steps, ending) = story(dance);
    let steps: String =
        steps.iter().zip(1..).map(|(step, number)| format!("{number}. {step}\n")).collect();
    let words = format!("{steps}\nThen {}. The answer is {}.", ending.text, dance::run(dance));
    Hover { span, words, picture: Vec::new() }
}

fn colour(
    Block { colours, starts }: &Block,
    corner: Option<Corner>,
    offset: usize,
) -> Option<Hover> {
    let letter = starts.iter().rposition(|&start| start as usize <= offset)?;
    let block =
        corner.map_or("this block".to_owned(), |at| format!("the {} block ({at})", at.name()));
    let side = Side::ALL[letter].name();
    let colour = colours[letter].name();
    let words = format!("The {side} side of {block} is {colour}.");
    Some(Hover { span: Span::at(starts[letter] as usize, 1), words, picture: Vec::new() })
}
