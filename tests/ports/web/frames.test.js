// The page shows what `capture` does.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './browser.js';
import {
  SOME_PLAY, TICK_MS, assertCaptureGives, canvasPicture, frames, imageOf, openFiles, pageTest, playKeys, pngFile,
  screenshot, shows, tinyjoypad,
} from './support.js';

const ids = tinyjoypad('list').trim().split('\n').map((line) => line.split(' ')[0]);
const demoOf = (id) => readFileSync(join(root, 'gameworld/games', id, 'demo.txt'), 'utf8');
const lengthOf = (demo) => Number(demo.match(/^\s*\d+/gm).at(-1));
const previewStart = (demo) => Math.floor(lengthOf(demo) * 3 / 5);
const canvasOf = (id) => `.card:has([href="#${id}"]) canvas`;

// Observers are told in the order in which they were made.
const previewsAreInView = (page) => page.evaluate(() => new Promise((resolve) => {
  new IntersectionObserver(() => resolve()).observe(document.body);
}));

pageTest('every demo ends on the frame that capture gives', { viewport: { width: 1400, height: 1000 + 80 * ids.length } }, async ({ visit }) => {
  const page = await visit();
  assert.equal(await page.locator('.card').count(), ids.length);
  await previewsAreInView(page);
  const left = (id) => lengthOf(demoOf(id)) - previewStart(demoOf(id));
  let shown = 0;
  for (const id of [...ids].sort((a, b) => left(a) - left(b))) {
    await frames(page, left(id) - shown);
    shown = left(id);
    assertCaptureGives(pngFile(await canvasPicture(page, canvasOf(id))), id, lengthOf(demoOf(id)), demoOf(id));
  }
});

pageTest('with reduced motion, a preview is a still', { reducedMotion: 'reduce' }, async ({ visit }) => {
  const page = await visit(), [id] = ids;
  await previewsAreInView(page);
  await frames(page, 200);
  assertCaptureGives(pngFile(await canvasPicture(page, canvasOf(id))), id, previewStart(demoOf(id)), demoOf(id));
});

pageTest('keys play a game as a script does', {}, async ({ visit }) => {
  const page = await visit('#muncher');
  await playKeys(page, SOME_PLAY, 650);
  assertCaptureGives(pngFile(await canvasPicture(page)), 'muncher', 650, SOME_PLAY);
});

for (const [id, script] of [['selftest', '200 left up'], ['muncher', SOME_PLAY]]) {
  pageTest(`${id}.hex gives the frame that capture gives`, {}, async ({ visit }) => {
    const page = await visit();
    await openFiles(page, imageOf(id));
    await shows(page, '#title', id);
    await playKeys(page, script, 650);
    assertCaptureGives(await screenshot(page), imageOf(id), 650, script);
  });
}

for (const hertz of [30, 60, 144]) {
  pageTest(`a ${hertz} Hz display gets 60.1 ticks a second`, {}, async ({ visit }) => {
    const page = await visit('#muncher'), seconds = 5;
    await playKeys(page, SOME_PLAY.split('\n').slice(0, 5).join('\n'), 230);
    await frames(page, seconds * hertz, 1000 / hertz);
    assertCaptureGives(pngFile(await canvasPicture(page)), 'muncher', 230 + Math.round(1000 * seconds / TICK_MS), SOME_PLAY.replace(/\n420.*/s, ''));
  });
}
