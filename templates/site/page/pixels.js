// The loops over pixels that Pillow does on the desktop: see aidgen/files/bitmaps.py.
// A bitmap is `[width, height, colours, opacity]`, whose opacity is empty if nothing shows through.

const CHANNELS = [0, 1, 2];

/** The bitmap of a canvas's `ImageData`. */
export function split({ width, height, data }) {
  const [colours, opacity] = [new Uint8Array(3 * width * height), new Uint8Array(width * height)];
  for (let pixel = 0; pixel < opacity.length; pixel++) {
    for (let channel = 0; channel < 3; channel++) colours[3 * pixel + channel] = data[4 * pixel + channel];
    opacity[pixel] = data[4 * pixel + 3];
  }
  if (opacity.every((level) => level === 255)) return [width, height, colours, new Uint8Array()];
  for (let pixel = 0; pixel < opacity.length; pixel++) {
    if (!opacity[pixel]) spread([width, height, colours, opacity], pixel);
  }
  return [width, height, colours, opacity];
}

// A PDF viewer blends what lies under clear pixels into the edge, so they take the colour around them, or white.
function spread(bitmap, pixel) {
  const sums = sumsAround(bitmap, pixel);
  for (let channel = 0; channel < 3; channel++) {
    bitmap[2][3 * pixel + channel] = sums[3] ? Math.round((255 * sums[channel]) / sums[3]) : 255;
  }
}

// Red, green and blue weighted by opacity, and the opacity, of the nine pixels around one.
function sumsAround([width, height, colours, opacity], pixel) {
  const [x, y] = [pixel % width, Math.floor(pixel / width)];
  const sums = [0, 0, 0, 0];
  for (let near = 0; near < 9; near++) {
    const at = within(y - 1 + Math.floor(near / 3), height) * width + within(x - 1 + (near % 3), width);
    const level = opacity.length ? opacity[at] : 255;
    if (!level) continue;
    for (let channel = 0; channel < 3; channel++) sums[channel] += (colours[3 * at + channel] * level) / 255;
    sums[3] += level;
  }
  return sums;
}

function within(position, length) {
  return Math.max(0, Math.min(length - 1, position));
}

/** Red, green, blue and opacity for each pixel, as a canvas takes them. */
export function joined([width, height, colours, opacity]) {
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let pixel = 0; pixel < width * height; pixel++) {
    for (let channel = 0; channel < 3; channel++) data[4 * pixel + channel] = colours[3 * pixel + channel];
    if (opacity.length) data[4 * pixel + 3] = opacity[pixel];
  }
  return data;
}

export function greyed(colours) {
  const grey = new Uint8Array(colours.length);
  for (let at = 0; at < colours.length; at += 3) {
    grey[at] = Math.round(0.299 * colours[at] + 0.587 * colours[at + 1] + 0.114 * colours[at + 2]);
    grey[at + 1] = grey[at + 2] = grey[at];
  }
  return grey;
}

/** `table` has the new colour for each of `samples` reds, each of as many greens, and each of as many blues. */
export function recoloured(colours, table, samples) {
  const [changed, known] = [new Uint8Array(colours.length), new Map()];
  for (let at = 0; at < colours.length; at += 3) {
    const key = (colours[at] << 16) | (colours[at + 1] << 8) | colours[at + 2];
    if (!known.has(key)) known.set(key, blended(colours.subarray(at, at + 3), table, samples));
    changed.set(known.get(key), at);
  }
  return changed;
}

function blended(colour, table, samples) {
  const places = [...colour].map((level) => (level * (samples - 1)) / 255);
  const sums = [0, 0, 0];
  for (let corner = 0; corner < 8; corner++) {
    const steps = places.map((place, axis) => Math.min(Math.floor(place), samples - 2) + ((corner >> axis) & 1));
    const weight = steps.reduce((product, step, axis) => product * (1 - Math.abs(places[axis] - step)), 1);
    const at = 3 * steps.reduce((index, step) => index * samples + step);
    for (const channel of CHANNELS) sums[channel] += weight * table[at + channel];
  }
  return sums.map(Math.round);
}

/** The colours, to the nearest 17 in each channel, that have more than this share of all that shows. */
export function mainColours(bitmap, leastShare) {
  const rough = joined(bitmap).map((level) => Math.round(level / 17));
  const shares = new Map();
  let whole = 0;
  for (let at = 0; at < rough.length; at += 4) {
    const key = (rough[at] << 8) | (rough[at + 1] << 4) | rough[at + 2];
    shares.set(key, (shares.get(key) ?? 0) + rough[at + 3]);
    whole += rough[at + 3];
  }
  const main = [...shares].filter(([, share]) => share > whole * leastShare);
  return main.map(([key]) => [key >> 8, (key >> 4) & 15, key & 15].map((step) => 17 * step));
}

/** Whether two bitmaps of one size, once blurred a little, differ nowhere by much and hardly anywhere at all. */
export function lookAlike(one, other) {
  const [count, differing] = [one[0] * one[1], [0, 0, 0, 0]];
  for (let pixel = 0; pixel < count; pixel++) {
    const [ours, theirs] = [sumsAround(one, pixel), sumsAround(other, pixel)];
    for (let channel = 0; channel < 4; channel++) {
      const difference = Math.abs(ours[channel] - theirs[channel]) / 9;
      if (difference >= 64) return false;
      if (difference >= 8) differing[channel]++;
    }
  }
  return differing.every((pixels) => pixels <= count * 0.02);
}
