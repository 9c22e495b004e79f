//! The one way from a level's start to each lane, before any loop is dug.

use super::network::{Gap, Network};
use crate::base::work::Pace;
use crate::model::grid::Cell;

pub(super) struct Tree {
    /// The lanes in use, nearest first.
    pub order: Vec<Cell>,
    /// By lane. The start's is 0.
    parents: Vec<Cell>,
    /// By lane: the lanes on the way to it, itself included, and the rooms that the way to goes through it.
    depths: Vec<u32>,
    rooms_behind: Vec<u32>,
    /// By room, the lane that it is entered at.
    pub thresholds: Vec<Cell>,
}

impl Tree {
    pub async fn of(network: &Network, start: Cell, pace: &Pace) -> Self {
        let by_lane = || vec![0; network.slots() as usize];
        let thresholds = vec![0; network.rooms.len()];
        let mut tree = Self {
            order: Vec::new(),
            parents: by_lane(),
            depths: by_lane(),
            rooms_behind: by_lane(),
            thresholds,
        };
        tree.add(start, 0);
        let mut next = 0;
        while let Some(&lane) = tree.order.get(next) {
            if let Some(room) = network.room(lane).filter(|&room| tree.thresholds[room] == 0) {
                (tree.thresholds[room], tree.rooms_behind[lane as usize]) = (lane, 1);
            }
            for beyond in network.ways(lane).iter().map(|side| network.across(lane, side)) {
                if tree.depth(beyond) == 0 {
                    tree.add(beyond, lane);
                }
            }
            next += 1;
            pace.spend(2).await;
        }
        for &lane in tree.order[1..].iter().rev() {
            tree.rooms_behind[tree.parents[lane as usize] as usize] += tree.rooms_behind[lane as usize];
        }
        tree
    }

    pub fn add(&mut self, lane: Cell, parent: Cell) {
        (self.parents[lane as usize], self.depths[lane as usize]) = (parent, self.depth(parent) + 1);
        self.order.push(lane);
    }

    pub fn parent(&self, lane: Cell) -> Option<Cell> {
        Some(self.parents[lane as usize]).filter(|&parent| parent != 0)
    }

    pub fn depth(&self, lane: Cell) -> u32 {
        self.depths[lane as usize]
    }

    pub fn room_depth(&self, room: usize) -> u32 {
        self.depth(self.thresholds[room])
    }

    pub fn rooms_behind(&self, lane: Cell) -> u32 {
        self.rooms_behind[lane as usize]
    }

    /// From a lane back to the start.
    pub fn way_back(&self, lane: Cell) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(lane), |&lane| self.parent(lane))
    }

    /// The gap that a lane is entered by.
    pub fn way_into(&self, lane: Cell, network: &Network) -> Option<Gap> {
        Some(network.gap(lane, self.parent(lane)?))
    }

    /// The steps from one lane to another, or `most` if it takes more.
    pub fn distance(&self, mut one: Cell, mut other: Cell, most: u32) -> u32 {
        for steps in 0..most {
            if one == other {
                return steps;
            }
            let deeper = if self.depth(one) > self.depth(other) { &mut one } else { &mut other };
            *deeper = self.parents[*deeper as usize];
        }
        most
    }
}
