// Runs the command, and programs that we did not write, in a scratch folder.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { after } from 'node:test';
import { volund } from '../browser/site.mjs';
import { needProgram } from '../needs.mjs';

const folder = mkdtempSync(path.join(tmpdir(), 'volund-'));
after(() => rmSync(folder, { recursive: true }));

export const scratch = (name) => path.join(folder, name);

/** Works each link out once. The link must have a seed, and the caller must not change the answer. */
export function remembered(work) {
  const answers = new Map();
  return (link) => answers.get(link) ?? answers.set(link, work(link)).get(link);
}

const jsonText = remembered((link) => volund('open', link, '--format', 'json'));
export const json = (link) => JSON.parse(jsonText(link));

export function make(link, name) {
  volund('open', link, '-o', scratch(name));
  return scratch(name);
}

export function run(program, ...flags) {
  const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen', XDG_RUNTIME_DIR: folder };
  return execFileSync(needProgram([program]), flags.map(String), { env, maxBuffer: 1 << 30, stdio: ['ignore', 'pipe', 'pipe'] });
}
