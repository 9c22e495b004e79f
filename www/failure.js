// Tells the visitor why the page cannot run. It keeps to ES5, so that a browser too old for boot.js can still read it.

(function () {
  'use strict';

  // The build fills these in from www/lang/en.ftl.
  /** @type {Record<string, string>} */
  var MESSAGES = {
    'crash': '{{failure.crash}}',
    'file': '{{failure.file}}',
    'old': '{{failure.old}}',
    'switched-off': '{{failure.switched-off}}',
    'unfetched': '{{failure.unfetched}}',
  };

  /**
   * The English stays unless the visitor's language has a file, and that comes.
   * @param {HTMLElement} problem
   * @param {string} id
   */
  function translate(problem, id) {
    var named = /[#&]lang=([a-z]{2})/.exec(location.hash);
    var language = named ? named[1] : (document.documentElement.lang !== 'en' && document.documentElement.lang) || navigator.language.slice(0, 2);
    if (language === 'en' || '{{languages}}'.split(' ').indexOf(language) < 0) return;
    var request = new XMLHttpRequest();
    request.onload = function () {
      var line = new RegExp('\\nfailure =[^=]*(?:=[^=]*)*?\\.' + id + ' = (.*)').exec(request.responseText);
      if (line) problem.textContent = line[1];
    };
    request.open('GET', 'lang/' + language + '.ftl');
    request.send();
  }

  /** @param {string} id Or a message that has none. */
  function show(id) {
    if (document.readyState === 'loading') {
      document.addEventListener('DOMContentLoaded', show.bind(null, id));
      return;
    }
    var home = document.getElementById('banner');
    var problem = document.getElementById('problem');
    var narration = document.getElementById('narration');
    // The first failure is the cause of any that follow.
    if (!home || !problem || document.body.hasAttribute('data-failed')) return;
    home.insertAdjacentElement('afterbegin', problem);
    problem.textContent = MESSAGES[id] || id;
    if (MESSAGES[id]) translate(problem, id);
    if (narration) narration.textContent = '';
    document.body.setAttribute('data-failed', '');
  }

  /** @param {Error} error What kept boot.js from starting the module. */
  function explain(error) {
    if (location.protocol === 'file:') return 'file';
    // Every browser that can read boot.js was made with WebAssembly.
    if (typeof WebAssembly === 'undefined') return 'switched-off';
    // The glue's syntax, the module's features, or a policy whose wasm-unsafe-eval the browser does not know.
    if (/^(Syntax|Compile|Eval)Error$/.test(error.name)) return 'old';
    // The names that fetch and import give to a failed download.
    if (/^(Type|Abort|Network)Error$/.test(error.name)) return 'unfetched';
    return 'Volund could not start (' + error + '). Reload the page, or try another browser.';
  }

  /** @param {ErrorEvent} event */
  function watchBoot(event) {
    var boot = /** @type {HTMLScriptElement | null} */ (document.querySelector('script[data-wasm]'));
    if (!boot) return;
    if (event.target === boot) show('unfetched');
    // The oldest browsers leave out the error itself.
    else if (event.filename === boot.src && (!event.error || event.error.name === 'SyntaxError')) show('old');
  }

  // A script's failure to load does not bubble, so it is caught on the way down.
  window.addEventListener('error', watchBoot, true);
  document.addEventListener('volund-unstarted', function (event) {
    show(explain(/** @type {CustomEvent<Error>} */ (event).detail));
  });
  document.addEventListener('volund-crash', function () {
    show('crash');
  });
})();
