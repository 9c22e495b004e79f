//! The mazes that are the same for everyone: the levels of the journey, and the maze of each day.
//!
//! Each is an ordinary recipe, and is known by its seed. Best times are stored under those seeds, so none may change.

use crate::base::keyword::Keyword;
use crate::make::recipe::Recipe;
use crate::model::shape::Story;
use time::{Date, Month};

/// A line for each level: its settings, and then `dark` if it is played in the dark.
const JOURNEY: &str = include_str!("journey.txt");
/// From Monday to Sunday.
const WEEK: [&str; 7] = [
    "width=13&height=13",
    "grid=hex&width=12&height=14",
    "grid=circle&height=8",
    "grid=organic&width=14&height=14",
    "width=13&height=13&weave=60",
    "grid=triangle&width=21&height=13",
    "width=16&height=16",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Round {
    /// From 1.
    Level(usize),
    Day(Date),
}

/// A day of the calendar, with its month from 1.
pub(crate) fn date(year: i32, month: u8, day: u8) -> Option<Date> {
    Date::from_calendar_date(year, Month::try_from(month).ok()?, day).ok()
}

impl Round {
    pub const LEVELS: usize = 60;

    pub fn level(number: usize) -> Option<Self> {
        (1..=Self::LEVELS).contains(&number).then_some(Self::Level(number))
    }

    /// The round that has this map and these ends, if one does.
    pub fn of(recipe: &Recipe) -> Option<Self> {
        let (round, own) = Self::with_its_recipe(recipe)?;
        (own.marks.ends == recipe.marks.ends).then_some(round)
    }

    /// The same whatever the ends, which a saved game has as numbers.
    pub fn with_map_of(recipe: &Recipe) -> Option<Self> {
        Self::with_its_recipe(recipe).map(|(round, _)| round)
    }

    fn with_its_recipe(recipe: &Recipe) -> Option<(Self, Recipe)> {
        let round = Self::seeded(&recipe.map.seed)?;
        let own = Recipe::from_link(&round.link()).ok()?;
        (own.map.result() == recipe.map.result()).then_some((round, own))
    }

    fn seeded(seed: &str) -> Option<Self> {
        match Vec::from_iter(seed.split('-'))[..] {
            ["level", number] => Self::level(number.parse().ok()?),
            [year, month, day] => {
                date(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?).map(Self::Day)
            }
            _ => None,
        }
    }

    pub fn seed(self) -> String {
        match self {
            Self::Level(number) => format!("level-{number}"),
            Self::Day(date) => date.to_string(),
        }
    }

    pub fn link(self) -> String {
        let settings = match self {
            Self::Level(number) => line_of(number).trim_end_matches(" dark").into(),
            Self::Day(date) => {
                let grid = WEEK[usize::from(date.weekday().number_days_from_monday())];
                let story = Story::ALL[1 + usize::from(date.ordinal()) % (Story::ALL.len() - 1)];
                format!("{grid}&algorithm=backtracker&ends=longest&colours=hedge&story={}", story.name())
            }
        };
        format!("v=2&{settings}&seed={}", self.seed())
    }

    pub fn is_dark(self) -> bool {
        matches!(self, Self::Level(number) if line_of(number).ends_with(" dark"))
    }
}

fn line_of(level: usize) -> &'static str {
    JOURNEY.lines().nth(level - 1).expect("the journey has a line for each level")
}
