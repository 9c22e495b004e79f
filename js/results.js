// What a result has beside its summary. Each part is asked of the engine, by the result's link, when it is first read.

import { VolundError, ask } from './errors.js';
import { LISTS, isOptions, summariseChanged } from './recipes.js';

/**
 * @typedef {import('./recipes.js').Engine} Engine
 * @typedef {import('./recipes.js').Summary} Summary
 * @typedef {Record<string, (result: any, asked: string) => unknown>} Members By its name, what makes each list, array or method.
 */

/** What each of a result's `tileCodes` stands for. */
export const TILES = Object.freeze(['nothing', 'wall', 'room', 'corridor', 'door']);
const NO_TILES = new Uint32Array();
const DOOR_KINDS = ['open', 'door', 'secret', 'locked', 'portcullis'];

/**
 * @param {string} name
 * @param {unknown} value
 * @param {number} count
 */
function below(name, value, count) {
  if (typeof value === 'number' && Number.isInteger(value) && value >= 0 && value < count) return value;
  throw new VolundError(`${name} must be a whole number from 0 to ${count - 1}, not ${String(value)}.`, name.split('.')[0]);
}

/**
 * @param {string} name
 * @param {{ x?: unknown, y?: unknown } | null | undefined} place
 * @param {{ width: number, height: number }} dungeon
 */
function tileAt(name, place, { width, height }) {
  if (typeof place !== 'object' || place === null) throw new VolundError(`${name} must be a tile such as { x: 3, y: 4 }, not ${String(place)}.`, name);
  return below(`${name}.x`, place.x, width) + width * below(`${name}.y`, place.y, height);
}

/**
 * The tiles that are not to be passed.
 * @param {{ width: number, height: number, doors: import('./volund.js').Door[] }} dungeon
 * @param {unknown} options
 */
function shutTiles(dungeon, options = {}) {
  const { shut = [], ...others } = isOptions(options) ? options : { shut: null };
  if (!Array.isArray(shut) || Object.keys(others).length > 0 || shut.some((item) => typeof item === 'string' && !DOOR_KINDS.includes(item))) {
    throw new VolundError(`The one option is shut, a list of tiles and of kinds of door: ${DOOR_KINDS.join(', ')}.`, 'shut');
  }
  const places = shut.flatMap((item) => (typeof item === 'string' ? dungeon.doors.filter(({ kind }) => kind === item) : [item]));
  return Uint32Array.from(places, (place) => tileAt('shut', place, dungeon));
}

/**
 * @param {Engine} engine
 * @param {string} link
 * @returns {Generator<import('./volund.js').Step>}
 */
function* stepsOf(engine, link) {
  const reader = ask(() => new engine.StepReader(link));
  try {
    for (let batch = reader.read(); batch.length > 0; batch = reader.read()) {
      for (const [event, phase, from, to] of batch) yield { event, phase, from, to };
    }
  } finally {
    // An iterator that is only dropped is freed when it is collected.
    reader.free();
  }
}

/**
 * @param {Engine} engine
 * @param {string} link
 * @param {unknown} options
 */
export function changed(engine, link, options) {
  if (!isOptions(options)) throw new VolundError('The options to change must be an object, such as { solution: true }.', null);
  // The engine takes an empty value for none.
  return summariseChanged(engine, link, Object.entries(options).map(([name, value]) => [name, value === null ? '' : value]), { isStrict: true });
}

/**
 * @param {Engine} engine
 * @param {(summary: Summary) => unknown} resultOf
 * @returns {Record<Summary['kind'], Members>}
 */
export function membersByKind(engine, resultOf) {
  /** @type {(names: string[]) => Members} */
  const parts = (names) => Object.fromEntries(names.map((name) => [name, ({ link }) => ask(() => engine.partOf(link, name))]));
  /** @type {Members} */
  const book = { with: (_, asked) => (/** @type {unknown} */ options) => resultOf(changed(engine, asked, options)) };
  /** @type {Members} */
  const map = {
    ...book,
    ...parts(['difficulty']),
    tileCodes: ({ link }) => ask(() => engine.tileCodesOf(link)),
    steps: ({ link }) => () => stepsOf(engine, link),
  };
  /** @type {Members} */
  const maze = {
    ...parts(LISTS.maze),
    ...map,
    wallBits: ({ link }) => ask(() => engine.wallBitsOf(link)),
    neighbours: ({ link, cellCount }) => {
      /** @type {Uint32Array | undefined} */
      let list;
      return (/** @type {unknown} */ given) => {
        const cell = below('cell', given, cellCount);
        list ??= ask(() => engine.neighboursOf(link));
        return Array.from(list.subarray(list[cell], list[cell + 1]));
      };
    },
    path: ({ link, cellCount }) => (/** @type {unknown} */ from, /** @type {unknown} */ to) =>
      Array.from(ask(() => engine.pathOf(link, below('from', from, cellCount), below('to', to, cellCount), NO_TILES))),
    distances: ({ link, cellCount }) => (/** @type {unknown} */ from) => ask(() => engine.distancesOf(link, below('from', from, cellCount), NO_TILES)),
  };
  /** @type {Members} */
  const dungeon = {
    ...parts([...LISTS.dungeon, 'props']),
    ...map,
    onLevel: (_, asked) => (/** @type {unknown} */ level) => resultOf(changed(engine, asked, { level: String(level) })),
    path: (result) => (/** @type {object} */ from, /** @type {object} */ to, /** @type {unknown} */ options) => {
      const tiles = ask(() => engine.pathOf(result.link, tileAt('from', from, result), tileAt('to', to, result), shutTiles(result, options)));
      return Array.from(tiles, (tile) => ({ x: tile % result.width, y: Math.floor(tile / result.width) }));
    },
    distances: (result) => (/** @type {object} */ from, /** @type {unknown} */ options) =>
      ask(() => engine.distancesOf(result.link, tileAt('from', from, result), shutTiles(result, options))),
  };
  return { maze, dungeon, book };
}
