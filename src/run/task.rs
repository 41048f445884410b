//! The task layer: what the agent says happened. This is unvalidated model output.

use std::borrow::Cow;

use super::outcome::{Envelope, Key, doubt_of};
use super::{Doubt, Json, Outcome, TaskStatus};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task<'a> {
    pub outcome: Outcome,
    /// `finish_tool_response`, or else `task_outcome`, unless it is absent or empty.
    pub payload: Option<Json<'a>>,
    pub(super) nested: Option<Json<'a>>,
    pub(crate) is_in_flight: bool,
}

impl<'a> Task<'a> {
    /// A run in flight can only carry an earlier turn's payload.
    fn is_own(&self) -> bool {
        self.outcome != Outcome::Inherited && !self.is_in_flight
    }

    /// The payload if this run wrote it, or `null`.
    pub fn own_payload(&self) -> Json<'a> {
        self.payload.filter(|_| self.is_own()).unwrap_or(Json::NULL)
    }

    /// The payload and the nested outcome, each if this run wrote it.
    fn own_parts(&self) -> [Json<'a>; 2] {
        [self.own_payload(), self.nested.filter(|_| self.is_own()).unwrap_or(Json::NULL)]
    }

    fn envelopes(&self) -> [Envelope<'a>; 2] {
        self.own_parts().map(Envelope::read)
    }

    /// As Markdown: a nested outcome's summary, else the first of `outcome_summary`, `message` and `summary` with text.
    pub fn summary(&self) -> Option<Cow<'a, str>> {
        let [own, nested] = self.envelopes();
        let texts =
            [nested.outcome_summary, nested.summary, own.outcome_summary, own.message, nested.message, own.summary];
        texts.into_iter().flatten().find_map(Json::as_text)
    }

    /// Why a task that was reported as not done was not, from a field of the automation's own.
    pub fn reason(&self) -> Option<Cow<'a, str>> {
        let mut reason = None;
        for value in self.own_payload().pick(["reason", "error", "blockers"]) {
            reason = reason.or(value.as_text());
            value.each_item(&mut |item| reason = reason.take().or(item.as_text()));
        }
        reason.filter(|_| matches!(self.outcome, Outcome::Reported(status) if status != TaskStatus::Success))
    }

    /// The agent's closing message, where it adds to the summary.
    pub fn message(&self) -> Option<Cow<'a, str>> {
        Envelope::read(self.own_payload()).message?.as_text().filter(|message| Some(message) != self.summary().as_ref())
    }

    /// The automation's own word for how the task ended, such as `merged`.
    pub fn custom_status(&self) -> Option<Cow<'a, str>> {
        let [own, nested] = self.envelopes();
        nested.custom_status().or_else(|| own.custom_status())
    }

    /// Why the outcome is [`Outcome::Doubtful`].
    pub fn doubt(&self) -> Option<Doubt> {
        let [own, nested] = (self.outcome == Outcome::Doubtful).then(|| self.envelopes())?;
        doubt_of(&own, Some(&nested))
    }

    /// Visits the fields that an automation's schema adds to the envelope, in the order sent.
    pub fn each_custom_field(&self, visit: &mut dyn FnMut(&str, Json<'a>)) {
        let [own, nested] = self.envelopes();
        for part in [own, nested].into_iter().filter(|part| !part.is_malformed_call) {
            part.payload.each_field(&mut |key, value| {
                let is_custom = match Key::of(key) {
                    None | Some(Key::Success) => true,
                    Some(Key::Status) => value.present().is_some() && TaskStatus::named(&value.display()).is_none(),
                    // Beside a preset's summary it is the SDK's label for the call.
                    Some(Key::Summary) if value.as_str().is_some() => {
                        part.outcome_summary.is_none() && part.payload == own.payload
                    }
                    Some(Key::Summary | Key::Message) => value.present().is_some() && value.as_str().is_none(),
                    Some(_) => false,
                };
                if is_custom {
                    visit(key, value);
                }
            });
        }
    }

    /// Visits every value that the agent wrote, in one pass. The SDK's own fields have no key.
    pub(crate) fn each_value(&self, visit: &mut dyn FnMut(Option<&str>, Json<'a>)) {
        for part in self.own_parts() {
            if part.as_str().is_some() {
                visit(None, part);
            }
            part.each_field(&mut |key, value| match Key::of(key) {
                None | Some(Key::Success) => visit(Some(key), value),
                Some(Key::Status | Key::OutcomeSummary | Key::Message | Key::Summary) => visit(None, value),
                Some(Key::SecurityRisk | Key::TaskOutcome | Key::MalformedCall) => {}
            });
        }
    }

    /// The custom fields, with `status` and `summary` too: nothing tells a schema's own from the SDK's for sure.
    pub fn each_result_field(&self, visit: &mut dyn FnMut(&str, Json<'a>)) {
        let own = Envelope::read(self.own_payload());
        let (mut status, mut summary) = (own.status, own.summary);
        self.each_custom_field(&mut |key, value| {
            match Key::of(key) {
                Some(Key::Status) => status = None,
                Some(Key::Summary) => summary = None,
                _ => {}
            }
            visit(key, value);
        });
        status.filter(|_| own.outcome_summary.is_none()).inspect(|status| visit("status", *status));
        summary.inspect(|summary| visit("summary", *summary));
    }
}
