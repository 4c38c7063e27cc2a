//! `cubec explain`.

use anstyle::Style;

use super::Status;
use super::output::{self, Failure};
use crate::diagnostic::Code;
use crate::report::explain::{Explanation, explanation};
use crate::source::quote;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  cubec explain E106\n  cubec explain")]
pub struct Args {
    /// A code from a report, such as E106; with none, list them all
    code: Option<String>,
}

pub fn main(args: &Args) -> Result<Status, Failure> {
    let bold = Style::new().bold();
    let mut explained = Code::ALL.iter().filter_map(|&code| Some((code, explanation(code)?)));
    let text = if let Some(wanted) = &args.code {
        let found = explained.find(|(code, _)| code.id().eq_ignore_ascii_case(wanted));
        let (code, Explanation { title, body }) = found.ok_or_else(|| {
            format!("there is no code {}; `cubec explain` lists them all", quote(wanted))
        })?;
        format!("{bold}{code}: {title}{bold:#}\n\n{}", indent_examples(body))
    } else {
        explained
            .map(|(code, explanation)| format!("{bold}{code}{bold:#}  {}\n", explanation.title))
            .collect()
    };
    output::print_styled(&text).map(|()| Status::Success)
}

/// Turns Markdown's fenced blocks into indented ones.
fn indent_examples(body: &str) -> String {
    let (mut out, mut in_example) = (String::new(), false);
    for line in body.lines() {
        if line.starts_with("```") {
            in_example = !in_example;
        } else {
            out += &format!("{}{line}\n", if in_example && !line.is_empty() { "    " } else { "" });
        }
    }
    out
}
