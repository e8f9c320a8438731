help-convert = convert
help-convert-example = narikin convert
