//! Juju's names for its agents.

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_app(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_lowercase())
        && name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-')
}

/// `k8s/0`.
pub fn is_unit(name: &str) -> bool {
    name.split_once('/').is_some_and(|(app, number)| is_app(app) && is_number(number))
}

/// `2` or `2/lxd/5`.
pub fn is_machine(name: &str) -> bool {
    name.split('/')
        .enumerate()
        .all(|(index, part)| if index % 2 == 0 { is_number(part) } else { matches!(part, "lxd" | "kvm") })
}

/// `db-k8s-2`, as in a tag or a pod's name, to `db-k8s/2`.
pub fn unit_of(hyphenated: &str) -> Option<String> {
    let (app, number) = hyphenated.rsplit_once('-')?;
    (is_app(app) && is_number(number)).then(|| format!("{app}/{number}"))
}

/// A unit's name, from its name or its tag.
pub fn unit_named(name: &str) -> String {
    name.strip_prefix("unit-").and_then(unit_of).unwrap_or_else(|| name.to_owned())
}

#[derive(Debug, PartialEq, Eq)]
pub enum Agent {
    Unit(String),
    Machine(String),
    /// A controller, model or application agent, which has only its tag.
    Other(String),
}

impl Agent {
    pub fn from_tag(tag: &str) -> Option<Self> {
        match tag.split_once('-')? {
            ("unit", rest) => unit_of(rest).map(Self::Unit),
            ("machine", rest) => Some(rest.replace('-', "/")).filter(|id| is_machine(id)).map(Self::Machine),
            _ => Some(Self::Other(tag.to_owned())),
        }
    }
}
