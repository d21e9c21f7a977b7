// The numbers in texels, and the colours that show them.

import { spellFloat, spellNumber } from "./words.js";

/** @import { Bytes } from "./pack.js" */
/** @typedef {{ name: string, numeric: string, offset: number, word_bytes: number, shift: number, bits: number }} Channel */
/** @typedef {{ texel_bytes: number, channels: Channel[], coded?: boolean }} Layout */
/** @typedef {{ bytes: Bytes, layout: Layout, width: number, height: number, size: number[], undefined?: string, notes?: string[] }} Tile Some texels of a slice of that `size`. */
/** @typedef {{ channels: string, min: number, max: number, exposure: number }} Look */

export const NAN_COLOR = [255, 0, 255];
export const INFINITY_COLOR = [0, 255, 255];
/** All of these bits are set in a NaN and in an infinity. */
const HALF_EXPONENT = 0x7c00;

/** @param {number} bits */
function halfValue(bits) {
  const [exponent, mantissa] = [(bits >> 10) & 31, bits & 1023];
  const special = mantissa ? NaN : Infinity;
  const size = exponent === 31 ? special : exponent ? (1024 + mantissa) * 2 ** (exponent - 25) : mantissa * 2 ** -24;
  return bits & 0x8000 ? -size : size;
}

/** By its bits. */
export const HALVES = Float32Array.from({ length: 1 << 16 }, (_, bits) => halfValue(bits));

/**
 * Gives the number that a shader would read from the texel at a byte, except that sRGB stays encoded.
 * @param {ArrayBufferView} bytes @param {Channel} channel @returns {(at: number) => number}
 */
export function channelReader(bytes, { numeric, offset, word_bytes, shift, bits }) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (numeric === "float" && bits === 32) return (at) => view.getFloat32(at + offset, true);
  if (numeric === "float" && bits === 64) return (at) => view.getFloat64(at + offset, true);
  if (bits === 64) return (at) => Number(view[numeric === "signed" ? "getBigInt64" : "getBigUint64"](at + offset, true));
  if (numeric === "float" && bits === 16) return (at) => HALVES[view.getUint16(at + offset, true)];
  /** @param {number} at */
  const word = (at) => {
    let value = 0;
    for (let byte = word_bytes - 1; byte >= 0; byte--) value = (value << 8) | view.getUint8(at + offset + byte);
    return value;
  };
  const most = 2 ** bits - 1;
  const raw = (/** @type {number} */ at) => (word(at) << (32 - shift - bits)) >>> (32 - bits);
  const signed = (/** @type {number} */ at) => (word(at) << (32 - shift - bits)) >> (32 - bits);
  /** @type {Record<string, (at: number) => number>} */
  const readers = {
    unsigned: raw,
    signed,
    snorm: (at) => Math.max(signed(at) / (most >>> 1), -1),
    fixed5: (at) => signed(at) / 32,
    unsigned_float: (at) => HALVES[raw(at) << (15 - bits)],
    shared_exponent: (at) => raw(at) * 2 ** ((word(at) >>> 27) - 24),
  };
  return readers[numeric] ?? ((at) => raw(at) / most);
}

/** In the order R, G, B, A. @param {Layout} layout */
export const orderedChannels = (layout) =>
  layout.channels.toSorted((one, other) => "RGBA".indexOf(one.name) - "RGBA".indexOf(other.name));

/** @param {Tile} tile @param {number} x @param {number} y */
export function texelAt({ bytes, layout, width }, x, y) {
  const at = (y * width + x) * layout.texel_bytes;
  const view = new DataView(bytes.buffer, bytes.byteOffset + at);
  const long = (/** @type {Channel} */ { bits, numeric, offset }) => bits === 64 && numeric !== "float" && String(view[numeric === "signed" ? "getBigInt64" : "getBigUint64"](offset, true));
  return orderedChannels(layout).map((channel) => ({ channel, value: channelReader(bytes, channel)(at), long: long(channel) }));
}

/** @param {Channel} channel @param {number} value */
export const spellChannel = ({ numeric, bits }, value) => (bits === 64 || numeric.endsWith("signed") ? spellNumber(value) : spellFloat(Math.fround(value)));

/** @param {ReturnType<typeof texelAt>} texel */
export function spellTexel(texel) {
  const spelled = texel.map(({ channel, value, long }) => {
    const { name, numeric, bits } = channel;
    const isScaled = numeric === "unorm" || numeric === "srgb";
    return `${name} ${isScaled ? `${value.toFixed(bits > 8 ? 7 : 3)} (${Math.round(value * (2 ** bits - 1))})` : long || spellChannel(channel, value)}`;
  });
  return spelled.join("  ");
}

/** @param {Layout} layout */
export const withoutAlpha = ({ channels }) => channels.filter((channel) => channel.name !== "A" || channels.length === 1);

/** The least and the greatest finite number, alpha aside. @param {Tile} tile */
export function rangeOf({ bytes, layout }) {
  let [min, max] = [Infinity, -Infinity];
  for (const channel of withoutAlpha(layout)) {
    const read = channelReader(bytes, channel);
    for (let at = 0; at < bytes.length; at += layout.texel_bytes) {
      const value = read(at);
      if (value < min && value > -Infinity) min = value;
      if (value > max && value < Infinity) max = value;
    }
  }
  return min < max ? { min, max } : { min: Math.min(0, min), max: Math.max(1, max) };
}

/** Depth and integers would mostly look flat from 0 to 1. @param {Tile} tile @returns {Look} */
export function naturalLook(tile) {
  const [{ name, numeric }] = tile.layout.channels;
  const isFitted = name === "D" || numeric.endsWith("signed");
  return { channels: "RGB", exposure: 0, ...(isFitted ? rangeOf(tile) : { min: 0, max: 1 }) };
}

/** For 4,096 steps of linear light. */
const SRGB_LEVELS = Uint8ClampedArray.from({ length: 4096 }, (_, step) => {
  const light = step / 4095;
  return 255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055);
});

/** @param {Channel} channel */
const isByteFraction = ({ bits, word_bytes, numeric }) => bits === 8 && word_bytes === 1 && /^(unorm|srgb)$/.test(numeric);

/**
 * The quick way for texels of four bytes, which keeps stepping smooth: a table for each byte gives its part of the pixel.
 * @param {Bytes} bytes @param {Channel[]} shown @param {(fraction: number) => number} level @param {Uint32Array} pixels
 */
function paintBytes(bytes, shown, level, pixels) {
  const tables = new Int32Array(4 * 256);
  for (const { name, offset } of shown) {
    const levels = Uint8ClampedArray.from({ length: 256 }, (_, byte) => (name === "A" ? byte : level(byte / 255) * 255));
    levels.forEach((value, byte) => (tables[offset * 256 + byte] = value << (8 * "RGBA".indexOf(name))));
  }
  const opaque = shown.some(({ name }) => name === "A") ? 0 : 0xff << 24;
  const texels = new Int32Array(bytes.buffer, bytes.byteOffset, pixels.length);
  for (let at = 0; at < texels.length; at++) {
    const texel = texels[at];
    pixels[at] = opaque | tables[texel & 255] | tables[256 + ((texel >> 8) & 255)] | tables[512 + ((texel >> 16) & 255)] | tables[768 + (texel >>> 24)];
  }
}

/** @param {number} light */
const srgbLevel = (light) => SRGB_LEVELS[Math.round(Math.min(Math.max(light, 0), 1) * 4095)];

/** @param {number} value */
const markOf = (value) => [...(Number.isNaN(value) ? NAN_COLOR : INFINITY_COLOR), 255];

/** @param {Channel} channel */
const isHalfLight = ({ name, bits, numeric }) => bits === 16 && numeric === "float" && "RGB".includes(name);

/**
 * The quick way for the usual HDR targets: one table gives the level of every half.
 * @param {Bytes} bytes @param {number} texelBytes @param {Channel[]} shown @param {(value: number) => number} level @param {Uint8ClampedArray} pixels
 */
function paintHalves(bytes, texelBytes, shown, level, pixels) {
  const [levels, halves, stride] = [new Uint8Array(HALVES.length), new Uint16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2), texelBytes / 2];
  for (let bits = 0; bits < levels.length; bits++) levels[bits] = srgbLevel(level(HALVES[bits]));
  /** @type {[number, number][]} */
  const marks = [];
  for (const { name, offset } of shown) {
    const first = "RGB".indexOf(name);
    for (let at = offset / 2, pixel = 0; at < halves.length; at += stride, pixel += 4) {
      pixels[pixel + first] = levels[halves[at]];
      if ((halves[at] & HALF_EXPONENT) === HALF_EXPONENT) marks.push([pixel, HALVES[halves[at]]]);
    }
  }
  marks.forEach(([pixel, value]) => pixels.set(markOf(value), pixel));
}

/** One channel alone is grey. @param {Tile} tile @param {Look} look */
export function paint({ bytes, layout, width, height }, { channels, min, max, exposure }) {
  const image = new ImageData(width || 1, height || 1);
  const [pixels, scale] = [image.data, 2 ** exposure / (max - min || 1)];
  new Uint32Array(pixels.buffer).fill(0xff000000);
  const shown = layout.channels.length === 1 ? layout.channels : layout.channels.filter((it) => channels.includes(it.name));
  if (layout.texel_bytes === 4 && bytes.length > 0 && bytes.byteOffset % 4 === 0 && shown.length > 1 && shown.every(isByteFraction)) {
    paintBytes(bytes, shown, (fraction) => (fraction - min) * scale, new Uint32Array(pixels.buffer));
    return image;
  }
  if (bytes.byteOffset % 2 === 0 && shown.length > 1 && shown.every(isHalfLight)) {
    paintHalves(bytes, layout.texel_bytes, shown, (value) => (value - min) * scale, pixels);
    return image;
  }
  /** @type {[number, number][]} */
  const marks = [];
  for (const channel of shown) {
    const [read, first] = [channelReader(bytes, channel), shown.length === 1 ? 0 : "RGBA".indexOf(channel.name)];
    const isLight = /float|exponent/.test(channel.numeric) && "RGB".includes(channel.name);
    for (let at = 0, pixel = first; at < bytes.length; at += layout.texel_bytes, pixel += 4) {
      const value = read(at);
      const level = first === 3 ? value : (value - min) * scale;
      if (!Number.isFinite(value)) marks.push([pixel - first, value]);
      pixels[pixel] = isLight ? srgbLevel(level) : level * 255;
      if (shown.length === 1) pixels[pixel + 1] = pixels[pixel + 2] = pixels[pixel];
    }
  }
  marks.forEach(([pixel, value]) => pixels.set(markOf(value), pixel));
  return image;
}

/** @param {HTMLCanvasElement} canvas @param {ImageData} image */
export const putImage = (canvas, image) => Object.assign(canvas, { width: image.width, height: image.height }).getContext("2d")?.putImageData(image, 0, 0);
