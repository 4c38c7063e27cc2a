//! `cubec gen`, and the strict validator that its output must pass.

use std::collections::BTreeSet;

use crate::naive::{Dance, Ending};
use crate::support::{DIE, NAMED, cubec, hop, utf16};

fn generate(arguments: &str) -> String {
    let input = cubec(&format!("gen {arguments}"), "").clean();
    cubec(&format!("check --strict {}", arguments.split(' ').next().unwrap()), &input).clean();
    input
}

fn dances(input: &str) -> Vec<Dance> {
    input.lines().collect::<Vec<_>>().chunks(9).map(Dance::parse).collect()
}

/// Problem packages depend on these. If one changes, mend the generator, not the number.
#[test]
fn a_seed_gives_the_same_cases_for_good() {
    let fnv = |text: String| {
        text.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        })
    };
    let calls = [
        "quiz",
        "dance",
        "quiz --seed 18446744073709551615",
        "dance --seed 7 --rolls 9",
        "dance --seed 7 --rolls 3",
        "dance --rolls endless",
    ];
    assert_eq!(
        calls.map(|call| fnv(generate(&format!("{call} --cases 500")))),
        [
            15883918639290762125,
            4641369001442239795,
            2419989249684081108,
            14585670685229266394,
            13024642359306721516,
            5071712579651325593
        ]
    );
    assert!(generate("dance --cases 9").starts_with(&generate("dance --cases 4")));
}

#[test]
fn any_100_dances_hold_every_kind() {
    let kinds = |dance: &Dance| match dance.simulate() {
        Ending::Stops { rolls, actions, by_side } => [
            format!("{} rolls", rolls.len() / 2),
            format!("by side: {by_side}"),
            format!("longest: {}", actions == 18),
        ],
        Ending::Endless { rolls } => [(); 3].map(|()| format!("endless with rolls: {}", rolls > 0)),
        Ending::Needs(..) => panic!("a face has no colour"),
    };
    for seed in 0..4 {
        let dances = dances(&generate(&format!("dance --seed {seed} --cases 300")));
        let kinds: Vec<_> = dances.iter().map(|dance| (kinds(dance), dance.start)).collect();
        for window in kinds.windows(100) {
            assert_eq!(
                window.iter().flat_map(|(kinds, _)| kinds).collect::<BTreeSet<_>>().len(),
                10 + 2 + 2 + 2
            );
            assert_eq!(window.iter().map(|(_, start)| start).collect::<BTreeSet<_>>().len(), 8);
        }
    }
}

#[test]
fn rolls_asks_for_one_kind() {
    for kind in (0..10).map(|rolls| rolls.to_string()).chain(["endless".into()]) {
        let dances = dances(&generate(&format!("dance --rolls {kind}")));
        let counts: BTreeSet<String> = dances
            .iter()
            .map(|dance| dance.simulate().answer().split(' ').next().unwrap().into())
            .collect();
        assert_eq!((dances.len(), counts), (100, [kind.replace("endless", "-1")].into()));
    }
    cubec("gen dance --rolls 10", "").says(2, "0 to 9");
    cubec("gen quiz --rolls 1", "").says(2, "for `gen dance` alone");
    cubec("gen quiz --cases 0", "").says(2, "invalid value");
}

#[test]
fn a_quiz_case_asks_about_every_position() {
    let input = generate("quiz --cases 400");
    let lines: Vec<&str> = input.lines().collect();
    assert_eq!(lines.len(), 400 * 25);
    let labels =
        |case: &[&str]| case[0].chars().filter(char::is_ascii_digit).collect::<BTreeSet<_>>();
    assert!(
        labels(&lines).contains(&'0')
            && lines.chunks(25).take(4).any(|case| labels(case).len() < 6)
    );
    // Where the two given faces are neighbours, they show which position the query is about.
    let case = &lines[..25];
    let whole = |query: &&str| {
        cubec::run(format!("{}\nplace {}\nT? N?\n", case[0], &query[..5]))
            .unwrap()
            .output()
            .to_owned()
    };
    assert_eq!(case[1..].iter().map(whole).collect::<BTreeSet<_>>().len(), 24);
}

#[test]
fn strict_takes_only_the_contests_format() {
    let quiz = format!("{DIE}T1 N2 E?\n");
    let cases = [
        ("quiz", quiz.replace("E?", "e?"), "2:7: error[E501]"),
        ("quiz", quiz.replace("T1 N", "T01 N"), "2:2: error[E501]"),
        ("quiz", quiz.replace("T1 N", "T1  N"), "2:4: error[E501]"),
        ("quiz", quiz.replace("T1 N", "T1\tN"), "2:3: error[E501]"),
        ("quiz", quiz.replace("E?", "E? "), "2:9: error[E501]"),
        ("quiz", quiz.replace("E?", "E?\r"), "2:9: error[E502]"),
        ("quiz", quiz.trim_end().into(), "2:9: error[E502]"),
        ("quiz", quiz.replace("E?", "E? # x"), "2:10: error[E503]"),
        ("quiz", format!("{quiz}\n"), "3:1: error[E503]"),
        ("quiz", format!("{quiz}\x1a"), "3:1: error[E503]"),
        ("quiz", quiz.replace("E?", "E3"), "2:1: error[E505]"),
        ("quiz", quiz.replace("N2 E?", "B?"), "2:1: error[E505]"),
        ("quiz", NAMED.into(), "1:1: error[E505]"),
        ("quiz", hop("T N E"), "1:1: error[E505]"),
        ("quiz", "T1 N2 E?\n".into(), "1:1: error[E101]"),
        ("quiz", quiz.replace("T1 N2", "T1 B6"), "2:1: error[E108]"),
        ("dance", hop("TNE"), "1:2: error[E501]"),
        ("dance", hop("dance x = T N E"), "1:1: error[E505]"),
        ("dance", DIE.into(), "1:1: error[E505]"),
        ("dance", String::new(), "1:1: error[E506]"),
    ];
    for (problem, input, fault) in cases {
        let done =
            cubec(&format!("check --output-format short --strict {problem}"), input).says(1, fault);
        assert_eq!(done.err.lines().count(), 1, "{}", done.err);
    }
}

#[test]
fn strict_fix_makes_a_loose_file_strict() {
    for problem in ["quiz", "dance"] {
        let strict = generate(&format!("{problem} --cases 3"));
        let loose = format!(
            "\u{feff}Sample\r\n# 메모\r\n{}\x1a",
            strict.to_lowercase().replace(' ', " \t").replace('\n', " # x\r\n\r\n").trim_end()
        );
        for saved in [utf16(&loose), loose.into()] {
            assert_eq!(
                cubec(&format!("check --fix --strict {problem}"), saved).says(0, "Fixed").out,
                strict
            );
        }
    }
}

#[test]
fn validators_give_their_tools_statuses() {
    for (protocol, statuses) in [("kattis --constraints_file x", [42, 43]), ("testlib", [0, 3])] {
        assert_eq!(
            [DIE, "junk"].map(|input| cubec(
                &format!("check --strict quiz --protocol {protocol}"),
                input
            )
            .status),
            statuses
        );
    }
}
