// The page's side of the engine: loads it, passes orders to its worker, and keeps a copy here for `render`.

import load, { initSync, installFont, lackingFonts, render as renderHere } from '../target/engine/engine.js';

/** @typedef {(ticket: number, report?: Uint8Array, bytes?: Blob) => void} Listener No report means that the engine failed. */

const WASM = new URL('engine.wasm', import.meta.url);
const FONTS = new URL('../font/', import.meta.url);

/** @type {Promise<Worker> | undefined} */
let started;
/** @type {Set<number>} */
const open = new Set();
/** @type {Listener} */
let listener = () => {};
let isLoadedHere = false;

/** @param {Listener} heard */
export function listen(heard) {
  listener = heard;
}

/** The next order starts afresh, so that a connection which comes back is enough. */
function fail() {
  started?.then((worker) => worker.terminate(), () => {});
  started = undefined;
  const tickets = [...open];
  open.clear();
  for (const ticket of tickets) listener(ticket);
}

/** @param {MessageEvent<import('./worker.js').Answer>} event */
function hear({ data: { ticket, report, bytes } }) {
  if (!report) return fail();
  if (!open.has(ticket)) return;
  if (bytes) open.delete(ticket);
  listener(ticket, report, bytes);
}

async function launch() {
  const response = await fetch(WASM);
  if (!response.ok) throw new Error(`${WASM} gave status ${response.status}`);
  const module = await WebAssembly.compile(await response.arrayBuffer());
  const worker = new Worker(new URL('worker.js', import.meta.url));
  worker.addEventListener('message', hear);
  worker.addEventListener('error', fail);
  worker.postMessage({ module, fonts: FONTS.href });
  await load({ module_or_path: module });
  isLoadedHere = true;
  return worker;
}

export function start() {
  if (!started) {
    started = launch();
    started.catch(fail);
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

/** @param {URL} address */
export function fetchAtOnce(address) {
  const request = new XMLHttpRequest();
  request.open('GET', address, false);
  // A request that blocks may only ask for text, and this encoding gives a character for each byte.
  request.overrideMimeType('text/plain; charset=x-user-defined');
  request.send();
  if (request.status !== 200) throw new Error(`${address} gave status ${request.status}`);
  return Uint8Array.from(request.responseText, (character) => character.charCodeAt(0) & 0xff);
}

/**
 * The bytes of an export. It gives them at once, so it has to fetch at once whatever has not arrived.
 * @param {string} link
 * @param {string} format
 */
export function render(link, format) {
  if (!isLoadedHere) initSync({ module: fetchAtOnce(WASM) });
  isLoadedHere = true;
  for (const name of lackingFonts(link, format)) installFont(name, fetchAtOnce(new URL(`${name}.ttf`, FONTS)));
  return renderHere(link, format);
}
