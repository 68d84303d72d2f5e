//! Nothing outside the input is read, and nothing is written.

use std::os::unix::net::UnixListener;

use tar::EntryType;

use crate::support::fixture::{OOM_RULE, faulty_sosreport, oom_line};
use crate::support::json::{column, root_causes};
use crate::support::pack::Tree;
use crate::support::run::{Scratch, analyze, bundlescope, finish, records, run};

fn listing(scratch: &Scratch) -> Vec<std::path::PathBuf> {
    walkdir::WalkDir::new(scratch.path(""))
        .sort_by_file_name()
        .into_iter()
        .map(|entry| entry.unwrap().into_path())
        .collect()
}

#[test]
fn names_that_climb_out_are_only_names() {
    let scratch = Scratch::new();
    let home = scratch.write("a/b/work/keep", "").replace("/keep", "");
    let tree = Tree::default()
        .file("../../climbed.log", oom_line("node-a"))
        .file(&scratch.path("absolute.log"), oom_line("node-b"));
    for packed in [tree.tar(), tree.zip()] {
        let path = scratch.write("a/b/work/upload", packed);
        let before = listing(&scratch);
        let outcome = finish(
            bundlescope(&["analyze", "--format", "json", &path]).current_dir(&home).env("TMPDIR", &home),
            b"",
        );
        assert!(root_causes(&outcome.json()).contains(&OOM_RULE));
        assert_eq!(listing(&scratch), before);
    }
}

#[test]
fn links_out_of_a_bundle_are_not_followed() {
    let scratch = Scratch::new();
    let outside = scratch.write("outside/private.log", oom_line("analyst"));
    let bundle = faulty_sosreport("node-a")
        .link("var/log/kern.log", &outside)
        .link("var/log/messages", "../../../outside/private.log")
        .link("var/log/pods", &scratch.path("outside"))
        .link("etc/hostname", &scratch.write("outside/hostname", "analyst\n"));
    let folder = bundle.unpack(scratch.path("folder"));
    let archives = [scratch.write("sos.tar", bundle.tar()), scratch.write("sos.zip", bundle.zip())];
    for path in archives.iter().chain([&folder]) {
        assert_eq!(column(&records(&[path]), "node"), ["node-a"], "{path}");
        assert!(!analyze(&[path]).to_string().contains("analyst"), "{path}");
    }
    for archive in &archives {
        for member in
            ["var/log/kern.log", "var/log/messages", "var/log/pods/private.log", "../outside/private.log"]
        {
            let shown = run(&["show", &format!("{archive}!/{member}")]);
            assert!(shown.code == Some(2) && shown.stdout.is_empty(), "{member}: {}", shown.stdout);
        }
    }
}

#[test]
fn link_loops_end() {
    let bundle = faulty_sosreport("node-a")
        .link("var/log/kern.log", "messages")
        .link("var/log/messages", "kern.log")
        .link("var/log/itself", "itself")
        .link("var/log/pods", "..")
        .link("etc/localtime", "localtime");
    let scratch = Scratch::new();
    for path in [
        scratch.write("sos.tar", bundle.tar()),
        scratch.write("sos.zip", bundle.zip()),
        bundle.unpack(scratch.path("folder")),
    ] {
        assert_eq!(records(&[&path]).len(), 1, "{path}");
    }
}

#[test]
fn pipes_devices_and_sockets_are_skipped() {
    let scratch = Scratch::new();
    let archive = faulty_sosreport("node-a")
        .special("var/log/pipe.log", EntryType::Fifo)
        .special("var/log/console.log", EntryType::Char)
        .special("var/log/disk.log", EntryType::Block);
    let folder = faulty_sosreport("node-a").unpack(scratch.path("folder"));
    // The standard library cannot make a named pipe; a socket is the special file that it can.
    let _socket = UnixListener::bind(format!("{folder}/var/log/socket.log")).unwrap();
    for path in [scratch.write("sos.tar", archive.reversed().tar()), folder] {
        let report = analyze(&[&path]);
        assert_eq!(root_causes(&report), [OOM_RULE]);
        assert_eq!(report["coverage"]["complete"], true, "{}", report["coverage"]);
    }
}
