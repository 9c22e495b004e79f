//! A book page by page: its thumbnails, the tools for the chosen page, and that page's own fields.

use super::folds::{fold, group};
use super::form::{Form, text_input};
use super::node::{Node, button, element, hint, icon, node, row, slot};
use crate::base::words::{Phrase, Text, Value};
use crate::make::recipe::{ListedPage, PageKind};
use crate::page::app::markup::{BookField, Field, PageControl, PageField, Region};
use crate::page::app::{App, Command, PageCommand, Preview};
use crate::page::orders::Place;

pub(super) const PICTURE_FILES: &str = "image/png,image/jpeg,image/svg+xml,image/webp";

fn number_of(place: Place) -> u32 {
    if let Place::Page(page) = place { page as u32 + 1 } else { 0 }
}

/// Such as `Puzzle 5` or `Certificate`.
fn name_of(preview: &Preview, page: &ListedPage) -> Value {
    match preview.puzzle(page.id) {
        Some((number, _)) => Text::PuzzleNumber.with("number", number.to_string()).into(),
        None => Value::label(page.kind),
    }
}

/// The tools stay in their places whichever page is chosen, and keep the focus when they have no use.
pub(super) fn tools(app: &App) -> Node {
    let page = app.chosen_page();
    let is_locked = page.as_ref().is_some_and(|page| page.is_locked);
    let tools = [
        (PageCommand::Reroll, "dice", Text::RerollPage),
        (PageCommand::Easier, "minus", Text::Easier),
        (PageCommand::Harder, "plus", Text::Harder),
        (PageCommand::Lock, "lock", Text::LockPage),
        (PageCommand::Open, "pencil", Text::OpenPage),
        (PageCommand::Copy, "copy", Text::CopyPage),
        (PageCommand::Delete, "bin", Text::DeletePage),
        (PageCommand::Earlier, "earlier", Text::MoveEarlier),
        (PageCommand::Later, "later", Text::MoveLater),
    ];
    let tool = |(tool, picture, label): (PageCommand, &str, Text)| {
        let has_use = page.as_ref().is_some_and(|page| app.can_use(tool, page));
        let pressed = if is_locked { "true" } else { "false" };
        let tool_button = button(Command::Page(tool, 0), "").with_if(!has_use, "aria-disabled", "true");
        tool_button
            .with_if(tool == PageCommand::Lock, "aria-pressed", pressed)
            .holding([icon(picture), node("span", label)])
    };
    element("div")
        .id("page-tools")
        .with("role", "group")
        .worded("aria-label", Text::ThisPage)
        .holding(tools.map(tool))
}

pub(super) fn strip() -> Node {
    slot("ol", Region::Strip).worded("aria-label", Text::AllPages)
}

pub(super) fn thumbnails(app: &App) -> Vec<Node> {
    let Some(preview) = app.preview() else { return Vec::new() };
    let list = preview.recipe.page_list();
    let thumbnail = |place: Place| {
        let ids = if let Place::Page(page) = place { &preview.contents.pages[page].ids[..] } else { &[] };
        let (first, number) = (ids.first().and_then(|&id| list.get(id)), number_of(place));
        let what = first.map_or(Value::label(PageKind::Blank), |page| name_of(preview, page));
        let (name, caption): (Phrase, Value) = match place {
            Place::Cover => (Text::Cover.into(), Text::Cover.into()),
            Place::Page(_) => (
                Text::PageAndWhat.with("page", number.to_string()).with("what", what),
                number.to_string().into(),
            ),
        };
        let picture = app.paging.thumbnails.of(preview, place).map(|(address, is_fresh)| {
            element("img")
                .with("src", address)
                .with("alt", "")
                .with("draggable", false)
                .with_if(!is_fresh, "class", "stale")
        });
        let is_at_fault = preview.contents.findings.iter().any(|(at, _)| *at == Some(place));
        let marks =
            [icon("lock").when(first.is_some_and(|page| page.is_locked)), node("b", "!").when(is_at_fault)];
        let press = button(Command::Page(PageCommand::Show, number), "")
            .worded("aria-label", name)
            .with_if(place == preview.place(), "aria-current", "true")
            .holding([element("span").class("paper").holding(picture), node("span", caption).holding(marks)]);
        element("li").with("data-page", number).with("draggable", first.is_some()).holding([press])
    };
    preview.places().map(thumbnail).collect()
}

/// What a printer would reject. Each leads to its page.
pub(super) fn findings(app: &App) -> Node {
    let Some(preview) = app.preview() else { return Node::default() };
    let finding = |(place, words): &(Option<Place>, String)| {
        let entry = match place {
            Some(place) => button(Command::Page(PageCommand::Look, number_of(*place)), &**words),
            None => node("p", &**words),
        };
        element("li").holding([entry])
    };
    let list = element("ul")
        .worded("aria-label", Text::BeforeYouPrint)
        .around(preview.contents.findings.iter().map(finding));
    let is_clear = preview.contents.findings.is_empty() && preview.has_a_cover();
    element("div").id("findings").around([list, hint(Text::NothingToReject).when(is_clear)])
}

/// A picture's button, and once there is one, the button that takes it away.
pub(super) fn file(
    form: &Form,
    label: impl Into<Value>,
    field: Field,
    accepts: &str,
    remove: Option<Command>,
) -> Node {
    let label = label.into();
    let remove = remove.map(|command| {
        super::node::icon_button(command, "close", Text::RemoveFile.with("what", label.clone()))
    });
    element("span").class("own-file").holding([form.file(label, field, accepts)].into_iter().chain(remove))
}

pub(super) fn this_page(form: &Form) -> Node {
    let app = form.app;
    let add = |kind: PageKind| button(Command::Page(PageCommand::Add, kind as u32), Value::label(kind));
    let kinds = [
        PageKind::Puzzle,
        PageKind::Text,
        PageKind::Picture,
        PageKind::BelongsTo,
        PageKind::Certificate,
        PageKind::Blank,
    ];
    let own = app.preview().zip(app.chosen_page()).map(|(preview, page)| fields(form, preview, &page));
    let adding = element("fieldset")
        .class("row")
        .id("add-page")
        .holding([node("legend", Text::AddAPage)])
        .holding(kinds.map(add));
    let parts = own.unwrap_or_else(|| vec![hint(Text::ChooseAPage)]);
    fold("this-page", Text::ThisPage, parts.into_iter().chain([adding])).with("open", "")
}

fn fields(form: &Form, preview: &Preview, page: &ListedPage) -> Vec<Node> {
    let (field, puzzle) = (
        |field| Field::Book(BookField::Page(page.id, field)),
        preview.puzzle(page.id).map(|(_, puzzle)| puzzle),
    );
    let list = form.recipe.page_list();
    let sibling = |&id: &u32| {
        let chip = button(Command::Page(PageCommand::Choose, id), name_of(preview, list.get(id)?));
        Some(chip.with("aria-pressed", id == page.id))
    };
    let (has_heading, has_text) = match page.kind {
        PageKind::Puzzle | PageKind::Picture => (true, false),
        PageKind::Text | PageKind::BelongsTo | PageKind::Certificate => (true, true),
        PageKind::Title | PageKind::Copyright | PageKind::HowTo | PageKind::Answers | PageKind::Blank => {
            (false, false)
        }
    };
    let usual = puzzle.and_then(|puzzle| puzzle.heading.clone()).unwrap_or_default();
    let heading = form.labelled(
        Text::PageHeading,
        text_input().with("placeholder", usual),
        field(PageField::Heading),
        page.heading.clone().unwrap_or_default(),
    );
    let text = form.labelled(
        Text::PageWords,
        element("textarea").with("rows", 4),
        field(PageField::Text),
        page.text.clone().unwrap_or_default(),
    );
    let own = |label: Text, which: PageField, is_set: bool, remove: PageCommand| {
        file(form, label, field(which), PICTURE_FILES, is_set.then_some(Command::Page(remove, 0)))
    };
    let pictures = [
        own(
            if puzzle.is_some() { Text::OwnHero } else { Text::ChoosePicture },
            PageField::Picture,
            page.picture.is_some(),
            PageCommand::RemovePicture,
        ),
        own(Text::OwnGoal, PageField::Goal, page.goal.is_some(), PageCommand::RemoveGoal)
            .when(puzzle.is_some()),
        button(Command::Page(PageCommand::OtherStory, 0), Text::OtherStory)
            .when(puzzle.is_some_and(|puzzle| puzzle.scene.is_some())),
    ];
    let place = text_input().with("inputmode", "numeric").with("enterkeyhint", "go");
    let place = form
        .labelled(Text::MoveToPage, place, PageControl::MoveTo, (preview.page() + 1).to_string())
        .id("move-to");
    vec![
        row(preview.ids().iter().filter_map(sibling)).id("siblings").when(preview.ids().len() > 1),
        row([heading.when(has_heading), place]).id("page-heading"),
        row([text]).when(has_text),
        row(pictures).when(puzzle.is_some() || page.kind == PageKind::Picture),
    ]
}

/// In the tab where a page of the book is open.
pub(super) fn put_back(app: &App) -> Node {
    let Some(open) = app.paging.open.as_ref().filter(|open| open.tab == app.tabs.current) else {
        return Node::default();
    };
    let back =
        button(Command::Page(PageCommand::PutBack, 0), Text::PutBack.with("page", open.number.to_string()));
    group([row([back.class("primary")]), hint(Text::AboutPuttingBack)]).id("put-back")
}

/// Under the picture: what the chosen page holds.
pub(super) fn caption(preview: &Preview) -> Option<Phrase> {
    let (number, puzzle) = preview.puzzle(preview.chosen()?)?;
    Some(
        Text::ChosenPuzzle
            .with("number", number.to_string())
            .with("page", (preview.page() + 1).to_string())
            .with("effort", puzzle.effort),
    )
}
