//! The one record of a fault, which every front end shows in its own way.

mod code;
pub mod common;
mod findings;

pub use code::{Code, Severity};
pub use findings::{Findings, Tally};

use crate::source::{Encoding, Line, Source, Span, quote_line};

/// How many mended lines a report shows.
const SHOWN_LINES: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub code: Code,
    pub message: String,
    pub primary: Note,
    pub related: Vec<Note>,
    pub help: Option<String>,
    /// Several are different readings, and none of them is certain.
    pub fixes: Vec<Fix>,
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

impl Change {
    pub fn edit(&self) -> Option<&Edit> {
        if let Self::Edit(edit) = self { Some(edit) } else { None }
    }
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

    /// One edit that makes several, which do not overlap.
    pub fn all_of(source: &Source, mut edits: Vec<Self>) -> Self {
        edits.sort_by_key(|edit| (edit.span.start(), edit.span.end()));
        let joined = edits.into_iter().reduce(|mut all, next| {
            all.text += source.slice(Span::new(all.span.end(), next.span.start()));
            Self { span: all.span.to(next.span), text: all.text + &next.text }
        });
        joined.unwrap_or(Self::new(Span::default(), ""))
    }

    /// Adds a line above one, with the same indent.
    pub fn line_above(line: Line<'_>, text: &str) -> Self {
        let indent = line.indent();
        let text = format!("{text}{}{indent}", line.ending_or_lf());
        Self::new(Span::at(line.start + indent.len(), 0), text)
    }

    /// The first few lines as they would be, each quoted.
    fn mended_lines(&self, source: &Source) -> Vec<String> {
        let (start, end) = (self.span.start(), self.span.end());
        let first = source.line_at(start);
        let last = source.line_at(end);
        let mut text = [source.slice(Span::new(first.start, start)), &self.text].concat();
        let is_whole = text.ends_with(['\n', '\r']) || (text.is_empty() && end > start);
        if last.start != end || !is_whole {
            text += source.slice(Span::new(end, last.span().end()));
        }
        let mut lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
        let shown: Vec<String> = lines.by_ref().take(SHOWN_LINES).map(quote_line).collect();
        shown.into_iter().chain(lines.next().map(|_| "and so on".to_owned())).collect()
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
        Self {
            code,
            message: message.into(),
            primary,
            related: Vec::new(),
            help: None,
            fixes: Vec::new(),
        }
    }

    /// The words beside the text that it points at.
    #[must_use]
    pub fn note(mut self, text: impl Into<String>) -> Self {
        self.primary.text = text.into();
        self
    }

    /// Points at the second of two things, and at the first.
    #[must_use]
    pub fn again(self, first: Span) -> Self {
        self.note("and again here").related(first, "first here")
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

    /// One for each edit, of which there may be none.
    #[must_use]
    pub fn suggest_any(self, title: &str, edits: impl IntoIterator<Item = Edit>) -> Self {
        edits.into_iter().fold(self, |report, edit| report.suggest(title, edit))
    }

    /// A suggestion that needs no title but the line that it gives.
    #[must_use]
    pub fn offer(self, edit: Edit) -> Self {
        self.suggest("", edit)
    }

    /// Adds to the help the whole lines that each fix would give, so that every report says what to type.
    pub fn show_fixes(&mut self, source: &Source) {
        let mut help: Vec<String> = self.help.take().into_iter().collect();
        for (index, fix) in self.fixes.iter_mut().enumerate() {
            let lines = if let Change::Edit(edit) = &fix.change {
                edit.mended_lines(source)
            } else {
                Vec::new()
            };
            let lead =
                if fix.title.is_empty() { "write".to_owned() } else { format!("{}:", fix.title) };
            let words = match &lines[..] {
                [] => fix.title.clone(),
                [line] => format!("{lead} {line}"),
                _ => format!("{lead}\n  {}", lines.join("\n  ")),
            };
            help.push(format!("{}{words}", if index == 0 { "" } else { "or " }));
            if fix.title.is_empty() {
                fix.title = format!("write {}", lines.join(" "));
            }
        }
        self.help = (!help.is_empty()).then(|| help.join("\n"));
    }

    #[must_use]
    pub fn change(mut self, title: impl Into<String>, change: Change, certain: bool) -> Self {
        self.fixes.push(Fix { title: title.into(), change, certain });
        self
    }
}
