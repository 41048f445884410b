//! One request, through gloo-net or the host's own function.

use std::pin::pin;

use futures_util::future::{Either, select};
use gloo_net::http::{Request, Response};
use gloo_timers::future::TimeoutFuture;
use js_sys::{Function, Promise};
use send_wrapper::SendWrapper;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{AbortController, RequestInit};

use super::{Fault, FaultKind};
use crate::run::Time;

const TIMEOUT_MILLIS: u32 = 20_000;

/// The browser's clock.
pub fn now() -> Time {
    Time::from_millis(js_sys::Date::now() as i64)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Get,
    Post,
}

/// How requests are sent. The default is the browser's `fetch`.
#[derive(Clone, Debug, Default)]
pub struct Fetcher(Option<SendWrapper<Function>>);

impl Fetcher {
    /// Takes a JavaScript `(url, init) => Promise<Response>` that adds the host's credentials.
    pub fn new(function: Function) -> Self {
        Self(Some(SendWrapper::new(function)))
    }

    /// The body of a good reply. Dropping the future aborts the request.
    pub async fn send(&self, method: Method, url: &str) -> Result<String, Fault> {
        let abort = AbortOnDrop(AbortController::new().map_err(|_| FaultKind::Unreachable)?);
        let exchange = async {
            let response = self.respond(method, url, &abort.0).await?;
            Some((response.status(), response.binary().await.ok()?))
        };
        // A race as well as an abort, since a host's function may ignore the signal.
        let (status, body) = match select(pin!(exchange), TimeoutFuture::new(TIMEOUT_MILLIS)).await {
            Either::Left((reply, _)) => reply.ok_or(FaultKind::Unreachable)?,
            Either::Right(_) => return Err(FaultKind::Timeout.into()),
        };
        let body = String::from_utf8(body).unwrap_or_default();
        Fault::of_reply(status, &body).map_or(Ok(body), Err)
    }

    async fn respond(&self, method: Method, url: &str, abort: &AbortController) -> Option<Response> {
        let init = RequestInit::new();
        init.set_method(if method == Method::Post { "POST" } else { "GET" });
        init.set_signal(Some(&abort.signal()));
        let Some(function) = &self.0 else {
            return Request::from(web_sys::Request::new_with_str_and_init(url, &init).ok()?).send().await.ok();
        };
        let reply = Promise::resolve(&function.call2(&JsValue::UNDEFINED, &url.into(), &init).ok()?);
        let response: web_sys::Response = wasm_bindgen_futures::JsFuture::from(reply).await.ok()?.dyn_into().ok()?;
        Some(response.into())
    }
}

impl PartialEq for Fetcher {
    fn eq(&self, other: &Self) -> bool {
        self.0.as_deref() == other.0.as_deref()
    }
}

struct AbortOnDrop(AbortController);

impl Drop for AbortOnDrop {
    fn drop(&mut self) {
        self.0.abort();
    }
}
