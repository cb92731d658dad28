// Small helpers for the document.

/**
 * The element that the page is known to have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, type, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page has no ${selector}`);
  return found;
}

/** @param {string} selector @param {ParentNode} [within] */
export const element = (selector, within) => find(selector, HTMLElement, within);

/** @param {string} selector @param {ParentNode} [within] */
export const elements = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** @param {string} selector @param {() => unknown} action */
export const onClick = (selector, action) => element(selector).addEventListener('click', action);

/** @param {string} selector of a template */
export const instantiate = (selector) =>
  /** @type {HTMLElement} */ (find(selector, HTMLTemplateElement).content.children[0].cloneNode(true));

/** @param {string} tag @param {string} text */
export const textElement = (tag, text) => Object.assign(document.createElement(tag), { textContent: text });

export const openDialog = () => /** @type {HTMLDialogElement | null} */ (document.querySelector('dialog[open]'));

/** @param {string} selector */
export function showDialog(selector) {
  openDialog()?.close();
  find(selector, HTMLDialogElement).showModal();
}

/** @param {string} name @param {Uint8Array | Blob} contents */
export function download(name, contents) {
  const blob = new Blob([/** @type {BlobPart} */ (contents)], { type: 'application/octet-stream' });
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {(files: File[]) => unknown} take */
export function pickFiles(take) {
  const picker = find('#picker', HTMLInputElement);
  picker.value = '';
  picker.onchange = () => take([...picker.files ?? []]);
  picker.click();
}

/** @param {unknown} error */
export const reason = (error) => (error instanceof Error ? error.message : String(error));

for (const dialog of document.querySelectorAll('dialog')) {
  element('[data-close]', dialog).addEventListener('click', () => dialog.close());
}
