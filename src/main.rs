//! The `cubec` command.

fn main() -> std::process::ExitCode {
    cubec::main()
}
