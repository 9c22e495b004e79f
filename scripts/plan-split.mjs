// Lists the functions of the page's module that can wait until after the first frame, one to a line.
// It reads what wasm-opt prints for --func-metrics and --print-call-graph.
// Any function may be in either part. A wrong guess here costs only time, and tests/browser/engine.test.mjs finds it.

import { readFileSync } from 'node:fs';

/** Modules, and types in them, that the first minute does without. */
const LATER = `dungeon level game explorer brush chisel tracing altered layout edits on_loops piece_of css_named_colors preview measures shaping grading puzzles islands shape font ttf_parser
  miniz_oxide base64 strsim serde_json_core paths art annotations overview
  slow_hunt search Solved solver mud machine workings Check check_puzzles furthest_pair_with_loops furthest_on_border improve_among_loops aldous_broder backtracker binary_tree braid eller swatch
  growing_tree kruskal prim recursive_division reveal sidewinder weave wilson dead_end_filling wall_follower distances
  difficulty circle hex triangle`;
/** What it runs of those all the same. */
const SOONER = 'forms library Story sized_for_shape sizing keep_player_in_view with_tunnels';
/** A function of fewer bytes may have been merged with one of the first minute's, and stays if that calls it. */
const SMALL = 200;

/**
 * In a mangled name, each word follows its length.
 * @param {string} words
 */
const mentions = (words) => new RegExp(`\\D(${words.split(/\s+/).map((word) => word.length + word).join('|')})`);

const report = readFileSync(0, 'utf8');
const sizes = new Map([...report.matchAll(/^func: (\S+)\n\s*\[binary-bytes\]\s*: (\d+)/gm)].map(([, name, bytes]) => [name, Number(bytes)]));
/** @type {Map<string, string[]>} */
const calls = new Map([...sizes.keys()].map((name) => [name, []]));
for (const [, caller, callee] of report.matchAll(/^ {2}"(\S+)" -> "(\S+)"; \/\/ call$/gm)) calls.get(caller)?.push(callee);
const entries = [...report.matchAll(/^ {2}"(\S+)" \[style="(?:filled", fillcolor="gray|filled, rounded)"/gm)].map(([, name]) => name);

const [later, sooner] = [mentions(LATER), mentions(SOONER)];
/** A generic function's name ends in the crate that happened to compile it, which says nothing of who calls it. */
const own = (/** @type {string} */ name) => name.replace(/Cs[0-9A-Za-z]+_\d+[a-z_]+$/, '');
const canWait = (/** @type {string} */ name) => later.test(own(name)) && !sooner.test(name) && (sizes.get(name) ?? 0) >= SMALL;

// What is exported or in the table stays, with all that it calls, short of what can wait. So does nothing else.
const staying = new Set(entries.filter((name) => !canWait(name)));
for (const name of staying) calls.get(name)?.filter((callee) => !canWait(callee)).forEach((callee) => staying.add(callee));
console.log([...sizes.keys()].filter((name) => !staying.has(name)).join('\n'));
