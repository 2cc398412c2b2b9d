//! A PNG or SVG that a player's card names as its picture.

use std::error::Error;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Component, Path};

use resvg::tiny_skia::{Color, FilterQuality, Pixmap, PixmapPaint, Transform};
use resvg::usvg::{ImageHrefResolver, Options, Resolvers, Tree};

use super::canvas::{Canvas, blank};

const MAX_PNG_BYTES: u64 = 16 << 20;
const MAX_PNG_SIDE: u32 = 4096;
const MAX_SVG_BYTES: u64 = 1 << 20;
const MAX_SVG_DEPTH: u32 = 64;

/// Why a player's picture cannot be shown.
#[derive(Debug, thiserror::Error)]
pub(crate) enum PictureError {
    #[error("it cannot be read: {0}")]
    Unreadable(#[from] io::Error),
    #[error("it must lie in the folder of the card files")]
    OutsideFolder,
    #[error("its name ends in neither .png nor .svg")]
    UnknownFormat,
    #[error("it is larger than {} MiB", .0 >> 20)]
    TooManyBytes(u64),
    #[error("it is more than {MAX_PNG_SIDE} pixels wide or high")]
    TooManyPixels,
    #[error("it is damaged: {0}")]
    Damaged(Box<dyn Error + Send + Sync>),
}

/// Whether the file at `path` would do as a card's picture.
pub(crate) fn check_picture(path: &Path) -> Result<(), PictureError> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    load(path.parent().unwrap_or(path), &name, 64.0, 64.0).map(drop)
}

/// The picture `file` in `folder`, cropped to fill `width` by `height` pixels.
pub(super) fn load(
    folder: &Path,
    file: &str,
    width: f32,
    height: f32,
) -> Result<Pixmap, PictureError> {
    if !Path::new(file)
        .components()
        .all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
    {
        return Err(PictureError::OutsideFolder);
    }
    let path = &folder.join(file);
    let filled = |size| {
        let mut canvas = Canvas::cover(size, width, height);
        canvas.pixmap.fill(Color::from_rgba8(38, 30, 34, u8::MAX));
        canvas
    };
    match path.extension().map(|extension| extension.to_ascii_lowercase()) {
        Some(extension) if extension == "png" => {
            let mut image = decode_png(&read(path, MAX_PNG_BYTES)?)?;
            // Halving first averages every pixel. One large step would skip most of them and alias.
            while image.width() as f32 > 2.0 * width && image.height() as f32 > 2.0 * height {
                let mut half = blank((image.width() / 2) as f32, (image.height() / 2) as f32);
                draw_smoothly(&mut half, &image, Transform::from_scale(0.5, 0.5));
                image = half;
            }
            let mut canvas = filled([image.width() as f32, image.height() as f32]);
            draw_smoothly(&mut canvas.pixmap, &image, canvas.view);
            Ok(canvas.pixmap)
        }
        Some(extension) if extension == "svg" => {
            let tree = parse_svg(&read(path, MAX_SVG_BYTES)?)?;
            let mut canvas = filled([tree.size().width(), tree.size().height()]);
            resvg::render(&tree, canvas.view, &mut canvas.pixmap.as_mut());
            Ok(canvas.pixmap)
        }
        _ => Err(PictureError::UnknownFormat),
    }
}

fn read(path: &Path, limit: u64) -> Result<Vec<u8>, PictureError> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(PictureError::TooManyBytes(limit)) } else { Ok(bytes) }
}

fn decode_png(bytes: &[u8]) -> Result<Pixmap, PictureError> {
    let size = imagesize::blob_size(bytes).map_err(damaged)?;
    if size.width.max(size.height) > MAX_PNG_SIDE as usize {
        return Err(PictureError::TooManyPixels);
    }
    Pixmap::decode_png(bytes).map_err(damaged)
}

fn parse_svg(bytes: &[u8]) -> Result<Tree, PictureError> {
    // An untrusted SVG must not be able to display other files of this computer.
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| None),
        resolve_string: Box::new(|_, _, _| None),
    };
    let options = Options { max_depth: MAX_SVG_DEPTH, ..Options::default() };
    Tree::from_data(bytes, &options, &Resolvers { image_href }).map_err(damaged)
}

fn damaged(cause: impl Error + Send + Sync + 'static) -> PictureError {
    PictureError::Damaged(Box::new(cause))
}

fn draw_smoothly(target: &mut Pixmap, image: &Pixmap, transform: Transform) {
    let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
    target.draw_pixmap(0, 0, image.as_ref(), &paint, transform, None);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn load_bytes(name: &str, bytes: impl AsRef<[u8]>) -> Result<Pixmap, PictureError> {
        let dir = tempfile::tempdir().unwrap();
        std::fs::write(dir.path().join(name), bytes).unwrap();
        load(dir.path(), name, 40.0, 30.0)
    }

    fn red_png(width: u32, height: u32) -> Vec<u8> {
        let mut image = Pixmap::new(width, height).unwrap();
        image.fill(Color::from_rgba8(255, 0, 0, 255));
        image.encode_png().unwrap()
    }

    fn svg(content: &str) -> String {
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{content}</svg>"#)
    }

    fn is_red(image: &Pixmap) -> bool {
        image.data().chunks(4).all(|pixel| pixel == [255, 0, 0, 255])
    }

    #[test]
    fn a_picture_of_any_shape_fills_the_frame() {
        assert!(is_red(&load_bytes("tall.PNG", red_png(200, 900)).unwrap()));
        let saved = format!("\u{feff}{}\r\n", svg(r#"<rect width="9" height="9" fill="red"/>"#));
        assert!(is_red(&load_bytes("square.svg", saved).unwrap()));
    }

    #[test]
    fn a_bad_picture_names_its_fault() {
        let fault = |name, bytes: &[u8]| load_bytes(name, bytes).unwrap_err().to_string();
        assert!(fault("wide.png", &red_png(4097, 1)).contains("4096 pixels"));
        assert!(fault("cut.png", &red_png(64, 64)[..60]).contains("damaged"));
        assert!(fault("long.svg", &vec![b' '; (1 << 20) + 1]).contains("1 MiB"));
        assert!(
            fault("deep.svg", svg(&("<g>".repeat(99) + &"</g>".repeat(99))).as_bytes())
                .contains("damaged")
        );
        assert!(fault("photo.jpg", b"").contains(".png"));
    }

    #[test]
    fn a_card_cannot_show_a_file_from_elsewhere() {
        let dir = tempfile::tempdir().unwrap();
        let other = dir.path().join("other.svg");
        std::fs::write(&other, svg(r#"<rect width="9" height="9" fill="red"/>"#)).unwrap();
        for name in ["../other.svg", other.to_str().unwrap()] {
            let refusal = load(&dir.path().join("cards"), name, 9.0, 9.0);
            assert!(matches!(refusal, Err(PictureError::OutsideFolder)));
        }
        let linking = svg(&format!(r#"<image href="{}" width="9" height="9"/>"#, other.display()));
        assert!(!is_red(&load_bytes("linking.svg", linking).unwrap()));
    }
}
