// Plays the demos of the games in view.
import { askText, call } from './core.js';
import { elements, find } from './dom.js';
import { paint } from './picture.js';

/** @typedef {{ game: import('./game.js').Game, canvas: HTMLCanvasElement, painted: boolean }} Preview */

// Files run on the emulator, and take turns so that a slow phone still scrolls.
const FILES_MS_A_FRAME = 5, TICKS_TO_A_STILL = 4;
const SWITCHES = ['left', 'right', 'up', 'down', 'fire'];

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
/** @type {WeakMap<Element, Preview>} */
const previews = new WeakMap();
/** In the order of their turns. @type {Set<Preview>} */
const inView = new Set();

/** An emulated chip takes over a megabyte, so it is switched off. @param {Preview} preview */
function leaveView(preview) {
  const { game } = preview;
  if (inView.delete(preview) && game.isFile && ![...inView].some((other) => other.game === game)) call('item_end_preview', game.handle);
}

const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    const preview = /** @type {Preview} */ (previews.get(target));
    if (isIntersecting) inView.add(preview);
    else leaveView(preview);
  }
}, { rootMargin: '60px' });

/** @param {Element} holder of a canvas @param {import('./game.js').Game} game */
export function showPreview(holder, game) {
  const canvas = find('canvas', HTMLCanvasElement, holder);
  previews.set(canvas, Object.assign(previews.get(canvas) ?? { canvas }, { game, painted: false }));
  observer.observe(canvas);
}

/** Lights the drawn stick and button. @param {Element} holder @param {number} buttons the board's bits */
export function showSwitches(holder, buttons) {
  for (const part of elements('[data-switch]', holder)) {
    part.classList.toggle('down', Boolean(buttons >> SWITCHES.indexOf(part.dataset.switch ?? '') & 1));
  }
}

/** @param {number} ticks */
export function advancePreviews(ticks) {
  const deadline = performance.now() + FILES_MS_A_FRAME;
  const advanced = new Set();
  for (const preview of [...inView]) {
    const { game, canvas } = preview;
    const still = reducedMotion.matches && call('item_shows_play', game.handle);
    if ((still && preview.painted) || (game.isFile && performance.now() > deadline)) continue;
    const due = reducedMotion.matches ? TICKS_TO_A_STILL : ticks;
    const pixels = call('item_preview', game.handle, still || advanced.has(game) ? 0 : due);
    advanced.add(game);
    if (still || !reducedMotion.matches) paint(canvas, pixels);
    preview.painted = Boolean(still);
    if (game.isFile) {
      canvas.nextElementSibling?.replaceChildren(askText('item_failure', game.handle));
      inView.delete(preview);
      inView.add(preview);
    }
  }
}
