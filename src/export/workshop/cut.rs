//! An SVG for a cutter, in millimetres: closed outlines of the walls, and the middle of each passage for a router.

use super::outline::{Outliner, Piece};
use crate::draw::Merger;
use crate::export::svg;
use crate::grid::Tiling;
use crate::path::{Path, Segment, View, unit};
use crate::words::Text;
use crate::work::{Pace, Pipe};
use crate::world::World;
use kurbo::{Point, Size, Vec2};

/// A hairline, which cutters take for a cut rather than for something to engrave.
const LINE: &str = r#"fill="none" stroke-width="0.025""#;

const UNITS_PER_MM: f64 = 1000.0;

pub(in crate::export) async fn write(world: &World, out: &Pipe, pace: &Pace) {
    let request = &world.recipe.request;
    pace.report(Text::BusyOutlining, 0, 1);
    let cell = request.solid_cell().millimetres();
    // The beam takes half its width from each side of the line, so the line runs that far outside the wall.
    let mut walls = Outliner::new(world, UNITS_PER_MM);
    walls.add_walls(world, request.kerf_mm().millimetres() / 2.0 / cell, pace).await;
    let view = View { scale: cell, origin: Vec2::splat(cell) };
    let size = (world.board().lattice().size() + Size::new(2.0, 2.0)) * cell;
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
    let middle = world.map.maze.lattice().size().to_rect().center();
    let radius = |point: Point| point.distance_squared(middle).sqrt();
    let [inner, outer] = if radius(from) < radius(to) { [from, to] } else { [to, from] };
    let elbow = middle + unit(outer - middle) * radius(inner);
    (world.recipe.tiling() == Tiling::Circle && elbow.distance_squared(inner) > 1e-12).then_some(elbow)
}

async fn centre_lines(world: &World, view: View, pace: &Pace) -> Path {
    let mut bends = Vec::new();
    let (lattice, mut lines) = (world.map.maze.lattice(), Merger::new(true));
    for (from, to) in world.map.maze.links() {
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
            lines.add(Segment::Line(inside, inside.lerp(gap, 2.0)));
        }
    }
    let mut path = lines.path(view);
    for bend in bends {
        path.polyline(bend.map(|point| view.point(point)));
    }
    path
}
