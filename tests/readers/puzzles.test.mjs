// Sheets, books and covers as someone who sells them needs them, read back by Poppler.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { COMMAND, volund } from '../browser/site.mjs';
import { test } from '../needs.mjs';
import { assertClean, render, sizeOf, textOf, words } from './pdf.mjs';
import { assertWalls, decode, isDark, isGreen, isVermilion } from './pixels.mjs';
import { json, make, remembered, run, scratch } from './programs.mjs';

const isInk = (pixel) => Math.min(...pixel) < 235;

/**
 * Asserts that ink parts near cells exactly where the JSON has no passage, and that a tunnel has a bridge's two edges
 * over it and nothing else.
 */
function assertPassages(image, maze, place) {
  const tunnels = maze.tunnels ?? [];
  assertWalls(image, { ...maze, passages: maze.passages.filter((pair) => !tunnels.some((tunnel) => String(tunnel) === String(pair))) }, place);
  for (const [a, b] of tunnels.map((pair) => pair.map((cell) => maze.cells[cell]))) {
    const line = Array.from({ length: 201 }, (_, n) => isDark(image.at(...place(a[0] + ((b[0] - a[0]) * n) / 200, a[1] + ((b[1] - a[1]) * n) / 200))));
    assert.equal(line.filter((dark, n) => dark && !line[n - 1]).length, 2, `from ${a} to ${b}`);
  }
}

for (const look of [
  ...['square', 'hex', 'triangle', 'circle'].map((grid) => `grid=${grid}&walls=rounded&width=12&height=6`),
  'weave=90&width=12&height=10',
  'weave=90&width=12&height=10&walls=rounded&algorithm=backtracker',
  'shape=fish&difficulty=easy',
  'shape=penguin&audience=ages-4-6&story=none',
  'text=Al&wrap=1',
  'text=I&reveal=1',
]) {
  test(`${look} reads back from its PNG and its SVG`, () => {
    const link = `seed=3&cell-size=48&margin=48&ends=none&${look}`;
    const place = (x, y) => [48 * (x + 1), 48 * (y + 1)];
    assertPassages(decode(volund('open', link, '--format', 'png')), json(link), place);
    assertPassages(decode(run('rsvg-convert', make(link, 'a.svg'))), json(link), place);
  });
}

test('a sheet turns and scales to fill its paper', () => {
  for (const [link, isWide] of [['width=4&height=5', false], ['width=30&height=20', true], ['text=Alexander&wrap=1', true], ['shape=owl', false]]) {
    const pdf = make(`seed=1&ends=across&${link}`, 'a.pdf');
    const [width, height] = sizeOf(pdf);
    const ink = render(pdf, 1, 72).extent(isInk, [0, 0, Math.floor(width), Math.floor(height - 50)]);
    assert.equal(width > height, isWide, link);
    assert.ok(((ink.x1 - ink.x0) * (ink.y1 - ink.y0)) / (width * height) > 0.6, link);
    assert.match(textOf(pdf)[0], /Start[^]*Finish|Finish[^]*Start/);
  }
  assert.deepEqual(sizeOf(make('seed=1&orientation=portrait&paper=7x10', 'a.pdf')), [504, 720]);
});

test('pale walls keep a dark ground, and other ink is solid black', () => {
  for (const link of ['colours=blueprint&transparent=1', 'wall-colour=fff&background=transparent']) {
    const page = render(make(`seed=1&${link}`, 'a.pdf'), 1, 36);
    assert.ok(page.extent((pixel) => Math.max(...pixel) < 140).count > (page.width * page.height) / 3, link);
  }
  const plain = run('qpdf', '--qdf', make('kind=book&seed=1&count=2', 'a.pdf'), '-').toString('latin1');
  assert.match(plain, /^0 G$/m);
  assert.doesNotMatch(plain, /^([\d.]+) \1 \1 (rg|RG)$/m);
});

test('on the densest sheet the arrows stay large, and in grey the answer is told from the walls', () => {
  const pdf = make('seed=1&width=150&height=220&ends=across&answer=1', 'a.pdf');
  const green = render(pdf, 1, 72).extent(isGreen);
  assert.ok(Math.min(green.x1 - green.x0, green.y1 - green.y0) >= 10);
  const grey = decode(run('pdftoppm', '-png', '-gray', '-r', 300, '-f', 2, '-l', 2, pdf));
  const route = render(pdf, 2, 300).extent(isVermilion).count;
  assert.ok(route > 10_000 && grey.extent(([shade]) => shade > 90 && shade < 150).count >= route);
});

for (const [audience, count] of [['ages-4-6', 7], ['ages-7-10', 11], ['adults', 4]]) {
  test(`each page of a book for ${audience} holds the puzzle of its JSON, and its key solves it`, () => {
    const link = `kind=book&seed=1&count=${count}&audience=${audience}&how-to=0`;
    const [pdf, { puzzles }] = [make(link, 'a.pdf'), json(link)];
    assertClean(pdf);
    const [pages, keys] = [textOf(pdf), []];
    for (const { number, link: own } of puzzles) {
      const maze = json(`${own}&solution=1`);
      assert.match(pages[number], new RegExp(`Puzzle ${number}\\b`));
      assert.equal(/Help the .* find/.test(pages[number]), audience !== 'adults');
      const puzzle = render(pdf, number + 1, 200);
      assertPassages(puzzle, maze, register(puzzle, [0, 0, puzzle.width, puzzle.height], own));

      const page = pages.findIndex((text) => new RegExp(`Answer ${number}\\b`).test(text)) + 1;
      const [key, printed] = (keys[page] ??= [render(pdf, page, 400), words(pdf, page)]);
      const place = register(key, slotOf(printed, number, 400 / 72), own);
      const drawn = maze.cells.flatMap((cell, index) => (isVermilion(key.at(...place(...cell))) ? [index] : []));
      const above = new Set((maze.tunnels ?? []).flatMap(([a, b]) => (maze.solution.includes((a + b) / 2) ? [] : [(a + b) / 2])));
      assert.deepEqual(drawn, maze.solution.slice(1, -1).filter((cell) => !above.has(cell)).sort((a, b) => a - b), own);
    }
  });
}

/** The pixels under an answer's heading, up to the next headings. */
function slotOf(all, number, scale) {
  const headings = all.flatMap((word, n) => (word.text === 'Answer' ? [{ ...word, number: Number(all[n + 1].text) }] : []));
  const { left, bottom } = headings.find((heading) => heading.number === number);
  const right = Math.min(590, ...headings.filter((other) => other.left > left && other.bottom === bottom).map((other) => other.left - 8));
  const end = Math.min(790, ...headings.filter((other) => other.bottom > bottom).map((other) => other.bottom - 14));
  return [left - 6, bottom, right, end].map((points) => Math.round(points * scale));
}

const ownBox = remembered((link) => {
  const own = decode(volund('open', `${link}&story=none&cell-size=64&margin=64&wall-width=1`, '--format', 'png'));
  return blackBox(own, [0, 0, own.width, own.height]);
});

/** How cells map to a page's pixels: the largest piece of black there is laid over that of the maze's own PNG. */
function register(image, area, link) {
  const [from, to] = [ownBox(link), blackBox(image, area)];
  const scale = to.width / from.width;
  return (x, y) => [to.x + (64 * (x + 1) - from.x) * scale, to.y + (64 * (y + 1) - from.y) * scale];
}

/** The middle and width of the box round all long pieces of black, which leaves out letters and small pictures. */
function blackBox(image, [left, top, right, bottom]) {
  const isBlack = (x, y) => x >= left && x < right && y >= top && y < bottom && image.brightness(x, y) < 150;
  const seen = new Uint8Array(image.width * image.height);
  const all = { x0: Infinity, y0: Infinity, x1: 0, y1: 0 };
  function grow(box, x, y) {
    box.x0 = Math.min(box.x0, x);
    box.y0 = Math.min(box.y0, y);
    box.x1 = Math.max(box.x1, x);
    box.y1 = Math.max(box.y1, y);
    return box;
  }
  for (let y = top; y < bottom; y += 8) {
    for (let x = left; x < right; x++) {
      if (seen[y * image.width + x] || !isBlack(x, y)) continue;
      const [box, waiting] = [{ x0: x, y0: y, x1: x, y1: y }, [x, y]];
      while (waiting.length > 0) {
        const v = waiting.pop();
        const u = waiting.pop();
        if (seen[v * image.width + u] || !isBlack(u, v)) continue;
        seen[v * image.width + u] = 1;
        grow(box, u, v);
        waiting.push(u + 1, v, u - 1, v, u, v + 1, u, v - 1, u + 1, v + 1, u - 1, v - 1, u + 1, v - 1, u - 1, v + 1);
      }
      if (Math.max(box.x1 - box.x0, box.y1 - box.y0) > (right - left) / 4) grow(grow(all, box.x0, box.y0), box.x1, box.y1);
    }
  }
  return { x: (all.x0 + all.x1 + 1) / 2, y: (all.y0 + all.y1 + 1) / 2, width: all.x1 + 1 - all.x0 };
}

test('front matter has no page numbers, backs are blank, and headings keep their place', () => {
  const author = 'Zoe\u0308 <b>&';
  const pdf = make(`kind=book&seed=1&count=4&grid=square,circle&how-to=1&blank-backs=1&subtitle=Two%20🐟&author=${encodeURIComponent(author)}`, 'a.pdf');
  const pages = textOf(pdf).map((text) => text.replace(/\s+/g, ' ').trim());
  assert.match(pages[0], /^A Book of Mazes Two Zoë <b>&$/);
  assert.equal(pages[1], 'Copyright © Zoë <b>&. All rights reserved.');
  assert.match(pages[2], /^How to play .* begin on page 13\./);
  assert.deepEqual(pages.slice(3, 13).map((text) => text.split(' ')[0]), ['', 'Puzzle', '', 'Puzzle', '', 'Puzzle', '', 'Puzzle', '', 'Answers']);
  assert.equal(new Set([5, 7, 9, 11].map((page) => JSON.stringify(words(pdf, page).find(({ text }) => text === 'Puzzle')))).size, 1);
});

test('answers fill their pages', () => {
  for (const link of ['count=7', 'count=13&grid=circle', 'count=10&audience=ages-7-10']) {
    const pdf = make(`kind=book&seed=1&${link}`, 'a.pdf');
    textOf(pdf).forEach((text, index) => {
      if (!text.includes('Answers\n')) return;
      const ink = render(pdf, index + 1, 36).extent(isInk, [0, 30, 297, 392]);
      assert.ok(ink.x1 - ink.x0 > 190 && ink.y1 - ink.y0 > 300, `${link}, page ${index + 1}`);
    });
  }
});

test('a cover wraps the book that it is for', () => {
  for (const [count, stock, inches] of [[30, 'white', 0.002252], [90, 'cream', 0.0025]]) {
    const link = `kind=book&seed=1&count=${count}&paper=6x9&stock=${stock}&title=Tangles&author=Ann`;
    const pages = textOf(make(link, 'a.pdf')).length;
    volund('open', link, '--format', 'cover', '-o', scratch('cover.pdf'));
    const [pdf, [width, height]] = [scratch('cover.pdf'), sizeOf(scratch('cover.pdf'))];
    assertClean(pdf);
    assert.ok(Math.abs(width - 72 * (12.25 + pages * inches)) < 0.01 && height === 72 * 9.25);
    assert.equal(words(pdf, 1).filter(({ text }) => text === 'Tangles').length, pages >= 80 ? 2 : 1);
    const image = render(pdf, 1, 72);
    assert.equal(image.extent(isInk, [280, 554, 422, 638]).count, 0, 'the barcode has room');
    assert.equal(image.extent(isInk, [0, 0, image.width - 1, 9]).count, 9 * (image.width - 1), 'it bleeds');
  }
});

test('the command says when a book is too thin or too thick to bind', () => {
  const told = (link) => spawnSync(COMMAND, ['open', `kind=book&seed=1&paper=8.5x11&${link}`, '-o', scratch('a.pdf')]).stderr.toString();
  assert.match(told('count=3'), /too thin .* 24/);
  assert.equal(told('count=24'), '');
  assert.match(told('count=300&blank-backs=1&difficulty=easy'), /too thick .* 590/);
});
