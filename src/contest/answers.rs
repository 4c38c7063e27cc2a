//! A program's right answers.

use crate::analysis::Program;
use crate::diagnostic::Findings;
use crate::eval::Answer;
use crate::model::Dance;
use crate::source::Span;

/// An answer as it should be.
pub struct RightAnswer {
    pub text: String,
    /// Its statement's first line, and the index of that.
    pub span: Span,
    pub line: usize,
    /// If it is a dance's: the number among the dances, and the dance.
    pub dance: Option<Box<(usize, Dance)>>,
}

/// All the answers, one a line.
pub fn output(program: &Program) -> String {
    program.output(&mut Findings::new(0))
}

/// The answer on the line of the output with this index.
pub fn nth(program: &Program, index: usize) -> Option<RightAnswer> {
    let mut dances = 0;
    for (at, (span, answer)) in program.answers().enumerate() {
        let dance = dance(&answer);
        dances += usize::from(dance.is_some());
        if at == index {
            let line = program.source.line_at(span.start()).index;
            let dance = dance.map(|dance| Box::new((dances, dance)));
            return Some(RightAnswer { text: answer.to_string(), span, line, dance });
        }
    }
    None
}

pub fn dances(program: &Program) -> Vec<Dance> {
    program.answers().filter_map(|(_, answer)| dance(&answer)).collect()
}

fn dance(answer: &Answer) -> Option<Dance> {
    if let Answer::Dance(definition, _) = answer { Some(definition.dance) } else { None }
}
