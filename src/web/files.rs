//! Reads the visitor's files, and has the browser decode pictures.

use super::canvas::Canvas;
use super::{effects, send, window};
use crate::app::markup::Control;
use crate::app::{self, Message};
use crate::error::Error;
use crate::shape::{self, LARGEST_FILE, WORKING_SIDE};
use crate::words::Text;
use crate::{export, work};
use js_sys::{Array, Uint8Array};
use kurbo::Size;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, HtmlImageElement, ImageBitmap, ImageBitmapOptions, ResizeQuality, Url};

pub(super) async fn read(file: File, chosen_in: Option<Control>) {
    let (name, size) = (file.name(), file.size() as u64);
    let wanted = if size > LARGEST_FILE { export::HEAD as u64 } else { size };
    let bytes = async {
        work::check_memory(wanted * 3).ok()?;
        let buffer = JsFuture::from(file.slice_with_f64_and_f64(0.0, wanted as f64).ok()?.array_buffer())
            .await
            .ok()?;
        Some(Uint8Array::new(&buffer).to_vec())
    };
    send(match bytes.await {
        Some(bytes) => Message::File(app::File { name, size, bytes, chosen_in }),
        None => Message::Decoded(Err(Error::failed(Text::FileUnreadable).in_file(&name)), chosen_in),
    });
}

pub(super) async fn decode(app::File { name, bytes, chosen_in, .. }: app::File) {
    let stencil = match shrunk_pixels(&name, bytes).await {
        Ok((size, pixels)) => shape::from_pixels(size.width as u32, size.height as u32, &pixels),
        Err(_) => Err(Error::input(Text::PictureUndecoded)),
    };
    send(Message::Decoded(stencil.map_err(|error| error.in_file(&name)), chosen_in));
}

fn working_size(width: u32, height: u32) -> Size {
    let scale = (f64::from(WORKING_SIDE) / f64::from(width.max(height))).min(1.0);
    (Size::new(width.into(), height.into()) * scale).round().max(Size::new(1.0, 1.0))
}

/// The browser decodes and shrinks off the main thread, and applies any EXIF rotation.
async fn shrunk_pixels(name: &str, bytes: Vec<u8>) -> Result<(Size, Vec<u8>), JsValue> {
    let parts = Array::of1(&Uint8Array::from(&bytes[..]));
    let blob = Blob::new_with_u8_array_sequence_and_options(&parts, &effects::media_type(name))?;
    let canvas = Canvas::offscreen(false);
    if blob.type_().contains("svg") {
        // Only an image element takes a drawing, and it runs none of its scripts.
        let (image, url) = (HtmlImageElement::new()?, Url::create_object_url_with_blob(&blob)?);
        image.set_src(&url);
        let decoded = JsFuture::from(image.decode()).await;
        Url::revoke_object_url(&url)?;
        decoded?;
        let [width, height] = [image.natural_width(), image.natural_height()]
            .map(|side| side.max(1).saturating_mul(WORKING_SIDE));
        let size = working_size(width, height);
        canvas.resize(size);
        canvas.context.draw_image_with_html_image_element_and_dw_and_dh(
            &image,
            0.0,
            0.0,
            size.width,
            size.height,
        )?;
    } else {
        let whole: ImageBitmap =
            JsFuture::from(window().create_image_bitmap_with_blob(&blob)?).await?.unchecked_into();
        let (size, options) = (working_size(whole.width(), whole.height()), ImageBitmapOptions::new());
        options.set_resize_width(size.width as u32);
        options.set_resize_height(size.height as u32);
        options.set_resize_quality(ResizeQuality::Medium);
        whole.close();
        let small =
            JsFuture::from(window().create_image_bitmap_with_blob_and_image_bitmap_options(&blob, &options)?)
                .await?;
        canvas.resize(size);
        canvas.context.draw_image_with_image_bitmap(small.unchecked_ref(), 0.0, 0.0)?;
    }
    let size = canvas.size();
    Ok((size, canvas.context.get_image_data(0.0, 0.0, size.width, size.height)?.data().0))
}
