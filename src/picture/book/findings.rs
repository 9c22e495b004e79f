//! What a printer would reject in a book, or a buyer would hold against it, and where.

use super::layout::{Division, cell_in};
use super::paging::{Edition, Leaf};
use super::{Book, SMALLEST_TEXT};
use crate::base::error::Result;
use crate::base::words::{Phrase, Text, Value};
use crate::base::work::Pace;
use crate::make::recipe::{Audience, Ink, Name, PageKind, Stock};

use crate::model::shape::Pack;
use crate::picture::draw::{Figure, Item, SIGN_SIZE, Sheet};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

const LEAST_DPI: f64 = 300.0;
/// Print-on-demand takes no more blank pages than this in a row.
const MOST_BLANKS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum Place {
    Cover,
    /// From 0.
    Page(usize),
}

#[derive(Clone)]
pub(crate) struct Finding {
    /// `None` if it is about the whole book.
    pub place: Option<Place>,
    pub phrase: Phrase,
}

impl Finding {
    fn at(place: Place, problem: impl Into<Value>) -> Self {
        let phrase = match place {
            Place::Cover => Text::OnTheCover.with("problem", problem),
            Place::Page(page) => Text::OnPage.with("page", (page + 1).to_string()).with("problem", problem),
        };
        Self { place: Some(place), phrase }
    }
}

impl Book {
    /// Those about the whole book first, and then the rest in order.
    pub async fn findings(&self, edition: &Edition, pace: &Pace) -> Result<Vec<Finding>> {
        let mut findings = Vec::from_iter(
            self.on_the_whole(edition).into_iter().map(|phrase| Finding { place: None, phrase }),
        );
        findings.extend(self.on_the_puzzles(edition));
        findings.extend(self.on_blanks(edition));
        findings.extend(self.on_own_pages(edition, pace).await?);
        findings.sort_by_key(|finding| finding.place);
        Ok(findings)
    }

    fn on_the_whole(&self, edition: &Edition) -> Vec<Phrase> {
        let (pages, size, stock) = (edition.page_count(), edition.trim.size, self.recipe.print.stock);
        let (fewest, most) = stock.page_limits(size);
        let is_usual = (288.0..=612.0).contains(&size.width) && (432.0..=842.0).contains(&size.height);
        let is_in_colour = self.recipe.style.pack.is_some() && self.recipe.style.ink == Ink::Colour;
        let of_binding = [
            (pages < fewest, Text::TooFewPages.with("limit", fewest)),
            (pages > most, Text::TooManyPages.with("limit", most)),
            (!is_usual, Text::UnusualTrim.into()),
            (pages % 2 == 1 && self.spec.pages().is_some(), Text::OddPages.into()),
            (is_in_colour && stock == Stock::Cream, Text::ColourOnCream.with("setting", Name::Stock)),
        ];
        let of_binding = of_binding.into_iter().filter(|(applies, _)| *applies && !self.is_for_a_class());
        let mut phrases = Vec::from_iter(of_binding.map(|(_, phrase)| phrase.with("pages", pages)));
        let asked = self.spec.pages().filter(|&asked| asked != pages);
        phrases.extend(asked.map(|asked| Text::OtherPageCount.with("asked", asked).with("pages", pages)));
        phrases.extend(self.recipe.lists_cut_short());
        phrases.extend(self.recipe.check_attachments().err().map(|error| error.phrase));
        phrases
    }

    /// The first puzzle that has each fault.
    fn on_the_puzzles(&self, edition: &Edition) -> Vec<Finding> {
        let (mut findings, mut told) = (Vec::new(), Vec::new());
        let (mut mazes, mut scenes) = (Vec::new(), FxHashSet::default());
        let asked = Division::of(self.spec.per_page, edition.trim.body(1));
        for (page, leaf) in edition.leaves.iter().enumerate() {
            let Leaf::Puzzles(puzzles, division) = leaf else { continue };
            for index in puzzles.clone() {
                let world = &self.puzzles[index].world;
                let cell = cell_in(
                    &world.recipe,
                    self.frame_of(index, division.first_slot(edition.trim.body(1))).size(),
                );
                let audience = self.spec.audience_at(
                    self.listed(index).source.dealt.unwrap_or(index as u32).min(self.spec.count - 1),
                );
                let least =
                    audience.filter(|audience| audience.is_children()).map_or(0.0, Audience::smallest_cell)
                        / 2.5;
                let sign = SIGN_SIZE * Figure::picture(world, cell).passage_width() * cell;
                let listed = self.listed(index);
                let own_cast =
                    [listed.picture, listed.goal, self.recipe.print.own.hero, self.recipe.print.own.goal];
                let tells_its_story = self.own_heading(index).is_none() && own_cast == [None; 4];
                let scene =
                    world.recipe.style.pack.filter(|_| tells_its_story).map(|_| world.recipe.style.scene);
                let faults = [
                    (world.markings.legs.is_empty(), Text::PuzzleHasNoWay),
                    (mazes.contains(&&world.recipe.map), Text::PuzzleTwice),
                    (
                        scene.is_some_and(|scene| !scenes.insert(scene)) && !self.is_for_a_class(),
                        Text::HeadingTwice,
                    ),
                    (cell < least, Text::SmallForAge),
                    (!world.markings.trail.is_empty() && sign < SMALLEST_TEXT, Text::TrailTooSmall),
                    (*division != asked, Text::FewerFromPage),
                ];
                for (_, fault) in faults.into_iter().filter(|(applies, _)| *applies) {
                    if !told.contains(&fault) || matches!(fault, Text::PuzzleHasNoWay | Text::PuzzleTwice) {
                        let problem = fault
                            .with("number", index + 1)
                            .with("stories", Pack::SCENES)
                            .with("millimetres", (cell * 25.4 / 72.0).round() as u32);
                        findings.push(Finding::at(Place::Page(page), problem));
                        told.push(fault);
                    }
                }
                mazes.push(&world.recipe.map);
            }
        }
        findings
    }

    fn on_blanks(&self, edition: &Edition) -> Option<Finding> {
        let is_blank = |leaf: &Leaf| match leaf {
            Leaf::Listed(place) => self.list.pages[*place].kind == PageKind::Blank,
            other => matches!(other, Leaf::Filler),
        };
        let first = edition.leaves.windows(MOST_BLANKS + 1).position(|run| run.iter().all(is_blank))?;
        Some(Finding::at(Place::Page(first), Text::TooManyBlanks.with("most", MOST_BLANKS)))
    }

    /// Sets the pages that have someone's own words or pictures, but only the first with each choice of pictures.
    async fn on_own_pages(&self, edition: &Edition, pace: &Pace) -> Result<Vec<Finding>> {
        let (own, mut findings, mut tried) = (self.recipe.print.own, Vec::new(), FxHashSet::default());
        if own.cover.or(own.hero).or(own.goal).is_some() && !self.is_for_a_class() {
            findings.extend(on_sheet(&self.cover(edition.page_count(), pace).await?, Place::Cover));
        }
        for (page, leaf) in edition.leaves.iter().enumerate() {
            let is_worth_a_look = match leaf {
                Leaf::Listed(place) => {
                    let listed = &self.list.pages[*place];
                    if listed.kind == PageKind::Picture && listed.picture.is_none() {
                        findings.push(Finding::at(Place::Page(page), Text::PictureNotChosen));
                    }
                    if listed.kind == PageKind::Text && listed.text.is_none() {
                        findings.push(Finding::at(Place::Page(page), Text::WordsNotWritten));
                    }
                    listed.text.is_some() || listed.picture.is_some()
                }
                Leaf::Puzzles(puzzles, _) => {
                    let files = |index: usize| {
                        (
                            self.listed(index).picture.or(own.hero),
                            self.listed(index).goal.or(own.goal),
                            own.backdrop,
                        )
                    };
                    puzzles
                        .clone()
                        .map(files)
                        .filter(|&files| files != (None, None, None) && tried.insert(files))
                        .count()
                        > 0
                }
                Leaf::Filler | Leaf::Answers(_) => false,
            };
            if is_worth_a_look {
                findings.extend(on_sheet(&self.sheet(edition, page, pace).await?, Place::Page(page)));
            }
        }
        Ok(findings)
    }
}

fn on_sheet(sheet: &Sheet, place: Place) -> Vec<Finding> {
    let mut findings = Vec::from_iter(sheet.has_overflowed.then(|| Finding::at(place, Text::WordsOverflow)));
    for item in &sheet.items {
        if let Item::Photo(placed) = item
            && placed.dots_an_inch().round() < LEAST_DPI
        {
            let [width, height] = [placed.photo.size.width, placed.photo.size.height];
            let needed = |side: f64| (side * LEAST_DPI / placed.dots_an_inch()).ceil().to_string();
            let problem = Text::PictureTooCoarse
                .with("dpi", placed.dots_an_inch().round() as u32)
                .with("least", LEAST_DPI as u32);
            let sizes = problem
                .with("size", format!("{width} × {height}"))
                .with("needed", format!("{} × {}", needed(width), needed(height)));
            findings.push(Finding::at(place, sizes));
        }
    }
    findings
}
