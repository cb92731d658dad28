// A phone, upright and sideways; and the site with its host gone, or updated.
import assert from 'node:assert/strict';
import { frames, pageTest, ready, shows, until } from './support.js';

const phone = (width, height) => ({ viewport: { width, height }, deviceScaleFactor: 3, hasTouch: true, isMobile: true });
const installed = (page) => page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));

// `touch('up', 'fire')` puts a finger on each. The first to touch the stick slides.
async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const lit = () => page.$$eval('#player [data-switch].down', (parts) => parts.map((part) => part.dataset.switch).sort().join());
  let down = 0;
  return async (...switches) => {
    const points = [];
    for (const name of switches) {
      const { x, y, width, height } = await page.locator(`#player [data-switch=${name}]`).boundingBox();
      points.push({ x: x + width / 2, y: y + height / 2, id: Number(name === 'fire') });
    }
    await send(points.length > down ? 'touchStart' : points.length ? 'touchMove' : 'touchEnd', points);
    down = points.length;
    await until(async () => {
      await frames(page, 1, 0.001);
      return await lit() === [...switches].sort().join();
    }, `[${switches}] to be held`);
  };
}

pageTest('a score made with touches is there after a reload, offline', phone(390, 844), async ({ visit, site, context }) => {
  const page = await visit();
  await installed(page);
  await page.tap('.card a[href="#muncher"]');
  await shows(page, '#title', 'Muncher');
  const touch = await fingers(page);
  for (const switches of [[], ['fire'], [], ['left'], ['up'], ['right'], []]) {
    if (switches.length || await page.locator('#player .down').count()) await touch(...switches);
    await frames(page, switches[0] === 'fire' ? 10 : 120);
  }
  await page.tap('#pause');
  await frames(page, 1);
  const best = /^BEST ([1-9]\d*)$/.exec(await page.textContent('#best'))[1];

  site.stop();
  await context.setOffline(true);
  await page.reload();
  await ready(page);
  await frames(page, 1);
  assert.equal(await page.textContent('#best'), `BEST ${best}`);
  await page.tap('#leave');
  await shows(page, '.card:has([href="#muncher"]) .best', new RegExp(`^Best ${best}$`));
});

for (const [width, height] of [[390, 844], [844, 390], [320, 568]]) {
  pageTest(`at ${width}x${height} the controls are large, take two fingers, and move nothing`, phone(width, height), async ({ visit }) => {
    const page = await visit('#muncher'), touch = await fingers(page);
    for (const switches of [['left'], ['left', 'fire'], ['down', 'fire'], ['right', 'fire'], []]) await touch(...switches);
    assert.deepEqual(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale, String(getSelection())]), [0, 0, 1, '']);

    const boxes = await page.$$eval('#screen, #player :is(button, a)', (all) => all.filter((one) => one.offsetParent)
      .map((one) => ({ name: one.id || one.ariaLabel, ...one.getBoundingClientRect().toJSON() })));
    for (const box of boxes) {
      assert.ok(Math.min(box.width, box.height) > 43.9, `${box.name} is small`);
      assert.ok(box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height, `${box.name} is cut off`);
      const overlap = (other) => Math.min(box.right - other.left, other.right - box.left, box.bottom - other.top, other.bottom - box.top);
      assert.deepEqual(boxes.filter((other) => other !== box && overlap(other) > 1), [], `${box.name} is covered`);
    }
    const scale = boxes.find(({ name }) => name === 'screen').width * 3 / 128;
    assert.ok(Math.abs(scale - Math.round(scale)) < 0.01, `the picture is enlarged by ${scale}`);
  });
}

pageTest('an updated site replaces the cached one at the next visit', {}, async ({ visit, site }) => {
  await installed(await visit());
  site.edit = (name, contents) => (name === 'index.html' ? String(contents).replace('8 KB each.', 'Newer.') : contents);
  // If the machine is so slow that the worker tires of waiting, the visit after has it.
  await until(async () => await (await visit()).textContent('#pitch b') === 'Newer.', 'the update');
  site.stop();
  assert.equal(await (await visit()).textContent('#pitch b'), 'Newer.');
});
