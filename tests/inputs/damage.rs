//! Cut and corrupt input gives what came before the damage, says so, and never crashes.

use fastrand::Rng;

use crate::support::assert_no_faults;
use crate::support::case::{Case, SPLIT_CLUSTER};
use crate::support::citation::Sources;
use crate::support::fixture::{OOM_RULE, faulty_sosreport, oom_line};
use crate::support::journal::{self, Compression};
use crate::support::json::{column, problems, root_causes, text};
use crate::support::pack::{Tree, bzip2, gzip, xz, zstd};
use crate::support::run::{Outcome, Scratch, analyze, records, run};

const ROUNDS: u64 = 5;

/// The bundled example in each packing, and a captured sosreport.
fn archives() -> Vec<(&'static str, Vec<u8>)> {
    let tree = Tree::read(SPLIT_CLUSTER);
    let tar = tree.tar();
    vec![
        ("tar.gz", gzip(&tar)),
        ("tar.xz", xz(&tar)),
        ("tar.zst", zstd(&tar)),
        ("tar.bz2", bzip2(&tar)),
        ("zip", tree.zip()),
        ("tar.gz in a zip", Tree::default().file("inner.tar.gz", gzip(&tar)).zip()),
        ("capture", std::fs::read(&Case::named("lab-host-disk-full").inputs[0]).unwrap()),
        ("tar", tar),
    ]
}

/// A binary journal that systemd wrote, without its unused end.
fn captured_journal() -> Vec<u8> {
    let report = Case::named("lab-etcd-peer-unreachable").analyze(&[]);
    let mut file =
        Sources::default().read(text(&report["findings"][0]["evidence"][0]["path"])).unwrap().to_vec();
    assert!(file.starts_with(journal::MAGIC));
    file.truncate(file.iter().rposition(|&byte| byte != 0).unwrap() + 1);
    file
}

fn corrupt(data: &[u8], random: &mut Rng) -> Vec<u8> {
    let mut data = data.to_vec();
    for _ in 0..random.usize(1..=(data.len() / 200).clamp(2, 200)) {
        let start = random.usize(..data.len());
        let span = start..data.len().min(start + random.usize(1..16));
        match random.u8(..4) {
            0 => data[span].fill(random.choice([0, 0xff, b'\n', b'9']).unwrap()),
            1 => random.fill(&mut data[span]),
            2 => drop(
                data.splice(start..start, random.choice(["é", "→", "\"", "{", "\x1b["]).unwrap().bytes()),
            ),
            _ => data[start] ^= 1 << random.u8(..8),
        }
    }
    data
}

fn crash(outcome: &Outcome) -> Option<String> {
    let survived = matches!(outcome.code, Some(0 | 3)) && !outcome.stderr.contains("panicked");
    (!survived).then(|| format!("exit {:?}: {}", outcome.code, outcome.stderr))
}

#[test]
fn a_cut_archive_is_incomplete_and_named() {
    let (scratch, mut faults) = (Scratch::new(), Vec::new());
    for (name, data) in archives() {
        for seed in 0..ROUNDS {
            // The first block tells a tar from text, and the last of its two end markers carries nothing.
            let end = if name == "tar" { data.len() - 1024 } else { data.len() - 1 };
            let len = if seed == 0 { end } else { Rng::with_seed(seed).usize(512..end) };
            let path = scratch.write("upload", &data[..len]);
            let outcome = run(&["analyze", "--format", "json", &path]);
            let fault = crash(&outcome).or_else(|| {
                let report = outcome.json();
                let is_told = report["coverage"]["complete"] == false && problems(&report).contains(&path);
                (!is_told || !outcome.stderr.contains(&path))
                    .then(|| format!("the cut is not told: {}", report["coverage"]))
            });
            faults.extend(fault.map(|fault| format!("{name} cut at {len} of {}: {fault}", data.len())));
        }
    }
    assert_no_faults(&faults);
}

#[test]
fn corrupt_archives_and_journals_never_crash() {
    let (scratch, mut faults) = (Scratch::new(), Vec::new());
    let small = |compression| journal::write(&["wide ".repeat(200), "end".to_owned()], compression, false);
    let journals = [
        ("journal", captured_journal()),
        ("xz journal", small(Compression::Xz)),
        ("lz4 journal", small(Compression::Lz4)),
    ];
    for (name, data) in archives().into_iter().chain(journals) {
        for seed in 0..ROUNDS {
            let path = scratch.write("upload", corrupt(&data, &mut Rng::with_seed(seed)));
            faults.extend(
                crash(&run(&["analyze", &path])).map(|fault| format!("{name}, seed {seed}: {fault}")),
            );
        }
    }
    assert_no_faults(&faults);
}

#[test]
fn cut_and_corrupt_text_never_crashes() {
    let files = Case::all().into_iter().flat_map(|case| case.inputs).map(|path| std::fs::read(path).unwrap());
    let texts: Vec<_> = files.filter(|content| str::from_utf8(content).is_ok()).collect();
    assert!(texts.len() > 50);
    let mut faults = Vec::new();
    for seed in 0..ROUNDS {
        let (scratch, random) = (Scratch::new(), &mut Rng::with_seed(seed));
        for (index, content) in texts.iter().enumerate() {
            let kept = &content[..random.usize(content.len() / 2..=content.len())];
            scratch.write(&format!("{index}.txt"), corrupt(kept, random));
        }
        for command in [&["analyze", "-v"][..], &["timeline", "--all"], &["facts"]] {
            let outcome = run(&[command, &[&scratch.path("")]].concat());
            faults.extend(crash(&outcome).map(|fault| format!("{command:?}, seed {seed}: {fault}")));
        }
    }
    assert_no_faults(&faults);
}

#[test]
fn what_came_before_a_cut_is_diagnosed_and_the_place_is_named() {
    let random = &mut Rng::with_seed(1);
    let bulk: String =
        (0..12_000).map(|_| format!("May  7 10:52:10 node-a widgetd[7]: {:x}\n", random.u128(..))).collect();
    let bundle = faulty_sosreport("node-a").file("var/log/syslog.1", bulk).under("sosreport-node-a");
    let (scratch, tar) = (Scratch::new(), bundle.tar());
    for (name, packed) in [
        ("gzip", gzip(&tar)),
        ("xz", xz(&tar)),
        ("zstd", zstd(&tar)),
        ("bzip2", bzip2(&tar)),
        ("zip", bundle.zip()),
        ("tar", tar),
    ] {
        let report = analyze(&[&scratch.write("upload", &packed[..packed.len() * 3 / 4])]);
        assert_eq!(root_causes(&report), [OOM_RULE], "{name}");
        assert!(problems(&report).contains("var/log/syslog.1"), "{name}: {}", problems(&report));
        assert!(
            report["coverage"]["read"][0]["records"].as_u64() > Some(6000),
            "{name}: {}",
            report["coverage"]
        );
    }
}

#[test]
fn a_cut_journal_gives_its_earlier_entries() {
    let messages: Vec<_> = (0..10).map(|step| format!("step {step} done")).collect();
    let (file, whole) = (
        journal::write(&messages, Compression::None, true),
        journal::write(&messages[..6], Compression::None, true),
    );
    let scratch = Scratch::new();
    for extra in [0, 9, 40] {
        let path = scratch.write("system.journal", &file[..whole.len() + extra]);
        assert_eq!(column(&records(&[&path]), "message"), messages[..6]);
        assert_eq!(analyze(&[&path])["coverage"]["complete"], false, "{extra} bytes after an entry");
    }
}

#[test]
fn a_wrong_checksum_is_told() {
    let mut packed = gzip(&faulty_sosreport("node-a").tar());
    let checksum = packed.len() - 8;
    packed[checksum] ^= 1;
    let scratch = Scratch::new();
    assert_eq!(analyze(&[&scratch.write("sos.tar.gz", packed)])["coverage"]["complete"], false);
}

#[test]
fn one_bad_input_or_member_never_costs_the_others() {
    let broken = [&gzip(b"anything")[..10], &[0xff; 600]].concat();
    let bundle =
        faulty_sosreport("node-a").file("var/log/syslog.2.gz", &broken).reversed().under("sosreport-node-a");
    let scratch = Scratch::new();
    let (bad, good) = (scratch.write("bad.tar.gz", &broken), scratch.write("good.log", oom_line("node-a")));
    let bundle = scratch.write("sos.tar", bundle.tar());
    for (paths, named) in [(&[bad.as_str(), &good][..], "bad.tar.gz"), (&[&bundle], "syslog.2.gz")] {
        let report = analyze(paths);
        assert_eq!(root_causes(&report), [OOM_RULE]);
        assert!(problems(&report).contains(named), "{}", problems(&report));
        assert_eq!(run(&[&["analyze"], paths].concat()).code, Some(0));
        assert_eq!(run(&[&["analyze", "--fail-on", "incomplete"], paths].concat()).code, Some(1));
    }
}

#[test]
fn a_missing_path_and_unrecognised_text_are_named_with_their_exit_codes() {
    let scratch = Scratch::new();
    let inputs = [
        (scratch.path("absent.tar.xz"), 2),
        (scratch.write("empty.log", ""), 3),
        (scratch.write("list.txt", "eggs\nflour\n"), 3),
    ];
    for (path, code) in inputs {
        let outcome = run(&["analyze", &path]);
        assert!(
            outcome.code == Some(code) && outcome.stderr.contains(&path),
            "{path}: {:?}, {}",
            outcome.code,
            outcome.stderr
        );
    }
}

#[test]
fn lines_that_end_in_a_carriage_return_alone_are_not_misread_in_silence() {
    let (scratch, log) = (Scratch::new(), oom_line("node-a").repeat(3));
    assert!(
        problems(&analyze(&[&scratch.write("old", log.replace('\n', "\r"))])).contains("carriage return")
    );
    assert_eq!(problems(&analyze(&[&scratch.write("windows", log.replace('\n', "\r\n"))])), "");
}
