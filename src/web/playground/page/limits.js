// How much a script may hold. Every keystroke checks the whole of it, and the browser has to keep it.

export const TEXT_LIMIT = 2_000_000;

/** No encoding takes more bytes for a character, even with CRLF in UTF-16. */
export const BYTE_LIMIT = 4 * TEXT_LIMIT + 4;

/** @type {(what: string) => string} */
export const tooLong = (what) =>
  `${what} is over the playground's limit of ${TEXT_LIMIT.toLocaleString("en")} characters, so your text is as it was. The cubec command reads files of up to 1 GiB.`;
