//! A user's own messages. They are held against the English ones, so that a sheet never lacks a word or a number.

use std::collections::BTreeSet;

use fluent_bundle::FluentArgs;
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Message, Pattern, PatternElement, Resource,
};
use fluent_syntax::{parser, serializer};

use super::{Language, Words};
use crate::source::quote;
use crate::wording::{count, list};

/// A language with no plurals may have no use for it.
const OPTIONAL: &str = "count";

/// Why a file cannot be used.
#[derive(Debug, PartialEq, Eq)]
pub struct Unusable {
    pub reason: String,
    /// The messages that it lacks, in English, as lines to paste into it.
    pub missing: String,
}

impl From<String> for Unusable {
    fn from(reason: String) -> Self {
        Self { reason, missing: String::new() }
    }
}

impl Words {
    /// `file` replaces messages of the language with this code. If cubec lacks that, it must have them all.
    pub fn with_file(code: &str, file: &str) -> Result<Self, Unusable> {
        let language =
            code.parse().map_err(|_| format!("{} is not the code of a language", quote(code)))?;
        let own = parser::parse(file).map_err(|(_, errors)| {
            let at =
                errors.first().map_or(0, |error| error.slice.as_ref().unwrap_or(&error.pos).start);
            let line = 1 + file.bytes().take(at).filter(|&byte| byte == b'\n').count();
            format!(
                "line {line} starts no message such as `answer = Your answer`: {}",
                list(errors.iter().take(1), "")
            )
        })?;
        let english =
            parser::parse(Language::ALL[0].messages).unwrap_or_else(|(readable, _)| readable);
        let base = Language::of(code).map(|language| language.messages);
        let words = Self::new(language, &[base.unwrap_or_default(), file]);
        let mut given = BTreeSet::new();
        for message in messages(&own) {
            let id = message.id.name;
            let Some(model) = messages(&english).find(|model| model.id.name == id) else {
                return Err(format!("cubec has no message {}", quote(id)).into());
            };
            if !given.insert(id) {
                return Err(format!("the message {} is there twice", quote(id)).into());
            }
            words
                .check(message, model)
                .map_err(|fault| format!("the message {} {fault}", quote(id)))?;
        }
        let missing = messages(&english).filter(|model| !given.contains(model.id.name));
        let body = Vec::from_iter(missing.cloned().map(Entry::Message));
        if base.is_none() && !body.is_empty() {
            let reason = format!(
                "for {} it lacks {}, as listed above",
                quote(code),
                count(body.len(), "message")
            );
            return Err(Unusable { reason, missing: serializer::serialize(&Resource { body }) });
        }
        Ok(words)
    }

    fn check(&self, message: &Message<&str>, model: &Message<&str>) -> Result<(), String> {
        let (used, known) = (variables(message.value.as_ref()), variables(model.value.as_ref()));
        let named = |name: &&str| format!("`${name}`");
        if let Some(unknown) = used.difference(&known).next() {
            return Err(format!("has no {}", named(unknown)));
        }
        if let Some(lost) = known.difference(&used).find(|&&name| name != OPTIONAL) {
            return Err(format!("leaves out {}", named(lost)));
        }
        let pattern = self.bundle.get_message(message.id.name).and_then(|found| found.value());
        let mut errors = Vec::new();
        for number in [0, 1, 2, 5, 11, 100] {
            let arguments = FluentArgs::from_iter(known.iter().map(|&name| (name, number)));
            self.bundle.format_pattern(
                pattern.ok_or("has no text")?,
                Some(&arguments),
                &mut errors,
            );
        }
        errors.first().map_or(Ok(()), |error| Err(format!("cannot be put together: {error}")))
    }
}

fn messages<'a, 'b>(file: &'a Resource<&'b str>) -> impl Iterator<Item = &'a Message<&'b str>> {
    file.body
        .iter()
        .filter_map(|entry| if let Entry::Message(message) = entry { Some(message) } else { None })
}

fn variables<'a>(pattern: Option<&Pattern<&'a str>>) -> BTreeSet<&'a str> {
    let mut found = BTreeSet::new();
    for element in pattern.iter().flat_map(|pattern| &pattern.elements) {
        let inline = match element {
            PatternElement::TextElement { .. } => continue,
            PatternElement::Placeable { expression: Expression::Inline(inline) } => inline,
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                found.extend(variants.iter().flat_map(|variant| variables(Some(&variant.value))));
                selector
            }
        };
        if let InlineExpression::VariableReference { id } = inline {
            found.insert(id.name);
        }
    }
    found
}
