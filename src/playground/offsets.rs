//! Between the core's offsets, which count bytes, and the page's, which count UTF-16 units.

/// Both offsets at the start, and after each character that is not ASCII. Between these they keep step.
pub struct Offsets {
    marks: Vec<Mark>,
    len: usize,
}

#[derive(Clone, Copy, Default)]
struct Mark {
    byte: usize,
    unit: usize,
}

impl Offsets {
    pub fn of(text: &str) -> Self {
        let mut marks = vec![Mark::default()];
        let mut last = Mark::default();
        for (at, character) in text.char_indices().filter(|(_, it)| !it.is_ascii()) {
            let unit = last.unit + (at - last.byte) + character.len_utf16();
            last = Mark { byte: at + character.len_utf8(), unit };
            marks.push(last);
        }
        Self { marks, len: text.len() }
    }

    pub fn unit(&self, byte: usize) -> usize {
        let mark = self.marks[self.marks.partition_point(|mark| mark.byte <= byte) - 1];
        mark.unit + (byte - mark.byte)
    }

    /// Half of a surrogate pair gives an offset within its character.
    pub fn byte(&self, unit: usize) -> usize {
        let mark = self.marks[self.marks.partition_point(|mark| mark.unit <= unit) - 1];
        (mark.byte + (unit - mark.unit)).min(self.len)
    }
}
