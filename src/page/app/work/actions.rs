//! What can be done with a piece of work: open, copy, save and delete.

use super::{Cause, Piece, name_for};
use crate::base::error::Error;
use crate::base::words::Text;
use crate::files::export::Format;
use crate::files::project::{EXTENSION, Project};
use crate::make::recipe::Recipe;
use crate::page::app::markup::{Control, Region};
use crate::page::app::{App, Command, Effect, Tab, WorkCommand};
use crate::page::orders::Order;

/// In characters.
const LONGEST_FILE_NAME: usize = 60;

/// The names of the pictures and fonts that a link needs.
fn files_in(link: &str) -> Vec<String> {
    let book = link.contains("kind=book").then(|| Recipe::from_link(link).ok()).flatten();
    book.iter().flat_map(Recipe::attachments).map(|id| id.to_string()).collect()
}

impl App {
    pub(in crate::page::app) fn perform_on_work(&mut self, action: WorkCommand, id: u32) {
        let was_asked = self.work.to_delete.take() == Some(id);
        let Some(piece) = self.work.store.get(id).cloned() else { return };
        let button = |action| Effect::Focus(Command::Work(action, id).into());
        match action {
            WorkCommand::Open => self.open_piece(&piece),
            WorkCommand::Copy => {
                let copy = self.copy_of(&piece);
                self.outbox.push(Effect::Focus(Control::WorkName(copy.id).into()));
                self.work.store.put(copy, &mut self.outbox);
                // The two have one link, and the later is taken for it after a reload.
                self.work.store.put(piece, &mut self.outbox);
            }
            WorkCommand::Save => self.save(piece.name, piece.link),
            WorkCommand::AskToDelete => {
                self.work.to_delete = Some(id);
                self.outbox.push(button(WorkCommand::Keep));
            }
            WorkCommand::Keep => self.outbox.push(button(WorkCommand::AskToDelete)),
            WorkCommand::Delete if was_asked => {
                self.work.store.delete(id, &mut self.outbox);
                if !files_in(&piece.link).is_empty() {
                    let on_show = self.tabs.editor_of(Tab::Book).map(|editor| editor.link());
                    let links = self.work.pieces().iter().map(|piece| &*piece.link).chain(on_show);
                    self.outbox.push(Effect::KeepOnlyFiles(links.flat_map(files_in).collect()));
                }
                self.work.open.iter_mut().for_each(|open| _ = open.take_if(|open| open.id == id));
                self.feedback.problem.take_if(|problem| problem.error.phrase.text == Text::WorkRefused);
                self.outbox.push(Effect::Focus(Region::Gallery.into()));
            }
            WorkCommand::Delete => {}
        }
    }

    fn open_piece(&mut self, piece: &Piece) {
        self.visit.listing = None;
        self.address.leave_listing();
        self.outbox.push(Effect::FocusPicture);
        // A copy has the same link, and of the two the later is taken for it.
        self.work.open.iter_mut().for_each(|open| _ = open.take_if(|open| open.link == piece.link));
        self.work.store.put(piece.clone(), &mut self.outbox);
        self.open_link(&piece.link);
    }

    /// Of what is on show. It is worth a file, so My work has it too from now on.
    pub(in crate::page::app) fn save_project(&mut self) {
        let tab = self.tabs.current;
        self.keep_work(Cause::Saved);
        let own_name = self.work.open_in(tab).map(|piece| piece.name.clone());
        let name = own_name.unwrap_or_else(|| self.language().say(name_for(self.recipe())));
        self.save(name, self.link_to_keep(self.tabs.editor().choices()));
    }

    fn save(&mut self, name: String, link: String) {
        let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let stem = String::from_iter(Vec::from_iter(words).join("-").chars().take(LONGEST_FILE_NAME));
        let file = format!("{}.{EXTENSION}", if stem.is_empty() { "project" } else { &stem });
        if files_in(&link).is_empty() {
            self.outbox.push(Effect::Save(file, Project::new(Some(name), link).text()));
        } else {
            // Only the engine has their bytes.
            let order = Order::SaveProject { file_name: file, name, link };
            self.downloads.order(order, Command::Download(Format::Project), &mut self.outbox, self.now);
        }
    }

    pub(in crate::page::app) fn note_unsaved(&mut self, id: u32) {
        if let Some(piece) = self.work.store.get_mut(id) {
            piece.is_unsaved = true;
            self.feedback.report(Error::failed(Text::WorkRefused), None);
        }
    }
}
