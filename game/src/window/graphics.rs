//! Opens the window with the first graphics backend that works.
//!
//! ggez's own `Context` tries once, and winit allows no second event loop for a second `Context`.
//! So the parts that the game needs are put together here.

use std::panic::{self, AssertUnwindSafe};

use egui::Vec2;
use ggez::conf::{Backend, Conf, WindowMode, WindowSetup};
use ggez::context::{ContextFields, HasMut};
use ggez::filesystem::Filesystem;
use ggez::graphics::GraphicsContext;
use ggez::input::keyboard::KeyboardContext;
use ggez::input::mouse::MouseContext;
use ggez::winit::event_loop::EventLoop;
use tracing::{info, warn};

use super::error::WindowError;

pub(super) const TITLE: &str = "Sealbound";
const APP_ID: &str = "sealbound";

/// In the order in which they are tried. Outside Windows OpenGL needs the display's handle, which ggez
/// does not pass on.
const BACKENDS: &[Backend] = if cfg!(windows) {
    &[Backend::Dx12, Backend::Vulkan, Backend::Gl]
} else if cfg!(target_os = "macos") {
    &[Backend::Metal]
} else {
    &[Backend::Vulkan]
};

/// The window with its graphics device, and what ggez needs beside them to take an event.
pub(super) struct Graphics {
    pub(super) gfx: GraphicsContext,
    fields: ContextFields,
    keyboard: KeyboardContext,
    mouse: MouseContext,
}

impl Graphics {
    /// The window is still hidden.
    pub(super) fn open(size: Vec2) -> Result<(Self, EventLoop<()>), WindowError> {
        let event_loop = catch_panic(|| EventLoop::new().map_err(|_| WindowError::NoDisplay))?;
        let files = Filesystem::new(APP_ID, APP_ID, "resources", "resources.zip")?;
        let graphics = first_working(BACKENDS, |backend| {
            let conf = configuration(backend, size);
            Ok(Self {
                gfx: GraphicsContext::new(APP_ID, &event_loop, &conf, &files)?,
                fields: ContextFields { conf, continuing: true, quit_requested: false },
                keyboard: KeyboardContext::new(),
                mouse: MouseContext::new(),
            })
        })?;
        Ok((graphics, event_loop))
    }
}

fn configuration(backend: Backend, size: Vec2) -> Conf {
    let window_mode = WindowMode::default()
        .dimensions(size.x, size.y)
        .min_dimensions(size.x / 2.0, size.y / 2.0)
        .resize_on_scale_factor_change(true)
        // Each backend makes a window of its own, and those that fail must not show.
        .visible(false)
        .resizable(true);
    Conf { window_mode, window_setup: WindowSetup::default().title(TITLE), backend }
}

/// What `open` gives for the first backend that it accepts, or else the last failure.
fn first_working<T>(
    backends: &[Backend],
    open: impl Fn(Backend) -> Result<T, WindowError>,
) -> Result<T, WindowError> {
    let mut failure = WindowError::NoDriver;
    for &backend in backends {
        match catch_panic(|| open(backend)) {
            Ok(opened) => {
                info!(?backend, "the window is open");
                return Ok(opened);
            }
            Err(error) => {
                warn!(?backend, %error, "a graphics backend failed");
                failure = error;
            }
        }
    }
    Err(failure)
}

/// winit panics when one of the desktop's libraries is missing, and wgpu when a driver fails.
fn catch_panic<T>(start: impl FnOnce() -> Result<T, WindowError>) -> Result<T, WindowError> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let started = panic::catch_unwind(AssertUnwindSafe(start));
    panic::set_hook(hook);
    started.unwrap_or_else(|cause| {
        Err(cause
            .downcast::<String>()
            .map_or(WindowError::NoDisplay, |cause| WindowError::Panic(*cause)))
    })
}

macro_rules! lend_to_ggez {
    ($($field:ident: $part:ty),*) => {$(
        impl HasMut<$part> for Graphics {
            fn retrieve_mut(&mut self) -> &mut $part {
                &mut self.$field
            }
        }
    )*};
}

lend_to_ggez!(gfx: GraphicsContext, fields: ContextFields, keyboard: KeyboardContext, mouse: MouseContext);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_backend_that_fails_or_panics_is_followed_by_the_next() {
        let open = |backend| match backend {
            Backend::Dx12 => Err(WindowError::NoDriver),
            Backend::Metal => panic!("{backend:?} is broken"),
            _ => Ok(backend),
        };
        let backends = [Backend::Dx12, Backend::Metal, Backend::Vulkan, Backend::Gl];
        assert_eq!(first_working(&backends, open).unwrap(), Backend::Vulkan);
        let failure = first_working(&backends[..2], open).unwrap_err();
        assert!(matches!(failure, WindowError::Panic(cause) if cause == "Metal is broken"));
    }
}
