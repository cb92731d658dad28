// The game's canvas: the largest whole number of the device's pixels to each of the panel's.
import { call } from './core.js';
import { element, find } from './dom.js';
import { HEIGHT, WIDTH, paint } from './picture.js';

// Effects are drawn no finer than this, and the browser enlarges them.
const FINEST_SCALE = 10;

export const canvas = find('#screen', HTMLCanvasElement);
const room = element('#room');
let arrangement = '';

function arrange() {
  const turned = Boolean(call('picture_turned'));
  element('#player').classList.toggle('turned', turned);
  const [columns, rows] = turned ? [HEIGHT, WIDTH] : [WIDTH, HEIGHT];
  const box = room.getBoundingClientRect();
  const most = Math.max(1, Math.floor(Math.min(box.width / columns, box.height / rows) * devicePixelRatio + 0.01));
  const enlargement = call('picture_has_effect') ? Math.ceil(most / FINEST_SCALE) : most;
  const scale = Math.floor(most / enlargement);
  canvas.width = columns * scale;
  canvas.height = rows * scale;
  canvas.style.width = `${canvas.width * enlargement / devicePixelRatio}px`;
  canvas.style.height = `${canvas.height * enlargement / devicePixelRatio}px`;
  call('picture_arrange', canvas.width, canvas.height);
}

/** Brings the canvas up to date with the game, the options and the window. */
export function draw() {
  const wanted = `${call('picture_look')} ${devicePixelRatio}`;
  if (wanted !== arrangement) arrange();
  arrangement = wanted;
  const rows = call('picture_update');
  if (rows) paint(canvas, call('picture_pixels'), call('picture_top'), rows);
}

new ResizeObserver(() => { arrangement = ''; }).observe(room);
