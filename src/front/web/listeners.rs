//! Turns the browser's events into messages.

use super::{address, document, dom, effects, engine, files, gamepad, keyboard, send, window, with_session};

use crate::base::words::Text;

use crate::page::app::markup::{Control, Id, Region, Target, TextControl};
use crate::page::app::{Command, Contact, Message, PageCommand, Pointed, Pointer, Printable};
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
    // Another tab has changed a game or a piece of work.
    listen(&window, "storage", |_: &Event| effects::list_storage());
    listen(&window, "beforeunload", |event: &Event| {
        if with_session(|session| session.app.has_work_at_risk()) == Some(true) {
            event.prevent_default();
        }
    });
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
    follow_dragged_pages();
    listen(&window, "drop", |event: &DragEvent| {
        if let Some(file) = event.data_transfer().and_then(|data| data.files()?.get(0)) {
            event.prevent_default();
            files::offer(file, None);
        }
    });
    listen(&document, "paste", |event: &ClipboardEvent| _ = pasted(event));
    listen(&window, "beforeprint", |_: &Event| {
        // The only markup that is ever inserted: our own SVG, which holds no one's text but an escaped link.
        let Some(printable) = with_session(|session| session.app.printable()) else { return };
        let svg = printable.and_then(|Printable { link, as_sheets }| {
            let _ = dom::by_id(Id::Sheet).toggle_attribute_with_force("data-whole", as_sheets);
            engine::to_print(&link, as_sheets).or(Err(Text::EngineFault))?.ok_or(Text::NotReadyToPrint)
        });
        let sheet = svg
            .map_or_else(|why| super::language().say(why), |svg| String::from_utf8_lossy(&svg).into_owned());
        dom::by_id(Id::Sheet).set_inner_html(&sheet);
    });
    follow_folds();
    attach_to_picture(dom::by_id(Id::Picture).into());
    keyboard::attach();
    gamepad::attach();
    follow_preferences();
}

/// To pick up a book's page is to choose it, and to drop it on another is to move it there.
fn follow_dragged_pages() {
    const KIND: &str = "application/x-volund-page";
    let number = |event: &Event| {
        target_of(event)?.closest("[data-page]").ok()??.get_attribute("data-page")?.parse().ok()
    };
    listen(&document(), "dragstart", move |event: &DragEvent| {
        if let (Some(number), Some(data)) = (number(event), event.data_transfer()) {
            let _ = data.set_data(KIND, "page");
            send(Message::Do(Command::Page(PageCommand::Show, number)));
        }
    });
    listen(&document(), "drop", move |event: &DragEvent| {
        let is_a_page =
            event.data_transfer().is_some_and(|data| data.get_data(KIND).is_ok_and(|text| !text.is_empty()));
        if let (Some(number), true) = (number(event), is_a_page) {
            event.prevent_default();
            send(Message::Do(Command::Page(PageCommand::MoveTo, number)));
        }
    });
}

fn pasted(event: &ClipboardEvent) -> Option<()> {
    let (data, target) = (event.clipboard_data()?, target_of(event)?);
    let (text, file) =
        (data.get_data("text/plain").unwrap_or_default(), data.files().and_then(|files| files.get(0)));
    let is_many_lines = text.trim().contains('\n');
    if target.matches("input[type=text], textarea") == Ok(true) {
        // A phone can paste only into a field, so the Solve tab's box takes a picture, and a whole maze while it is empty.
        let is_the_box = target.matches(&Target::from(TextControl::Box).selector()) == Ok(true);
        if !is_the_box || file.is_none() && !(is_many_lines && dom::as_input(&target)?.value().is_empty()) {
            return None;
        }
        event.prevent_default();
    }
    match file {
        // A spreadsheet offers a picture of its cells beside their text.
        Some(file) if !is_many_lines => files::offer(file, None),
        _ if is_many_lines || text.contains(['=', '[']) => {
            files::offer_text(&text, &super::language().say(Text::Pasted), None)
        }
        _ => {}
    }
    Some(())
}

/// The folds come and go with the tabs, and these events do not bubble, so they are caught on the way down.
fn follow_folds() {
    let capture = |name, mut handle: Box<dyn FnMut(Element)>| {
        let options = EventListenerOptions::run_in_capture_phase();
        EventListener::new_with_options(&document(), name, options, move |event| {
            target_of(event).into_iter().for_each(&mut handle)
        })
        .forget();
    };
    capture(
        "toggle",
        Box::new(|fold| {
            let is_open = fold.has_attribute("open");
            if fold.id() == Id::Insight.name() {
                send(Message::ShowStatistics(is_open));
            } else if fold.id() == Id::Workshop.name() {
                send(Message::ShowWorkshop(is_open));
            } else if fold.id() == Id::Machine.name() {
                send(Message::ShowMachine(is_open));
                // Its parts are filled in at the next frame.
                gloo_timers::callback::Timeout::new(100, move || dom::bring_into_view(&fold)).forget();
            }
        }),
    );
    for (name, is_arrival) in
        [("pointerover", true), ("focusin", true), ("pointerleave", false), ("focusout", false)]
    {
        capture(
            name,
            Box::new(move |target| {
                if !dom::find(Region::Workings).is_some_and(|workings| workings.contains(Some(&target))) {
                    return;
                }
                // A finger leaves as soon as it lifts, but its entry keeps the focus.
                let at = if is_arrival { Some(target) } else { document().active_element() };
                let entry =
                    at.and_then(|element| element.closest("[data-entry]").ok()??.get_attribute("data-entry"));
                send(Message::PointAt(entry.and_then(|name| Pointed::named(&name))));
            }),
        );
    }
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
        if with_session(|session| session.app.zooms_by_wheel(event.ctrl_key())) != Some(true) {
            return;
        }
        event.prevent_default();
        // A trackpad's pinch comes as a wheel with Control held, in far smaller amounts.
        let pixels = event.delta_y() * if event.delta_mode() == 0 { 1.0 } else { 30.0 };
        let strength = if event.ctrl_key() { 0.01 } else { 0.002 };
        send(Message::Wheel(place(event), (-pixels * strength).clamp(-1.0, 1.0).exp()));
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
            ("text" | "textarea" | "color" | "radio", true) | ("range", false) => {
                Message::Set(control, input.value())
            }
            ("checkbox", true) => Message::Set(control, u8::from(input.checked()).to_string()),
            ("file", true) => {
                files::offer(input.files()?.get(0)?, Some(control));
                input.set_value("");
                return Some(());
            }
            _ => return None,
        },
    };
    with_session(|session| session.dom.distrust_fields());
    send(message);
    Some(())
}
