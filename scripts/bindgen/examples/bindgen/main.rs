//! Writes a compiled module with its JavaScript and types into a folder, as `wasm-bindgen --target web` does.

mod order;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> anyhow::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder, name, flags @ ..] = arguments.as_slice() else {
        anyhow::bail!("usage: bindgen MODULE FOLDER NAME [--reorder] [--deflate]")
    };
    let mut bindgen = Bindgen::new();
    bindgen.web(true)?.typescript(true).omit_default_module_path(true).remove_name_section(true);
    bindgen.input_path(module).out_name(name).generate(folder)?;
    let file = format!("{folder}/{name}_bg.wasm");
    if flags.iter().any(|flag| flag == "--reorder") {
        std::fs::write(&file, order::reorder(&std::fs::read(&file)?)?)?;
    }
    if flags.iter().any(|flag| flag == "--deflate") {
        let (module, packed) =
            (std::fs::File::open(&file)?, std::fs::File::create(format!("{file}.deflate"))?);
        zopfli::compress(zopfli::Options::default(), zopfli::Format::Deflate, module, packed)?;
    }
    Ok(())
}
