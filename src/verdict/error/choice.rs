//! Which lines of a failure's output make its line.

use super::lines::{self, OutputLine, Role};
use super::texts::{add_distinct, distinct_texts, without_tags};
use super::tidy::tidied;
use crate::run::System;
use crate::text::{Excerpt, one_line};

/// How many lines in a row can be one account of an error.
const MOST_LINES: usize = 3;
const MOST_MESSAGE_LINES: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Condensed {
    pub line: Excerpt,
    pub exit_code: Option<String>,
    /// An HTTP status that a structured error gave beside its message.
    pub status: Option<String>,
    pub names_test: bool,
}

/// The cause on one line.
pub fn condense(system: &System<'_>) -> Option<Condensed> {
    let (mut it, mut causes, mut omits) = (Condensed::default(), Vec::new(), false);
    for text in distinct_texts(system) {
        let text = without_tags(&text);
        // The service's HTTP client ends each error with a pointer to documentation.
        let text = text
            .split_once("For more information check: ")
            .filter(|(_, rest)| !rest.contains('\n'))
            .map_or(&*text, |it| it.0);
        let cause = one_line(&it.read(text));
        omits |= !cause.split_whitespace().eq(text.split_whitespace());
        add_distinct(&mut causes, cause);
    }
    if causes.is_empty() {
        // Some failures have nothing but a code or a kind.
        causes.extend(system.code.as_deref().or(system.kind.as_deref()).map(String::from));
    }
    it.line = Excerpt::of(&causes.join(" — "));
    it.line.omits |= omits;
    (!it.line.text.is_empty()).then_some(it)
}

impl Condensed {
    /// The service writes how a command ended, then the end of its stderr, then of its stdout.
    fn read(&mut self, text: &str) -> String {
        let (text, stdout) = text.split_once("\nstdout: ").unwrap_or((text, ""));
        let is_command = text.starts_with("exit_code=") || text.starts_with("Timed out: ");
        let (ending, stderr) = text.split_once('\n').unwrap_or((text, ""));
        let (ending, stderr) = if is_command { (ending, stderr) } else { ("", text) };
        let stderr = stderr.split_once("stderr: ").filter(|_| is_command).map_or(stderr, |it| it.1);
        self.exit_code = ending.strip_prefix("exit_code=").map(String::from).or(self.exit_code.take());

        let (stderr, stdout) = (lines::read(stderr), lines::read(stdout));
        // An error on stdout may have been handled.
        let is_on_stdout = best_role(&stdout) > best_role(&stderr) && best_role(&stderr) < Role::Error;
        let (stream, other) = if is_on_stdout { (&stdout, &stderr) } else { (&stderr, &stdout) };
        let role = best_role(stream);
        let mut kept = Vec::new();
        if self.exit_code.is_none() || role <= Role::Plain {
            add_distinct(&mut kept, ending.into());
        }
        if ending.starts_with("Timed out") && role < Role::Trouble {
            // That was only how far the script had come, or how it was stopped.
            return kept.concat();
        }
        if !is_command && role < Role::Error {
            // A message of a few lines, and no output to search.
            let telling =
                stream.iter().enumerate().filter(|(_, line)| line.role > Role::Warning).take(MOST_MESSAGE_LINES);
            telling.for_each(|(at, _)| self.keep(stream.get(at..), &mut kept));
            return if kept.is_empty() { text.into() } else { kept.join(" ") };
        }
        self.names_test |= stream.iter().any(|line| line.role == Role::Test);
        self.keep_best(stream, Role::Test, &mut kept);
        if role == Role::Wrapper {
            // What a child process said before its parent gave up.
            self.keep_best(stream, Role::Plain, &mut kept);
        }
        let heading = self.keep_best(stream, role, &mut kept);
        if kept.last().is_some_and(|it| it == "AssertionError") {
            // With no message, only the statement says what was expected.
            kept.extend(stream.iter().rfind(|it| it.text.starts_with("assert ")).map(|it| it.text.into()));
        }
        if heading == "status" && best_role(other) >= Role::Trouble {
            self.keep_best(other, best_role(other), &mut kept);
        }
        if kept.is_empty() { text.into() } else { kept.join(" · ") }
    }

    /// Adds the last line of a role and those that lead up to it, or a root's first. Gives that line's heading.
    fn keep_best(&mut self, lines: &[OutputLine<'_>], role: Role, kept: &mut Vec<String>) -> &'static str {
        let has_role = |line: &OutputLine<'_>| line.role == role && role > Role::Noise;
        let is_first = matches!(role, Role::Root | Role::Test);
        let best = if is_first { lines.iter().position(has_role) } else { lines.iter().rposition(has_role) };
        let Some((best, line)) = best.and_then(|at| Some((at, lines.get(at)?))) else { return "" };
        // Entries in a log are each their own event.
        let is_entry = |line: &OutputLine<'_>| line.text.bytes().take(2).any(|it| it.is_ascii_digit() || it == b'{');
        let leads_up = |it: &&OutputLine<'_>| role >= Role::Trouble && it.role >= Role::Trouble && !is_entry(it);
        let lead = lines.iter().take(best).rev().take(MOST_LINES - 1).take_while(leads_up).count();
        for at in if is_entry(line) { best } else { best - lead }..=best {
            self.keep(lines.get(at..), kept);
        }
        line.heading
    }

    fn keep(&mut self, lines: Option<&[OutputLine<'_>]>, kept: &mut Vec<String>) {
        let (text, status) = tidied(lines.unwrap_or_default());
        self.status = status.or(self.status.take());
        add_distinct(kept, one_line(&text));
    }
}

fn best_role(lines: &[OutputLine<'_>]) -> Role {
    lines.iter().fold(Role::Noise, |best, line| if line.role > best { line.role } else { best })
}
