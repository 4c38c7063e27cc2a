//! What people and other languages write for our items. Each row is one more edit for the search to try.
//!
//! A pattern is parts with spaces between; in the line, spaces and quotes between them are passed over. A part is a
//! `<kind>` that [`Scan::read`](super::scan::Scan::read) knows, or words with `/` between them, of which `[one]` may be
//! missing. `^` and `$` are the ends of the line. In our spelling, `$1` is what the first part found.
//!
//! No row says where it applies: the grammar and the checker refuse what does not fit.

use super::doubt::{OTHER_SPELLING, OTHER_WORDING, REGROUPING, Weight};
use super::slip::{COMPASS, SIGNS, Slip};

pub struct Idiom {
    pub pattern: &'static str,
    pub ours: &'static str,
    /// With none, the row only puts together what its parts have read.
    pub slip: Option<Slip>,
}

const fn parts(pattern: &'static str, ours: &'static str) -> Idiom {
    Idiom { pattern, ours, slip: None }
}

const fn sure(pattern: &'static str, ours: &'static str, slip: Slip) -> Idiom {
    Idiom { pattern, ours, slip: Some(slip) }
}

const fn guess(
    pattern: &'static str,
    ours: &'static str,
    weight: Weight,
    help: &'static str,
) -> Idiom {
    sure(pattern, ours, Slip::Habit(weight, help))
}

const fn other(pattern: &'static str, ours: &'static str) -> Idiom {
    guess(pattern, ours, OTHER_SPELLING, "")
}

const COUNT: &str = "a count follows its rolls and a `*`";
const PILE: &str = "a count follows its die and a `*`";
const SPIN: &str = "a `spin` is one quarter turn, as seen from above";
const OPPOSITE: &str = "put one label on top, and the opposite one is at the bottom";
const CURRENT: &str = "a statement is about the current die, which `use` chooses";
const QUOTES: &str = "a word that stands for itself is quoted";
const LIST: &str = "each value needs a comparison of its own";

#[rustfmt::skip]
pub const IDIOMS: &[Idiom] = &[
    // Items that are spaced or spelt in another way.
    parts("<side> [=] <number>", "$1$2$3"),
    parts("<side> = <word>", "$1=$3"),
    parts("<side> ?", "$1?"),
    sure("<side> = ?", "$1?", Slip::AskedEquals),
    parts("<rolls> * <number>", "$1*$3"),
    parts("<rolls> <rolls> * <number>", "$1$2*$4"),
    parts("<side>", "$1"),
    parts("<rolls>", "$1"),
    parts("<colour>", "$1"),
    parts("<number>", "$1"),
    sure("<corner>", "$1", Slip::Disorder),
    sure("clockwise", "cw", Slip::SpeltOut),
    sure("counterclockwise/counter-clockwise/anticlockwise/anti-clockwise", "ccw", Slip::SpeltOut),

    // Dice and queries.
    guess("<side> [is/->/=>/→/==] <label>", "$1=$3", OTHER_SPELLING, "a face is a side and its label, as in `T1` or `T=red`"),
    guess("<side> <digits>", "$1$2", OTHER_WORDING, "a letter stands for a digit that looks like it"),
    guess("<side> = <signs>", "$1=\"$3\"", OTHER_WORDING, SIGNS),
    other("<side> = <word> @ <angle>", "$1=$3@$5"),
    other("<side> [=] <number> @ <angle>", "$1$2$3@$5"),
    guess("<number> [on] <side>", "$3$1", OTHER_WORDING, "a label follows its side"),
    guess("<side> $", "$1?", OTHER_WORDING, "a `?` follows the side that is asked for"),
    guess("opposite [of/to] <label> [?]", "T=$3 B?", OTHER_SPELLING, OPPOSITE),
    guess("<label> [is] opposite [of/to] <label>", "T=$1 B=$5", OTHER_SPELLING, OPPOSITE),
    guess("^ <label> [is] opposite [of/to] <label>", "seen T=$2 B=$6", OTHER_SPELLING, OPPOSITE),
    guess("^ show <side> $", "$3?", OTHER_WORDING, "a query has no keyword"),
    guess("opposite/opposites [faces/sides] sum/add/total [up] [to/is/=] 7", "seen T1 B6\nseen T2 B5\nseen T3 B4", OTHER_SPELLING, OPPOSITE),
    guess("1 -/../.../~/to 6", "1 2 3 4 5 6", OTHER_WORDING, ""),
    other("^ <word> =", "die $2 ="),
    other("= net $", "="),
    guess("<word> <word> =", "$1-$2 =", REGROUPING, "a name is one word"),
    guess("^ <word> ==/vs <word>", "compare $2 $4", OTHER_WORDING, ""),
    guess("^ <other> [.]", "use $2\n", REGROUPING, CURRENT),
    guess("^ roll/spin/place/maybe <other>", "use $3\n$2", REGROUPING, CURRENT),

    // Stacks.
    parts("<die> * <number>", "$1*$3"),
    guess("<die> [x/×] <number>", "$1*$3", OTHER_SPELLING, PILE),
    guess("<number> [x/×/*] <die>", "$3*$1", OTHER_SPELLING, PILE),
    other("max/maximum/greatest/largest/highest", "most"),
    other("min/minimum/smallest/lowest", "least"),

    // Moves and dances.
    guess("<rolls> [x/^] <number> [times]", "$1*$3", OTHER_SPELLING, COUNT),
    guess("<number> [x/*/times] <rolls>", "$3*$1", OTHER_SPELLING, COUNT),
    other("^ <rolls> $", "roll $2"),
    other("↑", "N"),
    other("→", "E"),
    other("↓", "S"),
    other("←", "W"),
    guess("^ dance [=] <corner>", "$4", OTHER_WORDING, "a dance with no name has no keyword"),
    sure("right", "cw", COMPASS),
    sure("left/acw", "ccw", COMPASS),
    guess("[cw/clockwise] 90 [°/degrees]", "cw", OTHER_SPELLING, SPIN),
    guess("[cw/ccw] 180/twice [°/degrees]", "cw\nspin cw", OTHER_SPELLING, SPIN),
    guess("^ <corner> : <rest>", "$4  # $2", OTHER_WORDING, "a block's place follows from the order of the lines"),

    // Answers.
    other("yes/true/equal/identical/match", "same"),
    other("no/false/unequal/differ", "different"),
    other("^ expect/touch distinct", "$2 different"),
    other("mirror/reflected/flipped [image]", "mirrored"),
    other("yes/true", "possible"),
    other("no/false/never/none/nothing", "impossible"),
    other("never/endless/forever/infinite/infinity/inf/loop/loops/none/impossible/unsolvable", "-1"),
    guess("<route>", "$1", OTHER_SPELLING, "the number of rolls comes first"),
    guess("<known>", "\"$1\"", OTHER_WORDING, QUOTES),

    // Boards.
    guess("<number> x/*/by <number>", "$1 x $3", OTHER_SPELLING, "a size is the rows, an `x` and the columns, with spaces between"),
    other("<quoted>", "\"$1\""),
    other("=/===/equals", "=="),
    other("!==/<>/~=/≠/=!", "!="),
    other("=>/≥", ">="),
    other("=</≤", "<="),
    other("&&/&/,/if", "and"),
    other("||/|", "or"),
    other("!", "not"),
    other(":=/:", "="),
    other("prev/previous/last .", "old ."),
    other("is <value>", "== $2"),
    other("is not <value>", "!= $3"),
    other("is even", "% 2 == 0"),
    other("is odd", "% 2 == 1"),
    other("is not odd", "% 2 == 0"),
    guess("<operand> in <values>", "($1 == $3)", OTHER_SPELLING, LIST),
    guess("<operand> not in <values>", "($1 != $4)", OTHER_SPELLING, LIST),
    other("<operand> + +", "$1 = $1 + 1"),
    other("<operand> +/-/*/% = <operand> <end>", "$1 = $1 $2 $4"),
    guess("<operand> +/-/*/% = <clause>", "$1 = $1 $2 ($4)", OTHER_WORDING, ""),
    guess("^ forbid/never/avoid/deny <rest>", "require not ($3)", OTHER_WORDING, ""),
    guess("^ if/when <clause> [then] <rest>", "$5 if $3", OTHER_WORDING, ""),
    guess("^ if/when <clause> then <rest>", "set $5 if $3", REGROUPING, ""),
];

/// Words that people put between items.
pub const FILLERS: &str =
    "a an and as at by from is of on the then to vs with please print ask query get find what echo";
/// Words that change what a line says, so that it must not lose them.
pub const WEIGHTY: &str = "not no never none except unless but or in odd even opposite twice times";
