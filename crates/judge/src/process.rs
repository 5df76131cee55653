//! A child process that cannot block us, flood us or outlive us.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::JudgeError;

/// Starts a line that comes from a driver and not from the solution.
pub(crate) const MARK: &[u8] = b"\x01dungeon ";
const LONGEST_LINE: u64 = 400;
/// The lines kept from each end of standard error.
const KEPT_LINES: usize = 20;

pub(crate) enum Event {
    /// A line that began with [`MARK`], without it.
    Marked(String),
    Exited(ExitStatus),
    TimedOut,
}

/// What is kept of the process's output, however much there is.
#[derive(Clone, Default)]
pub(crate) struct Output {
    pub(crate) last_line: String,
    pub(crate) bytes: usize,
    errors: Vec<String>,
}

impl Output {
    pub(crate) fn errors(&self) -> String {
        self.errors.join("\n")
    }
}

pub(crate) struct Process {
    child: Box<dyn ChildWrapper>,
    input: Option<mpsc::Sender<Vec<u8>>>,
    marked: mpsc::Receiver<String>,
    output: Arc<Mutex<Output>>,
    readers: [JoinHandle<()>; 2],
}

impl Process {
    /// Starts the command in a process group of its own, so that all it starts can be ended with it.
    pub(crate) fn spawn(mut command: Command) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut child = command.spawn()?;

        let mut stdin = child.stdin().take().expect("it is piped");
        let (input, inputs) = mpsc::channel::<Vec<u8>>();
        thread::spawn(move || inputs.iter().try_for_each(|bytes| stdin.write_all(&bytes)));

        let output = Arc::default();
        let (mark, marked) = mpsc::sync_channel(4);
        let stdout = read_lines(
            child.stdout().take().expect("it is piped"),
            &output,
            move |line, output| {
                if let Some(rest) = line.strip_prefix(MARK) {
                    mark.try_send(printable(rest)).ok();
                } else if !line.trim_ascii().is_empty() {
                    output.last_line = printable(line);
                }
            },
        );
        let stderr =
            read_lines(child.stderr().take().expect("it is piped"), &output, |line, output| {
                if output.errors.len() > 2 * KEPT_LINES {
                    output.errors.remove(KEPT_LINES);
                    output.errors[KEPT_LINES] = "...".into();
                }
                output.errors.push(printable(line));
            });
        Ok(Self { child, input: Some(input), marked, output, readers: [stdout, stderr] })
    }

    /// Queues bytes for standard input. If the process has stopped reading, waiting will show it.
    pub(crate) fn send(&self, bytes: Vec<u8>) {
        *lock(&self.output) = Output::default();
        self.input.as_ref().map(|input| input.send(bytes));
    }

    pub(crate) fn close_input(&mut self) {
        self.input = None;
    }

    pub(crate) fn wait(
        &mut self,
        limit: Duration,
        interrupt: Option<&AtomicBool>,
    ) -> Result<Event, JudgeError> {
        const GLANCE: Duration = Duration::from_millis(10);
        let start = Instant::now();
        loop {
            if interrupt.is_some_and(|flag| flag.load(Ordering::Relaxed)) {
                return Err(JudgeError::Interrupted);
            }
            match self.marked.recv_timeout(GLANCE) {
                Ok(line) => return Ok(Event::Marked(line)),
                Err(mpsc::RecvTimeoutError::Disconnected) => thread::sleep(GLANCE / 20),
                Err(mpsc::RecvTimeoutError::Timeout) => {}
            }
            if let Ok(Some(status)) = self.child.try_wait() {
                self.drain();
                return Ok(self.marked.try_recv().map_or(Event::Exited(status), Event::Marked));
            }
            if start.elapsed() > limit {
                return Ok(Event::TimedOut);
            }
        }
    }

    /// Ends whatever still holds the pipes open, and lets the readers reach their ends.
    fn drain(&mut self) {
        self.child.start_kill().ok();
        let start = Instant::now();
        while !self.readers.iter().all(JoinHandle::is_finished) && start.elapsed().as_secs() < 1 {
            thread::sleep(Duration::from_micros(200));
        }
    }

    /// What it has printed since it was last sent anything.
    pub(crate) fn output(&self) -> Output {
        lock(&self.output).clone()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Both fail only if it is gone already.
        self.child.start_kill().ok();
        self.child.wait().ok();
    }
}

fn lock(output: &Mutex<Output>) -> std::sync::MutexGuard<'_, Output> {
    output.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Hands over the start of each line, on a thread of its own.
fn read_lines(
    pipe: impl Read + Send + 'static,
    output: &Arc<Mutex<Output>>,
    take: impl Fn(&[u8], &mut Output) + Send + 'static,
) -> JoinHandle<()> {
    let output = Arc::clone(output);
    thread::spawn(move || {
        let (mut pipe, mut line) = (BufReader::with_capacity(1 << 16, pipe), Vec::new());
        while let Ok(length @ 1..) = pipe.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line) {
            let mut kept = lock(&output);
            kept.bytes += length;
            take(line.trim_ascii_end(), &mut kept);
            drop(kept);
            while !line.ends_with(b"\n") {
                line.clear();
                let Ok(length @ 1..) = pipe.by_ref().take(1 << 16).read_until(b'\n', &mut line)
                else {
                    return;
                };
                lock(&output).bytes += length;
            }
            line.clear();
        }
    })
}

/// Text that is safe to show on a terminal.
fn printable(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace(|c: char| c.is_control() && c != '\t', "\u{fffd}")
}
