//! Applies the certain fixes, again and again, until nothing changes.

use super::{Keep, Options, check};
use crate::diagnostic::{Change, Code, Diagnostic, Fix};
use crate::model::Contest;
use crate::source::{Position, ReadError, Reader, Rewriter, Source, Watched};

/// Each round mends one kind of slip in every line, and there are far fewer kinds than this.
const MOST_ROUNDS: usize = 64;

/// A fix that was made, at its place in the text as it was then.
pub struct Applied<'a> {
    pub code: Code,
    pub position: Position,
    pub title: &'a str,
}

/// The mended file, or `None` if nothing needed mending. `advance` counts the bytes done, in every round.
pub fn fix(
    saved: &[u8],
    strict: Option<Contest>,
    mut applied: impl FnMut(Applied<'_>),
    mut advance: impl FnMut(u64),
) -> Result<Option<Vec<u8>>, ReadError> {
    let mut mended: Option<Vec<u8>> = None;
    for _ in 0..MOST_ROUNDS {
        match round(mended.as_deref().unwrap_or(saved), strict, &mut applied, &mut advance)? {
            Some(next) => mended = Some(next),
            None => break,
        }
    }
    Ok(mended)
}

fn round(
    saved: &[u8],
    strict: Option<Contest>,
    applied: &mut impl FnMut(Applied<'_>),
    advance: impl FnMut(u64),
) -> Result<Option<Vec<u8>>, ReadError> {
    let mut rewriter = Rewriter::new(saved);
    let (mut is_edited, mut converted) = (false, None);
    let options = Options { strict, ..Options::keeping(Keep::Nothing) };
    check(
        "",
        Reader::new(Watched(saved, advance))?,
        options,
        &mut |source: &Source, diagnostic: Diagnostic| {
            let Some(Fix { title, change, certain: true }) = &diagnostic.fix else { return };
            match change {
                Change::Edit(edit) if rewriter.replace(edit.span, &edit.text) => is_edited = true,
                Change::Edit(_) => return,
                Change::SaveAs(encoding) => converted = Some(encoding.convert(saved)),
            }
            applied(Applied {
                code: diagnostic.code,
                position: source.position(diagnostic.primary.span.start()),
                title,
            });
        },
    )?;
    Ok(converted.or_else(|| is_edited.then(|| rewriter.finish())))
}
