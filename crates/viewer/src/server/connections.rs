//! HTTP itself. One thread keeps the connections, and others find the answers, which can take long.

use std::convert::Infallible;
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;
use std::{io, thread};

use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Bytes, Incoming};
use hyper::header::HeaderValue;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Request, Response, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::oneshot;
use tokio::time::{sleep, timeout};

use super::{Found, Guard, Refusal};

/// More than a browser opens to one server, so that files are still served while replays are waited for.
const THREADS: usize = 8;
/// Far more than the text of a shader.
const MAX_BODY_BYTES: usize = 16 << 20;
const PAUSE: Duration = Duration::from_millis(100);
const HEADERS: [(&str, &str); 5] = [
    (
        "Content-Security-Policy",
        "default-src 'none'; script-src 'self' 'unsafe-inline'; style-src 'unsafe-inline'; connect-src 'self'; \
         img-src data:; frame-ancestors 'none'",
    ),
    // The files of a pack are scripts, which any other site could otherwise run.
    ("Cross-Origin-Resource-Policy", "same-origin"),
    ("Referrer-Policy", "same-origin"),
    ("X-Content-Type-Options", "nosniff"),
    ("Cache-Control", "no-store"),
];

/// A path without its secret, the request, and where its answer goes.
type Job = (String, Request<Bytes>, oneshot::Sender<Found>);
type Finder<'f> = dyn Fn(&str, &Request<Bytes>) -> Found + Sync + 'f;

pub struct Connections {
    listener: TcpListener,
    runtime: Runtime,
}

impl Connections {
    pub fn new(listener: std::net::TcpListener) -> io::Result<Self> {
        let runtime = Builder::new_current_thread().enable_all().build()?;
        listener.set_nonblocking(true)?;
        Ok(Self { listener: runtime.block_on(async { TcpListener::from_std(listener) })?, runtime })
    }

    pub fn serve(&self, guard: &Guard, find: &Finder, goes_on: &(dyn Fn() -> bool + Sync)) {
        let (jobs, waiting) = mpsc::channel::<Job>();
        let (waiting, guard) = (Mutex::new(waiting), Arc::new(guard.clone()));
        let work = || {
            while goes_on() {
                let job = waiting.lock().ok().filter(|_| goes_on()).and_then(|it| it.recv_timeout(PAUSE).ok());
                if let Some((path, request, answer)) = job.filter(|(.., answer)| !answer.is_closed()) {
                    // A browser that has gone away is nothing to report.
                    let _ = answer.send(find(&path, &request));
                }
            }
        };
        let accept = async {
            while goes_on() {
                match timeout(PAUSE, self.listener.accept()).await {
                    Ok(Ok((stream, _))) => {
                        let (guard, jobs) = (Arc::clone(&guard), jobs.clone());
                        let service = service_fn(move |request| respond(request, Arc::clone(&guard), jobs.clone()));
                        // It only spares the end of an answer a delay.
                        let _ = stream.set_nodelay(true);
                        let mut http = http1::Builder::new();
                        tokio::spawn(http.timer(TokioTimer::new()).serve_connection(TokioIo::new(stream), service));
                    }
                    // The process may be out of files until a connection closes.
                    Ok(Err(_)) => sleep(PAUSE).await,
                    Err(_) => {}
                }
            }
        };
        thread::scope(|scope| {
            (0..THREADS).for_each(|_| drop(scope.spawn(work)));
            self.runtime.block_on(accept);
        });
    }
}

async fn respond(
    request: Request<Incoming>,
    guard: Arc<Guard>,
    jobs: mpsc::Sender<Job>,
) -> Result<Response<Full<Bytes>>, Infallible> {
    let found = async {
        let (path, (head, body)) = (guard.admit(&request)?.to_owned(), request.into_parts());
        let body = Limited::new(body, MAX_BODY_BYTES).collect().await.map_err(|it| Refusal(413, it.to_string()))?;
        let (sender, answer) = oneshot::channel();
        jobs.send((path, Request::from_parts(head, body.to_bytes()), sender)).map_err(Refusal::failed)?;
        answer.await.map_err(Refusal::failed)?
    };
    let (status, kind, body) = match found.await {
        Ok((kind, body)) => (200, kind, body),
        Err(Refusal(status, message)) => (status, "text/plain; charset=utf-8", message.into()),
    };
    let mut response = Response::new(Full::from(body));
    *response.status_mut() = StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
    for (name, value) in HEADERS.into_iter().chain([("Content-Type", kind)]) {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    Ok(response)
}
