//! Holds the visitor's file for the engine, and has the browser decode pictures.

use super::canvas::Canvas;
use super::{effects, send, window};
use crate::base::error::Error;
use crate::base::words::Text;
use crate::files::export;
use crate::model::shape::picture::SIDE_TO_CROP;
use crate::model::shape::{LARGEST_FILE, Pixels};
use crate::page::app::markup::Control;
use crate::page::app::{self, Message};
use kurbo::Size;
use std::cell::RefCell;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, HtmlImageElement, ImageBitmap, ImageBitmapOptions, ResizeQuality, Url};

thread_local! {
    /// By their ids. They stay out of the module's memory, which never shrinks.
    static FILES: RefCell<Vec<File>> = const { RefCell::new(Vec::new()) };
}

pub(super) fn offer(file: File, chosen_in: Option<Control>) {
    let (id, name, size) = (FILES.with_borrow(Vec::len) as u32, file.name(), file.size() as u64);
    FILES.with_borrow_mut(|files| files.push(file));
    send(Message::File(app::File { id, name, size, chosen_in }));
}

/// All of a file, or only its head if it is past the limit.
pub(super) fn part_to_read(id: u32) -> Option<Blob> {
    let file = FILES.with_borrow(|files| files.get(id as usize).cloned())?;
    let length = if file.size() as u64 > LARGEST_FILE { export::reopen::HEAD as f64 } else { file.size() };
    file.slice_with_f64_and_f64(0.0, length).ok()
}

pub(super) fn offer_text(text: &str, name: &str, chosen_in: Option<Control>) {
    if let Ok(file) = File::new_with_str_sequence(&js_sys::Array::of1(&text.into()), name) {
        offer(file, chosen_in);
    }
}

pub(super) async fn decode(file: app::File) {
    let pixels = match shrunk_pixels(&file).await {
        Ok((size, rgba)) => Ok(Pixels { width: size.width as u32, height: size.height as u32, rgba }),
        Err(_) => Err(Error::input(Text::PictureUndecoded)),
    };
    // A later file may have overtaken it.
    if FILES.with_borrow(Vec::len) == file.id as usize + 1 {
        send(Message::Decoded(pixels, file));
    }
}

fn working_size(width: u32, height: u32) -> Size {
    let scale = (f64::from(SIDE_TO_CROP) / f64::from(width.max(height))).min(1.0);
    (Size::new(width.into(), height.into()) * scale).round().max(Size::new(1.0, 1.0))
}

/// The browser decodes and shrinks off the main thread, and applies any EXIF rotation.
async fn shrunk_pixels(file: &app::File) -> Result<(Size, Vec<u8>), JsValue> {
    let blob = effects::typed(&part_to_read(file.id).ok_or(JsValue::NULL)?, &file.name)?;
    let canvas = Canvas::offscreen(false);
    if blob.type_().contains("svg") {
        // Only an image element takes a drawing, and it runs none of its scripts.
        let (image, url) = (HtmlImageElement::new()?, Url::create_object_url_with_blob(&blob)?);
        image.set_src(&url);
        let decoded = JsFuture::from(image.decode()).await;
        Url::revoke_object_url(&url)?;
        decoded?;
        let [width, height] = [image.natural_width(), image.natural_height()]
            .map(|side| side.max(1).saturating_mul(SIDE_TO_CROP));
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
