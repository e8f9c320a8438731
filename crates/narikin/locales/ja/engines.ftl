help-engines = engines
help-engines-example = narikin engines
