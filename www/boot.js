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

/** @param {Action} action */
function perform({ control, value, checked, max, label }) {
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

/** A link that asks for no more than the first minute does. */
const PLAIN_LINK = /^#?(?:(?:v=1|kind=maze|(?:width|height|seed|solution)=[^&]*|ends=(?:across|suggested))(?:&|$))*$/;

/** The part of the module that the first minute does without. It fills in the first part's table of functions. */
class Rest {
  /**
   * @param {string} address
   * @param {(address: URL) => Uint8Array<ArrayBuffer>} fetchAtOnce
   */
  constructor(address, fetchAtOnce) {
    /** @type {WebAssembly.Exports} */
    this.first = {};
    this.isLoaded = false;
    this.address = new URL(address, document.baseURI);
    this.fetchAtOnce = fetchAtOnce;
    /** What stands in that table until then, by its place there. */
    this.placeholders = new Proxy({}, { get: (_, place) => (/** @type {unknown[]} */ ...values) => this.call(Number(place), values) });
  }

  async load() {
    const module = await WebAssembly.compile(await (await fetchWasm(this.address.href)).arrayBuffer());
    if (!this.isLoaded) await WebAssembly.instantiate(module, { primary: this.first });
    this.isLoaded = true;
  }

  /**
   * A call cannot wait, so one that comes too soon holds up the page.
   * @param {number} place
   * @param {unknown[]} values
   */
  call(place, values) {
    try {
      if (!this.isLoaded) new WebAssembly.Instance(new WebAssembly.Module(this.fetchAtOnce(this.address)), { primary: this.first });
      this.isLoaded = true;
    } catch (error) {
      giveUp(new TypeError(String(error)));
      throw error;
    }
    // The split adds its own table after the module's others.
    const tables = Object.values(this.first).filter((value) => value instanceof WebAssembly.Table);
    return tables[tables.length - 1].get(place)(...values);
  }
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

  const { module = '', wasm = '', rest: restAddress = '', engine: client = '' } = /** @type {HTMLElement} */ (document.currentScript).dataset;
  // Nothing is lost by waiting: the page preloads these files.
  await new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve));
  const bring = (/** @type {string} */ address) => import(new URL(address, document.baseURI).href);
  const [page, engine, response] = await Promise.all([bring(module), bring(client), fetchWasm(wasm)]);
  const rest = new Rest(restAddress, engine.fetchAtOnce);
  Object.assign(window, { volundEngine: engine, volundPlaceholders: rest.placeholders });
  rest.first = await page.default({ module_or_path: response });
  if (!PLAIN_LINK.test(location.hash)) await rest.load();
  /** @type {() => void} */ (rest.first.__wbindgen_start)();
  // If this fails, the first call that needs it tries again.
  requestAnimationFrame(() => setTimeout(() => rest.isLoaded || rest.load().catch(console.warn)));
  Object.assign(window, { volund: { render: engine.render } });
  // An order starts the engine at once. Otherwise it waits until the first frames are out of the way.
  requestAnimationFrame(() => setTimeout(engine.start, 250));
  // The copy for use offline can wait until the first maze is under way.
  setTimeout(() => navigator.serviceWorker?.register('worker.js').catch(console.warn), 1000);

  await catchUp();
  for (const [type, listener] of listeners) document.removeEventListener(type, listener, true);
}

start().catch(giveUp);
