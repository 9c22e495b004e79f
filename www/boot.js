// Starts the WebAssembly module, and hands it what the visitor did meanwhile. If it cannot start, failure.js says why.
// This is a classic script: it listens before any control is shown, and it runs from a file, where a module would not.

'use strict';

/**
 * A press or an edit that the module has yet to hear of, with the state that it left its control in.
 * @typedef {object} Action
 * @property {HTMLInputElement} control Or a button or a menu, which lack some of these properties.
 * @property {string} value
 * @property {boolean} checked
 * @property {string} max
 * @property {string | null} label
 */

/** @type {Action[]} */
let actions = [];
/**
 * The text that the visitor is in the middle of typing.
 * @type {{ field: HTMLInputElement, text: string, from: number | null, to: number | null } | null}
 */
let draft = null;
let hasStarted = false;
let isReplaying = false;

/** @param {HTMLInputElement} field */
function noteDraft(field) {
  draft = { field, text: field.value, from: field.selectionStart, to: field.selectionEnd };
}

/** @param {HTMLInputElement} control */
function noteAction(control) {
  const { value, checked, max } = control;
  if (!hasStarted) actions.push({ control, value, checked, max, label: control.getAttribute('aria-label') });
}

/** @param {Event} event */
function onClick({ target }) {
  const button = /** @type {Element} */ (target).closest('[data-do]');
  if (!button || isReplaying) return;
  // On a touch screen a press may leave the focus in a field, but it still comes after what was typed.
  if (draft) noteAction(draft.field);
  draft = null;
  noteAction(/** @type {HTMLInputElement} */ (button));
}

/** @param {Event} event */
function onEdit({ target, type }) {
  const field = /** @type {HTMLInputElement} */ (target);
  if (!field.name || isReplaying) return;
  // A run of edits counts as one, and an edit that the module hears for itself outdates all that wait.
  actions = actions.filter(({ control }, index) => control !== field || (!hasStarted && index < actions.length - 1));
  if (type === 'input' && typeof field.selectionStart === 'number') return noteDraft(field);
  if (draft?.field === field) draft = null;
  noteAction(field);
}

function onCaretMove() {
  if (draft) noteDraft(draft.field);
}

/**
 * @param {Element} field
 * @param {string[]} types
 */
function announce(field, ...types) {
  for (const type of types) field.dispatchEvent(new Event(type, { bubbles: true }));
}

/**
 * A tab may have a control of its own in place of the shell's, as a book has for its seed.
 * @param {HTMLInputElement} control
 * @returns {HTMLInputElement}
 */
function successor(control) {
  if (control.isConnected) return control;
  return document.querySelector(control.dataset.do ? `[data-do="${control.dataset.do}"]` : `main [name="${control.name}"]`) ?? control;
}

/** @param {Action} action */
function perform({ control: used, value, checked, max, label }) {
  const control = successor(used);
  if (control.dataset.do) {
    // A maze plays by itself, and then Play has turned into Pause.
    if (control.dataset.do !== 'play' || control.getAttribute('aria-label') === label) control.click();
    return;
  }
  if (control.type === 'checkbox' || control.type === 'radio') control.checked = checked;
  // The timeline only learns its length from the maze.
  else if (control.type === 'range' && control.max !== max) control.valueAsNumber = (Number(value) / Number(max)) * Number(control.max);
  else if (control.type !== 'file') control.value = value;
  announce(control, 'input', 'change');
}

/** The module fills in every field when it starts, and after each edit. */
function restoreDraft() {
  if (!draft) return;
  draft.field.value = draft.text;
  draft.field.setSelectionRange(draft.from, draft.to);
  announce(draft.field, 'input');
}

/** @param {Action} [action] */
function replay(action) {
  isReplaying = true;
  if (action) perform(action);
  restoreDraft();
  isReplaying = false;
}

/** Buttons and the timeline act on the maze on show, so they wait while another is being built. */
function mustWait() {
  const { control } = actions[0];
  return control.matches('[data-do], [type=range]') && document.querySelector('main[aria-busy], main[data-phase=loading]');
}

async function catchUp() {
  hasStarted = true;
  if (draft && !draft.field.isConnected) {
    draft.field = successor(draft.field);
    draft.field.focus();
  }
  // A browser sends no `change` for text that a script has put back, so the edit would never end.
  const field = draft?.field;
  field?.addEventListener('blur', () => announce(field, 'change'), { once: true });
  replay();
  while (actions.length > 0 && !('failed' in document.body.dataset)) {
    if (mustWait()) await new Promise((resolve) => setTimeout(resolve, 20));
    else replay(actions.shift());
  }
}

/** @param {string} address */
async function fetchWasm(address) {
  // These options match the preload's. With any others, Safari downloads the module a second time.
  const response = await fetch(address, { mode: 'no-cors', credentials: 'include' });
  // Some hosts answer for a missing file with a page, which would fail to compile as if the browser were too old.
  if (!response.ok || response.headers.get('content-type')?.startsWith('text/html')) throw new TypeError(`${address} is missing`);
  return response;
}

/** @param {(link: string, format: string) => Uint8Array} render */
function offerRender(render) {
  Object.assign(window, { volund: { render } });
}

/** @param {unknown} error */
function giveUp(error) {
  console.error(error);
  document.dispatchEvent(new CustomEvent('volund-unstarted', { detail: error }));
}

async function start() {
  // The module would do this too, but only after the whole page had flashed by.
  document.documentElement.toggleAttribute('data-embed', /[#&]embed(=1)?(&|$)/.test(location.hash));
  const listeners = Object.entries({ click: onClick, input: onEdit, change: onEdit, selectionchange: onCaretMove, keyup: onCaretMove });
  for (const [type, listener] of listeners) document.addEventListener(type, listener, true);

  const { module = '', wasm = '', engine: client = '' } = /** @type {HTMLElement} */ (document.currentScript).dataset;
  // Nothing is lost by waiting: the page preloads these files.
  await new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve));
  const bring = (/** @type {string} */ address) => import(new URL(address, document.baseURI).href);
  const [page, engine, response] = await Promise.all([bring(module), bring(client), fetchWasm(wasm)]);
  Object.assign(window, { volundEngine: engine });
  await page.default({ module_or_path: response });
  const prepareToRender = () => engine.prepareToRender().then(offerRender, console.warn);
  // An order starts the engine at once. Otherwise it waits until the first frame is out of the way.
  requestAnimationFrame(() => setTimeout(prepareToRender));
  // That try may fail with the connection.
  addEventListener('online', prepareToRender);
  // The copy for use offline can wait until the first maze is under way.
  setTimeout(() => navigator.serviceWorker?.register('worker.js').catch(console.warn), 1000);

  await catchUp();
  for (const [type, listener] of listeners) document.removeEventListener(type, listener, true);
}

start().catch(giveUp);
