//! Connects egui to winit's input and to ggez's frame.

use std::time::Duration;

use egui::{ClippedPrimitive, TextureId, ViewportId, ViewportInfo};
use egui_wgpu::{Renderer, RendererOptions, ScreenDescriptor, wgpu};
use egui_winit::accesskit_winit::{self, Adapter};
use ggez::graphics::GraphicsContext;
use ggez::winit::event::WindowEvent;
use ggez::winit::window::Window;

use super::hanging_punctuation;
use super::{automation, display, graphics, screen_reader};

/// The limit that ggez asks of the device.
const MAX_TEXTURE_SIDE: usize = 8192;
/// ggez draws each frame in this format, whatever the surface's, and copies it over at the end.
const FRAME_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Bgra8UnormSrgb;

pub(super) struct EguiBackend {
    context: egui::Context,
    input: egui_winit::State,
    renderer: Renderer,
    primitives: Vec<ClippedPrimitive>,
    /// Textures to free in the next frame, as the current one may still draw them.
    textures_to_free: Vec<TextureId>,
    /// How many textures egui has made since the start.
    pub(super) textures_made: usize,
}

impl EguiBackend {
    pub(super) fn new(context: egui::Context, gfx: &GraphicsContext) -> Self {
        context.options_mut(|options| options.zoom_with_keyboard = false);
        let window = gfx.window();
        let scale = Some(window.scale_factor() as f32);
        let (root, side) = (ViewportId::ROOT, Some(MAX_TEXTURE_SIDE));
        let input = egui_winit::State::new(context.clone(), root, window, scale, None, side);
        let renderer = Renderer::new(&gfx.wgpu().device, FRAME_FORMAT, RendererOptions::default());
        let (primitives, textures_to_free) = (Vec::new(), Vec::new());
        Self { context, input, renderer, primitives, textures_to_free, textures_made: 0 }
    }

    /// Passes an event to egui, and returns whether it needs a new frame.
    pub(super) fn handle(&mut self, window: &Window, event: &WindowEvent) -> bool {
        self.input.on_window_event(window, event).repaint
    }

    pub(super) fn connect_screen_reader(&mut self, adapter: Adapter) {
        self.input.accesskit = Some(adapter);
    }

    /// Passes a screen reader's request to egui, which answers it in the next frame.
    pub(super) fn handle_screen_reader(&mut self, request: accesskit_winit::WindowEvent) {
        use accesskit_winit::WindowEvent as Request;
        match request {
            Request::InitialTreeRequested => self.context.enable_accesskit(),
            Request::ActionRequested(action) => self.input.on_accesskit_action_request(action),
            Request::AccessibilityDeactivated => self.context.disable_accesskit(),
        }
    }

    pub(super) fn pixels_per_point(&self) -> f32 {
        self.context.pixels_per_point()
    }

    /// Runs one frame of `ui`, and returns how long the window may sleep after it.
    pub(super) fn run(&mut self, gfx: &GraphicsContext, ui: impl FnMut(&mut egui::Ui)) -> Duration {
        let window = gfx.window();
        let size = window.inner_size();
        // Windows gives a minimised window the size zero. It keeps the layout that it had.
        let has_size = size.width > 0 && size.height > 0;
        if has_size {
            // Set directly, as `set_zoom_factor` would lay out one more frame at the old size.
            let zoom = display::fit(gfx.drawable_size().into()) / window.scale_factor() as f32;
            self.context.options_mut(|options| options.zoom_factor = zoom);
        }
        let mut input = self.input.take_egui_input(window);
        input.screen_rect = input.screen_rect.filter(|_| has_size);

        let mut output = self.context.run_ui(input, ui);
        if let Some(tree) = &mut output.platform_output.accesskit_update {
            screen_reader::complete(tree, graphics::TITLE);
        }
        self.input.handle_platform_output(window, output.platform_output);
        let mut shapes = output.shapes;
        shapes.iter_mut().for_each(|clipped| hanging_punctuation::apply(&mut clipped.shape));
        self.primitives = self.context.tessellate(shapes, output.pixels_per_point);

        for id in std::mem::replace(&mut self.textures_to_free, output.textures_delta.free) {
            self.renderer.free_texture(&id);
        }
        for (id, delta) in &output.textures_delta.set {
            self.textures_made += usize::from(delta.is_whole());
            self.renderer.update_texture(&gfx.wgpu().device, &gfx.wgpu().queue, *id, delta);
        }

        let Some(root) = output.viewport_output.remove(&ViewportId::ROOT) else {
            return Duration::MAX;
        };
        let (info, actions) = (&mut ViewportInfo::default(), &mut Vec::new());
        egui_winit::process_viewport_commands(&self.context, info, root.commands, window, actions);
        root.repaint_delay
    }

    /// Paints egui's latest output over what ggez has drawn.
    pub(super) fn paint(&mut self, gfx: &mut GraphicsContext) {
        let (device, queue) = (gfx.wgpu().device.clone(), gfx.wgpu().queue.clone());
        let (frame, surface_format) = (gfx.frame().clone(), gfx.surface_format());
        let Some(encoder) = gfx.commands() else { return };
        let screen = ScreenDescriptor {
            size_in_pixels: [frame.width(), frame.height()],
            pixels_per_point: self.context.pixels_per_point(),
        };
        automation::expose("frame_size", || screen.size_in_pixels);
        automation::expose("surface_format", || format!("{surface_format:?}"));
        self.renderer.update_buffers(&device, &queue, encoder, &self.primitives, &screen);
        let pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: frame.wgpu(),
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations { load: wgpu::LoadOp::Load, store: wgpu::StoreOp::Store },
            })],
            ..Default::default()
        });
        self.renderer.render(&mut pass.forget_lifetime(), &self.primitives, &screen);
    }
}
