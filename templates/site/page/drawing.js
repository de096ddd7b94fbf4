// Reading a picture for the worker, which cannot draw an SVG or learn a picture's size without decoding it.

/** A file's bytes made no larger than `longestSide`, or an SVG's text drawn at that size, as an `ImageBitmap`. */
export async function drawn(source, longestSide, mostPixels) {
  const isSvg = typeof source === "string";
  // With no type, bytes are never taken for an SVG.
  const image = await loaded(new Blob([source], { type: isSvg ? "image/svg+xml" : "" }));
  try {
    const { naturalWidth, naturalHeight } = image;
    if (!isSvg && naturalWidth * naturalHeight > mostPixels) throw new RangeError();
    const scale = Math.min(isSvg ? Infinity : 1, longestSide / Math.max(naturalWidth, naturalHeight));
    const [width, height] = [naturalWidth, naturalHeight].map((side) => Math.max(1, Math.round(side * scale)));
    if (!isSvg) return await createImageBitmap(image, { resizeWidth: width, resizeHeight: height, resizeQuality: "high" });
    const canvas = new OffscreenCanvas(width, height);
    canvas.getContext("2d", { willReadFrequently: true }).drawImage(image, 0, 0, width, height);
    return canvas.transferToImageBitmap();
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

function loaded(blob) {
  return new Promise((resolve, reject) => {
    const image = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
    image.onload = () => resolve(image);
    image.onerror = () => {
      URL.revokeObjectURL(image.src);
      reject(new Error());
    };
  });
}
