//! The time from an edit to its diagnostics and a screenful of hints, and from a keystroke to hover or completion.
//!
//! A text with faults is checked twice, the second time behind the typing. The largest maze and the `which` questions take
//! their time in the check itself, which no keystroke can put off.

use std::thread;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::client::{Client, attentive, edit, range};
use crate::inputs::{self, Problem};
use crate::{Result, boards, median, questions, stacks};

const BETWEEN_KEYS: Duration = Duration::from_millis(30);
const MAYBE: &str = "die p = any A B C D F G\nseen T=A@0 S=B@any\nmaybe T? S? E? N?\n";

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
    println!("\n| Script | Hover, ms | Completion, ms | Settled, ms |\n|---|---|---|---|");
    let block = stacks::block([3, 3, 3], "touch same\ncount t\nstack u = d*2\nin u 1 T?");
    let scripts = [
        ("3 × 3 × 3 under `touch same`, and a stack with E906", block),
        ("A maze of 300 × 300 with `cost B`", inputs::maze(300, "  cost B\n")),
        ("A maze of 1,000 × 1,000", inputs::maze(1000, "")),
        ("A board with a counter, to the memory limit", boards::ENDLESS.to_owned()),
        ("A `maybe` with 92,160 answers", MAYBE.to_owned()),
        ("500 lines with assorted slips", slips()),
        ("20 `which` on dice that point, known from views", questions::on_views(20)),
    ];
    for (name, text) in scripts {
        let [hover, completion] = ["hover", "completion"].map(|method| typing(&text, method));
        let start = Instant::now();
        let mut client = Client::open(attentive(), &text);
        client.settled_hints();
        client.diagnostics(json!(0));
        let settled = start.elapsed().as_secs_f64() * 1e3;
        end(client);
        println!("| {name} | {hover:.1} | {completion:.1} | {settled:.0} |");
    }
    Ok(())
}

fn slips() -> String {
    let lines = |index| {
        format!(
            "die d{index} = T1 B6 N2 S5 E3 W4\nrol N,E wset\nT1,N2 E?\nplace top 1 north 2\nexpcet T{index}\n\
             die e{index} T1 B6 N2 S5 E3 W4\nstack s{index} = d{index} x 3\ncomapre d{index} with e{index}\nspin leftt\nTl N2 E ?\n"
        )
    };
    (0..50).map(lines).collect()
}

/// The 95th percentile of 100 keystrokes at the end of a text that has just been opened.
fn typing(text: &str, method: &str) -> f64 {
    let mut client = Client::open(attentive(), text);
    client.hints();
    let (mut line, mut column) = (text.lines().count() as u32, 0);
    let times = (1..=100).zip("roll N E\n".chars().cycle()).map(|(version, key)| {
        thread::sleep(BETWEEN_KEYS);
        let start = Instant::now();
        client.send(&[edit(version, [line, column, line, column], &key.to_string())]);
        (line, column) = if key == '\n' { (line + 1, 0) } else { (line, column + 1) };
        client.ask(method, json!({ "position": { "line": line, "character": column } }));
        start.elapsed().as_secs_f64() * 1e3
    });
    let mut times = Vec::from_iter(times);
    end(client);
    times.sort_by(f64::total_cmp);
    times[94]
}

/// So that its searches do not slow the next row.
fn end(Client { mut server, input, .. }: Client) {
    drop(input);
    let _ = server.wait();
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
