// The drawn stick and button, and the rewind button, under fingers or a mouse.
import { element, elements } from './dom.js';
import { hold, tap } from './holds.js';

// Of the cross's width; and the slope past which a direction joins the main one, about 30 degrees.
const DEAD_ZONE = 0.1, DIAGONAL = 0.58;

/** @param {PointerEvent} event */
function stickDirections({ clientX, clientY }) {
  const cross = element('#stick .cross').getBoundingClientRect();
  const x = (clientX - cross.left) / cross.width - 0.5, y = (clientY - cross.top) / cross.height - 0.5;
  if (Math.hypot(x, y) < DEAD_ZONE) return [];
  return [
    ...(Math.abs(x) > DIAGONAL * Math.abs(y) ? [x < 0 ? 'left' : 'right'] : []),
    ...(Math.abs(y) > DIAGONAL * Math.abs(x) ? [y < 0 ? 'up' : 'down'] : []),
  ];
}

/**
 * A finger belongs to the zone where it landed, wherever it slides.
 * @param {HTMLElement} zone
 * @param {(event: PointerEvent) => string[]} actionsAt
 */
function follow(zone, actionsAt) {
  /** @param {PointerEvent} event */
  const update = (event) => hold(`pointer ${event.pointerId}`, actionsAt(event));
  zone.addEventListener('pointerdown', (event) => {
    zone.setPointerCapture(event.pointerId);
    update(event);
  });
  zone.addEventListener('pointermove', (event) => zone.hasPointerCapture(event.pointerId) && update(event));
  zone.addEventListener('lostpointercapture', ({ pointerId }) => hold(`pointer ${pointerId}`, []));
  // No focus, menu, magnifier or double-tap zoom.
  for (const type of ['mousedown', 'contextmenu', 'touchstart']) {
    zone.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }
}

export function listenToPointers() {
  follow(element('#stick'), stickDirections);
  follow(element('#fire'), () => ['fire']);
  follow(element('#rewind'), () => ['rewind']);
  // A screen reader clicks without a pointer.
  for (const button of elements('#player [data-switch], #rewind')) {
    button.addEventListener('click', ({ detail }) => detail === 0 && tap(button.dataset.switch ?? 'rewind'));
  }
}
