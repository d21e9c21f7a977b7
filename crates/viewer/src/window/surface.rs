//! The window as the replay's thread sees it.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use winit::error::EventLoopError;
use winit::event_loop::EventLoopProxy;

use crate::window::events::{Handler, Message};
use crate::window::frame_image::FrameImage;
use crate::window::{Error, display};

/// A capture holds no times, and a fast device would play it too quickly to watch.
const SHORTEST_FRAME: Duration = Duration::from_micros(1_000_000 / 60);

/// Space pauses, the right arrow steps, and Q or Escape closes it. It also closes when it is dropped.
pub struct Window {
    messages: EventLoopProxy<Message>,
    turns: Receiver<()>,
    thread: Option<JoinHandle<Result<(), String>>>,
    next_due: Instant,
    is_closed: bool,
}

impl Window {
    /// Connects to the display; the window appears with its first image. A process can do this once.
    pub fn open(name: &str, is_paused: bool) -> Result<Self, Error> {
        let display = display::find()?;
        let ((connected, connection), (turn, turns)) = (channel(), channel());
        let name = name.replace(char::is_control, "\u{fffd}");
        let thread = thread::spawn(move || run(Handler::new(name, is_paused, turn), &connected));
        match connection.recv() {
            Ok(messages) => {
                Ok(Self { messages, turns, thread: Some(thread), next_due: Instant::now(), is_closed: false })
            }
            Err(_) => Err(Error::Open { display, cause: join(thread).err().unwrap_or_default() }),
        }
    }

    /// Does not return while the user has paused.
    pub(crate) fn show(&mut self, image: FrameImage) {
        thread::sleep(self.next_due.saturating_duration_since(Instant::now()));
        self.next_due = Instant::now() + SHORTEST_FRAME;
        self.is_closed = self.messages.send_event(Message::Image(image)).is_err() || self.turns.recv().is_err();
    }

    pub fn is_open(&self) -> bool {
        !self.is_closed && self.thread.as_ref().is_some_and(|thread| !thread.is_finished())
    }

    /// Leaves the last image up, if there is one, until the user closes the window.
    pub fn finish(mut self) -> Result<(), Error> {
        self.end(Message::End).map_err(Error::Failed)
    }

    fn end(&mut self, message: Message) -> Result<(), String> {
        // This fails only if the window has closed already.
        let _ = self.messages.send_event(message);
        self.thread.take().map_or(Ok(()), join)
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        let _ = self.end(Message::Close);
    }
}

fn run(mut handler: Handler, connected: &Sender<EventLoopProxy<Message>>) -> Result<(), String> {
    // winit warns of what a user cannot fix, such as a screen that does not know its size.
    let _quiet = tracing::dispatcher::set_default(&tracing::Dispatch::none());
    let events = display::event_loop().build().map_err(plain)?;
    connected.send(events.create_proxy()).map_err(plain)?;
    events.run_app(&mut handler).map_err(|error| match error {
        EventLoopError::ExitFailure(_) => "the connection to the display was lost".into(),
        other => plain(other),
    })?;
    handler.failure.map_or(Ok(()), |failure| Err(plain(failure)))
}

fn join(thread: JoinHandle<Result<(), String>>) -> Result<(), String> {
    thread.join().unwrap_or_else(|_| Err("its thread panicked".into()))
}

/// winit starts a message with a place in its own source.
fn plain(error: impl ToString) -> String {
    let text = error.to_string();
    text.strip_prefix("os error at ").and_then(|rest| rest.split_once(": ")).map_or(&*text, |(_, cause)| cause).into()
}
