//! A value that is shown for a limited time, such as a banner or a toast.

#[derive(Clone, Copy, Debug)]
pub(crate) struct Expiring<T> {
    pub(super) value: T,
    seconds: f32,
    age: f32,
}

impl<T> Expiring<T> {
    pub(super) fn new(value: T, seconds: f32) -> Option<Self> {
        Some(Self { value, seconds, age: 0.0 })
    }

    pub(super) fn advance(timed: &mut Option<Self>, seconds: f32) {
        timed.take_if(|timed| {
            timed.age += seconds;
            timed.age >= timed.seconds
        });
    }

    /// From 0 to 1: it fades in at the start and out at the end.
    pub(super) fn opacity(&self) -> f32 {
        (self.age.min(self.seconds - self.age) / 0.15).min(1.0)
    }
}
