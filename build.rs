//! Copies the style sheets and word lists that the library embeds, without their comments.

use std::path::Path;
use std::{env, fs, io};

/// In the order of the cascade.
const STYLES: [&str; 12] = [
    "tokens",
    "frame",
    "button",
    "badge",
    "notice",
    "row",
    "log",
    "strip",
    "rich-text",
    "details",
    "insights",
    "results",
];
const LISTS: [&str; 4] =
    ["text/admission/cues.txt", "text/names/listed.txt", "verdict/cause/kinds.txt", "verdict/error/lines.txt"];

fn main() -> io::Result<()> {
    let mut styles = String::new();
    for name in STYLES {
        let sheet = read(&format!("style/{name}.css"))?;
        let pieces = sheet.split("/*").map(|piece| piece.split_once("*/").map_or(piece, |(_, after)| after));
        pieces.flat_map(str::split_whitespace).for_each(|word| styles.extend([word, " "]));
    }
    write("styles.css", &styles)?;
    for path in LISTS {
        let list = read(&format!("src/{path}"))?;
        let lines: Vec<&str> = list.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).collect();
        write(path.rsplit('/').next().unwrap_or(path), &lines.join("\n"))?;
    }
    Ok(())
}

fn read(path: &str) -> io::Result<String> {
    println!("cargo::rerun-if-changed={path}");
    fs::read_to_string(path)
}

fn write(name: &str, text: &str) -> io::Result<()> {
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join(name), text)
}
