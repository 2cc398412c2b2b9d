//! The baseline of the start-up benchmark: a ggez window with nothing in it.
//!
//! Like the game, it writes the file that `SEALBOUND_PROBE` names once it has drawn a frame.

use ggez::conf::{Backend, WindowMode};
use ggez::event::{self, EventHandler};
use ggez::graphics::{Canvas, Color};
use ggez::{Context, ContextBuilder, GameResult};

struct Empty {
    frames: u32,
}

impl EventHandler for Empty {
    fn update(&mut self, _: &mut Context) -> GameResult {
        if let (1, Some(probe)) = (self.frames, std::env::var_os("SEALBOUND_PROBE")) {
            std::fs::write(probe, "{}")?;
        }
        Ok(())
    }

    fn draw(&mut self, context: &mut Context) -> GameResult {
        self.frames += 1;
        Canvas::from_frame(context, Color::BLACK).finish(context)
    }
}

fn main() -> GameResult {
    let (context, event_loop) = ContextBuilder::new("sealbound", "sealbound")
        .with_conf_file(false)
        .backend(Backend::OnlyPrimary)
        .window_mode(WindowMode::default().dimensions(1280.0, 720.0))
        .build()?;
    event::run(context, event_loop, Empty { frames: 0 })
}
