// Reads mazes back from pixels, knowing only the cells' centres.

import assert from 'node:assert/strict';
import { PNG } from 'pngjs';

export const isDark = ([r, g, b]) => Math.max(r, g, b) < 110;
export const isVermilion = ([r, g, b]) => r > 190 && g < 130 && b < 90;
export const isGreen = ([r, g, b]) => r < 50 && g > 120 && b < 130;

export function decode(bytes) {
  const { width, height, data } = PNG.sync.read(bytes);
  return imageOf(width, height, data, 4);
}

/** A PPM, which is far quicker than a PNG to write and to read. */
export function decodePlain(bytes) {
  const [header, width, height] = bytes.toString('latin1', 0, 40).match(/^P6\s(\d+) (\d+)\s255\s/);
  return imageOf(Number(width), Number(height), bytes.subarray(header.length), 3);
}

function imageOf(width, height, buffer, depth) {
  // A view of a plain array is much cheaper to make than a view of a Buffer.
  const data = new Uint8Array(buffer.buffer, buffer.byteOffset, buffer.length);
  const at = (x, y) => data.subarray(depth * (Math.floor(y) * width + Math.floor(x))).subarray(0, depth);
  /** The brightest of a pixel's three colours. */
  function brightness(x, y) {
    const i = depth * (y * width + x);
    return Math.max(data[i], data[i + 1], data[i + 2]);
  }
  /** The box around the pixels that pass a test, and how many do. */
  function extent(test, [left, top, right, bottom] = [0, 0, width, height]) {
    const box = { x0: Infinity, y0: Infinity, x1: 0, y1: 0, count: 0 };
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const i = depth * (y * width + x);
        if (!test([data[i], data[i + 1], data[i + 2]])) continue;
        box.x0 = Math.min(box.x0, x);
        box.y0 = Math.min(box.y0, y);
        box.x1 = Math.max(box.x1, x + 1);
        box.y1 = y + 1;
        box.count++;
      }
    }
    return box;
  }
  return { width, height, at, brightness, extent };
}

/** Asserts that near cells are parted by ink exactly where the JSON has no passage. `place` maps cells to pixels. */
export function assertWalls(image, maze, place) {
  const passages = new Set(maze.passages.map(([a, b]) => a * maze.cells.length + b));
  const reach = maze.grid === 'circle' ? 1.12 : 1.01;
  let walls = 0;
  maze.cells.forEach(([ax, ay], a) => {
    for (let b = a + 1; b < maze.cells.length; b++) {
      const [bx, by] = maze.cells[b];
      const isOpen = passages.has(a * maze.cells.length + b);
      if (!isOpen && Math.hypot(bx - ax, by - ay) > reach) continue;
      const line = Array.from({ length: 81 }, (_, n) => image.at(...place(ax + ((bx - ax) * n) / 80, ay + ((by - ay) * n) / 80)));
      assert.equal(line.some(isDark), !isOpen, `between cells ${a} and ${b}`);
      walls += isOpen ? 0 : 1;
    }
  });
  assert.ok(walls > maze.cells.length / 5);
}

/** Asserts that the solution, and nothing else, is drawn through cells' centres. */
export function assertSolution(image, maze, place) {
  const drawn = maze.cells.flatMap((cell, index) => (isVermilion(image.at(...place(...cell))) ? [index] : []));
  assert.deepEqual(drawn, maze.solution.slice(1, -1).sort((a, b) => a - b));
}

/** How cells map to pixels, from the box of a square maze's outer wall, an eighth of a cell thick. */
export function placeIn(box, maze) {
  const scale = (box.x1 - box.x0) / (maze.width + 1 / 8);
  return (x, y) => [box.x0 + (x + 1 / 16) * scale, box.y0 + (y + 1 / 16) * scale];
}
