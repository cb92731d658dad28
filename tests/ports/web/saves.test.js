// Saves across tabs, files, releases and failing storage.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import {
  SOME_PLAY, bytesOf, choose, closeDialog, downloaded, frames, openFiles, pageTest, playKeys, ready, releasedSave, scratchFile,
  shows, until,
} from './support.js';

const bestOn = (page, id) => page.textContent(`.card:has([href="#${id}"]) .best`);
const LITTLE_PLAY = SOME_PLAY.replace(/\n420.*/s, '');

async function score(page, script, ticks) {
  await playKeys(page, script, ticks);
  await page.keyboard.press('p');
  await frames(page, 1);
  return Number(/^BEST (\d+)$/.exec(await page.textContent('#best'))[1]);
}

pageTest('closing the tab in the middle of play keeps the score', {}, async ({ visit }) => {
  const page = await visit('#muncher');
  await playKeys(page, SOME_PLAY, 610);
  const seen = Number(/\d+/.exec(await page.textContent('#best')));
  await page.close();
  const later = await visit();
  await until(async () => Number(/\d+/.exec(await bestOn(later, 'muncher'))) >= Math.max(1, seen), 'the score');
});

pageTest('two tabs lose neither a best score nor a setting', {}, async ({ visit }) => {
  const [good, poor, gallery] = [await visit('#muncher'), await visit('#muncher'), await visit()];
  const best = await score(good, SOME_PLAY, 610);
  await good.keyboard.press('m');
  await until(() => poor.evaluate(() => /mute on/.test(localStorage['tinyjoypad/settings.txt'])), "the other tab's writes");
  assert.equal(await score(poor, LITTLE_PLAY, 400), best);
  await poor.click('#favourite');
  await poor.close();
  await gallery.waitForSelector('.card:has([href="#muncher"]) [aria-pressed=true]');
  assert.equal(await bestOn(gallery, 'muncher'), `Best ${best}`);
  const later = await visit('#muncher');
  await frames(later, 1);
  await shows(later, '#mute', 'Unmute');
});

pageTest("a save goes up and comes down as the desktop's file, and a wrong one is refused", {}, async ({ visit }) => {
  const page = await visit('#muncher');
  await page.click('#show-options');
  await choose(page, '#upload-save', releasedSave('snake'));
  await shows(page, '#reasons', 'no save of Muncher');
  await closeDialog(page);
  await page.click('#show-options');
  await choose(page, '#upload-save', releasedSave('muncher'));
  await shows(page, '#toast', 'Save loaded');
  await page.click('#show-options');
  const path = await downloaded(page, '#download-save');
  assert.match(path, /\/muncher\.eeprom$/);
  assert.deepEqual(bytesOf(path), bytesOf(releasedSave('muncher')));
});

pageTest('a zip of all saves carries them to another browser', {}, async ({ visit }) => {
  const page = await visit('#muncher');
  const best = await score(page, SOME_PLAY, 610);
  await page.keyboard.press('k');
  await page.click('#leave');
  await openFiles(page, scratchFile('renamed (1).eeprom', bytesOf(releasedSave('snake'))));
  await shows(page, '#toast', 'Loaded 1 save');
  await page.click('#show-saves');
  const zip = await downloaded(page, '#download-saves'), members = unzipSync(bytesOf(zip));
  assert.deepEqual(Object.keys(members), ['saves/muncher.eeprom', 'saves/snake.eeprom', 'states/muncher-1.state']);

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await ready(page);
  await openFiles(page, zip);
  await shows(page, '#toast', 'Loaded 2 saves');
  assert.equal(await bestOn(page, 'muncher'), `Best ${best}`);
  await page.click('#show-saves');
  assert.deepEqual(unzipSync(bytesOf(await downloaded(page, '#download-saves'))), members);
});

pageTest('with storage refused, the page says so and plays on', {}, async ({ visit, context }) => {
  await context.addInitScript(() => Object.defineProperty(window, 'localStorage', {
    get() { throw new DOMException('denied', 'SecurityError'); },
  }));
  const page = await visit('#muncher');
  await shows(page, '#warning', 'refuses to store');
  assert.ok(await score(page, SOME_PLAY, 610) > 0);
});

pageTest('with storage full, the page says so, plays on, and saves once there is room', {}, async ({ visit }) => {
  const page = await visit('#muncher');
  await page.evaluate(() => {
    for (let size = 1 << 23; size; size >>= 1) {
      try {
        localStorage.filling = (localStorage.filling ?? '') + 'x'.repeat(size);
      } catch { /* A smaller piece may fit. */ }
    }
  });
  const best = await score(page, SOME_PLAY, 610);
  await shows(page, '#warning', 'storage is full');
  await page.evaluate(() => localStorage.removeItem('filling'));
  await page.click('#leave');
  await page.waitForSelector('#warning', { state: 'hidden' });
  await page.reload();
  assert.equal(await bestOn(page, 'muncher'), `Best ${best}`);
});

async function visitWithStored(visit, stored) {
  const page = await visit();
  await page.evaluate((items) => Object.assign(localStorage, items) && null, stored);
  await page.reload();
  await ready(page);
  return page;
}

// Never make this fixture again: it stands for what people have stored.
const VERSION_1 = JSON.parse(readFileSync(new URL('storage-1.json', import.meta.url), 'utf8'));

pageTest('storage of version 1 opens whole', {}, async ({ visit }) => {
  const page = await visitWithStored(visit, VERSION_1);
  assert.equal(await bestOn(page, 'muncher'), 'Best 4513');
  assert.equal(await page.getByLabel('Favourite: Muncher').getAttribute('aria-pressed'), 'true');
  await page.click('.card a:text("Idle é")');
  await shows(page, '#title', 'Idle é');
  await page.keyboard.press('l');
  await shows(page, '#toast', 'State 1 loaded');
  await page.click('#show-options');
  assert.equal(await page.isChecked('[value=blue]'), true);
});

pageTest('storage of a later version is left alone', {}, async ({ visit }) => {
  const stored = { ...VERSION_1, 'tinyjoypad-version': '2' }, page = await visitWithStored(visit, stored);
  await shows(page, '#warning', 'newer version');
  await page.click('#featured-link');
  await shows(page, '#title', 'Muncher');
  await score(page, SOME_PLAY, 610);
  assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), stored);
});
