// The games in the gallery. One that the player added is stored as a zip of its .hex.
import { zipSync } from 'fflate';
import { call } from './core.js';
import { reason } from './dom.js';
import { builtInGames, parseGame } from './game.js';
import { say } from './notices.js';
import * as storage from './storage.js';
import { baseName, unzip } from './zip.js';

/** @typedef {import('./game.js').Game} Game */

const MOST_FILES = 200;
const FOLDER = 'files/';

export const builtIn = builtInGames();
/** By their names in storage. @type {Map<string, Game>} */
const added = new Map();

/** @param {Game} game */
const storedName = (game) => `${FOLDER}${game.id}.zip`;

/** Follows storage, which another tab may have changed. */
export function reload() {
  const names = storage.list(FOLDER);
  for (const name of added.keys()) if (!names.includes(name)) added.delete(name);
  for (const name of names.filter((other) => !added.has(other))) {
    try {
      const [file] = unzip({ name, bytes: storage.read(name) ?? new Uint8Array() }, /./);
      added.set(name, parseGame(file));
    } catch (error) {
      say(reason(error), true);
    }
  }
}

export const games = () => [...[...added.values()].sort((a, b) => a.title.localeCompare(b.title)), ...builtIn];

/** @param {string} id */
export const findGame = (id) => games().find((game) => game.id === id);

/** @param {import('./zip.js').NamedBytes} file @returns {Game} */
export function add(file) {
  const game = parseGame(file), known = added.get(storedName(game));
  if (known || added.size >= MOST_FILES) {
    call('item_free', game.handle);
    if (known) return known;
    throw new Error(`${file.name}: this page keeps ${MOST_FILES} of your own games; remove one in its Options`);
  }
  storage.write(storedName(game), zipSync({ [`./${baseName(file.name)}`]: file.bytes }));
  added.set(storedName(game), game);
  return game;
}

/** Its saves stay. @param {Game} game */
export function remove(game) {
  storage.remove(storedName(game));
  added.delete(storedName(game));
}

reload();
