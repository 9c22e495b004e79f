//! Reads a picture of a maze for the Solve tab, and draws the reading over it.

use crate::base::error::Result;
use crate::base::words::{Language, Text};
use crate::base::work::{Pace, Pipe};
use crate::files::open::Hints;
use crate::files::open::picture::{self, Reading, Source};
use crate::page::orders::{Failure, Findings, Report, Viewport, in_page_words};
use kurbo::{Rect, Size};
use std::cell::RefCell;
use std::rc::Rc;

/// The last picture, so that a correction decodes nothing and a zoom reads nothing.
#[derive(Clone, Default)]
pub(super) struct LastPicture(Rc<RefCell<Option<Kept>>>);

#[derive(Clone)]
pub(super) struct Kept {
    file: u32,
    hints: Hints,
    pub source: Rc<Source>,
    pub reading: Result<Rc<Reading>>,
}

impl LastPicture {
    /// It fails only if the file cannot be decoded.
    pub async fn read(&self, file: u32, bytes: &[u8], hints: Hints, pace: &Pace) -> Result<Kept> {
        self.0.borrow_mut().take_if(|kept| kept.file != file);
        let kept = self.0.borrow().clone();
        let source = match kept {
            Some(kept) if kept.hints == hints => return Ok(kept),
            Some(kept) => kept.source,
            None => Rc::new(picture::decode(bytes)?),
        };
        let reading = picture::read(&source, &hints, pace).await.map(Rc::new);
        let kept = Kept { file, hints, source, reading };
        self.0.replace(Some(kept.clone()));
        Ok(kept)
    }
}

impl Kept {
    /// If not, it might as well have been meant as a shape.
    pub fn is_surely_a_maze(&self) -> bool {
        match &self.reading {
            Ok(reading) => reading.is_surely_a_maze,
            Err(error) => error.phrase.text == Text::WallInDoubt,
        }
    }
    pub fn show(&self, viewport: Viewport, language: Language, out: &Pipe) -> Report {
        let Viewport { part: [left, top, right, bottom], room, shows_way, shows_walls } = viewport;
        let (view, mut raster) = self.source.show(Rect::new(left, top, right, bottom), Size::from(room));
        if let Ok(reading) = &self.reading {
            if shows_walls {
                reading.draw_walls(view, &mut raster);
            }
            if shows_way {
                reading.draw_way(view, &mut raster);
            }
            reading.draw_ends(view, &mut raster);
        }
        out.push(raster.pixels().as_flattened());
        let findings = |reading: &Reading| Findings {
            understood: language.say(in_page_words(&reading.understood)),
            link: reading.maze.as_ref().map(|maze| maze.link.clone()),
            ends: reading.ends.map(|end| end.map(Into::into)),
            has_way: reading.way.is_some(),
            is_in_doubt: reading.is_in_doubt,
            passage: reading.passage,
            threshold: reading.threshold,
        };
        let outcome = match &self.reading {
            Ok(reading) => Ok(findings(reading)),
            Err(error) => Err(Failure::of(error, None, language)),
        };
        Report::Review { width: raster.width(), height: raster.bounds().height() as u32, outcome }
    }
}
