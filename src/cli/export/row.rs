//! A line of `metadata.jsonl`.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::model::which::letter;
use crate::question::{Problem, Question};
use crate::words::Words;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Row {
    file_name: String,
    question: String,
    options: Option<Vec<char>>,
    answer: String,
    working: Vec<String>,
    kind: String,
    line: usize,
}

impl Row {
    /// `given` is all the words that a pupil gets.
    pub fn new(
        file_name: String,
        given: String,
        question: &Question,
        line: usize,
        words: &Words,
    ) -> Self {
        let options = match &question.problem {
            Problem::Which(which) => Some((0..which.choices.len()).map(letter).collect()),
            _ => None,
        };
        Self {
            file_name,
            question: given,
            options,
            answer: question.answer_in(words).unwrap_or_default().plain(),
            working: question.working_in(words),
            kind: question.problem.kind().to_owned(),
            line,
        }
    }
}

/// Whether a file holds rows and nothing else. One to which somebody has added a column does not.
pub fn is_metadata(path: &Path) -> io::Result<bool> {
    let values = serde_json::Deserializer::from_reader(BufReader::new(File::open(path)?));
    Ok(values.into_iter::<Row>().all(|row| row.is_ok()))
}
