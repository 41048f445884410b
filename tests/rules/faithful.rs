//! What the agent wrote does not change on its way to the reader.

use crate::Catalogue;
use crate::history::{Criteria, ticket};
use crate::text::Query;
use crate::text::markdown::{Limit, Node, flatten, parse};
use serde_json::{Value, json};

use super::markdown::tree;
use super::support::*;

const LITERAL: [&str; 23] = [
    "Edited __init__.py and removed logs/*.tmp and cache/*.tmp",
    "Edited pkg/__init__.py and checked src/*.py and lib/*.py.",
    "Renamed __main__ and _config_.yml",
    "Matched **/*.ts and src/** in *.log, tmp*",
    r"Read C:\Users\me\.env and \\server\_share\*",
    "2*3*4 and 2**3**4 and a*b + c*d",
    "404. Not found",
    "1) Done",
    "+ 3 added",
    "> 5 failures",
    ">= 2 retries",
    "* * * * * /bin/backup",
    "Runs at */5 and 0 */2 * * */3",
    "Took ~5s~ in ~/a and ~/b",
    "Replaced &nbsp; and &amp; in *.html",
    "[ERROR]: timeout",
    "Called handlers[0](event) on <ns:tag>",
    "Wrote [a](https://example.com \"title\")",
    r"Matched \d+\.\d+ with a_b",
    "MY_API_KEY and snake_case_name",
    "a < b and c > d, for x_1",
    "Cost $5 * 3 * 2",
    "`unclosed and **unclosed",
];

fn text_of(nodes: &[Node]) -> String {
    let text = |node: &Node| match node {
        Node::Text(text) => text.clone(),
        Node::Element(element) => text_of(&element.children),
    };
    nodes.iter().map(text).collect()
}

fn copied(json: Value) -> String {
    ticket(&run(json), None, &Catalogue::english(), &|_| String::new())
}

#[test]
fn every_character_stays_on_the_row_opened_in_search_and_copied() {
    for text in LITERAL {
        let history = history(&[at("a", 1, task("success", text))]);
        assert_eq!(line(history.get(0).unwrap()), text);
        assert_eq!(text_of(&parse(text).unwrap()), text);
        assert_eq!(select(&history, &Criteria { query: Query::new(text), ..Criteria::default() }).len(), 1, "{text}");
        let rendered: String = pulldown_cmark::Parser::new(&copied(task("success", text)))
            .filter_map(
                |event| if let pulldown_cmark::Event::Text(text) = event { Some(text.into_string()) } else { None },
            )
            .collect();
        assert!(rendered.contains(text) || text.starts_with('>'), "{text} in {rendered}");
    }
}

#[test]
fn real_markup_still_works_beside_it() {
    assert_eq!(
        tree("**bold**, _emphasis_, *both* and __two words__."),
        "p(strong(bold), em(emphasis), em(both) and strong(two words).)"
    );
    assert_eq!(tree("Removed a/*.tmp, **all** of b/*.tmp"), "p(Removed a/*.tmp, strong(all) of b/*.tmp)");
    assert_eq!(
        tree("***a*** (**b**/**c**) **.env** これは**重要**です"),
        "p(em(strong(a)) (strong(b)/strong(c)) strong(.env) これはstrong(重要)です)"
    );
    assert_eq!(tree("> Quoted\n\n- a\n- b"), "blockquote(p(Quoted))ul(li(a)li(b))");
}

#[test]
fn numbers_signs_and_extra_cells_are_not_redone_or_dropped() {
    assert_eq!(tree("404. a\n500. b"), "ol(li(404. a)li(500. b))");
    assert_eq!(flatten("+ 3 added\n- 2 removed").text, "+ 3 added · - 2 removed");
    assert!(tree("|a|\n|-|\n|b|c|").ends_with("tr(td(b)td(c))))"));
    assert_eq!(tree("Saved in C:\\dir\\\nDone"), "p(Saved in C:\\dir\\br()Done)");
    assert_eq!(flatten("Ran it.\n\n[WARN]: slow\n\nDone.").text, "Ran it. [WARN]: slow Done.");
    assert_eq!(tree("```rm -rf a\nls\n```"), "pre(rm -rf a\nls\n)");
}

#[test]
fn struck_text_is_struck_when_opened_and_left_out_of_the_line() {
    let text = "~~Deployed to production~~ Rolled back";
    assert_eq!((&*flatten(text).text, flatten(text).omits), ("Rolled back", true));
    assert_eq!(tree(text), "p(del(Deployed to production) Rolled back)");
    assert_eq!(flatten("~~Deployed~~").text, "~~Deployed~~");
}

#[test]
fn a_links_path_shows_as_text() {
    assert_eq!(flatten("See [the **report**](/workspace/report.md).").text, "See the report (/workspace/report.md).");
    assert_eq!(tree(r"![chart](C:\me\.out.png)"), r"p(chart (C:\me\.out.png))");
}

#[test]
fn a_table_far_larger_than_its_text_is_not_formatted() {
    let table = |columns, rows| ["|a".repeat(columns), "|-".repeat(columns), "b\n".repeat(rows)].join("\n");
    assert_eq!(parse(&table(375, 375)), Err(Limit::Cells));
    assert_eq!(parse(&format!("> {}", table(375, 375).replace('\n', "\n> "))), Err(Limit::Cells));
    assert!(flatten(&table(375, 375)).text.starts_with("|a|a"));
    assert!(parse(&table(10, 400)).is_ok());
}

#[test]
fn a_copy_has_commands_as_written_and_the_cause_however_long_the_error() {
    assert!(
        copied(task("failed", "Ran `deploy.sh < input.txt` **twice**"))
            .contains("> Ran `deploy.sh < input.txt` **twice**\n")
    );
    assert!(copied(finish(json!({"file": "__init__.py"}))).contains("- **file:** ` __init__.py `"));
    let frames = "  File \"a.py\", line 1\n    step()\n".repeat(900);
    for error in
        [format!("{frames}KeyError: 'region'"), format!("{frames}KeyError: 'region'\nstdout: {}", "ok\n".repeat(9_000))]
    {
        let text = copied(failure(&error));
        assert!(text.contains("KeyError: 'region'") && text.len() < 21_000);
    }
}
