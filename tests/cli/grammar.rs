//! Statements generated from `grammar/cube.ebnf` have no syntax error.

use std::collections::{HashMap, VecDeque};

use crate::support::{Random, error_codes, project_file};

enum Term {
    Text(String),
    Special(String),
    Rule(String),
    Sequence(Vec<Term>),
    Choice(Vec<Term>),
    /// From the first number of times to the second.
    Repeat(usize, usize, Box<Term>),
}

/// Quoted text keeps its opening quote, and a special sequence its opening `?`.
fn tokens(mut text: &str) -> VecDeque<String> {
    let mut tokens = VecDeque::new();
    while let Some(first) = text.trim_start().chars().next() {
        text = text.trim_start();
        let (token, rest) = match first {
            '(' if text.starts_with("(*") => ("", text.split_once("*)").unwrap().1),
            '"' | '\'' | '?' => {
                let end = 1 + text[1..].find(first).unwrap();
                (&text[..end], &text[end + 1..])
            }
            'a'..='z' | 'A'..='Z' => {
                text.split_at(text.find(|c: char| !c.is_alphabetic() && c != ' ').unwrap())
            }
            _ => text.split_at(1),
        };
        tokens.extend((!token.is_empty()).then(|| token.trim().to_owned()));
        text = rest;
    }
    tokens
}

type Tokens = VecDeque<String>;

fn separated(tokens: &mut Tokens, separator: &str, item: fn(&mut Tokens) -> Term) -> Vec<Term> {
    let mut items = vec![item(tokens)];
    while tokens.pop_front_if(|token| token == separator).is_some() {
        items.push(item(tokens));
    }
    items
}

fn closed_by(tokens: &mut Tokens, closer: &str) -> Box<Term> {
    let choice =
        Term::Choice(separated(tokens, "|", |tokens| Term::Sequence(separated(tokens, ",", term))));
    assert_eq!(tokens.pop_front().unwrap(), closer);
    Box::new(choice)
}

fn term(tokens: &mut Tokens) -> Term {
    let token = tokens.pop_front().unwrap();
    match token.split_at(1) {
        ("\"" | "'", text) => Term::Text(text.into()),
        ("?", text) => Term::Special(text.trim().into()),
        ("(", _) => *closed_by(tokens, ")"),
        ("[", _) => Term::Repeat(0, 1, closed_by(tokens, "]")),
        ("{", _) => Term::Repeat(0, 2, closed_by(tokens, "}")),
        _ if let Ok(times) = token.parse() => {
            assert_eq!(tokens.pop_front().unwrap(), "*");
            Term::Repeat(times, times, Box::new(term(tokens)))
        }
        _ => Term::Rule(token),
    }
}

fn samples(special: &str) -> &'static [&'static str] {
    match special {
        "LF" => &["\n"],
        "CRLF" => &["\r\n"],
        "CR" => &["\r"],
        "space" => &[" "],
        "tab" => &["\t"],
        "no-break space" => &["\u{a0}"],
        "ideographic space" => &["\u{3000}"],
        "0 to 9" => &["0", "1", "7"],
        "XID_Start" => &["a", "T", "한", "é"],
        "XID_Continue" => &["b", "1", "_", "字"],
        "a variation selector" => &["\u{fe0f}"],
        "the rest of the line" => &["Which?", "T1 # 위"],
        "any visible text with no double quote" => &["#", "1/2", "a | b #c", "12", "red"],
        "any byte but a line end" => &["-", " ", "!"],
        _ if special.starts_with("a WORD with no hyphen") => &["left", "_x1", "개수"],
        _ if special.starts_with("a character of category So") => &["★", "→", "🎲"],
        _ if special.starts_with("ASCII punctuation") => &[".", "*", "+", "@", "?"],
        _ => panic!("no samples for ? {special} ?"),
    }
}

struct Writer<'a> {
    rules: &'a HashMap<String, Term>,
    random: Random,
    text: String,
}

impl Writer<'_> {
    fn write(&mut self, term: &Term, is_in_item: bool) {
        let rules = self.rules;
        let is_item = matches!(term, Term::Text(_))
            || matches!(term, Term::Rule(name) if *name == name.to_uppercase());
        if is_item && !is_in_item {
            self.write(&rules["space"], true);
        }
        match term {
            Term::Text(text) if self.random.below(4) == 0 => self.text += &text.to_lowercase(),
            Term::Text(text) => self.text += text,
            Term::Special(special) => self.text += *self.random.pick(samples(special)),
            Term::Rule(name) => self.write(&rules[name], is_in_item || is_item),
            Term::Sequence(terms) => terms.iter().for_each(|term| self.write(term, is_in_item)),
            Term::Choice(terms) => {
                let chosen = self.random.pick(terms);
                self.write(chosen, is_in_item);
            }
            Term::Repeat(least, most, term) => {
                // Extras are rare, so that an expression ends.
                let extra = (*least..*most).filter(|_| self.random.below(7) == 0).count();
                (0..least + extra).for_each(|_| self.write(term, is_in_item));
            }
        }
    }
}

#[test]
fn what_the_grammar_allows_parses() {
    let mut tokens = tokens(&project_file("grammar/cube.ebnf"));
    let mut rules = HashMap::new();
    while let Some(name) = tokens.pop_front() {
        assert_eq!(tokens.pop_front().unwrap(), "=");
        assert!(!rules.contains_key(&name), "two rules are named {name}");
        rules.insert(name, *closed_by(&mut tokens, ";"));
    }
    let mut writer = Writer { rules: &rules, random: Random::new(1), text: String::new() };
    let is_of_syntax =
        |code: &String| code.starts_with("E0") || ["E604", "E701"].contains(&&**code);
    for _ in 0..5000 {
        writer.write(&rules["statement"], false);
        let text = std::mem::take(&mut writer.text);
        let codes = error_codes(&text);
        assert!(!codes.iter().any(is_of_syntax), "{codes:?} in {text:?}");
    }
    for broken in ["roll", "die d =\n| 1 | 2", "board b = 1 x 1\nstart 1 1\ncost 1 +"] {
        assert!(error_codes(broken).iter().any(is_of_syntax), "{broken}");
    }
}
