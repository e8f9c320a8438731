help-values = values: { $values }
help-default = default: { $values }

usage-unknown-command = There is no command “{ $name }”.
usage-unknown-argument = “{ $arg }” was not expected here.
usage-missing = Missing: { $arg }.
usage-conflict = { $arg } cannot be used with { $other }.
usage-needs-value = { $arg } needs a value.
usage-bad-value = { $arg } cannot be “{ $value }”.
usage-did-you-mean = did you mean { $values }?
usage-cause = { $values }
usage-see-help = Add --help to see how to use it.
