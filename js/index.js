// The JavaScript package. volund.d.ts describes it.

import { VolundError, ask } from './errors.js';
import fonts from './fonts.js';
import { LISTS, isOptions, summarise } from './recipes.js';
import { changed, membersByKind } from './results.js';
import module from '../target/modules/engine/engine_bg.wasm';
import load, * as engine from '../target/modules/engine/engine.js';

export { VolundError };
export { TILES } from './results.js';

/** @type {Promise<void> | undefined} */
let loading;
let isLoaded = false;

export function init() {
  loading ??= load({ module_or_path: module }).then(() => {
    for (const [name, bytes] of Object.entries(fonts)) engine.installFont(name, bytes);
    isLoaded = true;
  });
  return loading;
}

/**
 * The link of a result with any options that are for one file alone. Anything but an object is none, such as an index from `map`.
 * @param {string} link
 * @param {unknown} options
 */
const linkWith = (link, options) => (isOptions(options) ? changed(engine, link, options).link : link);

const MEMBERS = membersByKind(engine, resultOf);
/** @type {import('./results.js').Members} */
const FILES = {
  export: ({ link }) => (/** @type {unknown} */ format, /** @type {unknown} */ options) => ask(() => engine.exportOf(linkWith(link, options), String(format))),
  warningsFor: ({ link }) => (/** @type {unknown} */ format, /** @type {unknown} */ options) => ask(() => engine.warningsFor(linkWith(link, options), String(format))),
};

/**
 * A plain object, which is saved with its lists and without its arrays and methods.
 * @param {import('./recipes.js').Summary} summary
 */
function resultOf({ asked, ...result }) {
  /** @type {Record<string, unknown>} */
  const made = {};
  for (const [name, member] of Object.entries({ ...MEMBERS[result.kind], ...FILES })) {
    const enumerable = LISTS[result.kind].some((list) => list === name);
    Object.defineProperty(result, name, { get: () => (made[name] ??= member(result, asked)), enumerable });
  }
  return result;
}

/** @param {unknown} recipe */
export function make(recipe = {}) {
  if (!isLoaded) throw new VolundError('Call init, and await it, before make.', null);
  return resultOf(summarise(engine, recipe));
}

/** @param {unknown} file */
export function attach(file) {
  if (!isLoaded) throw new VolundError('Call init, and await it, before attach.', null);
  if (!(file instanceof Uint8Array)) throw new VolundError('attach takes the bytes of a file in a Uint8Array.', null);
  return ask(() => engine.attach(file));
}

/** @param {unknown} file */
export function open(file) {
  if (!isLoaded) throw new VolundError('Call init, and await it, before open.', null);
  const bytes = typeof file === 'string' ? new TextEncoder().encode(file) : file;
  if (!(bytes instanceof Uint8Array)) throw new VolundError('open takes the text of a file, or its bytes in a Uint8Array.', null);
  return resultOf(ask(() => engine.makeFromFile(bytes)));
}
