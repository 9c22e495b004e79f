//! The short notes of a scattered adventure: the title, the hook, and each room's number, name, prop and note.

mod decks;
mod facts;

pub(crate) use decks::AdventureTheme;
pub(in crate::model::dungeon) use facts::SIDES;

use super::super::Premise;
use super::super::script::{Change, Script};
use super::furnishing::{Furnisher, Wish};
use super::locks::Locks;
use super::network::Network;
use super::tree::Tree;
use super::ways_in::Ways;
use crate::base::error::Result;
use crate::base::keyword::Keyword;
use crate::base::rng::Rng;
use crate::base::sorting::sort_by_number;
use crate::base::words::{Phrase, Text};
use crate::model::grid::Cell;
use crate::model::job::{Cue, Runner, Step};
use crate::model::level::{DoorKind, Feature, Level, Prop, Room, RoomShape, Tile};
use decks::Decks;
use facts::Facts;

pub(super) const STOCK: Step = Step::new("stock", Text::Stock, Text::StockLesson)
    .saying(Text::StockAt)
    .doing(Text::StockDoing)
    .shown(Cue::Area, 20);
/// From the weakest to the strongest.
const FOES: [&str; 3] = ["foe 1", "foe 2", "foe 3"];
const LOOT: [&str; 3] = ["loot 1", "loot 2", "loot 3"];
/// A room of up to this many tiles is cramped.
const SMALL: u32 = 25;

#[derive(Clone)]
pub(crate) struct Note {
    pub name: String,
    pub prose: String,
    /// The sentences that tell of the map.
    pub facts: Vec<String>,
    /// What those say of the key or the secret door on a tile, which goes with it if it is ever moved.
    pub details: Vec<(Cell, String)>,
}

/// What the earlier stages found out about a level.
#[derive(Clone, Copy)]
pub(super) struct Survey<'a> {
    pub network: &'a Network,
    pub tree: &'a Tree,
    pub locks: &'a Locks,
    pub ways: &'a Ways,
    pub depth: u32,
}

/// The part that a room plays.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::model::dungeon) enum Role {
    Entrance,
    Lair,
    Vault,
    /// Only a secret door leads to it.
    Hidden,
    DeadEnd,
    Ordinary,
    /// The short notes have none of the rest. This one is where the ways part.
    Hub,
    /// These two hold the stairs up and the stairs down.
    Landing,
    Guard,
    /// A key lies in it.
    Keeper,
}

pub(super) struct Stocker {
    pub premise: Premise,
    /// Who is in the last room, and with what.
    boss: String,
    levels: u32,
    decks: Decks,
    rng: Rng,
}

/// Some decks with one of them first, and then the nearest to it in strength.
fn nearest(decks: [&str; 3], tier: usize) -> [&str; 3] {
    [[0, 1, 2], [1, 0, 2], [2, 1, 0]][tier.min(2)].map(|index| decks[index])
}

impl Stocker {
    pub fn new(theme: AdventureTheme, levels: u32, mut rng: Rng) -> Result<Self> {
        let (mut decks, theme) = Decks::new(theme, &mut rng)?;
        let [name, prize] = ["name", "prize"].map(|deck| decks.draw(&[deck]));
        let [title, hook, boss] = ["title", "hook", "boss"]
            .map(|deck| decks.draw(&[deck]).replace("{name}", name).replace("{prize}", prize));
        let premise = Premise { theme, title, hook, villain: name.into(), prize: prize.into() };
        Ok(Self { premise, boss, levels, decks, rng })
    }

    pub(super) async fn stock(
        &mut self,
        level: Level,
        survey: &Survey<'_>,
        furnisher: &mut Furnisher,
        runner: &mut Runner<'_>,
    ) -> (Level, Vec<Note>) {
        let (depth, order) = (survey.depth, survey.order(&level));
        let mut numbers = vec![0; order.len()];
        (1..).zip(&order).for_each(|(number, &(room, _))| numbers[room] = number);
        let (mut script, mut notes, facts) =
            (Script::default(), Vec::new(), Facts { level: &level, survey, numbers: &numbers });
        self.decks.begin_level();
        for (place, &(index, role)) in order.iter().enumerate() {
            let room = level.rooms[index];
            let tier = 3 * (depth as usize * order.len() + place) / (self.levels as usize * order.len());
            let (name, prop, sight) = self.describe(room, role);
            let mut sentences = vec![sight.to_owned()];
            sentences.extend(self.contents(role, tier));
            if role == Role::Entrance && survey.ways.exit.is_some() && index == survey.ways.last_room {
                sentences.push(self.boss.clone());
            }
            let mut note = Note {
                name: name.into(),
                prose: sentences.join(" "),
                facts: Vec::new(),
                details: Vec::new(),
            };
            facts.add_to(&mut note, index, &mut self.decks);
            if role == Role::Hidden && !has_secret_door(index, &level, survey.network) {
                note.facts.push(Phrase::from(Text::FactHidden).in_english());
            }
            notes.push(note);

            if let Some(prop) = prop {
                let is_stowed = matches!(prop, Prop::Crates | Prop::Chest | Prop::Rubble | Prop::Throne);
                let tile =
                    furnisher.place(&level, room.area, if is_stowed { Wish::ByAWall } else { Wish::Middle });
                script.change(Change::Feature(tile, Feature::Prop(prop)));
            }
            let label = Some(furnisher.place(&level, room.area, Wish::Middle));
            script.change(Change::Room(index, Room { number: numbers[index], label, ..room }));
            let (from, to) = level.corners(room.area);
            script.show(STOCK.between(from, to));
            runner.pace.spend(300).await;
        }
        (script.play(Text::BusyStocking, level, runner).await, notes)
    }

    /// A room's name, its prop, and what is seen in it.
    fn describe(&mut self, room: Room, role: Role) -> (&'static str, Option<Prop>, &'static str) {
        let by_shape = match room.shape {
            RoomShape::Round => "round",
            RoomShape::Cross => "cross",
            RoomShape::Pillared => "hall",
            RoomShape::Rectangle if room.area.width * room.area.height <= SMALL => "small",
            RoomShape::Rectangle | RoomShape::Cave => "plain",
        };
        let line = self.decks.draw(&match role {
            _ if room.shape == RoomShape::Cave => ["cave"; 3],
            Role::Entrance => ["entrance", by_shape, "plain"],
            Role::Lair => ["last", by_shape, "plain"],
            Role::Vault => ["vault", by_shape, "plain"],
            Role::Hidden => ["hidden", by_shape, "plain"],
            _ => [by_shape, "plain", "plain"],
        });
        let mut parts = line.split('|').map(str::trim);
        let [name, prop, sight] = [(); 3].map(|()| parts.next().expect("a room's line has three parts"));
        (name, Prop::named(prop), sight)
    }

    /// Who is there, what is dangerous and what is worth taking. `tier` is how deep it lies, from 0 to 2.
    fn contents(&mut self, role: Role, tier: usize) -> Vec<String> {
        let (foe, loot, better_loot) =
            (&nearest(FOES, tier)[..], &nearest(LOOT, tier)[..], &nearest(LOOT, tier + 1)[..]);
        let (danger, neutral) = (&["danger"][..], &["neutral"][..]);
        let wanted: &[&[&str]] = match (role, self.rng.below(100)) {
            (Role::Lair, _) => return vec![self.boss.clone()],
            (Role::Entrance, ..50) => &[danger],
            (Role::Entrance, _) => &[neutral],
            (Role::Vault, _) | (Role::Hidden, ..40) => &[danger, better_loot],
            (Role::Hidden, _) => &[better_loot],
            (Role::DeadEnd, ..35) | (Role::Ordinary, ..15) => &[foe, loot],
            (Role::DeadEnd, ..50) => &[danger, loot],
            (Role::DeadEnd, ..68) | (Role::Ordinary, ..25) => &[loot],
            (Role::DeadEnd, ..85) | (Role::Ordinary, ..60) => &[foe],
            (Role::DeadEnd, _) | (Role::Ordinary, ..75) => &[neutral],
            _ => &[danger],
        };
        let mut lines = Vec::from_iter(wanted.iter().filter_map(|decks| self.decks.fresh(decks)));
        if lines.is_empty() {
            // Those have all been had on this level.
            let other = self.decks.fresh(&[foe, loot, danger, neutral].concat());
            lines.push(other.unwrap_or_else(|| self.decks.draw(&wanted[0][..1])));
        }
        lines.into_iter().map(String::from).collect()
    }
}

impl Survey<'_> {
    /// Gives the rooms their numbers, and their roles in that order.
    pub fn number_rooms(&self, level: &mut Level) -> Vec<Role> {
        let (order, roles): (Vec<usize>, Vec<_>) = self.order(level).into_iter().unzip();
        (1..).zip(order).for_each(|(number, room)| level.rooms[room].number = number);
        roles
    }

    /// Each room by its place in the level's list, with its role, in the order that they can be reached.
    pub fn order(&self, level: &Level) -> Vec<(usize, Role)> {
        let Self { tree, locks, .. } = *self;
        let is_plain_way = |tile| match level.tile(tile) {
            Tile::Doorway => level.door_kind(tile) != DoorKind::Secret,
            other => other.is_floor(),
        };
        let in_plain_view = level.flood(level.arrival(), is_plain_way);
        let cast = |room: usize| {
            (room, role_of(room, self, in_plain_view.has(level.middle_of(level.rooms[room].area))))
        };
        let mut order = Vec::from_iter((0..level.rooms.len()).map(cast));
        sort_by_number(&mut order, |&(room, _)| {
            u64::from(locks.zone(tree.thresholds[room])) << 26 | u64::from(tree.room_depth(room))
        });
        order
    }
}

fn role_of(
    room: usize,
    &Survey { network, locks, ways, depth, .. }: &Survey,
    is_in_plain_view: bool,
) -> Role {
    if room == ways.first_room && depth == 0 {
        Role::Entrance
    } else if room == ways.last_room && ways.exit.is_some() {
        Role::Lair
    } else if locks.is_vault(room) {
        Role::Vault
    } else if !is_in_plain_view {
        Role::Hidden
    } else if network.doorways(room).count() == 1 && room != ways.first_room && room != ways.last_room {
        Role::DeadEnd
    } else {
        Role::Ordinary
    }
}

fn has_secret_door(room: usize, level: &Level, network: &Network) -> bool {
    network.doorways(room).any(|gap| level.door_kind(network.tile(level, gap)) == DoorKind::Secret)
}
