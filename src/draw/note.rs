//! The conventions of pictures. A figure knows which it uses, so that a sheet explains just those.

use crate::words::{Argument, Phrase, Words, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Note {
    Net,
    Directions,
    Unshown,
    Blank,
    Asked,
    Underline,
    Ring,
    FromAbove,
    Start,
    Walls,
    Routes,
    BestRoute,
}

impl Argument for Note {
    fn phrase(&self, words: &Words) -> Phrase {
        let id = match self {
            Self::Net => "note-net",
            Self::Directions => "note-directions",
            Self::Unshown => "note-unshown",
            Self::Blank => "note-blank",
            Self::Asked => "note-asked",
            Self::Underline => "note-underline",
            Self::Ring => "note-ring",
            Self::FromAbove => "note-from-above",
            Self::Start => "note-start",
            Self::Walls => "note-walls",
            Self::Routes => "note-routes",
            Self::BestRoute => "note-best-route",
        };
        say!(words, id)
    }
}
