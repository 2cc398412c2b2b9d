//! The system's default sound device.

use std::sync::{Arc, OnceLock};

use rodio::cpal::traits::HostTrait;
use rodio::cpal::{self, ErrorKind};
use rodio::stream::{DeviceSinkConfig, supported_output_configs};
use rodio::{DeviceSinkBuilder, DeviceSinkError, MixerDeviceSink, Source};

/// A sound server without a device lists hundreds, and trying them all takes a second.
const MAX_OTHER_FORMATS: usize = 8;

/// An open stream to the device. Dropping it closes the stream.
pub(crate) struct Device {
    sink: MixerDeviceSink,
    failure: Arc<OnceLock<cpal::Error>>,
}

impl Device {
    /// `on_failure` is called once, from another thread, if the stream stops for good.
    pub(crate) fn open(
        on_failure: impl Fn() + Clone + Send + 'static,
    ) -> Result<Self, DeviceSinkError> {
        // ALSA writes to standard error when there is no sound card, unless its errors are redirected.
        #[cfg(target_os = "linux")]
        let _alsa_errors = alsa::Output::local_error_handler();
        let failure = Arc::new(OnceLock::new());
        let first_failure = Arc::clone(&failure);
        let on_error = move |error: cpal::Error| {
            if ends_the_stream(error.kind()) && first_failure.set(error).is_ok() {
                on_failure();
            }
        };
        let mut sink = open_sink(on_error)?;
        sink.log_on_drop(false);
        Ok(Self { sink, failure })
    }

    pub(crate) fn config(&self) -> &DeviceSinkConfig {
        self.sink.config()
    }

    /// Why the stream has stopped, if it has.
    pub(super) fn failure(&self) -> Option<&cpal::Error> {
        self.failure.get()
    }

    pub(super) fn play(&self, source: impl Source + Send + 'static) {
        self.sink.mixer().add(source);
    }
}

/// Opens the device in its default format, or else in one of the best that it lists.
fn open_sink(
    on_error: impl FnMut(cpal::Error) + Clone + Send + 'static,
) -> Result<MixerDeviceSink, DeviceSinkError> {
    let device = cpal::default_host().default_output_device().ok_or(DeviceSinkError::NoDevice)?;
    let open =
        |builder: DeviceSinkBuilder| builder.with_error_callback(on_error.clone()).open_stream();
    open(DeviceSinkBuilder::from_device(device.clone())?).or_else(|error| {
        let mut formats = supported_output_configs(&device)?.take(MAX_OTHER_FORMATS);
        let builder = || DeviceSinkBuilder::default().with_device(device.clone());
        formats.find_map(|format| open(builder().with_supported_config(&format)).ok()).ok_or(error)
    })
}

/// A stream goes on after a late buffer, and after the system has moved it to another device.
fn ends_the_stream(error: ErrorKind) -> bool {
    !matches!(error, ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied)
}
