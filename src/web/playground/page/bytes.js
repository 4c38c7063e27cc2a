// Base 64 and compression, for the module and for links.

/** @type {(text: string) => Uint8Array<ArrayBuffer>} */
export function fromBase64(text) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/**
 * In the alphabet that an address can hold.
 * @type {(bytes: Uint8Array) => string}
 */
export const toBase64 = (bytes) =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

/**
 * Stops as soon as the result is longer than `limit`, since a short input can unpack to gigabytes.
 * @type {(input: BlobPart, through: GenericTransformStream, limit?: number) => Promise<Uint8Array<ArrayBuffer>>}
 */
export async function transform(input, through, limit = Infinity) {
  const reader = new Blob([input]).stream().pipeThrough(through).getReader();
  const pieces = [];
  let length = 0;
  while (length <= limit) {
    const { done, value } = await reader.read();
    if (done) break;
    pieces.push(value);
    length += value.length;
  }
  await reader.cancel();
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}
