//! Searches of stacks, against a C++ search that has their dice and their rule built in.
//!
//! That takes the dice as they are written, which here is the best order, and merges states in a `std::unordered_map`. cubec
//! is ahead where few positions fit each state, and behind where many do. In a tower, its time goes on planning each die.

use crate::{Bench, Result};

const DIE: &str = "die d = T1 B6 N2 S5 E3 W4\n";

/// A full block of ordinary dice, and the lines after its rows.
pub fn block([rows, columns, height]: [usize; 3], lines: &str) -> String {
    let row = format!("|{}\n", format!(" d*{height}").repeat(columns));
    format!("{DIE}stack t =\n{}{lines}\n", row.repeat(rows))
}

impl Bench {
    pub(crate) fn stacks(&self) -> Result<()> {
        let baseline = self.build("stack_plain")?;
        println!("| Stack | Baseline, ms | cubec, ms | Ratio | Peak, MiB |\n|---|---|---|---|---|");
        let rows = [
            ("5 × 4 × 3, `touch same`, `count`", block([5, 4, 3], "touch same\ncount t")),
            (
                "30 rows of 4, `touch different`, `sum most`",
                block([30, 4, 1], "touch different\nsum t most S"),
            ),
            (
                "A tower of 100,000, `touch same`, `sum most`",
                block([1, 1, 100_000], "touch same\nsum t most S"),
            ),
        ];
        for (name, text) in rows {
            self.beside(name, &baseline, &self.script("stack", &text)?)?;
        }
        let asked = |height| {
            let lines = (1..=height).map(|die| format!("\nin t {die} T?")).collect::<String>();
            block([1, 1, height], &format!("touch same\nseen 1 B1{lines}"))
        };
        let unasked =
            (0..180).map(|index| format!("stack t{index} = d*100000\n")).collect::<String>();
        let rows = [
            (
                "Two rows of 30, `touch different`, `count`",
                block([2, 30, 1], "touch different\ncount t"),
                0,
            ),
            ("5 × 5 × 5, `touch same`, `count`", block([5, 5, 5], "touch same\ncount t"), 0),
            (
                "40 × 40 × 40, `touch different`, `solve`",
                block([40, 40, 40], "touch different\nsolve t"),
                0,
            ),
            (
                "3 × 3 × 3, `touch different`, `count`, refused",
                block([3, 3, 3], "touch different\ncount t"),
                1,
            ),
            (
                "300 rows of 6, `touch different`, `count`, refused",
                block([300, 6, 1], "touch different\ncount t"),
                1,
            ),
            (
                "8 × 8 × 8, `touch same`, `count`, to the memory limit",
                block([8, 8, 8], "touch same\ncount t"),
                1,
            ),
            ("Six cubes in six colours, `distinct N S E W`, `count`", six_cubes(), 0),
            ("A tower of 2,000 with an `in` for each die", asked(2000), 0),
            ("The same of 20,000", asked(20_000), 0),
            ("180 towers of 100,000 that nothing asks about", format!("{DIE}{unasked}"), 0),
        ];
        rows.into_iter().try_for_each(|(name, text, status)| self.alone(name, &text, status))
    }
}

fn six_cubes() -> String {
    let dice = ["abcdef", "acbdfe", "adbecf", "aebfdc", "afcbed", "bacfde"].iter().enumerate().map(
        |(index, labels)| {
            let faces = "TBNSEW"
                .chars()
                .zip(labels.chars())
                .map(|(side, label)| format!(" {side}={label}"));
            format!("die c{index} ={}\n", faces.collect::<String>())
        },
    );
    dice.collect::<String>() + "stack t = c0 c1 c2 c3 c4 c5\ndistinct N S E W\ncount t\n"
}
