//! Frames and recordings. tests/readers plays a GIF in a program that is not ours.

use super::*;

fn bytes(link: &str, format: Format) -> Vec<u8> {
    let mut bytes = Vec::new();
    recipe(link).export(format, &mut bytes).unwrap_or_else(|error| panic!("{link}: {error}"));
    bytes
}

fn pixels(link: &str) -> image::RgbImage {
    image::load_from_memory(&bytes(link, Format::Png)).unwrap().into_rgb8()
}

#[test]
fn a_frame_shows_just_the_cells_that_the_trace_has_visited() {
    let link = "width=9&height=6&seed=oak";
    let events = Vec::from_iter(
        text(link, Format::Trace).lines().map(|line| serde_json::from_str::<Value>(line).unwrap()),
    );
    for step in [0, 1, 7, 30, events.len()] {
        let visited = Vec::from_iter(
            events[..step].iter().map(|event| number(event.get("to").unwrap_or(&event["cell"]))),
        );
        let frame = pixels(&format!("{link}&step={step}"));
        // The amber of a hunt leaves the red of grey and of white much as it was.
        let corners = |cell: u32| {
            [(5, 5), (26, 5), (5, 26), (26, 26)]
                .map(|(x, y)| frame.get_pixel(32 + cell % 9 * 32 + x, 32 + cell / 9 * 32 + y))
        };
        let is_grey = |cell: usize| corners(cell as u32).iter().all(|pixel| pixel[0] < 232);
        assert!((0..54).all(|cell| is_grey(cell) != visited.contains(&cell)), "step {step}");
    }
    assert_eq!(pixels(&format!("{link}&step={}", events.len() + 1)), pixels(link));
    assert_eq!(pixels(&format!("{link}&step=4000000000")), pixels(link));
}

#[test]
fn a_frame_of_a_comparison_has_both_mazes() {
    let (both, right) = (
        pixels("kind=compare&width=6&height=5&seed=1&step=12"),
        pixels("algorithm=backtracker&ends=corners&width=6&height=5&seed=1&step=12"),
    );
    assert_eq!(
        image::imageops::crop_imm(&both, right.width(), 0, right.width(), right.height()).to_image(),
        right
    );
    let caption = image::imageops::crop_imm(&both, 0, right.height(), right.width(), 44).to_image();
    assert!(caption.pixels().filter(|pixel| pixel[0] < 128).count() > 100);
}

#[test]
fn the_first_maze_is_recorded_in_under_a_megabyte() {
    assert!((0..3).all(|seed| bytes(&format!("seed={seed}"), Format::Gif).len() < 1_000_000));
}

#[test]
fn what_is_too_large_to_record_is_refused_by_its_cause() {
    let refusal = |link| recipe(link).export(Format::Gif, &mut Vec::new()).unwrap_err().to_string();
    assert!(refusal("width=600&height=600&seed=1").contains("250,000"));
    assert!(refusal("cell-size=100&seed=1").contains("cell-size"));
}
