### Volund in English, in Project Fluent's syntax (https://projectfluent.org/fluent/guide/).
###
### The code knows a message by its id alone: build.rs makes `Text::NewMaze` of `new-maze`.
### $setting is the setting at fault. NUMBER picks a plural form by the language's CLDR rule.
### In a sentence, an option's label is cut at its comma.

## Numbers

numbers =
    .between-thousands = { "," }
    .before-decimals = { "." }
    .fewest-digits-grouped = 4

## Joints

verbatim = { $text }
comma = { $first }, { $second }
or = { $first } or { $second }
in-file = { $file }: { $problem }
sentences = { $first } { $second }
lines = { $first }{ "\u000A" }{ $second }
dotted = { $first } · { $second }

## The legend

key-on-the-stack = On the stack
key-one-colour-to-a-set = One colour to a set
key-on-the-list = On the list
key-frontier = Frontier
key-next-chamber = Next chamber
key-current-run = Current run
key-path-so-far = Path so far
key-erased-loop = Erased loop
key-filled = Filled
key-searched = Searched
key-waiting = Waiting
key-way-found = Way found
key-mud = Mud, costs 5
key-walked = Walked
key-walked-back = Walked back
key-finish = Finish
key-key = Key
key-unvisited = Unvisited
key-this-step = This step
key-solution = Solution
key-new-room = New room
key-rejected = Rejected
key-floor = Floor
key-wall = Wall
key-player = Player
key-locked-door = Locked door
key-nothing = Nothing
key-corridor = Corridor
key-doorway = Doorway
key-room = Room
key-entrance = Entrance
key-stairs-up = Stairs up
key-stairs-down = Stairs down
key-archway = Archway
key-door = Door
key-portcullis = Portcullis
key-secret-door = Secret door
key-pillar = Pillar

## Work under way

busy-replaying = Replaying
busy-averaging = Averaging
busy-making-puzzles = Making puzzles
busy-drawing = Drawing
busy-placing-actors = Placing actors
busy-digging-corridors = Digging corridors
busy-filling-dead-ends = Filling dead ends
busy-opening-doors = Opening doors
busy-placing-rooms = Placing rooms
busy-clearing-walls = Clearing walls
busy-straightening = Straightening corridors
busy-stocking = Stocking rooms
busy-drawing-puzzles = Drawing puzzles
busy-writing = Writing
busy-reading = Reading the file
busy-recording = Recording
busy-setting-pages = Setting pages
busy-joining-islands = Joining islands
busy-measuring-distances = Measuring distances
busy-solving = Solving
busy-carving = Carving
busy-wandering = Wandering, which is slow in narrow shapes
busy-braiding = Braiding
busy-shaping = Shaping
busy-working = Working
busy-outlining = Outlining walls

## Failures

memory-refused = This device refused the { $megabytes } MB of memory needed. Try a smaller size.
font-missing = The font could not be loaded. Check the connection and try again.
font-damaged = The font did not load properly. Reload the page.
data-missing = The adventure's notes could not be loaded. Check the connection and try again.
language-missing = The language could not be loaded. Check the connection and try again.
game-newer = The saved game is from a newer version of Volund, so it was not resumed.
game-damaged = The saved game is damaged, so it was not resumed.
no-entropy = No fresh seed is to be had: { $cause }.
with-seed = With the seed { $seed }: { $problem }
seeds-must-be = { $setting } must be two whole numbers such as 1-1000, the lower first, and cover at most { $most } seeds, not { $given }.
format-of-seeds = With --seeds, { $setting } must be jsonl or npy, not { $given }.
format-needs-seeds = { $format } holds many results, so it needs --seeds, such as --seeds 1-1000.
seeds-of-maps = { $setting } is for mazes and dungeons, not for a book or a comparison.
npy-of-squares = { $setting } npy holds only square mazes of one floor. Use jsonl.
npy-of-one-size = This maze has another size than the first, and npy holds only one. Give { $width } and { $height }.
copy-refused = The browser refused. Copy the link from the address bar.
save-refused = The browser could not save the file.
storage-refused = The browser's storage is full or refused, so this game will not survive a reload.
engine-unloaded = The part of Volund that makes and reads files could not load. Check the connection and try again.
engine-out-of-memory = This device ran out of memory for that file. Try a smaller size.
engine-fault = Volund hit a fault of its own with that file. Nothing is lost, but the same file will fail again.
not-ready-to-print = Volund is still loading what it needs to print. Try again in a moment.

## Files that cannot be read

not-readable = this is neither text nor a picture that can be read.
file-empty = the file is empty.
file-too-large = the file is too large. The limit is { $megabytes } MB.
picture-damaged = the picture is cut off or damaged.
picture-blank = the picture shows no shape: it is all one colour, or all transparent.
picture-too-large = the picture is { $width } x { $height } pixels. The limit is { $limit } megapixels.
no-dot-cell = the text has no cell. In a file of only X and dots, the dots are the cells.
no-text-cell = the text has no cell: spaces and dots are outside the shape.
shape-text-too-large = the text is too large. The limit is { $limit } cells.
no-recipe = the file holds no recipe. Volund opens its own files, but not those made for the players, and mazes as text or as a picture.
pdf-refused = the file is a PDF that Volund did not make. Take a screenshot of the maze, and open that.
zip-damaged = the zip is cut off or damaged ({ $cause }).
zip-without-its-book = The zip does not hold its book's recipe, so its first puzzle is opened. Its links.txt lists them all.
field-edits-dropped = The file differs from its recipe in { $fields }. It is opened by its recipe, without those changes.
other-edits-dropped = The file is not as its recipe writes it today. It is opened by its recipe, so any changes made to it are left out.
picture-edits-dropped = The picture is not as its recipe draws it today. It is opened by its recipe, so any changes are left out. To have them read, open a screenshot of it.
recipe-damaged = the recipe in the file is cut off or damaged.
link-empty = The link holds no recipe. A recipe looks like #v=1&kind=maze&seed=oak.
picture-unsupported = this kind of picture cannot be read. Use PNG, JPEG, GIF, BMP, WebP or SVG, or take a screenshot of it.
picture-damaged-by = the picture is cut off or damaged ({ $cause }).
file-unreadable = the file could not be read.
picture-undecoded = the picture is damaged, or of a kind that this browser cannot read.
read-as-dungeon = Read a dungeon from { $source }. Rooms: { $rooms }. Doors: { $doors }.
shapes-left-out = Its round and many-sided rooms are drawn as rectangles.
things-misplaced = Doors or marks that had no free floor were left out: { $count }.
dungeon-has-no-floor = the dungeon has no floor.
map-changes-kept = The changes to this file's map and notes were kept.
word-changes-kept = The changes to this file's notes were kept.
in-room-number = room { $number }: { $problem }
in-field-at = { $field } at { $place }: { $problem }
off-the-sheet = That is off the map.
key-needs-a-lock = Only a locked door has a key.
stairs-skip-a-level = Stairs lead only to the level above or below.
key-name-is-taken = Another key has this name.
player-follows-the-way-in = The player starts at the entrance or the stairs, so move those instead.
unknown-kind = { $given } should be { $known }.

## Settings that are refused

mask-damaged = The shape in the link, its mask, is cut off or damaged. Copy the whole link again.
link-part-damaged = The link's { $setting } is cut off or damaged. Copy the whole link again.
edits-astray = The { $setting } belong to another maze. Put its size and shape back, or leave them out.
not-for-opened = { $setting } cannot change a maze that was opened from a file.
busy-checking = Checking
rtf-refused = the file is in Rich Text Format (RTF). Save it as plain text.
drawing-as-shape = the file is an SVG drawing, which only the page and the command take as a shape. Save it as PNG.
no-maze-found = the file is no maze: it has no walls with ways between them.
no-maze-in-picture = no maze was found in the picture: no passage winds among its lines. If there is one, crop the picture to it, or swap wall and floor.
picture-flat = the picture shows no walls: it is all of one shade. Use a copy with more contrast.
picture-too-small = the picture is only { $width } × { $height } pixels, which is too few to hold a maze.
picture-too-intricate = the picture has more detail than the largest maze that can be read. Crop it to the maze.
drawing-too-intricate = the drawing has filters, or too many layers, to be drawn here. Take a screenshot of it, and open that.
crop-outside = the part to read is too small, or lies outside the picture, which is { $width } × { $height } pixels.
floor-in-pieces = the floor in the picture falls into many pieces. Bridges and tunnels cannot be read. If faint lines cut it up, raise the threshold.
outer-wall-broken = the walls in the picture are full of gaps, as under a shadow or among ruled lines. Crop it to the maze, move the threshold, or take it again in even light.
no-square-grid = the maze in the picture has no square grid, so it cannot be read as cells. The Solve tab and the command can draw the way over it.
only-over-the-picture = the maze in the picture has no square grid, so it cannot be written as { $format }. Write it as PNG to see the way over it, as in -o solved.png.
over-is-png = --over draws on the picture, which gives a PNG. Leave it out to write the maze as { $format }.
no-ends-to-draw = the picture has no start and finish to draw a way between. Give them as pixels, with --from X,Y and --to X,Y.
too-many-pixels-to-read = the file is too large to read as a maze. The limit is { $limit } megapixels.
maze-too-large = the file is a maze of { $width } × { $height }. The limit is { $limit } in all.
no-outer-wall = the file is no whole maze: much of its outer wall is missing.
lines-uneven = the file is line art whose walls are unevenly spaced. A line may have lost or gained a space, or the end may be cut off.
wall-in-doubt = the picture is too unclear to tell whether there is a wall by row { $row }, column { $column }. Use a larger or sharper copy, or paint that wall in or out.
too-blurred = the picture is too small or blurred for every wall to be certain. Use a copy whose passages are at least 8 pixels wide.
stray-stroke = the file is line art, but { $symbol } in line { $line }, column { $column } is no whole wall, gap or mark. A line may have lost or gained a character.
strange-symbol = the file is no maze that can be read: line { $line } has { $symbol }, which is no wall, floor or mark.
wall-unknown = the file is unclear: the walls could be { $one } or { $other }. Say which with { $flag }.
empty-row = the file is unclear: line { $line } is empty, in the middle of the maze. Take it out, or fill it with floor.
list-unclosed = the file is cut off: a list in it is never closed.
too-many-lists = the file has a table of more than { $most } rows.
two-tables = the file is unclear: it has a table in line { $one } and another in line { $other }. Keep only the maze.
walls-disagree = the file is wrong: the cell in row { $row }, column { $column } and its neighbour disagree about the wall between them.
cell-twice = the file is wrong: it gives the cell { $cell } twice, with different walls.
cell-missing = the file is cut off or wrong: it has no line for the cell { $cell }.
no-cell-of-it = the file is wrong: after its rows comes { $given }, which should be one of its cells, as x,y.
no-such-wall = the file is without any { $symbol } to be a wall.
many-starts = the file is unclear: it has { $count } starts, each marked { $symbol }.
row-too-short = the file is uneven: line { $line } has { $length } of the { $width } blocks.
size-line-wrong = the file is { $width } × { $height }, but its heading says { $said }. It may be cut off.
project-damaged = the project is cut off or damaged ({ $cause }).
project-newer = the project is from a newer version of Volund (format { $version }), and this one cannot open it.
json-damaged = the file is damaged JSON: { $cause }.
json-one-end = the file is wrong: it has a start or a finish, but not both.
no-such-passage = the file is wrong: no passage can join cell { $first } to cell { $second }.
cells-changed = the file is wrong: its cells fit neither its recipe nor a square grid of its size.
tunnels-unsound = the file is wrong: a passage skips a cell that no tunnel can pass under.
read-as = Read as { $width } × { $height } cells, { $form }.
read-as-trace = Read as a trace on { $width } × { $height } cells. Steps: { $count }.
trace-needs-a-size = the trace does not say how large its grid is. Make its first line {"{"}"width":10,"height":10{"}"}, with your own numbers.
trace-has-no-step = no step could be read. Each has a line of its own, such as {"{"}"event":"walk","from":0,"to":1{"}"}, and a cell is a whole number: row × width + column.
trace-of-other-size = the trace is for { $width } × { $height } cells. It may have from 1 to { $most } in all.
trace-too-long = the trace has more than { $most } steps.
trace-not-played = line { $line } has the event { $event }. Only a trace that opens the walls of a flat square maze, one by one, can be played.
trace-illegal = Step { $step }, on line { $line }, is not legal: { $why }
trace-unreadable = it needs an "event", and a whole number for "cell" or for each of "from" and "to".
trace-unknown-event = its event is not one of Volund's. "carve" opens a wall, and "pass" only looks at a cell.
trace-outside = there is no cell { $outside }. In a grid of { $width } × { $height } they run from 0 to { $last }.
trace-one-cell = "{ $event }" opens a wall, so it needs two cells, "from" and "to". It has only cell { $to }.
trace-apart = cells { $from } and { $to } are not neighbours in a grid that is { $width } wide.
trace-open-already = the wall between cells { $from } and { $to } is open already. To go back through it, print "backtrack".
trace-loop = a way joins cells { $from } and { $to } already, so this makes a loop. If that is meant, print "braid".
trace-adrift = "{ $event }" goes on from the maze, but cell { $from } is not in it yet. To join any two cells, print "join".
trace-never-reached = it goes back to cell { $to }, which was never reached.
trace-first-line = The first is { $given }.
trace-passed-over = Lines that are no step were passed over: { $count }. The last is line { $line }: { $given }.
trace-swapped = Every step would be legal with the width and the height the other way round.
trace-from-one = Every step would be legal if cells were counted from 1, but they are counted from 0.
trace-through-a-wall = a wall stands between cells { $from } and { $to }.
in-blocks-of = with { $symbol } for walls
in-blocks = drawn in blocks
in-lines = drawn in lines
by-passages = by its passages
as-bits = from a hex digit for each cell
as-maz = from a micromouse MAZ file
as-num = from a micromouse NUM file
also-floor = Any { $symbols } is taken as floor.
nothing-to-swap = Its walls lie between its cells, so wall and floor cannot be swapped.
read-literally = The { $symbol } in line { $line }, column { $column } is off the grid of its walls, so each character is a cell of its own.
two-characters-wide = Each block is two characters wide.
lines-left-out = { $count } { NUMBER($count) ->
        [one] line
       *[other] lines
    } of words or figures round it { NUMBER($count) ->
        [one] is
       *[other] are
    } not read.
read-by-pixels = The maze has no square grid, so it is solved on the picture itself.
largest-maze-read = The picture holds more than one maze. Crop it to read another.
walls-are-light = The light parts are taken as its walls.
faint-lines-ignored = Faint lines cut up its floor, so they are not taken as walls.
way-through-a-crack = The only way squeezes through a crack at { $place }, which may be a flaw in a wall.
no-way-in-picture = No way was found from the start to the finish. Bridges and tunnels cannot be read. If a smudge or a line blocks the way, raise the threshold or paint it out.
end-shut-in = No way was found, since one end lies in a small closed space. If that is a drawing, put the end beside it.
row-may-be-short = Line { $line } is one character shorter than the others, and is taken as it stands.
this-maze = This maze
ends-at-marks = It runs from { $start } to { $finish }.
ends-at-nearest = It runs from { $start } to the nearest of { $count } goals marked { $finish }.
the-gap = the gap in its border
the-nearest-gap = the nearest gap in its border
the-bottom-left = the bottom left
the-top-left = the top left
the-centre = the centre
the-coloured-mark = a coloured mark
the-other-mark = the other mark
the-given-place = the place that you gave
the-given-start = your start
the-given-finish = your finish
ends-at-colours = It runs between its two coloured marks.
ends-as-given = It runs between the ends that you gave.
one-end-only = It has only one end, at { $mark }, so the other is yours to choose.
ends-chosen = The file did not give both ends, so Volund chose: from { $start } to { $finish }. { $from } and { $to } set your own.
ends-at-gaps = It runs between the two gaps in its border.
map-has-no-ends = A map marks no ends, so they are yours to choose.
ends-unknown = It has no pair of marks, and { $count } { NUMBER($count) ->
        [one] gap
       *[other] gaps
    } in its border, so the ends are yours to choose.
no-way-through = There is no way from the start to the finish.
moves-solve = The moves solve it, in { $count }. The shortest way takes { $fewest }.
moves-blocked = The moves fail: move { $number }, { $move }, meets a wall at { $place }.
moves-end-elsewhere = The moves meet no wall, but they end at { $place }, which is not the finish.
no-such-move = { $setting } has { $symbol } as move { $number }. Use N, E, S and W, or U, R, D and L.
moves-count = { $setting } must have from 1 to { $most } moves.
moves-need-squares = { $setting } can only be followed on a square grid.
moves-need-ends = There are no moves to write, because the maze has no start and finish.
bits-hold-no-tunnels = The walls of each cell cannot show a tunnel. Use a maze with no weave.
arrays-need-squares = Only a square maze of one floor has wall bits and tiles. For any other, use its neighbours and walls.
maz-is-sixteen = { $setting } is MAZ, which holds only a maze of 16 × 16, and this is { $width } × { $height }. NUM holds any size.
a-place = two numbers from 0, such as 3,4
place-outside = { $setting } is { $place }, which lies outside: the last place is { $last }.
place-on-a-wall = { $setting } is { $place }, which is a wall.
place-between-cells = { $setting } is { $place }, which is a wall or a doorway. In this maze the cells lie at odd places, such as 1,1.
place-off-the-floor = { $setting } is not on the maze's floor, nor by a gap in its outer wall.
other-end-needed = { $setting } gives one end, and the file does not show the other. Give both --from and --to.
ends-twice = { $setting } and { $other } both choose the ends of this file. Give only one of them.
passages-changed = { $count } { NUMBER($count) ->
        [one] passage differs
       *[other] passages differ
    } from its recipe, and { NUMBER($count) ->
        [one] is
       *[other] are
    } kept as edited.
ends-changed = Its ends differ from its recipe, and are kept as edited.
mask-removes-nothing = The shape fills the whole rectangle, so it takes no cell away.
try-a-portrait = This looks like a photograph. With --portrait, the walls draw it.
portrait-is-not-traced = A portrait takes the whole picture, so --fill and --threshold do nothing.
no-letter = { $setting } has no letter to fill.
glyph-missing = { $setting } has { $character } (U+{ $code }), which the fonts lack. They cover Latin, Greek, Cyrillic and emoji.
glyph-needs-own-font = { $setting } has { $character } (U+{ $code }), which our fonts lack. They cover Latin, Greek, Cyrillic and emoji. For another script, give a TTF or OTF as { $font }.
glyph-not-in-own-font = { $setting } has { $character } (U+{ $code }), which is neither in your font nor in ours.
glyph-not-for-a-trail = Letters along the way can be Latin, Greek, Cyrillic or emoji, even with a font of your own. { $character } (U+{ $code }) is none of those, so change { $setting }, or stop spelling each name.
an-age-range = an age from { $least } to { $most }, or a range such as 4-8 or 12+
a-trail = a word, a count such as 1-20, or a list such as 2,4,6: at most { $most } signs, of up to { $longest } characters each
an-attached-file = the 16-digit name of a file that was attached
trail-needs-a-class = { $setting } can spell each name only in worksheets for a class.
trail-too-long = { $setting } has { $signs } signs, but the way through this maze has room for { $room }. Make the maze larger, or the trail shorter.
no-puzzle-left = A book needs at least one puzzle.
not-a-puzzle = A page of a book can hold a maze or a dungeon, but not a book or a comparison.
page-text-too-long = A page takes up to { $most } characters. Add another page for the rest.
puzzle-list-damaged = its list of puzzles cannot be read: { $cause }.
in-puzzle = puzzle { $number }: { $problem }
files-missing = Pictures or fonts of this book are not here ({ $count } in all), because a link cannot carry them. Open the book's project file, or choose them again.
files-too-large = A book's own pictures and font may come to { $megabytes } MB. Take some out, or save them smaller.
file-not-stored = The browser would not store this file, so it lasts only while this page is open. Save a project file to keep it.
not-a-font = this is not a TTF or OTF font. A web font (WOFF) has to be converted first.
not-a-picture = this is not a PNG, JPEG or SVG picture.
own-font-damaged = the font is cut off or damaged.
font-has-no-outlines = this font has no outlines that a PDF can hold. Use a static TTF or OTF of it.
font-forbids-embedding = this font's licence forbids putting it in a PDF.
drawing-has-words = this SVG holds text or a photo, which would be lost. Turn its text into outlines, or save it as a PNG.
page-too-large-to-draw = { $setting } makes a picture of { $width } × { $height } pixels, and a page may have { $most }.
ends-off-grid = { $setting } must be from 0 to { $last } in this maze.
origin-off-grid = { $setting } must be a cell number from 0 to { $last } in this maze.
must-be = { $setting } must be { $allowed }, not { $given }.
a-whole-number = a whole number from { $least } to { $most }
a-colour = a colour such as 1a2b3c or orange
a-colour-or-clear = a colour such as 1a2b3c or orange, or transparent
a-list-of = a list of { $choices }
or-a-range = { $grades }, or a range such as easy-hard
or-two-cells = { $choices }, or two cell numbers such as 0,599
an-origin = none, start, centre or a cell number
too-long = { $setting } must be at most { $most } characters long.
list-too-long = { $setting } must have at most { $most } entries.
word-too-long = { $setting } has { $word }, which is longer than { $most } characters. Put a comma after each word.
one-shape = one shape, since only a book takes a list
no-such-shape = { $setting } has no { $given }. The nearest is "{ $nearest }". Choose from { $names }.
or-a-paper-size = { $names }, or a width and height such as 7x10 in inches or 170x240mm, each from 3 to 48 inches
needs-a-shape = { $setting } needs a word, a shape or a picture for the solution to draw.
spoils-the-picture = { $setting } cannot go with { $other }, since the solution would take short cuts through the picture.
not-together = { $setting } cannot go with { $other }.
floors-too-small = { $setting } needs at least { $least } cells on each floor, to make room for the stairs.
too-small-to-reveal = { $setting } must be at least { $least } to hide a picture.
two-shapes = { $setting } and { $mask } each give a shape. Use one of them.
needs-rows = { $setting } cannot be { $algorithm }, which needs whole square rows and so cannot fill { $obstacle }.
needs-squares = { $setting } works only when { $grid } is square.
needs-organic = { $setting } works only when { $grid } is organic.
needs-lines = { $setting } works only when { $walls } are lines, since their weight makes the picture.
needs-a-walk = { $setting } works only when { $algorithm } is { $weavers }.
triangles-apart = { $setting } must be at least 2 on a triangle grid, or the rows do not touch.
room-too-large = { $setting } must be at most { $most } for a room to fit a { $width } x { $height } dungeon.
rooms-reversed = { $setting } must not be more than { $other }.
rooms-even = { $setting } and { $other } must take in an odd size, such as 5 or 7: rooms line up with the corridors.
wall-too-thick = { $setting } must be less than { $other }, which is { $size }.
no-such-level = { $setting } must be at most { $other }, which is { $levels }.
lines-of-notes = lines such as "3: A note" or "2.3 name: A name"
note-too-long = { $setting } for room { $room } must be at most { $most } characters long.
no-such-room = { $setting } has room { $room } of level { $level }, which this dungeon does not have.
no-cell-left = { $setting } leaves no cell for the maze. Try a larger { $width } and { $height }.
no-cell-outside = { $setting } leaves no cell for the maze. Turn { $invert } off.
grade-out-of-reach = { $setting } { $wanted } is out of reach: these settings give { $found } (effort { $effort }). Try another algorithm or shape.
grade-needs-other-size = { $setting } { $wanted } is out of reach: these settings give { $found } (effort { $effort }). Leave { $width } and { $height } out, or change them.
no-more-puzzles = { $setting } must be at most { $most }: these settings give no more different puzzles.
two-cells = two cell numbers, such as 0,599
no-grid-left = { $setting } must keep at least one ticked.
too-large-to-paint = Painting needs a maze of at most { $most } cells.
cannot-paint-hidden = Turn { $setting } off to paint. You can turn it on again for what you painted.
wrong-kind = { $setting } must be { $kind } to make a { $type }.
no-such-name = There is no option { $name }. The nearest is "{ $nearest }".
no-such-name-here = A { $kind } has no { $setting }.
a-length = a length in millimetres from { $least } to { $most }

## What has no effect

idle-without = { $setting } has no effect without { $other }.
idle-with = { $setting } has no effect with { $other }.
idle-until-rolled = { $setting } has no effect on this map until a level is re-rolled.
idle-in-format = This { $format } file has no use for { $settings }.
idle-at-this-size = { $setting } found no place in this map. Try a larger one, or a higher value.
fewer-than-wanted = { $setting } is { $wanted }, but level { $level } has room for only { $found }. A larger map holds more.
plan-needs-other-size = a plan needs a map of at least { $longer } × { $shorter }, with no side over { $most }, and this is { $width } × { $height }. Change the size, or choose scatter
difficulty-needs-scatter = { $setting } is for the winding corridors of a scattered dungeon. Set { $plan } to scatter, or leave it out
entry-too-long = the entry { $entry } is longer than { $most } characters
entry-needs-a-heading = { $entry } is in no table. Put a heading on the line before it, such as Foes: or Rumours:
table-is-empty = the table { $heading } has no entries. Put them under it, one on each line
entries-left-out = Some entries of { $setting } found no room ({ $count }), such as { $entry }. More rooms or levels use more of them.
water-left-out = It has too much water to draw.
tables-example = Foes: Three goblins who want a cook
picture-needs-its-ends = The solution draws the picture only between its own ends, and with no wall edited. Set { $setting } to { $ends } to see it.
picture-cramped = There are too few cells for the solution to draw the picture. Raise { $width } and { $height }, or leave them out.
unknown-extension = .{ $extension } is no format that Volund writes, so this file holds txt. Choose one with --format.
story-needs-ends = The pictures of { $setting } stand at the start and the finish, so they show only with { $ends }.
misleading-name = the name ends in .{ $extension }, but this file holds { $format }.
only-for-pictures = --fill and --threshold have no effect, since the mask is no picture.
flag-unused-for-file = { $flag } has no effect on this kind of file.

## The command

not-for-terminal = This format is not text. Name a file with -o, or redirect the output.
only-links = these are the puzzles' links. For the book, add -o book.pdf
wrapped-to-print = the word was wrapped to fit the sheet. For the same maze in other formats, add --wrap
needs-tileset = the map needs its tileset. Add -o FILE to get both, or use --format tileset
fresh-seed = seed { $seed }
one-level = this is level 1 of { $levels }. For another add --level N, or for all of them --format kit
still-working = { $doing }: { $percent }% after { $seconds } s. Ctrl+C stops it
step-unused = this format holds the finished result. For a step, use png, svg or gif
not-for-players = this file is the master's, and shows every secret. For the players, use png, svg or pdf with no step

## Files that cannot be written

cannot-write = cannot write it: { $cause }
format-cannot-hold = { $setting } { $format } cannot hold { $what }. Use { $others }.
or-ask-for-squares = Or set { $grid } to square.
cannot-be-flat = { $setting } { $format } has one floor, so it cannot hold tunnels. Set { $weave } to 0.
a-book = a book
a-maze-on-a-grid = a maze on the { $grid } grid
format-too-small = { $setting } { $format } holds at most { $most } cells. Reduce { $width } or { $height }.
sheet-too-small = { $setting } { $format } cannot hold so many cells: a sheet holds about 165 x 240. Reduce { $width } or { $height }.
too-many-pixels = The picture would be { $width } x { $height } pixels. The limit is { $limit }. Give a smaller { $setting }.
texture-limit = { $side } a side for a tabletop
side-limit = { $side } a side
pixel-limit = { $across } across and { $all } in all
too-great-to-print = { $setting } is too great to print with 0.75 pt lines: at most { $fits } fits. Reduce it, or { $remedy }.
fitted-too-great-to-print = The size that was picked, { $size }, is too large to print with 0.75 pt lines: at most { $fits } fits. Give a smaller { $setting }, or { $remedy }.
fitting-cells = { $width } x { $height }
export-instead = export SVG or PNG
fewer-on-a-page = put fewer on a page
larger-paper = use larger paper
wrap-instead = wrap the word
read-only = the file is read-only, so it was left as it is.
dangling-link = this is a symbolic link to nothing, so nothing was written.
foreign-extension = Volund does not write .{ $extension } files. Use .png, .svg, .pdf or .stl, or choose with --format.
too-long-to-make = It would be { $length } mm long, and the limit for { $format } is { $most } mm. Give a smaller { $setting }.
walls-close-passages = { $setting } is so large that the walls would fill the passages.
it-measures = It measures { $width } x { $height } mm.
solid-measures = It measures { $width } x { $height } x { $depth } mm.
cells-too-fine = { $setting } must be at least { $least } for this map, or its cells would be under 1 mm.
only-a-picture = This is a picture, not outlines to cut. For those, add --format cut.
kerf-too-wide = { $setting } must be less than the passages are wide, which is { $most } mm.
too-many-sheets = { $setting } would take { $count } sheets, and the limit is { $most }. Print one level, or use larger paper.
small-squares = The tabletop's squares are { $pixels } pixels, and Foundry needs { $least } or more.
other-squares = The tabletop's squares are { $pixels } pixels, but the Universal VTT importer for Foundry 14 takes them to be { $usual }. Use the Foundry module there.
too-large-for-owlbear = The tabletop's picture is over { $most } megapixels, past which Owlbear's importer misplaces walls. Lower { $setting } from { $pixels }.
too-many-walls = The Universal VTT file has { $count } pieces of wall, and some tabletops refuse more than { $most }. A smaller map has fewer.

## The words of books and sheets

sheet-solution = Solution
sheet-seed = seed { $seed }
dungeon = Dungeon
level-number = Level { $number }
title-and-level = { $title } · { $level }
room-size = { $width } by { $height } squares.
battle-sheet = { $name } · { $level } · Print at 100%
answers = Answers
book-title = A Book of Mazes
title-for-ages-4-to-6 = My First Mazes
title-for-ages-7-to-10 = Amazing Mazes
title-for-teens = Twists and Turns
title-for-adults = The Labyrinth Book
title-for-a-class = Maze Worksheets
puzzles-for-ages = { $count } { NUMBER($count) ->
        [one] maze
       *[other] mazes
    } for ages { $ages }
count-of-puzzles = Puzzles: { $count }
ages-on-a-badge = Ages
find-the-way = Find the way!
follow-the-trail = Follow the trail: { $signs }
belongs-to = This book belongs to
certificate = Certificate
awarded-to = This is awarded to
awarded-for = for finding the way through every maze in this book
name-line = Name
date-line = Date
signed-line = Signed
puzzles-for-ages-4-to-6 = { $count } { NUMBER($count) ->
        [one] maze
       *[other] mazes
    } for ages 4 to 6
puzzles-for-ages-7-to-10 = { $count } { NUMBER($count) ->
        [one] maze
       *[other] mazes
    } for ages 7 to 10
copyright-of = Copyright © { $author }. All rights reserved.
hides-a-picture = Solve it to see a picture · { $grade }
how-to-play = How to play
rule-for-children = Put your pencil on Start. Draw a line along the path, all the way to Finish. Do not cross any lines!
rule-of-mazes = Go in at Start, and find a way to Finish without crossing a wall.
rule-of-scenes = Start at the arrow that points into the maze. Draw a line along the path, all the way to the arrow that points out. Do not cross any lines!
rule-of-trails = The right way passes the letters or numbers in their order. The others are there to trick you.
rule-of-dead-ends = Stuck? That is part of the fun. Go back, and try another way.
rule-of-one-way = Each maze has exactly one way through. Use a pencil, because some wrong turns go a long way before they end.
rule-of-weaves = Some paths go over and under each other, like bridges. At a bridge, keep straight on: you cannot turn there.
rule-of-pictures = Where a maze hides a picture, shade in the whole way from Start to Finish, and then hold the page at arm's length.
rule-of-dungeons = In a dungeon, fetch the key first, and then find the way out.
rule-of-answers = If you need a hint, the answers begin on page { $page }.
example-puzzle = A maze
example-solved = The way through
blurb-for-children = Can you find the way?|Grab a pencil and find out. The mazes start small and grow with you, and every answer is at the back.
blurb = { $summary }.|Sharpen a pencil, pick a way in, and see where it leads. Every solution is at the back.
too-few-pages = With { $pages } pages it is too thin for print-on-demand, which binds { $limit } or more.
too-many-pages = With { $pages } pages it is too thick for print-on-demand, which binds at most { $limit } on this paper.
fewer-from-page = From here on, some pages hold fewer puzzles, so that they can be read.
puzzle-has-no-way = Puzzle { $number } has no way through.
puzzle-twice = Puzzle { $number } is the same as an earlier one.
heading-twice = Puzzle { $number } is the first to repeat a story. A theme has { $stories }, and a heading of your own replaces one.
trail-too-small = The letters or numbers in puzzle { $number } are under 7 pt, which is too small to print.
too-many-blanks = More than { $most } blank pages in a row begin here, which print-on-demand refuses.
picture-not-chosen = No picture has been chosen, so it prints an empty frame.
words-not-written = This page of text has no words yet.
words-overflow = The text runs past the foot of the page.
picture-too-coarse = A picture prints at { $dpi } dpi, under the { $least } that printers ask for. It has { $size } pixels, and needs { $needed }.
unusual-trim = Print-on-demand takes paper from 4 x 6 to 8.5 x 11.69 inches.
odd-pages = A sheet has two sides, so a printer would add a page to these { $pages }, and the spine would not match.
colour-on-cream = { $setting } is cream, which print-on-demand takes only in black ink.
other-page-count = You asked for { $asked } pages, and the book now has { $pages }. Add or delete pages to make it so.
on-the-cover = Cover: { $problem }
on-page = Page { $page }: { $problem }
list-cut-short = { $setting } is { $count }, so the book leaves out the rest of the { $listed } words and shapes.
grids-cut-short = { $setting } is { $count }, so the book leaves out the rest of the { $listed } grids.
small-for-age = Puzzle { $number } has cells of about { $millimetres } mm, which is small for this age. Larger paper, fewer on a page, or a shorter word would help.
too-many-for-the-age = The maze has { $cells } cells, where about { $suited } suit this age.
few-choices = This maze leaves a child few real choices. A larger one, or other ends, would give more.
always-cropped = { $setting } has no effect on a picture that the maze is fitted into, which never keeps its margin.
shade-to-see = Shade in the way through, and a picture appears.
sheet-mud = Find the cheapest way. A step into mud costs 5, and any other step 1.
sheet-stairs = The marks are stairs. Go in at one, and come out at the mark that matches it.
sheet-cost = The cheapest way costs { $cost }.
puzzles-of-grade = { $count } { NUMBER($count) ->
        [one] puzzle
       *[other] puzzles
    }, { $first }
puzzles-of-grades = { $count } { NUMBER($count) ->
        [one] puzzle
       *[other] puzzles
    }, from { $first } to { $last }
you = You
way-out = Way out
answers-begin = The answers begin on page { $page }.
answer-number = Answer { $number }
puzzle-number = Puzzle { $number }
size-in-cells = { $width } × { $height }
size-in-rings = { $rings } { NUMBER($rings) ->
        [one] ring
       *[other] rings
    }
size-in-floors = { $floors } floors of { $size }

## Limits

too-many-cells = { $width } and { $height } give { $cells } cells. The limit for { $what } is { $most }.
too-many-rings = { $height } gives { $cells } cells. The limit for { $what } is { $most }.
side-too-long = { $setting } must be at most { $most } for { $algorithm }.
too-many-puzzles = { $setting } must be at most { $most } for puzzles of this size.
fitted-size-refused = The size that would suit is { $size }, but that cannot be made: { $problem }
a-maze = a maze
a-dungeon = a dungeon
each-of-levels = each of { $count } levels
each-of-floors = each of { $count } floors
a-comparison = a comparison
a-puzzle = a puzzle in a book
a-shape = a shape
a-portrait = a portrait
several-floors = a maze of several floors
a-grid = the { $grid } grid
this-grid = this grid
a-chosen-difficulty = a chosen difficulty
too-many-to-list = The { $part } are listed for at most { $most } cells. Reduce { $setting } or { $height }, or use an export.
not-in-core = volund/core leaves out what this { $setting } needs. Import from "volund" to have it.
idle-in-core = { $setting } has no effect in volund/core, and is left out of the link.
notes-not-in-core = In volund/core an adventure has its map, but no names, notes or furniture. Import from "volund" to have those.

## Links

too-large-for-a-link = This is too large for a link, so the address does not hold it. To pass it on, save its project file.
not-in-the-link = That was too large for a link to hold. Open its file again.
newer-link = This link is from a newer version of Volund (v={ $version }), and this one cannot open it.
link-too-long = The link is too long. The limit is { $limit } characters.
unknown-name = Ignored the unknown name { $name }. The nearest is "{ $nearest }".
not-for-this-kind = Ignored { $setting }: a { $kind } has none.
link-refused = That link was not opened. { $problem }
link-partly-read = This link has a fault, so it may not show all that was meant. { $problem }
link-cut-off = The link looks cut off. Copy the whole of it again.

## What empty fields show

size-by-difficulty = by difficulty
by-size = by size
by-seed = by the seed
no-limit = none
no-heading = none
by-audience = by audience
some-words = Anna, Ben, Charlotte
some-names = A name on each line
some-trails = ANNA, or 1-20
by-count = Any

## Notices

link-copied = Link copied.
embed-copied = Embed code copied.
cancelled = Cancelled.
difficulty-dropped = Difficulty is now Any, so that the size stays.
game-kept = Your game is saved. The Play tab lists it.
game-resumed = Your saved game is resumed.
game-overtaken = This game went on in another tab, and has caught up.
print-the-pdf = To print a book, download its PDF.
too-large-to-print = This maze is too large for one sheet. Download it as PNG or SVG.
saved-without-refused = The file is made without the value that was refused.

## Controls

new-maze = New maze
new-dungeon = New dungeon
new-book = New book
play = Play
pause = Pause
playing = Playing
place = { $step } / { $steps }
step-of-steps = Step { $step } of { $steps }
after-all-steps = Finished, after { $steps } { NUMBER($steps) ->
        [one] step
       *[other] steps
    }
steps-a-second = { $count } { NUMBER($count) ->
        [one] step
       *[other] steps
    } a second
rings = Rings
cell-numbers = Cell numbers
format-label = The format
circles = Circles
inches = { $size } in
dungeons = Dungeons
any = Any
mixed = Mixed
no-audience = Anyone
needs-plain-rows = { $choice } (needs plain square rows)
not-with = { $choice } (not with { $algorithm })
default-algorithms = Hunt-and-Kill, and Prim in dungeons

## Captions

getting-ready = Getting ready…
not-begun = Nothing has happened yet. Press Play or Step to begin.
replaying = Replaying up to that step…
row-and-column = row { $row }, column { $column }
ring-and-cell = ring { $row }, cell { $column }
on-the-left = Left, { $algorithm }: { $caption }
on-the-right = Right, { $algorithm }: { $caption }
race-finished = Both are finished. The strong blue is the way that each found, and their figures are below.
race-without-a-way = Both are finished, but { $algorithm } found no single way through these loops.
cheapest-way = The cheapest way costs { $cost }, and passes through { $count } { NUMBER($count) ->
        [one] cell
       *[other] cells
    }. Click or tap to hide it.
loops-are-left = { $algorithm } filled { $count } { NUMBER($count) ->
        [one] cell
       *[other] cells
    }. Every loop is left, so it gives no single way.
solver-found-the-best = { $algorithm } visited { $count } { NUMBER($count) ->
        [one] cell
       *[other] cells
    }, and found the best way. It costs { $cost }.
solver-finished = { $algorithm } visited { $count } { NUMBER($count) ->
        [one] cell
       *[other] cells
    }. Its way costs { $cost }, and the best costs { $least }.
side-finished = Finished.
both-finished = Both are finished. Their figures are below.
how-to-paint = Drag over cells to take them away, or over empty space to add some.
too-large-to-edit = Walls can be edited in a maze of up to { $most } cells.
walls-left-behind = This is another maze. Undo brings yours back.
taken-as-shape = It holds no maze, so it gives this one its shape.
taken-as-portrait = It is a photograph, so the walls draw it.
portrait-from-a-photo = Portrait from a photo
not-in-a-portrait = { $choice } (not in a portrait)
pasted = Pasted text
maze-altered = A maze of { $count } { NUMBER($count) ->
        [one] cell
       *[other] cells
    }. Click it to see the solution.
picture-of-opened = Opened maze, { $size }
check-perfect = Perfect: one piece, no loops.
check-imperfect = Not perfect: { $pieces } { NUMBER($pieces) ->
        [one] piece
       *[other] pieces
    }, { $loops } { NUMBER($loops) ->
        [one] loop
       *[other] loops
    }.
shortest-in-cells = The shortest way takes { $count } { NUMBER($count) ->
        [one] step
       *[other] steps
    }.
shortest-in-blocks = The shortest way takes { $count } { NUMBER($count) ->
        [one] step
       *[other] steps
    } of one block.
choose-ends = Tick Start and finish, and drag the marks into place.
key-on-a-loop = On a loop
key-walled-off = Walled off
lost = The wall follower got lost: its wall never touches the finish.
lost-beside-solution = The wall follower got lost. The line is the solution that it missed.
way-out-length = The shortest way to the key and the door takes { $count } { NUMBER($count) ->
        [one] step
       *[other] steps
    }.
dungeon-finished = Finished, with { $count } { NUMBER($count) ->
        [one] room
       *[other] rooms
    }. Press Play this dungeon to find the way out.
adventure-finished = Finished, with { $count } { NUMBER($count) ->
        [one] room
       *[other] rooms
    } on this level. Click or tap a room for its note.
players-map = Finished, as the players may see it.
way-on-length = The shortest way through this level, by its keys and no secret door, takes { $count } { NUMBER($count) ->
        [one] step
       *[other] steps
    }.
distance-key = Yellow is near and blue is far. Click a cell to measure from there.
solution-length = The solution passes through { $count } { NUMBER($count) ->
        [one] cell
       *[other] cells
    }. Click or tap to hide it.
maze-finished = Finished, with { $count } { NUMBER($count) ->
        [one] cell
       *[other] cells
    }. Click or tap the maze to reveal the solution.
picture-hidden = Finished, with a picture hidden in it. Click or tap the maze to reveal it.
word-cramped = Finished, but the word needs more cells to be read. Empty Width and Height, and it picks its own size.
one-page = Page { $last } of { $pages }. The book has { $count } { NUMBER($count) ->
        [one] puzzle
       *[other] puzzles
    }, with the answers at the back.
two-pages = Pages { $first } and { $last } of { $pages }. The book has { $count } { NUMBER($count) ->
        [one] puzzle
       *[other] puzzles
    }, with the answers at the back.
picture-of-maze = { $algorithm } maze, { $size }
picture-of-dungeon = Dungeon, { $size }
picture-of-comparison = Two mazes, { $size }
picture-of-book = Pages of the puzzle book
how-it-works = How it works
how-algorithm-works = How { $algorithm } works
how-left-works = Left: how { $algorithm } works
how-right-works = Right: how { $algorithm } works
hidden-from-players = The solution is hidden in the players' view.

## The game

step-count = { $count } { NUMBER($count) ->
        [one] step
       *[other] steps
    }
game-won = You won in { $count } { NUMBER($count) ->
        [one] step
       *[other] steps
    } and { $time }. The shortest way takes { $fewest }.
ride-ended = You reached the finish with a solver. Steps: { $count }. The shortest way takes { $fewest }.
riding = You are riding along with a solver. Move to take over.
rider-lost = The solver is going round in circles, and gives up.
ride-along = Ride along with a solver
ride-with = Solver to ride with
solver-arrived = A ride earns no stars. Try it yourself!
race-the-ghost = Race your friend's ghost! Its time is { $time }, and it sets off when you do.
racing = Your time is { $own }. The ghost's is { $time }.
ready-to-play = Ready. Press the picture to play it.
begin-on-the-hero = Begin on the hero, and draw the way from there.
find-a-key = Find a key. The star shows where.
beat-the-ghost = You beat the ghost's { $time }!
lost-to-the-ghost = The ghost got there first, in { $time }.
ghost-damaged = The ghost in this link is damaged or is of another maze, so you play without it.
discard-to-race = You have a saved game of this maze. Discard it to race the ghost.
no-such-look = The link asks for walls of { $name }, but the looks are { $looks }.
perfect = Brilliant!
won-with-a-hint = Well done! Win with no hint for the third star.
won-the-long-way = Well done! A shorter way earns more stars.
new-best-time = That is your best time.
best-time = Your best time is { $time }.
stars-of-three = { $count } of 3 stars
stars-in-all = { $count } of { $most } stars
next-maze = Next maze
challenge-a-friend = Challenge a friend
challenge-copied = Link copied. Whoever opens it races your ghost.
copy-result = Copy result
result-copied = Result copied.
result-to-paste = Volund's maze of { $date }, my best: { $stars } in { $time }. { $streak }
streak = Days in a row: { $count }.
journey = The journey
journey-ended = That was the last level of the journey!
level-of-journey = Level { $number } of { $levels }
maze-of-the-day = Maze of the day
maze-of-a-day = Maze of { $date }
about-the-days-maze = Everyone gets the same maze today.
todays-result = Your best today: { $result }.
play-the-days-maze = Play today's maze
own-game = Choose your own
more-mazes = More mazes
hint = Hint
no-hint = No way on was found from here.
first-person = First person
look-of-walls = Walls: { $look }
dark = Dark
sound = Sound
full-stop = { $text }.
ways-open = Open: { $ways }.
hint-is = Hint: { $way }.
goal-lies = The goal is { $way }, at a distance of { $count }.
way-walked = { $way } (been there)
way-locked = { $way } (locked)
way-door = { $way } (door)
way-stairs = { $way } (stairs)
blocked = Blocked.
goal-on-floor = The goal is on floor { $floor }.
way-by-stairs = take the stairs
way-up = up
way-up-right = up and right
way-right = right
way-down-right = down and right
way-down = down
way-down-left = down and left
way-left = left
way-up-left = up and left
way-ahead = ahead
way-ahead-right = ahead and right
way-behind-right = behind and right
way-behind = behind
way-behind-left = behind and left
way-ahead-left = ahead and left
find-the-star = Find your way to the star.
on-stairs = Stairs { $letter } lead to floor { $floor }. Press Stairs.
take-the-stairs = Stairs
find-the-key = Find the key, then the locked door.
find-the-door = You have the key. Now find the locked door.
door-is-locked = The door is locked. Find the key first.
find-the-stairs = Find the stairs down.
find-the-great-key = Find the great key, then the way out.
find-the-way-out = You have the great key. Now find the way out.
needs-key = The door is locked. Find the { $key }.
took-key = You find the { $key }.
used-key = The { $key } turns in the lock.
found-secret = You find a secret door!
needs-the-winch = This portcullis is raised by a winch on its far side.
portcullis-raised = You winch the portcullis up. It is a short cut.
feel-a-draught = You feel a draught. Push on the wall to find out why.
on-level = Level { $number } of { $levels }: { $report }
carrying = { $report } Keys: { $keys }.
saved-maze = Maze { $seed }, { $size }
saved-book = Book { $seed }
saved-dungeon = Dungeon { $seed }, { $size }
saved-adventure = Adventure { $seed }, { $size }
resume-game = Resume { $game }
discard-game = Discard { $game }
unexplored = Unexplored
room-number = Room { $number }
number-and-name = { $number }. { $name }
name-of-room = Name of room { $number }
note-on-room = Note on room { $number }
more-rooms = Rooms { $first } to { $last } of { $count }. Click a room on the map for others.

## Statistics

when-finished = When finished
junctions = Junctions
longest-path = Longest path
solution-cells = Solution length
hunts = Hunts
difficulty = Difficulty
count-and-share = { $count } ({ $share })
percent = { $share }%
counter = { $name }: { $count }
with-mean = { $figure } · mean { $mean }
grade-and-effort = { $grade } (effort { $effort })
so-far = So far: { $counts }
dead-end-count = { $count } { NUMBER($count) ->
        [one] dead end
       *[other] dead ends
    }
hunt-count = { $count } { NUMBER($count) ->
        [one] hunt
       *[other] hunts
    }
walks-plot = Walks by their number of steps
with-scan = { $scan } scan
with-walk-limit = walk limit { $limit }
with-braid = { $braid }% braid

## The titles of steps

start = Start
starting-at = Starting at { $to }.
carve = Carve
wander = Wander
walk = Walk
backtrack = Backtrack
north = North
west = West
braid = Braid
join = Join
drop = Drop
next-row = Next row
grow = Grow
retire = Retire
hunt = Hunt
keep = Keep
wall-across = Wall across
wall-down = Wall down
run = Run
close = Close
erase = Erase
rooms = Rooms
corridors = Corridors
doors = Doors
dead-ends = Dead ends
walls = Walls
actors = Actors
straighten = Straighten
ways = Ways in and out
loops = Loops
widen = Widen
shapes = Shapes
caves = Caves
gates = Gates
secrets = Secrets
locks = Locks
stock = Stock
axis = Axis
wings = Wings
drift = Drift
galleries = Galleries
caverns = Caverns
passages = Passages
water = Water
short-cut = Short cut
fill = Fill
search = Search
arrive = Arrive
follow = Follow
tunnel = Tunnel
starting = Starting at a random cell.

## Lesson: aldous broder

aldous-character = Every possible maze is equally likely. Quick to begin and slow to end.
aldous-start-lesson = Pick a random cell.
aldous-carve-lesson = Step to any neighbour at random. If it is unvisited, carve the way in.
aldous-carve-at = First visit to { $to }, so the way in is carved.
aldous-wander-lesson = If it was visited before, move there and carve nothing.
aldous-wander-at = Passing over { $to }, which is already in the maze.
aldous-overall = Wandering at random, and carving the way into each new cell.
aldous-carve-doing = Carving the way into a cell on its first visit.
aldous-wander-doing = Wandering over cells that are already in the maze.

## Lesson: backtracker

backtracker-character = The longest, most winding routes of all, and few dead ends.
backtracker-start-lesson = Put a random cell on the stack.
backtracker-walk-lesson = Carve to a random unvisited neighbour, and put it on the stack.
backtracker-walk-at = Walking on through { $to }, and stacking each cell.
backtracker-backtrack-lesson = When stuck, take cells off the stack until one has a way on.
backtracker-backtrack-at = No way on from { $from }. Going back along the stack.
backtracker-overall = Walking and backtracking by turns.
backtracker-walk-doing = Walking at random, and stacking each cell.
backtracker-backtrack-doing = Backtracking along the stack to a cell with a way on.

## Lesson: binary tree

binary-character = The simplest of all. Every route drifts toward the top left corner.
binary-up-lesson = Toss a coin in each cell. On heads, or at the left edge, carve north.
binary-up-at = Linking { $to } to the north.
binary-left-lesson = On tails, or along the top, carve west.
binary-left-at = Linking { $to } to the west.
binary-overall = Linking each cell north or west, row by row.
binary-up-doing = Linking a cell to the north.
binary-left-doing = Linking a cell to the west.

## Lesson: braid

braid-lesson = Open { $braid }% of the dead ends into a neighbour, another dead end if there is one.
braid-at = The dead end at { $from } is opened into a loop.
tunnel-lesson = Where a straight passage lies across the way, with an unvisited cell beyond, go under it { $weave }% of the time.
tunnel-at = Walking under a passage, and coming up at { $to }.
tunnel-doing = Walking on, under a passage.
reveal-character = Its solution draws a picture. Everything else is wound in the same way, so that nothing shows until then.
reveal-lesson = One path is first wound through the picture, out of sight. The passages then open at random, to keep the secret.
reveal-at = Joining { $from } to its neighbour, as was planned.
reveal-doing = Joining cells in a random order, so that nothing is given away.
own-start-lesson = Your program picks a cell to begin at.
own-carve-lesson = It opens the wall between two neighbours that no way joins yet.
own-carve-at = Opening the wall from { $from } to { $to }.
own-move = Move
own-move-lesson = It goes to a cell or looks at one, and changes no wall.
own-move-at = Moving to { $to }. No wall changes.
own-illegal = Not legal
own-illegal-lesson = A step that breaks a rule is marked on the timeline. Go to it to read why.
own-illegal-at = This step is not legal.
not-legal-because = Not legal: { $why }
own-doing = Playing your program's steps.
braid-doing = Braiding: opening dead ends into loops.

## Lesson: eller

eller-character = Needs only one row in memory, so it could go on for ever.
eller-join-lesson = Along the row, join some neighbours from different sets. In the last row, join all.
eller-join-at = Joining { $from } to the set on its right.
eller-part-at = Leaving the wall to the right of { $from }.
eller-drop-lesson = Carve down at random, at least once from each set.
eller-drop-at = Carving down from { $from }, so that its set goes on.
eller-hold-at = Leaving the wall below { $from }.
eller-next-row-lesson = Cells reached from above keep their set. The rest start new ones.
eller-next-row-at = Moving down to the row that starts at { $from }.
eller-overall = Joining cells along each row, and dropping their sets to the next.
eller-join-doing = Joining some neighbours along the row.
eller-drop-doing = Dropping each set into the row below.
eller-next-row-doing = Moving down to the next row.

## Lesson: growing tree

growing-character = Picking the newest cell acts like the backtracker, and a random one much like Prim.
growing-start-lesson = Put a random cell on the list.
growing-grow-lesson = Pick { $which } listed cell. Carve to a random unvisited neighbour, and list that too.
growing-grow-at = Growing from { $from }.
growing-retire-lesson = If it has no unvisited neighbour, take it off the list.
growing-retire-at = Nothing can grow from { $to }, so it leaves the list.
growing-overall = Growing from listed cells, and retiring those with no way on.
growing-grow-doing = Growing from a cell on the list.
growing-retire-doing = Retiring cells that have no way on.
pick-mix = the newest or a random
pick-newest = the newest
pick-oldest = the oldest
pick-random = a random

## Lesson: hunt and kill

hunt-kill-character = Long walks make winding passages and few dead ends, with no stack to keep.
hunt-kill-start-lesson = Pick a random cell and mark it visited.
hunt-kill-walk-lesson = Carve to a random unvisited neighbour, until there is none.
hunt-kill-walk-at = Walking on through { $to }, never into a visited cell.
hunt-kill-hunt-lesson = Scan { $order } for the first unvisited cell beside a visited one. Link the two, and walk again.
hunt-kill-hunt-at = Hunting { $order } finds a new cell at { $to }.
hunt-kill-visited-at = Hunting past { $to }, which is already visited.
hunt-kill-remote-at = Hunting past { $to }, which has no visited neighbour.
hunt-kill-overall = Walking and hunting by turns.
hunt-kill-walk-doing = Walking at random into unvisited cells.
hunt-kill-hunt-doing = Hunting { $order } for a new cell.
hunt-kill-limited-walk-lesson = Carve to a random unvisited neighbour, for at most { $limit } { NUMBER($limit) ->
        [one] step
       *[other] steps
    }.
hunt-kill-random-hunt-lesson = Pick at random any unvisited cell beside a visited one. Link the two, and walk again.
by-rows = row by row
by-columns = column by column
by-rings = ring by ring
by-places = across the rings
at-random = at random

## Lesson: kruskal

kruskal-character = Grows everywhere at once, into an even texture with many short dead ends.
kruskal-join-lesson = Every cell starts as its own set. Take a random wall. If it parts two sets, open it and merge them.
kruskal-join-at = The wall beside { $to } parts two sets, so it opens and they merge.
kruskal-keep-lesson = If both sides are in one set, keep the wall: a gap would make a loop.
kruskal-keep-at = Both sides of the wall beside { $to } are in one set, so it stays.
kruskal-overall = Trying walls at random: each joins two sets, or is kept.
kruskal-join-doing = Joining two sets by opening the wall between them.
kruskal-keep-doing = Keeping walls whose sides are already connected.

## Lesson: prim

prim-character = Spreads out from its start, with many short dead ends and direct routes.
prim-start-lesson = Pick a random cell. Its neighbours are the frontier.
prim-grow-lesson = Link a random frontier cell to a random visited neighbour. Its other neighbours join the frontier.
prim-grow-at = Picked { $to } from the frontier and linked it to the maze.
prim-overall = Growing the maze into random cells of its frontier.

## Lesson: recursive division

division-character = Adds walls instead of carving, which leaves long straight walls and boxes.
division-across-lesson = Start with no walls. Split a tall chamber with a wall that has one gap.
division-across-at = A wall now runs across the chamber whose corner is at { $from }.
division-down-lesson = Split a wide one downward. Go on until all are one cell thin.
division-down-at = A wall now runs down the chamber whose corner is at { $from }.
division-overall = Splitting chambers, across and down, with walls that have one gap.
division-across-doing = Building a wall across a chamber.
division-down-doing = Building a wall down a chamber.

## Lesson: sidewinder

sidewinder-character = One long corridor along the top, and no dead end for someone heading up.
sidewinder-run-lesson = Toss a coin in each cell. On heads, and all along the top, carve east.
sidewinder-run-at = The run goes on east to { $to }.
sidewinder-close-lesson = On tails, or at the edge, carve north from a random cell of the run.
sidewinder-close-at = The run ends, and opens north from { $from }.
sidewinder-overall = Carving runs east, and closing each with an opening north.
sidewinder-run-doing = Carving a run to the east.
sidewinder-close-doing = Closing the run with an opening to the north.

## Lesson: wilson

wilson-character = Every possible maze is equally likely. Slow to begin and quick to end.
wilson-start-lesson = Make one random cell the maze.
wilson-start-at = The maze begins as the one cell at { $to }.
wilson-wander-lesson = From an unvisited cell, wander at random and remember the path.
wilson-wander-at = Wandering through { $to } in search of the maze.
wilson-erase-lesson = When the path runs into itself, erase the loop.
wilson-erase-at = The path met itself at { $to }, so the loop is erased.
wilson-carve-lesson = When the path reaches the maze, carve all of it.
wilson-carve-at = The path has reached the maze. Carving it back through { $to }.
wilson-overall = Wandering, erasing loops, and carving each path that reaches the maze.
wilson-wander-doing = Wandering in search of the maze.
wilson-erase-doing = Erasing a loop from the path.
wilson-carve-doing = Carving the path that has reached the maze.

## Lesson: dungeons

rooms-place-lesson = Try rooms of random size in random places. Turn down any that overlaps another.
rooms-place-at = A room fits at { $from }.
rooms-reject-at = The room tried at { $from } overlaps another.
corridors-dig-lesson = Fill all the space around the rooms with a maze, carved by { $algorithm }.
corridors-dig-at = The maze of corridors reaches { $to }.
corridors-seek-at = Looking for a place to dig, at { $to }.
doors-open-lesson = Open each room at a random point of its edge, then join whatever is still cut off.
doors-open-at = A room is opened at { $to }.
doors-connect-at = A doorway at { $to } joins a part that was cut off.
doors-loop-at = A spare doorway at { $to } makes a loop.
dead-ends-fill-lesson = Fill floor that has walls on three sides, from the tips inward.
dead-ends-fill-at = Filling the dead end at { $to }.
dead-ends-pave-at = The room at { $from } gets its floor.
walls-clear-lesson = Clear away every wall that has no floor among its eight neighbours.
walls-clear-at = Clearing spare walls along the row from { $from }.
actors-player-lesson = Place the player, a locked door far away, and its key where it makes the way longest.
actors-player-at = The player starts at { $to }.
actors-exit-at = The locked door is at { $to }.
actors-key-at = The key lies at { $to }.
rooms-place-doing = Trying rooms at random, and turning down any that overlap.
corridors-dig-doing = Digging a maze of corridors around the rooms.
doors-open-doing = Opening doors between the rooms and corridors.
dead-ends-fill-doing = Filling dead ends, from their tips inward.
walls-clear-doing = Clearing away the walls that no floor touches.
actors-player-doing = Placing the actors: the player, the locked door and its key.
doors-loops-lesson = Open each room, join whatever is still cut off, and add spare doorways for loops.
dead-ends-some-lesson = Fill floor that has walls on three sides, from the tips inward, but for a share that is kept.
dead-ends-none-lesson = Every dead end is kept, so the rooms only get their floor.
dead-ends-pave-doing = Laying the floors of the rooms, before the dead ends are filled.

## Lesson: adventures

straighten-lesson = Replace each pointless detour with a way that has at most one bend.
straighten-at = A corridor is straightened between { $from } and { $to }.
straighten-doing = Straightening the detours that the maze left.
ways-lesson = Dig in from the edge to room 1, and out again from as far away as can be.
ways-stairs-lesson = Come in by the entrance or the stairs. Go on down from the furthest room, or at the bottom, dig out.
ways-entrance-at = The entrance is dug, and opens at { $to }.
ways-out-at = The way out is dug, as far as { $to }.
ways-up-at = The stairs from above land at { $to }.
ways-down-at = Stairs go down from { $to }, in the furthest room.
ways-doing = Making the way in and the way on.
loops-lesson = Join places that are near on the map and far apart on foot, but never round a door that will be locked.
loops-at = A new way from { $from } makes a loop.
loops-doing = Digging loops, for a choice of routes.
widen-lesson = Grow each corridor to its full width. Doorways stay one tile wide.
widen-at = Widening the corridors along the row from { $from }.
widen-doing = Widening the corridors.
shapes-lesson = Make some rooms round, cut the corners from others, and give others two rows of pillars.
shapes-round-at = The room at { $from } is shaped into a circle.
shapes-cross-at = The room at { $from } is shaped into a cross.
shapes-pillars-at = The room at { $from } is shaped into a pillared hall.
shapes-doing = Shaping rooms into circles, crosses and pillared halls.
caves-lesson = Wear some rooms down to a lumpy hollow that still reaches each doorway.
caves-at = The room at { $from } becomes a cave.
caves-doing = Wearing rooms down into caves.
gates-lesson = Leave some doorways as open archways, and bar others with a portcullis.
gates-arch-at = The doorway at { $to } is an open archway.
gates-door-at = A door is hung at { $to }.
gates-portcullis-at = The doorway at { $to } gets a portcullis.
gates-doing = Hanging doors, archways and portcullises.
secrets-lesson = Hide doors that no one needs to find. A passage is hidden at both ends.
secrets-at = The door at { $to } is secret.
secrets-doing = Hiding secret doors.
locks-lesson = Lock doors that are the only way to something, and put each key somewhere before its door.
locks-lock-at = The door at { $to } is locked.
locks-key-at = The key to that lock lies at { $to }.
locks-doing = Locking doors, and placing their keys.
actors-adventure-lesson = Put the player at the entrance. Lock the way out, and leave its key off the way there.
actors-first-level-lesson = Put the player at the entrance.
actors-last-level-lesson = Lock the way out, and leave its key off the way there.
stock-lesson = Number the rooms from the way in. Give each a name and a note to suit its shape, depth and doors.
stock-at = The room at { $from } is stocked.
stock-doing = Stocking the rooms.
axis-lesson = Lay rooms in a row: a way in, a great hall and a last room, each centred on one line.
axis-at = A room is laid on the axis, as far as { $to }.
axis-doing = Laying rooms along the axis.
wings-lesson = Centre a new room on a door of an old one. Where there is space, build its mirror image across the axis.
wings-at = A room is added to a wing, as far as { $to }.
wings-doing = Building the wings.
drift-lesson = Drive one broad tunnel straight through the rock, with rails, and a large chamber on the way.
drift-at = The drift is driven as far as { $to }.
drift-doing = Driving the main drift.
galleries-lesson = Drive narrow galleries off the drift, and off each other, and hollow out a working at the end of each.
galleries-at = A gallery and its room reach { $to }.
galleries-doing = Driving galleries.
caverns-lesson = Grow each cave from its middle. Of two tiles at its edge, take the one that it surrounds more.
caverns-at = The cave grows at { $to }.
caverns-doing = Growing caves, and winding passages between them.
passages-lesson = Reach each new cave through the softest rock, so that the passage winds round the hard.
passages-at = A passage winds from { $from } to { $to }.
water-lesson = Fill part of the largest cave with a lake, let a stream run from it, and flood a few others.
water-at = Water gathers from { $from } to { $to }.
water-doing = Letting the water in.
short-cut-lesson = Join the far end of a wing to the start, behind a portcullis that is raised only from the far end.
short-cut-at = A short cut is dug from { $from } to { $to }.
short-cut-doing = Digging a short cut that opens later.
plan-ways-lesson = Come in at one end, by the entrance or the stairs, and go on from the other.
plan-loops-lesson = Join rooms that lie near each other, for a choice of ways, but never so as to shorten the walk to the key.
plan-gates-lesson = Hang doors, archways and portcullises where the ways meet the rooms.

## What an adventure's notes say of its map. These are part of the result, and stay as they are

fact-north = north
fact-east = east
fact-south = south
fact-west = west
fact-opens-room = That key opens room { $room }.
fact-opens-door = That key opens the { $side } door of room { $room }.
fact-opens-passage = That key opens the door in the passage to room { $room }.
fact-opens-exit = That key opens the way out.
fact-locked = A door to the { $side } is locked ({ $key }, room { $room }).
fact-secret = There is a secret door in the { $side } wall. { $tell }
fact-hidden = The only way here is through a secret door further back.
fact-portcullis = A portcullis bars the way { $side }.
fact-short-cut = A portcullis bars the way { $side }. Only the winch here raises it: a short cut to room { $room }.
fact-winch = A portcullis bars the way { $side }. Only the winch here raises it.
fact-winch-beyond = A portcullis bars the way { $side }. It is raised only from its far side.
fact-winch-beyond-here = A portcullis bars the way, and only the winch beside it raises it.
fact-encounters = Wandering encounters (d{ $faces }, after a rest or a loud noise):
fact-stairs-up = Stairs go up to level { $level }.
fact-stairs-down = Stairs go down to level { $level }.
fact-exit = The way out, to the { $side }, is locked (great key, room { $room }).
fact-exit-elsewhere = The way out is off a passage at the { $side } edge of the level, and is locked (great key, room { $room }).
fact-key-here = The { $key } lies here.
fact-opens-side = That key opens the { $side } door of { $place }.
fact-opens-at = That key opens a door in { $place }.
fact-opens-nothing = That key opens nothing.
fact-lock = A door to the { $side } is locked ({ $key }, { $place }).
fact-lock-here = A door is locked ({ $key }, { $place }).
fact-keyless = A door to the { $side } is locked, and has no key.
fact-keyless-here = A door is locked, and has no key.
fact-secret-here = There is a secret door.
fact-portcullis-here = A portcullis bars the way.
fact-way-out = The way out, to the { $side }, is locked ({ $key }, { $place }).
fact-way-out-here = The way out is locked ({ $key }, { $place }).
fact-stairs-up-and-off = Stairs go up, and off the map.
fact-stairs-down-and-off = Stairs go down, and off the map.
fact-to-the = To the { $side }:
fact-prop = { $prop }:
fact-room = room { $room }
fact-corridor = the corridor at { $place }
fact-on-level = { $place } on level { $level }
fact-nowhere = which is nowhere on the map
fact-at = At { $place }: { $fact }

## Inside the algorithm

pseudocode = Pseudocode
no-machine = Choose a solver, to see it at work here.
machine-at-rest = Press Play or Step back, to see it at work.
no-store = It keeps no stack, queue or sets.
store-heading = { $title }: { $count }
store-stack = Stack, top first
store-chambers = Stack, top first, by corner and size
store-queue = Queue, next first
store-heap = Heap, next first
store-list = List, last first
store-frontier = Frontier, in no order
store-sets = Sets, largest first
store-row-sets = Sets, in this row or carried down
store-run = Run, newest first
store-path = Path, head first
store-dead-ends = Dead ends not yet tried
short-place = ({ $row }, { $column })
and-more = and { $count } more
cell-count = { $count } { NUMBER($count) ->
        [one] cell
       *[other] cells
    }
by-cost = g { $g }
by-estimate = h { $h }
by-sum = { $g } + { $h } = { $f }
steps = Steps
passages-open = Passages open
passages-needed = Passages needed
backtracks = Backtracks
steps-in-vain = Steps without carving
cells-retired = Cells retired
walls-kept = Walls kept
cells-passed-over = Cells passed over
dead-ends-to-open = Dead ends to open
cells-visited = Cells visited
most-waiting = Most waiting
cost-found = Cost found
no-way-found = No single way
least-cost = Least cost

## Time, memory and bias

hunt-kill-costs = For n cells the textbook's scans take up to n² steps, or about n if each resumes where it can, and the only memory is a bit a cell. It favours long, winding passages, and about one cell in ten is a dead end.
hunt-kill-limited-costs = For n cells the textbook's scans take up to n² steps, or about n if each resumes where it can, and the only memory is a bit a cell. The shorter its walks are, the more dead ends it leaves, and the more the maze shows the order of the hunt.
backtracker-costs = It takes at most 2n steps for n cells, and its stack can grow to hold nearly all of them. It favours the longest routes of all, and about one cell in ten is a dead end.
prim-costs = This simplified Prim has no weights: it takes n steps for n cells, and keeps only the frontier, which is about as long as the edge of what is carved. It favours routes that radiate from its start, and over a third of the cells are dead ends.
kruskal-costs = It tries each wall at most once, in nearly constant time with union-find, and keeps a set for every cell and a list of all walls. It favours short dead ends, three cells in ten, but no direction.
wilson-costs = On a square of n cells it takes about n log n steps, most of them on the first few paths, and it remembers one path. It has no bias at all: every perfect maze is equally likely.
aldous-costs = On a square of n cells it takes about n log² n steps, most of them in search of the last few cells, and the only memory is a bit a cell. It has no bias at all: every perfect maze is equally likely.
growing-costs = It takes at most 2n steps for n cells, and its list can grow to hold nearly all of them. Its bias is that of its pick: long passages for the newest, straight spokes for the oldest, and short dead ends for a random one.
eller-costs = It takes about 2n steps for n cells, and remembers only the sets of one row. It has a slight grain along the rows, and the last row is nearly one corridor.
sidewinder-costs = It takes n steps for n cells, and remembers only where the run began. Its bias is strong: the top row is one corridor, and no way toward it ever turns back down.
binary-costs = It takes n steps for n cells, and remembers nothing at all. Its bias is the strongest: the top and the left side are corridors, and any cell reaches their corner by going only north and west.
division-costs = It builds fewer than n walls for n cells, and its stack of chambers stays about log n deep. It favours long straight walls, each with one gap that every route across it must pass.
reveal-costs = Planning takes time and memory in proportion to the cells. The solution is forced through the picture, and the rest is wound to look the same.
braid-costs = It takes a step for each dead end that it opens, and keeps a list of them all. It favours joining two dead ends, which removes both with one gap.
breadth-costs = It takes at most n steps for n cells, and remembers where each was reached from. It favours no direction, so it visits every cell that is nearer than the finish.
depth-costs = It takes at most n steps for n cells, and remembers where each was reached from. It favours whichever neighbour it stacks last, so luck decides whether it is the quickest search or the slowest.
dijkstra-costs = With a heap it takes at most n log n time for n cells, and remembers a cost for each. It favours no direction, so it visits every cell that is cheaper to reach than the finish.
greedy-costs = With a heap it takes at most n log n time for n cells, and remembers where each was reached from. It favours the direction of the finish, even into a dead end or through mud.
a-star-costs = With a heap it takes at most n log n time for n cells, and remembers a cost for each. It favours the direction of the finish as far as h allows, which in a perfect maze is often not far.
follower-costs = It walks each passage at most twice, once each way, and needs no memory but its first move. It favours the left, and enters every dead end on that side of the solution.
filling-costs = It looks at all n cells to find the dead ends, and then fills each cell at most once, from a queue. It favours nothing, and takes as long wherever the finish is.

## Pseudocode

code-else = else:
code-while-unvisited = while some cell is unvisited:
code-start-at-random = current ← a random cell
code-tunnel = where a tunnel fits, sometimes take it
code-if-current-has-ways = if current has unvisited neighbours:
code-if-walk-may-go-on = if current has unvisited neighbours, and the walk is shorter than { $limit }:
code-walk-on = carve to a random one; current ← it
code-scan = for each cell, { $order }:
code-pass-visited = if it is visited, pass on
code-pass-remote = if no neighbour is visited, pass on
code-hunt-at-random = pick a random unvisited cell beside a visited one
code-link-and-go-on = link it to a visited neighbour; current ← it; end the hunt
code-push-at-random = push a random cell on the stack
code-if-top-has-ways = if the top has unvisited neighbours:
code-carve-and-push = carve to a random one, and push it
code-pop = pop the top off the stack
code-pick-any-neighbour = next ← a random neighbour of current
code-if-neighbour-is-new = if next is unvisited:
code-carve-to-it = carve to next; current ← next
code-move-to-it = current ← next
code-for-each-but-first = for each cell but the first, row by row:
code-pick-north-or-west = pick north or west, of those that it has
code-if-north = if north was picked:
code-carve-north = carve north
code-carve-west = carve west
code-for-each-row = for each row:
code-for-each-pair = for each two cells side by side:
code-if-apart-and-heads = if their sets differ, and a coin shows heads or this is the last row:
code-open-and-merge = open the wall, and merge the sets
code-else-keep-wall = else keep the wall
code-for-each-in-row = for each cell, unless this is the last row:
code-if-heads-or-last-chance = if a coin shows heads, or it is its set's last chance:
code-carve-down = carve down; the cell below joins its set
code-else-keep-floor = else keep the wall below
code-new-sets = give each other cell below a new set
code-list-at-random = put a random cell on the list
code-pick-listed = pick { $which } listed cell
code-if-it-has-ways = if it has unvisited neighbours:
code-carve-and-list = carve to a random one, and list that
code-unlist = take it off the list
code-own-sets = put each cell in a set of its own
code-while-many-sets = while there is more than one set:
code-take-wall = take a random wall not yet tried
code-if-apart = if its two sides are in different sets:
code-first-frontier = visit a random cell; frontier ← its neighbours
code-while-frontier = while the frontier is not empty:
code-take-from-frontier = take a random cell out of it
code-link-to-visited = link that to a random visited neighbour
code-widen-frontier = add its new neighbours to the frontier
code-push-whole-grid = push the whole grid, with no inner walls
code-while-stack = while the stack is not empty:
code-pop-chamber = pop a chamber
code-if-tall = if it is tall, or square and a coin shows heads:
code-wall-across = build a wall across it, with one gap
code-wall-down = build a wall down it, with one gap
code-push-halves = push each part that is over one cell thick
code-for-each-cell = for each cell, row by row:
code-add-to-run = add it to the run
code-if-run-goes-on = if it is not at the edge, and is in the top row or a coin shows heads:
code-carve-east = carve east
code-close-run = unless this is the top row, carve north from a random cell of the run
code-empty-run = empty the run
code-maze-is-one-cell = maze ← one random cell
code-begin-path = path ← the first unvisited cell
code-until-maze = until the path reaches the maze:
code-extend-path = extend it to a random neighbour
code-erase-loop = if it meets itself, erase the loop
code-carve-path = carve the path into the maze
code-wind-picture = plan one path through every cell of the picture
code-wind-the-rest = plan side passages that wind in the same way
code-for-each-planned = for each planned passage, in random order:
code-open-it = open it
code-list-dead-ends = list the dead ends
code-until-braided = until { $braid }% of them are gone:
code-take-dead-end = take a random one that is still a dead end
code-open-dead-end = open a wall of it, into another if it can
code-start-waits = waiting ← the start
code-while-waiting = while some cell is waiting:
code-take-nearest = current ← the first in the queue
code-take-newest = current ← the top of the stack
code-take-cheapest = current ← the one with the least g
code-take-closest = current ← the one with the least h
code-take-likeliest = current ← the one with the least f
code-if-finish = if it is the finish, trace back and stop
code-for-each-unseen = for each neighbour not seen before:
code-for-each-unsearched = for each neighbour not yet searched:
code-for-each-neighbour = for each neighbour:
code-new-cost = new ← g(current) + its cost
code-if-cheaper = if it is unseen, or new < its g:
code-note-parent = note that it came from current
code-queue-it = queue it, one step further out
code-push-it = push it on the stack
code-wait-by-estimate = let it wait, by its h
code-wait-by-cost = let it wait, with g ← new
code-wait-by-sum = let it wait, with g ← new and f ← g + h
code-hand-on-wall = stand at the start, left hand on the wall
code-until-finish = until at the finish:
code-turn-leftmost = face the first open way of left, ahead, right and back
code-if-first-move = if that was the very first move, give up
code-step-that-way = take a step
code-queue-dead-ends = queue each dead end but the start and finish
code-fill-first = fill the first in the queue
code-queue-new-dead-end = if that leaves a new dead end, queue it
code-rest-is-the-way = what is not filled is the way

## Lesson: solvers

filling-fill-lesson = Fill every dead end but the start and finish, and each new one that leaves.
filling-fill-at = Filling the dead end at { $to }.
search-nearest-lesson = Take the waiting cell that is the fewest steps from the start, and queue its new neighbours. Each cell shows its steps.
search-nearest-at = Searching { $to }. Every cell nearer the start is done.
search-newest-lesson = Take the cell that was found last, and stack its neighbours. So follow one passage to its end, and then go back to the last fork. Each cell shows its depth.
search-newest-at = Searching { $to }, the newest cell on the stack.
search-newest-doing = Searching down one passage, as deep as it goes.
search-cheapest-lesson = Take the waiting cell that is cheapest to reach, and work out what each neighbour costs by way of it. Each cell shows its cost so far, g.
search-cheapest-at = Searching { $to }. Every cell that is cheaper to reach is done.
search-cheapest-doing = Searching outward from the start, cheapest cells first.
search-closest-lesson = Take the waiting cell that looks closest to the finish, and forget what it cost to get there. Each cell shows h, the steps left if there were no walls.
search-closest-at = Searching { $to }, the waiting cell that looks closest to the finish.
search-closest-doing = Searching the cells that look closest to the finish first.
search-arrive-lesson = On taking the finish, stop. Each cell remembers where it was reached from, so follow those arrows back to the start.
search-arrive-at = Searching ends at { $to }, the finish, and the way is traced back.
search-arrive-doing = Searching ends at the finish, and the way is traced back to the start.
breadth-idea = It spreads like a ripple, one step at a time, so it finds a way with the fewest steps. It is blind to mud.
depth-idea = It is how a person explores with a ball of thread. It always finds a way, but among loops that may be a very long one.
dijkstra-idea = It is breadth-first search by cost instead of steps: the ripple slows down in mud. Without mud the two are the same.
greedy-idea = It heads straight for the finish, so it often visits few cells. Walls and mud mislead it, and its way need not be the best.
a-star-idea = It adds the aim of greedy search to the care of Dijkstra. Since h never overestimates, the way that it finds is still the cheapest.
follower-idea = It needs no map and no memory, so it works from inside a maze. In a perfect maze all the walls hang together, so it cannot fail.
filling-idea = It needs the whole map, and never looks for the finish. In a perfect maze only the solution is left, but loops stay too.
search-likeliest-lesson = Take the waiting cell with the least f = g + h. Here g is the cost so far, and h is the steps left if there were no walls. Each cell shows f, and above it g and h if there is room.
search-likeliest-at = Searching { $to }. No waiting cell has a lower f.
follower-follow-lesson = Keep the left hand on the wall. Where there are loops, this can miss the finish.
follower-follow-at = Following the left-hand wall through { $to }.
follower-lost-at = Lost, and back at the start: this wall never touches the finish.
filling-fill-doing = Filling dead ends, from their tips inward.
search-nearest-doing = Searching outward from the start, nearest cells first.
search-likeliest-doing = Searching the most promising cells first.
follower-follow-doing = Following the left-hand wall.

## The page

download-game-kit = Download game kit
about-kit = A zip of the PDF, the notes, and for each level its pictures, a battle map and a Universal VTT file
download-foundry = Download Foundry module
plan-by-theme = By the theme
own-tables = Add your own tables
about-tables = Write a heading, and under it an entry on each line. Entries under Foes, People, Dangers, Treasure, Details or Encounters go into the notes first. Any other table, such as Rumours, is printed with the first level.
at-the-table = At the table
run-at-the-table = Run at the table
stop-running = Stop running
open-players-window = Open the players' window
about-players-window = Drag that window to a second screen, and double-click it to fill the screen. It shows only what you reveal. To change level takes the party there.
hide-this-level = Hide this level again
how-to-reveal = Click a room, a corridor or a secret door to show it to the players, and again to hide it. They cannot see what is dark.
how-to-move-party = Click where the party goes, or use the arrow keys. The players see that place, and stairs take them to the next level.
how-to-read-notes = Click a room to read its note. The players see nothing of it.
players-window = The players' map
players-waiting = The map appears here when the game master presses Run at the table, in this same browser.
players-picture = What the party has seen of the dungeon
about-players-view = Pictures, PDFs, VTT files and Tiled maps now hold no numbers, keys, secret doors, notes or seed. The link, JSON, text, Markdown and the Foundry module stay the master's, so keep those to yourself.
statistics-of-both-mazes = Statistics of both mazes
about-walks = The walks so far, by their number of steps
statistics = Statistics
start-and-finish = Start and finish
edit-walls = Edit walls
open-a-maze = Open a maze…
your-own-algorithm = Your own algorithm
about-own-algorithm = Have your program print its grid's size, and then a line for each step. A cell is row × width + column, from 0.
open-a-trace = Open a trace…
steps-legal = Every step is legal.
steps-illegal = Steps that are not legal: { $count }. The first is step { $first }.
what-opens = Drop, paste or type a maze here: text or a picture
take-a-photo = Take a photo
maze-box = A maze in text
solve-typed = Solve text
typed-maze = Typed maze
type-a-maze-first = Type or paste a maze into the box first, with one line for each row.
wall-character = Wall character
wall-character-field = “Wall character” in the Solve tab
wall-is-one-character = Give one character, such as # or 1.
swap-wall-and-floor = Swap wall and floor
show-the-picture = Show the picture
show-walls-read = Walls as read
correct-the-reading = On the picture
review-tools =
    .ends = Start and finish
    .crop = Crop
    .add-wall = Add wall
    .remove-wall = Remove wall
reset-reading = Reset
close-picture = Close the picture
picture-is-not-kept = This picture is not kept when you leave, so download the PNG to keep the answer.
picture-of-review = Your picture of a maze, with the walls and the way that were found in it
review-key = Blue shows the walls.
picture-solved = Solved: the red line is the way. Tap to choose other ends.
no-way-in-review = No way was found between these ends. Correct the reading, or choose others.
picture-solved-in-doubt = Check the red line: it may pass through a faint or broken wall.
tap-the-start = Tap the start, and then the finish.
tap-the-finish = Now tap the finish.
picture-unread = This picture could not be read as it is. Crop it, swap wall and floor, or move the threshold.
how-to-crop = Drag a frame round the maze.
how-to-add-wall = Draw across a leak to close it.
how-to-remove-wall = Draw over a smudge or a line to take it away.
no-way-to-draw = No way has been found yet. Tap the start and the finish, or correct the reading.
print-the-png = To print the answer, download the PNG and print that.
places-and-moves = Check a list of moves
about-moves = Places are a column and a row from 0, such as 3,4. Moves are N, E, S and W, or U, R, D and L. The picture shows how far they get.
about-places = Places are a column and a row from 0, such as 3,4. Moves can be checked only in a square maze.
one-shape-legend = Picture
your-maze = Your maze
how-to-edit-walls = Click or tap a wall to open or close it. With a mouse, you can drag across several.
how-to-move-ends = Drag either mark to any cell.
ends-and-solvers = Solvers, ends and statistics
how-to-move-by-touch = Draw the way with your finger.
legend = Legend
cancel = Cancel
restart = Restart
restart-tip = Restart (Home)
step-back = Step back
step-back-tip = Step back (←)
play-tip = Play or pause (Space)
one-step = Step
step-tip = Step (→)
next-phase = Next phase
next-phase-tip = Next phase (P)
finish-run = Finish
finish-tip = Finish (End)
timeline = Timeline
speed = Speed
zoom-out = Zoom out
zoom-out-tip = Zoom out (−)
zoom-in = Zoom in
zoom-in-tip = Zoom in (+)
fit-to-window = Fit to window
fit-tip = Fit to window (0)
previous-pages = Previous pages
next-pages = Next pages
page-number = Page
perfect-maze = The result is a perfect maze:
perfect-maze-means = exactly one path joins any two cells, with no loops and nothing walled off. So any two cells will do for a start and a finish.
braided-maze = Braiding adds loops, so this is no longer a perfect maze. The solution is a shortest path, or with mud the cheapest.
undo = Undo
undo-tip = Undo (Ctrl+Z)
redo = Redo
redo-tip = Redo (Ctrl+Shift+Z)
copy-link = Copy link
download-png = Download PNG
play-this-maze = Play this maze
play-this-dungeon = Play this dungeon
inside-the-algorithm = Inside the algorithm
rooms-and-corridors = Rooms and corridors
paint-by-hand = Paint by hand
fill-outline = Fill outline
threshold = Threshold
pick-parts = Pick parts of the picture
how-to-pick-parts = The blue parts make the shape. Tap a part to add or remove it.
start-from-one-cell = Start from one cell
remove-shape = Remove shape
take-back = Take back
shape-stays-legible = A shape is never made too small to recognise, so it may come out harder than you asked.
style = Style
reopen-file = Open a project or a download…
files-and-printing = Files and printing
download-svg = Download SVG
download-pdf = Download PDF
download-txt = Download text
download-moves = Download moves
download-bits = Download wall bits
download-maz = Download MAZ
download-num = Download NUM
download-json = Download JSON
download-trace = Download trace
download-tiled-map = Download Tiled map
download-universal-vtt = Download Universal VTT
download-markdown-notes = Download Markdown notes
tiled-map = Tiled map
download-stl = Download STL
download-cutting-svg = Download cutting SVG
workshop = SVG, 3D printing and cutting
copy-moment = Copy link to this step
download-gif = Download GIF
this-step-as-png = This step as PNG
this-step-as-svg = This step as SVG
about-gif = The GIF plays at the speed that is set. It shows the solver, if there is one.
embed-code = Embed code
copy-embed-code = Copy embed code
share-and-embed = Share and download
key-space = Space
play-or-pause = Play or pause
key-home = Home
key-end = End
restart-or-finish = Restart, finish
slower-or-faster = Slower, faster
new-or-solution = New, solution
key-control = Ctrl
undo-or-redo = Undo; with Shift, redo
key-escape = Esc
explore-or-leave = Play this maze, leave
zoom-or-fit = Zoom, fit
key-shift = Shift
pan = Pan
keyboard = Keyboard
language-menu = Language
examples = Examples
manual = Manual
help-and-language = Help and language
it-is-yours = What you make here is yours, to share or to sell. Nothing leaves your device.
example-hunt = The hunt, cell by cell
about-hunt-example = Step through the scan as the textbook has it.
example-a-star = A* in the mud
about-a-star-example = See g, h and f in every cell.
example-race = A race
about-race-example = Dijkstra is thorough, and greedy search is quick.
example-wilson = Wilson's random walk
about-wilson-example = Loops are erased until the path finds the maze.
example-kruskal = Kruskal's sets
about-kruskal-example = Islands of hexagons merge into one.
example-circle = A distance map
about-circle-example = A round maze, coloured from its centre.
example-weave = A weave
about-weave-example = Paths go over and under each other.
example-word = A word
about-word-example = Type any name, and it becomes a maze.
example-hidden = A hidden picture
about-hidden-example = Shade the way through, and a heart appears.
example-fish = For a child
about-fish-example = A fish, with a story at its ends.
example-centre = To the centre
about-centre-example = Find the middle of a round hedge maze.
example-fog = In the fog
about-fog-example = Find the key, and then the locked door.
example-floors = Two floors
about-floors-example = Take the stairs, and come out at the mark that matches.
example-loops = A check
about-loops-example = The loops are coloured, and the shortest way is drawn.
example-adventure = An adventure
about-adventure-example = Two levels, with notes for every room.
example-book = A puzzle book
about-book-example = Twenty-four mazes with answers, ready to print.
read-the-manual = Read the manual
about-examples = Open one, and then change anything in it.
modes = What to do
picture-and-playback = Picture and playback
settings = Settings
easiest = Easiest
hardest = Hardest
download-cover = Download cover
imprint = Ink and printing
cover = Cover
cover-on-show = The cover: back, spine and front. For { $pages } pages the spine is { $spine } mm.
download-front = Download front as PNG
no-pack = Plain
own-ages = Own range
own-pictures-and-font = Your pictures and font
about-own-files = PNG, JPEG or SVG, and TTF or OTF, up to 25 MB each. They stay on this device, and go into the project file but not into a link.
worksheets = Worksheets for a class
spell-each-name = Spell each name along the way
difficulty-and-grids = Difficulty and grids
this-page = This page
all-pages = All pages
page-and-what = Page { $page }: { $what }
chosen-puzzle = Page { $page } of { $pages } has puzzle { $number } of { $count }, with an effort of { $effort }.
choose-a-page = Choose a page to change it.
reroll-page = Re-roll
easier = Easier
harder = Harder
lock-page = Lock
open-page = Open
copy-page = Copy
delete-page = Delete
move-earlier = Earlier
move-later = Later
move-to-page = Move to page
page-heading = Heading
page-words = Words
own-hero = Your hero
own-goal = Your goal
choose-picture = Choose a picture
remove-file = Remove: { $what }
other-story = Other story
add-a-page = Add a page
add-to-book = Add to my book
put-back = Put back in the book, as page { $page }
about-putting-back = There it takes the book's theme, ink and paper.
page-is-locked = This page is locked. Press Lock again to change it.
as-easy-as-can-be = This maze is as small as one with real choices can be.
not-for-this-page = That tool is not for this kind of page.
before-you-print = Before you print
nothing-to-reject = Checked for printing: no problem found.
many-shapes-legend = Pictures, one for each puzzle
download-zip = Download zip
paper-examples = 7x10, or 170x240mm
other-paper-size = Other paper size
adventure-title = Adventure title
notes-heading = Notes
write-over-notes = Write over any of them. The lines in italics follow the map.
average-seeds = Average 100 seeds
hunt-more-often = Hunt more often
race-two-solvers = Race two solvers
dismiss = Dismiss
how-to-move = Drag along the passages, or use the arrow keys or WASD.
how-to-walk = Walk and turn with the arrow keys or WASD, or drag. Tap a key for one step.
how-to-walk-by-touch = Drag up to walk and sideways to turn, or tap.
how-to-move-diagonally = Q, E, Z and C go diagonally.
fog = Fog
try-again = Try again
start-over = Start over
leave = Leave
discard = Discard
keep-it = Keep it
discard-question = Discard this game?
saved-games = Saved games
site-title = Volund: mazes and dungeons
type-a-word = Type a name
loading = Loading…

## Changing a dungeon

edit-the-map = Edit the map
done-editing = Done
tools = Tools
tool-and-key = { $tool } ({ $key })
kind-field = Kind
name-field = Name
number-field = Number
shape-field = Shape
column-field = Column
row-field = Row
room-width = Wide
room-height = High
room-rectangle = Rectangle
room-round = Round
room-cross = Cross
room-pillared = Pillared
room-cave = Cave
tiles-wide = { $count } wide
opened-by = Opened by
no-key = No key
a-new-key = A new key
note-on-thing = Note
hook-field = Hook
delete-chosen = Delete
nothing-chosen = Nothing is selected
choose-room = Select room { $number }
how-to-select = Select a room, a door or anything else, then drag it to move it. Drag a room's wall to resize it.
how-to-draw-a-room = Drag across the map to draw a room.
how-to-dig = Drag to dig a corridor, or to add floor within a room.
how-to-fill = Drag to fill the floor with rock.
how-to-place-a-door = Click or tap a wall or a corridor to put a door there.
how-to-place = Click or tap the floor to put it there.
how-to-place-a-way-in = Click or tap an outer wall, or the end of a corridor.
how-to-draw-by-keys = On a keyboard, 1 to 9 pick a tool and the arrows move a cursor. Enter takes hold and lets go.
cursor-on = { $what }, at { $place }.
cursor-holding = Moving, now at { $place }: { $what }. Enter lets go, and Escape puts it back.
levels-and-sheet = Levels and sheet
add-a-level = Add a level
remove-this-level = Remove this level
grow-the-sheet = Grow the sheet
grow-up = Grow the sheet upward
grow-right = Grow the sheet to the right
grow-down = Grow the sheet downward
grow-left = Grow the sheet to the left
start-from-an-empty-sheet = Start from an empty sheet
draw-or-open = Draw or open your own
open-a-dungeon = Open a dungeon
about-opening-dungeons = Watabou's One Page Dungeon as JSON, donjon's JSON or TSV, or a file from Volund.
keep-and-reroll = Keep and re-roll
reroll-note = Re-roll note
reroll-contents = Re-roll contents
reroll-level = Re-roll this level
reroll-the-rest = Re-roll the rest
lock-room = Lock room
lock-level = Lock this level
about-locking = Rooms and levels that you lock stay as they are when the rest is re-rolled.
nothing-to-roll = A locked level is not re-rolled. Unlock it first.
level-is-locked = Level { $level } is locked, or has a locked room. Unlock that first.
about-settings-of-own-map = The map is your own now. Theme and Levels change it at once, and the others shape the next level that you re-roll.
applies-to-rolls = This will shape the next level that you re-roll.
map-left-behind = Your own map is in My work, and Undo brings it back.
about-facts = Worked out from the map
elsewhere-on-the-level = Elsewhere on this level
map-scale = { $feet } ft ({ $square } a square)
map-north = North
names = Names
about-names = Change a name here, and it changes in every note.
villain = Villain
prize = Prize
other-name = Name
add-a-name = Add a name that your notes use
waiting-heading = Notes without a room
about-waiting = You wrote these for rooms that have gone. Select a room to put one there.
place-words = Put in a room
place-words-in = Put in room { $number }
discard-all = Discard all
choose-a-room-first = First select a room on the map.
words-now-wait = What you wrote is kept under “Notes without a room”.
words-are-waiting = Some typed notes have no room on this map, so only the link and the project file hold them.
will-not-print = { $character } will print as a box. The fonts have Latin, Greek and Cyrillic letters, signs and emoji.
will-not-print-at = { $character } in { $place } will print as a box. The fonts have Latin, Greek and Cyrillic letters, signs and emoji.
lost-reference = The words in { $place } point to a room that is gone. Look there for "room ?".
in-title-or-hook = the title or the hook
in-a-name = a name
in-room-of-level = room { $room } of level { $level }
in-level-note = the note for level { $level }
in-note-at = the note at { $place } of level { $level }
check-heading = Check
all-is-sound = Everything can be reached, and every lock has its key.
problem-on-level = Level { $level }: { $problem }
problem-no-entrance = There is no way in. Place an entrance in an outer wall.
problem-rooms = { NUMBER($count) ->
        [one] Room { $rooms } cannot be reached.
       *[other] Rooms { $rooms } cannot be reached.
    }
problem-floor = The corridor at { $place } cannot be reached.
problem-exit = The way out cannot be reached.
problem-key-missing = The lock at { $place } needs the { $key }, which is nowhere on the map.
problem-key-locked-in = The { $key } lies behind its own lock.
problem-key-unreached = The { $key } cannot be reached.
problem-stairs = The stairs at { $place } lead nowhere.
problem-door = The door at { $place } leads nowhere.
no-way-on-this-level = The way through does not cross this level.
find-the-far-end = Find your way to the far end of the dungeon.
picture-of-own-dungeon = A dungeon, { $size }
at-the-edge = That is too near the edge of the sheet. Grow the sheet to make space.
room-in-the-way = Room { $number } is in the way.
room-sides = A room's sides must be from 1 to { $most } tiles.
no-space-for-doors = There is no space there for the room's doors.
no-space-for-contents = The room would be too small for what is in it.
would-cover-a-way-in = The room would cover the entrance or the way out.
tile-is-taken = Something is there already.
needs-floor = That must stand on the floor.
needs-an-outer-wall = That must be in a wall with floor on one side only.
door-needs-a-wall = A door must be in a room's wall or in a corridor.
number-up-to = Give a whole number from 1 to { $most }.
sheet-too-narrow = A sheet must be at least { $least } tiles each way.
sheet-would-cut = That size would cut off part of the map.
level-count = A dungeon has from 1 to { $most } levels.
too-many-tiles-to-draw = A dungeon that is edited or opened may have at most { $most } tiles on all its levels together, and this would have { $tiles }.
too-many-rooms = A level that is edited or opened may have at most { $most } rooms.
too-many-things = A level that is edited or opened may have at most { $most } doors, keys and props.
too-many-keys = A dungeon may have at most { $most } keys.
too-many-names = A dungeon may have at most { $most } added names.
words-too-long = This may be at most { $most } characters long.
notebook-full = A dungeon's notes may have at most { $most } characters in all.
not-for-own-map = { $setting } cannot change a dungeon that was edited or opened. Edit the dungeon on the page.

## The tabs

tagline = Watch, play, print and solve mazes and dungeons.
compare-two = Compare two
watch-one-maze = Back to one maze
grid-and-colours = Grid and colours
take-it-further = Do more with it
take-the-left-maze = Do more with the left maze
print-this-maze = Print this maze
watch-this-maze = Watch this maze
check-this-maze = Check and edit it
make-a-book-like-it = Make a book like it
open-this-dungeon = Open this dungeon
examples-to-try = Examples to try
print-it = Print
sheet-on-show = { NUMBER($pages) ->
        [one] Your sheet, as it prints on { $paper }.
       *[other] Sheet { $page } of { $pages }, as it prints on { $paper }.
    }
paper-and-heading = Paper, heading and answer
change-the-shape = Paint or hide the picture
size-and-difficulty = Size and difficulty
own-colours-and-png = Your own colours, and PNG
a-maze-to-try = A maze to try it on
downloads = Downloads
kind-of-dungeon = Kind of dungeon
pictures-and-words = Pictures and names
size-and-algorithm = Size and algorithm

## My work

my-work = My work
no-work-yet = Whatever you type, paint, edit or open is kept here as you go. There is nothing yet.
about-my-work = These are kept in this browser alone. Save a file to keep one safe, or to take it to another device.
name-of-work = Name
action-on-work = { $action }: { $name }
open-work = Open
copy-work = Copy
save-work = Save file
delete-work = Delete
delete-for-good = Delete it
delete-question = Delete { $name }? This cannot be undone.
copy-of = Copy of { $name }
save-project-file = Save project file
work-refused = The browser's storage is full or refused, so your latest work is not kept.
work-unsaved = The browser could not store this, so My work has it only until you close the page. Save its file, or delete other work to make room.
work-overtaken = This was changed in another tab too, so yours goes on as a copy in My work.

## Why the page cannot run. failure.js reads these, each as one plain line

failure =
    .crash = Volund hit a fault and has stopped. Reload the page: the address still holds your maze.
    .file = Volund cannot run when it is opened as a file. Serve its folder from a web server, even a local one.
    .old = This browser is too old for Volund. It needs Chrome or Edge 108, Firefox 102 or Safari 16 (iOS 16), or later.
    .switched-off = Volund needs WebAssembly, which is switched off in this browser. Lockdown Mode and strict security settings do that: allow this site, and reload.
    .unfetched = Volund could not load its files. Check your connection and reload. If that does not help, the site is missing a file.

## The labels of options and keywords, by their names in a link

props =
    .altar = Altar
    .statue = Statue
    .well = Well
    .coffin = Coffin
    .table = Table
    .crates = Crates
    .chest = Chest
    .brazier = Brazier
    .pool = Pool
    .throne = Throne
    .rubble = Rubble
    .column = Column
    .marker = See the notes
    .bed = Bed
    .shelves = Shelves
    .barrel = Barrel
    .bench = Bench
    .cage = Cage
    .rack = Rack
    .anvil = Anvil
    .cauldron = Cauldron
    .cart = Cart
    .bones = Bones
    .mushrooms = Mushrooms
    .stalagmite = Stalagmite
    .winch = Winch
    .water = Water
    .rails = Rails

stories =
    .none = None
    .mouse = Help the mouse find the cheese
    .rabbit = Help the rabbit find the carrot
    .dog = Help the dog find the bone
    .cat = Help the cat find the wool
    .bee = Help the bee find the flower
    .monkey = Help the monkey find the banana
    .squirrel = Help the squirrel find the nut
    .bird = Help the bird find its nest
    .hen = Help the hen find her chick
    .pig = Help the pig find the pear
    .frog = Help the frog find the water lily
    .snail = Help the snail find the mushroom
    .caterpillar = Help the caterpillar find the leaf
    .ant = Help the ant find the biscuit
    .crab = Help the crab find the shell
    .turtle = Help the turtle find the island
    .penguin = Help the penguin find the fish
    .panda = Help the panda find the bamboo
    .dinosaur = Help the dinosaur find its egg
    .dragon = Help the dragon find the castle
    .wizard = Help the wizard find the key
    .parrot = Help the parrot find the treasure
    .boat = Help the boat find its anchor
    .ghost = Help the ghost find the pumpkin
    .snowman = Help the snowman find the present
    .robot = Help the robot find the light bulb
    .alien = Help the alien find the spaceship
    .rocket = Help the rocket find the planet
    .car = Help the car find the way home
    .ball = Help the ball find the goal

picks =
    .mix = A mix
    .newest = Newest
    .oldest = Oldest
    .random = Random

scans =
    .rows = By rows
    .columns = By columns
    .random = At random

grids =
    .square = Square
    .hex = Hexagons
    .triangle = Triangles
    .circle = Circle
    .organic = Organic

themes =
    .any = By the seed
    .crypt = Crypt
    .mine = Mine
    .temple = Drowned temple
    .fortress = Fortress
    .laboratory = Laboratory

table-tools =
    .reveal = Reveal or hide
    .move = Move the party
    .read = Read a note

plans =
    .scatter = Scattered
    .halls = Halls
    .caverns = Caverns
    .mine = Mine

tones =
    .wry = Wry
    .grim = Grim

parties =
    .average = Average
    .weak = Weak
    .strong = Strong

solvers =
    .none = None
    .breadth-first = Breadth-first search
    .depth-first = Depth-first search
    .dijkstra = Dijkstra
    .greedy = Greedy best-first
    .a-star = A*
    .wall-follower = Wall follower
    .dead-end-filling = Dead-end filling

grades =
    .easy = Easy
    .medium = Medium
    .hard = Hard
    .expert = Expert

orientations =
    .auto = To suit
    .portrait = Portrait
    .landscape = Landscape

stocks =
    .white = White
    .cream = Cream
    .premium = Premium colour

looks =
    .hedge = Hedge
    .stone = Stone
    .brick = Brick
    .ice = Ice

riders =
    .shortest = Shortest way
    .wall-follower = Wall follower
    .depth-first = Depth-first search

packs =
    .ocean = Ocean
    .space = Space
    .farm = Farm
    .dinosaurs = Dinosaurs
    .halloween = Halloween
    .winter = Winter
    .vehicles = Vehicles
    .fairy-tale = Fairy tale

pack-titles =
    .ocean = Ocean Mazes
    .space = Space Mazes
    .farm = Farm Mazes
    .dinosaurs = Dinosaur Mazes
    .halloween = Halloween Mazes
    .winter = Winter Mazes
    .vehicles = Mazes on the Move
    .fairy-tale = Fairy Tale Mazes

inks =
    .colour = Colour
    .black = Black, to colour in

cover-layouts =
    .round = Round
    .samples = Samples
    .poster = Poster
    .title = No maze
    .bare = No words

page-kinds =
    .puzzle = Maze
    .title = Title page
    .copyright = Copyright
    .how-to = How to play
    .answers = Answers
    .text = Text
    .picture = Picture
    .belongs-to = Belongs to
    .certificate = Certificate
    .blank = Blank

audiences =
    .ages-4-6 = Ages 4 to 6
    .ages-7-10 = Ages 7 to 10
    .teens = Teens
    .adults = Adults

tabs =
    .watch = Watch
    .play = Play
    .print = Print
    .solve = Solve
    .book = Book
    .dungeon = Dungeon
    .compare = Compare

kinds =
    .maze = Maze
    .dungeon = Dungeon
    .compare = Compare
    .book = Book

zip-files =
    .svg = SVG files
    .png = PNG files

dungeon-presets =
    .classic = Classic
    .adventure = Adventure

colour-presets =
    .classic = Classic
    .blueprint = Blueprint
    .parchment = Parchment
    .hedge = Hedge
    .night = Night

wall-styles =
    .lines = Lines
    .blocks = Blocks
    .rounded = Rounded paths

map-styles =
    .stone = Stone
    .ink = Hatched ink
    .blue = Classic blue

viewers =
    .master = Master
    .players = Players

languages =
    .en = English
    .is = Íslenska
    .es = Español

ends =
    .none = None
    .suggested = Suggested
    .across = Across
    .corners = Corners
    .centre = To the centre
    .longest = Longest path
    .random = Anywhere
    .cells = Chosen cells

formats =
    .txt = Text
    .png = PNG
    .svg = SVG
    .pdf = PDF
    .json = JSON
    .trace = Trace
    .stats = Statistics
    .tmj = Tiled JSON
    .tmx = TMX
    .stl = STL
    .cut = Cutting file
    .cover = Cover
    .tileset = Tileset
    .uvtt = Universal VTT
    .zip = Zip
    .md = Markdown
    .kit = Game kit
    .check = Check
    .gif = GIF
    .project = Project
    .moves = Moves
    .bits = Wall bits
    .maz = MAZ
    .num = NUM
    .foundry = Foundry module

drawings =
    .heart = Heart
    .star = Star
    .triangle = Triangle
    .hexagon = Hexagon
    .diamond = Diamond
    .fish = Fish
    .angelfish = Angelfish
    .whale = Whale
    .dolphin = Dolphin
    .octopus = Octopus
    .turtle = Turtle
    .seal = Seal
    .penguin = Penguin
    .shell = Shell
    .snail = Snail
    .butterfly = Butterfly
    .ladybird = Ladybird
    .frog = Frog
    .dinosaur = Dinosaur
    .elephant = Elephant
    .hippo = Hippo
    .rhino = Rhino
    .camel = Camel
    .panda = Panda
    .cat = Cat
    .rabbit = Rabbit
    .hedgehog = Hedgehog
    .pig = Pig
    .sheep = Sheep
    .unicorn = Unicorn
    .duck = Duck
    .chick = Chick
    .swan = Swan
    .owl = Owl
    .rocket = Rocket
    .car = Car
    .truck = Truck
    .ship = Ship
    .house = House
    .castle = Castle
    .crown = Crown
    .robot = Robot
    .ghost = Ghost
    .pumpkin = Pumpkin
    .snowman = Snowman
    .bell = Bell
    .present = Present
    .balloon = Balloon
    .cupcake = Cupcake
    .teapot = Teapot
    .cheese = Cheese
    .egg = Egg
    .pear = Pear
    .lemon = Lemon
    .strawberry = Strawberry
    .mushroom = Mushroom
    .tree = Tree
    .fir = Fir
    .leaf = Leaf
    .clover = Clover
    .cloud = Cloud
    .umbrella = Umbrella
    .shirt = Shirt
    .gem = Gem

algorithms =
    .aldous-broder = Aldous-Broder
    .backtracker = Backtracker
    .binary-tree = Binary tree
    .eller = Eller
    .growing-tree = Growing tree
    .hunt-and-kill = Hunt-and-Kill
    .kruskal = Kruskal
    .prim = Prim
    .recursive-division = Recursive division
    .reveal = Hidden picture
    .sidewinder = Sidewinder
    .wilson = Wilson

papers =
    .a4 = A4
    .letter = Letter
    .a3 = A3
    .a5 = A5
map-tools =
    .select = Select
    .room = Room
    .dig = Dig
    .fill = Fill
    .door = Door
    .key = Key
    .stairs = Stairs
    .prop = Prop
    .way-in = In or out

options =
    .v = Version
    .kind = Kind
    .width = Width
    .height = Height
    .seed = Seed
    .audience = Age
    .variant = Variant
    .algorithm = Algorithm
    .scan = Scan
    .walk-limit = Walk limit
    .slow-hunt = Hunt cell by cell
    .pick = Pick
    .weave = Weave %
    .braid = Braid %
    .vs-algorithm = Right algorithm
    .vs-scan = Right scan
    .vs-walk-limit = Right walk limit
    .vs-pick = Right pick
    .vs-braid = Right braid %
    .grid = Grid
    .text = Name or word
    .words = Words, one for each puzzle
    .shape = Shape
    .reveal = Hide it in the solution
    .fit = Size puzzles to the paper
    .wrap = Wrap long words
    .invert = Invert
    .crop = Crop
    .preset = Adventure
    .levels = Levels
    .level = Level
    .corridor-width = Corridor width
    .shaped-rooms = Shaped rooms %
    .caves = Caves %
    .secrets = Secret doors %
    .locks = Locks a level
    .theme = Theme
    .room-attempts = Room attempts
    .room-min = Smallest room
    .room-max = Largest room
    .loops = Loops %
    .dead-ends = Dead ends kept %
    .difficulty = Difficulty
    .count = Count
    .ends = Ends
    .solver = Solver to watch
    .vs-solver = Right solver
    .mud = Mud %
    .distances = Distance map
    .check = Check the maze
    .solution = Solution
    .view = Players' view
    .cell-size = Cell size, px
    .margin = Margin, px
    .wall-width = Thickness
    .dpi = DPI
    .walls = Walls
    .story = Story
    .style = Map style
    .legend = Title and legend in files
    .colours = Colours
    .wall-colour = Wall colour
    .background = Background
    .transparent = Transparent in files
    .solution-colour = Route colour
    .paper = Paper
    .orientation = Orientation
    .footer = Size and seed in the footer
    .answer = Answer page
    .all-levels = Every level in the PDF and notes
    .battle-map = PDF at an inch a square
    .title = Heading
    .subtitle = Subtitle
    .author = Author
    .copyright = Copyright notice
    .blurb = Back cover text
    .how-to = How-to page
    .blank-backs = Blank backs
    .stock = Paper colour, for the spine
    .per-page = Per page
    .files = Zip holds
    .cell-mm = Cell, mm
    .size-mm = Longer side, mm
    .height-mm = Wall height, mm
    .base-mm = Base, mm
    .kerf-mm = Kerf, mm
    .hook = Hook
    .notes = Notes
    .step = Step
    .speed = Speed
    .embed = Embed
    .lang = Language
    .edits = Edited walls
    .paint = Painted cells
    .layout = Opened maze
    .mask = Your own picture
    .from = Start place
    .to = Finish place
    .moves = Moves to check
    .ends-after = Edits before the ends
    .map = Map
    .notebook = Typed notes
    .plan = Plan
    .rooms = Rooms
    .tone = Tone
    .party = Party
    .tables = Your own tables
    .one-page = Notes on the map's page
    .floors = Floors
    .portrait = Portrait
    .ages = Ages
    .pages = Pages
    .class = Class list
    .trail = Letters or numbers along the way
    .pack = Theme
    .scene = Story number
    .ink = Ink
    .heading = Heading on every puzzle
    .hero = Hero
    .goal = Goal
    .backdrop = Background
    .cover-picture = Own picture
    .font = Font
    .cover-layout = Layout
    .bleed = Colour to the edge
    .page-list = The page

book-options =
    .width = Cells across
    .height = Cells down
    .seed = Book seed
    .grid = Grids
    .difficulty = Difficulty
    .title = Title

dungeon-options =
    .algorithm = Corridor algorithm
    .difficulty = Difficulty
    .title = Title

compare-options =
    .algorithm = Left algorithm
    .solver = Left solver
    .mud = Mud %
