format: 1
noise:
  # Only the group's access to the file lags for some seconds after dqlite writes it.
  - 'open servers store: (open|stat) \S+/cluster\.yaml: '
  - 'Kubernetes configuration file is (group|world)-readable'
  - 'Do not enable or disable multiple addons in one command'
  - '"--mem" long option'
  - 'apparmor="DENIED" operation="capable".*capname="fsetid"'
  # snapd's routine checks.
  - 'cannot refresh( snap "[\w-]+")?: snap has no updates available'
  - 'cannot change mount namespace according to change'

wrappers:
  - '^error: cannot perform the following tasks:\s*$'
  - '^snap-update-ns failed with code'
  - '^An error occurred .*with .multipass.: returned exit code'

destructive:
  - 'microk8s[ .]uninstall'
