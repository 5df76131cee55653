//! The playground's server. It answers three requests, reads no files and runs nobody's code.

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Response};
use axum::{Router, routing};
use dungeon_game::Dungeon;
use dungeon_game::families::{Family, Recipe};
use dungeon_game::io::{Format, Reader};
use serde::{Deserialize, Serialize};

use crate::lesson::{self, Lesson};

const MAX_REQUEST: usize = 256 << 10;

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
        let hosts = Arc::new(["127.0.0.1", "localhost"].map(|name| match self.port {
            80 => name.to_owned(),
            port => format!("{name}:{port}"),
        }));
        let page = Html(Bytes::from(self.page));
        let routes = Router::new()
            .route("/", routing::get(|| async { page }))
            .route("/read", routing::post(|body| async { respond(body, read) }))
            .route("/random", routing::post(|body| async { respond(body, random) }))
            .layer(DefaultBodyLimit::max(MAX_REQUEST))
            .layer(middleware::from_fn_with_state(hosts, guard));
        self.listener.set_nonblocking(true)?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(async {
            axum::serve(tokio::net::TcpListener::from_std(self.listener)?, routes).await
        })
    }
}

/// Turns away other sites' pages, and other names that have been pointed at this machine.
async fn guard(State(hosts): State<Arc<[String; 2]>>, request: Request, next: Next) -> Response {
    let headers = request.headers();
    let value = |name: HeaderName| headers.get(name).map(|it| it.to_str().unwrap_or_default());
    let ours = |host: &str| hosts.iter().any(|ours| ours == host);
    let own_origin = |origin: &str| origin.strip_prefix("http://").is_some_and(ours);
    if !value(header::HOST).is_some_and(ours) || !value(header::ORIGIN).is_none_or(own_origin) {
        return (StatusCode::FORBIDDEN, "the playground answers only its own page").into_response();
    }
    let mut response = next.run(request).await;
    for (name, value) in [
        (header::CACHE_CONTROL, "no-store"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::X_FRAME_OPTIONS, "DENY"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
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
    body: Result<Bytes, BytesRejection>,
    make: fn(&T) -> Made,
) -> Response {
    let problem = |status, error| (status, Reply::Problem { error });
    let (status, reply) = match body.map(|body| serde_json::from_slice(&body)) {
        Err(refusal) => problem(refusal.status(), "the text is past the limit of 256 KiB".into()),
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
    (status, [(header::CONTENT_TYPE, "application/json")], json).into_response()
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
    let mut reading = reader.read(pasted.text.as_bytes()).map_err(|error| {
        [error.to_string()].into_iter().chain(error.excerpt()).collect::<Vec<_>>().join("\n")
    })?;
    if reading.dungeons.len() > 1 {
        reading
            .warnings
            .push(format!("the text holds {} dungeons; this is the first", reading.dungeons.len()));
    }
    Ok((reading.dungeons.swap_remove(0), reading.warnings))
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
