//! Words in which the user's own text can still be told from ours.

/// Unicode's isolates, which no label or name can hold.
const MARKS: [char; 2] = ['\u{2068}', '\u{2069}'];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Phrase(String);

impl Phrase {
    /// Signs, numbers, or phrases that are put together.
    pub fn marked(text: impl Into<String>) -> Self {
        Self(text.into())
    }

    pub fn of_user(text: &str) -> Self {
        Self(format!("{}{}{}", MARKS[0], text.replace(MARKS, ""), MARKS[1]))
    }

    /// Phrases with a sign between each two.
    pub fn between(sign: &str, phrases: impl IntoIterator<Item = Self>) -> Self {
        Self(Vec::from_iter(phrases.into_iter().map(|phrase| phrase.0)).join(sign))
    }

    pub(super) fn into_marked(self) -> String {
        self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn plain(&self) -> String {
        self.0.replace(MARKS, "")
    }

    /// As a report has it.
    pub fn quoted(&self) -> String {
        self.0.replace(MARKS, "`")
    }

    /// Each piece, with whether it is the user's.
    pub fn pieces(&self) -> impl Iterator<Item = (&str, bool)> {
        self.0.split(MARKS).zip([false, true].into_iter().cycle())
    }
}
