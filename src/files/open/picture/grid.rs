//! The square grid of a maze in a picture: the rulings that are tried for it, and where its blocks then lie.

use super::HALF;
use super::plane::{Area, Pixel, Plane};
use super::reader::{OBLONG, Reader, THIN};
use super::ruling::{Edges, Ruling};
use super::straighten::Perspective;
use crate::base::error::{Error, Result};
use crate::base::words::Text;
use crate::files::open::blocks::{Blocks, Position};
use kurbo::Point;

pub(super) struct Grid {
    pub blocks: Blocks,
    pub perspective: Perspective,
    rulings: [Ruling; 2],
}

/// Why there is no grid.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Misfit {
    NoRuling,
    /// It is a square maze, but this block could be either.
    InDoubt(Position),
    /// Its walls fade away here, so no other reading can be trusted either.
    Faded(Position),
}

pub(super) type Fit<T> = std::result::Result<T, Misfit>;

impl Grid {
    /// `level` is how much ink shows the walls whole.
    pub fn read(strength: &Plane<u8>, perspective: Perspective, level: u8) -> Fit<Self> {
        let (ink, mut misfit) = (perspective.straighten(strength), Misfit::NoRuling);
        for level in if level == HALF { vec![HALF] } else { vec![HALF, level] } {
            let mask = ink.map(|strength| strength >= level);
            let ([passage, thickness], edges) = (mask.usual_widths(mask.area()), Edges::of(&mask));
            let narrowest = passage.min(thickness);
            let tiles = || {
                let rulings = Ruling::of_tiles(&edges, narrowest).ok_or(Misfit::NoRuling)?;
                let is_coarse = 3.0 * rulings[0].breadth(0) >= passage.max(thickness);
                let [across, down] = [(ink.width, 0), (ink.height, 1)]
                    .map(|(length, axis)| length as f64 / f64::from(rulings[axis].count()));
                let is_square = across.max(down) < OBLONG * across.min(down);
                (is_coarse && is_square)
                    .then_some(Reader { ink: &ink, rulings })
                    .ok_or(Misfit::NoRuling)?
                    .tiles()
            };
            let walls = || {
                let [across, down] =
                    edges.each_ref().map(|edges| Ruling::of_walls(edges, passage, thickness));
                Reader { ink: &ink, rulings: across.zip(down).ok_or(Misfit::NoRuling)?.into() }.walls()
            };
            let read = if thickness < THIN * passage {
                // Where walls are blocks, tiles are the more literal reading.
                walls()
                    .map(|found| if found.0.is_line_art { found } else { tiles().unwrap_or(found) })
                    .or_else(|first| tiles().map_err(|second| second.max(first)))
            } else {
                tiles().or_else(|_| walls())
            };
            match read {
                Ok((blocks, rulings)) => return Ok(Self { blocks, perspective, rulings }),
                Err(found) => misfit = misfit.max(found),
            }
        }
        Err(misfit)
    }

    /// Of an upright part of the picture.
    pub fn in_blocks(strength: &Plane<u8>, area: Area, level: u8) -> Option<Self> {
        Self::read(strength, Perspective::upright(area), level).ok().filter(|grid| !grid.blocks.is_line_art)
    }

    /// Lifting a mark may take a wall with it, so each opening must show some bare floor with the marks left in.
    pub fn confirm_openings(&self, with_marks: &Plane<u8>) -> Fit<()> {
        let reader = Reader { ink: &self.perspective.straighten(with_marks), rulings: self.rulings.clone() };
        let mut places = (0..self.blocks.height).flat_map(|y| (0..self.blocks.width).map(move |x| (x, y)));
        places
            .find(|&at| !self.blocks.is_wall(at) && reader.could_hide_a_wall(at, self.blocks.is_line_art))
            .map_or(Ok(()), |at| Err(Misfit::InDoubt(at)))
    }

    /// How wide a tile or a cell is, in pixels.
    pub fn passage(&self) -> f64 {
        self.rulings[0].breadth(1)
    }

    /// The nearest block to a pixel, and how far outside the grid the pixel is.
    pub fn block_at(&self, (x, y): Pixel) -> (Position, f64) {
        let at = self.perspective.to_straight(Point::new(x as f64 + 0.5, y as f64 + 0.5));
        let (width, height) = (self.perspective.width as f64, self.perspective.height as f64);
        let outside = [-at.x, -at.y, at.x - width, at.y - height].into_iter().fold(0.0, f64::max);
        ((self.rulings[0].band_at(at.x), self.rulings[1].band_at(at.y)), outside)
    }

    /// The middle of a block, in the picture.
    pub fn centre(&self, (x, y): Position) -> Point {
        self.perspective.to_picture(Point::new(self.rulings[0].centre(x), self.rulings[1].centre(y)))
    }
}

impl Misfit {
    pub fn refusal(self) -> Result<()> {
        let (Self::InDoubt((x, y)) | Self::Faded((x, y))) = self else { return Ok(()) };
        Err(Error::input(Text::WallInDoubt.with("column", x / 2 + 1).with("row", y / 2 + 1)))
    }
}
