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
 * @param {(result: any) => string} askedOf
 */
function classWith(members, askedOf) {
  class Result {}
  for (const [name, member] of Object.entries(members)) {
    Object.defineProperty(Result.prototype, name, {
      get() {
        const value = member(this, askedOf(this));
        // It is kept, unless the result has been frozen.
        Reflect.defineProperty(this, name, { value });
        return value;
      },
    });
  }
  return Result;
}

const MEMBERS = membersByKind(engine, resultOf);
const ASKED = Symbol('asked');
const [Maze, Dungeon] = [MEMBERS.maze, MEMBERS.dungeon].map((members) => classWith(members, (result) => result[ASKED]));

/** @param {Summary} summary */
function resultOf({ asked, ...fields }) {
  return Object.defineProperty(Object.assign(fields.kind === 'maze' ? new Maze() : new Dungeon(), fields), ASKED, { value: asked });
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
function remember(options, { asked, ...summary }) {
  const [before, after] = summary.link.split(/&seed=[^&]*/);
  /** @type {import('./results.js').Members} */
  const members = { ...MEMBERS.maze, wallBits: ({ seed }) => ask(() => engine.wallBitsWithSeed(summary.link, seed)) };
  // In a link, the later of two seeds counts.
  const Reseeded = classWith(members, ({ seed }) => `${asked}&seed=${seed}`);
  const reseeded = (/** @type {string} */ seed) => {
    const maze = Object.assign(new Reseeded(), summary);
    maze.seed = seed;
    maze.link = `${before}&seed=${seed}${after}`;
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
    const isSame = (/** @type {string} */ name) => name === 'seed' || (name in recipe && recipe[name] === options[name] && typeof options[name] !== 'object');
    if (names.length === Object.keys(recipe).length && names.every(isSame)) return last.reseeded(String(recipe.seed));
  }
  const summary = summarise(engine, recipe);
  if (hasSeed && engine.isPlainMaze(summary.link)) remember(recipe, summary);
  return resultOf(summary);
}
