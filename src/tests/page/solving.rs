//! The Solve tab: a picture with its reading over it, the corrections, and the box for text.

use super::*;
use crate::page::app::Spread;
use image::{DynamicImage, ImageFormat, Rgb, RgbImage};

/// As a screenshot would have it, with no recipe inside.
fn picture_of(link: &str, change: impl FnOnce(&mut RgbImage)) -> Vec<u8> {
    let (mut png, mut file) = (Vec::new(), std::io::Cursor::new(Vec::new()));
    recipe(link).export(Format::Png, &mut png).unwrap();
    let mut picture = image::load_from_memory(&png).unwrap().into_rgb8();
    change(&mut picture);
    DynamicImage::from(picture).write_to(&mut file, ImageFormat::Bmp).unwrap();
    file.into_inner()
}

const ROUND: &str = "grid=circle&height=4&seed=1&cell-size=24";
const SQUARE: &str = "width=7&height=6&seed=2&ends=across&cell-size=20";

fn red_pixels(pixels: &[u8], channels: usize) -> usize {
    pixels.chunks(channels).filter(|pixel| pixel[0] > 200 && pixel[1] < 60 && pixel[2] < 60).count()
}

impl Visitor {
    /// Through places given as shares of the picture on the canvas.
    fn drag_over(&mut self, Spread { place, .. }: &Spread, shares: &[(f64, f64)]) {
        let contacts = std::iter::once(Contact::Down).chain(std::iter::repeat(Contact::Move));
        for (contact, (x, y)) in contacts.zip(shares).chain([(Contact::Up, shares.last().unwrap())]) {
            let at = place.origin() + (x * place.width(), y * place.height());
            self.send(Message::Pointer(Pointer { contact, id: 1, at, is_touch: true }));
        }
    }

    fn shows_a_way(&mut self) -> bool {
        red_pixels(&self.app.take_spread().unwrap().pixels, 4) > 50
    }
}

#[test]
fn a_round_maze_takes_two_taps_and_a_painted_wall_and_downloads_its_way() {
    let mut visitor = Visitor::at("tab=solve");
    let file = picture_of(ROUND, |_| ());
    visitor.drop_file("my <maze>.bmp", file.clone());
    assert_eq!(visitor.shown("#narration"), "Tap the start, and then the finish.");
    let spread = visitor.app.take_spread().unwrap();
    visitor.press("png");
    assert!(visitor.shown("#problem").contains("No way has been found") && visitor.downloads.is_empty());

    visitor.drag_over(&spread, &[(0.01, 0.01)]);
    assert!(visitor.shown("#problem").starts_with("Start place is not on the maze's floor"));
    visitor.drag_over(&spread, &[(0.5, 0.5)]);
    visitor.drag_over(&spread, &[(0.52, 0.13)]);
    assert!(visitor.shown("#narration").starts_with("Solved") && visitor.shows_a_way());
    visitor.press("png");
    let (solved, source) =
        (image::load_from_memory(&visitor.downloads[0]).unwrap(), image::load_from_memory(&file).unwrap());
    assert!(solved.width() == source.width() && red_pixels(solved.as_bytes(), 3) > 50);

    visitor.set("review-tool", "add-wall");
    visitor.drag_over(&spread, &[(0.0, 0.3), (0.5, 0.3), (0.99, 0.3)]);
    assert!(visitor.shown("#understood").contains("No way") && !visitor.shows_a_way());
    visitor.press("undo");
    assert!(visitor.shows_a_way());

    visitor.send(Message::Do(key("n", false)));
    visitor.click("#tab-watch");
    assert!(!visitor.app.shows_spread());
    visitor.click("#tab-solve");
    assert!(visitor.shows_a_way());
    visitor.press("close-picture");
    assert!(!visitor.app.shows_spread());
}

#[test]
fn a_square_maze_in_a_picture_is_opened_too_and_its_corrections_are_one_piece_of_work() {
    let mut visitor = Visitor::at("seed=1");
    visitor.drop_file("a.bmp", picture_of(SQUARE, |_| ()));
    let walls = |link: &str| json(link)["passages"].clone();
    assert_eq!((visitor.tab(), walls(&visitor.address())), ("solve".into(), walls(SQUARE)));
    assert!(visitor.shows_a_way());
    visitor.set("start-pixel", "70, 70");
    assert_ne!(json(&visitor.address())["start"], json(SQUARE)["start"]);
    visitor.set("finish-pixel", "9999,1");
    assert!(visitor.shown("#problem").contains("lies outside"));
    assert_eq!(visitor.work.len(), 1);
    visitor.press("edit-its-walls");
    assert_eq!([visitor.field("edit-walls"), visitor.field("show-picture")], ["1", "0"]);
}

#[test]
fn a_picture_that_is_refused_stays_to_be_corrected_and_never_becomes_a_shape() {
    let mut visitor = Visitor::at("tab=solve");
    let before = visitor.address();
    let blob = |picture: &mut RgbImage| {
        *picture = RgbImage::from_fn(90, 90, |x, y| {
            Rgb([if x.abs_diff(45).pow(2) + y.abs_diff(45).pow(2) < 900 { 0 } else { 255 }; 3])
        })
    };
    visitor.drop_file("blob.bmp", picture_of(SQUARE, blob));
    assert!(visitor.shown("#problem").contains("maze was found") && visitor.app.take_spread().is_some());
    assert_eq!(visitor.address(), before);
}

#[test]
fn a_crop_picks_one_of_two_mazes() {
    let (mut visitor, other) = (Visitor::at("tab=solve"), "width=7&height=6&seed=3&ends=across&cell-size=20");
    let beside = image::load_from_memory(&picture_of(other, |_| ())).unwrap().into_rgb8();
    let both = |picture: &mut RgbImage| {
        let mut sheet = RgbImage::from_pixel(3 * beside.width(), beside.height(), Rgb([255; 3]));
        image::imageops::replace(&mut sheet, picture, 0, 0);
        image::imageops::replace(&mut sheet, &beside, (2 * beside.width()).into(), 0);
        *picture = sheet;
    };
    visitor.drop_file("two.bmp", picture_of(SQUARE, both));
    assert!(visitor.shown("#understood").contains("more than one maze"));
    visitor.set("review-tool", "crop");
    for (link, left) in [(SQUARE, 0.0), (other, 0.5)] {
        visitor.press("reset-reading");
        let spread = visitor.app.take_spread().unwrap_or_else(|| panic!("{link}"));
        visitor.drag_over(&spread, &[(left, 0.0), (left + 0.2, 0.5), (left + 0.5, 1.0)]);
        assert_eq!(json(&visitor.address())["passages"], json(link)["passages"]);
    }
}

#[test]
fn a_text_that_is_unclear_is_settled_or_mended_in_its_box() {
    let mut visitor = Visitor::at("tab=solve");
    visitor.drop_file("a.txt", "0110\n1001\n0111");
    assert!(visitor.shown("#problem").contains("Say which with “Wall character”"));
    assert_eq!(visitor.field("maze-text"), "0110\n1001\n0111");
    visitor.set("wall-character", "1");
    assert!(visitor.shown("#understood").contains("\"1\" for walls") && visitor.shown("#problem").is_empty());
    visitor.type_slowly("maze-text", &["S110\n0001\n010E"]);
    visitor.press("solve-text");
    assert!(visitor.shown("#narration").ends_with("5 steps of one block."));
    visitor.set("moves", "SEEE");
    assert_eq!(visitor.shown("#narration"), "The moves fail: move 4, E, meets a wall at 2,1.");
}

#[test]
fn a_tap_adds_a_part_of_a_picture_to_a_shape_and_undo_takes_it_back() {
    let mut visitor = Visitor::at("tab=print");
    let is_ink = |x: u32, y: u32| (20..80).contains(&x) && ((40..90).contains(&y) || (8..14).contains(&y));
    let rgba = (0..10_000)
        .flat_map(|at| if is_ink(at % 100, at / 100) { [0, 0, 0, 255] } else { [255; 4] })
        .collect();
    let Message::File(file) = visitor.file("a.png", "", Some(control("mask"))) else { unreachable!() };
    visitor.send(Message::Decoded(Ok(crate::model::shape::Pixels { width: 100, height: 100, rgba }), file));
    let pixels = |visitor: &Visitor| recipe(&visitor.address()).request().mask.as_ref().unwrap().count();
    assert_eq!(pixels(&visitor), 60 * 50);
    visitor.set("pick-parts", "1");
    let spread = visitor.app.take_spread().unwrap();
    visitor.drag_over(&spread, &[(0.5, 0.1)]);
    assert_eq!(pixels(&visitor), 60 * 56);
    visitor.press("undo");
    assert_eq!(pixels(&visitor), 60 * 50);
    visitor.drag_over(&spread, &[(0.5, 0.1)]);
    visitor.drag_over(&spread, &[(0.5, 0.1)]);
    assert_eq!(pixels(&visitor), 60 * 50);
}
