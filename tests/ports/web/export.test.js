// `tinyjoypad export`, from the build folder and installed; and `tools/play --web`'s server.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build, root } from './browser.js';
import {
  DEADLINE_MS, SOME_PLAY, assertCaptureGives, bytesOf, frames, imageOf, pageTest, playKeys, program, run, scratch, scratchFile,
  screenshot, tinyjoypad,
} from './support.js';

const fileUrl = (name) => pathToFileURL(join(scratch, name)).href;

pageTest('an installed package exports a game that plays from file://, and saves', {}, async ({ visit }) => {
  // Packing rewrites the list with which a user would uninstall.
  const manifest = join(build, 'install_manifest.txt'), listed = existsSync(manifest) && readFileSync(manifest);
  assert.equal(run('cpack', '--config', join(build, 'CPackConfig.cmake'), '-G', 'TGZ', '-B', join(scratch, 'packages')).status, 0);
  if (listed) writeFileSync(manifest, listed);
  else rmSync(manifest, { force: true });
  assert.equal(run('sh', '-c', 'mkdir prefix && tar -xf packages/*.tar.gz -C prefix --strip-components 1').status, 0);
  assert.equal(run(join(scratch, 'prefix/bin/tinyjoypad'), 'export', 'muncher', 'muncher.html').stderr, '');

  const page = await visit(fileUrl('muncher.html'));
  assert.equal(await page.textContent('#title'), 'Muncher');
  assert.match(await page.textContent('#credit'), /TINY PACMAN/);
  await playKeys(page, SOME_PLAY, 650);
  assertCaptureGives(await screenshot(page), imageOf('muncher'), 650, SOME_PLAY);
  await page.reload();
  assert.match(await page.evaluate(() => Object.keys(localStorage).join()), /saves\/stamp-[0-9a-f]{4}\.eeprom/);
});

pageTest("a file's name stays text in its page", {}, async ({ visit }) => {
  const name = '<!--<script> "é" \\ %s';
  tinyjoypad('export', scratchFile(`${name}.hex`, bytesOf(imageOf('selftest'))), 'file.HTML');
  const page = await visit(fileUrl('file.HTML'));
  assert.equal(await page.textContent('#title'), name);
  await frames(page, 200);
  assertCaptureGives(await screenshot(page), imageOf('selftest'), 200);
});

pageTest('a file that sets the clock keeps it in the page', {}, async ({ visit }) => {
  const fuses = scratchFile('fuses.bin', new Uint8Array([0xe2, 0xd7, 0xff]));
  assert.equal(run('avr-objcopy', '--add-section', `.fuse=${fuses}`, '--set-section-flags', '.fuse=alloc,load',
    '--change-section-address', '.fuse=0x820000', imageOf('selftest'), '-I', 'ihex', '-O', 'ihex', 'slow.hex').status, 0);
  tinyjoypad('export', 'slow.hex', 'slow.html');
  const page = await visit(fileUrl('slow.html'));
  await frames(page, 300);
  tinyjoypad('capture', imageOf('selftest'), '--clock', 8, '--ticks', 300, '--expect', await screenshot(page));
});

test('export refuses what it cannot do, and writes nothing', () => {
  copyFileSync(program, join(scratch, 'alone'));
  const own = scratchFile('own.hex', bytesOf(imageOf('selftest')));
  for (const [command, words, reason] of [
    ['./alone', ['muncher', 'out.html'], /tools\/build web/],
    [program, ['muncher', 'out.png'], /\.html or \.hex/],
    [program, ['muncher'], /to which file/],
    [program, ['munchy', 'out.html'], /nearest: muncher/],
    [program, [own, 'own.hex'], /being exported/],
  ]) {
    const { status, stderr } = run(command, 'export', ...words);
    assert.equal(status, 2);
    assert.match(stderr, reason);
  }
  assert.equal(existsSync(join(scratch, 'out.html')), false);
});

test('tools/play --web prints an address on this computer, and serves the site', { timeout: 5 * DEADLINE_MS }, async () => {
  const server = spawn(join(root, 'tools/play'), ['--web', '0'], { stdio: ['ignore', 'pipe', 'ignore'] });
  try {
    const address = String((await once(server.stdout, 'data'))[0]).trim();
    assert.match(address, /^http:\/\/127\.0\.0\.1:\d+\/$/);
    assert.equal(await (await fetch(address)).text(), readFileSync(join(build, 'web/index.html'), 'utf8'));
    assert.equal((await fetch(`${address}..%2fCMakeCache.txt`)).status, 404);
  } finally {
    server.kill();
  }
});
