//! The list of My work.

use super::form::{Form, text_input};
use super::node::{Node, button, element, hint, node, row};
use crate::base::words::Text;
use crate::files::project::{EXTENSION, LONGEST_NAME};
use crate::page::app::markup::{Control, PageControl};
use crate::page::app::work::Piece;
use crate::page::app::{Command, WorkCommand};

pub(super) fn listing(form: &Form) -> Vec<Node> {
    let pieces = form.app.work.pieces();
    let accepts = format!(".{EXTENSION},.png,.svg,.pdf,.json,.tmj,.tmx,.uvtt,.md");
    vec![
        node("h2", Text::MyWork),
        hint(if pieces.is_empty() { Text::NoWorkYet } else { Text::AboutMyWork }),
        row([form.file(Text::ReopenFile, PageControl::Reopen, &accepts)]),
        element("ul").id("pieces").around(pieces.iter().map(|piece| card(form, piece))),
    ]
}

fn card(form: &Form, piece: &Piece) -> Node {
    let action = |command: WorkCommand, label: Text| {
        let name = Text::ActionOnWork.with("action", label).with("name", &*piece.name);
        button(Command::Work(command, piece.id), label).worded("aria-label", name)
    };
    let thumbnail =
        form.app.thumbnails.of(piece).map(|address| element("img").with("src", address).with("alt", ""));
    let open = action(WorkCommand::Open, Text::OpenWork).saying(None).class("thumbnail").holding(thumbnail);
    let name = text_input().with("maxlength", LONGEST_NAME).worded("aria-label", Text::NameOfWork);
    let actions = if form.app.work.to_delete == Some(piece.id) {
        let question = Text::DeleteQuestion.with("name", &*piece.name);
        let answers = row([
            action(WorkCommand::Delete, Text::DeleteForGood),
            action(WorkCommand::Keep, Text::KeepIt).class("primary"),
        ]);
        element("div")
            .with("role", "alertdialog")
            .worded("aria-label", question.clone())
            .holding([hint(question), answers])
    } else {
        row([
            action(WorkCommand::Copy, Text::CopyWork),
            action(WorkCommand::Save, Text::SaveWork),
            action(WorkCommand::AskToDelete, Text::DeleteWork),
        ])
    };
    element("li").id(&format!("piece-{}", piece.id)).holding([
        open,
        form.control(name, Control::WorkName(piece.id), &*piece.name),
        hint(&*piece.detail).when(piece.detail != piece.name),
        hint(Text::WorkUnsaved).class("hint unsaved").when(piece.is_unsaved),
        actions,
    ])
}
