// Pausing, going back, sound, the gamepad, the gallery's filters, and names for a screen reader.
import assert from 'node:assert/strict';
import {
  SOME_PLAY, assertCaptureGives, canvasPicture, closeDialog, frames, pageTest, playKeys, pngFile, ready, shows, until,
} from './support.js';

const titles = (page) => page.locator('.card:visible a').allTextContents();
const assertAtTick = async (page, tick) => assertCaptureGives(pngFile(await canvasPicture(page)), 'muncher', tick, SOME_PLAY);

pageTest('a hidden page pauses, until fire is pressed', {}, async ({ visit }) => {
  const page = await visit('#muncher');
  await playKeys(page, SOME_PLAY, 610);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await frames(page, 100);
  await shows(page, '#halt', 'Paused');
  await page.keyboard.press('Space');
  await frames(page, 20);
  await assertAtTick(page, 630);
});

pageTest('one stray R only pauses, and a second restarts', {}, async ({ visit }) => {
  const page = await visit('#muncher');
  // On the title, so that no best score sets the restart apart from a blank start.
  await playKeys(page, '40 left\n50 -', 70);
  await page.keyboard.press('r');
  await frames(page, 50);
  await shows(page, '#halt', 'Paused');
  await assertAtTick(page, 70);
  await page.keyboard.press('r');
  await frames(page, 20);
  await assertAtTick(page, 20);
});

pageTest('rewinding goes back at twice the speed', {}, async ({ visit }) => {
  const page = await visit('#muncher');
  await playKeys(page, SOME_PLAY, 610);
  await page.hover('#rewind');
  await page.mouse.down();
  await frames(page, 100);
  await assertAtTick(page, 410);
});

pageTest('a state, and the options, outlast the tab', {}, async ({ visit }) => {
  const first = await visit('#muncher');
  await playKeys(first, SOME_PLAY, 610);
  await first.click('#show-states');
  await first.getByLabel('Save state 3').click();
  await closeDialog(first);
  await first.keyboard.press('m');
  await first.close();

  const page = await visit('#muncher');
  await page.click('#show-states');
  assert.equal(await page.getByLabel('Load state 1').isDisabled(), true);
  await page.getByLabel('Load state 3').click();
  await frames(page, 20);
  await assertAtTick(page, 630);
  await shows(page, '#mute', 'Unmute');

  await page.click('#show-options');
  await page.check('[value=yellow]');
  await page.reload();
  await ready(page);
  await frames(page, 100);
  const colours = await page.$eval('#screen', (canvas) =>
    [...new Set(new Uint32Array(canvas.getContext('2d').getImageData(0, 0, 128, 64).data.buffer))].sort());
  assert.deepEqual(colours, [0xff000000, 0xff2ed9ff]);
});

pageTest('sound comes out of the worklet after the first key', {}, async ({ visit, context }) => {
  await context.addInitScript(() => {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (destination) {
      window.analyser = connect.call(this, new AnalyserNode(this.context, { fftSize: 32768 }));
      return connect.call(this, destination);
    };
  });
  const page = await visit('#muncher');
  await until(async () => {
    await page.keyboard.press('x');
    await frames(page, 5);
    return page.evaluate(() => {
      const samples = new Float32Array(32768);
      window.analyser?.getFloatTimeDomainData(samples);
      return samples.some((sample) => Math.abs(sample) > 0.01);
    });
  }, 'sound');
});

pageTest('a gamepad chooses a game, plays it and leaves', {}, async ({ visit, context }) => {
  await context.addInitScript(() => {
    navigator.getGamepads = () => [null, { axes: [0, 0], buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: index === window.pressed })) }];
  });
  const page = await visit(), [A, BACK, START, RIGHT] = [0, 8, 9, 15];
  async function press(button) {
    for (const pressed of [button, -1]) {
      await page.evaluate((index) => { window.pressed = index; }, pressed);
      await frames(page, 10);
    }
  }
  const second = (await titles(page))[1], id = (await page.locator('.card a').nth(1).getAttribute('href')).slice(1);
  await press(RIGHT);
  await press(RIGHT);
  await page.evaluate((index) => { window.pressed = index; }, A);
  await frames(page, 1);
  await shows(page, '#title', second);
  await frames(page, 90);
  await page.evaluate(() => { window.pressed = -1; });
  await frames(page, 10);
  await press(A);
  assertCaptureGives(pngFile(await canvasPicture(page)), id, 120, '100 fire\n110 -');
  await press(START);
  await shows(page, '#halt', 'Paused');
  await press(BACK);
  await shows(page, '.card a:focus', second);
});

pageTest('search covers titles, classics, kinds and credits; kinds and favourites filter', {}, async ({ visit }) => {
  const page = await visit();
  for (const [search, title] of [['MUNCH', 'Muncher'], ['pac-man', 'Muncher'], ['puzzle', 'Sudoku'], ['tetris', 'Blockfall'],
    ['obono', 'Cave Jaws']]) {
    await page.fill('#search', search);
    const found = await titles(page);
    assert.ok(found.includes(title) && !found.includes('Hockey'), `${search} finds ${found}`);
  }
  await page.fill('#search', '');
  await page.check('[value=sport]');
  assert.ok((await titles(page)).includes('Hockey') && !(await titles(page)).includes('Muncher'));
  await page.getByLabel('Favourite: Hockey').click();
  await page.reload();
  await page.check('[value=favourites]');
  assert.deepEqual(await titles(page), ['Hockey']);
  await shows(await visit('#no-such-game'), '#toast', 'No game has that link');
});

pageTest('every control has a name, and Tab reaches it', { viewport: { width: 390, height: 844 } }, async ({ visit, context }) => {
  for (const [link, opener] of [[''], ['', '#show-saves'], ...['', '#show-options', '#show-states', '#show-flash'].map((one) => ['#muncher', one])]) {
    const page = await visit(link);
    if (opener) await page.click(opener);
    const { nodes } = await (await context.newCDPSession(page)).send('Accessibility.getFullAXTree');
    const focusable = nodes.filter(({ properties }) => properties?.some(({ name }) => name === 'focusable'));
    assert.ok(focusable.length > 2);
    assert.deepEqual(focusable.filter(({ name }) => !name?.value).map(({ role }) => role.value), [], `${link} ${opener}`);

    const count = await page.evaluate(() => {
      const controls = (document.querySelector('dialog[open]') ?? document).querySelectorAll('a, button, input, summary');
      // The arrows reach the other radio buttons, and are the stick.
      const byTab = ':not(:disabled, [type=radio]:not(:checked), [data-switch], [aria-hidden])';
      window.unreached = new Set([...controls].filter((one) => one.checkVisibility() && one.matches(byTab)));
      window.unreached.delete(document.activeElement);
      addEventListener('focusin', ({ target }) => window.unreached.delete(target));
      return window.unreached.size;
    });
    for (let i = 0; i < count + 4; i++) await page.keyboard.press('Tab');
    assert.deepEqual(await page.evaluate(() => [...window.unreached].map((one) => one.ariaLabel ?? one.textContent)), []);
    await page.close();
  }
});
