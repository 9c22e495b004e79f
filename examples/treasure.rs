//! Hides treasure in the dead ends of a maze that are furthest from its start, and prints the level.
//!
//!     cargo run --example treasure -- SEED

use std::collections::VecDeque;
use volund::{Ends, Error, Maze};

const TREASURES: usize = 5;

/// Every cell, those nearest the start first.
fn by_distance(maze: &Maze, start: u32) -> Vec<u32> {
    let (mut order, mut queue) = (Vec::new(), VecDeque::from([start]));
    let mut is_seen = vec![false; maze.cell_count() as usize];
    while let Some(cell) = queue.pop_front() {
        if !std::mem::replace(&mut is_seen[cell as usize], true) {
            order.push(cell);
            queue.extend(maze.neighbours(cell));
        }
    }
    order
}

fn main() -> Result<(), Error> {
    let seed = std::env::args().nth(1).unwrap_or("oak".into());
    let maze = Maze::builder().size(20, 8).seed(seed).ends(Ends::Corners).build()?;
    let (start, finish) = maze.start().zip(maze.finish()).expect("ends were asked for");

    // A character for each cell, and one for each wall or gap between.
    let mut rows = vec![vec!['#'; 2 * maze.width() as usize + 1]; 2 * maze.height() as usize + 1];
    let mut put = |one: u32, other: u32, symbol: char| {
        if let Some(((x0, y0), (x1, y1))) = maze.position(one).zip(maze.position(other)) {
            rows[(y0 + y1 + 1) as usize][(x0 + x1 + 1) as usize] = symbol;
        }
    };
    for (one, other) in maze.passages() {
        for (from, to) in [(one, one), (one, other), (other, other)] {
            put(from, to, ' ');
        }
    }
    let is_nook = |&cell: &u32| maze.neighbours(cell).count() == 1 && cell != start && cell != finish;
    for cell in by_distance(&maze, start).into_iter().rev().filter(is_nook).take(TREASURES) {
        put(cell, cell, '$');
    }
    put(start, start, '@');
    put(finish, finish, '>');

    for row in rows {
        println!("{}", String::from_iter(row));
    }
    println!("The way out takes {} steps. Link: #{}", maze.solution().count() - 1, maze.recipe().link());
    Ok(())
}
