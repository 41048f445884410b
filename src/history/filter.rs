//! Sets of badges, and how many runs have each.

use crate::run::Run;
use crate::verdict::BadgeKind;

/// The badges to show. The default, with none, shows all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filter(u16);

impl Filter {
    pub fn attention() -> Self {
        Self::matching(&BadgeKind::needs_attention)
    }

    pub fn only(badge: BadgeKind) -> Self {
        Self(1 << badge as u16)
    }

    /// The badges that were chosen here or in `other`.
    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    fn matching(test: &dyn Fn(BadgeKind) -> bool) -> Self {
        Self(BadgeKind::ALL.into_iter().filter(|badge| test(*badge)).map(|badge| Self::only(badge).0).sum())
    }

    pub fn allows(self, badge: BadgeKind) -> bool {
        self.0 == 0 || self.includes(Self::only(badge))
    }

    /// Whether every badge of `other` was chosen here.
    pub fn includes(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }
}

/// How many runs have each badge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts([usize; BadgeKind::ALL.len()]);

impl Counts {
    pub fn of(&self, filter: Filter) -> usize {
        BadgeKind::ALL.into_iter().zip(self.0).filter(|(badge, _)| filter.allows(*badge)).map(|(_, count)| count).sum()
    }

    pub(super) fn add(&mut self, run: &Run) {
        if let Some(count) = self.0.get_mut(BadgeKind::of(run) as usize) {
            *count += 1;
        }
    }

    pub(super) fn remove(&mut self, run: &Run) {
        if let Some(count) = self.0.get_mut(BadgeKind::of(run) as usize) {
            *count = count.saturating_sub(1);
        }
    }
}
