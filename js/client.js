// The page's side of the engine: loads it, passes orders to its worker, and keeps a copy here for `render`.

import load, { installFont, lackingFonts, render as renderHere, renderSheets } from '../target/modules/engine/engine.js';
import { keepOnly } from './own-files.js';

/** @typedef {import('./worker.js').Failure} Failure */
/** @typedef {(ticket: number, report?: Uint8Array, bytes?: Blob, failure?: Failure) => void} Listener */

const WASM = new URL('engine.wasm', import.meta.url);
const FONTS = new URL('../font/', import.meta.url);

/** @type {Promise<Worker> | undefined} */
let started;
/** @type {Set<number>} */
const open = new Set();
/** @type {Listener} */
let listener = () => {};
/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** @type {Promise<void> | undefined} */
let prepared;
let canRender = false;

/** @param {Listener} heard */
export function listen(heard) {
  listener = heard;
}

/**
 * The next order starts afresh, so that a connection which comes back is enough.
 * @param {Failure} failure
 */
function fail(failure) {
  started?.then((worker) => worker.terminate(), () => {});
  started = undefined;
  const tickets = [...open];
  open.clear();
  for (const ticket of tickets) listener(ticket, undefined, undefined, failure);
}

/** @param {MessageEvent<import('./worker.js').Answer>} event */
function receive({ data: { ticket, report, bytes, failure } }) {
  if (failure) return fail(failure);
  if (!open.has(ticket)) return;
  if (bytes) open.delete(ticket);
  listener(ticket, report, bytes);
}

/** @param {URL} address */
async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} gave status ${response.status}`);
  return response.arrayBuffer();
}

function compile() {
  compiled ??= download(WASM).then((bytes) => WebAssembly.compile(bytes));
  compiled.catch(() => (compiled = undefined));
  return compiled;
}

async function launch() {
  const module = await compile();
  const worker = new Worker(new URL('worker.js', import.meta.url));
  worker.addEventListener('message', receive);
  worker.addEventListener('error', () => fail('unloaded'));
  worker.postMessage({ module, fonts: FONTS.href });
  return worker;
}

function start() {
  if (!started) {
    started = launch();
    started.catch(() => fail('unloaded'));
  }
  return started;
}

/**
 * @param {number} ticket
 * @param {Uint8Array} order
 * @param {Blob} [file]
 */
export function order(ticket, order, file) {
  open.add(ticket);
  start().then((worker) => open.has(ticket) && worker.postMessage({ ticket, order, file }), () => {});
}

/** @param {number} ticket */
export function cancel(ticket) {
  if (open.delete(ticket)) started?.then((worker) => worker.postMessage({ ticket }), () => {});
}

/** @param {string} [link] */
function fetchFonts(link) {
  const install = async (/** @type {string} */ name) => installFont(name, new Uint8Array(await download(new URL(`${name}.ttf`, FONTS))));
  return Promise.all(lackingFonts(link).map(install));
}

async function loadHere() {
  await start();
  await load({ module_or_path: await compile() });
  await fetchFonts();
  canRender = true;
}

/**
 * The browser's Print cannot wait for anything, so a copy of the engine is kept here, with every font but the packs'.
 * @param {string} [link] Its pack's are fetched too.
 */
export async function prepareToRender(link) {
  prepared ??= loadHere();
  prepared.catch(() => (prepared = undefined));
  await prepared;
  await fetchFonts(link);
  return render;
}

/**
 * The bytes of a file, or a promise of them on the first use of a pack.
 * @param {string} link
 * @param {string} format
 */
function render(link, format) {
  return lackingFonts(link).length === 0 ? renderHere(link, format) : fetchFonts(link).then(() => renderHere(link, format));
}

/** @param {string} names With spaces between. */
export function keepOnlyFiles(names) {
  keepOnly(names.split(' ')).catch(console.warn);
}

/**
 * SVG for the browser to print, or nothing while the engine is on its way.
 * @param {string} link
 * @param {boolean} asSheets Whether it is the pages of the PDF, rather than the bare picture.
 */
export function toPrint(link, asSheets) {
  if (canRender && lackingFonts(link).length === 0) return asSheets ? renderSheets(link) : renderHere(link, 'svg');
  // An earlier try may have failed with the connection.
  prepareToRender(link).catch(console.warn);
}

/** @type {BroadcastChannel | undefined} */
let players;
/** The latest picture for the players' window, which asks for it whenever it has loaded. */
let shown = '';

/** @param {string} picture A data address. With none, the window keeps what it shows. */
export function showPlayers(picture) {
  shown = picture;
  if (!players) {
    players = new BroadcastChannel('volund.players');
    players.addEventListener('message', ({ data }) => data === 'ready' && showPlayers(shown));
  }
  players.postMessage({ picture });
}
