people-nameless = No name yet
people-unfit-name = A name needs from 1 to { $limit } characters, on one line.
people-name-taken = There is already someone called { $name }.
people-unknown = No one here is called { $name }. There are: { $known }.
help-narikin-person = Whose games and progress to use, on a shared computer
