//! Disjoint sets (union-find).

/// Numbers sorted into sets that can be merged. Each starts alone.
///
/// An entry is its parent plus one, or for a root, minus the count of its other members. A fresh
/// table is then all zeros, which the allocator hands out without touching it.
#[derive(Clone)]
pub(crate) struct Sets(Box<[i32]>);

impl Sets {
    pub fn new(bound: u32) -> Self {
        Self(vec![0; bound as usize].into())
    }

    /// The member that stands for the whole set.
    #[inline]
    pub fn root(&self, mut member: u32) -> u32 {
        while let entry @ 1.. = self.0[member as usize] {
            member = entry as u32 - 1;
        }
        member
    }

    pub fn size(&self, member: u32) -> u32 {
        self.0[self.root(member) as usize].unsigned_abs() + 1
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
