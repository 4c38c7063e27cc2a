//! A picture as PNG, through resvg.

mod fonts;
#[cfg(test)]
mod tests;

use std::error::Error;

use png::{ColorType, Compression, Encoder, Filter, PixelDimensions, Unit};
use resvg::tiny_skia::{Color, Pixmap, Transform};

use fonts::Fonts;

/// Pixels to a unit of the SVG, which keeps captions sharp on a slide or on paper.
const SCALE: f32 = 2.0;
/// A larger picture, such as a board of 50 x 50, gets a smaller scale.
const MOST_PIXELS: f32 = 16e6;
/// An SVG has 96 to the inch.
const UNITS_IN_A_METRE: f32 = 96.0 / 0.0254;
const SOFTWARE: (&str, &str) = ("Software", "cubec");

pub struct Renderer(Fonts);

impl Renderer {
    /// The language decides how Chinese characters are shaped.
    pub fn new(language: &str) -> Self {
        Self(Fonts::new(language))
    }

    pub fn png(&self, svg: &str) -> Result<Vec<u8>, Box<dyn Error>> {
        let tree = self.0.set(svg)?;
        let (width, height) = (tree.size().width(), tree.size().height());
        let scale = SCALE.min((MOST_PIXELS / (width * height)).sqrt());
        let [width, height] = [width, height].map(|side| (side * scale).ceil() as u32);
        let mut pixmap = Pixmap::new(width, height).ok_or("it is too large")?;
        pixmap.fill(Color::WHITE);
        resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        Ok(encode(&pixmap, scale)?)
    }
}

fn encode(pixmap: &Pixmap, scale: f32) -> Result<Vec<u8>, png::EncodingError> {
    let (colours, samples) = samples(pixmap);
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_color(colours);
    encoder.set_compression(Compression::Fast);
    encoder.set_filter(Filter::Up);
    // By this, a document gives it the size that the SVG has.
    let density = (scale * UNITS_IN_A_METRE).round() as u32;
    encoder.set_pixel_dims(Some(PixelDimensions {
        xppu: density,
        yppu: density,
        unit: Unit::Meter,
    }));
    encoder.add_text_chunk(SOFTWARE.0.into(), SOFTWARE.1.into())?;
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&samples)?;
    writer.finish()?;
    Ok(file)
}

/// Every pixel is opaque. Most pictures have no colour either, and so need a third of the time and space.
fn samples(pixmap: &Pixmap) -> (ColorType, Vec<u8>) {
    let pixels = pixmap.data().as_chunks::<4>().0.iter().map(|&pixel| u32::from_le_bytes(pixel));
    // With no branch in it, this loop takes many pixels at once.
    let unlike_neighbours = pixels.clone().fold(0, |bits, pixel| bits | (pixel ^ pixel >> 8));
    if unlike_neighbours & 0xFFFF == 0 {
        return (ColorType::Grayscale, pixels.map(|pixel| pixel as u8).collect());
    }
    let colours = pixels.map(u32::to_le_bytes).map(|[red, green, blue, _]| [red, green, blue]);
    (ColorType::Rgb, Vec::from_iter(colours).into_flattened())
}

/// Whether a file that starts so is a PNG that names cubec as its maker.
pub fn is_ours(start: &[u8]) -> bool {
    let mark = format!("tEXt{}\0{}", SOFTWARE.0, SOFTWARE.1);
    start.starts_with(b"\x89PNG") && memchr::memmem::find(start, mark.as_bytes()).is_some()
}
