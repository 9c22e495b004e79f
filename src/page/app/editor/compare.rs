//! The Compare tab's own edits.

use super::choices::OwnSize;
use super::draft::Draft;
use super::{CompareEdit, Edit, Show};
use crate::make::recipe::{Affects, Name};
use crate::model::generate::HUNT_AND_KILL;
use crate::model::solve::Solver;

impl Draft<'_> {
    pub fn edit_comparison(&mut self, edit: CompareEdit) {
        let request = &mut self.request;
        match edit {
            CompareEdit::HuntMore => {
                (request.vs_algorithm, request.vs_walk_limit) = (Some(HUNT_AND_KILL), Some(4));
                self.outcome.show = Show::Making;
            }
            CompareEdit::Race => {
                (request.solver, request.vs_solver) = (Some(Solver::AStar), Some(Solver::Greedy));
                request.braid.get_or_insert(100);
                request.mud.get_or_insert(15);
                if request.width.is_none() && request.height.is_none() {
                    // The default size is for textures, and too fine to follow a search in.
                    (request.width, request.height) = (Some(24), Some(24));
                    self.own_size = OwnSize { width: request.width, height: request.height };
                }
            }
        }
    }

    /// A race is run again after any edit that is more than a change of its look.
    pub fn follow_comparison(&mut self, edit: &Edit) {
        let changes_the_run =
            |name: &Name| edit.touches(*name) && name.descriptor().affects <= Affects::Marks;
        if self.request.is_race() && Name::ALL.iter().any(changes_the_run) {
            self.outcome.show = Show::Solver;
        }
    }
}
