// What the tests share. The page's clock is theirs to advance, so a loaded machine changes nothing.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { build, host, launch, root } from './browser.js';

export const DEADLINE_MS = 120_000, TICK_MS = 16.64;
export const program = join(build, 'tinyjoypad'), scratch = mkdtempSync(join(tmpdir(), 'web-test-'));
export const imageOf = (id) => join(build, 'firmware', `${id}.hex`);
export const releasedSave = (id) => join(root, 'tests/gameworld/saves', `${id}.eeprom`);

const browser = await launch();
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

export function scratchFile(name, contents) {
  writeFileSync(join(scratch, name), contents);
  return join(scratch, name);
}

export function run(command, ...words) {
  const env = { ...process.env, XDG_DATA_HOME: scratch };
  return spawnSync(command, words.map(String), { cwd: scratch, env, encoding: 'utf8', timeout: DEADLINE_MS });
}

export function tinyjoypad(...words) {
  const { status, stdout, stderr } = run(program, ...words);
  assert.equal(status, 0, `${words.join(' ')}: ${stdout}${stderr}`);
  return stdout;
}

function takeOverFrames(tickMs) {
  const waiting = [];
  let now = 1000.5 * tickMs;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.showFrames = (count, ms = tickMs) => {
    for (let i = 0; i < count; i++) {
      now += ms;
      for (const callback of waiting.splice(0)) callback(now);
    }
  };
}

export const frames = (page, count, ms) => page.evaluate((given) => window.showFrames(...given), ms ? [count, ms] : [count]);

export const ready = (page) => page.waitForSelector('main:not([hidden])');

// Each test has a host and a profile of its own. It fails on any error in a page, and on any
// request to another host.
export function pageTest(name, options, body) {
  test(name, { timeout: 5 * DEADLINE_MS }, async () => {
    const site = await host(), context = await browser.newContext(options), faults = [];
    context.setDefaultTimeout(DEADLINE_MS);
    context.on('weberror', (fault) => faults.push(fault.error().stack || fault.error().message));
    context.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    context.on('request', (request) => {
      if (!request.url().startsWith(site.url) && !/^(data|blob|file):/.test(request.url())) faults.push(request.url());
    });
    await context.addInitScript(takeOverFrames, TICK_MS);
    async function visit(link = '') {
      const page = await context.newPage();
      await page.goto(new URL(link, site.url).href);
      await ready(page);
      return page;
    }
    try {
      await body({ visit, site, context }).finally(() => assert.deepEqual(faults, []));
    } finally {
      await context.close();
      site.stop();
    }
  });
}

export async function until(condition, what) {
  const deadline = Date.now() + DEADLINE_MS;
  while (!await condition()) {
    assert.ok(Date.now() < deadline, `still waiting for ${what}`);
    await new Promise((resolve) => { setTimeout(resolve, 20); });
  }
}

export const shows = (page, selector, text) => page.locator(selector).filter({ hasText: text }).first().waitFor();

export async function choose(page, button, files) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.locator(button).first().click()]);
  await chooser.setFiles(files);
}

export const openFiles = (page, ...files) => choose(page, '[data-open]', files);

export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.click(button)]);
  const path = join(scratch, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

// The player's own screenshot, which is the panel's exact frame.
export async function screenshot(page) {
  await page.click('#show-options');
  const path = await downloaded(page, '#screenshot');
  await closeDialog(page);
  return path;
}

export async function closeDialog(page) {
  await page.evaluate(() => new Promise((resolve) => {
    const dialog = document.querySelector('dialog[open]');
    dialog.addEventListener('close', () => resolve(), { once: true });
    dialog.querySelector('[data-close]').click();
  }));
}

export async function canvasPicture(page, selector = '#screen') {
  return page.$eval(selector, (canvas) => canvas.toDataURL());
}

export const pngFile = (dataUrl) => scratchFile('canvas.png', Buffer.from(dataUrl.split(',')[1], 'base64'));

export function assertCaptureGives(png, game, ticks, script = '') {
  tinyjoypad('capture', game, '--ticks', ticks, '--input', scratchFile('script.txt', `${script}\n`), '--expect', png);
}

const KEYS = { left: 'ArrowLeft', right: 'ArrowRight', up: 'ArrowUp', down: 'ArrowDown', fire: 'x' };

// Plays an input script on the keyboard. Each press and each gap must last five ticks or more.
export async function playKeys(page, script, ticks) {
  let now = 0, held = [];
  for (const [tick, ...buttons] of script.split('\n').map((line) => line.split(' '))) {
    await frames(page, tick - now);
    for (const button of held) await page.keyboard.up(KEYS[button]);
    [now, held] = [tick, buttons.filter((button) => button !== '-')];
    for (const button of held) await page.keyboard.down(KEYS[button]);
  }
  await frames(page, ticks - now);
}

// Muncher scores as soon as it moves.
export const SOME_PLAY = '80 fire\n90 -\n200 fire\n210 -\n220 left\n420 up\n520 right\n600 -';

export const bytesOf = (path) => new Uint8Array(readFileSync(path));
