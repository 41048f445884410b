//! One request, through gloo-net or the host's own function.

use std::fmt;
use std::pin::pin;
use std::sync::Arc;

use futures_util::future::{Either, LocalBoxFuture, select};
use gloo_timers::future::TimeoutFuture;
use wasm_bindgen::JsValue;
use web_sys::{AbortController, AbortSignal, RequestInit};

use super::{Fault, FaultKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Get,
    Post,
}

/// What a [`Fetcher`] is asked to send. It has no body.
#[derive(Clone, Debug)]
pub struct Request {
    pub method: Method,
    pub url: String,
    /// Fires when the reply is no longer wanted.
    pub signal: AbortSignal,
}

impl Request {
    /// The options that `fetch` takes for it.
    pub fn init(&self) -> RequestInit {
        let init = RequestInit::new();
        init.set_method(if self.method == Method::Post { "POST" } else { "GET" });
        init.set_signal(Some(&self.signal));
        init
    }

    /// Sends it with the browser's `fetch`, with these headers.
    pub async fn fetch(self, headers: &[(&str, &str)]) -> Result<Response, Fault> {
        let unreachable = |_: JsValue| Fault::from(FaultKind::Unreachable);
        let request = web_sys::Request::new_with_str_and_init(&self.url, &self.init()).map_err(unreachable)?;
        headers.iter().try_for_each(|(name, value)| request.headers().set(name, value)).map_err(unreachable)?;
        Response::read(gloo_net::http::Request::from(request).send().await.map_err(|_| FaultKind::Unreachable)?).await
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Response {
    pub status: u16,
    /// The `Date` header, by which a wrong clock in the browser is corrected.
    pub date: Option<String>,
    pub body: String,
}

impl Response {
    pub(crate) async fn read(response: gloo_net::http::Response) -> Result<Self, Fault> {
        let body = String::from_utf8(response.binary().await.map_err(|_| FaultKind::Unreachable)?).unwrap_or_default();
        Ok(Self { status: response.status(), date: response.headers().get("date"), body })
    }

    /// The body, if the reply is a good one.
    pub fn into_body(self) -> Result<String, Fault> {
        Fault::of_reply(self.status, &self.body).map_or(Ok(self.body), Err)
    }
}

type Sender = dyn Fn(Request) -> LocalBoxFuture<'static, Result<Response, Fault>> + Send + Sync;

/// How requests are sent. The default is the browser's `fetch`.
///
/// ```
/// use agent_activity_log::Fetcher;
///
/// let fetcher = Fetcher::new(|request| request.fetch(&[("X-Session-API-Key", "YOUR_KEY")]));
/// ```
#[derive(Clone, Default)]
pub struct Fetcher(Option<Arc<Sender>>);

impl Fetcher {
    pub fn new<F>(send: impl Fn(Request) -> F + Send + Sync + 'static) -> Self
    where
        F: Future<Output = Result<Response, Fault>> + 'static,
    {
        Self(Some(Arc::new(move |request| Box::pin(send(request)))))
    }

    /// Dropping the future aborts the request.
    pub async fn send(&self, method: Method, url: String, timeout_millis: u32) -> Result<Response, Fault> {
        let abort = AbortOnDrop(AbortController::new().map_err(|_| FaultKind::Unreachable)?);
        let request = Request { method, url, signal: abort.0.signal() };
        let exchange = match &self.0 {
            Some(send) => send(request),
            None => Box::pin(request.fetch(&[])),
        };
        // A race as well as an abort, since a host's function may ignore the signal.
        match select(exchange, pin!(TimeoutFuture::new(timeout_millis))).await {
            Either::Left((reply, _)) => reply,
            Either::Right(_) => Err(FaultKind::Timeout.into()),
        }
    }
}

impl PartialEq for Fetcher {
    fn eq(&self, other: &Self) -> bool {
        self.0.as_ref().map(|it| Arc::as_ptr(it).cast::<()>()) == other.0.as_ref().map(|it| Arc::as_ptr(it).cast())
    }
}

impl fmt::Debug for Fetcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Fetcher")
    }
}

struct AbortOnDrop(AbortController);

impl Drop for AbortOnDrop {
    fn drop(&mut self) {
        self.0.abort();
    }
}
