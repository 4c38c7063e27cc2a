//! The usual slips, each as a rewrite of a line's text.

use std::ops::Range;

use super::characters::{look_alike, unseen};
use super::words::{abbreviation, meant_keyword};
use crate::diagnostic::{Code, Diagnostic};
use crate::geometry::Direction;
use crate::source::{Span, character_name, is_space, quote};
use crate::syntax::keyword::Keyword;
use crate::syntax::token::{Lexeme, Token, is_word, lex, lex_code};

/// One slip, put right wherever it occurs in the line.
pub struct Mend {
    /// Says what is wrong. Its span is within the text that was mended.
    pub diagnostic: Diagnostic,
    pub title: String,
    pub mended: String,
    pub certain: bool,
}

/// The first slip that the text has. Earlier slips hide later ones, so the order matters.
pub fn first_mend(code: &str) -> Option<Mend> {
    let items = lex_code(code, 0);
    let line = Draft { code, items: &items };
    let slips = [
        Draft::colour_codes,
        Draft::slash_comment,
        Draft::touching_hash,
        Draft::hidden_character,
        Draft::look_alike,
        Draft::commas,
        Draft::definition_sign,
        Draft::split_item,
        Draft::run_together,
        Draft::plus_sign,
        Draft::spelt_out,
        Draft::up_or_down,
        Draft::misspelt_keyword,
    ];
    slips.iter().find_map(|slip| slip(&line))
}

struct Draft<'a> {
    code: &'a str,
    items: &'a [Lexeme<'a>],
}

/// Text to put in place of a range.
type Change = (Range<usize>, String);

impl Draft<'_> {
    fn colour_codes(&self) -> Option<Mend> {
        let changes = self.code.match_indices("\x1b[").filter_map(|(at, _)| {
            let rest = self.code[at + 2..]
                .trim_start_matches(|c: char| c.is_ascii_digit() || c == ';')
                .strip_prefix('m')?;
            Some((at..self.code.len() - rest.len(), String::new()))
        });
        self.mend(changes, Code::HiddenCharacter, "take out the colour codes", |_| {
            (
                "this line has a terminal's colour codes in it".into(),
                format!("a code that starts with {}", character_name('\x1b')),
            )
        })
    }

    fn slash_comment(&self) -> Option<Mend> {
        let found = ["//", "／／"]
            .into_iter()
            .filter_map(|marker| Some((self.before_comment().find(marker)?, marker.len())));
        let (at, len) = found.min().filter(|&(at, _)| !self.code[..at].contains(['#', '＃']))?;
        self.open_comment(at..at + len, Code::SlashComment, "write `#` for `//`", |_| {
            ("comments start with `#`, not `//`".into(), "this starts no comment".into())
        })
    }

    fn touching_hash(&self) -> Option<Mend> {
        let at = self.before_comment().find(['#', '＃'])?;
        if self.code[at..].starts_with('＃') {
            return self.open_comment(
                at..at + '＃'.len_utf8(),
                Code::LookAlike,
                "write a plain `#`",
                look_alike_words,
            );
        }
        self.open_comment(at..at + 1, Code::TouchingHash, "put a space before the `#`", |_| {
            ("a `#` that touches an item starts no comment".into(), "no space before this".into())
        })
    }

    fn open_comment(
        &self,
        marker: Range<usize>,
        code: Code,
        title: &str,
        describe: impl FnOnce(&str) -> (String, String),
    ) -> Option<Mend> {
        let touches = self.code[..marker.start].ends_with(|before| !is_space(before));
        let may_be_count = touches && self.code[marker.end..].starts_with(char::is_numeric);
        let mut mend = self.mend(
            [(marker, if touches { " #" } else { "#" }.to_owned())],
            code,
            title,
            describe,
        )?;
        if may_be_count {
            mend.certain = false;
            mend.diagnostic.help = Some("to repeat a roll, use `*`, as in `roll N*3`".into());
        }
        Some(mend)
    }

    fn hidden_character(&self) -> Option<Mend> {
        let changes =
            self.syntax_characters().filter_map(|(range, c)| Some((range, unseen(c)?.to_owned())));
        self.mend(changes, Code::HiddenCharacter, "take out what cannot be seen", |found| {
            let name = found.chars().map(character_name).collect::<String>();
            (
                format!("there is an invisible character here: {name}"),
                "neither a space nor part of an item".into(),
            )
        })
    }

    fn look_alike(&self) -> Option<Mend> {
        // From the first letter of another script on, the line is prose, whose punctuation is not ours to change.
        let syntax = self
            .syntax_characters()
            .take_while(|&(_, c)| c.is_ascii() || !c.is_alphabetic() || look_alike(c).is_some());
        let changes = syntax.filter_map(|(range, c)| Some((range, look_alike(c)?.to_string())));
        self.mend(changes, Code::LookAlike, "write plain ASCII characters", look_alike_words)
    }

    fn commas(&self) -> Option<Mend> {
        let code = self.before_comment();
        let mut changes: Vec<Change> = Vec::new();
        for (at, _) in code.match_indices(',') {
            let (before, after) =
                (code[..at].chars().next_back(), self.code[at + 1..].chars().next());
            // `T1,000` may be one number.
            if before.is_some_and(|c| c.is_ascii_digit())
                && after.is_some_and(|c| c.is_ascii_digit())
            {
                return None;
            }
            let is_apart =
                before.is_none_or(is_space) || after.is_none_or(|c| is_space(c) || c == ',');
            changes.push((at..at + 1, if is_apart { "" } else { " " }.to_owned()));
        }
        self.mend(changes, Code::Commas, "separate the items with spaces", |_| {
            ("items are separated by spaces, not commas".into(), "a comma".into())
        })
    }

    fn definition_sign(&self) -> Option<Mend> {
        let [keyword, name, rest @ ..] = self.items else { return None };
        let next = rest.first();
        if !self.keyword().is_some_and(|keyword| keyword.about().defines)
            || next.is_some_and(|next| next.token == Token::Equals)
        {
            return None;
        }
        let sign = match (name.text.find('='), next) {
            (Some(at @ 1..), _) => name.span.start() + at,
            (None, Some(next)) if next.text.starts_with('=') => next.span.start(),
            // Five more faces mean that the name is what is missing.
            (None, Some(_))
                if is_word(name.text)
                    && !(name.is_face() && rest.len() < 6)
                    && rest.iter().all(|item| item.token != Token::Equals) =>
            {
                let change = (name.span.range(), format!("{} =", name.text));
                return self.mend([change], Code::DefinitionSign, "add the `=`", |_| {
                    let message = format!(
                        "a {}'s name needs an `=` after it",
                        self.keyword().map_or(keyword.text, |keyword| keyword.about().word)
                    );
                    (message, "no `=` follows this name".into())
                });
            }
            _ => return None,
        };
        let pad = |is_apart: bool| if is_apart { "" } else { " " };
        let before = pad(self.code[..sign].ends_with(is_space));
        let after = pad(self.code[sign + 1..].chars().next().is_none_or(is_space));
        self.mend(
            [(sign..sign + 1, format!("{before}={after}"))],
            Code::DefinitionSign,
            "space the `=`",
            |_| {
                (
                    "the `=` of a definition has a space on both sides".into(),
                    "this touches an item".into(),
                )
            },
        )
    }

    fn split_item(&self) -> Option<Mend> {
        let mut changes = Vec::new();
        let mut rest = self.after_names();
        while let [first, ..] = rest {
            let joined = |count: usize| {
                let parts = rest
                    .get(..count)
                    .filter(|_| !first.is_face() && first.token != Token::Repeat)?;
                let text: String = parts.iter().map(|part| part.text).collect();
                // In `T= N2` the label is missing, and in `roll N E *3` it is unclear what repeats.
                let is_whole = token_of(&text)
                    .is_some_and(|item| item.is_face() || item.token == Token::Repeat);
                let is_safe = !parts.iter().any(Lexeme::is_face)
                    && !parts[1].text.starts_with(['-', '+'])
                    || parts[1].token == Token::Integer;
                let is_one_word = parts[1].token != Token::Letters || first.text.ends_with('=');
                (is_whole && is_safe && is_one_word)
                    .then(|| (count, first.span.to(parts[count - 1].span).range(), text))
            };
            let count = joined(2).or_else(|| joined(3)).map_or(1, |(count, range, text)| {
                changes.push((range, text));
                count
            });
            rest = &rest[count..];
        }
        self.mend(changes, Code::SplitItem, "take out the space", |found| {
            let what = if found.contains('*') { "a repeated roll" } else { "a face" };
            (format!("there is a space inside {what}"), "this is one item".into())
        })
    }

    fn run_together(&self) -> Option<Mend> {
        let rest = self.after_names();
        let is_rolls = |item: &Lexeme<'_>| {
            self.keyword() == Some(Keyword::Expect)
                && item.text.bytes().all(|letter| Direction::from_letter(letter).is_some())
        };
        let is_lettered = matches!(self.keyword(), None | Some(Keyword::Dance))
            && rest.len() > 1
            && rest
                .iter()
                .all(|item| item.token == Token::Letters && abbreviation(item.text).is_none())
            && matches!(rest.iter().map(|item| item.text.len()).sum(), 3usize | 6);
        let changes = self.after_names().iter().filter_map(|item| {
            let is_first = self.items.first() == Some(item);
            let parts = if item.token == Token::Letters && (is_lettered || is_rolls(item)) {
                item.text.split_inclusive(|_| true).collect()
            } else {
                split_faces(item.text).or_else(|| split_keyword(item.text).filter(|_| is_first))?
            };
            (parts.len() > 1).then(|| (item.span.range(), parts.join(" ")))
        });
        self.mend(changes, Code::RunTogether, "put spaces between the items", |found| {
            if is_lettered && found.bytes().all(|byte| byte.is_ascii_alphabetic()) {
                (
                    "a line's letters are all spaced or all joined".into(),
                    "these are joined, and others are not".into(),
                )
            } else {
                (
                    format!("the items of {} run together", quote(found)),
                    "this is more than one item".into(),
                )
            }
        })
    }

    fn plus_sign(&self) -> Option<Mend> {
        let changes = self.after_names().iter().filter_map(|item| {
            let (before, digits) = item.text.split_once('+')?;
            let plain = format!("{before}{digits}");
            let is_sign = !before.ends_with(|c: char| c.is_ascii_digit() || c == '-')
                && !digits.starts_with('-');
            let is_number = matches!(
                token_of(&plain)?.token,
                Token::NumberFace | Token::Integer | Token::Repeat
            );
            (is_sign && is_number && digits.starts_with(|c: char| c.is_ascii_digit()))
                .then(|| (item.span.range(), plain))
        });
        self.mend(changes, Code::BadNumber, "take out the `+`", |_| {
            ("a number takes no `+`".into(), "this has a plus sign".into())
        })
    }

    fn spelt_out(&self) -> Option<Mend> {
        let changes = self.after_names().iter().filter_map(|item| {
            let end = item.text.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(item.text.len());
            let (len, short) = [item.text.len(), end]
                .iter()
                .find_map(|&len| Some((len, abbreviation(&item.text[..len])?)))?;
            // `white=3` is no west face, and `roll white` no roll west.
            let is_colour = ["red", "white", "blue", "yellow"]
                .contains(&item.text[..len].to_lowercase().as_str());
            let is_block =
                self.items.len() == 6 && self.keyword().is_none() && len == item.text.len();
            (is_colour == is_block)
                .then(|| (Span::at(item.span.start(), len).range(), short.to_owned()))
        });
        self.mend(changes, Code::SpeltOut, "write the short form", |found| {
            let short = abbreviation(found).unwrap_or_default();
            (format!("{} is written `{short}`", quote(found)), "this is spelt out".into())
        })
    }

    fn up_or_down(&self) -> Option<Mend> {
        let items = self.after_names();
        let is_corner =
            matches!(items, [_, second, _] if second.token == Token::Letters) || items.len() == 1;
        let changes = items.iter().enumerate().filter_map(|(index, item)| {
            let side = match item.initial() {
                b'U' => "T",
                b'D' => "B",
                _ => return None,
            };
            let mended = format!("{side}{}", &item.text[1..]);
            let is_side = token_of(&mended).is_some_and(|item| {
                item.is_face() || (item.token == Token::Letters && index == 0 && is_corner)
            });
            is_side.then(|| (Span::at(item.span.start(), 1).range(), side.to_owned()))
        });
        self.mend(changes, Code::UpOrDown, "write `T` for up and `B` for down", |found| {
            let (side, letter) =
                if found.eq_ignore_ascii_case("u") { ("top", 'T') } else { ("bottom", 'B') };
            (
                format!("the {side} is `{letter}`, not {}", quote(found)),
                "no side has this letter".into(),
            )
        })
    }

    fn misspelt_keyword(&self) -> Option<Mend> {
        let first = self.items.first().filter(|item| item.token == Token::Word)?;
        let keyword = meant_keyword(first.text).filter(|_| Keyword::of(first.text).is_none())?;
        self.mend(
            [(first.span.range(), keyword.to_string())],
            Code::MisspeltKeyword,
            "correct the keyword",
            |found| {
                (
                    format!("no statement starts with {}", quote(found)),
                    format!("did you mean `{keyword}`?"),
                )
            },
        )
    }

    /// Applies the changes, and words the first of them from its text as a message and a note.
    fn mend(
        &self,
        changes: impl IntoIterator<Item = Change>,
        code: Code,
        title: &str,
        describe: impl FnOnce(&str) -> (String, String),
    ) -> Option<Mend> {
        let mut changes = changes.into_iter().peekable();
        let first = changes.peek()?.0.clone();
        let (mut mended, mut copied) = (String::new(), 0);
        for (range, text) in changes {
            mended += &self.code[copied..range.start];
            mended += &text;
            copied = range.end;
        }
        mended += &self.code[copied..];
        let (message, note) = describe(&self.code[first.clone()]);
        let diagnostic = Diagnostic::new(code, message, Span::new(first.start, first.end), note);
        Some(Mend { diagnostic, title: title.to_owned(), mended, certain: true })
    }

    fn before_comment(&self) -> &str {
        &self.code[..self.items.last().map_or(0, |last| last.span.end())]
    }

    fn keyword(&self) -> Option<Keyword> {
        meant_keyword(self.items.first().filter(|first| !first.is_face())?.text)
    }

    /// The indices of the items that stand where a name belongs.
    fn names(&self) -> Range<usize> {
        match self.keyword().map_or(0, |keyword| keyword.about().names) {
            0 => 0..0,
            names => 1..1 + names,
        }
    }

    /// The items after the names and the `=`. A name may look like any slip.
    fn after_names(&self) -> &[Lexeme<'_>] {
        let rest = self.items.get(self.names().end..).unwrap_or_default();
        match rest {
            [first, rest @ ..] if first.token == Token::Equals => rest,
            _ => rest,
        }
    }

    /// Every character but those of names and word labels, which may be in any script.
    fn syntax_characters(&self) -> impl Iterator<Item = (Range<usize>, char)> {
        let names = self.names();
        self.items.iter().enumerate().flat_map(move |(index, item)| {
            let mut in_word = names.contains(&index);
            let mut word_is_new = true;
            item.text.char_indices().filter_map(move |(at, character)| {
                let continues = if word_is_new {
                    unicode_ident::is_xid_start
                } else {
                    unicode_ident::is_xid_continue
                };
                let is_text = in_word
                    && (character == '_'
                        || (character == '-' && !word_is_new)
                        || continues(character));
                if is_text {
                    word_is_new = false;
                } else if matches!(character, '=' | '＝' | ',' | '，' | '、') {
                    (in_word, word_is_new) = (matches!(character, '=' | '＝'), true);
                }
                (!is_text).then(|| {
                    (Span::at(item.span.start() + at, character.len_utf8()).range(), character)
                })
            })
        })
    }
}

fn look_alike_words(found: &str) -> (String, String) {
    let plain: String = found.chars().filter_map(look_alike).collect();
    (
        format!("`{found}` looks like `{plain}`, but is another character"),
        found.chars().map(character_name).collect(),
    )
}

/// The text as a single item.
fn token_of(text: &str) -> Option<Lexeme<'_>> {
    lex(text, 0).next().filter(|item| item.text.len() == text.len())
}

/// Cuts `DT1N3E?` before each side, if nothing but faces results.
fn split_faces(text: &str) -> Option<Vec<&str>> {
    let starts = text
        .match_indices(|c: char| c.is_ascii_alphabetic())
        .map(|(at, _)| at)
        .filter(|&at| at > 0);
    let cuts: Vec<usize> = std::iter::once(0).chain(starts).chain([text.len()]).collect();
    let parts: Vec<&str> = cuts.windows(2).map(|pair| &text[pair[0]..pair[1]]).collect();
    let faces = if parts.first()?.eq_ignore_ascii_case("D") { &parts[1..] } else { &parts[..] };
    faces.iter().all(|face| token_of(face).is_some_and(|item| item.is_face())).then_some(parts)
}

/// Cuts `rollNE` after the keyword, unless a name would follow: `dieter` is no `die ter`.
fn split_keyword(text: &str) -> Option<Vec<&str>> {
    Keyword::ALL
        .into_iter()
        .filter(|keyword| keyword.about().names == 0)
        .map(|keyword| keyword.about().word)
        .find_map(|keyword| {
            let (head, rest) = text.split_at_checked(keyword.len())?;
            // `rolls` is a misspelling, not a roll south.
            let is_plural = rest == "s" || (rest == "S" && head.ends_with(char::is_uppercase));
            let is_item = ["cw", "ccw", "same", "mirrored", "different"]
                .iter()
                .any(|word| word.eq_ignore_ascii_case(rest))
                || Keyword::of(rest).is_some()
                || token_of(rest).is_some_and(|item| {
                    !matches!(item.token, Token::Word | Token::Junk | Token::D)
                });
            (head.eq_ignore_ascii_case(keyword) && is_item && !is_plural).then(|| vec![head, rest])
        })
}
