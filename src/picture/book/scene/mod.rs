//! A puzzle as a small scene: its heading, a hero at the start, a goal at the finish, and the country round them.

mod card;
mod pack_file;
mod scenery;
mod sticker;

pub(super) use card::{Card, star};
pub(crate) use pack_file::PackFile;
pub(super) use scenery::Scenery;
pub(crate) use sticker::Sticker;

use super::front_matter::strip;
use super::layout::{Dress, FOOTER, extent, fit};
use super::typesetter::{Block, SMALLEST_TEXT, Typesetter};
use crate::base::attachment::FileId;
use crate::base::colour::Colour;
use crate::base::error::Result;
use crate::base::photo::{Photo, PlacedPhoto};
use crate::base::rng::Rng;
use crate::base::words::{Text, Value};
use crate::make::recipe::{Ink, OwnFiles, Recipe};
use crate::make::world::World;
use crate::model::grid::Tiling;
use crate::model::shape::{Drawing, Story};
use crate::picture::draw::{Figure, Item, Sign};
use kurbo::{Rect, Size};
use std::sync::Arc;

/// As a share of the size of its text.
const TAG_HEIGHT: f64 = 1.8;

pub(super) struct Scene<'a> {
    pub world: &'a World,
    /// In place of its story's.
    pub heading: Option<String>,
    pub own: OwnFiles,
    /// Such as its number.
    pub tag: Option<String>,
    pub solution: bool,
}

/// A hero or a goal.
pub(super) enum Actor {
    Sticker(Arc<Sticker>),
    Photo(&'static Photo),
    Drawing(Drawing),
}

/// How a slot is shared out. Released books are fitted to its frame.
struct Stage {
    heading: Rect,
    /// Under the heading.
    floor: Rect,
    /// For the maze and its arrows.
    frame: Rect,
    border: f64,
    /// Whether the hero and the goal stand to either side, rather than above and below.
    is_wide: bool,
}

impl Stage {
    fn of(slot: Rect) -> Self {
        let (border, is_wide) = (slot.size().min_side() / 52.0, slot.width() > 1.15 * slot.height());
        let heading = strip(slot, slot.y0, slot.height() * if is_wide { 0.14 } else { 0.09 });
        let floor = Rect { y0: heading.y1, ..slot };
        let frame = if is_wide {
            floor.inflate(-0.2 * slot.width(), -border)
        } else {
            floor.inflate(-2.2 * border, -0.135 * slot.height())
        };
        Self { heading, floor, frame, border, is_wide }
    }

    /// The cast may take what the heading leaves of its strip, and some of a ground that runs on below.
    fn with_room(self, heading: f64, ground: Rect) -> Self {
        let below = (ground.y1 - self.floor.y1).min(FOOTER);
        let heading = Rect { y1: self.heading.y0 + heading.min(self.heading.height()), ..self.heading };
        let top = if self.is_wide { self.floor.y0 } else { heading.y1 };
        Self { heading, floor: Rect { y0: top, y1: self.floor.y1 + below, ..self.floor }, ..self }
    }

    /// Above the card or below it, beside its arrow. In a wide slot, to its left or its right.
    fn place(&self, aspect: f64, card: Rect, arrow: Option<Rect>, is_first: bool) -> Rect {
        let floor = self.floor.inset(-0.4 * self.border);
        let room = match (self.is_wide, is_first) {
            (true, true) => Rect { x1: card.x0 - self.border, y1: floor.center().y, ..floor },
            (true, false) => Rect { x0: card.x1 + self.border, y0: floor.center().y, ..floor },
            (false, true) => Rect { y1: card.y0 + 0.3 * self.border, ..floor },
            (false, false) => Rect { y0: card.y1 + 0.6 * self.border, ..floor },
        };
        let most = 0.24 * floor.size().max_side();
        let height = room
            .height()
            .min(most)
            .min(room.width().min(1.5 * most) / aspect)
            .min(1.15 * most / aspect.sqrt());
        let (size, gate) = (
            Size::new(height * aspect, height),
            arrow.unwrap_or(Rect::from_center_size(card.center(), Size::ZERO)),
        );
        if self.is_wide {
            return Rect::from_origin_size((room.center().x - size.width / 2.0, room.y1 - height), size);
        }
        // It stands on the outer side of its arrow if there is room, and so faces the middle.
        let (left, right) = (gate.x0 - self.border - size.width, gate.x1 + self.border);
        let x = if left >= room.x0 && (gate.center().x < card.center().x || right + size.width > room.x1) {
            left
        } else {
            right
        };
        Rect::from_origin_size(
            (x.min(room.x1 - size.width), if is_first { room.y1 - height } else { room.y0 }),
            size,
        )
    }
}

pub(super) fn frame_in(slot: Rect) -> Rect {
    Stage::of(slot).frame
}

impl Actor {
    pub fn aspect(&self) -> f64 {
        match self {
            Self::Sticker(sticker) => sticker.aspect(),
            Self::Photo(photo) => photo.size.aspect_ratio_width(),
            Self::Drawing(drawing) => drawing.art.bounds().size().aspect_ratio_width(),
        }
    }

    pub fn set(&self, page: &mut Typesetter, frame: Rect, faces_right: bool) {
        match self {
            Self::Sticker(sticker) => sticker.set(page, frame, faces_right, frame.size().max_side() / 48.0),
            Self::Photo(photo) => page.sheet.items.push(Item::Photo(PlacedPhoto::within(photo, frame))),
            Self::Drawing(drawing) => {
                page.sheet.items.push(Item::Sign(Sign::StoryPicture(drawing.clone(), frame)))
            }
        }
    }

    /// Of a recipe's story or of one of its pack's, unless they are someone's own.
    pub fn hero_and_goal(recipe: &Recipe, scene: u32, own: OwnFiles, ink: Ink) -> Result<[Option<Self>; 2]> {
        let [hero, goal] = match recipe.style.pack {
            Some(pack) => {
                let tale = PackFile::of(pack).tale(scene);
                [Sticker::of(pack, tale.hero, ink)?, Sticker::of(pack, tale.goal, ink)?]
                    .map(Self::Sticker)
                    .map(Some)
            }
            None => {
                recipe.style.story.drawings().map_or([None, None], |cast| cast.map(Self::Drawing).map(Some))
            }
        };
        let photo = |file: Option<FileId>| file.and_then(FileId::photo).map(Self::Photo);
        Ok([photo(own.hero).or(hero), photo(own.goal).or(goal)])
    }
}

impl Scene<'_> {
    pub fn words(&self) -> String {
        let (style, language) = (&self.world.recipe.style, self.world.recipe.language);
        // A story's heading names a hero and a goal that are then not there.
        let keeps_its_cast = self.own.hero.or(self.own.goal).is_none();
        match (&self.heading, style.pack) {
            (Some(heading), _) => heading.into(),
            (None, Some(pack)) if keeps_its_cast => {
                PackFile::of(pack).tale(style.scene).heading(language).into()
            }
            (None, None) if keeps_its_cast && style.story != Story::None => {
                language.say(Value::label(style.story))
            }
            (None, _) => language.say(Text::FindTheWay),
        }
    }

    /// `ground` is what the scenery covers, and all that matters stays within `slot`.
    pub fn set(&self, page: &mut Typesetter, ground: Rect, slot: Rect) -> Result<()> {
        let (recipe, stage) = (&self.world.recipe, Stage::of(slot));
        let cast = Actor::hero_and_goal(recipe, recipe.style.scene, self.own, recipe.style.ink)?;
        let (figure, card) = self.figure(&stage, cast.iter().all(Option::is_some));
        let arrows = Vec::from_iter(
            figure
                .signs
                .iter()
                .filter(|sign| matches!(sign, Sign::Arrow(..)))
                .map(|sign| figure.view.rect(sign.bounds())),
        );
        let room = stage.heading.inflate(-stage.border, 0.0);
        let heading = Block::in_font(page.display, &self.words(), room.size(), room.height() * 0.62);
        let stage = stage.with_room(heading.height() + 0.3 * (room.height() - heading.height()), ground);
        let is_upside_down = self.world.gates()[0].is_some_and(|gate| gate.outward.y > 0.6);
        let frames = [0, 1].map(|role| {
            let aspect = cast[role].as_ref().map_or(1.0, Actor::aspect);
            stage.place(aspect, card.bounds, arrows.get(role).copied(), (role == 0) != is_upside_down)
        });
        let doors = Vec::from_iter(
            figure.signs.iter().map(|sign| figure.view.rect(sign.bounds()).inset(0.6 * stage.border)),
        );

        let words = Rect::from_center_size(stage.heading.center(), (heading.width(), heading.height()));
        let tag =
            self.tag.as_ref().map(|tag| tag_frame(page, tag, &stage, frames[usize::from(!is_upside_down)]));
        // A child is to pick out the hero and the goal at a glance, so nothing stands close to them.
        let round_the_cast = frames.map(|frame| frame.inflate(3.5 * stage.border, stage.border));
        let taken = [&round_the_cast[..], &card.footprint(), &doors, &[words], tag.as_slice()].concat();
        self.set_ground(page, ground, frames, taken)?;
        card.set(page, recipe.style.pack, recipe.style.ink);
        doors.iter().for_each(|&door| page.panel(door, 0.9 * stage.border, Colour::WHITE));
        for (role, actor) in cast.iter().enumerate() {
            let faces_right =
                role == 0 && (stage.is_wide || arrows.first().is_some_and(|arrow| arrow.x0 > frames[0].x0));
            actor.iter().for_each(|actor| actor.set(page, frames[role], faces_right));
        }
        page.figure(figure);
        if let Some((tag, frame)) = self.tag.as_ref().zip(tag) {
            page.panel(frame.inset(1.0), frame.height() / 2.0 + 1.0, outline_colour(recipe));
            page.panel(frame, frame.height() / 2.0, Colour::WHITE);
            page.line_in(&**tag, frame, frame.height() / TAG_HEIGHT);
        }
        page.set_outlined(heading, words, Colour::WHITE, outline_colour(recipe));
        Ok(())
    }

    /// The ends are named in words wherever the hero and the goal would leave any doubt.
    fn figure(&self, stage: &Stage, has_its_cast: bool) -> (Figure, Card) {
        let [start, finish] = self
            .world
            .gates()
            .map(|gate| gate.filter(|gate| gate.is_clear).map_or(0.0, |gate| gate.outward.y));
        let is_plain = has_its_cast && !stage.is_wide && start * finish < -0.3;
        let figure = fit(self.world, stage.frame, if is_plain { Dress::Arrows } else { Dress::Labels });
        let map = &self.world.recipe.map;
        let is_round =
            is_plain && map.tiling() == Tiling::Circle && map.floors() == 1 && map.shape().is_none();
        let covered = if is_plain { extent(self.world).inset(0.1) } else { figure.bounds };
        let bounds = figure.view.rect(covered).inset(if is_plain { 2.0 } else { 1.4 } * stage.border);
        (Figure { solution: self.solution, ..figure }, Card { bounds, is_round, border: stage.border })
    }

    fn set_ground(
        &self,
        page: &mut Typesetter,
        area: Rect,
        frames: [Rect; 2],
        taken: Vec<Rect>,
    ) -> Result<()> {
        let style = &self.world.recipe.style;
        if let Some(photo) = self.own.backdrop.and_then(FileId::photo) {
            page.sheet.items.push(Item::Photo(PlacedPhoto::over(photo, area)));
            return Ok(());
        }
        let Some(pack) = style.pack else { return Ok(()) };
        let (file, [far, near]) =
            (PackFile::of(pack), if frames[0].y1 < frames[1].y1 { frames } else { [frames[1], frames[0]] });
        let tale = file.tale(style.scene);
        let scenery = Scenery {
            pack,
            setting: file.setting_of(tale),
            ink: style.ink,
            area,
            far_feet: far.y1,
            near_feet: near.y1,
            size: 0.15 * area.size().max_side(),
            taken,
            cast: vec![tale.hero, tale.goal],
            rng: Rng::new(&self.world.recipe.map.seed, style.scene),
        };
        scenery.set(page)
    }
}

/// Of the letters that stand on a scene.
pub(super) fn outline_colour(recipe: &Recipe) -> Colour {
    recipe.style.pack.map_or(Colour::BLACK, |pack| pack.colours().ink)
}

/// At the foot, on the side away from whoever stands there.
fn tag_frame(page: &Typesetter, tag: &str, stage: &Stage, beside: Rect) -> Rect {
    let (floor, size) = (stage.floor.inset(-0.6 * stage.border), (1.25 * stage.border).max(SMALLEST_TEXT));
    let size = Size::new(page.lettering(tag).width() + 1.6, TAG_HEIGHT) * size;
    let x = if beside.center().x > floor.center().x { floor.x0 } else { floor.x1 - size.width };
    Rect::from_origin_size((x, floor.y1 - size.height), size)
}

/// A large card in a pack's scenery, with a hero and a goal at its foot. Gives the room on the card.
pub(super) fn set_notice(
    page: &mut Typesetter,
    book: &Recipe,
    id: u32,
    ground: Rect,
    body: Rect,
) -> Result<Rect> {
    let Some(pack) = book.style.pack else { return Ok(body) };
    let (file, scene, border, size) =
        (PackFile::of(pack), 1 + id % 7, body.size().min_side() / 52.0, 0.18 * body.height());
    let card = Card {
        bounds: Rect { y1: body.y1 - 0.85 * size, ..body }.inflate(-border, -border),
        is_round: false,
        border,
    };
    let frames = [body.x0 + 0.9 * size, body.x1 - 0.9 * size]
        .map(|x| Rect::from_center_size((x, body.y1 - 0.53 * size), (1.4 * size, size)));
    let (tale, ink) = (file.tale(scene), book.style.ink);
    let scenery = Scenery {
        pack,
        setting: file.setting_of(tale),
        ink,
        area: ground,
        far_feet: body.center().y,
        near_feet: frames[0].y1,
        size,
        taken: [&frames[..], &[card.bounds]].concat(),
        cast: vec![tale.hero, tale.goal],
        rng: Rng::new(&book.map.seed, id),
    };
    scenery.set(page)?;
    card.set(page, Some(pack), ink);
    for (role, actor) in
        Actor::hero_and_goal(book, scene, OwnFiles::default(), ink)?.iter().flatten().enumerate()
    {
        actor.set(page, frames[role], role == 0);
    }
    Ok(card.bounds.inset(-3.0 * border))
}
