//! What other versions of compilers and runtimes print, and what other systems say of a crash.

use dungeon_diagnosis::messages::{Translator, missing_library};
use dungeon_diagnosis::{Reply, Trial, Verdict};
use dungeon_problems::Problem;
use dungeon_source::{Form, Language};

use crate::fake;

/// What is shown of a report on a file `mine` whose second line is `second`.
fn shown(language: Language, report: &str) -> String {
    let form = &Form::for_problem(Problem::default(), language, "first\nsecond\n", &())[0];
    Translator { form, folders: Vec::new(), own_name: "mine" }.crash(report).0
}

#[test]
fn a_missing_crate_is_named_in_the_words_of_any_rustc() {
    for log in [
        "error[E0432]: unresolved import `rand`\n  | ^^^^ use of undeclared crate or module `rand`",
        "error[E0432]: unresolved import `rand`\n  | ^^^^ no external crate `rand`",
        "error[E0463]: can't find crate for `rand`",
        "error[E0433]: cannot find type `HashMap` in this scope\nhelp: consider importing this struct\n\
         error[E0433]: cannot find module or crate `rand` in this scope\n  \
         | ^^^^ use of unresolved module or unlinked crate `rand`",
    ] {
        assert_eq!(missing_library(log).as_deref(), Some("rand"), "{log}");
    }
}

#[test]
fn a_slip_in_a_path_is_no_missing_crate() {
    for log in [
        "error[E0433]: failed to resolve: use of undeclared crate or module `cmp`",
        "error[E0433]: cannot find module or crate `thread` in this scope\n  \
         | ^^^ use of unresolved module or unlinked crate `thread`\nhelp: consider importing this module",
        "error[E0433]: failed to resolve: use of undeclared crate or module `sdt`\n\
         help: there is a crate or module with a similar name",
    ] {
        assert_eq!(missing_library(log), None, "{log}");
    }
}

#[test]
fn a_panic_reads_the_same_in_every_version_of_rust() {
    for report in [
        "panicked at 'no 'a', or\nb', Solution.rs:2:5",
        "thread 'main' panicked at 'no 'a', or\nb', Solution.rs:2:5\nnote: run with `RUST_BACKTRACE=1`",
        "thread 'main' panicked at Solution.rs:2:5:\nno 'a', or\nb",
        "thread 'main' (41) panicked at Solution.rs:2:5:\nno 'a', or\nb",
    ] {
        assert_eq!(shown(Language::Rust, report), "no 'a', or\nb\n  mine:2: second", "{report}");
    }
}

#[test]
fn a_traceback_does_not_show_our_launcher() {
    let own = "  File \"Solution.py\", line 2, in <module>\n    second\nNameError: second";
    for code in
        ["", "    import site, sys; exec(compile())\n                      ~~~~^^^^^^^^^^^\n"]
    {
        let report = format!("Traceback:\n  File \"<string>\", line 1, in <module>\n{code}{own}");
        let expected = format!("Traceback:\n{}", own.replace("Solution.py", "mine"));
        assert_eq!(shown(Language::Python, &report), expected);
    }
}

#[test]
fn a_crash_with_no_words_of_its_own_is_explained() {
    for (said, cause) in [
        ("AddressSanitizer: ILL", "index outside a vector"),
        ("AddressSanitizer: TRAP", "index outside a vector"),
        ("signal: 5 (SIGTRAP)", "a bad index"),
        ("exit code: 0xc000001d", "a bad index"),
        ("exit code: 0xc0000005", "an address that is not its own"),
    ] {
        let mut subject = fake(|_, _| Reply::Crash(said.into(), None));
        let verdict = Trial::default().run(&mut subject, &mut |_| {}).unwrap();
        let is_explained =
            matches!(&verdict, Verdict::Crash { message, .. } if message.contains(cause));
        assert!(is_explained, "{verdict:?}");
    }
}
