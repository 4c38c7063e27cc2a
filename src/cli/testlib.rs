//! The options and reports of testlib's validators and checkers.

use std::ffi::OsString;
use std::path::Path;

use super::Status;
use super::output::{self, Failure};

/// Which test this is. Every test has the same rules, so it changes nothing.
#[derive(clap::Args)]
pub struct TestArgs {
    #[arg(long, hide = true, requires = "protocol", allow_hyphen_values = true)]
    testset: Option<OsString>,
    #[arg(long, hide = true, requires = "protocol", allow_hyphen_values = true)]
    group: Option<OsString>,
}

#[derive(clap::Args)]
pub struct ValidatorArgs {
    #[command(flatten)]
    test: TestArgs,
    #[arg(long = "testOverviewLogFileName", hide = true, requires = "protocol")]
    overview_log: Option<OsString>,
    // These three serve validators that mark the cases within a test.
    #[arg(long = "testMarkupFileName", hide = true, requires = "protocol")]
    markup: Option<OsString>,
    #[arg(long = "testCase", hide = true, requires = "protocol")]
    case: Option<u32>,
    #[arg(long = "testCaseFileName", hide = true, requires = "protocol")]
    case_file: Option<OsString>,
}

impl ValidatorArgs {
    /// After a valid input the caller reads the log. It lists numeric bounds, and the formats have none.
    pub fn write_log(&self, status: Status) -> Result<Status, Failure> {
        if status == Status::Success
            && let Some(name) = &self.overview_log
            && !["", "stdout", "stderr"].iter().any(|no_file| name == no_file)
        {
            output::write_file(Path::new(name), "")?;
        }
        Ok(status)
    }
}

/// Whether the arguments ask for this protocol, which matters even if they cannot be parsed.
pub fn is_asked_for(arguments: &[OsString]) -> bool {
    arguments.iter().any(|argument| argument == "--protocol=testlib")
        || arguments.windows(2).any(|pair| pair == ["--protocol", "testlib"])
}

/// clap would read `-appes` as five short flags.
pub fn respell_appes(arguments: &mut [OsString]) {
    for argument in arguments {
        if argument == "-appes" || argument == "-APPES" {
            *argument = "--appes".into();
        }
    }
}

/// A checker's report under `-appes`. It is all ASCII, and so true to the encoding that testlib declares.
pub fn xml_report(status: Status, message: &str) -> String {
    let outcome = match status {
        Status::Success => "accepted",
        Status::Fault => "wrong-answer",
        Status::Failure => "fail",
    };
    let escape = |character: char| match character {
        '&' => "&amp;".to_owned(),
        '<' => "&lt;".to_owned(),
        '>' => "&gt;".to_owned(),
        '"' => "&quot;".to_owned(),
        '\t' | '\n' | ' '..='~' => character.to_string(),
        // XML has no way to write these.
        ..' ' | '\u{FFFE}' | '\u{FFFF}' => "?".to_owned(),
        _ => format!("&#{};", u32::from(character)),
    };
    let text: String = message.trim_end().chars().map(escape).collect();
    format!(
        "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"{outcome}\">{text}</result>\n"
    )
}
