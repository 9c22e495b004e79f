// Points the manual's way back at the maze, tab and language that the reader came from.
// The page gives them as #from=FRAGMENT. They are kept for the browser's tab, so they outlast the manual's own links.
'use strict';

{
  const MARK = '#from=';
  const KEY = 'volund.manual.from';

  let from = location.hash.startsWith(MARK) ? location.hash.slice(MARK.length) : null;
  if (from !== null) history.replaceState(null, '', location.pathname + location.search);
  try {
    if (from === null) from = sessionStorage.getItem(KEY);
    else {
      // If this one does not fit, an earlier maze must not stand in for it.
      sessionStorage.removeItem(KEY);
      sessionStorage.setItem(KEY, from);
    }
  } catch {
    // Where storage is refused, only the first page knows the way back.
  }
  // Anyone can write that text, so it is only ever a fragment.
  if (from) /** @type {HTMLAnchorElement} */ (document.getElementById('back')).hash = from;
}
