//! The reader and the writers, from the outside.

mod doubts;
mod forms;
mod fuzz;
mod limits;
mod notations;
mod npy;
mod properties;

use std::path::PathBuf;

use dungeon_io::{ReadError, Reader, Reading};
use proptest::test_runner::{Config, RngSeed};

fn fixture(folder: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "io", folder].iter().collect()
}

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(174), failure_persistence: None, ..Config::default() }
}

fn read(bytes: impl AsRef<[u8]>) -> Result<Reading, ReadError> {
    Reader::new().read(bytes.as_ref())
}

/// The dungeons as JSON, or the error.
fn shown(result: Result<Reading, ReadError>) -> String {
    match result {
        Ok(reading) => {
            let dungeons = reading.dungeons.iter().map(ToString::to_string);
            dungeons.collect::<Vec<_>>().join(" ")
        }
        Err(error) => format!("error: {error}"),
    }
}

/// The readings that a refused text is offered.
fn readings(text: &str) -> Vec<String> {
    let choices = read(text).err().map(|error| error.choices(|reader| reader.read_str(text)));
    choices.into_iter().flatten().map(|(_, reading)| shown(Ok(reading))).collect()
}
