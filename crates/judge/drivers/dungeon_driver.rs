//! Runs a Rust solution. `src/channel.rs` describes requests and frames.

use std::io::{BufRead, BufReader, Read, Write};
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::sync::Mutex;
use std::{backtrace::Backtrace, env, fs, panic};

pub type Call = fn(Vec<Vec<i32>>) -> String;

static TICKS_LEFT: AtomicI64 = AtomicI64::new(0);
static PANIC: Mutex<String> = Mutex::new(String::new());

pub fn tick() {
    assert!(TICKS_LEFT.fetch_sub(1, Relaxed) > 0, "the loop looks endless");
}

pub fn cast<Room: TryFrom<i32> + Default>(rooms: &[Vec<i32>]) -> Vec<Vec<Room>> {
    let room = |&room: &i32| Room::try_from(room).unwrap_or_default();
    rooms.iter().map(|row| row.iter().map(room).collect()).collect()
}

/// Text is shown in quotes, so only a number looks like one.
pub fn show(value: &impl std::fmt::Debug) -> String {
    format!("{value:?}")
}

pub fn serve(calls: &[(i32, Call)]) {
    let is_draft = calls.len() > 1;
    panic::set_hook(Box::new(move |info| {
        // A backtrace is slow, and needed only if the panic names a line of the library.
        let is_placed = is_draft || info.location().is_some_and(|it| it.file() == "Solution.rs");
        let calls = if is_placed { String::new() } else { Backtrace::force_capture().to_string() };
        *PANIC.lock().unwrap() = format!("crash {info}\n{calls}").replace('\n', "\x1f");
    }));
    let requests: Box<dyn Read> = match env::var_os("DUNGEON_REQUESTS") {
        Some(path) => Box::new(fs::File::open(path).unwrap()),
        None => Box::new(std::io::stdin()),
    };
    let path = env::var_os("DUNGEON_FRAMES").unwrap();
    let mut frames = fs::OpenOptions::new().append(true).open(path).unwrap();
    let mut say = |frame: &str| frames.write_all(format!("{frame}\n").as_bytes()).unwrap();
    let numbers = |line: String| line.split(' ').flat_map(str::parse).collect::<Vec<i32>>();
    let mut lines = BufReader::new(requests).lines().map_while(Result::ok).map(numbers);
    say("ready");
    while let Some(request) = lines.next() {
        let rooms = lines.by_ref().take(request[1] as usize).collect();
        TICKS_LEFT.store(5000 + 500 * i64::from(request[1] * request[2]), Relaxed);
        let (_, call) = *calls.iter().find(|(version, _)| *version == request[0]).unwrap();
        match panic::catch_unwind(move || call(rooms)) {
            Ok(answer) => say(&format!("number {answer}")),
            Err(_) => say(&PANIC.lock().unwrap()),
        }
    }
}
