// Writing to a chip through Web Serial, against the emulated Arduino as ISP.
import assert from 'node:assert/strict';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './browser.js';
import { plugIn } from './serial.js';
import { SOME_PLAY, assertCaptureGives, bytesOf, downloaded, imageOf, openFiles, pageTest, releasedSave, run, scratch, scratchFile, tinyjoypad } from './support.js';

function benchTest(name, options, body) {
  pageTest(name, {}, async ({ visit, context }) => {
    const chip = join(scratch, name.replace(/\W+/g, '-')), bench = await plugIn(context, chip, ...options);
    const page = await visit();
    async function write(id, button = '#write') {
      await page.evaluate(() => document.querySelector('dialog[open]')?.close());
      await page.evaluate((hash) => { location.hash = hash; }, id);
      await page.waitForSelector(`#title:text-matches("^${id}$", "i")`);
      await page.click('#show-flash');
      await page.click(button);
      const status = await page.waitForSelector('#flash:not([aria-busy]) #flash-status:is(.done, .failed)');
      return status.textContent();
    }
    const playOnChip = (id) => copyFileSync(releasedSave(id), join(chip, 'eeprom.bin'));
    const assertChipHolds = (id) => {
      assert.deepEqual(bytesOf(join(chip, 'eeprom.bin')), bytesOf(releasedSave(id)));
      tinyjoypad('capture', join(chip, 'flash.hex'), '--ticks', 650, '--input', scratchFile('play.txt', SOME_PLAY), '--png', 'chip.png');
      assertCaptureGives('chip.png', imageOf(id), 650, SOME_PLAY);
    };
    await body({ page, chip, bench, write, playOnChip, assertChipHolds }).finally(bench.stop);
  });
}

const WRITTEN = /is written and verified/;

benchTest('A, B, A keeps both saves, on an Uno that resets', ['--resets'], async ({ page, chip, write, playOnChip, assertChipHolds }) => {
  for (const id of ['muncher', 'snake']) {
    assert.match(await write(id), WRITTEN);
    playOnChip(id);
  }
  assert.match(readFileSync(join(chip, 'fuses.txt'), 'utf8'), /lfuse 0xf1\s+hfuse 0xd7\s+efuse 0xff/i);
  await page.reload();
  for (const id of ['muncher', 'snake']) {
    assert.match(await write(id), WRITTEN);
    assertChipHolds(id);
  }
});

const begins = (...start) => (request) => start.every((byte, index) => byte === null || request[index] === byte);
const [E, F] = [0x45, 0x46];
// Each stage's request, and how many like it come first.
const STAGES = {
  'finding the Arduino': [begins(), 0],
  'the signature': [begins(0x75), 0],
  'reading the save': [begins(0x74, null, null, E), 1],
  'reading the old game': [begins(0x74, null, null, F), 9],
  'the fuses': [begins(0x56, 0xac, 0xa0), 0],
  'the erase': [begins(0x56, 0xac, 0x80), 0],
  'writing the save': [begins(0x64, null, null, E), 0],
  'writing the game': [begins(0x64, null, null, F), 20],
  'verifying': [begins(0x74, null, null, F), 40],
};

benchTest('a cable pulled at each stage loses no save', [], async ({ chip, bench, write, playOnChip, assertChipHolds }) => {
  let [onChip, next] = ['muncher', 'snake'];
  assert.match(await write(onChip), WRITTEN);
  playOnChip(onChip);
  assert.match(await write(next), WRITTEN);
  playOnChip(next);
  for (const [stage, [matches, earlier]] of Object.entries(STAGES)) {
    [onChip, next] = [next, onChip];
    // A new chip's fuses, which need writing and let an erase take the EEPROM.
    writeFileSync(join(chip, 'fuses.txt'), 'lfuse 0x62\nhfuse 0xdf\nefuse 0xff\n');
    let seen = 0;
    bench.unplugAt = (request) => matches(request) && seen++ === earlier;
    assert.match(await write(next), /unplugged/, stage);
    bench.unplugAt = () => false;
    assert.match(await write(next), WRITTEN, stage);
    assertChipHolds(next);
  }
  assert.match(await write(onChip), WRITTEN);
  assertChipHolds(onChip);
});

benchTest('a busy port is explained, and a save that cannot be kept is not erased', [], async ({ page, bench, write, playOnChip, assertChipHolds }) => {
  bench.busy = true;
  assert.match(await write('muncher'), /serial monitor/);
  bench.busy = false;
  assert.match(await write('muncher'), WRITTEN);
  playOnChip('muncher');
  await page.evaluate(() => {
    Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError'); };
  });
  for (let attempt = 0; attempt < 3; attempt++) assert.match(await write('snake'), /storage is full/);
  assertChipHolds('muncher');
});

benchTest('the panel is remembered, and saves move both ways', [], async ({ page, chip, write, playOnChip }) => {
  await page.evaluate(() => { location.hash = 'muncher'; });
  await page.click('#show-flash');
  assert.equal(await page.isDisabled('#send-save'), true);
  await page.check('#my-board [value=sh1106]');
  await page.check('#my-board [value=upside-down]');
  copyFileSync(imageOf('muncher'), join(chip, 'flash.hex'));
  playOnChip('muncher');
  await page.reload();
  assert.match(await write('muncher', '#fetch-save'), /Muncher now goes on here/);
  playOnChip('snake');
  await page.evaluate(() => localStorage.removeItem('tinyjoypad/chip/saves/muncher.eeprom'));
  assert.match(await write('muncher', '#send-save'), WRITTEN);
  assert.deepEqual(bytesOf(join(chip, 'eeprom.bin')), bytesOf(releasedSave('muncher')));
  tinyjoypad('export', 'muncher', 'patched.hex', '--panel', 'sh1106', '--upside-down');
  assert.deepEqual(bytesOf(join(chip, 'flash.hex')), bytesOf(join(scratch, 'patched.hex')));
  tinyjoypad('export', 'muncher', 'patched.hex', '--panel', 'ssd1306', '--upright');
});

benchTest('firmware for another wiring needs a yes', [], async ({ page }) => {
  run('avr-gcc', '-mmcu=attiny85', '-Os', join(root, 'tests/host/flash/keychain.avr.c'), '-o', 'keychain.elf');
  tinyjoypad('export', 'keychain.elf', 'keychain.hex');
  await openFiles(page, join(scratch, 'keychain.hex'));
  await page.click('#show-flash');
  assert.match(await page.innerText('#flash-warning'), /another wiring/);
  assert.equal(await page.isDisabled('#write'), true);
  await page.check('#flash-consent input');
  assert.equal(await page.isDisabled('#write'), false);
  assert.match(await page.textContent('#avrdude'), /lfuse:w:0xe2/);
});

pageTest('without Web Serial, the page offers the .hex and the avrdude line', {}, async ({ visit, context }) => {
  await context.addInitScript(() => delete Navigator.prototype.serial);
  const page = await visit('#muncher');
  await page.click('#show-flash');
  assert.equal(await page.isVisible('#write'), false);
  assert.match(await page.innerText('#avrdude'), /^avrdude .*lfuse:w:0xf1.*flash:w:muncher\.hex/i);
  tinyjoypad('export', 'muncher', 'exported.hex');
  assert.deepEqual(bytesOf(await downloaded(page, '#download-hex')), bytesOf(join(scratch, 'exported.hex')));
});
