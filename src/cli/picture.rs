//! `--format`, for the commands that write pictures.

use std::fmt::Display;

use super::output::Failure;
use super::png::Renderer;
use super::seal;
use crate::words::Words;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Png,
    Svg,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
        }
    }
}

/// Turns pictures into the files of one format.
pub struct Writer(Option<Renderer>);

impl Writer {
    pub fn new(format: Format, words: &Words) -> Self {
        Self((format == Format::Png).then(|| Renderer::new(words.language.language.as_str())))
    }

    /// `name` says which picture it is, if it cannot be drawn.
    pub fn bytes(&self, svg: String, name: impl Display) -> Result<Vec<u8>, Failure> {
        let Some(renderer) = &self.0 else { return Ok(svg.into_bytes()) };
        renderer.png(&svg).map_err(|cause| format!("cannot draw {name}: {cause}").into())
    }

    /// The same for a file that cubec may later replace.
    pub fn sealed(&self, svg: String, name: impl Display) -> Result<Vec<u8>, Failure> {
        self.bytes(if self.0.is_none() { seal::sealed(&svg) } else { svg }, name)
    }
}
