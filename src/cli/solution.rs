//! Runs someone's solution once, and makes sure that it ends.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::interrupt::DeferredSignals;
use crate::contest::stress::{Attempt, FailureKind, OUTPUT_LIMIT};

const POLL: Duration = Duration::from_micros(500);
/// How long output may still trickle in after the solution has ended.
const LINGER: Duration = Duration::from_millis(500);
const ERRORS_KEPT: usize = 2000;

pub fn run(command: &[OsString], input: &[u8], timeout: Duration) -> io::Result<Attempt> {
    let (program, arguments) = command.split_first().ok_or(io::ErrorKind::InvalidInput)?;
    // We keep the reading end too: whatever is left in the pipe afterwards was never read.
    let (mut unread, mut feed) = io::pipe()?;
    let mut command = Command::new(program);
    command
        .args(arguments)
        .stdin(unread.try_clone()?)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    // The solution has a process group of its own, which Ctrl-C does not reach.
    let signals = DeferredSignals::new()?;
    let start = Instant::now();
    let mut child = Running(command.spawn()?);
    let bytes = input.to_vec();
    thread::Builder::new().spawn(move || feed.write_all(&bytes))?;
    let output = Collector::start(child.0.stdout.take(), |kept| kept.len() <= OUTPUT_LIMIT)?;
    let errors = Collector::start(child.0.stderr.take(), |kept| {
        kept.drain(..kept.len().saturating_sub(ERRORS_KEPT));
        true
    })?;
    let (mut failure, status) = loop {
        if let Some(status) = child.0.try_wait()? {
            break ((!status.success()).then_some(FailureKind::Crash), status.to_string());
        }
        if output.len() > OUTPUT_LIMIT || start.elapsed() > timeout || signals.is_interrupted() {
            break (Some(FailureKind::Hang), String::new());
        }
        thread::sleep(POLL);
    };
    let time = start.elapsed();
    drop(child);
    drop(signals);
    let read_input = io::copy(&mut unread, &mut io::sink())? < input.len() as u64;
    let (output, errors) = (output.finish(), errors.finish());
    if output.len() > OUTPUT_LIMIT {
        failure = Some(FailureKind::Flood);
    }
    Ok(Attempt { failure, status, output, errors, read_input, time })
}

/// Stops the process and its children when dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        // Each of these fails only if there is nothing left to stop.
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.0),
            rustix::process::Signal::KILL,
        );
        #[cfg(windows)]
        if matches!(self.0.try_wait(), Ok(None)) {
            let _ = Command::new("taskkill")
                .args(["/T", "/F", "/PID", &self.0.id().to_string()])
                .output();
        }
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Reads a pipe on a thread. A child that left the process group may hold the pipe open, so nobody waits for its end.
struct Collector {
    kept: Arc<Mutex<Vec<u8>>>,
    thread: JoinHandle<()>,
}

impl Collector {
    /// `after_read` may trim what is kept, and says whether to read on.
    fn start(
        pipe: Option<impl Read + Send + 'static>,
        after_read: impl Fn(&mut Vec<u8>) -> bool + Send + 'static,
    ) -> io::Result<Self> {
        let mut pipe = pipe.ok_or(io::ErrorKind::BrokenPipe)?;
        let kept = Arc::new(Mutex::new(Vec::new()));
        let shared = kept.clone();
        let thread = thread::Builder::new().spawn(move || {
            let mut buffer = [0; 1 << 16];
            while let Ok(got @ 1..) = pipe.read(&mut buffer)
                && let Ok(mut kept) = shared.lock()
            {
                kept.extend_from_slice(&buffer[..got]);
                if !after_read(&mut kept) {
                    break;
                }
            }
        })?;
        Ok(Self { kept, thread })
    }

    fn len(&self) -> usize {
        self.kept.lock().map_or(0, |kept| kept.len())
    }

    fn finish(self) -> Vec<u8> {
        let start = Instant::now();
        while !self.thread.is_finished() && start.elapsed() < LINGER {
            thread::sleep(POLL / 10);
        }
        self.kept.lock().map(|mut kept| std::mem::take(&mut *kept)).unwrap_or_default()
    }
}
