//! An SVG for a cutter, in millimetres: closed outlines of the walls, and the middle of each passage for a router.

use super::outline::{Outliner, Piece};
use crate::base::path::{Path, Segment, View, unit};
use crate::base::words::Text;
use crate::base::work::{Pace, Pipe};
use crate::files::export::svg;
use crate::make::world::World;
use crate::model::grid::Tiling;
use crate::picture::draw::Merger;
use kurbo::{Point, Vec2};

/// A hairline, which cutters take for a cut rather than for something to engrave.
const LINE: &str = r#"fill="none" stroke-width="0.025""#;

const UNITS_PER_MM: f64 = 1000.0;

/// A cell is `cell` millimetres.
pub(super) async fn write(world: &World, cell: f64, out: &Pipe, pace: &Pace) {
    let solid = world.recipe.solid;
    pace.report(Text::BusyOutlining, 0, 1);

    // The beam takes half its width from each side of the line, so the line runs that far outside the wall.
    let mut walls = Outliner::new(cell * UNITS_PER_MM);
    walls.add_walls(world, solid.kerf.millimetres() / 2.0 / cell, pace).await;
    // A thing that was asked for by its size fills its page, since a shop may go by that.
    let page = if solid.size.is_some() {
        walls.bounds()
    } else {
        world.board().lattice().size().to_rect().inflate(1.0, 1.0)
    };
    let (view, size) = (View { scale: cell, origin: -page.origin().to_vec2() * cell }, page.size() * cell);
    svg::open(size, Some(size), &world.recipe, out);

    writeln!(out, r##"<g id="walls" stroke="#ff0000" {LINE}>"##);
    for piece in walls.merge() {
        svg::write_path(&outline(&piece, view.origin), format_args!(r#"fill-rule="evenodd""#), out);
        pace.spend(piece.iter().map(Vec::len).sum::<usize>() as u32).await;
    }
    writeln!(out, "</g>\n<g id=\"centre-lines\" stroke=\"#0000ff\" {LINE}>");
    svg::write_path(&centre_lines(world, view, pace).await, format_args!(r#"stroke-linecap="round""#), out);
    out.push("</g>\n</svg>\n");
}

fn outline(piece: &Piece, margin: Vec2) -> Path {
    let mut path = Path::default();
    for contour in piece {
        path.polyline(contour.iter().map(|corner| {
            Point::new(f64::from(corner.x) / UNITS_PER_MM, f64::from(corner.y) / UNITS_PER_MM) + margin
        }));
        path.close();
    }
    path
}

/// Where a ring divides, a straight way would clip the wall between the halves, so it turns to face its gap first.
fn elbow(world: &World, way: Segment) -> Option<Point> {
    let Segment::Line(from, to) = way else { return None };
    let middle = world.maze().lattice().size().to_rect().center();
    let radius = |point: Point| point.distance_squared(middle).sqrt();
    let [inner, outer] = if radius(from) < radius(to) { [from, to] } else { [to, from] };
    let elbow = middle + unit(outer - middle) * radius(inner);
    (world.recipe.map.tiling() == Tiling::Circle && elbow.distance_squared(inner) > 1e-12).then_some(elbow)
}

async fn centre_lines(world: &World, view: View, pace: &Pace) -> Path {
    let mut bends = Vec::new();
    let (lattice, mut lines) = (world.maze().lattice(), Merger::new(true));
    for (from, to) in world.maze().links() {
        let way = lattice.way(from, to);
        match elbow(world, way) {
            Some(elbow) => bends.push([way.at(0.0), elbow, way.at(1.0)]),
            None => lines.add(way),
        }
        pace.spend(4).await;
    }
    for end in world.markings.ends.iter().flat_map(|ends| [ends.start, ends.finish]) {
        if let Some(side) = end.opening {
            // Right through the gap, so that a router leaves the way open.
            let (inside, gap) = (lattice.centre(end.cell), lattice.wall(end.cell, side).at(0.5));
            let has_margin = world.recipe.solid.size.is_none();
            lines.add(Segment::Line(inside, if has_margin { inside.lerp(gap, 2.0) } else { gap }));
        }
    }
    let mut path = lines.path(view);
    for bend in bends {
        path.polyline(bend.map(|point| view.point(point)));
    }
    path
}
