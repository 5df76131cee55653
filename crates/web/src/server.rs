//! The playground's server. It serves one page, reads no files and runs nobody's code.

use std::io;
use std::net::{Ipv4Addr, TcpListener};

use oxhttp::model::{Body, Method, Request, Response, StatusCode, header};
use oxhttp::{ListeningServer, Server};

/// Starts to serve a page on a port of the loopback address, or on any free one if that is 0. Gives
/// the page's address. What a browser has stored belongs to that, so its form must not change.
pub fn serve(port: u16, page: String) -> io::Result<(String, ListeningServer)> {
    // The server cannot tell which port it was given, so the system is asked first.
    let address = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?.local_addr()?;
    let port = address.port();
    let server = Server::new(move |request| respond(request, &page, port));
    Ok((format!("http://127.0.0.1:{port}/"), server.bind(address).spawn()?))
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
