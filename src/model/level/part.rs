//! The ids by which a dungeon's parts are known through every change.

use crate::base::rng::Rng;

/// Of a level, a room, a door, a key, stairs, a prop, or a name in the notes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PartId(pub u32);

impl PartId {
    /// The whole of it. Its name is the title, and its note the hook.
    pub const DUNGEON: Self = Self(0);
    pub const VILLAIN: Self = Self(1);
    pub const PRIZE: Self = Self(2);
    /// The ids below this are for those three, and for other names.
    pub const FIRST_ON_A_MAP: u32 = 64;

    pub fn fresh(rng: &mut Rng) -> Self {
        Self(Self::FIRST_ON_A_MAP + rng.below(u32::MAX - Self::FIRST_ON_A_MAP))
    }

    /// One that is always the same for this id and these numbers. Links hold notes by such ids, so this is frozen.
    pub fn derived(self, numbers: &[u32]) -> Self {
        let mixed = |id: Self, &number: &u32| {
            Self::fresh(&mut Rng::from_number(u64::from(id.0) << 32 | u64::from(number)))
        };
        numbers.iter().fold(self, mixed)
    }

    pub fn is_on_a_map(self) -> bool {
        self.0 >= Self::FIRST_ON_A_MAP
    }
}
