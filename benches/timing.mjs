// Times and weighs the command as a whole process.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { COMMAND } from '../tests/browser/site.mjs';

/**
 * The least wall time of each command, in milliseconds. The commands take turns, so that a busy spell hits all.
 * @param {string[]} commands
 * @param {number} rounds
 */
export function time(commands, rounds) {
  const folder = mkdtempSync(path.join(tmpdir(), 'volund-'));
  const file = path.join(folder, 'times.json');
  execFileSync('hyperfine', ['-N', '--runs', '1', '--export-json', file, ...Array(rounds).fill(commands).flat()], { stdio: 'ignore' });
  /** @type {{ results: { min: number }[] }} */
  const { results } = JSON.parse(readFileSync(file, 'utf8'));
  rmSync(folder, { recursive: true });
  return commands.map((_, index) => 1000 * Math.min(...results.filter((_, n) => n % commands.length === index).map(({ min }) => min)));
}

/** @param {string} flags */
export const ours = (flags) => `'${COMMAND}' ${flags}`;

/** @type {(width: number, height: number, more?: string) => string} */
export const maze = (width, height, more = '') => ours(`maze --width ${width} --height ${height} --seed 1 --format stats ${more}`);

/** @param {string} command */
export function peak(command) {
  const { stderr } = spawnSync('sh', ['-c', `/usr/bin/time -f '%e %M' ${command} >/dev/null`], { encoding: 'utf8' });
  const [seconds, kibibytes] = (stderr.trim().split('\n').pop() ?? '').split(' ').map(Number);
  return `${((kibibytes * 1024) / 1e6).toFixed(0)} MB, ${seconds.toFixed(1)} s`;
}
