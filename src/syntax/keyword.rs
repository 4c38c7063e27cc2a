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
    Maybe,
    Count,
    Board,
    Solve,
    Walk,
    Seen,
    Start,
    Let,
    Require,
    Cost,
    Set,
    Show,
    Goal,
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
    /// The statement that its line is part of, if it starts none.
    pub under: Option<Keyword>,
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
    Size,
    Rule,
}

/// What a statement does to those after it. A broken one is taken to have tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    ChoosesDie,
    MovesDie,
    None,
}

impl Keyword {
    pub const ALL: [Self; 21] = [
        Self::Die,
        Self::Use,
        Self::Place,
        Self::Roll,
        Self::Spin,
        Self::Compare,
        Self::Dance,
        Self::Expect,
        Self::Maybe,
        Self::Count,
        Self::Board,
        Self::Solve,
        Self::Walk,
        Self::Seen,
        Self::Start,
        Self::Let,
        Self::Require,
        Self::Cost,
        Self::Set,
        Self::Show,
        Self::Goal,
    ];

    /// Keywords ignore ASCII case, and reserve nothing: only a line's first word is looked up.
    pub fn of(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|keyword| keyword.about().word.eq_ignore_ascii_case(word))
    }

    pub fn is_rule(self) -> bool {
        self.about().shape == Shape::Rule
    }

    /// The keywords that start a statement.
    pub fn of_statements() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|keyword| keyword.about().under.is_none())
    }

    pub const fn about(self) -> About {
        const PLAIN: About = About {
            word: "",
            names: 0,
            defines: false,
            shape: Shape::Nothing,
            effect: Effect::None,
            under: None,
            synonyms: &[],
            usage: "",
        };
        match self {
            Self::Die => About {
                word: "die",
                shape: Shape::Faces,
                synonyms: &[
                    "cube", "def", "define", "let", "var", "const", "new", "make", "create", "net",
                ],
                names: 1,
                defines: true,
                effect: Effect::ChoosesDie,
                usage: "a die is defined as in `die d6 = T1 B6 N2 S5 E3 W4`",
                ..PLAIN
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
            Self::Maybe => About {
                word: "maybe",
                shape: Shape::Faces,
                synonyms: &["possible", "may", "could", "can", "count"],
                usage: "`maybe` takes faces and asked sides, as in `maybe T1 N?`",
                ..PLAIN
            },
            Self::Count => About {
                word: "count",
                names: 1,
                synonyms: &["number", "ways"],
                usage: "`count` takes the name of a die or a board, as in `count maze`",
                ..PLAIN
            },
            Self::Board => About {
                word: "board",
                names: 1,
                defines: true,
                shape: Shape::Size,
                synonyms: &["grid", "maze", "map", "field"],
                usage: "a board starts as in `board maze =` with rows under it, or `board floor = 8 x 5`",
                ..PLAIN
            },
            Self::Solve => About {
                word: "solve",
                names: 1,
                synonyms: &["search", "find", "route", "path", "shortest", "run"],
                usage: "`solve` takes the name of a board, as in `solve maze`",
                ..PLAIN
            },
            Self::Walk => About {
                word: "walk",
                names: 1,
                shape: Shape::Moves,
                synonyms: &["follow", "run", "trace", "roll", "move"],
                usage: "`walk` takes a board and rolls, as in `walk maze E*3 S`",
                ..PLAIN
            },
            Self::Seen => About {
                word: "seen",
                shape: Shape::Faces,
                under: Some(Self::Die),
                synonyms: &["view", "see", "saw", "shows", "picture"],
                usage: "a view gives faces, as in `seen T1 S2 E3`",
                ..PLAIN
            },
            Self::Start => About {
                word: "start",
                shape: Shape::Rule,
                under: Some(Self::Board),
                synonyms: &["begin", "from", "origin"],
                usage: "write `start S` or `start 2 6`, and perhaps a cost, as in `start S cost B`",
                ..PLAIN
            },
            Self::Let => About {
                word: "let",
                shape: Shape::Rule,
                under: Some(Self::Board),
                synonyms: &["var", "int", "define", "const"],
                usage: "a variable is defined as in `let left = 3`",
                ..PLAIN
            },
            Self::Require => About {
                word: "require",
                shape: Shape::Rule,
                under: Some(Self::Board),
                synonyms: &["need", "must", "only", "allow", "rule", "assert"],
                usage: "`require` takes a condition, as in `require T != 6`",
                ..PLAIN
            },
            Self::Cost => About {
                word: "cost",
                shape: Shape::Rule,
                under: Some(Self::Board),
                synonyms: &["weight", "price", "pay"],
                usage: "`cost` takes a value, as in `cost B` or `cost 2 if cell == \"~\"`",
                ..PLAIN
            },
            Self::Set => About {
                word: "set",
                shape: Shape::Rule,
                under: Some(Self::Board),
                synonyms: &["update", "assign"],
                usage: "`set` takes a target and a value, as in `set left = left - 1`",
                ..PLAIN
            },
            Self::Show => About {
                word: "show",
                shape: Shape::Rule,
                under: Some(Self::Board),
                synonyms: &["print", "output"],
                usage: "`show` takes a value, as in `show T`",
                ..PLAIN
            },
            Self::Goal => About {
                word: "goal",
                shape: Shape::Rule,
                under: Some(Self::Board),
                synonyms: &["end", "finish", "target", "until", "exit"],
                usage: "`goal` takes a condition, as in `goal cell == \"G\" and T == 1`",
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
