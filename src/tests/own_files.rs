//! A book with someone's own pictures and font, and a book's JSON after someone has edited it.

use super::books::{book, findings};
use super::*;
use crate::base::attachment::FileId;
use crate::files::open::{self, Hints};
use image::{ImageFormat, RgbImage};
use std::io::Cursor;

pub(super) const ARABIC: &[u8] = include_bytes!("../../tests/readers/fonts/arabic.ttf");
const CHINESE: &[u8] = include_bytes!("../../tests/readers/fonts/chinese.otf");

pub(super) fn picture(side: u32, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    RgbImage::from_fn(side, side, |x, y| [x as u8, y as u8, 90].into()).write_to(&mut file, format).unwrap();
    file.into_inner()
}

#[test]
fn a_picture_under_300_dpi_is_told_by_its_page() {
    let [small, large] = [100, 900].map(|side| crate::attach(&picture(side, ImageFormat::Png)).unwrap());
    let plain = "v=2&pack=farm&pages=24&paper=8.5x11";
    assert_eq!(findings(&format!("{plain}&hero={large}")), "");
    let told = findings(&format!("{plain}&hero={small}"));
    assert!(told.contains("Page 3: A picture prints at") && told.contains("100 × 100 pixels"), "{told}");
    assert!(findings(&format!("{plain}&cover-picture={large}")).starts_with("Cover: A picture prints at"));
}

#[test]
fn a_large_photograph_is_not_shrunk_under_300_dpi() {
    let mut file = Cursor::new(Vec::new());
    image::GrayImage::new(5700, 3800).write_to(&mut file, ImageFormat::Png).unwrap();
    assert_eq!(
        findings(&format!("pages=24&paper=a4&backdrop={}", crate::attach(file.get_ref()).unwrap())),
        ""
    );
}

#[test]
fn a_damaged_file_is_refused_with_its_cause() {
    let [png, jpeg] = [ImageFormat::Png, ImageFormat::Jpeg].map(|format| picture(200, format));
    for (file, words) in [
        (&b""[..], "empty"),
        (&png[..png.len() / 2], "damaged"),
        (&jpeg[..jpeg.len() / 2], "damaged"),
        (&ARABIC[..ARABIC.len() / 2], "damaged"),
        (&CHINESE[..CHINESE.len() - 900], "damaged"),
        (b"wOF2 and so on", "WOFF"),
        (b"Dear printer,", "not a PNG"),
        (br#"<svg xmlns="http://www.w3.org/2000/svg"><text>Hi</text></svg>"#, "outlines"),
        (&vec![0; 25_000_001], "25 MB"),
    ] {
        let refusal = crate::attach(file).unwrap_err().to_string();
        assert!(refusal.contains(words), "{words}: {refusal}");
    }
}

#[test]
fn a_font_with_stray_bytes_prints_or_is_refused() {
    let mut rng = crate::base::rng::Rng::new("fonts", 0);
    for (font, title) in [(ARABIC, "المتاهة"), (CHINESE, "迷宫")].repeat(40) {
        let mut font = font.to_vec();
        for _ in 0..6 {
            let place = rng.index(font.len());
            font[place] = rng.index(256) as u8;
        }
        let Ok(name) = crate::attach(&font) else { continue };
        let (link, mut pdf) = (format!("kind=book&seed=1&count=1&font={name}&title={title}"), Vec::new());
        match recipe(&link).export(Format::Pdf, &mut pdf) {
            Ok(()) => assert!(pdf.trim_ascii_end().ends_with(b"%%EOF")),
            Err(refusal) => assert!(refusal.to_string().contains("font"), "{refusal}"),
        }
    }
}

#[test]
fn a_link_without_its_files_is_not_printed() {
    let link = format!("kind=book&seed=1&count=1&hero={}", FileId(7));
    let refusal = recipe(&link).export(Format::Pdf, &mut Vec::new()).unwrap_err();
    assert!(refusal.to_string().contains("Open the book's project file"), "{refusal}");
}

#[test]
fn an_edited_list_of_puzzles_is_followed() {
    let link = "v=2&kind=book&seed=1&pack=ocean&count=4";
    let mut listing = json(link);
    let links = |listing: &Value| {
        Vec::from_iter(listing["puzzles"].as_array().unwrap().iter().map(|puzzle| puzzle["link"].to_string()))
    };
    let puzzles = listing["puzzles"].as_array_mut().unwrap();
    puzzles.swap(0, 3);
    puzzles.remove(1);
    puzzles[1]["heading"] = "Mine".into();
    let kept = links(&listing);
    let stranger = "seed=9&width=7&height=7&ends=corners";
    listing["puzzles"].as_array_mut().unwrap().push(serde_json::json!({ "link": stranger }));

    let opened = open::read_at_once(listing.to_string().into(), Hints::default()).unwrap();
    let link = opened.into_maze().unwrap().link;
    let again = json(&link);
    assert_eq!(links(&again)[..3], kept);
    assert_eq!(json(again["puzzles"][3]["link"].as_str().unwrap())["passages"], json(stranger)["passages"]);
    assert_eq!(book(&link).heading_of(1).unwrap(), "Mine");
}
