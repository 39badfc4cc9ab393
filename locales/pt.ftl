### Model-written translation of en.ftl.

## Names

difficulty-easy = fácil
difficulty-medium = médio
difficulty-hard = difícil
category-adjectives = adjetivos
category-animals = animais
category-anime = anime
category-arts = artes
category-body = corpo
category-books = livros
category-cities = cidades
category-clothes = roupas
category-countries = países
category-famous = famosos
category-fantasy = fantasia
category-feelings = sentimentos
category-films = filmes
category-food = comida
category-games = jogos
category-hobbies = passatempos
category-holidays = festas
category-home = casa
category-ideas = ideias
category-idioms = expressões
category-jobs = profissões
category-landmarks = monumentos
category-music = música
category-musicians = músicos
category-nature = natureza
category-people = pessoas
category-places = lugares
category-plants = plantas
category-school = escola
category-science = ciência
category-space = espaço
category-sports = esportes
category-technology = tecnologia
category-time = tempo
category-tools = ferramentas
category-transport = transporte
category-tv = séries
category-verbs = verbos
aliases =
    films: filme cinema
    tv: série seriados televisão programas
    games: videogames videogame video-games
    anime: mangá mangás animes
    books: romances literatura livro
    musicians: cantores cantoras bandas
    famous: celebridades famosas personalidades pessoas-famosas
    landmarks: monumento pontos-turísticos maravilhas
    holidays: festa feriados festividades festivais datas-comemorativas
    animals: animal
    cities: cidade
    clothes: roupa
    countries: país
    hobbies: passatempo
    idioms: expressão
    jobs: profissão
    people: pessoa
    places: lugar
    sports: esporte
    tools: ferramenta
start-fillers = um uma uns umas o a os as outro outra outros outras algum alguma novo nova novos novas aleatório aleatória aleatórios aleatórias ao acaso jogo partida rodada palavra palavras forca por favor pfv pf novamente vez mais agora para pra mim nós de do da dos das com em sobre vamos bora jogar algo coisa rápido rápida rápidos rápidas obrigado obrigada valeu
clue-labels = dica pista ajuda
team-1 = Vermelho
team-2 = Azul
team-3 = Verde
team-4 = Amarelo

## The board

board-left =
    { $n ->
        [0] { $n } tentativas restantes
        [one] { $n } tentativa restante
       *[other] { $n } tentativas restantes
    }
board-guessed = já tentadas: { $letters }
board-tried = Letras já tentadas: { $letters }
board-wrong = Erros: { $guesses }
board-totals = Palavras: { $attempted } · vitórias: { $won } · derrotas: { $lost }
board-footer-totals = palavras: { $attempted }, vitórias: { $won }, derrotas: { $lost }
board-score = Resolvidas: { $solved } de { $of }
board-clue = Dica: { $clue }
board-daily = Palavra do dia { $date }
board-progress = Palavra { $word } de { $of }
board-setter = escolhida por { $who }
board-no-points = sem pontos
board-few-words = poucas palavras para valer pontos
board-list-readers = Moderadores podem ler esta lista, então ela não vale pontos para eles.
board-next-game = Próximo jogo { $when }
board-next-daily = Próxima palavra do dia { $when }
board-evil = 😈 do mal
board-clock = ⏱️ O tempo acaba { $when }
board-credits = Pontos: { $scores }.
credit = { $who } +{ $points } por { $letters }
credit-finish = { $who } +{ $points } por { $letters } e por completar a palavra
letters =
    { $n ->
        [0] { $n } letras
        [one] { $n } letra
       *[other] { $n } letras
    }
credits-doubled = Palavras médias contam em dobro.
credits-tripled = Palavras difíceis contam em triplo.
board-type-or-solve = Não há teclado para esta escrita. Chute com `{ $p }guess` ou use Resolver.
board-use-solve = Não há teclado para esta escrita. Use Resolver para um caractere ou para a palavra inteira.
board-won = 🎉 { $who } venceu! A palavra era **{ $word }**.
board-lost = 💀 Derrota: acabaram as vidas. A palavra era **{ $word }**.
board-abandoned = A palavra era **{ $word }**. Conta como derrota.
board-void = A palavra era **{ $word }**. Ninguém tinha chutado, então não conta.
plain-word =
    { $n ->
        [0] A palavra tem { $n } letras ocultas: { $spelled }.
        [one] A palavra tem { $n } letra oculta: { $spelled }.
       *[other] A palavra tem { $n } letras ocultas: { $spelled }.
    }
plain-blank = lacuna
plain-space = espaço
and-more = …e mais { $n }
earlier-guesses =
    { $n ->
        [one] …depois de { $n } palpite anterior:
       *[other] …depois de { $n } palpites anteriores:
    }

## What happened

started = Novo jogo!
started-by = { $who } escolheu uma palavra.
match-started = 🏁 O torneio começou!
evil-started = 😈 Eu trapaceio: troco de palavra para fugir dos seus palpites, mas nunca contradigo o tabuleiro.
match-word = Próxima palavra!
how-to-join = Toque em uma letra ou envie `{ $p }guess { $letter }`.
newcomer = { $who } Para entrar no jogo, envie `{ $p }guess { $letter }`. Depois, basta a letra sozinha.
still-running = Já tem um jogo em andamento:
guessed = { $who } chutou **{ $guess }**.
found =
    { $n ->
        [one] ✅ { $who } chutou **{ $letter }**: aparece uma vez.
       *[other] ✅ { $who } chutou **{ $letter }**: aparece { $n } vezes.
    }
missed = ❌ { $who } chutou **{ $guess }**: não foi dessa vez.
missed-word = ❌ { $who } chutou uma palavra errada.
solved = ✅ { $who } acertou a palavra inteira.
hint-clue = 💡 { $who } trocou uma vida pela dica.
hint-letter = 💡 { $who } trocou uma vida por uma letra: **{ $letter }**.
stopped = { $who } encerrou o jogo.
skipped = { $who } pulou esta palavra.
expired = ⌛ Faz tempo que ninguém chuta, então o jogo acabou.
out-of-time = ⏱️ Acabou o tempo!
autoplay-asleep = 💤 O jogo automático está tirando uma soneca. Aperte **Jogar** para acordá-lo.
not-deleted = ⚠️ Não consegui apagar essa mensagem: não tenho a permissão Gerenciar mensagens aqui. Apague você, por favor.
not-deleted-two-factor = ⚠️ Não consegui apagar essa mensagem: este servidor exige autenticação de dois fatores, e o dono do bot não a ativou. Apague você, por favor.
not-deleted-yet = ⚠️ Ainda não consegui apagar essa mensagem. Se ela continuar aí, apague-a, por favor.

## Controls and forms

button-solve = Resolver
button-letters = Letras
button-hint = Ajuda (1 vida)
button-skip = Pular
button-play = Jogar
button-help = Como jogar
button-again = Jogar de novo
button-rematch = Revanche
button-close = Fechar inscrições
button-withdraw = Cancelar o duelo
button-report = Relatório
button-end = Encerrar agora
button-own-score = Minha pontuação
button-next = Próxima palavra
button-share = Compartilhar
button-custom = Escolher uma palavra
button-add = Adicionar palavras
button-daily = Jogar a palavra do dia
button-practice = Começar o treino
button-show = Ver a lista
button-export = Baixar o arquivo
button-check = Ver como foi lido
button-preview = Dar uma olhada
button-import = Importar
button-cancel = Cancelar
button-undo = Desfazer
button-settings = Abrir as configurações
button-back = Voltar
button-type = Digitar um valor
button-default = Redefinir
button-this-channel = Só este canal
button-whole-server = Servidor inteiro
button-hangman-channel = Canal da forca
button-game-night = Noite de jogos
button-class = Turma
button-time-zone = Definir o fuso horário
button-start = Começar
button-undo-channel = Desfazer o canal
button-turn-on = Ativar aqui
button-reset = Zerar o ranking
button-remove = Tirar do ranking
button-forget = Apagar meus dados
button-no-powers = Ele não tem poderes lá
topic-rules = Regras
topic-games = Mais jogos
topic-scores = Pontuação
topic-moderators = Para moderadores
topic-match = Torneios
topic-config = Configurações
topic-words = Listas de palavras
menu-more = Mais letras: { $letters }
menu-letters = Letras: { $letters }
menu-language = 🌐 Idioma do servidor
private-prompt = Isso é privado, então aperte o botão.
form-custom = Escolha uma palavra secreta
form-phrase = Palavra ou frase
form-clue = Dica (opcional)
form-solve = Resolver
form-answer = A resposta inteira ou uma letra
form-add = Adicionar palavras
form-words = Uma por linha: palavra; dica
form-value = Novo valor
form-late = Demorou demais. Tente de novo.

## Statistics

stats-rate = Taxa de vitórias: { $rate }%
stats-streak = Sequência: { $current } (recorde: { $best })
stats-daily = Sequência diária: { $current } (recorde: { $best })
stats-duels = Duelos vencidos: { $won } · perdidos: { $lost }
stats-private = Palavras resolvidas em treinos e desafios: { $solved } de { $of }
record-player = **Estatísticas** · { $who }
record-server = **Estatísticas deste servidor**
record =
    Jogos: { $games }
    Vitórias: { $wins }
    Precisão: { $accuracy }%
    Palavras resolvidas: { $solved }
    Pontos: { $points }
points =
    { $n ->
        [0] { $n } pontos
        [one] { $n } ponto
       *[other] { $n } pontos
    }
top-week = **Melhores da semana**
top-month = **Melhores do mês**
top-all = **Melhores de todos os tempos**
top-last-week = **Melhores da semana passada**
top-last-month = **Melhores do mês passado**
top-daily = **Quem acertou a palavra de hoje**
top-daily-empty = Ninguém aqui acertou a palavra de hoje ainda. Tente `{ $p }hangman daily`.
top-empty = Ninguém pontuou ainda.
top-own = Sua posição: { $place }, com { $points }
top-unranked = Você ainda não tem pontos aqui.
top-reset-ask = Isso zera os rankings do servidor para sempre. Os jogadores mantêm suas estatísticas. Para continuar, aperte o botão ou use `{ $p }hangman top reset confirm`.
top-reset-done = Os rankings foram zerados.
top-remove-ask = Isso tira { $who } dos rankings do servidor para sempre. As estatísticas da pessoa são mantidas. Para continuar, aperte o botão ou repita o comando com `confirm`.
top-remove-done = Pronto: { $who } está fora dos rankings.
announcement = 📅 **A palavra do dia chegou!**
announcement-streak =
    { $n ->
        [one] 🔥 Sequência do servidor: { $n } dia
       *[other] 🔥 Sequência do servidor: { $n } dias seguidos
    }
announcement-nobody = Ninguém aqui jogou a de ontem.
announcement-yesterday = A de ontem foi resolvida aqui por { $solved } de { $played }.
new-champions =
    { $n ->
        [one] 🏆 O título mudou de mãos! **{ $names }** venceu a semana passada e agora tem o cargo { $role }.
       *[other] 🏆 Temos novos campeões! **{ $names }** venceram a semana passada e agora dividem o cargo { $role }.
    }
no-champion = 🏆 Não consegui transferir o cargo de campeão { $role }. { $why } Depois, defina `champion` de novo, e eu transfiro na hora.
announcement-refused = ⚠️ O Discord recusou a minha publicação diária aqui. Verifique as minhas permissões neste canal e o AutoMod. Vou tentar de novo a cada dia.
bans-title = **Pessoas banidas dos jogos daqui**
bans-none = Ninguém está banido aqui.
ban-ends = O banimento termina { $when }.
ban-has-no-end = O banimento vale até ser revogado.
banned = { $who } não pode mais jogar neste servidor. { $end }
unbanned = { $who } pode jogar de novo.
forget-ask = Isso apaga para sempre suas estatísticas, pontos, sequências e jogos privados, em todos os servidores. Os canais mantêm seus totais. Para continuar, aperte o botão ou use `{ $p }hangman forget confirm`.
forget-done = { $who }: tudo o que eu guardava sobre você foi apagado.
share-won = { $who } acertou a palavra do dia { $date } ({ $language }). Sequência: { $streak }
share-lost = { $who } tentou a palavra do dia { $date } ({ $language }).
standings = **Classificação após a palavra { $word } de { $of }**
standings-so-far = **Classificação até agora**
standings-next = Quem comanda o torneio avança com o botão ou com `{ $p }hangman next`.
standings-next-at = A próxima palavra vem { $when }.
joined-team = { $who } agora joga no time { $team }.
podium = 🏆 **Fim do torneio!**
match-nobody-guessed = Acabou mais cedo porque ninguém estava chutando.
match-nobody-moved-on = Acabou mais cedo porque ninguém avançou por um dia.
match-no-words-left = Acabou mais cedo porque não havia mais palavras.
match-turned-off = Acabou mais cedo porque o jogo da forca foi desativado aqui.
duel-with = ⚔️ { $who } desafia { $opponent } para um duelo!
duel-open = ⚔️ { $who } desafia todos para um duelo!
duel-how = Cada um recebe a mesma palavra no privado. Vence quem errar menos e, no empate, quem levar menos tempo. Termina { $when }.
duel-is-over = Este duelo já acabou.
duel-won = ⚔️ { $who } venceu o duelo!
duel-no-winner = ⚔️ Ninguém acertou a palavra do duelo.
duel-lapsed = ⚔️ Ninguém aceitou o desafio de { $who }, então não conta.
duel-word = A palavra era **{ $word }**.
duel-solved = ✅ Acertou! A palavra era **{ $word }**. O resultado sai no canal.
duel-left = desistiu
duel-lost = sem vidas
misses =
    { $n ->
        [0] { $n } erros
        [one] { $n } erro
       *[other] { $n } erros
    }
words =
    { $n ->
        [0] { $n } palavras
        [one] { $n } palavra
       *[other] { $n } palavras
    }
challenge-open = 🎯 { $who } desafia todos: { $words }!
challenge-with = 🎯 { $who } desafia { $opponent }: { $words }!
challenge-unnamed = 🎯 Um desafio: { $words }!
challenge-for-two = 🎯 Um desafio para dois: { $words }!
challenge-how = Cada um recebe as mesmas palavras no privado e joga no seu ritmo. Termina { $when }.
challenge-count = Jogadores: { $players } · terminaram: { $finished }
challenge-host-sees = Quem criou o desafio e os moderadores veem seus resultados.
challenge-private = Ninguém mais vê.
challenge-is-over = Este desafio já acabou.
challenge-solved = ✅ Acertou! A palavra era **{ $word }**.
challenge-result = 🏁 **Fim do desafio!**
challenge-words = As palavras: { $words }
score = { $solved } de { $of }
not-ranked = fora da classificação
own-score = **Sua pontuação: { $solved } de { $of }**
own-not-ranked = Você podia ler estas palavras, então fica fora da classificação.
own-missed = As palavras que você errou:
report = **Relatório**
report-erased = Participações apagadas a pedido de quem jogou: { $n }
report-unranks = Agora você viu as palavras, então ficará fora da classificação se jogar.
report-hides = As palavras que você ainda não terminou ficam de fora.
report-most-missed = **As menos acertadas**
report-word = **{ $word }**: não resolvida por { $missed } de { $of }
report-players = **Jogadores.** No arquivo, 1 é resolvida e 0 é não resolvida.
report-columns =
    nome
    menção
    posição
    resolvidas
    terminadas
    erros
    segundos

## Settings

config-title = **Configurações daqui**
config-from-default = (padrão)
config-from-server = (servidor)
config-from-parent = (canal principal)
config-from-channel = (este canal)
config-how = Mude uma com `{ $p }hangman config CHAVE VALOR`. Acrescente `here` para valer só neste canal. O valor `reset` desfaz a mudança.
group-rules = Regras
group-words = Palavras
group-people = Permissões
group-advanced = Avançado
group-matches = Torneios
group-schedule = Palavra do dia e jogo automático
own-style = Seus tabuleiros privados agora têm o estilo `{ $style }`, em todos os servidores. Com `plain`, `/hangman status` também fica privado.
own-style-none = Seus tabuleiros privados seguem o estilo de cada canal.
own-style-how = Use `{ $p }hangman me style` com `plain` para leitor de tela, `art` ou `reset`.
config-allowed = Valores aceitos: { $allowed }.
config-set-server = `{ $key }` agora é { $value } no servidor.
config-set-channel = `{ $key }` agora é { $value } neste canal.
config-reset-server = A configuração `{ $key }` foi redefinida no servidor.
config-reset-channel = A configuração `{ $key }` foi redefinida neste canal.
config-overridden = Este canal mantém o próprio valor até você usar `{ $p }hangman config { $key } reset here`.
ping-is-silent = Ainda não consigo notificar esse cargo. Permita que qualquer pessoa o mencione nas configurações do servidor, ou me dê a permissão Mencionar todos.
announce-is-off = Os jogos estão desativados nesse canal; só vou postar lá quando você ativar.
allowed-number = de { $min } a { $max }
allowed-or = de { $min } a { $max }, ou `{ $word }`
allowed-timeout = de 1 minuto a 7 dias, como `30m`, `2h` ou `1 day`
allowed-prefix =
    { $max ->
        [one] de 1 a { $max } letra, número ou sinal como `!`, `?` ou `$`
       *[other] de 1 a { $max } letras, números ou sinais como `!`, `?` ou `$`
    }
allowed-role = a menção ou o ID de um cargo, ou `none`
allowed-category = `any`, ou um nome de `{ $p }hangman categories`
allowed-language = o código de um idioma, como `sv`. Tenho mensagens e palavras em { $languages }, e uso inglês para os demais
allowed-time = um horário como `09:00`, ou `off`
allowed-zone = um fuso horário como `Europe/Berlin`, `America/New_York` ou `UTC`
name-lives = Vidas
name-clues = Dicas
name-timeout = Tempo de inatividade
name-language = Idioma
name-category = Categoria
name-difficulty = Dificuldade
name-autoplay = Jogo automático
name-announce = Publicação diária
name-ping = Cargo a notificar
name-timezone = Fuso horário
name-champion = Cargo de campeão
name-clock = Tempo por palavra
name-teams = Times
name-enabled = Jogos
name-starters = Começar jogos
name-setters = Escolher palavra secreta
name-role = Cargo de moderador
name-misses = Erros por jogador
name-pause = Pausa após um erro
name-accents = Acentos
name-prefix = Prefixo
name-bare = Palpites no chat
name-board = Novos tabuleiros
name-style = Estilo do tabuleiro
setting-lives = Quantos erros encerram um jogo.
setting-timeout = Quanto tempo um jogo espera por um palpite antes de acabar.
setting-prefix = Como começam os comandos digitados.
setting-bare = Quem pode chutar digitando só a letra.
setting-accents = Se chutar a letra e também revela é.
setting-board = Se cada palpite digitado ganha um tabuleiro novo ou se o mesmo é atualizado.
setting-pause = Quantos segundos todos esperam depois de um erro.
setting-starters = Quem pode começar um jogo.
setting-role = Um cargo a mais cujos membros contam como moderadores para mim.
setting-enabled = Se eu organizo jogos. A palavra do dia e o treino funcionam de qualquer jeito.
setting-style = Se os tabuleiros são desenhados ou descritos em texto para leitores de tela.
value-any = Tanto faz
value-none = Nenhum cargo
value-on = Sim
value-off = Não
value-auto = Automático
value-hint = Custam uma vida
value-shown = Aparecem desde o início
value-everyone = Todos
value-moderators = Só moderadores
value-players = Quem já entrou no jogo
value-loose = Ignorar acentos
value-strict = Acentos contam
value-post = Postar um novo
value-edit = Atualizar o mesmo
value-art = Desenhado
value-plain = Em texto
span-seconds =
    { $n ->
        [0] { $n } segundos
        [one] { $n } segundo
       *[other] { $n } segundos
    }
span-minutes =
    { $n ->
        [0] { $n } minutos
        [one] { $n } minuto
       *[other] { $n } minutos
    }
span-hours =
    { $n ->
        [0] { $n } horas
        [one] { $n } hora
       *[other] { $n } horas
    }
span-days =
    { $n ->
        [0] { $n } dias
        [one] { $n } dia
       *[other] { $n } dias
    }
setting-language = O idioma das minhas mensagens e das palavras.
setting-category = A categoria ou lista de onde vêm as palavras quando ninguém escolhe uma.
setting-difficulty = A dificuldade das palavras que já vêm comigo quando ninguém escolhe uma.
setting-setters = Quem pode escolher uma palavra secreta para os outros adivinharem.
setting-clues = Se a dica das palavras que já vêm comigo custa uma vida ou aparece desde o início.
setting-misses = Quantas vidas cada jogador pode gastar. No automático, os jogadores se revezam quando alguém gasta metade, e no torneio a metade é o limite.
setting-clock = Quanto tempo os jogadores têm para cada palavra de um torneio.
setting-teams = Quantos times jogam em um torneio.
setting-autoplay = Quanto tempo depois de um jogo o próximo começa sozinho.
setting-timezone = O fuso horário da palavra do dia e dos rankings.
setting-announce = Quando eu posto a palavra do dia no canal, com os resultados de ontem.
setting-ping = Um cargo que a publicação diária notifica. Nunca notifico nenhum outro.
setting-champion = Um cargo que eu dou a quem venceu a semana passada.

## The settings panel

panel-title = ### ⚙️ Configurações da forca
panel-shortcuts =
    {"**"}Canal da forca** reúne todos os jogos neste canal e cuida deles para você.
    {"**"}Noite de jogos** prepara uma rodada de várias palavras.
    {"**"}Turma** passa uma das suas listas como dever de casa.
panel-groups = Para mudar uma configuração, escolha o grupo dela abaixo.
panel-for-server = Para o **servidor inteiro**
panel-for-channel = Só para { $channel }
panel-now = Agora: { $value } { $source }
panel-saved = ✅ Salvo.
panel-overridden = Este canal tem um valor próprio, que continua valendo aqui.
menu-setting = Escolha uma configuração para mudar
menu-value = Escolha um valor
menu-role = Escolha um cargo
menu-channel = Ou mude em outro canal
menu-other-words = Mais listas e categorias
hangman-channel = ✅ **Agora este é o canal da forca, e já tem jogo rolando!**
hangman-channel-confined = • Os jogos estão desativados no resto do servidor.
hangman-channel-on = • Aqui os jogos continuam ativados.
hangman-channel-autoplay = • Tempo entre os jogos: { $after }. O próximo começa sozinho.
hangman-channel-announce = • Vou postar a palavra do dia aqui às { $time }.
hangman-channel-closed = • Agora os jogos também estão desativados em { $channels }.
hangman-channel-unchanged = As configurações já estavam certas, então não mudei nada.
hangman-channel-zone = Meu relógio fica em UTC até você definir seu fuso horário.
shortcut-undone = Desfeito. As configurações voltaram ao que eram, menos as que alguém mudou depois.
plan-match = Todos jogam no mesmo tabuleiro, com classificação após cada palavra e pódio no final.
plan-challenge = Cada um recebe as mesmas palavras no privado e joga no seu ritmo.
plan-class = Cada aluno joga as mesmas palavras no privado. O canal não vê nomes nem pontuações, e você recebe um relatório.
plan-needs-list = Uma turma joga com uma das suas listas de palavras, e este servidor ainda não tem nenhuma. Envie um arquivo com `/hangman words import` ou cole palavras com `/hangman words add`. Depois volte aqui.
plan-started = ✅ Começou! Dê uma olhada no canal.
choice-words = Palavras: { $name }
choice-together = Juntos, no mesmo tabuleiro (torneio)
choice-alone = Cada um por si, no privado (desafio)
choice-clock = Tempo por palavra: { $time }
choice-no-clock = Sem limite de tempo
choice-deadline = Prazo para terminar: { $time }
choice-no-teams = Sem times
choice-teams = Times: { $n }

## Word lists

categories = **Categorias:** { $names }
categories-lists = **Listas deste servidor:** { $names }
categories-how = Se quiser, escolha categoria, dificuldade ({ $difficulties }) e idioma ({ $languages }): `{ $p }hangman start { $example }`
entries =
    { $n ->
        [0] { $n } itens
        [one] { $n } item
       *[other] { $n } itens
    }
lists-title = **Listas deste servidor**
lists-none = Este servidor ainda não tem listas.
lists-open = aberta a todos
lists-closed = só moderadores
lists-how = Use `{ $p }hangman words import NOME` com um arquivo anexado e, se quiser, um código de idioma; ou `add`, `check`, `undo`, `show`, `export`, `delete`, `open` ou `close` com um NOME; `remove NOME PALAVRA`; `block PALAVRA` ou `unblock PALAVRA`.
list-saved = Adicionei { $added }. `{ $name }` agora tem { $size }. Jogue com `{ $p }hangman start { $name }`.
list-replaced = Isso substituiu { $size }.
list-known = Já na lista: { $n }.
list-hides-category = Há uma categoria com o mesmo nome. Quem pode jogar com esta lista agora acessa a categoria com `{ $p }hangman start { $option }`.
unknown-alphabet = Não conheço as letras próprias deste idioma, então o teclado só tem as mais comuns da sua escrita. Dá para digitar as outras.
list-skipped = Ficou de fora:
list-read-as = Começa assim, cada **palavra** com sua dica ({ $language }):
list-nothing-new = A última importação não adicionou nada.
list-undone = Desfeito. A lista `{ $name }` voltou a ser como era, com { $size }.
list-removed = Palavra removida. `{ $name }` agora tem { $size }.
list-exported = Aqui está `{ $name }`.
list-exported-part = `{ $name }`, arquivo { $part } de { $of }. Para restaurar, use `import` com o primeiro e `add` com os outros.
list-deleted = A lista `{ $name }` foi excluída.
list-opened = Agora todos podem jogar com `{ $name }`.
list-closed = Agora só moderadores podem começar jogos com `{ $name }`.
word-blocked = Essa palavra agora fica fora dos jogos deste servidor.
word-unblocked = Essa palavra está liberada de novo.
word-not-blocked = Essa palavra não está bloqueada.
skip-line = linha { $line }: { $why }
skip-heading = um título, um comentário ou uma nota
skip-no-word = falta a palavra
skip-lost-word = a planilha transformou a palavra em data, valor lógico ou erro. Formate a célula como texto e digite de novo
skip-lost-clue = só a dica, que a planilha transformou em data, valor lógico ou erro. Formate a célula como texto e digite de novo
skip-duplicate = a mesma palavra da linha { $first }
unfit-short =
    { $n ->
        [one] precisa de pelo menos { $n } letra
       *[other] precisa de pelo menos { $n } letras
    }
unfit-long =
    { $n ->
        [one] tem mais de { $n } caractere
       *[other] tem mais de { $n } caracteres
    }
unfit-clue =
    { $n ->
        [one] a dica tem mais de { $n } caractere
       *[other] a dica tem mais de { $n } caracteres
    }

## Files that cannot be read

file-refused = Nada foi adicionado: { $why }
file-too-big = o arquivo passa de { $n } MiB. Divida em partes.
file-too-many =
    { $n ->
        [one] o arquivo tem mais de { $n } item. Divida em partes.
       *[other] o arquivo tem mais de { $n } itens. Divida em partes.
    }
file-not-text = não é um arquivo de texto simples nem uma planilha que eu consiga ler. Salve como .xlsx, .ods, CSV ou .txt.
file-encoding = não reconheci a codificação do arquivo. Salve em UTF-8.
file-quote = há aspas sem fechar na linha { $line }. Feche ou tire as aspas.
file-sheet-too-big = a planilha ocupa mais de { $cells } células ou tem texto demais. Copie só as palavras para uma nova.
file-too-costly = ler o arquivo exige mais de { $n } MiB de memória ou { $seconds } segundos. Copie só as palavras para um novo.
file-broken-json = o JSON tem um erro na linha { $line }. Corrija essa linha.
file-all-skipped = todas as linhas ficariam de fora, como a { $example }.
file-empty = não achei nenhuma palavra de duas letras ou mais. Ponha uma por linha.

## The preview of a file that is not clear

needs-preview = Não sei bem como ler isso, então ainda não salvei nada. Você tem uma hora para dar uma olhada, em privado.
preview = **Está certo assim para** `{ $name }`**?**
preview-count = Desse jeito, a lista tem { $size }. Linhas de fora: { $skipped }. Começa assim:
preview-fault = Desse jeito não dá para importar: { $why }
preview-cancelled = Cancelado. Nada foi salvo.
preview-is-over = Esse arquivo não está mais em espera. Envie de novo se ainda quiser.
too-many-previews = Nada foi salvo: já há { $max } arquivos esperando uma olhada. Importe ou cancele um deles primeiro.
doubt-sheets = O arquivo tem várias abas ou listas.
doubt-separator = Na linha { $line }, um sinal pode iniciar a dica ou fazer parte da frase.
doubt-first-row = A linha { $line } pode ser um cabeçalho ou um título, e não uma palavra.
doubt-columns = Na linha { $line }, não sei qual parte é a palavra e qual é a dica.
doubt-lone-row = A linha { $line } pode ser uma palavra, o resto da dica de cima ou uma nota.
doubt-signs = Muitas palavras vêm com barras, parênteses, números ou marcação, como na linha { $line }.
doubt-letter = A linha { $line } tem uma letra que não existe no idioma da lista. Se ela parecer estranha, salve o arquivo em UTF-8 e tente de novo.
menu-sheets = As abas
menu-separator = O que separa as colunas
menu-first-row = A primeira linha
menu-word = A coluna das palavras
menu-clue = A coluna das dicas
choice-sheet = Aba: { $name }
choice-separator = Separador: { $sign }
choice-tab = Separador: uma tabulação
choice-space = Separador: um espaço
choice-spaces = Separador: vários espaços
choice-no-separator = Sem separador: cada linha é uma frase
choice-first-row = Começar na linha { $line }: { $text }
choice-word = Palavras na coluna { $n }: { $text }
choice-all-words = Cada célula é uma palavra
choice-no-clue = Sem dicas
choice-clue = Dicas na coluna { $n }: { $text }
choice-clue-runs-on = Dicas na coluna { $n }, que continuam na linha seguinte
choice-clue-only = Dicas na coluna { $n }; pular as linhas sem dica

## Refusals

did-you-mean = Você quis dizer `{ $name }`?
unknown-command = Não conheço esse comando. Veja `{ $p }hangman help`.
unknown-setting = Não conheço essa configuração. Veja `{ $p }hangman config`.
channel-setting = Para reunir todos os jogos em { $channel }, vá até lá, abra as configurações e aperte **Canal da forca**.
channel-setting-here = Para reunir todos os jogos neste canal, abra as configurações e aperte **Canal da forca**.
usage-stats = Use `{ $p }hangman stats`, ou acrescente `me`, `server` ou a menção de alguém.
usage-top = Use `{ $p }hangman top` com `week`, `month`, `all`, `last week`, `last month` ou `daily`; ou `top remove` com uma menção ou um ID.
usage-ban =
    { $days ->
        [one] Use `{ $p }hangman ban` ou `unban` com uma menção ou um ID. O banimento pode ter uma duração como `30m`, `2h` ou `7 days`, até { $days } dia.
       *[other] Use `{ $p }hangman ban` ou `unban` com uma menção ou um ID. O banimento pode ter uma duração como `30m`, `2h` ou `7 days`, até { $days } dias.
    }
extra-words = Nada foi feito: `{ $p }hangman { $name }` não aceita mais palavras e não pode ser desfeito. Se quer tudo mesmo, use-o sozinho.
too-long = Nada foi feito: isso passa de { $n } caracteres. Encurte, por favor.
long-guess = Nenhuma resposta é tão longa, então isso não custou uma vida. Tente uma letra ou a resposta inteira.
usage-language = Use `{ $p }hangman { $name }`, ou acrescente um idioma: { $languages }.
no-game = Nenhum jogo em andamento. Comece um com `{ $p }hangman start`.
game-over = Esse jogo já acabou.
private-game-over = Seu jogo privado já acabou, então esse palpite não valeu. O próximo vai para o jogo do canal.
outdated-control = Esta mensagem está desatualizada. `{ $p }hangman status` mostra o tabuleiro de novo.
already-running = Já tem um jogo em andamento. Veja `{ $p }hangman status`.
already-shared = Você já compartilhou este resultado.
setter = Você escolheu esta palavra, então não pode chutar.
paused =
    { $n ->
        [one] Depois de um erro há uma pausa. Tente de novo em { $n } segundo; não custou nada.
       *[other] Depois de um erro há uma pausa. Tente de novo em { $n } segundos; não custou nada.
    }
others-turn =
    { $n ->
        [one] Você gastou muitas vidas, então deixe os outros tentarem. Você pode continuar em { $n } segundo.
       *[other] Você gastou muitas vidas, então deixe os outros tentarem. Você pode continuar em { $n } segundos.
    }
last-life = Você gastou todas as outras vidas, então a última é dos outros. Você pode continuar quando eles ficarem um minuto sem chutar.
not-a-letter = Isso não é uma letra. Chute uma, como em `{ $p }guess e`, ou a palavra inteira.
jamo = Chute uma sílaba inteira, como **한**, e não uma parte dela. Não custou nada.
other-script = **{ $letter }** não é do alfabeto desta palavra, então não custou nada.
repeated-letter = A letra **{ $letter }** já foi tentada, então não custou nada.
repeated-word = Essa palavra já foi tentada, então não custou nada.
ruled-out = O tabuleiro já descarta isso, então não custou nada.
only-the-answer = Você chegou ao seu limite de erros. Ainda pode chutar a resposta inteira, uma vez.
out-of-guesses = Você não tem mais tentativas neste jogo.
wrong-length =
    { $n ->
        [one] Chute uma letra, ou a resposta inteira, de { $n } letra. Não custou nada.
       *[other] Chute uma letra, ou a resposta inteira, de { $n } letras. Não custou nada.
    }
hint-last-life = Uma ajuda não pode gastar a última vida.
hint-last-letter = Uma ajuda não pode revelar a última letra.
hints-used = Acabaram as ajudas deste jogo.
secret-while-running = Já tem um jogo em andamento. Para trocar pela sua palavra, use `{ $p }hangman custom` ou `{ $p }hangman start ||palavra||`.
unfit = Não posso usar isso: { $why }.
blocked = Essa palavra está bloqueada neste servidor.
daily-blocked = A palavra do dia está bloqueada neste servidor. Você pode jogar comigo por mensagem direta.
daily-played = Você já jogou a palavra de hoje antes de seus dados serem apagados. Amanhã tem uma nova.
not-options = Não conheço essa categoria ou opção. Veja `{ $p }hangman categories`.
only-moderators-set = Aqui só moderadores podem escolher a própria palavra. Um deles pode liberar para todos com `{ $p }hangman config setters everyone here`.
mark-your-secret = Para escolher uma palavra secreta, ponha `||` dos dois lados.
no-category = Essa categoria não tem palavras neste idioma ({ $language }). Disponíveis: { $names }.
disabled = O jogo da forca está desativado aqui. Um moderador pode usar `{ $p }hangman config enabled on here`.
disabled-but-there = Os jogos estão desativados neste canal. Venha jogar em { $channels }!
needs-server = Isso só funciona em um servidor.
needs-moderator = Só moderadores podem fazer isso.
needs-server-moderator = Isso vale para o servidor inteiro, então é preciso ter Gerenciar mensagens no servidor todo, ou o `role` do servidor.
needs-moderator-to-start = Só moderadores podem começar jogos aqui.
needs-manage-server = Isso exige a permissão Gerenciar servidor.
needs-manage-server-or-here = Mudar isso no servidor exige a permissão Gerenciar servidor. Para este canal, use `{ $p }hangman config { $key } VALOR here`.
not-your-game = Só um moderador ou quem começou este jogo pode encerrá-lo.
still-wanted = Outra pessoa ainda está jogando esta palavra. Você pode pular depois de cinco minutos sem palpites de mais ninguém.
match-running = Tem um torneio em andamento. Quem comanda avança com `{ $p }hangman next` ou encerra com `{ $p }hangman stop`.
between-words = Essa palavra já acabou. Quem conduz o torneio continua com `{ $p }hangman next`.
no-match = Nenhum torneio em andamento. Um moderador pode começar um com `{ $p }hangman match`.
just-moved-on = O torneio acabou de avançar, então mantive esta palavra. Para pular, peça de novo daqui a pouco.
match-length =
    { $max ->
        [one] Um torneio tem de 1 a { $max } palavra.
       *[other] Um torneio tem de 1 a { $max } palavras.
    }
no-teams = Nenhum torneio com times em andamento. Um moderador pode usar `{ $p }hangman config teams 2` antes do próximo.
no-such-team = Use `{ $p }hangman team` com um destes: { $names }.
teams-are-fixed = Você só pode trocar de time entre as palavras.
challenge-needs-company = Isso precisa de companhia. Tente em um servidor ou grupo, ou use `{ $p }hangman practice`.
challenge-one-opponent = Mencione um outro membro, digitando @ e escolhendo a pessoa, ou ninguém para desafiar todos. A revanche é só para os dois que jogaram.
challenge-not-invited = Este jogo é entre outras duas pessoas. Comece o seu com `{ $p }hangman duel` ou `{ $p }hangman challenge`.
challenge-closed = Este jogo não aceita mais jogadores.
challenge-not-yours = Só quem criou este jogo ou um moderador pode fazer isso.
challenge-range = Um desafio tem de 1 a { $words } palavras e dura de um minuto a { $days } dias, como `30m`, `2h` ou `7d`.
challenge-too-many = Você já tem { $n } desafios e duelos abertos aqui. Espere um acabar, ou encerre um na mensagem dele.
challenge-played = Você já tinha visto estas palavras antes de seus dados serem apagados, então não tem segunda chance.
report-empty = Ninguém terminou uma palavra ainda.
already-rematched = Este jogo já tem revanche. Procure a mensagem dela mais abaixo.
bad-value = Isso não serve para `{ $key }`. Valores aceitos: { $allowed }.
not-a-place = Preciso de um lugar, para seguir o horário de verão dele. Você quis dizer { $names }?
no-such-channel = Esse não é um canal deste servidor em que eu possa jogar.
role-is-everyone = Esse cargo é de todos, e nem todos podem moderar. Escolha outro cargo.
cannot-ping = Não posso notificar todo mundo, nem um cargo que você não poderia mencionar. Escolha outro cargo.
nothing-to-undo = Não dá mais para desfazer isso aqui. Você ainda pode mudar as configurações uma a uma.
only-for-the-server = Só dá para definir `{ $key }` para o servidor inteiro.
needs-manage-roles = Você precisa da permissão Gerenciar cargos para isso.
role-bot-cannot-manage = Preciso da permissão Gerenciar cargos e de um cargo acima desse.
role-unknown = Este servidor não tem esse cargo. Escolha outro.
role-managed = Esse cargo não pode ser dado a ninguém. Crie um novo.
role-moderates = Esse cargo pode moderar, no Discord ou nos meus jogos. Tire esse poder dele ou escolha outro.
role-hidden-channels = Alguns canais estão ocultos para mim, então não sei se esse cargo tem poderes lá. Se não tiver, acrescente `confirm` depois do cargo.
role-not-below-setter = Esse cargo precisa ficar abaixo do cargo mais alto de quem o define.
role-not-below-bot = Ponha meu cargo acima desse nas configurações do servidor.
role-two-factor = Este servidor exige autenticação de dois fatores, então o dono do bot precisa ativá-la.
you-are-banned = Você não pode mais jogar neste servidor. { $end }
not-banned = Essa pessoa não está banida.
list-bad-name =
    { $max ->
        [one] Dê à lista um nome de uma palavra só: até { $max } letra, número, `-` ou `_`, e que não seja uma opção como `easy` ou `en`. Depois dele, só pode vir um código de idioma como `sv`.
       *[other] Dê à lista um nome de uma palavra só: até { $max } letras, números, `-` ou `_`, e que não seja uma opção como `easy` ou `en`. Depois dele, só pode vir um código de idioma como `sv`.
    }
list-missing = Este servidor não tem lista com esse nome. Veja `{ $p }hangman words`.
list-is-closed = Só moderadores podem jogar com `{ $name }` até que um deles use `{ $p }hangman words open { $name }`.
list-empty = A lista `{ $name }` não tem mais palavras para jogar: está vazia, ou todas estão bloqueadas. Um moderador pode adicionar mais com `{ $p }hangman words add`.
list-no-such-word = Essa palavra não está na lista.
list-no-file = Anexe um arquivo ao comando: .txt, .csv, .xlsx, .ods ou .json.
list-nothing-to-undo = Não há nada para conferir ou desfazer. Isso é possível por um dia após importar, ampliar ou excluir uma lista.
list-changed-since = Essa lista mudou desde então. `{ $p }hangman words undo { $name }` desfaz as mudanças uma a uma.
list-several-files = Nada foi adicionado. Envie uma coisa por vez: um arquivo ou palavras digitadas.
list-download = Não consegui baixar esse arquivo do Discord. Tente de novo.
too-many-lists =
    { $max ->
        [one] Um servidor pode ter { $max } lista. Exclua uma primeiro.
       *[other] Um servidor pode ter { $max } listas. Exclua uma primeiro.
    }
list-too-big = Nada foi adicionado: uma lista comporta { $n } MiB de texto. Crie outra lista.
too-many-entries =
    { $max ->
        [one] Nada foi adicionado: as listas de um servidor comportam { $max } item no total.
       *[other] Nada foi adicionado: as listas de um servidor comportam { $max } itens no total.
    }
too-many-changes = Nada mudou: não tenho mais espaço para guardar as mudanças de hoje para desfazer. Tente de novo amanhã.
too-many-blocked =
    { $max ->
        [one] Um servidor pode bloquear { $max } palavra. Desbloqueie uma primeiro.
       *[other] Um servidor pode bloquear { $max } palavras. Desbloqueie uma primeiro.
    }
busy = Ainda estou pondo tudo em dia aqui. Tente de novo daqui a pouco.
missed-command = Eu estava fora quando você enviou isso, então só apaguei. Envie de novo, por favor.
cannot-post = ⚠️ Não posso postar aqui por conta própria, então você vai perder resultados e jogos novos. Um moderador pode me dar a permissão **{ $permission }** neste canal.
forced-private = ⚠️ Aqui o Discord mostra minhas respostas só para você, então ninguém mais pode ver isto nem participar. Tente em um grupo, ou peça a um moderador a permissão **Usar aplicativos externos**.
match-cannot-post = Com relógio, eu preciso postar cada palavra. Me dê a permissão **{ $permission }** neste canal e comece de novo.
permission-view = Ver canal
permission-send = Enviar mensagens
permission-threads = Enviar mensagens em tópicos
not-saved = Não consegui salvar, então não valeu. Tente de novo daqui a pouco.
fault = Algo deu errado do meu lado, e nada foi alterado. Tente de novo.

## Help

help = **Forca: descubra a palavra!**
    `{ $p }hangman start` começa um jogo
    `{ $p }guess e` chuta uma letra
    `{ $p }guess maçã` chuta a palavra
    `{ $p }hangman hint` ajuda (1 vida)
    `{ $p }hangman status` mostra o tabuleiro
    `{ $p }hangman stop` encerra o jogo
help-rules = **Regras**
    Descubra a palavra antes que as vidas acabem. Uma letra ou palavra errada custa uma; repetir não custa nada.
    Cada letra que você revela vale 1 ponto, e completar a palavra vale 3. Palavras médias contam em dobro, e as difíceis, em triplo.
help-chat = Depois de entrar no jogo, basta a letra sozinha. O resto da conversa não custa nada.
help-games = **Mais jogos**
    `{ $p }hangman start animals hard` escolhe o tipo de palavra
    `{ $p }hangman categories` lista os tipos
    `{ $p }hangman skip` dá outra palavra
    `{ $p }hangman daily` é a palavra do dia, no privado
    `{ $p }hangman practice` é uma palavra atrás da outra, no privado
    `{ $p }hangman evil` é um jogo em que eu trapaceio
help-duel = `{ $p }hangman duel` chama alguém, ou todos, para um duelo de uma palavra
    `{ $p }hangman challenge 10 2d` é um desafio: as mesmas 10 palavras para todos, e 2 dias para jogar; acrescente `private` para dever de casa
help-custom = `{ $p }hangman custom` define sua própria palavra secreta
help-scores = **Pontuação**
    `{ $p }hangman stats` mostra os totais deste canal
    `{ $p }hangman stats me` mostra suas estatísticas
help-top = `{ $p }hangman top` mostra o ranking
    `{ $p }hangman top daily` mostra quem acertou a palavra de hoje
help-own = **Só para você**
    `{ $p }hangman me style plain` para leitor de tela
    `{ $p }hangman forget` apaga seus dados
help-moderators = **Para moderadores**
    `{ $p }hangman match` começa um torneio
    `{ $p }hangman words` gerencia suas listas de palavras
    `{ $p }hangman config` abre as configurações
    `{ $p }hangman ban` barra um membro dos jogos
help-match = **Torneios**
    Um moderador conduz o canal por várias palavras, com classificação e pódio.
    `{ $p }hangman match` joga 5 palavras; acrescente uma categoria ou um número
    `{ $p }hangman match LISTA` joga uma lista do servidor em ordem, e quem conduz não chuta; acrescente `shuffle` ou um número
    `{ $p }hangman next` avança, e `stop` encerra o torneio
    `{ $p }hangman config clock 1m` limita o tempo por palavra, e `config teams 2` cria times; troque de time com `team`
    No torneio, valem as letras soltas de todos, e cada jogador só pode gastar metade das vidas.
help-config = **Configurações**
    O botão abre um painel privado com todas as configurações e atalhos para um canal da forca, uma noite de jogos e uma turma.
    `{ $p }hangman config lives 8` muda uma por comando. Acrescente `here` para valer só neste canal, ou use `reset` como valor.
help-words = **Suas próprias palavras**
    `{ $p }hangman words import NOME`, com um arquivo anexado, cria uma lista: uma palavra por linha e, se quiser, uma dica depois de uma vírgula. Planilhas, JSON e exportações do Anki também servem. Acrescente um código como `sv` para indicar o idioma
    `{ $p }hangman start NOME` joga com ela, e `words open NOME` libera para todos
    `{ $p }hangman words add`, `check`, `undo`, `remove`, `show`, `export` e `delete` também levam o NOME
    `{ $p }hangman words block PALAVRA` deixa uma palavra fora de todos os jogos
    `{ $p }hangman custom` define uma palavra secreta
welcome = 👋 Obrigado pelo convite!
introduction = **Forca: descubra a palavra!**
    Aperte **Jogar** para começar um jogo.

## The terminal

terminal-you = Você
terminal-started = Novo jogo! Digite uma letra, a resposta ou !help.
terminal-prompt = Seu palpite:
terminal-ask-again = Digite uma letra, a resposta ou !help.
terminal-another = Outra palavra? (s/n)
terminal-yes = s
terminal-no = n
terminal-discord-only = Isso só funciona no Discord.
terminal-help =
    Digite uma letra ou a resposta.
    !guess PALAVRA arrisca uma vida na palavra inteira.
    !hint custa uma vida.
    Também: !status, !stop, !start, !stats, !categories, !quit

## Slash commands

discord-locales = pt-BR
slash-hangman = Jogue forca
slash-guess = Chute uma letra ou a palavra inteira
slash-start = Comece um jogo com uma palavra aleatória
slash-custom = Escolha uma palavra secreta para os outros
slash-hint = Troque uma vida pela dica ou por uma letra
slash-status = Veja o tabuleiro
slash-stop = Encerre o jogo e revele a palavra
slash-skip = Pule esta palavra e receba outra
slash-ban = Barre alguém dos jogos ou veja os banimentos (moderadores)
slash-unban = Deixe um membro jogar de novo (moderadores)
slash-me = Seu próprio estilo de tabuleiro
slash-stats = Estatísticas deste canal, de um jogador ou do servidor
slash-top = O ranking do servidor
slash-categories = Veja as categorias
slash-daily = Jogue a palavra do dia no privado
slash-practice = Jogue uma palavra atrás da outra no privado
slash-match = Comece um torneio (moderadores)
slash-next = Avance para a próxima palavra do torneio (moderadores)
slash-team = Entre em um time do torneio
slash-duel = Desafie alguém, ou todos, na mesma palavra
slash-challenge = Um desafio: as mesmas palavras para todos, cada um no seu ritmo
slash-evil = Comece um jogo em que eu trapaceio
slash-config = Abra as configurações ou mude uma delas
slash-forget = Apague tudo o que o bot guarda sobre você
slash-help = Como jogar
slash-words = As listas de palavras deste servidor (moderadores)
slash-words-list = Veja as listas deste servidor
slash-words-import = Crie ou substitua uma lista a partir de um arquivo
slash-words-add = Cole palavras em uma lista
slash-words-check = Veja como a última importação foi lida
slash-words-undo = Desfaça a última importação, adição ou exclusão
slash-words-remove = Tire uma palavra de uma lista
slash-words-show = Veja uma lista no privado
slash-words-export = Baixe uma lista
slash-words-delete = Exclua uma lista
slash-words-open = Libere uma lista para todos
slash-words-close = Reserve uma lista para os moderadores
slash-words-block = Deixe uma palavra fora dos jogos deste servidor
slash-words-unblock = Libere uma palavra bloqueada
option-guess = Uma letra ou a palavra inteira
option-category = Uma categoria ou uma lista deste servidor
option-difficulty = A dificuldade da palavra
option-language = O idioma das palavras
option-count = Quantas palavras
option-shuffle = Jogar uma lista em ordem aleatória
option-private = Não mostrar nomes nem pontuações no canal
option-team = O time
option-opponent = Quem desafiar; deixe vazio para todos
option-player = De quem mostrar as estatísticas
option-scope = Suas estatísticas ou as do servidor
option-period = Qual ranking mostrar
option-reset = Zerar os rankings (Gerenciar servidor)
option-remove = Tirar alguém dos rankings (Gerenciar servidor)
option-member = O membro
option-duration = Por quanto tempo, como 2h ou 7 days
option-style = plain é ideal para leitores de tela
option-key = A configuração
option-value = O novo valor, ou reset
option-here = Só para este canal
option-channel = Para outro canal, como um fórum
option-name = O nome da lista
option-file = Arquivo de texto, planilha, JSON ou exportação do Anki
option-word = A palavra
option-topic = O que explicar
