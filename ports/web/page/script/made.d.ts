// What make/site.js puts into the bundle.
declare module 'made:wasm' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
declare module 'made:worklet' {
  const dataUrl: string;
  export default dataUrl;
}

// The audio thread's globals, which TypeScript's own libraries lack.
declare const currentFrame: number;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: new () => AudioWorkletProcessor): void;
