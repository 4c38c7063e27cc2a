//! Multiple choice, stacks, and questions made to order.

use std::fs;

use crate::{Bench, Job, Result, median, turn_about};

const DIE: &str = "die d = T1 B6 N2 S5 E3 W4\n";

impl Bench {
    pub fn questions(&self) -> Result<()> {
        let script = self.folder.path().join("questions.cube");
        println!("| Script | ms | Peak, MiB |\n|---|---|---|");
        let tower = |height| format!("{DIE}stack t = d*{height}\ntouch same\nsum t most S\n");
        let scripts = [
            ("10,000 `which` on nets that point", (0..10_000).map(which).collect(), 0),
            ("A tower of 10,000 under `touch same`", tower(10_000), 0),
            ("A tower of 100,000", tower(100_000), 0),
            ("Six cubes in six colours under `distinct N S E W`", six_cubes(), 0),
            (
                "A 3 × 3 × 3 block under `touch same`",
                format!("{DIE}stack t =\n{}touch same\ncount t\n", "| d*3 d*3 d*3\n".repeat(3)),
                0,
            ),
            (
                "Two rows of 30 under `touch different`, refused",
                format!(
                    "{DIE}stack t =\n{}touch different\ncount t\n",
                    format!("|{}\n", " d".repeat(30)).repeat(2)
                ),
                1,
            ),
        ];
        for (name, text, status) in scripts {
            fs::write(&script, text)?;
            let runs =
                (0..3).map(|_| Job::cubec(&script).run(status)).collect::<Result<Vec<_>>>()?;
            println!(
                "| {name} | {:.0} | {} |",
                median(runs.iter().map(|run| run.0).collect()),
                runs[0].1 >> 20
            );
        }
        println!(
            "\n| `gen`, questions a second | Level 1 | Level 2 | Level 3 |\n|---|---|---|---|"
        );
        // Some kinds have few different questions.
        let kinds = [
            ("net", 500),
            ("fold", 40),
            ("views", 60),
            ("path", 100),
            ("maze", 500),
            ("stack", 60),
        ];
        for (kind, cases) in kinds {
            let commands = [1, 2, 3].map(|level| format!("gen {kind}:{cases} --level {level}"));
            let times = turn_about(
                commands.each_ref().map(|arguments| Job { arguments, ..Job::cubec(&script) }),
                5,
            )?;
            let rates = times.map(|times| format!("{:.0}", f64::from(cases) * 1e3 / median(times)));
            println!("| `{kind}:{cases}` | {} |", rates.join(" | "));
        }
        Ok(())
    }
}

fn which(index: usize) -> String {
    format!(
        "die d{index} =\n| . ↑ . .\n| ● F G@90 ◇\n| . J . .\nwhich is d{index}\n\
         option T=↑ S=F E=G\noption T=↑ S=F E=●\noption T=↑ S=F E=G@90\noption T=↑ S=J E=G@90\n"
    )
}

/// Twenty questions, each on its own die that points and is known from two views.
pub fn on_views() -> String {
    let question = |index| {
        format!(
            "question Which?\ndie d{index} = any F G J K P R\nseen T=F@90 S=G E=J\nseen T=K S=G@180\nwhich is d{index}\n\
             option T=F@90 S=G E=J\noption T=F S=G E=J\noption T=F@90 S=J E=G\noption T=F S=K\n"
        )
    };
    (0..20).map(question).collect()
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
