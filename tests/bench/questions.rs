//! Multiple choice, and questions made to order.

use std::fs;

use crate::{Bench, Job, Result, median, turn_about};

impl Bench {
    pub fn questions(&self) -> Result<()> {
        let script = self.folder.path().join("questions.cube");
        println!(
            "| 10,000 `which` | Size, MiB | `run`, ms | `run`, MiB | `check`, MiB |\n|---|---|---|---|---|"
        );
        let scripts = [
            ("On nets that point", (0..10_000).map(which).collect()),
            ("On dice that point, known from views", on_views(10_000)),
        ];
        for (name, text) in scripts {
            fs::write(&script, &text)?;
            let runs = (0..3).map(|_| Job::cubec(&script).run(0)).collect::<Result<Vec<_>>>()?;
            let checked = Job { arguments: "check", ..Job::cubec(&script) }.run(0)?;
            println!(
                "| {name} | {:.1} | {:.0} | {} | {} |",
                text.len() as f64 / f64::from(1 << 20),
                median(runs.iter().map(|run| run.0).collect()),
                runs[0].1 >> 20,
                checked.1 >> 20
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

/// Questions, each on its own die that points and is known from two views.
pub fn on_views(count: usize) -> String {
    let question = |index| {
        format!(
            "question Which?\ndie d{index} = any F G J K P R\nseen T=F@90 S=G E=J\nseen T=K S=G@180\nwhich is d{index}\n\
             option T=F@90 S=G E=J\noption T=F S=G E=J\noption T=F@90 S=J E=G\noption T=F S=K\n"
        )
    };
    (0..count).map(question).collect()
}
