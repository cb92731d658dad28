// All the saves at once: the best scores, and a zip laid out as the desktop's user folder.
import { zipSync } from 'fflate';
import { call } from './core.js';
import { download, element, onClick, showDialog, textElement } from './dom.js';
import { bestScore } from './game.js';
import { games } from './library.js';
import { say } from './notices.js';
import * as storage from './storage.js';
import { baseName } from './zip.js';

export const SAVED_DATA = /\.eeprom$|\/?states\/[\w.-]+\.state$/i;
const KEEPSAKE = /\/((?:chip\/)?history\/[\w.-]+\.eeprom|states\/[\w.-]+\.state)$/;
const MOST_KEEPSAKE_BYTES = 512 << 10;

/**
 * A save goes to its game by the core's rules. A state or an earlier save displaces nothing.
 * @param {import('./zip.js').NamedBytes} file
 * @returns {boolean} whether it was a save
 */
export function restore({ name, bytes }) {
  const keepsake = KEEPSAKE.exec(name)?.[1];
  if (!keepsake) call('save_import', name, baseName(name), name.includes('/chip/saves/'), bytes);
  else if (bytes.length > MOST_KEEPSAKE_BYTES) throw new Error(`${name}: larger than ${MOST_KEEPSAKE_BYTES >> 10} KiB`);
  else if (!storage.read(keepsake)) storage.write(keepsake, bytes);
  return !keepsake;
}

onClick('#show-saves', () => {
  element('#scores').replaceChildren(...games().flatMap((game) => {
    const best = bestScore(game);
    return best ? [textElement('dt', game.title), textElement('dd', String(best))] : [];
  }));
  showDialog('#saves');
});

onClick('#download-saves', () => {
  const names = storage.names().filter((name) => SAVED_DATA.test(name));
  const files = names.map((name) => [name, storage.read(name)]);
  if (files.length) download('tinyjoypad-saves.zip', zipSync(Object.fromEntries(files)));
  else say('Nothing is saved yet');
});
