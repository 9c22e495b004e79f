//! Which options each format has a use for. A test holds this to the bytes that are written.

use super::Format::{self, *};
use crate::base::words::{Phrase, Text, Value};
use crate::make::recipe::{Affects, Ink, Kind, Name, Recipe, Walls};
use crate::model::dungeon::adventure::Plan;
use crate::model::dungeon::notebook::NotePart;
use crate::model::level::PartId;
use crate::model::solve::{EndsChoice, Solver};

impl Format {
    /// What someone who asks for a recipe in this format should know that they will not get.
    pub(crate) fn warnings(self, recipe: &Recipe) -> Vec<Phrase> {
        self.warnings_under(Value::keyword(self), recipe)
    }

    /// The same where the file goes by another name, as many `json` results in one do.
    pub(crate) fn warnings_under(self, name: Value, recipe: &Recipe) -> Vec<Phrase> {
        if let Err(refusal) = self.check_kind(recipe) {
            return vec![refusal.phrase];
        }
        let mut unused = Vec::from_iter(
            recipe.given().filter(|&name| recipe.has_use_for(name) && !self.uses(name, recipe)),
        );
        // These two are easily taken to have worked, so each has words of its own.
        let own_words = unused.extract_if(.., |name| [Name::View, Name::Step].contains(name));
        let mut warnings = Vec::from_iter(
            own_words
                .map(|name| if name == Name::View { Text::NotForPlayers } else { Text::StepUnused }.into()),
        );
        if !unused.is_empty() {
            warnings.push(Text::IdleInFormat.with("format", name).with("settings", Phrase::either(unused)));
        }
        // A printed book says so among its own notes.
        if !self.is_of_the_whole_book() {
            warnings.extend(recipe.lists_cut_short());
        }
        warnings
    }

    fn uses(self, name: Name, recipe: &Recipe) -> bool {
        match recipe.kind() {
            _ if [Name::Version, Name::Kind, Name::Lang].contains(&name) => true,
            _ if name == Name::Embed => false,
            _ if self == Project => true,
            Kind::Book => self.book_uses(name, recipe),
            // A race gives the first maze a solver too.
            Kind::Compare if name == Name::VsSolver && !recipe.is_given(Name::Solver) => {
                self.map_uses(Name::Solver, recipe)
            }
            Kind::Compare if name.name().starts_with("vs-") => self.is_a_moment(recipe),
            Kind::Maze | Kind::Dungeon | Kind::Compare => self.map_uses(name, recipe),
        }
    }

    fn book_uses(self, name: Name, recipe: &Recipe) -> bool {
        let is_fitted = recipe.book_spec().is_some_and(|book| book.fits);
        match name {
            Name::Colours | Name::WallColour | Name::Background if self == Pdf => {
                recipe.style.ink != Ink::Black
            }
            Name::Title | Name::Subtitle | Name::Author | Name::Font | Name::Hero | Name::Goal => {
                self.is_of_the_whole_book()
            }
            Name::CoverLayout | Name::CoverPicture => matches!(self, Cover | Png),
            Name::Backdrop | Name::Bleed => self == Pdf,
            Name::Heading => self == Pdf || self == Zip && recipe.style.pack.is_some(),
            // A cover is in colour, whatever is inside.
            Name::Ink => !matches!(self, Cover | Png),
            // They add pages, which the spine of a cover has to hold.
            Name::Copyright | Name::HowTo | Name::BlankBacks => self.is_printed(),
            Name::PerPage => self.is_printed() || is_fitted || !recipe.is_given(Name::Height),
            Name::SolutionColour => !matches!(self, Cover | Png),
            Name::Transparent => !self.is_of_the_whole_book() || has_tinted_paper(recipe),
            Name::Paper => self.is_of_the_whole_book() || is_fitted,
            Name::Blurb | Name::Stock => self == Cover,
            Name::Files => self == Zip,
            Name::Solution => false,
            Name::Dpi if self == Png => recipe.style.pack.is_some(),
            Name::CellSize | Name::Margin | Name::Dpi => !self.is_of_the_whole_book(),
            // The puzzles' own links hold the rest.
            _ => true,
        }
    }

    fn map_uses(self, name: Name, recipe: &Recipe) -> bool {
        let (style, marks, is_dungeon) = (&recipe.style, &recipe.marks, recipe.kind() == Kind::Dungeon);
        let is_moment = self.is_a_moment(recipe);
        let (is_image, is_printed) = (matches!(self, Png | Svg | Gif | Kit), matches!(self, Pdf | Kit));
        let is_drawn = is_image || matches!(self, Pdf | Uvtt | Foundry);
        let (has_tiles, is_solid) = (matches!(self, Tmj | Tmx | Tileset | Zip), matches!(self, Stl | Cut));
        let has_notes = matches!(self, Json | Md | Kit | Foundry)
            || self == Pdf && !recipe.is_for_players() && !recipe.print.battle_map;
        let shows_solution = style.solution && !recipe.is_for_players() || is_printed && recipe.print.answer;
        let (is_watched, is_solved) = (is_moment || self == Trace, marks.solver != Solver::None);

        let is_bits = matches!(self, Bits | Maz | Num);
        let shows_ends = self != Tileset && !is_bits && (self != Trace || is_solved);
        // An option that needs ends brings its own, unless some were asked for.
        let brings_ends =
            recipe.kind() == Kind::Maze && shows_ends && self != Moves && !recipe.is_given(Name::Ends);
        // The search for a grade can turn on any part of the map.
        let is_only_walls = (is_solid || is_bits || self == Txt) && recipe.map.grade.is_none();
        let has_a_plan = recipe.map.dungeon().is_some_and(|spec| spec.plan() != Plan::Scatter);
        let is_woven = recipe.map.carving.tuning.weave > 0;
        let is_a_scene = self.is_a_scene(recipe);
        match name {
            Name::Title | Name::Paper | Name::Orientation if is_a_scene => true,
            Name::CellSize
            | Name::Margin
            | Name::CellMm
            | Name::SizeMm
            | Name::Legend
            | Name::Check
            | Name::Moves
            | Name::Transparent
                if is_a_scene =>
            {
                false
            }
            Name::Pack => is_drawn || has_tiles || brings_ends,
            Name::Scene => is_a_scene || is_printed,
            Name::Ink => is_a_scene || is_printed,
            Name::Trail => is_drawn || self == Json || brings_ends,
            Name::SlowHunt => is_watched,
            Name::Solver => is_watched || self == Stats || brings_ends,
            Name::Edits => shows_ends || is_bits,
            Name::Weave => self != Tileset || is_woven,
            Name::Audience => shows_ends || is_woven || self == Trace && !recipe.is_given(Name::Height),
            // Any of these alone turns a classic dungeon into an adventure.
            Name::Locks | Name::Secrets | Name::Theme | Name::Tone | Name::Party | Name::Tables
                if !recipe.is_adventure_without(name) =>
            {
                self != Tileset
            }
            Name::Locks | Name::Secrets => self != Tileset && !is_only_walls,
            Name::Theme if !recipe.is_given(Name::Plan) && has_a_plan => self != Tileset,
            Name::Theme => !matches!(self, Tileset | Stats | Trace) && !is_only_walls,
            Name::Tone | Name::Party | Name::Tables => {
                // The first of them to be given brings the fuller notes, with their furniture.
                let furnishes = recipe.is_without_a_narrator_but_for(name)
                    && !is_only_walls
                    && !matches!(self, Tileset | Trace);
                has_notes || furnishes || name == Name::Tone && self.map_uses(Name::Title, recipe)
            }
            // Those of an opened maze came with its file.
            Name::Ends if recipe.map.is_opened() && marks.ends == EndsChoice::Across => true,
            Name::Ends | Name::EndsAfter | Name::From | Name::To => shows_ends,
            Name::Moves => is_image || self == Check || brings_ends,
            Name::Mud => {
                is_drawn
                    || matches!(self, Json | Stats)
                    || (self == Moves || self == Txt && style.solution) && recipe.map.carving.braid > 0
                    || is_watched && is_solved
            }
            Name::Distances => is_drawn,
            Name::Check => is_image || self == Check,
            Name::Solution => {
                is_drawn && self != Foundry || self == Json || self == Txt && !is_dungeon || brings_ends
            }
            Name::Answer => is_printed || brings_ends,
            Name::View => self.is_for_players(recipe),
            // A wall's thickness is its share of a cell.
            Name::CellSize if recipe.is_given(Name::WallWidth) && self.map_uses(Name::WallWidth, recipe) => {
                true
            }
            Name::CellSize => is_image || has_tiles || matches!(self, Uvtt | Foundry),
            Name::Margin => is_image,
            Name::Dpi => is_image && self != Gif || matches!(self, Uvtt | Foundry),
            Name::CellMm | Name::SizeMm => is_solid || self == Svg,
            Name::WallWidth => style.walls != Walls::Blocks && (is_drawn || is_solid && !is_dungeon),
            Name::Walls => is_drawn || is_solid && style.walls != Walls::Rounded,
            Name::Story => is_drawn,
            Name::Style => is_drawn,
            Name::Legend => is_image || is_printed,
            Name::Colours | Name::WallColour | Name::Background
                if style.ink == Ink::Black && (is_a_scene || is_printed) =>
            {
                false
            }
            Name::Colours | Name::WallColour | Name::Background => is_drawn || has_tiles,
            Name::Transparent => is_drawn && self != Gif && (self != Pdf || has_tinted_paper(recipe)),
            Name::SolutionColour => {
                is_drawn && self != Foundry && shows_solution
                    || is_moment && (is_solved || is_dungeon && !has_a_plan)
            }
            Name::Paper | Name::Orientation | Name::Footer => is_printed,
            Name::BattleMap => self == Pdf,
            Name::OnePage => is_printed && has_notes && recipe.map.adventure().is_some(),
            Name::AllLevels => matches!(self, Pdf | Md),
            Name::Title => {
                is_printed
                    || matches!(self, Md | Foundry)
                    || is_image && style.legend
                    || self == Json && recipe.map.adventure().is_some()
            }
            Name::Hook => has_notes && (self != Json || recipe.map.adventure().is_some()),
            Name::Notes => has_notes,
            // That of a dungeon of someone's own came with its map.
            Name::Notebook => {
                let has_a_title = recipe.notes.notebook.get(PartId::DUNGEON, NotePart::Name).is_some();
                has_notes || recipe.map.design.is_some() || has_a_title && self.map_uses(Name::Title, recipe)
            }
            Name::HeightMm | Name::BaseMm => self == Stl,
            Name::KerfMm => self == Cut,
            Name::Step => is_moment,
            Name::Speed => self == Gif,
            Name::Level => !matches!(self, Kit | Foundry | Tileset),
            _ => name.descriptor().affects == Affects::Map && self != Tileset,
        }
    }
}

fn has_tinted_paper(recipe: &Recipe) -> bool {
    recipe.is_given(Name::Colours) || recipe.is_given(Name::Background)
}
