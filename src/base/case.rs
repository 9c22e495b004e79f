//! Capitals and small letters. In the page's module and `volund/core` the host's own tables do it, which spares the download ours.

pub(crate) fn lowercase(text: &str) -> String {
    #[cfg(any(data_only, all(target_arch = "wasm32", feature = "page")))]
    return js_sys::JsString::from(text).to_lower_case().into();
    #[cfg(not(any(data_only, all(target_arch = "wasm32", feature = "page"))))]
    text.to_lowercase()
}

fn uppercase(text: &str) -> String {
    #[cfg(any(data_only, all(target_arch = "wasm32", feature = "page")))]
    return js_sys::JsString::from(text).to_upper_case().into();
    #[cfg(not(any(data_only, all(target_arch = "wasm32", feature = "page"))))]
    text.to_uppercase()
}

pub(crate) fn capitalised(text: &str) -> String {
    with_first_letter(text, uppercase)
}

pub(crate) fn uncapitalised(text: &str) -> String {
    with_first_letter(text, lowercase)
}

fn with_first_letter(text: &str, change: fn(&str) -> String) -> String {
    let (first, rest) = text.split_at(text.chars().next().map_or(0, char::len_utf8));
    change(first) + rest
}
