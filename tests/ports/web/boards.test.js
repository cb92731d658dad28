// Firmware for other wirings.
import assert from 'node:assert/strict';
import { join, dirname } from 'node:path';
import {
  assertCaptureGives, bytesOf, choose, closeDialog, frames, openFiles, pageTest, program, run, scratch, scratchFile, screenshot, shows,
} from './support.js';

// The fixture with SDA on PB3, SCL on PB4, the piezo on PB1, ADC0 polled, and a working display.
function arcadeImage() {
  run('avr-objcopy', '-O', 'binary', join(dirname(program), 'fixtures/handheld.elf'), 'arcade.bin');
  const bytes = bytesOf(join(scratch, 'arcade.bin'));
  bytes.set([8, 16, 0, 2, 0, 1, 0, 0, 64, 0x3c, 0x14, 0xaf], Buffer.from(bytes).indexOf('Habits:') + 8);
  run('avr-objcopy', '-I', 'binary', '-O', 'ihex', scratchFile('arcade.bin', bytes), 'arcade.hex');
  return join(scratch, 'arcade.hex');
}

pageTest('a board is found and named, and a choice of another lasts', {}, async ({ visit }) => {
  const first = await visit(), image = arcadeImage();
  await openFiles(first, image);
  await shows(first, 'body', /playing on board arcade/);
  await frames(first, 60);
  assertCaptureGives(await screenshot(first), image, 60);

  await first.click('#show-options');
  await shows(first, '#setup-now', /ATtiny Arcade at 8 MHz/);
  await first.selectOption('#setup [name=clock]', '16.5');
  await choose(first, '#open-board', [scratchFile('mine.txt', 'like tinyjoypad\r\ntitle <b>Mine</b>\r\n')]);
  await shows(first, '#setup-now', /<b>Mine<\/b> at 16.5 MHz/);
  const link = first.url();
  await first.close();

  const page = await visit(link);
  await frames(page, 250);
  await shows(page, 'body', /drawn nothing: it has SDA on PB3 and SCL on PB4, and board mine/);
  await page.click('#show-options');
  assert.equal(await page.inputValue('#setup [name=board]'), 'mine');
  await choose(page, '#open-board', [scratchFile('bad.txt', 'sda PB9')]);
  await shows(page, '#reasons', /bad.txt:1: a pin is PB0 to PB4/);
  await closeDialog(page);
});
