use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::testing::seeded;

/// Long enough to span several entries of the index.
fn text() -> impl Strategy<Value = String> {
    let parts =
        ["a", "\n", "\r", "\r\n", "😀", &"x".repeat(127), &"\r\n".repeat(60)].map(String::from);
    prop::collection::vec(select(parts.to_vec()), 0..16).prop_map(|parts| parts.concat())
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn an_edited_text_finds_each_line_by_index_and_by_offset(old in text(), new in text(), ends: [Index; 2]) {
        let mut ends = ends.map(|end| old.floor_char_boundary(end.index(old.len() + 1)));
        ends.sort_unstable();
        let mut source = Source::whole("", old);
        source.line(usize::MAX);
        source.replace(Span::new(ends[0], ends[1]), &new);
        let text = source.slice(source.span()).replace("\r\n", "\n").replace('\r', "\n");
        let lines: Vec<Line<'_>> = source.lines_from(0).collect();
        prop_assert!(lines.iter().map(|line| line.text).eq(text.lines()));
        for line in lines {
            prop_assert_eq!(source.line(line.index), line);
            prop_assert_eq!(source.line_at(line.span_with_ending().end() - 1), line);
        }
    }

    #[test]
    fn pieces_add_up_to_the_decoded_text(mark in 0..3usize, body in prop::collection::vec(select(&b"a\n\r\0\xE9\xD8\xDC\xF0\x9F\x98\x80"[..]), 0..40), size in 1..9usize) {
        let bytes = [[&b"#a"[..], b"\xFF\xFE", b"\xFE\xFF"][mark], &body].concat();
        let mut reader = Reader::new(bytes.as_slice()).unwrap();
        reader.piece_size = size;
        let mut text = String::new();
        reader.read_rest(&mut text).unwrap();
        prop_assert_eq!(&text, &Encoding::decode(&bytes));
        // The rewriter counts as the decoder does, so an edit at the end of the text follows every byte.
        let mut rewriter = Rewriter::new(&bytes);
        let is_edited = rewriter.replace(Span::at(text.len(), 0), "z");
        if Encoding::sniff(&bytes) == Encoding::PLAIN || body.len() % 2 == 0 {
            prop_assert!(is_edited && rewriter.finish().starts_with(&bytes));
        }
    }
}

#[test]
fn a_line_may_be_exactly_as_long_as_the_limit() {
    let read = |len| {
        read_all(format!("a\r\nb\n{}\r\nc", "#".repeat(len)).as_bytes())
            .map(drop)
            .map_err(|error| error.to_string())
    };
    assert_eq!(read(LINE_LIMIT), Ok(()));
    assert_eq!(
        read(LINE_LIMIT + 1),
        Err("line 3 is longer than the limit of 1 MiB a line".to_owned())
    );
}
