//! One JSON object a line: zap, klog, Docker, the journal, Juju 4, and other loggers with a message and a time.

use super::{Escaping, Header, Layer, Stream, juju, level_named, level_of_priority};
use crate::model::scan::Level;
use crate::model::time::{Form, Stamp};
use crate::parse::cursor::offset_in;
use crate::parse::fields::raw;
use crate::parse::journal::service_of;
use crate::parse::timestamp;

pub fn read(line: &str) -> Option<Header<'_>> {
    let first_key = line.strip_prefix('{')?.trim_start().strip_prefix('"')?;
    if first_key.starts_with("level\"") || first_key.starts_with("ts\"") {
        return read_logger(line);
    }
    if first_key.starts_with("log\"") {
        return read_docker(line);
    }
    read_journal(line)
        .or_else(|| read_juju(line))
        .or_else(|| read_logger(line).filter(|header| header.level.is_some()))
}

fn timed<'a>(time: &'a str, layer: Layer, rest: &'a str) -> Header<'a> {
    match timestamp::from_epoch(time) {
        Some(stamp) => Header { layer, stamp, time_text: time, precise: true, rest, ..Header::default() },
        None => match timestamp::leading(time) {
            Some(lead) => Header::at(&lead, layer, rest),
            None => Header { layer, rest, ..Header::default() },
        },
    }
}

fn read_logger(line: &str) -> Option<Header<'_>> {
    let time = ["ts", "time", "timestamp", "@timestamp"].iter().find_map(|key| raw(line, key));
    let level = match raw(line, "level") {
        Some(name) => level_named(name),
        // klog gives information a verbosity and errors none.
        None if time.is_some() && raw(line, "msg").is_some() => {
            Some(if raw(line, "v").is_some() { Level::Info } else { Level::Error })
        }
        None => return None,
    };
    Some(Header { level, ..timed(time.unwrap_or_default(), Layer::Program, line) })
}

fn read_docker(line: &str) -> Option<Header<'_>> {
    let text = raw(line, "log")?;
    let after = line.get(offset_in(line, text)? + text.len()..)?;
    let stream = if raw(after, "stream") == Some("stderr") { Stream::Stderr } else { Stream::Stdout };
    let header = timed(raw(after, "time").unwrap_or_default(), Layer::Runtime, text);
    Some(Header { escaping: Escaping::Json, partial: !text.ends_with("\\n"), stream, ..header })
}

/// `journalctl -o json` puts a space before the colon in older releases.
fn journal_field<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    raw(line, key).or_else(|| {
        let (_, rest) = line.split_once(&format!("\"{key}\" : \""))?;
        Some(crate::parse::fields::quoted(rest))
    })
}

fn read_journal(line: &str) -> Option<Header<'_>> {
    let time_text = journal_field(line, "__REALTIME_TIMESTAMP")?;
    let field = |key| journal_field(line, key);
    let message = field("MESSAGE").unwrap_or_default();
    let is_list = offset_in(line, message).is_some_and(|start| line[..start].ends_with('['));
    Some(Header {
        layer: Layer::System,
        stamp: Stamp::new(Form::Instant, time_text.parse().ok()?),
        time_text,
        precise: true,
        level: field("PRIORITY").and_then(|digit| digit.parse().ok()).and_then(level_of_priority),
        host: field("_HOSTNAME").unwrap_or_default(),
        program: field("SYSLOG_IDENTIFIER").or_else(|| field("_COMM")).unwrap_or_default(),
        service: service_of(field("_SYSTEMD_UNIT").unwrap_or_default()),
        boot: field("_BOOT_ID").unwrap_or_default(),
        escaping: if is_list { Escaping::Bytes } else { Escaping::Json },
        rest: message,
        ..Header::default()
    })
}

fn read_juju(line: &str) -> Option<Header<'_>> {
    let header = Header {
        agent: raw(line, "entity")?,
        model: raw(line, "model-uuid").unwrap_or_default(),
        escaping: Escaping::Json,
        ..timed(raw(line, "timestamp")?, Layer::Program, raw(line, "message")?)
    };
    Some(juju::with_module(header, level_named(raw(line, "level")?)?, raw(line, "module")?))
}
