//! The cells that a maze is carved in: a grid, in its shape, on each of its floors.

use super::shaping::Outline;
use super::{Form, Letters, organic};
use crate::base::bits::Bits;
use crate::base::error::{Error, Result};
use crate::base::path::Path;
use crate::base::rng::Rng;
use crate::base::words::Text;
use crate::base::work::Pace;
use crate::make::recipe::{MapSpec, MazeSpec, Name};
use crate::model::grid::{Floors, Grid, Tiling};
use std::cell::RefCell;
use std::sync::{Arc, Weak};

/// What decides the cells.
type Key = (MazeSpec, u32, u32, String);

thread_local! {
    /// The last stored cells that were made, for as long as any maze has them. A search, an edit of a wall and a
    /// comparison all ask for the same again. Threads that shared this would push out one another's.
    static LAST: RefCell<Option<(Key, Weak<Grid>, Form)>> = const { RefCell::new(None) };
}

/// Also gives what a shape adds to them.
pub(super) async fn of(map: &MapSpec, spec: &MazeSpec, pace: &Pace) -> Result<(Arc<Grid>, Form)> {
    let key = (MazeSpec { edits: None, ..spec.clone() }, map.width, map.height, map.seed.clone());
    let kept = LAST.with_borrow(|last| {
        let (_, grid, form) = last.as_ref().filter(|(known, ..)| *known == key)?;
        Some((grid.upgrade()?, form.clone()))
    });
    if let Some(kept) = kept {
        return Ok(kept);
    }
    let (grid, form) = make(map, spec, pace).await?;
    if grid.graph().is_some() {
        LAST.set(Some((key, Arc::downgrade(&grid), form.clone())));
    }
    Ok((grid, form))
}

async fn make(map: &MapSpec, spec: &MazeSpec, pace: &Pace) -> Result<(Arc<Grid>, Form)> {
    // The variants of a seed share their cells. The first three streams are those of carving, braiding and mud.
    let mut rng = Rng::new(&map.seed, 0);
    let [.., mut stairs_rng, organic_rng] = [(); 5].map(|()| rng.split());
    let (whole, outline) = (Grid::new(spec.tiling, map.width, map.height), Outline::of(spec)?);
    pace.report(Text::BusyShaping, 0, 1);
    let (floor, form) = match outline {
        #[cfg(not(data_only))]
        _ if spec.tiling == Tiling::Organic => {
            organic::cells(outline.as_ref(), &whole, spec, organic_rng, pace).await?
        }
        Some(outline) => outline.shape(whole, spec, pace).await?,
        None => (whole, Form::Plain),
    };
    if spec.floors == 1 {
        return Ok((Arc::new(floor), form));
    }
    if floor.count < Floors::FEWEST_CELLS {
        return Err(Error::of(Name::Floors, Text::FloorsTooSmall.with("least", Floors::FEWEST_CELLS)));
    }
    let grid = floor.stacked(spec.floors, &mut stairs_rng, pace).await;
    let form = on_each_floor(form, &floor, &grid);
    Ok((Arc::new(grid), form))
}

fn on_each_floor(form: Form, floor: &Grid, stacked: &Grid) -> Form {
    match (form, stacked.floors()) {
        (Form::Drawn(backdrop), Some(floors)) => Form::Drawn(Arc::new(backdrop.on_each(floors))),
        (Form::Word { lines, letters: Some(letters), is_cramped }, Some(floors)) => {
            let mut outline = Path::default();
            floors
                .offsets()
                .for_each(|offset| outline.0.extend(letters.outline.mapped(|point| point + offset).0));
            let on_all_floors = |on_one: &Bits| {
                let mut cells = Bits::new(stacked.lattice.slots());
                for cell in stacked.cells.iter() {
                    cells.insert_if(on_one.has(floor.numbered(stacked.number(cell) % floor.count)), cell);
                }
                cells
            };
            let letters = Letters { outline, cells: letters.cells.as_ref().map(on_all_floors) };
            Form::Word { lines, letters: Some(Arc::new(letters)), is_cramped }
        }
        (form, _) => form,
    }
}
