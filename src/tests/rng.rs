//! The random source, against known answers.

use crate::base::rng::Rng;

#[test]
fn the_stream_is_xoshiro256_plus_plus_seeded_by_splitmix64() {
    // The published algorithms, written out again.
    let mut seed = 42u64;
    let mut state = [(); 4].map(|()| {
        seed = seed.wrapping_add(0x9e3779b97f4a7c15);
        let z = (seed ^ (seed >> 30)).wrapping_mul(0xbf58476d1ce4e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d049bb133111eb);
        z ^ (z >> 31)
    });
    let mut next = || {
        let [a, b, c, d] = state;
        state = [a ^ d ^ b, b ^ c ^ a, c ^ a ^ (b << 17), (d ^ b).rotate_left(45)];
        a.wrapping_add(d).rotate_left(23).wrapping_add(a)
    };
    let (mut rng, _die) = (Rng::from_number(42), next());
    for bound in [1, 2, 600, 100_000_000, u32::MAX] {
        assert_eq!(u128::from(rng.below(bound)), (u128::from(next()) * u128::from(bound)) >> 64);
    }
}

/// The answers were worked out with unbounded integers, from the description in docs/algorithms.md.
#[test]
fn the_die_gives_its_known_rolls() {
    let rolls = |mut rng: Rng| [(); 12].map(|()| rng.roll());
    assert_eq!(rolls(Rng::from_number(42)), [35, 19, 17, 34, 35, 6, 34, 12, 36, 29, 52, 39]);
    assert_eq!(rolls(Rng::new("oak", 3)), [8, 9, 11, 58, 32, 18, 6, 44, 29, 57, 36, 0]);
}

#[test]
fn the_die_and_the_stream_leave_each_other_alone() {
    let (mut apart, mut mixed) = (Rng::from_number(7), Rng::from_number(7));
    let rolls = [(); 20].map(|()| apart.roll());
    for roll in rolls {
        assert_eq!((mixed.roll(), mixed.below(1000)), (roll, apart.below(1000)));
    }
}
