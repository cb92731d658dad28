// What tools/benchmark-web runs. The page keeps its own clock here, at a phone's size, with sound.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, host, launch } from './browser.js';
import { timeWaits } from './waits.js';

const THROTTLE = 4, SECONDS = 3, STARTS = 7, FULL_SPEED = 16e6 / 266240;
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

// Counts the ticks that reach the core, and the time that the page spends on its frames.
function instrument() {
  const { instantiate } = WebAssembly, { requestAnimationFrame } = window;
  window.counts = { ticks: 0, busy: 0 };
  WebAssembly.instantiate = async (...given) => {
    const { exports } = (await instantiate(...given)).instance;
    const play_run = (ticks) => {
      window.counts.ticks += ticks;
      exports.play_run(ticks);
    };
    return { instance: { exports: { ...exports, play_run } } };
  };
  window.requestAnimationFrame = (callback) => requestAnimationFrame((now) => {
    const start = performance.now();
    callback(now);
    window.counts.busy += performance.now() - start;
    if (window.counts.ticks) window.playableAt ??= performance.now();
  });
}

const browser = await launch(), site = await host();

async function freshPage(link) {
  const page = await browser.newPage(PHONE);
  await page.addInitScript(instrument);
  await page.goto(site.url + link);
  return page;
}

async function timeToStart() {
  const page = await freshPage('#muncher');
  const ms = await (await page.waitForFunction(() => window.playableAt)).jsonValue();
  await page.close();
  return ms;
}

async function speedOf(path) {
  const page = await freshPage('');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.click('.masthead [data-open]')]);
  await chooser.setFiles(path);
  await page.waitForSelector('#player:not([hidden]), #refused[open]');
  if (await page.isVisible('#refused')) return page.close();
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: THROTTLE });
  const read = () => page.evaluate(() => ({ ...window.counts, now: performance.now() }));
  const before = await read();
  for (let press = 0; press < 2 * SECONDS; press++) {
    await page.keyboard.press(['x', 'ArrowRight', 'x', 'ArrowLeft'][press % 4], { delay: 250 });
    await page.waitForTimeout(250);
  }
  const after = await read(), ms = after.now - before.now;
  await page.close();
  return { rate: 1000 * (after.ticks - before.ticks) / ms, busy: (after.busy - before.busy) / ms };
}

const sizes = readdirSync(join(build, 'web')).map((name) => gzipSync(readFileSync(join(build, 'web', name))).length);
console.log(`site, gzipped: ${Math.round(sizes.reduce((sum, size) => sum + size) / 1000)} kB`);

const starts = [];
while (starts.length < STARTS) starts.push(Math.round(await timeToStart()));
starts.sort((a, b) => a - b);
console.log(`first visit to first tick: ${starts[STARTS >> 1]} ms in the median of ${STARTS}, ${starts.at(-1)} at worst`);

console.log(`with the CPU throttled ${THROTTLE} times (full speed is ${FULL_SPEED.toFixed(1)}):\nticks/s  busy  image`);
const names = readdirSync(process.argv[2]).filter((file) => /\.hex$/i.test(file));
for (const name of names) {
  const speed = await speedOf(join(process.argv[2], name));
  const figures = speed ? `${speed.rate.toFixed(1).padStart(7)}  ${String(Math.round(100 * speed.busy)).padStart(3)}%` : '      refused';
  console.log(`${figures}  ${name}`);
}
await timeWaits(browser, site.url, names.map((name) => join(process.argv[2], name)));
await browser.close();
site.stop();
