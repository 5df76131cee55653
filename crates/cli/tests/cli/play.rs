//! The playground's server, on a port of the test's own, and the site.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;

use dungeon_web::Pyodide;
use serde_json::Value;

use crate::{dungeon, run};

pub(crate) struct Server {
    child: Child,
    host: String,
}

impl Server {
    pub(crate) fn start() -> Self {
        let mut child = dungeon(&["play", "--port", "0", "--no-open"]).spawn().unwrap();
        let mut url = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut url).unwrap();
        Self { child, host: url.trim().trim_start_matches("http://").trim_end_matches('/').into() }
    }

    pub(crate) fn post(&self, route: &str, body: &Value) -> Value {
        let host = format!("Host: {}", self.host);
        let reply = self.send(&format!("POST {route}"), &host, &body.to_string());
        serde_json::from_str(reply.split_once("\r\n\r\n").unwrap().1).unwrap()
    }

    fn send(&self, request: &str, headers: &str, body: &str) -> String {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let length = body.len();
        write!(stream, "{request} HTTP/1.1\r\n{headers}\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n{body}").unwrap();
        // A refused body may reset the connection after the reply.
        let mut reply = Vec::new();
        stream.read_to_end(&mut reply).ok();
        String::from_utf8(reply).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

#[test]
fn the_server_answers_only_its_own_page_and_caps_its_work() {
    let server = Server::start();
    assert!(server.host.starts_with("127.0.0.1:"));
    let own = &format!("Host: {}", server.host);
    let small = r#"{"text": "[[-4]]"}"#;
    for (request, headers, body, status, expected) in [
        ("GET /", own.as_str(), "", 200, "<!doctype html>"),
        (
            "POST /read",
            &format!("{own}\r\nOrigin: http://{}", server.host),
            small,
            200,
            r#""health":5"#,
        ),
        ("POST /read", own, r#"{"text": "[[1,x]]"}"#, 200, "line 1, column 5"),
        (
            "POST /random",
            own,
            r#"{"family":"trap","rows":9999,"cols":9999,"seed":1}"#,
            200,
            "40 x 40",
        ),
        ("POST /read", own, r#"{"text": "1 1 5"}"#, 200, r"format menu:\n  rows "),
        ("POST /read", own, r#"{"text": "0,1\n5,6"}"#, 200, r#"skip it"]"#),
        ("POST /read", own, r#"{"text": "1", "format": "x"}"#, 200, "no such format"),
        ("POST /read", own, "nonsense", 400, "error"),
        ("POST /read", own, &" ".repeat((256 << 10) + 1), 413, "256 KiB"),
        ("GET /Cargo.toml", own, "", 404, ""),
        ("GET /", "Host: other.example", "", 403, "own page"),
        ("POST /read", &format!("{own}\r\nOrigin: http://other.example"), small, 403, "own page"),
        ("POST /read", &format!("{own}\r\nOrigin: null"), small, 403, "own page"),
    ] {
        let reply = server.send(request, headers, body);
        assert!(
            reply.starts_with(&format!("HTTP/1.1 {status}")) && reply.contains(expected),
            "{request}: {reply:.200}"
        );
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
        for name in Pyodide::FILES {
            fs::write(python.join(name), format!("{version:?}")).unwrap();
        }
    };

    assert!(with_python().err.contains("cannot read pyodide.mjs"));
    fill("0.1");
    assert!(with_python().err.contains("another version") && !site.exists());
    fill(Pyodide::VERSION);
    assert_eq!([write(&[]).code, with_python().code], [0, 0]);
    assert!(site.join("pyodide/pyodide.asm.wasm").exists());
    let manual = fs::read_to_string(crate::repository().join("docs/page.md")).unwrap();
    assert!(manual.contains(&format!("pyodide@{}", Pyodide::VERSION)));

    fs::write(site.join("index.html"), "<!doctype html>my own").unwrap();
    assert!(write(&[]).err.contains("some other page"));
    assert_eq!(fs::read(site.join("index.html")).unwrap(), b"<!doctype html>my own");
}
