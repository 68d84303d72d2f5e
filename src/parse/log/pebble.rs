//! Pebble, in the containers of Kubernetes charms: `2026-05-07T08:52:09.456Z [postgresql] …`.

use super::{Header, Layer, level_named};
use crate::parse::timestamp::Lead;

const MAX_SERVICE_NAME: usize = 64;

pub fn after_time<'a>(lead: &Lead<'a>) -> Option<Header<'a>> {
    (lead.fraction_digits == 3 && lead.text.ends_with('Z')).then_some(())?;
    let inside = lead.rest.strip_prefix(" [")?;
    let close = memchr::memchr(b']', inside.as_bytes()).filter(|&len| len <= MAX_SERVICE_NAME)?;
    let (program, rest) = (&inside[..close], &inside[close + 1..]);
    if level_named(program).is_some() {
        return None;
    }
    Some(Header { program, ..Header::at(lead, Layer::Runtime, rest.strip_prefix(' ').unwrap_or(rest)) })
}
