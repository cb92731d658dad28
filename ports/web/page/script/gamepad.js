// Gamepads, in the standard layout. Outside a game they move the focus.
import { openDialog } from './dom.js';
import { moveFocus } from './focus.js';
import { hold } from './holds.js';

const BUTTONS = ['fire', 'cancel', 'effect', 'mute', 'quieter', 'louder', 'rewind', 'fast-forward',
  'leave', 'pause', '', '', 'up', 'down', 'left', 'right'];
const DIRECTIONS = BUTTONS.slice(-4);
const PUSHED = 0.5;

/** @type {string[]} */
let before = [];

/** @param {Gamepad} pad */
function actionsOf({ buttons, axes: [x = 0, y = 0] }) {
  return [
    ...BUTTONS.filter((action, index) => action && buttons[index]?.pressed),
    ...DIRECTIONS.filter((_, index) => [-y, y, -x, x][index] > PUSHED),
  ];
}

/** @param {string} action */
function browse(action) {
  if (DIRECTIONS.includes(action)) moveFocus(action);
  else if (action === 'fire' && document.activeElement instanceof HTMLElement) document.activeElement.click();
  else if (action === 'cancel' && !openDialog()?.ariaBusy) openDialog()?.close();
}

/** @returns {(Gamepad | null)[]} none in a frame whose page has not allowed them */
function pads() {
  try {
    return navigator.getGamepads();
  } catch {
    return [];
  }
}

/** @type {Set<string>} */
const spent = new Set();

/** Call on each frame. @param {boolean} playing */
export function pollGamepads(playing) {
  const now = pads().flatMap((pad) => (pad ? actionsOf(pad) : []));
  if (now.join() === before.join()) return;
  const pressed = now.filter((action) => !before.includes(action));
  before = now;
  // A press that chose a game must not also act in it.
  for (const action of spent) if (!now.includes(action)) spent.delete(action);
  for (const action of playing ? [] : pressed) {
    spent.add(action);
    browse(action);
  }
  hold('gamepads', playing ? now.filter((action) => !spent.has(action)) : []);
}
