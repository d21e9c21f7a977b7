// Where an image lies in its view. The address has its zoom as a multiple of the one that fits, and the centre as
// fractions of its size, so that a smaller mip or target takes the same place.

import { go, number, text } from "./address.js";
import { clamp } from "./words.js";

const MARGIN = 16;
const MAX_TEXEL_PIXELS = 128;

export class Camera {
  /** @param {number[]} view Its size in CSS pixels. @param {number[]} size Of the image. */
  constructor(view, size) {
    this.view = view;
    this.size = size;
    this.fit = Math.max(Math.min(...view.map((side, axis) => (side - MARGIN) / size[axis])), 1e-4);
    const zoom = this.fit * Math.abs(number("zoom") || 1);
    /** Pixels for each texel. It is negative downwards if the image is flipped. */
    this.scale = [zoom, text("flip") ? -zoom : zoom];
    this.centre = [number("cx"), number("cy")].map((fraction, axis) => clamp(fraction ?? 0.5, 0, 1) * size[axis]);
  }

  /** @param {number[]} pixel From the corner of the view. */
  texelAt = (pixel) => pixel.map((at, axis) => this.centre[axis] + (at - this.view[axis] / 2) / this.scale[axis]);

  /** The style of an element whose pixels are `step` texels each, from this one on. @param {number[]} texel */
  place(texel, step = 1) {
    const [x, y] = [0, 1].map((axis) => (texel[axis] - this.centre[axis]) * this.scale[axis] + this.view[axis] / 2);
    return `transform: translate(${x}px, ${y}px) scale(${this.scale[0] * step}, ${this.scale[1] * step})`;
  }

  /** The style of a frame around a texel, which is never too small to see. @param {number[]} texel */
  frame(texel) {
    const side = Math.max(this.scale[0], 3);
    const [x, y] = [0, 1].map((axis) => (texel[axis] + 0.5 - this.centre[axis]) * this.scale[axis] + (this.view[axis] - side) / 2);
    return `left: ${x}px; top: ${y}px; width: ${side}px; height: ${side}px`;
  }

  /** The left, top, right and bottom of the texels in sight. */
  get edges() {
    const [one, other] = [this.texelAt([0, 0]), this.texelAt(this.view)];
    const edge = (/** @type {typeof Math.min} */ pick) => [0, 1].map((axis) => clamp(pick(one[axis], other[axis]), 0, this.size[axis]));
    return [...edge(Math.min).map(Math.floor), ...edge(Math.max).map(Math.ceil)];
  }

  /** How many texels one pixel of the screen stands for, as a power of two. */
  get step() {
    return 2 ** Math.max(Math.floor(-Math.log2(this.scale[0] * devicePixelRatio)), 0);
  }

  /** Zooms by a factor, and puts a texel at a pixel. @param {number[]} texel @param {number[]} pixel */
  move(texel, pixel, factor = 1) {
    const zoom = clamp(this.scale[0] * factor, this.fit / 4, Math.max(MAX_TEXEL_PIXELS, this.fit));
    const centre = [0, 1].map((axis) => texel[axis] - (pixel[axis] - this.view[axis] / 2) / (zoom * Math.sign(this.scale[axis])));
    const [cx, cy] = centre.map((at, axis) => clamp(at / this.size[axis], 0, 1).toFixed(7));
    go({ zoom: (zoom / this.fit).toPrecision(6), cx, cy }, "camera");
  }
}
