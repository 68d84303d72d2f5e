use crate::support::{files_in, folder_with, quota_line, run_in};

/// A way of writing a secret, with `@@` in the place of the part that must not be printed.
const SECRETS: [(&str, &str); 14] = [
    ("password=@@", "hunter2hunter2"),
    ("{\"admin-password\": \"@@\"}", "correct horse battery"),
    ("Authorization: Bearer @@", "c2VjcmV0LWJlYXJlcg"),
    ("microk8s join 192.0.2.1:25000/@@", "92b2db237428470dc4fcfc4ebbd9dc81"),
    ("k8s join-cluster @@", "eyJzZWNyZXQiOiJtYWRlLXVwLWZvci10ZXN0cyJ9"),
    ("kubeadm join --token abcdef.@@", "0123456789abcdef"),
    ("jwt @@", "eyJhbGciOiJub25lIn0.eyJzdWIiOiJ0ZXN0In0.c2lnbmF0dXJl"),
    ("repo1-s3-key-secret=@@", "made/UP+secret0key"),
    ("using @@", "AKIAMADEUPFORTESTS00"),
    ("postgres://app:@@@db.example.org/app", "s3cr3t-in-url"),
    ("-----BEGIN RSA PRIVATE KEY-----\\n@@\\n-----END RSA PRIVATE KEY-----", "TWFkZVVwS2V5Qm9keQ"),
    ("client-key-data: @@", "bWFkZS11cC1rZXktZGF0YQ=="),
    ("macaroon=@@", "AgEEanVqdQIEdGVzdA"),
    ("--password @@", "flagged-secret"),
];

/// Every output for a log in which `planted` is in a cited line, in its context and in an unexplained error.
fn outputs(planted: &[String], flags: &[&str]) -> Vec<(String, String)> {
    let quota = quota_line("node-a", "2024-05-07");
    let (header, _) = quota.split_once("alarm").unwrap();
    let lines =
        |text: &String| format!("{header}before {text}\n{quota} {text}\n{header}failed to use {text}\n");
    let folder = folder_with(&[("in/syslog", &planted.iter().map(lines).collect::<String>())]);
    let mut outputs = Vec::new();
    for command in [
        "analyze in -v",
        "analyze in -v --format json",
        "analyze in -v --format markdown",
        "analyze in --format html",
        "timeline in --all",
        "timeline in --all --format jsonl",
        "timeline in --all --format csv",
        "facts in",
        "facts in --table etcd.alarm --format json",
        "show in/syslog",
        "rules why etcd/quota-exceeded in",
        "batch in --out out --html",
    ] {
        let run = run_in(&folder, &[&command.split(' ').collect::<Vec<_>>(), flags].concat());
        assert_eq!(run.code, 0, "{command}: {}", run.stderr);
        outputs.push((command.to_owned(), run.stdout + &run.stderr));
    }
    outputs.extend(files_in(&folder.path().join("out")));
    outputs
}

#[test]
fn no_kind_of_secret_reaches_any_output() {
    for (form, secret) in SECRETS {
        for (name, output) in outputs(&[form.replacen("@@", secret, 1)], &[]) {
            assert!(!output.contains(&secret[..12]), "{name} shows {form}:\n{output}");
            if name == "analyze in -v --format json" {
                assert!(output.contains("[REDACTED]") && output.contains("8e9e05c52164694d"), "{output}");
            }
        }
    }
}

#[test]
fn no_redact_shows_them() {
    let outputs = outputs(&SECRETS.map(|(form, secret)| form.replacen("@@", secret, 1)), &["--no-redact"]);
    let (_, shown) = outputs.iter().find(|(name, _)| name == "show in/syslog").unwrap();
    assert!(SECRETS.iter().all(|(_, secret)| shown.contains(secret)));
}

#[test]
fn an_error_message_masks_a_secret_in_a_path() {
    let refused = run_in(folder_with(&[]), &["analyze", "https://app:s3cr3t-in-url@example.org/report"]);
    assert!(refused.code == 2 && refused.stderr.contains("[REDACTED]") && !refused.stderr.contains("s3cr3t"));
}

#[test]
fn markup_and_control_codes_stay_text() {
    let hostile = "</script><img src=x onerror=alert(1)> ``` @octocat \x1b]0;title\x07 \x1b[2J \u{202e}txet";
    for (name, output) in outputs(&[hostile.to_owned()], &[]) {
        assert!(!output.contains(['\x1b', '\x07', '\u{202e}']), "{name}");
        assert!(
            !(name.ends_with(".html") || name.ends_with("format html")) || !output.contains("<img"),
            "{name}"
        );
        if name.ends_with("markdown") {
            let mut fence = None;
            for line in output.lines() {
                let ticks = line.bytes().take_while(|&byte| byte == b'`').count();
                match fence {
                    None if ticks >= 3 => fence = Some(ticks),
                    Some(opening) if ticks >= opening => fence = None,
                    None => assert!(!line.contains("@octocat") && !line.contains("<img"), "{line}"),
                    Some(opening) => assert!(!line.contains(&"`".repeat(opening)), "{line}"),
                }
            }
            assert!(fence.is_none() && output.contains("@octocat"));
        }
    }
}

#[test]
fn a_message_cannot_start_a_formula() {
    let folder = folder_with(&[("syslog", "May 07 10:52:09 node-a app[1]: =HYPERLINK(1)\n")]);
    let csv = run_in(&folder, &["timeline", "syslog", "--all", "--format", "csv"]).ok();
    assert!(csv.contains("'=HYPERLINK(1)"), "{csv}");
}

#[test]
fn a_value_cannot_add_shell_syntax_or_markup_to_a_suggested_command() {
    let rule = crate::support::run(&["rules", "new", "acme/widget"]).ok().replace("\\w+", ".+");
    let line = "May 07 10:52:09 node-a widgetd[81]: widget a;$(reboot)`id`|<b>@octocat stopped answering\n";
    let folder =
        folder_with(&[("r.yaml", &rule), ("log", &format!("{line}{}", line.replace(":52:", ":53:")))]);
    let report = run_in(&folder, &["analyze", "log", "--rules", "r.yaml", "--format", "json"]).json();
    for key in ["remedy", "confirm"] {
        let command = report["findings"][0][key].as_str().unwrap();
        assert!(command.contains("widgetctl") && !command.contains(['$', ';', '|']), "{command}");
    }
    let comment = run_in(&folder, &["analyze", "log", "--rules", "r.yaml", "--format", "markdown"]).ok();
    let title = comment.lines().next().unwrap();
    assert!(title.contains("octocat") && !title.contains("<b>") && !title.contains("@octocat"), "{title}");
}

/// Forms that span lines or words, with `@@` in the place of a secret that is too plain to be remembered.
const APART: [&str; 24] = [
    "{'db_pass': '@@'}",
    "[('user', 'a'), ('password', '@@')]",
    "{\"name\":\"DB_PASSWORD\",\"value\":\"@@\"}",
    "\n    - name: DB_PASSWORD\n      value: @@",
    "\n  {\n    \"name\": \"API_TOKEN\",\n    \"value\": \"@@\"\n  }",
    "Env:[]EnvVar{EnvVar{Name:DB_PASSWORD,Value:@@,ValueFrom:nil,},}",
    "Env:[{Name:S3_SECRET_KEY Value:@@ ValueFrom:nil}]",
    "{User:admin Password:@@ Host:db}",
    "\n  password: |\n    @@",
    "\n  ssh-key: |-\n    first\n    @@",
    "['mysql', '-u', 'root', '-p@@']",
    "['rabbitmqctl', 'add_user', 'nova', '@@']",
    "redis-cli -h 192.0.2.1 -a @@ ping",
    "keytool -import -storepass @@ -noprompt",
    "openssl pkcs12 -export -passout pass:@@",
    "ldapsearch -x -D cn=admin -w @@",
    "ipmitool -U admin -P @@ power status",
    "echo 'ubuntu:@@' | sudo chpasswd",
    "connect('admin:@@@192.0.2.1:3306')",
    "dial root:@@@tcp(db:3306)/app",
    "postgresql://rel:a/@@@192.0.2.1/db",
    "ALTER ROLE operator PASSWORD '@@';",
    "Server=db;Uid=app;Pwd=@@;",
    "X-Vault-Token: @@",
];

#[test]
fn the_end_of_a_key_is_no_context_of_a_lead() {
    let key = "-----BEGIN RSA PRIVATE KEY-----\nTWFkZVVwS2V5Qm9keQ\nZW5k\n-----END RSA PRIVATE KEY-----";
    let folder =
        folder_with(&[("log", &format!("{key}\nMay 07 10:52:09 node-a gizmod[7]: failed to load\n"))]);
    let page = run_in(&folder, &["analyze", "log", "--format", "html"]).ok();
    assert!(page.contains("-----END") && !page.contains("ZW5k"));
}

#[test]
fn a_secret_apart_from_its_name_or_among_arguments_reaches_no_output() {
    let secret = |index: usize| format!("swordfish{}", char::from(b'a' + index as u8));
    let planted: Vec<_> =
        APART.iter().enumerate().map(|(index, form)| form.replacen("@@", &secret(index), 1)).collect();
    for (name, output) in outputs(&planted, &[]) {
        let shown = APART.iter().enumerate().filter(|(index, _)| output.contains(&secret(*index)));
        assert_eq!(Vec::from_iter(shown), [], "{name}");
    }
}

#[test]
fn show_masks_a_value_whose_name_is_in_the_piece_before() {
    let settings = format!("- name: DB_PASSWORD\n  value: {}\n", "swordfish".repeat(20)).repeat(6000);
    let shown = run_in(folder_with(&[("pod.yaml", &settings)]), &["show", "pod.yaml"]).ok();
    assert_eq!((shown.lines().count(), shown.matches("swordfish").count()), (12_000, 0));
}

#[test]
fn a_value_found_once_is_masked_wherever_else_it_stands_in_the_case() {
    let (quota, secret) = (quota_line("node-a", "2024-05-07"), "Zq81xLmw02Rt");
    let (header, _) = quota.split_once("alarm").unwrap();
    let bare = format!("{quota} {secret}\n{header}cannot log in with {secret} as postgres\n");
    let named = format!("{header}settings password={secret},user=a db_password=postgres\n");
    let folder =
        folder_with(&[("in/a.log", &bare), ("in/b.log", &named), ("both.log", &(bare.clone() + &named))]);
    for command in ["analyze in -v", "analyze in --format html", "timeline in --all", "show both.log:1 -C 1"]
    {
        let output = run_in(&folder, &command.split(' ').collect::<Vec<_>>()).ok();
        assert!(
            !output.contains(&secret[..6]) && output.contains("[REDACTED] as postgres"),
            "{command}: {output}"
        );
    }
    assert!(run_in(&folder, &["analyze", "in/a.log", "-v"]).ok().contains(secret));
}

#[test]
fn evidence_that_looks_like_a_secret_stays() {
    let evidence = "cannot read password: EOF\ncannot get macaroon: unauthorized\nmissing keys: password=None\n\
        --password is required\nautomountServiceAccountToken=false\ninvalid bearer token, token=expired\n\
        CannotPullContainerImageManifestErrorRetryLimitExceeded\nVolumeSource{HostPath:nil,Secret:nil,NFS:nil,}\n\
        pull https://registry:5000/app@sha256:0123abcd and nginx:1.25.3@sha256:0123abcd\n\
        EnvVar{Name:DB_PASSWORD,Value:,ValueFrom:&EnvVarSource{}}\n- name: TLS_KEY\n  value: /etc/tls/key.pem\n";
    assert_eq!(run_in(folder_with(&[("log", evidence)]), &["show", "log"]).ok(), evidence);
}
