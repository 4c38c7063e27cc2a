// A picture as PNG, drawn by the browser at the size that `cubec draw --format png` gives it.

const SCALE = 2;
/** An iPhone refuses a canvas that is much larger. */
const MOST_PIXELS = 16e6;

/** @type {(svg: string) => string} */
export const addressOf = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** @type {(svg: string) => Promise<Blob>} */
export async function pngOf(svg) {
  const image = Object.assign(new Image(), { src: addressOf(svg) });
  await image.decode();
  const scale = Math.min(SCALE, Math.sqrt(MOST_PIXELS / (image.width * image.height)));
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d");
  context?.drawImage(image, 0, 0, width, height);
  /** @type {Blob | null} */
  const png = context && (await new Promise((resolve) => canvas.toBlob(resolve)));
  if (!png) throw new Error("The browser cannot make a PNG of this picture. Use Save SVG.");
  return png;
}

/** @type {(svg: string) => Promise<void>} */
export async function copyAsPng(svg) {
  try {
    // Safari allows this only during the press, so the item is given before its picture is ready.
    await navigator.clipboard.write([new ClipboardItem({ "image/png": pngOf(svg) })]);
  } catch {
    throw new Error("The browser did not let the page copy the picture. Use Save PNG.");
  }
}
