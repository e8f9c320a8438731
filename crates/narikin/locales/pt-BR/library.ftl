help-library = library
help-library-example = narikin library
