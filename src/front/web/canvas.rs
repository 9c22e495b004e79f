//! A canvas as a [`Surface`].

use crate::base::colour::Colour;
use crate::base::path::{Element, Path};
use crate::picture::draw::{Pen, Surface};
use kurbo::{Rect, Size};
use std::f64::consts::TAU;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

pub(super) struct Canvas {
    pub element: HtmlCanvasElement,
    pub context: CanvasRenderingContext2d,
}

fn css(colour: Colour) -> String {
    format!("{}{:02x}", colour.hex(), colour.0[3])
}

impl Canvas {
    /// An opaque canvas is quicker to copy.
    pub fn of(element: web_sys::Element, is_opaque: bool) -> Self {
        let element: HtmlCanvasElement = element.unchecked_into();
        let options = js_sys::Object::new();
        let _ = js_sys::Reflect::set(&options, &"alpha".into(), &(!is_opaque).into());
        let context = element
            .get_context_with_context_options("2d", &options)
            .ok()
            .flatten()
            .expect("a 2D context")
            .unchecked_into();
        Self { element, context }
    }

    pub fn offscreen(is_opaque: bool) -> Self {
        Self::of(super::document().create_element("canvas").expect("a canvas"), is_opaque)
    }

    pub fn size(&self) -> Size {
        Size::new(self.element.width().into(), self.element.height().into())
    }

    /// Also clears it.
    pub fn resize(&self, size: Size) {
        self.element.set_width(size.width as u32);
        self.element.set_height(size.height as u32);
    }

    /// `pixels` are RGBA.
    pub fn put(&self, pixels: &[u8], area: Rect) {
        if let Ok(image) = ImageData::new_with_u8_clamped_array(Clamped(pixels), area.width() as u32) {
            let _ = self.context.put_image_data(&image, area.x0, area.y0);
        }
    }

    /// Draws the `from` part of another canvas onto `to`.
    pub fn copy(&self, source: &Self, from: Rect, to: Rect) {
        let _ = self.context.draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
            &source.element,
            from.x0,
            from.y0,
            from.width(),
            from.height(),
            to.x0,
            to.y0,
            to.width(),
            to.height(),
        );
    }

    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        self.context.save();
        self.context.begin_path();
        self.context.rect(area.x0, area.y0, area.width(), area.height());
        self.context.clip();
        draw(self);
        self.context.restore();
    }

    fn trace(&self, path: &Path) {
        let context = &self.context;
        context.begin_path();
        for &element in &path.0 {
            match element {
                Element::Move(to) => context.move_to(to.x, to.y),
                Element::Line(to) => context.line_to(to.x, to.y),
                Element::Curve(by, to) => context.quadratic_curve_to(by.x, by.y, to.x, to.y),
                Element::Close => context.close_path(),
                Element::Arc(arc) => {
                    let [from, to] = [arc.from, arc.to].map(|turns| (turns - 0.25) * TAU);
                    let _ = context.arc_with_anticlockwise(
                        arc.centre.x,
                        arc.centre.y,
                        arc.radius,
                        from,
                        to,
                        to < from,
                    );
                }
            }
        }
    }
}

impl Surface for Canvas {
    fn fill(&mut self, path: &Path, colour: Colour) {
        self.trace(path);
        self.context.set_fill_style_str(&css(colour));
        self.context.fill();
    }

    fn stroke(&mut self, path: &Path, pen: Pen) {
        self.trace(path);
        self.context.set_stroke_style_str(&css(pen.colour));
        self.context.set_line_width(pen.width);
        self.context.set_line_cap(if pen.square { "square" } else { "round" });
        self.context.set_line_join("round");
        self.context.stroke();
    }
}
