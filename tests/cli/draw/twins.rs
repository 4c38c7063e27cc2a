//! Labels that look like one another when turned are underlined, wherever both are in view.

use super::{Picture, draw};
use crate::support::cubec;

const SIX: &str = "die six = T6 B1 N=M S2 E3 W4\n";
const NINE: &str = "die nine = T9 B1 N=W S2 E3 W4\n";

/// The label at each line, in order.
fn underlined(picture: &Picture) -> String {
    let lines = picture.all("rect").filter(|rect| rect.get("height") == Some("4"));
    let mut labels: Vec<_> = lines.map(|line| picture.label_near(line.placing().0)).collect();
    labels.sort_unstable();
    labels.concat()
}

fn on_sheet(script: &str) -> String {
    let page = cubec("sheet", script).clean();
    let pictures = page.split("<svg").skip(1).map(|rest| rest.split_once("</svg>").unwrap().0);
    pictures.map(|svg| underlined(&Picture::read(&format!("<svg{svg}</svg>")))).collect()
}

#[test]
fn a_die_with_both_of_a_pair_has_them_underlined() {
    for pair in ["69", "NZ", "MW", "bq", "dp", "nu"] {
        let (one, other) = pair.split_at(1);
        let die = format!("die a = T={one} B={other} N1 S2 E3 W4\n");
        assert_eq!(underlined(&draw(&die, "")), pair);
        assert_eq!(underlined(&draw(&format!("{die}T={one} S2 E?\n"), "")), one);
    }
    assert_eq!(underlined(&draw("die a = T6 B9 N=M S2 E3 W=F@90\n", "")), "69");
    assert_eq!(underlined(&draw("die a = T6 B6 N=M S=b E=d W4\n", "")), "");
    assert_eq!(underlined(&draw("die a = T6 B9 N1 S2 E3 W4\n", "--pips")), "9");
}

#[test]
fn a_symmetric_twin_that_points_has_a_line_on_either_side() {
    let picture = draw("die a = T=N B=Z N1 S2 E3 W=F@90\n", "");
    let lines = picture.all("rect").filter(|rect| rect.get("height") == Some("4"));
    let middles: Vec<f64> = lines.map(|line| line.number("y") + 2.0).collect();
    assert_eq!(middles, [-28.0, 28.0, -28.0, 28.0]);
}

#[test]
fn a_pair_may_be_split_between_dice_or_options() {
    let which = "which is six\noption T9 S2\noption T6 S2\n";
    assert_eq!(underlined(&draw(&format!("{SIX}{which}"), "")), "669");
    assert_eq!(on_sheet(&format!("{SIX}question Which?\n{which}")), "669");

    let stack = format!("{SIX}{NINE}stack t = six nine\nseen 2 T9\n");
    assert_eq!(underlined(&draw(&stack, "")), "699MW");
    assert_eq!(on_sheet(&format!("{stack}question How many?\ncount t\n")), "6M9W9");

    assert_eq!(on_sheet(&format!("{SIX}{NINE}question Alike?\ncompare six nine\n")), "6M9W");
    assert_eq!(on_sheet(&format!("{NINE}{SIX}question What is it?\nT6 S2 E?\n")), "");
}
