//! What is always true of a dungeon, read from its JSON.

use super::*;
use proptest::prelude::*;

type Place = (i32, i32);
const SQUARELY: [Place; 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

struct Dungeon {
    json: Value,
    rows: Vec<Vec<u8>>,
}

fn place(value: &Value) -> Place {
    (number(&value[0]) as i32, number(&value[1]) as i32)
}

impl Dungeon {
    fn new(settings: &str) -> Self {
        let json = json(&format!("kind=dungeon&solution=1&{settings}"));
        Self {
            rows: json["tiles"].as_array().unwrap().iter().map(|row| row.as_str().unwrap().into()).collect(),
            json,
        }
    }

    fn at(&self, (x, y): Place) -> u8 {
        self.rows.get(y as usize).and_then(|row| row.get(x as usize)).copied().unwrap_or(b' ')
    }

    fn is_floor(&self, place: Place) -> bool {
        b".@k".contains(&self.at(place))
    }

    fn places(&self) -> impl Iterator<Item = Place> {
        (0..self.rows.len() as i32).flat_map(|y| (0..self.rows[0].len() as i32).map(move |x| (x, y)))
    }

    fn ways(&self, (x, y): Place) -> Vec<Place> {
        SQUARELY.iter().map(|(dx, dy)| (x + dx, y + dy)).filter(|&next| self.is_floor(next)).collect()
    }

    fn dead_ends(&self) -> usize {
        self.places().filter(|&place| self.is_floor(place) && self.ways(place).len() < 2).count()
    }

    fn distances(&self, from: Place) -> impl Fn(Place) -> Option<usize> {
        let index = |(x, y): Place| y as usize * self.rows[0].len() + x as usize;
        let distances =
            Graph(self.places().map(|place| self.ways(place).into_iter().map(index).collect()).collect())
                .distances(index(from));
        move |place| distances[index(place)]
    }

    fn rooms(&self) -> Vec<[i32; 4]> {
        let room = |room: &Value| ["x", "y", "width", "height"].map(|field| number(&room[field]) as i32);
        self.json["rooms"].as_array().unwrap().iter().map(room).collect()
    }

    fn doorways(&self) -> Vec<Place> {
        self.json["doorways"].as_array().unwrap().iter().map(place).collect()
    }

    fn check(&self, size: (usize, usize), keeps_dead_ends: bool) {
        assert!(self.rows.len() == size.1 && self.rows.iter().all(|row| row.len() == size.0));
        let rooms = self.rooms();
        assert!(!rooms.is_empty());
        for (index, &[x, y, w, h]) in rooms.iter().enumerate() {
            assert!((y..y + h).all(|y| (x..x + w).all(|x| self.is_floor((x, y)))));
            assert!(
                rooms[..index]
                    .iter()
                    .all(|&[ox, oy, ow, oh]| x > ox + ow || ox > x + w || y > oy + oh || oy > y + h)
            );
        }
        let [player, key, exit] = [("player", b'@'), ("key", b'k'), ("exit", b'+')].map(|(field, symbol)| {
            assert_eq!(
                self.places().filter(|&place| self.at(place) == symbol).collect::<Vec<_>>(),
                [place(&self.json[field])]
            );
            place(&self.json[field])
        });
        let from_key = self.distances(key);
        for (x, y) in self.places() {
            let mut around = (-1..=1).flat_map(|dy| (-1..=1).map(move |dx| (x + dx, y + dy)));
            if self.is_floor((x, y)) {
                assert!(
                    from_key((x, y)).is_some() && around.all(|place| self.at(place) != b' '),
                    "floor at {x},{y}"
                );
            } else {
                assert_eq!(
                    self.at((x, y)) != b' ',
                    around.any(|place| self.is_floor(place)),
                    "wall at {x},{y}"
                );
            }
        }
        assert!(keeps_dead_ends || self.dead_ends() == 0);
        let doorways = self.doorways();
        assert!(
            doorways.iter().all(|&door| self.ways(door).len() <= 2
                && self.ways(door).iter().all(|next| !doorways.contains(next)))
        );
        let [threshold] = self.ways(exit)[..] else { panic!("the locked door is not set in a wall") };
        let shortest = from_key(player).unwrap() + from_key(threshold).unwrap() + 2;
        assert_eq!(self.json["solution"].as_array().unwrap().len(), shortest);
    }
}

fn side() -> impl Strategy<Value = usize> {
    prop_oneof![7..12usize, 7..70usize]
}

fn percent() -> impl Strategy<Value = u32> {
    prop_oneof![Just(0), Just(100), 0..100u32]
}

proptest! {
    #![proptest_config(seeded(800))]

    #[test]
    fn every_dungeon_is_sound(
        (width, height) in (side(), side()),
        algorithm in "hunt-and-kill|backtracker|prim|kruskal|wilson|aldous-broder|growing-tree",
        rooms in "|room-attempts=(1|3|5000)&(|room-min=[345]&room-max=(5|8|99)|room-max=[34]|room-min=5)",
        (loops, dead_ends) in (percent(), percent()),
        seed: u16,
    ) {
        let settings = format!("width={width}&height={height}&algorithm={algorithm}&loops={loops}&dead-ends={dead_ends}&seed={seed}&{rooms}");
        Dungeon::new(&settings).check((width, height), dead_ends > 0);
    }
}

#[test]
fn the_default_has_a_dozen_varied_rooms_and_a_key_off_the_way() {
    for seed in 0..200 {
        let dungeon = Dungeon::new(&format!("width=80&height=50&seed={seed}"));
        let sizes: std::collections::HashSet<_> =
            dungeon.rooms().iter().map(|room| (room[2], room[3])).collect();
        assert!(dungeon.rooms().len() >= 12 && sizes.len() >= 5, "seed {seed}");
        let direct = dungeon.distances(place(&dungeon.json["exit"]))(place(&dungeon.json["player"])).unwrap();
        assert!(
            direct >= 40 && dungeon.json["solution"].as_array().unwrap().len() >= direct + 10,
            "seed {seed}"
        );
    }
}

#[test]
fn a_large_dungeon_is_filled_evenly() {
    let dungeon = Dungeon::new("width=800&height=500&seed=1");
    for (left, top) in (0..8).flat_map(|x| (0..5).map(move |y| (x * 100, y * 100))) {
        let floor = (0..10_000).filter(|n| dungeon.is_floor((left + n % 100, top + n / 100))).count();
        assert!((3000..5500).contains(&floor), "{floor} at {left},{top}");
    }
}

#[test]
fn loops_and_dead_ends_come_in_their_share() {
    let [none, half, all] =
        [0, 50, 100].map(|percent| Dungeon::new(&format!("dead-ends={percent}&seed=1")).dead_ends());
    assert!(none == 0 && all > 50 && half.abs_diff(all / 2) <= 1);
    let doorways = |percent| Dungeon::new(&format!("loops={percent}&dead-ends=100&seed=1")).doorways().len();
    assert!(
        doorways(100) > doorways(0) + 20 && doorways(50).abs_diff((doorways(0) + doorways(100)) / 2) <= 1
    );
}
