// Draws, with the engine, the pictures that www/examples.txt, www/thumbnails.txt and docs/pictures.txt list.
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/** @type {(file: string) => string[][]} */
const linesOf = (file) => readFileSync(file, 'utf8').trim().split('\n').map((line) => line.split(' '));

/**
 * The manual's pictures. A line of the list has a file's name, `drawn` or the size of a window, and a link.
 * For a screenshot, any keys to press come after that.
 */
export function listedPictures() {
  return linesOf('docs/pictures.txt').map(([file, how, link, ...keys]) => {
    const [width, height] = how.split('x').map(Number);
    return { file, link, keys, viewport: how === 'drawn' ? undefined : { width, height } };
  });
}

/** Starts the engine, and gives a function that draws a link into a file. */
async function startDrawing() {
  const engine = await import(new URL('../target/modules/engine/engine.js', import.meta.url).href);
  engine.initSync({ module: readFileSync('target/modules/engine/engine_bg.wasm') });
  for (const font of readdirSync('www/font', { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ttf'))) {
    engine.installFont(font.replace('.ttf', '').replaceAll(path.sep, '/'), readFileSync(path.join('www/font', font)));
  }

  /** @type {(link: string) => import('../js/volund.js').Maze | import('../js/volund.js').Dungeon | import('../js/volund.js').Book} */
  const make = (link) => engine.makeFromLink(link, [], [], false);

  /** @type {(file: string, asked: string, across: number, down: number) => void} It fits about that many pixels. */
  const draw = (file, asked, across, down) => {
    mkdirSync(path.dirname(file), { recursive: true });
    // A pack's picture is a whole page, or the front of a cover, and its link gives the size.
    if (asked.includes('pack=')) return writeFileSync(file, engine.render(asked, 'png'));
    const first = make(asked);
    const link = first.kind === 'book' ? first.puzzles[1].link : asked;
    const made = make(link);
    if (made.kind === 'book') throw new Error(`${link} is no puzzle`);
    const { width, height } = made.kind === 'maze' ? made.bounds : made;
    const abreast = link.includes('kind=compare') ? 2 : 1;
    const cell = Math.max(4, Math.round(Math.min(across / abreast / (width + 2), down / (height + 2))));
    writeFileSync(file, engine.render(`${link}&cell-size=${cell}&margin=${cell}`, 'png'));
  };
  return draw;
}

/** @param {string} folder */
export async function drawManualPictures(folder) {
  const draw = await startDrawing();
  for (const { file, link, viewport } of listedPictures()) if (!viewport) draw(path.join(folder, file), link, 720, 440);
}

/** @param {string} site */
export async function drawExamples(site) {
  const draw = await startDrawing();
  for (const [name, , ...parts] of linesOf('www/examples.txt')) draw(path.join(site, 'examples', `${name}.png`), parts.join('&'), 600, 340);
  for (const [name, link] of linesOf('www/thumbnails.txt')) draw(path.join(site, 'thumbnails', `${name}.png`), `v=2&seed=oak&${link}`, 360, 140);
}
