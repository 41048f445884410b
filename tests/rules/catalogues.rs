use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::Catalogue;
use crate::verdict::KINDS;
use crate::verdict::{LANGUAGES, language_of};

use super::support::*;

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// Each message's placeholders, with plural forms under their shared key.
fn shape(language: &str) -> BTreeMap<String, BTreeSet<BTreeSet<String>>> {
    let (json, mut shape) = (fixture_json(&format!("locales/{language}.json")), BTreeMap::<_, BTreeSet<_>>::new());
    for (key, message) in json.as_object().unwrap().iter().filter(|(key, _)| *key != "_note") {
        let message = message.as_str().filter(|message| !message.trim().is_empty()).expect(key);
        let plural = key.rsplit_once('.').filter(|(_, form)| PLURALS.contains(form) && message.contains("{count}"));
        assert!(plural.is_none_or(|(base, _)| json[format!("{base}.other")].is_string()), "{language} {key}");
        let placeholders = message.split('{').skip(1).map(|piece| piece.split('}').next().unwrap().to_owned());
        shape.entry(plural.map_or(&**key, |(base, _)| base).to_owned()).or_default().insert(placeholders.collect());
    }
    shape
}

fn source_under(folder: &Path) -> String {
    let read = |path: &Path| if path.is_dir() { source_under(path) } else { std::fs::read_to_string(path).unwrap() };
    folder.read_dir().unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn every_language_has_the_same_keys_and_placeholders() {
    assert_eq!(Path::new("locales").read_dir().unwrap().count(), LANGUAGES.len());
    for language in LANGUAGES.iter().filter(|language| **language != "en") {
        assert_eq!(shape(language), shape("en"), "{language}");
        assert!(
            fixture_json(&format!("locales/{language}.json"))["_note"]
                .as_str()
                .unwrap()
                .starts_with("Machine-translated")
        );
    }
}

#[test]
fn the_source_and_the_catalogue_have_the_same_keys() {
    let (source, keys) = (source_under(Path::new("src")) + &source_under(Path::new("canvas-app")), shape("en"));
    let of_kinds: Vec<_> =
        KINDS.iter().flat_map(|it| ["kind.", "next."].map(|group| [group, it.key].concat())).collect();
    assert!(of_kinds.iter().all(|key| keys.contains_key(key)));
    for key in keys.keys() {
        assert!(of_kinds.contains(key) || source.contains(&format!("\"{key}\"")), "{key} is not used");
    }
    let groups: BTreeSet<_> = keys.keys().filter_map(|key| key.split('.').next()).collect();
    for literal in source.split('"').filter(|it| it.bytes().all(|b| b.is_ascii_lowercase() || b == b'.' || b == b'-')) {
        let is_key =
            literal.split_once('.').is_some_and(|(group, name)| groups.contains(group) && !matches!(name, "" | "txt"));
        assert!(!is_key || keys.contains_key(literal), "{literal} is not in the catalogue");
    }
}

#[test]
fn a_language_tag_finds_its_catalogue() {
    for (tag, language) in [
        ("de-AT", "de"),
        ("pt_BR", "pt"),
        ("ko", "ko-KR"),
        ("nb-NO", "no"),
        ("zh", "zh-CN"),
        ("zh-Hant", "zh-TW"),
        ("zh-HK", "zh-TW"),
        ("zh-Hans-HK", "zh-CN"),
        ("sv", "en"),
        ("", "en"),
    ] {
        assert_eq!(language_of(tag), language, "{tag}");
    }
}

#[test]
fn a_value_is_never_read_as_a_placeholder() {
    let filled = Catalogue::english().format("scope.partial", &[("loaded", "{total}"), ("total", "9")]);
    assert_eq!(filled, "in the latest {total} of 9");
}
