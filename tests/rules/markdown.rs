use crate::text::fill_template;
use crate::text::markdown::{Limit, Node, flatten, parse};

/// Elements as `tag[attribute](children)`, so that they cannot be mistaken for text.
fn outline(nodes: &[Node]) -> String {
    let node = |node: &Node| match node {
        Node::Text(text) => text.clone(),
        Node::Element(it) => {
            let attribute = it.attribute.as_ref().map(|(_, value)| format!("[{value}]")).unwrap_or_default();
            format!("{}{attribute}({})", it.tag, outline(&it.children))
        }
    };
    nodes.iter().map(node).collect()
}

pub fn tree(text: &str) -> String {
    outline(&parse(text).unwrap())
}

#[test]
fn markdown_becomes_nodes() {
    assert_eq!(tree("**a** `b`\nc\n\n3. d"), "p(strong(a) code(b)br()c)ol(li(3. d))");
    assert_eq!(tree("|a|\n|-|\n|b|"), "div[0](table(tr[al-heading](th(a))tr(td(b))))");
}

#[test]
fn raw_html_stays_text() {
    assert_eq!(tree("a <img src=x onerror=y> b"), "p(a <img src=x onerror=y> b)");
    assert_eq!(tree("<script>alert(1)</script>"), "pre(<script>alert(1)</script>)");
}

#[test]
fn only_web_and_mail_targets_become_links_and_others_show_as_text() {
    for target in [
        "javascript:alert(1)",
        "JaVa&#x09;Script:x",
        "data:text/html,x",
        "/logout",
        "//example.com",
        "file:///etc",
        "#x",
    ] {
        assert_eq!(tree(&format!("[a]({target})")), format!("p(a ({target}))"));
    }
    assert_eq!(
        tree("[a](HTTPS://example.com) <me@example.com>"),
        "p(a[HTTPS://example.com](a) a[mailto:me@example.com](me@example.com))"
    );
}

#[test]
fn an_image_is_a_link_and_is_never_loaded() {
    assert_eq!(tree("![](https://example.com/a.png)"), "p(a[https://example.com/a.png](https://example.com/a.png))");
}

#[test]
fn bare_urls_are_linked_without_the_punctuation_around_them() {
    assert_eq!(
        tree("(see https://example.com/a_b?c=1&d=2)."),
        "p((see a[https://example.com/a_b?c=1&d=2](https://example.com/a_b?c=1&d=2)).)"
    );
    assert_eq!(tree("javascript://example.com/%0aalert(1)"), "p(javascript://example.com/%0aalert(1))");
}

#[test]
fn an_entity_cannot_smuggle_in_a_reordering_mark() {
    assert_eq!((&*tree("*a* &#x202e;b"), &*flatten("*a* &#x202e;b").text), ("p(em(a) &#x202e;b)", "a &#x202e;b"));
}

#[test]
fn nesting_past_the_limit_is_refused() {
    assert!(parse(&(">".repeat(30) + "a")).is_ok());
    assert_eq!(parse(&(">".repeat(30_000) + "a")), Err(Limit::Depth));
}

#[test]
fn a_line_has_the_words_without_the_markup() {
    assert_eq!(flatten("## Report\n\nSent **two**:\n- `a`\n- b").text, "Report · Sent two: a · b");
    assert_eq!(flatten("MY_API_KEY is 2 * 3 <b>").text, "MY_API_KEY is 2 * 3 <b>");
    assert_eq!(flatten("---").text, "---");
}

#[test]
fn a_line_says_when_it_leaves_something_out() {
    assert!(!flatten("**All** of it, at https://example.com").omits);
    assert!(flatten("See [the report](https://example.com)").omits);
    assert!(flatten(&"word ".repeat(200_000)).omits);
}

#[test]
fn an_id_cannot_leave_its_place_in_a_url() {
    assert_eq!(fill_template("/c/{id}", "../a?b#c $&").unwrap(), "/c/..%2Fa%3Fb%23c%20%24%26");
    assert_eq!(fill_template("{id}", "javascript:x").unwrap(), "javascript%3Ax");
    assert_eq!(fill_template("/c/{id}", ".."), None);
}

#[test]
fn ordinary_markdown_has_the_words_that_a_commonmark_parser_finds() {
    use pulldown_cmark::{Event, Options, Parser};
    let blocks = [
        "# Title",
        "Plain **bold**, *slanted* and `code`.",
        "- one\n- two\n  - nested",
        "> Quoted **words**",
        "```sh\nls -l\n```",
        "| a | b |\n|---|---|\n| 1 | `2` |",
        "See [the report](https://example.com/a_(b)) and <https://example.com>.",
        "~~Gone~~ stays",
        "---",
    ];
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..500 {
        let text = (0..4).map(|_| *random.choice(&blocks).unwrap()).collect::<Vec<_>>().join("\n\n");
        let theirs: String = Parser::new_ext(&text, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH)
            .filter_map(|event| match event {
                Event::Text(text) | Event::Code(text) => Some(text.into_string()),
                _ => None,
            })
            .collect();
        let ours: String = parse(&text).unwrap().iter().map(Node::text).collect();
        assert_eq!(ours, theirs, "{text}");
    }
}

#[test]
fn no_mix_of_marks_loses_a_letter() {
    let pieces = [
        "*", "**", "_", "~~", "`", "[", "]", "(", ")", "<", ">", "!", "|", "-", "#", "1. ", "\n", " ", "\t", "\\", "é",
    ];
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..20_000 {
        let text: String = (0..random.usize(..30)).map(|_| *random.choice(&pieces).unwrap()).collect();
        flatten(&text);
        let ours: String = parse(&text).unwrap().iter().map(Node::text).collect();
        // The word after a fence names a language.
        let has_fence = text.contains("```") || text.contains("~~~");
        assert!(has_fence || ours.matches('é').count() == text.matches('é').count(), "{text:?} gave {ours:?}");
    }
}
