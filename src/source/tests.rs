use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::testing::seeded;

fn text() -> impl Strategy<Value = String> {
    prop::collection::vec(select(&["a", "\n", "\r", "\r\n", "😀"][..]), 0..12)
        .prop_map(|parts| parts.concat())
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn an_edited_piece_has_the_lines_of_a_new_one(old in text(), new in text(), ends: [Index; 2]) {
        let mut ends = ends.map(|end| old.floor_char_boundary(end.index(old.len() + 1)));
        ends.sort_unstable();
        let mut edited = Piece::new(old, 0);
        edited.line(0);
        edited.replace(Span::new(ends[0], ends[1]), &new);
        let fresh = Piece::new(edited.text().to_owned(), 0);
        for index in 0..30 {
            prop_assert_eq!(edited.line(index), fresh.line(index));
        }
    }

    #[test]
    fn pieces_add_up_to_the_decoded_text(mark in 0..3usize, body in prop::collection::vec(select(&b"a\n\r\0\xE9\xD8\xDC\xF0\x9F\x98\x80"[..]), 0..40), size in 1..9usize) {
        let bytes = [[&b"#a"[..], b"\xFF\xFE", b"\xFE\xFF"][mark], &body].concat();
        let mut reader = Reader::new(bytes.as_slice()).unwrap();
        reader.piece_size = size;
        let text: String = reader.map(|piece| piece.unwrap().text().to_owned()).collect();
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
