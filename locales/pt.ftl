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
category-ideas = conceitos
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
    ideas: ideias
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
        [0] Restam { $n } tentativas
        [one] Resta { $n } tentativa
       *[other] Restam { $n } tentativas
    }
board-guessed = já foram: { $letters }
board-tried = Letras que já foram: { $letters }
board-wrong = Erros: { $guesses }
board-totals = Palavras: { $attempted } · vitórias: { $won } · derrotas: { $lost }
board-footer-totals = jogos: { $attempted }, vitórias: { $won }, derrotas: { $lost }
board-score = Acertos: { $solved } de { $of }
board-clue = Dica: { $clue }
board-daily = Palavra do dia · { $date }
board-progress = Palavra { $word } de { $of }
board-setter = escolhida por { $who }
board-no-points = sem pontos
board-few-words = sem pontos: categoria muito pequena
board-list-readers = Os moderadores podem ver esta lista, então não pontuam com ela.
board-next-game = Próximo jogo { $when }
board-next-daily = Próxima palavra do dia { $when }
board-evil = 😈 do mal
board-clock = ⏱️ Termina { $when }
board-credits = Pontos: { $scores }.
credit = { $who } +{ $points } por { $letters }
credit-finish = { $who } +{ $points } por { $letters } e pela palavra
letters =
    { $n ->
        [0] { $n } letras
        [one] { $n } letra
       *[other] { $n } letras
    }
credits-doubled = No nível médio, os pontos valem o dobro.
credits-tripled = No nível difícil, os pontos valem o triplo.
board-type-or-solve = Este alfabeto não tem teclado. Digite `{ $p }guess` e um caractere, ou aperte Resolver.
board-use-solve = Este alfabeto não tem teclado. Aperte Resolver para chutar um caractere ou a palavra inteira.
board-won = 🎉 { $who } venceu! A palavra era **{ $word }**.
board-lost = 💀 Acabaram as vidas! A palavra era **{ $word }**.
board-abandoned = A palavra era **{ $word }**. Conta como derrota.
board-void = A palavra era **{ $word }**. Ninguém chegou a chutar, então não conta.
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
        [one] …depois de { $n } chute:
       *[other] …depois de { $n } chutes:
    }

## What happened

started = Novo jogo!
started-by = { $who } escolheu uma palavra.
match-started = 🏁 O torneio começou!
evil-started = 😈 Já vou avisando: eu trapaceio! Troco de palavra para fugir dos seus chutes, mas ela sempre bate com o tabuleiro.
match-word = Próxima palavra!
how-to-join = Toque em uma letra ou envie `{ $p }guess { $letter }`.
newcomer = { $who } Quer jogar também? Envie `{ $p }guess { $letter }`. Depois, é só digitar a letra.
still-running = Já tem um jogo rolando:
guessed = { $who } chutou **{ $guess }**.
found =
    { $n ->
        [one] ✅ { $who } chutou **{ $letter }**: aparece uma vez.
       *[other] ✅ { $who } chutou **{ $letter }**: aparece { $n } vezes.
    }
missed = ❌ { $who } chutou **{ $guess }**: não foi dessa vez.
missed-word = ❌ { $who } chutou uma palavra, mas errou.
solved = ✅ { $who } acertou a palavra inteira.
hint-clue = 💡 { $who } trocou uma vida pela dica.
hint-letter = 💡 { $who } trocou uma vida por uma letra: **{ $letter }**.
stopped = { $who } encerrou o jogo.
skipped = { $who } pulou esta palavra.
expired = ⌛ Faz tempo que ninguém chuta, então o jogo acabou.
out-of-time = ⏱️ Acabou o tempo!
autoplay-asleep = 💤 O jogo automático fica pausado até alguém começar um jogo.
not-deleted = ⚠️ Não consegui apagar essa mensagem porque não tenho a permissão Gerenciar mensagens aqui. Pode apagar para mim?
not-deleted-two-factor = ⚠️ Não consegui apagar essa mensagem. Pode apagar para mim? Este servidor exige autenticação de dois fatores, e meu dono ainda não ativou a dele.
not-deleted-yet = ⚠️ Ainda não consegui apagar essa mensagem. Se ela continuar aí, pode apagar para mim?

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
button-daily = Jogar palavra do dia
button-practice = Começar o treino
button-show = Ver a lista
button-export = Baixar o arquivo
button-check = Ver como foi lido
button-preview = Ver prévia
button-import = Importar
button-cancel = Cancelar
button-undo = Desfazer
button-settings = Abrir configurações
button-back = Voltar
button-type = Digitar um valor
button-default = Redefinir
button-this-channel = Só este canal
button-whole-server = Servidor inteiro
button-hangman-channel = Canal da forca
button-game-night = Noite de jogos
button-class = Turma
button-time-zone = Definir fuso horário
button-start = Começar
button-undo-channel = Desfazer as mudanças
button-turn-on = Ativar jogos aqui
button-reset = Zerar o ranking
button-remove = Tirar do ranking
button-forget = Apagar meus dados
button-no-powers = Ele não modera lá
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
private-prompt = Aperte o botão para abrir. Só você vai ver.
form-custom = Sua palavra secreta
form-phrase = Palavra ou frase
form-clue = Dica (opcional)
form-solve = Resolver
form-answer = A resposta ou uma letra
form-add = Adicionar palavras
form-words = Uma por linha: palavra; dica
form-value = Novo valor
form-late = Foi mal, demorei demais para abrir o formulário. Tente de novo.

## Statistics

stats-rate = Taxa de vitórias: { $rate }%
stats-streak = Sequência: { $current } (recorde: { $best })
stats-daily = Sequência diária: { $current } (recorde: { $best })
stats-duels = Duelos vencidos: { $won } · perdidos: { $lost }
stats-private = Palavras acertadas em treinos e desafios: { $solved } de { $of }
record-player = **Estatísticas de** { $who }
record-server = **Estatísticas deste servidor**
record =
    Jogos: { $games }
    Vitórias: { $wins }
    Precisão: { $accuracy }%
    Palavras acertadas: { $solved }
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
top-daily = **Quem acertou a palavra do dia**
top-daily-empty = Ninguém aqui acertou a palavra do dia ainda. Saia na frente com `{ $p }hangman daily`!
top-empty = Ninguém pontuou ainda.
top-own = Sua posição: { $place }, com { $points }
top-unranked = Você ainda não tem pontos aqui.
top-reset-ask = Quer zerar os rankings do servidor? Não tem volta, mas ninguém perde as próprias estatísticas. Aperte o botão ou envie `{ $p }hangman top reset confirm`.
top-reset-done = Pronto! Os rankings foram zerados.
top-remove-ask = Quer tirar { $who } dos rankings do servidor? Não tem volta, mas a pessoa continua com as estatísticas dela. Aperte o botão ou repita o comando com `confirm`.
top-remove-done = Pronto: { $who } está fora dos rankings.
announcement = 📅 **A palavra do dia chegou!**
announcement-streak =
    { $n ->
        [one] 🔥 Sequência do servidor: { $n } dia
       *[other] 🔥 Sequência do servidor: { $n } dias seguidos
    }
announcement-nobody = Ninguém aqui jogou a palavra de ontem. Que tal tentar a de hoje?
announcement-yesterday = Jogadores que acertaram a palavra de ontem: { $solved } de { $played }
new-champions =
    { $n ->
        [one] 🏆 O título mudou de mãos! **{ $names }** venceu na semana passada e fica com o cargo { $role }.
       *[other] 🏆 Temos título dividido! **{ $names }** venceram na semana passada e ficam com o cargo { $role }.
    }
no-champion = 🏆 Não consegui entregar o cargo de campeão { $role }. { $why } Depois, configure `champion` de novo, que eu tento na hora.
announcement-refused = ⚠️ O Discord bloqueou meu anúncio diário aqui. Confira minhas permissões neste canal e as regras do AutoMod. Vou continuar tentando todo dia.
bans-title = **Banidos da forca neste servidor**
bans-none = Ninguém está banido aqui.
ban-ends = O banimento termina { $when }.
ban-has-no-end = O banimento vale até um moderador retirar.
banned = { $who } levou ban dos jogos deste servidor. { $end }
unbanned = { $who } pode jogar de novo.
forget-ask = Quer apagar de vez suas estatísticas, pontos, sequências e jogos privados em todos os servidores? Os totais dos canais não mudam. Aperte o botão ou envie `{ $p }hangman forget confirm`.
forget-done = Pronto, { $who }. Apaguei seus dados.
share-won = { $who } acertou a palavra do dia ({ $date }, { $language }). Sequência: { $streak }
share-lost = { $who } tentou acertar a palavra do dia ({ $date }, { $language }).
standings = **Classificação após a palavra { $word } de { $of }**
standings-so-far = **Classificação até agora**
standings-next = Se você organiza o torneio, aperte o botão ou envie `{ $p }hangman next` quando todo mundo estiver pronto.
standings-next-at = A próxima palavra vem { $when }.
joined-team = { $who } entrou no time { $team }.
podium = 🏆 **Fim do torneio!**
match-nobody-guessed = Acabou mais cedo porque ninguém estava chutando.
match-nobody-moved-on = Acabou mais cedo porque passou um dia sem ninguém começar a próxima palavra.
match-no-words-left = Acabou mais cedo por falta de palavras.
match-turned-off = Acabou mais cedo porque os jogos foram desativados aqui.
duel-with = ⚔️ { $who } chamou { $opponent } para um duelo!
duel-open = ⚔️ { $who } chamou todo mundo para um duelo!
duel-how = Todo mundo joga a mesma palavra, em modo privado. Vence quem errar menos e, se der empate, quem terminar em menos tempo. Acaba { $when }.
duel-is-over = Este duelo já acabou.
duel-won = ⚔️ { $who } venceu o duelo!
duel-no-winner = ⚔️ Ninguém acertou a palavra do duelo.
duel-lapsed = ⚔️ Ninguém topou o duelo com { $who }, então não conta.
duel-word = A palavra era **{ $word }**.
duel-solved = ✅ Acertou! A palavra era **{ $word }**. Vou postar o resultado no canal.
duel-left = não terminou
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
challenge-open = 🎯 { $who } chamou todo mundo para um desafio de { $words }!
challenge-with = 🎯 { $who } chamou { $opponent } para um desafio de { $words }!
challenge-unnamed = 🎯 Desafio de { $words }!
challenge-for-two = 🎯 Desafio de { $words } para dois!
challenge-how = Todo mundo joga as mesmas palavras em modo privado, cada um no seu ritmo. Acaba { $when }.
challenge-count = Jogadores: { $players } · terminaram: { $finished }
challenge-host-sees = Quem organiza e os moderadores podem ver seus resultados.
challenge-private = Mais ninguém.
challenge-is-over = Este desafio já acabou.
challenge-solved = ✅ Acertou! A palavra era **{ $word }**.
challenge-result = 🏁 **Fim do desafio!**
challenge-words = As palavras: { $words }
score = { $solved } de { $of }
not-ranked = fora da classificação
own-score = **Sua pontuação: { $solved } de { $of }**
own-not-ranked = Você tinha acesso a estas palavras, então fica fora da classificação.
own-missed = Palavras que você errou:
report = **Relatório**
report-erased = Jogadores que pediram para apagar os resultados: { $n }
report-unranks = Como você já viu as palavras, vai ficar fora da classificação se jogar.
report-hides = Deixei de fora as palavras que você ainda não terminou.
report-most-missed = **Palavras que mais gente errou**
report-word = **{ $word }**: { $missed } de { $of }
report-players = **Jogadores** (no arquivo, 1 é acerto e 0 é erro)
report-columns =
    nome
    menção
    posição
    acertos
    terminadas
    erros
    segundos

## Settings

config-title = **Configurações deste canal**
config-from-default = (padrão)
config-from-server = (servidor)
config-from-parent = (canal principal)
config-from-channel = (este canal)
config-how = Para mudar uma configuração, envie `{ $p }hangman config NOME VALOR`. Acrescente `here` para valer só neste canal, ou use `reset` como valor para redefinir.
group-rules = Regras
group-words = Palavras
group-people = Permissões
group-advanced = Avançado
group-matches = Torneios
group-schedule = Anúncios e horários
own-style = Seus tabuleiros privados agora usam o estilo `{ $style }` em todos os servidores. Com `plain`, `/hangman status` também fica privado.
own-style-none = Seus tabuleiros privados seguem o estilo de cada canal.
own-style-how = Se você usa leitor de tela, envie `{ $p }hangman me style plain`. Também dá para usar `art` ou `reset`.
config-allowed = Você pode usar { $allowed }.
config-set-server = Mudei `{ $key }` para { $value } no servidor.
config-set-channel = Mudei `{ $key }` para { $value } neste canal.
config-reset-server = Redefini `{ $key }` no servidor.
config-reset-channel = Redefini `{ $key }` neste canal.
config-overridden = Este canal tem um valor próprio, que continua valendo aqui. Para tirar, envie `{ $p }hangman config { $key } reset here`.
ping-is-silent = Ainda não consigo notificar esse cargo. Nas configurações do servidor, permita que qualquer um mencione o cargo, ou me dê a permissão de mencionar todos os cargos.
announce-is-off = Os jogos estão desativados nesse canal, então só vou postar lá depois que você ativar.
allowed-number = um número de { $min } a { $max }
allowed-or = um valor de { $min } a { $max }, ou `{ $word }`
allowed-timeout = um tempo de 1 minuto a 7 dias, como `30m`, `2h` ou `1 day`
allowed-prefix = de 1 a { $max } letras, números ou símbolos como `!`, `?` ou `$`
allowed-role = a menção ou o ID de um cargo, ou `none`
allowed-category = `any` ou um dos nomes que aparecem em `{ $p }hangman categories`
allowed-language = um código de idioma, como `sv`. Tenho mensagens e palavras em { $languages }; nos outros, uso o inglês
allowed-time = um horário como `09:00`, ou `off`
allowed-zone = um fuso horário, como `America/Sao_Paulo`, `America/Manaus` ou `UTC`
name-lives = Vidas
name-clues = Dicas
name-timeout = Tempo de inatividade
name-language = Idioma
name-category = Categoria
name-difficulty = Dificuldade
name-autoplay = Jogo automático
name-announce = Anúncio diário
name-ping = Cargo notificado
name-timezone = Fuso horário
name-champion = Cargo de campeão
name-clock = Tempo por palavra
name-teams = Times
name-enabled = Jogos
name-starters = Quem começa jogos
name-setters = Quem escolhe palavras
name-role = Cargo de moderador
name-misses = Erros por jogador
name-pause = Pausa após um erro
name-accents = Acentos
name-prefix = Prefixo
name-bare = Chutes pelo chat
name-board = Novos tabuleiros
name-style = Estilo do tabuleiro
setting-lives = Com quantos erros o jogo acaba.
setting-timeout = Quanto tempo o jogo fica aberto se ninguém chutar.
setting-prefix = O que se digita antes de cada comando.
setting-bare = Quem pode chutar digitando só a letra.
setting-accents = Define se chutar A também revela Á e Ã.
setting-board = Se eu posto um tabuleiro novo a cada chute digitado ou atualizo sempre o mesmo.
setting-pause = Quantos segundos todo mundo espera depois de um erro.
setting-starters = Quem pode começar um jogo.
setting-role = Um cargo extra que também pode moderar meus jogos.
setting-enabled = Ativa ou desativa os jogos. A palavra do dia e o treino funcionam sempre.
setting-style = Se os tabuleiros são desenhados ou descritos em texto para leitores de tela.
value-any = Qualquer uma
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
setting-difficulty = A dificuldade das minhas palavras quando ninguém escolhe o nível.
setting-setters = Quem pode escolher uma palavra secreta para os outros adivinharem.
setting-clues = Se as dicas das minhas palavras custam uma vida ou aparecem desde o início.
setting-misses = Quantas vidas cada jogador pode gastar. No automático, os jogadores se revezam quando alguém gasta metade; nos torneios, metade é o limite.
setting-clock = Quanto tempo os jogadores têm para cada palavra de um torneio.
setting-teams = Quantos times jogam em um torneio.
setting-autoplay = Quanto tempo eu espero depois de um jogo para começar o próximo.
setting-timezone = O fuso horário da palavra do dia e dos rankings.
setting-announce = A que horas eu anuncio a palavra do dia no canal, com os resultados do dia anterior.
setting-ping = O cargo que eu notifico no anúncio diário. Nunca notifico nenhum outro.
setting-champion = O cargo que eu dou para quem mais pontuou na semana passada.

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
hangman-channel-confined = • No resto do servidor, desativei os anúncios diários e os jogos, inclusive os que estavam rolando.
hangman-channel-on = • Aqui os jogos continuam ativados.
hangman-channel-autoplay = • Tempo entre os jogos: { $after }. O próximo começa sozinho.
hangman-channel-announce = • Vou anunciar a palavra do dia aqui às { $time }.
hangman-channel-closed = • Agora os jogos também estão desativados em { $channels }.
hangman-channel-unchanged = As configurações já estavam certas, então não mudei nada.
hangman-channel-zone = Vou usar o horário UTC até você definir seu fuso.
shortcut-undone = Pronto. As configurações voltaram a ser como antes, menos as que alguém mudou depois.
plan-match = Todo mundo joga no mesmo tabuleiro, com classificação a cada palavra e pódio no final.
plan-challenge = Todo mundo joga as mesmas palavras em modo privado, cada um no seu ritmo.
plan-class = Cada aluno joga as mesmas palavras em modo privado. Nomes e pontuações não aparecem no canal, e você recebe um relatório.
plan-needs-list = Para jogar com uma turma, você precisa de uma lista de palavras, e este servidor ainda não tem nenhuma. Envie um arquivo com `/hangman words import` ou cole palavras com `/hangman words add`. Depois, volte aqui.
plan-started = ✅ Começou! Dê uma olhada no canal.
choice-words = Palavras: { $name }
choice-together = Juntos, no mesmo tabuleiro (torneio)
choice-alone = Cada um por si, em modo privado (desafio)
choice-clock = Tempo por palavra: { $time }
choice-no-clock = Sem limite de tempo
choice-deadline = Prazo para terminar: { $time }
choice-no-teams = Sem times
choice-teams = Times: { $n }

## Word lists

categories = **Categorias:** { $names }
categories-lists = **Listas deste servidor:** { $names }
categories-how = Escolha uma categoria, uma dificuldade ({ $difficulties }) ou um idioma ({ $languages }). Por exemplo: `{ $p }hangman start { $example }`
entries =
    { $n ->
        [0] { $n } palavras
        [one] { $n } palavra
       *[other] { $n } palavras
    }
lists-title = **Listas deste servidor**
lists-none = Este servidor ainda não tem listas.
lists-open = liberada para todos
lists-closed = só moderadores
lists-how = Para criar uma lista, envie `{ $p }hangman words import NOME` com um arquivo anexado. Os outros comandos estão em `{ $p }hangman help words`.
list-saved = Adicionei { $added }. `{ $name }` agora tem { $size }. Jogue com `{ $p }hangman start { $name }`.
list-replaced = A versão anterior tinha { $size }.
list-known = Palavras que já estavam na lista: { $n }.
list-hides-category = Também existe uma categoria com esse nome. Você ainda pode jogar com ela usando `{ $p }hangman start { $option }`.
unknown-alphabet = Não conheço o alfabeto desse idioma, então podem faltar letras no teclado. Mesmo assim, dá para digitar todas.
list-skipped = Ficou de fora:
list-read-as = Começa assim, cada **palavra** com sua dica ({ $language }):
list-nothing-new = A última importação não adicionou nada.
list-undone = Pronto! A lista `{ $name }` voltou a ser como era, com { $size }.
list-removed = Palavra removida. `{ $name }` agora tem { $size }.
list-exported = Aqui está a lista `{ $name }`.
list-exported-part = Aqui está o arquivo { $part } de { $of } da lista `{ $name }`. Para restaurar, use `import` com o primeiro e `add` com os outros.
list-deleted = A lista `{ $name }` foi excluída.
list-opened = Agora todo mundo pode jogar com `{ $name }`.
list-closed = Agora só moderadores podem começar jogos com `{ $name }`.
word-blocked = Combinado. Essa palavra não aparece mais nos jogos deste servidor.
word-unblocked = Essa palavra está liberada de novo.
word-not-blocked = Essa palavra não está bloqueada.
skip-line = linha { $line }: { $why }
skip-heading = um título, um comentário ou uma nota
skip-no-word = falta a palavra
skip-lost-word = a planilha transformou a palavra em data, VERDADEIRO/FALSO ou erro. Formate a célula como texto e digite de novo
skip-lost-clue = só a dica, que a planilha transformou em data, VERDADEIRO/FALSO ou erro. Formate a célula como texto e digite de novo
skip-duplicate = a mesma palavra da linha { $first }
unfit-short = precisa ter pelo menos { $n } letras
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

file-refused = Não importei nada: { $why }
file-too-big = o arquivo tem mais de { $n } MiB. Tente dividir em partes.
file-too-many = o arquivo tem mais de { $n } palavras. Tente dividir em partes.
file-not-text = isso não é um arquivo de texto nem uma planilha que eu consiga ler. Salve como .xlsx, .ods, .csv ou .txt.
file-encoding = algumas letras do arquivo vieram ilegíveis. Salve em UTF-8 e tente de novo.
file-quote = faltou fechar as aspas na linha { $line }. Feche ou tire as aspas.
file-sheet-too-big = a planilha tem mais de { $cells } células ou texto demais. Copie só as palavras para uma nova.
file-too-costly = para ler o arquivo, eu precisaria de mais de { $n } MiB de memória ou de mais de { $seconds } segundos. Copie só as palavras para um novo.
file-broken-json = o JSON tem um erro na linha { $line }. Corrija e tente de novo.
file-all-skipped = eu teria que pular todas as linhas. Por exemplo, a { $example }.
file-empty = não achei nenhuma palavra com duas letras ou mais. Coloque uma por linha.

## The preview of a file that is not clear

needs-preview = Não sei bem como ler isso, então ainda não salvei nada. Você tem uma hora para conferir a prévia, que só você vê.
preview = **A lista** `{ $name }` **está certa assim?**
preview-count = Lida desse jeito, ela tem { $size } (linhas puladas: { $skipped }). Começa assim:
preview-fault = Desse jeito não dá para importar: { $why }
preview-cancelled = Cancelado. Não salvei nada.
preview-is-over = Essa prévia expirou ou já foi usada. Se ainda precisar, envie o arquivo de novo.
too-many-previews = Não salvei nada porque já tem { $max } arquivos esperando na prévia. Importe ou cancele um deles primeiro.
doubt-sheets = O arquivo tem várias abas ou listas.
doubt-separator = Na linha { $line }, não sei se a pontuação marca o começo da dica ou faz parte da frase.
doubt-first-row = A linha { $line } pode ser um cabeçalho ou um título, e não uma palavra.
doubt-columns = Na linha { $line }, não sei qual parte é a palavra e qual é a dica.
doubt-lone-row = A linha { $line } pode ser uma palavra, o resto da dica de cima ou uma nota.
doubt-signs = Muitas palavras vêm com barras, parênteses, números ou códigos de formatação, como na linha { $line }.
doubt-letter = A linha { $line } tem uma letra que não combina com o idioma da lista. Se ela parecer estranha, salve o arquivo em UTF-8 e tente de novo.
menu-sheets = Quais abas eu uso?
menu-separator = O que separa as colunas?
menu-first-row = Em qual linha eu começo?
menu-word = Em qual coluna estão as palavras?
menu-clue = Em qual coluna estão as dicas?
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
unknown-command = Não conheço esse comando. Tente `{ $p }hangman help`.
unknown-setting = Não conheço essa configuração. Veja todas com `{ $p }hangman config`.
channel-setting = Para reunir todos os jogos em { $channel }, vá até lá, abra as configurações e aperte **Canal da forca**.
channel-setting-here = Para reunir todos os jogos neste canal, abra as configurações e aperte **Canal da forca**.
usage-stats = Envie só `{ $p }hangman stats`, ou acrescente `me`, `server` ou a menção de alguém.
usage-top = Tente `{ $p }hangman top` com `week`, `month`, `all`, `last week`, `last month` ou `daily`. Para `top remove`, preciso de uma menção ou de um ID.
usage-ban = Depois de `{ $p }hangman ban` ou `unban`, mencione um membro ou coloque o ID dele. Dá para acrescentar uma duração, como `2h` ou `7 days`, de até { $days } dias.
extra-words = Isso não tem volta e eu não entendi o resto da mensagem, então não mudei nada. Se é isso mesmo que você quer, envie só `{ $p }hangman { $name }`.
too-long = Isso passa de { $n } caracteres, então não mudei nada. Tente encurtar.
long-guess = Nenhuma resposta é tão comprida! Chute uma letra ou a resposta inteira. Você não perdeu vida.
usage-language = Envie só `{ $p }hangman { $name }`, ou acrescente um destes idiomas: { $languages }.
no-game = Não tem nenhum jogo rolando. Comece um com `{ $p }hangman start`.
game-over = Esse jogo já acabou.
private-game-over = Seu jogo privado já acabou, então esse chute não valeu. O próximo vai para o jogo do canal.
outdated-control = Esta mensagem está desatualizada. Veja o tabuleiro de novo com `{ $p }hangman status`.
already-running = Já tem um jogo rolando. Veja o tabuleiro com `{ $p }hangman status`.
already-shared = Você já compartilhou este resultado.
setter = Foi você que escolheu esta palavra, então não vale chutar!
paused =
    { $n ->
        [one] Tem uma pausa rápida depois de cada erro. Tente de novo em { $n } segundo. Você não perdeu vida.
       *[other] Tem uma pausa rápida depois de cada erro. Tente de novo em { $n } segundos. Você não perdeu vida.
    }
others-turn =
    { $n ->
        [one] Você já gastou muitas vidas, então dê a vez aos outros. Pode chutar de novo em { $n } segundo.
       *[other] Você já gastou muitas vidas, então dê a vez aos outros. Pode chutar de novo em { $n } segundos.
    }
last-life = Você gastou todas as outras vidas, então a última fica para o resto do pessoal. Se ninguém chutar em um minuto, pode continuar.
not-a-letter = Isso não é uma letra. Chute uma, como em `{ $p }guess e`, ou arrisque a palavra inteira.
jamo = Chute uma sílaba inteira, como **한**, e não só uma parte dela. Você não perdeu vida.
other-script = **{ $letter }** não é do alfabeto desta palavra. Você não perdeu vida.
repeated-letter = A letra **{ $letter }** já foi. Você não perdeu vida.
repeated-word = Essa palavra já foi. Você não perdeu vida.
ruled-out = Isso não bate com as letras do tabuleiro. Você não perdeu vida.
only-the-answer = Você chegou ao seu limite de erros neste jogo, mas ainda tem uma chance de chutar a resposta inteira.
out-of-guesses = Suas tentativas neste jogo acabaram. Agora é torcer pelos outros!
wrong-length =
    { $n ->
        [one] Chute uma letra ou a resposta inteira, que tem { $n } letra. Você não perdeu vida.
       *[other] Chute uma letra ou a resposta inteira, que tem { $n } letras. Você não perdeu vida.
    }
hint-last-life = Pedir ajuda custa uma vida, e esta é a última. Arrisque um chute!
hint-last-letter = Só falta uma letra, então desta vez não tem ajuda. Você consegue!
hints-used = Acabaram as ajudas para esta palavra.
secret-while-running = Já tem um jogo rolando. Para trocar pela sua palavra, use `{ $p }hangman custom` ou `{ $p }hangman start ||palavra||`.
unfit = Não dá para usar isso: { $why }.
blocked = Essa palavra está bloqueada neste servidor.
daily-blocked = A palavra do dia está bloqueada neste servidor. Você pode jogar comigo por mensagem direta.
daily-played = Você já jogou a palavra do dia antes de seus dados serem apagados. Volte amanhã, que tem outra!
not-options = Não conheço essa categoria ou opção. Veja todas com `{ $p }hangman categories`.
only-moderators-set = Aqui só os moderadores podem escolher a palavra. Eles podem liberar para todo mundo com `{ $p }hangman config setters everyone here`.
mark-your-secret = Para escolher uma palavra secreta, coloque `||` antes e depois dela.
no-category = Não tenho essa categoria neste idioma ({ $language }). Tente uma destas: { $names }.
disabled = Os jogos estão desativados aqui. Um moderador pode ativar com `{ $p }hangman config enabled on here`.
disabled-but-there = Os jogos estão desativados neste canal. Venha jogar em { $channels }!
needs-server = Isso só funciona em um servidor.
needs-moderator = Só moderadores podem fazer isso.
needs-server-moderator = Isso afeta o servidor inteiro, então você precisa da permissão Gerenciar mensagens no servidor todo ou do cargo de moderador das minhas configurações.
needs-moderator-to-start = Só moderadores podem começar jogos aqui.
needs-manage-server = Você precisa da permissão Gerenciar servidor para isso.
needs-manage-server-or-here = Para mudar isso em todos os canais, você precisa da permissão Gerenciar servidor. Se for só neste, envie `{ $p }hangman config { $key } VALOR here`.
not-your-game = Este jogo só pode ser encerrado por quem começou ou por um moderador.
still-wanted = Ainda tem gente jogando esta palavra. Você pode pular quando os outros ficarem cinco minutos sem chutar.
match-running = Tem um torneio rolando. Quem organiza pode avançar com `{ $p }hangman next` ou encerrar com `{ $p }hangman stop`.
between-words = Essa palavra já acabou. Quem organiza o torneio começa a próxima com `{ $p }hangman next`.
no-match = Não tem nenhum torneio rolando. Um moderador pode começar um com `{ $p }hangman match`.
just-moved-on = Esta palavra acabou de começar, então não troquei. Se quiser pular, peça de novo daqui a pouco.
match-length = Um torneio pode ter de 1 a { $max } palavras.
no-teams = Não tem torneio com times agora. Um moderador pode montar os times em **Noite de jogos**, no `/hangman config`.
no-such-team = Envie `{ $p }hangman team` com um destes times: { $names }.
teams-are-fixed = Só dá para trocar de time entre uma palavra e outra.
challenge-needs-company = Você precisa de um adversário! Tente em um servidor ou grupo, ou treine por conta própria com `{ $p }hangman practice`.
challenge-one-opponent = Mencione um adversário só, ou ninguém para desafiar todo mundo.
challenge-not-invited = Este jogo é entre outras duas pessoas. Comece o seu com `{ $p }hangman duel` ou `{ $p }hangman challenge`.
challenge-closed = Que pena, as inscrições deste jogo já fecharam.
challenge-not-yours = Só quem organiza este jogo ou um moderador pode fazer isso.
challenge-range = Um desafio pode ter de 1 a { $words } palavras e durar de um minuto a { $days } dias, por exemplo `30m`, `2h` ou `7d`.
challenge-too-many = Você já tem { $n } desafios e duelos abertos aqui. Espere um acabar ou encerre pelo botão na mensagem dele.
challenge-played = Você viu estas palavras antes de seus dados serem apagados, então não dá para jogar de novo.
report-empty = Ninguém terminou uma palavra ainda.
already-rematched = A revanche já começou. Procure a mensagem dela aqui embaixo!
bad-value = Esse valor não serve para `{ $key }`. Você pode usar { $allowed }.
not-a-place = Me diga uma cidade, para eu levar em conta o horário de verão. Você quis dizer { $names }?
no-such-channel = Não consigo jogar nesse canal. Escolha outro deste servidor.
role-is-everyone = Assim todo mundo viraria moderador! Escolha outro cargo.
cannot-ping = O anúncio diário não pode notificar todo mundo, nem um cargo que você não possa mencionar. Escolha outro cargo.
nothing-to-undo = Não dá mais para desfazer isso aqui. Você ainda pode mudar as configurações uma a uma.
only-for-the-server = Só dá para definir `{ $key }` para o servidor inteiro.
needs-manage-roles = Você precisa da permissão Gerenciar cargos para isso.
role-bot-cannot-manage = Me dê a permissão Gerenciar cargos e um cargo acima desse.
role-unknown = Não achei esse cargo neste servidor. Escolha outro.
role-managed = O Discord não me deixa dar esse cargo a ninguém. Crie um novo só para isso.
role-moderates = Esse cargo pode moderar, no Discord ou nos meus jogos. Tire essas permissões dele ou escolha outro.
role-hidden-channels = Tem canais que eu não consigo ver, então não sei se esse cargo pode moderar neles. Se não puder, aperte o botão ou acrescente `confirm`.
role-not-below-setter = Esse cargo precisa ficar abaixo do cargo mais alto de quem faz a configuração.
role-not-below-bot = Coloque meu cargo acima desse nas configurações do servidor.
role-two-factor = Este servidor exige autenticação de dois fatores, então meu dono precisa ativar isso primeiro.
you-are-banned = Você levou ban dos jogos deste servidor. { $end }
not-banned = Essa pessoa não está banida.
list-bad-name = O nome da lista deve ser uma palavra só, com até { $max } letras, números, `-` ou `_`, e não pode ser uma opção como `easy`. Depois dele, só pode vir um código de idioma, como `sv`.
list-missing = Este servidor não tem nenhuma lista com esse nome. Veja quais existem com `{ $p }hangman words`.
list-is-closed = Por enquanto, só moderadores podem jogar com `{ $name }`. Eles podem liberar a lista com `{ $p }hangman words open { $name }`.
list-empty = A lista `{ $name }` não tem mais palavras para jogar. Um moderador pode adicionar ou desbloquear algumas com `{ $p }hangman words`.
list-no-such-word = Essa palavra não está na lista.
list-no-file = Anexe um arquivo .txt, .csv, .xlsx, .ods ou .json.
list-nothing-to-undo = Não tem nada para conferir ou desfazer. Só guardo as mudanças das listas por um dia.
list-changed-since = Essa lista mudou depois disso. Dá para desfazer uma mudança por vez com `{ $p }hangman words undo { $name }`.
list-several-files = Não importei nada. Envie uma coisa por vez: um arquivo ou palavras digitadas.
list-download = Não consegui baixar esse arquivo do Discord. Tente de novo.
too-many-lists = Um servidor pode ter até { $max } listas. Exclua uma primeiro.
list-too-big = Não importei nada: cabem até { $n } MiB de texto em cada lista. Crie outra.
too-many-entries = Não importei nada: somando todas as listas, um servidor pode ter até { $max } palavras.
too-many-changes = Não mudei nada: as listas já mudaram tanto hoje que eu não conseguiria desfazer mais uma mudança. Tente de novo amanhã.
too-many-blocked = Um servidor pode bloquear até { $max } palavras. Desbloqueie uma primeiro.
busy = Ainda estou colocando as coisas em dia aqui. Tente de novo daqui a pouco.
missed-command = Eu estava offline quando você enviou isso, então só apaguei a mensagem. Pode enviar de novo?
cannot-post = ⚠️ Não posso postar aqui por conta própria, então você vai perder resultados e jogos novos. Um moderador pode me dar a permissão **{ $permission }** neste canal.
forced-private = ⚠️ Aqui o Discord mostra minhas respostas só para você, então ninguém mais pode participar. Tente em um grupo ou peça a um moderador a permissão **Usar aplicativos externos**.
match-cannot-post = Em um torneio com limite de tempo, sou eu que posto cada palavra. Me dê a permissão **{ $permission }** neste canal e comece de novo.
permission-view = Ver canal
permission-send = Enviar mensagens
permission-threads = Enviar mensagens em tópicos
not-saved = Não consegui salvar, então não valeu. Tente de novo daqui a pouco.
fault = Deu um problema aqui comigo, e nada foi alterado. Tente de novo.

## Help

help = **Forca: descubra a palavra!**
    `{ $p }hangman start` – novo jogo
    `{ $p }guess e` – chutar uma letra
    `{ $p }guess gato` – chutar a palavra
    `{ $p }hangman hint` – ajuda (1 vida)
    `{ $p }hangman status` – ver tabuleiro
    `{ $p }hangman stop` – encerrar o jogo
privacy-policy = Política de privacidade
privacy-in-short = Guardo seu ID, nome e resultados. `{ $p }hangman forget` apaga tudo.
help-rules = **Regras**
    Descubra a palavra antes que as tentativas acabem. Cada letra ou palavra errada custa uma vida, mas as repetidas não.
    Você ganha 1 ponto por letra revelada e 3 por completar a palavra. No nível médio, os pontos valem o dobro; no difícil, o triplo.
help-chat = Depois de entrar no jogo, é só digitar a letra. Conversa normal não custa vida.
help-games = **Mais jogos**
    `{ $p }hangman start animals hard` – escolher o tipo de palavra
    `{ $p }hangman categories` – ver o que dá para escolher
    `{ $p }hangman skip` – trocar de palavra
    `{ $p }hangman daily` – a palavra do dia, em modo privado
    `{ $p }hangman practice` – uma palavra atrás da outra, em modo privado
    `{ $p }hangman evil` – um jogo em que eu trapaceio
help-duel = `{ $p }hangman duel` – disputar uma palavra com alguém ou com todo mundo
    `{ $p }hangman challenge 10 2d` – as mesmas 10 palavras para todos, com 2 dias para jogar
help-custom = `{ $p }hangman custom` – escolher sua própria palavra secreta
help-scores = **Pontuação**
    `{ $p }hangman stats` – os totais deste canal
    `{ $p }hangman stats me` – suas estatísticas
help-top = `{ $p }hangman top` – o ranking
    `{ $p }hangman top daily` – quem acertou a palavra do dia
help-own = **Só para você**
    `{ $p }hangman me style plain` – tabuleiros para leitor de tela
    `{ $p }hangman forget` – apagar seus dados
help-moderators = **Para moderadores**
    `{ $p }hangman config` – configurações, noites de jogos e dever de casa
    `{ $p }hangman match` – um torneio de várias palavras
    `{ $p }hangman words` – suas próprias listas de palavras
    `{ $p }hangman ban` – banir alguém dos jogos
help-match = **Torneios**
    Um torneio tem várias palavras seguidas, com classificação e pódio. Para jogar com limite de tempo ou em times, use **Noite de jogos** no `/hangman config`.
    `{ $p }hangman match` – 5 palavras; dá para acrescentar uma categoria, uma lista ou um número
    `{ $p }hangman next` – passar para a próxima palavra
    `{ $p }hangman stop` – encerrar o torneio
help-config = **Configurações**
    O botão abre um painel privado com todas as configurações e com atalhos para montar um canal da forca, uma noite de jogos ou uma atividade para a turma.
    Você também pode digitar, por exemplo, `{ $p }hangman config lives 8`. Acrescente `here` para valer só neste canal, ou use `reset` como valor para redefinir.
help-words = **Suas próprias palavras**
    `{ $p }hangman words import NOME` – criar uma lista com um arquivo anexado: uma palavra por linha e, se quiser, a dica
    `{ $p }hangman start NOME` – jogar com ela
    `{ $p }hangman words open NOME` – liberar para todo mundo
    `{ $p }hangman words block PALAVRA` – tirar uma palavra de todos os jogos
    `add`, `remove`, `check`, `undo`, `show`, `export`, `close` e `delete` também pedem o nome da lista.
welcome = 👋 Obrigado pelo convite!
introduction = **Forca: descubra a palavra!**
    Aperte **Jogar** para começar um jogo.

## The terminal

terminal-you = Você
terminal-started = Novo jogo! Digite uma letra, a resposta ou !help.
terminal-prompt = Seu chute:
terminal-ask-again = Digite uma letra, a resposta ou !help.
terminal-another = Outra palavra? (s/n)
terminal-yes = s
terminal-no = n
terminal-discord-only = Isso só funciona no Discord.
terminal-help =
    Digite uma letra ou a resposta.
    Com !guess PALAVRA, você chuta a palavra inteira; se errar, perde uma vida.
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
slash-skip = Pule esta palavra e jogue com outra
slash-ban = Dê ban em alguém nos jogos ou veja os banimentos (moderadores)
slash-unban = Deixe um membro jogar de novo (moderadores)
slash-me = Escolha o estilo dos seus tabuleiros
slash-stats = Estatísticas deste canal, de um jogador ou do servidor
slash-top = O ranking do servidor
slash-categories = Veja as categorias
slash-daily = Jogue a palavra do dia em modo privado
slash-practice = Jogue uma palavra atrás da outra em modo privado
slash-match = Comece um torneio de várias palavras (moderadores)
slash-next = Avance para a próxima palavra do torneio (moderadores)
slash-team = Entre em um time do torneio
slash-duel = Chame alguém, ou todo mundo, para um duelo com a mesma palavra
slash-challenge = Um desafio: as mesmas palavras para todos, cada um no seu ritmo
slash-evil = Comece um jogo em que eu trapaceio
slash-config = Abra as configurações ou mude uma delas
slash-forget = Apague seus dados
slash-help = Como jogar
slash-words = As listas de palavras deste servidor (moderadores)
slash-words-list = Veja as listas deste servidor
slash-words-import = Crie ou substitua uma lista a partir de um arquivo
slash-words-add = Cole palavras em uma lista
slash-words-check = Veja como eu li a última importação
slash-words-undo = Desfaça a última mudança em uma lista
slash-words-remove = Tire uma palavra de uma lista
slash-words-show = Veja uma lista em modo privado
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
option-opponent = Quem você quer desafiar; deixe vazio para chamar todo mundo
option-player = De quem você quer ver as estatísticas
option-scope = Suas estatísticas ou as do servidor
option-period = Qual ranking você quer ver
option-reset = Zerar os rankings (Gerenciar servidor)
option-remove = Tirar alguém dos rankings (Gerenciar servidor)
option-member = O membro
option-duration = Por quanto tempo, como 2h ou 7 days
option-style = Com leitor de tela, o melhor é plain
option-key = A configuração
option-value = O novo valor, ou reset
option-here = Só para este canal
option-channel = Para outro canal, como um fórum
option-name = O nome da lista
option-file = Arquivo de texto, planilha, JSON ou exportação do Anki
option-word = A palavra
option-topic = Sobre o que você quer saber mais
