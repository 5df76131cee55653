//! The playground's server. It answers three requests, reads no files and runs nobody's code.

use std::convert::Infallible;
use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::time::Duration;

use dungeon_game::Dungeon;
use dungeon_game::families::{Family, Recipe};
use dungeon_game::io::{Cause, Format, ReadError, Reader};
use http_body_util::{BodyExt, Full, LengthLimitError, Limited};
use hyper::body::{Bytes, Incoming};
use hyper::header::{self, HeaderName};
use hyper::server::conn::http1;
use hyper::{Request, StatusCode};
use hyper_util::rt::TokioIo;
use serde::{Deserialize, Serialize};

use dungeon_lesson::{self as lesson, Lesson};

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
        ("POST", "/read") => respond(receive(body).await, read),
        ("POST", "/random") => respond(receive(body).await, random),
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

/// A typo is an ordinary answer and not a failed request, which browsers would log as an error.
#[derive(Serialize)]
#[serde(untagged)]
enum Reply {
    Lesson { lesson: Box<Lesson>, warnings: Vec<String> },
    Problem { error: String },
}

type Made = Result<(Dungeon, Vec<String>), String>;

fn respond<T: for<'a> Deserialize<'a>>(
    body: Result<Bytes, (StatusCode, String)>,
    make: fn(&T) -> Made,
) -> Response {
    let problem = |status, error| (status, Reply::Problem { error });
    let (status, reply) = match body.map(|body| serde_json::from_slice(&body)) {
        Err((status, error)) => problem(status, error),
        Ok(Err(error)) => problem(StatusCode::BAD_REQUEST, error.to_string()),
        Ok(Ok(request)) => {
            let reply = make(&request).and_then(|(dungeon, warnings)| {
                let lesson = Box::new(lesson::of(&dungeon).map_err(|error| error.to_string())?);
                Ok(Reply::Lesson { lesson, warnings })
            });
            (StatusCode::OK, reply.unwrap_or_else(|error| Reply::Problem { error }))
        }
    };
    let json = serde_json::to_vec(&reply).expect("a reply is plain data");
    response(status, "application/json", json)
}

#[derive(Deserialize)]
struct Pasted {
    text: String,
    format: Option<String>,
    #[serde(default)]
    skip_header: bool,
}

fn read(pasted: &Pasted) -> Made {
    let reader = Reader::new().skip_header(pasted.skip_header);
    let reader = match &pasted.format {
        Some(name) => reader.format(Format::named(name).ok_or("there is no such format")?),
        None => reader,
    };
    let mut reading = reader.read(pasted.text.as_bytes()).map_err(|error| explain(&error))?;
    let mut warnings: Vec<_> = reading.doubts.iter().map(ToString::to_string).collect();
    if reading.dungeons.len() > 1 {
        let count = reading.dungeons.len();
        warnings.push(format!("the text holds {count} dungeons; this is the first"));
    }
    Ok((reading.dungeons.swap_remove(0), warnings))
}

/// A reading error, in words that fit the page, which has a menu where the command has a flag.
fn explain(error: &ReadError) -> String {
    let mut lines = Vec::new();
    if let Cause::Ambiguous(readings) = error.reason() {
        lines.push("this can be read in more than one way; choose in the format menu:".into());
        lines
            .extend(readings.iter().map(|(format, what)| format!("  {:<9} {what}", format.name())));
    } else {
        lines.push(error.to_string());
        lines.extend(error.excerpt());
    }
    lines.join("\n")
}

#[derive(Deserialize)]
struct Wish {
    family: String,
    rows: usize,
    cols: usize,
    seed: u64,
}

/// A family's dungeon, scaled down to numbers that can be added in the head.
fn random(wish: &Wish) -> Made {
    lesson::check_size(wish.rows, wish.cols).map_err(|error| error.to_string())?;
    let family = Family::named(&wish.family).ok_or("there is no such family")?;
    let (min, max) = family.range();
    let small = |end: i32| (end / 101).clamp(-9, 9);
    let recipe =
        Recipe::new(family, wish.rows, wish.cols).seed(wish.seed).range(small(min), small(max));
    Ok((recipe.build().map_err(|error| error.to_string())?, Vec::new()))
}
