help-play = play
help-play-example = narikin play
