//! The playground's server, on a port of the test's own, and the site.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;

use dungeon_web::pyodide;

use crate::{dungeon, run};

struct Server {
    child: Child,
    host: String,
}

impl Server {
    fn start() -> Self {
        let mut child = dungeon(&["play", "--port", "0", "--no-open"]).spawn().unwrap();
        let mut url = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut url).unwrap();
        Self { child, host: url.trim().trim_start_matches("http://").trim_end_matches('/').into() }
    }

    fn send(&self, request: &str, host: &str) -> String {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        write!(stream, "{request} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n").unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        reply
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

#[test]
fn the_server_has_one_page_and_answers_only_to_its_own_name() {
    let server = Server::start();
    let (own, port) = (&server.host, server.host.strip_prefix("127.0.0.1:").unwrap());
    for (request, host, status, has_the_page) in [
        ("GET /", own, 200, true),
        ("GET /?from=mail", &format!("localhost:{port}"), 200, true),
        ("HEAD /", own, 200, false),
        ("GET /Cargo.toml", own, 404, false),
        ("POST /", own, 404, false),
        ("GET /", &format!("other.example:{port}"), 403, false),
    ] {
        let reply = server.send(request, host);
        assert!(reply.starts_with(&format!("HTTP/1.1 {status}")), "{request}: {reply:.200}");
        assert_eq!(reply.contains("<!doctype html>"), has_the_page, "{request} to {host}");
    }
}

#[test]
fn a_lesson_is_opened_by_its_number() {
    let mut child =
        dungeon(&["play", "--port", "0", "--no-open", "--lesson", "5"]).spawn().unwrap();
    let mut url = String::new();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut url).unwrap();
    drop(Server { child, host: String::new() });
    assert!(url.ends_with("/#view=course&lesson=5\n"), "{url}");
    assert_eq!(run(&["play", "--lesson", "99"]).code, 2);
}

#[test]
fn a_site_replaces_only_its_own_page_and_takes_only_the_right_python() {
    let scratch = tempfile::tempdir().unwrap();
    let (site, python) = (scratch.path().join("a/b"), scratch.path());
    let write = |more: &[&str]| run(&[&["site", site.to_str().unwrap()], more].concat());
    let with_python = || write(&["--python", python.to_str().unwrap()]);
    let fill = |version| {
        for name in pyodide::FILES {
            fs::write(python.join(name), format!("{version:?}")).unwrap();
        }
    };

    assert!(with_python().err.contains("cannot read pyodide.mjs"));
    fill("0.1");
    assert!(with_python().err.contains("another version") && !site.exists());
    fill(pyodide::VERSION);
    assert_eq!([write(&[]).code, with_python().code], [0, 0]);
    assert!(site.join("pyodide/pyodide.asm.wasm").exists());
    let manual = fs::read_to_string(crate::repository().join("docs/page.md")).unwrap();
    assert!(manual.contains(&format!("pyodide@{}", pyodide::VERSION)));

    fs::write(site.join("index.html"), "<!doctype html>my own").unwrap();
    assert!(write(&[]).err.contains("--force"));
    assert_eq!(fs::read(site.join("index.html")).unwrap(), b"<!doctype html>my own");
}
