// Carries out the page's orders in slices, so that one does not hold up another, and any can be cancelled.

import load, { OrderTask, attach, attachedBytes, installFont, onPanic } from '../target/modules/engine/engine.js';
import { loadFile, storeFile } from './own-files.js';

/**
 * An order's last answer has `bytes`, if only none.
 * @typedef {{ ticket: number, report?: Uint8Array, bytes?: Blob, failure?: Failure }} Answer
 * @typedef {'unloaded' | 'memory' | 'fault'} Failure Why the engine has stopped.
 */

/** How long one order works before the others, and any message, get their turn, in milliseconds. */
const TURN = 20;

/** @type {Promise<unknown>} */
let loaded;
let fontFolder = '';
let hasPanicked = false;
/** @type {Set<number>} */
const wanted = new Set();

/** @param {Answer} answer */
const send = (answer) => postMessage(answer);

/** @param {string} message */
function notePanic(message) {
  console.error(message);
  hasPanicked = true;
}

/** Unlike a timer, a message keeps its pace in a hidden tab. */
function pause() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/**
 * Without the font, the order that needs it ends with a message of its own.
 * @param {string} name
 */
async function fetchFont(name) {
  try {
    const response = await fetch(`${fontFolder}${name}.ttf`);
    if (response.ok) installFont(name, new Uint8Array(await response.arrayBuffer()));
  } catch (error) {
    console.warn(error);
  }
}

/**
 * Without the file, the book says that it is missing.
 * @param {string} name
 */
async function restoreFile(name) {
  try {
    const bytes = await loadFile(name);
    if (bytes) attach(bytes);
  } catch (error) {
    console.warn(error);
  }
}

/** @param {OrderTask} task */
async function storeFiles(task) {
  for (const name of task.filesToStore()) {
    const bytes = attachedBytes(name);
    if (bytes) await storeFile(name, bytes).catch(() => task.noteUnstored());
  }
}

/**
 * @param {number} ticket
 * @param {Uint8Array} order
 * @param {Blob} [file]
 */
async function carryOut(ticket, order, file) {
  await loaded;
  // A file that cannot be read arrives as no bytes, which its size then gives away.
  const task = new OrderTask(order, new Uint8Array((await file?.arrayBuffer().catch(() => {})) ?? new ArrayBuffer(0)));
  await Promise.all([...task.lackingFonts().map(fetchFont), ...task.lackingFiles().map(restoreFile)]);
  // As blobs, the browser may keep the parts on disk.
  const parts = [];
  while (wanted.has(ticket)) {
    const end = performance.now() + TURN;
    let hasMore = task.advance();
    while (hasMore && performance.now() < end) hasMore = task.advance();
    parts.push(new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (task.takeBytes())]));
    if (!hasMore) await storeFiles(task);
    send({ ticket, report: task.report(), bytes: hasMore ? undefined : new Blob(parts) });
    if (hasMore) await pause();
    else wanted.delete(ticket);
  }
  task.free();
}

addEventListener('message', ({ data: { module, fonts, ticket, order, file } }) => {
  if (module) {
    fontFolder = fonts;
    loaded = load({ module_or_path: module }).then(() => onPanic(notePanic));
  } else if (order) {
    wanted.add(ticket);
    carryOut(ticket, order, file).catch((error) => {
      console.error(error);
      // The engine names a panic. It stops without a word only when it is refused memory.
      send({ ticket, failure: hasPanicked || !(error instanceof WebAssembly.RuntimeError || error instanceof RangeError) ? 'fault' : 'memory' });
    });
  } else {
    wanted.delete(ticket);
  }
});
