// What Python asks of the browser, through `host.wait_for`. A bitmap is `[width, height, colours, opacity]`.

import * as pixels from "./pixels.js";
import { PYTHON } from "./release.js";

const python = new URL(`../${PYTHON}/`, import.meta.url).href;
let drawing;
let loadingBrotli;

/** Takes the page's answer to the `draw` that is out. */
export function hearDrawn({ bitmap, failure }) {
  if (bitmap) drawing.resolve(bitmap);
  else drawing.reject(Object.assign(new Error(), { name: failure }));
}

export const services = {
  async decoded(source, longestSide, mostPixels) {
    drawing = Promise.withResolvers();
    postMessage({ kind: "draw", source, longestSide, mostPixels });
    const bitmap = await drawing.promise;
    const context = contextOf(bitmap.width, bitmap.height);
    context.drawImage(bitmap, 0, 0);
    const image = context.getImageData(0, 0, bitmap.width, bitmap.height);
    bitmap.close();
    return pixels.split(image);
  },

  async encoded(bitmap, type) {
    const [width, height] = bitmap;
    const context = contextOf(width, height);
    context.putImageData(new ImageData(pixels.joined(bitmap), width, height), 0, 0);
    return new Uint8Array(await (await context.canvas.convertToBlob({ type, quality: 0.9 })).arrayBuffer());
  },

  greyed: async (colours) => pixels.greyed(colours),
  recoloured: async (colours, table, samples) => pixels.recoloured(colours, table, samples),
  mainColours: async (bitmap, leastShare) => pixels.mainColours(bitmap, leastShare),
  lookAlike: async (one, other) => pixels.lookAlike(one, other),

  /** Gives the bytes, and whether they are all. */
  async unbrotliUpTo(data, mostBytes) {
    const { DecompressStream, BrotliStreamResultCode } = await brotli();
    const { buf, code } = new DecompressStream().decompress(data, mostBytes);
    return [buf, code === BrotliStreamResultCode.ResultSuccess];
  },

  async rareFont(name) {
    const response = await fetch(`${python}fonts/${name}`);
    if (!response.ok) throw new Error(response.statusText);
    return new Uint8Array(await response.arrayBuffer());
  },
};

/** The decompressor's module, ready for use. */
export function brotli() {
  loadingBrotli ??= import(`${python}brotli.js`).then(async (module) => {
    await module.default({ module_or_path: `${python}brotli.wasm` });
    return module;
  });
  return loadingBrotli;
}

function contextOf(width, height) {
  return new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
}
