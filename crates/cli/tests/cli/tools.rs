//! Compilers and runtimes that are old, or installed in an unusual way.

#![cfg(unix)]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use tempfile::TempDir;

use crate::mark::folder_of;
use crate::{Run, dungeon};

/// Checks a file in `work`. Python's libraries of the user are in `home`.
fn check(folder: &TempDir, file: &str) -> Run {
    let mut command = dungeon(&["check", "--verdict-only", file]);
    command.env("PYTHONUSERBASE", folder.path().join("home"));
    Run::of(command.current_dir(folder.path().join("work")), "")
}

/// Checks a file with only this script of `bin` on `PATH`.
fn check_with(script: &str, folder: &TempDir, file: &str) -> Run {
    let scripts = folder.path().join("bin");
    fs::set_permissions(scripts.join(script), fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = dungeon(&["check", "--no-confine", file]);
    Run::of(command.current_dir(folder).env("PATH", scripts), "")
}

#[test]
fn a_missing_crate_is_not_tried() {
    let function = "fn calculate_minimum_hp(_: Vec<Vec<i32>>) -> i32";
    let folder = folder_of(&[
        ("work/crate.rs", &format!("use itertools::Itertools;\n{function} {{ 1 }}")),
        ("work/slip.rs", &format!("{function} {{ cmp::max(1, 2) + sdt::cmp::max(1, 2) }}")),
    ]);
    let [missing, slip] = ["crate.rs", "slip.rs"].map(|file| check(&folder, file));
    assert!(missing.code == 2 && missing.err.contains("needs `itertools`"), "{missing:?}");
    assert!(slip.code == 1 && slip.out.contains("does not compile"), "{slip:?}");
}

#[test]
#[ignore = "needs Node.js 22.13"]
fn a_node_that_cannot_import_a_module_says_which_version_can() {
    let found = Command::new("node").args(["-p", "process.execPath"]).output().unwrap().stdout;
    let old = format!(
        "#!/bin/sh\n[ \"$1\" = -p ] && echo v16.20.2 && exit\n\
         exec {} --no-experimental-require-module \"$@\"",
        String::from_utf8(found).unwrap().trim()
    );
    let function = "function calculateMinimumHP(dungeon) { return one; }";
    let folder = folder_of(&[
        ("bin/node", &old),
        ("one.mjs", "export const one = 1;"),
        ("plain.js", "export const one = 1;"),
        ("a.js", &format!("import {{ one }} from './one.mjs';\n{function}")),
        ("b.js", &format!("import {{ one }} from './plain.js';\n{function}")),
        (
            "c.js",
            "import { one } from './one.mjs';\nrequire('fs').readFileSync(0);\nconsole.log(one);",
        ),
    ]);
    for file in ["a.js", "b.js", "c.js"] {
        let run = check_with("node", &folder, file);
        assert!(run.code == 2 && run.err.contains("needs Node.js 20.19"), "{file}: {run:?}");
    }
}

/// This is what `pip install --user --editable` leaves behind.
#[test]
#[ignore = "needs Python"]
fn a_library_that_is_installed_for_editing_is_found() {
    let folder = folder_of(&[
        ("library/numbers_of_mine.py", "ONE = 1"),
        (
            "work/function.py",
            "from numbers_of_mine import ONE\ndef calculateMinimumHP(d): return ONE",
        ),
        ("work/program.py", "from numbers_of_mine import ONE\ninput()\nprint(ONE)"),
    ]);
    let mut python = Command::new("python3");
    python.args(["-m", "site", "--user-site"]).env("PYTHONUSERBASE", folder.path().join("home"));
    let site = String::from_utf8(python.output().unwrap().stdout).unwrap();
    let site = std::path::Path::new(site.trim());
    let finder = format!(
        "import sys, importlib.util\n\
         MAPPING = {{'numbers_of_mine': '{}/library/numbers_of_mine'}}\n\
         def find_spec(name, *_):\n  \
           if name in MAPPING: return importlib.util.spec_from_file_location(name, MAPPING[name] + '.py')\n\
         sys.meta_path.append(sys.modules[__name__])",
        folder.path().display()
    );
    fs::create_dir_all(site).unwrap();
    fs::write(site.join("__editable__finder.py"), finder).unwrap();
    fs::write(site.join("mine.pth"), "import __editable__finder").unwrap();
    for file in ["function.py", "program.py"] {
        let run = check(&folder, file);
        assert!(run.code == 1 && run.out.contains("you answer 1,"), "{file}: {run:?}");
    }
}

#[test]
fn a_compiler_that_is_too_old_for_the_driver_is_refused() {
    let folder = folder_of(&[("bin/g++", "#!/bin/sh\necho 6.3.0"), ("a.cpp", "")]);
    let run = check_with("g++", &folder, "a.cpp");
    assert!(run.code == 2 && run.err.contains("version 7.0 or later"), "{run:?}");
}
