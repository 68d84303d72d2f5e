//! Shell prompts, and what their commands say of the lines below them.

use std::sync::LazyLock;

use regex::bytes::{Regex, RegexBuilder};

use super::heading::Heading;
use crate::parse::names::{is_machine, is_unit};

static PROMPT: LazyLock<Regex> = LazyLock::new(|| {
    let forms = [
        r"(?:\([^)]*\) )?\[?[[:word:].-]+@(?<host>[[:word:].-]+)(?:[: ][^$#%]{0,120}?)?\]? ?[$#%] ?",
        r"\([^)]*@(?<host2>[[:word:].-]+)[^)]*\) ?[>$#] ",
        r"(?<host3>[[:word:].-]+):[~/][^ ]* ?[$#] ",
        r"(?:[^ ]+ )?(?:➜|❯|λ) +(?:[~/][^ ]* +)?",
        r"PS [^>]{0,120}> ",
        r"(?:[~/][^ ]* ?|\[[^\]]{1,60}\] ?|(?:ba)?sh-[0-9.]+)?\$ ",
        r"(?<bare>(?:[~/][^ ]* ?)?[#%] )",
    ];
    let pattern = format!("^ {{0,4}}(?:{})", forms.join("|"));
    RegexBuilder::new(&pattern).unicode(false).build().expect("the prompt pattern is valid")
});

/// Commands by which a `# ` line is told from a Markdown heading or a comment.
const COMMANDS: [&str; 44] = [
    "cat",
    "crictl",
    "ctr",
    "curl",
    "date",
    "df",
    "dmesg",
    "docker",
    "du",
    "etcdctl",
    "free",
    "grep",
    "head",
    "helm",
    "hostname",
    "ifconfig",
    "ip",
    "iptables",
    "journalctl",
    "juju",
    "k",
    "k3s",
    "k8s",
    "kubeadm",
    "kubectl",
    "less",
    "ls",
    "lsmod",
    "lsof",
    "lxc",
    "microk8s",
    "minikube",
    "modprobe",
    "netstat",
    "oc",
    "openssl",
    "ping",
    "ps",
    "snap",
    "ss",
    "sudo",
    "sysctl",
    "systemctl",
    "tail",
];

/// Clients whose output is about other machines than the one they run on.
const REMOTE_CLIENTS: [&str; 9] =
    ["kubectl", "k", "oc", "helm", "juju", "ssh", "lxc", "multipass", "minikube"];

pub fn prompt(line: &str) -> Option<Heading> {
    line.bytes().take(160).any(|byte| matches!(byte, b'$' | b'#' | b'%' | b'>' | 0x80..)).then_some(())?;
    let found = PROMPT.captures(line.as_bytes())?;
    let command = line.get(found.get_match().end()..)?.trim();
    let first = command.split(' ').find(|word| !word.contains('=')).unwrap_or_default();
    if found.name("bare").is_some() && !COMMANDS.contains(&first.split('.').next().unwrap_or_default()) {
        return None;
    }
    let host = ["host", "host2", "host3"]
        .iter()
        .find_map(|name| found.name(name))
        .map_or("", |host| &line[host.range()]);
    Some(for_command(command, host))
}

/// The heading for `command`, typed on `host`.
pub fn for_command(command: &str, host: &str) -> Heading {
    let words: Vec<&str> =
        command.split_whitespace().map(|word| word.strip_prefix("microk8s.").unwrap_or(word)).collect();
    let after = |verb: &'static str| words.iter().copied().skip_while(move |&word| word != verb).skip(1);
    let mut heading = Heading { command: command.to_owned(), ..Heading::default() };
    match words.iter().copied().find(|word| REMOTE_CLIENTS.contains(word)) {
        None => heading.host = host.to_owned(),
        Some("juju")
            if words
                .iter()
                .any(|&word| matches!(word, "ssh" | "exec" | "run" | "run-action" | "show-status-log")) =>
        {
            let target = after("juju")
                .map(|word| word.rsplit('=').next().unwrap_or(word))
                .find(|word| is_unit(word) || is_machine(word));
            heading.model = juju_model(after("juju")).unwrap_or_default().to_owned();
            match target {
                Some(unit) if is_unit(unit) => heading.unit = unit.to_owned(),
                Some(machine) => heading.machine = machine.to_owned(),
                None => {}
            }
        }
        Some("kubectl" | "k" | "oc") => {
            let pod = operand(after("logs")).unwrap_or_default();
            heading.pod = pod.strip_prefix("pod/").unwrap_or(pod).to_owned();
        }
        Some("ssh") => {
            heading.host = operand(after("ssh"))
                .and_then(|target| target.rsplit('@').next())
                .unwrap_or_default()
                .to_owned()
        }
        Some("lxc" | "multipass") => heading.host = operand(after("exec")).unwrap_or_default().to_owned(),
        Some(_) => {}
    }
    heading
}

/// The model that `-m` names before the target, without its controller and owner.
fn juju_model<'a>(words: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let mut own = words.take_while(|word| *word != "--" && !is_unit(word) && !is_machine(word));
    let flag = own.find(|word| matches!(*word, "-m" | "--model") || word.starts_with("--model="))?;
    flag.strip_prefix("--model=").or_else(|| own.next())?.rsplit([':', '/']).next()
}

/// The first word that is neither a flag nor a flag's value.
fn operand<'a>(mut words: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    loop {
        match words.next()? {
            "-n" | "--namespace" | "-c" | "--container" | "--tail" | "--since" | "-l" | "-i" | "-o" => {
                words.next();
            }
            word if word.starts_with('-') => {}
            word => return Some(word),
        }
    }
}

/// Whether the command goes on in the next line.
pub fn is_unfinished(command: &str) -> bool {
    command.ends_with('\\') || command.matches('\'').count() % 2 == 1
}
