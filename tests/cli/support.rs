use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::Value;
use tempfile::TempDir;

pub const CUBEC: &str = env!("CARGO_BIN_EXE_cubec");
pub const DIE: &str = "D T1 B6 N2 S5 E3 W4\n";
pub const NAMED: &str = "die d6 = T1 B6 N2 S5 E3 W4\n";
/// Red at the bottom: the sphere goes up and out.
pub const BLOCK: &str = "W B B B B R\n";

/// A dance that answers `1 N`, with this first line.
pub fn hop(first_line: &str) -> String {
    format!("{first_line}\nB W B B R Y\n{}", BLOCK.repeat(7))
}

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn project_file(path: &str) -> String {
    fs::read_to_string(root().join(path)).unwrap()
}

pub fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[derive(Debug)]
pub struct Done {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Done {
    pub fn of(command: &mut Command) -> Self {
        let output = command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE").output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code().expect("ended by a signal"),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    /// The output of a command that must have succeeded without a word.
    #[track_caller]
    pub fn clean(self) -> String {
        assert_eq!((self.status, self.err.as_str()), (0, ""));
        self.out
    }

    #[track_caller]
    pub fn says(self, status: i32, words: &str) -> Self {
        assert!(
            self.status == status && (self.err.contains(words) || self.out.contains(words)),
            "wanted {status} and {words:?}: {self:#?}"
        );
        self
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }
}

/// Runs `cubec` in the project's folder, with space-separated arguments and this standard input.
pub fn cubec(arguments: &str, input: impl AsRef<[u8]>) -> Done {
    cubec_in(root(), arguments, input)
}

fn cubec_in(folder: &Path, arguments: &str, input: impl AsRef<[u8]>) -> Done {
    Done::of(
        Command::new(CUBEC)
            .current_dir(folder)
            .args(shlex::split(arguments).unwrap())
            .write_stdin(input.as_ref()),
    )
}

/// A scratch folder to run in.
pub struct Folder(TempDir);

impl Folder {
    pub fn with<T: AsRef<[u8]>>(files: impl IntoIterator<Item = (&'static str, T)>) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        files.into_iter().for_each(|(name, bytes)| folder.write(name, bytes));
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn cubec(&self, arguments: &str) -> Done {
        self.pipe(arguments, "")
    }

    pub fn pipe(&self, arguments: &str, input: impl AsRef<[u8]>) -> Done {
        cubec_in(self.0.path(), arguments, input)
    }

    /// Runs a shell command in which `cubec` is the binary under test.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Done {
        let path = format!(
            "{}:{}",
            Path::new(CUBEC).parent().unwrap().display(),
            std::env::var("PATH").unwrap()
        );
        Done::of(
            Command::new("bash").current_dir(self.0.path()).env("PATH", path).args(["-c", script]),
        )
    }
}

/// The fenced blocks of some Markdown: what follows the fence, and the text inside.
pub fn fenced(markdown: &str) -> Vec<(&str, &str)> {
    markdown
        .split("\n```")
        .skip(1)
        .step_by(2)
        .map(|block| block.split_once('\n').unwrap_or((block, "")))
        .collect()
}

/// Seeded choices.
pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|index| items.swap(index, self.below(index + 1)));
    }
}

/// The codes of a script's errors.
pub fn error_codes(script: &str) -> Vec<String> {
    let faults = cubec::check(script).unwrap();
    faults
        .iter()
        .map(|fault| fault.code().to_owned())
        .filter(|code| code.starts_with('E'))
        .collect()
}

/// The script after each of the fixes that its first error offers.
pub fn offers(script: &str) -> Vec<String> {
    let found = cubec("check --output-format json", script).json();
    let mut reports = found["diagnostics"].as_array().unwrap().iter();
    let Some(error) = reports.find(|report| report["severity"] == "error") else {
        return Vec::new();
    };
    let apply = |fix: &Value| {
        let edit = &fix["edits"][0];
        let byte = |end: &str| edit["range"][end]["byte"].as_u64().unwrap() as usize;
        [&script[..byte("start")], edit["text"].as_str().unwrap(), &script[byte("end")..]].concat()
    };
    error["fixes"].as_array().unwrap().iter().map(apply).collect()
}

/// The output of a script that must succeed.
#[track_caller]
pub fn output(script: &str) -> String {
    let run = cubec::run(script).unwrap();
    assert!(run.succeeded(), "{script}\n{}", cubec("run", script).err);
    run.output().to_owned()
}
