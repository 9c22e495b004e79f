//! The Book tab's own edits. Its boxes and lists show defaults too, so a choice that equals one is stored as none.

use super::draft::Draft;
use crate::base::error::{Error, Result};
use crate::base::keyword::Keyword;
use crate::base::words::Text;
use crate::make::recipe::{Grades, Grids, Name, Trail};
use crate::model::solve::Grade;
use crate::page::app::markup::BookField;

impl Draft<'_> {
    /// Some settings are two ways to say one thing, so the one that was just given replaces the other.
    pub fn give_way_in_a_book(&mut self, given: Name) {
        let others: &[Name] = match given {
            // No age at all is a choice too.
            Name::Audience => &[Name::Ages],
            Name::Class
                if self.request.class.is_none()
                    && self.request.trail.as_ref().is_some_and(Trail::is_each_name) =>
            {
                &[Name::Trail]
            }
            _ if !self.request.has(given) => &[],
            Name::Ages => &[Name::Audience],
            Name::Count => &[Name::Pages],
            Name::Pages => &[Name::Count],
            Name::Class => &[Name::Count, Name::Pages, Name::PerPage],
            _ => &[],
        };
        others.iter().for_each(|&other| self.request.clear(other));
    }

    pub fn set_book_field(&mut self, field: BookField, text: &str) -> Result<()> {
        let (request, Some(book)) = (&mut self.request, self.before.book_spec()) else { return Ok(()) };
        match field {
            BookField::Easiest | BookField::Hardest => {
                let Some(grade) = Grade::named(text) else { return Ok(()) };
                // The one that was just chosen wins, and pushes the other along until there is room for it again.
                let own = self.own_grades.get_or_insert(book.grades);
                if field == BookField::Easiest {
                    own.easiest = grade;
                } else {
                    own.hardest = grade;
                }
                let Grades { easiest, hardest } = *own;
                let other = if field == BookField::Easiest { hardest.max(grade) } else { easiest.min(grade) };
                request.difficulty =
                    Some(Grades::between(grade, other)).filter(|&grades| grades != request.default_grades());
            }
            BookField::Page(id, field) => self.set_page_field(id, field, text)?,
            BookField::SpellsNames => {
                request.set(Name::Trail, if text == "1" { Trail::EACH_NAME } else { "" })?
            }
            BookField::Grid(grid) => {
                let mut grids = book.grids.clone();
                if text != "1" {
                    grids.retain(|&other| other != grid);
                } else if !grids.contains(&grid) {
                    // In the order of the boxes, so that off and on again gives the same book.
                    grids.insert(grids.iter().position(|&other| other > grid).unwrap_or(grids.len()), grid);
                }
                if grids.is_empty() {
                    return Err(Error::of(Name::Grid, Text::NoGridLeft));
                }
                request.grid = None;
                request.grid = Some(Grids(grids)).filter(|grids| *grids != request.grid());
            }
        }
        Ok(())
    }
}
