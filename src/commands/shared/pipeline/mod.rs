//! Streams a text through workers on all cores, and hands back their results in input order.
//!
//! Only a few chunks are in flight, so memory does not grow with the input. A chunk is filled only
//! with what is there to be read, so a pipe's line is answered as soon as a worker is free.

mod chunk;
mod feed;

use std::any::Any;
use std::cell::Cell;
use std::collections::VecDeque;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;
use std::time::Duration;

use self::chunk::Chunk;
use self::feed::{Event, Feed, Processed, READ_BYTES};
pub use self::feed::{LineSource, Stream};
use crate::Message;
use crate::commands::fault::Result;
use crate::threads::threads;

/// After a read of this size more is likely on its way, and is worth a short wait.
const BULK_READ_BYTES: usize = READ_BYTES / 2;
const BULK_PATIENCE: Duration = Duration::from_millis(2);
/// Chunks of up to this size are done so soon that more of them must be in flight.
const SMALL_CHUNK_BYTES: usize = 32 << 10;

/// One thread's state for processing pieces of the input.
pub trait Worker: Send {
    type Results: Default + Send + 'static;

    /// Takes at least one whole piece from the start of `text`, which is on line `line`, and
    /// returns how many bytes it took. The rest is run next, on this worker or another.
    fn process(&mut self, text: &str, line: u64, results: &mut Self::Results) -> usize;
}

/// How the input is divided among the workers.
pub struct Chunking {
    /// The size to aim for, which may change as results come in.
    pub bytes: Cell<usize>,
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

/// Takes a chunk's results, and the bytes read so far.
type TakeResults<'a> = &'a mut dyn FnMut(Box<dyn Any + Send>, u64) -> Result<()>;

/// Calls `emit` with each chunk's results and the bytes read so far. Returns the reader's notes.
pub fn run<W: Worker>(
    stream: Stream,
    chunking: &Chunking,
    new_worker: impl Fn() -> W + Sync,
    mut emit: impl FnMut(W::Results, u64) -> Result<()>,
) -> Result<Vec<Message>> {
    let idle = Mutex::new(Vec::new());
    let process = |mut chunk: Chunk| -> Processed {
        let spare = idle.lock().expect("it is held only briefly").pop();
        let mut worker = spare.unwrap_or_else(&new_worker);
        let mut results = W::Results::default();
        let taken = worker.process(chunk.text(), chunk.line(), &mut results);
        idle.lock().expect("it is held only briefly").push(worker);
        chunk.skip(taken);
        (Box::new(results), chunk)
    };
    share_out(stream, chunking, &process, &mut |results, bytes_read| {
        emit(*results.downcast().expect("they came from this kind of worker"), bytes_read)
    })
}

fn share_out(
    stream: Stream,
    chunking: &Chunking,
    process: &(dyn Fn(Chunk) -> Processed + Sync),
    emit: TakeResults,
) -> Result<Vec<Message>> {
    let feed = Feed::open(stream);
    let events = feed.events.clone();
    let work = |number: usize, chunk: Chunk| {
        let done = panic::catch_unwind(AssertUnwindSafe(|| process(chunk)));
        let _ = events.send(Event::Done(number, done));
    };
    // Naming WebAssembly here keeps the code for threads out of its module.
    if cfg!(target_family = "wasm") || threads() == 1 || !feed.has_thread() {
        return direct(feed, 1, chunking, &work, emit);
    }
    rayon::in_place_scope_fifo(|scope| {
        let work = &work;
        let start = |number, chunk| scope.spawn_fifo(move |_| work(number, chunk));
        direct(feed, threads(), chunking, &start, emit)
    })
}

/// Hands out chunks in rounds, of an equal one for each thread, so that all end together.
fn direct(
    mut feed: Feed,
    threads: usize,
    chunking: &Chunking,
    start: &dyn Fn(usize, Chunk),
    emit: TakeResults,
) -> Result<Vec<Message>> {
    let mut backlog = Chunk::default();
    let mut round = VecDeque::new();
    let mut running: VecDeque<Option<Processed>> = VecDeque::new();
    let mut oldest = 0;
    let mut bytes_read = 0;
    let mut ending = None;
    let mut expects_more = false;
    loop {
        let bytes = chunking.bytes.get();
        let window = match threads {
            1 => 1,
            _ if bytes <= SMALL_CHUNK_BYTES => 4 * threads,
            _ => threads + threads.div_ceil(2),
        };
        let missing = |backlog: &Chunk| (threads * bytes).saturating_sub(backlog.text().len());
        while running.len() < window {
            let has_idle_thread = running.iter().filter(|done| done.is_none()).count() < threads;
            let is_due =
                missing(&backlog) == 0 || ending.is_some() || has_idle_thread && !expects_more;
            if round.is_empty() && is_due {
                let share = bytes.min(backlog.text().len().div_ceil(threads));
                round.extend((0..threads).map_while(|_| backlog.take(share, chunking.after)));
                // A lone thread works before it returns here, so the reading starts first.
                feed.request(missing(&backlog));
            }
            let Some(chunk) = round.pop_front() else { break };
            running.push_back(None);
            start(oldest + running.len() - 1, chunk);
        }
        match ending {
            Some(ending) if running.is_empty() => return ending,
            Some(_) => {}
            None => feed.request(missing(&backlog)),
        }
        match feed.next((expects_more && missing(&backlog) > 0).then_some(BULK_PATIENCE)) {
            None => expects_more = false,
            Some(Event::Read(lines, total)) => {
                expects_more = lines.text().len() >= BULK_READ_BYTES;
                bytes_read = total;
                backlog.push(lines);
            }
            Some(Event::Ended(notes)) => {
                expects_more = false;
                ending = Some(notes.map_err(Into::into));
            }
            Some(Event::Done(number, done)) => {
                running[number - oldest] =
                    Some(done.unwrap_or_else(|cause| panic::resume_unwind(cause)));
            }
        }
        while let Some((results, rest)) = running.front_mut().and_then(Option::take) {
            emit(results, bytes_read)?;
            if rest.text().is_empty() {
                running.pop_front();
                oldest += 1;
            } else {
                start(oldest, rest);
            }
        }
    }
}
