// The board, clock and panel that a file plays on, in the dialog of options.
import { askTexts, call } from './core.js';
import { element, find, onClick, pickFiles, reason } from './dom.js';
import { refuse } from './notices.js';

// One more than the core takes, so that it can refuse a longer file.
const MOST_BYTES_READ = (1 << 16) + 1;
const KEYS = ['board', 'clock', 'panel'];
const form = element('#setup');

/** @param {string} key */
const choice = (key) => find(`[name=${key}]`, HTMLSelectElement, form);

/** @type {import('./game.js').Game} */
let game;

/** @param {import('./game.js').Game} current */
export function showSetup(current) {
  game = current;
  form.hidden = !game.isFile;
  if (!game.isFile) return;
  const texts = askTexts('setup_list_boards'), boards = choice('board');
  boards.length = 1;
  for (let at = 0; at < texts.length; at += 2) boards.add(new Option(texts[at + 1], texts[at]));
  askTexts('setup_chosen', game.handle).forEach((value, index) => { choice(KEYS[index]).value = value; });
  const [board, clock, panel] = askTexts('play_board');
  element('#setup-now').textContent = `Playing on ${board} at ${clock} MHz, with an ${panel.toUpperCase()}. A change restarts the game.`;
}

function restart() {
  call('play_close');
  call('play_open', game.handle);
  showSetup(game);
}

form.addEventListener('change', ({ target }) => {
  if (!(target instanceof HTMLSelectElement)) return;
  call('setup_choose', game.handle, target.name, target.value);
  restart();
});

onClick('#open-board', () => pickFiles(async ([file]) => {
  try {
    call('setup_choose_file', game.handle, file.name, new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer()));
    restart();
  } catch (error) {
    refuse([reason(error)]);
  }
}));
