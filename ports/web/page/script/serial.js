// Carries bytes between a Web Serial port and the core's flasher.
import { askBytes, askTexts, call } from './core.js';

/** @typedef {{ state: string, step: string, notes: string, explanation: string, caveat: string, percent: number }} Progress */

const POLL_MS = 20;
// A stalled page has not been listening, so no more of a stall than this counts as silence.
const MOST_MS_A_POLL = 250;

/** @returns {Progress} */
function progress() {
  const [state, step, notes, explanation, caveat] = askTexts('serial_progress');
  return { state, step, notes, explanation, caveat, percent: call('serial_progress') };
}

/** @param {SerialPort} port @param {(progress: Progress) => void} report */
async function converse({ readable, writable }, report) {
  if (!readable || !writable) throw new Error('the port has closed');
  const reader = readable.getReader(), writer = writable.getWriter();
  // A read can fail while a write is awaited, when nothing else would catch it.
  const listen = () => reader.read().catch(() => ({ done: true }));
  let arrival = listen(), then = performance.now();
  try {
    while (progress().state === 'running') {
      const result = await Promise.race([arrival, new Promise((resolve) => { setTimeout(resolve, POLL_MS); })]);
      if (result?.done) throw new Error('the port has closed');
      if (result) arrival = listen();
      const elapsed = Math.floor(performance.now() - then);
      then += elapsed;
      const output = askBytes('serial_exchange', result?.value ?? new Uint8Array(), Math.min(elapsed, MOST_MS_A_POLL));
      if (output.length) await writer.write(output);
      report(progress());
    }
  } finally {
    reader.releaseLock();
    writer.releaseLock();
  }
}

/**
 * Throws if the port will not open.
 * @param {SerialPort} port
 * @param {string} task write, send or fetch
 * @param {(progress: Progress) => void} report
 */
export async function carryOut(port, task, report) {
  await port.open({ baudRate: call('serial_baud') });
  try {
    call('serial_start', task);
    await converse(port, report).catch(() => call('serial_unplugged'));
  } finally {
    await port.close().catch(() => {});
  }
  return progress();
}

/** The flasher first lets go of the chip. */
export const stopWriting = () => call('serial_cancel');
