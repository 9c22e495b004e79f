//! All that keeps a recipe without `v=2` as it was released. Nothing else asks for the version.

use super::request::Defaults;
use super::{Kind, Name, Recipe, Request};
use crate::model::solve::{EndsChoice, Ties};

pub(crate) const LATEST: u32 = 2;

impl Request {
    /// Those that differ between the versions.
    pub(super) fn defaults(&self) -> Defaults {
        if self.version() == LATEST {
            return Defaults::LATEST;
        }
        let first = Defaults {
            ties: Ties::ByCell,
            keeps_as_drawn: false,
            fills_a_sheet: false,
            grade_of_audience_binds: true,
            notes_keep_facts: self.design.is_some(),
            has_plans: false,
            one_page: false,
            shapes_are_organic: false,
            hyphenates: true,
            suits_its_audience: false,
            deals_by_age: false,
            title_replaces_story: false,
            ..Defaults::LATEST
        };
        // Release 1.1 gave better defaults to the recipes that had one of its new names, since no older one did.
        // Ages, a pack and a class each bring an audience.
        let has_readers =
            self.audience.is_some() || self.ages.is_some() || self.pack.is_some() || self.class.is_some();
        if has_readers || self.words.is_some() || self.shape.is_some() || self.reveal() {
            return first;
        }
        Defaults { fit: false, wrap: self.fit == Some(true), ends: EndsChoice::Suggested, ..first }
    }

    /// The same choices under the latest version, with whichever defaults differ spelt out, as far as an option can.
    pub fn upgraded(&self) -> Self {
        let mut upgraded = Self { version: Some(LATEST), ..self.clone() };
        if self.ends_in_force() != upgraded.ends_in_force() {
            upgraded.ends = Some(self.ends_in_force());
        }
        if self.kind() == Kind::Book && self.fit() != upgraded.fit() {
            upgraded.fit = Some(self.fit());
        }
        if self.grid() != upgraded.grid() {
            upgraded.grid = Some(self.grid());
        }
        if self.plan() != upgraded.plan() {
            upgraded.plan = Some(self.plan());
        }
        if self.size() != upgraded.size() {
            (upgraded.width, upgraded.height) = (Some(self.size().0), Some(self.size().1));
        }
        if self.word.is_some() && self.wrap() != upgraded.wrap() {
            upgraded.wrap = Some(self.wrap());
        }
        upgraded
    }
}

impl Recipe {
    /// The same with its word wrapped, if only the first version's default keeps that on one line.
    pub(crate) fn wrapped(&self) -> Option<Self> {
        let is_ours = [Name::Wrap, Name::Width, Name::Height, Name::Difficulty]
            .iter()
            .all(|&name| !self.request.has(name));
        let has_one_line = self.kind() == Kind::Maze && self.request.word.is_some() && !self.request.wrap();
        if is_ours && has_one_line { self.changed(|request| request.wrap = Some(true)).ok() } else { None }
    }
}
