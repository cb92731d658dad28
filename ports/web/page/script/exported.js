// The page that `tinyjoypad export` writes: one game, which it puts into the #cartridge element.
import { element } from './dom.js';
import { parseGame } from './game.js';
import { startLoop } from './loop.js';
import * as player from './player.js';

/** @type {{ title: string, kind: string, credit: string, help: string, hex: string }} */
const { hex, ...about } = JSON.parse(element('#cartridge').textContent ?? '');

document.body.classList.add('alone');
player.open({ ...parseGame({ name: about.title, bytes: new TextEncoder().encode(hex) }), ...about });
startLoop();
