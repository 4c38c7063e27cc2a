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

/// Their names in Chinese, German and Spanish, in the same order. These paint a face too, but they point as other words
/// do: stored scripts turn them.
const POINTING_NAMES: [&str; 16] = [
    "红 红色 rot rojo roja",
    "橘色 橙黄 naranja anaranjado",
    "gelb amarillo amarilla",
    "绿 绿色 grün gruen verde",
    "蓝 蓝色 blau azul",
    "lila violett morado morada violeta púrpura",
    "粉 粉色 粉红 粉红色 rosa rosado",
    "棕 棕色 褐色 braun marrón café",
    "黑 黑色 schwarz negro negra",
    "weiß weiss blanco blanca",
    "灰 grau gris",
    "天蓝 天蓝色 türkis hellblau cian celeste",
    "品红 品红色 洋红 fucsia",
    "黄绿 黄绿色 hellgrün lima",
    "golden dorado dorada",
    "银色 silber plateado plateada",
];

fn has(names: &str, name: &str) -> bool {
    names.split(' ').any(|each| each.eq_ignore_ascii_case(name))
}

/// Whether a label stands for a plain colour, which looks the same however it is turned.
pub fn is_plain_colour(label: &Label) -> bool {
    matches!(label, Label::Word(word) if COLOURS.iter().any(|(.., names)| has(names, word)))
}

pub fn named(name: &str) -> Option<Paint> {
    let mut colours = COLOURS.into_iter().zip(POINTING_NAMES);
    let ((surface, ink, _), _) =
        colours.find(|((.., names), more)| has(names, name) || has(more, name))?;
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
    fn every_ink_stands_out_by_lightness_alone() {
        for (surface, ink, names) in COLOURS {
            let [surface, ink] = [surface, ink].map(|colour| luminance(colour) + 0.05);
            assert!(surface.max(ink) / surface.min(ink) >= 4.5, "{names}");
        }
    }
}
