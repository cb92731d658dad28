// The site: the gallery, and a link for each game.
import { call } from './core.js';
import { element, onClick, openDialog } from './dom.js';
import { acceptFiles } from './files.js';
import * as gallery from './gallery.js';
import * as library from './library.js';
import { startLoop } from './loop.js';
import { say } from './notices.js';
import * as player from './player.js';
import * as storage from './storage.js';

function followLink() {
  const id = location.hash.slice(1).toLowerCase(), game = library.findGame(id), left = player.game;
  if (game && game === left) return;
  if (game) {
    gallery.hide();
    player.open(game);
    call('set_setting', 'game', game.id);
    return;
  }
  player.close();
  gallery.show(left);
  if (id.startsWith('image-')) say('That link is to a file that this browser does not have. Open its .hex here.', true);
  else if (id) say('No game has that link', true);
}

/** @param {string} id of a game, or empty for the gallery */
function go(id) {
  if (location.hash.slice(1) !== id) history.pushState(null, '', `#${id}`);
  followLink();
}

history.scrollRestoration = 'manual';
addEventListener('hashchange', () => {
  if (!openDialog()?.ariaBusy) openDialog()?.close();
  followLink();
});

acceptFiles((games) => {
  if (games.length > 1) gallery.filterToFiles();
  if (games.length) go(games.length > 1 ? '' : games[0].id);
  else gallery.refresh();
});

onClick('#remove', () => {
  if (player.game) library.remove(player.game);
  openDialog()?.close();
  go('');
  say('Removed. Its save is kept, in case you open it again.');
});

storage.onChange(() => {
  library.reload();
  if (!player.game) gallery.refresh();
});

addEventListener('beforeinstallprompt', (event) => {
  const button = element('#install');
  event.preventDefault();
  button.hidden = false;
  button.onclick = () => {
    button.hidden = true;
    /** @type {Event & { prompt(): void }} */ (event).prompt();
  };
});

followLink();
startLoop(gallery.advance);
// Where it is refused, as from file://, the page still plays.
navigator.serviceWorker?.register('offline.js').catch(() => {});
