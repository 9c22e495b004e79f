//! The ways in: the library, the command, the engine, the JavaScript package and the browser.

pub(crate) mod api;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub(crate) mod cli;
#[cfg(any(test, feature = "engine"))]
pub(crate) mod engine;
#[cfg(all(feature = "core", target_arch = "wasm32"))]
mod package;
#[cfg(all(feature = "page", target_arch = "wasm32"))]
pub(crate) mod web;
