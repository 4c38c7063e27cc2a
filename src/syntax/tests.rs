use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::testing::{script, seeded};

const GRAMMAR: &str = include_str!("../../grammar/cube.ebnf");

/// Every line's AST. The checker sees nothing else, so equal lines mean equal answers and diagnostics.
fn lines<const FAST_LANE: bool>(text: &str) -> Vec<String> {
    let mut lines = Vec::new();
    parse_with::<FAST_LANE>(&Piece::new(text.to_owned(), 7), |line| {
        lines.push(format!("{line:?}"));
        true
    });
    lines
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_fast_lane_agrees_with_the_parser(text in script(), crlf: bool) {
        let text = if crlf { text.replace('\n', "\r\n") } else { text };
        prop_assert_eq!(lines::<true>(&text), lines::<false>(&text));
    }
}

#[test]
fn the_fast_lane_takes_canonical_lines_and_agrees_on_all_their_neighbours() {
    for line in
        ["D T1 B6 N2 S5 E3 W4\n", "T1 N2 E?\n", "T1 N2 E3\r\n", "B S W\n", "W B Y B B R\r\n"]
    {
        assert_eq!(fast::line(line, 0, 0, &mut |_| true), Some((line.len(), true)));
        for (at, other) in
            (0..line.len()).flat_map(|at| ('\0'..='\u{a1}').map(move |other| (at, other)))
        {
            let (head, tail) = line.split_at(at);
            for changed in [
                format!("{head}{other}{}", &tail[1..]),
                format!("{head}{other}{tail}"),
                format!("{head}{}", &tail[1..]),
            ] {
                assert_eq!(lines::<true>(&changed), lines::<false>(&changed));
            }
        }
    }
}

fn terminals(rules: &str) -> BTreeSet<&str> {
    rules.split('"').skip(1).step_by(2).collect()
}

fn token(text: &str) -> Token {
    items(text, 0).next().unwrap().token
}

#[test]
fn the_grammar_has_just_the_lexers_keywords() {
    let lexer = include_str!("token.rs");
    let in_lexer: BTreeSet<&str> =
        lexer.split("\"(?i-u)").skip(1).filter_map(|rest| rest.split('"').next()).collect();
    let in_grammar: BTreeSet<&str> =
        terminals(GRAMMAR).into_iter().filter(|terminal| terminal.len() > 1).collect();
    assert_eq!(in_grammar, in_lexer);
    assert!(KEYWORDS.iter().all(|keyword| in_grammar.contains(keyword)));
    for keyword in in_grammar {
        assert_eq!(format!("{:?}", token(&keyword.to_uppercase())).to_lowercase(), keyword);
    }
}

#[test]
fn the_grammar_has_just_the_lexers_letters_and_signs() {
    let rule = |name: &str| {
        terminals(GRAMMAR.lines().find(|line| line.starts_with(name)).unwrap())
            .into_iter()
            .collect::<String>()
    };
    let letters = |pattern: &str, wanted: Token| {
        ('A'..='Z')
            .filter(|c| token(&pattern.replace('@', &c.to_string())) == wanted)
            .collect::<String>()
    };
    for (pattern, wanted) in [
        ("@1", Token::NumberFace),
        ("@=-1", Token::NumberFace),
        ("@=_a-b", Token::WordFace),
        ("@?", Token::Asked),
    ] {
        assert_eq!(letters(pattern, wanted), rule("SIDE"));
    }
    assert_eq!(letters("N@*2", Token::Repeat), rule("DIRECTION"));
    let sides_and_colours: BTreeSet<char> =
        rule("SIDE").chars().chain(rule("COLOUR").chars()).collect();
    assert_eq!(letters("@", Token::Letters), String::from_iter(sides_and_colours));
    // A sign is whatever can stand in a token, other than in a comment.
    let means_something = |sign: &char| {
        ["@", "a@", "T@", "N@1"]
            .iter()
            .any(|pattern| token(&pattern.replace('@', &sign.to_string())) != Token::Junk)
    };
    let signs: String =
        ('!'..='~').filter(char::is_ascii_punctuation).filter(means_something).collect();
    assert_eq!(
        signs,
        terminals(GRAMMAR)
            .into_iter()
            .filter(|terminal| !terminal.starts_with(char::is_alphabetic))
            .collect::<String>()
    );
}
