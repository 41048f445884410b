//! Signs of trouble in a payload that does not report any. They are guesses, so they only ever ask for a review.

use super::{Json, Kind};
use crate::text::{Excerpt, admission};

/// How many wrappers deep a field is looked for.
const MAX_DEPTH: usize = 4;

const WRAPPERS: &str = "result results output outputs outcome data response payload body details detail report task run \
    job execution value return final summary message meta metadata content finish";
const FOR_SUCCESS: &str = "ok okay success successful successfully succeeded passed pass completed complete done finished \
    worked achieved accomplished";
const FOR_STATE: &str = "status state outcome result conclusion verdict";
const FOR_FAILURE: &str = "failed failure fail failing error errored err blocked aborted abort timeout timedout crashed \
    incomplete partial partially unsuccessful fatal exception";
/// These are failure only of the task itself: an order may well be cancelled.
const FOR_OWN_FAILURE: &str = "cancelled canceled rejected denied unknown stuck halted interrupted abandoned needsreview \
    needsinput needsattention needshuman unauthorized forbidden ko nok";
const FOR_TROUBLE: &str = "error errors err exception exceptions failure failures failed blocker blockers blocked aborted \
    traceback timedout";
/// As in `error_message`.
const TROUBLE_DETAILS: &str = "message messages msg detail details reason reasons code count text type description info \
    list occurred encountered by on steps tasks";
/// As in `fixed_errors`: trouble that the task dealt with, or looked for.
const DEALT_WITH: &str = "no fixed resolved closed cleared handled known ignored expected allowed max previous prior found \
    top new detected reported";
const FOR_NOTHING: &str = "none no null nil na false ok 0 noerror noerrors noblockers nothing";

/// What raised the doubt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// A field's path and value, such as `result.ok: false`.
    Field(String),
    /// A sentence of the agent's.
    Admission(String),
}

/// Fields that say that a person is needed, which even a status of success does not explain away.
pub(super) fn asks_for_help(payload: Json<'_>) -> Option<Doubt> {
    first_in(payload, &|key, value| match &*words_of(key).concat() {
        "needsuseraction" | "blockers" if has_content(value) => Some(field(key, value)),
        _ => None,
    })
}

pub(super) fn find_doubt(payload: Json<'_>, reads_prose: bool) -> Option<Doubt> {
    in_fields(payload, "", 0).or_else(|| reads_prose.then(|| in_prose(payload))?)
}

fn in_prose(object: Json<'_>) -> Option<Doubt> {
    let text_of = |name| first_in(object, &|key, value| value.as_text().filter(|_| key.eq_ignore_ascii_case(name)));
    let text = text_of("message").or_else(|| text_of("summary"))?;
    admission(&text).map(|sentence| Doubt::Admission(Excerpt::of(sentence).text))
}

fn in_fields(object: Json<'_>, path: &str, depth: usize) -> Option<Doubt> {
    first_in(object, &|key, value| {
        let (words, path) = (words_of(key), || [path, key].concat());
        if says_it_went_wrong(&words, value) {
            return Some(field(&path(), value));
        }
        let is_wrapper = depth < MAX_DEPTH && words.last().is_some_and(|word| is_in(WRAPPERS, word));
        let unquoted = is_wrapper.then(|| value.unquoted_object())?;
        let inner = unquoted.as_deref().map_or(value, Json::trusted);
        if inner.get("status").as_str().is_some_and(|status| status.eq_ignore_ascii_case("success")) {
            return asks_for_help(inner);
        }
        in_fields(inner, &(path() + "."), depth + 1).or_else(|| in_prose(inner))
    })
}

fn says_it_went_wrong(key: &[String], value: Json<'_>) -> bool {
    let Some((last, before)) = key.split_last() else { return false };
    let trouble = match before.split_last() {
        Some((word, before)) if is_in(TROUBLE_DETAILS, last) => (word, before),
        _ => (last, before),
    };
    let is_trouble = is_in(FOR_TROUBLE, trouble.0) && !trouble.1.iter().any(|word| is_in(DEALT_WITH, word));
    let is_plain = before.iter().all(|word| is_in("is was task run job final overall execution", word));
    match &*key.concat() {
        "needsuseraction" | "needshuman" | "needsattention" | "actionrequired" | "timedout" => has_content(value),
        "exitcode" | "returncode" => value.as_number().is_some_and(|code| code != 0.0),
        _ if is_trouble => has_content(value),
        // A count of zero, as in `tests_passed`, is not a no.
        _ if is_in(FOR_SUCCESS, last) => is_no(value) || (value.raw() == "0" && is_in("ok success", &key.concat())),
        _ if is_in(FOR_STATE, last) => {
            is_no(value) || value.as_str().is_some_and(|state| names_failure(&state, is_plain))
        }
        _ => false,
    }
}

/// Such as `FAILED`, `auth_error`, `not completed` or `Error: no such table`.
fn names_failure(state: &str, is_of_the_task: bool) -> bool {
    let label = state.split([':', '(', ',', '.', '—']).next().unwrap_or_default();
    let (label, is_sentence) = (words_of(label.split(" - ").next().unwrap_or_default()), label.trim().contains(' '));
    let words: Vec<&str> = label.iter().map(String::as_str).collect();
    match *words {
        ["not", word] => is_in(FOR_SUCCESS, word),
        ["no" | "without", ..] => false,
        _ if is_in(FOR_FAILURE, &label.concat()) || (is_of_the_task && is_in(FOR_OWN_FAILURE, &label.concat())) => true,
        [first, .., last] if !is_sentence || words.len() == 2 => {
            (is_in(FOR_FAILURE, first) || is_in(FOR_FAILURE, last)) && !words.iter().any(|word| is_in(DEALT_WITH, word))
        }
        _ => is_sentence && is_of_the_task && admission(state).is_some(),
    }
}

fn is_no(value: Json<'_>) -> bool {
    matches!(&*value.display().trim().to_ascii_lowercase(), "false" | "no")
}

fn has_content(value: Json<'_>) -> bool {
    let says_something = |value: Json<'_>| {
        let letters: String = value.display().chars().filter(|c| is_letter(*c)).collect();
        !letters.is_empty() && !is_in(FOR_NOTHING, &letters.to_ascii_lowercase()) && value.as_number() != Some(0.0)
    };
    let mut has_members = false;
    value.each_item(&mut |item| has_members |= says_something(item));
    value.each_field(&mut |_, member| has_members |= says_something(member));
    if matches!(value.kind(), Kind::Array | Kind::Object) { has_members } else { says_something(value) }
}

fn first_in<'a, T>(object: Json<'a>, find: &dyn Fn(&str, Json<'a>) -> Option<T>) -> Option<T> {
    let mut found = None;
    object.each_field(&mut |key, value| found = found.take().or_else(|| find(key, value)));
    found
}

fn field(path: &str, value: Json<'_>) -> Doubt {
    Doubt::Field(Excerpt::of(&[path, ": ", &value.unescaped()].concat()).text)
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// The words of `tests_passed`, `testsPassed` or `Tests Passed`, in lower case.
fn words_of(name: &str) -> Vec<String> {
    let (mut words, mut previous) = (Vec::<String>::new(), ' ');
    for c in name.chars() {
        let continues = is_letter(previous) && !(previous.is_ascii_lowercase() && c.is_ascii_uppercase());
        match words.last_mut() {
            _ if !is_letter(c) => {}
            Some(word) if continues => word.push(c.to_ascii_lowercase()),
            _ => words.push(c.to_ascii_lowercase().into()),
        }
        previous = c;
    }
    words
}

fn is_letter(c: char) -> bool {
    c.is_ascii_alphanumeric() || !c.is_ascii()
}
