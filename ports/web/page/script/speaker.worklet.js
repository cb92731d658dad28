// Plays each run of samples at the frame that it is marked with, so that no delay can build up.

/** @typedef {{ start: number, samples: Int16Array }} Run */

class Speaker extends AudioWorkletProcessor {
  /** @type {Run[]} */
  runs = [];

  constructor() {
    super();
    this.port.onmessage = ({ data }) => this.runs.push(data);
  }

  /** @param {Float32Array[][]} _inputs @param {Float32Array[][]} outputs */
  process(_inputs, [[output]]) {
    while (this.runs.length && this.runs[0].start + this.runs[0].samples.length <= currentFrame) this.runs.shift();
    for (const { start, samples } of this.runs) {
      const offset = currentFrame - start, end = Math.min(output.length, samples.length - offset);
      for (let i = Math.max(0, -offset); i < end; i++) output[i] = samples[offset + i] / 32768;
    }
    return true;
  }
}

registerProcessor('speaker', Speaker);
