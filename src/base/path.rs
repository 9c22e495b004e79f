//! Lines and true arcs, in arithmetic that gives the same bits on every platform.

use kurbo::{CubicBez, ParamCurve, Point, Rect, Vec2};

/// The unit vector `turns` of a full circle clockwise from straight up, with y down.
///
/// A Taylor series, because the platforms' own sines differ in the last place.
pub(crate) fn heading(turns: f64) -> Vec2 {
    let quarters = (turns * 4.0 + 0.5).floor();
    let angle = (turns - quarters / 4.0) * std::f64::consts::TAU;
    let series = |last: u8| {
        (2..=last).rev().step_by(2).fold(1.0, |sum, n| 1.0 - sum * angle * angle / f64::from(n * (n - 1)))
    };
    let (sin, cos) = (angle * series(13), series(14));
    match quarters as i64 & 3 {
        0 => Vec2::new(sin, -cos),
        1 => Vec2::new(cos, sin),
        2 => Vec2::new(-sin, cos),
        _ => Vec2::new(-cos, -sin),
    }
}

/// The reverse of [`heading`], from minus half a turn to half a turn.
pub(crate) fn turns_of(vector: Vec2) -> f64 {
    libm::atan2(vector.x, -vector.y) / std::f64::consts::TAU
}

/// `vector` at length one, or zero if it has no length.
pub(crate) fn unit(vector: Vec2) -> Vec2 {
    vector / vector.hypot2().sqrt().max(1e-12)
}

/// Part of a circle. `from` and `to` are turns, as in [`heading`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Arc {
    pub centre: Point,
    pub radius: f64,
    pub from: f64,
    pub to: f64,
}

impl Arc {
    pub fn at(&self, turns: f64) -> Point {
        self.centre + heading(turns) * self.radius
    }

    /// Control and end points of quadratic curves that stay within a few hundredths of a unit of the arc.
    pub fn curves(self) -> impl Iterator<Item = (Point, Point)> {
        let per_turn = (self.radius.sqrt().sqrt() * 5.0).max(12.0);
        let count = ((self.to - self.from).abs() * per_turn).ceil().max(1.0);
        let step = (self.to - self.from) / count;
        let reach = self.radius / -heading(step / 2.0).y;
        (0..count as u32).map(move |index| {
            let start = self.from + step * f64::from(index);
            (self.centre + heading(start + step / 2.0) * reach, self.at(start + step))
        })
    }
}

/// A wall, or a stretch of a route.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Segment {
    Line(Point, Point),
    Arc(Arc),
}

impl Segment {
    /// The point `share` of the way along.
    pub fn at(&self, share: f64) -> Point {
        match self {
            Self::Line(a, b) => a.lerp(*b, share),
            Self::Arc(arc) => arc.at(arc.from + (arc.to - arc.from) * share),
        }
    }

    pub fn first_half(self) -> Self {
        match self {
            Self::Line(a, b) => Self::Line(a, a.midpoint(b)),
            Self::Arc(arc) => Self::Arc(Arc { to: (arc.from + arc.to) / 2.0, ..arc }),
        }
    }

    pub fn reversed(self) -> Self {
        match self {
            Self::Line(a, b) => Self::Line(b, a),
            Self::Arc(arc) => Self::Arc(Arc { from: arc.to, to: arc.from, ..arc }),
        }
    }

    /// One segment for this and `next`, which starts where this ends, if they lie on one line or circle.
    pub fn extended(self, next: Self) -> Option<Self> {
        match (self, next) {
            (Self::Line(a, b), Self::Line(c, d)) => {
                let (first, second) = (b - a, d - c);
                (first.cross(second).abs() < 1e-6 && first.dot(second) > 0.0).then_some(Self::Line(a, d))
            }
            (Self::Arc(a), Self::Arc(b)) => {
                let alike = (a.radius - b.radius).abs() < 1e-6 && (a.to > a.from) == (b.to > b.from);
                alike.then_some(Self::Arc(Arc { to: a.to + b.to - b.from, ..a }))
            }
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Element {
    Move(Point),
    Line(Point),
    /// Begins at the current point.
    Arc(Arc),
    Curve(Point, Point),
    Close,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Path(pub Vec<Element>);

impl Path {
    /// Adds segments that follow on from one another.
    pub fn chain(&mut self, segments: impl IntoIterator<Item = Segment>) -> &mut Self {
        for (index, segment) in segments.into_iter().enumerate() {
            if index == 0 {
                self.0.push(Element::Move(segment.at(0.0)));
            }
            self.0.push(match segment {
                Segment::Line(_, end) => Element::Line(end),
                Segment::Arc(arc) => Element::Arc(arc),
            });
        }
        self
    }

    pub fn polyline(&mut self, points: impl IntoIterator<Item = Point>) -> &mut Self {
        let mut points = points.into_iter();
        self.0.extend(points.next().map(Element::Move));
        self.0.extend(points.map(Element::Line));
        self
    }

    /// Adds a cubic curve as four quadratic ones, which no eye tells from it.
    pub fn cubic(&mut self, first: Point, second: Point, to: Point) -> &mut Self {
        let Some(&(Element::Move(from) | Element::Line(from) | Element::Curve(_, from))) = self.0.last()
        else {
            return self.polyline([to]);
        };
        let (near, far) = CubicBez::new(from, first, second, to).subdivide();
        for CubicBez { p0, p1, p2, p3 } in
            [near, far].into_iter().flat_map(|half| <[_; 2]>::from(half.subdivide()))
        {
            self.0.push(Element::Curve(p0.midpoint(p3).lerp(p1.midpoint(p2), 1.5), p3));
        }
        self
    }

    pub fn rounded_rect(&mut self, Rect { x0, y0, x1, y1 }: Rect, radius: f64) -> &mut Self {
        let (right, down) = (Vec2::new(radius, 0.0), Vec2::new(0.0, radius));
        self.0.push(Element::Move(Point::new(x0, y0) + right));
        for (corner, before, after) in [
            ((x1, y0), -right, down),
            ((x1, y1), -down, -right),
            ((x0, y1), right, -down),
            ((x0, y0), down, right),
        ] {
            let corner = Point::from(corner);
            self.0.extend([Element::Line(corner + before), Element::Curve(corner, corner + after)]);
        }
        self.close()
    }

    pub fn close(&mut self) -> &mut Self {
        self.0.push(Element::Close);
        self
    }

    pub fn circle(&mut self, centre: Point, radius: f64) -> &mut Self {
        self.chain([Segment::Arc(Arc { centre, radius, from: 0.0, to: 1.0 })]).close()
    }

    pub fn rect(&mut self, Rect { x0, y0, x1, y1 }: Rect) -> &mut Self {
        self.polyline([(x0, y0), (x1, y0), (x1, y1), (x0, y1)].map(Point::from)).close()
    }

    /// Moves every point. An arc keeps its shape only under a shift or a scale, so it becomes curves.
    pub fn mapped(&self, place: impl Fn(Point) -> Point) -> Self {
        let mut mapped = Vec::with_capacity(self.0.len());
        self.without_arcs(&mut |element| {
            mapped.push(match element {
                Element::Move(to) => Element::Move(place(to)),
                Element::Line(to) => Element::Line(place(to)),
                Element::Curve(by, to) => Element::Curve(place(by), place(to)),
                Element::Arc(_) | Element::Close => Element::Close,
            });
        });
        Self(mapped)
    }

    /// `None` if it is empty.
    pub fn bounds(&self) -> Option<Rect> {
        self.edges().iter().map(|&(a, b)| Rect::from_points(a, b)).reduce(|all, edge| all.union(edge))
    }

    /// The path as straight pieces that stray from it by less than a twentieth of a unit.
    pub fn edges(&self) -> Vec<(Point, Point)> {
        let (mut edges, mut start, mut at) = (Vec::with_capacity(self.0.len()), Point::ZERO, Point::ZERO);
        self.without_arcs(&mut |element| match element {
            Element::Move(to) => (start, at) = (to, to),
            Element::Line(to) => edges.push((std::mem::replace(&mut at, to), to)),
            Element::Close | Element::Arc(_) => edges.push((std::mem::replace(&mut at, start), start)),
            Element::Curve(by, to) => {
                let from = at;
                let pieces = ((from.midpoint(to) - by).hypot2().sqrt() * 10.0).sqrt() as u32 + 1;
                for share in (1..=pieces).map(|piece| f64::from(piece) / f64::from(pieces)) {
                    let next = from.lerp(by, share).lerp(by.lerp(to, share), share);
                    edges.push((std::mem::replace(&mut at, next), next));
                }
            }
        });
        edges
    }

    /// Calls `each` with the elements, arcs replaced by curves.
    pub fn without_arcs(&self, each: &mut dyn FnMut(Element)) {
        for &element in &self.0 {
            match element {
                Element::Arc(arc) => {
                    arc.curves().for_each(|(control, end)| each(Element::Curve(control, end)))
                }
                other => each(other),
            }
        }
    }
}

/// Maps cells to a surface: scale first, then shift.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct View {
    pub scale: f64,
    pub origin: Vec2,
}

impl View {
    #[inline]
    pub fn point(&self, point: Point) -> Point {
        (point.to_vec2() * self.scale + self.origin).to_point()
    }

    #[inline]
    pub fn rect(&self, rect: Rect) -> Rect {
        rect.scale_from_origin(self.scale) + self.origin
    }

    #[inline]
    pub fn segment(&self, segment: Segment) -> Segment {
        match segment {
            Segment::Line(a, b) => Segment::Line(self.point(a), self.point(b)),
            Segment::Arc(arc) => {
                Segment::Arc(Arc { centre: self.point(arc.centre), radius: arc.radius * self.scale, ..arc })
            }
        }
    }

    pub fn path(&self, path: &Path) -> Path {
        path.mapped(|point| self.point(point))
    }

    /// The largest view of `content` that lies in `frame`, centred.
    pub fn fitting(content: Rect, frame: Rect) -> Self {
        let scale = (frame.width() / content.width()).min(frame.height() / content.height());
        Self { scale, origin: frame.center().to_vec2() - content.center().to_vec2() * scale }
    }

    /// This view, and then another.
    pub fn then(&self, outer: Self) -> Self {
        Self { scale: self.scale * outer.scale, origin: self.origin * outer.scale + outer.origin }
    }

    pub fn inverse(&self) -> Self {
        Self { scale: 1.0 / self.scale, origin: -self.origin / self.scale }
    }

    pub fn shifted(&self, by: Vec2) -> Self {
        Self { origin: self.origin + by, ..*self }
    }
}

/// The strips of `outer` on each side of `inner`. They overlap at the corners, and some may be empty.
pub(crate) fn surround(inner: Rect, outer: Rect) -> [Rect; 4] {
    let Rect { x0, y0, x1, y1 } = inner;
    [Rect { x1: x0, ..outer }, Rect { x0: x1, ..outer }, Rect { y1: y0, ..outer }, Rect { y0: y1, ..outer }]
        .map(|strip| strip.intersect(outer))
}
