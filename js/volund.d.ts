/** The global that `volund.global.js` defines. */
export as namespace Volund;

/** Loads the engine. Call it once before {@link make}; further calls cost nothing. */
export function init(): Promise<void>;

/**
 * Makes a maze, a dungeon or a book, from options, a link, or a saved result.
 * Options that stand beside a `link` override what it holds, as in `make({ link, solution: true })`. The same recipe always gives the same result.
 * @throws {VolundError} for bad input.
 */
export function make(recipe?: MazeOptions): Maze;
export function make(recipe: DungeonOptions): Dungeon;
export function make(recipe: BookOptions): Book;
export function make(recipe: string | URL | Overrides | MazeOptions | DungeonOptions | BookOptions): Maze | Dungeon | Book;

/** A link, and any options to change in it. */
export type Overrides = { readonly link: string } | ({ readonly link: string } & Partial<MazeOptions | DungeonOptions | BookOptions>);

/**
 * Reads a file by its content: one that Volund made, or anyone's square maze as text, MAZ, PNG, JPEG, GIF, BMP, WebP or SVG.
 * It also reads a dungeon of Watabou's or donjon's, and follows the changes in a dungeon's `json`.
 * @throws {VolundError} for a file that is unclear, or a picture whose maze has no square grid.
 */
export function open(file: string | Uint8Array): Maze | Dungeon | Book;

/**
 * Takes in a PNG, JPEG or SVG, or a TTF or OTF, of up to 25 MB, and gives the value that names it in a book's options.
 * The file is kept until the program ends.
 * @throws {VolundError} for a file that is damaged or of another kind.
 */
export function attach(file: Uint8Array): string;

export class VolundError extends Error {
  constructor(message: string, option: string | null);
  /** The option at fault, as it was spelt in the call, or `format`. `null` if no one option is. */
  readonly option: string | null;
}

export type Grid = 'square' | 'hex' | 'triangle' | 'circle' | 'organic';
export type Difficulty = 'easy' | 'medium' | 'hard' | 'expert';
/** The last four need whole square rows: no other grid, no shape and no dungeon. */
export type Algorithm =
  | 'hunt-and-kill' | 'backtracker' | 'prim' | 'kruskal' | 'wilson' | 'aldous-broder' | 'growing-tree'
  | 'eller' | 'sidewinder' | 'binary-tree' | 'recursive-division';

export type Audience = 'ages-4-6' | 'ages-7-10' | 'teens' | 'adults';
export type Pack = 'ocean' | 'space' | 'farm' | 'dinosaurs' | 'halloween' | 'winter' | 'vehicles' | 'fairy-tale';
export type Shape =
  | 'heart' | 'star' | 'triangle' | 'hexagon' | 'diamond' | 'fish' | 'angelfish' | 'whale' | 'dolphin' | 'octopus' | 'turtle'
  | 'seal' | 'penguin' | 'shell' | 'snail' | 'butterfly' | 'ladybird' | 'frog' | 'dinosaur' | 'elephant' | 'hippo' | 'rhino'
  | 'camel' | 'panda' | 'cat' | 'rabbit' | 'hedgehog' | 'pig' | 'sheep' | 'unicorn' | 'duck' | 'chick' | 'swan' | 'owl'
  | 'rocket' | 'car' | 'truck' | 'ship' | 'house' | 'castle' | 'crown' | 'robot' | 'ghost' | 'pumpkin' | 'snowman' | 'bell'
  | 'present' | 'balloon' | 'cupcake' | 'teapot' | 'cheese' | 'egg' | 'pear' | 'lemon' | 'strawberry' | 'mushroom' | 'tree'
  | 'fir' | 'leaf' | 'clover' | 'cloud' | 'umbrella' | 'shirt' | 'gem';
export type Story =
  | 'none' | 'mouse' | 'rabbit' | 'dog' | 'cat' | 'bee' | 'monkey' | 'squirrel' | 'bird' | 'hen' | 'pig' | 'frog' | 'snail'
  | 'caterpillar' | 'ant' | 'crab' | 'turtle' | 'penguin' | 'panda' | 'dinosaur' | 'dragon' | 'wizard' | 'parrot' | 'boat'
  | 'ghost' | 'snowman' | 'robot' | 'alien' | 'rocket' | 'car' | 'ball';

/** The names are those of a link, in camel case. A link's own spelling, such as `'cell-size'`, works at run time too. */
export interface CommonOptions {
  /** 2 for the latest defaults. 1, which is the default, keeps those of the first release. */
  v?: 1 | 2;
  /** Any text or number. Without one, the result gets a fresh seed. */
  seed?: string | number;
  /** A `png` or `svg` is drawn, and a `gif` begins, after this many steps. Not for a book. */
  step?: number;
  /** Of a `gif`, from 0 to 100. Not for a book. */
  speed?: number;
  /** Of the fixed words in a file. */
  lang?: 'en' | 'is' | 'es';
  width?: number;
  /** For a circle, its rings. */
  height?: number;
  algorithm?: Algorithm;
  scan?: 'rows' | 'columns' | 'random';
  walkLimit?: number;
  pick?: 'mix' | 'newest' | 'oldest' | 'random';
  /** Whether exports show the solution. A maze then gets suggested ends, if it has none. */
  solution?: boolean;
  cellSize?: number;
  margin?: number;
  wallWidth?: number;
  dpi?: number;
  colours?: 'classic' | 'blueprint' | 'parchment' | 'hedge' | 'night';
  wallColour?: string;
  background?: string;
  transparent?: boolean;
  solutionColour?: string;
  /** A width and height are in inches, unless they end in `mm`. */
  paper?: 'a4' | 'letter' | 'a3' | 'a5' | `${number}x${number}` | `${number}x${number}mm`;
  title?: string;
}

/** For one maze or dungeon, as opposed to a book. */
export interface MapOptions {
  /** It picks the size too, unless one is given. */
  difficulty?: Difficulty;
  variant?: number;
  orientation?: 'auto' | 'portrait' | 'landscape';
  /** Whether a PDF has an answer page, even though other exports show no solution. */
  answer?: boolean;
  /** Whether a PDF gives the size and the seed. It does unless this is `false`. */
  footer?: boolean;
  cellMm?: number;
  /** The longer side of the thing itself in `stl` and `cut`, or of an `svg`. It comes before `cellMm`. */
  sizeMm?: number;
  heightMm?: number;
  baseMm?: number;
  kerfMm?: number;
}

export interface PassageOptions {
  /** The percentage of dead ends that are opened into loops. */
  braid?: number;
  /** The percentage of chances to tunnel under a passage that are taken. For a square grid, by Hunt-and-Kill or the backtracker. */
  weave?: number;
  /** From 1 to 9, side by side and joined by stairs. The width and the height are those of one. */
  floors?: number;
  /** A set of choices that any other option overrides. */
  audience?: Audience;
  /** Pictures at the start and the finish, and a heading to go with them. */
  story?: Story;
  /** A themed set of scenes, stories and colours, in place of a story. */
  pack?: Pack;
  /** `'black'` prints line art to colour in. */
  ink?: 'colour' | 'black';
  /** A word, a count such as `'1-20'`, or a list, laid along the solution. For a class, `'{name}'`. */
  trail?: string | readonly (string | number)[];
  /** Whether the solution draws the word or shape, in a plain rectangle. */
  reveal?: boolean;
  /** Whether a long word is broken into lines, and sized to be read. */
  wrap?: boolean;
  /** A word for the maze to fill. */
  text?: string;
  /**
   * A shape as rows of text, in a list or on lines, with a character for each cell. A space, `.` or `0` is outside it, but in
   * rows of only `X` and `.` it is the `X`. Parts that do not touch are joined by bridges. Text of one line is a shape as a link holds it.
   */
  mask?: string | readonly string[];
  invert?: boolean;
  /** Whether the empty margin of a mask is left out. */
  crop?: boolean;
  /** Whether the greys of the mask set how dense and heavy the walls are. */
  portrait?: boolean;
  /** A rule, or the numbers of the start and the finish. */
  ends?: 'none' | 'across' | 'suggested' | 'corners' | 'centre' | 'longest' | 'random' | readonly [number, number];
  walls?: 'lines' | 'blocks' | 'rounded';
}

export interface RoomOptions {
  roomAttempts?: number;
  roomMin?: number;
  roomMax?: number;
  /** The percentage of spare doorways that are opened. In an adventure, of rooms that gain another way. */
  loops?: number;
  /** The percentage of dead ends that are kept. */
  deadEnds?: number;
}

export interface MazeOptions extends CommonOptions, MapOptions, PassageOptions {
  kind?: 'maze';
  shape?: Shape;
  /** Which of its pack's stories it has, from 1 to 54. */
  scene?: number;
  grid?: Grid;
  /** The start and the finish as a cell's column and row from 0, such as `'3,4'`, in place of those that `ends` gives. */
  from?: string;
  to?: string;
  /** Moves to follow from the start of a square maze, such as `'SSEEN'`. The `check` format says whether they solve it. */
  moves?: string;
  /** Adds its steps to those of the carving. */
  solver?: 'none' | 'breadth-first' | 'depth-first' | 'dijkstra' | 'greedy' | 'a-star' | 'wall-follower' | 'dead-end-filling';
  /** The percentage of cells that cost 5 to enter. The solution is then the cheapest way. */
  mud?: number;
  /** Gives Hunt-and-Kill a step for each cell that a hunt passes over. */
  slowHunt?: boolean;
  distances?: 'start' | 'centre' | number;
  /** Whether pictures colour the loops, and the parts that are walled off. */
  check?: boolean;
  /** An opened maze, and the walls that were changed by hand, as a link holds them. */
  layout?: string;
  edits?: string;
  /** The edits that had been made when the ends were chosen, as a link holds them. */
  endsAfter?: string;
  /** Cells added to a shape or taken from it, as the page writes them in a link. */
  paint?: string;
}

export interface DungeonOptions extends CommonOptions, MapOptions, RoomOptions {
  kind: 'dungeon';
  /** For `players`, pictures and Tiled maps hold no recipe, seed, notes, keys or secret doors. */
  view?: 'master' | 'players';
  /** Good values for the next seven and for `loops`. Any of those makes an adventure too, unless it changes nothing. */
  preset?: 'classic' | 'adventure';
  /** Up to 10. */
  levels?: number;
  corridorWidth?: 1 | 2 | 3;
  /** The percentage of rooms that are round, cross-shaped or pillared, of those that are large enough. */
  shapedRooms?: number;
  /** The percentage of rooms that are caves. */
  caves?: number;
  /** The percentage of doors that are secret. */
  secrets?: number;
  /** Locked doors on each level, up to 20. */
  locks?: number;
  theme?: 'any' | 'crypt' | 'mine' | 'temple' | 'fortress' | 'laboratory';
  /** With `v: 2` or `rooms`, an adventure's theme picks it. */
  plan?: 'scatter' | 'halls' | 'caverns' | 'mine';
  /** On each level, from 5 to 200. The size follows, unless it is given. */
  rooms?: number;
  tone?: 'wry' | 'grim';
  /** Who the foes and traps are meant for. */
  party?: 'average' | 'weak' | 'strong';
  /** Your own: a heading such as `Foes:` or `Rumours:`, and then an entry on each line. */
  tables?: string;
  /** Whether a PDF has a level's notes on the page of its map. It has with `v: 2`. */
  onePage?: boolean;
  /** The one that the result and its exports show, from 1. */
  level?: number;
  /** Whether `pdf` and `md` hold every level. They do unless `level` is given. */
  allLevels?: boolean;
  style?: 'stone' | 'ink' | 'blue';
  /** Whether pictures have the title and a key to the marks under them. */
  legend?: boolean;
  /** Whether a PDF is tiled at an inch a square. */
  battleMap?: boolean;
  hook?: string;
  /** Your own, one a line: `3: A note`, `3 name: A name`, or on level 2, `2.3: A note`. */
  notes?: string;
  /** A dungeon that was edited or opened, and its words, as a link holds them. */
  map?: string;
  notebook?: string;
}

export interface BookOptions extends CommonOptions, PassageOptions, RoomOptions {
  kind: 'book';
  count?: number;
  /** How many to fill, answers and all, in place of `count`. */
  pages?: number;
  /** Such as `'4-8'` or `'12+'`, in place of `audience`. */
  ages?: string | number;
  /** A worksheet for each name. */
  class?: string | readonly string[];
  /** Over every puzzle, in place of its story's. */
  heading?: string;
  /** These five are what {@link attach} gives. */
  hero?: string;
  goal?: string;
  backdrop?: string;
  coverPicture?: string;
  font?: string;
  coverLayout?: 'round' | 'samples' | 'poster' | 'title' | 'bare';
  /** Whether scenes run off the page. */
  bleed?: boolean;
  /** Pages that were changed one by one, as a link holds them. */
  pageList?: string;
  perPage?: 1 | 2 | 4 | 6;
  grid?: Grid | 'dungeon' | readonly (Grid | 'dungeon')[];
  difficulty?: Difficulty | `${Difficulty}-${Difficulty}`;
  files?: 'svg' | 'png';
  /** One for each puzzle, in turn. `'none'` keeps an audience's own shapes out. */
  shape?: Shape | readonly Shape[] | 'none';
  /** One for each puzzle, before any shapes. */
  words?: string | readonly string[];
  /** Whether each puzzle is sized to its place on this paper. */
  fit?: boolean;
  subtitle?: string;
  author?: string;
  /** The text of the copyright page, or `'none'`. */
  copyright?: string;
  /** The text on the back of the cover. */
  blurb?: string;
  howTo?: boolean;
  blankBacks?: boolean;
  stock?: 'white' | 'cream' | 'premium';
}

export type MapFormat = 'txt' | 'png' | 'svg' | 'pdf' | 'json' | 'trace' | 'stats' | 'tmj' | 'tmx' | 'tileset' | 'zip' | 'stl' | 'cut' | 'gif' | 'project';
/** A maze has `txt`, `tmj`, `tmx`, `tileset`, `zip`, `moves`, `bits` and `num` only on a square grid, and `maz` only on one of 16 by 16. */
export type MazeFormat = MapFormat | 'check' | 'moves' | 'bits' | 'maz' | 'num';
export type DungeonFormat = MapFormat | 'uvtt' | 'md' | 'kit' | 'foundry';
/** `png` is the front of the cover. */
export type BookFormat = 'pdf' | 'cover' | 'png' | 'zip' | 'json' | 'txt' | 'project';

/** Y runs down. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Its `x` and `y` are its middle. On a circle, `row` is its ring and `column` its place in that. */
export interface Cell extends Point {
  readonly column: number;
  readonly row: number;
  /** From 1. */
  readonly floor: number;
}

export interface Wall {
  readonly from: Point;
  readonly to: Point;
  /** `null` for a straight wall. Otherwise it runs clockwise around this point, as a canvas's `arc` does. */
  readonly arcCentre: Point | null;
}

/** Those that open a passage of a maze, from the cell `from` to the cell `to`. */
export type OpeningEvent = 'walk' | 'tunnel' | 'hunt' | 'grow' | 'join' | 'carve' | 'drop' | 'run' | 'close' | 'north' | 'west' | 'braid';
/** The rest of a maze's. `across` and `down` divide the chamber whose corners they give. The last three are a solver's. */
export type MazeEvent =
  | OpeningEvent | 'start' | 'backtrack' | 'retire' | 'keep' | 'wander' | 'erase' | 'hold' | 'part' | 'row' | 'pass' | 'across' | 'down'
  | 'search' | 'follow' | 'fill';
/** Only the wall follower is ever `lost`, and only a step of someone's own trace `illegal`. That is between the corners of where it went wrong. */
export type FailingEvent = 'lost' | 'illegal';
/** Each gives one tile, or two opposite corners of an area. */
export type DungeonEvent =
  | 'room' | 'rejected-room' | 'floor' | 'corridor' | 'seek' | 'door' | 'fill' | 'clear' | 'player' | 'exit' | 'key'
  | 'straighten' | 'entrance' | 'way-out' | 'stairs' | 'loop' | 'widen' | 'shape' | 'cave'
  | 'archway' | 'portcullis' | 'secret' | 'lock' | 'lock-key' | 'stock';

/** A line of the `trace` format. For a step at one cell, `from` and `to` are the same. */
export interface Step {
  readonly event: MazeEvent | DungeonEvent | FailingEvent;
  /** The phase of the algorithm, or the stage of a dungeon, that it belongs to. */
  readonly phase: string;
  readonly from: number;
  readonly to: number;
}

export type Tile = 'nothing' | 'wall' | 'room' | 'corridor' | 'door';

/** What each of a result's `tileCodes` stands for. */
export const TILES: readonly ['nothing', 'wall', 'room', 'corridor', 'door'];

/** Options to change in a result. `null` takes one away. */
export type Changes<Options> = { readonly [Name in keyof Options]?: Options[Name] | null };

/** How much work the solution is, by its length and its wrong turns. */
export interface Grading {
  readonly grade: Difficulty;
  readonly effort: number;
}

export interface PathOptions {
  /** The kinds of door, and any single doors or other tiles, that are not to be entered. Without it, every door is open. */
  readonly shut?: readonly (Door['kind'] | Point)[];
}

/** Furniture such as a `'chest'`, or a tile of `'water'` or `'rails'`. It blocks no way. */
export interface Prop extends Point {
  readonly kind: string;
}

/** The bounds of its floor, from their top left tile. */
export interface Room extends Point {
  readonly width: number;
  readonly height: number;
  readonly shape: 'rectangle' | 'round' | 'cross' | 'pillared' | 'cave';
  /** These two are empty in a classic dungeon. */
  readonly name: string;
  readonly note: string;
}

/** The level that they lead to has stairs back in the same place. */
export interface Stairs extends Point {
  readonly to: number;
}

export interface Key extends Point {
  readonly name: string;
}

export interface Door extends Point {
  readonly kind: 'open' | 'door' | 'secret' | 'locked' | 'portcullis';
  readonly locked: boolean;
  /** The name of one of the level's `keys`. The way out has none, since it takes the dungeon's `key`. */
  readonly key: string | null;
  /** Whether it lies from left to right, and so is passed going up or down. */
  readonly horizontal: boolean;
}

/** Plain data with nothing to free. Its lists are made when they are first read, for up to 4 million cells. */
export interface Result<Format, Options = CommonOptions> {
  /** The fragment of the link that gives it again, in the page, the command or {@link make}. */
  readonly link: string;
  readonly seed: string;
  /** What was asked for and had no effect, or only a part of it. An option that is not known throws instead. */
  readonly warnings: readonly string[];
  /** The same bytes as the command writes. The options are changed for this file alone. */
  export(format: Format, options: Changes<Options> | undefined): Uint8Array<ArrayBuffer>;
  export(format: Format): Uint8Array<ArrayBuffer>;
  /** Which of the options that were given this format has no use for. */
  warningsFor(format: Format, options?: Changes<Options>): readonly string[];
  /** The same with some options changed. It is what `make` would have given with those, and this seed. */
  with(options: Changes<Options>): this;
}

/** Cells are numbered from 0, row by row, leaving out those that a shape removes. Lengths are in cells. */
export interface Maze extends Result<MazeFormat, MazeOptions> {
  readonly kind: 'maze';
  readonly grid: Grid;
  /** The columns, or the cells of the longest row where rows differ, as a circle's rings do. */
  readonly width: number;
  readonly height: number;
  readonly cellCount: number;
  /** The rectangle, from the origin, that holds every wall. */
  readonly bounds: { readonly width: number; readonly height: number };
  readonly start: number | null;
  readonly finish: number | null;
  readonly cells: readonly Cell[];
  readonly passages: readonly (readonly [number, number])[];
  /** Those of the passages that go under the cell between their ends. */
  readonly tunnels: readonly (readonly [number, number])[];
  /** How many floors it has. */
  readonly floors: number;
  /** Those of the passages that lead up to the next floor, in the order of their letters in a picture. */
  readonly stairs: readonly (readonly [number, number])[];
  /** What it costs to enter each cell: 5 in mud, and 1 elsewhere. */
  readonly costs: readonly number[];
  /** The cells of the picture that the solution draws. Empty without `reveal`. */
  readonly picture: readonly number[];
  /** Each once, without the gaps at the start and the finish. A tunnel passes under two. */
  readonly walls: readonly Wall[];
  /** The cells of the cheapest way from start to finish: without mud, the shortest. Empty without ends, or a way between them. */
  readonly solution: readonly number[];
  /**
   * A byte for each place of a square grid, at `row * width + column`, which adds up its walls: north 1, east 2, south 4
   * and west 8. The outer wall has no gaps here, and a place outside a shape is 15.
   * @throws {VolundError} for any other grid, for floors and for tunnels.
   */
  readonly wallBits: Uint8Array;
  /**
   * The same maze with a tile for each cell, wall and corner: `2 * height + 1` rows of `2 * width + 1`. Each is an index
   * into {@link TILES}, and every floor is a corridor. The gaps at the start and the finish are open.
   */
  readonly tileCodes: Uint8Array;
  /** `null` without a solution. */
  readonly difficulty: Grading | null;
  /** What `solution` would be between any two cells. Empty if there is no way. */
  path(from: number, to: number): number[];
  /** By cell, the fewest steps to it, whatever the mud. It is -1 where there is no way. */
  distances(from: number): Int32Array;
  /** The cells that a passage leads to, clockwise. */
  neighbours(cell: number): readonly number[];
  /** The steps that carved it, and then those of any solver. They are worked out as they are read. */
  steps(): IterableIterator<Step>;
}

/** One level. Places are in tiles. */
export interface Dungeon extends Result<DungeonFormat, DungeonOptions> {
  readonly kind: 'dungeon';
  readonly width: number;
  readonly height: number;
  /** Which one this is, from 1, and how many there are. */
  readonly level: number;
  readonly levels: number;
  /** These two are empty in a classic dungeon. */
  readonly title: string;
  readonly hook: string;
  /** What was written about this level as a whole, and what lies in its corridors. It is empty for a generated one. */
  readonly levelNote: string;
  /** The gap in the outer wall of an adventure's first level. Its tile is a wall, so no path leads out. */
  readonly entrance: Point | null;
  /** On one level each. In a generated dungeon that is the first for the player, and the last for the key and the exit. */
  readonly player: Point | null;
  readonly key: Point | null;
  /** The locked door that is the way out. */
  readonly exit: Point | null;
  /** By row and then column: `tiles[y][x]`. */
  readonly tiles: readonly (readonly Tile[])[];
  /** The same as indexes into {@link TILES}, at `y * width + x`. */
  readonly tileCodes: Uint8Array;
  readonly rooms: readonly Room[];
  readonly doors: readonly Door[];
  readonly stairs: readonly Stairs[];
  readonly keys: readonly Key[];
  readonly props: readonly Prop[];
  /** Of this level. `null` without a solution. */
  readonly difficulty: Grading | null;
  /** A shortest way between two tiles of this level, with both of them. Empty if there is none, or if either is no floor. */
  path(from: Point, to: Point, options?: PathOptions): Point[];
  /** The steps of such a way to each tile, at `y * width + x`. It is -1 where there is none. */
  distances(from: Point, options?: PathOptions): Int32Array;
  /** Another level of the same dungeon. */
  onLevel(level: number): Dungeon;
  /** A shortest way through this level, by the keys that it needs and no secret door. */
  readonly solution: readonly Point[];
  /** The steps of this level's stages, whose cells are `y * width + x`. */
  steps(): IterableIterator<Step>;
}

export interface Book extends Result<BookFormat, BookOptions> {
  readonly kind: 'book';
  /** In the order of their numbers. Each link can be given to {@link make}. */
  readonly puzzles: readonly { readonly link: string; readonly difficulty: Difficulty }[];
}
