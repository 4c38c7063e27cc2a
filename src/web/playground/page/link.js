// A script in an address's fragment, which a browser sends to no server.

import { fromBase64, toBase64, transform } from "./bytes.js";
import { BYTE_LIMIT, TEXT_LIMIT, tooLong } from "./limits.js";
import { fileName } from "./naming.js";

/** Browsers take a little more, and chat and mail programs much less. */
const LINK_LIMIT = 100_000;

/** @type {(script: Example) => Promise<string>} */
export async function linkTo({ name, text }) {
  const script = toBase64(await transform(text, new CompressionStream("deflate")));
  if (script.length > LINK_LIMIT) {
    throw new Error("This script is too long for a link. Save it, and send the file.");
  }
  // It ends in `.cube`. Markdown and chat programs would cut off the `_` or `-` that the script may end in.
  const fields = new URLSearchParams({ script, name: fileName(name, "linked") });
  return `${location.href.split("#")[0]}#${fields}`;
}

/**
 * The format has a checksum, so a link that was cut short or changed gives no script at all.
 * @type {(fragment: string) => Promise<Example>}
 */
export async function scriptIn(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  let text;
  try {
    const packed = fromBase64(fields.get("script") ?? "");
    const bytes = await transform(packed, new DecompressionStream("deflate"), BYTE_LIMIT);
    const decoder = new TextDecoder("utf-8", { fatal: true });
    text = bytes.length > BYTE_LIMIT ? undefined : decoder.decode(bytes);
  } catch {
    throw new Error(
      "This link is broken: it may have been cut short when it was copied. Your text is as it was.",
    );
  }
  if (text === undefined || text.length > TEXT_LIMIT) throw new Error(tooLong("The link's script"));
  return { name: fileName(fields.get("name") ?? "", "linked"), text };
}
