//! What the browser's Print is given: the sheets in the Print tab, and elsewhere the bare picture.

use super::{App, Tab};
use crate::base::words::Text;
use crate::files::export::Format;

use crate::page::orders::RecipeLink;
use crate::picture::draw::Theme;

pub(crate) struct Printable {
    pub link: String,
    /// Whether it is the pages of the PDF, rather than the bare picture.
    pub as_sheets: bool,
}

impl App {
    /// Or else a sentence that says why there is nothing to print.
    pub fn printable(&self) -> Result<Printable, Text> {
        const MOST_CELLS: u64 = 250_000;
        if self.shown_review().is_some_and(|review| !review.has_maze()) {
            return Err(Text::PrintThePng);
        }
        let recipe = self.content.viewer().ok_or(Text::PrintThePdf)?.recipe().with_ends();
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
