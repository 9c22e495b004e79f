//! What the JavaScript package calls for a result's data. Both `volund` and `volund/core` have these.
//!
//! A result goes by its link, and the last few are kept. So JavaScript holds no handle to free, and however many results
//! it keeps, memory here stays level.

#[cfg(feature = "engine")]
mod files;
mod lists;
mod made;

use crate::base::error::Error;
use crate::base::work::{at_once, check_memory};
use crate::front::api::{Dungeon, Steps};
use crate::make::recipe::{Kind, Name, Parsed, Recipe, Settings};
use crate::model::shape::text_file;
use made::Made;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

/// How many steps cross to JavaScript at a time.
const BATCH: usize = 1024;
const MOST_KEPT: usize = 10;
/// Before a result of more cells than this is made, all other such results are dropped.
const SMALL: u64 = 200_000;

thread_local! {
    /// By their links, with the one that was last used at the end.
    static KEPT: RefCell<Vec<(String, Made)>> = const { RefCell::new(Vec::new()) };
}

/// An `Error` whose `option` names the setting at fault.
pub struct Thrown(pub(super) Error);

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(error): Thrown) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        let _ =
            js_sys::Reflect::set(&thrown, &"option".into(), &error.setting().map_or(Self::NULL, Self::from));
        thrown.into()
    }
}

/// They are taken out meanwhile, so that a call which runs out of memory leaves no lock behind.
fn with_kept<T>(work: impl FnOnce(&mut Vec<(String, Made)>) -> T) -> T {
    let mut kept = KEPT.take();
    let outcome = work(&mut kept);
    KEPT.set(kept);
    outcome
}

/// Reads the result of a link, which is made unless it has been kept.
fn with_result<T>(link: &str, read: impl FnOnce(&Made) -> Result<T, Error>) -> Result<T, Thrown> {
    with_kept(|kept| {
        if !bring_forward(link, kept) {
            make_and_keep(&Recipe::from_link(link)?, kept)?;
        }
        Ok(read(&kept[kept.len() - 1].1)?)
    })
}

/// Moves a link's result to the end, and says whether it was kept.
fn bring_forward(link: &str, kept: &mut [(String, Made)]) -> bool {
    kept.iter().rposition(|(known, _)| known == link).map(|index| kept[index..].rotate_left(1)).is_some()
}

fn make_and_keep(recipe: &Recipe, kept: &mut Vec<(String, Made)>) -> Result<(), Error> {
    if recipe.kind() == Kind::Book || recipe.map.cell_count() > SMALL {
        kept.retain(|(_, made)| made.cells() <= SMALL);
    }
    let made = Made::of(recipe)?;
    let link = made.recipe().link();
    kept.retain(|(known, _)| *known != link);
    kept.drain(..kept.len().saturating_sub(MOST_KEPT - 1));
    kept.push((link, made));
    Ok(())
}

fn summary(recipe: &Recipe) -> Result<JsValue, Thrown> {
    with_kept(|kept| {
        if !bring_forward(&recipe.link(), kept) {
            make_and_keep(recipe, kept)?;
        }
        let (link, made) = &kept[kept.len() - 1];
        Ok(made.summary(link, recipe))
    })
}

fn with_options(mut settings: Settings, names: &[String], values: &[String]) -> Parsed {
    for (name, value) in names.iter().zip(values) {
        settings.set_named(name, value);
    }
    settings.read()
}

#[wasm_bindgen(js_name = isOption)]
pub fn is_option(name: &str) -> bool {
    Name::named(name).is_some()
}

/// The value of `mask` for some rows of text.
#[wasm_bindgen(js_name = maskOfRows)]
pub fn mask_of_rows(rows: &str) -> Result<String, Thrown> {
    Ok(text_file::from_rows(rows)
        .map_err(|error| error.about(Name::Mask).in_file(Name::Mask.name()))?
        .encode())
}

/// The options override the link. Unless it is strict, a name that is not known is only a warning.
#[wasm_bindgen(js_name = makeFromLink)]
pub fn make_from_link(
    link: &str,
    names: Vec<String>,
    values: Vec<String>,
    is_strict: bool,
) -> Result<JsValue, Thrown> {
    let parsed = with_options(Settings::from_link(link)?, &names, &values);
    summary(&Recipe::of_parsed(if is_strict { parsed.strictly() } else { parsed })?)
}

#[wasm_bindgen(js_name = partOf)]
pub fn part_of(link: &str, part: &str) -> Result<JsValue, Thrown> {
    with_result(link, |made| lists::part(made, part))
}

#[wasm_bindgen(js_name = wallBitsOf)]
pub fn wall_bits_of(link: &str) -> Result<Vec<u8>, Thrown> {
    with_result(link, |made| made.maze().wall_bits())
}

/// Whether another seed would change nothing in a result's summary but its link.
#[wasm_bindgen(js_name = isPlainMaze)]
pub fn is_plain_maze(link: &str) -> Result<bool, Thrown> {
    with_result(link, |made| Ok(made.recipe().is_plain_maze()))
}

/// Of a plain maze under another seed.
#[wasm_bindgen(js_name = wallBitsWithSeed)]
pub fn wall_bits_with_seed(link: &str, seed: &str) -> Result<Vec<u8>, Thrown> {
    with_result(link, |made| {
        let world = &made.maze().0;
        at_once(async |pace| world.document.reseeded(&world.recipe.map, seed, pace).await).wall_bits()
    })
}

#[wasm_bindgen(js_name = tileCodesOf)]
pub fn tile_codes_of(link: &str) -> Result<Vec<u8>, Thrown> {
    with_result(link, |made| {
        let tiles = if let Made::Dungeon(dungeon) = made { dungeon.tiles() } else { made.maze().tiles()? };
        Ok(tiles.into_iter().map(|tile| tile as u8).collect())
    })
}

/// For each cell and one past the last, the index where its neighbours begin. They follow in the same list.
#[wasm_bindgen(js_name = neighboursOf)]
pub fn neighbours_of(link: &str) -> Result<Vec<u32>, Thrown> {
    with_result(link, |made| {
        let (maze, count) = (made.maze(), made.maze().cell_count());
        check_memory(32 * u64::from(count))?;
        let mut list = vec![count + 1; count as usize + 1];
        for cell in 0..count {
            list.extend(maze.neighbours(cell));
            list[cell as usize + 1] = list.len() as u32;
        }
        Ok(list)
    })
}

fn place(tile: u32, dungeon: &Dungeon) -> (u32, u32) {
    (tile % dungeon.width(), tile / dungeon.width())
}

/// A dungeon's cells are `y * width + x`.
#[wasm_bindgen(js_name = pathOf)]
pub fn path_of(link: &str, from: u32, to: u32, shut: &[u32]) -> Result<Vec<u32>, Thrown> {
    with_result(link, |made| {
        check_memory(16 * made.cells())?;
        let Made::Dungeon(dungeon) = made else { return Ok(made.maze().path(from, to)) };
        let shut = Vec::from_iter(shut.iter().map(|&tile| place(tile, dungeon)));
        let path = dungeon.path(place(from, dungeon), place(to, dungeon), &shut);
        Ok(path.into_iter().map(|(x, y)| y * dungeon.width() + x).collect())
    })
}

/// It is -1 where there is no way.
#[wasm_bindgen(js_name = distancesOf)]
pub fn distances_of(link: &str, from: u32, shut: &[u32]) -> Result<Vec<i32>, Thrown> {
    with_result(link, |made| {
        check_memory(16 * made.cells())?;
        let distances = match made {
            Made::Dungeon(dungeon) => dungeon.distances(
                place(from, dungeon),
                &Vec::from_iter(shut.iter().map(|&tile| place(tile, dungeon))),
            ),
            _ => made.maze().distances(from),
        };
        Ok(distances.into_iter().map(u32::cast_signed).collect())
    })
}

#[wasm_bindgen]
pub struct StepReader(Steps);

#[wasm_bindgen]
impl StepReader {
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str) -> Result<Self, Thrown> {
        let recipe = Recipe::from_link(link)?;
        check_memory(recipe.bytes_needed())?;
        Ok(Self(Steps::of(recipe)))
    }

    /// The next steps. The list is empty after the last.
    pub fn read(&mut self) -> JsValue {
        lists::steps(self.0.by_ref().take(BATCH))
    }
}
