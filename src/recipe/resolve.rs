//! From a request to a recipe: the defaults are filled in, and the values are checked against one another.

use super::forms::Form;
use super::values::SideLength;
use super::{
    Audience, BookPlan, Carving, Grades, Ground, Kind, MarkPlan, MazePlan, Name, Recipe, Request, Shape,
    Style, Subject,
};
use crate::dungeon;
use crate::error::{Error, Result};
use crate::generate::{Entry, HUNT_AND_KILL, REVEAL, Scan, Tuning};
use crate::grid::Tiling;
use crate::keyword::Keyword;
use crate::level::Level;
use crate::solve::Grade;
use crate::words::{Phrase, Text, Value};

impl Recipe {
    pub(crate) fn resolve(request: Request) -> Result<Self> {
        let (width, height) = request.size();
        // A side may have been fitted, or read for a book and handed on to its dungeons.
        for (name, length) in [(Name::Width, width), (Name::Height, height)] {
            SideLength.read(&length.to_string(), request.kind()).map_err(|error| error.about(name))?;
        }
        check_algorithms(&request)?;
        check_shapes(&request)?;
        check_layout(&request)?;
        let subject = match request.kind() {
            Kind::Maze => Subject::Maze(maze(&request)?),
            Kind::Dungeon => Subject::Dungeon(dungeon(&request)?),
            Kind::Compare => Subject::Compare(Box::new(comparison(&request)?)),
            Kind::Book => Subject::Book(book(&request)),
        };
        let longest_side = match (request.kind(), tiling(&request)) {
            (Kind::Maze | Kind::Compare, Tiling::Circle) => 2 * height,
            _ => width.max(height),
        };
        let tuning = Tuning {
            scan: request.scan(),
            walk_limit: request.walk_limit(),
            slow_hunt: request.slow_hunt()
                && request.scan() != Scan::Random
                && request.algorithm() == HUNT_AND_KILL
                && !request.reveal(),
            pick: request.pick(),
            weave: if request.layout.is_some() { 0 } else { request.weave() },
        };
        let recipe = Self {
            seed: request.seed.clone().unwrap_or_default(),
            variant: request.variant(),
            width,
            height,
            carving: Carving {
                algorithm: if request.reveal() { REVEAL } else { request.algorithm() },
                tuning,
                braid: request.braid(),
            },
            solution: request.solution(),
            style: Style::resolve(&request, longest_side)?,
            subject,
            request,
            warnings: Vec::new(),
        };
        recipe.check_size()?;
        Ok(recipe)
    }
}

impl Request {
    /// What an algorithm cannot fill in this request, if anything.
    pub fn obstacle_to(&self, algorithm: &Entry) -> Option<Phrase> {
        if !algorithm.needs_rows || self.reveal() {
            return None;
        }
        if self.has_dungeons() {
            return Some(Text::ADungeon.into());
        }
        match self.grid().0.into_iter().find(|&ground| ground != Ground::Maze(Tiling::Square)) {
            Some(Ground::Maze(tiling)) => Some(Text::AGrid.with("grid", Value::word(tiling))),
            _ => self.has_shape().then(|| Text::AShape.into()),
        }
    }
}

fn check_algorithms(request: &Request) -> Result<()> {
    for (name, algorithm) in [(Name::Algorithm, request.algorithm), (Name::VsAlgorithm, request.vs_algorithm)]
    {
        if let Some(algorithm) = algorithm
            && let Some(obstacle) = request.obstacle_to(algorithm)
        {
            let phrase = Text::NeedsRows.with("algorithm", Value::keyword(algorithm));
            return Err(Error::of(name, phrase.with("obstacle", obstacle)));
        }
    }
    Ok(())
}

fn check_shapes(request: &Request) -> Result<()> {
    let mut given = Vec::from_iter([Name::Word, Name::Mask].into_iter().filter(|&name| request.has(name)));
    // A book may have both lists.
    if request.listed_shapes() > 0 {
        given.push(if request.words.is_some() { Name::Words } else { Name::Shape });
    }
    match given[..] {
        [first, second, ..] => Err(Error::of(first, Text::TwoShapes.with("mask", second))),
        _ => Ok(()),
    }
}

/// An opened maze is whole, so nothing that would carve it can apply.
fn check_layout(request: &Request) -> Result<()> {
    if request.layout.is_none() {
        return Ok(());
    }
    let (own, given) = (request.usual_size(), request.size());
    let carves = |name: Name| {
        request.text(name).is_some_and(|text| Some(text) != Request::default().default_text(name))
    };
    let others = [
        Name::Algorithm,
        Name::Weave,
        Name::Braid,
        Name::Grid,
        Name::Word,
        Name::Shape,
        Name::Mask,
        Name::Reveal,
        Name::Difficulty,
    ];
    let mut conflicts = [(Name::Width, own.0 != given.0), (Name::Height, own.1 != given.1)]
        .into_iter()
        .chain(others.map(|name| (name, carves(name))));
    conflicts
        .find(|&(_, conflicts)| conflicts)
        .map_or(Ok(()), |(name, _)| Err(Error::of(name, Text::NotForOpened)))
}

fn check_reveal(request: &Request) -> Result<()> {
    const SHORTEST_SIDE: u32 = 8;
    if !request.has_shape() {
        return Err(Error::of(Name::Reveal, Text::NeedsAShape));
    }
    if tiling(request) != Tiling::Square {
        return Err(Error::of(Name::Reveal, Text::NeedsSquares.with("grid", Name::Grid)));
    }
    for (name, percent) in [(Name::Braid, request.braid()), (Name::Weave, request.weave())] {
        if percent > 0 {
            return Err(Error::of(name, Text::SpoilsThePicture.with("other", Name::Reveal)));
        }
    }
    for (name, side) in [(Name::Width, request.width), (Name::Height, request.height)] {
        if side.is_some_and(|length| length < SHORTEST_SIDE) {
            return Err(Error::of(name, Text::TooSmallToReveal.with("least", SHORTEST_SIDE)));
        }
    }
    Ok(())
}

fn check_weave(request: &Request) -> Result<()> {
    if request.weave() == 0 {
        return Ok(());
    }
    if tiling(request) != Tiling::Square {
        return Err(Error::of(Name::Weave, Text::NeedsSquares.with("grid", Name::Grid)));
    }
    if request.algorithm().start_weaving.is_none() {
        let weavers = <&Entry>::ALL.iter().filter(|algorithm| algorithm.start_weaving.is_some());
        let weavers = Phrase::either(weavers.copied().map(Value::keyword));
        return Err(Error::of(
            Name::Weave,
            Text::NeedsAWalk.with("algorithm", Name::Algorithm).with("weavers", weavers),
        ));
    }
    Ok(())
}

fn tiling(request: &Request) -> Tiling {
    match request.grid().0[0] {
        Ground::Maze(tiling) => tiling,
        Ground::Dungeon => Tiling::Square,
    }
}

fn maze(request: &Request) -> Result<MazePlan> {
    let (tiling, (width, height)) = (tiling(request), request.size());
    if tiling == Tiling::Triangle && width == 1 && height > 2 {
        return Err(Error::of(Name::Width, Text::TrianglesApart));
    }
    if request.reveal() {
        check_reveal(request)?;
    }
    check_weave(request)?;
    let shape = match (&request.mask, &request.word, request.shape.as_deref()) {
        (Some(mask), ..) => {
            // Round a shape that is inverted, the margin is the maze.
            Some(Shape::Mask { stencil: mask.value.clone(), crops: request.crop() && !request.invert() })
        }
        (_, Some(word), _) => Some(Shape::Word { word: word.clone(), wraps: request.wrap() }),
        (.., Some(&[motif])) => Some(Shape::Motif(motif)),
        _ => None,
    };
    let marks = MarkPlan {
        ends: request.ends_in_force(),
        solver: request.solver(),
        mud: request.mud(),
        distances: request.distances,
        check: request.check(),
    };
    Ok(MazePlan {
        tiling,
        shape,
        invert: request.invert(),
        reveal: request.reveal(),
        sized_for: request.audience,
        marks,
    })
}

fn comparison(request: &Request) -> Result<[Recipe; 2]> {
    let (width, height) = request.size();
    super::limits::check_comparison(tiling(request), width, height)?;
    let left = Request {
        width: Some(width),
        height: Some(height),
        ends: Some(request.ends_in_force()),
        solution: Some(request.solution()),
        solver: Some(request.solver_in_force()),
        ..request.as_kind(Kind::Maze)
    };
    if request.is_race() {
        let right = Request { solver: request.vs_solver, ..left.clone() };
        return Ok([Recipe::resolve(left)?, Recipe::resolve(right)?]);
    }
    let right = Request {
        algorithm: Some(request.vs_algorithm()),
        scan: Some(request.vs_scan()),
        walk_limit: Some(request.vs_walk_limit()),
        pick: Some(request.vs_pick()),
        braid: Some(request.vs_braid()),
        ..left.clone()
    };
    Ok([Recipe::resolve(left)?, Recipe::resolve(right)?])
}

fn book(request: &Request) -> BookPlan {
    // A size that is given decides the grades, so none is then ruled out.
    let is_sized = request.width.is_some() || request.height.is_some();
    let usual_grades = match request.audience.map(Audience::efforts) {
        Some(efforts) if !is_sized => Grades::between(Grade::of(efforts.start), Grade::of(efforts.end)),
        _ => Grades::between(Grade::ALL[0], if is_sized { Grade::Expert } else { Grade::Hard }),
    };
    BookPlan {
        count: request.count(),
        per_page: request.per_page(),
        grids: request.grid().0,
        grades: request.difficulty.unwrap_or(usual_grades),
        files: request.files(),
    }
}

#[inline(never)]
fn dungeon(request: &Request) -> Result<dungeon::Plan> {
    let ((width, height), least, most) = (request.size(), request.room_min, request.room_max);
    let (shorter, area) = (width.min(height), u64::from(width) * u64::from(height));
    let fitting = (shorter - 3) | 1;
    // Among the widest corridors, a room must be larger to be told from them.
    let usual_max = (shorter / 4).clamp(3, 11)
        + (area.isqrt() as u32 / 100).min(6) * 2
        + request.corridor_width() / 3 * 4;
    let room_max = (most.unwrap_or(usual_max.max(least.unwrap_or(0) + 2)).min(Level::LARGEST_ROOM) - 1) | 1;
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
    let usual_attempts = (tried_area / typical_area).clamp(4, 10_000_000) as u32;
    Ok(dungeon::Plan {
        width,
        height,
        room_attempts: request.room_attempts.unwrap_or(usual_attempts),
        room_min,
        room_max,
        loops: request.loops(),
        dead_ends: request.dead_ends(),
        adventure: request.adventure()?,
    })
}
