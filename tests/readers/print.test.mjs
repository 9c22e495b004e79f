import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { volund } from '../browser/site.mjs';
import { test } from '../needs.mjs';
import { assertClean, render, textOf, words } from './pdf.mjs';
import { assertSolution, assertWalls, isDark, isVermilion, placeIn } from './pixels.mjs';
import { json, make, run, scratch } from './programs.mjs';

test('a PDF has the maze on one page and its answer on the next', () => {
  const link = 'width=14&height=18&seed=1&solution=1&paper=letter';
  const [pdf, maze] = [make(link, 'a.pdf'), json(link)];
  assertClean(pdf);
  assert.match(run('pdfinfo', pdf).toString(), /Pages: +2\n.*612 x 792/s);
  const [puzzle, answer] = [1, 2].map((page) => render(pdf, page, 72));
  const place = placeIn(puzzle.extent((pixel) => Math.max(...pixel) < 60), maze);
  assertWalls(puzzle, maze, place);
  assert.equal(puzzle.extent(isVermilion).count, 0);
  assertSolution(answer, maze, place);
});

test('a title comes out as typed', () => {
  const title = 'Völund (a\\b) <i>&amp; Λαβύρινθος Лабиринт';
  const pdf = make(`kind=book&count=1&seed=1&title=${encodeURIComponent(title)}`, 'a.pdf');
  assert.ok(textOf(pdf)[0].replace(/\s+/g, ' ').includes(title));
});

test('dense mazes, dungeons and every grid keep to the print rules', () => {
  assertClean(make('width=165&height=240&seed=1&solution=1', 'a.pdf'));
  assertClean(make('kind=dungeon&seed=1&solution=1', 'a.pdf'));
  assertClean(make('kind=book&grid=square,hex,triangle,circle,dungeon&per-page=4&paper=6x9&seed=1', 'a.pdf'));
});

test('each answer key belongs to the puzzle with its number', () => {
  const link = 'kind=book&count=8&per-page=2&difficulty=easy-medium&seed=1';
  const [pdf, { puzzles }, scale] = [make(link, 'a.pdf'), json(link), 3];
  const seen = [];
  for (let page = 2; page <= textOf(pdf).length; page++) {
    const [image, all] = [render(pdf, page, 72 * scale), words(pdf, page)];
    const headings = all.flatMap((word, n) => (/^(Puzzle|Answer)$/.test(word.text) ? [{ ...word, number: Number(all[n + 1].text) }] : []));
    for (const { left, bottom, text, number } of headings) {
      const right = Math.min(590, ...headings.filter((other) => other.left > left + 100).map((other) => other.left - 8));
      const end = Math.min(790, ...headings.filter((other) => other.bottom > bottom + 100).map((other) => other.bottom - 16));
      const maze = json(`${puzzles[number - 1].link}&solution=1`);
      const place = placeIn(image.extent(isDark, [left - 6, bottom, right, end].map((points) => Math.round(points * scale))), maze);
      assertWalls(image, maze, place);
      if (text === 'Answer') assertSolution(image, maze, place);
      seen.push(`${text} ${number}`);
    }
  }
  assert.deepEqual(seen.sort(), ['Answer', 'Puzzle'].flatMap((kind) => puzzles.map(({ number }) => `${kind} ${number}`)));
});

test('a thick book numbers its pages and mirrors a wider inner margin', () => {
  const pdf = make('kind=book&count=500&paper=6x9&seed=1', 'a.pdf');
  const pages = textOf(pdf);
  assert.ok(pages.length > 500 && pages.every((text, index) => text.trim().endsWith(String(index + 1)) === index > 0));
  for (const page of [1, 400, 401, 540, 541]) {
    const ink = render(pdf, page, 72).extent((pixel) => Math.min(...pixel) < 250);
    const [inner, outer] = page % 2 ? [ink.x0, 432 - ink.x1] : [432 - ink.x1, ink.x0];
    assert.ok(inner >= 0.75 * 72 && inner > outer && Math.min(outer, ink.y0, 648 - ink.y1) >= 18, `page ${page}`);
  }
});

for (const files of ['svg', 'png']) {
  test(`a zip of ${files} files holds each puzzle with and without its solution`, () => {
    const link = `kind=book&count=3&seed=1&files=${files}`;
    run('unzip', '-o', make(link, 'a.zip'), '-d', scratch(files));
    for (const puzzle of json(link).puzzles) {
      for (const [name, more] of [['puzzles/puzzle', ''], ['solutions/solution', '&solution=1']]) {
        const expected = volund('open', puzzle.link + more, '--format', files);
        assert.deepEqual(readFileSync(scratch(`${files}/${name}-0${puzzle.number}.${files}`)), expected);
      }
    }
  });
}
