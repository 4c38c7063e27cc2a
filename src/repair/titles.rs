//! Prose around the data: titles above the first statement, and a problem's sample that was pasted with its output.

use super::mend::{Mend, Mender};
use super::scan::is_among;
use super::slip::WHOLE_WORD;

use super::{guess, trimmed};
use crate::diagnostic::wording::nearest;
use crate::diagnostic::{Code, Diagnostic, Edit, Findings};
use crate::source::{Line, Source, Span, is_line_separator};
use crate::syntax::ast::{Guess, Node, Parsed, Statement};
use crate::syntax::{self, Keyword, Token, lex};

/// More lines than this above the first statement are a text of their own.
const MOST_TITLES: usize = 3;
/// No problem has a longer sample, in bytes.
const LONGEST_SAMPLE: usize = 1 << 16;

#[derive(Default)]
pub struct Titles {
    count: usize,
    /// One of them may be a statement with a slip, or the script has ended.
    pub are_doubtful: bool,
    /// The lines that are not the input of a pasted sample, once those have been looked for.
    sample: Option<Vec<Span>>,
}

impl Titles {
    /// Marks a line above the first statement as a title, if it may be one.
    pub fn recognise(&mut self, node: &mut Node<'_>) {
        let code = node.head.code();
        let Some(guess) = node.statement.guess() else { return };
        let is_keyword = Keyword::ALL.iter().any(|keyword| keyword.about().word == code)
            || lex(code, 0).any(|item| item.token == Token::Text);
        let is_prose = node.head.spill.is_none()
            && !is_keyword
            && guess != Guess::Comment
            && guess::is_prose(code, guess);
        if node.misfits.is_empty() && (is_prose || code == "0") {
            node.statement = Statement::Broken(Guess::Title);
            self.count += 1;
            self.are_doubtful |= self.count > MOST_TITLES;
        }
    }

    /// Whether a line is part of a sample that has been reported. The sample's first such line is marked as a title.
    pub fn is_rest_of_sample(&mut self, node: &mut Node<'_>, source: &Source) -> bool {
        if node.statement.guess().is_none() || node.broken_lines().count() <= node.misfits.len() {
            return false;
        }
        let sample = self.sample.get_or_insert_with(|| sample_lines(source));
        let index = sample.binary_search_by_key(&node.head.span.start(), |span| span.start());
        if index == Ok(0) {
            (node.statement, node.head.spill) = (Statement::Broken(Guess::Title), None);
            node.misfits.clear();
            node.last_line = node.head.last_line();
            self.are_doubtful = true;
        }
        matches!(index, Ok(1..))
    }

    pub fn report(&self, line: &Parsed<'_, Guess>, mender: &Mender<'_>) -> Diagnostic {
        if let Some(sample) = self
            .sample
            .as_ref()
            .filter(|sample| sample.first().is_some_and(|first| first.start() == line.span.start()))
        {
            return sample_report(sample, mender.trials.source);
        }
        if self.count <= MOST_TITLES {
            let line = line.with(guess::guess(line.code()));
            let mends = mender.mends(&line, line.code(), WHOLE_WORD);
            if mends.first().is_some_and(Mend::is_flawless) {
                return mender.report(&line, &mends);
            }
        }
        let (message, note) = if line.code().bytes().all(|byte| byte.is_ascii_digit()) {
            ("a script has no case count", "the cases simply run to the end of the file")
        } else {
            ("this looks like a title, not a statement", "text above the first statement")
        };
        Diagnostic::new(Code::Title, message, line.span, note)
            .suggest("make the line a comment", Edit::new(Span::at(line.span.start(), 0), "# "))
    }

    pub fn may_be_certain(&self, findings: &Findings) -> bool {
        !self.are_doubtful && self.count > 0 && self.count == findings.tally.errors
    }

    /// A title is surely one if it is all that is wrong with a contest's input.
    pub fn make_certain(&self, findings: &mut Findings) {
        if self.may_be_certain(findings) {
            let titles = findings.described().iter_mut().filter(|found| found.code == Code::Title);
            titles.flat_map(|title| &mut title.fixes).for_each(|fix| fix.certain = true);
        }
    }
}

/// Whether a title may be, or hide, a statement with more slips than can be mended.
pub fn may_be_statement<T>(line: &Parsed<'_, T>) -> bool {
    let items = || lex(line.code(), 0);
    let first_word = line.code().split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    items().next().is_some_and(|first| first.token == Token::D || Keyword::of(first.text).is_some())
        || !nearest(first_word, ["title", "question"]).is_empty()
        || items().filter(|item| item.token == Token::Integer).count() >= 2
        || line.line.text.contains(is_line_separator)
}

/// The titles, rules and answers of a sample, if the text has a sample's output in it.
fn sample_lines(source: &Source) -> Vec<Span> {
    if source.span().end() > LONGEST_SAMPLE {
        return Vec::new();
    }
    // No contest has named dice or boards, whose rows could pass for answers.
    let contest = syntax::lines(source, 0).take_while(|line| line.value.names().first().is_none());
    let lines = contest.filter(|line| line.value.guess().is_some()).map(|line| line.line);
    let is_rule = |line: &Line<'_>| line.text.trim().chars().all(|c| "-= ".contains(c));
    let lines: Vec<Line<'_>> =
        lines.filter(|line| is_answer(line) || is_heading(line, "") || is_rule(line)).collect();
    // One answer after a dance is more likely an `expect` that lacks its keyword.
    let answers = lines.iter().filter(|line| is_answer(line) && line.text.trim() != "0").count();
    let starts_with_answer = answers == 1
        && source
            .lines_from(0)
            .find(|line| !line.is_filler())
            .is_some_and(|first| is_answer(&first) && first.text.trim() != "0");
    if answers > 1
        || starts_with_answer
        || lines.iter().any(|line| is_heading(line, "output 출력 出力 出力例"))
    {
        lines.into_iter().map(trimmed).collect()
    } else {
        Vec::new()
    }
}

/// Whether a line is what a dance prints.
fn is_answer(line: &Line<'_>) -> bool {
    let mut items = line.text.split_whitespace();
    let count = items.next().and_then(|count| count.parse::<isize>().ok());
    count.is_some_and(|count| count >= -1 && items.clone().count() == count.max(0) as usize)
        && items.all(|item| is_among(item, "N E S W"))
}

/// Whether a line is a sample's title with one of some words in it, or with any if there are none.
fn is_heading(line: &Line<'_>, among: &str) -> bool {
    const NOUNS: &str = "input output 입력 출력 入力 出力 入力例 出力例";
    let words = || line.text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words().all(|word| {
        is_among(word, NOUNS) || is_among(word, "sample example for the copy 예제 복사 サンプル")
    }) && words().any(|word| is_among(word, if among.is_empty() { NOUNS } else { among }))
}

fn sample_report(lines: &[Span], source: &Source) -> Diagnostic {
    let whole = lines[0].to(lines[lines.len() - 1]);
    let mut text = String::new();
    let mut copied = whole.start();
    for line in lines {
        text += source.slice(Span::new(copied, line.start()));
        text += "# ";
        copied = line.start();
    }
    let has_input = super::nodes(source, 0).any(|node| node.statement.guess().is_none());
    let (message, help) = if has_input {
        (
            "this is a problem's sample, with its output",
            "a script is the sample's input alone; `cubec run` prints the output, and `cubec judge` compares one with it",
        )
    } else {
        (
            "this is a sample's output, not its input",
            "paste the sample's input instead, and `cubec run` prints its output",
        )
    };
    let report =
        Diagnostic::new(Code::Pasted, message, lines[0], "not part of the input").help(help);
    if !has_input || text.contains(char::REPLACEMENT_CHARACTER) {
        return report;
    }
    report.suggest(
        "make the titles and answers comments",
        Edit::new(Span::new(whole.start(), copied), text),
    )
}
