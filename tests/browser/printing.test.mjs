// The Print tab: what it shows is what the PDF and the printer get.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { test } from '../needs.mjs';
import { decode, decodePlain } from '../readers/pixels.mjs';
import { run, scratch } from '../readers/programs.mjs';
import { assertInView } from './looking.mjs';
import { assertSameFile, volund } from './site.mjs';
import { STILL, UPRIGHT, visit } from './visit.mjs';

test('on a phone, all that makes a sheet is on the first screen, and two taps give its PDF', async (t) => {
  const v = await visit(t, '', UPRIGHT);
  await v.page.getByRole('link', { name: 'Print', exact: true }).tap();
  await v.says('Your sheet');
  const choices = [...(await v.page.locator('#ages input').all()), v.page.locator('#shapes input').first(), v.field('Name or word')];
  await assertInView(v.canvas, ...choices, v.button('Print'), v.button('Download PDF'));
  const { bytes } = await v.download('Download PDF');
  assert.equal(await v.page.evaluate(() => scrollY), 0);
  assertSameFile(bytes, volund('open', await v.link(), '--format', 'pdf'));
});

/** Each page's width and height, in points. */
function pageSizes(file) {
  return [...String(run('pdfinfo', '-l', 99, file)).matchAll(/size: +([\d.]+) x ([\d.]+) pts/g)].map((match) => match.slice(1).map(Number));
}

const drawn = (file, page) => decodePlain(run('pdftoppm', '-r', 100, '-f', page, '-l', page, file));
const SQUARES = 40;

/** The mean of each colour in each of 40 x 40 squares, which two ways of drawing one sheet agree on. */
function blurred(image, { x0, y0, x1, y1 } = { x0: 0, y0: 0, x1: image.width, y1: image.height }) {
  const [sums, counts] = [new Float64Array(3 * SQUARES ** 2), new Float64Array(SQUARES ** 2)];
  for (let y = y0; y < y1; y++) {
    for (let x = x0; x < x1; x++) {
      const square = Math.floor(((y - y0) * SQUARES) / (y1 - y0)) * SQUARES + Math.floor(((x - x0) * SQUARES) / (x1 - x0));
      const pixel = image.at(x, y);
      for (const colour of [0, 1, 2]) sums[3 * square + colour] += pixel[colour];
      counts[square]++;
    }
  }
  return sums.map((sum, index) => sum / counts[Math.floor(index / 3)]);
}

/** From 0 for the same picture to 1 for two that have no ink in common. */
function difference(one, other) {
  const sum = (values) => values.reduce((total, value) => total + value);
  return sum(one.map((value, index) => Math.abs(value - other[index]))) / sum(one.map((value, index) => 510 - value - other[index]));
}

const ALIKE = 0.05;

async function preview(v) {
  const image = decode(await v.picture());
  const paper = image.extent((pixel) => pixel.every((colour) => colour === 255));
  return { look: blurred(image, paper), aspect: (paper.x1 - paper.x0) / (paper.y1 - paper.y0) };
}

const SHEETS = [
  ["a child's owl with its answer", 'v=2&seed=oak&audience=ages-7-10&shape=owl&answer=1&paper=a4', 2, false],
  ['a story with a heading, on its side', 'v=2&seed=oak&width=18&height=12&ends=across&story=bee&walls=rounded&title=For%20Zo%C3%AB&paper=a4&orientation=landscape', 1, true],
];

for (const [sheet, link, pages, isWide] of SHEETS) {
  test(`the preview and the browser's print match the PDF: ${sheet}`, async (t) => {
    const v = await visit(t, link, { ...STILL, colorScheme: 'dark' });
    await v.says('as it prints on A4');
    const [downloaded, printed, other] = ['downloaded.pdf', 'printed.pdf', 'other.pdf'].map(scratch);
    writeFileSync(downloaded, (await v.download('Download PDF')).bytes);
    await v.page.waitForFunction(() => window.volund);
    await v.page.pdf({ path: printed, format: 'A4', preferCSSPageSize: true });
    for (const file of [downloaded, printed]) {
      assert.deepEqual(pageSizes(file).map(([width, height]) => width > height), Array(pages).fill(isWide), file);
    }
    const [[width, height]] = pageSizes(downloaded);
    for (let page = 1; page <= pages; page++) {
      if (page > 1) await v.button('Next pages').click();
      const [expected, { look, aspect }] = [blurred(drawn(downloaded, page)), await preview(v)];
      assert.ok(Math.abs(aspect - width / height) < 0.01, `the preview's sides are as ${aspect} to 1`);
      for (const [name, actual] of [['preview', look], ['print', blurred(drawn(printed, page))]]) {
        assert.ok(difference(actual, expected) < ALIKE, `page ${page} of the ${name} differs by ${difference(actual, expected)}`);
      }
    }
    // The measure is fine enough to tell another seed.
    volund('open', link.replace('seed=oak', 'seed=elm'), '-o', other);
    const control = difference(blurred(drawn(other, 1)), blurred(drawn(downloaded, 1)));
    assert.ok(control > ALIKE, `another maze differs by only ${control}`);
  });
}

test("the Print button opens the browser's dialog", async (t) => {
  const prepare = (page) => page.addInitScript(() => (window.print = () => (window.hasPrinted = true)));
  const v = await visit(t, 'tab=print', { ...STILL, prepare });
  await v.button('Print').click();
  await v.page.waitForFunction(() => window.hasPrinted);
});

/** The lengths of the box round some points. */
function spans(points) {
  return points[0].map((_, axis) => Math.max(...points.map((point) => point[axis])) - Math.min(...points.map((point) => point[axis])));
}

function solidSize(stl) {
  const corner = (index) => [0, 4, 8].map((axis) => stl.readFloatLE(96 + 50 * Math.floor(index / 3) + 12 * (index % 3) + axis));
  return spans(Array.from({ length: 3 * stl.readUInt32LE(80) }, (_, index) => corner(index)));
}

/** In millimetres, as a browser lays it out: the whole drawing, and the box round its walls. */
function measureSvg(text) {
  const svg = document.body.appendChild(new DOMParser().parseFromString(text, 'image/svg+xml').documentElement);
  const [whole, walls] = [svg.getBoundingClientRect(), (svg.querySelector('#walls') ?? svg).getBBox()];
  const scale = svg.getScreenCTM().a;
  svg.remove();
  return [[whole.width, whole.height], [walls.width * scale, walls.height * scale]].map((size) => size.map((pixels) => (pixels * 25.4) / 96));
}

test('the stated sizes are those of the SVG, the solid and the cut, before and after one is asked for', async (t) => {
  const v = await visit(t, 'v=2&seed=oak&width=12&height=8&ends=across&tab=print', STILL);
  await v.unfold('SVG, 3D printing and cutting');
  const blank = await v.page.context().newPage();
  await v.page.bringToFront();
  const files = [
    ['svg', 'Download SVG', async (bytes) => (await blank.evaluate(measureSvg, String(bytes)))[0]],
    ['stl', 'Download STL', solidSize],
    ['cut', 'Download cutting SVG', async (bytes) => (await blank.evaluate(measureSvg, String(bytes)))[1]],
  ];
  for (const longerSide of ['', '150']) {
    await v.field('Longer side, mm').fill(longerSide);
    for (const [format, button, measure] of files) {
      const sentence = await v.page.locator(`#size-of-${format}`).filter({ hasText: `It measures ${longerSide}` }).textContent();
      const [stated, measured] = [sentence.match(/\d+(\.\d+)?/g), await measure((await v.download(button)).bytes)];
      assert.ok(measured.every((length, axis) => Math.abs(length - stated[axis]) < 0.06), `${sentence} The ${format} is ${measured.join(' x ')}.`);
    }
  }
});
