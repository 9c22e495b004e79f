//! Shapes from text, pixels and paint.

use super::*;
use crate::base::keyword::Keyword;
use crate::base::rng::Rng;
use crate::model::grid::{Grid, Tiling};
use crate::model::shape::{self, Stencil};

fn from_file(bytes: &[u8]) -> crate::base::error::Result<Stencil> {
    shape::text_file::from_text(&crate::base::text::decode(bytes)?)
}

fn drawn(stencil: &Stencil) -> String {
    let row = |y| (0..stencil.width).map(|x| if stencil.has(x, y) { '#' } else { '-' }).collect::<String>();
    (0..stencil.height).map(row).collect::<Vec<_>>().join("/")
}

#[test]
fn a_text_file_reads_the_same_however_it_was_saved() {
    for plain in ["X..X\n....\n..XX\n", " ##.\n#é##\n##\n"] {
        let utf16 =
            |text: String, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
        let forms: [Vec<u8>; 10] = [
            plain.to_lowercase().into(),
            plain.replace('\n', "\r\n").into(),
            plain.replace('\n', "\r").into(),
            plain.replace('\n', "  \t\n").into(),
            format!("\u{feff}{plain}\n\n \n").into(),
            plain.trim_end().into(),
            plain.chars().map(|c| c as u8).collect(),
            utf16(format!("\u{feff}{plain}"), u16::to_le_bytes),
            utf16(format!("\u{feff}{plain}"), u16::to_be_bytes),
            utf16(plain.into(), u16::to_le_bytes),
        ];
        for form in forms {
            assert_eq!(drawn(&from_file(&form).unwrap()), "-##-/####/##--", "{form:?}");
        }
    }
}

#[test]
fn a_file_with_no_shape_says_why() {
    for (bytes, cause) in [(&b"\n \n"[..], "empty"), (b"XX\nXX", "no cell"), (b"\0\0\x01\x02", "neither")] {
        assert!(from_file(bytes).unwrap_err().to_string().contains(cause), "{cause}");
    }
}

#[test]
fn islands_are_joined_by_the_shortest_bridges() {
    let mask = from_file(b"##   ##\n##   ##\n\n\n     ##").unwrap().encode();
    let maze = json(&format!("mask={mask}&seed=1"));
    assert_eq!((number(&maze["width"]), number(&maze["height"])), (7, 5));
    assert_eq!(maze["cells"].as_array().unwrap().len(), 10 + 3 + 2);
    assert!(Graph::of(&maze).is_spanning_tree());
}

#[test]
fn suggested_ends_open_on_the_outside_and_not_into_a_hole() {
    let mask = from_file(b"#######\n#######\n##   ##\n#######\n#######").unwrap().encode();
    for seed in 0..30 {
        let maze = json(&format!("mask={mask}&seed={seed}&ends=suggested"));
        for end in ["start", "finish"] {
            let [x, y] = [0, 1].map(|axis| maze["cells"][number(&maze[end])][axis].as_f64().unwrap());
            assert!([0.5, 6.5].contains(&x) || [0.5, 4.5].contains(&y));
        }
    }
}

#[test]
fn a_picture_gives_its_opaque_part_or_what_differs_from_its_border() {
    for (ground, ink) in [
        ([255, 255, 255, 255], [0, 0, 0, 255]),
        ([0, 0, 90, 255], [0, 90, 0, 255]),
        ([9, 9, 9, 0], [9, 9, 9, 255]),
    ] {
        let pixels =
            (0..20).flat_map(|n| if [6, 7, 12, 17].contains(&n) { ink } else { ground }).collect::<Vec<u8>>();
        assert_eq!(
            drawn(
                &shape::Pixels { width: 5, height: 4, rgba: pixels }
                    .trace(&Default::default())
                    .unwrap()
                    .stencil
            ),
            "-----/-##--/--#--/--#--"
        );
    }
}

#[test]
fn a_picture_keeps_its_proportions_on_every_grid() {
    let disc = Stencil::new(200, 100, false, |x, y| (f64::from(x) - 100.0).hypot(f64::from(y) - 50.0) < 45.0)
        .encode();
    for grid in GRIDS {
        let maze = json(&format!("mask={disc}&grid={grid}&width=90&height=60&seed=1"));
        let [across, down] = [0, 1].map(|axis| {
            let places = maze["cells"].as_array().unwrap().iter().map(|cell| cell[axis].as_f64().unwrap());
            places.clone().fold(f64::MIN, f64::max) - places.fold(f64::MAX, f64::min)
        });
        assert!((across / down - 1.0).abs() < 0.06, "{grid}: {across} by {down}");
    }
}

#[test]
fn painted_cells_come_back_exactly_through_a_link() {
    for &tiling in Tiling::ALL {
        let (grid, mut rng) = (Grid::new(tiling, 31, 26), Rng::from_number(1));
        let mut cells = grid.cells.clone();
        for cell in grid.cells.iter() {
            if rng.coin() {
                cells.remove(cell);
            }
        }
        let stencil = Stencil::decode(&Stencil::of_cells(&grid, &cells).encode()).unwrap();
        assert_eq!(finish(async move |pace| stencil.cells(&grid, false, pace).await), cells, "{tiling:?}");
    }
}

#[test]
fn any_two_symbols_or_a_spreadsheet_give_their_shape() {
    let ring = |inside: &str, outside: &str, joint: &str| {
        let row = |row: &str| {
            Vec::from_iter(row.chars().map(|symbol| if symbol == '#' { inside } else { outside })).join(joint)
        };
        ["-###-", "##-##", "-###-"].map(row).join("\n")
    };
    for (inside, outside, joint) in [
        ("1", "0", ""),
        ("1", "0", " "),
        ("1", "0", ","),
        ("⬛", "⬜", ""),
        ("█", "░", ""),
        ("a", "b", ""),
        ("x", "", ","),
        ("x", "", "\t"),
        ("X", "", ";"),
        ("❤️", " ", ""),
    ] {
        assert_eq!(
            drawn(&from_file(ring(inside, outside, joint).as_bytes()).unwrap()),
            "-###-/##-##/-###-",
            "{inside}{joint}{outside}"
        );
    }
    assert!(from_file(b"##\n##").unwrap().is_full());
    assert!(from_file(b"<svg>\n</svg>").unwrap_err().to_string().contains("SVG"));
}

#[test]
fn a_picture_gives_its_subject_however_it_was_made() {
    let is_in = |x: i32, y: i32, by: i32| {
        (70 + by..110 - by).contains(&x) && (45 + by..135 - by).contains(&y)
            || (70 + by..170 - by).contains(&x) && (100 + by..135 - by).contains(&y)
    };
    let is_on_the_sheet = |x: i32, y: i32| (25..215).contains(&(x + y / 20)) && (18..165).contains(&y);
    let grey = |shade: i32| [shade as u8, shade as u8, shade as u8, 255];
    type Paint<'a> = &'a dyn Fn(i32, i32) -> [u8; 4];
    let pictures: [(&str, Paint); 12] = [
        ("chequers", &|x, y| grey(if is_in(x, y, 0) { 0 } else { 255 - 50 * ((x / 8 + y / 8) % 2) })),
        ("credit bar", &|x, y| grey(if is_in(x, y, 0) || y > 160 { 0 } else { 255 })),
        ("patch of shade", &|x, y| {
            grey(if is_in(x, y, 0) {
                0
            } else if (70..170).contains(&x) && (145..160).contains(&y) {
                170
            } else {
                255
            })
        }),
        ("gap", &|x, y| {
            grey(if is_in(x, y, 0) && !is_in(x, y, 2) && !(80..84).contains(&y) { 0 } else { 255 })
        }),
        ("title", &|x, y| {
            grey(if is_in(x, y, 0) || (80..160).contains(&x) && x % 9 < 5 && (20..30).contains(&y) {
                0
            } else {
                255
            })
        }),
        ("windows", &|x, y| {
            let is_a_window = (108..122).contains(&y)
                && (80..160).contains(&x)
                && [x % 20 % 13, (y - 108) % 13].contains(&0);
            grey(if is_in(x, y, 0) && !is_in(x, y, 2) || is_a_window { 0 } else { 255 })
        }),
        ("shadow", &|x, y| match is_on_the_sheet(x, y) {
            true => grey(if is_in(x, y, 0) { 20 } else { 220 - 12 * (y - 140).min(x - 150).clamp(0, 8) }),
            false => [110, 70, 40, 255],
        }),
        ("outline", &|x, y| grey(if is_in(x, y, 0) && !is_in(x, y, 2) { 0 } else { 255 })),
        ("frame", &|x, y| grey(if is_in(x, y, 0) || x.min(y) < 2 || x > 237 || y > 177 { 0 } else { 255 })),
        ("desk", &|x, y| {
            if is_in(x, y, 0) {
                grey(20)
            } else if is_on_the_sheet(x, y) {
                grey(235)
            } else {
                [110, 70, 40, 255]
            }
        }),
        ("clear margin", &|x, y| {
            if is_on_the_sheet(x, y) { grey(if is_in(x, y, 0) { 0 } else { 255 }) } else { [0; 4] }
        }),
        ("uneven light", &|x, y| grey(if is_in(x, y, 0) { 25 } else { 250 - x / 2 })),
    ];
    for (name, paint) in pictures {
        let rgba = (0..240 * 180).flat_map(|pixel| paint(pixel % 240, pixel / 240)).collect();
        let found =
            shape::Pixels { width: 240, height: 180, rgba }.trace(&Default::default()).unwrap().stencil;
        let wrong = (0..240 * 180)
            .filter(|pixel| {
                found.has(pixel % 240, pixel / 240) != is_in((pixel % 240) as i32, (pixel / 240) as i32, 0)
            })
            .count();
        assert!(wrong < 60, "{name}: {wrong}");
    }
}

#[test]
fn a_bus_is_no_frame_round_its_windows() {
    let is_in = |x: i32, y: i32, by: i32| {
        (10 + by..230 - by).contains(&x) && (20 + by..140 - by).contains(&y)
            || [60, 180].iter().any(|wheel| (x - wheel).pow(2) + (y - 140).pow(2) < (22 - by).pow(2))
    };
    let is_a_window = |x: i32, y: i32| (40..70).contains(&y) && (30..210).contains(&x) && x % 30 > 8;
    let paint = |x, y| {
        if is_in(x, y, 0) && !is_in(x, y, 2) || is_a_window(x, y) {
            [0, 0, 0, 255]
        } else if is_in(x, y, 0) {
            [250, 200, 20, 255]
        } else {
            [255; 4]
        }
    };
    let rgba = (0..240 * 180).flat_map(|pixel| paint(pixel % 240, pixel / 240)).collect();
    let found = shape::Pixels { width: 240, height: 180, rgba }.trace(&Default::default()).unwrap().stencil;
    assert!(
        (0..240 * 180)
            .all(|at| found.has(at % 240, at / 240) == is_in((at % 240) as i32, (at / 240) as i32, 0))
    );
}

#[test]
fn a_small_subject_is_cropped_only_when_asked() {
    let mask =
        Stencil::new(300, 300, false, |x, y| (140..170).contains(&x) && (100..130).contains(&y)).encode();
    let cells = |crop: u8| number(&stats(&format!("seed=1&crop={crop}&mask={mask}"))["cells"]);
    assert_eq!([cells(0) / 10, cells(1)], [2, 2500]);
}
