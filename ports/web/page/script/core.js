// The C core, as WebAssembly. glue/page.h describes the other side.
import wasm from 'made:wasm';
import { say, warn } from './notices.js';
import * as speaker from './speaker.js';
import * as storage from './storage.js';

/** @typedef {number | boolean | string | Uint8Array} Argument */

const encoder = new TextEncoder(), decoder = new TextDecoder();
/** @type {Uint8Array} */
let reply = new Uint8Array();
/** @type {string | null} */
let failure = null;

/** Valid until the next call. @param {number} address @param {number} size */
export const view = (address, size) => new Uint8Array(memory.buffer, address, size);

/** @param {number} address */
function readText(address) {
  const rest = new Uint8Array(memory.buffer, address);
  return decoder.decode(rest.subarray(0, rest.indexOf(0)));
}

/** Adds a NUL. The core frees it. @param {Uint8Array} bytes */
function copyIn(bytes) {
  const address = functions.allocate(bytes.length + 1);
  view(address, bytes.length).set(bytes);
  return address;
}

/** @type {Record<string, (...values: number[]) => unknown>} */
const page = {
  reply: (address, size) => { reply = view(address, size).slice(); },
  fail: (text) => { failure = readText(text); },
  say: (text, bad) => say(readText(text), Boolean(bad)),
  queued: speaker.queued,
  queue: (address, count) => speaker.queue(new Int16Array(view(address, 2 * count).slice().buffer)),
  read(name, size) {
    const bytes = storage.read(readText(name));
    if (!bytes) return 0;
    new DataView(memory.buffer).setUint32(size, bytes.length, true);
    return copyIn(bytes);
  },
  write: (name, address, size) => storage.write(readText(name), view(address, size)),
  rename: (from, to) => storage.rename(readText(from), readText(to)),
  list: (folder) => copyIn(encoder.encode(storage.list(readText(folder)).map((name) => `${name}\0`).join(''))),
};

// The C library links its standard output, which nothing uses.
const BAD_DESCRIPTOR = 8;
const system = new Proxy({}, { get: () => () => BAD_DESCRIPTOR });

const { instance } = await WebAssembly.instantiate(wasm, { page, wasi_snapshot_preview1: system }).catch((error) => {
  warn('The games cannot start: this browser has WebAssembly turned off.');
  throw error;
});
const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
const functions = /** @type {Record<string, (...values: number[]) => number>} */ (instance.exports);
functions._initialize();

/**
 * Calls an exported function, and throws its message if it fails. A string goes as its address,
 * and bytes as their address and size.
 * @param {string} name
 * @param {...Argument} values
 */
export function call(name, ...values) {
  /** @type {number[]} */
  const copies = [];
  const numbers = values.flatMap((value) => {
    if (typeof value === 'number' || typeof value === 'boolean') return [Number(value)];
    const address = copyIn(typeof value === 'string' ? encoder.encode(value) : value);
    copies.push(address);
    return typeof value === 'string' ? [address] : [address, value.length];
  });
  const result = functions[name](...numbers);
  for (const address of copies) functions.release(address);
  const message = failure;
  failure = null;
  if (message !== null) throw new Error(message);
  return result;
}

/** The same, for a function that replies with bytes. @param {string} name @param {...Argument} values */
export function askBytes(name, ...values) {
  reply = new Uint8Array();
  call(name, ...values);
  return reply;
}

/** @param {string} name @param {...Argument} values */
export const askText = (name, ...values) => decoder.decode(askBytes(name, ...values));

/** For a reply of several strings. @param {string} name @param {...Argument} values */
export const askTexts = (name, ...values) => askText(name, ...values).split('\0');

call('settings_reload');
storage.onChange((name) => name === 'settings.txt' && call('settings_reload'));
