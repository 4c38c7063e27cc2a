//! Every word that a pupil reads. The messages are in Fluent, with a file for each language.

mod argument;
mod custom;
mod language;
mod option;
mod phrase;
mod reply;
#[cfg(test)]
mod tests;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use unic_langid::{CharacterDirection, LanguageIdentifier};

pub use argument::{Argument, Or, SideName};
pub use custom::Unusable;
pub use language::Language;
pub use phrase::Phrase;

use crate::source::quote;

/// `say!(words, "id", name = value)` gives a message with its arguments filled in.
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.say($id, &[$((stringify!($name), &$value as &dyn $crate::words::Argument)),*])
    };
}

pub(crate) use say;

pub struct Words {
    pub language: LanguageIdentifier,
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    /// Each file replaces the messages that those before it have.
    fn new(language: LanguageIdentifier, files: &[&str]) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![language.clone()]);
        // A phrase has its own marks for the user's text.
        bundle.set_use_isolating(false);
        for &file in files {
            let resource = FluentResource::try_new(file.to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        }
        Self { language, bundle }
    }

    /// Reports are always in these.
    pub fn english() -> &'static Self {
        Language::ALL[0].words()
    }

    /// For the code on a `language` line, if there is one.
    pub fn of(code: Option<&str>) -> Result<&'static Self, String> {
        let Some(code) = code else { return Ok(Self::english()) };
        let missing = || {
            format!(
                "cubec has no words in the language {}: it has {}",
                quote(code),
                Language::codes()
            )
        };
        Language::of(code).map(Language::words).ok_or_else(missing)
    }

    /// For a page. A script from standard input may have none.
    pub fn title(&self, given: &str) -> Phrase {
        if given.is_empty() { self.say("topic-mixed", &[]) } else { Phrase::of_user(given) }
    }

    /// The attributes that tell a browser which glyphs to use, and which way the text runs.
    pub fn attributes(&self) -> String {
        let is_rtl = self.language.character_direction() == CharacterDirection::RTL;
        format!("lang=\"{}\" dir=\"{}\"", self.language, if is_rtl { "rtl" } else { "ltr" })
    }

    pub fn say(&self, id: &str, arguments: &[(&str, &dyn Argument)]) -> Phrase {
        let values = arguments.iter().map(|&(name, value)| (name, value.value(self)));
        let (arguments, mut errors) = (FluentArgs::from_iter(values), Vec::new());
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        let text = pattern.map(|it| self.bundle.format_pattern(it, Some(&arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{id}: {errors:?}");
        Phrase::marked(text.map_or(id.to_owned(), String::from))
    }

    /// Joins phrases by a message that takes `$first` and `$next`.
    pub fn joined(&self, id: &str, phrases: impl IntoIterator<Item = Phrase>) -> Phrase {
        let join = |first: Phrase, next: Phrase| say!(self, id, first = first, next = next);
        phrases.into_iter().reduce(join).unwrap_or_default()
    }

    /// `last_join` is `list-and` or `list-or`.
    fn list(&self, last_join: &str, items: &[impl Argument]) -> Phrase {
        let mut phrases = Vec::from_iter(items.iter().map(|item| item.phrase(self)));
        let last = phrases.pop().unwrap_or_default();
        if phrases.is_empty() {
            return last;
        }
        say!(self, last_join, first = self.joined("list-comma", phrases), last = last)
    }
}
