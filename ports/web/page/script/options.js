// The dialog of options: the picture, the volume and this game's save.
import { askText, call } from './core.js';
import { download, element, find, onClick, openDialog, pickFiles, reason, showDialog } from './dom.js';
import { tap } from './holds.js';
import { refuse, say } from './notices.js';
import { HEIGHT, WIDTH, paint } from './picture.js';
import * as screen from './screen.js';
import { showSetup } from './setup.js';
import * as storage from './storage.js';

const MOST_SAVE_FILE_BYTES = 1 << 16;
const form = find('#preferences', HTMLFormElement);

/** @type {import('./game.js').Game} */
let game;

/** The dialog may cover the game, so it has a copy of the picture. */
function showSample() {
  screen.draw();
  const sample = find('#sample', HTMLCanvasElement), { width, height } = screen.canvas;
  const enlargement = Math.ceil(4 * WIDTH / Math.max(width, height));
  Object.assign(sample, { width: width * enlargement, height: height * enlargement });
  const context = sample.getContext('2d');
  if (!context) return;
  context.imageSmoothingEnabled = false;
  context.drawImage(screen.canvas, 0, 0, sample.width, sample.height);
}

/** @param {import('./game.js').Game} current */
export function showOptions(current) {
  game = current;
  for (const key of ['colour', 'effect']) {
    const choices = /** @type {RadioNodeList} */ (form.elements.namedItem(key));
    choices[0].checked = true;
    choices.value = askText('setting', key);
  }
  find('[name=volume]', HTMLInputElement, form).valueAsNumber = call('setting_volume');
  element('#options-help').textContent = [game.help, game.credit].filter(Boolean).join(' ');
  element('#remove').hidden = !game.isFile;
  showSetup(game);
  showSample();
  showDialog('#options');
}

form.addEventListener('change', ({ target }) => {
  if (target instanceof HTMLInputElement) call('set_setting', target.name, target.value);
  showSample();
});

onClick('#turn', () => {
  tap('turn');
  showSample();
});

onClick('#screenshot', () => {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  paint(canvas, call('play_screenshot'));
  canvas.toBlob((png) => png && download(`${game.title}.png`, png));
});

onClick('#download-save', () => {
  const save = storage.read(`saves/${game.saveName}.eeprom`);
  if (save) download(`${game.saveName}.eeprom`, save);
  else say('This game has saved nothing yet');
});

onClick('#upload-save', () => pickFiles(async ([file]) => {
  try {
    call('play_import_save', file.name, new Uint8Array(await file.slice(0, MOST_SAVE_FILE_BYTES).arrayBuffer()));
    openDialog()?.close();
    say('Save loaded');
  } catch (error) {
    refuse([reason(error)]);
  }
}));
