// Made from the Rust source by `npm run generate`. Do not edit.

export const TWINS = [
  "69",
  "NZ",
  "MW",
  "bq",
  "dp",
  "nu"
];
