//! What the browser's Print is given: the sheets in the Print tab, and elsewhere the bare picture.

use super::{App, Tab};
use crate::base::words::Text;
use crate::files::export::Format;
use crate::make::recipe::{Kind, Recipe};
use crate::model::solve::EndsChoice;
use crate::page::orders::RecipeLink;
use crate::picture::draw::Theme;

pub(crate) struct Printable {
    pub link: String,
    /// Whether it is the pages of the PDF, rather than the bare picture.
    pub as_sheets: bool,
}

/// No one can do a printed maze without its ends.
pub(super) fn on_paper(recipe: &Recipe) -> Recipe {
    let changed = recipe.changed(|request| {
        if request.kind() == Kind::Maze && request.ends_in_force() == EndsChoice::None {
            (request.ends, request.ends_after) = (Some(EndsChoice::Across), request.edits.clone());
        }
    });
    changed.unwrap_or(recipe.clone())
}

impl App {
    /// Or else a sentence that says why there is nothing to print.
    pub fn printable(&self) -> Result<Printable, Text> {
        const MOST_CELLS: u64 = 250_000;
        if self.shown_review().is_some_and(|review| !review.has_maze()) {
            return Err(Text::PrintThePng);
        }
        let recipe = on_paper(self.content.viewer().ok_or(Text::PrintThePdf)?.recipe());
        if recipe.map.cell_count() > MOST_CELLS {
            return Err(Text::TooLargeToPrint);
        }
        if self.tabs.shown == Some(Tab::Print) && self.sheet.refusal.is_none() {
            return Ok(Printable {
                link: RecipeLink::of(&recipe, Format::Pdf, self.language()).link,
                as_sheets: true,
            });
        }
        let grounded = recipe.changed(|request| {
            // Pale walls need their ground.
            if recipe.style.is_transparent {
                (request.background, request.transparent) =
                    (Some(Theme::for_print(&recipe.style).paper), None);
            }
        });
        let link = RecipeLink::of(grounded.as_ref().unwrap_or(&recipe), Format::Svg, self.language()).link;
        Ok(Printable { link, as_sheets: false })
    }
}
