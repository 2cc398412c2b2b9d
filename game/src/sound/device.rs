//! The system's default sound device.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use rodio::cpal::traits::HostTrait;
use rodio::cpal::{self, ErrorKind};
use rodio::stream::{DeviceSinkConfig, supported_output_configs};
use rodio::{DeviceSinkBuilder, DeviceSinkError, MixerDeviceSink, Source};

/// A sound server without a device lists hundreds, and trying them all takes a second.
const MAX_OTHER_FORMATS: usize = 8;
/// After an error, a stream has this many periods in which to play one through.
const GRACE_PERIODS: usize = 15;
const GRACE_PERIOD: Duration = Duration::from_millis(100);
/// ALSA's thread repeats a failing call with no pause of its own.
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(5);

/// An open stream to the device. Dropping it closes the stream.
pub(crate) struct Device {
    sink: MixerDeviceSink,
    /// Holds one error at most.
    errors: Receiver<cpal::Error>,
    /// Set whenever the stream takes samples.
    has_played: Arc<AtomicBool>,
}

impl Device {
    /// `notify` is called from another thread when the stream may have stopped.
    pub(crate) fn open(
        notify: impl Fn() + Clone + Send + 'static,
    ) -> Result<Self, DeviceSinkError> {
        // ALSA writes to standard error when there is no sound card, unless its errors are redirected.
        #[cfg(target_os = "linux")]
        let _alsa_errors = alsa::Output::local_error_handler();
        let (sender, errors) = mpsc::sync_channel(1);
        let on_error = move |error: cpal::Error| {
            if may_end_the_stream(error.kind()) {
                if sender.try_send(error).is_ok() {
                    notify();
                }
                thread::sleep(PAUSE_AFTER_ERROR);
            }
        };
        let mut sink = open_sink(on_error)?;
        sink.log_on_drop(false);
        Ok(Self { sink, errors, has_played: Arc::default() })
    }

    pub(crate) fn config(&self) -> &DeviceSinkConfig {
        self.sink.config()
    }

    /// The error that has stopped the stream, if any. It waits to see whether the stream goes on,
    /// as PulseAudio's does after the errors of its first moments.
    pub(super) fn failure(&self) -> Option<cpal::Error> {
        let error = self.errors.try_recv().ok()?;
        let plays_a_period = |_| {
            self.has_played.store(false, Ordering::Relaxed);
            thread::sleep(GRACE_PERIOD);
            self.errors.try_recv().is_err() && self.has_played.load(Ordering::Relaxed)
        };
        (!(0..GRACE_PERIODS).any(plays_a_period)).then_some(error)
    }

    /// Plays an endless signal.
    pub(super) fn play(&self, signal: impl Source + Send + 'static) {
        let has_played = Arc::clone(&self.has_played);
        let note = move |_: &mut _| has_played.store(true, Ordering::Relaxed);
        self.sink.mixer().add(signal.periodic_access(GRACE_PERIOD / 10, note));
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
fn may_end_the_stream(error: ErrorKind) -> bool {
    !matches!(error, ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied)
}
