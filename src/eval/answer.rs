//! What a statement prints.

use std::fmt;
use std::io::Write;

use super::dance::Outcome;
use crate::diagnostic::wording::spaced;
use crate::geometry::Rotation;
use crate::model::{Die, DigitDie, Items, Verdict};

#[derive(Clone, Copy, Debug)]
pub enum Answer<'a> {
    Die(&'a DigitDie),
    Faces(&'a Items, &'a Die, Rotation),
    Verdict(&'a [Die; 2], Verdict),
    Dance(Option<&'a str>, Outcome),
}

impl Answer<'_> {
    /// Appends the printed line with its LF.
    #[inline(always)]
    pub fn print(self, out: &mut Vec<u8>) {
        match self {
            Self::Die(die) => {
                out.extend_from_slice(b"D ");
                for side in die.written_order {
                    out.extend_from_slice(&[side.letter(), b'0' + die.digits[side as usize], b' ']);
                }
            }
            Self::Faces(items, Die::Digits(digits), position)
                if let Some((a, b, c)) = items.three_sides() =>
            {
                let digit = |side| b'0' + digits[position.origin(side) as usize];
                return out.extend_from_slice(&[
                    a.letter(),
                    digit(a),
                    b' ',
                    b.letter(),
                    digit(b),
                    b' ',
                    c.letter(),
                    digit(c),
                    b'\n',
                ]);
            }
            Self::Faces(items, die, position) => print_faces(items.clone(), die, position, out),
            Self::Verdict(dice, verdict) => {
                let [first, second] = dice.each_ref().map(|die| die.name().unwrap_or_default());
                append(out, format_args!("{first} vs {second}: {verdict} "));
            }
            Self::Dance(name, outcome) => {
                if let Some(name) = name {
                    append(out, format_args!("{name}: "));
                }
                match outcome {
                    Outcome::Endless => out.extend_from_slice(b"-1 "),
                    Outcome::Stops(rolls) => {
                        out.extend_from_slice(&[b'0' + rolls.count(), b' ']);
                        rolls
                            .iter()
                            .for_each(|roll| out.extend_from_slice(&[roll.side().letter(), b' ']));
                    }
                }
            }
        }
        // Each item ends in a space, and the last of those becomes the line end.
        if let Some(last) = out.last_mut() {
            *last = b'\n';
        }
    }

    /// What an `expect` would say of this answer, if it can have one.
    pub fn as_expected(self) -> Option<String> {
        match self {
            Self::Die(_) => None,
            Self::Faces(items, die, position) => {
                Some(spaced(items.asked().map(|side| die.face(position, side))))
                    .filter(|faces| !faces.is_empty())
            }
            Self::Verdict(_, verdict) => Some(verdict.to_string()),
            Self::Dance(_, outcome) => Some(outcome.to_string()),
        }
    }
}

fn print_faces(items: Items, die: &Die, position: Rotation, out: &mut Vec<u8>) {
    for face in items.iter().map(|item| die.face(position, item.side)) {
        match face.1.digit() {
            Some(digit) => out.extend_from_slice(&[face.0.letter(), b'0' + digit, b' ']),
            None => append(out, format_args!("{face} ")),
        }
    }
}

fn append(out: &mut Vec<u8>, text: fmt::Arguments<'_>) {
    // Writing to memory cannot fail.
    let _ = out.write_fmt(text);
}

impl fmt::Display for Answer<'_> {
    /// The printed line without its LF.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = Vec::new();
        self.print(&mut line);
        line.pop();
        f.write_str(&String::from_utf8_lossy(&line))
    }
}
