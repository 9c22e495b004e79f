// Many small mazes from one run of the command, against one maze of as many cells.

import { ours, peak, time } from './timing.mjs';

/** @type {(count: number, format: string) => string} */
const many = (count, format) => ours(`maze --width 10 --height 10 --seeds 1-${count} --format ${format}`);

/** @param {import('./run.mjs').Report} report */
export function series(report) {
  for (const [format, ofOne] of [['npy', 'bits'], ['jsonl', 'json']]) {
    const one = ours(`maze --width 4000 --height 2500 --seed 1 --format ${ofOne}`);
    const [whole, all, alone] = time([one, many(100_000, format), `env RAYON_NUM_THREADS=1 ${many(100_000, format)}`], 5);
    const ratios = `${(all / whole).toFixed(1)}x (${whole.toFixed(0)} ms to ${all.toFixed(0)}), and ${(alone / whole).toFixed(1)}x on one thread`;
    report(`100,000 mazes of 10 x 10 as ${format}, against one of 4000 x 2500 as ${ofOne}`, ratios, '6x');
    report('peak memory for those, and for ten times as many', `${peak(many(100_000, format))}; ${peak(many(1_000_000, format))}`, 'the same');
  }
}
