// Made from the Rust source by `npm run generate`. Do not edit.

export const COLOURS = [
  [
    "#c62828",
    "#fff",
    "red 빨강 빨간색 赤 赤色 あか"
  ],
  [
    "#ff9f2e",
    "#111",
    "orange 주황 주황색 橙 橙色 だいだい オレンジ"
  ],
  [
    "#ffe14d",
    "#111",
    "yellow 노랑 노란색 黄 黄色 きいろ"
  ],
  [
    "#23803a",
    "#fff",
    "green 초록 초록색 녹색 緑 緑色 みどり"
  ],
  [
    "#1a56b8",
    "#fff",
    "blue 파랑 파란색 青 青色 あお"
  ],
  [
    "#73309c",
    "#fff",
    "purple violet 보라 보라색 紫 紫色 むらさき"
  ],
  [
    "#ffb0cf",
    "#111",
    "pink 분홍 분홍색 桃色 ピンク"
  ],
  [
    "#7a4a26",
    "#fff",
    "brown 갈색 茶色 ちゃいろ"
  ],
  [
    "#222222",
    "#fff",
    "black 검정 검은색 검정색 黒 黒色 くろ"
  ],
  [
    "#fff",
    "#111",
    "white 하양 흰색 하얀색 白 白色 しろ"
  ],
  [
    "#a8a8a8",
    "#111",
    "grey gray 회색 灰色 はいいろ グレー"
  ],
  [
    "#6fdcee",
    "#111",
    "cyan 하늘색 水色 みずいろ"
  ],
  [
    "#b81f8f",
    "#fff",
    "magenta 자홍 자홍색 マゼンタ"
  ],
  [
    "#b2e05a",
    "#111",
    "lime 연두 연두색 黄緑 きみどり"
  ],
  [
    "#e0b83a",
    "#111",
    "gold 금색 金色"
  ],
  [
    "#d0d3d8",
    "#111",
    "silver 은색 銀色"
  ]
];
