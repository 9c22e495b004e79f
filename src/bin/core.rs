//! The module of `volund/core`, which scripts/build-site.mjs builds for wasm32. All that it does, the library exports.

use volund as _;

fn main() {}
