//! Why the window could not be opened, or stopped.

use ggez::GameError;
use ggez::winit::error::EventLoopError;

use crate::library::LibraryError;
use crate::profile::ProfileError;

#[derive(Debug, thiserror::Error)]
pub(crate) enum WindowError {
    #[error(transparent)]
    Profile(#[from] ProfileError),
    #[error(transparent)]
    Library(#[from] LibraryError),
    #[error("there is no display to open a window on; `host` and `join` also work with --headless")]
    NoDisplay,
    #[error(
        "there is no working graphics driver (Vulkan, Metal or DirectX 12); \
         `host` and `join` also work with --headless"
    )]
    NoDriver,
    #[error("the window failed ({0}); `host` and `join` also work with --headless")]
    Failed(GameError),
    #[error("the window failed ({0}); `host` and `join` also work with --headless")]
    EventLoop(EventLoopError),
    /// The graphics libraries panic with a message where they cannot start.
    #[error("the window failed ({0}); `host` and `join` also work with --headless")]
    Panic(String),
}

impl From<GameError> for WindowError {
    fn from(error: GameError) -> Self {
        match error {
            GameError::GraphicsInitializationError | GameError::RequestDeviceError(_) => {
                Self::NoDriver
            }
            other => Self::Failed(other),
        }
    }
}
