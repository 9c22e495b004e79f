//! What becomes of a file that has been read: a maze to open, a shape to fill, or a book's own picture or font.

use super::editor::{Choices, Edit};
use super::markup::{Control, PageControl, Target};
use super::work::Cause;
use super::{App, Command, Content, Effect, File, Tab, Tool};
use crate::base::error::Error;
use crate::base::words::Text;
use crate::files::open::Hints;
use crate::make::recipe::{Mask, Name, Request};
use crate::model::shape::Stencil;
use crate::page::orders::Report;

/// What the page knows of the latest files, and no link holds.
#[derive(Default)]
pub(super) struct Files {
    /// The maze of the last file, with what was understood of that, if it was more than a recipe.
    pub understood: Option<(Request, String)>,
}

impl Files {
    pub fn has_opened(&self, request: &Request) -> bool {
        self.understood.as_ref().is_some_and(|(opened, _)| is_same_maze(opened, request))
    }

    pub fn understood(&self, request: &Request) -> &str {
        self.understood
            .as_ref()
            .filter(|(opened, _)| is_same_maze(opened, request))
            .map_or("", |(_, words)| words)
    }
}

/// Whether two requests have the same walls, given that the first was opened from a file.
pub(super) fn is_same_maze(opened: &Request, other: &Request) -> bool {
    (&opened.layout, &opened.edits, &opened.design, &opened.seed)
        == (&other.layout, &other.edits, &other.design, &other.seed)
}

impl App {
    /// Opens the link that a file gave, as a piece of work.
    pub(super) fn open_brought(&mut self, link: &str, name: String) {
        self.address.begin_entry();
        if self.open_link(link) {
            self.keep_work(Cause::File(name));
        }
    }

    pub(super) fn take_findings(&mut self, report: Report, file: File, hints: Hints) {
        if let (Content::Book(preview), Report::Attached(..) | Report::Opened { .. }) =
            (&mut self.content, &report)
        {
            preview.is_outdated = true;
        }
        match report.checked() {
            Ok(Report::Opened {
                link,
                name,
                understood,
                dropped,
                is_a_dungeon,
                is_a_trace,
                are_files_stored,
            }) => {
                let is_to_check = understood.is_some() && !is_a_dungeon;
                let is_to_solve =
                    is_to_check || file.chosen_in == Some(PageControl::OpenMaze.into()) && name.is_none();
                let link = if is_to_check { link + "&check=1" } else { link };
                self.close_review();
                self.maze_text.forget();
                self.open_brought(
                    &if is_to_solve && !is_a_trace { Tab::Solve.marking(&link) } else { link },
                    name.unwrap_or(file.stem().into()),
                );
                self.files.understood =
                    Some((self.recipe().request().clone(), understood.unwrap_or_default()));
                if let Some(words) = dropped {
                    self.refuse_file(Error::input(Text::Verbatim.with("text", words)), None);
                } else if !are_files_stored {
                    self.refuse_file(Error::failed(Text::FileNotStored), None);
                }
            }
            Ok(Report::Text { text, outcome }) => self.take_text(text, *outcome, file, hints),
            Ok(Report::Attached(name, is_stored)) => {
                if let Some(Control::Field(field)) = file.chosen_in {
                    self.edit(Edit::Field(field, name));
                    self.rebuild();
                }
                if !is_stored {
                    self.refuse_file(Error::failed(Text::FileNotStored), file.chosen_in);
                }
            }
            Ok(Report::Source(size)) => self.begin_review(file, size),
            Ok(Report::Shape(mask)) => match Stencil::decode(&mask) {
                Some(stencil) => {
                    let is_portrait = file.chosen_in == Some(PageControl::Photograph.into());
                    self.take_shape(stencil.into(), is_portrait, file.chosen_in)
                }
                None => self.refuse_file(Error::input(Text::MaskDamaged), file.chosen_in),
            },
            Ok(_) => self.outbox.push(Effect::Decode(file)),
            Err(error) => self.refuse_file(error, file.chosen_in),
        }
    }

    pub(super) fn refuse_file(&mut self, error: Error, chosen_in: Option<Control>) {
        self.feedback.report(error, chosen_in.map(Target::from));
    }

    pub(super) fn take_shape(&mut self, mask: Mask, is_portrait: bool, chosen_in: Option<Control>) {
        let is_full = !is_portrait && (mask.is_full() || !mask.by_cell && mask.cropped().is_full());
        let edit = Edit::Shape { mask: mask.clone(), is_portrait };
        if Name::Mask.is_for(self.recipe().kind()) {
            self.then(Command::Tool(Tool::PutDown));
            self.edit(edit);
        } else {
            let mut request = Request {
                crop: (!mask.by_cell && !is_portrait).then_some(true),
                portrait: is_portrait.then_some(true),
                mask: Some(mask),
                ..Request::default()
            };
            self.complete(&mut request);
            match Choices::of(request) {
                Ok(choices) => {
                    self.go_to(Tab::Print, choices);
                    self.keep_work(Cause::Edited(edit, None));
                }
                Err(error) => return self.refuse_file(error, chosen_in),
            }
        }
        if is_full && !self.recipe().request().invert() {
            self.refuse_file(Error::input(Text::MaskRemovesNothing), chosen_in);
        } else if chosen_in.is_none() {
            self.feedback
                .notify(if is_portrait { Text::TakenAsPortrait } else { Text::TakenAsShape }, self.now);
        }
    }
}
