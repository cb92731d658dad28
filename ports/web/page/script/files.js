// Takes what the player opens or drops: games and saves, loose or in zips.
import { element, elements, openDialog, pickFiles, reason } from './dom.js';
import * as library from './library.js';
import { refuse, say } from './notices.js';
import { SAVED_DATA, restore } from './saves.js';
import { MOST_FILE_BYTES, isZip, unzip } from './zip.js';

/** @typedef {import('./game.js').Game} Game */
/** @typedef {import('./zip.js').NamedBytes} NamedBytes */

const WANTED = new RegExp(`\\.hex$|${SAVED_DATA.source}`, 'i');
const MOST_REASONS = 50, MOST_BUSY_MS = 20;

/** @param {File} file @returns {AsyncGenerator<NamedBytes>} */
async function* unpack(file) {
  const { name } = file;
  if (file.size > MOST_FILE_BYTES) throw new Error(`${name}: larger than ${MOST_FILE_BYTES >> 20} MiB`);
  const bytes = new Uint8Array(await file.arrayBuffer().catch(() => {
    throw new Error(`${name}: cannot read it. If it is a folder, open the files in it, or a zip of it`);
  }));
  if (!isZip(bytes)) {
    yield { name, bytes };
    return;
  }
  let found = false, busySince = performance.now();
  for (const member of unzip({ name, bytes }, WANTED)) {
    found = true;
    yield { ...member, name: `${name}/${member.name}` };
    if (performance.now() - busySince < MOST_BUSY_MS) continue;
    // The page draws and answers meanwhile.
    await new Promise((resolve) => { setTimeout(resolve); });
    busySince = performance.now();
  }
  if (!found) throw new Error(`${name}: no .hex file in this zip`);
}

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** @param {File[]} files @param {(games: Game[]) => void} show */
async function openFiles(files, show) {
  /** @type {Set<Game>} */
  const games = new Set();
  /** @type {string[]} */
  const reasons = [];
  let saves = 0;
  /** @param {NamedBytes} member */
  function take(member) {
    try {
      if (!SAVED_DATA.test(member.name)) games.add(library.add(member));
      else if (restore(member)) saves++;
    } catch (error) {
      reasons.push(reason(error));
    }
  }
  for (const file of files) {
    try {
      for await (const member of unpack(file)) take(member);
    } catch (error) {
      reasons.push(reason(error));
    }
  }
  openDialog()?.close();
  show([...games]);
  const hidden = reasons.splice(MOST_REASONS).length;
  if (reasons.length) refuse(hidden ? [...reasons, `And ${hidden} more.`] : reasons);
  if (saves) say(`Loaded ${counted(saves, 'save')}`);
  else if (games.size > 1) say(`Added ${counted(games.size, 'game')}`);
}

/** @param {(games: Game[]) => void} show is called after each opening, with the games that it held */
export function acceptFiles(show) {
  for (const button of elements('[data-open], #upload-saves')) {
    button.addEventListener('click', () => pickFiles((files) => openFiles(files, show)));
  }
  const sign = element('#drop');
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    sign.hidden = false;
  });
  addEventListener('dragleave', (event) => { sign.hidden ||= !event.relatedTarget; });
  addEventListener('drop', (event) => {
    sign.hidden = true;
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    if (!openDialog()?.ariaBusy) openFiles([...event.dataTransfer.files], show);
  });
}
