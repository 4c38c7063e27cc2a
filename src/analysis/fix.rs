//! Applies the certain fixes, again and again, until nothing changes.

use super::{Keep, Listener, Options, check};
use crate::diagnostic::{Change, Code, Diagnostic};
use crate::model::Contest;
use crate::source::{Position, ReadError, Reader, Rewriter, Source, quote_line};

/// A round mends whole lines. A few fixes are certain only once others are made, and a title's comes last.
const MOST_ROUNDS: usize = 8;

/// A fix that was made, at its place in the text as it was then.
pub struct Applied<'a> {
    pub code: Code,
    pub position: Position,
    pub title: &'a str,
    /// The line, if words were deleted from it.
    pub deleted: Option<&'a str>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Mended {
    Nothing,
    Into(Vec<u8>),
    /// The fixes do not make the input strictly valid, so none is made. It holds the first fault that would be left.
    NotEnough(String),
}

/// `advance` counts the bytes done, in every round.
pub fn fix(
    saved: &[u8],
    strict: Option<Contest>,
    mut applied: impl FnMut(Applied<'_>),
    mut advance: impl FnMut(u64),
) -> Result<Mended, ReadError> {
    let options = Options { strict, only_certain: true, ..Options::keeping(Keep::Nothing) };
    let mut mended: Option<Vec<u8>> = None;
    let mut errors = 0;
    for _ in 0..MOST_ROUNDS {
        let bytes = mended.as_deref().unwrap_or(saved);
        let (applied, advance) = (&mut applied, &mut advance);
        let mut round = Round {
            bytes,
            rewriter: Rewriter::new(bytes),
            change: None,
            done: 0,
            applied,
            advance,
        };
        errors = check("", Reader::new(bytes)?, options, &mut round)?.tally.errors;
        mended = Some(match round.change {
            Some(Change::SaveAs(encoding)) => encoding.convert(round.bytes),
            Some(Change::Edit(_)) => round.rewriter.finish(),
            None => break,
        });
    }
    let Some(mended) = mended else { return Ok(Mended::Nothing) };
    if strict.is_none() || errors == 0 {
        return Ok(Mended::Into(mended));
    }
    let mut left = String::new();
    let mut describe = |source: &Source, fault: Diagnostic| {
        let line = quote_line(source.line_at(fault.primary.span.start()).text);
        left = format!("{}: {} ({line})", fault.code, fault.message);
    };
    check(
        "",
        Reader::new(&mended[..])?,
        Options { limit: 1, only_certain: false, ..options },
        &mut describe,
    )?;
    Ok(Mended::NotEnough(left))
}

struct Round<'a> {
    bytes: &'a [u8],
    rewriter: Rewriter<'a>,
    /// The last that was made.
    change: Option<Change>,
    done: usize,
    applied: &'a mut dyn FnMut(Applied<'_>),
    advance: &'a mut dyn FnMut(u64),
}

impl Listener for Round<'_> {
    fn found(&mut self, source: &Source, diagnostic: Diagnostic) {
        let Some(fix) = diagnostic.fixes.into_iter().find(|fix| fix.certain) else { return };
        let code = diagnostic.code;
        let start = diagnostic.primary.span.start();
        let mut deleted = None;
        if let Change::Edit(edit) = &fix.change {
            if !self.rewriter.replace(edit.span, &edit.text) {
                return;
            }
            let loses_comment = code.is_strict() && source.slice(edit.span).contains('#');
            deleted = loses_comment.then(|| source.line_at(start).text);
        }
        (self.applied)(Applied {
            code,
            position: source.position(start),
            title: &fix.title,
            deleted,
        });
        self.change = Some(fix.change);
    }

    fn reached(&mut self, offset: usize, _: usize) {
        (self.advance)((offset - std::mem::replace(&mut self.done, offset)) as u64);
    }
}
