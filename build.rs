//! Makes a variant of `Text` for each message in www/lang/en.ftl, so that the compiler checks every id.

use std::fmt::Write;
use std::path::Path;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=www/lang/en.ftl");
    let english = std::fs::read_to_string("www/lang/en.ftl")?;
    let lines = english.lines().filter(|line| line.starts_with(char::is_alphabetic));
    let mut code = String::from("texts! {\n");
    for (id, _) in lines.filter_map(|line| line.split_once(" = ")) {
        let name: String = id.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect();
        writeln!(code, "{name},")?;
    }
    Ok(std::fs::write(Path::new(&std::env::var("OUT_DIR")?).join("texts.rs"), code + "}")?)
}
