//! Disjoint sets (union-find).

use crate::base::work::grow;

/// Numbers sorted into sets that can be merged. Each starts alone.
///
/// An entry is its parent plus one, or for a root, minus the count of its other members. A fresh
/// table is then all zeros, which the allocator hands out without touching it.
#[derive(Clone, Default)]
pub(crate) struct Sets(Vec<i32>);

impl Sets {
    pub fn new(bound: u32) -> Self {
        Self(vec![0; bound as usize])
    }

    /// Adds a slice of the numbers below a bound, and says whether any are left to add.
    pub fn grow(&mut self, bound: u32) -> bool {
        grow(&mut self.0, bound, |_| 0)
    }

    /// Whether a number has been merged with any other.
    pub fn has_company(&self, member: u32) -> bool {
        self.0.get(member as usize).is_some_and(|&entry| entry != 0)
    }

    /// Moves each of some numbers one step toward its root. No step waits for another, so their misses of the cache overlap.
    #[inline]
    pub fn climb(&self, members: &mut [u32]) {
        for member in members {
            let entry = self.0[*member as usize];
            *member = std::hint::select_unpredictable(entry > 0, entry.wrapping_sub(1) as u32, *member);
        }
    }

    /// The member that stands for the whole set.
    #[inline]
    pub fn root(&self, mut member: u32) -> u32 {
        while let entry @ 1.. = self.0[member as usize] {
            member = entry as u32 - 1;
        }
        member
    }

    /// Hangs every number straight under its root.
    pub fn flatten(&mut self) {
        (0..self.0.len() as u32).for_each(|member| self.shorten(member, self.root(member)));
    }

    pub fn size(&self, member: u32) -> u32 {
        self.0[self.root(member) as usize].unsigned_abs() + 1
    }

    /// Hangs a number straight under one that is nearer its root, or is that number itself.
    #[inline]
    pub fn shorten(&mut self, member: u32, above: u32) {
        let entry = &mut self.0[member as usize];
        *entry = std::hint::select_unpredictable(member == above, *entry, above as i32 + 1);
    }

    /// Merges two sets, and says whether they were apart. The larger keeps its root, and so its colour.
    #[inline]
    pub fn join(&mut self, a: u32, b: u32) -> bool {
        let (mut kept, mut merged) = (self.root(a) as usize, self.root(b) as usize);
        if kept == merged {
            return false;
        }
        if self.0[kept] > self.0[merged] {
            (kept, merged) = (merged, kept);
        }
        self.0[kept] += self.0[merged] - 1;
        self.0[merged] = kept as i32 + 1;
        true
    }
}
