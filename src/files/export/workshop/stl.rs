//! Binary STL, in millimetres: walls on a base, as one closed surface.

use super::RIM;
use super::outline::{Corner, Outliner, Piece, around};
use crate::base::words::Text;
use crate::base::work::{Pace, Pipe};
use crate::make::world::World;
use i_triangle::int::triangulatable::IntTriangulatable;

const HEADER: &[u8] = b"A maze by Volund, in millimetres";

/// A power of two, so that a corner is exact in 32 bits. Rounding could turn a thin face over.
const UNITS_PER_MM: f64 = 1024.0;

type Vertex = [f32; 3];

struct Mesh {
    triangles: Vec<[Vertex; 3]>,
    /// The corner that is moved to the origin. Seen from above, y then runs up, so the maze reads as in its picture.
    left: i32,
    bottom: i32,
}

/// A cell is `cell` millimetres.
pub(super) async fn write(world: &World, cell: f64, out: &Pipe, pace: &Pace) {
    let solid = world.recipe.solid;
    pace.report(Text::BusyOutlining, 0, 4);
    let (mut walls, mut ground) = (Outliner::new(cell * UNITS_PER_MM), Outliner::new(cell * UNITS_PER_MM));
    walls.add_walls(world, 0.0, pace).await;
    ground.add_ground(world, RIM, pace).await;
    let (walls, mut base) = (walls.merge(), ground.merge());
    base.iter_mut().for_each(|piece| piece.truncate(1));
    pace.report(Text::BusyOutlining, 1, 4);
    pace.rest().await;
    let floor = around(&base, &walls);

    let corners = || base.iter().flatten().flatten();
    let (left, bottom) = (corners().map(|corner| corner.x).min(), corners().map(|corner| corner.y).max());
    let mut mesh = Mesh { triangles: Vec::new(), left: left.unwrap_or(0), bottom: bottom.unwrap_or(0) };
    let (floor_level, top) = (solid.base.0, solid.base.0 + solid.wall_height.0);
    mesh.add_faces(&base, 0, false, pace).await;
    mesh.add_sides(&base, 0, floor_level);
    pace.report(Text::BusyOutlining, 2, 4);
    mesh.add_faces(&floor, floor_level, true, pace).await;
    mesh.add_sides(&walls, floor_level, top);
    pace.report(Text::BusyOutlining, 3, 4);
    mesh.add_faces(&walls, top, true, pace).await;
    mesh.write(out, pace).await;
}

impl Mesh {
    fn vertex(&self, corner: Corner, height: u32) -> Vertex {
        let [x, y] =
            [corner.x - self.left, self.bottom - corner.y].map(|units| f64::from(units) / UNITS_PER_MM);
        [x, y, f64::from(height) / 1000.0].map(|length| length as f32)
    }

    async fn add_faces(&mut self, pieces: &[Piece], height: u32, faces_up: bool, pace: &Pace) {
        for piece in pieces {
            let triangulation = piece.triangulate().into_triangulation::<u32>();
            for indices in triangulation.indices.chunks_exact(3) {
                let [a, b, c] =
                    [0, 1, 2].map(|at| self.vertex(triangulation.points[indices[at] as usize], height));
                // Turning y over has reversed every winding.
                self.triangles.push(if faces_up { [a, c, b] } else { [a, b, c] });
            }
            pace.spend(triangulation.indices.len() as u32 * 8).await;
        }
    }

    fn add_sides(&mut self, pieces: &[Piece], low: u32, high: u32) {
        for contour in pieces.iter().flatten() {
            for (&from, &to) in contour.iter().zip(contour.iter().cycle().skip(1)) {
                let [a, b, c, d] = [(to, low), (from, low), (from, high), (to, high)]
                    .map(|(corner, height)| self.vertex(corner, height));
                self.triangles.extend([[a, b, c], [a, c, d]]);
            }
        }
    }

    async fn write(&self, out: &Pipe, pace: &Pace) {
        let mut header = HEADER.to_vec();
        header.resize(80, b' ');
        out.push(header);
        out.push((self.triangles.len() as u32).to_le_bytes());
        for &triangle in &self.triangles {
            for number in [normal(triangle)].iter().chain(&triangle).flatten() {
                out.push(number.to_le_bytes());
            }
            out.push([0, 0]);
            pace.spend(4).await;
        }
    }
}

fn normal([a, b, c]: [Vertex; 3]) -> Vertex {
    let [u, v] = [b, c].map(|to| [0, 1, 2].map(|axis| f64::from(to[axis]) - f64::from(a[axis])));
    let cross = [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]];
    let length = cross.iter().map(|part| part * part).sum::<f64>().sqrt().max(f64::MIN_POSITIVE);
    cross.map(|part| (part / length) as f32)
}
