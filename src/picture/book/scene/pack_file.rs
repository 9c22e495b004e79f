//! Reads a pack's settings, stories and own drawings from its file. docs/architecture.md describes the file.

use crate::base::colour::Colour;
use crate::base::keyword::{Keyword, names};
use crate::base::words::Language;
use crate::model::shape::Pack;
use std::sync::OnceLock;

names! {
    Terrain { Land = "land", Road = "road", Sea = "sea", Space = "space" }
}

/// Where a story takes place. Its things are named as `Sticker::of` takes them.
pub(crate) struct Landscape {
    name: &'static str,
    pub terrain: Terrain,
    /// The sky, and the far and the near ground. Under the sea, the far one is the water.
    pub colours: [Colour; 3],
    pub in_the_sky: Vec<&'static str>,
    pub on_the_ground: Vec<&'static str>,
}

pub(crate) struct Tale {
    pub hero: &'static str,
    pub goal: &'static str,
    setting: &'static str,
    /// In English, Spanish and Icelandic.
    headings: [&'static str; 3],
}

#[derive(Default)]
pub(crate) struct PackFile {
    pub settings: Vec<Landscape>,
    pub tales: Vec<Tale>,
    /// Each line of a drawing: the drawing's name, a colour, and a path as SVG writes it.
    pub shapes: Vec<(&'static str, Colour, &'static str)>,
}

impl Tale {
    pub fn heading(&self, language: Language) -> &'static str {
        match language {
            Language::English => self.headings[0],
            Language::Spanish => self.headings[1],
            Language::Icelandic => self.headings[2],
        }
    }
}

impl PackFile {
    pub fn of(pack: Pack) -> &'static Self {
        static READ: [OnceLock<PackFile>; Pack::ALL.len()] = [const { OnceLock::new() }; Pack::ALL.len()];
        let text = match pack {
            Pack::Ocean => include_str!("../../../../www/data/packs/ocean.txt"),
            Pack::Space => include_str!("../../../../www/data/packs/space.txt"),
            Pack::Farm => include_str!("../../../../www/data/packs/farm.txt"),
            Pack::Dinosaurs => include_str!("../../../../www/data/packs/dinosaurs.txt"),
            Pack::Halloween => include_str!("../../../../www/data/packs/halloween.txt"),
            Pack::Winter => include_str!("../../../../www/data/packs/winter.txt"),
            Pack::Vehicles => include_str!("../../../../www/data/packs/vehicles.txt"),
            Pack::FairyTale => include_str!("../../../../www/data/packs/fairy-tale.txt"),
        };
        READ[pack as usize].get_or_init(|| Self::read(text).expect("the tests read every pack"))
    }

    /// From 1.
    pub fn tale(&self, scene: u32) -> &Tale {
        &self.tales[scene as usize - 1]
    }

    pub fn setting_of(&self, tale: &Tale) -> &Landscape {
        self.settings.iter().find(|setting| setting.name == tale.setting).expect("the tests read every pack")
    }

    fn read(text: &'static str) -> Option<Self> {
        let (mut file, mut section) = (Self::default(), "");
        let words = |text: &'static str| Vec::from_iter(text.split(' '));
        for line in text.lines().filter(|line| !line.is_empty()) {
            match Vec::from_iter(line.split(" | "))[..] {
                [heading] if heading.starts_with('[') => section = heading.trim_matches(['[', ']']),
                [name, terrain, colours, sky, ground] if section == "settings" => {
                    file.settings.push(Landscape {
                        name,
                        terrain: Terrain::named(terrain)?,
                        colours: colours
                            .split(' ')
                            .map(Colour::parse)
                            .collect::<Option<Vec<_>>>()?
                            .try_into()
                            .ok()?,
                        in_the_sky: words(sky),
                        on_the_ground: words(ground),
                    })
                }
                [cast, english, spanish, icelandic] => {
                    let [hero, goal, setting] = words(cast).try_into().ok()?;
                    file.tales.push(Tale { hero, goal, setting, headings: [english, spanish, icelandic] });
                }
                _ => {
                    let (colour, path) = line.split_once(' ')?;
                    file.shapes.push((section.strip_prefix("drawing ")?, Colour::parse(colour)?, path));
                }
            }
        }
        Some(file)
    }
}
