// A project outside the checkout, which has installed the packed tarball.

import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../browser/site.mjs';
import { scratch } from '../readers/programs.mjs';

export const PROJECT = scratch('project');
export const inProject = (program, ...flags) => execFileSync(program, flags, { cwd: PROJECT, encoding: 'utf8' });

export function write(name, text) {
  writeFileSync(path.join(PROJECT, name), text);
  return path.join(PROJECT, name);
}

mkdirSync(PROJECT);
write('package.json', '{ "private": true, "type": "module" }');
const tarball = inProject('npm', 'pack', '--silent', path.join(ROOT, 'pkg')).trim();
inProject('npm', 'install', '--offline', '--silent', '--no-audit', `./${tarball}`);

export const core = await import(pathToFileURL(write('core.js', "export * from 'volund/core';")));
export const library = await import(pathToFileURL(write('library.js', "export * from 'volund';")));
