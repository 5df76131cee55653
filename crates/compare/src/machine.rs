//! The machine that a figure was measured on.

use std::{env::consts, fs, thread};

use dungeon_game::Vectors;

pub(crate) fn processor() -> String {
    let info = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = info.lines().find_map(|line| line.strip_prefix("model name")?.split_once(':'));
    model.map_or(consts::ARCH, |(_, name)| name.trim()).into()
}

pub(crate) fn describe() -> String {
    let model = processor();
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let build = if cfg!(debug_assertions) {
        "a debug build, whose times mean little"
    } else {
        "release build"
    };
    format!("{model}, {cores} cores, {}, {}, {build}", Vectors::default().name(), consts::OS)
}
