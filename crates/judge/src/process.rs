//! A child process that cannot block us, flood us or outlive us.

use std::io::{self, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use dungeon_diagnosis::Frame;
use dungeon_game::io::printable_lines;
use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::JudgeError;
use crate::usage::Meter;

/// Bytes kept from each end of a stream. The errors of a few hundred drafts must fit.
const KEPT: usize = 4 << 20;
const GLANCE: Duration = Duration::from_millis(1);

pub(crate) type Interrupt<'a> = Option<&'a AtomicBool>;

pub(crate) enum Event {
    Frame(Frame),
    Exited(ExitStatus),
    OutOfTime,
    /// The clock ran out before the processor time did.
    Stalled,
    OutOfMemory,
}

#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    /// When the wait began, and what the process had used by then.
    pub(crate) since: (Instant, Duration),
    pub(crate) time: Duration,
    pub(crate) clock: Duration,
    pub(crate) memory: u64,
}

impl Bounds {
    /// For a tool, and not a solution.
    pub(crate) fn clock(clock: Duration) -> Self {
        Self {
            since: (Instant::now(), Duration::ZERO),
            time: Duration::MAX,
            clock,
            memory: u64::MAX,
        }
    }
}

/// Both ends of what was written to a stream, however much that was.
#[derive(Default)]
struct Stream {
    kept: Vec<u8>,
    total: usize,
    closed: Option<Instant>,
}

pub(crate) struct Process {
    child: Box<dyn ChildWrapper>,
    pub(crate) meter: Meter,
    pub(crate) started: Instant,
    streams: [(Arc<Mutex<Stream>>, JoinHandle<()>); 2],
}

impl Process {
    /// Starts the command in a process group of its own, so that all it starts can be ended with it.
    /// Only a `Launcher` calls this.
    pub(crate) fn spawn(mut command: Command) -> Result<Self, JudgeError> {
        let program = command.get_program().to_string_lossy().into_owned();
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut child = command.spawn().map_err(|cause| match cause.kind() {
            io::ErrorKind::NotFound => JudgeError::Missing { program },
            _ => JudgeError::Unstartable { program, cause },
        })?;
        let started = Instant::now();
        let stdout = keep(child.stdout().take().expect("it is piped"));
        let stderr = keep(child.stderr().take().expect("it is piped"));
        Ok(Self { meter: Meter::new(child.id()), child, started, streams: [stdout, stderr] })
    }

    pub(crate) fn wait(
        &mut self,
        frames: Option<&Receiver<Frame>>,
        bounds: Bounds,
        interrupt: Interrupt,
    ) -> Result<Event, JudgeError> {
        let (start, _) = bounds.since;
        loop {
            if interrupt.is_some_and(|flag| flag.load(Ordering::Relaxed)) {
                return Err(JudgeError::Interrupted);
            }
            match frames.map(|frames| frames.recv_timeout(GLANCE)) {
                Some(Ok(frame)) => return Ok(Event::Frame(frame)),
                Some(Err(_)) => {}
                None => thread::sleep(GLANCE),
            }
            if let Ok(Some(status)) = self.child.try_wait() {
                self.end();
                // After a clean exit, its last frame may still be on its way.
                let last = frames.and_then(|it| {
                    it.recv_timeout(GLANCE * if status.success() { 200 } else { 0 }).ok()
                });
                return Ok(last.map_or(Event::Exited(status), Event::Frame));
            }
            let mut patience = bounds.clock;
            if bounds.memory < u64::MAX {
                // What gets even a small share of a busy machine is not asleep.
                patience = patience.max(self.used(bounds) * 50);
                if start.elapsed() > GLANCE * 50 {
                    self.meter.look_for_children();
                }
                if self.meter.read().memory > bounds.memory {
                    return Ok(Event::OutOfMemory);
                }
                if self.used(bounds) > bounds.time {
                    return Ok(Event::OutOfTime);
                }
            }
            if start.elapsed() > patience {
                return Ok(Event::Stalled);
            }
        }
    }

    /// Its processor time since the wait began. A runtime's helper threads must not make that pass
    /// faster than the clock.
    pub(crate) fn used(&mut self, Bounds { since: (start, used), .. }: Bounds) -> Duration {
        self.meter.read().time.saturating_sub(used).min(start.elapsed())
    }

    /// Ends it and whatever it started, and lets the readers reach the ends of its streams.
    pub(crate) fn end(&mut self) {
        self.child.start_kill().ok();
        let start = Instant::now();
        while !self.streams.iter().all(|(_, reader)| reader.is_finished())
            && start.elapsed().as_secs() < 1
        {
            thread::sleep(GLANCE / 5);
        }
    }

    pub(crate) fn forget_output(&self) {
        for (stream, _) in &self.streams {
            *lock(stream) = Stream::default();
        }
    }

    /// When it ended, which the end of its streams tells sooner than waiting for it does.
    pub(crate) fn ended(&self) -> Option<Instant> {
        self.streams.iter().filter_map(|(stream, _)| lock(stream).closed).max()
    }

    pub(crate) fn bytes_printed(&self) -> usize {
        self.streams.iter().map(|(stream, _)| lock(stream).total).sum()
    }

    pub(crate) fn output(&self) -> String {
        printable_lines(&String::from_utf8_lossy(&lock(&self.streams[0].0).kept))
    }

    pub(crate) fn errors(&self) -> String {
        printable_lines(&String::from_utf8_lossy(&lock(&self.streams[1].0).kept))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Both fail only if it is gone already.
        self.child.start_kill().ok();
        // Waiting for a Windows job can block for ever, if `try_wait` has taken its last message.
        let child = if cfg!(windows) { self.child.inner_mut() } else { &mut *self.child };
        child.wait().ok();
    }
}

fn lock(stream: &Mutex<Stream>) -> MutexGuard<'_, Stream> {
    stream.lock().unwrap_or_else(PoisonError::into_inner)
}

fn keep(mut pipe: impl Read + Send + 'static) -> (Arc<Mutex<Stream>>, JoinHandle<()>) {
    let stream = Arc::<Mutex<Stream>>::default();
    let shared = Arc::clone(&stream);
    let reader = thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            let mut stream = lock(&shared);
            stream.total += length;
            if stream.kept.len() > 3 * KEPT {
                stream.kept.drain(KEPT..2 * KEPT);
            }
            stream.kept.extend_from_slice(&buffer[..length]);
        }
        lock(&shared).closed = Some(Instant::now());
    });
    (stream, reader)
}
