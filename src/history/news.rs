//! What an update brought that the reader should hear of. Loading older runs brings nothing.

use super::History;
use crate::run::Run;
use crate::verdict::BadgeKind;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct News {
    /// Runs that are new to the service.
    pub arrivals: Vec<Run>,
    /// Runs that reached or changed their final verdict.
    pub outcomes: Vec<Run>,
}

#[derive(Default)]
pub(super) struct Changes {
    /// Each run that arrived or changed, with what it was before.
    pub runs: Vec<(Run, Option<Run>)>,
    /// Runs whose outcome proved to be inherited, as they were before.
    pub heirs: Vec<Run>,
}

impl Changes {
    pub fn into_news(mut self, history: &History) -> News {
        // That is news only if a run that arrived or changed showed it, and not an older page.
        for heir in self.heirs {
            let is_related = |(run, _): &(Run, _)| run.conversation_id() == heir.conversation_id();
            if self.runs.iter().any(is_related) && self.runs.iter().all(|(run, _)| run.id() != heir.id()) {
                self.runs.push((heir.clone(), Some(heir)));
            }
        }
        let mut news = News::default();
        for (run, before) in self.runs {
            let Some(run) = history.find(run.id()) else { continue };
            let badge = BadgeKind::of(run);
            if badge.is_final() && before.as_ref().map(BadgeKind::of) != Some(badge) {
                news.outcomes.push(run.clone());
            }
            if before.is_none() {
                news.arrivals.push(run.clone());
            }
        }
        news
    }
}
