//! Comments in an older encoding, such as CP949 or Shift JIS. The rest of such a file is UTF-8.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::syntax::{Token, grid, lex};

/// The likeliest encoding of the comments that are not UTF-8, if there are any.
pub fn detect(bytes: &[u8]) -> Option<&'static Encoding> {
    let comments = lines(bytes).map(|(_, comment)| comment);
    let mut foreign = comments.filter(|comment| str::from_utf8(comment).is_err()).peekable();
    foreign.peek()?;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    for comment in foreign {
        detector.feed(comment, false);
    }
    Some(detector.guess(None, Utf8Detection::Deny))
}

/// A comment that is not in `encoding` is read as UTF-8.
pub fn decode(bytes: &[u8], encoding: &'static Encoding) -> String {
    let mut text = String::new();
    for (code, comment) in lines(bytes) {
        text += &String::from_utf8_lossy(code);
        text += &encoding
            .decode_without_bom_handling_and_without_replacement(comment)
            .unwrap_or_else(|| String::from_utf8_lossy(comment));
    }
    text
}

/// A comment with a character that `encoding` lacks stays UTF-8, so that nothing is lost.
pub fn encode(bytes: &[u8], encoding: &'static Encoding) -> Vec<u8> {
    let mut saved = Vec::new();
    for (code, comment) in lines(bytes) {
        let text = String::from_utf8_lossy(comment);
        let (encoded, _, is_lossy) = encoding.encode(&text);
        saved.extend_from_slice(code);
        saved.extend_from_slice(if is_lossy { comment } else { &encoded });
    }
    saved
}

/// Each line, with its ending, split where its comment starts.
fn lines(bytes: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> {
    bytes.split_inclusive(|byte| b"\r\n".contains(byte)).map(|line| {
        let text = line.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        let comment = match grid::row_line(text, 0) {
            Some(row) => row.comment,
            None => lex(text, 0).find(|it| it.token == Token::Comment).map(|it| it.span),
        };
        line.split_at(comment.map_or(line.len(), |span| span.start()))
    })
}
