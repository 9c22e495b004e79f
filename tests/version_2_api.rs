//! A program that uses every public item that version 2 added. It is never edited: each release must compile and pass it.

use volund::{
    Difficulty, Dungeon, Ends, Error, Format, Grid, Maze, Party, Pick, Plan, Prop, Recipe, Scan, Solver,
    Theme, Tile, Tone, attach,
};

#[test]
fn the_choices_keep_their_names() {
    use Solver::*;
    assert_eq!([Scan::Rows, Scan::Columns, Scan::Random].map(Scan::name), ["rows", "columns", "random"]);
    assert_eq!(
        [Pick::Mix, Pick::Newest, Pick::Oldest, Pick::Random].map(Pick::name),
        ["mix", "newest", "oldest", "random"]
    );
    assert_eq!(
        [BreadthFirst, DepthFirst, Dijkstra, Greedy, AStar, WallFollower, DeadEndFilling]
            .map(Solver::name)
            .join(" "),
        "breadth-first depth-first dijkstra greedy a-star wall-follower dead-end-filling"
    );
    assert_eq!(
        [Plan::Scatter, Plan::Halls, Plan::Caverns, Plan::Mine].map(Plan::name),
        ["scatter", "halls", "caverns", "mine"]
    );
    assert_eq!(
        [Theme::Any, Theme::Crypt, Theme::Mine, Theme::Temple, Theme::Fortress, Theme::Laboratory]
            .map(Theme::name)
            .join(" "),
        "any crypt mine temple fortress laboratory"
    );
    assert_eq!([Tone::Wry, Tone::Grim].map(Tone::name), ["wry", "grim"]);
    assert_eq!([Party::Average, Party::Weak, Party::Strong].map(Party::name), ["average", "weak", "strong"]);
    assert_eq!(Grid::Organic.name(), "organic");
    let formats =
        ["project", "moves", "bits", "maz", "num", "foundry"].map(|name| name.parse::<Format>().unwrap());
    assert_eq!(
        formats,
        [Format::Project, Format::Moves, Format::Bits, Format::Maz, Format::Num, Format::Foundry]
    );
    assert_eq!(
        [Tile::Nothing, Tile::Wall, Tile::Room, Tile::Corridor, Tile::Door].map(|tile| tile as u8),
        [0, 1, 2, 3, 4]
    );
}

#[test]
fn the_builders_give_the_recipes_of_their_links() -> Result<(), Error> {
    let maze = Maze::builder()
        .version(2)
        .seed(1)
        .variant(3)
        .scan(Scan::Columns)
        .walk_limit(4)
        .pick(Pick::Oldest)
        .slow_hunt(true);
    let maze = maze
        .solver(Solver::AStar)
        .from(1, 2)
        .to(20, 13)
        .trail("AB")
        .wrap(false)
        .invert(true)
        .crop(true)
        .portrait(true)
        .build()?;
    let link = "v=2&seed=1&variant=3&scan=columns&walk-limit=4&pick=oldest&slow-hunt=1&solver=a-star&from=1,2&to=20,13&trail=AB&wrap=0&invert=1&crop=1&portrait=1";
    assert_eq!(*maze.recipe(), Recipe::from_link(link)?);
    assert_eq!(Recipe::from_link("colours=night")?.warnings_for(Format::Txt).len(), 1);

    let dungeon = Dungeon::builder()
        .seed(1)
        .room_count(6)
        .levels(2)
        .level(2)
        .plan(Plan::Halls)
        .theme(Theme::Temple)
        .tone(Tone::Grim);
    let dungeon =
        dungeon.party(Party::Weak).shaped_rooms(50).room_attempts(9).tables("Foes:\nA troll").build()?;
    let link = "kind=dungeon&seed=1&rooms=6&levels=2&level=2&plan=halls&theme=temple&tone=grim&party=weak&shaped-rooms=50&room-attempts=9&tables=Foes:%0AA+troll";
    assert_eq!(*dungeon.recipe(), Recipe::from_link(link)?);
    assert!(attach(b"no picture").is_err());
    Ok(())
}

#[test]
fn a_maze_answers_a_game() -> Result<(), Error> {
    let maze = Maze::builder().mask(["###", "..#"]).ends(Ends::Cells(0, 3)).build()?;
    assert_eq!(maze.wall_bits()?, [13, 5, 3, 15, 15, 14]);
    assert_eq!((maze.tiles()?.len(), maze.tiles()?[8]), (35, Tile::Corridor));
    assert_eq!((maze.path(3, 1), maze.distances(0)), (vec![3, 2, 1], vec![0, 1, 2, 3]));
    assert_eq!((maze.difficulty(), maze.effort().is_some()), (Some(Difficulty::Easy), true));
    let mut text = Vec::new();
    maze.export_with(Format::Txt, &[("solution", "1")], &mut text)?;
    assert!(text.contains(&b'.'));

    let tall = maze.to_builder().set("mask", "").size(4, 4).floors(2).ends(Ends::Random).build()?;
    assert_eq!((tall.floors(), tall.floor(31), tall.stairs().count() > 0), (2, Some(2), true));
    Ok(())
}

#[test]
fn a_dungeon_answers_a_game() -> Result<(), Error> {
    let dungeon = Dungeon::builder().version(2).seed(1).room_count(8).build()?;
    let (player, key) = dungeon.player().zip(dungeon.key()).expect("it has one level");
    let at = |(x, y): (u32, u32)| (y * dungeon.width() + x) as usize;
    assert_eq!(dungeon.distances(player, &[])[at(key)] as usize + 1, dungeon.path(player, key, &[]).len());
    assert!(dungeon.path(player, key, &[key]).is_empty());
    let props: Vec<Prop> = dungeon.props().collect();
    assert!(
        !props.is_empty()
            && props
                .iter()
                .all(|prop| dungeon.tiles()[at(prop.position())].is_floor() && !prop.kind().is_empty())
    );
    assert!(dungeon.difficulty().is_some() && dungeon.effort().is_some() && !dungeon.level_note().is_empty());
    assert!(dungeon.keys().all(|key| dungeon.key_label(key) == key.name()));

    let mut file = Vec::new();
    dungeon.export_with(Format::Json, &[("title", "Mine")], &mut file)?;
    assert_eq!(Dungeon::open(&file)?.title(), "Mine");
    assert_eq!(dungeon.to_builder().tone(Tone::Grim).build()?.tiles(), dungeon.tiles());
    Ok(())
}
