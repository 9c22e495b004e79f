// Carries out the page's orders in slices, so that one does not hold up another, and any can be cancelled.

import load, { Errand, installFont } from '../target/engine/engine.js';

/**
 * An order's last answer has `bytes`, if only none. An answer with no report means that the engine has failed.
 * @typedef {{ ticket: number, report?: Uint8Array, bytes?: Blob }} Answer
 */

/** How long one order works before the others, and any message, get their turn, in milliseconds. */
const TURN = 20;

/** @type {Promise<unknown>} */
let loaded;
let fontFolder = '';
/** @type {Set<number>} */
const wanted = new Set();

/** @param {Answer} answer */
const send = (answer) => postMessage(answer);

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
    installFont(name, new Uint8Array(await (await fetch(`${fontFolder}${name}.ttf`)).arrayBuffer()));
  } catch (error) {
    console.warn(error);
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
  const errand = new Errand(order, new Uint8Array((await file?.arrayBuffer().catch(() => {})) ?? new ArrayBuffer(0)));
  await Promise.all(errand.lackingFonts().map(fetchFont));
  // As blobs, the browser may keep the parts on disk.
  const parts = [];
  while (wanted.has(ticket)) {
    const end = performance.now() + TURN;
    let hasMore = errand.advance();
    while (hasMore && performance.now() < end) hasMore = errand.advance();
    parts.push(new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (errand.takeBytes())]));
    send({ ticket, report: errand.report(), bytes: hasMore ? undefined : new Blob(parts) });
    if (hasMore) await pause();
    else wanted.delete(ticket);
  }
  errand.free();
}

addEventListener('message', ({ data: { module, fonts, ticket, order, file } }) => {
  if (module) {
    [loaded, fontFolder] = [load({ module_or_path: module }), fonts];
  } else if (order) {
    wanted.add(ticket);
    carryOut(ticket, order, file).catch((error) => {
      console.error(error);
      send({ ticket });
    });
  } else {
    wanted.delete(ticket);
  }
});
