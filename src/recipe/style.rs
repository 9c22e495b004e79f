//! The settings that change only how a result is drawn or printed.

use super::paper::Paper;
use super::{Kind, Name, Recipe, Request};
use crate::colour::Colour;
use crate::error::{Error, Result};
use crate::grid::Lattice;
use crate::keyword::keywords;
use crate::shape::Story;
use crate::solve::EndsChoice;
use crate::words::{Phrase, Text};

keywords! {
    Preset {
        Classic("classic", "Classic"),
        Blueprint("blueprint", "Blueprint"),
        Parchment("parchment", "Parchment"),
        Hedge("hedge", "Hedge"),
        Night("night", "Night"),
    }
}

keywords! {
    Walls { Lines("lines", "Lines"), Blocks("blocks", "Blocks"), Rounded("rounded", "Rounded paths") }
}

keywords! {
    /// How a dungeon is drawn.
    MapStyle { Stone("stone", "Stone"), Ink("ink", "Hatched ink"), Blue("blue", "Classic blue") }
}

keywords! {
    /// Who a dungeon's picture is for.
    ShownTo { Master("master", "Master"), Players("players", "Players") }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Style {
    pub cell_size: u32,
    pub margin: u32,
    pub wall_width: u32,
    pub dpi: u32,
    pub walls: Walls,
    pub preset: Preset,
    pub wall_colour: Option<Colour>,
    /// Never clear. With `is_transparent`, it is what the picture is meant to lie on.
    pub background: Option<Colour>,
    pub is_transparent: bool,
    pub solution_colour: Option<Colour>,
    pub shown_to: ShownTo,
    pub map_style: MapStyle,
    pub paper: Paper,
    pub title: Option<String>,
    pub story: Story,
}

impl Recipe {
    /// Virtual tabletops load their picture as one texture, of at most this many pixels a side.
    pub(crate) const LARGEST_TEXTURE: u32 = 16_384;

    /// The pixels to a square in a tabletop's picture.
    pub(crate) fn tabletop_square(&self) -> u32 {
        const USUAL: u32 = 100;
        self.request
            .cell_size
            .unwrap_or((Self::LARGEST_TEXTURE / self.width.max(self.height)).clamp(2, USUAL))
    }

    /// Says so if a tabletop would refuse squares that small.
    pub(crate) fn tabletop_warning(&self) -> Option<Phrase> {
        const LEAST: u32 = 20;
        let pixels = self.tabletop_square();
        (pixels < LEAST).then(|| Text::SmallSquares.with("pixels", pixels).with("least", LEAST))
    }
}

impl Style {
    /// `longest_side` is in cells. It keeps the picture of a large maze to a size that viewers open.
    pub(super) fn resolve(request: &Request, longest_side: u32) -> Result<Self> {
        let default_size = (8192 / longest_side).clamp(3, 32).max(request.wall_width.unwrap_or(0) * 2);
        let cell_size = request.cell_size.unwrap_or(default_size);
        if request.wall_width >= Some(cell_size) {
            let phrase = Text::WallTooThick.with("other", Name::CellSize).with("size", cell_size);
            return Err(Error::of(Name::WallWidth, phrase));
        }
        Ok(Self {
            cell_size,
            margin: request.margin.unwrap_or_else(|| usual_margin(request, longest_side, cell_size)),
            wall_width: request.wall_width.unwrap_or((cell_size / 8).max(1)),
            dpi: request.dpi(),
            walls: request.walls(),
            preset: request.colours(),
            wall_colour: request.wall_colour,
            background: request.background.filter(|colour| !colour.is_clear()),
            is_transparent: request.transparent() || request.background.is_some_and(Colour::is_clear),
            solution_colour: request.solution_colour,
            shown_to: request.view(),
            map_style: request.style(),
            paper: request.paper(),
            // An adventure's title could tell the players who waits at the end.
            title: request
                .title
                .clone()
                .filter(|_| !request.is_adventure() || request.view() != ShownTo::Players),
            story: request.story(),
        })
    }

    pub fn plain() -> Self {
        Self::resolve(&Request::default(), 1).expect("the defaults are valid")
    }

    /// In cells.
    pub fn wall_thickness(&self, lattice: &dyn Lattice) -> f64 {
        match self.walls {
            Walls::Lines | Walls::Rounded => f64::from(self.wall_width) / f64::from(self.cell_size),
            Walls::Blocks => 0.5 * (lattice.clearance() * lattice.clearance()),
        }
    }

    /// Whether the colours are the defaults, which the page may swap for dark ones.
    pub fn has_default_colours(&self) -> bool {
        self.preset == Preset::Classic
            && self.map_style != MapStyle::Blue
            && self.wall_colour.is_none()
            && self.background.is_none()
    }
}

/// One cell, but round a dense maze that is to be crossed, enough for arrows and labels that can be found.
fn usual_margin(request: &Request, longest_side: u32, cell_size: u32) -> u32 {
    const DENSE: u32 = 64;
    let needs_signs = request.kind() == Kind::Maze
        && request.ends_in_force() == EndsChoice::Across
        && longest_side >= DENSE;
    if needs_signs { (cell_size * (2 * longest_side / DENSE)).min(2000) } else { cell_size }
}
