//! Which changes begin a piece of work, and which would take something from the one that is open.

use crate::make::recipe::{Input, Kind, Name, Request};
use crate::page::app::editor::{Edit, MapEdit, MazeEdit, Run};

/// Why a tab's recipe may have changed.
pub(in crate::page::app) enum Cause {
    Edited(Edit, Option<Run>),
    /// It is the same work: a build has settled its size, or its picture was traced again.
    Refined,
    /// By Undo or Redo.
    Retraced,
    /// The build has failed, and a change was taken back.
    Refused,
    Opened,
    /// It has not changed, but the visitor has asked for its file.
    Saved,
    /// It was opened from a file of this name.
    File(String),
}

/// The options in a request that the visitor wrote, drew or brought, and that no seed would give back.
fn own(request: &Request) -> impl Iterator<Item = Name> {
    Name::ALL.iter().copied().filter(|&name| {
        request.has(name)
            && matches!(name.input(), Input::Text | Input::Lines | Input::File)
            && ![Name::Seed, Name::Shape, Name::Distances, Name::Ages].contains(&name)
    })
}

/// Choices from lists, and numbers, are soon made again.
pub(super) fn begins_a_piece(cause: &Cause) -> bool {
    match cause {
        Cause::Edited(Edit::Field(field, text), _)
            if field.is_typed() && !field.is_numeric() && field.option() != Name::Ages
                || field.option().input() == Input::File =>
        {
            !text.trim().is_empty()
        }
        Cause::Edited(Edit::Maze(edit), _)
            if !matches!(edit, MazeEdit::Ends(_) | MazeEdit::MeasureFrom(_)) =>
        {
            true
        }
        Cause::Edited(Edit::Shape { .. } | Edit::Map(..) | Edit::Page(_), _)
        | Cause::Saved
        | Cause::File(_) => true,
        Cause::Edited(..) | Cause::Refined | Cause::Retraced | Cause::Refused | Cause::Opened => false,
    }
}

/// Whether an edit drops or swaps something of the visitor's that it was not aimed at.
pub(super) fn leaves_behind(before: &Request, after: &Request, edit: &Edit, is_same_run: bool) -> bool {
    let is_dropped = |name: Name| before.text(name) != after.text(name) && !edit.touches(name);
    let is_another_word = |word: &String| after.word.as_ref().is_none_or(|next| !next.starts_with(word));
    match edit {
        Edit::Map(MapEdit::Blank, _) => true,
        // A dungeon's words go on to the next one, but only this piece has them in their rooms.
        _ if before.kind() == Kind::Dungeon => {
            before.seed != after.seed && !is_same_run || before.design.is_some() && after.design.is_none()
        }
        // Its seed was all that made it theirs.
        Edit::NewSeed(_) if own(after).next().is_none() => true,
        Edit::ClearShape | Edit::Maze(MazeEdit::Blank(_)) if before.has_shape() => true,
        Edit::Shape { .. } if before.has(Name::Mask) => true,
        // The next name is for the next child.
        _ if !is_same_run && before.word.as_ref().is_some_and(is_another_word) => true,
        // A book's list keeps all that was locked, whatever the edit.
        _ => own(before).filter(|&name| name != Name::PageList).any(is_dropped),
    }
}
