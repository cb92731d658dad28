// The game being played, and the buttons around it.
import { askText, call } from './core.js';
import { element, find, onClick, openDialog } from './dom.js';
import { showFlash } from './flash.js';
import { bestScore, isFavourite, toggleFavourite } from './game.js';
import { onAction, releaseAll, tap } from './holds.js';
import { listenToKeys } from './keyboard.js';
import { say } from './notices.js';
import { showOptions } from './options.js';
import { showSwitches } from './previews.js';
import * as screen from './screen.js';
import { needSound } from './speaker.js';
import { showStates } from './states.js';
import { listenToPointers } from './touch.js';

/** @typedef {import('./game.js').Game} Game */

const REPLAY_MS_A_FRAME = 12;
const RUN_ENDERS = ['restart', 'load-state'];
const root = element('#player'), halt = element('#halt');

/** @type {Game | null} */
export let game = null;
let paused = false, rewinding = false, shown = '';

/** Whether keys and gamepads belong to the game. */
export const isPlaying = () => game !== null && !openDialog();

/** @param {Game} next */
export function open(next) {
  close();
  call('play_open', next.handle);
  game = next;
  paused = false;
  shown = '';
  document.title = `${game.title} · TinyJoypad`;
  root.dataset.kind = game.kind;
  element('#title').textContent = game.title;
  element('#help').textContent = game.help;
  element('#credit').textContent = game.credit || (game.isFile ? 'Running on an emulated ATtiny85' : '');
  root.hidden = false;
  needSound(true);
  focusGame();
}

export function close() {
  if (!game) return;
  releaseAll();
  call('play_close');
  game = null;
  root.hidden = true;
  needSound(false);
}

function focusGame() {
  screen.canvas.focus({ preventScroll: true });
}

/** @param {boolean} wanted */
function pause(wanted) {
  paused = wanted;
  call('play_settle');
}

/** @param {string} selector @param {string} icon @param {string} label */
function relabel(selector, icon, label) {
  find(`${selector} use`, SVGUseElement).href.baseVal = `#i-${icon}`;
  element(`${selector} span`).textContent = label;
}

/** @param {Game} current */
function showState(current) {
  const fault = askText('play_fault'), muted = call('setting_muted'), best = bestScore(current);
  const favourite = isFavourite(current), halted = (paused || Boolean(fault)) && !rewinding;
  const state = [paused, halted, fault, muted, best, favourite].join();
  if (state === shown) return;
  shown = state;
  halt.hidden = !halted;
  halt.classList.toggle('crashed', Boolean(fault));
  element('p', halt).textContent = fault ? `The game has crashed: ${fault}` : 'Paused';
  relabel('#pause', paused ? 'play' : 'pause', paused ? 'Resume' : 'Pause');
  relabel('#mute', muted ? 'muted' : 'sound', muted ? 'Unmute' : 'Mute');
  element('#best').textContent = best ? `BEST ${best}` : '';
  element('#favourite').ariaPressed = String(favourite);
}

/** A long state is replayed in the time that is left. @param {number} ticks */
function run(ticks) {
  const deadline = performance.now() + REPLAY_MS_A_FRAME;
  call('play_run', ticks);
  while (performance.now() < deadline && call('play_replay'));
}

/** @param {number} ticks that are due */
export function advance(ticks) {
  if (!game) return;
  if (!openDialog() && (!paused || rewinding)) run(ticks);
  screen.draw();
  showSwitches(root, call('play_buttons'));
  showState(game);
}

function toggleFullscreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) document.documentElement.requestFullscreen({ navigationUI: 'hide' });
}

/** What the page does itself. The core does the rest. @type {Record<string, () => unknown>} */
const COMMANDS = {
  pause: () => pause(!paused),
  leave: () => (paused && element('#leave').offsetParent ? element('#leave').click() : pause(!paused)),
  cancel: () => paused && pause(false),
  fullscreen: toggleFullscreen,
};

onAction((action, down) => {
  if (!game) return;
  if (action in COMMANDS) {
    if (down) COMMANDS[action]();
    return;
  }
  if (down && RUN_ENDERS.includes(action) && !paused && halt.hidden && isPlaying() && call('play_has_unkept_play')) {
    pause(true);
    say('That ends this run. Press the key again if you mean it.');
    return;
  }
  call('play_action', action, down);
  if (action === 'rewind') {
    rewinding = down;
    element('#rewind').classList.toggle('down', down);
  }
  if (down && paused && (action === 'fire' || RUN_ENDERS.includes(action))) pause(false);
});
listenToKeys(isPlaying);
listenToPointers();

for (const action of ['pause', 'mute', 'fullscreen']) onClick(`#${action}`, () => tap(action));
for (const [selector, action] of [['#resume', 'pause'], ['#restart', 'restart']]) {
  onClick(selector, () => {
    tap(action);
    focusGame();
  });
}
onClick('#favourite', () => game && toggleFavourite(game));
for (const [name, show] of Object.entries({ states: showStates, options: showOptions, flash: showFlash })) {
  onClick(`#show-${name}`, () => {
    call('play_settle');
    if (game) show(game);
  });
}
element('#fullscreen').hidden = !document.fullscreenEnabled;

// Space and Enter must go on firing after a click on a button, and after a dialog.
root.addEventListener('mousedown', (event) => {
  event.preventDefault();
  focusGame();
});
for (const dialog of document.querySelectorAll('dialog')) {
  dialog.addEventListener('close', () => isPlaying() && focusGame());
}
// The picture has the focus nearly always, so its ring shows only to somebody who is tabbing.
screen.canvas.addEventListener('keyup', ({ key }) => {
  if (key !== 'Shift') screen.canvas.classList.toggle('tabbed', key === 'Tab');
});

function stepAway() {
  if (!game) return;
  releaseAll();
  pause(paused || !openDialog());
}
for (const type of ['blur', 'pagehide', 'gamepaddisconnected']) addEventListener(type, stepAway);
document.addEventListener('visibilitychange', () => document.hidden && stepAway());
