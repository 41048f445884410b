//! Paragraphs, headings, code, quotes, lists and tables. Each reader takes its lines from the front of those that remain.

use super::inline::inline;
use super::node::{Node, linked};
use crate::text::clean;

/// The deepest nesting of lists and quotes that is formatted.
pub const MAX_DEPTH: usize = 32;
/// A browser lays out a cell for every column of every row, so a small text can ask for a vast table.
pub const MAX_CELLS: usize = 5_000;

/// A summary's headings must not join the outline of the host's page.
const HEADING: (&str, &str) = ("class", "al-heading");

/// Why a text is not formatted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Depth,
    Cells,
}

pub fn parse(text: &str) -> Result<Vec<Node>, Limit> {
    let text = clean(text);
    let lines: Vec<&str> = text.lines().collect();
    let is_diff = lines.iter().any(|line| line.trim_start().starts_with("+ "));
    Reader { is_diff, cells: 0 }.blocks(&lines, 0)
}

struct Reader {
    /// Beside `+` lines, a `-` is a sign and not a bullet.
    is_diff: bool,
    cells: usize,
}

impl Reader {
    fn blocks(&mut self, mut lines: &[&str], depth: usize) -> Result<Vec<Node>, Limit> {
        let (lines, mut nodes) = (&mut lines, Vec::new());
        while let Some(first) = lines.first() {
            nodes.push(match start_of(lines) {
                _ if depth >= MAX_DEPTH => return Err(Limit::Depth),
                Start::Blank => {
                    lines.split_off_first();
                    continue;
                }
                Start::Rule => {
                    lines.split_off_first();
                    Node::of("hr", Vec::new())
                }
                Start::Heading(title) => {
                    lines.split_off_first();
                    Node::with("p", HEADING, inline(title))
                }
                Start::Fence(fence) => fenced_code(lines, fence),
                Start::Quote => {
                    let quoted =
                        take(lines, 1, &|rest| rest.first().is_some_and(|it| it.trim_start().starts_with('>'))).iter();
                    let quoted: Vec<&str> =
                        quoted.map(|line| outdent(line.trim_start().get(1..).unwrap_or_default(), 1)).collect();
                    Node::of("blockquote", self.blocks(&quoted, depth + 1)?)
                }
                Start::Item(marker) => self.list(lines, marker, depth)?,
                Start::Table => self.table(lines)?,
                Start::Text if indent(first) >= 4 => {
                    code(take(lines, 1, &|rest| rest.first().is_some_and(|it| indent(it) >= 4)), 4)
                }
                Start::Text if is_html(first.trim()) => {
                    Node::of("pre", linked(&take(lines, 1, &|rest| start_of(rest) != Start::Blank).join("\n")))
                }
                Start::Text => paragraph(lines),
            });
        }
        Ok(nodes)
    }

    /// An `ol` has its markers as text, so that no number is redone and no sign is lost.
    fn list(&mut self, lines: &mut &[&str], first_marker: &str, depth: usize) -> Result<Node, Limit> {
        let (is_numbered, mut items) = (first_marker.len() > 1, Vec::new());
        let keeps_markers = is_numbered || self.is_diff;
        while let (Start::Item(marker), Some(first)) = (start_of(lines), lines.first()) {
            if (marker.len() > 1) != is_numbered {
                break;
            }
            let margin = indent(first) + 2;
            let item = take(lines, 1, &|rest| {
                rest.first().is_some_and(|line| line.trim().is_empty() || indent(line) >= margin)
            });
            let inner = item.iter().skip(1).map(|line| outdent(line, margin - 1 + marker.len()));
            let start = first.trim_start().get(marker.len()..).unwrap_or_default().trim_start();
            let mut blocks = self.blocks(&[start].into_iter().chain(inner).collect::<Vec<_>>(), depth + 1)?;
            let mut children = if keeps_markers { vec![Node::Text([marker, " "].concat())] } else { Vec::new() };
            if let Some(Node::Element(opening)) = blocks.first_mut()
                && (opening.tag, &opening.attribute) == ("p", &None)
            {
                children.append(&mut opening.children);
                blocks.remove(0);
            }
            children.append(&mut blocks);
            items.push(Node::of("li", children));
        }
        Ok(Node::of(if keeps_markers { "ol" } else { "ul" }, items))
    }

    fn table(&mut self, lines: &mut &[&str]) -> Result<Node, Limit> {
        let rows = take(lines, 2, &|rest| matches!(start_of(rest), Start::Text | Start::Table));
        self.cells +=
            rows.len().saturating_mul(rows.iter().map(|row| cells(row).len()).fold(0, usize::max)).min(MAX_CELLS + 1);
        if self.cells > MAX_CELLS {
            return Err(Limit::Cells);
        }
        let row = |(index, line): (usize, &&str)| {
            let of = |tag| cells(line).into_iter().map(|cell| Node::of(tag, inline(cell.trim()))).collect();
            match index {
                0 => Some(Node::with("tr", HEADING, of("th"))),
                1 => None,
                _ => Some(Node::of("tr", of("td"))),
            }
        };
        // Focusable, so that the keyboard can scroll it.
        Ok(Node::with(
            "div",
            ("tabindex", "0"),
            vec![Node::of("table", rows.iter().enumerate().filter_map(row).collect())],
        ))
    }
}

/// What the first of some lines begins.
#[derive(Clone, Copy, PartialEq)]
enum Start<'a> {
    Blank,
    Rule,
    Heading(&'a str),
    Fence(&'a str),
    Quote,
    Item(&'a str),
    Table,
    Text,
}

fn start_of<'a>(lines: &[&'a str]) -> Start<'a> {
    let line = lines.first().map_or("", |line| line.trim());
    let Some(first) = line.chars().next() else { return Start::Blank };
    let (run, after_run) = line.split_at(line.len() - line.trim_start_matches(first).len());
    let (word, rest) = line.split_once([' ', '\t']).unwrap_or((line, ""));
    let is_ruler = |line: &&str| line.contains('|') && line.contains('-') && line.chars().all(|c| "|-: \t".contains(c));
    match first {
        '-' | '*' | '_' if run.len() >= 3 && after_run.is_empty() => Start::Rule,
        '#' if run == word && run.len() <= 6 && !rest.is_empty() && !rest.starts_with("of ") => {
            Start::Heading(rest.trim_start())
        }
        '`' | '~' if run.len() >= 3 && !after_run.contains(first) => Start::Fence(run),
        // Not `>= 2 retries` or `> 5 failures`.
        '>' if !is_amount(after_run.trim_start()) => Start::Quote,
        // Not the schedule `* * * * *`.
        '-' | '*' | '+' if word.len() == 1 && !rest.is_empty() && !rest.starts_with("* ") => Start::Item(word),
        '0'..='9' if is_list_number(word) && !rest.is_empty() => Start::Item(word),
        _ if line.contains('|') && lines.get(1).is_some_and(is_ruler) => Start::Table,
        _ => Start::Text,
    }
}

/// A line of tags, such as an error page's, and not an address in angle brackets.
fn is_html(line: &str) -> bool {
    let name = line.strip_prefix('<').and_then(|rest| rest.split([' ', '>']).next());
    line.ends_with('>') && name.is_some_and(|name| !name.is_empty() && !name.contains([':', '@']))
}

fn is_list_number(word: &str) -> bool {
    word.strip_suffix(['.', ')']).is_some_and(|it| it.len() < 10 && it.bytes().all(|byte| byte.is_ascii_digit()))
}

fn is_amount(text: &str) -> bool {
    text.starts_with(|c: char| c == '=' || c.is_ascii_digit()) && !text.split(' ').next().is_some_and(is_list_number)
}

/// Takes at least `least` lines, and more for as long as those that remain pass the test.
fn take<'l, 'a>(lines: &mut &'l [&'a str], least: usize, continues: &dyn Fn(&[&str]) -> bool) -> &'l [&'a str] {
    let end = (least..lines.len()).find(|at| !continues(lines.get(*at..).unwrap_or_default()));
    lines.split_off(..end.unwrap_or(lines.len())).unwrap_or_default()
}

fn paragraph(lines: &mut &[&str]) -> Node {
    let is_underline = |rest: &[&str]| {
        rest.first().is_some_and(|line| line.len() >= 3 && line.trim_end_matches(['=', '-']).is_empty())
    };
    let mut children = Vec::new();
    for line in take(lines, 1, &|rest| start_of(rest) == Start::Text && !is_underline(rest)) {
        // Models break lines to be read that way.
        children.extend((!children.is_empty()).then(|| Node::of("br", Vec::new())));
        children.extend(inline(line.trim()));
    }
    if is_underline(lines) && lines.split_off_first().is_some() {
        Node::with("p", HEADING, children)
    } else {
        Node::of("p", children)
    }
}

fn fenced_code(lines: &mut &[&str], fence: &str) -> Node {
    let is_end = |line: &&str| line.trim().starts_with(fence) && line.trim().trim_matches(['`', '~']).is_empty();
    let mut block = take(lines, 1, &|rest| !rest.first().is_some_and(is_end)).to_vec();
    lines.split_off_first();
    let opening = block.remove(0);
    // One word after the fence names a language, and more is the code's first line.
    let info = opening.trim().trim_start_matches(fence);
    block.splice(..0, info.trim().contains(' ').then_some(info));
    code(&block, indent(opening))
}

fn code(lines: &[&str], margin: usize) -> Node {
    Node::of("pre", linked(&lines.iter().flat_map(|line| [outdent(line, margin), "\n"]).collect::<String>()))
}

/// A bar after a backslash is part of its cell.
fn cells(row: &str) -> Vec<&str> {
    let (row, mut previous) = (row.trim(), ' ');
    let row = row.strip_prefix('|').unwrap_or(row);
    row.split_terminator(|c| std::mem::replace(&mut previous, c) != '\\' && c == '|').collect()
}

fn indent(line: &str) -> usize {
    line.bytes()
        .map_while(|byte| [(b' ', 1), (b'\t', 4)].into_iter().find(|(it, _)| *it == byte))
        .map(|(_, width)| width)
        .sum()
}

fn outdent(line: &str, most: usize) -> &str {
    let spaces = line.bytes().take(most).take_while(|byte| *byte == b' ').count();
    line.strip_prefix('\t').filter(|_| most > 0).or(line.get(spaces..)).unwrap_or(line)
}
