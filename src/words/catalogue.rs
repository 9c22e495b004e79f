//! Every message, in English. The labels of options and keywords stand in their own declarations.
//!
//! `{name}` is filled by the value of that name, and `{name|one|many}` by the form that suits its number.
//! `{setting}` is the setting at fault.

macro_rules! catalogue {
    ($($id:ident: $english:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Text {
            $($id),*
        }

        impl Text {
            pub fn english(self) -> &'static str {
                match self {
                    $(Self::$id => $english),*
                }
            }
        }
    };
}

catalogue! {
    // Joints
    Verbatim: "{text}",
    Comma: "{first}, {second}",
    Or: "{first} or {second}",
    InFile: "{file}: {problem}",

    // The legend
    KeyOnTheStack: "On the stack",
    KeyOneColourToASet: "One colour to a set",
    KeyOnTheList: "On the list",
    KeyFrontier: "Frontier",
    KeyNextChamber: "Next chamber",
    KeyCurrentRun: "Current run",
    KeyPathSoFar: "Path so far",
    KeyErasedLoop: "Erased loop",
    KeyFilled: "Filled",
    KeySearched: "Searched",
    KeyWaiting: "Waiting",
    KeyWalked: "Walked",
    KeyWalkedBack: "Walked back",
    KeyFinish: "Finish",
    KeyKey: "Key",

    // Work under way
    BusyReplaying: "Replaying",
    BusyAveraging: "Averaging",
    BusyMakingPuzzles: "Making puzzles",
    BusyDrawing: "Drawing",
    BusyPlacingActors: "Placing actors",
    BusyDiggingCorridors: "Digging corridors",
    BusyFillingDeadEnds: "Filling dead ends",
    BusyOpeningDoors: "Opening doors",
    BusyPlacingRooms: "Placing rooms",
    BusyClearingWalls: "Clearing walls",
    BusyDrawingPuzzles: "Drawing puzzles",
    BusyWriting: "Writing",
    BusySettingPages: "Setting pages",
    BusyJoiningIslands: "Joining islands",
    BusyMeasuringDistances: "Measuring distances",
    BusySolving: "Solving",
    BusyCarving: "Carving",
    BusyBraiding: "Braiding",
    BusyShaping: "Shaping",
    BusyWorking: "Working",

    // Failures
    MemoryRefused: "This device refused the {megabytes} MB of memory needed. Try a smaller size.",
    FontMissing: "The font could not be loaded. Check the connection and try again.",
    FontDamaged: "The font is damaged: {cause}.",
    GameNewer: "The saved game is from a newer version of Volund, so it was not resumed.",
    GameDamaged: "The saved game is damaged, so it was not resumed.",
    NoEntropy: "No fresh seed is to be had: {cause}.",

    // Files that cannot be read
    NotReadable: "this is neither text nor a picture that can be read.",
    CutCharacter: "the file is cut off in the middle of a character.",
    FileEmpty: "the file is empty.",
    FileTooLarge: "the file is too large. The limit is {megabytes} MB.",
    PictureDamaged: "the picture is cut off or damaged.",
    PictureBlank: "the picture shows no shape: it is all one colour, or all transparent.",
    PictureTooLarge: "the picture is {width} x {height} pixels. The limit is {limit} megapixels.",
    NoDotCell: "the text has no cell. In a file of only X and dots, the dots are the cells.",
    NoTextCell: "the text has no cell: spaces and dots are outside the shape.",
    TextTooLarge: "the text is too large. The limit is {limit} cells.",
    NoRecipe: "the file holds no recipe. Only a PNG, SVG or JSON file from Volund can be opened.",
    RecipeDamaged: "the recipe in the file is cut off or damaged.",
    LinkEmpty: "The link holds no recipe. A recipe looks like #v=1&kind=maze&seed=oak.",
    PictureUnsupported: "this kind of picture cannot be read. Use PNG or JPEG.",
    PictureDamagedBy: "the picture is cut off or damaged ({cause}).",

    // Settings that are refused
    MaskDamaged: "{setting} is cut off or damaged. Copy the whole link again.",
    NoLetter: "{setting} has no letter to fill.",
    GlyphMissing: "{setting} has {character} (U+{code}), which the font lacks. It covers Latin, Greek and Cyrillic.",
    EndsOffGrid: "{setting} must be from 0 to {last} in this maze.",
    OriginOffGrid: "{setting} must be a cell number from 0 to {last} in this maze.",
    NotAMaze: "{setting} must be maze to make a Maze.",
    MustBe: "{setting} must be {allowed}, not {given}.",
    AWholeNumber: "a whole number from {least} to {most}",
    AColour: "a colour such as 1a2b3c",
    AColourOrClear: "a colour such as 1a2b3c, or transparent",
    AListOf: "a list of {choices}",
    OrARange: "{grades}, or a range such as easy-hard",
    OrTwoCells: "{choices}, or two cell numbers such as 0,599",
    AnOrigin: "none, start, centre or a cell number",
    TooLong: "{setting} must be at most {most} characters long.",
    TwoShapes: "{setting} and {mask} each give a shape. Use one of them.",
    NeedsRows: "{setting} {algorithm} needs whole square rows, so it cannot fill {obstacle}.",
    TrianglesApart: "{setting} must be at least 2 on a triangle grid, or the rows do not touch.",
    RoomTooLarge: "{setting} must be at most {most} for a room to fit a {width} x {height} dungeon.",
    RoomsReversed: "{setting} must not be more than {other}.",
    RoomsEven: "{setting} and {other} must take in an odd size, such as 5 or 7: rooms line up with the corridors.",
    WallTooThick: "{setting} must be less than {other}, which is {size}.",
    NoCellLeft: "{setting} leaves no cell for the maze. Try a larger {width} and {height}.",
    NoCellOutside: "{setting} leaves no cell for the maze. Turn {invert} off.",
    GradeOutOfReach: "{setting} {wanted} is out of reach: these settings give {found} (effort {effort}). Try another algorithm or shape.",
    GradeNeedsOtherSize: "{setting} {wanted} is out of reach: these settings give {found} (effort {effort}). Leave {width} and {height} out, or change them.",
    NoMorePuzzles: "{setting} must be at most {most}: these settings give no more different puzzles.",

    // The command
    NotForTerminal: "This format is not text. Name a file with -o, or redirect the output.",
    OnlyLinks: "these are the puzzles' links. For the book, add -o book.pdf",
    NeedsTileset: "the map needs its tileset. Add -o FILE to get both, or use --format tileset",
    FreshSeed: "seed {seed}",

    // Files that cannot be written
    CannotWrite: "cannot write it: {cause}",
    FormatCannotHold: "{setting} {format} cannot hold {what}. Use {others}.",
    ABook: "a book",
    AMazeOnAGrid: "a maze on a {grid} grid",
    FormatTooSmall: "{setting} {format} holds at most {most} cells. Reduce {width} or {height}.",
    SheetTooSmall: "{setting} {format} cannot hold so many cells: a sheet holds about 165 x 240. Reduce {width} or {height}.",
    TooManyPixels: "The picture would be {width} x {height} pixels. The limit is {limit}. Give a smaller {setting}.",
    TextureLimit: "{side} a side for a tabletop",
    PixelLimit: "{across} across and {all} in all",
    ZipTooLarge: "The zip would pass the limit of {megabytes} MB. Reduce {setting} or {size}.",
    TooGreatToPrint: "{setting} is too great to print with 0.75 pt lines: at most {fits} fits. Reduce it, or {remedy}.",
    FittedTooGreatToPrint: "The size that was picked, {size}, is too large to print with 0.75 pt lines: at most {fits} fits. Give a smaller {setting}, or {remedy}.",
    FittingCells: "{width} x {height}",
    ExportInstead: "export SVG or PNG",
    ShortenTitle: "shorten the title",
    FewerOnAPage: "put fewer on a page",

    // The words of books and sheets
    SheetSolution: "Solution",
    SheetSeed: "seed {seed}",
    Answers: "Answers",
    BookTitle: "A Book of Mazes",
    PuzzlesOfGrade: "{count} {count|puzzle|puzzles}, {first}",
    PuzzlesOfGrades: "{count} {count|puzzle|puzzles}, from {first} to {last}",
    You: "You",
    WayOut: "Way out",
    AnswersBegin: "The answers begin on page {page}.",
    AnswerNumber: "Answer {number}",
    PuzzleNumber: "Puzzle {number}",
    SizeInCells: "{width} × {height}",
    SizeInRings: "{rings} {rings|ring|rings}",

    // Limits
    TooManyCells: "{width} and {height} give {cells} cells. The limit for {what} is {most}.",
    TooManyRings: "{height} gives {cells} cells. The limit for {what} is {most}.",
    SideTooLong: "{setting} must be at most {most} for {algorithm}.",
    TooManyPuzzles: "{setting} must be at most {most} for puzzles of this size.",
    FittedSizeRefused: "The size that would suit is {size}, but that cannot be made: {problem}",
    AMaze: "a maze",
    ADungeon: "a dungeon",
    AComparison: "a comparison",
    APuzzle: "a puzzle in a book",
    AShape: "a shape",
    AGrid: "a {grid} grid",
    ThisGrid: "this grid",
    AChosenDifficulty: "a chosen difficulty",

    // Links
    NewerLink: "This link is from a newer version of Volund (v={version}). Update Volund to open it.",
    LinkTooLong: "The link is too long. The limit is {limit} characters.",
    UnknownName: "Ignored the unknown name {name}. The nearest is \"{nearest}\".",
    NotForThisKind: "Ignored {name}: a {kind} has none.",
    LinkCutOff: "The link looks cut off. Copy the whole of it again.",

    // What empty fields show
    SizeByDifficulty: "by difficulty",
    BySize: "by size",
    NoLimit: "none",
    NoHeading: "none",

    // The titles of steps
    Start: "Start",
    StartingAt: "Starting at {to}.",
    Carve: "Carve",
    Wander: "Wander",
    Walk: "Walk",
    Backtrack: "Backtrack",
    North: "North",
    West: "West",
    Braid: "Braid",
    Join: "Join",
    Drop: "Drop",
    NextRow: "Next row",
    Grow: "Grow",
    Retire: "Retire",
    Hunt: "Hunt",
    Keep: "Keep",
    WallAcross: "Wall across",
    WallDown: "Wall down",
    Run: "Run",
    Close: "Close",
    Erase: "Erase",
    Rooms: "Rooms",
    Corridors: "Corridors",
    Doors: "Doors",
    DeadEnds: "Dead ends",
    Walls: "Walls",
    Actors: "Actors",
    Fill: "Fill",
    Search: "Search",
    Follow: "Follow",

    // Lesson: aldous broder
    AldousCharacter: "Every possible maze is equally likely. Quick to begin and slow to end.",
    AldousStartLesson: "Pick a random cell.",
    AldousCarveLesson: "Step to any neighbour at random. If it is unvisited, carve the way in.",
    AldousCarveAt: "First visit to {to}, so the way in is carved.",
    AldousWanderLesson: "If it was visited before, move there and carve nothing.",
    AldousWanderAt: "Passing over {to}, which is already in the maze.",

    // Lesson: backtracker
    BacktrackerCharacter: "The longest, most winding routes of all, and few dead ends.",
    BacktrackerStartLesson: "Put a random cell on the stack.",
    BacktrackerWalkLesson: "Carve to a random unvisited neighbour, and put it on the stack.",
    BacktrackerWalkAt: "Walking on through {to}, and stacking each cell.",
    BacktrackerBacktrackLesson: "When stuck, take cells off the stack until one has a way on.",
    BacktrackerBacktrackAt: "No way on from {from}. Going back along the stack.",

    // Lesson: binary tree
    BinaryCharacter: "The simplest of all. Every route drifts toward the top left corner.",
    BinaryUpLesson: "Toss a coin in each cell. On heads, or at the left edge, carve north.",
    BinaryUpAt: "Linking {to} to the north.",
    BinaryLeftLesson: "On tails, or along the top, carve west.",
    BinaryLeftAt: "Linking {to} to the west.",

    // Lesson: braid
    BraidLesson: "Open dead ends into a neighbour, another dead end if there is one.",
    BraidAt: "The dead end at {from} is opened into a loop.",

    // Lesson: eller
    EllerCharacter: "Needs only one row in memory, so it could go on for ever.",
    EllerJoinLesson: "Along the row, join some neighbours from different sets. In the last row, join all.",
    EllerJoinAt: "Joining {from} to the set on its right.",
    EllerPartAt: "Leaving the wall to the right of {from}.",
    EllerDropLesson: "Carve down at random, at least once from each set.",
    EllerDropAt: "Carving down from {from}, so that its set goes on.",
    EllerHoldAt: "Leaving the wall below {from}.",
    EllerNextRowLesson: "Cells reached from above keep their set. The rest start new ones.",
    EllerNextRowAt: "Moving down to the row that starts at {from}.",

    // Lesson: growing tree
    GrowingCharacter: "Picking the newest cell acts like the backtracker, and a random one much like Prim.",
    GrowingStartLesson: "Put a random cell on the list.",
    GrowingGrowLesson: "Pick a listed cell. Carve to a random unvisited neighbour, and list that too.",
    GrowingGrowAt: "Growing from {from}.",
    GrowingRetireLesson: "If it has no unvisited neighbour, take it off the list.",
    GrowingRetireAt: "Nothing can grow from {to}, so it leaves the list.",

    // Lesson: hunt and kill
    HuntKillCharacter: "Long winding passages and few dead ends, with no stack to keep.",
    HuntKillStartLesson: "Pick a random cell and mark it visited.",
    HuntKillWalkLesson: "Carve to a random unvisited neighbour, until there is none.",
    HuntKillWalkAt: "Walking on through {to}, never into a visited cell.",
    HuntKillHuntLesson: "Scan for the first unvisited cell beside a visited one. Link the two, and walk again.",
    HuntKillHuntAt: "The walk is over. Hunting from the top finds a new cell at {to}.",
    HuntKillHuntByColumnsAt: "The walk is over. Hunting from the left finds a new cell at {to}.",
    HuntKillHuntAtRandomAt: "The walk is over. Hunting at random finds a new cell at {to}.",

    // Lesson: kruskal
    KruskalCharacter: "Grows everywhere at once, into an even texture with many short dead ends.",
    KruskalJoinLesson: "Every cell starts as its own set. Take a random wall. If it parts two sets, open it and merge them.",
    KruskalJoinAt: "The wall beside {to} parts two sets, so it opens and they merge.",
    KruskalKeepLesson: "If both sides are in one set, keep the wall: a gap would make a loop.",
    KruskalKeepAt: "Both sides of the wall beside {to} are in one set, so it stays.",

    // Lesson: prim
    PrimCharacter: "Spreads out from its start, with many short dead ends and direct routes.",
    PrimStartLesson: "Pick a random cell. Its neighbours are the frontier.",
    PrimGrowLesson: "Link a random frontier cell to a random visited neighbour. Its other neighbours join the frontier.",
    PrimGrowAt: "Picked {to} from the frontier and linked it to the maze.",

    // Lesson: recursive division
    DivisionCharacter: "Adds walls instead of carving, which leaves long straight walls and boxes.",
    DivisionAcrossLesson: "Start with no walls. Split a tall chamber with a wall that has one gap.",
    DivisionAcrossAt: "A wall with one gap now runs across the chamber from {from} to {to}.",
    DivisionDownLesson: "Split a wide one downward. Go on until all are one cell thin.",
    DivisionDownAt: "A wall with one gap now runs down the chamber from {from} to {to}.",

    // Lesson: sidewinder
    SidewinderCharacter: "One long corridor along the top, and no dead end for someone heading up.",
    SidewinderRunLesson: "Toss a coin in each cell. On heads, and all along the top, carve east.",
    SidewinderRunAt: "The run goes on east to {to}.",
    SidewinderCloseLesson: "On tails, or at the edge, carve north from a random cell of the run.",
    SidewinderCloseAt: "The run ends, and opens north from {from}.",

    // Lesson: wilson
    WilsonCharacter: "Every possible maze is equally likely. Slow to begin and quick to end.",
    WilsonStartLesson: "Make one random cell the maze.",
    WilsonStartAt: "The maze begins as the one cell at {to}.",
    WilsonWanderLesson: "From an unvisited cell, wander at random and remember the path.",
    WilsonWanderAt: "Wandering through {to} in search of the maze.",
    WilsonEraseLesson: "When the path runs into itself, erase the loop.",
    WilsonEraseAt: "The path met itself at {to}, so the loop is erased.",
    WilsonCarveLesson: "When the path reaches the maze, carve all of it.",
    WilsonCarveAt: "The path has reached the maze. Carving it back through {to}.",

    // Lesson: dungeons
    RoomsPlaceLesson: "Try rooms of random size in random places. Turn down any that overlaps another.",
    RoomsPlaceAt: "A room fits at {from}.",
    RoomsRejectAt: "The room tried at {from} overlaps another.",
    CorridorsDigLesson: "Fill all the space around the rooms with a maze. Prim picks from its frontier at random.",
    CorridorsDigAt: "The maze of corridors reaches {to}.",
    CorridorsSeekAt: "Looking for a place to dig, at {to}.",
    DoorsOpenLesson: "Open each room at a random point of its edge, then join whatever is still cut off.",
    DoorsOpenAt: "A room is opened at {to}.",
    DoorsConnectAt: "A doorway at {to} joins a part that was cut off.",
    DoorsLoopAt: "A spare doorway at {to} makes a loop.",
    DeadEndsFillLesson: "Fill floor that has walls on three sides, from the tips inward.",
    DeadEndsFillAt: "Filling the dead end at {to}.",
    DeadEndsPaveAt: "The room at {from} gets its floor.",
    WallsClearLesson: "Clear away every wall that has no floor among its eight neighbours.",
    WallsClearAt: "Clearing spare walls along the row from {from}.",
    ActorsPlayerLesson: "Place the player, a locked door far away, and its key where it takes a detour.",
    ActorsPlayerAt: "The player starts at {to}.",
    ActorsExitAt: "The locked door is far away, at {to}.",
    ActorsKeyAt: "The key lies at {to}, off the way to the door.",

    // Lesson: solvers
    FillingFillLesson: "Fill every dead end but the start and finish, and each new one that leaves.",
    FillingFillAt: "Filling the dead end at {to}.",
    SearchNearestLesson: "Take the waiting cell nearest the start, and queue its neighbours.",
    SearchNearestAt: "Searching {to}. Every cell nearer the start is done.",
    SearchLikeliestLesson: "Take the waiting cell with the least sum of steps so far and steps left with no walls.",
    SearchLikeliestAt: "Searching {to}, the most promising cell that is waiting.",
    FollowerFollowLesson: "Keep the left hand on the wall. Where there are loops, this can miss the finish.",
    FollowerFollowAt: "Following the left-hand wall through {to}.",
    FollowerLostAt: "Back at the start: this wall never touches the finish.",
}
