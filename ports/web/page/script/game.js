// Something to play: one of the core's games, or an image from a file.
import { askText, askTexts, call } from './core.js';

/**
 * @typedef {object} Game
 * @property {number} handle the core's
 * @property {boolean} isFile
 * @property {string} id what its link ends in
 * @property {string} saveName
 * @property {string} title
 * @property {string} kind
 * @property {string} credit
 * @property {string} help
 */

/** @param {number} handle @param {boolean} isFile @returns {Game} */
function describe(handle, isFile) {
  const [id, saveName, title, kind, credit, help] = askTexts('item_describe', handle);
  return { handle, isFile, id, saveName, title, kind, credit, help };
}

export const builtInGames = () =>
  Array.from({ length: call('item_count') }, (_, index) => describe(call('item_of_game', index), false));

/** Throws the desktop's message for a bad file. @param {import('./zip.js').NamedBytes} file */
export const parseGame = ({ name, bytes }) => describe(call('item_of_file', name, bytes), true);

/** @param {Game} game @returns {number} 0 without one */
export const bestScore = (game) => call('item_best', game.handle);

/** @param {Game} game */
export const isFavourite = (game) => askText('setting', `favourite.${game.id}`) === 'on';

/** @param {Game} game */
export function toggleFavourite(game) {
  call('set_setting', `favourite.${game.id}`, isFavourite(game) ? 'off' : 'on');
}
