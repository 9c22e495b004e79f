//! Makes a variant of `Text` for each message in www/lang/en.ftl, so that the compiler checks every id.
//!
//! For `volund/core`, which must be small, it sets `cfg(data_only)` and leaves out the messages of the page and the files.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;

/// The parts of the file, by the start of their headings, that tell of an algorithm's steps.
const LESSONS: [&str; 5] =
    ["Lesson", "Pseudocode", "Time, memory", "Inside the algorithm", "The titles of steps"];
const FOLDERS_IN_CORE: [&str; 5] =
    ["src/base", "src/model", "src/make", "src/front/api", "src/front/package"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=www/lang/en.ftl");
    let (english, out) = (std::fs::read_to_string("www/lang/en.ftl")?, std::env::var("OUT_DIR")?);
    let mut code = String::from("texts! {\n");
    for name in english.lines().filter_map(variant_of) {
        writeln!(code, "{name},")?;
    }
    std::fs::write(Path::new(&out).join("texts.rs"), code + "}")?;
    let is_data_only = std::env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32"
        && cfg!(feature = "core")
        && !cfg!(feature = "engine");
    println!("cargo::rustc-check-cfg=cfg(data_only)");
    if is_data_only {
        println!("cargo::rustc-cfg=data_only");
    }
    Ok(std::fs::write(
        Path::new(&out).join("en.ftl"),
        if is_data_only { for_core(&english)? } else { english },
    )?)
}

/// Of the message that begins on a line.
fn variant_of(line: &str) -> Option<String> {
    let (id, _) = line.split_once(" = ").filter(|_| line.starts_with(char::is_alphabetic))?;
    Some(id.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect())
}

fn for_core(english: &str) -> Result<String, Box<dyn Error>> {
    let source =
        FOLDERS_IN_CORE.iter().map(|folder| source_in(Path::new(folder))).collect::<Result<String, _>>()?;
    let (mut kept, mut is_a_lesson, mut is_kept) = (String::new(), false, false);
    for line in english.lines() {
        if let Some(heading) = line.strip_prefix("## ") {
            (is_a_lesson, is_kept) = (LESSONS.iter().any(|start| heading.starts_with(start)), false);
        } else if let Some(name) = variant_of(line) {
            is_kept = !is_a_lesson && source.contains(&format!("Text::{name}"));
            // A message is found by its place in the file, so another holds that place.
            kept += if is_kept { "" } else { "unused = -\n" };
        } else if line.starts_with(char::is_alphabetic) {
            // Of the lists of attributes, all but this one are the page's labels.
            is_kept = line == "numbers =";
        }
        if is_kept {
            writeln!(kept, "{line}")?;
        }
    }
    Ok(kept)
}

fn source_in(path: &Path) -> Result<String, Box<dyn Error>> {
    if path.is_file() {
        println!("cargo::rerun-if-changed={}", path.display());
        return Ok(std::fs::read_to_string(path)?);
    }
    path.read_dir()?.map(|entry| source_in(&entry?.path())).collect()
}
