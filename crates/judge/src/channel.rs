//! Requests to a driver, and its frames back. Neither uses a stream that the solution can reach.
//!
//! A request is a line `NAME DRAFT TURNS ROWS COLS`, and then a line for each row. `DRAFT` says which
//! draft is meant, and `TURNS` how often its loops may turn. A frame is a line that starts with its
//! kind, which [`Frame`] reads; in its text, U+001F stands for a line break.
//!
//! | name | the driver |
//! |---|---|
//! | `call` | calls the solution on the dungeon, and replies with its answer |
//! | `run` | runs the draft of a whole program on the rows, which are its input, and replies with its output. `COLS` is the count of rooms |
//! | `try` | takes one row, [`Attempt::numbers`](dungeon_diagnosis::Attempt::numbers), and calls a draft on each dungeon in it. The reply is `tried`, each answer or else `x`, and the turns that are left |
//! | `keep` | keeps the dungeon for timing, and does not reply |
//! | `time` | takes each row as a change, `KEPT ROW COL ROOM CALL`, to one of the dungeons kept |
//!
//! Before its reply, a watched draft says `event` for each thing that it does.
//!
//! After a change with `CALL` 1, the solution is called on a copy. With 2, the driver first says
//! `ready` and waits for a line, so that the copy is not counted as the solution's memory. The reply is
//! every answer, and then `time` and the nanoseconds in the calls, less those that the clock took.
//!
//! On Unix both travel through named pipes. Elsewhere frames go to a file, and requests to standard
//! input, so a solution that reads its input there waits until the limit.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::{Arc, Weak, mpsc};
use std::thread;
use std::time::Duration;

use dungeon_diagnosis::Frame;
use tempfile::TempDir;

const LONGEST_FRAME: u64 = 1 << 16;

/// A request whose `body` starts with its numbers of rows and columns.
pub(crate) fn request(name: &str, draft: usize, turns: u64, body: &[u8]) -> Vec<u8> {
    [format!("{name} {draft} {turns} ").as_bytes(), body].concat()
}

fn frame(line: &[u8]) -> Option<Frame> {
    let line = String::from_utf8_lossy(line);
    let line = line.trim_end_matches(['\r', '\n']);
    let (kind, text) = line.split_once(' ').unwrap_or((line, ""));
    Frame::parse(kind, &text.replace('\x1f', "\n"))
}

pub(crate) struct Channel {
    requests: mpsc::Sender<Vec<u8>>,
    pub(crate) frames: mpsc::Receiver<Frame>,
    /// The solution's standard input. We share its position, which shows whether it was read.
    input: File,
    /// Each pipe is held open at both ends, so that opening one end never waits for the other.
    open: Arc<Vec<File>>,
    _folder: TempDir,
}

impl Channel {
    /// Makes a channel, and tells the command where it is.
    pub(crate) fn new(command: &mut Command, parent: &Path) -> io::Result<Self> {
        let folder = tempfile::tempdir_in(parent)?;
        let [requests, frames, input] =
            ["requests", "frames", "input"].map(|name| folder.path().join(name));
        let mut open = Vec::new();
        for path in [&requests, &frames] {
            #[cfg(unix)]
            nix::unistd::mkfifo(path, nix::sys::stat::Mode::S_IRWXU)?;
            open.push(File::options().read(true).append(true).create(true).open(path)?);
        }
        fs::write(&input, " ")?;
        let input = File::open(input)?;
        command.env("DUNGEON_FRAMES", &frames);
        let requests = if cfg!(unix) {
            command.env("DUNGEON_REQUESTS", &requests).stdin(input.try_clone()?);
            feed(File::options().write(true).open(requests)?)
        } else {
            let (reader, writer) = io::pipe()?;
            command.stdin(Stdio::from(reader));
            feed(writer)
        };
        let open = Arc::new(open);
        let frames = listen(Patient { file: File::open(frames)?, channel: Arc::downgrade(&open) });
        Ok(Self { requests, frames, input, open, _folder: folder })
    }

    /// Queues a request. If the driver has stopped reading, waiting for its frame will show it.
    pub(crate) fn send(&self, request: Vec<u8>) {
        self.requests.send(request).ok();
    }

    /// The driver reads the end of its requests, and exits.
    pub(crate) fn close_requests(&mut self) {
        self.requests = mpsc::channel().0;
        self.open = Arc::default();
    }

    /// Whether standard input was read since this was last asked.
    pub(crate) fn input_was_read(&mut self) -> bool {
        self.input.stream_position().is_ok_and(|position| position > 0)
            && self.input.rewind().is_ok()
    }
}

/// Writes on a thread of its own, so that a reader that has stopped cannot block us.
pub(crate) fn feed(mut pipe: impl io::Write + Send + 'static) -> mpsc::Sender<Vec<u8>> {
    let (sender, queue) = mpsc::channel::<Vec<u8>>();
    thread::spawn(move || queue.iter().try_for_each(|bytes| pipe.write_all(&bytes)));
    sender
}

fn listen(source: Patient) -> mpsc::Receiver<Frame> {
    // When the queue is full the driver waits, so that no frame is ever dropped.
    let (sender, frames) = mpsc::sync_channel(256);
    thread::spawn(move || {
        let (mut source, mut line) = (BufReader::new(source), Vec::new());
        while let Ok(1..) = source.by_ref().take(LONGEST_FRAME).read_until(b'\n', &mut line) {
            if !line.ends_with(b"\n") {
                source.skip_until(b'\n').ok();
            }
            if frame(&line).is_some_and(|frame| sender.send(frame).is_err()) {
                break;
            }
            line.clear();
        }
    });
    frames
}

/// At the end of a plain file, waits for more for as long as the channel lasts.
struct Patient {
    file: File,
    channel: Weak<Vec<File>>,
}

impl Read for Patient {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.file.read(buffer)? {
                0 if self.channel.strong_count() > 0 => thread::sleep(Duration::from_micros(200)),
                length => return Ok(length),
            }
        }
    }
}
