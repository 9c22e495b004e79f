import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT, assertSameFile, serve, volund } from '../browser/site.mjs';
import { newContext } from '../browser/visit.mjs';
import { test } from '../needs.mjs';
import { json } from '../readers/programs.mjs';
import { PROJECT, inProject, write } from './installed.mjs';

const USE = "init().then(() => (window.made = [...make({ seed: 'oak', text: 'Hi' }).export('png')]));";

async function open(t, url) {
  const context = await newContext();
  t.after(() => context.close());
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

function bundle() {
  inProject(path.join(ROOT, 'node_modules/.bin/esbuild'), write('app.js', `import { init, make } from 'volund'; ${USE}`), '--bundle', '--minify', '--log-level=warning', '--outfile=bundle.js');
}

for (const [way, markup, build] of [
  ['a script tag', `<script src="node_modules/volund/volund.global.js"></script><script>const { init, make } = Volund; ${USE}</script>`],
  ['a module', `<script type="module">import { init, make } from './node_modules/volund/volund.js'; ${USE}</script>`],
  ['a bundle', '<script src="bundle.js"></script>', bundle],
]) {
  test(`in a browser, ${way} gives the command's bytes and fetches nothing more`, async (t) => {
    write('index.html', `<!doctype html><link rel="icon" href="data:,">${markup}`);
    build?.();
    const requests = [];
    const site = await serve(PROJECT, (name) => void requests.push(name));
    t.after(site.close);
    const made = await (await open(t, site.url)).waitForFunction(() => window.made);
    assertSameFile(Buffer.from(await made.jsonValue()), volund('maze', '--seed', 'oak', '--text', 'Hi', '--format', 'png'));
    assert.equal(requests.length, 2);
  });
}

test('the example game, opened as a file, can be won along the solution', async (t) => {
  cpSync(path.join(ROOT, 'examples/game'), path.join(PROJECT, 'examples/game'), { recursive: true });
  cpSync(path.join(PROJECT, 'node_modules/volund'), path.join(PROJECT, 'pkg'), { recursive: true });
  const page = await open(t, `${pathToFileURL(path.join(PROJECT, 'examples/game/index.html'))}#oak`);
  const caption = page.getByRole('status');
  await caption.filter({ hasText: 'Depth 1' }).waitFor();
  const { solution, key } = json('kind=dungeon&seed=oak+1&width=31&height=21&loops=10&solution=1');
  for (const [index, [x, y]] of solution.slice(1).entries()) {
    const way = { '1,0': 'Right', '-1,0': 'Left', '0,1': 'Down', '0,-1': 'Up' }[[x - solution[index][0], y - solution[index][1]]];
    await page.keyboard.press(`Arrow${way}`);
    if (x === key[0] && y === key[1]) assert.match(await caption.textContent(), /Depth 1.*door/);
  }
  assert.match(await caption.textContent(), /Depth 2.*key/);
});
