//! Runs a Rust solution. `src/channel.rs` describes requests and frames.

use std::cell::{Cell, RefCell};
use std::hint::black_box;
use std::io::{BufRead, BufReader, Read, Write};
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::sync::Mutex;
use std::time::Instant;
use std::{backtrace::Backtrace, env, fs, panic};

pub type Call = fn(&[Vec<i32>], &Clock) -> String;

static TICKS_LEFT: AtomicI64 = AtomicI64::new(0);
static PANIC: Mutex<String> = Mutex::new(String::new());

pub fn tick() {
    assert!(TICKS_LEFT.fetch_sub(1, Relaxed) > 0, "the loop looks endless");
}

/// Times a call, from when its grid is made until its answer is shown.
pub struct Clock<'a> {
    before_start: &'a dyn Fn(),
    started: Cell<Instant>,
    elapsed: &'a Cell<i128>,
}

impl Clock<'_> {
    pub fn grid<Room: TryFrom<i32> + Default>(&self, rooms: &[Vec<i32>]) -> Vec<Vec<Room>> {
        let room = |&room: &i32| Room::try_from(room).unwrap_or_default();
        let grid = rooms.iter().map(|row| row.iter().map(room).collect()).collect();
        (self.before_start)();
        self.started.set(Instant::now());
        black_box(grid)
    }

    /// Text is shown in quotes, so only a number looks like one.
    pub fn show(&self, value: &impl std::fmt::Debug) -> String {
        black_box(value);
        let (stopped, again) = (Instant::now(), Instant::now());
        let [call, clock] = [stopped - self.started.get(), again - stopped].map(|it| it.as_nanos());
        self.elapsed.set(self.elapsed.get() + call as i128 - clock as i128);
        format!("{value:?}")
    }
}

fn frame(call: Call, rooms: &[Vec<i32>], before_start: &dyn Fn(), elapsed: &Cell<i128>) -> String {
    let clock = Clock { before_start, started: Cell::new(Instant::now()), elapsed };
    match panic::catch_unwind(panic::AssertUnwindSafe(|| call(rooms, &clock))) {
        Ok(answer) => format!("number {answer}\n"),
        Err(_) => format!("{}\n", PANIC.lock().unwrap()),
    }
}

pub fn serve(calls: &[(i64, Call)]) {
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
    let frames = fs::OpenOptions::new().append(true).open(path).unwrap();
    let say = |text: &str| (&frames).write_all(text.as_bytes()).unwrap();
    let numbers = |line: String| line.split(' ').flat_map(str::parse).collect::<Vec<i32>>();
    let lines = RefCell::new(BufReader::new(requests).lines().map_while(Result::ok));
    let next = || lines.borrow_mut().next();
    let pause = || {
        say("ready\n");
        next();
    };
    let mut kept: Vec<Vec<Vec<i32>>> = Vec::new();
    say("ready\n");
    while let Some(request) = next() {
        let words: Vec<_> = request.split(' ').collect();
        let [draft, turns, rows] = [1, 2, 3].map(|index| words[index].parse::<i64>().unwrap());
        let rooms: Vec<_> = (0..rows).flat_map(|_| next()).map(numbers).collect();
        TICKS_LEFT.store(turns, Relaxed);
        let (_, call) = *calls.iter().find(|(number, _)| *number == draft).unwrap();
        let (mut answers, elapsed) = (String::new(), Cell::new(0));
        match words[0] {
            "keep" => kept.push(rooms),
            "time" => {
                for change in rooms {
                    let grid = &mut kept[change[0] as usize];
                    grid[change[1] as usize][change[2] as usize] = change[3];
                    match change[4] {
                        0 => {}
                        1 => answers += &frame(call, grid, &|| {}, &elapsed),
                        _ => answers += &frame(call, grid, &pause, &elapsed),
                    }
                }
                say(&format!("{answers}time {}\n", elapsed.get()));
            }
            _ => say(&frame(call, &rooms, &|| {}, &elapsed)),
        }
    }
}
