//! What stands on an adventure's tiles.

use crate::base::keyword::{keywords, names};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feature {
    /// Any but a locked one.
    Door(DoorKind),
    Lock(KeyId),
    Key(KeyId),
    StairsUp,
    StairsDown,
    Prop(Prop),
}

impl Feature {
    /// The key that it is, or that opens it.
    pub fn key(self) -> Option<KeyId> {
        if let Self::Key(key) | Self::Lock(key) = self { Some(key) } else { None }
    }
}

names! {
    DoorKind { Open = "open", Door = "door", Secret = "secret", Locked = "locked", Portcullis = "portcullis" }
}

keywords! {
    /// It is only drawn, and blocks no way.
    Prop in "props" {
        Altar = "altar",
        Statue = "statue",
        Well = "well",
        Coffin = "coffin",
        Table = "table",
        Crates = "crates",
        Chest = "chest",
        Brazier = "brazier",
        Pool = "pool",
        Throne = "throne",
        Rubble = "rubble",
    }
}

/// A key and the one lock that it opens. Both are on the same level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct KeyId {
    /// From 0, as is the key's place on its level.
    pub depth: u8,
    pub index: u8,
}

const METALS: [&str; 20] = [
    "brass", "iron", "silver", "copper", "bone", "bronze", "jade", "pewter", "amber", "glass", "lead",
    "ivory", "steel", "tin", "ebony", "golden", "coral", "flint", "horn", "crystal",
];
/// By depth, so that no two keys of a dungeon share a name.
const EMBLEMS: [&str; 10] =
    ["", "moon ", "star ", "serpent ", "thorn ", "raven ", "skull ", "flame ", "eye ", "crown "];

impl KeyId {
    pub const MOST_ON_A_LEVEL: u32 = METALS.len() as u32;
    pub const MOST_LEVELS: u32 = EMBLEMS.len() as u32;

    /// Such as `brass key`.
    pub fn name(self) -> String {
        let (depth, index) = (usize::from(self.depth), usize::from(self.index));
        format!("{} {}key", METALS[(index + 3 * depth) % METALS.len()], EMBLEMS[depth])
    }
}
