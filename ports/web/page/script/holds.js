// Joins keys, fingers and gamepads: an action is held while any of them holds it.

/** @type {Map<string, string[]>} */
const bySource = new Map();
/** @type {(action: string, down: boolean) => void} */
let listener = () => {};

const held = () => new Set([...bySource.values()].flat());

/** @param {typeof listener} newListener */
export function onAction(newListener) {
  listener = newListener;
}

/** @param {string} source @param {string[]} actions all that it now holds */
export function hold(source, actions) {
  const before = held();
  if (actions.length) bySource.set(source, actions);
  else bySource.delete(source);
  const after = held();
  for (const action of before) if (!after.has(action)) listener(action, false);
  for (const action of after) if (!before.has(action)) listener(action, true);
}

/** @param {string} action */
export function tap(action) {
  hold('tap', [action]);
  hold('tap', []);
}

/** For when releases may go unseen. */
export function releaseAll() {
  for (const source of [...bySource.keys()]) hold(source, []);
}
