//! One description of the picture, drawn on any [`Surface`].

mod annotations;
mod art;
mod batches;
mod black_ink;
#[cfg(any(test, feature = "page"))]
pub(crate) mod cast;
mod coverage;
pub(crate) mod dungeon;
mod icons;
mod label;

mod maze;
mod merge;
mod paths;
mod picture;
mod raster;
mod route;
mod sheet;
mod signs;
mod stairs;
mod surface;
mod theme;
mod trail;
mod winding;

pub(crate) use icons::Icon;
pub(crate) use label::{CAP_HEIGHT, Label};
pub(crate) use maze::outline;
pub(crate) use merge::Merger;
pub(crate) use picture::{Layer, Picture, Tones};
pub(crate) use raster::Raster;
pub(crate) use sheet::{Figure, Item, Sheet};
pub(crate) use signs::{Sign, Signage};
pub(crate) use surface::{Pen, Surface};
pub(crate) use theme::Theme;
pub(crate) use trail::SIGN_SIZE;

#[cfg(any(test, feature = "page", feature = "engine"))]
pub(crate) use picture::Sight;
#[cfg(any(test, feature = "page"))]
pub(crate) use {route::stroke as stroke_route, stairs::mark as stairs_mark};
