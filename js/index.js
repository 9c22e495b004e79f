// The JavaScript package. volund.d.ts describes it.

import fonts from './fonts.js';
import module from '../target/modules/engine/engine_bg.wasm';
import load, * as engine from '../target/modules/engine/engine.js';

/** @typedef {import('./volund.js').Step} Step */

/** The lists of each kind of result, which are fetched when they are first read. */
const LISTS = {
  maze: ['cells', 'passages', 'walls', 'solution', 'tunnels', 'stairs', 'picture', 'costs'],
  dungeon: ['tiles', 'rooms', 'doors', 'stairs', 'keys', 'solution'],
  book: [],
};

const LIST_OPTIONS = ['ends', 'grid', 'difficulty', 'shape', 'words', 'class', 'trail'];

export class VolundError extends Error {
  /**
   * @param {string} message
   * @param {string | null} option
   */
  constructor(message, option) {
    super(message);
    this.name = 'VolundError';
    this.option = option;
  }
}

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

/** @param {string} name */
const hyphenated = (name) => name.replace(/(?<=[a-z])[A-Z]/g, '-$&').toLowerCase();

/**
 * Calls the engine, and throws its refusals as ours, with the option spelt as the caller spelt it.
 * @template T
 * @param {() => T} call
 * @param {string[]} given
 */
function ask(call, given = []) {
  try {
    return call();
  } catch (error) {
    if (!(error instanceof Error && 'option' in error)) throw error;
    const named = /** @type {string | null} */ (error.option);
    const isUnknown = (/** @type {string} */ name) => error.message.startsWith(`There is no option "${hyphenated(name)}"`);
    const spelt = given.find((name) => (named ? hyphenated(name) === named : isUnknown(name)));
    const message = spelt ? error.message.replace(hyphenated(spelt), spelt) : error.message;
    throw new VolundError(message, spelt ?? named);
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function asText(name, value) {
  const parts = Array.isArray(value) ? value : [value];
  if (parts.some((part) => !['string', 'number', 'bigint', 'boolean'].includes(typeof part))) {
    throw new VolundError(`${name} must be text, a number, a boolean or a list of those.`, name);
  }
  // Joined, 1 and 234 would read as the one number 1,234.
  if (parts.length !== 1 && !LIST_OPTIONS.includes(name)) {
    throw new VolundError(`${name} must be one value, not a list.`, name);
  }
  // A child's name may have a comma in it.
  return parts.join(name === 'class' ? '\n' : ',');
}

/**
 * Calls the engine with the names and the values of some options.
 * @param {[string, unknown][]} options
 * @param {(names: string[], values: string[]) => string} call
 */
function askWith(options, call) {
  const given = options.filter(([, value]) => value !== undefined && value !== null);
  const [names, values] = [given.map(([name]) => name), given.map(([name, value]) => asText(name, value))];
  return ask(() => call(names.map(hyphenated), values), names);
}

/**
 * The fields of a result, a file or a book's puzzle that only describe it, though they may have the name of an option.
 * @param {string} link
 * @param {Record<string, unknown>} fields
 */
function descriptions(link, fields) {
  const isFile = ['version', 'number', 'format'].some((name) => name in fields);
  const own = isFile || 'warnings' in fields ? JSON.parse(summariseText(link)) : {};
  if (typeof fields.difficulty === 'string' && !link.includes('kind=book')) {
    own.difficulty = JSON.parse(new TextDecoder().decode(ask(() => engine.exportOf(link, 'stats')))).difficulty?.grade;
  }
  return Object.keys(fields).filter((name) => {
    if (!engine.isOption(hyphenated(name))) return isFile || name in own || Object.values(LISTS).flat().includes(name);
    const isList = Array.isArray(fields[name]) && LIST_OPTIONS.includes(name);
    return fields[name] === own[name] || (typeof fields[name] === 'object' && !isList);
  });
}

/**
 * The options that stand beside a link. A name that is no option gets a warning, whatever its value.
 * @param {string} link
 * @param {Record<string, unknown>} fields
 * @returns {[string, unknown][]}
 */
function overrides(link, fields) {
  const skipped = ['link', ...descriptions(link, fields)];
  const given = Object.entries(fields).filter(([name]) => !skipped.includes(name));
  return given.map(([name, value]) => [name, engine.isOption(hyphenated(name)) ? value : '1']);
}

/**
 * @param {string} text
 * @param {[string, unknown][]} options
 */
function summariseText(text, options = []) {
  if (text.trimStart().startsWith('{')) throw new VolundError('make takes no JSON text. Pass it through JSON.parse first.', null);
  if (!/=|%3d/i.test(text)) throw new VolundError('That text is no link. For a seed, call make({ seed: "…" }).', null);
  return askWith(options, (names, values) => engine.makeFromLink(text, names, values));
}

/** @param {unknown} recipe */
function summarise(recipe) {
  if (typeof recipe === 'string' || recipe instanceof URL) return summariseText(String(recipe));
  if (Object.prototype.toString.call(recipe) !== '[object Object]') {
    throw new VolundError('make takes an object of options, or a link.', null);
  }
  const fields = /** @type {Record<string, unknown>} */ (recipe);
  if (typeof fields.link === 'string') return summariseText(fields.link, overrides(fields.link, fields));
  return askWith(Object.entries(fields), engine.makeFromOptions);
}

/**
 * @param {string} link
 * @returns {Generator<Step>}
 */
function* stepsOf(link) {
  const reader = ask(() => new engine.StepReader(link));
  try {
    for (let batch = JSON.parse(reader.read()); batch.length > 0; batch = JSON.parse(reader.read())) {
      for (const [event, phase, from, to] of batch) yield { event, phase, from, to };
    }
  } finally {
    // An iterator that is only dropped is freed when it is collected.
    reader.free();
  }
}

/**
 * @template T
 * @param {() => T} make
 */
function once(make) {
  /** @type {T | undefined} */
  let made;
  return () => (made ??= make());
}

/** @param {unknown} recipe */
export function make(recipe = {}) {
  if (!isLoaded) throw new VolundError('Call init, and await it, before make.', null);
  return resultOf(summarise(recipe));
}

/** @param {string} summary As the engine gives it. */
function resultOf(summary) {
  const result = JSON.parse(summary);
  /** @type {{ link: string, kind: keyof typeof LISTS, cellCount: number }} */
  const { link, kind, cellCount } = result;
  const list = (/** @type {string} */ name) => once(() => JSON.parse(ask(() => engine.partOf(link, name))));
  const method = (/** @type {string} */ name, /** @type {Function} */ value) => Object.defineProperty(result, name, { value });

  for (const name of LISTS[kind]) Object.defineProperty(result, name, { get: list(name), enumerable: true });
  method('export', (/** @type {unknown} */ format) => ask(() => engine.exportOf(link, String(format))));
  method('warningsFor', (/** @type {unknown} */ format) => ask(() => engine.warningsFor(link, String(format))));
  if (kind !== 'book') method('steps', () => stepsOf(link));
  if (kind === 'dungeon') {
    method('onLevel', (/** @type {number} */ level) => make(`${link}&level=${encodeURIComponent(level)}`));
  }
  if (kind === 'maze') {
    const neighbours = list('neighbours');
    method('neighbours', (/** @type {number} */ cell) => {
      if (Number.isInteger(cell) && cell >= 0 && cell < cellCount) return neighbours()[cell];
      throw new VolundError(`cell must be a whole number from 0 to ${cellCount - 1}, not ${String(cell)}.`, 'cell');
    });
  }
  return result;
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
