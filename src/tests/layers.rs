//! The folders of src are its layers, and no import runs up them or round in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

const LAYERS: [&str; 7] = ["base", "model", "make", "picture", "files", "page", "front"];

/// Every source file under a folder of src, by its path from there.
pub(super) fn sources(folder: &str) -> BTreeMap<String, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut waiting, mut found) = (vec![root.join(folder)], BTreeMap::new());
    while let Some(path) = waiting.pop() {
        if path.is_dir() {
            waiting.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else {
            let name = path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
            found.insert(name, std::fs::read_to_string(path).unwrap());
        }
    }
    found
}

/// A layer, and a module in it.
fn module_of(path: &str) -> (usize, String) {
    let mut words = path.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty());
    let layer = words.next().unwrap();
    (LAYERS.iter().position(|&known| known == layer).expect(layer), words.next().unwrap().into())
}

#[test]
fn no_import_runs_up_or_in_a_circle() {
    let mut imports = BTreeMap::<_, BTreeSet<_>>::new();
    for (file, source) in LAYERS.into_iter().flat_map(sources) {
        let own = module_of(&file);
        for line in source.lines().filter(|line| !line.trim_start().starts_with("//")) {
            for other in line.split("crate::").skip(1).map(module_of).filter(|other| *other != own) {
                assert!(other.0 <= own.0, "{file} imports from a higher layer: {line}");
                imports.entry(own.clone()).or_default().insert(other);
            }
        }
    }
    assert!(imports.len() > 25);
    // Peeling off the modules that import nothing which is left leaves only circles.
    while let Some(leaf) = imports
        .keys()
        .find(|module| imports[*module].iter().all(|other| !imports.contains_key(other)))
        .cloned()
    {
        imports.remove(&leaf);
    }
    assert_eq!(imports, BTreeMap::new());
}

#[test]
fn src_holds_nothing_but_the_layers() {
    let is_placed = |file: &String| {
        ["lib.rs", "bin", "tests"].iter().chain(&LAYERS).any(|top| file.split('/').next() == Some(top))
    };
    assert_eq!(sources("").into_keys().find(|file| !is_placed(file)), None);
}

#[test]
fn only_the_page_and_the_front_ends_read_a_request() {
    for (file, source) in ["make/world", "picture", "files"].into_iter().flat_map(sources) {
        assert!(!source.contains(".request()"), "{file} should take a spec");
    }
}
