//! A program that uses every public item that version 1.1 added. It is never edited: each release must compile and pass it.

use volund::{
    Algorithm, Audience, Builder, Difficulty, Door, DoorKind, Dungeon, Ends, Error, Format, Grid, Key, Maze,
    Recipe, Room, Stairs, Step, Steps, Tile, Wall,
};

#[test]
fn the_choices_keep_their_names() {
    use {Algorithm::*, Audience::*, Difficulty::*, Format::*};
    let algorithms = [
        HuntAndKill,
        Backtracker,
        Prim,
        Kruskal,
        Wilson,
        AldousBroder,
        GrowingTree,
        Eller,
        Sidewinder,
        BinaryTree,
        RecursiveDivision,
    ];
    assert_eq!(
        algorithms.map(Algorithm::name).join(" "),
        "hunt-and-kill backtracker prim kruskal wilson aldous-broder growing-tree eller sidewinder binary-tree recursive-division"
    );
    assert_eq!(
        [Grid::Square, Grid::Hex, Grid::Triangle, Grid::Circle].map(Grid::name),
        ["square", "hex", "triangle", "circle"]
    );
    assert_eq!([Easy, Medium, Hard, Expert].map(Difficulty::name), ["easy", "medium", "hard", "expert"]);
    assert_eq!(
        [Ages4To6, Ages7To10, Teens, Adults].map(Audience::name),
        ["ages-4-6", "ages-7-10", "teens", "adults"]
    );
    let kinds = [DoorKind::Open, DoorKind::Door, DoorKind::Secret, DoorKind::Locked, DoorKind::Portcullis];
    assert_eq!(kinds.map(DoorKind::name), ["open", "door", "secret", "locked", "portcullis"]);
    let formats = ["tmx", "stl", "cut", "cover", "md", "kit", "check", "gif"]
        .map(|name| name.parse::<Format>().unwrap());
    assert_eq!(formats, [Tmx, Stl, Cut, Cover, Md, Kit, Check, Gif]);
    let ends = [Ends::Suggested, Ends::Corners, Ends::Centre, Ends::Longest, Ends::Cells(0, 5), Ends::Across];
    assert!(ends.iter().all(|&ends| Maze::builder().ends(ends).build().unwrap().start().is_some()));
}

#[test]
fn a_maze_is_built_and_read() -> Result<(), Error> {
    let builder: Builder<Maze> =
        Maze::builder().size(12, 8).seed("oak").grid(Grid::Square).algorithm(Algorithm::Backtracker);
    let maze = builder.clone().weave(80).braid(50).mud(25).solution(true).set("cell-size", 16).build()?;
    assert_eq!((maze.grid(), maze.width(), maze.height(), maze.bounds()), (Grid::Square, 12, 8, (12.0, 8.0)));
    assert_eq!(
        (maze.position(13), maze.centre(13), maze.cell_at(1.5, 1.5)),
        (Some((1, 1)), Some((1.5, 1.5)), Some(13))
    );
    assert_eq!((0..96).filter(|&cell| maze.cost(cell) == Some(5)).count(), 24);
    assert!(maze.tunnels().all(|(from, to)| maze.neighbours(from).any(|cell| cell == to)));
    assert_eq!((maze.pieces(), maze.loops() as usize), (1, maze.passages().count() - 95));
    assert!(maze.walls().all(|wall: Wall| wall.from() != wall.to() && wall.arc_centre().is_none()));
    let mut steps: Steps = maze.steps();
    let first: Step = steps.next().unwrap();
    assert_eq!((first.event(), first.phase(), first.from()), ("start", "walk", first.to()));

    let mut text = Vec::new();
    builder.build()?.export(Format::Txt, &mut text)?;
    assert!(Maze::open(&text)?.passages().eq(builder.build()?.passages()));
    assert!(Maze::builder().shape("heart").reveal(true).build()?.picture().count() > 0);
    assert!(
        Maze::builder()
            .seed(1)
            .text("Hi")
            .audience(Audience::Teens)
            .difficulty(Difficulty::Hard)
            .build()
            .is_ok()
    );
    Ok(())
}

#[test]
fn a_dungeon_is_built_and_read() -> Result<(), Error> {
    let classic = Dungeon::builder().seed(1).room_sides(3, 7).loops(10).dead_ends(10).build()?;
    assert_eq!((classic.width(), classic.height()), (81, 51));
    assert_eq!((classic.solution().next(), classic.solution().last()), (classic.player(), classic.exit()));
    assert!(classic.key().is_some_and(|(x, y)| classic.tile(x, y).is_floor()));
    assert_eq!(
        [Tile::Nothing, Tile::Wall, Tile::Room, Tile::Corridor, Tile::Door].map(Tile::is_floor),
        [false, false, true, true, true]
    );

    let top = Dungeon::builder()
        .seed("oak")
        .adventure()
        .levels(3)
        .corridor_width(2)
        .caves(20)
        .secrets(10)
        .locks(1)
        .build()?;
    assert_eq!((top.level(), top.levels(), top.on_level(3).map(|level| level.level())), (1, 3, Some(3)));
    assert!(!top.title().is_empty() && !top.hook().is_empty() && top.entrance().is_some());
    let room: Room = top.rooms().next().unwrap();
    assert!(room.number() == 1 && room.contains(room.position().0, room.position().1) && room.size().0 >= 3);
    assert!([room.shape(), top.room_name(room), top.room_note(room)].iter().all(|text| !text.is_empty()));
    let (stairs, key): (Stairs, Key) = (top.stairs().next().unwrap(), top.keys().next().unwrap());
    assert!(stairs.to() == 2 && stairs.position() != key.position());
    let door: Door = top.doors().find(|door| door.key() == Some(key.name())).unwrap();
    assert!(door.is_locked() && door.kind() == DoorKind::Locked && door.position() != key.position());
    assert!(top.doors().any(|door| door.is_horizontal()));

    let (again, mut notes) = (Dungeon::new(&Recipe::from_link(&top.recipe().link())?)?, Vec::new());
    again.export(Format::Md, &mut notes)?;
    assert!(again.steps().eq(top.steps()) && notes.starts_with(b"# "));
    Ok(())
}
