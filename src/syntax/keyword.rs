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
    /// What follows the names.
    pub shape: Shape,
    pub effect: Effect,
    /// What other languages, and people, call it. A report suggests the keyword for these.
    pub synonyms: &'static [&'static str],
    pub usage: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Nothing,
    Faces,
    Moves,
    Spin,
    Corner,
    Answer,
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
        const PLAIN: About = About {
            word: "",
            names: 0,
            defines: false,
            shape: Shape::Nothing,
            effect: Effect::None,
            synonyms: &[],
            usage: "",
        };
        match self {
            Self::Die => About {
                word: "die",
                shape: Shape::Faces,
                synonyms: &[
                    "cube", "def", "define", "let", "var", "const", "new", "make", "create",
                ],
                names: 1,
                defines: true,
                effect: Effect::ChoosesDie,
                usage: "a die is defined as in `die d6 = T1 B6 N2 S5 E3 W4`",
            },
            Self::Use => About {
                word: "use",
                synonyms: &["select", "switch", "load", "pick", "choose", "take", "using"],
                names: 1,
                effect: Effect::ChoosesDie,
                usage: "`use` takes the name of one die, as in `use d6`",
                ..PLAIN
            },
            Self::Place => About {
                word: "place",
                shape: Shape::Faces,
                synonyms: &["put", "lay", "set", "orient", "position"],
                effect: Effect::MovesDie,
                usage: "`place` takes the faces to show, as in `place T1 N3`",
                ..PLAIN
            },
            Self::Roll => About {
                word: "roll",
                shape: Shape::Moves,
                synonyms: &[
                    "move", "tip", "tilt", "flip", "tumble", "go", "step", "push", "turn",
                    "rotate", "spin",
                ],
                effect: Effect::MovesDie,
                usage: "`roll` takes directions, as in `roll N E` or `roll NE*1000`",
                ..PLAIN
            },
            Self::Spin => About {
                word: "spin",
                shape: Shape::Spin,
                synonyms: &["rotate", "turn", "twist", "yaw", "roll"],
                effect: Effect::MovesDie,
                usage: "write `spin cw` or `spin ccw`, one quarter turn a line",
                ..PLAIN
            },
            Self::Compare => About {
                word: "compare",
                synonyms: &["cmp", "diff", "eq", "equal", "equals", "same", "match"],
                names: 2,
                usage: "`compare` takes the names of two dice, as in `compare a b`",
                ..PLAIN
            },
            Self::Dance => About {
                word: "dance",
                shape: Shape::Corner,
                synonyms: &["body", "sphere"],
                names: 1,
                defines: true,
                usage: "a named dance starts as in `dance hop = T N E`, all on one line",
                ..PLAIN
            },
            Self::Expect => About {
                word: "expect",
                shape: Shape::Answer,
                synonyms: &[
                    "assert", "check", "verify", "test", "answer", "result", "should", "want",
                ],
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
