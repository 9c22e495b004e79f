//! What fills the canvas.

use super::builder::{Built, Opening};
use super::message::Outbox;
use super::{CameraMove, Display, Preview, Transport, Viewer};
use crate::make::recipe::{Kind, Recipe};
use crate::page::orders::Place;

#[derive(Default)]
pub(crate) enum Content {
    #[default]
    Nothing,
    /// A maze, a dungeon or a comparison.
    Maps(Box<Viewer>),
    Book(Box<Preview>),
}

impl Content {
    pub fn viewer(&self) -> Option<&Viewer> {
        if let Self::Maps(viewer) = self { Some(viewer) } else { None }
    }

    pub fn viewer_mut(&mut self) -> Option<&mut Viewer> {
        if let Self::Maps(viewer) = self { Some(viewer) } else { None }
    }

    pub fn recipe(&self) -> Option<&Recipe> {
        match self {
            Self::Nothing => None,
            Self::Maps(viewer) => Some(viewer.recipe()),
            Self::Book(preview) => Some(&preview.recipe),
        }
    }

    pub(super) fn place(&self) -> Option<Opening> {
        match self {
            Self::Nothing => None,
            Self::Maps(viewer) => Some(viewer.place()),
            Self::Book(preview) => Some(Opening { position: preview.page() as u64, is_playing: false }),
        }
    }

    /// Shows what was built for `recipe`.
    pub(super) fn take(
        &mut self,
        built: Built,
        recipe: &Recipe,
        display: Display,
        outbox: &mut Outbox,
        now: f64,
    ) {
        if let Self::Book(earlier) = self
            && !matches!(built, Built::Look)
        {
            earlier.stop_drawing(outbox);
        }
        match (built, &mut *self) {
            (Built::Book(contents, opening), earlier) => {
                let mut preview = Preview::new(recipe.clone(), contents, outbox.language);

                match std::mem::take(earlier) {
                    Self::Book(earlier) => preview.follow(*earlier, &display, outbox),
                    _ => preview.turn_to(Place::Page(opening.position as usize), &display, outbox),
                }
                *self = Self::Book(Box::new(preview));
            }
            (Built::Panes(panes, mut opening), earlier) => {
                // A shape or a difficulty has settled the size by now.
                let recipe =
                    if recipe.kind() == Kind::Compare { recipe } else { &panes[0].world.recipe }.clone();
                let mut viewer = Viewer::new(recipe, panes, display);
                if let Self::Maps(earlier) = earlier {
                    opening = viewer.place_as_in(earlier).unwrap_or(opening);
                    viewer.inherit(earlier);
                }
                viewer.open(opening, now);
                *self = Self::Maps(Box::new(viewer));
            }
            (Built::Marks(marked), Self::Maps(viewer)) => viewer.remark(recipe, marked, now),
            (Built::Look, Self::Maps(viewer)) => viewer.restyle(recipe, now),
            (Built::Look, Self::Book(preview)) => preview.recipe = recipe.clone(),
            (Built::Marks(_), Self::Book(_)) | (Built::Marks(_) | Built::Look, Self::Nothing) => {}
        }
    }

    pub(super) fn set_display(&mut self, display: Display, outbox: &mut Outbox) {
        match self {
            Self::Nothing => {}
            Self::Maps(viewer) => viewer.set_display(display),
            Self::Book(preview) => preview.redraw(&display, outbox),
        }
    }

    pub(super) fn move_camera(&mut self, movement: CameraMove, display: &Display, outbox: &mut Outbox) {
        match self {
            Self::Nothing => {}
            Self::Maps(viewer) => viewer.move_camera(movement),
            Self::Book(preview) => preview.move_camera(movement, display, outbox),
        }
    }

    pub(super) fn transport(&mut self, command: Transport, display: &Display, outbox: &mut Outbox, now: f64) {
        match self {
            Self::Nothing => {}
            Self::Maps(viewer) => viewer.transport(command, now),
            Self::Book(preview) => preview.turn(command, display, outbox),
        }
    }
}
