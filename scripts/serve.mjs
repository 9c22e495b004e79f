// Serves a quick build of the site on this machine, and builds it again when a source file changes.

import { spawnSync } from 'node:child_process';
import { watch } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';

const SITE = 'target/site';
const port = Number(process.env.PORT ?? 8080);

/** A request waits for it, so that a reload never shows half a site. */
function build() {
  const { status } = spawnSync(process.execPath, ['scripts/build-site.mjs', SITE, '--quick'], { stdio: 'inherit' });
  console.error(status === 0 ? `dev: the page is at http://127.0.0.1:${port}/` : 'dev: the build failed; waiting for a change');
  return status === 0;
}

if (!build()) process.exit(1);
createServer(sirv(SITE, { dev: true })).listen(port, '127.0.0.1');

/** @type {NodeJS.Timeout | undefined} */
let pending;
function buildSoon() {
  // An editor saves a file in several steps.
  clearTimeout(pending);
  pending = setTimeout(build, 200);
}
for (const folder of ['src', 'js', 'www', 'docs']) watch(folder, { recursive: true }, buildSoon);
watch('.', (_, file) => ['index.html', 'Cargo.toml', 'build.rs', 'README.md'].includes(file ?? '') && buildSoon());
