//! Puts a line's characters right: comment marks, and what is invisible or only looks like ASCII.

use std::ops::Range;

use super::reread::Reading;
use super::slip::Slip;
use super::words::keywords_for;
use crate::model::is_symbol;
use crate::source::{Span, is_space};
use crate::source::{look_alike, unseen};
use crate::syntax::rule;
use crate::syntax::token::{Lexeme, is_word, lex_code};

/// Text to put in place of a range.
type Replacement = (Range<usize>, String);

/// Only the first slip's span is in `code`, since each is mended before the next is looked for.
pub fn clean(code: &str) -> Reading {
    let mut line = Reading { text: code.to_owned(), ..Reading::default() };
    let codes = crate::source::colour_codes(code).map(|range| (range, String::new()));
    line.mend(Slip::ColourCodes, codes.collect());
    line.open_comment();
    if line.text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return line;
    }
    let hidden = |with_spaces: bool| {
        let replacement = |c| unseen(c).map(|plain| if with_spaces { " " } else { plain });
        syntax_characters(&line.text)
            .into_iter()
            .filter_map(|(range, c)| Some((range, replacement(c)?.into())))
            .collect()
    };
    let as_seen: Vec<Replacement> = hidden(false);
    let as_spaces: Vec<Replacement> = hidden(true);
    if as_seen != as_spaces {
        line.other.get_or_insert(replaced(&line.text, &as_spaces));
    }
    line.mend(Slip::Hidden, as_seen);
    // From the first letter of another script on, the line is prose, whose punctuation is not ours to change.
    let syntax = syntax_characters(&line.text).into_iter();
    let syntax =
        syntax.take_while(|&(_, c)| c.is_ascii() || !c.is_alphabetic() || look_alike(c).is_some());
    line.mend(
        Slip::LookAlike,
        syntax.filter_map(|(range, c)| Some((range, look_alike(c)?.into()))).collect(),
    );
    line
}

impl Reading {
    fn open_comment(&mut self) -> Option<()> {
        let markers = [
            ("//", Slip::SlashComment),
            ("／／", Slip::SlashComment),
            ("#", Slip::TouchingHash),
            ("＃", Slip::LookAlike),
        ];
        let found = markers.into_iter().filter_map(|(marker, slip)| {
            Some((
                self.text.replace("\"#\"", "...").replace("'#'", "...").find(marker)?,
                marker,
                slip,
            ))
        });
        let (at, marker, slip) = found.min_by_key(|&(at, ..)| at)?;
        let before = &self.text[..at];
        let after = &self.text[at + marker.len()..];
        let touches = before.ends_with(|last| !is_space(last));
        (touches || marker != "#").then_some(())?;
        // In Python, `//` divides.
        let may_divide = slip == Slip::SlashComment && rule::keyword(before).is_some();
        let divided = may_divide
            .then(|| format!("{before}/{}", after.replace("//", "/")))
            .filter(|text| super::parses(text));
        let last = before.rsplit(is_space).next().unwrap_or_default();
        let is_after_word =
            last.split_once('=').is_some_and(|(_, label)| is_word(label)) || ends_in_name(before);
        let second_reading = match after.chars().next() {
            _ if !touches => None,
            _ if is_after_word && slip != Slip::SlashComment => Some("-sharp"),
            Some(next) if next.is_numeric() => {
                Some(if last.ends_with(char::is_numeric) { "" } else { "*" })
            }
            _ => Some(" "),
        };
        self.other = divided.or_else(|| {
            let sign = second_reading?;
            Some(
                clean(&format!("{before}{sign}{}", after.replace(['#', '＃', '/', '／'], " ")))
                    .text,
            )
        });
        self.mend(slip, vec![(at..at + marker.len(), if touches { " #" } else { "#" }.into())]);
        Some(())
    }

    fn mend(&mut self, slip: Slip, replacements: Vec<Replacement>) {
        if let Some((first, _)) = replacements.first() {
            self.slips.push((slip, Span::new(first.start, first.end)));
            self.text = replaced(&self.text, &replacements);
        }
    }
}

fn replaced(text: &str, replacements: &[Replacement]) -> String {
    let (mut out, mut copied) = (String::new(), 0);
    for (range, new) in replacements {
        out.extend([&text[copied..range.start], new]);
        copied = range.end;
    }
    out + &text[copied..]
}

/// The indices of the lexemes that stand where a name belongs.
fn names(lexemes: &[Lexeme<'_>]) -> Range<usize> {
    let first = lexemes.first().filter(|first| !first.is_face());
    let keyword = first.and_then(|first| keywords_for(first.text).into_iter().next());
    1..1 + keyword.map_or(0, |(keyword, _)| keyword.about().names)
}

fn ends_in_name(code: &str) -> bool {
    let lexemes = lex_code(code, 0);
    names(&lexemes).contains(&lexemes.len().saturating_sub(1))
}

/// Every character but those of comments, names and word labels, which may be in any script.
fn syntax_characters(code: &str) -> Vec<(Range<usize>, char)> {
    let (lexemes, mut found) = (lex_code(code, 0), Vec::new());
    let names = names(&lexemes);
    for (index, lexeme) in lexemes.iter().enumerate() {
        let mut in_word = names.contains(&index);
        let mut word_is_new = true;
        for (at, character) in lexeme.text.char_indices() {
            let continues = if word_is_new {
                character == '_' || unicode_ident::is_xid_start(character)
            } else {
                character == '-' || unicode_ident::is_xid_continue(character)
            };
            let is_symbol_label = (in_word || !lexeme.text.starts_with(|c: char| c.is_ascii()))
                && index > 0
                && is_symbol(lexeme.text.rsplit('=').next().unwrap_or_default());
            if (in_word && continues) || (is_symbol_label && character != '×') {
                word_is_new = false;
                continue;
            }
            if matches!(character, '=' | '＝' | ',' | '，' | '、') {
                (in_word, word_is_new) = (matches!(character, '=' | '＝'), true);
            }
            found.push((
                Span::at(lexeme.span.start() + at, character.len_utf8()).range(),
                character,
            ));
        }
    }
    found
}
