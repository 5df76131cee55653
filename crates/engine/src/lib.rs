//! The Rust inside the page. `.ci/build` builds it to WebAssembly, and `web` embeds the result.
//!
//! The page and the engine pass JSON through one buffer. The page asks to `reserve` room in it,
//! writes a request there, and calls an entry such as `check`, which hands the reply to its `receive`.

#![cfg(any(target_family = "wasm", clippy))]
#![expect(
    unsafe_code,
    reason = "imports and exports are named to the linker; no memory is touched"
)]

mod checking;
mod comparing;
mod report;
mod runner;

use std::cell::RefCell;

use dungeon_diagnosis::{Stop, Untried};
use dungeon_lesson::Tutor;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
    static TUTOR: RefCell<Tutor> = RefCell::default();
}

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Takes a copy of this text.
    safe fn receive(text: *const u8, length: usize);
    /// Acts on this request, and writes its reply to the buffer.
    safe fn serve(text: *const u8, length: usize);
}

/// Makes the buffer this long, and gives its address.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Answers a question about a dungeon.
#[unsafe(no_mangle)]
pub extern "C" fn answer() {
    reply(read().map(|request| TUTOR.with_borrow_mut(|tutor| tutor.answer(request))));
}

/// Checks a solution. The page is asked to run it, and is told the news on the way.
#[unsafe(no_mangle)]
pub extern "C" fn check() {
    reply(read().and_then(|request| checking::check(&request)).map(|report| report.to_string()));
}

/// Measures strategies or a solution on dungeons of several sizes. The page is told each figure.
#[unsafe(no_mangle)]
pub extern "C" fn compare() {
    reply(read().and_then(|request| comparing::compare(&request)).map(|()| "{}".into()));
}

/// Gives the built-in problems and a teacher's, each with its starters.
#[unsafe(no_mangle)]
pub extern "C" fn problems() {
    reply(read().and_then(|added: Vec<_>| checking::problems(&added)).map(|it| it.to_string()));
}

fn ask_the_page<T: DeserializeOwned>(request: &Value) -> Result<T, Stop> {
    let text = request.to_string();
    serve(text.as_ptr(), text.len());
    read()
}

fn read<T: DeserializeOwned>() -> Result<T, Stop> {
    Ok(serde_json::from_slice(&BUFFER.take())?)
}

fn reply(result: Result<String, Stop>) {
    let reason = |stop: Stop| match stop.downcast_ref() {
        Some(Untried::Library(name)) => {
            format!("It needs the library `{name}`, which the page does not have.")
        }
        Some(Untried::Unfit(reason)) => reason.clone(),
        None => stop.to_string(),
    };
    let text = result.unwrap_or_else(|stop| json!({"error": reason(stop)}).to_string());
    receive(text.as_ptr(), text.len());
}
