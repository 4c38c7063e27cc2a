//! Stacks, against a second version that tries every way.

use std::collections::BTreeSet;

use crate::naive::{LETTERS, SIDES, Vector, facing, positions};
use crate::support::{NAMED, Random, cubec, error_codes, output};

/// By side, in the order of `LETTERS`.
type Look = [usize; 6];

/// What follows the `=`, with `?` for each die, and where the dice are: east, north and up.
const SHAPES: [(&str, &[Vector]); 5] = [
    (" ? ? ?", &[[0, 0, 0], [0, 0, 1], [0, 0, 2]]),
    ("\n| ? ?\n| . ?", &[[0, 0, 0], [1, 0, 0], [1, -1, 0]]),
    ("\n| . ?\n| ? ?", &[[1, 0, 0], [0, -1, 0], [1, -1, 0]]),
    ("\n| ? ?\n| ? ?", &[[0, 0, 0], [1, 0, 0], [0, -1, 0], [1, -1, 0]]),
    ("\n| ?\n| .\n| ?", &[[0, 0, 0], [0, -2, 0]]),
];
const PRINTED: [usize; 6] = [0, 5, 1, 4, 2, 3];

fn looks(die: Look) -> BTreeSet<Look> {
    positions().iter().map(|position| SIDES.map(|side| die[facing(position, side)])).collect()
}

fn spelt(look: Look) -> String {
    PRINTED.map(|side| format!("{}{}", LETTERS[side], look[side])).join(" ")
}

/// The side of each die that touches another, and that other.
fn contacts(places: &[Vector]) -> Vec<(usize, usize, usize)> {
    let beside =
        |die: usize, side: usize| [0, 1, 2].map(|axis| places[die][axis] + SIDES[side][axis]);
    let all = (0..places.len()).flat_map(|die| (0..6).map(move |side| (die, side)));
    all.filter_map(|(die, side)| {
        Some((die, side, places.iter().position(|&place| place == beside(die, side))?))
    })
    .collect()
}

/// Every way in which each name is one of its dice throughout, and that passes the test at each length.
fn ways(names: &[usize], dice: &[Vec<Look>], passes: impl Fn(&[Look]) -> bool) -> Vec<Vec<Look>> {
    let mut all = BTreeSet::new();
    for first in &dice[0] {
        for second in &dice[1] {
            let looks = [looks(*first), looks(*second)];
            let mut ways = vec![Vec::new()];
            for &name in names {
                let longer = ways.iter().flat_map(|way: &Vec<Look>| {
                    looks[name].iter().map(move |look| [&way[..], &[*look]].concat())
                });
                ways = longer.filter(|way| passes(way)).collect();
            }
            all.extend(ways);
        }
    }
    let mut all: Vec<_> = all.into_iter().collect();
    all.sort_by_cached_key(|way| {
        way.iter().map(|look| PRINTED.map(|side| look[side])).collect::<Vec<_>>()
    });
    all
}

#[test]
fn the_search_agrees_with_trying_every_way() {
    let mut random = Random::new(1);
    let mut outcomes = BTreeSet::new();
    for _ in 0..120 {
        let (shape, places) = *random.pick(&SHAPES);
        let known: Look = [(); 6].map(|()| 1 + random.below(5));
        // The second name is a die of either hand.
        let dice = [vec![known], vec![[1, 2, 3, 4, 5, 6], [1, 2, 4, 3, 5, 6]]];
        let names: Vec<usize> = places.iter().map(|_| random.below(2)).collect();
        let shape = names
            .iter()
            .fold(shape.to_owned(), |shape, &name| shape.replacen('?', ["a", "b"][name], 1));
        let touch = random.below(4);
        let distinct: Vec<usize> = (0..6).filter(|_| random.below(6) == 0).collect();
        let seen: Vec<_> = (0..2 + random.below(3))
            .map(|_| (random.below(places.len()), random.below(6), 1 + random.below(5)))
            .collect();
        let mut script = format!(
            "die a = {}\ndie b = any 1 2 3 4 5 6\nseen T1 B6\nseen T2 B5\nstack s ={shape}\n",
            spelt(known)
        );
        script += ["", "touch same\n", "touch different\n", "touch 6\n"][touch];
        script.extend(distinct.iter().map(|&side| format!("distinct {}\n", LETTERS[side])));
        script.extend(
            seen.iter()
                .map(|(die, side, label)| format!("seen {} {}{label}\n", die + 1, LETTERS[*side])),
        );
        let contacts = contacts(places);
        let ways = ways(&names, &dice, |way| {
            let (last, look) = (way.len() - 1, way[way.len() - 1]);
            let agrees = |one: usize, other: usize| {
                [true, one == other, one != other, one + other == 6][touch]
            };
            contacts.iter().all(|&(die, side, other)| {
                die != last || other > last || agrees(look[side], way[other][5 - side])
            }) && distinct
                .iter()
                .all(|&side| way[..last].iter().all(|other| other[side] != look[side]))
                && seen.iter().all(|&(die, side, label)| die != last || look[side] == label)
        });
        let first = ways.first().map_or("s: impossible\n".to_owned(), |way| {
            way.iter()
                .zip(1..)
                .map(|(look, number)| format!("s {number}: {}\n", spelt(*look)))
                .collect()
        });
        assert_eq!(
            output(&format!("{script}count s\nsolve s\n")),
            format!("s: {}\n{first}", ways.len()),
            "{script}"
        );

        let is_hidden = |die, side| {
            contacts.iter().any(|contact| (contact.0, contact.1) == (die, side))
                || (side == 5 && places[die][2] == 0)
        };
        let hidden = |way: &Vec<Look>| {
            (0..way.len())
                .flat_map(|die| (0..6).map(move |side| (die, side)))
                .filter(|&(die, side)| is_hidden(die, side))
                .map(|(die, side)| way[die][side])
                .sum::<usize>()
        };
        let sums: BTreeSet<_> = ways.iter().map(hidden).collect();
        let tops: BTreeSet<_> = ways.iter().map(|way| way[1][0]).collect();
        for (question, answers, start) in
            [("sum s hidden", &sums, "s: "), ("in s 2 T?", &tops, "s 2: T")]
        {
            let script = format!("{script}{question}\n");
            outcomes.insert((question, answers.len().min(2)));
            match answers.first() {
                None => assert_eq!(error_codes(&script), ["E905"], "{script}"),
                Some(only) if answers.len() == 1 => {
                    assert_eq!(output(&script), format!("{start}{only}\n"))
                }
                Some(_) => assert_eq!(error_codes(&script), ["E906"], "{script}"),
            }
        }
        if let (Some(least), Some(most)) = (sums.first(), sums.last()) {
            assert_eq!(
                output(&format!("{script}sum s least hidden\nsum s most hidden\n")),
                format!("s: {least}\ns: {most}\n")
            );
        }
    }
    assert!(outcomes.len() >= 5, "{outcomes:?}");
}

#[test]
fn reports_show_two_ways_or_the_fewest_lines_that_leave_none() {
    let reports = [
        "stack t = d6*2\n  seen 2 T1\nsum t hidden\nin t 1 B?\nsum t S\n",
        "stack t = d6*3\n  touch same\n  seen 2 S2\n  seen 1 B1\n  distinct E\n  seen 3 T1\nsum t most S\n",
    ];
    insta::assert_snapshot!(
        reports
            .map(|script| cubec("check", format!("{NAMED}{script}")).says(1, "E90").err)
            .concat()
    );
}

#[test]
fn faults_in_a_stack_are_named() {
    let cases = [
        ("stack t = d6*0", "E901"),
        ("stack t =", "E901"),
        ("stack t = d6\n| d6", "E901"),
        ("stack t =\n| d6 #", "E601"),
        ("stack t =\n| d6d6", "E301"),
        ("stack t = d6*100000 d6", "E711"),
        ("stack t = d6*99999999999999999999999", "E711"),
        ("stack t = d6\nseen 0 T1", "E902"),
        ("stack t = d6\nseen T1 S2", "E903"),
        ("stack t = d6\nseen 1 T1@90", "E112"),
        ("stack t = d6*2\ntouch same\ntouch 7", "E903"),
        ("stack t = d6\nin t 1 T1 B?", "E903"),
        ("in d6 1 T?", "E305"),
        ("stack t = d6\nwalk t N", "E304"),
        ("touch same", "E605"),
        ("die big = T9223372036854775807 B1 N1 S1 E1 W1\nstack t = big*2\nsum t most T", "E904"),
    ];
    for (script, code) in cases {
        assert_eq!(error_codes(&format!("{NAMED}{script}\n")), [code], "{script}");
    }
}

#[test]
fn the_new_keywords_reserve_nothing() {
    let script = "die stack = T1 B6 N2 S5 E3 W4\nstack sum = stack*2\n  touch 7\n  seen 2 T1\nsum sum hidden\nIN sum 1 b?\n";
    assert_eq!(output(script), "sum: 13\nsum 1: B6\n");
}

#[test]
fn json_has_each_kind_of_answer() {
    let script = format!(
        "{NAMED}stack t = d6*2\ntouch 7\nseen 2 T1\ncount t\nsolve t\nin t 1 B?\nsum t most S\n"
    );
    let printed = cubec("run --output-format json", script).clean();
    insta::assert_snapshot!(printed);
}

#[test]
fn a_slip_is_told_what_to_type() {
    let cases = [
        ("stack t = d6 * 3", "`stack t = d6*3`"),
        ("stack t = 3*d6", "`stack t = d6*3`"),
        ("stack t = d6 x 3", "`stack t = d6*3`"),
        ("stack t = d6*2\nsum t max S", "`sum t most S`"),
        ("stack t = d6*2\ndistinct NSEW", "`distinct N S E W`"),
    ];
    for (script, typed) in cases {
        cubec("check", format!("{NAMED}{script}\n")).says(1, typed);
    }
}

#[test]
fn one_statement_is_shown_without_the_searches_of_the_others() {
    let wide = "| d6*3 d6*3 d6*3\n".repeat(3);
    let script = format!(
        "{NAMED}stack w =\n{wide}touch different\ncount w\nstack t = d6*2\nin t 1 T?\nsolve t\n"
    );
    let line = |number| NAMED.lines().count() + number;
    for shown in ["draw --answers", "trace"] {
        cubec(&format!("{shown} --line {}", line(9)), &script).clean();
        cubec(&format!("{shown} --line {}", line(8)), &script).says(1, "E906");
        cubec(&format!("{shown} --line {}", line(6)), &script).says(1, "E713");
    }
    cubec(&format!("draw --line {}", line(6)), &script).clean();
    cubec(&format!("draw --line {}", line(8)), &script).says(1, "E906");
}
