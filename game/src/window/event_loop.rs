//! The event loop. It draws only when something has changed, and sleeps otherwise.

use std::panic;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use ggez::conf::{Backend, WindowMode, WindowSetup};
use ggez::graphics::{Canvas, Color};
use ggez::winit::application::ApplicationHandler;
use ggez::winit::event::{ElementState, WindowEvent};
use ggez::winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use ggez::winit::window::WindowId;
use ggez::{ContextBuilder, GameError, GameResult};

use super::app_state::AppState;
use super::automation;
use super::display::{Display, STAGE};
use super::egui_backend::EguiBackend;
use super::error::WindowError;
use super::screen::Screen;
use super::screen_stack::ScreenStack;

/// How long to wait for a redraw event before running a frame without drawing it, so that a match
/// goes on in a hidden window.
const REDRAW_TIMEOUT: Duration = Duration::from_millis(250);

/// Shows the last of `screens` until the player closes the window or no screen is left.
pub(super) fn run(
    egui: egui::Context,
    app: AppState,
    screens: Vec<Box<dyn Screen>>,
) -> Result<(), WindowError> {
    let (ggez, event_loop) = create_window()?;
    let (proxy, (sender, repaint_requests)) = (event_loop.create_proxy(), mpsc::channel());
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
        display: None,
        last_frame: now,
        frame_interval: Duration::ZERO,
        next_frame: Some(now),
        hidden: false,
        frames: 0,
        releases: 0,
        failure: None,
    };
    event_loop.run_app(&mut handler).map_err(WindowError::EventLoop)?;
    handler.failure.map_or(Ok(()), |error| Err(error.into()))
}

fn create_window() -> Result<(ggez::Context, EventLoop<()>), WindowError> {
    let mode = WindowMode::default()
        .dimensions(STAGE.x, STAGE.y)
        .min_dimensions(STAGE.x / 2.0, STAGE.y / 2.0)
        .resize_on_scale_factor_change(true)
        .resizable(true);
    let builder = ContextBuilder::new("sealbound", "sealbound")
        .with_conf_file(false)
        .backend(Backend::OnlyPrimary)
        .window_setup(WindowSetup::default().title("Sealbound"))
        .window_mode(mode);
    // winit panics when one of the desktop's libraries is missing.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let built = panic::catch_unwind(|| builder.build());
    panic::set_hook(hook);
    match built {
        Ok(built) => Ok(built?),
        Err(cause) => Err(cause
            .downcast::<String>()
            .map_or(WindowError::NoDisplay, |cause| WindowError::Panic(*cause))),
    }
}

struct Handler {
    stack: ScreenStack,
    gui: EguiBackend,
    app: AppState,
    ggez: ggez::Context,
    /// Repaint requests from any thread, as delays.
    repaint_requests: mpsc::Receiver<Duration>,
    /// What was last applied to the window.
    display: Option<Display>,
    last_frame: Instant,
    frame_interval: Duration,
    /// When the next frame is wanted, if ever.
    next_frame: Option<Instant>,
    hidden: bool,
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

    fn frame(&mut self, is_visible: bool) {
        (self.last_frame, self.next_frame) = (Instant::now(), None);
        let delay = self.gui.run(&self.ggez.gfx, |ui| {
            if ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::F11)) {
                self.app.toggle_full_screen();
            }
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
        automation::expose("window", || u64::from(self.ggez.gfx.window().id()));
        automation::write_frame(self.gui.pixels_per_point());
    }

    fn apply_display_settings(&mut self) {
        let wanted = self.app.display();
        if self.display.replace(wanted) != Some(wanted) {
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
    fn resumed(&mut self, _: &ActiveEventLoop) {
        self.apply_display_settings();
    }

    fn user_event(&mut self, _: &ActiveEventLoop, (): ()) {
        while let Ok(delay) = self.repaint_requests.try_recv() {
            self.schedule(delay);
        }
        self.stack.wake(&self.app);
    }

    fn window_event(&mut self, events: &ActiveEventLoop, mut id: WindowId, mut event: WindowEvent) {
        ggez::event::process_window_event(&mut self.ggez, &mut id, &mut event);
        match &event {
            WindowEvent::RedrawRequested => return self.frame(!self.hidden),
            WindowEvent::CloseRequested => events.exit(),
            WindowEvent::Occluded(hidden) => self.hidden = *hidden,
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
