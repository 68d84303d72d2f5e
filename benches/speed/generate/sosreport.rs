//! The tar of a sosreport: a few large logs and listings among very many small files, in the order of their names.

use std::io::{self, Write};

use fastrand::Rng;
use tar::{Builder, EntryType, Header};

use super::logs::{self, Host, Log};
use super::vocabulary::{APISERVER, ETCD, JUJU, KUBELET, LISTING, Voice, WORKLOAD};

/// 2025-03-11 00:00 UTC, when the logs end.
const COLLECTED: u64 = 1_741_651_200;
/// A header and one block.
const SMALL_FILE_BYTES: u64 = 1024;
/// The size at which the kubelet rotates a container's log.
const POD_LOG_BYTES: u64 = 10 << 20;
const SETTINGS: [&str; 8] = ["uevent", "dev", "stat", "flags", "size", "state", "type", "limits"];

pub fn name(host: &Host) -> String {
    format!("sosreport-{}-2025-03-11-abcdefg", host.name)
}

/// Returns the number of log records.
pub fn write(out: &mut dyn Write, host: &Host, bytes: u64) -> io::Result<u64> {
    let percent = |share: u64| bytes * share / 100;
    let mut tar = Tar { builder: Builder::new(out), top: name(host), host, records: 0, streams: 0 };
    tar.link("date", "sos_commands/date/date")?;
    tar.file("etc/hostname", format!("{}\n", host.name))?;
    tar.file("etc/os-release", "NAME=\"Ubuntu\"\nVERSION_ID=\"24.04\"\nID=ubuntu\n")?;
    tar.file("etc/timezone", "Etc/UTC\n")?;
    tar.link("hostname", "sos_commands/host/hostname")?;
    tar.small_files("proc", percent(2))?;
    tar.listing("proc/kallsyms", percent(6))?;
    tar.file("sos_commands/date/date", "Tue Mar 11 00:00:00 UTC 2025\n")?;
    tar.log("sos_commands/etcd/journalctl_--no-pager_--unit_etcd", &ETCD, percent(3))?;
    tar.file("sos_commands/host/hostname", format!("{}\n", host.name))?;
    tar.log("sos_commands/kubernetes/journalctl_--no-pager_--unit_kube-apiserver", &APISERVER, percent(8))?;
    tar.log("sos_commands/kubernetes/journalctl_--no-pager_--unit_kubelet", &KUBELET, percent(5))?;
    tar.records_of("sos_commands/logs/journalctl_--no-pager", |out| logs::journal(out, host, percent(20)))?;
    tar.listing("sos_commands/process/lsof_-b_M_-n_-l", percent(10))?;
    tar.small_files("sys/devices/virtual", percent(8))?;
    tar.log("var/log/juju/unit-k8s-0.log", &JUJU, percent(6))?;
    let pods = percent(12).div_ceil(POD_LOG_BYTES).max(4);
    for pod in 0..pods {
        let path = format!("var/log/pods/shop_web-{pod}_{pod:08x}-0000-4000-8000-000000000000/web/0.log");
        tar.log(&path, &WORKLOAD, percent(12) / pods)?;
    }
    tar.records_of("var/log/syslog", |out| logs::syslog(out, host, percent(20)))?;
    tar.file("version.txt", "sos report: 4.8.2\n")?;
    tar.builder.finish()?;
    Ok(tar.records)
}

struct Tar<'a> {
    builder: Builder<&'a mut dyn Write>,
    top: String,
    host: &'a Host,
    records: u64,
    streams: u64,
}

impl<'a> Tar<'a> {
    fn file(&mut self, path: &str, content: impl AsRef<[u8]>) -> io::Result<()> {
        let content = content.as_ref();
        let mut header = header(EntryType::Regular, content.len());
        self.builder.append_data(&mut header, format!("{}/{path}", self.top), content)
    }

    fn link(&mut self, path: &str, target: &str) -> io::Result<()> {
        self.builder.append_link(&mut header(EntryType::Symlink, 0), format!("{}/{path}", self.top), target)
    }

    fn records_of(
        &mut self,
        path: &str,
        write: impl FnOnce(&mut dyn Write) -> io::Result<u64>,
    ) -> io::Result<()> {
        let mut content = Vec::new();
        self.records += write(&mut content)?;
        self.file(path, content)
    }

    fn new_stream(&mut self, voice: &Voice) -> Log<'a> {
        self.streams += 1;
        Log::new(self.host, &[voice], self.streams)
    }

    fn log(&mut self, path: &str, voice: &Voice, bytes: u64) -> io::Result<()> {
        let mut log = self.new_stream(voice);
        self.records_of(path, |out| log.fill(out, bytes))
    }

    fn listing(&mut self, path: &str, bytes: u64) -> io::Result<()> {
        let mut content = Vec::new();
        self.new_stream(&LISTING).fill(&mut content, bytes)?;
        self.file(path, content)
    }

    fn small_files(&mut self, folder: &str, bytes: u64) -> io::Result<()> {
        let mut rng = Rng::with_seed(self.host.seed);
        (0..(bytes / SMALL_FILE_BYTES) as usize).try_for_each(|index| {
            let path = format!("{folder}/{}/{}", index / SETTINGS.len(), SETTINGS[index % SETTINGS.len()]);
            self.file(&path, format!("{}\n", rng.u16(..)))
        })
    }
}

fn header(kind: EntryType, size: usize) -> Header {
    let mut header = Header::new_gnu();
    header.set_entry_type(kind);
    header.set_size(size as u64);
    header.set_mode(0o644);
    header.set_mtime(COLLECTED);
    header
}
