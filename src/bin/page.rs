//! The page, which scripts/build-site.mjs or Trunk builds for wasm32.

fn main() {
    #[cfg(target_arch = "wasm32")]
    volund::run_page();
}
