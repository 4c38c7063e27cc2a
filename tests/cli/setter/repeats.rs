//! No script has a question twice, and no question an option twice, however they are turned, mirrored or labelled.

use std::collections::BTreeSet;

use super::paper::{self, STEPS, faces, grid, lines, moved, outlines};
use super::{questions, script};
use crate::support::cubec;

/// It is written whole, up to the question that would be a repeat.
fn all_there_are(kind: &str) -> String {
    let done = cubec(&format!("gen {kind} --level 1 --cases 100000"), "");
    let count = questions(&done.out).len();
    done.says(2, &format!("only about {count} different `{kind}` questions at level 1")).out
}

#[test]
fn a_mixed_script_goes_on_when_one_kind_is_used_up() {
    let script = cubec("gen mixed --level 1 --cases 600", "").clean();
    assert_eq!(questions(&script).len(), 600);
}

#[track_caller]
fn assert_all_differ<T: Ord>(things: impl IntoIterator<Item = T>) {
    let things = Vec::from_iter(things);
    assert!(things.len() > 1);
    assert_eq!(things.len(), BTreeSet::from_iter(things).len());
}

#[test]
fn no_two_options_are_one_shape() {
    for script in [1, 2, 3].map(|level| script("fold", level, 40) + &script("net", level, 20)) {
        for question in questions(&script).into_iter().filter(|it| it.contains("option\n")) {
            assert_all_differ(paper::options(question).1.into_iter().map(|it| outlines(&grid(it))));
        }
    }
}

#[test]
fn no_two_folds_have_the_same_shapes() {
    assert_all_differ(questions(&all_there_are("fold")).into_iter().map(|question| {
        BTreeSet::from_iter(paper::options(question).1.into_iter().map(|it| outlines(&grid(it))))
    }));
}

#[test]
fn each_short_path_comes_once() {
    let script = all_there_are("path");
    let turns = |question| {
        let mut places = vec![(0, 0)];
        for roll in lines(question, "roll")[0].split(' ') {
            let (_, step) = STEPS.into_iter().find(|(it, _)| roll.starts_with(*it)).unwrap();
            places.push(moved(*places.last().unwrap(), step));
        }
        paper::turns(&places).into_iter().min()
    };
    assert_all_differ(questions(&script).into_iter().map(turns));
    // Of the walks of 4, 5 and 6 steps that never meet themselves, 13, 36 and 98 differ. Of those 4, 5 and 6 turn less
    // than twice, and 4 of the last do not fit in the room. They are drawn at random, so the rarest may be missed.
    let all = 9 + 31 + 88;
    assert!((all - 1..=all).contains(&questions(&script).len()));
}

#[test]
fn other_labels_make_no_other_views() {
    assert_all_differ(questions(&all_there_are("views")).into_iter().map(|question| {
        let asked = question.lines().find(|line| line.ends_with("B?")).unwrap();
        let mut met = vec![faces(asked)[&'T']];
        let pictures = lines(question, "seen").into_iter().enumerate();
        let shown =
            pictures.flat_map(|(index, it)| faces(it).into_iter().map(move |it| (index, it)));
        Vec::from_iter(shown.map(|(picture, (side, label))| {
            met.push(label);
            (picture, side, met.iter().position(|other| *other == label))
        }))
    }));
}

#[test]
fn another_unfolding_of_the_die_makes_no_other_stack() {
    assert_all_differ(questions(&all_there_are("stack")).into_iter().map(|question| {
        let words = question.lines().skip(2).flat_map(str::split_whitespace);
        // A name ends in what makes it its own.
        Vec::from_iter(words.map(|word| match word.split_once('-') {
            Some((_, end)) => end.split_once('*').map_or("", |(_, height)| height),
            None => word,
        }))
    }));
}
