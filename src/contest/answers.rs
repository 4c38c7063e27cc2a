//! A program's right answers, one by one.

use std::convert::Infallible;

use crate::eval::Machine;
use crate::model::{Dance, Program, Statement};

pub struct Answer<'a> {
    /// With its LF.
    pub printed: &'a [u8],
    /// The index of its statement's line.
    pub line: usize,
    /// If it is a dance's: the number among the dances, from 1, and the dance.
    pub dance: Option<(usize, &'a Dance)>,
}

pub fn try_for_each<E>(
    program: &Program,
    mut visit: impl FnMut(&Answer<'_>) -> Result<(), E>,
) -> Result<(), E> {
    let (mut machine, mut dances, mut printed) = (Machine::default(), 0, Vec::new());
    program.try_for_each(|line, statement| {
        let Some(answer) = machine.step(statement) else { return Ok(()) };
        let dance = if let Statement::Dance(dance, _) = statement { Some(dance) } else { None };
        dances += usize::from(dance.is_some());
        printed.clear();
        answer.print(&mut printed);
        visit(&Answer { printed: &printed, line, dance: dance.map(|dance| (dances, dance)) })
    })
}

pub fn for_each(program: &Program, mut visit: impl FnMut(&Answer<'_>)) {
    let Ok(()) = try_for_each(program, |answer| {
        visit(answer);
        Ok::<_, Infallible>(())
    });
}

pub fn output(program: &Program) -> String {
    let mut output = String::new();
    for_each(program, |answer| output += &String::from_utf8_lossy(answer.printed));
    output
}

pub fn output_len(program: &Program) -> u64 {
    let mut len = 0;
    for_each(program, |answer| len += answer.printed.len() as u64);
    len
}

pub fn dances(program: &Program) -> Vec<Dance> {
    let mut dances = Vec::new();
    for_each(program, |answer| dances.extend(answer.dance.map(|(_, dance)| *dance)));
    dances
}
