//! The liberties that a repair takes, what each costs, and the words for those that name a fault.

use std::ops::Range;

use super::doubt::{self, Weight};
use crate::diagnostic::{Code, Diagnostic};
use crate::source::{Span, character_name, plain_characters, quote};

/// Each with the bytes of the line that it is about.
pub type Slips = Vec<(Slip, Range<usize>)>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    Plus,
    SpeltOut,
    UpOrDown,
    Disorder,
    /// With the word that was meant.
    MisspeltKeyword(&'static str),
    MisspeltWord(&'static str),
    SeveralStatements,
    Trailing,
    /// A guess, with its weight and perhaps some help. The parser's own complaint stands.
    Guess(Weight, &'static str),
    /// The same for a way of writing, which is no more doubtful the second time.
    Habit(Weight, &'static str),
    /// A guess that fits so many lines that it must be the only one.
    Bold(Weight),
}

pub const PUNCTUATION: Slip = Slip::Habit(doubt::OTHER_SPELLING, "");
pub const COMPASS: Slip = Slip::Habit(
    doubt::OTHER_SPELLING,
    "sides go by the compass: the front is `S`, the back `N`, the right `E` and the left `W`",
);
pub const SIGNS: &str = "a label with signs in it is quoted";

impl Slip {
    pub const fn guess(weight: Weight) -> Self {
        Self::Guess(weight, "")
    }

    pub fn weight(self) -> Weight {
        match self {
            Self::SeveralStatements => doubt::REGROUPING,
            Self::Trailing => doubt::WHOLE_WORD,
            Self::Guess(weight, _) | Self::Habit(weight, _) | Self::Bold(weight) => weight,
            _ => doubt::NONE,
        }
    }

    /// The most that a reading with this slip may weigh.
    pub fn limit(self) -> Weight {
        match self {
            Self::SeveralStatements => doubt::WHOLE_WORD,
            Self::Bold(weight) => weight,
            _ => Weight::MAX,
        }
    }

    pub fn is_habit(self) -> bool {
        matches!(self, Self::Habit(..) | Self::SeveralStatements)
    }

    pub fn help(self) -> Option<&'static str> {
        match self {
            Self::Guess(_, help) | Self::Habit(_, help) if !help.is_empty() => Some(help),
            _ => None,
        }
    }

    /// The report, and the title of its fix. `found` is the text of `span`.
    pub fn describe(self, found: &str, span: Span) -> Option<(Diagnostic, &'static str)> {
        let (code, words) = self.words()?;
        let ours = match self {
            Self::MisspeltKeyword(ours) | Self::MisspeltWord(ours) => quote(ours),
            Self::SpeltOut if found.len() > "clockwise".len() => quote("ccw"),
            Self::SpeltOut if found.len() == "clockwise".len() => quote("cw"),
            Self::SpeltOut => quote(found.to_ascii_uppercase().get(..1).unwrap_or_default()),
            _ => quote(plain_characters(found)),
        };
        let name: String = found.chars().take(1).map(character_name).collect();
        let fill = |text: &str| {
            text.replace("{ours}", &ours).replace("{name}", &name).replace("{found}", &quote(found))
        };
        let [message, note, title] = words;
        Some((Diagnostic::new(code, fill(message), span, fill(note)), title))
    }

    /// The message, the note and the title of the fix.
    #[rustfmt::skip]
    fn words(self) -> Option<(Code, [&'static str; 3])> {
        Some(match self {
            Self::Guess(..) | Self::Habit(..) | Self::Bold(_) => return None,
            Self::ColourCodes => (Code::HiddenCharacter,
                ["this line has a terminal's colour codes in it", "a code that starts with {name}", "take out the colour codes"]),
            Self::SlashComment => (Code::SlashComment,
                ["comments start with `#`, not `//`", "this starts no comment", "write `#` for `//`"]),
            Self::TouchingHash => (Code::TouchingHash,
                ["a `#` that touches an item starts no comment", "no space before this", "put a space before the `#`"]),
            Self::Hidden => (Code::HiddenCharacter,
                ["there is an invisible character here: {name}", "neither a space nor part of an item", "take out what cannot be seen"]),
            Self::LookAlike => (Code::LookAlike,
                ["{found} looks like {ours}, but is another character", "{name}", "write plain ASCII characters"]),
            Self::Commas => (Code::Commas,
                ["items are separated by spaces, not commas", "a comma", "separate the items with spaces"]),
            Self::NoEquals => (Code::DefinitionSign,
                ["a new name needs an `=` after it", "no `=` follows this name", "add the `=`"]),
            Self::TouchingEquals => (Code::DefinitionSign,
                ["the `=` of a definition has a space on both sides", "this touches an item", "space the `=`"]),
            Self::AskedEquals => (Code::BadFace,
                ["an asked side takes no `=`", "this has both", "take out the `=`"]),
            Self::Split => (Code::SplitItem,
                ["there is a space inside an item", "this is one item", "take out the space"]),
            Self::RunTogether => (Code::RunTogether,
                ["these items run together", "a space is missing here", "put spaces between the items"]),
            Self::Plus => (Code::BadNumber,
                ["a number takes no `+`", "this has a plus sign", "take out the `+`"]),
            Self::SpeltOut => (Code::SpeltOut,
                ["{found} is written {ours}", "this is spelt out", "write the short form"]),
            Self::UpOrDown => (Code::UpOrDown,
                ["the top is `T` and the bottom `B`; {found} is neither", "no side has this letter", "write `T` for up and `B` for down"]),
            Self::Disorder => (Code::BadCorner,
                ["this corner's letters are out of order", "T or B comes first, then N or S, then E or W", "put the letters in order"]),
            Self::MisspeltKeyword(_) => (Code::MisspeltKeyword,
                ["no statement starts with {found}", "did you mean {ours}?", "correct the keyword"]),
            Self::MisspeltWord(_) => (Code::MalformedStatement,
                ["{found} is not understood here", "did you mean {ours}?", "correct the spelling"]),
            Self::Trailing => (Code::MalformedStatement,
                ["this line goes on after its statement", "this is extra", "make it a comment"]),
            Self::SeveralStatements => (Code::MalformedStatement,
                ["a line holds one statement, and this one has several", "this needs a line of its own", "give each statement a line"]),
        })
    }
}
