// The command, as whole processes, beside knossos.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { COMMAND, ROOT } from '../tests/browser/site.mjs';
import { maze, ours, peak, time } from './timing.mjs';

const PEER = path.join(ROOT, 'benches/peer/target/release/examples/peer');

/** Each algorithm that knossos has too, at a side that it can manage. */
const SHARED = {
  'hunt-and-kill': 1000,
  prim: 1000,
  backtracker: 200,
  kruskal: 200,
  'aldous-broder': 300,
  'growing-tree': 300,
  eller: 300,
  sidewinder: 1000,
  'binary-tree': 1000,
  'recursive-division': 1000,
};

/**
 * Pictures at a pixel a block, without their recipe, so that they are read by their walls.
 * @param {import('./run.mjs').Report} report
 */
function opening(report) {
  const folder = mkdtempSync(path.join(tmpdir(), 'volund-'));
  const checks = [632, 1999].map((side) => {
    const [file, flags] = [path.join(folder, `${side}.png`), `maze --width ${side} --height ${side} --seed 1 --cell-size 2 --wall-width 1 --margin 1 --format png`];
    const picture = execFileSync(COMMAND, flags.split(' '), { maxBuffer: 1e8 });
    const chunk = picture.indexOf('tEXtVolund') - 4;
    writeFileSync(file, Buffer.concat([picture.subarray(0, chunk), picture.subarray(chunk + 12 + picture.readUInt32BE(chunk))]));
    return ours(`check '${file}' --ends corners`);
  });
  const [small, large] = time(checks, 3);
  report('a picture of 4000 x 4000 pixels, read and solved', peak(checks[1]), 'about 1 s');
  report('the same against a tenth of that area', `${(large / small).toFixed(1)}x`, '13x');
  rmSync(folder, { recursive: true });
}

/** @param {import('./run.mjs').Report} report */
export function native(report) {
  for (const [name, side] of Object.entries(SHARED)) {
    const seeds = Array.from({ length: name === 'hunt-and-kill' ? 10 : 2 }, (_, n) => n + 1);
    const rivals = (/** @type {number} */ seed) => [
      maze(side, side, `--algorithm ${name} --seed ${seed}`),
      `'${PEER}' ${name} ${side} ${side} ${seed}`,
    ];
    const times = time(seeds.flatMap(rivals), side === 1000 && name !== 'prim' ? 5 : 2);
    const perCell = (/** @type {number} */ who) => (times.filter((_, n) => n % 2 === who).reduce((a, b) => a + b) * 1e6) / seeds.length / side ** 2;
    report(`${name}, ${side} x ${side}`, `${perCell(0).toFixed(1)} ns a cell: ${(perCell(1) / perCell(0)).toFixed(1)}x knossos`, 'ahead');
  }

  const shapes = [maze(2000, 2000), maze(10000, 10000), maze(4, 1e6), maze(1e6, 4), maze(2000, 2000, '--scan columns')];
  const [base, huge, ...others] = time(shapes, 5);
  report('10,000 x 10,000, cost a cell against 2000 x 2000', `${(huge / 25 / base).toFixed(2)}x`, '1.5x');
  ['4 x 1,000,000', '1,000,000 x 4', '`scan=columns`'].forEach((name, n) => report(`${name}, the same`, `${(others[n] / base).toFixed(2)}x`, '3x'));
  report('10,000 x 10,000, peak memory', peak(maze(10000, 10000)), '64 MB');
  report('the same with suggested ends and solution', peak(maze(10000, 10000, '--solution')), '64 MB');
  report('the same as a PNG of 30,000 x 30,000', peak(maze(10000, 10000, '--cell-size 3 --margin 0 --format png')));

  const [small, large] = time(['800 --height 500', '2530 --height 1581'].map((size) => ours(`dungeon --seed 1 --format stats --width ${size}`)), 5);
  report('dungeon at ten times the area of 800 x 500', `${(large / small).toFixed(1)}x (${small.toFixed(0)} ms to ${large.toFixed(0)})`, '13x');
  const adventures = ['800 --height 500', '2530 --height 1581'].map((size) => ours(`dungeon --preset adventure --seed 1 --format stats --width ${size}`));
  const [classic, adventure, tenfold] = time([ours('dungeon --seed 1 --format stats --width 800 --height 500'), ...adventures], 5);
  report('adventure of two levels against a classic dungeon, 800 x 500', `${(adventure / classic).toFixed(1)}x (${classic.toFixed(0)} ms to ${adventure.toFixed(0)})`, '5x');
  report('adventure at ten times that area', `${(tenfold / adventure).toFixed(1)}x`, '13x');
  opening(report);
  const [flat, woven] = time([maze(1000, 1000), maze(1000, 1000, '--weave 50')], 5);
  report('weave against a flat maze, 1000 x 1000', `${(woven / flat).toFixed(1)}x (${flat.toFixed(0)} ms to ${woven.toFixed(0)})`);
  const [hidden, larger] = time([316, 1000].map((side) => maze(side, side, '--shape heart --reveal')), 3);
  report('hidden picture of 1000 x 1000, against a tenth of that area', `${(larger / hidden).toFixed(1)}x (${hidden.toFixed(0)} ms to ${larger.toFixed(0)})`, '13x');
  const recordings = ['oak', 'elm', 'ash', 'yew', 'fir'].map((seed) => `maze --seed ${seed} --format gif`);
  const bytes = Math.max(...recordings.map((flags) => execFileSync(COMMAND, flags.split(' '), { maxBuffer: 1e8 }).length));
  report('GIF of the default maze, worst of five seeds', `${(bytes / 1000).toFixed(0)} KB, ${(Math.max(...time(recordings.map(ours), 2)) / 1000).toFixed(1)} s`, '1 MB, 2 s');
  const [few, many] = time([50, 500].map((count) => ours(`book --seed 1 --format pdf --count ${count}`)), 3);
  report('PDF book of 500 puzzles against 50', `${(many / few).toFixed(1)}x (${few.toFixed(0)} ms to ${many.toFixed(0)})`, '10x');
}
