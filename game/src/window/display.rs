//! The window's size and mode, and the stage: the fixed layout area that is scaled to fit it.

use egui::{Rect, Vec2, vec2};
use ggez::winit::dpi::LogicalSize;
use ggez::winit::event::WindowEvent;
use ggez::winit::window::{Fullscreen, Window};

use super::graphics::Graphics;

/// The size in points that every screen is laid out for.
pub(crate) const STAGE: Vec2 = vec2(1280.0, 720.0);

/// The part of `window` that screens lay themselves out in. The rest only shows the backdrop.
pub(crate) fn stage(window: Rect) -> Rect {
    Rect::from_center_size(window.center(), STAGE)
}

/// The pixels per point at which the stage just fits a window of this many pixels.
pub(crate) fn fit(pixels: Vec2) -> f32 {
    (pixels / STAGE).min_elem().max(0.1)
}

/// The player's window mode and size.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Display {
    pub(crate) full_screen: bool,
    /// The window's size as a multiple of the stage, or `None` for what suits the monitor.
    pub(crate) scale: Option<f32>,
}

impl Display {
    pub(super) fn apply(self, ggez: &mut Graphics) {
        let window = ggez.gfx.window();
        window.set_fullscreen(self.full_screen.then_some(Fullscreen::Borderless(None)));
        if self.full_screen {
            return;
        }
        let size = STAGE * self.scale_within(max_scale(window));
        // Wayland answers at once, and sends no event from which ggez would learn the size.
        if let Some(size) = window.request_inner_size(LogicalSize::new(size.x, size.y)) {
            let (mut id, mut resized) = (window.id(), WindowEvent::Resized(size));
            ggez::event::process_window_event(ggez, &mut id, &mut resized);
        }
    }

    /// The scale to use on a monitor that fits at most `max_scale`.
    fn scale_within(self, max_scale: f32) -> f32 {
        let automatic = ((max_scale * 0.85 * 4.0).floor() / 4.0).max(1.0);
        self.scale.unwrap_or(automatic).min(max_scale)
    }
}

/// The largest scale that fits the window's monitor. On Wayland a new window is on none yet.
pub(super) fn max_scale(window: &Window) -> f32 {
    let monitor = window.current_monitor().or_else(|| window.available_monitors().next());
    monitor.map_or(1.0, |monitor| {
        let size = monitor.size().to_logical::<f32>(monitor.scale_factor());
        fit(vec2(size.width, size.height))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stage_fits_the_tighter_side() {
        assert_eq!(fit(vec2(1280.0, 720.0)), 1.0);
        assert_eq!(fit(vec2(3840.0, 2160.0)), 3.0);
        assert_eq!(fit(vec2(3440.0, 1440.0)), 2.0);
        assert_eq!(fit(vec2(1280.0, 1024.0)), 1.0);
    }

    #[test]
    fn a_window_is_never_larger_than_its_monitor() {
        assert_eq!(Display::default().scale_within(1.5), 1.25);
        assert_eq!(Display::default().scale_within(0.8), 0.8);
        assert_eq!(Display { scale: Some(2.0), full_screen: false }.scale_within(1.5), 1.5);
    }
}
