// Books with packs, own pictures and own fonts, as a printer's programs read them.

import assert from 'node:assert/strict';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { PNG } from 'pngjs';
import { launchChromium, volund } from '../browser/site.mjs';
import { test } from '../needs.mjs';
import { render, textOf } from './pdf.mjs';
import { decode, isDark } from './pixels.mjs';
import { make, run, scratch } from './programs.mjs';

const PACK = 'v=2&kind=book&seed=1&pack=ocean&count=3&paper=8.5x11';
const fontFile = (name) => fileURLToPath(new URL(`fonts/${name}`, import.meta.url));

function book(name, link, ...flags) {
  volund('open', link, ...flags, '-o', scratch(name));
  return scratch(name);
}

function boxOf(pdf, page, box) {
  const lines = run('pdfinfo', '-box', '-f', page, '-l', page, pdf).toString();
  return lines.match(new RegExp(`${box}:(.*)`))[1].trim().split(/ +/).map(Number);
}

function pictureFile(name, side, colour) {
  const picture = new PNG({ width: side, height: side });
  picture.data.fill(Buffer.from(colour));
  writeFileSync(scratch(name), PNG.sync.write(picture));
  return scratch(name);
}

test('a pack has its true title, its fonts, a trim box, and colour to the edge of its bleed', () => {
  const pdf = make(`${PACK}&title=${encodeURIComponent('Völund (í) sjó')}`, 'a.pdf');
  assert.match(run('qpdf', '--check', pdf).toString(), /No syntax or stream encoding errors/);
  assert.match(run('pdfinfo', pdf).toString(), /^Title: +Völund \(í\) sjó$/m);
  const fonts = run('pdffonts', pdf).toString().trim().split('\n').slice(2);
  assert.ok(fonts.length >= 2 && fonts.every((line) => / yes +(yes|no) +yes /.test(line)), fonts.join('\n'));
  assert.match(fonts.join('\n'), /^[A-Z]{6}\+Baloo2/m);
  for (const [page, left] of [[3, 0], [4, 9]]) {
    assert.deepEqual(boxOf(pdf, page, 'MediaBox'), [0, 0, 621, 810]);
    assert.deepEqual(boxOf(pdf, page, 'TrimBox'), [left, 9, left + 612, 801]);
    const image = render(pdf, page, 24);
    for (const [x, y] of [[0, 0], [206, 0], [0, 269], [206, 269]]) assert.ok(Math.min(...image.at(x, y)) < 250, `${x}, ${y}`);
  }
  assert.deepEqual(boxOf(make(`${PACK}&bleed=0`, 'a.pdf'), 3, 'MediaBox'), [0, 0, 612, 792]);
});

test('black ink has no colour on any page, and leaves most of the paper white', () => {
  const pdf = make(`${PACK}&ink=black&colours=night`, 'a.pdf');
  for (let page = 1; page <= textOf(pdf).length; page++) {
    const image = render(pdf, page, 30);
    assert.equal(image.extent((pixel) => Math.max(...pixel) - Math.min(...pixel) > 2).count, 0, `page ${page}`);
    assert.ok(image.extent(isDark).count < 0.15 * image.width * image.height, `page ${page}`);
  }
});

test('the words on a spine keep a sixteenth of an inch from each fold', () => {
  for (const pages of [110, 200]) {
    const link = `kind=book&seed=1&width=5&height=5&pages=${pages}&paper=6x9&title=Éjjg+Mazes&background=white&wall-colour=blue`;
    const [spine, dpi] = [pages * 0.002252, 400];
    const [left, width] = [Math.ceil(6.125 * dpi), Math.floor(spine * dpi)];
    const cover = book('cover.pdf', link, '--format', 'cover');
    const ink = decode(run('pdftoppm', '-png', '-r', dpi, '-x', left, '-W', width, cover)).extent(isDark);
    assert.ok(ink.count > 500 && Math.min(ink.x0, width - ink.x1) >= 0.0625 * dpi - 1, JSON.stringify(ink));
  }
});

test('the front of a cover is a picture of the trim size at 300 dpi', () => {
  const { width, height } = decode(readFileSync(make(PACK, 'front.png')));
  assert.deepEqual([width, height], [2550, 3300]);
});

test('a worksheet has its name and a date line, and one sheet has all the answers', () => {
  const names = ['Ásta', 'Jean-François', "O'Neil <b>"];
  const pages = textOf(book('a.pdf', 'v=2&kind=book&seed=1&ages=7', '--class', names.join('\r\n')));
  assert.equal(pages.length, 4);
  names.forEach((name, page) => assert.ok(pages[page].includes(name) && /Date/.test(pages[page]) && pages[3].includes(name), name));
});

test('own pictures are in the PDF once each, and travel in the project file', () => {
  const [hero, goal] = [pictureFile('hero.png', 700, [255, 0, 255, 255]), scratch('goal.svg')];
  writeFileSync(goal, '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4" fill="#0f0"/></svg>');
  const flags = ['--hero', hero, '--goal', goal, '--heading', 'Help Blob'];
  const [pdf, project] = [book('a.pdf', PACK, ...flags), book('a.volund', PACK, ...flags)];
  const image = render(pdf, 3, 72);
  assert.ok(image.extent(([r, g, b]) => r > 250 && g < 5 && b > 250).count > 5000);
  assert.ok(image.extent(([r, g, b]) => r < 5 && g > 250 && b < 5).count > 5000);
  assert.match(textOf(pdf)[2], /Help Blob/);
  const images = run('pdfimages', '-list', pdf).toString().split('\n').filter((line) => / image /.test(line));
  assert.equal(new Set(images.map((line) => line.trim().split(/ +/)[10])).size, 2);
  [hero, goal].forEach((file) => rmSync(file));
  assert.deepEqual(readFileSync(book('b.pdf', project)), readFileSync(pdf));
});

/** The ink in a box, as a coarse grid of how dark each part is. */
function inkGrid(image, box) {
  const { x0, y0, x1, y1 } = image.extent(isDark, box);
  const [columns, rows] = [60, 8];
  const across = (from, to, count) => (n) => Math.round(from + ((to - from) * n) / count);
  const [x, y] = [across(x0, x1, columns), across(y0, y1, rows)];
  return Array.from({ length: columns * rows }, (_, n) => {
    const [column, row] = [n % columns, Math.floor(n / columns)];
    const part = [x(column), y(row), x(column + 1), y(row + 1)];
    return image.extent(isDark, part).count / ((part[2] - part[0]) * (part[3] - part[1]));
  });
}

test('an own font prints Arabic, Hebrew, Hindi and Chinese as Chromium sets them', async (t) => {
  const browser = await launchChromium();
  t.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1800, height: 300 } });
  for (const [font, heading] of [
    ['arabic.ttf', 'ساعد الأرنب 12 في المتاهة'],
    ['hebrew.ttf', 'עזרו לאַרְנָב Max במבוך (12)'],
    ['hindi.ttf', 'बिल्ली को रास्ता ढूँढने दो क्षत्रिय'],
    ['chinese.otf', '帮助小兔子走出迷宫'],
  ]) {
    const link = 'kind=book&seed=1&count=1&paper=letter';
    assert.throws(() => book('a.pdf', link, '--heading', heading), /font/);
    const pdf = book('a.pdf', link, '--heading', heading, '--font', fontFile(font));
    assert.match(run('qpdf', '--check', pdf).toString(), /No syntax or stream encoding errors/);
    const ours = inkGrid(render(pdf, 2, 288), [0, 4 * 58, 4 * 612, 4 * 110]);
    const face = `@font-face { font-family: own; src: url(data:font/ttf;base64,${readFileSync(fontFile(font), 'base64')}) }`;
    await page.setContent(`<style>${face}</style><p dir=auto style="font: 100px own; margin: 50px">${heading}</p>`);
    await page.evaluate(() => document.fonts.ready);
    const theirs = inkGrid(decode(await page.screenshot()));
    const sum = (combine) => ours.reduce((all, dark, n) => all + combine(dark, theirs[n]), 0);
    assert.ok(sum(Math.min) / sum(Math.max) > 0.8, `${font}: ${sum(Math.min) / sum(Math.max)}`);
  }
  assert.match(textOf(scratch('a.pdf'))[1], /帮助小兔子走出迷宫/);
});
