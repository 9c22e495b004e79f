//! Shapes gathered by colour, so that each colour is drawn once.

use crate::base::colour::Colour;
use crate::base::path::Path;

/// There are few colours, and neighbours mostly share one, so a list does as well as a map.
#[derive(Default)]
pub(super) struct Batches(pub Vec<(Colour, Path)>);

impl Batches {
    pub fn of(&mut self, colour: Colour) -> &mut Path {
        let index = self.0.iter().rposition(|(known, _)| *known == colour).unwrap_or_else(|| {
            self.0.push((colour, Path::default()));
            self.0.len() - 1
        });
        &mut self.0[index].1
    }
}
