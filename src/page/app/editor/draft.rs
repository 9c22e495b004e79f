//! What the edits that every tab has do to the choices. Each tab's own are in the file of its name.

use super::choices::{OwnSize, grid_of, is_graded, map_of};
use super::dungeon::Remembered;
use super::maze::WithoutEnds;
use super::{Edit, Outcome, Show};
use crate::base::colour::Colour;
use crate::base::error::Result;
use crate::base::words::Text;
use crate::make::recipe::{Fitted, Grades, Kind, Name, Recipe, Request};
use crate::make::world::World;
use crate::model::shape::Motif;
use crate::model::solve::{EndsChoice, Solver};
use crate::page::app::markup::Field;
use std::cell::OnceCell;

/// Choices in the middle of an edit.
pub(super) struct Draft<'a> {
    pub before: &'a Recipe,
    pub made: &'a OnceCell<World>,
    pub request: Request,
    pub own_size: OwnSize,
    pub own_ends: EndsChoice,
    pub without_ends: WithoutEnds,
    pub own_grades: Option<Grades>,
    pub adventure: Remembered,
    pub outcome: Outcome,
}

impl Draft<'_> {
    pub fn apply(&mut self, edit: &Edit) -> Result<()> {
        let (request, kind) = (&mut self.request, self.before.kind());
        match edit {
            Edit::Field(field, text) => self.set_field(*field, text)?,
            Edit::NewSeed(seed) => {
                *request = request.upgraded();
                self.set_option(Name::Seed, seed)?;
                self.outcome.show = Show::Making;
            }
            Edit::Shape { mask, is_portrait: true } => {
                clear_shapes(request);
                (request.mask, request.portrait) = (Some(mask.clone()), Some(true));
                // A portrait has no use for these, and refuses most of them.
                for name in [
                    Name::Grid,
                    Name::Walls,
                    Name::Floors,
                    Name::Reveal,
                    Name::Weave,
                    Name::Invert,
                    Name::Difficulty,
                ] {
                    request.clear(name);
                }
            }
            Edit::Shape { mask, is_portrait: false } => {
                let crops = request.crop.unwrap_or(true) && !mask.by_cell;
                clear_shapes(request);
                request.crop = (!mask.by_cell).then_some(crops);
                request.mask = Some(mask.clone());
            }
            Edit::ClearShape => {
                clear_shapes(request);
                request.invert = None;
            }
            Edit::Maze(edit) if kind == Kind::Maze => self.edit_maze(edit),
            Edit::Compare(edit) if kind == Kind::Compare => self.edit_comparison(*edit),
            Edit::Map(edit, fresh) if kind == Kind::Dungeon => self.edit_map(edit, *fresh)?,
            Edit::Page(edit) if kind == Kind::Book => self.edit_pages(edit)?,
            // It was meant for a tab that has been left.
            Edit::Page(_) | Edit::Maze(_) | Edit::Compare(_) | Edit::Map(..) => {}
        }
        Ok(())
    }

    fn set_field(&mut self, field: Field, text: &str) -> Result<()> {
        let kind = self.before.kind();
        match field {
            Field::Option(name) => self.set_option(name, text)?,
            Field::OwnPaper => self.set_option(Name::Paper, text)?,
            Field::Motif(motif) => self.set_motif(motif, text == "1"),
            Field::Maze(field) if kind == Kind::Maze => self.set_maze_field(field, text)?,
            Field::Dungeon(field) if kind == Kind::Dungeon => self.set_dungeon_field(field, text)?,
            Field::Book(field) if kind == Kind::Book => self.set_book_field(field, text)?,
            Field::Maze(_) | Field::Dungeon(_) | Field::Book(_) => {}
        }
        Ok(())
    }

    pub fn set_option(&mut self, name: Name, text: &str) -> Result<()> {
        // Emptying a field that must have a value, to type afresh, asks for nothing.
        if !name.is_for(self.request.kind()) || name == Name::Seed && text.trim().is_empty() {
            return Ok(());
        }
        if self.set_on_own_map(name, text)? {
            return Ok(());
        }
        self.request.set(name, text)?;
        self.outcome.show = show_after(name, &self.request);
        self.give_way_in_a_book(name);
        let (request, before) = (&mut self.request, self.before);
        match name {
            Name::Width | Name::Height => {
                self.own_grades = None;
                self.take_side(name)
            }
            Name::Seed if request.seed != before.request().seed => request.variant = None,
            Name::Word if request.word.is_some() => {
                (request.mask, request.shape, request.words) = (None, None, None);
                // A word that came unwrapped stays on its one line until it is retyped.
                request.wrap.get_or_insert(true);
            }
            Name::Word if request.wrap == Some(true) => request.wrap = None,
            Name::Words if request.words.is_some() => (request.mask, request.word) = (None, None),
            // With nothing to hide yet, the box shows what it does.
            Name::Reveal if request.reveal() && !request.has_shape() && request.kind() == Kind::Maze => {
                request.set(Name::Shape, "heart")?
            }
            // To look at another level is not to ask for a PDF of that one alone.
            Name::Level => request.all_levels = Some(before.request().all_levels()),
            Name::Audience | Name::Ages | Name::Difficulty => self.own_grades = None,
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

    /// Moves a side that was just read to `own_size`, from which `refit_size` fills the request again.
    fn take_side(&mut self, side: Name) {
        let before = self.before;
        let (typed, shown) = match side {
            Name::Width => {
                (std::mem::replace(&mut self.request.width, before.request().width), before.map.width)
            }
            _ => (std::mem::replace(&mut self.request.height, before.request().height), before.map.height),
        };
        let is_book = before.kind() == Kind::Book;
        let can_be_left_out = is_book || before.request().has_shape() && !is_graded(before.request());
        if typed.is_none() && !can_be_left_out || typed == Some(shown) && !is_book {
            return;
        }
        if is_graded(&self.request) {
            // At a fixed size the difficulty might be out of reach.
            self.drop_difficulty();
            self.own_size = OwnSize { width: Some(before.map.width), height: Some(before.map.height) };
        }
        match side {
            Name::Width => self.own_size.width = typed,
            _ => self.own_size.height = typed,
        }
    }

    pub fn drop_difficulty(&mut self) {
        if self.request.difficulty.take().is_some() {
            self.outcome.notice = Some(Text::DifficultyDropped);
        }
    }

    /// Lets go of a size and variant that were fitted to settings which have now changed.
    pub fn refit_size(&mut self, earlier_size: OwnSize) {
        let (request, before) = (&mut self.request, self.before.request());
        let was_or_is_graded = is_graded(request) || is_graded(before);
        let is_outdated = if was_or_is_graded {
            map_of(&Request { edits: before.edits.clone(), ..request.clone() }) != map_of(before)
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

    /// With no colour to keep, this writes the form that every release reads.
    fn set_background(&mut self, colour: Option<Colour>, is_transparent: bool) {
        (self.request.background, self.request.transparent) = match colour {
            None if is_transparent => (Some(Colour::CLEAR), None),
            colour => (colour, Some(is_transparent)),
        };
    }
}

pub(super) fn clear_shapes(request: &mut Request) {
    (request.mask, request.word, request.words, request.shape, request.wrap) = (None, None, None, None, None);
    (request.crop, request.paint, request.portrait) = (None, None, None);
}

fn show_after(name: Name, request: &Request) -> Show {
    const METHOD: [Name; 9] = [
        Name::Algorithm,
        Name::Scan,
        Name::WalkLimit,
        Name::Pick,
        Name::Weave,
        Name::VsAlgorithm,
        Name::VsScan,
        Name::VsWalkLimit,
        Name::VsPick,
    ];
    let turns_on_a_mark =
        name == Name::Solution && request.solution() || name == Name::Check && request.check();
    if METHOD.contains(&name) && request.kind() != Kind::Dungeon {
        Show::Making
    } else if name == Name::Solver && request.solver() != Solver::None {
        Show::Solver
    } else if turns_on_a_mark && request.kind() != Kind::Book {
        Show::Finished
    } else {
        Show::Same
    }
}
