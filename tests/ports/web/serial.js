// A stand-in for navigator.serial, wired to the pseudo-terminal of `tinyjoypad programmer`.
// Like the real one, it gives bytes in small pieces, fails both streams when the device goes,
// and will not open twice or close while a stream is locked.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, constants, openSync, readSync, writeSync } from 'node:fs';
import { DEADLINE_MS, program } from './support.js';

const PATIENCE_MS = 10_000;

function standIn() {
  const port = {
    readable: null,
    writable: null,
    async open({ baudRate }) {
      if (this.readable) throw new DOMException('The port is already open.', 'InvalidStateError');
      if (!await window.cable('open', baudRate)) throw new DOMException('Failed to open serial port.', 'NetworkError');
      const lost = () => new DOMException('The device has been lost.', 'NetworkError');
      this.readable = new ReadableStream({
        async pull(controller) {
          const bytes = await window.cable('read');
          if (!bytes) throw lost();
          controller.enqueue(new Uint8Array(bytes));
        },
      }, { highWaterMark: 0 });
      this.writable = new WritableStream({
        async write(bytes) {
          if (!await window.cable('write', [...bytes])) throw lost();
        },
      });
    },
    async close() {
      if (this.readable.locked || this.writable.locked) throw new TypeError('Cannot cancel a locked stream');
      this.readable = this.writable = null;
      await window.cable('close');
    },
  };
  Object.defineProperty(navigator, 'serial', { value: { requestPort: async () => port } });
}

// `bench.unplugAt(request)` may pull the cable just after the programmer has been sent a request.
export async function plugIn(context, chipFolder, ...options) {
  const programmer = spawn(program, ['programmer', chipFolder, ...options], { stdio: ['ignore', 'pipe', 'inherit'] });
  const path = String((await once(programmer.stdout, 'data'))[0]).trim();
  const bench = { busy: false, unplugAt: () => false };
  let line = null;
  const hangUp = () => {
    if (line) closeSync(line.descriptor);
    line = null;
  };

  // Resolves once a reply is waiting, or the line has closed, or the time is up.
  async function reply(deadline) {
    const buffer = Buffer.alloc(64);
    for (const opened = line; line && line === opened && !line.pieces.length && Date.now() < deadline;) {
      try {
        line.pieces.push([...buffer.subarray(0, readSync(line.descriptor, buffer))]);
      } catch (error) {
        if (error.code !== 'EAGAIN') throw error;
        await new Promise((resolve) => { setTimeout(resolve, 1); });
      }
    }
  }

  const operations = {
    open(baudRate) {
      if (bench.busy || baudRate !== 19200) return false;
      const descriptor = openSync(path, constants.O_RDWR | constants.O_NOCTTY | constants.O_NONBLOCK);
      line = { descriptor, cut: false, pieces: [], received: 0 };
      return true;
    },
    // It waits for the programmer, so that on a loaded machine the page does not take it for dead.
    async write(bytes) {
      if (line.cut) return false;
      const opened = line, { received } = line, deadline = Date.now() + PATIENCE_MS;
      line.cut = bench.unplugAt(bytes);
      writeSync(line.descriptor, Buffer.from(bytes));
      while (line === opened && line.received === received && !line.pieces.length && Date.now() < deadline) await reply(Date.now() + 2);
      return true;
    },
    async read() {
      const opened = line;
      await reply(Date.now() + DEADLINE_MS);
      if (!line || line !== opened) return null;
      line.received++;
      return line.cut ? null : line.pieces.shift();
    },
    close: hangUp,
  };
  await context.exposeFunction('cable', (operation, value) => operations[operation](value));
  await context.addInitScript(standIn);
  bench.stop = () => {
    hangUp();
    programmer.kill();
  };
  return bench;
}
