//! What stands outside a maze to show its ends: arrows, labels and a story's pictures. None covers a wall.

use super::dungeon::Symbol;
use super::{Icon, Label, Surface, Theme, art};
use crate::base::colour::Colour;
use crate::base::font::Lettering;
use crate::base::path::{Path, View};
use crate::base::words::Text;
use crate::make::world::World;
use crate::model::grid::Floors;
use crate::model::shape::Drawing;
use crate::model::solve::Gate;
use kurbo::{Point, Rect, Size, Vec2};

/// An arrow that fits in a margin of one cell.
const DEFAULT_ARROW: f64 = 0.7;
/// An arrow's head and shaft, as shares of its length.
const HEAD_LENGTH: f64 = 0.55;
const HALF_HEAD: f64 = 0.36;
const HALF_SHAFT: f64 = 0.12;
/// Between the points that are tried for a cell, in cells.
const STRIDE: f64 = 0.3;

/// How large the signs are, in cells. A label or a story picture of no size is left out.
#[derive(Clone, Copy)]
pub(crate) struct Signage {
    pub arrow: f64,
    pub label: f64,
    pub story_picture: f64,
    /// What they must stay inside.
    pub room: Rect,
    pub wall_width: f64,
    /// How far anything that is drawn along the outer wall reaches out.
    pub overhang: f64,
    /// Whether the maze is as wide as there is room for, so that a story's pictures belong above and below it.
    pub is_wide: bool,
}

#[derive(Clone)]
pub(crate) enum Sign {
    Arrow(Vec<Point>, Colour),
    Label(Label),
    Icon(Icon, Rect),
    StoryPicture(Drawing, Rect),
    /// In the colours of its map.
    Symbol(Symbol, Rect, Theme),
}

impl Signage {
    pub fn arrows_alone(wall_width: f64, world: &World) -> Self {
        let room = world.board().lattice().size().to_rect().inset(1.0 + wall_width);
        Self {
            arrow: DEFAULT_ARROW,
            label: 0.0,
            story_picture: 0.0,
            room,
            wall_width,
            overhang: wall_width / 2.0,
            is_wide: false,
        }
    }

    /// For a picture with a margin of this many cells. One of two or more has room for labels.
    pub fn in_margin(margin: f64, wall_width: f64, world: &World) -> Self {
        let default = Self::arrows_alone(wall_width, world);
        if margin < 2.0 {
            return default;
        }
        let size = world.board().lattice().size();
        let arrow = (0.8 * margin).min(size.max_side() / 30.0).max(DEFAULT_ARROW);
        Self { arrow, label: 0.72 * arrow, room: size.to_rect().inset(margin), ..default }
    }

    pub fn signs(&self, world: &World, theme: &Theme) -> Vec<Sign> {
        let Some(ends) = world.markings.ends else { return Vec::new() };
        let cast = if self.story_picture > 0.0 { world.recipe.style.story.drawings() } else { None };
        let [hero, goal] = cast.map_or([None, None], |drawings| drawings.map(Some));
        let roles = [
            Role {
                is_start: true,
                name: Text::Start,
                icon: Icon::Start,
                colour: theme.start,
                story_picture: hero,
            },
            Role {
                is_start: false,
                name: Text::KeyFinish,
                icon: Icon::Finish,
                colour: theme.finish,
                story_picture: goal,
            },
        ];
        let mut planter = Planter { signage: self, world, signs: Vec::new() };
        let gates = world.gates();
        for (role, gate) in roles.iter().zip(gates) {
            planter.signs.extend(gate.and_then(|gate| planter.arrow(&gate, role)));
        }
        for ((role, gate), end) in roles.iter().zip(gates).zip([ends.start, ends.finish]) {
            if self.label > 0.0 {
                planter.name(
                    role,
                    gate.filter(|gate| gate.is_clear),
                    world.board().lattice().centre(end.cell),
                );
            }
        }
        planter.signs
    }
}

impl Sign {
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Arrow(corners, _) => corners
                .iter()
                .fold(Rect::from_points(corners[0], corners[0]), |all, &corner| all.union_pt(corner)),
            Self::Label(label) => label.bounds(),
            Self::Icon(_, frame) | Self::StoryPicture(_, frame) | Self::Symbol(_, frame, _) => *frame,
        }
    }

    /// The light colours that suit a dark ground would print as white.
    pub(super) fn in_black(&self) -> Self {
        match self.clone() {
            Self::Arrow(corners, _) => Self::Arrow(corners, Colour::BLACK),
            Self::Label(label) => Self::Label(Label { colour: Colour::BLACK, ..label }),
            other => other,
        }
    }

    pub fn draw(&self, view: View, theme: &Theme, surface: &mut dyn Surface) {
        match self {
            Self::Arrow(corners, colour) => surface
                .fill(Path::default().polyline(corners.iter().map(|&at| view.point(at))).close(), *colour),
            Self::Label(label) => surface.text(&label.seen_in(view)),
            Self::Icon(icon, frame) => {
                icon.draw(view.point(frame.center()), frame.width() * view.scale, theme, surface)
            }
            Self::Symbol(symbol, frame, theme) => symbol.draw_sample(view.rect(*frame), theme, surface),
            Self::StoryPicture(drawing, frame) => {
                art::story_picture(drawing, view.rect(*frame), theme, surface)
            }
        }
    }
}

struct Role {
    is_start: bool,
    name: Text,
    icon: Icon,
    colour: Colour,
    story_picture: Option<Drawing>,
}

/// Finds each sign a free place.
struct Planter<'a> {
    signage: &'a Signage,
    world: &'a World,
    signs: Vec<Sign>,
}

impl Planter<'_> {
    fn is_cell(&self, point: Point) -> bool {
        self.world.maze().grid.cell_at(point).is_some()
    }

    /// The largest that has room: at the gap, or further out at the end of a thin line.
    fn arrow(&self, gate: &Gate, role: &Role) -> Option<Sign> {
        let clearance = self.signage.wall_width / 2.0;
        let at =
            |along: f64, aside: f64| gate.outside + gate.outward * along + gate.outward.turn_90() * aside;
        let has_room = |&(near, length): &(f64, f64)| {
            let (half, steps) = (HALF_HEAD * length + clearance, (length / STRIDE).ceil().clamp(3.0, 40.0));
            let shares = || (0..=steps as u32).map(|step| f64::from(step) / steps);
            let mut points = shares().flat_map(|u| {
                shares().map(move |v| at(near + u * (length + clearance), (2.0 * v - 1.0) * half))
            });
            self.signage.room.contains(at(near + length, 0.0)) && !points.any(|point| self.is_cell(point))
        };
        let lengths = std::iter::successors(Some(self.signage.arrow), |length| Some(length * 0.75))
            .take_while(|&length| length > 0.2);
        let shifts = if gate.is_clear && self.signage.arrow > 1.0 { 12 } else { 2 };
        let nearest = clearance + 0.1;
        let places = lengths.flat_map(|length| {
            (0..shifts).map(move |shift| (nearest + f64::from(shift) * 0.2 * length, length))
        });
        let (near, length) = places.into_iter().find(has_room)?;
        let (far, head, shaft) = (near + length, HALF_HEAD * length, HALF_SHAFT * length);
        let lead = if near - nearest > 0.5 { shaft.min(0.14) } else { 0.0 };
        // One side of it, from the gap outward.
        let mut side = if lead > 0.0 { vec![(nearest, lead), (near, lead)] } else { vec![(near, 0.0)] };
        if role.is_start {
            let base = near + HEAD_LENGTH * length;
            side.extend([(base, head), (base, shaft), (far, shaft)]);
        } else {
            let base = far - HEAD_LENGTH * length;
            side.extend([(near, shaft), (base, shaft), (base, head), (far, 0.0)]);
        }
        let other_side = side.iter().rev().map(|&(along, aside)| at(along, -aside));
        Some(Sign::Arrow(
            side.iter().map(|&(along, aside)| at(along, aside)).chain(other_side).collect(),
            role.colour,
        ))
    }

    fn is_free(&self, area: Rect) -> bool {
        let is_art = |point| self.world.document.backdrop().is_some_and(|backdrop| backdrop.covers(point));
        let near = area.inset(self.signage.overhang + 0.1 * self.signage.label);
        let over = near.intersect(self.world.board().lattice().size().to_rect());
        let steps = |length: f64| (length / STRIDE).ceil().min(120.0);
        let (across, down) = (steps(over.width()), steps(over.height()));
        let point = |x: u32, y: u32| {
            over.origin() + (over.width() * f64::from(x) / across, over.height() * f64::from(y) / down)
        };
        let is_taken = |y: u32| (0..=across as u32).any(|x| self.is_cell(point(x, y)) || is_art(point(x, y)));
        let hides_a_number =
            |floors: Floors| (0..floors.count).any(|floor| floors.heading(floor).overlaps(near));
        self.signage.room.contains_rect(area)
            && !self.world.maze().grid.floors().is_some_and(hides_a_number)
            && !self.signs.iter().any(|sign| sign.bounds().overlaps(area))
            && (over.is_zero_area() || !(0..=down as u32).any(is_taken))
    }

    /// The free place for a box that is nearest to a gate: beside its arrow if it can be, toward the middle first.
    fn place(&self, size: Size, from: Point, outward: Vec2) -> Option<Point> {
        let Signage { arrow, label, .. } = *self.signage;
        let middle = self.world.board().lattice().size().to_rect().center();
        let inward = outward.turn_90() * if outward.turn_90().dot(middle - from) < 0.0 { -1.0 } else { 1.0 };
        let half = |way: Vec2| (way.x.abs() * size.width + way.y.abs() * size.height) / 2.0;
        let aside = inward * (half(inward) + HALF_HEAD * arrow + 0.35 * label);
        let first = (half(outward) + 0.25 * label).max(arrow / 2.0) + self.signage.overhang;
        let places = (0..60).flat_map(|shift| {
            let out = from + outward * (first + f64::from(shift) * 0.25 * arrow);
            [out + aside, out - aside, out]
        });
        places.into_iter().find(|&centre| self.is_free(Rect::from_center_size(centre, size)))
    }

    /// The nearest free place for a picture that is above or below an arrow at the side, and no further out.
    fn beside_the_corner(&self, from: Point, outward: Vec2) -> Rect {
        let Signage { arrow, story_picture, .. } = *self.signage;
        let x = from.x + outward.x.signum() * (arrow - story_picture / 2.0);
        let frame = |shift: f64| {
            Rect::from_center_size((x, from.y + shift * story_picture / 8.0), (story_picture, story_picture))
        };
        let frames = (1..200).flat_map(|shift| [frame(-f64::from(shift)), frame(shift.into())]);
        frames.into_iter().find(|&frame| self.is_free(frame)).unwrap_or(frame(0.0) + outward * story_picture)
    }

    /// An end with no clear way out is named at the edge, beside its mark.
    fn name(&mut self, role: &Role, gate: Option<Gate>, centre: Point) {
        let Signage { label: size, story_picture, .. } = *self.signage;
        let Ok(lettering) = Lettering::of(&self.world.recipe.language.say(role.name)) else { return };
        let whole = self.world.board().lattice().size();
        // It keeps to the other half from any arrow, which it would seem to name.
        let other = self.world.gates().into_iter().flatten().find(|gate| gate.is_clear);
        let is_above = other.map_or(role.is_start, |other| other.gap.y > whole.height / 2.0);
        let (from, outward) = match gate {
            Some(gate) => (gate.outside, gate.outward),
            None if is_above => (Point::new(centre.x, 0.0), Vec2::new(0.0, -1.0)),
            None => (Point::new(centre.x, whole.height), Vec2::new(0.0, 1.0)),
        };
        let (length, height) = (lettering.width() * size, 0.8 * size);
        let icon = if gate.is_none() { 1.3 * size } else { 0.0 };
        let stands_apart = self.signage.is_wide && outward.x.abs() > 0.8;
        let above =
            if role.story_picture.is_some() && !stands_apart { story_picture + 0.3 * size } else { 0.0 };
        // Along an upright wall, a level label would take its whole length from the maze's width.
        let is_turned = outward.x.abs() > 0.8 && above == 0.0;
        let extent = if is_turned {
            Size::new(height, length)
        } else {
            Size::new((length + icon).max(above), height + above)
        };
        let Some(middle) = self.place(extent, from, outward) else { return };
        let heading = if is_turned { Vec2::new(0.0, outward.x.signum()) } else { Label::LEVEL };
        let line = middle + (icon / 2.0, above / 2.0);
        self.signs.push(Sign::Label(Label::centred(lettering, line, heading, size, role.colour)));
        if gate.is_none() {
            let frame = Rect::from_center_size(line - ((length + icon) / 2.0, 0.0), (size, size));
            self.signs.push(Sign::Icon(role.icon, frame));
        }
        if let Some(drawing) = &role.story_picture {
            let frame = if stands_apart {
                self.beside_the_corner(from, outward)
            } else {
                Rect::from_center_size(
                    middle - (0.0, (extent.height - story_picture) / 2.0),
                    (story_picture, story_picture),
                )
            };
            self.signs.push(Sign::StoryPicture(drawing.clone(), frame));
        }
    }
}
