// Runs the command, and programs that we did not write, in a scratch folder.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { after } from 'node:test';
import { volund } from '../browser/site.mjs';

const folder = mkdtempSync(path.join(tmpdir(), 'volund-'));
after(() => rmSync(folder, { recursive: true }));

export const scratch = (name) => path.join(folder, name);
export const json = (link) => JSON.parse(volund('open', link, '--format', 'json'));

export function make(link, name) {
  volund('open', link, '-o', scratch(name));
  return scratch(name);
}

export function run(program, ...flags) {
  const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen', XDG_RUNTIME_DIR: folder };
  return execFileSync(program, flags.map(String), { env, maxBuffer: 1 << 30, stdio: ['ignore', 'pipe', 'pipe'] });
}
