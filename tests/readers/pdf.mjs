// Reads a PDF with Poppler and qpdf.

import assert from 'node:assert/strict';
import { decodePlain } from './pixels.mjs';
import { run } from './programs.mjs';

export const render = (pdf, page, dpi) => decodePlain(run('pdftoppm', '-r', dpi, '-f', page, '-l', page, pdf));
export const textOf = (pdf) => run('pdftotext', '-layout', pdf, '-').toString().split('\f').slice(0, -1);

/** Each word of a page with its box, in points. */
export function words(pdf, page) {
  const found = run('pdftotext', '-bbox', '-f', page, '-l', page, pdf, '-').toString();
  const boxes = found.matchAll(/xMin="([\d.]+)" yMin="[\d.]+" xMax="[\d.]+" yMax="([\d.]+)">([^<]*)/g);
  return [...boxes].map(([, left, bottom, text]) => ({ left: Number(left), bottom: Number(bottom), text }));
}

export function assertClean(pdf) {
  assert.match(run('qpdf', '--check', pdf).toString(), /No syntax or stream encoding errors/);
  assert.match(run('pdffonts', pdf).toString(), /NotoSans-Bold\s+CID TrueType\s+Identity-H\s+yes \w+ +yes/);
  assert.equal(run('pdfimages', '-list', pdf).toString().trim().split('\n').length, 2);
  const plain = run('qpdf', '--qdf', pdf, '-').toString('latin1');
  const least = (pattern) => Math.min(...new Set([...plain.matchAll(pattern)].map((match) => Number(match[1]))));
  assert.ok(least(/^([\d.]+) w$/gm) >= 0.75 && least(/^\/F ([\d.]+) Tf$/gm) >= 7);
}

/** Of its first page, in points. */
export const sizeOf = (pdf) => run('pdfinfo', pdf).toString().match(/Page size: +([\d.]+) x ([\d.]+)/).slice(1).map(Number);
