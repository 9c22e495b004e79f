// What a result has beside its summary. Each part is asked of the engine, by the result's link, when it is first read.

import { VolundError, ask } from './errors.js';
import { LISTS, isOptions, summariseChanged } from './recipes.js';

/**
 * @typedef {import('./recipes.js').Engine} Engine
 * @typedef {import('./recipes.js').Summary} Summary
 * @typedef {Record<string, (summary: any) => unknown>} Members By its name, what makes each list, array or method.
 */

/** What each of a result's `tileCodes` stands for. */
export const TILES = Object.freeze(['nothing', 'wall', 'room', 'corridor', 'door']);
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
 * A bit for each kind of door that is not to be passed.
 * @param {unknown} options
 */
function shutDoors(options = {}) {
  const { shut = [], ...others } = isOptions(options) ? options : { shut: null };
  if (!Array.isArray(shut) || Object.keys(others).length > 0 || shut.some((kind) => !DOOR_KINDS.includes(kind))) {
    throw new VolundError(`The one option is shut, a list from ${DOOR_KINDS.join(', ')}.`, 'shut');
  }
  return shut.reduce((bits, kind) => bits | (1 << DOOR_KINDS.indexOf(kind)), 0);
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
  const book = { with: ({ link }) => (/** @type {unknown} */ options) => resultOf(changed(engine, link, options)) };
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
      Array.from(ask(() => engine.pathOf(link, below('from', from, cellCount), below('to', to, cellCount), 0))),
    distances: ({ link, cellCount }) => (/** @type {unknown} */ from) => ask(() => engine.distancesOf(link, below('from', from, cellCount), 0)),
  };
  /** @type {Members} */
  const dungeon = {
    ...parts([...LISTS.dungeon, 'props']),
    ...map,
    onLevel: ({ link }) => (/** @type {unknown} */ level) => resultOf(changed(engine, link, { level: String(level) })),
    path: ({ link, ...size }) => (/** @type {object} */ from, /** @type {object} */ to, /** @type {unknown} */ options) => {
      const tiles = ask(() => engine.pathOf(link, tileAt('from', from, size), tileAt('to', to, size), shutDoors(options)));
      return Array.from(tiles, (tile) => ({ x: tile % size.width, y: Math.floor(tile / size.width) }));
    },
    distances: ({ link, ...size }) => (/** @type {object} */ from, /** @type {unknown} */ options) =>
      ask(() => engine.distancesOf(link, tileAt('from', from, size), shutDoors(options))),
  };
  return { maze, dungeon, book };
}
