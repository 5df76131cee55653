//! The Rust inside the page. `.ci/build` builds it to WebAssembly, and `web` embeds the result.
//!
//! The page and the engine pass JSON through one buffer. The page asks to [`reserve`] room in it,
//! writes a request there, and calls [`answer`], which hands the reply to its `receive`.

#![cfg(target_family = "wasm")]
#![expect(
    unsafe_code,
    reason = "imports and exports are named to the linker; no memory is touched"
)]

use std::cell::RefCell;

use dungeon_lesson::Tutor;
use serde_json::json;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
    static TUTOR: RefCell<Tutor> = RefCell::default();
}

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Takes a copy of this text.
    safe fn receive(text: *const u8, length: usize);
}

/// Makes the buffer this long, and gives its address.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Answers the request in the buffer.
#[unsafe(no_mangle)]
pub extern "C" fn answer() {
    let reply = match serde_json::from_slice(&BUFFER.take()) {
        Ok(request) => TUTOR.with_borrow_mut(|tutor| tutor.answer(request)),
        Err(error) => json!({"error": error.to_string()}).to_string(),
    };
    receive(reply.as_ptr(), reply.len());
}
