//! The event loop. It draws only when something has changed, and sleeps otherwise.

use std::sync::mpsc;
use std::time::{Duration, Instant};

use egui::{Key, KeyboardShortcut, Modifiers};
use egui_winit::accesskit_winit;
use ggez::graphics::{Canvas, Color};
use ggez::winit::application::ApplicationHandler;
use ggez::winit::event::{ElementState, WindowEvent};
use ggez::winit::event_loop::{ActiveEventLoop, ControlFlow};
use ggez::winit::window::WindowId;
use ggez::{GameError, GameResult};

use super::app_state::AppState;
use super::automation;
use super::display::{self, Display, STAGE};
use super::egui_backend::EguiBackend;
use super::error::WindowError;
use super::graphics::Graphics;
use super::screen::Screen;
use super::screen_reader::RequestSender;
use super::screen_stack::ScreenStack;
use super::ui;
use crate::session;

/// macOS keeps F11 for showing the desktop.
const FULL_SCREEN: KeyboardShortcut = if cfg!(target_os = "macos") {
    KeyboardShortcut::new(Modifiers::CTRL.plus(Modifiers::MAC_CMD), Key::F)
} else {
    KeyboardShortcut::new(Modifiers::NONE, Key::F11)
};

/// How long to wait for a redraw event before running a frame without drawing it, so that a match
/// goes on in a hidden window.
const REDRAW_TIMEOUT: Duration = Duration::from_millis(250);

/// Shows the last of `screens` until the player closes the window or no screen is left.
pub(super) fn run(
    egui: egui::Context,
    app: AppState,
    screens: Vec<Box<dyn Screen>>,
) -> Result<(), WindowError> {
    let (ggez, event_loop) = Graphics::open(STAGE)?;
    ui::detect_file_drop(&egui, ggez.gfx.window());
    let (proxy, (sender, repaint_requests)) = (event_loop.create_proxy(), mpsc::channel());
    let (screen_reader, screen_reader_requests) = RequestSender::channel(proxy.clone());
    let waker = proxy.clone();
    app.set_wake_loop(move || _ = waker.send_event(()));
    // egui reports only a request that is sooner than the last, so none of them may be dropped.
    egui.set_request_repaint_callback(move |request| {
        let _ = sender.send(request.delay);
        let _ = proxy.send_event(());
    });
    let now = Instant::now();
    let mut handler = Handler {
        stack: ScreenStack::new(screens),
        gui: EguiBackend::new(egui, &ggez.gfx),
        app,
        ggez,
        repaint_requests,
        screen_reader: Some(screen_reader),
        screen_reader_requests,
        display: None,
        last_frame: now,
        frame_interval: Duration::ZERO,
        next_frame: Some(now),
        // Metal has no surface for a new window until macOS reports it as visible.
        is_occluded: cfg!(target_os = "macos"),
        frames: 0,
        releases: 0,
        failure: None,
    };
    event_loop.run_app(&mut handler).map_err(WindowError::EventLoop)?;
    handler.failure.map_or(Ok(()), |error| Err(error.into()))
}

struct Handler {
    stack: ScreenStack,
    gui: EguiBackend,
    app: AppState,
    ggez: Graphics,
    /// Repaint requests from any thread, as delays.
    repaint_requests: mpsc::Receiver<Duration>,
    /// Taken when the window is first shown.
    screen_reader: Option<RequestSender>,
    screen_reader_requests: mpsc::Receiver<accesskit_winit::WindowEvent>,
    /// What was last applied to the window.
    display: Option<Display>,
    last_frame: Instant,
    frame_interval: Duration,
    /// When the next frame is wanted, if ever.
    next_frame: Option<Instant>,
    is_occluded: bool,
    frames: u64,
    /// The number of key and button releases, from which a test knows that its input has arrived.
    releases: u64,
    failure: Option<GameError>,
}

impl Handler {
    /// Asks for a frame after `delay`, but no sooner than the monitor can show it.
    fn schedule(&mut self, delay: Duration) {
        if let Some(time) = Instant::now().checked_add(delay) {
            let time = time.max(self.last_frame + self.frame_interval);
            self.next_frame = Some(self.next_frame.map_or(time, |next_frame| next_frame.min(time)));
        }
    }

    /// ggez retries for ever to begin a frame on a surface that is occluded or empty. Windows
    /// reports no occlusion, and gives a minimised window the size zero.
    fn can_paint(&self) -> bool {
        let size = self.ggez.gfx.window().inner_size();
        !self.is_occluded && size.width > 0 && size.height > 0
    }

    fn frame(&mut self, is_visible: bool) {
        (self.last_frame, self.next_frame) = (Instant::now(), None);
        let delay = self.gui.run(&self.ggez.gfx, |ui| {
            if ui.input_mut(|input| input.consume_shortcut(&FULL_SCREEN)) {
                self.app.toggle_full_screen();
            }
            ui::accessibility::set_locale(ui.ctx(), self.app.locale);
            self.stack.ui(ui, &mut self.app);
        });
        self.schedule(delay);
        let layout_time = self.last_frame.elapsed();
        if is_visible {
            match self.paint() {
                Ok(paint_time) => self.expose_frame(layout_time + paint_time),
                Err(error) => self.failure = Some(error),
            }
        }
        self.stack.apply_transition(&self.app);
        self.apply_display_settings();
    }

    /// Draws a frame, and returns the time spent outside the graphics driver's rendering.
    fn paint(&mut self) -> GameResult<Duration> {
        let gfx = &mut self.ggez.gfx;
        gfx.begin_frame()?;
        let start = Instant::now();
        let mut canvas = Canvas::from_frame(gfx, Color::BLACK);
        self.stack.draw(gfx, &mut canvas);
        canvas.finish(gfx)?;
        self.gui.paint(gfx);
        let spent = start.elapsed();
        gfx.end_frame().map(|()| spent)
    }

    fn expose_frame(&mut self, spent: Duration) {
        self.frames += 1;
        automation::expose("frame", || self.frames);
        automation::expose("frame_micros", || spent.as_secs_f64() * 1e6);
        automation::expose("gui_textures", || self.gui.textures_made);
        automation::expose("releases", || self.releases);
        automation::expose("has_pointer", || self.app.egui.input(|it| it.pointer.has_pointer()));
        automation::expose("window", || u64::from(self.ggez.gfx.window().id()));
        automation::write_frame(self.gui.pixels_per_point());
    }

    fn apply_display_settings(&mut self) {
        let wanted = self.app.display();
        if self.display.replace(wanted) != Some(wanted) {
            self.app.max_scale = Some(display::max_scale(self.ggez.gfx.window()));
            wanted.apply(&mut self.ggez);
            self.update_frame_interval();
        }
    }

    fn update_frame_interval(&mut self) {
        let monitor = self.ggez.gfx.window().current_monitor();
        let millihertz = monitor.and_then(|monitor| monitor.refresh_rate_millihertz());
        // Slightly under one refresh period, so that vertical sync sets the pace where it is
        // available.
        self.frame_interval = Duration::from_secs(900) / millihertz.unwrap_or(0).max(60_000);
    }
}

impl ApplicationHandler for Handler {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if let Some(screen_reader) = self.screen_reader.take() {
            let window = self.ggez.gfx.window();
            self.gui.connect_screen_reader(screen_reader.into_adapter(events, window));
            window.set_visible(true);
        }
        self.apply_display_settings();
    }

    fn user_event(&mut self, _: &ActiveEventLoop, (): ()) {
        while let Ok(delay) = self.repaint_requests.try_recv() {
            self.schedule(delay);
        }
        while let Ok(request) = self.screen_reader_requests.try_recv() {
            self.gui.handle_screen_reader(request);
            self.schedule(Duration::ZERO);
        }
        self.stack.wake(&self.app);
    }

    fn window_event(&mut self, events: &ActiveEventLoop, mut id: WindowId, mut event: WindowEvent) {
        // A backend that failed has left the events of its own window.
        if id != self.ggez.gfx.window().id() {
            return;
        }
        ggez::event::process_window_event(&mut self.ggez, &mut id, &mut event);
        match &event {
            WindowEvent::RedrawRequested => return self.frame(self.can_paint()),
            WindowEvent::CloseRequested => events.exit(),
            WindowEvent::Occluded(is_occluded) => self.is_occluded = *is_occluded,
            WindowEvent::Moved(_) => self.update_frame_interval(),
            WindowEvent::MouseInput { state: ElementState::Released, .. } => self.releases += 1,
            WindowEvent::KeyboardInput { event, .. } if !event.state.is_pressed() => {
                self.releases += 1;
            }
            _ => {}
        }
        if self.gui.handle(self.ggez.gfx.window(), &event) {
            self.schedule(Duration::ZERO);
        }
    }

    /// After Cmd+Q, macOS ends the process without returning from the loop.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.ggez.gfx.window().set_visible(false);
        self.stack = ScreenStack::new(Vec::new());
        session::wait_for_shutdown();
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if self.next_frame.is_some_and(|next_frame| next_frame + REDRAW_TIMEOUT <= Instant::now()) {
            self.frame(false);
            // A visible window gets here too after a slow frame, and must still show this one.
            self.ggez.gfx.window().request_redraw();
        }
        if self.stack.is_empty() || self.failure.is_some() {
            return events.exit();
        }
        events.set_control_flow(match self.next_frame {
            None => ControlFlow::Wait,
            Some(next_frame) if next_frame > Instant::now() => ControlFlow::WaitUntil(next_frame),
            Some(next_frame) => {
                self.ggez.gfx.window().request_redraw();
                ControlFlow::WaitUntil(next_frame + REDRAW_TIMEOUT)
            }
        });
    }
}
