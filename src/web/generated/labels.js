// Made from the Rust source by `npm run generate`. Do not edit.

export const LONGEST_LABEL = 40;
