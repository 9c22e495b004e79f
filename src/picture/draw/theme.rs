//! Colours. The accents are adapted from Okabe and Ito's set, which colour-blind eyes can tell apart.

use crate::base::colour::Colour;
use crate::make::recipe::{MapStyle, Preset, Style};
use crate::model::job::Mark;
use crate::model::level::Tile;

const GRASS: Colour = Colour::rgb(0x5aa847);

/// Viridis from its light end, stopping short of the shades too dark to show walls on.
const HEAT: [u32; 7] = [0xfde725, 0xaddc30, 0x5ec962, 0x28ae80, 0x21918c, 0x2c728e, 0x3b528b];
const HEAT_SHADES: u64 = 48;
/// From Paul Tol's light scheme, whose colours are also told from a pale grey, such as that of unvisited cells.
const SETS: [u32; 7] = [0x77aadd, 0xee8866, 0xeedd88, 0x44bb99, 0xffaabb, 0x99ddff, 0xaaaa00];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Theme {
    /// May be clear.
    pub background: Colour,
    /// The background, or what a clear one is taken to lie on. Tints are mixed from it.
    pub paper: Colour,
    pub wall: Colour,
    pub solution: Colour,
    pub walk: Colour,
    pub hunt: Colour,
    pub start: Colour,
    pub finish: Colour,
    pub map_style: MapStyle,
}

/// The colours of a dungeon's map.
#[derive(Clone, Copy)]
pub(crate) struct Inks {
    pub floor: Colour,
    /// Of walls, symbols and numbers.
    pub line: Colour,
    pub rock: Colour,
    pub grid: Colour,
    pub water: Colour,
}

impl Theme {
    pub fn of(style: &Style) -> Self {
        let (paper, wall) = match style.preset {
            Preset::Classic if style.map_style == MapStyle::Blue => (0x2c72b0, 0xffffff),
            Preset::Classic => (0xffffff, 0x1a1a1a),
            Preset::Blueprint => (0x17457f, 0xf2f7ff),
            Preset::Parchment => (0xf5ead0, 0x4a3320),
            Preset::Hedge => (0xf7f5e6, 0x27572f),
            Preset::Night => (0x171a21, 0xd5dae3),
        };
        let of_pack = style.pack.filter(|_| style.preset == Preset::Classic).map(|pack| pack.colours().ink);
        let (paper, wall) = (Colour::rgb(paper), of_pack.unwrap_or(Colour::rgb(wall)));
        let paper = style.background.unwrap_or(paper);
        let background = if style.is_transparent { Colour::CLEAR } else { paper };
        let accent = |on_light, on_dark| Colour::rgb(if paper.is_dark() { on_dark } else { on_light });
        // A background chosen alone must not swallow the preset's walls.
        let legible = if wall.is_dark() == paper.is_dark() { accent(0x1a1a1a, 0xf2f2f2) } else { wall };
        let wall = style.wall_colour.unwrap_or(legible);
        let mut theme = Self {
            background,
            paper,
            wall,
            solution: style.solution_colour.unwrap_or(accent(0xe04a1f, 0xff7247)),
            walk: accent(0x0072b2, 0x56b4e9),
            hunt: accent(0xe69f00, 0xffc233),
            start: accent(0x008a63, 0x2bc79b),
            finish: accent(0x8a3fa0, 0xd494e6),
            map_style: style.map_style,
        };
        if style.map_style == MapStyle::Blue && !paper.is_dark() {
            // The rock is the dark colour of the two, and all the rest of the picture is rock.
            (theme.paper, theme.wall) = (wall, paper);
            theme.background = if style.is_transparent { background } else { wall };
        }
        if style.map_style != MapStyle::Stone {
            // It marks the entrance, and such a map has one ink.
            theme.start = theme.wall;
        }
        theme
    }

    /// Ink is solid black, and walls that suit a dark ground keep it, since they would vanish on the bare sheet.
    pub fn for_print(style: &Style) -> Self {
        let mut theme = Self::of(style);
        if theme.wall == Colour::rgb(0x1a1a1a) {
            theme.wall = Colour::BLACK;
        }
        if style.is_transparent && !theme.wall.is_dark() {
            let paper = if theme.paper.is_dark() { theme.paper } else { Colour::rgb(0x171a21) };
            theme = Self::of(&Style { background: Some(paper), is_transparent: false, ..style.clone() });
        }
        theme
    }

    /// The paper with a share of the wall colour in it.
    pub fn shade(&self, share: f64) -> Colour {
        self.paper.toward(self.wall, share)
    }

    pub fn mark(&self, mark: Mark) -> Option<Colour> {
        Some(match mark {
            Mark::Plain => return None,
            Mark::Unvisited => self.shade(0.13),
            Mark::Active => self.paper.toward(self.walk, 0.3),
            Mark::Frontier => self.paper.toward(self.hunt, 0.6),
            Mark::Dropped => self.paper.toward(self.finish, 0.33),
            Mark::Found => self.paper.toward(self.walk, 0.72),
            Mark::Set(set) => {
                let hue = SETS[set as usize % SETS.len()];
                self.paper.toward(Colour::rgb(hue), if self.paper.is_dark() { 0.55 } else { 1.0 })
            }
        })
    }

    pub fn mud(&self) -> Colour {
        Colour::rgb(if self.paper.is_dark() { 0x6e4c26 } else { 0xb08a5a })
    }

    pub fn on_a_loop(&self) -> Colour {
        self.paper.toward(self.hunt, 0.3)
    }

    pub fn walled_off(&self) -> Colour {
        self.paper.toward(self.walk, 0.5)
    }

    /// The colour for a distance, in few enough shades that cells can be filled in runs.
    pub fn heat(&self, distance: u32, greatest: u32) -> Colour {
        let shade = u64::from(distance.min(greatest)) * HEAT_SHADES / (u64::from(greatest) + 1);
        let along = shade as f64 / HEAT_SHADES as f64 * (HEAT.len() - 1) as f64;
        let [low, high] = [0, 1].map(|next| Colour::rgb(HEAT[along as usize + next]));
        low.toward(high, along.fract()).toward(self.paper, if self.paper.is_dark() { 0.35 } else { 0.1 })
    }

    /// A dungeon's floor is light and its stone dark on any paper.
    pub fn tile(&self, tile: Tile) -> Option<Colour> {
        if self.map_style != MapStyle::Stone {
            let Inks { floor, line, rock, .. } = self.inks();
            return match tile {
                Tile::Nothing => None,
                Tile::Wall | Tile::Pillar => Some(rock.toward(line, 0.5)),
                Tile::Grass => Some(floor.toward(GRASS, 0.5)),
                _ => Some(floor),
            };
        }
        let (light, stone) = if self.paper.is_dark() {
            (self.shade(0.86), self.shade(0.2))
        } else {
            (self.paper, self.shade(0.66))
        };
        Some(match tile {
            Tile::Nothing => return None,
            Tile::Wall | Tile::Pillar => stone.toward(Colour::rgb(0x3c4d6e), 0.22),
            Tile::Grass => light.toward(GRASS, 0.62),
            Tile::Room | Tile::Curved => light.toward(Colour::rgb(0xf0d9a6), 0.42),
            Tile::Corridor | Tile::Doorway => light.toward(Colour::rgb(0xbdb6a6), 0.34),
        })
    }

    pub fn inks(&self) -> Inks {
        let (floor, line, rock) = match self.map_style {
            MapStyle::Stone => (self.tile(Tile::Room).unwrap_or(self.paper), self.ink(), self.shade(0.66)),
            // On a dark ground the floor is lit, so that it is not taken for more of the dark.
            MapStyle::Ink if self.paper.is_dark() => (self.shade(0.22), self.wall, self.shade(0.05)),
            MapStyle::Ink => (self.paper, self.wall, self.shade(0.13)),
            MapStyle::Blue => (self.wall, self.paper, self.paper),
        };
        Inks {
            floor,
            line,
            rock,
            water: floor.toward(Colour::rgb(0x3d8fc4), 0.3),
            grid: floor.toward(line, if self.map_style == MapStyle::Blue { 0.42 } else { 0.26 }),
        }
    }

    /// What fog hides a dungeon with.
    pub fn night(&self) -> Colour {
        self.paper.toward(Colour::BLACK, 0.9)
    }

    /// The outline of a dungeon's floor, and its lettering.
    pub fn ink(&self) -> Colour {
        if self.paper.is_dark() { self.paper.toward(Colour::BLACK, 0.55) } else { self.wall }
    }
}
