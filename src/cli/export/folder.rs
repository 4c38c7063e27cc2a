//! The folder of an export. Its files are made in a hidden folder inside it, and moved up once all are there.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use clap::ValueEnum;
use tempfile::TempDir;

use super::row::Row;
use crate::cli::interrupt::DeferredSignals;
use crate::cli::output::Failure;
use crate::cli::overwrite::Product;
use crate::cli::picture::Format;

const METADATA: &str = "metadata.jsonl";
const PICTURE: Product = Product::Picture("cubec export");

/// The fields are dropped in this order, so a signal ends the process only when the draft is gone.
pub struct Folder<'a> {
    path: &'a Path,
    count: usize,
    format: Format,
    rows: BufWriter<File>,
    draft: TempDir,
    signals: DeferredSignals,
}

/// Questions count from 1, as on the sheet.
pub fn picture_name(number: usize, format: Format) -> String {
    format!("question-{number:06}.{}", format.extension())
}

/// The other way.
fn picture_named(name: &str) -> Option<(usize, Format)> {
    let (number, extension) = name.strip_prefix("question-")?.split_once('.')?;
    let (number, format) = (number.parse().ok()?, Format::from_str(extension, false).ok()?);
    (name == picture_name(number, format)).then_some((number, format))
}

impl<'a> Folder<'a> {
    /// Fails unless `count` pictures and their rows may be written there.
    pub fn new(path: &'a Path, count: usize, format: Format) -> Result<Self, Failure> {
        check_replaceable(path, count, format)?;
        let start = || -> io::Result<Self> {
            let signals = DeferredSignals::new()?;
            fs::create_dir_all(path)?;
            let draft = tempfile::Builder::new().prefix(".cubec").tempdir_in(path)?;
            let rows = BufWriter::new(File::create_new(draft.path().join(METADATA))?);
            Ok(Self { path, count, format, rows, draft, signals })
        };
        start().map_err(|cause| Failure::unwritable(path, cause))
    }

    /// Where the pictures are to be written.
    pub fn draft(&self) -> &Path {
        self.draft.path()
    }

    pub fn add(&mut self, row: &Row) -> Result<(), Failure> {
        let mut add = || {
            if self.signals.is_interrupted() {
                return Err(io::Error::from(io::ErrorKind::Interrupted));
            }
            serde_json::to_writer(&mut self.rows, row)?;
            self.rows.write_all(b"\n")
        };
        add().map_err(|cause| Failure::unwritable(&self.path.join(METADATA), cause))
    }

    pub fn finish(mut self) -> Result<(), Failure> {
        // Minutes may have passed.
        check_replaceable(self.path, self.count, self.format)?;
        self.replace().map_err(|cause| Failure::unwritable(self.path, cause))
    }

    /// The old rows go first and the new ones come last, so that no picture ever has another's answer.
    fn replace(&mut self) -> io::Result<()> {
        self.rows.flush()?;
        if self.path.join(METADATA).exists() {
            fs::remove_file(self.path.join(METADATA))?;
            self.remove_leftovers()?;
        }
        let pictures = (1..=self.count).map(|number| picture_name(number, self.format));
        pictures
            .chain([METADATA.to_owned()])
            .try_for_each(|name| fs::rename(self.draft().join(&name), self.path.join(&name)))
    }

    /// Those of a longer export, or of one in the other format, which would be pictures with no row.
    fn remove_leftovers(&self) -> io::Result<()> {
        let is_leftover = |(number, format)| number > self.count || format != self.format;
        for entry in fs::read_dir(self.path)? {
            let entry = entry?;
            if entry.file_name().to_str().and_then(picture_named).is_some_and(is_leftover)
                && PICTURE.check_in_folder(&entry.path()).is_ok()
            {
                fs::remove_file(entry.path())?;
            }
        }
        Ok(())
    }
}

fn check_replaceable(folder: &Path, count: usize, format: Format) -> Result<(), Failure> {
    Product::Metadata.check_in_folder(&folder.join(METADATA))?;
    (1..=count)
        .try_for_each(|number| PICTURE.check_in_folder(&folder.join(picture_name(number, format))))
}
