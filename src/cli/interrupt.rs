//! Puts off Ctrl-C and its like while there is something to tidy up.

use std::ffi::c_int;
use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::{consts, flag, low_level};

static WATCH: LazyLock<io::Result<Watch>> = LazyLock::new(Watch::start);

struct Watch {
    /// The signal that asked us to stop, or 0.
    pending: Arc<AtomicUsize>,
    /// A handler cannot be taken away again, so while nothing is deferred it ends the process itself.
    acts_at_once: Arc<AtomicBool>,
}

impl Watch {
    fn start() -> io::Result<Self> {
        let watch = Self { pending: Arc::default(), acts_at_once: Arc::new(AtomicBool::new(true)) };
        for signal in fatal_signals() {
            flag::register_usize(signal, watch.pending.clone(), signal as usize)?;
            flag::register_conditional_default(signal, watch.acts_at_once.clone())?;
        }
        Ok(watch)
    }
}

/// A signal that comes while this lives ends the process only when it is dropped. Only one may live at a time.
pub struct DeferredSignals(&'static Watch);

impl DeferredSignals {
    pub fn new() -> io::Result<Self> {
        let watch = WATCH
            .as_ref()
            .map_err(|error| io::Error::other(format!("cannot watch for Ctrl-C: {error}")))?;
        watch.acts_at_once.store(false, Ordering::SeqCst);
        Ok(Self(watch))
    }

    pub fn is_interrupted(&self) -> bool {
        self.0.pending.load(Ordering::SeqCst) != 0
    }
}

impl Drop for DeferredSignals {
    fn drop(&mut self) {
        self.0.acts_at_once.store(true, Ordering::SeqCst);
        if let signal @ 1.. = self.0.pending.load(Ordering::SeqCst) {
            // It fails only for a signal that it does not know.
            let _ = low_level::emulate_default_handler(signal as c_int);
        }
    }
}

/// Those that our parent has not set to be ignored, as `nohup` does.
#[cfg(unix)]
fn fatal_signals() -> Vec<c_int> {
    let ignored = ignored_mask().unwrap_or_else(|| u64::from(ignores_hangup()));
    let all = consts::TERM_SIGNALS.iter().copied().chain([consts::SIGHUP, consts::SIGXFSZ]);
    all.filter(|signal| ignored >> (signal - 1) & 1 == 0).collect()
}

#[cfg(not(unix))]
fn fatal_signals() -> Vec<c_int> {
    consts::TERM_SIGNALS.to_vec()
}

/// A bit for each ignored signal, the lowest for SIGHUP. `sigaction` would tell too, but needs `unsafe`.
#[cfg(unix)]
fn ignored_mask() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u64::from_str_radix(mask.trim(), 16).ok()
}

/// For a system without `/proc`: a child inherits what we ignore, and so survives it.
#[cfg(unix)]
fn ignores_hangup() -> bool {
    let probe = std::process::Command::new("/bin/sh").args(["-c", "kill -s HUP $$"]).output();
    probe.is_ok_and(|probe| probe.status.success())
}
