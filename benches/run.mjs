// Runs the benchmarks, and prints them as a Markdown table. Every ratio comes from this one run.

import { cpus } from 'node:os';
import { arrival } from './arrival.mjs';
import { books } from './books.mjs';
import { inside } from './inside.mjs';
import { library } from './library.mjs';
import { native } from './native.mjs';
import { organic } from './organic.mjs';
import { drawing, page } from './page.mjs';
import { photographs } from './photographs.mjs';
import { plans } from './plans.mjs';
import { release } from './release.mjs';
import { series } from './series.mjs';

/** @typedef {(measure: string, result: string, target?: string) => void} Report */

/** @type {Report} */
const report = (measure, result, target = '') => console.log(`| ${measure} | ${result} | ${target} |`);

console.log(`${cpus()[0].model}, ${cpus().length} cores\n`);
report('measure', 'result', 'target');
report('---', '---', '---');
const part = process.argv[2];
for (const [name, run] of Object.entries({ release, native, series, library, organic, plans, photographs, page, drawing, books, inside, arrival })) {
  if (!part || part === name) await run(report);
}
