//! `--words`, for the commands that write for pupils.

use std::path::PathBuf;

use super::input::Input;
use super::output::{self, Failure};
use crate::source::Reader;
use crate::words::{Unusable, Words};

#[derive(clap::Args)]
pub struct WordsArg {
    /// Take messages from this Fluent file, for another language or your own wording
    #[arg(long, value_name = "FILE.ftl")]
    words: Option<PathBuf>,
}

impl WordsArg {
    pub fn is_given(&self) -> bool {
        self.words.is_some()
    }

    /// `language` is the code of the one that is wanted, if any is.
    pub fn load(&self, language: Option<&str>) -> Result<&'static Words, Failure> {
        let Some(path) = &self.words else {
            return Ok(Words::of(language)
                .map_err(|fault| fault + "; for another, use `--words FILE.ftl`")?);
        };
        let (input, mut text) = (Input::new(path), String::new());
        Reader::new(input.open()?)
            .and_then(|mut reader| reader.read_rest(&mut text))
            .map_err(|error| input.unreadable(error))?;
        let words = match text.find(char::REPLACEMENT_CHARACTER) {
            Some(_) => Err("it is not in UTF-8".to_owned().into()),
            None => Words::with_file(language.unwrap_or("en"), &text),
        };
        match words {
            // A command loads one, and needs it to its end.
            Ok(words) => Ok(Box::leak(Box::new(words))),
            Err(Unusable { reason, missing }) => {
                output::report(&missing)?;
                Err(format!("cannot use {}: {reason}", input.name()).into())
            }
        }
    }
}
