//! The words that start a line, and all that is known of each.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyword {
    Die,
    Use,
    Place,
    Roll,
    Spin,
    Compare,
    Dance,
    Expect,
}

/// A keyword's row in the table.
pub struct About {
    pub word: &'static str,
    /// How many names follow the keyword.
    pub names: usize,
    /// Its name is a new one, and an `=` follows.
    pub defines: bool,
    pub effect: Effect,
    pub usage: &'static str,
}

/// What a statement does to those after it. A broken one is taken to have tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    ChoosesDie,
    MovesDie,
    None,
}

impl Keyword {
    pub const ALL: [Self; 8] = [
        Self::Die,
        Self::Use,
        Self::Place,
        Self::Roll,
        Self::Spin,
        Self::Compare,
        Self::Dance,
        Self::Expect,
    ];

    /// Keywords ignore ASCII case, and reserve nothing: only a line's first word is looked up.
    pub fn of(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|keyword| keyword.about().word.eq_ignore_ascii_case(word))
    }

    pub const fn about(self) -> About {
        const PLAIN: About =
            About { word: "", names: 0, defines: false, effect: Effect::None, usage: "" };
        match self {
            Self::Die => About {
                word: "die",
                names: 1,
                defines: true,
                effect: Effect::ChoosesDie,
                usage: "a die is defined as in `die d6 = T1 B6 N2 S5 E3 W4`",
            },
            Self::Use => About {
                word: "use",
                names: 1,
                effect: Effect::ChoosesDie,
                usage: "`use` takes the name of one die, as in `use d6`",
                ..PLAIN
            },
            Self::Place => About {
                word: "place",
                effect: Effect::MovesDie,
                usage: "`place` takes the faces to show, as in `place T1 N3`",
                ..PLAIN
            },
            Self::Roll => About {
                word: "roll",
                effect: Effect::MovesDie,
                usage: "`roll` takes directions, as in `roll N E` or `roll NE*1000`",
                ..PLAIN
            },
            Self::Spin => About {
                word: "spin",
                effect: Effect::MovesDie,
                usage: "write `spin cw` or `spin ccw`, one quarter turn a line",
                ..PLAIN
            },
            Self::Compare => About {
                word: "compare",
                names: 2,
                usage: "`compare` takes the names of two dice, as in `compare a b`",
                ..PLAIN
            },
            Self::Dance => About {
                word: "dance",
                names: 1,
                defines: true,
                usage: "a named dance starts as in `dance hop = T N E`, all on one line",
                ..PLAIN
            },
            Self::Expect => About {
                word: "expect",
                usage: "`expect` takes an answer, as in `expect E4`, `expect mirrored` or `expect 2 N E`",
                ..PLAIN
            },
        }
    }
}

impl fmt::Display for Keyword {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.about().word)
    }
}
