//! The parser's events, with the characters put back that Markdown would eat.
//!
//! Agents write paths, globs and sums without marking them as code: `__init__.py`, `logs/*.tmp`, `C:\me\.env`, `2*3*4`.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, LinkType, Options, Parser, Tag, TagEnd};

use crate::text::link_target;

/// Short rows are padded to the widest, so a small text can ask for a vast table.
pub const MAX_CELLS: usize = 5_000;

/// Why a text is not formatted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// It nests too deep.
    Depth,
    /// Its tables have more than [`MAX_CELLS`].
    Cells,
}

fn parser(text: &str) -> Parser<'_> {
    Parser::new_ext(text, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH)
}

/// An item of a list that comes as `Tag::List(Some(_))` begins with its marker as text, since numbers must not be redone.
pub(super) fn events(text: &str) -> Result<Vec<Event<'_>>, Limit> {
    if table_cells(text) > MAX_CELLS {
        return Err(Limit::Cells);
    }
    let is_diff = text.lines().any(|line| line.trim_start().starts_with("+ "));
    let mut reader = Reader { text, is_diff, ..Reader::default() };
    for (event, range) in parser(text).into_offset_iter() {
        reader.read(event, range);
    }
    reader.recover_paragraph(text.len());
    Ok(reader.events)
}

/// Whether another renderer, such as a tracker's, would keep every character and load nothing.
pub fn is_safe_elsewhere(text: &str) -> bool {
    let Ok(ours) = events(text) else { return false };
    let is_active =
        |event: &Event<'_>| matches!(event, Event::Html(_) | Event::InlineHtml(_) | Event::Start(Tag::Image { .. }));
    let text_of = |events: &mut dyn Iterator<Item = Event<'_>>| -> String {
        events.filter_map(|event| if let Event::Text(text) = event { Some(text.into_string()) } else { None }).collect()
    };
    !ours.iter().any(is_active) && text_of(&mut ours.into_iter()) == text_of(&mut parser(text))
}

/// No fewer than the parser would make.
fn table_cells(text: &str) -> usize {
    let (mut columns, mut cells) = (0, 0_usize);
    for line in text.lines() {
        if line.trim().is_empty() {
            columns = 0;
        } else if line.contains('|') && line.chars().all(|c| matches!(c, '|' | '-' | ':' | '>' | ' ' | '\t')) {
            columns = columns.max(line.split('|').filter(|cell| cell.contains('-')).count());
        }
        cells = cells.saturating_add(columns);
    }
    cells
}

/// How an open tag is to be closed.
enum Closing {
    Tag,
    /// It was no markup: its last characters are text.
    Text(usize),
    /// A link that leads nowhere safe, whose target is shown instead.
    Target,
    /// Its source was given whole, so what is inside it is skipped.
    Skip,
}

#[derive(Default)]
struct Reader<'a> {
    text: &'a str,
    /// Beside `+` lines, a `-` is a sign and not a bullet.
    is_diff: bool,
    events: Vec<Event<'a>>,
    open: Vec<Closing>,
    /// How far the source has been accounted for.
    read_to: usize,
    is_in_code: bool,
}

impl<'a> Reader<'a> {
    fn source(&self, range: Range<usize>) -> &'a str {
        self.text.get(range).unwrap_or_default()
    }

    fn say(&mut self, text: &'a str) {
        self.events.push(Event::Text(text.into()));
    }

    fn read(&mut self, event: Event<'a>, range: Range<usize>) {
        let is_skipped = matches!(self.open.last(), Some(Closing::Skip));
        match event {
            Event::Start(_) if is_skipped => return self.open.push(Closing::Skip),
            Event::Start(tag) => {
                let closing = self.start(tag, range);
                return self.open.push(closing);
            }
            Event::End(tag) => self.end(tag, range.end),
            _ if is_skipped => {}
            // From the source, so that a backslash or an entity stays as it was written.
            Event::Text(_) if !self.is_in_code => {
                let is_escaped = self.source(self.read_to..range.start).ends_with('\\');
                self.say(self.source(range.start - usize::from(is_escaped)..range.end));
            }
            Event::HardBreak if self.source(range.clone()).starts_with('\\') => {
                self.events.extend([Event::Text("\\".into()), Event::HardBreak]);
            }
            Event::Rule => {
                self.recover_paragraph(range.start);
                self.events.push(event);
            }
            _ => self.events.push(event),
        }
        self.read_to = self.read_to.max(range.end);
    }

    fn start(&mut self, tag: Tag<'a>, range: Range<usize>) -> Closing {
        let (before, source) = (self.source(0..range.start), self.source(range.clone()));
        let is_inline =
            matches!(tag, Tag::Emphasis | Tag::Strong | Tag::Strikethrough | Tag::Link { .. } | Tag::Image { .. });
        if !is_inline && tag != Tag::TableCell {
            self.recover_paragraph(range.start);
        }
        match &tag {
            Tag::Emphasis | Tag::Strong | Tag::Strikethrough => {
                let width =
                    if tag == Tag::Emphasis || (source.starts_with('~') && !source.starts_with("~~")) { 1 } else { 2 };
                if !is_emphasis(before, source, self.source(range.end..self.text.len()), width) {
                    self.say(self.source(range.start..range.start + width));
                    return Closing::Text(width);
                }
            }
            Tag::Link { link_type: LinkType::Email, .. } => {}
            Tag::Link { link_type, dest_url, title, .. } | Tag::Image { link_type, dest_url, title, .. } => {
                // As in `handlers[0](event)`.
                let is_code = before.ends_with(|c: char| c.is_ascii_alphanumeric() || c == ']');
                match link_target(dest_url) {
                    Some(_) if title.is_empty() => {}
                    None if *link_type == LinkType::Inline && !is_code => {
                        self.read_to = range.start + if source.starts_with('!') { 2 } else { 1 };
                        return Closing::Target;
                    }
                    _ => {
                        self.say(source);
                        return Closing::Skip;
                    }
                }
            }
            Tag::BlockQuote(_) | Tag::List(_) if is_not_a_block(source) => {
                self.paragraph(source.trim_end());
                return Closing::Skip;
            }
            Tag::List(None) if self.is_diff => {
                self.events.push(Event::Start(Tag::List(Some(0))));
                return Closing::Tag;
            }
            Tag::Item => {
                let marker = source.split_whitespace().next().unwrap_or_default();
                self.events.push(Event::Start(tag));
                if self.is_diff || marker.len() > 1 {
                    self.events.extend([Event::Text(marker.into()), Event::Text(" ".into())]);
                }
                self.read_to = range.start + source.find(marker).unwrap_or(0) + marker.len();
                return Closing::Tag;
            }
            Tag::CodeBlock(kind) => {
                self.is_in_code = true;
                // One word after the fence names a language, and more is the code's first line.
                if let CodeBlockKind::Fenced(info) = kind
                    && info.contains(' ')
                {
                    self.events.extend([
                        Event::Start(tag.clone()),
                        Event::Text(info.clone()),
                        Event::Text("\n".into()),
                    ]);
                    return Closing::Tag;
                }
            }
            _ => {}
        }
        self.events.push(Event::Start(tag));
        Closing::Tag
    }

    fn end(&mut self, tag: TagEnd, end: usize) {
        let rest = self.source(self.read_to..end);
        match self.open.pop().unwrap_or(Closing::Tag) {
            Closing::Skip => {}
            Closing::Text(width) => self.say(self.source(end - width..end)),
            Closing::Target => self.events.extend([" ", rest.trim_start_matches(']')].map(|it| Event::Text(it.into()))),
            Closing::Tag => {
                match tag {
                    // The cells that a row has beyond its table's headings.
                    TagEnd::TableRow if rest.contains(|c: char| c != '|' && !c.is_whitespace()) => {
                        let extra = Event::Text(rest.trim().trim_matches('|').trim().into());
                        self.events.extend([Event::Start(Tag::TableCell), extra, Event::End(TagEnd::TableCell)]);
                    }
                    TagEnd::Item | TagEnd::BlockQuote(_) => self.recover_paragraph(end),
                    _ => {}
                }
                self.is_in_code = false;
                self.events.push(Event::End(tag));
            }
        }
    }

    /// The parser passes over a line such as `[ERROR]: timeout`, which it takes to define a link.
    fn recover_paragraph(&mut self, to: usize) {
        let skipped = self.source(self.read_to..to);
        if skipped.contains("]:") {
            self.paragraph(skipped.trim());
        }
        self.read_to = self.read_to.max(to);
    }

    fn paragraph(&mut self, text: &'a str) {
        self.events.push(Event::Start(Tag::Paragraph));
        for (index, line) in text.lines().enumerate() {
            self.events.extend((index > 0).then_some(Event::SoftBreak));
            self.say(line);
        }
        self.events.push(Event::End(TagEnd::Paragraph));
    }
}

/// Real emphasis stands apart from the words around it, and holds words and not a piece of a path.
fn is_emphasis(before: &str, source: &str, after: &str, width: usize) -> bool {
    let inside = source.get(width..source.len().saturating_sub(width)).unwrap_or_default();
    if source.starts_with('~') {
        return width == 2;
    }
    let is_joined = |c: char| c.is_ascii_alphanumeric() || c == '\\';
    let is_extension = after.strip_prefix('.').is_some_and(|rest| rest.starts_with(is_joined));
    // A slash may also stand between two emphasised words.
    let is_in_path = before.strip_suffix(['/', '.']).is_some_and(|it| !it.ends_with(['*', '_']))
        || after.strip_prefix('/').is_some_and(|it| !it.starts_with(['*', '_']));
    let is_glob = inside.ends_with('/') || (width == 1 && inside.starts_with(['.', '/', ',', ')', '_', '-']));
    let is_dunder = source.starts_with("__") && !inside.contains(' ');
    !(before.ends_with(is_joined) || after.starts_with(is_joined) || is_extension || is_in_path || is_glob || is_dunder)
}

/// Such as `>= 5 failures`, or the schedule `* * * * * backup`.
fn is_not_a_block(source: &str) -> bool {
    let source = source.trim_start();
    let compares = source.strip_prefix('>').is_some_and(|rest| {
        rest.starts_with('=')
            || (rest.trim_start().starts_with(|c: char| c.is_ascii_digit()) && !source.trim_end().contains('\n'))
    });
    compares || source.starts_with("* * ")
}
