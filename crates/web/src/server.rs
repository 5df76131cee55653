//! The playground's server. It answers three requests, reads no files and runs nobody's code.

use std::convert::Infallible;
use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::time::Duration;

use dungeon_game::Dungeon;
use dungeon_lesson::{Pasted, RandomRequest, ReadResult};
use http_body_util::{BodyExt, Full, LengthLimitError, Limited};
use hyper::body::{Bytes, Incoming};
use hyper::header::{self, HeaderName};
use hyper::server::conn::http1;
use hyper::{Request, StatusCode};
use hyper_util::rt::TokioIo;
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::reply;

const MAX_REQUEST: usize = 256 << 10;

type Response = hyper::Response<Full<Bytes>>;

/// The live page, served on the loopback address only.
#[derive(Debug)]
pub struct Playground {
    listener: TcpListener,
    port: u16,
    page: String,
}

impl Playground {
    /// Listens on a port, or on any free one if that is 0. The page opens with `dungeon`.
    ///
    /// # Errors
    /// If the port cannot be had; or, with the kind `InvalidInput`, if the dungeon is too large to
    /// draw.
    pub fn bind(port: u16, dungeon: &Dungeon) -> io::Result<Self> {
        let page = crate::page::render(dungeon, None, true)
            .map_err(|error| io::Error::new(io::ErrorKind::InvalidInput, error))?;
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        Ok(Self { port: listener.local_addr()?.port(), listener, page })
    }

    /// The page's address.
    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}/", self.port)
    }

    /// Serves until the program ends, working on one request at a time.
    ///
    /// # Errors
    /// If the system's networking fails.
    pub fn serve(self) -> io::Result<()> {
        let (page, port) = (Bytes::from(self.page), self.port);
        self.listener.set_nonblocking(true)?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(async {
            let listener = tokio::net::TcpListener::from_std(self.listener)?;
            loop {
                let Ok((stream, _)) = listener.accept().await else {
                    // Too many connections are open, or this one is gone already.
                    tokio::time::sleep(Duration::from_millis(100)).await;
                    continue;
                };
                let page = page.clone();
                let service = hyper::service::service_fn(move |it| route(it, page.clone(), port));
                tokio::spawn(http1::Builder::new().serve_connection(TokioIo::new(stream), service));
            }
        })
    }
}

async fn route(request: Request<Incoming>, page: Bytes, port: u16) -> Result<Response, Infallible> {
    let plain = |status, text: &'static str| response(status, "text/plain; charset=utf-8", text);
    if !is_from_our_page(&request, port) {
        return Ok(plain(StatusCode::FORBIDDEN, "the playground answers only its own page"));
    }
    let (head, body) = request.into_parts();
    Ok(match (head.method.as_str(), head.uri.path()) {
        ("GET" | "HEAD", "/") => response(StatusCode::OK, "text/html; charset=utf-8", page),
        ("POST", "/read") => respond(receive(body).await, Pasted::read),
        ("POST", "/random") => respond(receive(body).await, RandomRequest::build),
        (_, "/" | "/read" | "/random") => plain(StatusCode::METHOD_NOT_ALLOWED, ""),
        _ => plain(StatusCode::NOT_FOUND, ""),
    })
}

/// Turns away other sites' pages, and other names that have been pointed at this machine.
fn is_from_our_page(request: &Request<Incoming>, port: u16) -> bool {
    let headers = request.headers();
    let value = |name: HeaderName| headers.get(name).map(|it| it.to_str().unwrap_or_default());
    let port = if port == 80 { String::new() } else { format!(":{port}") };
    let ours = |host: &str| matches!(host.strip_suffix(&port), Some("127.0.0.1" | "localhost"));
    let own_origin = |origin: &str| origin.strip_prefix("http://").is_some_and(ours);
    value(header::HOST).is_some_and(ours) && value(header::ORIGIN).is_none_or(own_origin)
}

async fn receive(body: Incoming) -> Result<Bytes, (StatusCode, String)> {
    match Limited::new(body, MAX_REQUEST).collect().await {
        Ok(body) => Ok(body.to_bytes()),
        Err(error) if error.is::<LengthLimitError>() => {
            Err((StatusCode::PAYLOAD_TOO_LARGE, "the text is past the limit of 256 KiB".into()))
        }
        Err(error) => Err((StatusCode::BAD_REQUEST, error.to_string())),
    }
}

fn response(status: StatusCode, content_type: &str, body: impl Into<Bytes>) -> Response {
    hyper::Response::builder()
        .status(status)
        .header(header::CONTENT_TYPE, content_type)
        .header(header::CACHE_CONTROL, "no-store")
        .header(header::X_CONTENT_TYPE_OPTIONS, "nosniff")
        .header(header::X_FRAME_OPTIONS, "DENY")
        .body(Full::new(body.into()))
        .expect("the headers are valid")
}

/// A typo is an ordinary answer, and not a failed request.
fn respond<T: DeserializeOwned>(
    body: Result<Bytes, (StatusCode, String)>,
    make: fn(&T) -> ReadResult,
) -> Response {
    let read = body.and_then(|body| {
        let request = serde_json::from_slice(&body)
            .map_err(|error| (StatusCode::BAD_REQUEST, error.to_string()))?;
        make(&request).map_err(|error| (StatusCode::OK, error))
    });
    let (status, reply) = match read {
        Ok((dungeon, warnings)) => {
            (StatusCode::OK, json!({"lesson": reply::lesson(&dungeon), "warnings": warnings}))
        }
        Err((status, error)) => (status, json!({"error": error})),
    };
    response(status, "application/json", reply.to_string())
}
