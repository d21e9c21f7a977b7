//! The window's own thread: it draws, and reads the keys.

use std::error::Error;
use std::num::NonZeroU32;
use std::rc::Rc;
use std::sync::mpsc::Sender;

use softbuffer::{Context, Surface};
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::keyboard::{Key, NamedKey};
use winit::window::{Window, WindowId};

use crate::window::controls::Controls;
use crate::window::frame_image::FrameImage;

type Outcome = Result<(), Box<dyn Error>>;

pub enum Message {
    /// The replay then waits for its turn.
    Image(FrameImage),
    End,
    Close,
}

pub struct Handler {
    name: String,
    controls: Controls,
    turns: Sender<()>,
    /// It is made for the first image, which gives its size.
    surface: Option<Surface<Rc<Window>, Rc<Window>>>,
    image: Option<FrameImage>,
    is_replay_waiting: bool,
    has_ended: bool,
    pub failure: Option<String>,
}

impl Handler {
    pub fn new(name: String, is_paused: bool, turns: Sender<()>) -> Self {
        let mut controls = Controls::default();
        controls.is_paused = is_paused;
        let (surface, image, failure) = (None, None, None);
        Self { name, controls, turns, surface, image, is_replay_waiting: false, has_ended: false, failure }
    }

    fn show(&mut self, events: &ActiveEventLoop, image: FrameImage) -> Outcome {
        let size = PhysicalSize::<u32>::from(image.size);
        match &self.surface {
            None => {
                let attributes = Window::default_attributes().with_title(&self.name).with_inner_size(size);
                let window = Rc::new(events.create_window(attributes)?);
                self.surface = Some(Surface::new(&Context::new(Rc::clone(&window))?, window)?);
            }
            Some(surface) if self.image.as_ref().is_some_and(|last| last.size != image.size) => {
                // Granted now or later, the size is asked for again at each drawing.
                let _ = surface.window().request_inner_size(size);
            }
            Some(_) => {}
        }
        (self.image, self.is_replay_waiting) = (Some(image), true);
        self.draw()
    }

    fn draw(&mut self) -> Outcome {
        let (Some(surface), Some(image)) = (&mut self.surface, &self.image) else { return Ok(()) };
        let size = surface.window().inner_size();
        let (Some(width), Some(height)) = (NonZeroU32::new(size.width), NonZeroU32::new(size.height)) else {
            return Ok(());
        };
        surface.resize(width, height)?;
        let mut canvas = surface.buffer_mut()?;
        image.paint(&mut canvas, size.into());
        Ok(canvas.present()?)
    }

    fn press(&mut self, events: &ActiveEventLoop, key: Key<&str>, is_repeat: bool) {
        match key {
            Key::Named(NamedKey::Space) if !is_repeat => self.controls.toggle(),
            // A key that is held must not pile up steps.
            Key::Named(NamedKey::ArrowRight) if !is_repeat || self.is_replay_waiting => self.controls.step(),
            Key::Named(NamedKey::Escape) | Key::Character("q" | "Q") => events.exit(),
            _ => {}
        }
    }

    fn settle(&mut self, events: &ActiveEventLoop, outcome: Outcome) {
        if let Err(error) = outcome {
            self.failure.get_or_insert(error.to_string());
            return events.exit();
        }
        if self.is_replay_waiting && !events.exiting() && self.controls.take_turn() {
            // If the replay is gone, `Close` is on its way.
            self.is_replay_waiting = self.turns.send(()).is_err();
        }
        if let (Some(surface), Some(image)) = (&self.surface, &self.image) {
            let state = match (self.has_ended, self.controls.is_paused) {
                (true, _) => " (end)",
                (false, true) => " (paused)",
                (false, false) => "",
            };
            surface.window().set_title(&format!("{}: frame {}{state}", self.name, image.frame));
        }
    }
}

impl ApplicationHandler<Message> for Handler {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn user_event(&mut self, events: &ActiveEventLoop, message: Message) {
        let mut outcome = Ok(());
        match message {
            Message::Image(image) => outcome = self.show(events, image),
            Message::End if self.image.is_some() => self.has_ended = true,
            Message::End | Message::Close => events.exit(),
        }
        self.settle(events, outcome);
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let mut outcome = Ok(());
        match event {
            WindowEvent::RedrawRequested | WindowEvent::Resized(_) => outcome = self.draw(),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if event.state.is_pressed() => {
                self.press(events, event.logical_key.as_ref(), event.repeat);
            }
            WindowEvent::CloseRequested | WindowEvent::Destroyed => return events.exit(),
            _ => return,
        }
        self.settle(events, outcome);
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.surface = None;
    }
}
