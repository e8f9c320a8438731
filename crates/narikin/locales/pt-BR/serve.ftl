help-serve = serve
help-serve-example = narikin serve
