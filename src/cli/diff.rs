//! A unified diff between a file and its formatted form.

use std::iter::repeat;

use anstyle::{AnsiColor, Style};
use similar::algorithms::{Capture, DiffHook, Replace};
use similar::udiff::UnifiedHunkHeader;
use similar::{DiffOp, DiffTag};

use super::output::{self, Failure};
use crate::source::{Encoding, PIECE_SIZE, visible};

const CONTEXT: usize = 3;
const NO_LINE_END: &str = "\n\\ No newline at end of file\n";

pub fn print(name: &str, old: &[u8], new: &[u8]) -> Result<(), Failure> {
    // Without a tab after it, `patch` ends a name at its first space.
    let end = if name.contains(' ') { "\t" } else { "" };
    output::print(format!("--- {name}{end}\n+++ {name}{end}\n").as_bytes())?;
    // A pipe may well end in a terminal or a log, which an escape character could steer.
    let has_escape = || old.contains(&0x1B) && Encoding::decode(old).contains('\x1b');
    if output::is_for_people() || has_escape() {
        let texts = [old, new].map(|bytes| Encoding::decode(bytes).replace("\r\n", "\n"));
        let lines =
            texts.each_ref().map(|text| text.split_inclusive(['\n', '\r']).map(str::as_bytes));
        print_hunks(lines, readable, |out| output::print_styled(&String::from_utf8_lossy(out)))
    } else {
        let lines = [old, new].map(|bytes| bytes.split_inclusive(|&byte| byte == b'\n'));
        print_hunks(lines, as_saved, output::print)
    }
}

/// For `patch`.
fn as_saved(sign: char, line: &[u8], out: &mut Vec<u8>) {
    out.push(sign as u8);
    out.extend_from_slice(line);
    if !line.ends_with(b"\n") {
        out.extend(NO_LINE_END.bytes());
    }
}

fn readable(sign: char, line: &[u8], out: &mut Vec<u8>) {
    let style = match sign {
        '-' => AnsiColor::Red.on_default(),
        '+' => AnsiColor::Green.on_default(),
        _ => Style::new(),
    };
    let line = String::from_utf8_lossy(line);
    let (text, ending) =
        line.strip_suffix(['\n', '\r']).map_or((&*line, NO_LINE_END), |text| (text, "\n"));
    out.extend(format!("{style}{sign}{}{style:#}{ending}", visible(text)).bytes());
}

fn print_hunks<'a>(
    [old, new]: [impl Iterator<Item = &'a [u8]> + Clone; 2],
    write_line: fn(char, &[u8], &mut Vec<u8>),
    print: fn(&[u8]) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let hunks = similar::group_diff_ops(changes(old.clone(), new.clone()), CONTEXT);
    let (mut old, mut new, mut out) = (old.enumerate(), new.enumerate(), Vec::new());
    for hunk in hunks {
        out.extend(format!("{}\n", UnifiedHunkHeader::new(&hunk)).bytes());
        for (tag, from, to) in hunk.iter().map(DiffOp::as_tag_tuple) {
            let (sign, added) = if tag == DiffTag::Equal { (' ', 0) } else { ('-', to.len()) };
            let before = old.by_ref().filter(|(index, _)| from.contains(index)).take(from.len());
            let after = new.by_ref().filter(|(index, _)| to.contains(index)).take(added);
            for (sign, (_, line)) in repeat(sign).zip(before).chain(repeat('+').zip(after)) {
                write_line(sign, line, &mut out);
                if out.len() > PIECE_SIZE {
                    print(&std::mem::take(&mut out))?;
                }
            }
        }
    }
    print(&out)
}

/// Formatting only changes lines in place and drops blank ones, so no search is needed, which on a large file would never end.
/// Lines that are paired wrongly would make the diff longer, but never wrong.
fn changes<'a>(
    old: impl Iterator<Item = &'a [u8]>,
    new: impl Iterator<Item = &'a [u8]>,
) -> Vec<DiffOp> {
    let is_blank = |line: &[u8]| !line.iter().any(u8::is_ascii_graphic);
    let mut new = new.peekable();
    // It joins the lines into runs.
    let mut runs = Replace::new(Capture::new());
    let (mut from, mut to) = (0, 0);
    for line in old {
        let partner = new.next_if(|new| is_blank(new) || !is_blank(line));
        let Ok(()) = match partner {
            Some(partner) if partner == line => runs.equal(from, to, 1),
            Some(_) => runs.delete(from, 1, to).and(runs.insert(from, to, 1)),
            None => runs.delete(from, 1, to),
        };
        (from, to) = (from + 1, to + usize::from(partner.is_some()));
    }
    let Ok(()) =
        (to..).zip(new).try_for_each(|(to, _)| runs.insert(from, to, 1)).and(runs.finish());
    runs.into_inner().into_ops()
}
