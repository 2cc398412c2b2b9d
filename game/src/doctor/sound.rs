//! Whether the default sound device opens. Its name is left out, since that often holds its owner's.

use std::error::Error;

use super::Finding;
use crate::sound::Device;

pub(super) fn check() -> Finding {
    match Device::open(|| {}) {
        Ok(device) => Finding::Sound {
            rate: device.config().sample_rate().get(),
            channels: device.config().channel_count().get(),
        },
        Err(error) => Finding::NoSound(
            error.source().unwrap_or(&error).to_string().trim_end_matches('.').to_owned(),
        ),
    }
}
