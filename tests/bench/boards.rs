//! Searches on boards, against a C++ search that has one board's rules built in.
//!
//! The mazes' rules are tabulated, while a `set`, `row` or `column` makes the rules run for each roll. A `count` after a
//! `solve` makes no second search. The counter's search stops below 1 GiB, since it reserves a table that it never fills.

use std::fs;
use std::path::{Path, PathBuf};

use crate::inputs::{maze, swapping_board};
use crate::{Bench, Job, Result, median, turn_about};

pub const ENDLESS: &str = "die d = T1 B6 N2 S5 E3 W4\nboard b = 8 x 8\nstart 1 1\n\
                       let k = 0\nset k = k + 1\ngoal k < 0\nsolve b\n";

impl Bench {
    pub(crate) fn boards(&self) -> Result<()> {
        let (breadth_first, dijkstra) = (self.build("maze_plain")?, self.build("maze_cost")?);
        let plain = self.script("plain", &maze(1000, ""))?;
        let small = self.script("small", &maze(316, ""))?;
        let costly = self.script("costly", &maze(1000, "  cost B\n"))?;
        println!(
            "| `solve` | Baseline, ms | cubec, ms | Ratio | Peak, MiB |\n|---|---|---|---|---|"
        );
        let rows = [
            ("1,000 × 1,000 cells, 8% walls", &breadth_first, &plain),
            ("The same with `cost B`", &dijkstra, &costly),
            ("A tenth of the cells", &breadth_first, &small),
        ];
        for (name, baseline, input) in rows {
            self.beside(name, baseline, input)?;
        }
        let rows = [
            ("1,000 × 1,000 cells, and then `count`", maze(1000, "") + "count maze\n", 0),
            ("4 × 4, six marks that swap with faces, to the end", swapping_board(), 0),
            ("8 × 8 with a counter, to the memory limit", ENDLESS.to_owned(), 1),
        ];
        for (name, text, status) in rows {
            self.alone(name, &text, status)?;
        }
        Ok(())
    }

    /// Prints a row that compares a search with its baseline.
    pub(crate) fn beside(&self, name: &str, baseline: &Path, input: &Path) -> Result<()> {
        let jobs = [Job::new(baseline, input), Job::cubec(input)];
        let (theirs, ours) = (self.output(jobs[0])?, self.output(jobs[1])?);
        if theirs != ours || ours.contains("-1") {
            return Err(format!("the answers differ, or there is no route: {theirs}{ours}").into());
        }
        let [slow, fast] = turn_about(jobs, 7)?;
        let ratio = median(slow.iter().zip(&fast).map(|(slow, fast)| slow / fast).collect());
        let peak = Job::cubec(input).run(0)?.1 >> 20;
        println!("| {name} | {:.0} | {:.0} | {ratio:.1}× | {peak} |", median(slow), median(fast));
        Ok(())
    }

    /// Prints a row of the same table for a search that has no baseline.
    pub(crate) fn alone(&self, name: &str, text: &str, status: i32) -> Result<()> {
        let input = self.script("alone", text)?;
        let runs = (0..3).map(|_| Job::cubec(&input).run(status));
        let (times, peaks): (Vec<_>, Vec<_>) = runs.collect::<Result<_>>()?;
        let peak = peaks.into_iter().max().unwrap_or_default() >> 20;
        println!("| {name} | | {:.0} | | {peak} |", median(times));
        Ok(())
    }

    pub(crate) fn script(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.folder.path().join(name);
        fs::write(&path, text)?;
        Ok(path)
    }

    fn output(&self, job: Job<'_>) -> Result<String> {
        let path = self.folder.path().join("output");
        Job { output: Some(&path), ..job }.run(0)?;
        Ok(fs::read_to_string(path)?)
    }
}
