//! The settings that change only how a result is drawn or printed.

use super::{Ink, Kind, Micrometres, Name, Recipe, Request};
use crate::base::colour::Colour;
use crate::base::error::{Error, Result};
use crate::base::keyword::keywords;
use crate::base::words::{Phrase, Text};

use crate::base::rng::Rng;
use crate::model::shape::{Pack, Story};
use crate::model::solve::EndsChoice;

keywords! {
    Preset in "colour-presets" {
        Classic = "classic",
        Blueprint = "blueprint",
        Parchment = "parchment",
        Hedge = "hedge",
        Night = "night",
    }
}

keywords! {
    Walls in "wall-styles" { Lines = "lines", Blocks = "blocks", Rounded = "rounded" }
}

keywords! {
    /// How a dungeon is drawn.
    MapStyle in "map-styles" { Stone = "stone", Ink = "ink", Blue = "blue" }
}

keywords! {
    /// Who a dungeon's picture is for.
    ShownTo in "viewers" { Master = "master", Players = "players" }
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
    pub story: Story,
    pub pack: Option<Pack>,
    /// Which of the pack's stories, from 1.
    pub scene: u32,
    pub ink: Ink,
    pub solution: bool,
    pub legend: bool,
    /// The sizes that were asked for, from which a format with a default of its own starts.
    pub given_cell_size: Option<u32>,
    pub given_wall_width: Option<u32>,
    pub given_cell_mm: Option<Micrometres>,
}

impl Recipe {
    /// Virtual tabletops load their picture as one texture, of at most this many pixels a side.
    pub(crate) const LARGEST_TEXTURE: u32 = 16_384;

    const TABLETOP_SQUARE: u32 = 100;

    /// The pixels to a square in a tabletop's picture.
    pub(crate) fn tabletop_square(&self) -> u32 {
        self.style.given_cell_size.unwrap_or(
            (Self::LARGEST_TEXTURE / self.map.width.max(self.map.height)).clamp(2, Self::TABLETOP_SQUARE),
        )
    }

    /// Of the limits that the picture is past: Foundry's own, and those of the importers of a Universal VTT file.
    pub(crate) fn tabletop_warnings(&self, is_imported: bool) -> Vec<Phrase> {
        const LEAST: u32 = 20;
        const OWLBEAR_MEGAPIXELS: u64 = 67;
        let pixels = self.tabletop_square();
        let warnings = [
            (pixels < LEAST, Text::SmallSquares.with("least", LEAST)),
            (
                is_imported && pixels >= LEAST && pixels != Self::TABLETOP_SQUARE,
                Text::OtherSquares.with("usual", Self::TABLETOP_SQUARE),
            ),
            (
                is_imported && self.map.cell_count() * u64::from(pixels).pow(2) > OWLBEAR_MEGAPIXELS << 20,
                Text::TooLargeForOwlbear.with("most", OWLBEAR_MEGAPIXELS).with("setting", Name::CellSize),
            ),
        ];
        warnings
            .into_iter()
            .filter(|(applies, _)| *applies)
            .map(|(_, warning)| warning.with("pixels", pixels))
            .collect()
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
        let by_seed = || 1 + Rng::new(request.seed.as_deref().unwrap_or_default(), 0).below(Pack::SCENES);
        Ok(Self {
            cell_size,
            margin: request.margin.unwrap_or_else(|| default_margin(request, longest_side, cell_size)),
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
            story: if request.pack.is_some() { Story::None } else { request.story() },
            pack: request.pack,
            scene: request.pack.map_or(1, |_| request.scene.unwrap_or_else(by_seed)),
            ink: request.ink(),
            solution: request.solution(),
            legend: request.legend(),
            given_cell_size: request.cell_size,
            given_wall_width: request.wall_width,
            given_cell_mm: request.cell_mm,
        })
    }

    /// The physical size of a picture's pixel, if the recipe gives one. The default dpi is what viewers assume.
    pub fn millimetres_a_pixel(&self) -> Option<f64> {
        let by_cell = self.given_cell_mm.map(|cell| cell.millimetres() / f64::from(self.cell_size));
        by_cell.or((self.dpi != Request::default().dpi()).then(|| 25.4 / f64::from(self.dpi)))
    }

    /// The pale colour that a story or a pack lends its maze.
    pub fn tint(&self) -> Option<Colour> {
        self.pack.map(|pack| pack.colours().tint).or(self.story.tint())
    }

    pub fn plain() -> Self {
        Self::resolve(&Request::default(), 1).expect("the defaults are valid")
    }

    /// In cells, on a lattice of this clearance.
    pub fn wall_thickness(&self, clearance: f64) -> f64 {
        match self.walls {
            Walls::Lines | Walls::Rounded => f64::from(self.wall_width) / f64::from(self.cell_size),
            Walls::Blocks => 0.5 * (clearance * clearance),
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
fn default_margin(request: &Request, longest_side: u32, cell_size: u32) -> u32 {
    const DENSE: u32 = 64;
    let needs_signs = request.kind() == Kind::Maze
        && request.ends_in_force() == EndsChoice::Across
        && longest_side >= DENSE;
    if needs_signs { (cell_size * (2 * longest_side / DENSE)).min(2000) } else { cell_size }
}
