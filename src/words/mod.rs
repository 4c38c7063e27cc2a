//! Every word that a pupil reads. The messages are in Fluent, with a file for each language.

mod argument;
mod option;
mod phrase;
mod reply;

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

pub use argument::{Argument, Or, SideName};
pub use phrase::Phrase;

/// `say!(words, "id", name = value)` gives a message with its arguments filled in.
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.say($id, &[$((stringify!($name), &$value as &dyn $crate::words::Argument)),*])
    };
}

pub(crate) use say;

pub struct Words {
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    /// Reports are always in these.
    pub fn english() -> &'static Self {
        static ENGLISH: LazyLock<Words> = LazyLock::new(|| {
            let mut bundle = FluentBundle::new_concurrent(Vec::from_iter("en".parse()));
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(include_str!("en.ftl").to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(resource, _)| resource));
            Words { bundle }
        });
        &ENGLISH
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
