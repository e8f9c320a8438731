help-values = valores: { $values }
help-default = padrão: { $values }

usage-unknown-command = Não existe o comando “{ $name }”.
usage-unknown-argument = “{ $arg }” não era esperado aqui.
usage-missing = Falta informar: { $arg }.
usage-conflict = { $arg } não pode ser usado com { $other }.
usage-needs-value = { $arg } precisa de um valor.
usage-bad-value = { $arg } não pode ser “{ $value }”.
usage-did-you-mean = você quis dizer { $values }?
usage-cause = { $values }
usage-see-help = Acrescente --help para ver como usar.
