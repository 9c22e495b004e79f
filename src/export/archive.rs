//! Zip files: a book's puzzles as pictures, a Tiled map with its tileset, or all that it takes to run a dungeon.

use super::{Format, markdown, pdf, png, svg, tiled, txt, uvtt};
use crate::book::{self, Book};
use crate::error::{Error, Result};
use crate::keyword::Keyword;

use crate::recipe::{Files, Name, ShownTo};
use crate::words::Text;
use crate::work::{Pace, Pipe};
use crate::world::World;
use std::io::{Cursor, Write};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// The archive is built in memory, because each entry's header is filled in after its data.
const LARGEST: usize = 200_000_000;

struct Archive {
    zip: ZipWriter<Cursor<Vec<u8>>>,
    /// Where the next file is written.
    file: Pipe,
    size: usize,
    /// What to reduce if it grows too large.
    counted_by: Name,
}

impl Archive {
    fn new(counted_by: Name) -> Self {
        Self { zip: ZipWriter::new(Cursor::default()), file: Pipe::default(), size: 0, counted_by }
    }

    fn keep_as(&mut self, name: &str) -> Result<()> {
        let bytes = self.file.take();
        self.size += bytes.len();
        if self.size > LARGEST {
            let phrase =
                Text::ZipTooLarge.with("megabytes", LARGEST / 1_000_000).with("size", Name::CellSize);
            return Err(Error::of(self.counted_by, phrase));
        }
        let options = SimpleFileOptions::default().system(zip::System::Unix);
        self.zip.start_file(name, options).map_err(Error::foreign)?;
        Ok(self.zip.write_all(&bytes)?)
    }

    async fn finish(self, out: &Pipe, pace: &Pace) -> Result<()> {
        for part in self.zip.finish().map_err(Error::foreign)?.into_inner().chunks(1 << 20) {
            out.push(part);
            pace.rest().await;
        }
        Ok(())
    }
}

pub(super) async fn write_book(book: &Book, out: &Pipe, pace: &Pace) -> Result<()> {
    let (mut archive, files) = (Archive::new(Name::Count), book.plan.files);
    let digits = book.puzzles.len().to_string().len().max(2);
    for (number, puzzle) in (1..).zip(&book.puzzles) {
        pace.report(Text::BusyDrawingPuzzles, number, book.plan.count);
        for (name, solution) in [("puzzles/puzzle", false), ("solutions/solution", true)] {
            let recipe = puzzle.world.recipe.changed(|request| request.solution = Some(solution))?;
            let world = World { recipe, ..puzzle.world.clone() };
            match files {
                Files::Svg => svg::write(&world, &archive.file, &Pace::default()).await,
                Files::Png => png::write(&world, &archive.file, &Pace::default()).await?,
            }
            archive.keep_as(&format!("{name}-{number:0digits$}.{}", files.name()))?;
        }
        pace.rest().await;
    }
    txt::write_book(book, &archive.file);
    archive.keep_as("links.txt")?;
    archive.finish(out, pace).await
}

pub(super) async fn write_tiled(world: &World, out: &Pipe, pace: &Pace) -> Result<()> {
    let mut archive = Archive::new(Name::Width);
    for format in [Format::Tmj, Format::Tmx] {
        tiled::write_map(world, format, &archive.file, pace).await;
        archive.keep_as(&format!("{}.{}", world.recipe.kind().name(), format.name()))?;
    }
    tiled::write_tileset(&world.recipe, &archive.file)?;
    archive.keep_as(&tiled::tileset_name(&world.recipe))?;
    archive.finish(out, pace).await
}

/// For each level, a picture for the master, and for the players one to look at and one for a tabletop.
pub(super) async fn write_kit(world: &World, out: &Pipe, pace: &Pace) -> Result<()> {
    let mut archive = Archive::new(Name::Levels);
    let version = |depth: usize, view: ShownTo| {
        let recipe = world.recipe.changed(|request| {
            (request.view, request.level) = (Some(view), (depth > 0).then_some(depth as u32 + 1));
            (request.all_levels, request.battle_map) = (None, None);
        });
        recipe.map(|recipe| World { recipe, ..world.on_level(depth) })
    };
    let whole = version(0, ShownTo::Master)?;
    markdown::write(&whole, &archive.file, pace).await;
    archive.keep_as("master/notes.md")?;
    if book::single::fits(&whole.recipe) {
        pdf::write(&Vec::from_iter(&book::single::sheets(&whole)), &whole.recipe, &archive.file, pace)
            .await?;
        archive.keep_as("master/adventure.pdf")?;
    }
    for (depth, floor) in world.map.floors().iter().enumerate() {
        let (name, players) = (format!("level-{}", depth + 1), version(depth, ShownTo::Players)?);
        png::write(&version(depth, ShownTo::Master)?, &archive.file, pace).await?;
        archive.keep_as(&format!("master/{name}.png"))?;
        png::write(&players, &archive.file, pace).await?;
        archive.keep_as(&format!("players/{name}.png"))?;
        uvtt::write(&players, &floor.level, &archive.file, pace).await?;
        archive.keep_as(&format!("tabletop/{name}.uvtt"))?;
    }
    archive.finish(out, pace).await
}
