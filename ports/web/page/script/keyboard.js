// The keys of a game. Tab and the function keys stay the browser's.
import { hold } from './holds.js';

/** By position, so that they are the same four keys on any layout. @type {Record<string, string>} */
const BY_POSITION = { KeyW: 'up', KeyA: 'left', KeyS: 'down', KeyD: 'right' };
/** @type {Record<string, string>} */
const BY_NAME = {
  arrowleft: 'left', arrowright: 'right', arrowup: 'up', arrowdown: 'down',
  ' ': 'fire', enter: 'fire', x: 'fire', z: 'fire',
  backspace: 'rewind', n: 'fast-forward', p: 'pause', escape: 'leave', r: 'restart',
  k: 'save-state', l: 'load-state', g: 'effect', c: 'colour', t: 'turn', f: 'fullscreen',
  m: 'mute', pageup: 'louder', pagedown: 'quieter',
};

/** A layout without Latin letters gets the letter that a US keyboard has there. @param {KeyboardEvent} event */
const nameOf = ({ key, code }) => (/^[ -~]/.test(key) ? key : code.replace('Key', '')).toLowerCase();

/** @param {() => boolean} isPlaying */
export function listenToKeys(isPlaying) {
  addEventListener('keydown', (event) => {
    if (!isPlaying() || event.ctrlKey || event.metaKey || event.altKey) return;
    const action = BY_POSITION[event.code] ?? BY_NAME[nameOf(event)];
    const control = event.target instanceof HTMLElement ? event.target.closest('a, button:not([data-switch])') : null;
    const activates = control && (event.key === ' ' || event.key === 'Enter');
    if (!action || (activates && control.id !== 'rewind')) return;
    event.preventDefault();
    if (!event.repeat) hold(event.code, [activates ? 'rewind' : action]);
  });
  addEventListener('keyup', (event) => hold(event.code, []));
}
