// Moves the focus by direction, for the arrows in the gallery and for a gamepad outside a game.
import { elements, openDialog } from './dom.js';

/** @type {Record<string, [number, number]>} */
const STEPS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };
const SIDEWAYS_COST = 3;
const CONTROLS = ':is(a[href], button, input[type=radio], summary):not(:disabled, [tabindex="-1"], .card .star)';

/** @param {Element} control */
const boxOf = (control) => (control.closest('.card') ?? control).getBoundingClientRect();

/** @param {DOMRect} from @param {DOMRect} to @param {[number, number]} step */
function distance(from, to, [x, y]) {
  const gapX = Math.max(to.left - from.right, from.left - to.right), gapY = Math.max(to.top - from.bottom, from.top - to.bottom);
  const [along, aside] = x ? [gapX, gapY] : [gapY, gapX];
  const ahead = (to.left - from.left) * x + (to.top - from.top) * y > 0 && along > -1;
  return ahead ? along + SIDEWAYS_COST * Math.max(0, aside) : Infinity;
}

/** @param {string} direction left, right, up or down */
export function moveFocus(direction) {
  const controls = elements(CONTROLS, openDialog() ?? document).filter((control) => control.offsetParent);
  const current = controls.find((control) => control === document.activeElement);
  let next = current ?? controls.find((control) => control.closest('.card')) ?? controls[0], least = Infinity;
  for (const control of current ? controls : []) {
    const cost = distance(boxOf(current ?? control), boxOf(control), STEPS[direction]);
    if (cost < least) [next, least] = [control, cost];
  }
  next?.focus(/** @type {FocusOptions} */ ({ preventScroll: true, focusVisible: true }));
  (next?.closest('.card') ?? next)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

addEventListener('keydown', (event) => {
  const direction = /^Arrow(\w+)/.exec(event.key)?.[1].toLowerCase();
  if (!direction || event.altKey || event.metaKey || !document.activeElement?.matches('.card a')) return;
  event.preventDefault();
  moveFocus(direction);
});
