import type * as Full from './volund.js';

export { TILES, VolundError } from './volund.js';
export type {
  Algorithm, Audience, Cell, Changes, Difficulty, Door, DungeonEvent, FailingEvent, Grading, Key, MazeEvent, OpeningEvent, PathOptions, Point, Prop,
  Room, Stairs, Step, Tile, Wall,
} from './volund.js';

/** Loads the engine. Call it once before {@link make}; further calls cost nothing. */
export function init(): Promise<void>;

/**
 * Makes a maze or a dungeon, from options or a link. It is the one that `volund` makes, but that an adventure has no
 * names, notes or furniture.
 * @throws {VolundError} for bad input, and for an option that needs what this entry leaves out.
 */
export function make(recipe?: MazeOptions): Maze;
export function make(recipe: DungeonOptions): Dungeon;
export function make(recipe: string | URL | { readonly link: string } | ({ readonly link: string } & Partial<MazeOptions | DungeonOptions>)): Maze | Dungeon;

export type Grid = Exclude<Full.Grid, 'organic'>;

/** An option that is only for pictures or files gets a warning. */
export interface MazeOptions extends Omit<Full.MazeOptions, 'grid' | 'text' | 'shape' | 'reveal' | 'portrait' | 'trail' | 'pack' | 'layout' | 'moves'> {
  grid?: Grid;
}

export type DungeonOptions = Omit<Full.DungeonOptions, 'map' | 'tables'>;

/** Its lists are not saved by `JSON.stringify`, but its `link` is, and gives it again. */
export interface Maze extends Omit<Full.Maze, 'export' | 'warningsFor' | 'with' | 'grid'> {
  readonly grid: Grid;
  /** The same with some options changed. All the rest stay. */
  with(options: Full.Changes<MazeOptions>): Maze;
}

export interface Dungeon extends Omit<Full.Dungeon, 'export' | 'warningsFor' | 'with' | 'onLevel'> {
  /** The same with some options changed. All the rest stay. */
  with(options: Full.Changes<DungeonOptions>): Dungeon;
  /** Another level of the same dungeon. */
  onLevel(level: number): Dungeon;
}
