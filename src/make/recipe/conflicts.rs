//! The values that cannot be had together.

use super::{Kind, Name, PuzzleGrid, Request, Trail, Walls};
use crate::base::error::{Error, Result};
use crate::base::keyword::Keyword;
use crate::base::words::{Phrase, Text, Value};
use crate::model::dungeon::adventure::Plan;
use crate::model::generate::Entry;
use crate::model::grid::Tiling;

pub(super) fn check(request: &Request) -> Result<()> {
    if cfg!(data_only) {
        check_data_only(request)?;
    }
    check_algorithms(request)?;
    check_shapes(request)?;
    check_design(request)?;
    check_plan(request)?;
    check_book(request)?;
    check_layout(request)
}

/// The values whose code `volund/core` has left out, of options that it does read.
fn check_data_only(request: &Request) -> Result<()> {
    let lacking = [
        (Name::Kind, !matches!(request.kind(), Kind::Maze | Kind::Dungeon)),
        (Name::Portrait, request.is_portrait()),
        (Name::Grid, request.tiling() == Tiling::Organic),
        (Name::Reveal, request.reveal()),
    ];
    lacking
        .iter()
        .find(|(_, is_asked)| *is_asked)
        .map_or(Ok(()), |&(name, _)| Err(Error::of(name, Text::NotInCore)))
}

fn check_book(request: &Request) -> Result<()> {
    for (name, other) in [
        (Name::Ages, Name::Audience),
        (Name::Pages, Name::Count),
        (Name::Count, Name::Class),
        (Name::Pages, Name::Class),
    ] {
        if request.has(name) && request.has(other) {
            return Err(Error::of(name, Text::NotTogether.with("other", other)));
        }
    }
    if request.class.is_some() && request.per_page() > 1 {
        return Err(Error::of(Name::PerPage, Text::NotTogether.with("other", Name::Class)));
    }
    if request.trail.as_ref().is_some_and(Trail::is_each_name) && request.class.is_none() {
        return Err(Error::of(Name::Trail, Text::TrailNeedsAClass));
    }
    Ok(())
}

fn check_plan(request: &Request) -> Result<()> {
    if request.plan() == Plan::Scatter || request.design.is_some() {
        return Ok(());
    }
    if request.difficulty.is_some() {
        return Err(Error::of(Name::Difficulty, Text::DifficultyNeedsScatter.with("plan", Name::Plan)));
    }
    let ((width, height), (shorter, longer)) = (request.size(), Plan::SMALLEST);
    let limits = Text::PlanNeedsOtherSize
        .with("longer", longer)
        .with("shorter", shorter)
        .with("most", Plan::LONGEST_SIDE);
    let error = Error::of(Name::Plan, limits.with("width", width).with("height", height));
    if request.holds_a_plan() { Ok(()) } else { Err(error) }
}

/// A dungeon of someone's own has its size and levels.
fn check_design(request: &Request) -> Result<()> {
    let Some(design) = &request.design else { return Ok(()) };
    let conflicts = [
        (Name::Width, request.size().0 != design.size().0),
        (Name::Height, request.size().1 != design.size().1),
        (Name::Levels, request.levels() as usize != design.levels.len()),
        (Name::Difficulty, request.difficulty.is_some()),
    ];
    conflicts
        .iter()
        .find(|(_, conflicts)| *conflicts)
        .map_or(Ok(()), |&(name, _)| Err(Error::of(name, Text::NotForOwnMap)))
}

pub(super) fn check_maze(request: &Request) -> Result<()> {
    let (width, height) = request.size();
    if request.tiling() == Tiling::Triangle && width == 1 && height > 2 {
        return Err(Error::of(Name::Width, Text::TrianglesApart));
    }
    if request.reveal() {
        check_reveal(request)?;
    }
    check_floors(request)?;
    if request.is_portrait() {
        check_portrait(request)?;
    }
    check_weave(request)
}

fn check_floors(request: &Request) -> Result<()> {
    let others = [
        (Name::Reveal, request.reveal()),
        (Name::Weave, request.weave() > 0),
        (Name::Moves, request.moves.is_some()),
    ];
    match others.into_iter().find(|&(_, is_asked)| is_asked && request.floors() > 1) {
        Some((name, _)) => Err(Error::of(name, Text::NotTogether.with("other", Name::Floors))),
        None => Ok(()),
    }
}

fn check_portrait(request: &Request) -> Result<()> {
    let others = [
        (Name::Reveal, request.reveal()),
        (Name::Floors, request.floors() > 1),
        (Name::Difficulty, request.difficulty.is_some()),
        (Name::Grid, request.tiling() != Tiling::Organic),
        (Name::Walls, request.walls() != Walls::Lines),
    ];
    match others.into_iter().find(|&(_, conflicts)| conflicts) {
        Some((Name::Grid, _)) => Err(Error::of(Name::Portrait, Text::NeedsOrganic.with("grid", Name::Grid))),
        Some((Name::Walls, _)) => Err(Error::of(Name::Portrait, Text::NeedsLines.with("walls", Name::Walls))),
        Some((name, _)) => Err(Error::of(name, Text::NotTogether.with("other", Name::Portrait))),
        None => Ok(()),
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
        match self.grid().0.into_iter().find(|&grid| grid != PuzzleGrid::Maze(Tiling::Square)) {
            Some(PuzzleGrid::Maze(tiling)) => Some(Text::AGrid.with("grid", Value::word(tiling))),
            _ if self.floors() > 1 => Some(Text::SeveralFloors.into()),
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
    let (own, given) = (request.default_size(), request.size());
    let carves = |name: Name| {
        request.text(name).is_some_and(|text| Some(text) != Request::default().default_text(name))
    };
    let others = [
        Name::Algorithm,
        Name::Weave,
        Name::Braid,
        Name::Grid,
        Name::Floors,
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
    if request.tiling() != Tiling::Square {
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
    if request.tiling() != Tiling::Square {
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
