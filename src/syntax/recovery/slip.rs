//! The usual slips, and the words for each.

use crate::diagnostic::{Code, Diagnostic};
use crate::source::look_alike;
use crate::source::{Span, character_name, quote};
use crate::syntax::keyword::Keyword;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slip {
    ColourCodes,
    SlashComment,
    TouchingHash,
    Hidden,
    LookAlike,
    Commas,
    NoEquals,
    TouchingEquals,
    AskedEquals,
    Split,
    RunTogether,
    MixedLetters,
    Plus,
    SpeltOut(String),
    UpOrDown,
    Disorder,
    Misspelt(Keyword),
    MisspeltAnswer,
    SeveralStatements,
    Trailing,
    /// A guess at what was meant, perhaps with its reason. The parser's own complaint stands.
    Guess(&'static str),
}

impl Slip {
    /// Whether there is only one way to put it right.
    pub fn is_certain(&self) -> bool {
        !matches!(self, Self::SeveralStatements | Self::Trailing | Self::Guess(_))
    }

    pub fn hint(&self) -> Option<&'static str> {
        if let Self::Guess(hint) = self {
            Some(*hint).filter(|hint| !hint.is_empty())
        } else {
            None
        }
    }

    /// The report, and the title of its fix. `found` is the text of `span`.
    pub fn describe(&self, found: &str, span: Span) -> Option<(Diagnostic, &'static str)> {
        let quoted = quote(found);
        let names = || found.chars().take(1).map(character_name).collect::<String>();
        let (code, message, note, title): (Code, &str, &str, _) = match self {
            Self::Guess(_) => return None,
            Self::ColourCodes => (
                Code::HiddenCharacter,
                "this line has a terminal's colour codes in it",
                &format!("a code that starts with {}", names()),
                "take out the colour codes",
            ),
            Self::SlashComment => (
                Code::SlashComment,
                "comments start with `#`, not `//`",
                "this starts no comment",
                "write `#` for `//`",
            ),
            Self::TouchingHash => (
                Code::TouchingHash,
                "a `#` that touches an item starts no comment",
                "no space before this",
                "put a space before the `#`",
            ),
            Self::Hidden => (
                Code::HiddenCharacter,
                &format!("there is an invisible character here: {}", names()),
                "neither a space nor part of an item",
                "take out what cannot be seen",
            ),
            Self::LookAlike => {
                let plain: String = found.chars().filter_map(look_alike).collect();
                (
                    Code::LookAlike,
                    &format!("{quoted} looks like `{plain}`, but is another character"),
                    &names(),
                    "write plain ASCII characters",
                )
            }
            Self::Commas => (
                Code::Commas,
                "items are separated by spaces, not commas",
                "a comma",
                "separate the items with spaces",
            ),
            Self::NoEquals => (
                Code::DefinitionSign,
                "a new name needs an `=` after it",
                "no `=` follows this name",
                "add the `=`",
            ),
            Self::TouchingEquals => (
                Code::DefinitionSign,
                "the `=` of a definition has a space on both sides",
                "this touches an item",
                "space the `=`",
            ),
            Self::AskedEquals => {
                (Code::BadFace, "an asked side takes no `=`", "this has both", "take out the `=`")
            }
            Self::Split => (
                Code::SplitItem,
                "there is a space inside an item",
                "this is one item",
                "take out the space",
            ),
            Self::RunTogether => (
                Code::RunTogether,
                "these items run together",
                "a space is missing here",
                "put spaces between the items",
            ),
            Self::MixedLetters => (
                Code::RunTogether,
                "a line's letters are all spaced or all joined",
                "these are joined, and others are not",
                "put spaces between the letters",
            ),
            Self::Plus => (
                Code::BadNumber,
                "a number takes no `+`",
                "this has a plus sign",
                "take out the `+`",
            ),
            Self::SpeltOut(short) => (
                Code::SpeltOut,
                &format!("{quoted} is written `{short}`"),
                "this is spelt out",
                "write the short form",
            ),
            Self::UpOrDown => (
                Code::UpOrDown,
                &format!("the top is `T` and the bottom `B`; {quoted} is neither"),
                "no side has this letter",
                "write `T` for up and `B` for down",
            ),
            Self::Disorder => (
                Code::BadCorner,
                "this corner's letters are out of order",
                "T or B comes first, then N or S, then E or W",
                "put the letters in order",
            ),
            Self::Misspelt(keyword) => (
                Code::MisspeltKeyword,
                &format!("no statement starts with {quoted}"),
                &format!("did you mean `{keyword}`?"),
                "correct the keyword",
            ),
            Self::MisspeltAnswer => (
                Code::MalformedStatement,
                &format!("{quoted} is no answer"),
                "this is misspelt",
                "correct the spelling",
            ),
            Self::Trailing => (
                Code::MalformedStatement,
                "this line goes on after its statement",
                "this is extra",
                "make it a comment",
            ),
            Self::SeveralStatements => (
                Code::MalformedStatement,
                "a line holds one statement, and this one has several",
                "this needs a line of its own",
                "give each statement a line",
            ),
        };
        Some((Diagnostic::new(code, message, span, note), title))
    }
}
