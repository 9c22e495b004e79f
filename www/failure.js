// Tells the visitor why the page cannot run. It keeps to ES5, so that a browser too old for boot.js can still read it.

(function () {
  'use strict';

  var MESSAGES = {
    crash: 'Volund hit a fault and has stopped. Reload the page: the address still holds your maze.',
    file: 'Volund cannot run when it is opened as a file. Serve its folder from a web server, even a local one.',
    old: 'This browser is too old for Volund. It needs Chrome or Edge 108, Firefox 102 or Safari 16 (iOS 16), or later.',
    switchedOff: 'Volund needs WebAssembly, which is switched off in this browser. Lockdown Mode and strict security settings do that: allow this site, and reload.',
    unfetched: 'Volund could not load its files. Check your connection and reload. If that does not help, the site is missing a file.',
  };

  /**
   * The English stays unless the visitor's language has a file, and that comes.
   * @param {HTMLElement} problem
   * @param {string} message
   */
  function translate(problem, message) {
    var menu = /** @type {HTMLSelectElement} */ (document.querySelector('select[name=lang]'));
    var named = /[#&]lang=([a-z]{2})/.exec(location.hash);
    var language = named ? named[1] : menu.selectedIndex > 0 ? menu.value : navigator.language.slice(0, 2);
    if (language === 'en' || !menu.querySelector('[value="' + language + '"]')) return;
    var request = new XMLHttpRequest();
    request.onload = function () {
      var after = request.responseText.split('\n' + message + '\n')[1];
      if (after) problem.textContent = after.split('\n')[0].trim();
    };
    request.open('GET', 'lang/' + language + '.txt');
    request.send();
  }

  /** @param {string} message */
  function show(message) {
    if (document.readyState === 'loading') {
      document.addEventListener('DOMContentLoaded', show.bind(null, message));
      return;
    }
    var home = document.getElementById('problem-home');
    var problem = document.getElementById('problem');
    var narration = document.getElementById('narration');
    // The first failure is the cause of any that follow.
    if (!home || !problem || document.body.hasAttribute('data-failed')) return;
    home.insertAdjacentElement('afterend', problem);
    problem.textContent = message;
    translate(problem, message);
    if (narration) narration.textContent = '';
    document.body.setAttribute('data-failed', '');
  }

  /** @param {Error} error What kept boot.js from starting the module. */
  function explain(error) {
    if (location.protocol === 'file:') return MESSAGES.file;
    // Every browser that can read boot.js was made with WebAssembly.
    if (typeof WebAssembly === 'undefined') return MESSAGES.switchedOff;
    // The glue's syntax, the module's features, or a policy whose wasm-unsafe-eval the browser does not know.
    if (/^(Syntax|Compile|Eval)Error$/.test(error.name)) return MESSAGES.old;
    // The names that fetch and import give to a failed download.
    if (/^(Type|Abort|Network)Error$/.test(error.name)) return MESSAGES.unfetched;
    return 'Volund could not start (' + error + '). Reload the page, or try another browser.';
  }

  /** @param {ErrorEvent} event */
  function watchBoot(event) {
    var boot = /** @type {HTMLScriptElement | null} */ (document.querySelector('script[data-wasm]'));
    if (!boot) return;
    if (event.target === boot) show(MESSAGES.unfetched);
    // The oldest browsers leave out the error itself.
    else if (event.filename === boot.src && (!event.error || event.error.name === 'SyntaxError')) show(MESSAGES.old);
  }

  // A script's failure to load does not bubble, so it is caught on the way down.
  window.addEventListener('error', watchBoot, true);
  document.addEventListener('volund-unstarted', function (event) {
    show(explain(/** @type {CustomEvent<Error>} */ (event).detail));
  });
  document.addEventListener('volund-crash', function () {
    show(MESSAGES.crash);
  });
})();
