//! The formats, and what each can hold.

use super::{coursework, gif, png, tabletop};
use crate::base::error::{Error, Result};
use crate::base::font::{Typeface, may_hold_emoji};
use crate::base::keyword::Keyword;
use crate::base::words::{Phrase, Setting, Text, Value};
use crate::make::recipe::{BookSpec, Grids, Ink, Kind, Name, PuzzleGrid, Recipe, Settings};
use crate::model::grid::Tiling;
use crate::model::shape::Pack;

use crate::picture::book;

pub(super) const FORMAT: Setting = Setting("format");

/// A kind of file that Volund writes. Parse one from its name, such as `"png"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A square maze or a dungeon in characters.
    Txt,
    /// A picture in pixels. Of a book, the front of its cover.
    Png,
    /// A picture in plain paths.
    Svg,
    /// A printable sheet, or a whole book.
    Pdf,
    /// Cells and passages, tiles and rooms, or a book's list of puzzles.
    Json,
    /// Every step of the making, as JSON Lines.
    Trace,
    /// Counts and measures, as JSON.
    Stats,
    /// A dungeon or a square maze as a Tiled map in JSON, which needs [`Tileset`](Self::Tileset) beside it under the name that it gives.
    Tmj,
    /// The PNG of tiles for a Tiled map.
    Tileset,
    /// A dungeon as a Universal VTT file.
    Uvtt,
    /// A book's puzzles as separate pictures, or a Tiled map with its tileset.
    Zip,
    /// The same map as [`Tmj`](Self::Tmj), in Tiled's XML.
    Tmx,
    /// One watertight solid, walls on a base, in millimetres.
    Stl,
    /// An SVG for a cutter: closed outlines of the walls and centre lines of the passages, in millimetres.
    Cut,
    /// A book's wraparound cover as a PDF, with bleed, and a spine that suits its pages.
    Cover,
    /// A dungeon's notes, in Markdown.
    Md,
    /// A zip of all that it takes to run a dungeon: notes, a PDF, and pictures and a tabletop's file for each level.
    Kit,
    /// A maze's pieces, loops and shortest way, as JSON.
    Check,
    /// An animation of the making, or of the solver if the recipe has one.
    Gif,
    /// The whole recipe as a `.volund` file, which the page keeps in My work.
    Project,
    /// The solution of a square maze, as one line of `N`, `E`, `S` and `W`.
    Moves,
    /// A square maze with a line for each row, and for each cell a hex digit that adds up its walls.
    Bits,
    /// A micromouse maze of 16 by 16 cells, in a byte each.
    Maz,
    /// A micromouse maze with a line for each cell.
    Num,
    /// A zip of a Foundry VTT module, with a scene and a journal for each level of a dungeon.
    Foundry,
}

impl Keyword for Format {
    const LABELS: &'static str = "formats";
    const ALL: &'static [Self] = {
        use Format::*;
        &[
            Txt, Png, Svg, Pdf, Json, Trace, Stats, Tmj, Tileset, Uvtt, Zip, Tmx, Stl, Cut, Cover, Md, Kit,
            Check, Gif, Project, Moves, Bits, Maz, Num, Foundry,
        ]
    };

    fn name(self) -> &'static str {
        let names = [
            "txt", "png", "svg", "pdf", "json", "trace", "stats", "tmj", "tileset", "uvtt", "zip", "tmx",
            "stl", "cut", "cover", "md", "kit", "check", "gif", "project", "moves", "bits", "maz", "num",
            "foundry",
        ];
        names[self as usize]
    }
}

impl std::str::FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let refusal = || {
            Error::of(
                FORMAT,
                Text::MustBe
                    .with("allowed", Phrase::either(Self::names()))
                    .with("given", Value::quoted(name)),
            )
        };
        Self::named(name).ok_or_else(refusal)
    }
}

impl Format {
    #[cfg(feature = "cli")]
    pub(crate) fn is_text(self) -> bool {
        !matches!(
            self,
            Self::Png
                | Self::Pdf
                | Self::Zip
                | Self::Tileset
                | Self::Stl
                | Self::Cover
                | Self::Kit
                | Self::Gif
                | Self::Maz
                | Self::Foundry
        )
    }

    #[cfg(feature = "cli")]
    pub(crate) fn needs_tileset(self) -> bool {
        matches!(self, Self::Tmj | Self::Tmx)
    }

    pub(crate) fn is_printed(self) -> bool {
        matches!(self, Self::Pdf | Self::Cover)
    }

    /// Whether it is a picture of a whole page, with the maze in its pack's scene.
    pub(super) fn is_a_scene(self, recipe: &Recipe) -> bool {
        matches!(self, Self::Png | Self::Svg) && recipe.style.pack.is_some() && !self.is_a_moment(recipe)
    }

    /// Whether it holds a book's pages or its cover.
    pub(super) fn is_of_the_whole_book(self) -> bool {
        self.is_printed() || self == Self::Png
    }

    /// Whether it shows the making or the solving under way.
    pub(crate) fn is_a_moment(self, recipe: &Recipe) -> bool {
        self == Self::Gif || matches!(self, Self::Png | Self::Svg) && recipe.moment.step.is_some()
    }

    /// Whether it heeds `view=players`, and then holds nothing that they should not know.
    pub(crate) fn is_for_players(self, recipe: &Recipe) -> bool {
        recipe.is_for_players()
            && !self.is_a_moment(recipe)
            && matches!(
                self,
                Self::Png
                    | Self::Svg
                    | Self::Pdf
                    | Self::Tmj
                    | Self::Tmx
                    | Self::Tileset
                    | Self::Zip
                    | Self::Uvtt
            )
    }

    pub(super) fn has_legend(self, recipe: &Recipe) -> bool {
        matches!(self, Self::Png | Self::Svg | Self::Gif) && recipe.style.legend
    }

    /// Whether the language makes any difference to it.
    pub(crate) fn has_words(self, recipe: &Recipe) -> bool {
        recipe.kind() == Kind::Book
            || matches!(self, Self::Pdf | Self::Md | Self::Kit | Self::Foundry)
            || self.has_legend(recipe)
            || self.has_labels(recipe)
            || self.is_a_scene(recipe)
    }

    fn has_labels(self, recipe: &Recipe) -> bool {
        matches!(self, Self::Png | Self::Svg | Self::Zip | Self::Gif)
            && recipe.style.margin >= 2 * recipe.style.cell_size
            || self.is_a_moment(recipe) && recipe.kind() == Kind::Compare
    }

    /// The fonts that it takes to make a recipe and write it.
    pub(crate) fn typefaces(self, recipe: &Recipe) -> Vec<Typeface> {
        let mut typefaces = recipe.typefaces();
        if self.is_printed() || self.has_labels(recipe) || recipe.kind() == Kind::Book {
            typefaces.push(Typeface::Letters);
        }
        if recipe.kind() == Kind::Dungeon
            && (matches!(self, Self::Pdf | Self::Kit) || self.has_legend(recipe))
        {
            typefaces.extend([Typeface::Letters, Typeface::Plain]);
            typefaces.extend(recipe.notes.typefaces());
        }
        let has_scenes = self.is_printed() || self.is_a_scene(recipe) || recipe.kind() == Kind::Book;
        if let Some(pack) = recipe.style.pack.filter(|_| has_scenes) {
            typefaces.extend(pack.typefaces().into_iter().chain([Typeface::Letters]));
            typefaces.extend((recipe.style.ink == Ink::Black).then_some(Typeface::Emoji));
        }
        if !recipe.edited_pages().is_empty() {
            typefaces.extend([Typeface::Plain, Typeface::Signs, Typeface::Emoji]);
            let links = recipe.edited_pages().iter().filter_map(|page| page.source.link.as_deref());
            let packs = links.filter_map(|link| Settings::from_link(link).ok()?.read().request.pack);
            typefaces.extend(packs.flat_map(Pack::typefaces));
        }
        let mut wording = [Name::Word, Name::Words, Name::Trail].iter().chain(book::WORDING);
        let has_emoji = wording.any(|&name| may_hold_emoji(&recipe.wording(name)));
        if has_emoji || recipe.book_spec().is_some_and(BookSpec::may_have_drawings) {
            typefaces.push(Typeface::Emoji);
        }
        typefaces
    }

    pub(crate) fn offered_for(recipe: &Recipe) -> Vec<Self> {
        let suits = |format: &Self| match (recipe.kind(), format) {
            (Kind::Book, _) => {
                matches!(
                    format,
                    Self::Pdf | Self::Cover | Self::Png | Self::Zip | Self::Json | Self::Txt | Self::Project
                )
            }
            (_, Self::Cover)
            | (Kind::Dungeon, Self::Check | Self::Moves | Self::Bits | Self::Maz | Self::Num) => false,
            (Kind::Dungeon, _) => true,
            (
                _,
                Self::Moves
                | Self::Bits
                | Self::Maz
                | Self::Num
                | Self::Txt
                | Self::Tmj
                | Self::Tmx
                | Self::Tileset
                | Self::Zip,
            ) => recipe.map.is_in_squares(),
            (_, Self::Stl | Self::Cut) => recipe.map.floors() == 1 && !recipe.map.is_portrait(),
            _ => !matches!(format, Self::Uvtt | Self::Md | Self::Kit | Self::Foundry),
        };
        Self::ALL.iter().copied().filter(suits).collect()
    }

    pub(super) fn check_kind(self, recipe: &Recipe) -> Result<()> {
        let offered = Self::offered_for(recipe);
        if !offered.contains(&self) {
            let what = match recipe.kind() {
                Kind::Book => Text::ABook.into(),
                Kind::Dungeon => Text::ADungeon.into(),
                _ if recipe.map.floors() > 1 => Text::SeveralFloors.into(),
                _ if recipe.map.is_portrait() => Text::APortrait.into(),
                _ => Text::AMazeOnAGrid.with("grid", Value::word(recipe.map.tiling())),
            };
            let phrase = Text::FormatCannotHold.with("format", Value::keyword(self)).with("what", what);
            let error = Error::of(
                FORMAT,
                phrase.with("others", Phrase::either(offered.into_iter().map(Value::keyword))),
            );
            // A shape is organic without being asked to be.
            let in_squares =
                recipe.changed(|request| request.grid = Some(Grids(vec![PuzzleGrid::Maze(Tiling::Square)])));
            if recipe.map.tiling() == Tiling::Organic
                && in_squares.is_ok_and(|squares| Self::offered_for(&squares).contains(&self))
            {
                let remedy = Text::OrAskForSquares.with("grid", Name::Grid);
                return Err(
                    error.reworded(|first| Text::Sentences.with("first", first).with("second", remedy))
                );
            }
            return Err(error);
        }
        Ok(())
    }

    /// Refuses at once what this format cannot hold.
    pub(crate) fn check(self, recipe: &Recipe) -> Result<()> {
        self.check_kind(recipe)?;
        for typeface in self.typefaces(recipe) {
            typeface.font()?;
        }
        if let Some(spec) = recipe.book_spec() {
            // The limits on its puzzles are lower than those of any other format.
            return match self {
                Self::Png => png::check(recipe).and(book::check(recipe, spec)),
                Self::Pdf | Self::Cover => book::check(recipe, spec),
                _ => Ok(()),
            };
        }

        if self == Self::Maz && [recipe.map.width, recipe.map.height] != [coursework::MAZ_SIDE; 2] {
            return Err(Error::of(
                FORMAT,
                Text::MazIsSixteen.with("width", recipe.map.width).with("height", recipe.map.height),
            ));
        }
        if self.is_a_scene(recipe) {
            book::single::check(recipe)?;
        }
        let most = match self {
            Self::Json | Self::Trace => 25_000_000,
            Self::Svg if recipe.kind() == Kind::Dungeon => 1_000_000,
            Self::Svg | Self::Check | Self::Num => 16_000_000,
            Self::Tmj | Self::Tmx | Self::Zip if recipe.kind() == Kind::Dungeon => 4_000_000,
            // A cell takes four tiles.
            Self::Tmj | Self::Tmx | Self::Zip => 1_000_000,
            Self::Stl | Self::Cut => 40_000,
            Self::Gif => gif::MOST_CELLS,
            Self::Png => return png::check(recipe),
            Self::Uvtt | Self::Foundry => return tabletop::check(recipe),
            Self::Kit => return png::check(recipe).and(tabletop::check(recipe)),
            Self::Pdf => 1_000_000,
            _ => u64::MAX,
        };
        if recipe.map.cell_count() > most {
            let text = if self == Self::Pdf { Text::SheetTooSmall } else { Text::FormatTooSmall };
            let phrase = text.with("format", Value::keyword(self)).with("most", most);
            return Err(Error::of(FORMAT, phrase.with("width", Name::Width).with("height", Name::Height)));
        }
        if self == Self::Pdf {
            book::single::check(recipe)?;
        }
        if self == Self::Gif {
            gif::check(recipe)?;
        }
        if matches!(self, Self::Stl | Self::Cut) {
            super::workshop::check(recipe, self)?;
        }
        Ok(())
    }
}
