// Lantern: find the key and the way out of ever larger dungeons. The address's fragment is the seed.

'use strict';

const TILE = 24;
/** How far the lantern shines, in tiles. */
const LIGHT = 3.7;
/** @type {Record<Volund.Tile, string>} */
const COLOURS = { nothing: '#14161c', wall: '#4a4f60', room: '#eee8da', corridor: '#cfc6b0', door: '#b07d3c' };
/** @type {Record<string, Volund.Point | undefined>} */
const MOVES = { ArrowLeft: { x: -1, y: 0 }, ArrowRight: { x: 1, y: 0 }, ArrowUp: { x: 0, y: -1 }, ArrowDown: { x: 0, y: 1 } };

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
const caption = /** @type {HTMLElement} */ (document.querySelector('[role=status]'));
const seed = location.hash.slice(1) || String(Date.now());

/** @typedef {{ depth: number, dungeon: Volund.Dungeon, player: Volund.Point, hasKey: boolean }} Level */

/**
 * @param {Volund.Point} place
 * @param {Volund.Point | null} other
 */
const isAt = (place, other) => place.x === other?.x && place.y === other.y;

/**
 * @param {number} depth
 * @returns {Level}
 */
function descend(depth) {
  const dungeon = Volund.make({ kind: 'dungeon', seed: `${seed} ${depth}`, width: 25 + 6 * depth, height: 21, loops: 10 });
  [canvas.width, canvas.height] = [dungeon.width * TILE, dungeon.height * TILE];
  return { depth, dungeon, player: /** @type {Volund.Point} */ (dungeon.player), hasKey: false };
}

/**
 * @param {Level} level
 * @param {Volund.Point} by
 * @returns {Level}
 */
function move(level, by) {
  const { dungeon, depth, hasKey } = level;
  const player = { x: level.player.x + by.x, y: level.player.y + by.y };
  if (isAt(player, dungeon.exit)) return hasKey ? descend(depth + 1) : level;
  if (dungeon.tiles[player.y][player.x] === 'wall') return level;
  return { ...level, player, hasKey: hasKey || isAt(player, dungeon.key) };
}

/**
 * Paints what the lantern reaches. The rest of the canvas is left alone, and so remembers what has been seen.
 * @param {Level} level
 */
function draw({ depth, dungeon, player, hasKey }) {
  dungeon.tiles.forEach((row, y) => row.forEach((tile, x) => {
    if (Math.hypot(x - player.x, y - player.y) > LIGHT) return;
    pen.fillStyle = isAt({ x, y }, dungeon.exit) ? '#d55e00' : COLOURS[tile];
    pen.fillRect(x * TILE, y * TILE, TILE, TILE);
    const isPlayer = isAt({ x, y }, player);
    if (!isPlayer && (hasKey || !isAt({ x, y }, dungeon.key))) return;
    pen.fillStyle = isPlayer ? '#0072b2' : '#e69f00';
    pen.beginPath();
    pen.arc((x + 0.5) * TILE, (y + 0.5) * TILE, TILE / 3, 0, 2 * Math.PI);
    pen.fill();
  }));
  caption.textContent = `Depth ${depth}. ${hasKey ? 'Find the red door.' : 'Find the gold key, with the arrow keys.'}`;
}

Volund.init().then(() => {
  let level = descend(1);
  draw(level);
  addEventListener('keydown', (event) => {
    const by = MOVES[event.key];
    if (!by) return;
    event.preventDefault();
    level = move(level, by);
    draw(level);
  });
});
