//! Mazes in pictures, scaled and compressed by a library that we did not write.

use super::*;
use image::imageops::FilterType;
use image::{DynamicImage, ImageFormat, Rgb, RgbImage};

fn picture(link: &str) -> DynamicImage {
    image::load_from_memory(&bytes(link, Format::Png)).unwrap()
}

/// With no recipe in it.
fn saved(picture: &DynamicImage, format: ImageFormat) -> Vec<u8> {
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
fn a_picture_of_anything_else_is_refused() {
    for link in ["grid=hex", "grid=triangle", "grid=circle", "weave=70", "walls=rounded"] {
        assert!(
            refusal(saved(&picture(&format!("seed=1&width=12&height=9&{link}")), ImageFormat::Png))
                .starts_with("the file is"),
            "{link}"
        );
    }
    let squared_paper =
        RgbImage::from_fn(201, 141, |x, y| Rgb([if x % 20 == 0 || y % 20 == 0 { 0 } else { 255 }; 3]));
    assert!(refusal(saved(&squared_paper.into(), ImageFormat::Png)).contains("no square maze"));
}
