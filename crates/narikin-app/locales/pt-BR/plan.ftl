plan-heading = Os 15 minutos de hoje
plan-mistakes = { $count ->
        [0] Seus erros estão revisados
        [1] Corrija 1 erro seu
       *[other] Corrija { $count } erros seus
    }
plan-mistakes-note = Posições das suas partidas.
plan-lesson = Próxima lição: { $lesson }
plan-lesson-done = Você acabou de concluir “{ $lesson }”.
plan-problems = Resolva { $count } problemas
plan-problems-note = Escolhidos para a sua pontuação.
plan-theme = { $count } problemas: { $theme }
plan-theme-note = O tema em que você mais tem errado.
plan-problems-done = { $count ->
        [1] 1 feito até agora.
       *[other] { $count } feitos até agora.
    }
suggest-few = Algumas partidas vão mostrar qual é o seu nível.
suggest-top = Você continua vencendo, e não há nível mais alto.
suggest-bottom = Esta é a partida mais leve que há. As lições vão ajudar.

progress-link = Seu progresso
progress-title = Seu progresso
progress-ladder = Contra o computador
progress-level = Nível { $level }
progress-below = Abaixo do nível 1
progress-ladder-note = O nível em que você venceria cerca de metade das partidas. Partidas sem handicap consideradas: { $count }. Não é uma graduação em kyu ou dan.
progress-no-games = Termine uma partida sem handicap contra o computador para ver o seu lugar entre os níveis.
progress-puzzles = Pontuação nos problemas
progress-solved = Problemas resolvidos sem ajuda: { $count }.
progress-no-puzzles = Resolva alguns problemas, e a sua pontuação e os seus temas aparecem aqui.
progress-themes = Temas
progress-themes-note = Com que frequência você acerta cada um, da primeira tentativa à mais recente. Escolha um para treinar.
progress-share = { $solved } de { $tries }
progress-weakest = Onde você mais erra
progress-lessons = Lições concluídas: { $count }
progress-days-ago = { $days ->
        [0] Há menos de um dia
        [1] Há 1 dia
       *[other] Há { $days } dias
    }
