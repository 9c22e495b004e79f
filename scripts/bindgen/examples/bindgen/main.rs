//! Writes a compiled module with its JavaScript and types into a folder, as `wasm-bindgen --target web` does.

mod order;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> anyhow::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder, name, flags @ ..] = arguments.as_slice() else {
        anyhow::bail!("usage: bindgen MODULE FOLDER NAME [--reorder]")
    };
    let mut bindgen = Bindgen::new();
    bindgen.web(true)?.typescript(true).omit_default_module_path(true).remove_name_section(true);
    bindgen.input_path(module).out_name(name).generate(folder)?;
    if flags == ["--reorder"] {
        let file = format!("{folder}/{name}_bg.wasm");
        std::fs::write(&file, order::reorder(&std::fs::read(&file)?)?)?;
    }
    Ok(())
}
