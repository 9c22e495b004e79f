//! Work on every core, where the build has threads. The results are the same, and in the same order, on any number.

#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
mod threads {
    use rayon::prelude::*;
    use rayon::{ThreadPool, ThreadPoolBuilder};
    use std::sync::LazyLock;

    /// `None` if the system refuses threads.
    static POOL: LazyLock<Option<ThreadPool>> = LazyLock::new(|| ThreadPoolBuilder::new().build().ok());

    pub const BATCH: usize = 32;

    pub fn map<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
        match if items.len() > 1 { POOL.as_ref() } else { None } {
            Some(pool) => pool.install(|| items.par_iter().map(&work).collect()),
            None => items.iter().map(work).collect(),
        }
    }
}

#[cfg(not(all(feature = "cli", not(target_arch = "wasm32"))))]
mod threads {
    pub const BATCH: usize = 1;

    pub fn map<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
        items.iter().map(work).collect()
    }
}

/// `BATCH` is how many items to give `map` between two pauses.
pub(crate) use threads::{BATCH, map};
