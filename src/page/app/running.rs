//! Runs a dungeon at the table: answers the master's clicks and keys, stores what they reveal, and has the players' window follow.

use super::editor::Edit;
use super::markup::Field;
use super::message::{Outbox, Ticket};
use super::{App, Command, Effect, Tab, TableCommand, Viewer};
use crate::base::keyword::keywords;
use crate::files::export::Format;
use crate::make::recipe::Name;
use crate::model::dungeon::Dungeon;
use crate::model::grid::{Cell, Topology};
use crate::model::level::Tile;
use crate::page::orders::{Order, RecipeLink};
use crate::page::table::Table;

const PREFIX: &str = "volund.table.";
const MOST_UNDONE: usize = 100;

keywords! {
    /// What a click on the map does.
    TableTool in "table-tools" { Reveal = "reveal", Move = "move", Read = "read" }
}

#[derive(Default)]
pub(super) struct Running {
    pub tool: TableTool,
    /// What the table was before each of the latest changes.
    earlier: Vec<Table>,
    /// What the storage holds: by a dungeon's seed and rooms, whether it is being run, and its table.
    stored: Vec<(String, String)>,
    /// What the players' picture was last ordered for.
    sent: Option<(RecipeLink, Table, Ticket)>,
}

/// How the keys of all the maps of a seed begin. A dungeon keeps the id of its first level through every edit.
fn key_of_seed(dungeon: &Dungeon) -> String {
    format!("{PREFIX}{}.", dungeon.floors[0].id.0)
}

fn key_of(dungeon: &Dungeon) -> String {
    format!("{}{}", key_of_seed(dungeon), dungeon.fingerprint())
}

impl Running {
    pub fn list(&mut self, stored: &[(String, String)]) {
        self.stored = stored.iter().filter(|(key, _)| key.starts_with(PREFIX)).cloned().collect();
    }

    /// Only such a one is decoded, since this is asked after every event.
    fn left_open(&self, dungeon: &Dungeon) -> Option<Table> {
        let (_, stored) = self.stored.iter().find(|(key, _)| *key == key_of(dungeon))?;
        Table::decode(stored.strip_prefix("open ")?, dungeon)
    }

    /// A map that has gained or lost rooms since takes up the table that still shows most of it.
    fn find(&self, dungeon: &Dungeon) -> Option<Table> {
        let read = |(_, stored): &(String, String)| Table::decode(stored.split_once(' ')?.1, dungeon);
        if let Some(own) = self.stored.iter().find(|(key, _)| *key == key_of(dungeon)) {
            return read(own);
        }
        let is_of_its_seed = |key: &str| dungeon.design.is_some() && key.starts_with(&key_of_seed(dungeon));
        self.stored
            .iter()
            .filter(|(key, _)| is_of_its_seed(key))
            .filter_map(read)
            .max_by_key(Table::extent_revealed)
    }

    fn remember(&mut self, table: Table) {
        self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDONE));
        self.earlier.push(table);
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Gives the effect that stores it, unless it is stored already.
    fn keep(&mut self, dungeon: &Dungeon, table: &Table, is_open: bool) -> Option<Effect> {
        let state = if is_open { "open" } else { "closed" };
        let entry = (key_of(dungeon), format!("{state} {}", table.encode(dungeon)));
        if self.stored.contains(&entry) {
            return None;
        }
        self.stored.retain(|(key, _)| *key != entry.0);
        self.stored.push(entry.clone());
        Some(Effect::Keep(entry.0, Some(entry.1)))
    }

    fn forget_picture(&mut self, outbox: &mut Outbox) {
        outbox.cancel(self.sent.take().map(|(.., ticket)| ticket));
    }

    pub fn awaits(&self, ticket: Ticket) -> bool {
        self.sent.as_ref().is_some_and(|(.., own)| *own == ticket)
    }
}

impl App {
    pub(super) fn perform_at_table(&mut self, command: TableCommand, tile: Cell) {
        let Some(viewer) = self.content.viewer_mut() else { return };
        let world = viewer.world().clone();
        let Some(document) = world.document.dungeon() else { return };
        let (dungeon, level) = (&*document.dungeon, document.level());
        if command == TableCommand::Start {
            let stored = self.running.find(dungeon);
            self.outbox.push(Effect::FocusPicture);
            return self.start_running(stored.unwrap_or_else(|| Table::new(dungeon, document.depth)));
        }
        // The picture may still be of the level that the party has just left.
        let Some(table) = viewer.table_mut().filter(|table| table.party.0 == document.depth) else { return };
        let before = table.clone();
        match (command, self.running.tool) {
            (TableCommand::Start, _) => {}
            (TableCommand::OpenWindow, _) => self.outbox.push(Effect::OpenPlayersWindow),
            (TableCommand::Stop, _) => {
                self.outbox.effects.extend(self.running.keep(dungeon, table, false));
                self.running.forget_picture(&mut self.outbox);
                self.outbox.push(Effect::LeavePlayers);
                viewer.put_tool_down();
                return self.outbox.push(Effect::Focus(Command::Table(TableCommand::Start, 0).into()));
            }
            (TableCommand::Undo, _) => {
                self.running.earlier.pop().into_iter().for_each(|earlier| *table = earlier)
            }
            (TableCommand::HideLevel, _) => table.hide_level(level),
            (TableCommand::Step, _) => {
                let next = level.square.across(table.party.1, tile as u8);
                if table.shows(level, (document.depth, next)) || level.tile(next) != Tile::Doorway {
                    table.move_party(dungeon, next);
                }
            }
            (TableCommand::Press, _) if !level.has(tile) => {}
            (TableCommand::Press, TableTool::Reveal) => table.toggle(level, tile),
            (TableCommand::Press, TableTool::Move) => table.move_party(dungeon, tile),
            (TableCommand::Press, TableTool::Read) => {}
        }
        if *table != before && command != TableCommand::Undo {
            self.running.remember(before);
        }
        let (depth, party) = table.party;
        let looked_at = if command == TableCommand::Press && depth == document.depth { tile } else { party };
        if level.has(looked_at)
            && let Some(room) = dungeon.floors[depth].level.room_at(looked_at)
        {
            viewer.chosen = Some(room.id);
        }
        self.show_level(depth);
    }

    fn start_running(&mut self, table: Table) {
        let depth = table.party.0;
        self.running.earlier.clear();
        self.running.forget_picture(&mut self.outbox);
        self.content.viewer_mut().into_iter().for_each(|viewer| viewer.start_running(table.clone()));
        self.show_level(depth);
    }

    fn show_level(&mut self, depth: usize) {
        if self.recipe().map.adventure().is_some_and(|spec| spec.depth as usize != depth) {
            self.edit(Edit::Field(Field::Option(Name::Level), (depth + 1).to_string()));
        }
    }

    /// Takes up a table that was left open, follows the master to another level, and keeps the storage and the players up with it.
    pub(super) fn follow_table(&mut self) {
        let is_ready =
            self.tabs.shown == Some(Tab::Dungeon) && !self.builder.is_busy() && !self.visit.is_embedded;
        let Some(viewer) =
            self.content.viewer_mut().filter(|viewer| is_ready && viewer.map_editor().is_none())
        else {
            return;
        };
        let world = viewer.world().clone();
        let Some(document) = world.document.dungeon() else { return };
        let Some(table) = viewer.table_mut() else {
            if let Some(table) =
                self.running.left_open(&document.dungeon).filter(|_| !world.recipe.is_for_players())
            {
                self.start_running(table);
                self.follow_table();
            }
            return;
        };
        if table.party.0 != document.depth {
            self.running.remember(table.clone());
            table.arrive(&document.dungeon, document.depth);
            viewer.chosen = document.level().room_at(table.party.1).map(|room| room.id);
            return self.follow_table();
        }
        let recipe = RecipeLink::of(&world.recipe, Format::Json, self.outbox.language);
        if self.running.sent.as_ref().is_none_or(|sent| (&sent.0, &sent.1) != (&recipe, table)) {
            self.outbox.effects.extend(self.running.keep(&document.dungeon, table, true));
            self.running.forget_picture(&mut self.outbox);
            let ticket = self
                .outbox
                .order(Order::DrawTable { recipe: recipe.clone(), table: table.encode(&document.dungeon) });
            self.running.sent = Some((recipe, table.clone(), ticket));
        }
    }

    pub(super) fn is_at_the_table(&self) -> bool {
        self.content.viewer().and_then(Viewer::table).is_some()
    }
}
