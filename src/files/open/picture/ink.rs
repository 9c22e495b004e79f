//! How much of the walls' ink each pixel has, in any light, and which pixels have some other colour.

use super::plane::{Pixel, Plane, quantile};
use super::shades::Rgb;
use super::survey::Survey;
use crate::base::error::{Error, Result};
use crate::base::words::Text;

/// A colour is its own if it lies this far from every mix of wall and floor.
const OTHER_COLOUR: f32 = 42.0;

pub(super) struct Ink {
    /// In percent: 0 for the floor, and 100 for the heart of a wall. A mark may have more.
    pub strength: Plane<u8>,
    /// How far each colour is from every mix of wall and floor. From [`Self::COLOURED`] on, it is a colour of its own.
    pub tint: Plane<u8>,
}

fn dot(a: [f32; 3], b: [f32; 3]) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

/// A colour without its grey.
fn hue(colour: [f32; 3]) -> [f32; 3] {
    colour.map(|value| value - (colour[0] + colour[1] + colour[2]) / 3.0)
}

fn usual_colour(picture: &Plane<Rgb>, pixels: &[Pixel]) -> Option<[f32; 3]> {
    let [red, green, blue] =
        [0, 1, 2].map(|channel| quantile(pixels.iter().map(|&at| picture[at][channel]), 0.5));
    Some([red?, green?, blue?].map(f32::from))
}

impl Ink {
    pub const COLOURED: u8 = 40;
    pub fn of(picture: &Plane<Rgb>, survey: &Survey) -> Result<Self> {
        Self::measured(picture, survey).ok_or(Error::input(Text::PictureFlat))
    }

    fn measured(picture: &Plane<Rgb>, survey: &Survey) -> Option<Self> {
        let (floor, wall) = (usual_colour(picture, &survey.floor)?, usual_colour(picture, &survey.wall)?);
        let axis = [0, 1, 2].map(|channel| floor[channel] - wall[channel]);
        let total = Some(axis.iter().map(|step| step.abs()).sum::<f32>()).filter(|&total| total > 12.0)?;
        // Whatever the two colours are, the floor is light in this shade and the wall is dark.
        let offset = 255.0 * axis.iter().map(|step| (-step).max(0.0)).sum::<f32>() / total;
        let weights = axis.map(|step| step / total);
        let shades = picture.map(|colour| (dot(colour.map(f32::from), weights) + offset + 0.5) as u8);

        // With the walls wiped out, what is left is the paper in its light and shadow.
        let reach = (survey.thickness + survey.passage / 2.0) as usize + 2;
        let mut paper = shades.clone().spread(reach, u8::max).spread(reach, u8::min);
        let usual_paper = f32::from(quantile(survey.floor.iter().map(|&at| paper[at]), 0.5)?);
        let darkest = f32::from(quantile(survey.wall.iter().map(|&at| shades[at]), 0.15)?);
        let deepest_shadow = (darkest + 0.42 * (usual_paper - darkest)).max(1.0) as u8;
        paper.values.iter_mut().for_each(|shade| *shade = deepest_shadow.max(*shade));

        let share = |&at: &Pixel| f32::from(shades[at]) / f32::from(paper[at]);
        let (blank, full) =
            (quantile(survey.floor.iter().map(share), 0.65)?, quantile(survey.wall.iter().map(share), 0.15)?);
        let scale = 100.0 / Some(blank - full).filter(|&contrast| contrast > 0.03)?;
        let mut strength =
            shades.zip(&paper, |shade, paper| ((blank - f32::from(shade) / f32::from(paper)) * scale) as u8);

        // A JPEG smears the colour of thin walls, the more so the stronger it is.
        let length = dot(axis, axis);
        let tint = dot(hue(axis), hue(axis)).sqrt();
        let (unit, is_lit) = (f32::from(Self::COLOURED) / (OTHER_COLOUR + tint / 4.0), offset < 1.0);
        let mut tint = picture.zip(&paper, |colour, paper| {
            let light = if is_lit { (usual_paper / f32::from(paper)).min(1.5) } else { 1.0 };
            let from_floor = [0, 1, 2].map(|channel| f32::from(colour[channel]) * light - floor[channel]);
            let off_axis = (dot(from_floor, from_floor) - dot(from_floor, axis).powi(2) / length).sqrt();
            // Another shade of the walls' own colour is no mark.
            let own = hue(from_floor);
            if tint > 20.0 && -dot(own, hue(axis)) > 0.93 * tint * dot(own, own).sqrt() {
                return 0;
            }
            // Nor is a grey, whatever the colours of the maze.
            let spread = |[a, b, c]: [f32; 3]| a.max(b).max(c) - a.min(b).min(c);
            (off_axis.min(1.6 * spread(from_floor).min(spread(colour.map(f32::from)))) * unit) as u8
        });
        if let Some(ground) = &survey.ground {
            [strength, tint] = [strength, tint]
                .map(|plane| plane.zip(ground, |value, is_ground| value * u8::from(!is_ground)));
        }
        Some(Self { strength, tint })
    }
}
