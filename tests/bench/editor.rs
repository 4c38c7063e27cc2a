//! The time from an edit to its diagnostics and a screenful of hints.

use std::time::Instant;

use serde_json::json;

use crate::client::{Client, edit, range};
use crate::inputs::{self, Problem};
use crate::{Result, median};

pub fn table() -> Result<()> {
    println!("| Text | 10,000 lines, ms | 100,000 lines, ms |\n|---|---|---|");
    let contest = |problem| inputs::cases(problem).take(12_000).collect::<String>();
    let script = |index| {
        format!("die d{index} = T=red B6 N2 S5 E3 W4  # 주사위\nroll N E\nT? N?\nexpect T4 N=red\n")
    };
    let texts = [
        ("Quiz", contest(Problem::Quiz)),
        ("Dance", contest(Problem::Dance)),
        ("Named dice, rolls and expectations", (0..25_000).map(script).collect()),
        ("Every line bad", contest(Problem::Quiz).replace(' ', ",")),
    ];
    for (name, text) in texts {
        let [small, large] = [10_000, 100_000].map(|lines| {
            latency(&text.split_inclusive('\n').take(lines).collect::<String>(), lines as u32)
        });
        println!("| {name} | {small:.1} | {large:.1} |");
    }
    println!("\n| An edit inside | ms |\n|---|---|");
    let scripts = [
        ("30 × 30, solved", inputs::maze(30, "")),
        ("100 × 100 with `cost B`", inputs::maze(100, "  cost B\n")),
        ("4 × 4 with swapping marks, given up", inputs::swapping_board()),
        ("1,000 × 1,000, given up", inputs::maze(1000, "")),
        ("20 `which` on dice that point, known from views", crate::questions::on_views()),
    ];
    for (name, text) in scripts {
        println!("| {name} | {:.1} |", latency(&text, text.lines().count() as u32));
    }
    Ok(())
}

fn latency(text: &str, lines: u32) -> f64 {
    let mut client = Client::open(json!({}), text);
    client.diagnostics(json!(0));
    let middle = lines / 2;
    let times = (1..=21).map(|version| {
        let start = Instant::now();
        client.send(&[edit(version, [middle, 0, middle, 0], " ")]);
        client.diagnostics(json!(version));
        client.ask("inlayHint", json!({ "range": range([middle, 0, middle + 60, 0]) }));
        start.elapsed().as_secs_f64() * 1e3
    });
    median(times.collect())
}
