# A new rule. It passes `bundlescope rules check FILE` and `bundlescope rules test FILE` as it is.
# Change it a step at a time; `bundlescope rules why RULE_ID LOG --rules FILE` shows what it makes of a log.
format: 1
id: RULE_ID
severity: error # critical, error, warning or info
about: What the message means, and why it matters.
log: 'widget (?<widget>\w+) stopped answering' # named groups are variables
count: {at_least: 2, within: 5m}
lasts: while-logged # or event, or until-cleared

title: Widget {{ widget }} on {{ node }} stopped answering
remedy: Restart it with `widgetctl restart {{ widget }}`.
confirm: widgetctl status {{ widget }}

# Paste real lines here: one case that fires, and one that looks alike and must not.
tests:
  - name: it keeps failing
    input: |
      May 07 10:52:09 node-a widgetd[81]: widget blue stopped answering
      May 07 10:53:09 node-a widgetd[81]: widget blue stopped answering
    expect: root-cause
    says: [blue, node-a]
  - name: it fails once
    input: |
      May 07 10:52:09 node-a widgetd[81]: widget blue stopped answering
    expect: nothing
