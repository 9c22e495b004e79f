// volund/core against rot.js, in Node. Each fills a fresh array of bytes for every maze, from a seed of its own.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { Map as Maps, RNG } from 'rot-js';
import { ROOT } from '../tests/browser/site.mjs';
import { time } from './timing.mjs';

const [CORE, FULL, ROT] = ['pkg/core.js', 'pkg/volund.js', 'node_modules/rot-js/dist/rot.min.js'].map((file) => path.join(ROOT, file));
const COUNT = 10_000;
/** rot.js counts walls as tiles, so this is its maze of 10 x 10. */
const TILES = 21;

/** @param {(seed: number) => unknown} makeOne */
function timeAll(makeOne) {
  const start = performance.now();
  for (let seed = 1; seed <= COUNT; seed++) makeOne(seed);
  return performance.now() - start;
}

/** @param {import('./run.mjs').Report} report */
export async function library(report) {
  const kilobytes = (/** @type {string} */ file) => Math.round(gzipSync(readFileSync(file)).length / 1000);
  report('gzipped', `${kilobytes(CORE)} KB, where \`volund\` is ${kilobytes(FULL)} and rot.js ${kilobytes(ROT)}`, '350 KB');

  /** @type {typeof import('../js/core.js')} */
  const { init, make } = await import(pathToFileURL(CORE).href);
  await init();
  for (const [algorithm, Rival, more] of /** @type {const} */ ([
    ['eller', Maps.EllerMaze, {}], ['backtracker', Maps.IceyMaze, {}], ['recursive-division', Maps.DividedMaze, {}], ['eller', Maps.EllerMaze, { ends: 'longest' }],
  ])) {
    const ours = (/** @type {number} */ seed) => make({ width: 10, height: 10, algorithm, seed, ...more }).wallBits;
    const theirs = (/** @type {number} */ seed) => {
      const tiles = new Uint8Array(TILES * TILES);
      RNG.setSeed(seed);
      new Rival(TILES, TILES).create((x, y, isWall) => (tiles[y * TILES + x] = isWall));
    };
    const rounds = Array.from({ length: 9 }, () => [timeAll(ours), timeAll(theirs)]);
    const [we, they] = [0, 1].map((who) => Math.min(...rounds.map((round) => round[who])));
    const result = `${we.toFixed(0)} ms: ${(they / we).toFixed(2)}x rot.js, and ${(rounds[0][1] / rounds[0][0]).toFixed(2)}x in the first round`;
    if ('ends' in more) report('the first again, with the longest path found too', result);
    else report(`10,000 mazes of 10 x 10, ${algorithm}`, result, '2x');
  }

  const start = (/** @type {string} */ file) => `node --input-type=module -e 'import { init, make } from "${pathToFileURL(file)}"; await init(); make().wallBits'`;
  const [core, full, rot] = time([start(CORE), start(FULL), `node -e 'new (require("${ROT}").Map.EllerMaze)(61, 41).create(() => {})'`], 10);
  report('a process of Node that makes one maze', `${core.toFixed(0)} ms, where \`volund\` takes ${full.toFixed(0)} and rot.js ${rot.toFixed(0)}`);
}
