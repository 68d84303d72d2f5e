//! Binary systemd journals.

use serde_json::Value;

use crate::support::case::{Case, entries};
use crate::support::fixture::ELECTION;
use crate::support::journal::{self, Compression, START};
use crate::support::json::{column, instant, text};
use crate::support::run::{Scratch, analyze, records};

const CAPTURE: &str = "lab-etcd-peer-unreachable";

fn messages() -> Vec<String> {
    vec!["ready to serve client requests".to_owned(), "wide ".repeat(300) + "end", ELECTION.to_owned()]
}

#[test]
fn every_entry_agrees_with_journalctl() {
    let found = records(&Case::named(CAPTURE).paths());
    let readings = entries(&format!("testdata/cases/{CAPTURE}/journalctl-json"));
    assert_eq!(readings.len(), 3);
    for reading in readings {
        let bundle = reading.rsplit('/').next().unwrap().trim_end_matches(".system.json");
        let is_its_entry = |record: &&Value| {
            text(&record["path"]).contains(bundle) && text(&record["path"]).ends_with("system.journal")
        };
        let mut ours: Vec<_> = found.iter().filter(is_its_entry).collect();
        ours.sort_by_key(|record| record["line"].as_u64());
        let theirs = std::fs::read_to_string(&reading).unwrap();
        assert_eq!(ours.len(), theirs.lines().count(), "{bundle}");
        for (record, line) in ours.into_iter().zip(theirs.lines()) {
            let entry: Value = serde_json::from_str(line).unwrap();
            assert_eq!(
                instant(record).unwrap().as_microsecond().to_string(),
                entry["__REALTIME_TIMESTAMP"],
                "{record}"
            );
            assert_eq!(record["message"], entry["MESSAGE"]);
        }
    }
}

#[test]
fn regular_and_compact_files_with_each_compression() {
    let (scratch, messages) = (Scratch::new(), messages());
    for compression in [Compression::None, Compression::Xz, Compression::Lz4, Compression::Zstd] {
        for compact in [false, true] {
            let found =
                records(&[&scratch.write("system.journal", journal::write(&messages, compression, compact))]);
            assert_eq!(column(&found, "message"), messages, "{compression:?}, compact: {compact}");
            assert_eq!(column(&found, "node"), ["node-a"; 3]);
            assert_eq!((text(&found[2]["kind"]), &found[2]["line"]), ("etcd.election", &3.into()));
            assert_eq!(instant(&found[0]).unwrap().as_microsecond() as u64, START);
        }
    }
}

#[test]
fn an_unclean_file_is_read_past_the_tail_that_its_header_gives() {
    let messages = messages();
    let mut file = journal::write(&messages, Compression::Zstd, true);
    let stale = journal::write(&messages[..1], Compression::Zstd, true);
    file[..256].copy_from_slice(&stale[..256]);
    // Still marked as online, with the unused part of the arena zeroed.
    file[16] = 1;
    file.resize(file.len() + 4096, 0);
    let scratch = Scratch::new();
    let path = scratch.write("system@0006-a1b2.journal~", file);
    assert_eq!(column(&records(&[&path]), "message"), messages);
    assert_eq!(analyze(&[&path])["coverage"]["complete"], true);
}

#[test]
fn a_message_of_several_lines_is_one_entry() {
    let messages = ["first line\nsecond line", ELECTION];
    let scratch = Scratch::new();
    let found =
        records(&[&scratch.write("system.journal", journal::write(&messages, Compression::None, false))]);
    assert_eq!(column(&found, "message"), messages);
    assert_eq!(found[1]["line"], 2);
}
