// What a visitor waits for, at a desktop's size: the gallery, many files, and a long session's state.
// Chromium's trace gives the CPU time of the page's thread, and its longest task, which is a freeze.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { zipSync } from 'fflate';

const MINUTE_TICKS = 3606, KEPT = 200;

// As `window.core`: its memory can then be read, and an hour of play takes seconds.
export function lendCore() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...given) => {
    const made = await instantiate(...given);
    window.core = made.instance.exports;
    return made;
  };
}

async function measure(page, label, deed) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['toplevel', '__metadata'] });
  const start = performance.now();
  await deed();
  const seconds = (performance.now() - start) / 1000, { traceEvents } = JSON.parse(await browser.stopTracing());
  const threads = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(({ pid, tid }) => `${pid} ${tid}`);
  const tasks = traceEvents.filter(({ name, pid, tid }) => name === 'ThreadControllerImpl::RunTask' && threads.includes(`${pid} ${tid}`))
    .map(({ tdur = 0 }) => tdur / 1000);
  const megabytes = await page.evaluate(() => window.core.memory.buffer.byteLength / 2 ** 20);
  const column = (value) => value.toFixed(0).padStart(6);
  console.log(`${label.padEnd(40)}${seconds.toFixed(2).padStart(7)} s${column(tasks.reduce((sum, ms) => sum + ms, 0))} ms of CPU, `
    + `longest task${column(tasks.reduce((most, ms) => Math.max(most, ms), 0))} ms${column(megabytes)} MB in the core`);
}

const drawn = (page) => page.evaluate(async () => {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
});

async function showGallery(page, url) {
  await page.goto(url);
  await page.waitForSelector('.card');
  await drawn(page);
}

const scrollThrough = (page) => page.evaluate(async () => {
  for (scrollTo(0, 0); scrollY + innerHeight < document.documentElement.scrollHeight - 1; scrollBy(0, 100)) {
    await new Promise(requestAnimationFrame);
  }
});

// The page keeps one of each image, so each gets its number, in the first record's last word,
// which is an unused vector or a part of the stamp.
export function numbered(hex, number) {
  return Buffer.from(hex.replace(/^:10000000\w+/m, (line) => {
    const record = Buffer.from(line.slice(1), 'hex');
    record.writeUInt16LE(number, 4 + 14);
    record[20] = -record.subarray(0, 20).reduce((sum, byte) => sum + byte);
    return `:${record.toString('hex').toUpperCase()}`;
  }));
}

async function timeFiles(page, url, paths, count) {
  const hexes = paths.map((path) => readFileSync(path, 'latin1'));
  const members = Array.from({ length: count }, (_, index) => [`${index}.hex`, numbered(hexes[index % hexes.length], index)]);
  const scratch = mkdtempSync(join(tmpdir(), 'web-waits-')), zip = join(scratch, 'games.zip');
  writeFileSync(zip, zipSync(Object.fromEntries(members), { level: 1 }));
  await showGallery(page, url);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.click('.masthead [data-open]')]);
  await measure(page, `zip of ${count}: add`, async () => {
    await chooser.setFiles(zip);
    await page.waitForSelector('.card [href^="#image-"]');
    await drawn(page);
  });
  rmSync(scratch, { recursive: true });
  if (count > KEPT) return;
  await measure(page, `zip of ${count}: open the page again`, () => showGallery(page, url));
  await measure(page, `zip of ${count}: scroll to the end`, () => scrollThrough(page));
  await measure(page, `zip of ${count}: search, 4 keys`, () => page.locator('#search').pressSequentially('maze'));
}

function playAtRandom(ticks) {
  const codes = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Enter', 'F1'];
  for (let tick = 0, seed = 1; tick < ticks; tick += 10) {
    const code = codes[(seed = seed * 48271 % 2147483647) % codes.length];
    dispatchEvent(new KeyboardEvent('keydown', { code, key: code }));
    window.core.play_run(10);
    dispatchEvent(new KeyboardEvent('keyup', { code, key: code }));
  }
}

// To the reader, a state with another outcome is one of another version of the game. The outcome
// is its last field, and only the check follows.
function spoilOutcome(key) {
  const bytes = Uint8Array.from(localStorage[key], (character) => character.charCodeAt(0));
  bytes[bytes.length - 9] ^= 1;
  const check = bytes.subarray(0, -8).reduce((hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 1099511628211n), 14695981039346656037n);
  new DataView(bytes.buffer).setBigUint64(bytes.length - 8, check, true);
  localStorage[key] = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
}

async function timeStates(page, url, game, minutes, changed) {
  const pressUntil = (key, text) => async () => {
    await page.keyboard.press(key);
    await page.locator('#toast').filter({ hasText: text }).waitFor();
  };
  await page.goto(`${url}#${game}`);
  await page.waitForSelector('#player:not([hidden])');
  await page.evaluate(playAtRandom, minutes * MINUTE_TICKS);
  await measure(page, `${game}, ${minutes} min: save a state`, pressUntil('k', 'saved'));
  if (changed) await page.evaluate(spoilOutcome, `tinyjoypad/states/${game}-1.state`);
  await measure(page, `${game}, ${minutes} min: ${changed ? 'replay on its image' : 'load it'}`, pressUntil('l', 'loaded'));
}

export async function timeWaits(browser, url, paths) {
  async function inFreshPage(visit) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    page.setDefaultTimeout(300_000);
    await page.addInitScript(lendCore);
    await visit(page);
    await page.close();
  }
  await inFreshPage(async (page) => {
    await measure(page, 'gallery: first visit', () => showGallery(page, url));
    await measure(page, 'gallery: scroll to the end', () => scrollThrough(page));
  });
  for (const count of [20, KEPT, 2000]) await inFreshPage((page) => timeFiles(page, url, paths, count));
  await inFreshPage((page) => timeStates(page, url, 'sewer', 60, false));
  await inFreshPage((page) => timeStates(page, url, 'sewer', 5, true));
}
