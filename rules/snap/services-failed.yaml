format: 1
id: snap/services-failed
severity: error
about: >-
  snapd starts a snap's services as the last step of an install or refresh, and undoes the change if one of them fails. Its message
  names the unit, and only that unit's journal has the reason.
log: &lines
  - 'Job for (?<service>snap\.(?<snap>[\w-]+)\.[\w-]+)\.service failed because(?<late> a timeout was exceeded)?'
  - 'Start snap "(?<snap>[\w-]+)".* services \((systemctl command )?\[start (?<service>snap\.[\w.-]+?)\.service\] failed'
output: *lines
alone: symptom
failing: service
follows: [host, snapd]
causes: [snap/hook-failed]
when: excerpt
gives_way: 2

detect:
  - where: it.late != ''
    alone: root-cause
    confidence: possible
    title: The service {{ service }} on {{ node }} did not finish starting in time
    observed: >-
      It did not exit with an error: systemd ended it at its start time-out. So it was waiting on something slow or unreachable,
      such as a download or another service.
  - where: it.late == ''

title: The service {{ service }} on {{ node }} did not start
remedy: Read the unit's last lines, mend what they name, and repeat the command. The journal keeps them even if snapd undid the change.
collect:
  - {command: "sudo journalctl --no-pager -n 100 -u {{ service }}", reason: Says why the service did not start.}

tests:
  - name: an install is undone
    input: |
      error: cannot perform the following tasks:
      - Start snap "ledger" (41) services (systemctl command [start snap.ledger.db.service] failed with exit status 1)
    expect: symptom
    says: [snap.ledger.db]
  - name: a start
    input: |
      Mar 04 10:00:00 node-a systemd[1]: Started Service for snap application ledger.db.
    expect: nothing
  - name: a start that hangs
    input: |
      $ sudo snap start ledger
      Job for snap.ledger.sync.service failed because a timeout was exceeded.
    expect: root-cause
    says: [in time]
