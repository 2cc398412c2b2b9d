//! Whether there is a display, and a graphics adapter that can run the game.

use std::panic;

use egui_wgpu::wgpu::{self, Adapter, AdapterInfo, Backends, DeviceType};
use ggez::winit::event_loop::EventLoop;

use super::{Caller, Finding};

pub(super) fn check(caller: Caller) -> Finding {
    if caller == Caller::Terminal
        && let Err(finding) = connect_to_display()
    {
        return finding;
    }
    let adapters = usable_adapters();
    let names = adapters.iter().map(describe).collect::<Vec<_>>().join("; ");
    if adapters.is_empty() {
        Finding::NoDriver
    } else if adapters.iter().all(|adapter| adapter.device_type == DeviceType::Cpu) {
        Finding::SoftwareGraphics(names)
    } else {
        Finding::Graphics(names)
    }
}

fn connect_to_display() -> Result<(), Finding> {
    // winit panics when one of the desktop's libraries is missing.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let connected = panic::catch_unwind(|| EventLoop::new().is_ok());
    panic::set_hook(hook);
    match connected.map_err(|cause| cause.downcast::<String>()) {
        Ok(true) => Ok(()),
        Err(Ok(cause)) => Err(Finding::DisplayFailed(*cause)),
        Ok(false) | Err(Err(_)) => Err(Finding::NoDisplay),
    }
}

/// Those of Vulkan, Metal and DirectX 12, and on Windows those of OpenGL too.
fn usable_adapters() -> Vec<AdapterInfo> {
    let backends = if cfg!(windows) { Backends::PRIMARY | Backends::GL } else { Backends::PRIMARY };
    let descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor { backends, ..descriptor });
    let adapters = pollster::block_on(instance.enumerate_adapters(backends));
    adapters.iter().filter(|adapter| meets_limits(adapter)).map(Adapter::get_info).collect()
}

/// What ggez asks of a device, beyond what every adapter has.
fn meets_limits(adapter: &Adapter) -> bool {
    let limits = adapter.limits();
    limits.max_storage_buffers_per_shader_stage >= 2
        && limits.max_storage_buffer_binding_size >= 96_000_000
        && limits.max_texture_dimension_2d >= 8192
}

fn describe(AdapterInfo { name, backend, driver_info, .. }: &AdapterInfo) -> String {
    format!("{name}, {backend:?} {driver_info}").trim_end().to_owned()
}
