//! Runs a program, a section at a time.

use std::convert::Infallible;

use super::parallel;
use crate::diagnostic::Findings;
use crate::eval::Machine;
use crate::model::{Program, Section, Statement};
use crate::source::PIECE_SIZE;

/// Long labels can make a section print far more than its text, so output is handed over at this size.
const OUTPUT_CHUNK: usize = 2 * PIECE_SIZE;

/// Where a run's output goes.
pub trait Printer {
    type Error;

    /// Takes whole lines of answers, and the failed expectations so far.
    fn print(&mut self, answers: &[u8], findings: &mut Findings) -> Result<(), Self::Error>;

    fn section_done(&mut self) {}
}

impl Printer for String {
    type Error = Infallible;

    fn print(&mut self, answers: &[u8], _: &mut Findings) -> Result<(), Infallible> {
        self.push_str(&String::from_utf8_lossy(answers));
        Ok(())
    }
}

pub fn run<P: Printer>(
    program: &Program,
    findings: &mut Findings,
    printer: &mut P,
) -> Result<(), P::Error> {
    let mut machine = Machine::default();
    let attempt = |section| (section, run_alone(section));
    parallel::map_in_order(program.sections.iter(), attempt, |(section, alone)| {
        let answers = match alone {
            Some((after, answers)) => {
                machine.absorb(after);
                answers
            }
            None => run_section(section, &mut machine, findings, |answers, findings| {
                printer.print(answers, findings)
            })?,
        };
        printer.print(&answers, findings)?;
        printer.section_done();
        Ok(())
    })
}

fn run_alone(section: &Section) -> Option<(Machine, Vec<u8>)> {
    section.standalone.then(|| {
        let mut machine = Machine::default();
        // It has no names, so it prints no more than its text.
        let Ok(answers) = run_section(section, &mut machine, &mut Findings::new(0), |_, _| {
            Ok::<_, Infallible>(())
        });
        (machine, answers)
    })
}

/// Returns the answers that `overflow` has not had.
#[inline(never)]
fn run_section<E>(
    section: &Section,
    machine: &mut Machine,
    findings: &mut Findings,
    mut overflow: impl FnMut(&[u8], &mut Findings) -> Result<(), E>,
) -> Result<Vec<u8>, E> {
    let mut answers = Vec::with_capacity(section.usual_output_len());
    let chunk = if section.standalone { usize::MAX } else { OUTPUT_CHUNK };
    section.try_for_each(
        #[inline(always)]
        |_, statement| {
            if let Some(answer) = machine.step(statement) {
                answer.print(&mut answers);
            } else if let Statement::Expect(expectation) = statement {
                machine.verify(expectation, findings);
            }
            if answers.len() > chunk {
                overflow(&answers, findings)?;
                answers.clear();
            }
            Ok(())
        },
    )?;
    Ok(answers)
}
