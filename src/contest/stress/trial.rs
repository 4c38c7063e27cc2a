//! One run of a solution, judged.

use std::time::Duration;

use crate::analysis::{self, Program};
use crate::contest::{Judgement, Leniency, judge};

/// How much of the solution's time shrinking may use.
const SHRINK_TIME: Duration = Duration::from_secs(30);

/// A case's lines, each with its LF.
pub type Case = Vec<String>;

/// Runs the solution on an input, for no longer than a timeout.
type Solution<'a> = &'a dyn Fn(&[u8], Duration) -> Result<Attempt, String>;

pub struct Attempt {
    /// A wrong answer is found only once it is judged.
    pub failure: Option<FailureKind>,
    /// Its exit status or signal in words, if it ended by itself.
    pub status: String,
    pub output: Vec<u8>,
    /// The end of its standard error.
    pub errors: Vec<u8>,
    pub read_input: bool,
    pub time: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FailureKind {
    WrongAnswer,
    Crash,
    Hang,
    Flood,
}

pub struct Trial {
    pub cases: Vec<Case>,
    pub program: Program,
    pub attempt: Attempt,
    pub judgement: Judgement,
}

impl Trial {
    pub fn fault(&self) -> Option<FailureKind> {
        self.attempt.failure
    }
}

pub struct Tester<'a> {
    solution: Solution<'a>,
    pub timeout: Duration,
    leniency: Leniency,
    /// The longest that a right answer has taken.
    slowest: Option<Duration>,
    time_used: Duration,
}

impl<'a> Tester<'a> {
    pub fn new(solution: Solution<'a>, timeout: Duration, exact: bool) -> Self {
        let leniency = if exact { Leniency::NONE } else { Leniency::USUAL };
        Self { solution, timeout, leniency, slowest: None, time_used: Duration::ZERO }
    }

    pub fn run(&mut self, cases: Vec<Case>) -> Result<Trial, String> {
        self.run_within(cases, self.timeout)
    }

    pub fn run_within(&mut self, cases: Vec<Case>, timeout: Duration) -> Result<Trial, String> {
        let program = program(&cases)?;
        let mut attempt = (self.solution)(cases.concat().concat().as_bytes(), timeout)?;
        let judgement = judge(&program, &attempt.output, self.leniency);
        if let Judgement::Wrong(_) = judgement {
            attempt.failure.get_or_insert(FailureKind::WrongAnswer);
        }
        let trial = Trial { cases, program, attempt, judgement };
        self.time_used += trial.attempt.time;
        if trial.fault().is_none() {
            self.slowest = self.slowest.max(Some(trial.attempt.time));
        }
        Ok(trial)
    }

    /// A timeout that right answers have kept well within.
    pub fn hasty_timeout(&self) -> Duration {
        let ample = |slowest| self.timeout.min(4 * slowest + Duration::from_millis(200));
        self.slowest.map_or(self.timeout, ample)
    }

    pub fn start_shrinking(&mut self) {
        self.time_used = Duration::ZERO;
    }

    pub fn is_out_of_time(&self) -> bool {
        self.time_used >= SHRINK_TIME
    }
}

pub fn program(cases: &[Case]) -> Result<Program, String> {
    let program = analysis::program_of(&cases.concat().concat());
    program.ok_or_else(|| "the generator made an invalid input".into())
}
