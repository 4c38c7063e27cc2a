//! With this module or without it, a user sees the same.

use proptest::prelude::*;
use proptest::sample::select;

use super::{Keep, read};
use crate::analysis::Options;
use crate::contest::Generator;
use crate::model::Contest;
use crate::source::Reader;
use crate::testing::{Seen, saved, see_through, seeded, slipped};

/// Small pieces and a file that passes for large, or else the plain pipeline alone.
fn reader(bytes: &[u8], piece_size: Option<usize>) -> Reader<'_> {
    let mut reader = Reader::new(bytes).unwrap();
    reader.is_large = piece_size.is_some();
    reader.piece_size = piece_size.unwrap_or(reader.piece_size);
    reader
}

/// Compares the two ways, and gives how many bytes this module took.
fn compare(bytes: &[u8], piece_size: usize, strict: Option<Contest>) -> usize {
    for keep in [Keep::Output, Keep::Statements] {
        let options = Options { strict, ..Options::keeping(keep) };
        let [tuned, plain]: [Seen; 2] =
            [Some(piece_size), None].map(|size| see_through(reader(bytes, size), options));
        assert_eq!(tuned, plain, "{:?}", String::from_utf8_lossy(bytes));
    }
    read("", reader(bytes, Some(piece_size)), strict, Keep::Nothing).unwrap().0.end
}

fn generated(contest: Contest, seed: u64, cases: usize) -> String {
    let mut generator = Generator::new(contest, seed, None);
    let mut text = Vec::new();
    (0..cases).for_each(|_| generator.write_case(&mut text));
    String::from_utf8(text).unwrap()
}

fn contest() -> impl Strategy<Value = Contest> {
    select(vec![Contest::Quiz, Contest::Dance])
}

/// Ways to type the same cases.
const STYLES: [fn(&str) -> String; 6] = [
    |text| text.to_owned(),
    |text| text.to_lowercase().replace('\n', " \n"),
    |text| text.replace(' ', " \t").replace('\n', "\n  "),
    |text| text.replace('\n', " # 주사위\n\n#\n"),
    |text| if text.starts_with('D') { text.to_owned() } else { text.replace(' ', "") },
    |text| {
        crate::facade::run(text)
            .ok()
            .filter(|_| text.starts_with('D'))
            .map_or(text.into(), |run| run.output().into())
    },
];

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn it_takes_valid_cases_in_any_style(contest in contest(), seed: u64, style in 0..STYLES.len(), saved in saved(), size in 1..200usize) {
        let text = STYLES[style](&generated(contest, seed, 12));
        prop_assert!(compare(&saved.save(&text), size, None) > text.len() / 2);
        let strictly = compare(text.as_bytes(), size, Some(contest));
        prop_assert!(style > 0 || strictly > text.len() / 2);
    }

    #[test]
    fn it_hands_over_at_any_slip(
        (contest, text) in (contest(), any::<u64>()).prop_flat_map(|(contest, seed)| (Just(contest), slipped(Just(generated(contest, seed, 6))))),
        after in select(vec!["", "T? N?\n", "expect 0\n", "W B B B B R\n", "D T1 B6 N2 S5 E3 W4\nT?\n", "\x1a"]),
        size in 1..200usize,
        is_strict: bool,
    ) {
        compare((text + after).as_bytes(), size, is_strict.then_some(contest));
    }
}

#[test]
fn it_agrees_on_every_neighbour_of_a_contest_line() {
    let quiz = "D T1 B6 N2 S2 E3 W4\nT1 N3 E?\nT1 N2 E3\n";
    let dance = generated(Contest::Dance, 0, 1);
    for (case, changed) in [(quiz, quiz.len()), (dance.as_str(), 18)] {
        assert!(compare(case.repeat(3).as_bytes(), 7, None) > 0);
        for at in 0..changed {
            for other in "\0\t\n\r #0139:=?@BDENRSTWYbdx\u{a0}"
                .chars()
                .map(String::from)
                .chain([String::new()])
            {
                for tail in [&case[at..], &case[at + 1..]] {
                    compare(
                        format!("{case}{}{other}{tail}{case}{case}", &case[..at]).as_bytes(),
                        7,
                        None,
                    );
                }
            }
        }
    }
}

#[test]
fn a_file_under_one_mebibyte_never_enters() {
    let taken = |len: usize| {
        let mut text = generated(Contest::Dance, 0, 10_000);
        text += &"\n".repeat(len - text.len());
        let (cases, _) =
            read("", Reader::new(text.as_bytes()).unwrap(), None, Keep::Nothing).unwrap();
        cases.end
    };
    assert_eq!(taken((1 << 20) - 1), 0);
    assert!(taken(1 << 20) > 900_000);
}
