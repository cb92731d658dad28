// The desktop's user folder, in localStorage: each file is a key, and each byte a character.
// localStorage answers at once, as the core needs, even while the tab is closing.
import { warn } from './notices.js';

const PREFIX = 'tinyjoypad/', VERSION_KEY = 'tinyjoypad-version', VERSION = '1';
const RETRY_MS = 2000;
const REFUSED = 'This browser refuses to store anything, so saves last only until you close the page.';
const NEWER = 'Your saves were stored by a newer version of this page, and are left alone. Reload to get it.';
const FULL = "This browser's storage is full, so new saves last only until you close the page. You can download them.";

/** What the browser would not take. @type {Map<string, string>} */
const unstored = new Map();

/** @returns {Storage | string} or why there is none */
function open() {
  try {
    return (localStorage.getItem(VERSION_KEY) ?? VERSION) === VERSION ? localStorage : NEWER;
  } catch {
    return REFUSED;
  }
}

const opened = open();
const lasting = typeof opened === 'string' ? null : opened;
if (typeof opened === 'string') warn(opened);

/** @param {string} name */
export function read(name) {
  const text = unstored.get(name) ?? lasting?.getItem(PREFIX + name) ?? null;
  return text === null ? null : Uint8Array.from(text, (character) => character.charCodeAt(0));
}

/** @param {string} name @param {string} text */
function store(name, text) {
  if (!lasting) return false;
  try {
    lasting.setItem(VERSION_KEY, VERSION);
    lasting.setItem(PREFIX + name, text);
  } catch {
    return false;
  }
  unstored.delete(name);
  return true;
}

/**
 * What cannot be stored is held until the page closes, and the player is told.
 * @param {string} name
 * @param {Uint8Array} bytes
 * @returns {boolean} whether it will outlast the page
 */
export function write(name, bytes) {
  const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  const stored = store(name, text);
  // A chip is erased if its save can be read back, so that must never be a copy in memory.
  if (!stored && !name.startsWith('chip/')) unstored.set(name, text);
  if (lasting && unstored.size) warn(FULL);
  return stored;
}

function retry() {
  for (const waiting of unstored) store(...waiting);
  if (lasting && !unstored.size) warn('');
}
setInterval(retry, RETRY_MS);
addEventListener('pagehide', retry);

/** @param {string} name */
export function remove(name) {
  unstored.delete(name);
  lasting?.removeItem(PREFIX + name);
}

/** @param {string} from @param {string} to */
export function rename(from, to) {
  const bytes = read(from);
  if (!bytes || read(to) || !write(to, bytes)) return false;
  remove(from);
  return true;
}

/** Every name, in order. */
export function names() {
  const stored = Object.keys(lasting ?? {}).filter((key) => key.startsWith(PREFIX));
  return [...new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unstored.keys()])].sort();
}

/** @param {string} folder empty, or with a slash at its end */
export const list = (folder) => names().filter((name) => name.startsWith(folder) && !name.includes('/', folder.length));

/** @param {(name: string) => void} listener hears of what other tabs write */
export function onChange(listener) {
  addEventListener('storage', ({ key }) => key?.startsWith(PREFIX) && listener(key.slice(PREFIX.length)));
}
