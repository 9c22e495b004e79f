// From what a caller gives `make` to the summary of its result.

import { VolundError, ask, hyphenated } from './errors.js';

/**
 * @typedef {Omit<typeof import('../target/modules/core/core.js'), 'default' | 'initSync'>} Engine The calls that both modules have.
 * @typedef {Record<string, unknown> & { kind: 'maze' | 'dungeon' | 'book', link: string, seed: string, asked: string }} Summary
 * `asked` is the link of only the options that were given, which is not shown.
 */

/** The lists that a saved result of each kind holds. */
export const LISTS = {
  maze: ['cells', 'passages', 'walls', 'solution', 'tunnels', 'stairs', 'picture', 'costs'],
  dungeon: ['tiles', 'rooms', 'doors', 'stairs', 'keys', 'solution'],
  book: [],
};

const LIST_OPTIONS = ['ends', 'grid', 'difficulty', 'shape', 'words', 'class', 'trail', 'mask'];

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
export const isOptions = (value) => Object.prototype.toString.call(value) === '[object Object]';

/**
 * @param {Engine} engine
 * @param {string} name
 * @param {unknown} value
 */
function asText(engine, name, value) {
  const parts = Array.isArray(value) ? value : [value];
  if (parts.some((part) => !['string', 'number', 'bigint', 'boolean'].includes(typeof part))) {
    throw new VolundError(`${name} must be text, a number, a boolean or a list of those.`, name);
  }
  // Joined, 1 and 234 would read as the one number 1,234.
  if (parts.length !== 1 && !LIST_OPTIONS.includes(name)) {
    throw new VolundError(`${name} must be one value, not a list.`, name);
  }
  const areRows = name === 'mask' && (Array.isArray(value) || String(value).trim().includes('\n'));
  // A template string has a line break after its first mark and before its last.
  if (areRows) return ask(() => engine.maskOfRows(Array.isArray(value) ? `${parts.join('\n')}\n` : String(value).replace(/^\r?\n/, '').trimEnd()));
  // A child's name may have a comma in it.
  return parts.join(name === 'class' ? '\n' : ',');
}

/**
 * Makes the result of a link, which may be empty, with some options changed.
 * @param {Engine} engine
 * @param {string} link
 * @param {[string, unknown][]} options
 * @param {{ isStrict: boolean }} rule Whether a name that is no option throws, rather than warns.
 * @returns {Summary}
 */
export function summariseChanged(engine, link, options, { isStrict }) {
  const given = options.filter(([, value]) => value !== undefined && value !== null);
  const [names, values] = [given.map(([name]) => name), given.map(([name, value]) => asText(engine, name, value))];
  return ask(() => engine.makeFromLink(link, names.map(hyphenated), values, isStrict), names);
}

/**
 * The fields of a result, a file or a book's puzzle that only describe it, though they may have the name of an option.
 * @param {Engine} engine
 * @param {string} link
 * @param {Record<string, unknown>} fields
 */
function descriptions(engine, link, fields) {
  const isFile = ['version', 'number', 'format'].some((name) => name in fields);
  /** @type {Record<string, unknown>} */
  const own = isFile || 'warnings' in fields ? summariseLink(engine, link) : {};
  if (typeof fields.difficulty === 'string' && !link.includes('kind=book')) {
    own.difficulty = ask(() => engine.partOf(link, 'difficulty'))?.grade;
  }
  return Object.keys(fields).filter((name) => {
    if (!engine.isOption(hyphenated(name))) return isFile || name in own || Object.values(LISTS).flat().includes(name);
    const isList = Array.isArray(fields[name]) && LIST_OPTIONS.includes(name);
    return fields[name] === own[name] || (typeof fields[name] === 'object' && !isList);
  });
}

/**
 * The options that stand beside a link. A name that is no option gets a warning, whatever its value.
 * @param {Engine} engine
 * @param {string} link
 * @param {Record<string, unknown>} fields
 * @returns {[string, unknown][]}
 */
function overrides(engine, link, fields) {
  const skipped = ['link', ...descriptions(engine, link, fields)];
  const given = Object.entries(fields).filter(([name]) => !skipped.includes(name));
  return given.map(([name, value]) => [name, engine.isOption(hyphenated(name)) ? value : '1']);
}

/**
 * @param {Engine} engine
 * @param {string} text
 * @param {[string, unknown][]} options
 */
function summariseLink(engine, text, options = []) {
  if (text.trimStart().startsWith('{')) throw new VolundError('make takes no JSON text. Pass it through JSON.parse first.', null);
  if (!/=|%3d/i.test(text)) throw new VolundError('That text is no link. For a seed, call make({ seed: "…" }).', null);
  return summariseChanged(engine, text, options, { isStrict: false });
}

/**
 * @param {Engine} engine
 * @param {unknown} recipe
 */
export function summarise(engine, recipe) {
  if (typeof recipe === 'string' || recipe instanceof URL) return summariseLink(engine, String(recipe));
  if (!isOptions(recipe)) throw new VolundError('make takes an object of options, or a link.', null);
  if (typeof recipe.link === 'string') return summariseLink(engine, recipe.link, overrides(engine, recipe.link, recipe));
  return summariseChanged(engine, '', Object.entries(recipe), { isStrict: true });
}
