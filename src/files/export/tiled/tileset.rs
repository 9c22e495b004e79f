//! The picture of tiles that a map refers to.

use crate::base::colour::Colour;
use crate::base::error::Result;
use crate::base::path::Path;
use crate::base::work::Pipe;
use crate::files::export::png;
use crate::make::recipe::{Kind, MapStyle, Recipe, Style};
use crate::model::level::Tile;
use crate::picture::draw::{Icon, Pen, Raster, Surface, Theme};
use kurbo::{Point, Rect};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sprite {
    Wall,
    Room,
    Corridor,
    DoorAcross,
    DoorDown,
    Player,
    Key,
    Exit,
    MazeWall,
    MazeFloor,
    /// A wall that a tunnel passes under.
    Tunnel,
}

/// In the order of their ids.
pub(super) fn sprites(recipe: &Recipe) -> &'static [Sprite] {
    use Sprite::*;
    match recipe.kind() {
        Kind::Dungeon => &[Wall, Room, Corridor, DoorAcross, DoorDown, Player, Key, Exit],
        _ if recipe.map.may_have_tunnels() => &[MazeWall, MazeFloor, Tunnel],
        _ => &[MazeWall, MazeFloor],
    }
}

/// Tiles are stone in any style, since hatching and smooth walls do not repeat.
fn theme_of(recipe: &Recipe) -> Theme {
    Theme::of(&Style { map_style: MapStyle::Stone, ..recipe.style.clone() })
}

/// The file's name. It tells the style apart, so that maps in one folder share a tileset only if they can.
pub(crate) fn name(recipe: &Recipe) -> String {
    let (theme, size) = (theme_of(recipe), recipe.style.cell_size);
    let stem = match sprites(recipe).last() {
        Some(Sprite::MazeFloor) => "volund-tiles-maze",
        Some(Sprite::Tunnel) => "volund-tiles-weave",
        _ => "volund-tiles",
    };
    format!("{stem}-{size}-{}-{}.png", &theme.wall.hex()[1..], &theme.paper.hex()[1..])
}

impl Sprite {
    /// The tile's `type`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Wall | Self::MazeWall => "wall",
            Self::Room => "room",
            Self::Corridor => "corridor",
            Self::DoorAcross | Self::DoorDown => "doorway",
            Self::Player => "player",
            Self::Key => "key",
            Self::Exit => "exit",
            Self::MazeFloor => "floor",
            Self::Tunnel => "tunnel",
        }
    }

    fn draw(self, bounds: Rect, theme: &Theme, raster: &mut Raster) {
        let (ground, icon) = match self {
            Self::MazeWall => return raster.rects(&[bounds], theme.wall),
            Self::MazeFloor => return raster.rects(&[bounds], theme.paper),
            Self::Tunnel => return raster.rects(&[bounds], theme.shade(0.45)),
            Self::Wall => (Tile::Wall, None),
            Self::Room => (Tile::Room, None),
            Self::Corridor => (Tile::Corridor, None),
            Self::DoorAcross => (Tile::Doorway, Some(Icon::DoorAcross)),
            Self::DoorDown => (Tile::Doorway, Some(Icon::DoorDown)),
            Self::Player => (Tile::Nothing, Some(Icon::Player)),
            Self::Key => (Tile::Nothing, Some(Icon::Key)),
            Self::Exit => (Tile::Nothing, Some(Icon::LockedDoor)),
        };
        if let Some(colour) = theme.tile(ground) {
            raster.rects(&[bounds], colour);
            let Rect { x0, y0, x1, y1 } = bounds.inset(-0.5);
            let joints = [(x0, y1), (x1, y1), (x1, y0)].map(Point::from);
            raster
                .stroke(Path::default().polyline(joints), Pen::square(colour.toward(theme.ink(), 0.2), 1.0));
        }
        if let Some(icon) = icon {
            icon.draw(bounds.center(), bounds.width(), theme, raster);
        }
    }
}

pub(in crate::files::export) fn write(recipe: &Recipe, out: &Pipe) -> Result<()> {
    let (theme, sprites, side) = (theme_of(recipe), sprites(recipe), recipe.style.cell_size);
    let size = (side * sprites.len() as u32, side);
    let mut raster = Raster::new(size.0, size.1, Colour::CLEAR);
    for (place, sprite) in (0..).zip(sprites) {
        let bounds =
            Rect::from_origin_size((f64::from(place * side), 0.0), (f64::from(side), f64::from(side)));
        sprite.draw(bounds, &theme, &mut raster);
    }
    png::write_raster(&raster, out)
}
