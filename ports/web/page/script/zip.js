// Reads zips, within limits.
import { unzipSync } from 'fflate';

export const MOST_FILE_BYTES = 64 << 20;
const MOST_MEMBERS = 20_000, UNPACKED_AT_A_TIME = 50;

/** @typedef {{ name: string, bytes: Uint8Array }} NamedBytes */

/** @param {Uint8Array} bytes */
export const isZip = (bytes) => bytes[0] === 0x50 && bytes[1] === 0x4b;

/** @param {string} path */
export const baseName = (path) => path.replace(/^.*[/\\]/s, '');

/**
 * The members whose paths match, without the hidden ones that a Mac adds. The limits are checked
 * first, and then a few members are unpacked at a time, as they are asked for.
 * @param {NamedBytes} zip
 * @param {RegExp} wanted
 * @returns {Generator<NamedBytes>}
 */
export function* unzip({ name, bytes }, wanted) {
  /** @type {Set<string>} */
  const paths = new Set();
  let members = 0, total = 0, excess = '';
  /** @param {import('fflate').UnzipFileInfo} member */
  function survey(member) {
    if (wanted.test(member.name) && !baseName(member.name).startsWith('.')) {
      paths.add(member.name);
      total += Math.max(member.size, member.originalSize);
    }
    if (++members > MOST_MEMBERS) excess = `holds more than ${MOST_MEMBERS} files`;
    if (total > MOST_FILE_BYTES) excess = `unpacks to more than ${MOST_FILE_BYTES >> 20} MiB`;
    if (excess) throw new RangeError(excess);
    return false;
  }
  try {
    unzipSync(bytes, { filter: survey });
    for (const left = [...paths]; left.length;) {
      const batch = new Set(left.splice(0, UNPACKED_AT_A_TIME));
      const unpacked = unzipSync(bytes, { filter: (member) => batch.has(member.name) });
      for (const [path, contents] of Object.entries(unpacked)) yield { name: path, bytes: contents };
    }
  } catch (cause) {
    throw new Error(`${name}: ${excess || 'this zip is damaged, cut short or locked; unpack it and open the .hex'}`, { cause });
  }
}
