// Made from the Rust source by `npm run generate`. Do not edit.

export const CROSS = {
  "B": [
    1,
    3
  ],
  "E": [
    1,
    2
  ],
  "N": [
    0,
    1
  ],
  "S": [
    2,
    1
  ],
  "T": [
    1,
    1
  ],
  "W": [
    1,
    0
  ]
};
