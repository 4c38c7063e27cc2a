//! `cubec judge`.

use std::ffi::OsString;
use std::io::Read;
use std::path::{Path, PathBuf};

use anstream::adapter::strip_str;

use super::Status;
use super::contest::Protocol;
use super::input::Input;
use super::output::{self, Failure};
use super::reporter::{ReportArgs, Reporter};
use super::testlib::{self, TestArgs};
use crate::analysis::{Keep, Program};
use crate::contest::{self, Judgement, Leniency};
use crate::source::{Encoding, FILE_LIMIT, Source, visible};
use crate::wording::count;

const USAGE: &str = "\
cubec judge [--exact] INPUT OUTPUT
       cubec judge --protocol testlib INPUT OUTPUT [ANSWER [REPORT [-appes]]]
       cubec judge --protocol kattis INPUT ANSWER FEEDBACK_DIR [FLAG]... < OUTPUT";
const EXAMPLES: &str = "\
Examples:
  cubec judge 07.in mine.out
  ./solution < 07.in | cubec judge 07.in -
  oj test -c ./solution --judge-command 'cubec judge --protocol testlib'";

/// An output is read up to this far past four times the right one, which leaves room for any spacing and for UTF-16.
const SPARE_OUTPUT: u64 = 16 << 20;

#[derive(clap::Args)]
#[command(override_usage = USAGE, after_help = EXAMPLES)]
pub struct Args {
    /// The input, a script; `-` is standard input
    input: PathBuf,
    /// The output to judge, or the protocol's further arguments
    #[arg(value_name = "OUTPUT", required = true)]
    rest: Vec<OsString>,
    /// Compare byte for byte, not token by token
    #[arg(long)]
    exact: bool,
    /// Take that tool's arguments, and give its exit statuses
    #[arg(long)]
    pub protocol: Option<Protocol>,
    /// BAPCtools may pass this; a judge has no constraints to write there
    #[arg(long = "constraints_file", hide = true)]
    constraints_file: Option<PathBuf>,
    /// testlib's `-appes`: write the report as XML
    #[arg(long, hide = true, requires = "protocol")]
    appes: bool,
    #[command(flatten)]
    test: TestArgs,
}

/// The arguments by what they mean.
struct Roles {
    output: Input,
    /// The jury's own answer, which had better be right too.
    answer: Option<Input>,
    /// Where the protocol wants the message.
    report: Option<PathBuf>,
    leniency: Leniency,
}

pub fn main(args: &Args) -> Result<Status, Failure> {
    let roles = roles(args)?;
    let input = Input::new(&args.input);
    if input == Input::Stdin && roles.output == Input::Stdin {
        return Err("the input and the output cannot both be standard input".into());
    }
    let judged = judge(&input, &roles, args.protocol);
    if let Some(path) = &roles.report {
        let (status, message) = match &judged {
            Ok((status, message)) => (*status, strip_str(message).to_string()),
            Err(Failure::Message(message)) => {
                (Status::Failure, format!("judge error: {}\n", visible(message)))
            }
            Err(Failure::ReaderGone) => (Status::Failure, String::new()),
        };
        let report = if args.appes { testlib::xml_report(status, &message) } else { message };
        output::write_file(path, &report)?;
    }
    let (status, message) = judged?;
    Ok(status.after(match args.protocol {
        Some(Protocol::Kattis) => Ok(()),
        Some(Protocol::Testlib) => output::report(&message),
        None if status == Status::Success => output::print_styled(&message),
        None => output::report(&message),
    }))
}

fn roles(args: &Args) -> Result<Roles, Failure> {
    let input = |path: &OsString| Input::new(Path::new(path));
    let leniency = if args.exact { Leniency::NONE } else { Leniency::USUAL };
    match (args.protocol, &args.rest[..]) {
        (None, [output]) => {
            Ok(Roles { output: input(output), answer: None, report: None, leniency })
        }
        // oj gives no answer for a test that has none.
        (Some(Protocol::Testlib), [output, more @ ..]) if more.len() <= 2 => Ok(Roles {
            output: input(output),
            answer: more.first().map(input),
            report: more.get(1).map(PathBuf::from),
            leniency: Leniency { utf16: false, feeds: false, ..leniency },
        }),
        (Some(Protocol::Kattis), [answer, feedback, flags @ ..]) => Ok(Roles {
            output: Input::Stdin,
            answer: Some(input(answer)),
            report: Some(Path::new(feedback).join("judgemessage.txt")),
            leniency: kattis_leniency(flags, args.exact)?,
        }),
        (None, _) => {
            Err("`judge` takes INPUT OUTPUT; for a third file, add `--protocol testlib`".into())
        }
        (Some(Protocol::Testlib), _) => {
            Err("a testlib checker takes INPUT OUTPUT [ANSWER [REPORT [-appes]]]".into())
        }
        (Some(Protocol::Kattis), _) => {
            Err("a Kattis validator takes INPUT ANSWER FEEDBACK_DIR".into())
        }
    }
}

fn kattis_leniency(flags: &[OsString], exact: bool) -> Result<Leniency, String> {
    let mut leniency = Leniency { spacing: !exact, case: !exact, ..Leniency::NONE };
    for flag in flags {
        match &*flag.to_string_lossy() {
            "case_sensitive" => leniency.case = false,
            "space_change_sensitive" => leniency.spacing = false,
            unknown => {
                return Err(format!(
                    "the validator flags are case_sensitive and space_change_sensitive, not {unknown}"
                ));
            }
        }
    }
    Ok(leniency)
}

fn judge(
    input: &Input,
    roles: &Roles,
    protocol: Option<Protocol>,
) -> Result<(Status, String), Failure> {
    let not_judged = |reason| format!("{} {reason}, so the output was not judged", input.name());
    let mut reporter = Reporter::new(ReportArgs::HUMAN, true);
    let program = reporter.program(input, Keep::Statements);
    reporter.finish();
    let program = program.ok_or_else(|| not_judged("is no valid input"))?;
    let limit = match contest::output(&program).len() as u64 {
        0 => return Err(not_judged("has nothing to answer").into()),
        len => (4 * len + SPARE_OUTPUT).min(FILE_LIMIT),
    };
    if let Some(answer) = &roles.answer {
        check_jury(&program, answer, limit)?;
    }
    // To testlib, a missing output file is the solution's fault and not the caller's.
    if let Input::File { path, .. } = &roles.output
        && protocol == Some(Protocol::Testlib)
        && !path.exists()
    {
        let name = visible(&roles.output.name());
        return Ok((Status::Fault, format!("wrong answer: there is no output file {name}\n")));
    }
    let bytes = read(&roles.output, limit)?;
    let wrong = match contest::judge(&program, &bytes, roles.leniency) {
        Judgement::Accepted(..) if bytes.len() as u64 > limit => {
            return Ok((Status::Fault, "wrong answer: the output goes on far too long\n".into()));
        }
        Judgement::Accepted(answers, spacing_differs) => {
            let note = if spacing_differs { "; only the spacing differs" } else { "" };
            let message = format!("accepted: {}{note}\n", count(answers, "answer"));
            return Ok((Status::Success, message));
        }
        Judgement::Wrong(wrong) => wrong,
    };
    let path = if *input == Input::Stdin { "-".to_owned() } else { input.name() };
    let output = (roles.output.name(), Encoding::decode(&bytes));
    let report = contest::wrong_answer(&wrong, &program, &path, output, roles.leniency);
    Ok((Status::Fault, report))
}

/// An empty answer file is a stand-in for none, since the right output is worked out here anyway.
fn check_jury(program: &Program, answer: &Input, limit: u64) -> Result<(), Failure> {
    let bytes = read(answer, limit)?;
    match contest::judge(program, &bytes, Leniency::ALL) {
        Judgement::Wrong(wrong) if !bytes.trim_ascii().is_empty() => {
            let fault = contest::headline(&wrong, &Source::whole("", Encoding::decode(&bytes)));
            Err(format!("the jury's answer {} is wrong: {fault}", answer.name()).into())
        }
        _ => Ok(()),
    }
}

/// Reads one byte more than `limit`, if there is that much.
fn read(input: &Input, limit: u64) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    let (file, _) = input.open_any_size()?;
    file.take(limit + 1).read_to_end(&mut bytes).map_err(|error| input.unreadable(error))?;
    Ok(bytes)
}
