// The command against releases 1 and 1.1, which ./dev bench builds from history. The three take turns.
import path from 'node:path';
import { ROOT } from '../tests/browser/site.mjs';
import { ours, time } from './timing.mjs';

const RELEASES = ['1', '1.1'].map((version) => path.join(ROOT, `target/version-${version}/target/release/volund`));

/** @type {(side: number, more?: string, format?: string) => string} */
const square = (side, more = '', format = 'stats') => `maze --seed 1 --width ${side} --height ${side} --format ${format} ${more}`;

/** @type {[work: string, flags: string, target: number, overTheLast?: number][]} */
const WORK = [
  ['Kruskal, 2000 x 2000', square(2000, '--algorithm kruskal'), 4],
  ['binary tree, the same', square(2000, '--algorithm binary-tree'), 3],
  ['Eller', square(2000, '--algorithm eller'), 2],
  ['Wilson', square(2000, '--algorithm wilson'), 1.5, 1.5],
  ['recursive division', square(2000, '--algorithm recursive-division'), 1.5],
  ['Hunt-and-Kill', square(2000), 0.9],
  ['backtracker', square(2000, '--algorithm backtracker'), 0.9, 1.2],
  ['Prim', square(2000, '--algorithm prim'), 0.9],
  ['growing tree', square(2000, '--algorithm growing-tree'), 0.9],
  ['sidewinder', square(2000, '--algorithm sidewinder'), 0.9],
  ['Aldous-Broder, 500 x 500', square(500, '--algorithm aldous-broder'), 0.9],
  ['a circle of 500 rings', square(500, '--grid circle'), 6],
  ['hex, 1000 x 1000', square(1000, '--grid hex'), 2],
  ['triangle, 1000 x 1000', square(1000, '--grid triangle'), 2],
  ['5000 x 5000 with suggested ends and solution', square(5000, '--solution'), 2],
  ['braided 300 x 300, the same', square(300, '--braid 50 --solution'), 0.9],
  ['a PNG of 5000 x 5000', square(5000, '', 'png'), 2.5],
  ['a PNG of hex 1000 x 1000', square(1000, '--grid hex', 'png'), 2.5],
  ['a zip of 100 PNG puzzles', 'book --seed 1 --count 100 --files png --format zip', 2.5],
  ['a PNG of the default maze', 'maze --seed 1 --solution --format png', 0.9],
  ['SVG of 500 x 500', square(500, '', 'svg'), 0.9],
  ['JSON of 1000 x 1000', square(1000, '', 'json'), 0.9],
  ['text of 2000 x 2000', square(2000, '', 'txt'), 0.9],
  ['a dungeon of 800 x 500', 'dungeon --seed 1 --width 800 --height 500 --format stats', 0.9],
  ['a PNG of the default dungeon', 'dungeon --seed 1 --format png', 0.9],
  ['a PDF book of 200 puzzles', 'book --seed 1 --count 200 --format pdf', 0.9],
];

/** @param {import('./run.mjs').Report} report */
export function release(report) {
  for (const [work, flags, target, overTheLast = 0.9] of WORK) {
    const commands = [...RELEASES.map((program) => `'${program}' ${flags}`), ours(flags)];
    const once = time(commands, 1);
    // Short work is run more often, since noise counts for more in it.
    const again = time(commands, Math.min(60, 3 + Math.floor(4000 / once[0])));
    const [first, last, now] = once.map((time, who) => Math.min(time, again[who]));
    report(work, `${now.toFixed(0)} ms: ${(first / now).toFixed(2)}x release 1, ${(last / now).toFixed(2)}x release 1.1`, `${target}x, ${overTheLast}x`);
  }
  // Release 1 hid no pictures.
  const hidden = square(1000, '--shape heart --reveal');
  const [last, now] = time([`'${RELEASES[1]}' ${hidden}`, ours(hidden)], 8);
  report('a hidden picture, 1000 x 1000', `${now.toFixed(0)} ms: ${(last / now).toFixed(2)}x release 1.1`, '2x');
}
