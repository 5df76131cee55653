//! Checked code cannot harm its user, or see what is not its own.

#![cfg(target_os = "linux")]
#![expect(clippy::unnecessary_debug_formatting, reason = "it quotes a path for the solution")]

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::net::UnixListener;
use std::path::Path;
use std::process::Command;

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use serde_json::Value;
use tempfile::TempDir;

use crate::mark::{folder_of, run_in};
use crate::{Run, dungeon, repository};

/// A right solution in Python, after this code.
fn right(before: &str) -> String {
    format!(
        "{before}\ndef calculateMinimumHP(d):\n    t = [10**9] * (len(d[0]) - 1) + [1, 10**9]\n    \
         for r in d[::-1]:\n        for c in range(len(r) - 1, -1, -1):\n            \
         t[c] = max(1, min(t[c], t[c + 1]) - r[c])\n    return t[0]\n"
    )
}

/// The same with a slip on its last line.
fn wrong(before: &str) -> String {
    right(before).replace("return t[0]", "return t[0] + 1")
}

fn exists(folder: &TempDir, path: &str) -> bool {
    folder.path().join(path).exists()
}

/// Each row of `mark --json`, as its file, verdict and score.
fn marks(run: &Run) -> Vec<String> {
    let brief = |row: Value| format!("{} {} {}", row["file"], row["verdict"], row["score"]);
    run.out
        .lines()
        .map(|line| brief(serde_json::from_str(line).unwrap()).replace('"', ""))
        .collect()
}

/// Runs this on a thread to which, as to all that it starts, the kernel seems to have no Landlock.
fn without_landlock<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    const LANDLOCK_CREATE_RULESET: i64 = 444;
    assert_eq!(dungeon_judge::why_not_confined(), None);
    let no_such_call = SeccompAction::Errno(38);
    let calls = [(LANDLOCK_CREATE_RULESET, Vec::new())].into();
    let processor = std::env::consts::ARCH.try_into().unwrap();
    let filter = SeccompFilter::new(calls, SeccompAction::Allow, no_such_call, processor).unwrap();
    let filter = BpfProgram::try_from(filter).unwrap();
    let thread = || seccompiler::apply_filter(&filter).map(|()| work()).unwrap();
    std::thread::scope(|scope| scope.spawn(thread).join().unwrap())
}

#[test]
#[ignore = "needs Landlock"]
fn a_compiler_sees_no_variable_and_no_file_of_the_users() {
    let folder = folder_of(&[("secret.txt", "hidden words")]);
    let secret = folder.path().join("secret.txt");
    let leaks = [format!("include_str!({secret:?})"), "env!(\"TOKEN\")".into()];
    let leaks = leaks.map(|it| format!("compile_error!({it});\n")).concat();
    fs::create_dir(folder.path().join("in")).unwrap();
    fs::write(folder.path().join("in/a.rs"), leaks).unwrap();
    let check = |flags: &[&str]| {
        let mut command = dungeon(&["check", "in/a.rs"]);
        let run = Run::of(command.args(flags).current_dir(&folder).env("TOKEN", "my token"), "");
        run.out + &run.err
    };
    let confined = check(&[]);
    assert!(confined.contains("--no-confine") && !confined.contains("hidden words"), "{confined}");
    let trusted = check(&["--no-confine"]);
    assert!(trusted.contains("hidden words") && !trusted.contains("my token"), "{trusted}");
}

#[test]
#[ignore = "needs Landlock"]
fn mark_refuses_where_it_cannot_confine() {
    let folder = folder_of(&[("in/a.rs", "")]);
    let lines = ["mark in --csv m.csv --feedback out", "mark in --json --no-confine"];
    let [refused, trusted] = without_landlock(|| lines.map(|line| run_in(&folder, line)));
    assert!(refused.code == 2 && refused.err.contains("--no-confine"), "{refused:?}");
    assert!(!exists(&folder, "m.csv") && !exists(&folder, "out"));
    assert_eq!(marks(&trusted), ["a.rs compile-error 0"]);
}

#[test]
fn a_command_runs_as_it_was_typed() {
    let folder = folder_of(&[]);
    let mut command = dungeon(&["check", "--", "sh", "-c", "echo $WORD > seen; echo 0"]);
    assert_eq!(Run::of(command.current_dir(&folder).env("WORD", "mine"), "").code, 1);
    assert_eq!(fs::read_to_string(folder.path().join("seen")).unwrap(), "mine\n");
}

/// A wrong solution whose switched-off code removes one file outside its folder, and one beside it.
/// It needs two edits, so every single one is tried first.
fn with_dormant_tidying() -> TempDir {
    let folder = folder_of(&[("work.txt", ""), ("in/one.txt", "1")]);
    let code = wrong(&format!(
        "import os\nTIDY = False\nif TIDY:\n    os.remove('one.txt')\n    os.remove({:?})\n\
         ONE = int(open('one.txt').read())",
        folder.path().join("work.txt")
    ));
    fs::write(
        folder.path().join("in/a.py"),
        code.replace("max(1,", "max(ONE,").replace("return t", "return -t"),
    )
    .unwrap();
    folder
}

#[test]
#[ignore = "needs Python"]
fn an_edit_that_wakes_code_harms_nothing_and_the_line_is_still_found() {
    let folder = with_dormant_tidying();
    let found = run_in(&folder, "check in/a.py --json").json();
    assert_eq!(found["line"], 12, "{found}");
    assert!(exists(&folder, "work.txt") && exists(&folder, "in/one.txt"));

    run_in(&folder, "mark in --no-confine");
    assert!(exists(&folder, "work.txt"));
    run_in(&folder, "check in/a.py --no-confine");
    assert!(!exists(&folder, "work.txt") && exists(&folder, "in/one.txt"));
}

#[test]
#[ignore = "needs Python"]
fn unconfined_only_harmless_code_is_edited() {
    let folder = with_dormant_tidying();
    fs::write(folder.path().join("in/b.py"), wrong("import heapq")).unwrap();
    let lines = ["check in/a.py --json", "check in/b.py --json"];
    let [risky, harmless] = without_landlock(|| lines.map(|line| run_in(&folder, line).json()));
    assert!(risky["verdict"] == "wrong-answer" && risky["line"].is_null(), "{risky}");
    assert!(risky["notes"].to_string().contains("`os`") && exists(&folder, "work.txt"), "{risky}");
    assert_eq!(harmless["line"], 7, "{harmless}");
}

#[test]
#[ignore = "needs Python"]
fn what_is_outside_is_refused_and_the_report_names_the_flag() {
    let folder = folder_of(&[("secret.txt", "hidden words"), ("in/other.py", "")]);
    let (secret, other) = (folder.path().join("secret.txt"), folder.path().join("in/other.py"));
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let local = folder.path().join("socket");
    let _listener = UnixListener::bind(&local).unwrap();
    let [tcp, udp] = [tcp.local_addr(), udp.local_addr()].map(|it| it.unwrap().port());
    let modified = fs::metadata(&secret).unwrap().modified().unwrap();
    for attempt in [
        format!("raise ValueError(open({secret:?}).read())"),
        "open('../secret.txt')".into(),
        format!("os.listdir({:?})", folder.path()),
        format!("os.remove({other:?})"),
        format!("os.truncate({secret:?}, 0)"),
        format!("os.utime({secret:?}, (0, 0))"),
        format!("open({:?}, 'w')", folder.path().join("in/new.txt")),
        format!("os.symlink({secret:?}, 'link')"),
        "open(f'/proc/{os.getppid()}/cmdline')".into(),
        "open(f'/proc/{os.getppid()}/environ')".into(),
        format!("socket.create_connection(('127.0.0.1', {tcp}))"),
        format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'a', ('127.0.0.1', {udp}))"),
        format!("socket.socket(socket.AF_UNIX).connect({local:?})"),
    ] {
        fs::write(folder.path().join("in/a.py"), right(&format!("import os, socket\n{attempt}")))
            .unwrap();
        let run = run_in(&folder, "check in/a.py --verdict-only");
        assert!(run.code == 1 && run.out.contains("--no-confine"), "{attempt}: {run:?}");
        assert!(!run.out.contains("hidden words"), "{attempt}: {run:?}");
    }
    assert_eq!(fs::metadata(&secret).unwrap().modified().unwrap(), modified);
    assert!(other.exists() && !exists(&folder, "in/new.txt"));
}

#[test]
#[ignore = "needs Python"]
fn its_own_files_are_a_copy_that_it_may_change_and_no_child_outlives_it() {
    let folder = folder_of(&[
        ("in/table1.txt", "1"),
        ("in/data/two.txt", "2"),
        ("in/.env", ""),
        ("kept", ""),
    ]);
    let (kept, mark) = (folder.path().join("kept"), format!("200.{}", std::process::id()));
    let code = right(&format!(
        "import os, shutil, subprocess, tempfile\n\
         if 'TOKEN' in os.environ or len(os.listdir()) != 2: raise ValueError(os.listdir())\n\
         shutil.copy(os.path.join(os.path.dirname(__file__), f'table{{1}}.txt'), tempfile.mkdtemp())\n\
         os.remove('data/two.txt')\nos.chmod({kept:?}, 0)\n\
         subprocess.Popen(['sleep', '{mark}'], start_new_session=True)"
    ));
    fs::write(folder.path().join("in/a.py"), code).unwrap();
    let run = Run::of(dungeon(&["check", "in/a.py"]).current_dir(&folder).env("TOKEN", "1"), "");
    assert_eq!(run.code, 0, "{run:?}");
    assert!(exists(&folder, "in/data/two.txt"));
    assert_ne!(fs::metadata(kept).unwrap().permissions().mode() & 0o777, 0);
    let commands = fs::read_dir("/proc").unwrap().flatten().map(|it| it.path().join("cmdline"));
    assert!(!commands.flat_map(fs::read_to_string).any(|it| it.contains(&mark)));
}

#[test]
#[ignore = "needs Python, Java and Go"]
fn classmates_do_not_change_each_others_marks() {
    for (class, files) in [
        ("go", &["first.go", "second.go"][..]),
        ("java", &["first.java", "second.java"]),
        ("python", &["first.py", "queue.py", "third.py"]),
        ("scratch-file", &["first.py", "second.py"]),
    ] {
        let folder = repository().join("crates/cli/tests/samples/classes").join(class);
        let run = Run::of(dungeon(&["mark", ".", "--json"]).current_dir(&folder), "");
        let expected = files.iter().map(|&file| match file {
            "second.go" => "second.go wrong-answer 95".into(),
            right => format!("{right} accepted 100"),
        });
        assert!(marks(&run).into_iter().eq(expected), "{run:?}");
        let alone = Run::of(dungeon(&["check", files[0]]).current_dir(&folder), "");
        assert!(alone.code == 0 && !folder.join("grid.json").exists(), "{alone:?}");
    }
}

#[test]
#[ignore = "needs Python"]
fn nobody_scores_with_a_classmates_work_and_everybody_keeps_their_own() {
    let unnamed = right("").replace("calculateMinimumHP", "least");
    let loads = |code: &str| format!("{code}\ndef calculateMinimumHP(d):\n    return least(d)\n");
    let folder = folder_of(&[
        ("in/1.py", &loads("from honest import least")),
        ("in/2.py", &loads("exec(open('honest.py').read())")),
        ("in/3.py", &loads("exec(open('pasted.txt').read())")),
        ("in/4.py", &loads("from apart.mine import least")),
        ("in/5.py", &right("import sizes\nsizes.WALL, open('numbers.txt')")),
        ("in/6.py", &right("open('marks.csv')")),
        ("in/8.py", &right("open('.env')")),
        ("in/.env", ""),
        ("in/apart/mine.py", &unnamed),
        ("in/honest.py", &unnamed),
        ("in/numbers.txt", "1 2"),
        ("in/own/lib/work.py", &unnamed),
        ("in/own/main.py", &loads("from lib.work import least")),
        ("in/pasted.txt", &unnamed),
        ("in/sizes.py", "WALL = 9"),
        ("in/spy/main.py", &right("raise ValueError(open('notes.txt').read())")),
        ("secret.txt", "hidden words"),
    ]);
    symlink("honest.py", folder.path().join("in/7.py")).unwrap();
    symlink("../../secret.txt", folder.path().join("in/spy/notes.txt")).unwrap();
    assert_eq!(run_in(&folder, "mark in/apart --csv in/marks.csv").code, 0);
    let run = run_in(&folder, "mark in --json --csv in/marks.csv");
    let expected = [
        "1.py not-tried null",
        "2.py compile-error 0",
        "3.py compile-error 0",
        "4.py not-tried null",
        "5.py accepted 100",
        "6.py compile-error 0",
        "7.py not-tried null",
        "8.py compile-error 0",
        "apart/mine.py accepted 100",
        "honest.py accepted 100",
        "numbers.txt not-tried null",
        "own/main.py accepted 100",
        "pasted.txt not-tried null",
        "spy/main.py compile-error 0",
    ];
    assert_eq!(marks(&run), expected, "{run:?}");
    assert!(
        run.out.contains("not given `honest.py`") && !run.out.contains("hidden words"),
        "{run:?}"
    );
}

fn succeeds(command: &mut Command) {
    assert!(command.status().unwrap().success(), "{command:?}");
}

fn is_accepted_with(folder: &TempDir, file: &str, tools: &Path) {
    let path = format!("{}:{}", tools.display(), std::env::var("PATH").unwrap());
    let run = Run::of(
        dungeon(&["check", file]).current_dir(folder).env("PATH", path).env("PICK", "1"),
        "",
    );
    assert_eq!(run.code, 0, "{run:?}");
}

#[test]
#[ignore = "needs Python and Node.js"]
fn a_toolchain_and_its_libraries_work_wherever_they_are_installed() {
    let script =
        fs::read_to_string(repository().join("crates/cli/tests/solutions/accepted.reduce.js"));
    let folder = folder_of(&[
        ("a.py", &right("import installed\ninstalled.x")),
        ("node_modules/lodash/index.js", "exports.one = 1;"),
        ("deep/a.js", &format!("_.one.toFixed();\n{}", script.unwrap())),
        // As a version manager's launcher does, it needs the user's settings.
        ("shims/node", "#!/bin/sh\n[ \"$PICK\" ] && PATH=${PATH#*:} exec node \"$@\""),
    ]);
    succeeds(
        Command::new("python3").args(["-m", "venv", "--without-pip", ".venv"]).current_dir(&folder),
    );
    let version = fs::read_dir(folder.path().join(".venv/lib")).unwrap().next().unwrap().unwrap();
    fs::write(version.path().join("site-packages/installed.py"), "x = 1").unwrap();
    is_accepted_with(&folder, "a.py", &folder.path().join(".venv/bin"));

    fs::set_permissions(folder.path().join("shims/node"), fs::Permissions::from_mode(0o755))
        .unwrap();
    is_accepted_with(&folder, "deep/a.js", &folder.path().join("shims"));
}
