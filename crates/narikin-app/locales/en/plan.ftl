plan-heading = Today’s fifteen minutes
plan-mistakes = { $count ->
        [0] Your mistakes are reviewed
        [1] Put 1 mistake right
       *[other] Put { $count } mistakes right
    }
plan-mistakes-note = Positions from your own games.
plan-lesson = Next lesson: { $lesson }
plan-lesson-done = You have just finished “{ $lesson }”.
plan-problems = Solve { $count } puzzles
plan-problems-note = Chosen to fit your rating.
plan-theme = { $count } puzzles: { $theme }
plan-theme-note = The theme that you have missed most of late.
plan-problems-done = { $count } done so far.
suggest-few = A few games will show which level suits you.
suggest-top = You keep winning, and there is no higher level.
suggest-bottom = This is the gentlest game there is. The lessons will help.

progress-link = Your progress
progress-title = Your progress
progress-ladder = Against the computer
progress-level = Level { $level }
progress-below = Below level 1
progress-ladder-note = The level at which you would win about half your games. Even games counted: { $count }. It is not a kyu or dan rank.
progress-no-games = Finish a game against the computer, with no handicap, to be placed among its levels.
progress-puzzles = Puzzle rating
progress-solved = Problems solved without help: { $count }.
progress-no-puzzles = Solve a few puzzles, and your rating and themes will appear here.
progress-themes = Themes
progress-themes-note = How often you solve each, from your first try to your latest. Choose one to practise it.
progress-share = { $solved } of { $tries }
progress-weakest = Most missed of late
progress-lessons = Lessons finished: { $count }
progress-days-ago = { $days ->
        [0] Within a day
        [1] 1 day ago
       *[other] { $days } days ago
    }
