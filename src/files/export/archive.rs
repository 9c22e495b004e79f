//! Zip files: a book's puzzles as pictures, a Tiled map with its tileset, or all that it takes to run a dungeon.

use super::{Format, markdown, pdf, png, tabletop, tiled, txt};
use crate::base::error::{Error, Result};
use crate::base::font::Lettering;
use crate::base::keyword::Keyword;
use crate::base::parallel;
use crate::base::words::Text;
use crate::base::work::{Pace, Pipe, Writing};
use crate::make::recipe::{Files, ShownTo};
use crate::make::world::World;
use crate::picture::book::{self, Book, Puzzle};
use std::cell::RefCell;
use std::io::{self, Cursor, Seek, SeekFrom, Write};
use std::rc::Rc;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// The part of an archive that has not been passed on. An entry's header is filled in after its data, so it waits here
/// until the next has begun.
#[derive(Default)]
struct Unsent {
    sent: u64,
    bytes: Cursor<Vec<u8>>,
}

#[derive(Clone, Default)]
struct Tail(Rc<RefCell<Unsent>>);

impl Tail {
    fn len(&self) -> usize {
        self.0.borrow().bytes.get_ref().len()
    }

    fn send(&self, count: usize, out: &Pipe) {
        let Unsent { sent, bytes } = &mut *self.0.borrow_mut();
        out.push(bytes.get_mut().drain(..count));
        bytes.set_position(bytes.position() - count as u64);
        *sent += count as u64;
    }
}

impl Write for Tail {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Seek for Tail {
    fn seek(&mut self, place: SeekFrom) -> io::Result<u64> {
        let Unsent { sent, bytes } = &mut *self.0.borrow_mut();
        let place = match place {
            SeekFrom::Start(offset) => {
                SeekFrom::Start(offset.checked_sub(*sent).ok_or(io::ErrorKind::NotSeekable)?)
            }
            relative => relative,
        };
        Ok(*sent + bytes.seek(place)?)
    }
}

pub(super) struct Archive<'a> {
    zip: ZipWriter<Tail>,
    tail: Tail,
    /// Where the next file is written.
    pub file: Pipe,
    out: &'a Pipe,
}

impl<'a> Archive<'a> {
    pub fn new(out: &'a Pipe) -> Self {
        let tail = Tail::default();
        Self { zip: ZipWriter::new(tail.clone()), tail, file: Pipe::default(), out }
    }

    pub fn keep_as(&mut self, name: &str) -> Result<()> {
        self.out.warn(self.file.take_warnings());
        self.add(name, &self.file.take())
    }

    pub fn add(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        let earlier = self.tail.len();
        self.zip
            .start_file(
                name,
                SimpleFileOptions::DEFAULT
                    .compression_method(zip::CompressionMethod::Stored)
                    .system(zip::System::Unix),
            )
            .map_err(Error::foreign)?;
        self.tail.send(earlier, self.out);
        Ok(self.zip.write_all(bytes)?)
    }

    /// It reopens by this link, unless that is too long for a zip's comment.
    pub fn finish_with(mut self, link: &str) -> Result<()> {
        let _ = self.zip.set_comment(link);
        self.finish()
    }

    fn finish(self) -> Result<()> {
        self.zip.finish().map_err(Error::foreign)?;
        self.tail.send(self.tail.len(), self.out);
        Ok(())
    }
}

/// Roll20's own, in pixels.
const BATTLE_MAP_SQUARE: u32 = 70;

/// Past this many pixels a puzzle is drawn alone, which shares its bands among the cores and lets it show progress.
const DRAWN_ALONE_PAST: u64 = 16_000_000;

fn begin_picture(book: &Book, index: usize, solution: bool) -> Result<Writing> {
    let (puzzle, files) = (&book.puzzles[index].world, book.recipe.print.files);
    // Only a scene shows a heading, and it has only our own fonts.
    let heading = book
        .own_heading(index)
        .filter(|heading| puzzle.recipe.style.pack.is_some() && Lettering::of(heading).is_ok());
    let world = World {
        recipe: puzzle.recipe.changed(|request| {
            request.solution = Some(solution);
            request.title = heading.or(request.title.take());
        })?,
        ..puzzle.clone()
    };
    Ok(super::of_world(world, if files == Files::Png { Format::Png } else { Format::Svg }))
}

/// `report` is given the share that is drawn.
async fn draw_in_slices(mut picture: Writing, report: impl Fn(f64), pace: &Pace) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    loop {
        let (more, outcome) = picture.advance();
        bytes.extend(more);
        if let Some(outcome) = outcome {
            return outcome.map(|()| bytes);
        }
        report(picture.progress().share);
        pace.rest().await;
    }
}

pub(super) async fn write_book(book: &Book, out: &Pipe, pace: &Pace) -> Result<()> {
    let (mut archive, files) = (Archive::new(out), book.recipe.print.files);
    if files == Files::Png {
        book.puzzles.iter().try_for_each(|puzzle| png::check(&puzzle.world.recipe))?;
    }
    let digits = book.puzzles.len().to_string().len().max(2);
    let pictures = Vec::from_iter((0..book.puzzles.len()).flat_map(|index| [(index, false), (index, true)]));
    let is_large = |puzzle: &Puzzle| {
        puzzle.world.recipe.style.pack.is_some()
            || png::size_of(&puzzle.world.recipe).iter().product::<u64>() > DRAWN_ALONE_PAST
    };
    let at_a_time =
        if files == Files::Png && book.puzzles.iter().any(is_large) { 1 } else { parallel::BATCH };
    let begin = |&(index, solution): &(usize, bool)| begin_picture(book, index, solution);
    for (batch, done) in pictures.chunks(at_a_time).zip((0..).step_by(at_a_time)) {
        let report = |share: f64| {
            pace.report(Text::BusyDrawingPuzzles, f64::from(done) + share, pictures.len() as u32)
        };
        report(0.0);
        let drawn = match batch {
            [alone] => vec![draw_in_slices(begin(alone)?, report, pace).await],
            _ => parallel::map(batch, |picture| begin(picture)?.into_bytes()),
        };
        for (&(index, solution), bytes) in batch.iter().zip(drawn) {
            let name = if solution { "solutions/solution" } else { "puzzles/puzzle" };
            archive.add(&format!("{name}-{:0digits$}.{}", index + 1, files.name()), &bytes?)?;
        }
        pace.rest().await;
    }
    txt::write_book(book, &archive.file);
    archive.keep_as("links.txt")?;
    // One with a picture too long for that opens at its first puzzle.
    archive.finish_with(&book.recipe.link())
}

pub(super) async fn write_tiled(world: &World, out: &Pipe, pace: &Pace) -> Result<()> {
    let mut archive = Archive::new(out);
    for format in [Format::Tmj, Format::Tmx] {
        tiled::write_map(world, format, &archive.file, pace).await;
        archive.keep_as(&format!("{}.{}", world.recipe.kind().name(), format.name()))?;
    }
    tiled::write_tileset(&world.recipe, &archive.file)?;
    archive.keep_as(&tiled::tileset_name(&world.recipe))?;
    archive.finish()
}

/// For each level, a picture for the master and one for the players, and two files for tabletops.
pub(super) async fn write_kit(world: &World, out: &Pipe, pace: &Pace) -> Result<()> {
    let mut archive = Archive::new(out);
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
        pdf::write(&book::single::sheets(&whole)?, &whole.recipe, &archive.file, pace).await?;
        archive.keep_as("master/adventure.pdf")?;
    }
    for (depth, floor) in world.document.floors().iter().enumerate() {
        let (name, players) = (format!("level-{}", depth + 1), version(depth, ShownTo::Players)?);
        png::write(&version(depth, ShownTo::Master)?, &archive.file, pace).await?;
        archive.keep_as(&format!("master/{name}.png"))?;
        png::write(&players, &archive.file, pace).await?;
        archive.keep_as(&format!("players/{name}.png"))?;
        tabletop::uvtt::write_for_the_table(&players, &floor.level, &archive.file, pace).await?;
        archive.keep_as(&format!("tabletop/{name}.uvtt"))?;
        // Owlbear Rodeo reads the grid from a name such as this.
        let (map, square) = (&world.recipe.map, world.recipe.tabletop_square().min(BATTLE_MAP_SQUARE));
        tabletop::write_battle_map(&players, &floor.level, square, &archive.file, pace).await?;
        archive.keep_as(&format!("tabletop/{name}-{}x{}-{square}px.png", map.width, map.height))?;
    }
    archive.finish()
}
