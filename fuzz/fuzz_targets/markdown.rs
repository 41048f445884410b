#![no_main]

use agent_activity_log::text::link_target;
use agent_activity_log::text::markdown::{Node, flatten, parse};

fn check(nodes: &[Node]) {
    for node in nodes {
        match node {
            Node::Text(text) => assert!(!text.contains(['\u{202e}', '\u{1b}'])),
            Node::Element(element) => {
                assert!(element.attribute.iter().all(|(name, url)| *name != "href" || link_target(url).is_some()));
                check(&element.children);
            }
        }
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    assert!(!flatten(text).text.contains(char::is_control));
    check(&parse(text).unwrap_or_default());
});
