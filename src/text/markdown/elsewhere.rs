//! Whether a text can be handed to a CommonMark renderer, such as a tracker's.

use super::blocks::parse;
use super::node::Node;

/// Whether that would keep every character, and load nothing.
pub fn is_safe_elsewhere(text: &str) -> bool {
    let hides_target = text.contains("![") || text.split("](").skip(1).any(|target| !target.starts_with("http"));
    !hides_target && parse(text).is_ok_and(|nodes| nodes.iter().all(is_safe))
}

fn is_safe(node: &Node) -> bool {
    match node {
        Node::Text(text) => {
            let is_in_word = |at: usize| {
                [at.wrapping_sub(1), at + 1]
                    .iter()
                    .all(|at| text.as_bytes().get(*at).is_some_and(u8::is_ascii_alphanumeric))
            };
            let opens = |mark: char| text.split(mark).skip(1).any(|after| !after.starts_with(' '));
            let has_marks = text.contains(['\\', '*', '~', '`'])
                || text.contains("]:")
                || text.contains("](")
                || text.starts_with(['>', '#']);
            !has_marks && !opens('<') && !opens('&') && text.match_indices('_').all(|(at, _)| is_in_word(at))
        }
        Node::Element(element) => match element.tag {
            "code" => true,
            // Numbers are kept only where they count from one.
            "ol" if !node.text().starts_with("1. ") => false,
            _ => element.children.iter().all(is_safe),
        },
    }
}
