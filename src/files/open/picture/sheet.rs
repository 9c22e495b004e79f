//! From a picture to the ink of its walls, with the corrections that were made to it.

use super::decode::Source;
use super::frame::Frame;
use super::ink::Ink;
use super::marks::{self, Spot};
use super::plane::{Pixel, Plane};
use super::survey::Survey;
use crate::base::error::{Error, Result};
use crate::base::words::Text;
use crate::base::work::{Pace, check_memory};
use crate::files::open::Hints;
use crate::files::open::blocks::Position;
use crate::make::recipe::Name;

/// In a blurred picture with narrower passages than this, in pixels, a mark runs into the walls by it.
const SOFT: f64 = 8.0;

/// The ink of a picture, with all else lifted off it.
pub(super) struct Sheet {
    pub strength: Plane<u8>,
    pub spots: Vec<Spot>,
    pub given: [Option<Pixel>; 2],
    pub frame: Frame,
    pub passage: f64,
    /// The ink before anything was lifted. It is kept only if the picture is both small and blurred.
    pub with_marks: Option<Plane<u8>>,
    /// What the reader had to decide.
    pub remark: Option<Text>,
}

impl Sheet {
    pub async fn of(source: &Source, hints: &Hints, pace: &Pace) -> Result<Self> {
        let (frame, picture) = Frame::cut(source, hints.crop)?;
        check_memory(picture.values.len() as u64 * 24)?;
        pace.report(Text::BusyReading, 10, 100);
        pace.rest().await;
        let survey = Survey::of(&picture, hints.swap)?;
        pace.rest().await;
        let mut ink = Ink::of(&picture, &survey)?;
        let is_blurred = |at: &&Pixel| (15..85).contains(&ink.strength[**at]);
        let samples = survey.wall.iter().chain(&survey.floor);
        let is_soft =
            survey.passage < SOFT && 60 * samples.clone().filter(is_blurred).count() > samples.count();
        let with_marks = is_soft.then(|| ink.strength.clone());
        let (area, spots) = (survey.area, marks::lift(&mut ink, &picture, &survey, is_soft));
        let moved = |spot: Spot| {
            area.holds(spot.at).then(|| Spot { at: (spot.at.0 - area.left, spot.at.1 - area.top), ..spot })
        };
        let (mut strength, frame) =
            (ink.strength.part(area).map(|strength| strength.min(100)), frame.part(area));
        let mut with_marks = with_marks.map(|plane| plane.part(area));
        for stroke in &hints.strokes {
            with_marks.iter_mut().chain([&mut strength]).for_each(|plane| frame.paint(stroke, plane));
        }

        let given = |name: Name, place: Position| {
            let ((width, height), at) = (source.size(), frame.place(place));
            if place.0 >= width || place.1 >= height {
                let phrase = Text::PlaceOutside.with("place", format!("{},{}", place.0, place.1));
                return Err(Error::of(name, phrase.with("last", format!("{},{}", width - 1, height - 1))));
            }
            Ok(((at.x as usize).min(area.width() - 1), (at.y as usize).min(area.height() - 1)))
        };
        let given = [
            hints.from.map(|at| given(Name::From, at)).transpose()?,
            hints.to.map(|at| given(Name::To, at)).transpose()?,
        ];
        Ok(Self {
            strength,
            spots: spots.into_iter().filter_map(moved).collect(),
            given,
            frame,
            passage: survey.passage,
            with_marks,
            remark: (!survey.are_walls_dark).then_some(Text::WallsAreLight),
        })
    }
}
