//! Mazes in pictures, scaled and compressed by a library that we did not write.

use super::*;
use image::imageops::FilterType;
use image::{DynamicImage, ImageFormat, Rgb, RgbImage};

pub(super) fn reading(file: &[u8], hints: Hints) -> crate::base::error::Result<open::picture::Reading> {
    match open::read_at_once(file.into(), hints)? {
        Found::Picture(reading, _) => Ok(*reading),
        Found::Maze(_) => panic!("it was not read as a picture"),
    }
}

pub(super) fn picture(link: &str) -> DynamicImage {
    image::load_from_memory(&bytes(link, Format::Png)).unwrap()
}

/// With no recipe in it.
pub(super) fn saved(picture: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut file = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn our_own_picture_reads_back(width in 5..16, height in 4..12, seed in 0..999, scale in 0.55..1.4f64, is_jpeg: bool, look in select(&["", "braid=40", "solution=1", "walls=blocks", "colours=night", "colours=parchment&walls=blocks"][..])) {
        let link = format!("width={width}&height={height}&seed={seed}&ends=across&{look}");
        let whole = picture(&link);
        let scaled = whole.resize((f64::from(whole.width()) * scale) as u32, u32::MAX, FilterType::Triangle);
let (own, opened) = (json(&link), json(&link_of(saved(&scaled, if is_jpeg { ImageFormat::Jpeg } else { ImageFormat::Png }))));
        prop_assert_eq!((passages(&opened), &opened["start"], &opened["finish"]), (passages(&own), &own["start"], &own["finish"]));
    }
}

#[test]
fn blocks_read_at_any_scale_as_their_text_does() {
    for drawing in [
        "### ######\n#      # #\n## ### # #\n#   #    #\n# #   ## #\n####### ##",
        "######### ###\n#    #      #\n# ### # #####\n#     #     #\n####### ### #\n# #   # # # #\n# # # # # # #\n#           #\n# ###########",
        &text("width=9&height=7&seed=1&ends=across", Format::Txt),
    ] {
        let rows = Vec::from_iter(drawing.lines().map(str::as_bytes));
        for (scale, margin) in [(1, 0), (2, 0), (7, 0), (12, 30)] {
            let is_wall = |x: u32, y: u32| {
                Some(
                    *rows
                        .get((y.checked_sub(margin)? / scale) as usize)?
                        .get((x.checked_sub(margin)? / scale) as usize)?
                        == b'#',
                )
            };
            let [width, height] =
                [rows[0].len(), rows.len()].map(|blocks| blocks as u32 * scale + 2 * margin);
            let picture = RgbImage::from_fn(width, height, |x, y| {
                Rgb([if is_wall(x, y) == Some(true) { 0 } else { 255 }; 3])
            });
            assert_eq!(link_of(saved(&picture.into(), ImageFormat::Png)), link_of(drawing), "{scale}");
        }
    }
}

#[test]
fn lines_between_the_blocks_change_nothing() {
    let drawing = text("width=9&height=7&seed=1&ends=across", Format::Txt);
    let rows = Vec::from_iter(drawing.lines().map(str::as_bytes));
    let shade = |x: u32, y: u32| match rows[y as usize / 20][x as usize / 20] {
        b'#' => 0,
        _ if x.is_multiple_of(20) || y.is_multiple_of(20) => 100,
        _ => 255,
    };
    let picture = RgbImage::from_fn(19 * 20, 15 * 20, |x, y| Rgb([shade(x, y); 3]));
    assert_eq!(link_of(saved(&picture.into(), ImageFormat::Png)), link_of(&*drawing));
}

#[test]
fn walls_that_are_pale_or_of_another_colour_are_walls_and_ones_that_fade_away_are_refused() {
    let link = "width=12&height=10&seed=1&ends=across&cell-size=30";
    let repainted = |paint: &dyn Fn(u32, u32) -> [u8; 3]| {
        let mut picture = picture(link).into_rgb8();
        let (right, bottom) = (picture.width() - 45, picture.height() - 45);
        for (x, y, pixel) in picture.enumerate_pixels_mut() {
            if (45..right).contains(&x)
                && (45..bottom).contains(&y)
                && pixel.0.iter().all(|&value| value < 60)
            {
                pixel.0 = paint(x, y);
            }
        }
        saved(&picture.into(), ImageFormat::Bmp)
    };
    let paints: [&dyn Fn(u32, u32) -> [u8; 3]; 3] =
        [&|_, _| [170; 3], &|_, _| [100, 190, 255], &|_, y| if y < 180 { [255, 200, 0] } else { [0; 3] }];
    for paint in paints {
        let opened = read(repainted(paint)).map(|opened| passages(&json(&opened.link)));
        assert_eq!(opened, Ok(passages(&json(link))), "{:?}", paint(0, 0));
    }
    let glare =
        |x: u32, y: u32| [(380.0 - 3.0 * (f64::from(x) - 210.0).hypot(f64::from(y) - 180.0)) as u8; 3];
    assert!(refusal(repainted(&glare)).contains("too unclear"));
}

#[test]
fn no_square_grid_is_found_in_any_other_maze() {
    for link in ["grid=hex", "grid=triangle", "grid=circle", "weave=70", "walls=rounded"] {
        let file = saved(&picture(&format!("seed=1&width=12&height=9&{link}")), ImageFormat::Png);
        assert!(!reading(&file, Hints::default()).is_ok_and(|reading| reading.maze.is_some()), "{link}");
    }
}

#[test]
fn each_refusal_has_its_own_cause() {
    let drawn = |size: u32, is_ink: &dyn Fn(u32, u32) -> bool| {
        saved(
            &RgbImage::from_fn(size, size, |x, y| Rgb([if is_ink(x, y) { 0 } else { 255 }; 3])).into(),
            ImageFormat::Png,
        )
    };
    let svg = |body: &str| {
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="99" height="99">{body}</svg>"#).into()
    };
    let tiny = picture("grid=circle&height=12&seed=1").resize(100, 100, FilterType::Triangle);
    for (file, cause) in [
        (drawn(201, &|x, y| x % 20 == 0 || y % 20 == 0), "no maze was found"),
        (drawn(50, &|_, _| false), "all of one shade"),
        (
            svg(
                r#"<pattern id="p" width="5000" height="5000"><path d="M0 0h9v9"/></pattern><path d="M0 0h9v9" fill="url(#p)"/>"#,
            ),
            "too many layers",
        ),
        (
            svg(
                r#"<filter id="f"><feMorphology radius="20"/></filter><path d="M0 0h9v9" filter="url(#f)"/>"#,
            ),
            "has filters",
        ),
        (drawn(3, &|x, _| x == 1), "only 3 × 3 pixels"),
        (saved(&tiny, ImageFormat::Png), "too small or blurred"),
        (drawn(50, &|x, _| x == 1)[..60].into(), "cut off"),
    ] {
        let refusal = refusal(file);
        assert!(refusal.contains(cause), "{cause}: {refusal}");
    }
}
