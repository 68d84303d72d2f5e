//! Headings that tools print, which say what the lines below them are and whose.

use crate::parse::names::is_unit;

/// What a heading says of its section. Empty means unsaid.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Heading {
    pub command: String,
    pub host: String,
    pub model: String,
    pub unit: String,
    pub machine: String,
    pub pod: String,
    pub program: String,
    /// The section is a container's log, so every line of it is a program's.
    pub is_log: bool,
}

pub const CONTAINER_START: &str = "==== START logs for container ";
pub const CONTAINER_END: &str = "==== END logs for container ";

/// The markers of `kubectl cluster-info dump`, and the `==> name <==` of `tail` and `minikube logs`.
pub fn banner(line: &str) -> Option<Heading> {
    if let Some(rest) = line.strip_prefix(CONTAINER_START) {
        let (program, pod) = rest.trim_end_matches([' ', '=']).split_once(" of pod ")?;
        return Some(Heading {
            pod: pod.to_owned(),
            program: program.to_owned(),
            is_log: true,
            ..Heading::default()
        });
    }
    if line.starts_with(CONTAINER_END) {
        return Some(Heading::default());
    }
    let name = line.trim_start_matches("* ").strip_prefix("==> ")?.trim_end().strip_suffix(" <==")?;
    let container = name.split_once(" [").map_or("", |(program, _)| program);
    Some(Heading { command: name.to_owned(), program: container.to_owned(), ..Heading::default() })
}

/// Whether `kubectl logs` prints `line` in place of the pod's log.
pub fn is_refusal_of_logs(line: &str) -> bool {
    ["Error from server", "The connection to the server ", "Unable to connect to the server"]
        .iter()
        .any(|opening| line.starts_with(opening))
}

/// `k8s/0:` on a line of its own, as `juju exec` and `juju run` print it.
pub fn unit_heading(line: &str) -> Option<&str> {
    line.trim_end().strip_suffix(':').filter(|name| is_unit(name))
}

/// Whether `line` opens the output of `juju status`, which is about a whole model whatever heading is above it.
pub fn opens_juju_status(line: &str) -> bool {
    let is_table =
        || line.strip_prefix("Model ").is_some_and(|rest| rest.trim_start().starts_with("Controller "));
    line.trim_end() == "model:" || line.starts_with("{\"model\":{") || is_table()
}

/// The unit of the result that `text` starts with. Juju 2's `juju run` names it after the output.
pub fn unit_of_result(text: &str) -> Option<&str> {
    const MAX_LINES: usize = 2000;
    ["- Stdout:", "- Stderr:", "- ReturnCode:"].iter().any(|key| text.starts_with(key)).then_some(())?;
    let mut result =
        text.lines().skip(1).take(MAX_LINES).take_while(|line| line.is_empty() || line.starts_with(' '));
    result.find_map(|line| line.strip_prefix("  UnitId: ")).map(str::trim).filter(|name| is_unit(name))
}
