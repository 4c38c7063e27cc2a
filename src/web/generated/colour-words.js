// Made from the Rust source by `npm run generate`. Do not edit.

export const POINTING_NAMES = [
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
  "银色 silber plateado plateada"
];
