use super::*;

#[test]
fn each_way_out_is_named() {
    for (language, code, name) in [
        (Python, "def f():\n  if X: import shutil", "shutil"),
        (Python, "from pathlib import Path as list", "pathlib"),
        (Python, "from sys import modules", "modules"),
        (Python, "list(map(open, names))", "open"),
        (Python, "sys.modules['os'].remove(x)", "modules"),
        (Python, "print(f'{open(x, \"w\")}')", "open"),
        (Python, "help(x)", "help"),
        (Cpp, "#include <unistd.h>", "unistd"),
        (Cpp, "void f() { if (T) std::remove(x); }", "remove"),
        (Cpp, "void f() { ofstream out(x); }", "ofstream"),
        (C, "int f() { return truncate(x, 0); }", "truncate"),
        (Java, "class A { void f() { new File(x).delete(); } }", "File"),
        (Java, "class A { void f() { java.nio.file.Files.delete(x); } }", "Files"),
        (Java, "class A { void f() { PrintWriter w = null; } }", "PrintWriter"),
        (JavaScript, "if (T) require('fs').rmSync(x)", "fs"),
        (JavaScript, "const load = require; load(x)", "require"),
        (JavaScript, "import { rm } from 'node:fs'", "fs"),
        (JavaScript, "process.kill(1)", "kill"),
        (Go, "import (\n\"fmt\"\n\"os\"\n)", "os"),
        (Rust, "fn f() { std::fs::write(x, y); }", "fs"),
        (Rust, "use std::{cmp,\nprocess::Command};", "process"),
    ] {
        assert_eq!(way_out(language, code, &[]), Some(name), "{code}");
    }
}

#[test]
fn a_helper_is_looked_at_too() {
    let solution = "from tools import tidy\ntidy()";
    assert_eq!(way_out(Python, solution, &[("tools.py", "def tidy(): x.remove(1)")]), None);
    assert_eq!(way_out(Python, solution, &[("tools.py", "import os\ndef tidy(): 0")]), Some("os"));
}
