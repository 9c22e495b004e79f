//! The page, which Trunk builds for wasm32.

fn main() {
    #[cfg(target_arch = "wasm32")]
    volund::run_page();
}
