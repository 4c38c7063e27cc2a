//! The stable codes. A code is never reused; `docs/diagnostics.md` explains each.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

impl Severity {
    pub fn name(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Warning => "warning",
        }
    }
}

macro_rules! codes {
    ($($id:ident $name:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Code {
            $($name,)*
        }

        impl Code {
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$name => stringify!($id),)*
                }
            }
        }
    };
}

codes! {
    E001 UnknownStatement,
    E002 MalformedStatement,
    E003 Title,
    E004 Commas,
    E005 RunTogether,
    E006 SplitItem,
    E007 LookAlike,
    E008 HiddenCharacter,
    E009 NotUtf8,
    E010 UnmarkedUtf16,
    E011 UpOrDown,
    E012 SpeltOut,
    E013 SlashComment,
    E014 TouchingHash,
    E015 MisspeltKeyword,
    E016 BadNumber,
    E017 BadFace,
    E018 DefinitionSign,
    E019 BadMove,
    E020 Pasted,
    E021 MixedEncodings,
    E101 NoDie,
    E102 RepeatedSide,
    E103 MissingSide,
    E104 NotADigit,
    E105 NoSuchLabel,
    E106 ImpossibleFaces,
    E107 WrongClaim,
    E108 AmbiguousQuery,
    E109 AsksNothing,
    E110 UnsettledPlace,
    E111 MisplacedQuestion,
    E112 NoDirections,
    E113 OpenDirection,
    E114 OnlyOnePoints,
    E115 TurnedTwins,
    E116 UprightOpposites,
    E117 NearLabel,
    E118 LostKeyword,
    E119 QueriesRunTogether,
    E201 BadCorner,
    E202 UnknownColour,
    E203 ColourCount,
    E204 WhiteAndRed,
    E205 MissingBlocks,
    E206 StrayBlock,
    E301 UnknownName,
    E302 DuplicateName,
    E303 NotADie,
    E304 NotABoard,
    E305 NotAStack,
    E401 NothingToExpect,
    E402 ExpectationShape,
    E403 ExpectationFailed,
    E501 StrictSpelling,
    E502 StrictLineEnd,
    E503 StrictFiller,
    E504 StrictEncoding,
    E505 StrictStatement,
    E506 StrictEmpty,
    E601 BadCell,
    E602 ShortRow,
    E603 RowsWithoutBars,
    E604 BarInRow,
    E605 StrayLine,
    E606 BadNet,
    E607 ViewShape,
    E608 ImpossibleView,
    E609 UnplacedDie,
    E610 SeveralDice,
    E611 CommentLikeRow,
    E612 SeparatorsAsCells,
    E613 CellsAlike,
    E614 GapsAsCells,
    E615 SplitCell,
    E616 BlankAsSquare,
    E701 BadExpression,
    E702 WrongType,
    E703 UnknownVariable,
    E704 OutOfPlace,
    E705 BadVariable,
    E706 MissingQuotes,
    E707 RuleCount,
    E708 BadStart,
    E709 NoCells,
    E710 NoGoal,
    E711 BoardLimit,
    E712 FaultInRunning,
    E713 SearchLimit,
    E714 SideOrLabel,
    E715 NeverSo,
    E801 NotOneRight,
    E802 OptionCount,
    E803 OptionShape,
    E804 NoAnswer,
    E805 SecondTitle,
    E806 AnswerWithoutQuestion,
    E901 BadPile,
    E902 NoSuchDie,
    E903 StackLine,
    E904 NotANumber,
    E905 NoWay,
    E906 SeveralWays,
    W101 SideTwice,
    W702 NeverThere,
    W801 OptionsAlike,
    W802 ShowsEarlierAnswer,
    W803 PartedText,
    W804 AnswerLeftOut,
    W805 NoteInText,
    W806 LabelIsCut,
    W807 UnknownLanguage,
}

impl Code {
    pub fn is_strict(self) -> bool {
        self.id().starts_with("E5")
    }

    #[cfg(test)]
    pub fn comes_from_running(self) -> bool {
        matches!(self, Self::ExpectationFailed | Self::FaultInRunning | Self::SearchLimit)
    }

    pub fn severity(self) -> Severity {
        if self.id().starts_with('W') { Severity::Warning } else { Severity::Error }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}
