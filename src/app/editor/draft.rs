//! What each edit does to the choices.

use super::adventure::{Remembered, write_note};
use super::choices::{Edit, OwnSize, WithoutEnds, grid_of, is_graded};
use crate::app::markup::{Control, Extra};
use crate::colour::Colour;
use crate::error::{Error, Result};
use crate::generate::HUNT_AND_KILL;
use crate::keyword::Keyword;
use crate::recipe::{Fitted, Grades, Grids, Ground, Kind, Name, Origin, Recipe, Request, ShownTo};
use crate::shape::Motif;
use crate::solve::{EndsChoice, Grade, Solver};
use crate::words::{Text, Value};

/// Choices in the middle of an edit.
pub(super) struct Draft<'a> {
    pub before: &'a Recipe,
    pub request: Request,
    pub own_size: OwnSize,
    pub own_ends: EndsChoice,
    pub without_ends: WithoutEnds,
    pub adventure: Remembered,
}

impl Draft<'_> {
    pub fn apply(&mut self, edit: &Edit) -> Result<()> {
        let request = &mut self.request;
        match edit {
            Edit::Field(Control::Option(name), text) => self.set_option(*name, text)?,
            Edit::Field(Control::Extra(extra), text) => self.set_extra(*extra, text)?,
            Edit::Field(Control::BookGrid(ground), text) => self.set_book_grid(*ground, text == "1")?,
            Edit::Field(Control::Motif(motif), text) => self.set_motif(motif, text == "1"),
            Edit::Field(Control::Note(room, part), text) if request.is_adventure() => {
                write_note(*room, *part, text, request)?
            }
            Edit::Field(Control::Note(..), _) => {}
            Edit::NewSeed(seed) => self.set_option(Name::Seed, seed)?,
            Edit::Ends(ends) => self.set_ends(*ends),
            Edit::MeasureFrom(cell) => request.distances = Some(Origin::Cell(*cell)),
            Edit::Walls(edits) => request.edits = (edits.len() > 0).then(|| edits.clone()),
            Edit::Blocks(layout) => {
                request.layout = Some(layout.clone());
                if matches!(self.own_ends, EndsChoice::Cells(..))
                    || request.ends_in_force() != EndsChoice::None
                {
                    // The cells have new numbers, so the layout holds the ends.
                    self.own_ends = EndsChoice::Across;
                }
            }
            Edit::Shape(mask) => {
                let crops = request.crop.unwrap_or(true) && !mask.by_cell;
                clear_shapes(request);
                request.crop = (!mask.by_cell).then_some(crops);
                request.mask = Some(mask.clone());
            }
            Edit::Paint(mask) => {
                clear_shapes(request);
                (request.mask, request.reveal) = (Some(mask.clone()), None);
                (request.width, request.height) = (Some(self.before.width), Some(self.before.height));
                request.fitted =
                    Fitted { width: self.own_size.width.is_none(), height: self.own_size.height.is_none() };
                request.difficulty = None;
            }
            Edit::ClearShape => {
                clear_shapes(request);
                request.invert = None;
            }
            Edit::Race => {
                (request.solver, request.vs_solver) = (Some(Solver::AStar), Some(Solver::Greedy));
                request.braid.get_or_insert(100);
                request.mud.get_or_insert(15);
                if request.width.is_none() && request.height.is_none() {
                    // The usual size is for textures, and too fine to follow a search in.
                    (request.width, request.height) = (Some(24), Some(24));
                    self.own_size = OwnSize { width: request.width, height: request.height };
                }
            }
            Edit::HuntMore => (request.vs_algorithm, request.vs_walk_limit) = (Some(HUNT_AND_KILL), Some(4)),
        }
        Ok(())
    }

    fn set_option(&mut self, name: Name, text: &str) -> Result<()> {
        // Emptying a field that must have a value, to type afresh, asks for nothing.
        if !name.is_for(self.request.kind()) || name == Name::Seed && text.trim().is_empty() {
            return Ok(());
        }
        self.request.set(name, text)?;
        let (request, before) = (&mut self.request, self.before);
        match name {
            Name::Width | Name::Height => self.take_side(name),
            Name::Seed if request.seed != before.request.seed => request.variant = None,
            Name::Word if request.word.is_some() => {
                (request.mask, request.shape, request.words) = (None, None, None);
                // A word from a link of version 1 stays on its one line until it is retyped.
                request.wrap.get_or_insert(true);
            }
            Name::Word if request.wrap == Some(true) => request.wrap = None,
            Name::Words if request.words.is_some() => (request.mask, request.word) = (None, None),
            // With nothing to hide yet, the box shows what it does.
            Name::Reveal if request.reveal() && !request.has_shape() && request.kind() == Kind::Maze => {
                request.set(Name::Shape, "heart")?
            }
            // To look at another level is not to ask for a PDF of that one alone.
            Name::Level => request.all_levels = Some(before.request.all_levels()),
            Name::Ends => self.set_ends(self.request.ends()),
            Name::Colours => {
                // A preset is the three colours at once.
                (request.wall_colour, request.solution_colour) = (None, None);
                self.set_background(None, before.style.is_transparent);
            }
            Name::Background => self.set_background(self.request.background, before.style.is_transparent),
            Name::Transparent => self.set_background(before.style.background, self.request.transparent()),
            _ => {}
        }
        Ok(())
    }

    fn set_extra(&mut self, extra: Extra, text: &str) -> Result<()> {
        let is_on = text == "1";
        match (extra, self.request.kind()) {
            (Extra::HasEnds, Kind::Maze) => {
                self.set_ends(if is_on { self.own_ends } else { EndsChoice::None })
            }
            (Extra::EndCells, Kind::Maze) if !text.trim().is_empty() => {
                let refusal = || {
                    Error::of(
                        Name::Ends,
                        Text::MustBe.with("allowed", Text::TwoCells).with("given", Value::quoted(text)),
                    )
                };
                self.set_ends(EndsChoice::of_cells(text).ok_or_else(refusal)?);
            }
            (Extra::HasDistances, Kind::Maze) => {
                let has_ends = self.request.ends_in_force() != EndsChoice::None;
                self.request.distances =
                    is_on.then_some(if has_ends { Origin::Start } else { Origin::Centre });
            }
            (Extra::Adventure, Kind::Dungeon) => self.adventure.switch(is_on, &mut self.request)?,
            (Extra::OwnTitle, _) => self.set_option(Name::Title, text)?,
            (Extra::OwnPaper, _) => self.set_option(Name::Paper, text)?,
            (Extra::ForPlayers, Kind::Dungeon) => {
                self.request.view = Some(if is_on { ShownTo::Players } else { ShownTo::Master });
            }
            (Extra::Easiest | Extra::Hardest, Kind::Book) => {
                if let (Some(book), Some(grade)) = (self.before.book_plan(), Grade::named(text)) {
                    // The one that was just chosen wins, and pushes the other along.
                    let Grades { easiest, hardest } = book.grades;
                    let other = if extra == Extra::Easiest { hardest.max(grade) } else { easiest.min(grade) };
                    self.request.difficulty = Some(Grades::between(grade, other));
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// A maze has one shape at a time, and a book lists them in the order that they were picked.
    fn set_motif(&mut self, motif: &'static Motif, is_on: bool) {
        let request = &mut self.request;
        if !Name::Shape.is_for(request.kind()) {
            return;
        }
        let mut motifs = request.shape.take().unwrap_or_default();
        motifs.retain(|&other| other != motif && (request.kind() == Kind::Book || !is_on));
        if is_on {
            motifs.push(motif);
            (request.word, request.mask) = (None, None);
        }
        request.shape = (!motifs.is_empty()).then_some(motifs);
    }

    fn set_book_grid(&mut self, ground: Ground, is_on: bool) -> Result<()> {
        let Some(book) = self.before.book_plan() else { return Ok(()) };
        let mut grounds = book.grids.clone();
        if !is_on {
            grounds.retain(|&other| other != ground);
        } else if !grounds.contains(&ground) {
            // In the order of the boxes, so that off and on again gives the same book.
            let place = grounds.iter().position(|&other| other > ground).unwrap_or(grounds.len());
            grounds.insert(place, ground);
        }
        if grounds.is_empty() {
            return Err(Error::of(Name::Grid, Text::NoGridLeft));
        }
        self.request.grid = Some(Grids(grounds));
        Ok(())
    }

    /// Moves a side that was just read to `own_size`, from which `refit_size` fills the request again.
    fn take_side(&mut self, side: Name) {
        let before = self.before;
        let (typed, shown) = match side {
            Name::Width => (std::mem::replace(&mut self.request.width, before.request.width), before.width),
            _ => (std::mem::replace(&mut self.request.height, before.request.height), before.height),
        };
        let is_book = before.kind() == Kind::Book;
        let can_be_left_out = is_book || before.request.has_shape() && !is_graded(&before.request);
        if typed.is_none() && !can_be_left_out || typed == Some(shown) && !is_book {
            return;
        }
        if is_graded(&self.request) {
            // At a fixed size the difficulty might be out of reach.
            self.request.difficulty = None;
            self.own_size = OwnSize { width: Some(before.width), height: Some(before.height) };
        }
        match side {
            Name::Width => self.own_size.width = typed,
            _ => self.own_size.height = typed,
        }
    }

    /// Lets go of a size and variant that were fitted to settings which have now changed.
    pub fn refit_size(&mut self, earlier_size: OwnSize) {
        let (request, before) = (&mut self.request, &self.before.request);
        let was_or_is_graded = is_graded(request) || is_graded(before);
        let is_outdated = if was_or_is_graded {
            request.map_link() != before.map_link()
        } else {
            self.own_size != earlier_size
                || grid_of(request, earlier_size)
                    != grid_of(&Request { invert: request.invert, ..before.clone() }, earlier_size)
        };
        if !is_outdated {
            return;
        }
        let size = if is_graded(request) { OwnSize::default() } else { self.own_size };
        (request.width, request.height, request.fitted) = (size.width, size.height, Fitted::default());
        if was_or_is_graded {
            request.variant = None;
        }
    }

    fn set_ends(&mut self, ends: EndsChoice) {
        let (request, had_ends) = (&mut self.request, self.before.marks().ends != EndsChoice::None);
        request.ends = Some(ends);
        if ends != EndsChoice::None {
            self.own_ends = ends;
        }
        match (had_ends, ends) {
            (true, EndsChoice::None) => {
                let measured_from_start = request.distances == Some(Origin::Start);
                self.without_ends = WithoutEnds {
                    solution: request.solution(),
                    answer: request.answer.take(),
                    solver: request.solver.take(),
                    measured_from_start,
                };
                request.solution = Some(false);
                if measured_from_start {
                    request.distances = Some(Origin::Centre);
                }
            }
            (false, EndsChoice::None) | (true, _) => {}
            (false, _) => {
                let WithoutEnds { solution, answer, solver, measured_from_start } = self.without_ends;
                (request.solution, request.answer, request.solver) = (Some(solution), answer, solver);
                if measured_from_start && request.distances == Some(Origin::Centre) {
                    request.distances = Some(Origin::Start);
                }
            }
        }
    }

    /// With no colour to keep, this writes the form that every release reads.
    fn set_background(&mut self, colour: Option<Colour>, is_transparent: bool) {
        (self.request.background, self.request.transparent) = match colour {
            None if is_transparent => (Some(Colour::CLEAR), None),
            colour => (colour, Some(is_transparent)),
        };
    }
}

fn clear_shapes(request: &mut Request) {
    (request.mask, request.word, request.words, request.shape, request.wrap) = (None, None, None, None, None);
    request.crop = None;
}
