//! One sort for all that the page's module orders. Each use of the standard sorts would add kilobytes to its download.

/// It is stable, and asks for each key once, in order.
pub(crate) fn sort_by_number<T>(items: &mut Vec<T>, key: impl FnMut(&T) -> u64) {
    let mut order = Vec::from_iter(items.iter().map(key).zip(0..));
    order.sort_unstable();
    let mut unsorted = Vec::from_iter(items.drain(..).map(Some));
    items.extend(order.into_iter().filter_map(|(_, index): (u64, usize)| unsorted[index].take()));
}
