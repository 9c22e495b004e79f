// Starts the WebAssembly module, and speaks for it when it cannot.

/** @param {string} message */
function fail(message) {
  const [home, problem] = ['problem-home', 'problem'].map((id) => document.getElementById(id));
  if (!home || !problem) return;
  home.after(problem);
  problem.textContent = message;
  document.getElementById('narration')?.replaceChildren();
  document.body.dataset.failed = '';
}

document.addEventListener('volund-crash', () => {
  fail('Volund hit a fault and has stopped. Reload the page: the address still holds your maze.');
});

try {
  const { module = '', wasm } = /** @type {HTMLElement} */ (document.querySelector('script[data-wasm]')).dataset;
  const volund = await import(new URL(module, document.baseURI).href);
  await volund.default({ module_or_path: wasm });
  Object.assign(window, { volund: { render: volund.render } });
  // The copy for use offline can wait until the first maze is under way.
  setTimeout(() => navigator.serviceWorker?.register('worker.js').catch(console.warn), 1000);
} catch (error) {
  console.error(error);
  if (!('failed' in document.body.dataset)) {
    fail('Volund could not load. Check your connection and reload. It needs a browser with WebAssembly.');
  }
}

export {};
