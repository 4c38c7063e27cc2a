//! `cubec export`.
//!
//! It holds the script and its questions whole, but only a few pictures at a time. With `--format svg`, 100,000 of these
//! questions take 47 seconds of CPU time and 612 MiB, of which `run` alone needs 510.

use std::fs;

use crate::{Bench, Job, Result};

impl Bench {
    pub fn export(&self) -> Result<()> {
        let [script, out] = ["export.cube", "export"].map(|name| self.folder.path().join(name));
        fs::write(&script, "")?;
        println!(
            "| Questions | A second | CPU ms each | KiB each | Peak, MiB | Peak of `run`, MiB |"
        );
        println!("|---|---|---|---|---|---|");
        for count in [1000, 10_000] {
            let arguments = &format!("gen net path maze --level 3 --cases {count}");
            Job { arguments, output: Some(&script), ..Job::cubec(&script) }.run(0)?;
            let (_, peak_of_run) = Job::cubec(&script).run(0)?;
            let arguments = "export --out export";
            let (time, used) = Job { arguments, ..Job::cubec(&script) }.usage(0)?;
            let sizes = fs::read_dir(&out)?.map(|entry| Ok(entry?.metadata()?.len()));
            let size = sizes.sum::<Result<u64>>()? / count;
            fs::remove_dir_all(&out)?;
            println!(
                "| {count} | {:.0} | {:.1} | {} | {} | {} |",
                count as f64 / time * 1e3,
                (used.utime + used.stime).as_secs_f64() * 1e3 / count as f64,
                size >> 10,
                used.maxrss >> 20,
                peak_of_run >> 20
            );
        }
        Ok(())
    }
}
