//! From a request to a recipe: the defaults are filled in, and each stage is given its spec.

use super::forms::Form;
use super::values::SideLength;
use super::{
    BookSpec, CarvingSpec, Comparison, FILE_OPTIONS, Grades, Kind, MapSpec, MarkSpec, MazeSpec, Micrometres,
    MomentSpec, Name, NotesSpec, PrintSpec, Recipe, Request, Shape, ShownTo, SolidSpec, Style, Subject,
    Trail, conflicts,
};
use crate::base::error::{Error, Result};
use crate::base::words::Text;
use crate::model::dungeon;
use crate::model::generate::{GROWING_TREE, HUNT_AND_KILL, REVEAL, Scan, Tuning};
use crate::model::grid::Tiling;
use crate::model::level::Level;
use crate::model::solve::{Solver, Ties};

impl Recipe {
    pub(crate) fn resolve(request: Request) -> Result<Self> {
        let (width, height) = request.size();
        // A side may have been fitted, or read for a book and handed on to its dungeons.
        for (name, length) in [(Name::Width, width), (Name::Height, height)] {
            SideLength.read(&length.to_string(), request.kind()).map_err(|error| error.about(name))?;
        }
        conflicts::check(&request)?;
        let comparison = if request.kind() == Kind::Compare && !cfg!(data_only) {
            Some(Box::new(comparison(&request)?))
        } else {
            None
        };
        let (map, marks) = match &comparison {
            Some(comparison) => (comparison.sides[0].map.clone(), comparison.sides[0].marks.clone()),
            None => (map(&request)?, marks(&request)),
        };
        let longest_side = match map.tiling() {
            _ if map.floors() > 1 => map.size().max_side() as u32,
            Tiling::Circle => 2 * height,
            _ => width.max(height),
        };
        let recipe = Self {
            map,
            marks,
            style: Style::resolve(&request, longest_side)?,
            print: print(&request),
            solid: solid(&request),
            notes: NotesSpec {
                title: request.title.clone(),
                hook: request.hook.clone(),
                rooms: request.notes.clone().unwrap_or_default(),
                rooms_keep_facts: request.defaults().notes_keep_facts,
                notebook: request
                    .notebook
                    .as_ref()
                    .map(|notebook| notebook.value.clone())
                    .unwrap_or_default(),
            },
            moment: MomentSpec { step: request.step, speed: request.speed() as u8 },
            language: request.lang(),
            comparison,
            request,
            warnings: Vec::new(),
        };
        recipe.check_size()?;
        Ok(recipe)
    }
}

fn map(request: &Request) -> Result<MapSpec> {
    let subject = match request.kind() {
        Kind::Maze | Kind::Compare => Subject::Maze(maze(request)?),
        Kind::Dungeon => Subject::Dungeon(dungeon(request)?),
        Kind::Book if cfg!(data_only) => unreachable!("it was refused"),
        Kind::Book => Subject::Book(Box::new(book(request))),
    };
    let (width, height) = request.size();
    Ok(MapSpec {
        seed: request.seed.clone().unwrap_or_default(),
        variant: request.variant(),
        width,
        height,
        is_open: [request.width, request.height].map(|side| side.is_none() && request.sizes_itself()),
        grade: request.difficulty.map(|grades| grades.easiest),
        carving: carving(request),
        subject,
        narrator: if cfg!(data_only) { None } else { request.narrator_in_force() },
        design: request.design.clone(),
    })
}

fn carving(request: &Request) -> CarvingSpec {
    let algorithm = if request.reveal() { REVEAL } else { request.algorithm() };
    let mut tuning = Tuning::default();
    if request.layout.is_none() {
        tuning.weave = request.weave();
        if algorithm == HUNT_AND_KILL {
            (tuning.scan, tuning.walk_limit) = (request.scan(), request.walk_limit());
            tuning.slow_hunt = request.slow_hunt() && tuning.scan != Scan::Random;
        }
        if algorithm == GROWING_TREE {
            tuning.pick = request.pick();
        }
    }
    CarvingSpec { algorithm, tuning, braid: request.braid() }
}

fn maze(request: &Request) -> Result<MazeSpec> {
    conflicts::check_maze(request)?;
    if request.moves.is_some() && request.tiling() != Tiling::Square {
        return Err(Error::of(Name::Moves, Text::MovesNeedSquares));
    }
    let shape = match (&request.mask, &request.word, request.shape.as_deref()) {
        (Some(mask), ..) if request.portrait() => Some(Shape::Portrait(mask.clone())),
        // Round a shape that is inverted, the margin is the maze.
        (Some(mask), ..) => {
            Some(Shape::Mask { mask: mask.clone(), crops: request.crop() && !request.invert() })
        }
        (_, Some(word), _) => Some(Shape::Word {
            word: word.clone(),
            wraps: request.wrap(),
            hyphenates: request.defaults().hyphenates,
        }),
        (.., Some(&[motif])) => Some(Shape::Motif(motif)),
        _ => None,
    };
    Ok(MazeSpec {
        tiling: request.tiling(),
        floors: request.floors(),
        invert: shape.is_some() && request.invert() && !request.is_portrait(),
        paint: if shape.is_some() && !request.reveal() && !request.is_portrait() {
            request.paint.clone()
        } else {
            None
        },
        reveal: request.reveal(),
        sized_for: shape.as_ref().and(request.audience),
        sizes_any_mask: request.mask.is_some() && request.defaults().suits_its_audience,
        least_choices: if request.reveal() || request.layout.is_some() { 0 } else { request.least_choices() },
        shape,
        layout: request.layout.clone(),
        edits: request.edits.clone(),
    })
}

fn marks(request: &Request) -> MarkSpec {
    if request.kind() != Kind::Maze {
        return MarkSpec::default();
    }
    let ties =
        if request.solver() == Solver::BreadthFirst { request.defaults().ties } else { Ties::default() };
    MarkSpec {
        ends: request.ends_in_force(),
        ends_after: request.edits_before_ends(),
        from: request.from,
        to: request.to,
        moves: request.moves.clone(),
        solver: request.solver(),
        ties,
        keeps_as_drawn: request.layout.is_some() && request.defaults().keeps_as_drawn,
        mud: request.mud(),
        distances: request.distances,
        check: request.check(),
        trail: request.trail.as_ref().map(Trail::signs).unwrap_or_default(),
    }
}

fn print(request: &Request) -> PrintSpec {
    // An adventure's title could tell the players who waits at the end.
    let is_secret = request.is_adventure() && request.view() == ShownTo::Players;
    PrintSpec {
        paper: request.paper(),
        orientation: request.orientation(),
        footer: request.footer(),
        answer: request.answer(),
        all_levels: request.all_levels(),
        one_page: request.one_page(),
        battle_map: request.battle_map(),
        title: if is_secret { None } else { request.title.clone() },
        subtitle: request.subtitle.clone(),
        author: request.author.clone(),
        copyright: request.copyright.clone(),
        blurb: request.blurb.clone(),
        heading: request.heading.clone(),
        title_replaces_story: request.defaults().title_replaces_story,
        own: request.own_files(),
        cover_layout: request.cover_layout(),
        bleed: request.bleed(),
        how_to: request.how_to(),
        blank_backs: request.blank_backs() && request.class.is_none(),
        stock: request.stock(),
        files: request.files(),
    }
}

fn solid(request: &Request) -> SolidSpec {
    SolidSpec {
        cell: request.cell_mm.unwrap_or(Micrometres(10_000)),
        size: request.size_mm,
        wall_height: request.height_mm(),
        base: request.base_mm(),
        kerf: request.kerf_mm(),
    }
}

fn comparison(request: &Request) -> Result<Comparison> {
    let (width, height) = request.size();
    super::limits::check_comparison(request.tiling(), width, height)?;
    let left = Request {
        width: Some(width),
        height: Some(height),
        ends: Some(request.ends_in_force()),
        solution: Some(request.solution()),
        solver: Some(request.solver_in_force()),
        ..request.as_kind(Kind::Maze)
    };
    let right = if request.is_race() {
        Request { solver: request.vs_solver, ..left.clone() }
    } else {
        Request {
            algorithm: Some(request.vs_algorithm()),
            scan: Some(request.vs_scan()),
            walk_limit: Some(request.vs_walk_limit()),
            pick: Some(request.vs_pick()),
            braid: Some(request.vs_braid()),
            ..left.clone()
        }
    };
    Ok(Comparison { sides: [Recipe::resolve(left)?, Recipe::resolve(right)?], is_race: request.is_race() })
}

fn book(request: &Request) -> BookSpec {
    let is_a_choice = |grades: &Grades| {
        request.readers().is_none()
            || *grades != request.default_grades()
            || request.defaults().grade_of_audience_binds
    };
    let mut template = Request { difficulty: request.difficulty.filter(is_a_choice), ..request.clone() };
    // These are only printed round the puzzles.
    for name in [
        Name::Title,
        Name::Subtitle,
        Name::Author,
        Name::Copyright,
        Name::Blurb,
        Name::HowTo,
        Name::Stock,
        Name::Files,
        Name::Heading,
        Name::CoverLayout,
        Name::Bleed,
        Name::Ink,
        Name::PageList,
    ]
    .into_iter()
    .chain(FILE_OPTIONS)
    {
        template.clear(name);
    }
    let mut spec = BookSpec {
        count: request.count(),
        per_page: request.per_page(),
        grids: request.grid().0,
        grades: request.difficulty.unwrap_or(request.default_grades()),
        is_graded: template.difficulty.is_some(),
        audience: request.readers(),
        ages: request.ages_in_force(),
        looks: Vec::new(),
        fits: request.fit(),

        listed: request.listed_shapes(),
        template,
    };
    spec.looks = spec.dealt_looks();
    spec
}

fn dungeon(request: &Request) -> Result<dungeon::DungeonSpec> {
    let ((width, height), least, most) = (request.size(), request.room_min, request.room_max);
    let (shorter, area) = (width.min(height), u64::from(width) * u64::from(height));
    let fitting = (shorter - 3) | 1;
    // Among the widest corridors, a room must be larger to be told from them.
    let default_max = (shorter / 4).clamp(3, 11)
        + (area.isqrt() as u32 / 100).min(6) * 2
        + request.corridor_width() / 3 * 4;
    let room_max = (most.unwrap_or(default_max.max(least.unwrap_or(0) + 2)).min(Level::LARGEST_ROOM) - 1) | 1;
    let room_min = least.unwrap_or(if room_max >= 9 && fitting >= 9 { 5 } else { 3 }) | 1;
    if room_min > fitting {
        let phrase = Text::RoomTooLarge.with("most", fitting).with("width", width).with("height", height);
        return Err(Error::of(Name::RoomMin, phrase));
    }
    if room_min > room_max {
        let rule = if least > most { Text::RoomsReversed } else { Text::RoomsEven };
        return Err(Error::of(Name::RoomMin, rule.with("other", Name::RoomMax)));
    }
    let typical_area = u64::from((room_min + room_max.min(fitting)) / 2 + 1).pow(2);
    // An adventure leaves more rock between its rooms, for its loops and for the eye.
    let tried_area = if request.is_adventure() { area * 5 / 4 } else { area * 2 };
    let default_attempts = (tried_area / typical_area).clamp(4, 10_000_000) as u32;
    Ok(dungeon::DungeonSpec {
        width,
        height,
        room_attempts: request
            .room_attempts
            .unwrap_or(request.rooms.map_or(default_attempts, |rooms| 100 * rooms)),
        room_min,
        room_max,
        loops: request.loops(),
        dead_ends: request.dead_ends(),
        adventure: request.adventure()?,
    })
}
