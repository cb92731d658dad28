// Runs the ticks that are due on each frame of the display, whatever its rate.
import { call } from './core.js';
import { pollGamepads } from './gamepad.js';
import * as player from './player.js';

/** @param {(ticks: number) => void} [advanceGallery] */
export function startLoop(advanceGallery) {
  requestAnimationFrame(function frame(now) {
    requestAnimationFrame(frame);
    pollGamepads(player.isPlaying());
    const ticks = call('ticks_due', now);
    if (player.game) player.advance(ticks);
    else if (ticks) advanceGallery?.(ticks);
  });
}
