// What the page tells the player.
import { element, openDialog, showDialog, textElement } from './dom.js';

const LEAST_MS = 1500, MS_A_LETTER = 55;
const toast = element('#toast');
let timer = 0;

/** Shows a message for a moment. @param {string} text @param {boolean} [bad] */
export function say(text, bad = false) {
  // Outside an open dialog it would be covered, and no screen reader would speak it.
  const parent = openDialog() ?? document.body;
  if (toast.parentNode !== parent) parent.append(toast);
  toast.textContent = text;
  toast.classList.toggle('bad', bad);
  clearTimeout(timer);
  timer = window.setTimeout(() => toast.replaceChildren(), LEAST_MS + MS_A_LETTER * text.length);
}

/** Shows a message until it is replaced. @param {string} text empty for none */
export function warn(text) {
  const warning = element('#warning');
  if (warning.textContent !== text) warning.textContent = text;
  warning.hidden = !text;
}

/** @param {string[]} reasons why files were not opened */
export function refuse(reasons) {
  element('#reasons').replaceChildren(...reasons.map((text) => textElement('li', text)));
  showDialog('#refused');
}
