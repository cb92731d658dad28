// The dialog that puts a game on a real chip.
import { askBytes, askText, askTexts, call } from './core.js';
import { download, element, find, onClick, reason, showDialog } from './dom.js';
import { tap } from './holds.js';
import { say } from './notices.js';
import { carryOut, stopWriting } from './serial.js';
import * as storage from './storage.js';

const dialog = find('#flash', HTMLDialogElement), button = find('#write', HTMLButtonElement);
const bar = find('#flash-progress', HTMLProgressElement), status = element('#flash-status');
const form = find('#my-board', HTMLFormElement), consent = find('#flash-consent input', HTMLInputElement);
const sendButton = find('#send-save', HTMLButtonElement), fetchButton = find('#fetch-save', HTMLButtonElement);

/** @type {import('./game.js').Game} */
let game;
let writing = false, dangerous = false, hasSave = false;

/** @param {string} name */
const choice = (name) => /** @type {RadioNodeList} */ (form.elements.namedItem(name));

/** One that a shell and avrdude's -U both take as it is. */
const hexName = () => `${game.isFile ? game.title.replace(/\W+/g, '-').replace(/^-|-$/g, '') || 'game' : game.id}.hex`;

/** @param {string} state @param {...string} lines */
function showStatus(state, ...lines) {
  const text = lines.map((line) => line.trim()).filter(Boolean).join('\n');
  status.className = state;
  if (status.textContent === text) return;
  status.textContent = text;
  status.scrollIntoView({ block: 'nearest' });
}

/** @param {boolean} busy */
function setWriting(busy) {
  writing = busy;
  dialog.ariaBusy = busy ? 'true' : null;
  find('[data-close]', HTMLButtonElement, dialog).disabled = busy;
  element('span', button).textContent = busy ? 'Stop' : `Connect and write ${game.title}`;
  bar.hidden = !busy;
  form.inert = consent.disabled = fetchButton.disabled = busy;
  button.disabled = dangerous && !consent.checked;
  sendButton.disabled = busy || button.disabled || !hasSave;
}

/** Throws if the game has no image. */
function prepare() {
  const [panel, mounting, caveat, danger, save] = askTexts('serial_prepare', game.handle);
  [dangerous, hasSave] = [Boolean(danger), Boolean(save)];
  choice('panel').value = panel;
  choice('mounting').value = mounting;
  Object.assign(element('#flash-warning'), { textContent: danger || caveat, hidden: !danger && !caveat });
  element('#flash-consent').hidden = !dangerous;
  element('#avrdude').textContent = askText('serial_avrdude_line', hexName());
  setWriting(false);
}

/** @param {import('./game.js').Game} current */
export function showFlash(current) {
  if (!writing) {
    game = current;
    consent.checked = false;
    try {
      prepare();
    } catch (error) {
      say(reason(error), true);
      return;
    }
    element('#download-hex span').textContent = `Download ${hexName()}`;
    showStatus('');
  }
  showDialog('#flash');
}

const saveHere = () => String(storage.read(`saves/${game.saveName}.eeprom`));

/** @param {string} task */
async function connect(task) {
  const port = await navigator.serial.requestPort(), before = saveHere();
  const { state, notes, explanation, caveat } = await carryOut(port, task, ({ step, percent }) => {
    if (!writing) setWriting(true);
    bar.value = percent;
    showStatus('running', `${step}…`);
  });
  const success = task === 'fetch' ? 'The save is fetched.' : `${game.title} is written and verified. ${caveat}`;
  showStatus(caveat ? `${state} flawed` : state, state === 'done' ? success : explanation.replace(/^./, (first) => first.toUpperCase()), notes);
  // The game behind the dialog is still running on its old save.
  if (task === 'fetch' && saveHere() !== before) tap('restart');
}

/** @param {string} task */
async function attempt(task) {
  try {
    await connect(task);
  } catch (error) {
    const declined = error instanceof DOMException && error.name === 'NotFoundError';
    showStatus('failed', declined ? 'No port was chosen.'
      : `The port would not open: ${reason(error)}\nClose any serial monitor. On Linux, join the dialout group.`);
  }
  prepare();
}

onClick('#write', () => (writing ? stopWriting() : attempt('write')));
onClick('#send-save', () => attempt('send'));
onClick('#fetch-save', () => attempt('fetch'));
consent.addEventListener('change', () => setWriting(false));
form.addEventListener('change', () => {
  call('serial_choose_panel', choice('panel').value, choice('mounting').value === 'upside-down');
  prepare();
  showStatus('');
});

dialog.addEventListener('cancel', (event) => writing && event.preventDefault());
// A browser lets a second Esc through.
dialog.addEventListener('close', () => writing && dialog.showModal());
addEventListener('beforeunload', (event) => writing && event.preventDefault());
onClick('#download-hex', () => download(hexName(), askBytes('serial_hex')));

const canConnect = Boolean(navigator.serial);
element('#flash-serial').hidden = !canConnect;
element('#flash-missing').hidden = canConnect;
find('#flash-manual', HTMLDetailsElement).open = !canConnect;
