//! The labels that name a colour.

use super::Label;

pub const INK: &str = "#111";
pub const PAPER: &str = "#fff";

/// A surface's colour, and one that reads well on it, in black and white too.
#[derive(Clone, Copy)]
pub struct Paint {
    pub surface: &'static str,
    pub ink: &'static str,
}

pub const PLAIN: Paint = Paint { surface: PAPER, ink: INK };

/// Each surface and its ink, with its names in English, Korean and Japanese.
const COLOURS: [(&str, &str, &str); 16] = [
    ("#c62828", PAPER, "red 빨강 빨간색 赤 赤色 あか"),
    ("#ff9f2e", INK, "orange 주황 주황색 橙 橙色 だいだい オレンジ"),
    ("#ffe14d", INK, "yellow 노랑 노란색 黄 黄色 きいろ"),
    ("#23803a", PAPER, "green 초록 초록색 녹색 緑 緑色 みどり"),
    ("#1a56b8", PAPER, "blue 파랑 파란색 青 青色 あお"),
    ("#73309c", PAPER, "purple violet 보라 보라색 紫 紫色 むらさき"),
    ("#ffb0cf", INK, "pink 분홍 분홍색 桃色 ピンク"),
    ("#7a4a26", PAPER, "brown 갈색 茶色 ちゃいろ"),
    ("#222222", PAPER, "black 검정 검은색 검정색 黒 黒色 くろ"),
    (PAPER, INK, "white 하양 흰색 하얀색 白 白色 しろ"),
    ("#a8a8a8", INK, "grey gray 회색 灰色 はいいろ グレー"),
    ("#6fdcee", INK, "cyan 하늘색 水色 みずいろ"),
    ("#b81f8f", PAPER, "magenta 자홍 자홍색 マゼンタ"),
    ("#b2e05a", INK, "lime 연두 연두색 黄緑 きみどり"),
    ("#e0b83a", INK, "gold 금색 金色"),
    ("#d0d3d8", INK, "silver 은색 銀色"),
];

pub fn named(name: &str) -> Option<Paint> {
    let has_name = |names: &str| names.split(' ').any(|each| each.eq_ignore_ascii_case(name));
    let &(surface, ink, _) = COLOURS.iter().find(|(.., names)| has_name(names))?;
    Some(Paint { surface, ink })
}

pub fn of(label: &Label) -> Option<Paint> {
    match label {
        Label::Word(word) => named(word),
        Label::Number(_) => None,
    }
}

#[cfg(test)]
mod tests {
    use super::COLOURS;

    /// As WCAG 2 defines it.
    fn luminance(colour: &str) -> f64 {
        let digits = (colour.len() - 1) / 3;
        let channel = |index: usize| {
            let hex = colour[1 + index * digits..][..digits].repeat(2 / digits);
            let value = f64::from(u8::from_str_radix(&hex, 16).unwrap()) / 255.0;
            if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
        };
        0.2126 * channel(0) + 0.7152 * channel(1) + 0.0722 * channel(2)
    }

    #[test]
    fn the_page_has_the_colours() {
        crate::testing::generated::constant("colours.js", "COLOURS", COLOURS);
    }

    #[test]
    fn every_ink_stands_out_by_lightness_alone() {
        for (surface, ink, names) in COLOURS {
            let [surface, ink] = [surface, ink].map(|colour| luminance(colour) + 0.05);
            assert!(surface.max(ink) / surface.min(ink) >= 4.5, "{names}");
        }
    }
}
