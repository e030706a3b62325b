//! Streams a text through workers on all cores, and hands back their results in input order.
//!
//! Only a few chunks are in flight, so memory does not grow with the input. Reading has a thread
//! of its own, so that results go out while a pipe's next line is still awaited.

use std::collections::VecDeque;
use std::ops::Range;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex, mpsc};

use anyhow::Result;
use gridlex::{Lines, Message, TextReader};

/// A chunk whose results pass this size stops early, and its rest is run next.
pub const RESULT_BYTES: usize = 1 << 20;

/// One thread's state for processing pieces of the input.
pub trait Worker: Send {
    type Results: Default + Send;

    /// Takes whole pieces from the start of `text`, which is on line `line`, and returns how many
    /// bytes that was. It may stop at [`RESULT_BYTES`], after at least one piece.
    fn process(&mut self, text: &str, line: u64, results: &mut Self::Results) -> usize;
}

/// How the input is divided among the workers.
#[derive(Clone, Copy)]
pub struct Chunking {
    /// The least size of a chunk.
    pub bytes: usize,
    /// The bytes after which the input may be cut.
    pub after: &'static [u8],
}

/// Each line of `text`, with where the next one starts.
pub fn lines(text: &str) -> impl Iterator<Item = (&str, usize)> {
    let mut start = 0;
    let last = (!text.ends_with('\n')).then_some(text.len());
    memchr::memchr_iter(b'\n', text.as_bytes()).chain(last).map(move |end| {
        let line = &text[start..end];
        start = text.len().min(end + 1);
        (line, start)
    })
}

struct Chunk {
    text: Arc<String>,
    range: Range<usize>,
    line: u64,
}

impl Chunk {
    /// Removes and returns the first `length` bytes.
    fn split_off(&mut self, length: usize) -> Self {
        let range = self.range.start..self.range.start + length;
        let head = Self { text: Arc::clone(&self.text), range: range.clone(), line: self.line };
        self.line += memchr::memchr_iter(b'\n', &self.text.as_bytes()[range]).count() as u64;
        self.range.start += length;
        head
    }

    /// Returns the results, and leaves what was not processed.
    fn process<W: Worker>(&mut self, worker: &mut W) -> W::Results {
        let mut results = W::Results::default();
        let taken = worker.process(&self.text[self.range.clone()], self.line, &mut results);
        self.split_off(taken);
        results
    }
}

fn cut(lines: Lines, chunking: Chunking) -> impl Iterator<Item = Chunk> {
    let mut rest =
        Chunk { range: 0..lines.text.len(), line: lines.first_line, text: Arc::new(lines.text) };
    std::iter::from_fn(move || {
        let bytes = &rest.text.as_bytes()[rest.range.clone()];
        let boundary =
            bytes.iter().skip(chunking.bytes).position(|byte| chunking.after.contains(byte));
        let length = boundary.map_or(bytes.len(), |boundary| chunking.bytes + boundary + 1);
        (length > 0).then(|| rest.split_off(length))
    })
}

enum Event<R> {
    Read(gridlex::Result<Option<Lines>>, Box<TextReader<'static>>),
    Done(usize, std::thread::Result<(R, Chunk)>),
}

/// The channels to and from the other threads.
struct Post<R> {
    /// Lending the reader to its thread is the request for one more read.
    lend: mpsc::Sender<Box<TextReader<'static>>>,
    events: mpsc::Sender<Event<R>>,
    inbox: mpsc::Receiver<Event<R>>,
}

impl<R: Send + 'static> Post<R> {
    /// Starts the reading thread. It is never joined, since it may be waiting on a pipe when the
    /// output closes.
    fn open() -> std::io::Result<Self> {
        let (events, inbox) = mpsc::channel();
        let (lend, loans) = mpsc::channel::<Box<TextReader<'static>>>();
        let replies = events.clone();
        std::thread::Builder::new().spawn(move || {
            for mut reader in loans {
                let _ = replies.send(Event::Read(reader.next_lines(), reader));
            }
        })?;
        Ok(Self { lend, events, inbox })
    }
}

/// Calls `emit` with each chunk's results and the bytes read so far. Returns the reader's notes.
pub fn run<W: Worker>(
    mut reader: TextReader<'static>,
    chunking: Chunking,
    new_worker: impl Fn() -> W + Sync,
    mut emit: impl FnMut(W::Results, u64) -> Result<()>,
) -> Result<Vec<Message>>
where
    W::Results: 'static,
{
    if gridlex::threads() > 1
        && let Ok(post) = Post::open()
    {
        return in_parallel(post, reader, chunking, new_worker, emit);
    }
    let mut worker = new_worker();
    while let Some(lines) = reader.next_lines()? {
        for mut chunk in cut(lines, chunking) {
            while !chunk.range.is_empty() {
                emit(chunk.process(&mut worker), reader.bytes_read())?;
            }
        }
    }
    Ok(reader.messages())
}

fn in_parallel<W: Worker>(
    Post { lend, events, inbox }: Post<W::Results>,
    reader: TextReader<'static>,
    chunking: Chunking,
    new_worker: impl Fn() -> W + Sync,
    mut emit: impl FnMut(W::Results, u64) -> Result<()>,
) -> Result<Vec<Message>>
where
    W::Results: 'static,
{
    let window = 4 * rayon::current_num_threads();
    let idle = Mutex::new(Vec::new());
    let work = |mut chunk: Chunk| {
        let spare = idle.lock().expect("it is held only briefly").pop();
        let mut worker = spare.unwrap_or_else(&new_worker);
        let results = chunk.process(&mut worker);
        idle.lock().expect("it is held only briefly").push(worker);
        (results, chunk)
    };
    rayon::in_place_scope_fifo(|scope| {
        let start = |number: usize, chunk: Chunk| {
            let (events, work) = (events.clone(), &work);
            scope.spawn_fifo(move |_| {
                let _ = events.send(Event::Done(
                    number,
                    panic::catch_unwind(AssertUnwindSafe(|| work(chunk))),
                ));
            });
        };
        let (mut waiting, mut running) = (VecDeque::new(), VecDeque::new());
        let (mut reader, mut ending) = (Some(Box::new(reader)), None);
        let (mut oldest, mut bytes_read) = (0, 0);
        loop {
            while running.len() < window
                && let Some(chunk) = waiting.pop_front()
            {
                start(oldest + running.len(), chunk);
                running.push_back(None);
            }
            if running.is_empty()
                && let Some(ending) = ending
            {
                return ending;
            }
            if let Some(reader) = reader.take_if(|_| waiting.is_empty()) {
                lend.send(reader).expect("the reading thread waits for it");
            }
            match inbox.recv().expect("a sender is held here") {
                Event::Read(Ok(Some(lines)), returned) => {
                    waiting.extend(cut(lines, chunking));
                    bytes_read = returned.bytes_read();
                    reader = Some(returned);
                }
                Event::Read(Ok(None), returned) => ending = Some(Ok(returned.messages())),
                Event::Read(Err(error), _) => ending = Some(Err(error.into())),
                Event::Done(number, done) => {
                    running[number - oldest] =
                        Some(done.unwrap_or_else(|cause| panic::resume_unwind(cause)));
                }
            }
            while let Some((results, rest)) = running.front_mut().and_then(Option::take) {
                if rest.range.is_empty() {
                    running.pop_front();
                    oldest += 1;
                } else {
                    start(oldest, rest);
                }
                emit(results, bytes_read)?;
            }
        }
    })
}
