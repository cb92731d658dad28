// Makes an OpenType font of the desktop window's pixel lettering.
import opentype from 'opentype.js';

const PIXEL = 100, ROWS = 9, CAPITAL_ROWS = 7, EM_ROWS = 10;

/** @typedef {{ glyph_draw(code: number, bold: boolean): number, glyph_pixel(x: number, y: number): number }} Glyphs */

/** @param {Glyphs} glyphs @param {number} code @param {boolean} bold */
function outline(glyphs, code, bold) {
  const width = glyphs.glyph_draw(code, bold), path = new opentype.Path();
  for (let y = 0; y < ROWS; y++) {
    for (let x = 0; x < width; x++) {
      if (!glyphs.glyph_pixel(x, y)) continue;
      const left = x * PIXEL, top = (CAPITAL_ROWS - y) * PIXEL;
      while (glyphs.glyph_pixel(x, y)) x++;
      path.moveTo(left, top);
      path.lineTo(left, top - PIXEL);
      path.lineTo(x * PIXEL, top - PIXEL);
      path.lineTo(x * PIXEL, top);
      path.close();
    }
  }
  return new opentype.Glyph({ name: `c${code}`, unicode: code, advanceWidth: width * PIXEL, path });
}

/** @param {Uint8Array<ArrayBuffer>} wasm glyphs.c @param {boolean} bold */
export function makeFont(wasm, bold) {
  const glyphs = /** @type {Glyphs} */ (new WebAssembly.Instance(new WebAssembly.Module(wasm)).exports);
  const printable = Array.from({ length: 95 }, (_, index) => outline(glyphs, 32 + index, bold));
  const font = new opentype.Font({
    familyName: 'TinyJoypad',
    styleName: bold ? 'Bold' : 'Regular',
    unitsPerEm: EM_ROWS * PIXEL,
    ascender: (CAPITAL_ROWS + 1) * PIXEL,
    descender: (CAPITAL_ROWS - ROWS) * PIXEL,
    glyphs: [new opentype.Glyph({ name: '.notdef', advanceWidth: PIXEL, path: new opentype.Path() }), ...printable],
  });
  return new Uint8Array(font.toArrayBuffer());
}
