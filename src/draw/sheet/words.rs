//! All the words that a sheet and its key have of their own.

use crate::geometry::{Angle, Direction};
use crate::model::{Face, Reply, Route, Verdict};
use crate::wording::{count, list, spaced};

pub const NAME: &str = "Name";
pub const DATE: &str = "Date";
pub const ANSWER: &str = "Answer";
pub const KEY: &str = "Key";
pub const PICTURE: &str = "A picture for this question";

pub const NETS_SHOW_THE_OUTSIDE: &str = "A net shows the outside of its cube.";
pub const SEEN_FROM_ABOVE: &str =
    "Paths and grids are seen from above: ↓ rolls the die toward you, and → to the right.";
pub const ITS_FACES: &str = "its six faces, in any order";
pub const AT_THE_START: &str = "at the start";
pub const AT_THE_END: &str = "at the end";
pub const ITS_ROLLS: &str = "its rolls";
pub const FIRST_ROLLS: &str = "first, these rolls on the spot";
pub const HEIGHTS: &str = "from above: how many dice stand on each place";
pub const START: &str = "start";
pub const GOAL: &str = "goal";

/// `exceptions` are the numbers of the questions whose dice point.
pub fn directions_do_not_matter(exceptions: &[usize]) -> String {
    let except = match exceptions {
        [] => String::new(),
        [only] => format!(", except in question {only}"),
        _ => format!(", except in questions {}", list(exceptions, "and")),
    };
    format!("The way that a label faces does not matter{except}.")
}

pub fn shared_by(first: usize, last: usize) -> String {
    format!("For questions {first} {} {last}", if last == first + 1 { "and" } else { "to" })
}

fn arrow(roll: &Direction) -> char {
    ['↑', '→', '←', '↓'][*roll as usize]
}

/// With one side asked, it need not be named.
pub fn faces(faces: &[Face]) -> String {
    let in_words = |face: &Face| {
        let label = if face.label.character() == Some('_') {
            "a blank face".to_owned()
        } else {
            face.label.to_string()
        };
        let turn = match face.angle {
            Angle::Upright | Angle::Open => "",
            Angle::Right => " (turned a quarter clockwise)",
            Angle::Down => " (upside down)",
            Angle::Left => " (turned a quarter anticlockwise)",
        };
        if faces.len() == 1 {
            label + turn
        } else {
            format!("{label}{turn} {}", face.side.in_picture())
        }
    };
    list(faces.iter().map(in_words), "and")
}

/// `no_route` says what it means here that there is none.
pub fn reply(reply: &Reply, no_route: &str) -> String {
    match reply {
        Reply::Faces(choices) => {
            choices.iter().map(|each| faces(each)).collect::<Vec<_>>().join("; or ")
        }
        Reply::Verdict(Verdict::Same) => "They are the same die".to_owned(),
        Reply::Verdict(Verdict::Mirrored) => "They are mirror images".to_owned(),
        Reply::Verdict(Verdict::Different) => "They are different dice".to_owned(),
        Reply::Possible => "It is possible".to_owned(),
        Reply::Impossible => "It is impossible".to_owned(),
        Reply::Many => "More than 1,000,000,000,000,000,000".to_owned(),
        Reply::Options(0) => "None of them".to_owned(),
        Reply::Options(_) => reply.to_string().replace(" or ", ", "),
        Reply::Number(number) => number.to_string(),
        Reply::Route(Route { count: Some(-1), .. }) => no_route.to_owned(),
        Reply::Route(found) => route(found),
    }
}

pub const NO_WAY: &str = "There is no way";
pub const NEVER_STOPS: &str = "It never stops";

fn route(Route { rolls, cost, refused, goal, shown, .. }: &Route) -> String {
    let mut parts = vec![count(rolls.len(), "roll")];
    if !rolls.is_empty() {
        parts[0] += &format!(": {}", spaced(rolls.iter().map(arrow)));
    }
    parts.extend(cost.map(|cost| format!("it costs {cost}")));
    parts.extend(
        refused.filter(|&refused| refused > 0).map(|refused| format!("{refused} not allowed")),
    );
    parts.extend(goal.map(|is_reached| {
        format!("it {} the goal", if is_reached { "ends on" } else { "does not end on" })
    }));
    parts.extend(shown.as_ref().map(|shown| format!("it shows {}", spaced(shown))));
    parts.join("; ")
}
