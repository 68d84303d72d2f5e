//! Lines that a log tool adds around the records.

use crate::model::scan::Dateline;
use crate::parse::timestamp;

#[derive(Debug)]
pub enum Marker {
    /// A header that gives the date of the records near it.
    Dateline(Dateline),
    /// The records that follow are from another boot.
    Boot,
    /// Says nothing of the system: `-- No entries --`, or the journal's catalogue text.
    Filler,
}

pub fn read(line: &str) -> Option<Marker> {
    let dateline = |text| {
        let lead = timestamp::leading(text)?;
        Some(Marker::Dateline(Dateline { near: lead.stamp, offset: lead.offset }))
    };
    if let Some(created) = line.strip_prefix("Log file created at: ") {
        return dateline(created);
    }
    if ["░░", "Running on machine: ", "Binary: Built with ", "Log line format: "]
        .iter()
        .any(|start| line.starts_with(start))
    {
        return Some(Marker::Filler);
    }
    let text = line.strip_prefix("-- ").or((line == "--").then_some(""))?;
    if text.starts_with("Reboot --") || (text.starts_with("Boot ") && text.ends_with(" --")) {
        return Some(Marker::Boot);
    }
    let end = [", end at ", ", ends at ", " begin at ", " begins at "]
        .iter()
        .find_map(|words| text.split_once(words));
    end.and_then(|(_, time)| dateline(time)).or(Some(Marker::Filler))
}
