// The dialog that puts a game on a real chip.
import { askBytes, askText } from './core.js';
import { download, element, find, onClick, reason, showDialog } from './dom.js';
import { say } from './notices.js';
import { stopWriting, writeGame } from './serial.js';

const dialog = find('#flash', HTMLDialogElement), button = find('#write', HTMLButtonElement);
const bar = find('#flash-progress', HTMLProgressElement), status = element('#flash-status');

/** @type {import('./game.js').Game} */
let game;
let writing = false;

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
}

/** @param {import('./game.js').Game} current */
export function showFlash(current) {
  if (!writing) {
    game = current;
    try {
      element('#avrdude').textContent = askText('serial_avrdude_line', game.handle, hexName());
    } catch (error) {
      say(reason(error), true);
      return;
    }
    element('#download-hex span').textContent = `Download ${hexName()}`;
    setWriting(false);
    showStatus('');
  }
  showDialog('#flash');
}

async function write() {
  const port = await navigator.serial.requestPort();
  const { state, notes, explanation } = await writeGame(port, game, ({ step, percent }) => {
    if (!writing) setWriting(true);
    bar.value = percent;
    showStatus('running', `${step}…`);
  });
  const outcome = state === 'done' ? `${game.title} is written and verified.` : explanation.replace(/^./, (first) => first.toUpperCase());
  showStatus(state, outcome, notes);
}

button.addEventListener('click', async () => {
  if (writing) return stopWriting();
  try {
    await write();
  } catch (error) {
    const declined = error instanceof DOMException && error.name === 'NotFoundError';
    showStatus('failed', declined ? 'No port was chosen.'
      : `The port would not open: ${reason(error)}\nClose any serial monitor. On Linux, join the dialout group.`);
  }
  setWriting(false);
});

dialog.addEventListener('cancel', (event) => writing && event.preventDefault());
// A browser lets a second Esc through.
dialog.addEventListener('close', () => writing && dialog.showModal());
addEventListener('beforeunload', (event) => writing && event.preventDefault());
onClick('#download-hex', () => download(hexName(), askBytes('item_hex', game.handle)));

const canConnect = Boolean(navigator.serial);
element('#flash-serial').hidden = !canConnect;
element('#flash-missing').hidden = canConnect;
find('#flash-manual', HTMLDetailsElement).open = !canConnect;
