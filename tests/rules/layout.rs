//! The shape of the source, as `docs/architecture.md` describes it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

const LAYERS: [&str; 8] = ["text", "run", "verdict", "history", "service", "state", "ui", "element"];

/// Each file's code without its comments, by module path.
fn sources(folder: &Path, module: &str, found: &mut BTreeMap<String, String>) {
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let inner = if ["mod", "lib", "main"].contains(&name) { module.into() } else { format!("{module}::{name}") };
        if path.is_dir() {
            sources(&path, &inner, found);
        } else if path.extension().is_some_and(|it| it == "rs") {
            let text = std::fs::read_to_string(&path).unwrap();
            found.insert(inner, text.lines().filter(|line| !line.trim().starts_with("//")).collect());
        }
    }
}

/// The paths in a module's `use` lines, from the crate's root.
fn imports(module: &str, code: &str) -> Vec<String> {
    let parent = module.rsplit_once("::").map_or("crate", |(parent, _)| parent);
    let root = if module.starts_with("crate::gallery") { "crate::gallery::" } else { "crate::" };
    let paths = |line: &str| {
        let line = line.split(';').next().unwrap();
        let (start, names) = line.split_once('{').unwrap_or(("", line));
        let path = |name: &str| match [start, name.trim_matches([' ', '}'])].concat().split_once("::") {
            Some(("crate", rest)) => format!("{root}{rest}"),
            Some(("super", rest)) => format!("{parent}::{rest}"),
            other => format!("{module}::{}", other.map(|(a, b)| format!("{a}::{b}")).unwrap_or_default()),
        };
        names.split(',').map(path).collect::<Vec<_>>()
    };
    code.split("use ").skip(1).flat_map(paths).collect()
}

/// The file that defines what a path names, through the index files that pass it on.
fn home(path: &str, files: &BTreeMap<String, String>) -> Option<String> {
    let (module, name) = path.rsplit_once("::").filter(|_| !files.contains_key(path)).unwrap_or((path, ""));
    let code = files.get(module)?;
    let passed_on =
        imports(module, code).into_iter().find(|it| code.contains("mod ") && it.ends_with(&format!("::{name}")));
    passed_on.and_then(|path| home(&path, files)).or(Some(module.into()))
}

#[test]
fn each_layer_knows_only_those_before_it_and_no_files_import_each_other_in_a_circle() {
    let mut files = BTreeMap::new();
    sources(Path::new("src"), "crate", &mut files);
    let layer = |module: &str| LAYERS.iter().position(|layer| module.split("::").nth(1) == Some(layer));
    let mut needs = BTreeMap::new();
    for (module, code) in &files {
        let homes: BTreeSet<_> =
            imports(module, code).iter().filter_map(|path| home(path, &files)).filter(|it| it != module).collect();
        for home in homes.iter().filter(|_| layer(module).is_some()) {
            assert!(layer(home) <= layer(module), "{module} imports {home}");
        }
        needs.insert(module.clone(), homes);
    }
    assert!(needs["crate::history::store"].contains("crate::run::record"));
    while let Some(free) = needs.iter().find(|(_, homes)| homes.iter().all(|it| !needs.contains_key(it))) {
        needs.remove(&free.0.clone());
    }
    assert_eq!(needs.keys().collect::<Vec<_>>(), [""; 0]);
}
