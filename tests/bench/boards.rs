//! Searches on boards, against a C++ search that has one board's rules built in.

use std::fs;
use std::path::PathBuf;

use crate::inputs::{maze, swapping_board};
use crate::{Bench, Job, Result, median, turn_about};

impl Bench {
    pub(crate) fn boards(&self) -> Result<()> {
        let baseline = self.build("maze_plain")?;
        let plain = self.script("plain", &maze(1000, ""))?;
        let small = self.script("small", &maze(316, ""))?;
        let costly = self.script("costly", &maze(1000, "  cost B\n"))?;
        let swapping = self.script("swapping", &swapping_board())?;
        for input in [&plain, &small] {
            let answers =
                [Job::new(&baseline, input), Job::cubec(input)].map(|job| self.output(job));
            let [theirs, ours] = answers;
            let (theirs, ours) = (theirs?, ours?);
            if theirs != ours || ours.contains("-1") {
                return Err(format!("the routes differ, or there is none: {theirs}{ours}").into());
            }
        }
        println!(
            "| `solve` | Baseline, ms | cubec, ms | Ratio | Peak, MiB |\n|---|---|---|---|---|"
        );
        let rows = [
            ("1,000 × 1,000 cells, 8% walls", &plain, &plain),
            ("The same with `cost B`", &plain, &costly),
            ("A tenth of the cells", &small, &small),
        ];
        for (name, theirs, ours) in rows {
            let [slow, fast] = turn_about([Job::new(&baseline, theirs), Job::cubec(ours)], 7)?;
            let ratio = median(slow.iter().zip(&fast).map(|(slow, fast)| slow / fast).collect());
            let peak = Job::cubec(ours).run(0)?.1 >> 20;
            println!(
                "| {name} | {:.0} | {:.0} | {ratio:.1}× | {peak} |",
                median(slow),
                median(fast)
            );
        }
        let [times] = turn_about([Job::cubec(&swapping)], 3)?;
        let peak = Job::cubec(&swapping).run(0)?.1 >> 20;
        println!(
            "| 4 × 4, six marks that swap with faces, to the end | | {:.0} | | {peak} |",
            median(times)
        );
        Ok(())
    }

    fn script(&self, name: &str, text: &str) -> Result<PathBuf> {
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
