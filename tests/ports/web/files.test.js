// Opening .hex files and zips, good and bad.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import {
  assertCaptureGives, bytesOf, closeDialog, frames, imageOf, openFiles, pageTest, program, run, scratch, scratchFile, screenshot, shows,
} from './support.js';
import { lendCore, numbered } from './waits.js';

const hex = bytesOf(imageOf('selftest')), text = readFileSync(imageOf('selftest'), 'utf8');
const myGames = (page) => page.locator('.card:has([href^="#image-"]) a').allTextContents();

async function refusal(page, path) {
  await openFiles(page, path);
  await page.waitForSelector('#refused[open]');
  const reason = await page.textContent('#reasons');
  await closeDialog(page);
  return reason;
}

pageTest('a dropped zip plays, and is there tomorrow, until it is removed', {}, async ({ visit }) => {
  const first = await visit();
  const zip = zipSync({ 'Game/Game.ino.hex': hex, 'Game/Game.ino': hex, '__MACOSX/Game/._Game.ino.hex': new Uint8Array(9) });
  const dataTransfer = await first.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], 'game.zip'));
    return transfer;
  }, [...zip]);
  await first.dispatchEvent('body', 'drop', { dataTransfer });
  await shows(first, '#title', /^Game$/);
  assert.equal(await first.locator('dialog[open]').count(), 0);
  const link = first.url();
  await first.close();

  const page = await visit(link);
  await frames(page, 200);
  assertCaptureGives(await screenshot(page), imageOf('selftest'), 200);
  await page.click('#show-options');
  await page.click('#remove');
  assert.deepEqual(await myGames(await visit()), []);
});

pageTest("a bad file gets the desktop's message", {}, async ({ visit }) => {
  const page = await visit();
  for (const contents of ['', '<!doctype html>', text.slice(0, 1000), text.replace(/^:10/, ':11'), ':00000001FF\n']) {
    const path = scratchFile('bad.hex', contents);
    assert.equal(`tinyjoypad: ${await refusal(page, path)}\n`, run(program, 'capture', 'bad.hex', '--ticks', 1).stderr);
  }
  assert.deepEqual(await myGames(page), []);
});

pageTest('a zip that is bad or past a limit is refused, and a bad member spoils no other', {}, async ({ visit }) => {
  const page = await visit(), empty = new Uint8Array();
  const crowd = Object.fromEntries(Array.from({ length: 20_001 }, (_, index) => [`f${index}`, empty]));
  for (const [zip, reason] of [
    [zipSync({ 'readme.txt': hex }), /no \.hex file/],
    [zipSync({ 'a.hex': hex }).slice(0, 500), /damaged/],
    [zipSync({ 'a.hex': new Uint8Array(65 << 20) }, { level: 1 }), /more than 64 MiB/],
    [zipSync(crowd, { level: 0 }), /more than 20000 files/],
    [zipSync({ 'good.hex': hex, 'cut.hex': hex.slice(0, 99) }), /^a\.zip\/cut\.hex/],
  ]) {
    assert.match(await refusal(page, scratchFile('a.zip', zip)), reason);
  }
  assert.deepEqual(await myGames(await visit()), ['good']);
});

pageTest('a name stays text', {}, async ({ visit }) => {
  const page = await visit(), name = `<b onclick="x">%s%n &amp; 'é' $(id)`;
  await openFiles(page, scratchFile(`${name}.hex`, hex));
  await page.waitForSelector('#player:not([hidden])');
  assert.equal(await page.textContent('#title'), name);
  await page.click('#show-flash');
  assert.match(await page.textContent('#avrdude'), /flash:w:[\w-]+\.hex:i/);
  assert.deepEqual(await myGames(await visit()), [name]);
});

pageTest('firmware that crashes says so', {}, async ({ visit }) => {
  const page = await visit();
  // It takes this much to pass for a program, and 0x0101 is MOVW; 0x0001 is no instruction.
  scratchFile('crash.bin', new Uint8Array(1024).fill(1).fill(0, 1001, 1002));
  run('avr-objcopy', '-I', 'binary', '-O', 'ihex', 'crash.bin', 'crash.hex');
  const path = join(scratch, 'crash.hex');
  await openFiles(page, path);
  await shows(page, '#title', 'crash');
  await frames(page, 10);
  await shows(page, '#halt', 'The game has crashed');
  await page.click('#restart');
  await frames(page, 1, 0.001);
  assert.equal(await page.isVisible('#halt'), false);
});

pageTest('a large zip is added whole, and a preview that has left the view gives its memory back', {}, async ({ visit, context }) => {
  await context.addInitScript(lendCore);
  const page = await visit(), count = 120, megabytes = () => page.evaluate(() => window.core.memory.buffer.byteLength / 2 ** 20);
  const members = Array.from({ length: count }, (_, index) => [`${index}.hex`, numbered(text, index)]);
  await openFiles(page, scratchFile('many.zip', zipSync(Object.fromEntries(members))));
  await shows(page, '#toast', `Added ${count} games`);
  const cards = page.locator('.card:not([hidden])');
  const used = [];
  for (let index = 0; index < count; index += 4) {
    await cards.nth(index).evaluate((card) => new Promise((resolve) => {
      card.scrollIntoView();
      new IntersectionObserver(() => setTimeout(resolve)).observe(card);
    }));
    await frames(page, 12);
    used.push(await megabytes());
  }
  assert.ok(used.at(-1) < 1.5 * used[3], `megabytes: ${used}`);
});
