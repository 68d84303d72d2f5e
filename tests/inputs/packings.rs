//! The findings do not depend on how a case is packed, encoded, ordered or run.

use serde_json::Value;

use crate::support::assert_no_faults;
use crate::support::case::{Case, SPLIT_CLUSTER, entries, input_folder};
use crate::support::json::{root_causes, verdict};
use crate::support::pack::{Tree, bzip2, gzip, xz, zstd};
use crate::support::run::{Scratch, analyze, bundlescope, finish, run};

type Recode = fn(&[u8]) -> Vec<u8>;

fn difference(what: &str, found: &Value, wanted: &Value) -> Option<String> {
    assert!(!root_causes(wanted).is_empty());
    let (found, wanted) = (verdict(found), verdict(wanted));
    (found != wanted).then(|| format!("{what}: {found:#?}, wanted {wanted:#?}"))
}

#[test]
fn every_packing_gives_the_same_findings() {
    let (tree, wanted) = (Tree::read(SPLIT_CLUSTER), analyze(&[SPLIT_CLUSTER]));
    let tar = tree.tar();
    let (front, back) = tar.split_at(tar.len() / 2);
    let holding = |content: Vec<u8>| Tree::default().file("attachment", content);
    let packings = [
        ("tar", tar.clone()),
        ("tar in reverse order", tree.clone().reversed().tar()),
        ("tar with ./", tree.clone().under(".").tar()),
        ("tar with leading folders", tree.clone().under("home/ubuntu/my ticket").tar()),
        ("gzip", gzip(&tar)),
        ("xz", xz(&tar)),
        ("zstd", zstd(&tar)),
        ("bzip2", bzip2(&tar)),
        ("two gzip streams", [gzip(front), gzip(back)].concat()),
        ("two xz streams", [xz(front), xz(back)].concat()),
        ("two zstd frames", [zstd(front), zstd(back)].concat()),
        ("two bzip2 streams", [bzip2(front), bzip2(back)].concat()),
        ("zip", tree.zip()),
        ("tar.xz in a zip", holding(xz(&tar)).zip()),
        ("zip in a tar.gz", gzip(&holding(tree.zip()).tar())),
        ("compressed twice", gzip(&xz(&tar))),
    ];
    let (scratch, mut faults) = (Scratch::new(), Vec::new());
    for (name, packed) in packings {
        // The file's name says nothing true.
        faults.extend(difference(name, &analyze(&[&scratch.write("upload.txt", &packed)]), &wanted));
        if name == "zip" || name == "xz" {
            let piped = finish(&mut bundlescope(&["analyze", "--format", "json", "-"]), &packed);
            faults.extend(difference(&format!("{name} on standard input"), &piped.json(), &wanted));
        }
    }
    assert_no_faults(&faults);
}

fn utf16(text: &[u8], unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{}", String::from_utf8_lossy(text)).encode_utf16().flat_map(unit).collect()
}

fn crlf(text: &[u8]) -> Vec<u8> {
    String::from_utf8_lossy(text).replace('\n', "\r\n").into_bytes()
}

#[test]
fn every_encoding_gives_the_same_findings() {
    let encodings: [(&str, Recode); 8] = [
        ("CRLF", crlf),
        ("byte-order mark", |text| [b"\xef\xbb\xbf", text].concat()),
        ("UTF-16 LE with CRLF", |text| utf16(&crlf(text), u16::to_le_bytes)),
        ("UTF-16 BE", |text| utf16(text, u16::to_be_bytes)),
        ("invalid UTF-8", |text| [b"caf\xe9 \xc3\x28\n\n", text].concat()),
        ("NUL runs", |text| [&[0; 700], text, &[0; 4096]].concat()),
        ("no final newline", |text| text.trim_ascii_end().to_vec()),
        ("colour", |text| {
            let coloured = String::from_utf8_lossy(text).replace("ERROR", "\x1b[91mERROR\x1b[0m");
            coloured.replace("active", "\x1b[32mactive\x1b[0m").into_bytes()
        }),
    ];
    let mut faults = Vec::new();
    for case in
        ["report-k8s-split-brain", "report-etcd-peer-url-loopback", "report-charm-pre-upgrade-check-failed"]
    {
        let (folder, scratch) = (input_folder(case), Scratch::new());
        let wanted = analyze(&[&folder]);
        for (name, recode) in encodings {
            let recoded = Tree::read(&folder).recoded(recode).unpack(scratch.path("input"));
            faults.extend(difference(&format!("{case}, {name}"), &analyze(&[&recoded]), &wanted));
        }
    }
    assert_no_faults(&faults);
}

#[test]
fn order_jobs_zone_and_locale_change_no_byte() {
    let cases =
        ["lab-etcd-cluster-id-mismatch", "report-k8s-split-brain"].map(|name| Case::named(name).inputs);
    for inputs in cases.into_iter().chain([entries(SPLIT_CLUSTER)]) {
        let mut paths: Vec<_> = inputs.iter().map(String::as_str).collect();
        for command in [["analyze", "--format", "json"], ["timeline", "--format", "jsonl"]] {
            let wanted = run(&[&command[..], &paths].concat());
            assert!(wanted.code == Some(0) && !wanted.stdout.is_empty(), "{}", wanted.stderr);
            for (jobs, zone, locale) in
                [("1", "Pacific/Kiritimati", "de_DE.UTF-8"), ("5", "America/St_Johns", "C")]
            {
                paths.rotate_left(1);
                let mut command = bundlescope(&[&command[..], &paths, &["--jobs", jobs]].concat());
                let found = finish(command.env("TZ", zone).env("LC_ALL", locale), b"");
                let differing =
                    found.stdout.lines().zip(wanted.stdout.lines()).find(|(found, wanted)| found != wanted);
                assert!(found.stdout == wanted.stdout, "{command:?}: {differing:#?}");
            }
        }
    }
}
