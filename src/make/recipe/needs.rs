//! The options that do nothing without some other. The page hides their fields, and all else warns of them.

use super::{Affects, Audience, Kind, MazeSpec, Name, PuzzleGrid, Recipe, Request};
use crate::base::words::{Phrase, Text};
use crate::model::dungeon::adventure::Plan;
use crate::model::generate::{Entry, GROWING_TREE, HUNT_AND_KILL, Scan};
use crate::model::grid::Tiling;
use crate::model::solve::EndsChoice;
use Unmet::{With, Without};

/// Why an option does nothing, in the words of a link.
#[derive(Clone, Copy)]
enum Unmet {
    Without(&'static [&'static str]),
    With(&'static str),
}

impl Recipe {
    pub(crate) fn has_use_for(&self, name: Name) -> bool {
        name.is_for(self.kind()) && self.unmet_need(name).is_none()
    }

    /// Whether an option would shape this dungeon if it were not someone's own. The page rolls its levels by those.
    pub(crate) fn is_only_for_rolls(&self, name: Name) -> bool {
        let is_its_own =
            [Name::Version, Name::Kind, Name::Width, Name::Height, Name::Seed, Name::Level, Name::Design];
        self.map.design.is_some() && name.descriptor().affects == Affects::Map && !is_its_own.contains(&name)
    }

    /// The options that were given a value other than their default.
    pub(crate) fn given(&self) -> impl Iterator<Item = Name> {
        let request = &self.request;
        // Every link has a width. On a circle it is the default, or as many as the rings, unless someone chose it.
        let is_our_width = self.map.width == request.default_size().0
            || self.map.tiling() == Tiling::Circle && self.map.width == self.map.height
            || !self.was_given(Name::Width)
            || self.map.grade.is_some();
        Name::ALL.iter().copied().filter(move |&name| {
            request.has(name)
                && request.text(name) != request.default_text(name)
                && !(name == Name::Width && is_our_width)
        })
    }

    /// Whether it is a square maze whose seed decides its passages and nothing else: no size, end, warning or refusal.
    pub(crate) fn is_plain_maze(&self) -> bool {
        use Name::*;
        let plain = [Version, Width, Height, Seed, Algorithm, Scan, WalkLimit, Pick, Braid, Ends];
        self.kind() == super::Kind::Maze
            && matches!(self.marks.ends, EndsChoice::None | EndsChoice::Corners | EndsChoice::Cells(..))
            && self.given().all(|name| plain.contains(&name))
    }

    pub(crate) fn is_given(&self, name: Name) -> bool {
        self.given().any(|given| given == name)
    }

    pub(crate) fn is_adventure_without(&self, name: Name) -> bool {
        let mut request = self.request.clone();
        request.clear(name);
        request.is_adventure()
    }

    pub(crate) fn is_without_a_narrator_but_for(&self, name: Name) -> bool {
        self.changed(|request| request.clear(name)).is_ok_and(|without| without.map.narrator.is_none())
    }

    /// One for each option that was given and does nothing.
    pub(crate) fn idle_warnings(&self) -> impl Iterator<Item = Phrase> {
        let idle = self.given().filter_map(|name| {
            let warning = match self.unmet_need(name) {
                Some(Without(others)) => {
                    Text::IdleWithout.with("other", Phrase::either(others.iter().copied()))
                }
                Some(With(other)) => Text::IdleWith.with("other", other),
                None => self.is_only_for_rolls(name).then_some(Text::IdleUntilRolled)?.into(),
            };
            Some(warning.with("setting", name))
        });
        let lacks_ends =
            self.kind() == Kind::Maze && self.marks.ends == EndsChoice::None && self.is_given(Name::Story);
        let story =
            lacks_ends.then(|| Text::StoryNeedsEnds.with("setting", Name::Story).with("ends", Name::Ends));
        let is_cropped_anyway =
            self.request.crop == Some(false) && self.map.maze().is_some_and(MazeSpec::draws_its_mask);
        let crop = is_cropped_anyway.then(|| Text::AlwaysCropped.with("setting", Name::Crop));
        idle.chain(self.overruled_ends()).chain(story).chain(crop)
    }

    /// Whatever needs ends gets them, even if none were asked for.
    fn overruled_ends(&self) -> Option<Phrase> {
        let others: &[&str] = if self.kind() == Kind::Book {
            &["kind=book"]
        } else {
            &["solution", "answer", "solver", "distances", "trail", "pack"]
        };
        let warning =
            Text::IdleWith.with("setting", "ends=none").with("other", Phrase::either(others.iter().copied()));
        (self.request.ends == Some(EndsChoice::None) && self.request.ends_in_force() != EndsChoice::None)
            .then_some(warning)
    }

    /// A short book does not reach the end of a list.
    pub(crate) fn lists_cut_short(&self) -> Option<Phrase> {
        let (request, book) = (&self.request, self.book_spec()?);
        let warning = if book.listed > request.mazes_among(book.count) && self.has_use_for(Name::Words) {
            Text::ListCutShort.with("listed", book.listed)
        } else if self.is_given(Name::Grid) && book.grids.len() > book.count as usize {
            Text::GridsCutShort.with("listed", book.grids.len())
        } else {
            return None;
        };
        Some(warning.with("setting", Name::Count).with("count", book.count))
    }

    /// The first thing that an option needs, and that this recipe lacks.
    fn unmet_need(&self, name: Name) -> Option<Unmet> {
        let request = &self.request;
        let grids = request.grid().0;
        let has_mazes = grids.iter().any(|&grid| grid != PuzzleGrid::Dungeon);
        let mazes = (has_mazes, With("grid=dungeon"));
        let carved = [
            (request.layout.is_none(), With("layout")),
            (!request.reveal() || grids.len() > 1, With("reveal")),
        ];
        let two_mazes = (!request.is_race(), With("vs-solver"));
        let hunt = (may_carve_by(request, HUNT_AND_KILL), Without(&["algorithm=hunt-and-kill"]));
        let scattered = (request.plan() == Plan::Scatter, Without(&["plan=scatter"]));
        let drawn_plainly = (!request.is_portrait(), With("portrait"));
        let needs: &[(bool, Unmet)] = match name {
            Name::Algorithm
            | Name::Scan
            | Name::WalkLimit
            | Name::Pick
            | Name::CorridorWidth
            | Name::Caves
            | Name::RoomAttempts
            | Name::RoomMin
            | Name::RoomMax
            | Name::DeadEnds
                if !scattered.0 =>
            {
                &[scattered]
            }
            Name::ShapedRooms => &[(request.plan() != Plan::Caverns, With("plan=caverns"))],
            Name::OnePage => &[(!request.battle_map(), With("battle-map"))],
            Name::Width => &[(grids != [PuzzleGrid::Maze(Tiling::Circle)], With("grid=circle"))],
            Name::Algorithm => &carved,
            Name::Variant => &[carved[0]],
            Name::Scan | Name::WalkLimit => &[carved[0], carved[1], hunt],
            Name::SlowHunt => &[
                carved[0],
                carved[1],
                (self.sides().iter().any(|side| side.map.carving.algorithm == HUNT_AND_KILL), hunt.1),
                (self.sides().iter().any(scans_in_order), With("scan=random")),
            ],
            Name::Pick => {
                &[carved[1], (may_carve_by(request, GROWING_TREE), Without(&["algorithm=growing-tree"]))]
            }
            Name::VsAlgorithm | Name::VsBraid => &[two_mazes],
            Name::VsScan | Name::VsWalkLimit => &[
                two_mazes,
                (request.vs_algorithm() == HUNT_AND_KILL, Without(&["vs-algorithm=hunt-and-kill"])),
            ],
            Name::VsPick => &[
                two_mazes,
                (request.vs_algorithm() == GROWING_TREE, Without(&["vs-algorithm=growing-tree"])),
            ],
            Name::Word
            | Name::Words
            | Name::Shape
            | Name::Mask
            | Name::Reveal
            | Name::Weave
            | Name::Braid
            | Name::Ends
            | Name::Walls
            | Name::Floors
            | Name::Trail
            | Name::Pack
            | Name::Hero
            | Name::Goal
            | Name::Backdrop
            | Name::Fit => &[mazes],
            Name::Story => &[mazes, (request.pack.is_none(), With("pack"))],
            Name::Scene => &[(request.pack.is_some(), Without(&["pack"]))],
            Name::Bleed => &[
                (request.pack.is_some() || request.backdrop.is_some(), Without(&["pack", "backdrop"])),
                (request.per_page() == 1, With("per-page")),
            ],
            Name::Subtitle | Name::Author | Name::Copyright | Name::HowTo | Name::BlankBacks => {
                &[(request.class.is_none(), With("class"))]
            }
            Name::Wrap => &[mazes, (request.word.is_some() || request.words.is_some(), Without(&["text"]))],
            Name::Portrait => &[mazes, (request.mask.is_some(), Without(&["mask"]))],
            Name::WallWidth => &[drawn_plainly],
            Name::Invert => {
                &[mazes, drawn_plainly, (request.has_shape(), Without(&["text", "shape", "mask"]))]
            }
            Name::Paint => {
                &[(request.has_shape(), Without(&["text", "shape", "mask"])), carved[1], drawn_plainly]
            }
            Name::Crop => &[
                mazes,
                (request.mask.is_some(), Without(&["mask"])),
                (!request.invert(), With("invert")),
                drawn_plainly,
            ],
            Name::RoomAttempts | Name::RoomMin | Name::RoomMax | Name::Loops | Name::DeadEnds => {
                &[(request.has_dungeons(), Without(&["grid=dungeon"]))]
            }
            Name::Moves => &[
                (request.tiling() == Tiling::Square, Without(&["grid=square"])),
                (request.floors() == 1, With("floors")),
            ],
            Name::CellMm => &[(request.size_mm.is_none(), With("size-mm"))],
            Name::AllLevels => &[(request.levels() > 1, Without(&["levels"]))],
            _ => &[],
        };
        needs.iter().find(|(is_met, _)| !is_met).map(|&(_, unmet)| unmet)
    }
}

/// A book's audience picks among several.
fn may_carve_by(request: &Request, algorithm: &Entry) -> bool {
    let looks = match (request.ages_in_force(), request.audience) {
        _ if request.kind() != Kind::Book || request.algorithm.is_some() => None,
        (Some(ages), _) => Some(Vec::from_iter(ages.audiences().flat_map(Audience::all_looks))),
        (None, audience) => audience.map(|audience| audience.looks().to_vec()),
    };
    looks.map_or(request.algorithm() == algorithm, |looks| {
        looks.iter().any(|look| look.algorithm() == algorithm)
    })
}

fn scans_in_order(side: &Recipe) -> bool {
    side.map.carving.algorithm == HUNT_AND_KILL && side.map.carving.tuning.scan != Scan::Random
}
