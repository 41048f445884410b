//! Async work that ends with the component that it belongs to.

use futures_util::future::{AbortHandle, Abortable, LocalBoxFuture};
use leptos::prelude::*;

/// No task outlives the signals that it writes.
#[derive(Clone, Copy, Default)]
pub struct Tasks(StoredValue<Handles>);

#[derive(Default)]
struct Handles(Vec<AbortHandle>);

impl Tasks {
    pub fn spawn(self, task: LocalBoxFuture<'static, ()>) {
        let Some(mut handles) = self.0.try_write_value() else { return };
        let (handle, registration) = AbortHandle::new_pair();
        handles.0.retain(|handle| !handle.is_aborted());
        handles.0.push(handle.clone());
        leptos::task::spawn_local(async move {
            let _ = Abortable::new(task, registration).await;
            // Marks it as done, so that its handle is let go.
            handle.abort();
        });
    }
}

impl Drop for Handles {
    fn drop(&mut self) {
        self.0.iter().for_each(AbortHandle::abort);
    }
}
