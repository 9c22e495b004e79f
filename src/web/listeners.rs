//! Turns the browser's events into messages.

use super::{address, document, dom, effects, engine, files, keyboard, send, window, with_tab};
use crate::app::markup::{Control, Id};
use crate::app::{Command, Contact, Message, Pointed, Pointer};
use crate::export::Format;
use crate::keyword::Keyword;
use crate::path::Within;
use crate::words::Text;
use gloo_events::{EventListener, EventListenerOptions};
use kurbo::{Point, Size};
use wasm_bindgen::prelude::*;
use web_sys::{
    ClipboardEvent, DragEvent, Element, Event, EventTarget, HtmlSelectElement, MouseEvent, PointerEvent,
    ResizeObserver, WheelEvent,
};

/// The most pixels that a canvas may have on iOS.
const LARGEST_CANVAS: f64 = 4096.0 * 4096.0;

pub(super) fn listen<E: JsCast>(
    target: &EventTarget,
    name: &'static str,
    mut handle: impl FnMut(&E) + 'static,
) {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, name, options, move |event| handle(event.unchecked_ref()))
        .forget();
}

pub(super) fn target_of(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

pub(super) fn attach() {
    let (window, document) = (window(), document());
    listen(&window, "hashchange", |_: &Event| {
        address::forget();
        send(Message::Open(address::fragment()));
    });
    // Another tab has saved a game, or ended one.
    listen(&window, "storage", |_: &Event| effects::list_storage());
    listen(&document, "click", |event: &Event| {
        let button = target_of(event).and_then(|target| target.closest("[data-do]").ok()?);
        if let Some(command) = button.and_then(|button| Command::named(&button.get_attribute("data-do")?)) {
            send(Message::Do(command));
        }
    });
    listen(&document, "input", |event: &Event| _ = edited(event, false));
    listen(&document, "change", |event: &Event| _ = edited(event, true));
    listen(&document, "focusout", |event: &Event| {
        if target_of(event).is_some_and(|target| target.has_attribute("name")) {
            send(Message::Blur);
        }
    });
    listen(&window, "dragover", |event: &Event| event.prevent_default());
    listen(&window, "drop", |event: &DragEvent| {
        if let Some(file) = event.data_transfer().and_then(|data| data.files()?.get(0)) {
            event.prevent_default();
            files::offer(file, None);
        }
    });
    listen(&document, "paste", |event: &ClipboardEvent| {
        let is_in_a_field =
            target_of(event).is_some_and(|target| target.matches("input[type=text], textarea") == Ok(true));
        let Some(data) = event.clipboard_data().filter(|_| !is_in_a_field) else { return };
        // A spreadsheet offers a picture of its cells beside their text.
        match (data.get_data("text/plain").unwrap_or_default(), data.files().and_then(|files| files.get(0))) {
            (text, _) if text.trim().contains('\n') => files::offer_text(&text),
            (_, Some(file)) => files::offer(file, None),
            (text, None) if text.contains(['=', '[']) => files::offer_text(&text),
            _ => {}
        }
    });
    listen(&window, "beforeprint", |_: &Event| {
        // The only markup that is ever inserted: our own SVG, which holds no one's text but an escaped link.
        let Some(printable) = with_tab(|tab| tab.app.printable()) else { return };
        let svg =
            printable.and_then(|link| engine::render(&link, Format::Svg.name()).or(Err(Text::EngineFailed)));
        let sheet = svg.map_or_else(|why| why.to_string(), |svg| String::from_utf8_lossy(&svg).into_owned());
        dom::by_id(Id::Sheet).set_inner_html(&sheet);
    });
    follow_fold(Id::Insight, Message::ShowStatistics);
    follow_fold(Id::Machine, Message::ShowMachine);
    listen(&dom::by_id(Id::Machine), "toggle", |_: &Event| {
        // Its parts are filled in at the next frame.
        gloo_timers::callback::Timeout::new(100, || dom::bring_into_view(&dom::by_id(Id::Machine))).forget();
    });
    for (name, is_arrival) in
        [("pointerover", true), ("focusin", true), ("pointerleave", false), ("focusout", false)]
    {
        listen(&dom::by_id(Id::Workings), name, move |event: &Event| {
            // A finger leaves as soon as it lifts, but its entry keeps the focus.
            let at = if is_arrival { target_of(event) } else { self::document().active_element() };
            let entry =
                at.and_then(|element| element.closest("[data-entry]").ok()??.get_attribute("data-entry"));
            send(Message::PointAt(entry.and_then(|name| Pointed::named(&name))));
        });
    }
    attach_to_picture(dom::by_id(Id::Picture).into());
    keyboard::attach();
    follow_preferences();
}

fn follow_fold(fold: Id, message: fn(bool) -> Message) {
    let report = move || send(message(dom::by_id(fold).has_attribute("open")));
    // It may have been opened while the module was loading.
    report();
    listen(&dom::by_id(fold), "toggle", move |_: &Event| report());
}

fn follow_preferences() {
    let query = |query| window().match_media(query).ok().flatten();
    let queries = ["(prefers-color-scheme: dark)", "(prefers-reduced-motion: reduce)"].map(query);
    let report = {
        let queries = queries.clone();
        move || {
            let [dark, reduced_motion] =
                [0, 1].map(|index| queries[index].as_ref().is_some_and(|query| query.matches()));
            send(Message::Prefer { dark, reduced_motion });
        }
    };
    report();
    for query in queries.into_iter().flatten() {
        let report = report.clone();
        listen(&query, "change", move |_: &Event| report());
    }
}

/// The canvas's size in its own pixels, and how many of them make a CSS pixel.
fn measure(picture: &Element) -> (Size, f64) {
    let bounds = picture.get_bounding_client_rect();
    let size = Size::new(bounds.width(), bounds.height());
    let ratio = window().device_pixel_ratio().min((LARGEST_CANVAS / size.area().max(1.0)).sqrt());
    ((size * ratio).round(), ratio)
}

fn attach_to_picture(picture: Element) {
    let place = {
        let picture = picture.clone();
        move |event: &MouseEvent| {
            let (bounds, ratio) = (picture.get_bounding_client_rect(), measure(&picture).1);
            Point::new(
                (f64::from(event.client_x()) - bounds.left()) * ratio,
                (f64::from(event.client_y()) - bounds.top()) * ratio,
            )
        }
    };
    let contacts = [
        ("pointerdown", Contact::Down),
        ("pointermove", Contact::Move),
        ("pointerup", Contact::Up),
        ("pointercancel", Contact::Lost),
        ("pointerleave", Contact::Lost),
    ];
    for (name, contact) in contacts {
        let (place, canvas) = (place.clone(), picture.clone());
        listen(&picture, name, move |event: &PointerEvent| {
            if contact == Contact::Down {
                if event.button() != 0 {
                    return;
                }
                let _ = canvas.set_pointer_capture(event.pointer_id());
            }
            let is_touch = event.pointer_type() != "mouse";
            send(Message::Pointer(Pointer { contact, id: event.pointer_id(), at: place(event), is_touch }));
        });
    }
    listen(&picture, "wheel", move |event: &WheelEvent| {
        event.prevent_default();
        // A trackpad's pinch comes as a wheel with Control held, in far smaller amounts.
        let pixels = event.delta_y() * if event.delta_mode() == 0 { 1.0 } else { 30.0 };
        let strength = if event.ctrl_key() { 0.01 } else { 0.002 };
        send(Message::Wheel(place(event), (-pixels * strength).within(-1.0, 1.0).exp()));
    });

    let resize = {
        let picture = picture.clone();
        move || {
            let (size, ratio) = measure(&picture);
            send(Message::Resize(size, ratio));
        }
    };
    resize();
    // The window's event also covers a move to a screen of another density.
    let on_window = resize.clone();
    listen(&window(), "resize", move |_: &Event| on_window());
    if let Ok(observer) =
        ResizeObserver::new(Closure::<dyn FnMut()>::new(resize).into_js_value().unchecked_ref())
    {
        observer.observe(&picture);
    }
}

/// `is_final` for `change`, which ends an edit, rather than `input`, which comes during it.
fn edited(event: &Event, is_final: bool) -> Option<()> {
    let field = target_of(event)?;
    let control = Control::named(&field.get_attribute("name")?)?;
    let message = match dom::as_input(&field) {
        None if is_final => Message::Set(control, field.dyn_ref::<HtmlSelectElement>()?.value()),
        None => return None,
        Some(input) => match (&*input.type_(), is_final) {
            ("text" | "textarea" | "color", false) => Message::Type(control, input.value()),
            ("text" | "textarea" | "color", true) | ("range", false) => Message::Set(control, input.value()),
            ("checkbox", true) => Message::Set(control, u8::from(input.checked()).to_string()),
            ("file", true) => {
                files::offer(input.files()?.get(0)?, Some(control));
                input.set_value("");
                return Some(());
            }
            _ => return None,
        },
    };
    with_tab(|tab| tab.dom.distrust_fields());
    send(message);
    Some(())
}
