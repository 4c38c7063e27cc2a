//! What is drawn is what is checked: the turn of each label, read back from the picture, against vectors in space.

use super::svg::{Element, Picture, Point};
use super::{draw, sheet};
use crate::naive::{LETTERS, SIDES, Vector, rolled};
use crate::nets::{fold, hexominoes};
use crate::support::{Random, cubec};

const LABELS: [&str; 6] = ["F", "G", "J", "K", "P", "R"];

/// The way that a label faces, and the way that its top points.
type Placed = [Vector; 2];

fn minus(vector: Vector) -> Vector {
    vector.map(|part| -part)
}

fn is_along(a: Point, b: Point) -> bool {
    (a.0 * b.0 + a.1 * b.1) / (a.0.hypot(a.1) * b.0.hypot(b.1)) > 0.999
}

/// The rolls that lead to each of the 24 positions, and the labels there.
fn positions(start: Vec<Placed>) -> Vec<(String, Vec<Placed>)> {
    let mut all = vec![("N*0".to_owned(), start)];
    let mut next = 0;
    while let Some((rolls, labels)) = all.get(next).cloned() {
        for way in 1..=2 {
            let moved: Vec<_> =
                labels.iter().map(|label| label.map(|it| rolled(it, SIDES[way]))).collect();
            if all.iter().all(|(_, known)| *known != moved) {
                all.push((format!("{rolls} {}", LETTERS[way]), moved));
            }
        }
        next += 1;
    }
    all
}

/// Where each of the three outward directions goes on the page. It is worked out from the picture alone.
fn projected(picture: &Picture) -> Vec<Point> {
    let faces: Vec<_> = picture.all("polygon").map(Element::corners).collect();
    let is_shared = |a: &&Point| {
        faces.iter().all(|face| face.iter().any(|b| (a.0 - b.0).hypot(a.1 - b.1) < 0.1))
    };
    let corner = faces[0].iter().find(is_shared).unwrap();
    let sum = |points: &[Point]| {
        points.iter().fold((0.0, 0.0), |sum, point| (sum.0 + point.0, sum.1 + point.1))
    };
    let centres: Vec<Point> =
        faces.iter().map(|face| sum(face)).map(|(x, y)| (x / 4.0, y / 4.0)).collect();
    let middle = ((sum(&centres).0 - corner.0) / 2.0, (sum(&centres).1 - corner.1) / 2.0);
    centres.iter().map(|centre| (centre.0 - middle.0, centre.1 - middle.1)).collect()
}

fn assert_cube(picture: &Picture, labels: &[Placed]) {
    let on_page = projected(picture);
    let texts: Vec<_> = picture.bold().take(3).collect();
    let placed: Vec<Placed> = texts
        .iter()
        .map(|text| labels[LABELS.iter().position(|it| *it == text.text).unwrap()])
        .collect();
    let project = |vector: Vector| {
        let parts = placed
            .iter()
            .map(|[out, _]| f64::from((0..3).map(|axis| out[axis] * vector[axis]).sum::<i32>()));
        parts
            .zip(&on_page)
            .fold((0.0, 0.0), |sum, (part, way)| (sum.0 + part * way.0, sum.1 + part * way.1))
    };
    for (text, [_, top]) in texts.iter().zip(&placed) {
        assert!(is_along(text.placing().1, project(*top)) && !text.is_mirrored(), "{}", text.text);
    }
    // Seen from outside a corner, a right-handed three go anticlockwise, which is negative where y goes down.
    let [a, b, c] = [0, 1, 2].map(|index| placed[index][0]);
    let volume: i32 = (0..3)
        .map(|i| a[i] * (b[(i + 1) % 3] * c[(i + 2) % 3] - b[(i + 2) % 3] * c[(i + 1) % 3]))
        .sum();
    let area = on_page[0].0 * on_page[1].1 - on_page[0].1 * on_page[1].0;
    assert!(f64::from(volume) * area < 0.0);
}

#[test]
fn labels_turn_truly_on_all_11_nets_in_all_24_positions() {
    let mut random = Random::new(1);
    let (mut nets, mut cubes) = (0, 0);
    for squares in hexominoes() {
        let frames = fold(&squares);
        if SIDES.iter().any(|side| frames.iter().all(|[out, ..]| out != side)) {
            continue;
        }
        let turns = [(); 6].map(|()| random.below(4));
        let mut script = "die d =\n".to_owned();
        for south in 0..=squares.iter().map(|square| square.0).max().unwrap() {
            let cell = |east| squares.iter().position(|&square| square == (south, east));
            let cells = (0..6).map(|east| {
                cell(east).map_or(" .".into(), |at| format!(" {}@{}", LABELS[at], 90 * turns[at]))
            });
            script += &format!("|{}\n", cells.collect::<String>());
        }
        let placed = frames
            .iter()
            .zip(turns)
            .map(|(&[out, up, right], turn)| [out, [up, right, minus(up), minus(right)][turn]]);
        let mut expected = Vec::new();
        for (rolls, labels) in positions(placed.collect()) {
            script += &format!("use d\nroll {rolls}\n");
            for query in ["T? S? E?\n", "B? N? W?\n"] {
                script += query;
                expected.push((format!("line-{}.svg", script.lines().count()), labels.clone()));
            }
        }
        let files = sheet(&script, "--answers");
        let picture =
            |name: &str| Picture::read(&files.iter().find(|file| file.0 == name).unwrap().1);
        for (text, turn) in picture("line-1.svg").bold().zip(turns) {
            assert!(is_along(
                text.placing().1,
                [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)][turn]
            ));
        }
        expected.iter().for_each(|(name, labels)| assert_cube(&picture(name), labels));
        nets += 1;
        cubes += expected.len();
    }
    assert_eq!((nets, cubes), (11, 11 * 24 * 2));
}

#[test]
fn the_cross_of_a_die_folds_back_into_it() {
    let die = "die d = T=F@90 B=G N=J@180 S=K@270 E=P W=R@90\n";
    let picture = draw(die, "");
    let cell = |label: &str| {
        let (x, y) = picture.bold().find(|text| text.text == label).unwrap().placing().1;
        format!("{label}@{}", (x.atan2(-y).to_degrees().round() as i32).rem_euclid(360))
    };
    let [n, w, t, e, b, s] = ["J", "R", "F", "P", "G", "K"].map(cell);
    let script =
        format!("{die}die e =\n| . {n} . .\n| {w} {t} {e} {b}\n| . {s} . .\ncompare d e\n");
    assert_eq!(cubec("run", script).clean(), "d vs e: same\n");
}

#[test]
fn a_label_is_drawn_with_the_symmetry_that_it_is_checked_with() {
    for label in "● ○ ◎ ■ □ ◆ ◇ ✚ × H I N O S X Z l o s x z 0 8 ↔ ↕".split(' ')
    {
        let picture = draw(&format!("die d = T={label}@0 B=_ N=_ S=_ E=_ W=_\n"), "");
        let shapes: Vec<_> =
            picture.all("path").map(|path| path.get("aria-label").unwrap()).collect();
        assert_eq!((shapes, picture.labels()), (vec![label], vec![]));
    }
    let with = |label: &str| draw(&format!("die d = T={label}@0 B=_ N=_ S=_ E=_ W=_\n"), "");
    assert_eq!(with("red").labels(), ["red"; 4]);
    assert_eq!(with("⚄").all("circle").count(), 5);
    assert_eq!(with("⬛").all("rect").count(), with("F").all("rect").count() + 1);
    let open = draw("die d = T=F@90 B=G N=J S=K E=P W=R\nT=F@any B?\n", "");
    assert!(open.all("circle").all(|ring| ring.get("stroke-dasharray").is_some()));
    assert_eq!(open.all("circle").count(), 1);
}

#[test]
fn pips_lie_the_same_way_on_a_net_and_on_its_cubes() {
    let dots = |script: String, flags| {
        let picture = draw(&script, flags);
        // The answer under a cube moves it, so places count from its first face.
        let origin = picture.all("rect").nth(1).unwrap().placing().0;
        let place = |dot: &Element| dot.moved((dot.number("cx"), dot.number("cy")));
        let mut places: Vec<_> = picture
            .all("circle")
            .map(place)
            .map(|(x, y)| {
                ((x - origin.0 + 0.123).round() as i32, (y - origin.1 + 0.123).round() as i32)
            })
            .collect();
        places.sort_unstable();
        places
    };
    let (numbers, pips) = ("die d = T1 B6 N2 S5 E3 W4\n", "die d = T=⚀@0 B=⚅ N=⚁ S=⚄ E=⚂ W=⚃\n");
    assert_eq!(dots(numbers.into(), "--pips"), dots(pips.into(), ""));
    for rolls in ["N*2", "S", "W", "W N", "E E S"] {
        let as_cube = |die: &str, flags| dots(format!("{die}roll {rolls}\nT? S? E?\n"), flags);
        assert_eq!(as_cube(numbers, "--pips --answers"), as_cube(pips, "--answers"), "{rolls}");
    }
}
