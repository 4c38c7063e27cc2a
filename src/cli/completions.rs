//! `cubec completions`.

use clap::CommandFactory;
use clap_complete::Shell;

use super::output::{self, Failure};
use super::{Cli, Status};

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  cubec completions bash > ~/.local/share/bash-completion/completions/cubec"
)]
pub struct Args {
    /// The shell to complete in
    shell: Shell,
}

pub fn main(args: &Args) -> Result<Status, Failure> {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "cubec", &mut script);
    output::print(&script).map(|()| Status::Success)
}
