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
    Which,
    Stack,
    In,
    Sum,
    Title,
    Language,
    Question,
    Answer,
    Seen,
    Option,
    Touch,
    Distinct,
    Start,
    Wall,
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
    /// What its names may stand for.
    pub takes: &'static [Noun],
    /// What its name is to stand for, if that is a new one and an `=` follows.
    pub defines: Option<Noun>,
    pub effect: Effect,
    /// It gives an answer, and so ends a question.
    pub answers: bool,
    /// The statement that its line is part of, if it starts none.
    pub under: Option<Keyword>,
    /// What other languages, and people, call it. A report suggests the keyword for these.
    synonyms: &'static str,
    pub usage: &'static str,
}

/// What a name can stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Noun {
    Die,
    Dance,
    Board,
    Stack,
}

/// What a statement does to those after it. A broken one is taken to have tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    ChoosesDie,
    MovesDie,
    None,
}

impl Keyword {
    #[rustfmt::skip]
    pub const ALL: [Self; 33] = [
        Self::Die, Self::Use, Self::Place, Self::Roll, Self::Spin, Self::Compare, Self::Dance, Self::Expect,
        Self::Maybe, Self::Count, Self::Board, Self::Solve, Self::Walk, Self::Which, Self::Stack, Self::In,
        Self::Sum, Self::Title, Self::Language, Self::Question, Self::Answer, Self::Seen, Self::Option, Self::Touch, Self::Distinct,
        Self::Start, Self::Wall, Self::Let, Self::Require, Self::Cost, Self::Set, Self::Show, Self::Goal,
    ];

    /// Keywords ignore ASCII case, and reserve nothing: only a line's first word is looked up.
    pub fn of(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|keyword| keyword.about().word.eq_ignore_ascii_case(word))
    }

    pub fn is_rule(self) -> bool {
        self.about().under == Some(Self::Board)
    }

    /// Whether the whole rest of its line is text.
    pub fn takes_text(self) -> bool {
        matches!(self, Self::Title | Self::Question | Self::Answer)
    }

    /// Whether its line can be part of a statement with this keyword.
    pub fn is_under(self, statement: Self) -> bool {
        self.about().under == Some(statement) || (self, statement) == (Self::Seen, Self::Stack)
    }

    /// The keywords that start a statement.
    pub fn of_statements() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|keyword| keyword.about().under.is_none())
    }

    /// Each row ends in the word, its synonyms and its usage.
    #[rustfmt::skip]
    pub const fn about(self) -> About {
        match self {
            Self::Die => defining(Noun::Die).with(Effect::ChoosesDie).spelt("die", "cube def define let var const new make create net",
                "a die is defined as in `die d6 = T1 B6 N2 S5 E3 W4`"),
            Self::Use => naming(&[Noun::Die]).with(Effect::ChoosesDie).spelt("use", "select switch load pick choose take using",
                "`use` takes the name of one die, as in `use d6`"),
            Self::Place => PLAIN.with(Effect::MovesDie).spelt("place", "put lay set start orient position",
                "`place` takes the faces to show, as in `place T1 N3`"),
            Self::Roll => PLAIN.with(Effect::MovesDie).spelt("roll", "move tip tilt flip tumble go step push turn rotate spin",
                "`roll` takes directions, as in `roll N E` or `roll NE*1000`"),
            Self::Spin => PLAIN.with(Effect::MovesDie).spelt("spin", "rotate turn twist yaw roll",
                "write `spin cw` or `spin ccw`, one quarter turn a line"),
            Self::Compare => About { names: 2, ..asking(&[Noun::Die]) }.spelt("compare", "cmp diff eq equal equals same match",
                "`compare` takes the names of two dice, as in `compare a b`"),
            Self::Dance => defining(Noun::Dance).answering().spelt("dance", "body sphere",
                "a named dance starts as in `dance hop = T N E`, all on one line"),
            Self::Expect => PLAIN.spelt("expect", "assert check verify test result should want",
                "`expect` takes an answer, as in `expect E4`, `expect mirrored` or `expect 2 N E`"),
            Self::Maybe => About { names: 0, ..asking(&[Noun::Die]) }.spelt("maybe", "possible may could can count",
                "`maybe` takes faces and asked sides, as in `maybe T1 N?`"),
            Self::Count => asking(&[Noun::Die, Noun::Board, Noun::Stack]).spelt("count", "number ways",
                "`count` takes the name of a die, a board or a stack, as in `count maze`"),
            Self::Board => defining(Noun::Board).spelt("board", "grid maze map field",
                "a board starts as in `board maze =` with rows under it, or `board floor = 8 x 5`"),
            Self::Solve => asking(&[Noun::Board, Noun::Stack]).spelt("solve", "search find route path shortest run",
                "`solve` takes the name of a board or a stack, as in `solve maze`"),
            Self::Walk => asking(&[Noun::Board]).spelt("walk", "follow run trace roll move",
                "`walk` takes a board and rolls, as in `walk maze E*3 S`"),
            Self::Which => About { names: 0, ..asking(&[Noun::Die]) }.spelt("which", "choose pick select",
                "write `which is box`, `which is not box`, `which folds` or `which does not fold`, with `option`s under it"),
            Self::Stack => About { takes: &[Noun::Die], ..defining(Noun::Stack) }.spelt("stack", "tower pile",
                "a stack starts as in `stack tower = d6*3`, or as `stack row =` with rows under it"),
            Self::In => asking(&[Noun::Stack]).spelt("in", "",
                "`in` takes a stack, the number of a die and the asked sides, as in `in tower 1 B?`"),
            Self::Sum => asking(&[Noun::Stack]).spelt("sum", "total add",
                "`sum` takes a stack and its faces, as in `sum tower hidden` or `sum tower most S`"),
            Self::Title => PLAIN.spelt("title", "heading",
                "`title` takes the rest of its line as text, as in `title Cubes, week 3`"),
            Self::Language => PLAIN.spelt("language", "lang locale",
                "`language` takes the code of the pupils' language, as in `language ko`"),
            Self::Question => PLAIN.spelt("question", "",
                "`question` takes the rest of its line as text, as in `question What is on top?`"),
            Self::Answer => PLAIN.answering().spelt("answer", "",
                "`answer` takes the rest of its line as text, as in `answer Any net but the cross.`"),
            Self::Touch => under(Self::Stack).spelt("touch", "touching glue",
                "write `touch same`, `touch different`, or a sum, as in `touch 8`"),
            Self::Distinct => under(Self::Stack).spelt("distinct", "unique",
                "`distinct` takes sides, as in `distinct N S E W`"),
            Self::Option => under(Self::Which).spelt("option", "choice alternative",
                "an `option` has faces, as in `option T1 S2 E3`, or rows under it"),
            Self::Seen => under(Self::Die).spelt("seen", "view see saw shows picture",
                "a view gives faces, as in `seen T1 S2 E3`; in a stack, the number of a die comes first"),
            Self::Start => under(Self::Board).spelt("start", "begin from origin",
                "write `start S` or `start 2 6`, and perhaps a cost, as in `start S cost B`"),
            Self::Wall => under(Self::Board).spelt("wall", "obstacle block blocked",
                "`wall` takes the cells that are walls besides `#`, as in `wall \"X\" 1`"),
            Self::Let => under(Self::Board).spelt("let", "var int define const",
                "a variable is defined as in `let left = 3`"),
            Self::Require => under(Self::Board).spelt("require", "need must only allow rule assert",
                "`require` takes a condition, as in `require T != 6`"),
            Self::Cost => under(Self::Board).spelt("cost", "weight price pay",
                "`cost` takes a value, as in `cost B` or `cost 2 if cell == \"~\"`"),
            Self::Set => under(Self::Board).spelt("set", "update assign",
                "`set` takes a target and a value, as in `set left = left - 1`"),
            Self::Show => under(Self::Board).spelt("show", "print output",
                "`show` takes a value, as in `show T`"),
            Self::Goal => under(Self::Board).spelt("goal", "end finish target until exit",
                "`goal` takes a condition, as in `goal cell == \"G\" and T == 1`"),
        }
    }

    /// How far down its synonyms a word is.
    pub fn rank_of_synonym(self, word: &str) -> Option<usize> {
        self.about().synonyms.split(' ').position(|synonym| synonym.eq_ignore_ascii_case(word))
    }
}

const PLAIN: About = About {
    word: "",
    names: 0,
    takes: &[],
    defines: None,
    effect: Effect::None,
    answers: false,
    under: None,
    synonyms: "",
    usage: "",
};

const fn defining(noun: Noun) -> About {
    About { names: 1, defines: Some(noun), ..PLAIN }
}

const fn naming(takes: &'static [Noun]) -> About {
    About { names: 1, takes, ..PLAIN }
}

const fn asking(takes: &'static [Noun]) -> About {
    naming(takes).answering()
}

const fn under(statement: Keyword) -> About {
    About { under: Some(statement), ..PLAIN }
}

impl About {
    const fn with(self, effect: Effect) -> Self {
        Self { effect, ..self }
    }

    const fn answering(self) -> Self {
        Self { answers: true, ..self }
    }

    const fn spelt(self, word: &'static str, synonyms: &'static str, usage: &'static str) -> Self {
        Self { word, synonyms, usage, ..self }
    }
}

impl fmt::Display for Keyword {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.about().word)
    }
}

impl fmt::Display for Noun {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Die => "die",
            Self::Dance => "dance",
            Self::Board => "board",
            Self::Stack => "stack",
        })
    }
}
