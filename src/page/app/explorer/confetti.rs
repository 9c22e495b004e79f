//! The burst of paper that greets a win.

use crate::base::colour::Colour;
use crate::base::path::{Path, heading};
use crate::base::rng::Rng;
use crate::picture::draw::Surface;
use kurbo::{Point, Rect, Vec2};

pub(super) const MILLISECONDS: f64 = 2200.0;
const COLOURS: [u32; 6] = [0xffc524, 0xe04a1f, 0x2bc79b, 0x56b4e9, 0xd45fb0, 0x8f6bf0];
const PIECES_OF_A_COLOUR: u32 = 24;

/// `share` is how much of its time has gone. Each frame throws the same pieces again.
pub(super) fn draw(share: f64, from: Point, frame: Rect, ratio: f64, surface: &mut dyn Surface) {
    let mut rng = Rng::from_number(1);
    let mut chance = || f64::from(rng.below(1000)) / 1000.0;
    // The air slows it down, and then it falls.
    let (flown, fallen) = (1.0 - (1.0 - share).powi(5), 0.55 * share * share * frame.height());
    let spread_round = from.lerp(frame.center(), 0.7 * flown);
    for colour in COLOURS {
        let mut pieces = Path::default();
        for _ in 0..PIECES_OF_A_COLOUR {
            let thrown = heading(chance()) * (0.1 + 0.55 * chance()) * frame.size().min_side();
            let at = spread_round + thrown * flown + Vec2::new(0.0, fallen);
            let long = heading(chance() + 3.0 * share * (chance() - 0.5)) * 7.0 * ratio;
            let short = long.turn_90() * 0.55 * heading(chance() + 4.0 * share).x;
            pieces
                .polyline([at - long - short, at + long - short, at + long + short, at - long + short])
                .close();
        }
        surface.fill(&pieces, Colour::rgb(colour).faded((4.0 * (1.0 - share)).min(1.0)));
    }
}
