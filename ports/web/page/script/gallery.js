// The wall of games, with its filters.
import { askText, call } from './core.js';
import { element, find, instantiate } from './dom.js';
import { bestScore, isFavourite, toggleFavourite } from './game.js';
import * as library from './library.js';
import { advancePreviews, showPreview, showSwitches } from './previews.js';

/** @typedef {import('./game.js').Game} Game */

const ALL = 'all', FAVOURITES = 'favourites', FILES = 'my games';
const root = element('#gallery'), kinds = element('#kinds'), search = find('#search', HTMLInputElement);
const showcase = find('#featured', HTMLAnchorElement), showcaseLink = find('#featured-link', HTMLAnchorElement);

/** @type {Map<Game, HTMLElement>} */
const cards = new Map();
let chosenKind = ALL, featured = library.builtIn[0], scrolledTo = 0;

/** @param {Game} game */
function makeCard(game) {
  const card = instantiate('#card');
  card.dataset.kind = game.kind;
  Object.assign(element('a', card), { href: `#${game.id}`, textContent: game.title, title: game.help || game.title });
  element('.kind', card).textContent = game.credit.replace(/,.*/, '') || (game.isFile ? 'Your file' : '');
  element('.star', card).ariaLabel = `Favourite: ${game.title}`;
  element('.star', card).addEventListener('click', () => {
    toggleFavourite(game);
    refresh();
  });
  showPreview(card, game);
  return card;
}

/** @param {string} kind */
function makeChoice(kind) {
  const choice = instantiate('#kind'), input = find('input', HTMLInputElement, choice);
  if (kind !== ALL && kind !== FAVOURITES) choice.dataset.kind = kind;
  element('span', choice).textContent = input.value = kind;
  input.addEventListener('change', () => {
    chosenKind = kind;
    refresh();
  });
  return choice;
}

/** @param {Game} game */
function isOfChosenKind(game) {
  if (chosenKind === FAVOURITES) return isFavourite(game);
  return chosenKind === ALL || chosenKind === game.kind || (chosenKind === FILES && game.isFile);
}

/** @param {Game[]} games */
function placeCards(games) {
  if (games.length === cards.size && games.every((game) => cards.has(game))) return;
  for (const game of cards.keys()) if (!games.includes(game)) cards.delete(game);
  for (const game of games) if (!cards.has(game)) cards.set(game, makeCard(game));
  element('#cards').replaceChildren(...games.flatMap((game) => cards.get(game) ?? []));
  const names = [ALL, FAVOURITES, ...(games[0].isFile ? [FILES] : []),
    ...[...new Set(library.builtIn.map((game) => game.kind))].filter(Boolean).sort()];
  kinds.replaceChildren(...names.map(makeChoice));
  if (!names.includes(chosenKind)) chosenKind = ALL;
}

function feature() {
  const last = library.findGame(askText('setting', 'game'));
  featured = last ?? library.findGame('muncher') ?? library.builtIn[0];
  showcase.href = showcaseLink.href = `#${featured.id}`;
  showcase.dataset.kind = featured.kind;
  showcase.dataset.turns = String(call('item_turns', featured.handle));
  element('span', showcaseLink).textContent = `Play ${featured.title}${last ? ' again' : ''}`;
  showPreview(showcase, featured);
}

/** @param {number} count */
function describeFound(count) {
  if (count) return count === cards.size ? '' : `${count} of ${cards.size} games`;
  return search.value || chosenKind !== FAVOURITES ? 'No game matches.' : 'Press the star on a game to keep it here.';
}

/** Brings the wall up to date with the library, the saves and the filters. */
export function refresh() {
  placeCards(library.games());
  feature();
  for (const input of kinds.querySelectorAll('input')) input.checked = input.value === chosenKind;
  let count = 0;
  for (const [game, card] of cards) {
    const best = bestScore(game);
    card.dataset.turns = String(call('item_turns', game.handle));
    element('.best', card).textContent = best ? `Best ${best}` : '';
    element('.star', card).ariaPressed = String(isFavourite(game));
    card.hidden = !isOfChosenKind(game) || !call('item_matches', game.handle, search.value);
    if (!card.hidden) count++;
  }
  element('#found').textContent = describeFound(count);
}

export function filterToFiles() {
  chosenKind = FILES;
  search.value = '';
}

/** @param {Game | null} from the game that the player has left */
export function show(from) {
  document.title = 'TinyJoypad';
  root.hidden = false;
  refresh();
  if (!from) return;
  scrollTo(0, scrolledTo);
  cards.get(from)?.querySelector('a')?.focus({ preventScroll: true });
}

export function hide() {
  if (!root.hidden) scrolledTo = scrollY;
  root.hidden = true;
}

/** @param {number} ticks */
export function advance(ticks) {
  advancePreviews(ticks);
  showSwitches(showcase, call('item_buttons', featured.handle));
}

element('#game-count').textContent = String(library.builtIn.length);
search.addEventListener('input', refresh);
search.addEventListener('keydown', ({ key }) => {
  if (key === 'Enter' && search.value) root.querySelector('.card:not([hidden])')?.querySelector('a')?.click();
});
addEventListener('keydown', (event) => {
  if (event.key !== '/' || root.hidden || event.target === search) return;
  event.preventDefault();
  search.focus();
});
