//! The Solve tab's settings while it shows a picture with its reading.

use super::files::download;
use super::folds::{self, group};
use super::form::{Form, checks, text_input};
use super::node::{Node, button, element, hint, node, row};
use super::pictures::set_of;
use super::story;
use crate::base::keyword::Keyword;
use crate::base::words::Text;
use crate::files::export::Format;
use crate::make::recipe::{Choice, Name};
use crate::page::app::markup::ReviewControl;
use crate::page::app::review::Review;
use crate::page::app::{Command, ReviewTool, Tool};

pub(super) fn panel(form: &Form, review: &Review) -> Vec<Node> {
    let findings = review.findings();
    let tool = |&tool: &ReviewTool| {
        form.tile(ReviewControl::Tool, Choice::of(tool), review.tool.name(), Node::default())
    };
    let threshold = review.hints.threshold.or(findings.map(|findings| findings.threshold)).unwrap_or(50);
    let slider = element("input").with("type", "range").with("min", 1).with("max", 99);
    let end = |(index, (name, control)): (usize, (Name, ReviewControl))| {
        let found = findings.and_then(|findings| findings.ends[index]).map(|(x, y)| (x as u32, y as u32));
        let place = [review.hints.from, review.hints.to][index].or(found).map(|(x, y)| format!("{x},{y}"));
        form.labelled(
            form.recipe.label(name),
            text_input().with("placeholder", "x,y"),
            control,
            place.unwrap_or_default(),
        )
    };
    let ends = [(Name::From, ReviewControl::Start), (Name::To, ReviewControl::Finish)]
        .into_iter()
        .enumerate()
        .map(end);
    let corrections = [
        set_of(Text::CorrectTheReading, "tiles chips", ReviewTool::ALL.iter().map(tool)).id("review-tools"),
        row([
            download(Format::Png, Text::DownloadPng),
            button(Command::ResetReading, Text::ResetReading),
            folds::undo_and_redo(review.can_retrace()),
        ]),
        checks([
            form.checkbox(form.recipe.label(Name::Solution), ReviewControl::ShowsWay, review.shows_way),
            form.checkbox(Text::ShowWallsRead, ReviewControl::ShowsWalls, review.shows_walls),
        ]),
        checks([
            form.checkbox(Text::SwapWallAndFloor, ReviewControl::Swap, review.hints.swap),
            form.labelled(Text::Threshold, slider, ReviewControl::Threshold, threshold.to_string())
                .id("threshold"),
        ]),
        row(ends).class("row fields"),
    ];

    let understood = match &review.outcome {
        Some(Ok(findings)) => hint(&*findings.understood),
        Some(Err(refusal)) => hint(refusal.phrase.clone()),
        None => hint(Text::BusyReading),
    };
    let verdict = form.app.content.viewer().and_then(|viewer| story::verdict(viewer.world()));
    let of_its_maze = [
        verdict.map(|verdict| hint(verdict).id("verdict")).unwrap_or_default(),
        row([button(Command::Tool(Tool::EditWalls), Text::EditWalls)]),
    ];
    let without_a_maze =
        [hint(Text::PictureIsNotKept), row([button(Command::ClosePicture, Text::ClosePicture)])];
    let findings = group([node("h2", Text::YourMaze), understood.id("understood")])
        .holding(if review.has_maze() { of_its_maze } else { without_a_maze });
    vec![group(corrections), findings, folds::carry(form, true).when(review.has_maze())]
}

/// What to do next, or what the picture shows.
pub(super) fn caption(review: &Review) -> Text {
    match (review.tool, &review.outcome) {
        (_, None) => Text::BusyReading,
        (_, Some(Ok(findings)))
            if review.next_end == 0 && !findings.has_way && !findings.ends.contains(&None) =>
        {
            Text::NoWayInReview
        }
        (ReviewTool::Crop, _) => Text::HowToCrop,
        (ReviewTool::AddWall, _) => Text::HowToAddWall,
        (ReviewTool::RemoveWall, _) => Text::HowToRemoveWall,
        (ReviewTool::Ends, Some(Err(_))) => Text::PictureUnread,
        (ReviewTool::Ends, _) if review.next_end == 1 => Text::TapTheFinish,
        (ReviewTool::Ends, Some(Ok(findings))) if findings.ends.contains(&None) => Text::TapTheStart,
        (ReviewTool::Ends, Some(Ok(findings))) if findings.is_in_doubt => Text::PictureSolvedInDoubt,
        (ReviewTool::Ends, Some(Ok(_))) => Text::PictureSolved,
    }
}

pub(super) fn legend() -> Node {
    hint(Text::ReviewKey).id("review-key")
}
