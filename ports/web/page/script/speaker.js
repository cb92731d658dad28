// The queue of samples for the sound card. The core decides what goes into it.
import worklet from 'made:worklet';
import { reason } from './dom.js';
import { say } from './notices.js';

const SAMPLE_RATE = 48_000;

/** @type {AudioContext | undefined} */
let context;
/** @type {AudioWorkletNode | undefined} */
let node;
let wanted = false, started = false, endFrame = 0;

async function connect() {
  if (!isSecureContext) throw new Error('the page must come over https');
  context = new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: 'interactive' });
  await context.audioWorklet.addModule(worklet);
  node = new AudioWorkletNode(context, 'speaker', { numberOfInputs: 0, outputChannelCount: [1] });
  node.connect(context.destination);
}

/** Browsers start sound only in answer to a touch or a key, and differ on which count. */
function wake() {
  if (!started) connect().catch((error) => say(`There is no sound: ${reason(error)}`, true));
  started = true;
  if (context?.state !== 'running') context?.resume();
}
for (const type of ['pointerdown', 'pointerup', 'touchend', 'keydown']) {
  addEventListener(type, () => wanted && wake(), true);
}

/** Lets the sound card sleep while no game is open. @param {boolean} playing */
export function needSound(playing) {
  wanted = playing;
  if (!playing) context?.suspend();
  else if (navigator.userActivation?.hasBeenActive) wake();
}

const nowFrame = () => Math.round((context?.currentTime ?? 0) * SAMPLE_RATE);

export const queued = () => Math.max(0, endFrame - nowFrame());

/** @param {Int16Array} samples which are given away */
export function queue(samples) {
  if (!node || context?.state !== 'running') return;
  const start = Math.max(endFrame, nowFrame());
  endFrame = start + samples.length;
  node.port.postMessage({ start, samples }, [samples.buffer]);
}
