help-mate = mate
help-mate-example = narikin mate
