//! The playground's server. It serves one page, reads no files and runs nobody's code.

use std::io;
use std::net::{Ipv4Addr, TcpListener};

use oxhttp::model::{Body, Method, Request, Response, StatusCode, header};
use oxhttp::{ListeningServer, Server};

/// A page that is being served, on the loopback address only.
pub struct Playground {
    server: ListeningServer,
    port: u16,
}

impl Playground {
    /// Starts to serve on a port, or on any free one if that is 0.
    ///
    /// # Errors
    /// If the port cannot be had.
    pub fn start(port: u16, page: String) -> io::Result<Self> {
        // The server cannot tell which port it was given, so the system is asked first.
        let address = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?.local_addr()?;
        let port = address.port();
        let server = Server::new(move |request| respond(request, &page, port));
        Ok(Self { server: server.bind(address).spawn()?, port })
    }

    /// The page's address. What a browser has stored belongs to it, so its form must not change.
    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}/", self.port)
    }

    /// Goes on serving until the program ends.
    ///
    /// # Errors
    /// If the server fails.
    pub fn wait(self) -> io::Result<()> {
        self.server.join()
    }
}

fn respond(request: &Request<Body>, page: &str, port: u16) -> Response<Body> {
    if !names_this_server(request, port) {
        return response(StatusCode::FORBIDDEN, "Open the address that `dungeon play` printed.");
    }
    match (request.method(), request.uri().path()) {
        (&Method::GET, "/") => response(StatusCode::OK, page),
        (&Method::HEAD, "/") => response(StatusCode::OK, ""),
        _ => response(StatusCode::NOT_FOUND, "There is only one page here, at /."),
    }
}

/// Another site could point its own name at this machine, and so read the page.
fn names_this_server(request: &Request<Body>, port: u16) -> bool {
    let port = if port == 80 { String::new() } else { format!(":{port}") };
    let host = request.headers().get(header::HOST).and_then(|it| it.to_str().ok());
    matches!(host.and_then(|it| it.strip_suffix(&port)), Some("127.0.0.1" | "localhost"))
}

fn response(status: StatusCode, html: &str) -> Response<Body> {
    Response::builder()
        .status(status)
        .header(header::CONTENT_TYPE, "text/html; charset=utf-8")
        .header(header::CACHE_CONTROL, "no-store")
        .header(header::X_FRAME_OPTIONS, "DENY")
        .body(Body::from(html.to_owned()))
        .expect("the headers are valid")
}
