//! Checks settings, and makes a recipe of them.

use super::limits::{LONGEST_DUNGEON_SIDE, LONGEST_SIDE};
use super::reader::{Reader, keyword, whole_number};
use super::{BookPlan, Carving, Kind, Origin, Recipe, Settings, Shape, Style};
use crate::dungeon::Plan;
use crate::error::{Error, Result, either};
use crate::generate::{BACKTRACKER, Entry, HUNT_AND_KILL, PRIM, Tuning};
use crate::grid::Tiling;
use crate::keyword::Keyword;
use crate::level::Level;
use crate::shape::Stencil;
use crate::solve::{EndsChoice, Grade, Solver};
use crate::words::Text;
use std::sync::Arc;

const CARVING: [&str; 5] = ["algorithm", "scan", "walk-limit", "pick", "braid"];
const RIVAL: [&str; 5] = ["vs-algorithm", "vs-scan", "vs-walk-limit", "vs-pick", "vs-braid"];

impl Recipe {
    pub(crate) fn read(settings: Settings) -> Result<Self> {
        let mut reader = Reader(settings);
        let r = &mut reader;
        version(r)?;
        let kind = r.keyword("kind")?;
        drop_strays(&mut r.0, kind);
        let (sides, default_size) = match kind {
            Kind::Dungeon => (7..=LONGEST_DUNGEON_SIDE, (81, 51)),
            Kind::Compare => (1..=LONGEST_SIDE, (100, 100)),
            Kind::Maze | Kind::Book => (1..=LONGEST_SIDE, (30, 20)),
        };
        let width = r.number("width", sides.clone())?.unwrap_or(default_size.0);
        let height = r.number("height", sides)?.unwrap_or(default_size.1);
        let (book, tiling) = match kind {
            Kind::Book => (book(r)?, Tiling::Square),
            _ => (BookPlan::default(), r.keyword("grid")?),
        };
        let difficulty = difficulty(r, kind)?;
        let solution = r.switch("solution", kind == Kind::Compare)?;
        let (solver, distances) = (r.keyword("solver")?, origin(r)?);
        let usual_ends = match kind {
            Kind::Compare => EndsChoice::Corners,
            Kind::Dungeon => EndsChoice::None,
            _ if kind == Kind::Book || difficulty.is_some() => EndsChoice::Suggested,
            _ => EndsChoice::None,
        };
        let needs_ends =
            solution || solver != Solver::None || distances == Some(Origin::Start) || kind == Kind::Book;
        let recipe = Self {
            kind,
            seed: r.text("seed", 256)?.unwrap_or_default(),
            variant: r.number_or("variant", 0..=1_000_000_000, 0)?,
            width,
            height,
            tiling,
            shape: shape(r)?,
            invert: r.switch("invert", false)?,
            carving: carving(r, CARVING, if kind == Kind::Dungeon { PRIM } else { HUNT_AND_KILL })?,
            rival: (kind == Kind::Compare).then(|| carving(r, RIVAL, BACKTRACKER)).transpose()?,
            plan: if kind == Kind::Dungeon { plan(r, width, height)? } else { Plan::default() },
            difficulty,
            ends: ends(r, usual_ends, needs_ends && kind != Kind::Dungeon)?,
            solution,
            solver,
            distances,
            style: Style::read(r, if tiling == Tiling::Circle { 2 * height } else { width.max(height) })?,
            book,
            settings: reader.0,
        };
        recipe.check_combination()?;
        recipe.check_size()?;
        Ok(recipe)
    }

    /// Why an algorithm cannot make this recipe's maze, if it cannot.
    pub(crate) fn obstacle_to(&self, algorithm: &Entry) -> Option<String> {
        let grid = self
            .book
            .grids
            .iter()
            .copied()
            .chain([Some(self.tiling)])
            .find(|&grid| grid != Some(Tiling::Square));
        let obstacle = match grid {
            _ if self.kind == Kind::Dungeon => "a dungeon".to_owned(),
            Some(grid) => grid.map_or("a dungeon".to_owned(), |grid| format!("a {} grid", grid.name())),
            None if self.shape != Shape::None => "a shape (mask or text)".to_owned(),
            None => return None,
        };
        algorithm.needs_rows.then_some(obstacle)
    }

    fn check_combination(&self) -> Result<()> {
        for (name, carving) in [(CARVING[0], Some(self.carving)), (RIVAL[0], self.rival)] {
            if let Some(Carving { algorithm, .. }) = carving
                && let Some(obstacle) = self.obstacle_to(algorithm)
            {
                let message = format!(
                    "{name} {} needs whole square rows, so it cannot fill {obstacle}.",
                    algorithm.name
                );
                return Err(Error::of(name, message));
            }
        }
        if self.tiling == Tiling::Triangle && self.width == 1 && self.height > 2 {
            return Err(Error::of(
                "width",
                "width must be at least 2 on a triangle grid, or the rows do not touch.",
            ));
        }
        Ok(())
    }
}

fn version(r: &mut Reader) -> Result<()> {
    match r.0.get("v").map(whole_number) {
        Some(Some(newer @ 2..)) => {
            let message =
                format!("This link is from a newer version of Volund (v={newer}). Update Volund to open it.");
            Err(Error::of("v", message))
        }
        _ => {
            r.parsed("v", || "1".into(), |text| (text == "1").then(Default::default)).map(|_: Option<()>| ())
        }
    }
}

fn drop_strays(settings: &mut Settings, kind: Kind) {
    let strays = settings.entries().filter(|(name, _)| !name.kinds.contains(&kind));
    let warnings: Vec<_> =
        strays.map(|(name, _)| format!("Ignored {}: a {} has none.", name.name, kind.name())).collect();
    settings.warnings.extend(warnings);
    settings.retain(|name| name.kinds.contains(&kind));
}

fn carving(r: &mut Reader, names: [&'static str; 5], usual: &'static Entry) -> Result<Carving> {
    let [algorithm, scan, walk_limit, pick, braid] = names;
    let walk_limit = r.number_or(walk_limit, 0..=1_000_000_000, 0)?;
    Ok(Carving {
        algorithm: r.keyword_or(algorithm, usual)?,
        tuning: Tuning { scan: r.keyword(scan)?, walk_limit, pick: r.keyword(pick)? },
        braid: r.number_or(braid, 0..=100, 0)?,
    })
}

fn shape(r: &Reader) -> Result<Shape> {
    match (r.0.get("mask"), r.text("text", 40)?) {
        (Some(_), Some(_)) => Err(Error::of("text", "text and mask each give a shape. Use one of them.")),
        (Some(mask), None) => Ok(Shape::Mask(Arc::new(
            Stencil::decode(mask).ok_or_else(|| Error::of("mask", Text::MaskDamaged))?,
        ))),
        (None, word) => Ok(word.map_or(Shape::None, Shape::Word)),
    }
}

fn ends(r: &mut Reader, usual: EndsChoice, needed: bool) -> Result<EndsChoice> {
    let allowed = || "none, suggested, corners, centre, longest or two cell numbers such as 0,599".into();
    let given = r.parsed("ends", allowed, |text| {
        let choice = match text {
            "none" => EndsChoice::None,
            "suggested" => EndsChoice::Suggested,
            "corners" => EndsChoice::Corners,
            "centre" | "center" => EndsChoice::Centre,
            "longest" => EndsChoice::Longest,
            _ => {
                let (a, b) = text.split_once(',')?;
                let (a, b) = (a.trim().parse().ok()?, b.trim().parse().ok()?);
                return Some((EndsChoice::Cells(a, b), format!("{a},{b}")));
            }
        };
        Some((choice, text.replace("center", "centre")))
    })?;
    let mut choice = given.unwrap_or(usual);
    if choice == EndsChoice::None && needed {
        choice = EndsChoice::Suggested;
        r.0.set("ends", "suggested");
    }
    if choice == usual {
        r.0.set("ends", "");
    }
    Ok(choice)
}

fn origin(r: &mut Reader) -> Result<Option<Origin>> {
    let origin = r.parsed(
        "distances",
        || "none, start, centre or a cell number".into(),
        |text| match text {
            "none" => Some((None, String::new())),
            "start" => Some((Some(Origin::Start), text.into())),
            "centre" | "center" => Some((Some(Origin::Centre), "centre".into())),
            _ => whole_number(text).map(|cell| (Some(Origin::Cell(cell)), cell.to_string())),
        },
    )?;
    Ok(origin.flatten())
}

fn difficulty(r: &mut Reader, kind: Kind) -> Result<Option<(Grade, Grade)>> {
    let is_book = kind == Kind::Book;
    let allowed = || either(&Grade::names()) + if is_book { ", or a range such as easy-hard" } else { "" };
    r.parsed("difficulty", allowed, |text| {
        let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !matches!(*word, "" | "to"));
        match *words.map(keyword::<Grade>).collect::<Option<Vec<_>>>()? {
            [a, b] if a != b && is_book => {
                Some(((a.min(b), a.max(b)), format!("{}-{}", a.min(b).name(), a.max(b).name())))
            }
            [a, b] if a == b => Some(((a, a), a.name().into())),
            [only] => Some(((only, only), only.name().into())),
            _ => None,
        }
    })
}

fn book(r: &mut Reader) -> Result<BookPlan> {
    let allowed = || "a list of square, hex, triangle, circle and dungeon".into();
    let grids = r.parsed("grid", allowed, |text| {
        let words: Vec<&str> = text.split([',', ' ']).filter(|word| !word.is_empty()).take(100).collect();
        let grid = |&word: &&str| if word == "dungeon" { Some(None) } else { keyword(word).map(Some) };
        let grids: Vec<_> = words.iter().map(grid).collect::<Option<_>>()?;
        (!grids.is_empty()).then(|| (grids, words.join(",")))
    })?;
    let per_page = r.parsed(
        "per-page",
        || "1, 2, 4 or 6".into(),
        |text| whole_number(text).filter(|n| [1, 2, 4, 6].contains(n)).map(|n| (n, n.to_string())),
    )?;
    Ok(BookPlan {
        count: r.number_or("count", 1..=2000, 12)?,
        per_page: per_page.unwrap_or(1),
        grids: grids.unwrap_or(vec![Some(Tiling::Square)]),
        files: r.keyword("files")?,
    })
}

fn plan(r: &mut Reader, width: u32, height: u32) -> Result<Plan> {
    let (least, most) =
        (r.number("room-min", 3..=Level::LARGEST_ROOM)?, r.number("room-max", 3..=Level::LARGEST_ROOM)?);
    let (shorter, area) = (width.min(height), u64::from(width) * u64::from(height));
    let fitting = (shorter - 3) | 1;
    let usual_max = (shorter / 4).clamp(3, 11) + (area.isqrt() as u32 / 100).min(6) * 2;
    let room_max = (most.unwrap_or(usual_max.max(least.unwrap_or(0) + 2)).min(Level::LARGEST_ROOM) - 1) | 1;
    let room_min = least.unwrap_or(if room_max >= 9 && fitting >= 9 { 5 } else { 3 }) | 1;
    if room_min > fitting {
        let message =
            format!("room-min must be at most {fitting} for a room to fit a {width} x {height} dungeon.");
        return Err(Error::of("room-min", message));
    }
    if room_min > room_max {
        let rule = if least > most {
            "room-min must not be more than room-max."
        } else {
            "room-min and room-max must take in an odd size, such as 5 or 7: rooms line up with the corridors."
        };
        return Err(Error::of("room-min", rule));
    }
    let typical_area = u64::from((room_min + room_max.min(fitting)) / 2 + 1).pow(2);
    let usual_attempts = (area * 2 / typical_area).clamp(4, 10_000_000) as u32;
    Ok(Plan {
        width,
        height,
        room_attempts: r.number("room-attempts", 1..=10_000_000)?.unwrap_or(usual_attempts),
        room_min,
        room_max,
        loops: r.number_or("loops", 0..=100, 0)?,
        dead_ends: r.number_or("dead-ends", 0..=100, 0)?,
    })
}
