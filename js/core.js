// volund/core: mazes and dungeons as data alone. core.d.ts describes it.

import { inflateSync } from 'fflate';
import { VolundError, ask } from './errors.js';
import { isOptions, summarise } from './recipes.js';
import { membersByKind } from './results.js';
import packed from '../target/modules/core/core_bg.wasm.deflate';
import * as engine from '../target/modules/core/core.js';

export { VolundError };
export { TILES } from './results.js';

/** @typedef {import('./recipes.js').Summary} Summary */

/** A seed that a link holds just as it is. */
const PLAIN_SEED = /^[\w-]{0,255}[a-z\d]$/i;

/** @type {Promise<void> | undefined} */
let loading;
let isLoaded = false;

export function init() {
  loading ??= WebAssembly.compile(inflateSync(packed)).then((module) => {
    engine.initSync({ module });
    isLoaded = true;
  });
  return loading;
}

/**
 * Its members are on the prototype, since to define them on each result would take longer than to carve a small maze.
 * @param {import('./results.js').Members} members
 */
function classWith(members) {
  const made = Symbol('made');
  class Result {
    /** @type {Record<string, unknown>} */
    [made] = {};
  }
  for (const [name, member] of Object.entries(members)) {
    Object.defineProperty(Result.prototype, name, {
      /** @this {Result} */
      get() {
        return (this[made][name] ??= member(this));
      },
    });
  }
  return Result;
}

const MEMBERS = membersByKind(engine, resultOf);
const [Maze, Dungeon] = [classWith(MEMBERS.maze), classWith(MEMBERS.dungeon)];

/** @param {Summary} summary */
function resultOf(summary) {
  return Object.assign(summary.kind === 'maze' ? new Maze() : new Dungeon(), summary);
}

/**
 * The last plain maze that was made from options. A game often asks for the same again with another seed, and then
 * the options need not be read again.
 * @type {{ options: Record<string, unknown>, names: string[], reseeded: (seed: string) => unknown } | undefined}
 */
let last;

/**
 * @param {Record<string, unknown>} options
 * @param {Summary} summary
 */
function remember(options, summary) {
  const [before, after] = summary.link.split(/&seed=[^&]*/);
  const Reseeded = classWith({ ...MEMBERS.maze, wallBits: ({ seed }) => ask(() => engine.wallBitsWithSeed(summary.link, seed)) });
  const reseeded = (/** @type {string} */ seed) => {
    const maze = Object.assign(new Reseeded(), summary);
    [maze.seed, maze.link] = [seed, `${before}&seed=${seed}${after}`];
    return maze;
  };
  last = { options: { ...options }, names: Object.keys(options), reseeded };
}

/** @param {unknown} recipe */
export function make(recipe = {}) {
  if (!isLoaded) throw new VolundError('Call init, and await it, before make.', null);
  const hasSeed = isOptions(recipe) && !('link' in recipe) && ['string', 'number'].includes(typeof recipe.seed);
  if (hasSeed && last && PLAIN_SEED.test(String(recipe.seed))) {
    const { options, names } = last;
    const isSame = (/** @type {string} */ name) => name === 'seed' || (recipe[name] === options[name] && typeof options[name] !== 'object');
    if (names.length === Object.keys(recipe).length && names.every(isSame)) return last.reseeded(String(recipe.seed));
  }
  const summary = summarise(engine, recipe);
  if (hasSeed && engine.isPlainMaze(summary.link)) remember(recipe, summary);
  return resultOf(summary);
}
