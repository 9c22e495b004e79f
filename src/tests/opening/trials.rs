//! Thousands of seeded texts and pictures. Each must be read rightly or refused, and most must be read.
//!
//! `cargo test --lib trials -- --nocapture` prints the shares.

use super::pictures::{picture, reading, saved};
use super::scenes::{Scene, Setting, between};
use super::*;
use crate::base::rng::Rng;
use image::imageops::FilterType;
use image::{DynamicImage, ImageFormat};

/// `is_right` gives `None` for a file that was refused, or whose ends were asked for.
fn trial(name: &str, cases: u32, least_percent: u32, is_right: impl Fn(u32, &mut Rng) -> Option<bool>) {
    let outcomes = Vec::from_iter((0..cases).map(|case| is_right(case, &mut Rng::from_number(case.into()))));
    let those = |outcome| Vec::from_iter((0..cases).filter(|&case| outcomes[case as usize] == outcome));
    let (right, wrong) = (those(Some(true)).len() as u32, those(Some(false)));
    println!("{name}: {right} of {cases} right, {} refused, {} wrong", those(None).len(), wrong.len());
    assert!(wrong.is_empty(), "{name}: wrong in cases {wrong:?}");
    assert!(100 * right >= least_percent * cases, "{name}: refused in cases {:?}", those(None));
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.below(choices.len() as u32) as usize]
}

/// `#` and `.`: scattered blocks or a carved maze, with or without a border.
fn any_blocks(case: u32, rng: &mut Rng) -> Vec<Vec<char>> {
    let [width, height] = [0; 2].map(|_| 2 + rng.below(7));
    let mut rows: Vec<Vec<char>> = if rng.below(2) == 0 {
        let carved = text(
            &format!("width={width}&height={height}&seed={case}&braid={}", rng.below(2) * 50),
            Format::Txt,
        );
        carved.lines().map(|line| line.replace(' ', ".").chars().collect()).collect()
    } else {
        let (right, bottom) = (2 * width + rng.below(2), 2 * height + rng.below(2));
        let mut block = |x, y| if x % right == 0 || y % bottom == 0 || rng.below(10) < 3 { '#' } else { '.' };
        (0..=bottom).map(|y| (0..=right).map(|x| block(x, y)).collect()).collect()
    };
    if rng.below(4) == 0 {
        let (x, y) = (1 + rng.below(2 * width - 1), 1 + rng.below(2 * height - 1));
        rows[y as usize][x as usize] = pick(rng, &['#', '.']);
    }
    if rng.below(3) == 0 {
        rows = rows[1..rows.len() - 1].iter().map(|row| row[1..row.len() - 1].to_vec()).collect();
    }
    rows
}

fn dressed(rows: &[Vec<char>], rng: &mut Rng) -> String {
    let [wall, floor] = pick(
        rng,
        &[["#", "."], ["#", " "], ["1", "0"], ["X", "O"], ["%", "-"], ["█", "░"], ["W", "_"], ["*", "."]],
    );
    let symbol = |&block: &char| match block {
        '#' => wall.to_owned(),
        '.' => floor.to_owned(),
        mark => mark.into(),
    };
    let set = |quote: &str, joint: &str, [open, close]: [&str; 2]| {
        let item = |block: &char| format!("{quote}{}{quote}", symbol(block));
        let row =
            |row: &Vec<char>| format!("{open}{}{close}", Vec::from_iter(row.iter().map(item)).join(joint));
        Vec::from_iter(rows.iter().map(row)).join("\n")
    };
    let (plain, (width, height)) = (set("", "", ["", ""]), (rows[0].len(), rows.len()));
    match rng.below(9) {
        0 => format!("{height} {width}\n{plain}\n"),
        1 => format!("Maze 3\n\n{plain}\n").replace('\n', "\r\n"),
        2 => format!("char maze[{height}][{width}] = {{\n{}\n}};\n", set("'", ", ", ["    {", "},"])),
        3 => format!("String[] maze = {{\n{}\n}};\n", set("", "", ["    \"", "\","])),
        4 => format!("maze = [\n{}\n]\n", set("\"", ", ", ["    [", "],"])),
        5 if floor != " " => set("", pick(rng, &[",", ";", "\t", " "]), ["", ""]),
        6 => format!("\u{feff}{plain}\n\n"),
        _ => plain,
    }
}

#[test]
fn texts() {
    trial("texts", 4000, 98, |case, rng| {
        let mut rows = any_blocks(case, rng);
        let (width, mut blocks) = (rows[0].len(), rows.concat());
        let [start, step] = [blocks.len(), blocks.len() - 1].map(|count| rng.below(count as u32) as usize);
        let finish = (start + 1 + step) % blocks.len();
        [blocks[start], blocks[finish]] = pick(rng, &[['S', 'E'], ['A', 'B'], ['S', 'G'], ['S', 'F']]);
        rows = blocks.chunks(width).map(Vec::from).collect();
        let is_beside =
            |a: usize, b: usize| a.abs_diff(b) == width || a.abs_diff(b) == 1 && a / width == b / width;
        let beside =
            |at| Vec::from_iter((0..blocks.len()).filter(|&next| blocks[next] != '#' && is_beside(at, next)));
        let steps = Graph((0..blocks.len()).map(beside).collect()).distances(start)[finish];

        let file = dressed(&rows, rng);
        let link = read(&*file).ok()?.link;
        let (found, drawn) = (check(&link), text(&link, Format::Txt));
        let has_its_walls = drawn
            .lines()
            .map(|line| format!("{line:width$}"))
            .collect::<String>()
            .chars()
            .map(|block| block == '#')
            .eq(blocks.iter().map(|&block| block == '#'));
        let is_right = has_its_walls && found["steps"].as_u64() == steps.map(|steps| steps as u64);
        (found["has_ends"] == true || !has_its_walls).then_some(is_right)
    });
}

/// Most programs keep a JPEG's colours at half its resolution, and this encoder does not.
fn with_coarse_colour(picture: &DynamicImage) -> DynamicImage {
    let (fine, half) =
        (picture.to_rgb8(), picture.resize(picture.width() / 2, u32::MAX, FilterType::Triangle));
    let mut coarse = half.resize_exact(fine.width(), fine.height(), FilterType::Triangle).into_rgb8();
    for (pixel, own) in coarse.pixels_mut().zip(fine.pixels()) {
        let luma = |[red, green, blue]: [u8; 3]| {
            0.3 * f32::from(red) + 0.59 * f32::from(green) + 0.11 * f32::from(blue)
        };
        let lost = luma(own.0) - luma(pixel.0);
        pixel.0 = pixel.0.map(|value| (f32::from(value) + lost).round() as u8);
    }
    coarse.into()
}

fn as_jpeg(picture: &DynamicImage, rng: &mut Rng) -> Vec<u8> {
    let mut file = Vec::new();
    let encoder = image::codecs::jpeg::JpegEncoder::new_with_quality(&mut file, 50 + rng.below(45) as u8);
    let picture = if rng.coin() { &with_coarse_colour(picture) } else { picture };
    picture.to_rgb8().write_with_encoder(encoder).unwrap();
    file
}

/// Whether it has the passages of a maze, and its ends either way round.
fn is_the_maze(opened: &Opened, link: &str) -> Option<bool> {
    let (own, found) = (json(link), json(&opened.link));
    let ends = |maze: &Value| BTreeSet::from(["start", "finish"].map(|end| maze[end].as_u64()));
    let has_its_walls = passages(&own) == passages(&found);
    (!has_its_walls || !found["start"].is_null()).then(|| has_its_walls && ends(&own) == ends(&found))
}

#[test]
fn our_own_pictures_shrunk() {
    trial("shrunk to 6 to 8 pixels a cell", 600, 55, |case, rng| {
        let look = pick(rng, &["", "", "braid=40", "walls=blocks", "colours=night", "solution=1"]);
        let link = format!("width=11&height=9&seed={case}&ends=across&{look}");
        let whole = picture(&format!("{link}&cell-size=20"));
        let width = f64::from(whole.width()) * between(rng, 6.0, 8.0) / 20.0;
        let filter = pick(rng, &[FilterType::Triangle, FilterType::Lanczos3]);
        let file = as_jpeg(&whole.resize(width as u32, u32::MAX, filter), rng);
        reading(&file, Hints::default()).ok()?.maze.map_or(Some(false), |maze| is_the_maze(&maze, &link))
    });
}

#[test]
fn pictures_of_blocks() {
    trial("blocks", 1000, 80, |case, rng| {
        let (mut rows, scale, margin) = (any_blocks(case, rng), 1 + rng.below(9), rng.below(2) * 7);
        let (width, height) = (rows[0].len(), rows.len());
        for (y, inward) in [(0, 1), (height - 1, height - 2)] {
            let doors = Vec::from_iter((1..width - 1).filter(|&x| rows[inward][x] == '.'));
            rows[y][*doors.get(rng.below(doors.len().max(1) as u32) as usize)?] = '.';
        }
        let has_border = rows.iter().all(|row| row[0] == '#' && row[width - 1] == '#');
        let margin = margin * u32::from(has_border);
        let block = |x: u32, y: u32| {
            rows.get((y.checked_sub(margin)? / scale) as usize)?
                .get((x.checked_sub(margin)? / scale) as usize)
        };
        let [across, down] = [width, height].map(|blocks| blocks as u32 * scale + 2 * margin);
        let picture = image::GrayImage::from_fn(across, down, |x, y| {
            [if block(x, y) == Some(&'#') { 0 } else { 255 }].into()
        });
        let file =
            saved(&picture.into(), pick(rng, &[ImageFormat::Png, ImageFormat::Bmp, ImageFormat::WebP]));

        let reading = reading(&file, Hints::default()).ok()?;
        let Some(maze) = reading.maze else { return reading.way.map(|_| false) };
        let drawn = text(&maze.link, Format::Txt);
        let walls = |row: &str| Vec::from_iter(format!("{row:width$}").chars().map(|block| block == '#'));
        Some(drawn.lines().map(walls).eq(rows.iter().map(|row| walls(&String::from_iter(row)))))
    });
}

fn scenes(grids: &[&str], setting: Setting, cases: u32, least_percent: u32) {
    trial(&format!("{}, {setting:?}", grids.join(" or ")), cases, least_percent, |case, rng| {
        let (grid, width, height) = (pick(rng, grids), 6 + rng.below(7), 5 + rng.below(5));
        let size = if grid == "circle" {
            format!("height={}", height - 1)
        } else {
            format!("width={width}&height={height}")
        };
        let link = format!("grid={grid}&{size}&seed={case}&ends=across");
        let pitch = if grid == "square" { between(rng, 12.0, 24.0) } else { between(rng, 18.0, 28.0) };
        let scene = Scene::of(&crate::Maze::new(&recipe(&link)).unwrap(), setting, pitch, rng);
        let file = if rng.below(2) == 0 {
            as_jpeg(&scene.picture, rng)
        } else {
            saved(&scene.picture, ImageFormat::Bmp)
        };

        let reading = reading(&file, Hints::default()).ok()?;
        if reading.maze.as_ref().is_some_and(|maze| is_the_maze(maze, &link) == Some(false)) {
            return Some(false);
        }
        (!reading.ends.contains(&None)).then(|| reading.way.is_some_and(|way| scene.is_solved_by(&way)))
    });
}

const OTHER_GRIDS: &[&str] = &["hex", "circle", "triangle"];

#[test]
fn clean_pictures() {
    scenes(&["square"], Setting::Clean, 200, 95);
    scenes(OTHER_GRIDS, Setting::Clean, 100, 80);
}

#[test]
fn screenshots() {
    scenes(&["square"], Setting::Screenshot, 100, 90);
    scenes(OTHER_GRIDS, Setting::Screenshot, 50, 80);
}

#[test]
fn scans() {
    scenes(&["square"], Setting::Scan, 100, 90);
}

#[test]
fn photographs() {
    scenes(&["square"], Setting::Photograph, 100, 90);
    scenes(OTHER_GRIDS, Setting::Photograph, 50, 80);
}

#[test]
fn drawings_by_hand() {
    scenes(&["square"], Setting::HandDrawn, 100, 85);
}
