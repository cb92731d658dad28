// Puts the core's pixels on a canvas.
import { view } from './core.js';

export const WIDTH = 128, HEIGHT = 64;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} address of RGBA pixels for the whole canvas
 * @param {number} [top] the first row that has changed
 * @param {number} [rows]
 */
export function paint(canvas, address, top = 0, rows = canvas.height) {
  const rowBytes = 4 * canvas.width;
  const { buffer, byteOffset, length } = view(address + top * rowBytes, rows * rowBytes);
  const pixels = new Uint8ClampedArray(buffer, byteOffset, length);
  canvas.getContext('2d', { alpha: false })?.putImageData(new ImageData(pixels, canvas.width), 0, top);
}
