//! A problem's sample that was pasted with its titles and its output. All those lines are one fault.

use super::candidate::Candidate;
use super::doubt;
use super::scan::is_among;
use crate::diagnostic::{Code, Diagnostic, Edit};
use crate::source::{Line, Source, Span};
use crate::syntax;

/// No problem has a longer sample, in bytes.
const LONGEST_SAMPLE: usize = 1 << 16;

/// The titles, rules and answers of a sample, if the text has a sample's output in it.
pub fn lines(source: &Source) -> Vec<Span> {
    if source.span().end() > LONGEST_SAMPLE {
        return Vec::new();
    }
    // No contest has named dice or boards, whose rows could pass for answers.
    let contest = syntax::lines(source, 0).take_while(|line| line.value.names().is_empty());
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
        lines.into_iter().map(|line| line.trimmed()).collect()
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

/// The fault, at the first of the [`lines`], and the sample with those made comments.
pub fn read(first: Span, source: &Source) -> (Diagnostic, Option<Candidate>) {
    let fault = |message| Diagnostic::new(Code::Pasted, message, first, "not part of the input");
    if syntax::lines(source, 0).all(|line| line.value.guess().is_some()) {
        let help = "paste the sample's input instead, and `cubec run` prints its output";
        return (fault("this is a sample's output, not its input").help(help), None);
    }
    let help = "a script is the sample's input alone; `cubec run` prints the output, and `cubec judge` compares one with it";
    let marks = lines(source).into_iter().map(|line| Edit::new(Span::at(line.start(), 0), "# "));
    let edit = Edit::all_of(source, marks.collect());
    let title = "make the titles and answers comments";
    let candidate = Candidate::advice(title, edit, doubt::OTHER_WORDING);
    (fault("this is a problem's sample, with its output").help(help), Some(candidate))
}
