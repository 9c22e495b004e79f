//! Who is at the start of a child's maze, and what waits at its finish.

use super::library::{BLUE, GREEN, ORANGE, PINK, SILVER, TAN, VIOLET, YELLOW};
use super::{Art, Drawing};
use crate::colour::Colour;
use crate::keyword::keywords;

keywords! {
    /// Its label is the heading of its page.
    Story {
        None("none", "None"),
        Mouse("mouse", "Help the mouse find the cheese"),
        Rabbit("rabbit", "Help the rabbit find the carrot"),
        Dog("dog", "Help the dog find the bone"),
        Cat("cat", "Help the cat find the wool"),
        Bee("bee", "Help the bee find the flower"),
        Monkey("monkey", "Help the monkey find the banana"),
        Squirrel("squirrel", "Help the squirrel find the nut"),
        Bird("bird", "Help the bird find its nest"),
        Hen("hen", "Help the hen find her chick"),
        Pig("pig", "Help the pig find the pear"),
        Frog("frog", "Help the frog find the water lily"),
        Snail("snail", "Help the snail find the mushroom"),
        Caterpillar("caterpillar", "Help the caterpillar find the leaf"),
        Ant("ant", "Help the ant find the biscuit"),
        Crab("crab", "Help the crab find the shell"),
        Turtle("turtle", "Help the turtle find the island"),
        Penguin("penguin", "Help the penguin find the fish"),
        Panda("panda", "Help the panda find the bamboo"),
        Dinosaur("dinosaur", "Help the dinosaur find its egg"),
        Dragon("dragon", "Help the dragon find the castle"),
        Wizard("wizard", "Help the wizard find the key"),
        Parrot("parrot", "Help the parrot find the treasure"),
        Boat("boat", "Help the boat find its anchor"),
        Ghost("ghost", "Help the ghost find the pumpkin"),
        Snowman("snowman", "Help the snowman find the present"),
        Robot("robot", "Help the robot find the light bulb"),
        Alien("alien", "Help the alien find the spaceship"),
        Rocket("rocket", "Help the rocket find the planet"),
        Car("car", "Help the car find the way home"),
        Ball("ball", "Help the ball find the goal"),
    }
}

impl Story {
    /// The colour of its hero.
    pub fn tint(self) -> Option<Colour> {
        self.cast().map(|[(_, tint), _]| tint)
    }

    /// The hero and the goal. There are none while the page is still fetching their font.
    pub fn drawings(self) -> Option<[Drawing; 2]> {
        let [hero, goal] =
            self.cast()?.map(|(emoji, tint)| Some(Drawing::new(Art::of_emoji(emoji).ok()?, tint, &[])));
        Some([hero?, goal?])
    }

    fn cast(self) -> Option<[(char, Colour); 2]> {
        Some(match self {
            Self::None => return None,
            Self::Mouse => [('🐁', SILVER), ('🧀', YELLOW)],
            Self::Rabbit => [('🐇', TAN), ('🥕', ORANGE)],
            Self::Dog => [('🐕', TAN), ('🦴', SILVER)],
            Self::Cat => [('🐈', ORANGE), ('🧶', PINK)],
            Self::Bee => [('🐝', YELLOW), ('🌼', PINK)],
            Self::Monkey => [('🐒', TAN), ('🍌', YELLOW)],
            Self::Squirrel => [('🐿', ORANGE), ('🥜', TAN)],
            Self::Bird => [('🐦', BLUE), ('🪺', TAN)],
            Self::Hen => [('🐓', ORANGE), ('🐤', YELLOW)],
            Self::Pig => [('🐖', PINK), ('🍐', GREEN)],
            Self::Frog => [('🐸', GREEN), ('🪷', PINK)],
            Self::Snail => [('🐌', TAN), ('🍄', PINK)],
            Self::Caterpillar => [('🐛', GREEN), ('🍁', ORANGE)],
            Self::Ant => [('🐜', TAN), ('🍪', TAN)],
            Self::Crab => [('🦀', ORANGE), ('🐚', PINK)],
            Self::Turtle => [('🐢', GREEN), ('🏝', YELLOW)],
            Self::Penguin => [('🐧', SILVER), ('🐟', BLUE)],
            Self::Panda => [('🐼', SILVER), ('🎋', GREEN)],
            Self::Dinosaur => [('🦕', GREEN), ('🥚', YELLOW)],
            Self::Dragon => [('🐉', GREEN), ('🏰', VIOLET)],
            Self::Wizard => [('🧙', VIOLET), ('🔑', YELLOW)],
            Self::Parrot => [('🦜', GREEN), ('💰', YELLOW)],
            Self::Boat => [('⛵', BLUE), ('⚓', SILVER)],
            Self::Ghost => [('👻', VIOLET), ('🎃', ORANGE)],
            Self::Snowman => [('⛄', BLUE), ('🎁', PINK)],
            Self::Robot => [('🤖', SILVER), ('💡', YELLOW)],
            Self::Alien => [('👽', GREEN), ('🛸', VIOLET)],
            Self::Rocket => [('🚀', ORANGE), ('🪐', VIOLET)],
            Self::Car => [('🚗', PINK), ('🏠', YELLOW)],
            Self::Ball => [('⚽', SILVER), ('🥅', GREEN)],
        })
    }
}
