//! The figures of a game, seen from above or from inside: the hero, a friend's ghost, the goal and a hint.

use super::{Icon, Pen, Surface, Theme, art};
use crate::base::colour::Colour;
use crate::base::path::{Element, Path};
use crate::model::shape::Story;
use kurbo::{Point, Rect, Vec2};

pub(crate) const GOLD: Colour = Colour::rgb(0xffc524);
const INK: Colour = Colour::rgb(0x1b1f27);

/// Draws on another surface, turned to face the other way or faded.
struct Altered<'a> {
    surface: &'a mut dyn Surface,
    /// The upright line that it is mirrored in.
    mirror: Option<f64>,
    colour: fn(Colour) -> Colour,
}

impl Altered<'_> {
    fn path(&self, path: &Path) -> Path {
        path.mapped(|point| Point::new(self.mirror.map_or(point.x, |line| 2.0 * line - point.x), point.y))
    }
}

impl Surface for Altered<'_> {
    fn fill(&mut self, path: &Path, colour: Colour) {
        self.surface.fill(&self.path(path), (self.colour)(colour));
    }

    fn stroke(&mut self, path: &Path, pen: Pen) {
        self.surface.stroke(&self.path(path), Pen { colour: (self.colour)(pen.colour), ..pen });
    }
}

/// The story's hero, or with no story, a round face. It looks toward `facing`, which is of length one.
pub(crate) fn hero(
    story: Story,
    centre: Point,
    size: f64,
    facing: Vec2,
    theme: &Theme,
    surface: &mut dyn Surface,
) {
    let Some([hero, _]) = story.drawings() else { return face(centre, size, facing, surface) };
    // The font draws its animals facing left.
    let mut turned =
        Altered { surface, mirror: (facing.x > 0.0).then_some(centre.x), colour: |colour| colour };
    art::story_picture(&hero, Rect::from_center_size(centre, (size, size)), theme, &mut turned);
}

pub(crate) fn ghost(story: Story, centre: Point, size: f64, theme: &Theme, surface: &mut dyn Surface) {
    let colour = |colour: Colour| colour.in_grey().toward(Colour::rgb(0x9a7fe0), 0.45).faded(0.65);
    hero(story, centre, size, Vec2::ZERO, theme, &mut Altered { surface, mirror: None, colour });
}

pub(crate) fn goal(story: Story, centre: Point, size: f64, theme: &Theme, surface: &mut dyn Surface) {
    match story.drawings() {
        Some([_, goal]) => {
            art::story_picture(&goal, Rect::from_center_size(centre, (size, size)), theme, surface)
        }
        None => Icon::Finish.draw(centre, size, theme, surface),
    }
}

pub(crate) fn hint(centre: Point, size: f64, surface: &mut dyn Surface) {
    let dot = Path::default().circle(centre, size / 2.0).clone();
    surface.fill(&dot, GOLD);
    surface.stroke(&dot, Pen::round(Colour::rgb(0x8a5a00), 0.12 * size));
}

fn face(centre: Point, size: f64, facing: Vec2, surface: &mut dyn Surface) {
    let at = |x: f64, y: f64| centre + (Vec2::new(x, y) + facing * 0.06) * size;
    let head = Path::default().circle(centre, 0.42 * size).clone();
    surface.fill(&head, Colour::rgb(0xffb02e));
    surface.stroke(&head, Pen::round(INK, 0.05 * size));
    for x in [-0.13, 0.13] {
        surface.fill(Path::default().circle(at(x, -0.08), 0.115 * size), Colour::WHITE);
        surface.fill(Path::default().circle(at(x, -0.08) + facing * 0.045 * size, 0.06 * size), INK);
    }
    let smile = Path(vec![Element::Move(at(-0.13, 0.14)), Element::Curve(at(0.0, 0.27), at(0.13, 0.14))]);
    surface.stroke(&smile, Pen::round(INK, 0.05 * size));
}
