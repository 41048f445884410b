//! Async work that ends with its owner.

use std::cell::RefCell;

use futures_util::future::{AbortHandle, Abortable, LocalBoxFuture};

/// Dropping this cancels every task that it started, so none outlives the signals that it writes.
#[derive(Default)]
pub(crate) struct Tasks(RefCell<Vec<AbortHandle>>);

impl Tasks {
    pub fn spawn(&self, task: LocalBoxFuture<'static, ()>) {
        let (handle, registration) = AbortHandle::new_pair();
        let mut handles = self.0.borrow_mut();
        handles.retain(|handle| !handle.is_aborted());
        handles.push(handle.clone());
        leptos::task::spawn_local(async move {
            let _ = Abortable::new(task, registration).await;
            // Marks it as done, so that its handle is let go.
            handle.abort();
        });
    }
}

impl Drop for Tasks {
    fn drop(&mut self) {
        self.0.get_mut().iter().for_each(AbortHandle::abort);
    }
}
