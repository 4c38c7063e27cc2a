//! The lenient reader's faces, moves and answers.

use super::reread::Reader;
use super::slip::Slip;
use super::words;
use crate::diagnostic::wording::{nearest, spaced};
use crate::geometry::Side;
use crate::model::{Verdict, is_symbol};
use crate::source::is_space;
use crate::syntax::keyword::Keyword;
use crate::syntax::parser::is_complete;
use crate::syntax::token::{lex, word_len};

impl<'a> Reader<'a> {
    pub fn faces(&mut self) -> Option<String> {
        let mut faces: Vec<(&str, String)> = Vec::new();
        let next = |reader: &mut Self, faces: &[(&str, String)]| {
            // `T1 B?, T2 B?` is two queries.
            let may_be_new =
                reader.rest().starts_with(',') && faces.iter().any(|(_, face)| face.ends_with('?'));
            let (written, face) = reader.face(faces.is_empty())?;
            let is_repeated = faces.iter().any(|(_, other)| other[..1] == face[..1]);
            (!(may_be_new && is_repeated)).then_some((written, face))
        };
        while let Some(face) = self.attempt(|reader| next(reader, &faces)) {
            faces.push(face);
        }
        // Beside `F` and `D`, as on a Rubik's cube, `B` is the back.
        let has = |faces: &[(&str, String)], letters| {
            faces.iter().any(|(written, _)| written.starts_with(letters))
        };
        if has(&faces, ['F', 'f']) && has(&faces, ['D', 'd']) {
            let backs = faces.iter_mut().filter(|(written, _)| written.eq_ignore_ascii_case("b"));
            backs.for_each(|(_, face)| face.replace_range(..1, "N"));
        }
        (!faces.is_empty()).then(|| spaced(faces.iter().map(|(_, face)| face)))
    }

    pub fn whole_die(&mut self) -> Option<String> {
        self.faces().filter(|faces| is_complete(&format!("D {faces}")))
    }

    /// Six labels with no sides.
    pub fn bare_labels(&mut self) -> Option<String> {
        if let Some(faces) = self.attempt(Self::labels_before_sides) {
            return Some(faces);
        }
        self.guess(
            "each label needs its side; check that these are the ones that you meant",
            self.at,
        );
        let faces = Side::IN_PAIRS.into_iter().map(|side| self.face_on(side));
        faces.collect::<Option<Vec<_>>>().map(spaced)
    }

    /// Such as `1T 6B 2N 5S 3E 4W`.
    fn labels_before_sides(&mut self) -> Option<String> {
        self.guess("a label follows its side", self.at);
        let face = |_| {
            self.gap("");
            let label = self.number()?;
            let side = self.take(self.next_letters().len())?;
            Some(format!("{side}{label}"))
        };
        let faces = (0..6).map(face).collect::<Option<Vec<_>>>().map(spaced);
        faces.filter(|faces| is_complete(&format!("D {faces}")))
    }

    /// Such as `1 opposite 6`.
    pub fn opposite_view(&mut self) -> Option<String> {
        self.guess("put one label on top, and the other at the bottom", self.at);
        let top = self.face_on(Side::Top)?;
        self.gap("");
        self.eat("opposite ").then_some(())?;
        Some(format!("{top} {}", self.face_on(Side::Bottom)?))
    }

    /// Three labels with no sides, as a picture shows them.
    pub fn bare_view(&mut self) -> Option<String> {
        self.guess(
            "each label needs its side: a picture shows the top, the front `S` and the right `E`",
            self.at,
        );
        let faces = [Side::Top, Side::South, Side::East].into_iter().map(|side| self.face_on(side));
        faces.collect::<Option<Vec<_>>>().map(spaced)
    }

    pub fn any_labels(&mut self) -> Option<String> {
        self.gap("");
        self.next_letters().eq_ignore_ascii_case("any").then(|| self.take("any".len()))?;
        let label = |reader: &mut Self| {
            reader.gap("");
            // Elsewhere `1,2` may be one number.
            if reader.eat(",") {
                reader.guess("labels are separated by spaces", reader.at - 1);
            }
            reader.label()
        };
        let labels: Vec<&str> = std::iter::from_fn(|| self.attempt(label)).collect();
        // As in `any 1-6` or `any 123456`.
        if matches!(labels[..], ["1", "6" | "-6"] | ["123456"]) {
            self.guess("", self.at);
            return Some("any 1 2 3 4 5 6".into());
        }
        Some(format!("any {}", spaced(labels)))
    }

    pub fn size(&mut self) -> Option<String> {
        self.gap("");
        self.guess("a size is the rows, an `x` and the columns, with spaces between", self.at);
        let mut parts = self
            .take(self.rest().len())?
            .split(|c: char| !c.is_ascii_digit())
            .filter(|it| !it.is_empty());
        Some(format!("{} x {}", parts.next()?, parts.next()?)).filter(|_| parts.next().is_none())
    }

    /// A label alone, as a face.
    pub fn face_on(&mut self, side: Side) -> Option<String> {
        self.gap("");
        self.eat(",");
        let label = self.label().filter(|label| !lex(label, 0).any(|it| it.is_face()))?;
        Some(format!("{side}{}{label}", if label.parse::<i64>().is_ok() { "" } else { "=" }))
    }

    /// The side as it was written, and the face.
    fn face(&mut self, is_first: bool) -> Option<(&'a str, String)> {
        let is_joined = !self.gap("") && !is_first;
        let (start, word) = (self.at, self.next_letters());
        Keyword::of(word).is_none().then_some(())?;
        let side = match self.spelt_out(words::side) {
            Some(side) => side,
            None => self
                .side_letter(word.chars().next().filter(|&c| "TBNSEWUDtbnsewudFRL".contains(c))?),
        };
        let written = &self.code()[start..self.at];
        let side = words::side(&side.to_string()).map_or(side, |(ours, _)| {
            self.guess(words::COMPASS_HINT, start);
            ours
        });
        let mut is_split = self.gap("=,-*");
        let has_equals = self.eat("=");
        is_split |= self.gap(",-*");
        // In `T N2` and `T= N2` it is the label that is missing.
        let next_is_face = lex(self.rest(), 0).next().is_some_and(|next| next.is_face());
        let label = if self.eat("?") {
            "?"
        } else {
            self.label().filter(|_| !(is_split && next_is_face))?
        };
        let is_word = label != "?" && label.parse::<i128>().is_err();
        if is_word && !has_equals {
            let is_prose = written.starts_with(char::is_lowercase)
                && written.len() == 1
                && (!is_split || self.code().contains(char::is_uppercase));
            (!(is_joined || is_prose || (is_split && label.len() == 1))).then_some(())?;
            self.guess("a word follows an `=`", start);
        } else if is_split {
            self.note(Slip::Split, start);
        } else if is_joined {
            self.note(Slip::RunTogether, start);
        } else if label == "?" && has_equals {
            self.note(Slip::AskedEquals, start);
        }
        let sign = if is_word || (has_equals && label != "?") { "=" } else { "" };
        Some((written, format!("{side}{sign}{label}")))
    }

    fn label(&mut self) -> Option<&'a str> {
        let first = self.rest().chars().next().map_or(0, char::len_utf8);
        let len = if is_symbol(&self.rest()[..first]) { first } else { word_len(self.rest()) };
        self.attempt(Self::number).or_else(|| self.take(len))
    }

    fn number(&mut self) -> Option<&'a str> {
        let has_plus = self.eat("+");
        let sign = usize::from(!has_plus && self.rest().starts_with('-'));
        let digits = self.rest()[sign..].bytes().take_while(u8::is_ascii_digit).count();
        let number = self.take(sign + digits).filter(|_| digits > 0)?;
        if has_plus {
            self.note(Slip::Plus, self.at - digits - 1);
        }
        Some(number)
    }

    pub fn moves(&mut self) -> Option<String> {
        let mut moves: Vec<String> = Vec::new();
        self.gap("(");
        let counts_come_first = self.rest().starts_with(|c: char| c.is_ascii_digit());
        while let Some(next) =
            self.attempt(|reader| reader.one_move(counts_come_first, moves.last()))
        {
            moves.push(next);
        }
        (!moves.is_empty()).then(|| spaced(moves))
    }

    fn one_move(&mut self, counts_come_first: bool, last: Option<&String>) -> Option<String> {
        let gap_start = self.at;
        self.gap("(");
        let start = self.at;
        let before = self.attempt(|reader| {
            let count = reader.number()?;
            reader.guess("a count comes after its rolls", start);
            reader.gap("(");
            let _ = reader.eat("times") || reader.eat("x");
            reader.gap("(");
            Some(count)
        });
        let group = |reader: &mut Self| {
            reader.eat("(").then(|| reader.guess("", start))?;
            let inside = std::iter::from_fn(|| {
                reader.attempt(|reader| {
                    reader.gap("()");
                    reader.directions()
                })
            });
            let inside: String = inside.collect();
            reader.gap(")");
            Some(inside).filter(|inside| reader.eat(")") && !inside.is_empty())
        };
        let directions = self.attempt(group).or_else(|| self.directions())?;
        let end = self.at;
        let Some(count) =
            before.or_else(|| self.attempt(|reader| reader.count_after(counts_come_first)))
        else {
            return Some(directions);
        };
        // With no plain space before this move, or with one before its `*`, the count may be meant for both moves.
        let code = self.code();
        let is_unclear =
            code[end..].starts_with(is_space) || !code[gap_start..start].contains(is_space);
        if let Some(last) = last.filter(|last| !last.contains('*') && is_unclear) {
            self.other = Some((format!("{last} {directions}*"), format!("{last}{directions}*")));
        }
        Some(format!("{directions}*{count}"))
    }

    fn directions(&mut self) -> Option<String> {
        if let Some(direction) = self.spelt_out(words::direction) {
            return Some(direction.into());
        }
        let (start, word) = (self.at, self.next_letters());
        let word = word
            .strip_suffix('x')
            .filter(|_| self.rest()[word.len()..].starts_with(char::is_numeric))
            .unwrap_or(word);
        self.take(word.len())?;
        if !word.chars().all(|letter| "NSEWnsew".contains(letter)) {
            self.guess(words::COMPASS_HINT, start);
        }
        let ours = |letter: char| match letter.to_ascii_uppercase() {
            ours @ ('N' | 'S' | 'E' | 'W') => Some(ours),
            _ => words::direction(&letter.to_string())
                .map(|(ours, _)| ours)
                .filter(|_| letter.is_uppercase()),
        };
        word.chars().map(ours).collect()
    }

    fn count_after(&mut self, counts_come_first: bool) -> Option<&'a str> {
        let start = self.at;
        let mut is_split = self.gap("*-");
        if self.eat("twice") {
            self.guess("", start);
            return Some("2");
        }
        let has_star = self.eat("*");
        let has_sign = has_star || self.eat("x") || self.eat("^");
        is_split |= self.gap("-");
        // `1e9` is no count with a roll east behind it.
        let count = self.number().filter(|_| !self.rest().starts_with('e'))?;
        // In `N 3E`, the count is the next move's.
        (has_sign || !(counts_come_first || (is_split && !self.next_letters().is_empty())))
            .then_some(())?;
        self.eat(" times");
        match (has_star, is_split) {
            (false, _) => self.guess("a count follows a `*`", start),
            (true, true) => self.note(Slip::Split, start),
            (true, false) if !self.next_letters().is_empty() => self.guess("", start),
            (true, false) => {}
        }
        Some(count)
    }

    pub fn spin(&mut self) -> Option<String> {
        self.gap("");
        let before = self.attempt(Self::number);
        self.gap("");
        let start = self.at;
        let way = self.spelt_out(words::spin);
        let (way, times) =
            match (way, before.or_else(|| self.attempt(|reader| reader.count_after(false)))) {
                (Some(way), None) => return Some(way.into()),
                (way, Some("90")) => (way.unwrap_or("cw"), 1),
                (None, Some("-90" | "270")) => ("ccw", 1),
                (way, Some("180")) => (way.unwrap_or("cw"), 2),
                (way, count) => {
                    (way?, count?.parse().ok().filter(|times| (1..=4).contains(times))?)
                }
            };
        self.guess("a `spin` is one quarter turn, as seen from above", start);
        Some(vec![way; times].join("\nspin "))
    }

    pub fn answer(&mut self) -> Option<String> {
        self.gap("");
        let (start, word) = (self.at, self.next_letters());
        if let [only] = nearest(
            word,
            Verdict::ALL.map(Verdict::name).into_iter().chain(["possible", "impossible", "many"]),
        )[..]
        {
            self.take(word.len());
            self.note(Slip::MisspeltAnswer, start);
            return Some(only.into());
        }
        self.attempt(Self::shown).or_else(|| self.attempt(Self::rolls)).or_else(|| self.faces())
    }

    /// A route whose `show` lacks quotes.
    fn shown(&mut self) -> Option<String> {
        let (route, values) = self.take(self.rest().len())?.split_once("show ")?;
        self.guess("the words and marks that are shown are quoted", self.at - values.len());
        let value = |text: &str| match text.trim_matches(['"', '\'', ',']) {
            number if number.parse::<i64>().is_ok() => number.to_owned(),
            word => format!("\"{word}\""),
        };
        Some(format!("{route}show {}", spaced(values.split_whitespace().map(value))))
    }

    fn rolls(&mut self) -> Option<String> {
        // `run` prints a name before them.
        self.attempt(|reader| reader.word().filter(|_| reader.rest().starts_with(':')));
        self.gap("");
        let (start, count) = (self.at, self.attempt(Self::number));
        let mut rolls = String::new();
        while let Some((from, more)) = self.attempt(|reader| {
            reader.gap("");
            Some((reader.at, reader.directions()?))
                .filter(|_| !reader.rest().starts_with(|c: char| c.is_numeric() || c == '='))
        }) {
            if more.len() > 1 {
                self.note(Slip::RunTogether, from);
            }
            rolls += &more;
        }
        if count.is_none() {
            self.guess("the number of rolls comes first", start);
        }
        let count =
            count.map(str::to_owned).or((!rolls.is_empty()).then(|| rolls.len().to_string()))?;
        self.gap("");
        self.rest()
            .is_empty()
            .then(|| spaced([count].into_iter().chain(rolls.chars().map(String::from))))
    }
}
