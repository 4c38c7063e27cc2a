//! `cargo bench`: times `cubec` against plain C++ solutions, and prints the tables of `docs/performance.md`.
//!
//! Words after `--` pick tables: `throughput`, `memory`, `scaling`, `startup`, `workbench`, `boards`, `stacks`,
//! `questions`, `export`, `editor`.
#![allow(clippy::print_stdout)]

mod boards;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../cli/lsp/client.rs"]
mod client;
mod editor;
mod export;
mod inputs;
mod questions;
mod stacks;

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use inputs::{Form, Problem};
use wait4::{ResourceUsage, Wait4};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const CUBEC: &str = env!("CARGO_BIN_EXE_cubec");
const MB: usize = 1_000_000;
const PROBLEMS: [Problem; 2] = [Problem::Quiz, Problem::Dance];

fn main() -> Result<()> {
    let bench = Bench { folder: tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))? };
    let picked: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let tables: [(&str, &dyn Fn() -> Result<()>); 10] = [
        ("throughput", &|| bench.throughput()),
        ("memory", &|| bench.memory()),
        ("scaling", &|| bench.scaling()),
        ("startup", &|| bench.startup()),
        ("workbench", &|| bench.workbench()),
        ("boards", &|| bench.boards()),
        ("stacks", &|| bench.stacks()),
        ("questions", &|| bench.questions()),
        ("export", &|| bench.export()),
        ("editor", &editor::table),
    ];
    for (name, table) in tables {
        if picked.is_empty() || picked.iter().any(|word| word == name) {
            println!("\n## {name}\n");
            table()?;
        }
    }
    Ok(())
}

struct Bench {
    folder: tempfile::TempDir,
}

/// One process to time.
#[derive(Clone, Copy)]
struct Job<'a> {
    program: &'a Path,
    arguments: &'a str,
    input: &'a Path,
    is_piped: bool,
    /// `None` discards the output.
    output: Option<&'a Path>,
}

impl Bench {
    fn throughput(&self) -> Result<()> {
        println!("| Input, 50 MB | Baseline, ms | cubec, ms | Ratio |\n|---|---|---|---|");
        for problem in PROBLEMS {
            let baseline = self.baseline(problem)?;
            let clean = self.input(problem, Form::Clean, 50)?;
            let theirs = self.folder.path().join("theirs");
            let ours = self.folder.path().join("ours");
            let rows = [
                ("clean", Form::Clean, false),
                ("clean, from a pipe to a file", Form::Clean, true),
                ("lower case, trailing spaces", Form::Loose, false),
            ];
            for (name, form, is_piped) in rows {
                let input = self.input(problem, form, 50)?;
                let mut jobs = [
                    Job { is_piped, ..Job::new(&baseline, &clean) },
                    Job { is_piped, ..Job::cubec(&input) },
                ];
                (jobs[0].output, jobs[1].output) = (Some(theirs.as_path()), Some(ours.as_path()));
                jobs.iter().try_for_each(|job| job.run(0).map(drop))?;
                if !same_bytes(&theirs, &ours)? {
                    return Err(format!("the outputs differ on {problem:?}, {name}").into());
                }
                [&theirs, &ours].into_iter().try_for_each(fs::remove_file)?;
                jobs.iter_mut().for_each(|job| job.output = job.output.filter(|_| is_piped));
                let [slow, fast] = turn_about(jobs, 11)?;
                let ratio =
                    median(slow.iter().zip(&fast).map(|(slow, fast)| slow / fast).collect());
                println!(
                    "| {problem:?}, {name} | {:.0} | {:.0} | {ratio:.1}× |",
                    median(slow),
                    median(fast)
                );
            }
        }
        Ok(())
    }

    fn memory(&self) -> Result<()> {
        println!(
            "| Input | Size, MiB | Peak from a file, MiB | Peak from a pipe, MiB |\n|---|---|---|---|"
        );
        for problem in PROBLEMS {
            for (name, form, status) in [
                ("clean", Form::Clean, 0),
                ("lower case, trailing spaces", Form::Loose, 0),
                ("every line bad", Form::Bad, 1),
            ] {
                let input = self.input(problem, form, 50)?;
                let mib = |bytes: u64| bytes as f64 / f64::from(1 << 20);
                let peak = |is_piped| {
                    Job { is_piped, ..Job::cubec(&input) }.run(status).map(|(_, peak)| mib(peak))
                };
                println!(
                    "| {problem:?}, {name} | {:.0} | {:.0} | {:.0} |",
                    mib(fs::metadata(&input)?.len()),
                    peak(false)?,
                    peak(true)?
                );
            }
        }
        Ok(())
    }

    fn scaling(&self) -> Result<()> {
        println!(
            "| Nanoseconds a byte | 5 MB | 50 MB | 500 MB | Slowest over fastest |\n|---|---|---|---|---|"
        );
        for problem in PROBLEMS {
            let sizes = [5, 50, 500];
            let inputs = sizes
                .iter()
                .map(|&size| self.input(problem, Form::Clean, size))
                .collect::<Result<Vec<_>>>()?;
            let times =
                turn_about([0, 1, 2].map(|index| Job::cubec(&inputs[index])), 7)?.map(median);
            let [small, medium, large] = [0, 1, 2].map(|index| times[index] / sizes[index] as f64);
            let spread = small.max(medium).max(large) / small.min(medium).min(large);
            println!("| {problem:?} | {small:.2} | {medium:.2} | {large:.2} | {spread:.2}× |");
            fs::remove_file(&inputs[2])?;
        }
        Ok(())
    }

    fn startup(&self) -> Result<()> {
        let baseline = self.baseline(Problem::Quiz)?;
        let script = self.folder.path().join("small");
        fs::write(&script, inputs::cases(Problem::Quiz).take(1).collect::<String>())?;
        let [theirs, ours] =
            turn_about([Job::new(&baseline, &script), Job::cubec(&script)], 301)?.map(median);
        println!(
            "| Input | Baseline, ms | cubec, ms |\n|---|---|---|\n| A die and 20 queries | {theirs:.2} | {ours:.2} |"
        );
        Ok(())
    }

    fn workbench(&self) -> Result<()> {
        println!("| Command | Seconds | Peak, MiB |\n|---|---|---|");
        let quiz = self.input(Problem::Quiz, Form::Clean, 50)?;
        let dance = self.input(Problem::Dance, Form::Clean, 50)?;
        let commands = [
            ("gen dance --cases 1000000", &dance),
            ("gen dance --cases 1000000 --rolls 9", &dance),
            ("gen quiz --cases 1000000", &quiz),
            ("check --strict quiz", &quiz),
            ("trace --line 5000000", &quiz),
            ("trace --case 490000", &dance),
        ];
        for (arguments, input) in commands {
            let (time, peak) = Job { arguments, ..Job::cubec(input) }.run(0)?;
            println!("| `{arguments}` | {:.2} | {} |", time / 1e3, peak >> 20);
        }
        Ok(())
    }

    fn input(&self, problem: Problem, form: Form, megabytes: usize) -> Result<PathBuf> {
        let path = self.folder.path().join(format!("{problem:?}-{form:?}-{megabytes}"));
        if !path.exists() {
            inputs::write(&path, problem, form, megabytes * MB)?;
        }
        Ok(path)
    }

    fn baseline(&self, problem: Problem) -> Result<PathBuf> {
        self.build(&format!("{problem:?}_plain").to_lowercase())
    }

    fn build(&self, name: &str) -> Result<PathBuf> {
        let source = format!("{}/tests/baselines/{name}.cpp", env!("CARGO_MANIFEST_DIR"));
        let binary = self.folder.path().join(name);
        if !binary.exists()
            && !Command::new("g++")
                .args(["-O2", "-std=c++17", &source, "-o"])
                .arg(&binary)
                .status()?
                .success()
        {
            return Err(format!("g++ could not build {source}").into());
        }
        Ok(binary)
    }
}

impl<'a> Job<'a> {
    fn new(program: &'a Path, input: &'a Path) -> Self {
        Self { program, arguments: "run", input, is_piped: false, output: None }
    }

    fn cubec(input: &'a Path) -> Self {
        Self::new(Path::new(CUBEC), input)
    }

    /// Milliseconds from start to exit, and peak bytes of memory. The baselines ignore the arguments.
    fn run(&self, status: i32) -> Result<(f64, u64)> {
        self.usage(status).map(|(time, used)| (time, used.maxrss))
    }

    fn usage(&self, status: i32) -> Result<(f64, ResourceUsage)> {
        let mut command = Command::new(self.program);
        command.args(self.arguments.split(' ')).stderr(Stdio::null());
        command.current_dir(self.input.parent().ok_or("an input has a folder")?);
        command.stdin(if self.is_piped { Stdio::piped() } else { File::open(self.input)?.into() });
        command.stdout(
            self.output.map_or(Ok(Stdio::null()), |path| File::create(path).map(Stdio::from))?,
        );
        let start = Instant::now();
        let mut child = command.spawn()?;
        if let Some(mut pipe) = child.stdin.take() {
            io::copy(&mut File::open(self.input)?, &mut pipe)?;
        }
        let used = child.wait4()?;
        if used.status.code() != Some(status) {
            return Err(format!(
                "{} on {}: {}",
                self.program.display(),
                self.input.display(),
                used.status
            )
            .into());
        }
        Ok((start.elapsed().as_secs_f64() * 1e3, used.rusage))
    }
}

/// Runs the jobs in turn, so that a noisy moment hits them alike.
fn turn_about<const N: usize>(jobs: [Job<'_>; N], rounds: usize) -> Result<[Vec<f64>; N]> {
    let mut times = [const { Vec::new() }; N];
    for _ in 0..rounds {
        for (job, times) in jobs.iter().zip(&mut times) {
            times.push(job.run(0)?.0);
        }
    }
    Ok(times)
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Compares without loading: a child's peak memory starts from this process's own.
fn same_bytes(first: &Path, second: &Path) -> Result<bool> {
    let bytes =
        |path| File::open(path).map(|file| BufReader::new(file).bytes().map(io::Result::ok));
    Ok(bytes(first)?.eq(bytes(second)?))
}
