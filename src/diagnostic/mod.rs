//! The one record of a fault, which every front end shows in its own way.

mod code;
mod findings;
pub mod wording;

pub use code::{Code, Severity};
pub use findings::{Findings, Tally};

use crate::source::{Encoding, Span};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub code: Code,
    pub message: String,
    pub primary: Note,
    pub related: Vec<Note>,
    pub help: Option<String>,
    pub fix: Option<Fix>,
}

/// Words attached to some text within one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub span: Span,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    /// An order, such as "replace the commas with spaces".
    pub title: String,
    pub change: Change,
    /// Only a certain fix is applied without asking.
    pub certain: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Edit(Edit),
    SaveAs(Encoding),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub span: Span,
    pub text: String,
}

impl Edit {
    pub fn new(span: Span, text: impl ToString) -> Self {
        Self { span, text: text.to_string() }
    }

    /// The smallest edit that turns `old`, found at `start`, into `new`.
    pub fn between(start: usize, old: &str, new: &str) -> Self {
        fn shared(a: impl Iterator<Item = char>, b: impl Iterator<Item = char>) -> usize {
            a.zip(b).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum()
        }
        let head = shared(old.chars(), new.chars());
        let tail = shared(old[head..].chars().rev(), new[head..].chars().rev());
        Self::new(Span::new(start + head, start + old.len() - tail), &new[head..new.len() - tail])
    }
}

impl Diagnostic {
    pub fn new(
        code: Code,
        message: impl Into<String>,
        span: Span,
        note: impl Into<String>,
    ) -> Self {
        let primary = Note { span, text: note.into() };
        Self { code, message: message.into(), primary, related: Vec::new(), help: None, fix: None }
    }

    #[must_use]
    pub fn related(mut self, span: Span, text: impl Into<String>) -> Self {
        self.related.push(Note { span, text: text.into() });
        self
    }

    #[must_use]
    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }

    #[must_use]
    pub fn fix(self, title: impl Into<String>, edit: Edit) -> Self {
        self.change(title, Change::Edit(edit), true)
    }

    /// A fix that a person must choose.
    #[must_use]
    pub fn suggest(self, title: impl Into<String>, edit: Edit) -> Self {
        self.change(title, Change::Edit(edit), false)
    }

    #[must_use]
    pub fn change(mut self, title: impl Into<String>, change: Change, certain: bool) -> Self {
        self.fix = Some(Fix { title: title.into(), change, certain });
        self
    }
}
