//! The pages before the puzzles: the title, the copyright and how to play.

use super::Book;
use super::layout::{Dress, fit};
use super::typesetter::{Align, Block, PALE, Typesetter};
use crate::base::error::Result;
use crate::base::words::{Phrase, Text, Value};
use crate::base::work::Pace;
use crate::make::recipe::{Audience, Grids, PuzzleGrid, Recipe, Request, Walls};
use crate::make::world::World;
use crate::model::grid::Tiling;
use crate::model::job::Runner;
use crate::model::shape::Story;
use crate::model::solve::EndsChoice;
use crate::picture::draw::{Figure, Icon, Item, Sign};
use kurbo::{Point, Rect};

/// The part of a frame from one height down, and so high.
pub(super) fn strip(frame: Rect, top: f64, height: f64) -> Rect {
    Rect { y0: top, y1: top + height, ..frame }
}

/// A field of one line marks its paragraphs with `|`.
pub(super) fn paragraphs(text: &str) -> String {
    text.replace('|', "\n")
}

pub(super) fn set_copyright(page: &mut Typesetter, body: Rect, notice: &str) {
    let block = Block::in_font(page.font, &paragraphs(notice), body.size(), 9.0);
    let frame = Rect { y0: body.y1 - block.height(), ..body };
    page.set_block(block, frame, Align::Left);
}

impl Book {
    pub(super) fn say(&self, words: impl Into<Value>) -> String {
        self.recipe.language.say(words)
    }

    pub fn title(&self) -> String {
        self.recipe.print.title.clone().unwrap_or_else(|| self.say(self.recipe.default_title()))
    }

    pub(super) fn subtitle(&self) -> String {
        self.recipe.print.subtitle.clone().unwrap_or_else(|| self.say(self.summary()))
    }

    pub(super) fn copyright(&self) -> Option<String> {
        match &self.recipe.print.copyright {
            Some(notice) if notice.eq_ignore_ascii_case("none") => None,
            Some(notice) => Some(notice.clone()),
            None => self.recipe.print.default_copyright().map(|notice| self.say(notice)),
        }
    }

    pub(super) fn is_for_children(&self) -> bool {
        self.spec.audience.is_some_and(Audience::is_children)
    }

    /// Such as `24 puzzles, from easy to hard`.
    pub(super) fn summary(&self) -> Phrase {
        let grades = || self.puzzles.iter().map(|puzzle| puzzle.difficulty.grade());
        let [first, last] =
            [grades().min(), grades().max()].map(|grade| Value::word(grade.unwrap_or_default()));
        if let Some(ages) = self.spec.ages.filter(|ages| ages.audience().is_children()) {
            return Text::PuzzlesForAges.with("count", self.puzzles.len()).with("ages", ages.in_figures());
        }
        let text = match self.spec.audience {
            Some(Audience::Ages4To6) => Text::PuzzlesForAges4To6,
            Some(Audience::Ages7To10) => Text::PuzzlesForAges7To10,
            _ if first == last => Text::PuzzlesOfGrade,
            _ => Text::PuzzlesOfGrades,
        };
        text.with("count", self.puzzles.len()).with("first", first).with("last", last)
    }

    pub(super) fn has(&self, test: impl Fn(&World) -> bool) -> bool {
        self.puzzles.iter().any(|puzzle| test(&puzzle.world))
    }

    /// A maze that is only for show, in the book's colours and from its seed.
    pub(super) async fn sample(&self, request: Request, pace: &Pace) -> Result<World> {
        let request = Request {
            seed: Some(self.recipe.map.seed.clone()),
            lang: Some(self.recipe.language),
            pack: self.recipe.style.pack,
            ..request
        };
        World::make(&Recipe::resolve(request)?, &mut Runner::unwatched(pace)).await
    }

    /// The round maze on the title page and the cover.
    pub(super) async fn emblem(&self, pace: &Pace) -> Result<World> {
        let rings = [4, 6, 11, 14][self.spec.audience.map_or(2, |audience| audience as usize)];
        let mut request = Request {
            grid: Some(Grids(vec![PuzzleGrid::Maze(Tiling::Circle)])),
            height: Some(rings),
            colours: Some(self.recipe.style.preset),
            ends: Some(EndsChoice::Centre),
            ..Request::default()
        };
        if self.is_for_children() {
            (request.walls, request.ends) = (Some(Walls::Rounded), Some(EndsChoice::Across));
            request.story = self.puzzles.first().map(|puzzle| puzzle.world.recipe.style.story);
        }
        self.sample(request, pace).await
    }

    pub(super) fn dress_of_emblem(&self) -> Dress {
        if self.is_for_children() { Dress::Puzzle } else { Dress::Nothing }
    }

    pub(super) async fn set_title(
        &self,
        page: &mut Typesetter,
        body: Rect,
        first_answer: usize,
        pace: &Pace,
    ) -> Result<()> {
        let (print, unit) = (&self.recipe.print, body.size().min_side() / 40.0);
        let height = body.height();
        let mut top = page.block(
            self.title(),
            strip(body, body.y0 + 0.05 * height, 0.2 * height),
            Align::Centre,
            3.4 * unit,
        );
        top = page.block(self.subtitle(), strip(body, top, 0.1 * height), Align::Centre, 1.4 * unit);
        let mut bottom = body.y1;
        if !print.how_to {
            page.line_in(
                Text::AnswersBegin.with("page", first_answer.to_string()),
                strip(body, bottom - 10.0, 10.0),
                10.0,
            );
            bottom = self.set_legend(page, body, bottom - 24.0);
        }
        if let Some(author) = &print.author {
            bottom -= 0.08 * height;
            page.block(&**author, strip(body, bottom, 0.07 * height), Align::Centre, 1.5 * unit);
        }
        let frame = Rect { y0: top, y1: bottom, ..body }.inflate(-3.0 * unit, -0.04 * height);
        page.figure(fit(&self.emblem(pace).await?, frame, self.dress_of_emblem()));
        Ok(())
    }

    /// Sets the marks with their names above a height, and gives where they begin.
    fn set_legend(&self, page: &mut Typesetter, body: Rect, bottom: f64) -> f64 {
        let mut legend = Vec::new();
        if self.has(|world| !world.document.is_dungeon() && world.recipe.style.story == Story::None) {
            legend.extend([(Icon::Start, Text::Start), (Icon::Finish, Text::KeyFinish)]);
        }
        if self.has(|world| world.document.is_dungeon()) {
            legend.extend([
                (Icon::Player, Text::You),
                (Icon::Key, Text::KeyKey),
                (Icon::LockedDoor, Text::WayOut),
            ]);
        }
        let pitch = (body.width() / legend.len() as f64).min(60.0);
        for (place, &(icon, name)) in legend.iter().enumerate() {
            let x = body.center().x + (place as f64 - (legend.len() - 1) as f64 / 2.0) * pitch;
            page.sheet
                .items
                .push(Item::Sign(Sign::Icon(icon, Rect::from_center_size((x, bottom - 28.0), (20.0, 20.0)))));
            page.line(name, Point::new(x, bottom - 4.0), Align::Centre, pitch / 6.0);
        }
        if legend.is_empty() { bottom } else { bottom - 44.0 }
    }

    /// The rules that this book's puzzles call for.
    fn rules(&self, first_answer: usize) -> Vec<Phrase> {
        let is_young = self.is_for_children();
        let has_scenes = self.recipe.style.pack.is_some();
        let rules = [
            (
                if has_scenes {
                    Text::RuleOfScenes
                } else if is_young {
                    Text::RuleForChildren
                } else {
                    Text::RuleOfMazes
                },
                self.has(|world| !world.document.is_dungeon()),
            ),
            (Text::RuleOfDeadEnds, is_young),
            (
                Text::RuleOfOneWay,
                !is_young && !self.has(|world| world.maze().has_loops || world.document.is_dungeon()),
            ),
            (Text::RuleOfWeaves, self.has(|world| world.maze().crossings.is_some())),
            (Text::SheetStairs, self.has(|world| world.recipe.map.floors() > 1)),
            (Text::RuleOfTrails, self.has(|world| !world.markings.trail.is_empty())),
            (Text::RuleOfPictures, self.has(World::reveals_picture)),
            (Text::RuleOfDungeons, self.has(|world| world.document.is_dungeon())),
            (Text::RuleOfAnswers, true),
        ];
        let applying = rules.into_iter().filter(|&(_, applies)| applies);
        applying.map(|(rule, _)| rule.with("page", first_answer.to_string())).collect()
    }

    /// A small maze from top to bottom, with as many wrong turns and, if the book has them, tunnels as can be found.
    async fn example(&self, pace: &Pace) -> Result<World> {
        let is_woven = self.has(|world| world.maze().crossings.is_some());
        let mut examples = Vec::new();
        for variant in 0..24 {
            let request = Request {
                width: Some(if is_woven { 6 } else { 4 }),
                height: Some(if is_woven { 7 } else { 5 }),
                variant: Some(variant),
                weave: is_woven.then_some(100),
                walls: self.is_for_children().then_some(Walls::Rounded),
                story: self.puzzles.last().map(|puzzle| puzzle.world.recipe.style.story),
                ends: Some(EndsChoice::Across),
                ..Request::default()
            };
            let world = self.sample(request, pace).await?;
            let (maze, route) = (world.maze(), Vec::from_iter(world.solution()));
            let tunnels = route.windows(2).filter(|pair| maze.is_tunnel(pair[0], pair[1])).count();
            let forks = route.iter().filter(|&&cell| maze.open_sides(cell).len() > 2).count();
            let is_upright = world.gates()[0].is_some_and(|gate| gate.outward.y < 0.0);
            examples.push(((is_upright, tunnels.min(2), forks), world));
        }
        Ok(examples.into_iter().max_by_key(|(merit, _)| *merit).expect("some were made").1)
    }

    pub(super) async fn set_how_to(
        &self,
        page: &mut Typesetter,
        body: Rect,
        first_answer: usize,
        pace: &Pace,
    ) -> Result<()> {
        let (unit, rules) = (body.size().min_side() / 40.0, self.rules(first_answer));
        let size = unit * if self.is_for_children() { 1.3 } else { 1.0 };
        let mut top = page.display_block(
            &self.say(Text::HowToPlay),
            strip(body, body.y0, body.height() / 8.0),
            2.4 * unit,
        ) + 1.5 * unit;
        let most = 0.42 * body.height() / rules.len() as f64;
        for (number, rule) in (1u32..).zip(rules) {
            let badge = Rect::from_origin_size((body.x0, top - 0.2 * size), (1.7 * size, 1.7 * size));
            page.panel(badge, 0.85 * size, PALE);
            page.line_in(number, badge, size);
            top = page.block(
                rule,
                Rect { x0: badge.x1 + 0.7 * size, ..strip(body, top, most) },
                Align::Left,
                size,
            ) + size;
        }
        if self.has(|world| world.document.is_dungeon()) {
            top = self.set_legend(page, body, top + 48.0) + 48.0;
        }
        let example = self.example(pace).await?;
        let room = Rect { y0: top + unit, ..body };
        let room = room.with_size((room.width() / 2.0 - unit, room.height().min(0.8 * room.width())));
        for (caption, shift, solution) in
            [(Text::ExamplePuzzle, 0.0, false), (Text::ExampleSolved, body.width() - room.width(), true)]
        {
            let half = room + kurbo::Vec2::new(shift, 0.0);
            if half.height() > 6.0 * unit {
                page.line_in(caption, strip(half, half.y0, size), size);
                page.figure(Figure {
                    solution,
                    ..fit(&example, Rect { y0: half.y0 + 2.0 * size, ..half }, Dress::Puzzle)
                });
            }
        }
        Ok(())
    }
}
