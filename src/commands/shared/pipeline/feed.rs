//! Reading on a thread of its own, so that results go out while a pipe's next line is awaited.

use std::any::Any;
use std::sync::mpsc;
use std::time::Duration;

use gridlex_lists::list::GuessReader;

use super::chunk::Chunk;
use crate::{Lines, Message, TextReader};

/// What one read gives when there is plenty.
pub const READ_BYTES: usize = 64 << 10;

/// A reader that hands over whole lines as they arrive.
pub trait LineSource: Send {
    fn next_lines(&mut self) -> crate::Result<Option<Lines>>;
    fn bytes_read(&self) -> u64;
    fn messages(&self) -> Vec<Message>;
}

macro_rules! line_sources {
    ($($reader:ident),+) => {$(
        impl LineSource for $reader<'static> {
            fn next_lines(&mut self) -> crate::Result<Option<Lines>> {
                $reader::next_lines(self)
            }

            fn bytes_read(&self) -> u64 {
                $reader::bytes_read(self)
            }

            fn messages(&self) -> Vec<Message> {
                $reader::messages(self)
            }
        }
    )+};
}

line_sources!(TextReader, GuessReader);

/// The input of a pipeline.
pub enum Stream {
    Reader(Box<dyn LineSource>),
    /// Lines that are all in memory.
    Text(String),
}

/// A chunk's results, and what is left of it. The type of the results is erased, so that all
/// commands share one copy of the pipeline.
pub type Processed = (Box<dyn Any + Send>, Chunk);

pub enum Event {
    /// Some lines, and how many bytes have been read so far.
    Read(Chunk, u64),
    /// The reader's notes, or why it stopped.
    Ended(crate::Result<Vec<Message>>),
    /// A worker has done the chunk of this number, or has panicked.
    Done(usize, std::thread::Result<Processed>),
}

fn read(reader: &mut dyn LineSource) -> Event {
    match reader.next_lines() {
        Ok(Some(lines)) => {
            Event::Read(Chunk::new(lines.text, lines.first_line), reader.bytes_read())
        }
        ended => Event::Ended(ended.map(|_| reader.messages())),
    }
}

/// What the reader and the workers have to tell, in the order that it happens.
pub struct Feed {
    pub events: mpsc::Sender<Event>,
    inbox: mpsc::Receiver<Event>,
    requests: mpsc::Sender<()>,
    unanswered: usize,
    /// The reader, if no thread could be started for it.
    own_reader: Option<Box<dyn LineSource>>,
}

impl Feed {
    /// The thread is never joined, since it may be waiting on a pipe when the output closes.
    pub fn open(stream: Stream) -> Self {
        let (events, inbox) = mpsc::channel();
        let (requests, wishes) = mpsc::channel();
        let reader = match stream {
            Stream::Reader(reader) => reader,
            Stream::Text(text) => {
                let length = text.len() as u64;
                for event in
                    [Event::Read(Chunk::new(text, 1), length), Event::Ended(Ok(Vec::new()))]
                {
                    events.send(event).expect("the inbox is open");
                }
                return Self { events, inbox, requests, unanswered: 0, own_reader: None };
            }
        };
        let (hand_over, handed) = mpsc::channel::<Box<dyn LineSource>>();
        let replies = events.clone();
        // If this fails, the receiver is dropped and the reader comes back.
        let _ = std::thread::Builder::new().spawn(move || {
            let Ok(mut reader) = handed.recv() else { return };
            for () in wishes {
                let event = read(&mut *reader);
                let is_last = matches!(event, Event::Ended(_));
                if replies.send(event).is_err() || is_last {
                    return;
                }
            }
        });
        let own_reader = hand_over.send(reader).err().map(|returned| returned.0);
        Self { events, inbox, requests, unanswered: 0, own_reader }
    }

    pub fn has_thread(&self) -> bool {
        self.own_reader.is_none()
    }

    /// Has reads under way for about this much more.
    pub fn request(&mut self, bytes: usize) {
        while self.unanswered < bytes.div_ceil(READ_BYTES) && self.requests.send(()).is_ok() {
            self.unanswered += 1;
        }
    }

    /// The next event, unless `patience` runs out first.
    pub fn next(&mut self, patience: Option<Duration>) -> Option<Event> {
        let event = match (&mut self.own_reader, patience) {
            (Some(reader), None) => {
                return self.inbox.try_recv().ok().or_else(|| Some(read(&mut **reader)));
            }
            (Some(_), Some(_)) => self.inbox.try_recv().ok(),
            (None, Some(patience)) => {
                self.work_meanwhile().or_else(|| self.inbox.recv_timeout(patience).ok())
            }
            (None, None) => self.work_meanwhile().or_else(|| self.inbox.recv().ok()),
        };
        if matches!(event, Some(Event::Read(..))) {
            self.unanswered = self.unanswered.saturating_sub(1);
        }
        event
    }

    /// A caller that is itself a thread of the pool runs chunks until there is an event or no
    /// chunk is left. If it only waited, the pool would be a thread short.
    fn work_meanwhile(&self) -> Option<Event> {
        loop {
            let event = self.inbox.try_recv().ok();
            if event.is_some() || rayon::yield_now() != Some(rayon::Yield::Executed) {
                return event;
            }
        }
    }
}
