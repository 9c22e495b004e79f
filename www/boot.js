// Starts the WebAssembly module. When it cannot, failure.js says why.
// This is a classic script, because a browser refuses a module script from a file, and says nothing.

'use strict';

/** @param {string} address */
async function fetchWasm(address) {
  const response = await fetch(address);
  // Some hosts answer for a missing file with a page, which would fail to compile as if the browser were too old.
  if (!response.ok || response.headers.get('content-type')?.startsWith('text/html')) throw new TypeError(`${address} is missing`);
  return response;
}

async function start() {
  const { module = '', wasm = '' } = /** @type {HTMLElement} */ (document.currentScript).dataset;
  // Nothing is lost by waiting: the page preloads both files.
  await new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve));
  const [volund, response] = await Promise.all([import(new URL(module, document.baseURI).href), fetchWasm(wasm)]);
  await volund.default({ module_or_path: response });
  Object.assign(window, { volund: { render: volund.render } });
  // The copy for use offline can wait until the first maze is under way.
  setTimeout(() => navigator.serviceWorker?.register('worker.js').catch(console.warn), 1000);
}

start().catch((error) => {
  console.error(error);
  document.dispatchEvent(new CustomEvent('volund-unstarted', { detail: error }));
});
