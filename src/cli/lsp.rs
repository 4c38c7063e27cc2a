//! `cubec lsp`.

use std::io::{self, BufReader, BufWriter, IsTerminal};

use super::Status;
use super::output::{self, Failure};

#[derive(clap::Args)]
#[command(
    after_help = "An editor starts this. For VS Code, Neovim and Helix, see docs/editors.md."
)]
pub struct Args {
    /// Talk over standard input and output, which is the only way
    #[arg(long)]
    stdio: bool,
    /// The editor's process; the server exits when it is gone
    #[arg(long = "clientProcessId", value_name = "PID")]
    client_process: Option<i64>,
}

pub fn main(args: &Args) -> Result<Status, Failure> {
    if io::stdin().is_terminal() {
        output::report(
            "This is the cubec language server. It is meant to be started by an editor, and is now waiting for\n\
             Language Server Protocol messages. Press Ctrl-C to leave; to run a script, use `cubec run FILE`.\n",
        )?;
    }
    let input = BufReader::new(io::stdin());
    let output = BufWriter::new(io::stdout().lock());
    match crate::lsp::serve(input, output, args.client_process) {
        Ok(true) => Ok(Status::Success),
        // The protocol asks for status 1 when the client leaves without a shutdown.
        Ok(false) => Ok(Status::Fault),
        Err(error) => Err(Failure::writing(error)),
    }
}
