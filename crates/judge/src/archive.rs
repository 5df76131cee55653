//! Unpacking a zip that nobody has vouched for.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use flate2::read::DeflateDecoder;
use rawzip::{CompressionMethod, RECOMMENDED_BUFFER_SIZE, ZipArchive};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// The most that a zip may hold, once it is unpacked.
#[derive(Clone, Copy)]
pub(crate) struct Limit {
    files: usize,
    mebibytes: u64,
}

pub(crate) const OF_A_STUDENT: Limit = Limit { files: 5000, mebibytes: 100 };
pub(crate) const OF_A_CLASS: Limit = Limit { files: 200_000, mebibytes: 4096 };

/// Writes plain files, and only inside `folder`. Past the limit it writes nothing.
pub(crate) fn unpack(zip: &Path, folder: &Path, limit: Limit) -> Result<()> {
    let buffer = &mut vec![0; RECOMMENDED_BUFFER_SIZE];
    let archive = ZipArchive::from_file(File::open(zip)?, buffer)
        .map_err(|_| "it is no zip, or it is damaged")?;
    let (mut entries, mut files, mut bytes) = (archive.entries(buffer), Vec::new(), 0_u64);
    while let Some(entry) = entries.next_entry()? {
        // The reader below fails as soon as a file is longer than it claims.
        bytes = bytes.saturating_add(entry.uncompressed_size_hint());
        let Limit { files: most, mebibytes } = limit;
        if files.len() == most || bytes > mebibytes << 20 {
            return Err(format!("it is past the limit of {most} files or {mebibytes} MiB").into());
        }
        if entry.flags().is_encrypted() {
            return Err("it has a password".into());
        }
        let name = String::from_utf8_lossy(entry.file_path().as_bytes()).replace('\\', "/");
        if !name.ends_with('/') && !entry.mode().is_symlink() {
            let steps = Path::new(&name).components();
            let path: PathBuf = steps.filter(|it| matches!(it, Component::Normal(_))).collect();
            files.push((folder.join(path), entry.compression_method(), entry.wayfinder()));
        }
    }
    fs::create_dir_all(folder)?;
    for (path, method, place) in files {
        let entry = archive.get_entry(place)?;
        let contents: Box<dyn Read> = match method {
            CompressionMethod::STORE => Box::new(entry.reader()),
            CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(entry.reader())),
            _ => return Err("it is compressed in an unusual way".into()),
        };
        fs::create_dir_all(path.with_file_name(""))?;
        io::copy(&mut entry.verifying_reader(contents), &mut File::create(path)?)?;
    }
    Ok(())
}
