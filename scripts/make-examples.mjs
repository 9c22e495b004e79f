// Draws the pictures of the examples in index.html, with the engine, into the site that is named.
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/** About twice the size that one is shown at, in pixels. */
const [WIDTH, HEIGHT] = [600, 340];

const engine = await import(new URL('../target/engine/engine.js', import.meta.url).href);
engine.initSync({ module: readFileSync('target/engine/engine_bg.wasm') });
for (const font of readdirSync('www/font').filter((file) => file.endsWith('.ttf'))) {
  engine.installFont(path.basename(font, '.ttf'), readFileSync(path.join('www/font', font)));
}

/** @type {(link: string) => import('../js/volund.js').Maze | import('../js/volund.js').Dungeon | import('../js/volund.js').Book} */
const make = (link) => JSON.parse(engine.makeFromLink(link));

const site = process.argv[2];
const examples = readFileSync('index.html', 'utf8').matchAll(/<a href="#([^"]+)"><img src="([^"]+)"[^>]*?(?: data-picture="([^"]+)")?>/g);
mkdirSync(path.join(site, 'examples'));
for (const [, escaped, file, more] of examples) {
  const asked = [escaped.replaceAll('&amp;', '&'), more].filter(Boolean).join('&');
  const first = make(asked);
  const link = first.kind === 'book' ? first.puzzles[1].link : asked;
  const made = make(link);
  if (made.kind === 'book') throw new Error(`${link} is no puzzle`);
  const { width, height } = made.kind === 'maze' ? made.bounds : made;
  const abreast = link.includes('kind=compare') ? 2 : 1;
  const cell = Math.max(4, Math.round(Math.min(WIDTH / abreast / (width + 2), HEIGHT / (height + 2))));
  writeFileSync(path.join(site, file), engine.render(`${link}&cell-size=${cell}&margin=${cell}`, 'png'));
}
