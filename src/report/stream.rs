//! Writes JSON that is too large to hold, and that is safe in a terminal and inside an HTML `<script>`.

use std::io::{self, Write};

use serde::Serialize;

use crate::source::is_hidden;

/// A document being written. Its owner may take from `out` whenever it likes.
#[derive(Default)]
pub struct Stream {
    pub out: Vec<u8>,
    /// The closing bracket of each open object or array, and whether that has a member yet.
    open: Vec<(u8, bool)>,
}

impl Stream {
    /// Opens the document, or an element of the open array.
    pub fn open_object(&mut self) {
        self.next_member();
        self.out.push(b'{');
        self.open.push((b'}', false));
    }

    pub fn field(&mut self, key: &str, value: &impl Serialize) -> &mut Self {
        self.key(key);
        write(&mut self.out, value);
        self
    }

    pub fn open_array(&mut self, key: &str) {
        self.key(key);
        self.out.push(b'[');
        self.open.push((b']', false));
    }

    pub fn element(&mut self, value: &impl Serialize) {
        self.next_member();
        write(&mut self.out, value);
    }

    /// Closes objects and arrays until only `depth` are open.
    pub fn close_to(&mut self, depth: usize) {
        let closed = self.open.drain(depth.min(self.open.len())..).rev();
        self.out.extend(closed.map(|(bracket, _)| bracket));
        if depth == 0 {
            self.out.push(b'\n');
        }
    }

    fn key(&mut self, key: &str) {
        self.next_member();
        write(&mut self.out, &key);
        self.out.push(b':');
    }

    /// An array has a line for each element.
    fn next_member(&mut self) {
        if let Some((bracket, has_member)) = self.open.last_mut() {
            if std::mem::replace(has_member, true) {
                self.out.push(b',');
            }
            if *bracket == b']' {
                self.out.push(b'\n');
            }
        }
    }
}

fn write(out: &mut Vec<u8>, value: &impl Serialize) {
    // These records have only string keys, and writing to memory cannot fail.
    let _ = value.serialize(&mut serde_json::Serializer::with_formatter(out, Escaping));
}

/// Also escapes `<` and hidden characters, which JSON allows as they are.
struct Escaping;

impl serde_json::ser::Formatter for Escaping {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        let mut copied = 0;
        for (at, found) in text.match_indices(|c| c == '<' || (c > '~' && is_hidden(c))) {
            out.write_all(&text.as_bytes()[copied..at])?;
            found.encode_utf16().try_for_each(|unit| write!(out, "\\u{unit:04x}"))?;
            copied = at + found.len();
        }
        out.write_all(&text.as_bytes()[copied..])
    }
}
