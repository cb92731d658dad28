// The dialog of save states.
import { call } from './core.js';
import { element, elements, find, instantiate, openDialog, showDialog } from './dom.js';
import { paint } from './picture.js';

/** @param {number} slot */
function makeSlot(slot) {
  const item = instantiate('#slot');
  const [save, load] = /** @type {HTMLButtonElement[]} */ (elements('button', item));
  function refresh() {
    const pixels = call('play_peek_state', slot);
    if (pixels) paint(find('canvas', HTMLCanvasElement, item), pixels);
    element('.failure', item).textContent = pixels ? '' : `State ${slot + 1} is empty`;
    load.disabled = !pixels;
  }
  save.ariaLabel = `Save state ${slot + 1}`;
  save.addEventListener('click', () => {
    call('play_save_state', slot);
    refresh();
  });
  load.ariaLabel = `Load state ${slot + 1}`;
  load.addEventListener('click', () => {
    openDialog()?.close();
    call('play_load_state', slot);
  });
  refresh();
  return item;
}

export function showStates() {
  element('#slots').replaceChildren(...Array.from({ length: call('play_slot_count') }, (_, slot) => makeSlot(slot)));
  showDialog('#states');
}
