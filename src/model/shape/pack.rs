//! The themed sets of art, stories and colours. This is what a recipe needs of one; its scenes are in www/data/packs.

use super::Motif;
use crate::base::colour::Colour;
use crate::base::font::Typeface;
use crate::base::keyword::{Keyword, keywords};

keywords! {
    Pack in "packs" {
        Ocean = "ocean",
        Space = "space",
        Farm = "farm",
        Dinosaurs = "dinosaurs",
        Halloween = "halloween",
        Winter = "winter",
        Vehicles = "vehicles",
        FairyTale = "fairy-tale",
    }
}

#[derive(Clone, Copy)]
pub(crate) struct PackColours {
    /// Of walls, and of the outlines of letters.
    pub ink: Colour,
    /// Between paths.
    pub tint: Colour,
    /// Of the border round a maze, and of the pattern on that.
    pub border: Colour,
    pub pattern: Colour,
}

impl Pack {
    /// How many stories each has.
    pub const SCENES: u32 = 54;

    pub fn colours(self) -> PackColours {
        let [ink, tint, border, pattern] = match self {
            Self::Ocean => [0x0d3c6e, 0xa9e3f5, 0xff7f6b, 0xffffff],
            Self::Space => [0x1b1f52, 0xc9c5f7, 0x7a5cf0, 0xffe066],
            Self::Farm => [0x4a2c17, 0xc4e8a0, 0xd9483b, 0xfff4dc],
            Self::Dinosaurs => [0x1c4429, 0xcfe8a3, 0x2f8f5b, 0xffb13d],
            Self::Halloween => [0x25123f, 0xffcb8f, 0xff8a1f, 0x25123f],
            Self::Winter => [0x173a6b, 0xc5e4fa, 0x3f8fd9, 0xffffff],
            Self::Vehicles => [0x222a38, 0xc5e6a8, 0x49525f, 0xffd53d],
            Self::FairyTale => [0x4d1d63, 0xf9cfe8, 0xd957a6, 0xffe9a3],
        }
        .map(Colour::rgb);
        PackColours { ink, tint, border, pattern }
    }

    /// Its drawings in colour, and its display type.
    pub fn typefaces(self) -> [Typeface; 2] {
        match self {
            Self::Ocean => [Typeface::OceanArt, Typeface::Baloo],
            Self::Space => [Typeface::SpaceArt, Typeface::Titan],
            Self::Farm => [Typeface::FarmArt, Typeface::Grandstander],
            Self::Dinosaurs => [Typeface::DinosaursArt, Typeface::Bangers],
            Self::Halloween => [Typeface::HalloweenArt, Typeface::Creepster],
            Self::Winter => [Typeface::WinterArt, Typeface::Fredoka],
            Self::Vehicles => [Typeface::VehiclesArt, Typeface::Lilita],
            Self::FairyTale => [Typeface::FairyTaleArt, Typeface::Bubblegum],
        }
    }

    /// The shapes that its mazes take. Released books go by these lists and their order.
    pub fn motifs(self) -> Vec<&'static Motif> {
        let names = match self {
            Self::Ocean => "fish whale angelfish turtle seal star dolphin ship octopus",
            Self::Space => "star rocket robot hexagon gem diamond",
            Self::Farm => "pig sheep chick egg pear duck house tree cheese",
            Self::Dinosaurs => "egg dinosaur leaf turtle tree mushroom",
            Self::Halloween => "pumpkin ghost owl cat mushroom leaf castle star",
            Self::Winter => "snowman fir penguin bell present star seal hexagon",
            Self::Vehicles => "car truck ship rocket balloon cloud",
            Self::FairyTale => "crown heart castle unicorn swan gem mushroom frog teapot",
        };
        names.split(' ').filter_map(Keyword::named).collect()
    }
}
