help-values = 指定できる値：{ $values }
help-default = 省略時：{ $values }

usage-unknown-command = 「{ $name }」というコマンドはありません。
usage-unknown-argument = 「{ $arg }」はここでは使えません。
usage-missing = { $arg } の指定が必要です。
usage-conflict = { $arg } は { $other } と同時には使えません。
usage-needs-value = { $arg } には値が必要です。
usage-bad-value = { $arg } に「{ $value }」は指定できません。
usage-did-you-mean = { $values } のことですか？
usage-cause = { $values }
usage-see-help = 使い方は --help で確認できます。
