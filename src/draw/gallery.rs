//! A whole script as a worksheet: a file for each picture, and an index.

use super::index::{self, Section};
use super::{Artist, NoPicture, Style, first_run};
use crate::analysis::Program;
use crate::diagnostic::Findings;
use crate::eval::{Runner, Step};
use crate::model::{Action, Ask, Statement, Text};
use crate::source::{Source, Span, clip};
use crate::wording::spaced;
use crate::words::{Phrase, Words, say};

/// Not counting `expect`. This is already some hundred pages.
pub const STATEMENT_LIMIT: usize = 1000;
const SOURCE_LIMIT: usize = 1000;

pub struct Gallery {
    /// The name of each file, and its SVG.
    pub pictures: Vec<(String, String)>,
    /// A page of HTML that shows them.
    pub index: String,
}

/// Takes what [`picture`](super::picture) does, a title for the index, and the extension of the pictures' files.
pub fn gallery(
    program: &Program,
    title: &str,
    extension: &str,
    style: Style,
    runner: Runner,
    findings: &mut Findings,
) -> Result<Gallery, NoPicture> {
    let statements = program.statements().filter(|each| !matches!(each.action, Action::Expect(_)));
    let statements: Vec<_> = statements.take(STATEMENT_LIMIT + 1).collect();
    if statements.len() > STATEMENT_LIMIT {
        return Err(NoPicture::GalleryTooLong);
    }
    let mut artist = Artist { program, style, runner, findings };
    let steps: Vec<Step> =
        statements.iter().map(|each| artist.step(each)).collect::<Result<_, _>>()?;
    // The open section gathers what leads up to the next picture or question, such as a `roll`.
    let (mut sections, mut open) = (Vec::<Section>::new(), Section::default());
    let mut pictures = Vec::<(String, String)>::new();
    let mut last_board = None;
    for (at, statement) in statements.iter().enumerate() {
        let first_run = first_run(program, statement);
        let shown = statements.iter().position(|each| Some(each.span) == first_run).unwrap_or(at);
        let picture = artist.draw(&statements[shown], &steps[shown])?;
        let mut comment = program.source.comment_above(statement.span);
        if let Action::Text(Text::Title(text) | Text::Question(text)) = &statement.action {
            comment =
                Some(comment.map_or(text.to_string(), |comment| format!("{comment}\n{text}")));
        }
        let script = script(&program.source, statement, &steps[at]);
        let name = format!("line-{}.{extension}", artist.line(statement));
        let is_run = matches!(statement.action, Action::Ask(Ask::BoardRun(_)));
        match (&picture, question(&statement.action, style.words)) {
            // One more question on the picture before, which is not printed again.
            (Some(_), _)
                if is_run
                    && picture == last_board
                    && let Some(last) = sections.last_mut() =>
            {
                last.add_words(comment.as_deref(), &script, Some(&name));
            }
            (Some(picture), _) => {
                open.add_words(comment.as_deref(), &script, None);
                open.add_picture(picture, &name);
                sections.push(std::mem::take(&mut open));
            }
            (None, Some(question)) => {
                let words = spaced(comment.into_iter().chain([question]));
                open.add_words(Some(&words), &script, None);
                steps[at].answer.iter().for_each(|answer| open.add_answer(&answer.to_string()));
                sections.push(std::mem::take(&mut open));
            }
            (None, None) => open.add_words(comment.as_deref(), &script, None),
        }
        let is_board = is_run || matches!(statement.action, Action::Board(_));
        last_board = if is_board { picture.clone() } else { None };
        pictures.extend(picture.map(|picture| (name, picture.svg)));
    }
    if pictures.is_empty() {
        return Err(NoPicture::EmptyGallery);
    }
    if !open.words.is_empty() {
        sections.push(open);
    }
    Ok(Gallery { pictures, index: index::page(title, style, &sections) })
}

/// What a statement with no picture asks.
fn question(action: &Action, words: &Words) -> Option<String> {
    let name = |name: &str| Phrase::of_user(&clip(name, SOURCE_LIMIT));
    if let Action::Ask(Ask::Compare(dice)) = action {
        let [first, second] =
            dice.each_ref().map(|die| name(die.name.as_deref().unwrap_or_default()));
        Some(say!(words, "index-compare", first = first, second = second).plain())
    } else if let Action::Ask(Ask::CountDice(dice)) = action {
        Some(say!(words, "index-count", name = name(dice.name())).plain())
    } else {
        None
    }
}

/// The words that go with a statement's picture: its name, or else the statement as written.
fn script(source: &Source, statement: &Statement, step: &Step) -> String {
    let written = |span: Span| clip(source.slice(span).trim(), SOURCE_LIMIT);
    match &statement.action {
        Action::DigitDie(_) | Action::Die(_) => step
            .current
            .as_ref()
            .map(|current| clip(current.dice.name(), SOURCE_LIMIT))
            .unwrap_or_default(),
        Action::Ask(Ask::Dance(definition)) => {
            clip(definition.name.as_deref().unwrap_or_default(), SOURCE_LIMIT)
        }
        Action::Board(board) => {
            let rules = board.rules.spans.iter().map(|&span| format!("\n  {}", written(span)));
            clip(&board.name, SOURCE_LIMIT) + &rules.collect::<String>()
        }
        Action::Stack(stack) => {
            let lines = stack.conditions.iter().map(|&(span, _)| format!("\n  {}", written(span)));
            clip(&(stack.name.to_string() + &lines.collect::<String>()), SOURCE_LIMIT)
        }
        Action::Move(_) | Action::Ask(_) => written(statement.span),
        Action::Expect(_) | Action::Text(_) => String::new(),
    }
}
