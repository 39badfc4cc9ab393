### Model-written from the meaning of en.ftl.
### terminal-you is an object pronoun, so $who follows a preposition in what the terminal shows.

## Names

difficulty-easy = facile
difficulty-medium = moyen
difficulty-hard = difficile
category-adjectives = adjectifs
category-animals = animaux
category-anime = anime
category-arts = arts
category-body = corps
category-books = livres
category-cities = villes
category-clothes = vêtements
category-countries = pays
category-famous = célébrités
category-fantasy = fantastique
category-feelings = émotions
category-films = films
category-food = nourriture
category-games = jeux
category-hobbies = loisirs
category-holidays = fêtes
category-home = maison
category-ideas = concepts
category-idioms = expressions
category-jobs = métiers
category-landmarks = monuments
category-music = musique
category-musicians = musiciens
category-nature = nature
category-people = personnes
category-places = lieux
category-plants = plantes
category-school = école
category-science = sciences
category-space = espace
category-sports = sports
category-technology = technologie
category-time = temps
category-tools = outils
category-transport = transports
category-tv = séries
category-verbs = verbes
aliases =
    films: film cinéma ciné
    tv: série télé télévision séries-télé émissions
    games: jeux-vidéo jeu-vidéo jeux-vidéos
    anime: manga mangas animes
    books: romans littérature livre
    musicians: chanteurs chanteuses groupes
    famous: célébrité stars vedettes personnalités personnes-célèbres
    landmarks: monument merveilles sites-touristiques
    holidays: fête festivals jours-fériés célébrations
    animals: animal
    cities: ville
    clothes: vêtement
    hobbies: loisir
    ideas: idées
    idioms: expression
    jobs: métier
    sports: sport
    tools: outil
    transport: transport
start-fillers = un une le la les des du autre autres nouveau nouvel nouvelle nouveaux nouvelles aléatoire aléatoires au aux hasard jeu partie manche mot mots pendu s'il s’il te vous plaît stp svp encore maintenant pour moi nous de d'un d'une avec en dans sur à jouer jouons quelque quelques chose rapide rapides vite plus merci
clue-labels = indice aide
team-1 = Rouge
team-2 = Bleu
team-3 = Vert
team-4 = Jaune

## The board

board-left =
    { $n ->
        [one] { $n } vie restante
       *[other] { $n } vies restantes
    }
board-guessed = déjà proposées : { $letters }
board-tried = Lettres déjà proposées : { $letters }
board-wrong = Erreurs : { $guesses }
board-totals = Mots joués : { $attempted } · gagnés : { $won } · perdus : { $lost }
board-footer-totals = joués : { $attempted }, gagnés : { $won }, perdus : { $lost }
board-score = Trouvés : { $solved } sur { $of }
board-clue = Indice : { $clue }
board-daily = Mot du { $date }
board-progress = Mot { $word } sur { $of }
board-setter = choisi par { $who }
board-no-points = sans points
board-few-words = sans points : catégorie trop petite
board-list-readers = Les modos ont accès à cette liste : pas de points pour eux.
board-next-game = Prochaine partie { $when }
board-next-daily = Prochain mot du jour { $when }
board-evil = 😈 diabolique
board-clock = ⏱️ Fin { $when }
board-credits = Points : { $scores }.
credit = +{ $points } pour { $who } ({ $letters })
credit-finish = +{ $points } pour { $who } ({ $letters } et le mot)
letters =
    { $n ->
        [one] { $n } lettre
       *[other] { $n } lettres
    }
credits-doubled = Les mots moyens comptent double.
credits-tripled = Les mots difficiles comptent triple.
board-type-or-solve = Pas de clavier pour cet alphabet. Tape `{ $p }guess` et un caractère, ou appuie sur Deviner.
board-use-solve = Pas de clavier pour cet alphabet. Appuie sur Deviner pour tenter un caractère ou le mot entier.
board-won = 🎉 Victoire pour { $who } ! Le mot était **{ $word }**.
board-lost = 💀 Plus de vies ! Le mot était **{ $word }**.
board-abandoned = Le mot était **{ $word }**. Ça compte comme une défaite.
board-void = Le mot était **{ $word }**. Personne n'a joué, donc ça ne compte pas.
plain-word =
    { $n ->
        [one] Le mot a { $n } lettre cachée : { $spelled }.
       *[other] Le mot a { $n } lettres cachées : { $spelled }.
    }
plain-blank = case vide
plain-space = espace
and-more = …et encore { $n }
earlier-guesses =
    { $n ->
        [one] …après { $n } autre essai :
       *[other] …après { $n } autres essais :
    }

## What happened

started = Nouvelle partie !
started-by = Nouveau mot, choisi par { $who } !
match-started = 🏁 Le tournoi commence !
evil-started = 😈 Je te préviens, je triche ! Je change de mot pour esquiver tes essais, mais il colle toujours au plateau.
match-word = Mot suivant !
how-to-join = Appuie sur une lettre ou envoie `{ $p }guess { $letter }`.
newcomer = { $who } Envie de jouer ? Envoie `{ $p }guess { $letter }`. Ensuite, il te suffira de taper une lettre.
still-running = Une partie est déjà en cours :
guessed = **{ $guess }**, proposé par { $who }.
found =
    { $n ->
        [one] ✅ Bonne pioche pour { $who } : le **{ $letter }** y est une fois.
       *[other] ✅ Bonne pioche pour { $who } : le **{ $letter }** y est { $n } fois.
    }
missed = ❌ Mauvaise pioche pour { $who } avec **{ $guess }**.
missed-word = ❌ Raté pour { $who } : ce n'est pas le bon mot.
solved = ✅ Dans le mille pour { $who } : c'est le bon mot !
hint-clue = 💡 Un indice pour { $who }, contre une vie.
hint-letter = 💡 Une lettre pour { $who }, contre une vie : **{ $letter }**.
stopped = Partie arrêtée par { $who }.
skipped = Mot passé par { $who }.
expired = ⌛ Plus personne ne joue depuis un moment, alors j'arrête la partie.
out-of-time = ⏱️ Temps écoulé !
autoplay-asleep = 💤 Le jeu auto fait une pause jusqu'à ce que quelqu'un lance une partie.
not-deleted = ⚠️ Je n'ai pas pu supprimer ce message : il me manque la permission « Gérer les messages » ici. Tu peux t'en charger ?
not-deleted-two-factor = ⚠️ Je n'ai pas pu supprimer ce message, tu peux t'en charger ? Ce serveur exige la double authentification, et mon propriétaire ne l'a pas activée.
not-deleted-yet = ⚠️ Je n'ai pas encore pu supprimer ce message. S'il est toujours là, supprime-le.

## Controls and forms

button-solve = Deviner
button-letters = Lettres
button-hint = Aide (1 vie)
button-skip = Passer
button-play = Jouer
button-help = Comment jouer
button-again = Rejouer
button-rematch = Revanche
button-close = Fin des inscriptions
button-withdraw = Annuler le duel
button-report = Bilan
button-end = Terminer
button-own-score = Mon score
button-next = Mot suivant
button-share = Partager
button-custom = Choisir un mot
button-add = Ajouter des mots
button-daily = Jouer le mot du jour
button-practice = S'entraîner
button-show = Voir la liste
button-export = Télécharger
button-check = Vérifier l'import
button-preview = Aperçu
button-import = Importer
button-cancel = Annuler
button-undo = Annuler
button-settings = Ouvrir les réglages
button-back = Retour
button-type = Saisir une valeur
button-default = Réinitialiser
button-this-channel = Ce salon seulement
button-whole-server = Tout le serveur
button-hangman-channel = Salon du pendu
button-game-night = Soirée jeux
button-class = Classe
button-time-zone = Choisir le fuseau
button-start = Lancer
button-undo-channel = Annuler ces réglages
button-turn-on = Activer le jeu ici
button-reset = Vider le classement
button-remove = Retirer du classement
button-forget = Effacer mes données
button-no-powers = Aucun droit là-bas
topic-rules = Règles
topic-games = Autres modes
topic-scores = Scores
topic-moderators = Pour les modos
topic-match = Tournois
topic-config = Réglages
topic-words = Listes de mots
menu-more = Autres lettres : { $letters }
menu-letters = Lettres : { $letters }
menu-language = 🌐 Langue du serveur
private-prompt = Appuie sur le bouton. Personne d'autre ne verra ce qui s'affiche.
form-custom = Choisis un mot secret
form-phrase = Mot ou expression
form-clue = Indice (facultatif)
form-solve = Devine le mot
form-answer = La réponse entière, ou une lettre
form-add = Ajouter des mots
form-words = Un par ligne : mot; indice
form-value = Nouvelle valeur
form-late = Oups, j'ai mis trop de temps à ouvrir le formulaire ! Réessaie.

## Statistics

stats-rate = Taux de victoire : { $rate } %
stats-streak = Série : { $current } (record : { $best })
stats-daily = Série du mot du jour : { $current } (record : { $best })
stats-duels = Duels gagnés : { $won } · perdus : { $lost }
stats-private = Mots trouvés à l'entraînement et en défi : { $solved } sur { $of }
record-player = **Stats pour** { $who }
record-server = **Stats du serveur**
record =
    Parties : { $games }
    Victoires : { $wins }
    Précision : { $accuracy } %
    Mots trouvés : { $solved }
    Points : { $points }
points =
    { $n ->
        [one] { $n } point
       *[other] { $n } points
    }
top-week = **Classement de la semaine**
top-month = **Classement du mois**
top-all = **Classement général**
top-last-week = **Classement de la semaine dernière**
top-last-month = **Classement du mois dernier**
top-daily = **Qui a trouvé le mot du jour**
top-daily-empty = Personne ici n'a encore trouvé le mot du jour. Ouvre le bal avec `{ $p }hangman daily` !
top-empty = Personne n'a encore marqué de points.
top-own = Ta place : { $place }, avec { $points }
top-unranked = Tu n'as pas encore de points ici.
top-reset-ask = Vider les classements du serveur pour de bon ? Chacun garde ses stats. Appuie sur le bouton ou envoie `{ $p }hangman top reset confirm`.
top-reset-done = C'est fait ! Les classements repartent de zéro.
top-remove-ask = Retirer { $who } des classements du serveur pour de bon ? Ses stats seront conservées. Appuie sur le bouton ou renvoie la commande avec `confirm`.
top-remove-done = C'est fait : { $who } ne figure plus dans les classements.
announcement = 📅 **Le mot du jour est arrivé !**
announcement-streak =
    { $n ->
        [one] 🔥 Série du serveur : { $n } jour
       *[other] 🔥 Série du serveur : { $n } jours d'affilée
    }
announcement-nobody = Personne ici n'a tenté le mot d'hier. Essaie celui d'aujourd'hui !
announcement-yesterday = Joueurs qui ont trouvé le mot d'hier : { $solved } sur { $played }
new-champions =
    { $n ->
        [one] 🏆 Le titre change de mains ! **{ $names }** a fini en tête la semaine dernière et décroche le rôle { $role }.
       *[other] 🏆 Le titre change de mains ! **{ $names }** ont fini en tête la semaine dernière et se partagent le rôle { $role }.
    }
no-champion = 🏆 Je n'ai pas pu attribuer le rôle de champion { $role }. { $why } Ensuite, règle à nouveau `champion` et je réessaierai aussitôt.
announcement-refused = ⚠️ Discord a bloqué mon annonce du jour ici. Vérifie mes permissions dans ce salon et tes règles AutoMod. Je réessaierai chaque jour.
bans-title = **Membres bannis du pendu**
bans-none = Personne n'est banni ici.
ban-ends = Le ban prend fin { $when }.
ban-has-no-end = Le ban dure jusqu'à ce qu'un modo le lève.
banned = { $who } n'a plus le droit de jouer au pendu sur ce serveur. { $end }
unbanned = { $who } peut de nouveau jouer.
forget-ask = Effacer pour de bon tes stats, points, séries et parties privées, sur tous les serveurs ? Les salons gardent leurs totaux. Appuie sur le bouton ou envoie `{ $p }hangman forget confirm`.
forget-done = C'est fait, { $who } : j'ai effacé tes données.
share-won = { $who } a trouvé le mot du { $date } ({ $language }). Série : { $streak }
share-lost = { $who } a tenté sa chance sur le mot du { $date } ({ $language }).
standings = **Classement après le mot { $word } sur { $of }**
standings-so-far = **Classement provisoire**
standings-next = Si c'est toi qui animes, appuie sur le bouton ou envoie `{ $p }hangman next` quand tout le monde est prêt.
standings-next-at = Le mot suivant arrive { $when }.
joined-team = { $who } rejoint son équipe : { $team }.
podium = 🏆 **Le tournoi est terminé !**
match-nobody-guessed = Il s'arrête plus tôt que prévu : plus personne ne jouait.
match-nobody-moved-on = Il s'arrête plus tôt que prévu : personne n'a lancé le mot suivant depuis 24 heures.
match-no-words-left = Il s'arrête plus tôt que prévu : je suis à court de mots.
match-turned-off = Il s'arrête plus tôt que prévu : les parties ont été désactivées ici.
duel-with = ⚔️ { $who } provoque { $opponent } en duel !
duel-open = ⚔️ { $who } provoque tout le monde en duel !
duel-how = Même mot pour tout le monde, en privé. Qui fait le moins d'erreurs gagne. En cas d'égalité, le plus rapide l'emporte. Fin { $when }.
duel-is-over = Ce duel est terminé.
duel-won = ⚔️ { $who } remporte le duel !
duel-no-winner = ⚔️ Personne n'a trouvé le mot du duel.
duel-lapsed = ⚔️ Personne n'a affronté { $who } : ce duel ne compte pas.
duel-word = Le mot était **{ $word }**.
duel-solved = ✅ Trouvé ! Le mot était **{ $word }**. J'annoncerai le résultat dans le salon.
duel-left = n'a pas fini
duel-lost = à court de vies
misses =
    { $n ->
        [one] { $n } erreur
       *[other] { $n } erreurs
    }
words =
    { $n ->
        [one] { $n } mot
       *[other] { $n } mots
    }
challenge-open = 🎯 { $who } lance un défi à tout le monde : { $words } !
challenge-with = 🎯 { $who } lance un défi à { $opponent } : { $words } !
challenge-unnamed = 🎯 Un défi : { $words } !
challenge-for-two = 🎯 Un défi à deux : { $words } !
challenge-how = Mêmes mots pour tout le monde, en privé, chacun à son rythme. Fin { $when }.
challenge-count = Joueurs : { $players } · ont terminé : { $finished }
challenge-host-sees = La personne qui a lancé le défi et les modos peuvent voir tes résultats.
challenge-private = Personne d'autre ne les voit.
challenge-is-over = Ce défi est terminé.
challenge-solved = ✅ Trouvé ! Le mot était **{ $word }**.
challenge-result = 🏁 **Le défi est terminé !**
challenge-words = Les mots : { $words }
score = { $solved } sur { $of }
not-ranked = hors classement
own-score = **Ton score : { $solved } sur { $of }**
own-not-ranked = Tu avais accès à ces mots, tu es donc hors classement.
own-missed = Les mots qui t'ont échappé :
report = **Bilan**
report-erased = Joueurs qui ont fait effacer leurs résultats : { $n }
report-unranks = Maintenant que tu as vu les mots, tu seras hors classement si tu joues.
report-hides = J'ai masqué les mots que tu n'as pas encore terminés.
report-most-missed = **Les mots les plus ratés**
report-word = **{ $word }** : { $missed } sur { $of }
report-players = **Joueurs** (dans le fichier, 1 = trouvé et 0 = raté)
report-columns =
    nom
    mention
    place
    trouvés
    terminés
    erreurs
    secondes

## Settings

config-title = **Réglages de ce salon**
config-from-default = (par défaut)
config-from-server = (serveur)
config-from-parent = (salon parent)
config-from-channel = (ce salon)
config-how = Pour changer un réglage, envoie `{ $p }hangman config CLÉ VALEUR`. Ajoute `here` pour ce salon seulement, ou mets `reset` comme valeur.
group-rules = Règles
group-words = Mots
group-people = Permissions
group-advanced = Avancé
group-matches = Tournois
group-schedule = Mot du jour, jeu auto
own-style = Tes plateaux privés passent au style `{ $style }` sur tous les serveurs. Avec `plain`, `/hangman status` est privé aussi.
own-style-none = Tes plateaux privés suivent le style de chaque salon.
own-style-how = Pour un lecteur d'écran, envoie `{ $p }hangman me style plain`. Tu peux aussi mettre `art` ou `reset`.
config-allowed = Tu peux mettre { $allowed }.
config-set-server = `{ $key }` est maintenant réglé sur { $value } pour le serveur.
config-set-channel = `{ $key }` est maintenant réglé sur { $value } dans ce salon.
config-reset-server = `{ $key }` est réinitialisé pour le serveur.
config-reset-channel = `{ $key }` est réinitialisé dans ce salon.
config-overridden = Ce salon a sa propre valeur, qui reste prioritaire ici. Pour la retirer, envoie `{ $p }hangman config { $key } reset here`.
ping-is-silent = Je ne peux pas encore notifier ce rôle. Dans les paramètres du serveur, autorise tout le monde à le mentionner, ou donne-moi la permission « Mentionner everyone, here et tous les rôles ».
announce-is-off = Les parties sont désactivées dans ce salon-là. Active-les pour que j'y publie l'annonce.
allowed-number = un nombre de { $min } à { $max }
allowed-or = une valeur de { $min } à { $max }, ou `{ $word }`
allowed-timeout = une durée de 1 minute à 7 jours, comme `30m`, `2h` ou `1 day`
allowed-prefix = de 1 à { $max } lettres, chiffres ou signes comme `!`, `?` ou `$`
allowed-role = la mention ou l'ID d'un rôle, ou `none`
allowed-category = `any`, ou un des noms de `{ $p }hangman categories`
allowed-language = un code de langue comme `sv`. J'ai des messages et des mots en { $languages } ; pour le reste, je passe à l'anglais
allowed-time = une heure comme `09:00`, ou `off`
allowed-zone = un fuseau horaire comme `Europe/Paris`, `America/Toronto` ou `UTC`
name-lives = Vies
name-clues = Indices
name-timeout = Délai d'inactivité
name-language = Langue
name-category = Catégorie
name-difficulty = Difficulté
name-autoplay = Jeu auto
name-announce = Annonce du jour
name-ping = Rôle à notifier
name-timezone = Fuseau horaire
name-champion = Rôle de champion
name-clock = Temps par mot
name-teams = Équipes
name-enabled = Parties
name-starters = Lancer une partie
name-setters = Choisir un mot secret
name-role = Rôle de modo
name-misses = Erreurs par joueur
name-pause = Pause après erreur
name-accents = Accents
name-prefix = Préfixe
name-bare = Jouer dans le chat
name-board = Nouveaux plateaux
name-style = Style du plateau
setting-lives = Le nombre d'erreurs qui fait perdre la partie.
setting-timeout = Au bout de combien de temps la partie s'arrête si personne ne joue.
setting-prefix = Ce qu'il faut taper devant une commande.
setting-bare = Qui peut jouer en tapant juste une lettre.
setting-accents = Indique si proposer e révèle aussi é.
setting-board = Un nouveau plateau à chaque essai tapé, ou un seul que je mets à jour.
setting-pause = Combien de secondes tout le monde attend après une erreur.
setting-starters = Qui peut lancer une partie.
setting-role = Un rôle en plus dont les membres comptent comme modos pour le pendu.
setting-enabled = Active ou désactive les parties. Le mot du jour et l'entraînement restent disponibles.
setting-style = Des plateaux dessinés, ou décrits en texte pour les lecteurs d'écran.
value-any = Peu importe
value-none = Aucun rôle
value-on = Oui
value-off = Non
value-auto = Automatique
value-hint = Coûtent une vie
value-shown = Affichés dès le début
value-everyone = Tout le monde
value-moderators = Les modos seulement
value-players = Ceux qui jouent déjà
value-loose = Ignorer les accents
value-strict = Les accents comptent
value-post = En publier un nouveau
value-edit = Mettre à jour le même
value-art = Dessiné
value-plain = En texte
span-seconds =
    { $n ->
        [one] { $n } seconde
       *[other] { $n } secondes
    }
span-minutes =
    { $n ->
        [one] { $n } minute
       *[other] { $n } minutes
    }
span-hours =
    { $n ->
        [one] { $n } heure
       *[other] { $n } heures
    }
span-days =
    { $n ->
        [one] { $n } jour
       *[other] { $n } jours
    }
setting-language = La langue de mes messages et des mots.
setting-category = La catégorie ou la liste où je pioche quand personne n'en choisit.
setting-difficulty = La difficulté de mes propres mots quand personne n'en choisit.
setting-setters = Qui peut choisir un mot secret à faire deviner aux autres.
setting-clues = Indique si l'indice de mes propres mots coûte une vie ou s'affiche dès le début.
setting-misses = Combien de vies un joueur peut perdre. En automatique, on joue à tour de rôle dès que quelqu'un en a perdu la moitié ; en tournoi, la moitié est le maximum.
setting-clock = Le temps accordé pour chaque mot d'un tournoi.
setting-teams = Le nombre d'équipes dans un tournoi.
setting-autoplay = Le délai avant que la partie suivante se lance toute seule.
setting-timezone = Le fuseau horaire du mot du jour et des classements.
setting-announce = L'heure à laquelle je publie le mot du jour dans le salon, avec les résultats de la veille.
setting-ping = Le rôle notifié par l'annonce du jour. Je n'en notifie jamais d'autre.
setting-champion = Le rôle que je donne au numéro 1 de la semaine passée.

## The settings panel

panel-title = ### ⚙️ Réglages du pendu
panel-shortcuts =
    {"**"}Salon du pendu** réunit toutes les parties dans ce salon et les enchaîne pour toi.
    {"**"}Soirée jeux** prépare une session de plusieurs mots.
    {"**"}Classe** donne une de tes listes en devoir.
panel-groups = Pour modifier un réglage, choisis son groupe ci-dessous.
panel-for-server = Pour **tout le serveur**
panel-for-channel = Seulement pour { $channel }
panel-now = Actuellement : { $value } { $source }
panel-saved = ✅ Enregistré.
panel-overridden = Ce salon a sa propre valeur, qui reste prioritaire ici.
menu-setting = Choisis un réglage à modifier
menu-value = Choisis une valeur
menu-role = Choisis un rôle
menu-channel = Ou modifie-le pour un autre salon
menu-other-words = Autres listes et catégories
hangman-channel = ✅ **Ce salon devient le salon du pendu, et une partie t'attend !**
hangman-channel-confined = • Ailleurs sur le serveur, les parties et les annonces du jour sont désactivées, y compris les parties en cours.
hangman-channel-on = • Les parties restent activées ici.
hangman-channel-autoplay = • Délai entre les parties : { $after }. La suivante se lance toute seule.
hangman-channel-announce = • Je publierai le mot du jour ici à { $time }.
hangman-channel-closed = • Les parties sont aussi désactivées dans { $channels }.
hangman-channel-unchanged = Tout était déjà bien réglé, je n'ai rien changé.
hangman-channel-zone = Je suis à l'heure UTC tant que tu n'as pas réglé ton fuseau horaire.
shortcut-undone = C'est annulé. J'ai remis les réglages d'avant, sauf ceux que quelqu'un a modifiés depuis.
plan-match = Tout le monde joue sur le même plateau, avec un classement après chaque mot et un podium à la fin.
plan-challenge = Chacun reçoit les mêmes mots en privé et joue à son rythme.
plan-class = Tous les élèves jouent les mêmes mots en privé. Aucun nom ni score n'apparaît dans le salon, et tu reçois un bilan.
plan-needs-list = Pour une classe, il faut une liste de mots à toi, et ce serveur n'en a pas encore. Envoie un fichier avec `/hangman words import` ou colle des mots avec `/hangman words add`, puis reviens ici.
plan-started = ✅ C'est parti ! Rendez-vous dans le salon.
choice-words = Mots : { $name }
choice-together = Ensemble, sur le même plateau (tournoi)
choice-alone = Chacun de son côté, en privé (défi)
choice-clock = Temps par mot : { $time }
choice-no-clock = Sans chrono
choice-deadline = Délai pour finir : { $time }
choice-no-teams = Sans équipes
choice-teams = Équipes : { $n }

## Word lists

categories = **Catégories :** { $names }
categories-lists = **Listes de ce serveur :** { $names }
categories-how = Choisis une catégorie, une difficulté ({ $difficulties }) ou une langue ({ $languages }), par exemple : `{ $p }hangman start { $example }`
entries =
    { $n ->
        [one] { $n } mot
       *[other] { $n } mots
    }
lists-title = **Listes de ce serveur**
lists-none = Ce serveur n'a pas encore de liste.
lists-open = ouverte à tous
lists-closed = réservée aux modos
lists-how = Pour créer une liste, joins un fichier à `{ $p }hangman words import NOM`. Les autres commandes sont dans `{ $p }hangman help words`.
list-saved = J'ai ajouté { $added }. `{ $name }` compte maintenant { $size }. Pour y jouer : `{ $p }hangman start { $name }`.
list-replaced = L'ancienne version comptait { $size }.
list-known = Déjà dans la liste : { $n }.
list-hides-category = Une catégorie porte le même nom. Tu peux toujours y jouer avec `{ $p }hangman start { $option }`.
unknown-alphabet = Je ne connais pas l'alphabet de cette langue, il manquera peut-être des lettres au clavier. Les joueurs pourront quand même les taper.
list-skipped = J'ai laissé de côté :
list-read-as = Voici le début, chaque **mot** avec son indice ({ $language }) :
list-nothing-new = Le dernier import n'a rien ajouté.
list-undone = C'est annulé ! La liste `{ $name }` est comme avant, avec { $size }.
list-removed = Mot retiré. `{ $name }` compte maintenant { $size }.
list-exported = Voici `{ $name }`.
list-exported-part = Voici le fichier { $part } sur { $of } de `{ $name }`. Pour restaurer la liste, utilise `import` avec le premier, puis `add` avec les autres.
list-deleted = La liste `{ $name }` est supprimée.
list-opened = Tout le monde peut maintenant jouer avec `{ $name }`.
list-closed = Désormais, seuls les modos peuvent lancer une partie avec `{ $name }`.
word-blocked = C'est noté ! Ce mot ne sortira plus dans les parties de ce serveur.
word-unblocked = Ce mot est de nouveau autorisé.
word-not-blocked = Ce mot n'est pas bloqué.
skip-line = ligne { $line } : { $why }
skip-heading = un titre, un commentaire ou une note
skip-no-word = il manque le mot
skip-lost-word = le tableur a changé le mot en date, en VRAI/FAUX ou en erreur. Mets la cellule au format texte et retape-le
skip-lost-clue = seulement l'indice, que le tableur a changé en date, en VRAI/FAUX ou en erreur. Mets la cellule au format texte et retape-le
skip-duplicate = le même mot qu'à la ligne { $first }
unfit-short =
    { $n ->
        [one] il faut au moins { $n } lettre
       *[other] il faut au moins { $n } lettres
    }
unfit-long =
    { $n ->
        [one] ça dépasse { $n } caractère
       *[other] ça dépasse { $n } caractères
    }
unfit-clue =
    { $n ->
        [one] l'indice dépasse { $n } caractère
       *[other] l'indice dépasse { $n } caractères
    }

## Files that cannot be read

file-refused = Je n'ai rien importé : { $why }
file-too-big = le fichier dépasse { $n } Mio. Essaie de le couper en plusieurs.
file-too-many = le fichier contient plus de { $n } mots. Essaie de le couper en plusieurs.
file-not-text = je ne sais pas lire ce type de fichier. Enregistre-le en .xlsx, .ods, .csv ou .txt.
file-encoding = certaines lettres du fichier sont illisibles. Enregistre-le en UTF-8 et réessaie.
file-quote = un guillemet ouvert à la ligne { $line } n'est jamais refermé. Ferme-le ou retire-le.
file-sheet-too-big = la feuille de calcul a plus de { $cells } cellules, ou trop de texte. Copie juste les mots dans un nouveau fichier.
file-too-costly = il me faudrait plus de { $n } Mio de mémoire ou plus de { $seconds } secondes pour lire ce fichier. Copie juste les mots dans un nouveau fichier.
file-broken-json = le JSON contient une erreur à la ligne { $line }. Corrige-la et réessaie.
file-all-skipped = aucune ligne n'est utilisable. Par exemple, { $example }.
file-empty = je n'ai trouvé aucun mot d'au moins deux lettres. Mets un mot par ligne.

## The preview of a file that is not clear

needs-preview = Je ne sais pas trop comment lire ça, alors je n'ai encore rien enregistré. Tu as une heure pour vérifier l'aperçu privé.
preview = **La liste** `{ $name }` **te va comme ça ?**
preview-count = Comme ça, la liste compte { $size } (lignes ignorées : { $skipped }). Voici le début :
preview-fault = Je ne peux pas l'importer comme ça : { $why }
preview-cancelled = C'est annulé, je n'ai rien enregistré.
preview-is-over = Cet aperçu a expiré ou a déjà servi. Renvoie le fichier si tu en as encore besoin.
too-many-previews = Je n'ai rien enregistré : { $max } fichiers attendent déjà en aperçu. Commence par en importer ou en annuler un.
doubt-sheets = Le fichier contient plusieurs feuilles ou listes.
doubt-separator = À la ligne { $line }, je ne sais pas si la ponctuation annonce un indice ou fait partie de l'expression.
doubt-first-row = La ligne { $line } est peut-être un en-tête ou un titre plutôt qu'un mot.
doubt-columns = À la ligne { $line }, je n'arrive pas à distinguer le mot de l'indice.
doubt-lone-row = La ligne { $line } peut être un mot, la suite de l'indice précédent ou une note.
doubt-signs = Beaucoup de mots contiennent des barres obliques, des parenthèses, des nombres ou des balises, comme à la ligne { $line }.
doubt-letter = La ligne { $line } contient une lettre qui n'existe pas dans la langue de la liste. Si elle s'affiche mal, enregistre le fichier en UTF-8 et réessaie.
menu-sheets = Quelles feuilles ?
menu-separator = Qu'est-ce qui sépare les colonnes ?
menu-first-row = À quelle ligne commencer ?
menu-word = Dans quelle colonne sont les mots ?
menu-clue = Dans quelle colonne sont les indices ?
choice-sheet = Feuille : { $name }
choice-separator = Séparateur : { $sign }
choice-tab = Séparateur : une tabulation
choice-space = Séparateur : une espace
choice-spaces = Séparateur : plusieurs espaces
choice-no-separator = Aucun séparateur : une expression par ligne
choice-first-row = Commencer à la ligne { $line } : { $text }
choice-word = Mots en colonne { $n } : { $text }
choice-all-words = Chaque cellule est un mot
choice-no-clue = Pas d'indices
choice-clue = Indices en colonne { $n } : { $text }
choice-clue-runs-on = Indices en colonne { $n }, avec la suite à la ligne d'après
choice-clue-only = Indices en colonne { $n } ; ignorer les lignes sans indice

## Refusals

did-you-mean = Tu voulais dire `{ $name }` ?
unknown-command = Je ne connais pas cette commande. Essaie `{ $p }hangman help`.
unknown-setting = Je ne connais pas ce réglage. Ils sont tous dans `{ $p }hangman config`.
channel-setting = Pour réunir toutes les parties dans { $channel }, vas-y, ouvre les réglages et appuie sur **Salon du pendu**.
channel-setting-here = Pour réunir toutes les parties dans ce salon, ouvre les réglages et appuie sur **Salon du pendu**.
usage-stats = Essaie `{ $p }hangman stats` tout court, ou ajoute `me`, `server` ou la mention d'un joueur.
usage-top = Essaie `{ $p }hangman top` avec `week`, `month`, `all`, `last week`, `last month` ou `daily`. Pour `top remove`, il faut une mention ou un ID.
usage-ban = Mentionne un membre après `{ $p }hangman ban` ou `unban`, ou donne son ID. Tu peux ajouter une durée comme `2h` ou `7 days`, jusqu'à { $days } jours.
extra-words = C'est irréversible et je n'ai pas compris le reste du message, alors je n'ai rien changé. Si c'est bien ce que tu veux, envoie juste `{ $p }hangman { $name }`.
too-long = Ça dépasse { $n } caractères, alors je n'ai rien changé. Essaie plus court.
long-guess = Aucune réponse n'est aussi longue ! Propose une lettre ou la réponse entière. Tu ne perds pas de vie.
usage-language = Envoie `{ $p }hangman { $name }` tout court, ou ajoute une de ces langues : { $languages }.
no-game = Aucune partie en cours. Lances-en une avec `{ $p }hangman start`.
game-over = Cette partie est terminée.
private-game-over = Ta partie privée est terminée, je n'ai donc pas compté cet essai. Le prochain ira à la partie du salon.
outdated-control = Ce message n'est plus à jour. Retrouve le plateau avec `{ $p }hangman status`.
already-running = Une partie est déjà en cours. Retrouve le plateau avec `{ $p }hangman status`.
already-shared = Tu as déjà partagé ce résultat.
setter = C'est toi qui as choisi le mot, laisse les autres chercher !
paused =
    { $n ->
        [one] Petite pause après chaque erreur ! Réessaie dans { $n } seconde. Tu ne perds pas de vie.
       *[other] Petite pause après chaque erreur ! Réessaie dans { $n } secondes. Tu ne perds pas de vie.
    }
others-turn =
    { $n ->
        [one] Tu as perdu pas mal de vies, laisse les autres tenter leur chance. Tu pourras rejouer dans { $n } seconde.
       *[other] Tu as perdu pas mal de vies, laisse les autres tenter leur chance. Tu pourras rejouer dans { $n } secondes.
    }
last-life = Tu as utilisé toutes les vies sauf une : la dernière est pour les autres. Si personne ne joue pendant une minute, elle est à toi.
not-a-letter = Ce n'est pas une lettre. Essaie par exemple `{ $p }guess e`, ou tente le mot entier.
jamo = Propose une syllabe entière, comme **한**, plutôt qu'un de ses éléments. Tu ne perds pas de vie.
other-script = **{ $letter }** n'appartient pas à l'alphabet de ce mot. Tu ne perds pas de vie.
repeated-letter = Le **{ $letter }** a déjà été proposé. Tu ne perds pas de vie.
repeated-word = Ce mot a déjà été proposé. Tu ne perds pas de vie.
ruled-out = Ça ne colle pas avec les lettres du plateau. Tu ne perds pas de vie.
only-the-answer = Tu n'as plus droit à l'erreur dans cette partie, mais il te reste un essai pour la réponse entière.
out-of-guesses = Tu n'as plus d'essais pour cette partie. Encourage les autres !
wrong-length =
    { $n ->
        [one] Propose une lettre ou la réponse entière, qui fait { $n } lettre. Tu ne perds pas de vie.
       *[other] Propose une lettre ou la réponse entière, qui fait { $n } lettres. Tu ne perds pas de vie.
    }
hint-last-life = Une aide coûte une vie, et c'est la dernière. Tente ta chance !
hint-last-letter = Il ne reste qu'une lettre, alors pas d'aide cette fois. Tu y es presque !
hints-used = Je n'ai plus d'aide à donner pour ce mot.
secret-while-running = Une partie est déjà en cours. Pour la remplacer par ton mot, utilise `{ $p }hangman custom` ou `{ $p }hangman start ||mot||`.
unfit = Je ne peux pas prendre ce mot : { $why }.
blocked = Ce mot est bloqué sur ce serveur.
daily-blocked = Le mot du jour est bloqué sur ce serveur. Tu peux y jouer avec moi en message privé.
daily-played = Tu as déjà joué le mot du jour avant l'effacement de tes données. Reviens demain pour le prochain !
not-options = Je ne connais pas cette catégorie ou cette option. Tu les trouveras dans `{ $p }hangman categories`.
only-moderators-set = Ici, seuls les modos peuvent choisir un mot secret. Ils peuvent le permettre à tout le monde avec `{ $p }hangman config setters everyone here`.
mark-your-secret = Pour choisir un mot secret, mets `||` avant et après.
no-category = Je n'ai pas cette catégorie dans cette langue ({ $language }). Essaie plutôt : { $names }.
disabled = Les parties sont désactivées ici. Un modo peut les activer avec `{ $p }hangman config enabled on here`.
disabled-but-there = Les parties sont désactivées dans ce salon. Viens jouer dans { $channels } !
needs-server = Ça ne marche que sur un serveur.
needs-moderator = Seuls les modos peuvent faire ça.
needs-server-moderator = Ça concerne tout le serveur : il te faut la permission « Gérer les messages » sur tout le serveur, ou le rôle de modo choisi dans mes réglages.
needs-moderator-to-start = Ici, seuls les modos peuvent lancer une partie.
needs-manage-server = Pour ça, il te faut la permission « Gérer le serveur ».
needs-manage-server-or-here = Pour changer ça partout, il te faut la permission « Gérer le serveur ». Pour ce salon seulement, envoie `{ $p }hangman config { $key } VALEUR here`.
not-your-game = Seuls les modos et la personne qui a lancé cette partie peuvent l'arrêter.
still-wanted = Quelqu'un cherche encore ce mot. Tu pourras le passer si les autres ne proposent rien pendant cinq minutes.
match-running = Un tournoi est en cours. La personne qui l'anime peut passer à la suite avec `{ $p }hangman next`, ou l'arrêter avec `{ $p }hangman stop`.
between-words = C'est fini pour ce mot. La personne qui anime lance le suivant avec `{ $p }hangman next`.
no-match = Aucun tournoi en cours. Un modo peut en lancer un avec `{ $p }hangman match`.
just-moved-on = Ce mot vient à peine d'arriver, alors je le garde. Pour le passer, redemande dans un instant.
match-length = Un tournoi peut compter de 1 à { $max } mots.
no-teams = Aucun tournoi par équipes en ce moment. Un modo peut choisir des équipes sous **Soirée jeux**, dans `/hangman config`.
no-such-team = Envoie `{ $p }hangman team` suivi d'une de ces équipes : { $names }.
teams-are-fixed = Tu ne peux changer d'équipe qu'entre deux mots.
challenge-needs-company = Il te faut un adversaire ! Essaie sur un serveur ou dans un groupe privé, ou joue en solo avec `{ $p }hangman practice`.
challenge-one-opponent = Mentionne un seul adversaire, ou personne pour défier tout le monde.
challenge-not-invited = Cette partie oppose deux autres personnes. Lance la tienne avec `{ $p }hangman duel` ou `{ $p }hangman challenge`.
challenge-closed = Désolé, on ne peut plus rejoindre cette partie.
challenge-not-yours = Seuls les modos et la personne qui a lancé cette partie peuvent faire ça.
challenge-range = Un défi compte de 1 à { $words } mots et dure d'une minute à { $days } jours, par exemple `30m`, `2h` ou `7d`.
challenge-too-many = Tu as déjà { $n } défis et duels en cours ici. Attends la fin de l'un d'eux, ou arrête-le avec le bouton sous son message.
challenge-played = Tu as vu ces mots avant l'effacement de tes données, tu ne peux donc pas les rejouer.
report-empty = Personne n'a encore terminé de mot.
already-rematched = La revanche a déjà commencé. Cherche son message plus bas !
bad-value = Cette valeur ne va pas pour `{ $key }`. Tu peux mettre { $allowed }.
not-a-place = Donne-moi une ville, pour que je suive les changements d'heure. Tu voulais dire { $names } ?
no-such-channel = Je ne peux pas jouer dans ce salon. Choisis-en un autre sur ce serveur.
role-is-everyone = Tout le monde deviendrait modo ! Choisis un autre rôle.
cannot-ping = L'annonce du jour ne peut notifier ni tout le monde, ni un rôle que tu ne peux pas mentionner toi-même. Choisis un autre rôle à notifier.
nothing-to-undo = Il est trop tard pour annuler ici. Tu peux toujours modifier les réglages un par un.
only-for-the-server = `{ $key }` ne se règle que pour tout le serveur.
needs-manage-roles = Pour ça, il te faut la permission « Gérer les rôles ».
role-bot-cannot-manage = Donne-moi la permission « Gérer les rôles » et un rôle placé au-dessus de celui-là.
role-unknown = Je ne trouve pas ce rôle sur le serveur. Choisis-en un autre.
role-managed = Discord ne me laisse pas attribuer ce rôle. Crées-en un exprès.
role-moderates = Ce rôle permet de modérer, sur Discord ou dans mes parties. Retire-lui ces permissions ou choisis-en un autre.
role-hidden-channels = Je ne vois pas certains salons, donc je ne peux pas y vérifier les permissions de ce rôle. S'il n'en a aucune, appuie sur le bouton ou ajoute `confirm`.
role-not-below-setter = Ce rôle doit être placé sous le rôle le plus élevé de la personne qui le choisit.
role-not-below-bot = Place mon rôle au-dessus de celui-là dans les paramètres du serveur.
role-two-factor = Ce serveur exige la double authentification : mon propriétaire doit d'abord l'activer.
you-are-banned = Tu n'as plus le droit de jouer au pendu sur ce serveur. { $end }
not-banned = Cette personne n'est pas bannie.
list-bad-name = Un nom de liste tient en un mot ({ $max } lettres, chiffres, `-` ou `_` au plus) et ne peut pas être une option comme `easy`. Seul un code de langue comme `sv` peut le suivre.
list-missing = Aucune liste de ce serveur ne porte ce nom. Retrouve-les toutes avec `{ $p }hangman words`.
list-is-closed = Pour l'instant, `{ $name }` est réservée aux modos. Ils peuvent l'ouvrir avec `{ $p }hangman words open { $name }`.
list-empty = Il ne reste aucun mot à jouer dans `{ $name }`. Un modo peut en ajouter ou en débloquer avec `{ $p }hangman words`.
list-no-such-word = Ce mot n'est pas dans la liste.
list-no-file = Joins un fichier à la commande : .txt, .csv, .xlsx, .ods ou .json.
list-nothing-to-undo = Il n'y a rien à vérifier ni à annuler. Je garde chaque modification d'une liste pendant 24 heures.
list-changed-since = Cette liste a changé depuis. `{ $p }hangman words undo { $name }` annule ses modifications une par une.
list-several-files = Je n'ai rien importé. Envoie soit un seul fichier, soit des mots tapés à la main.
list-download = Je n'ai pas pu télécharger ce fichier depuis Discord. Réessaie.
too-many-lists = Un serveur peut avoir jusqu'à { $max } listes. Supprimes-en une d'abord.
list-too-big = Je n'ai rien importé : une liste ne peut pas dépasser { $n } Mio de texte. Crées-en une autre.
too-many-entries = Je n'ai rien importé : les listes d'un serveur ne peuvent pas dépasser { $max } mots en tout.
too-many-changes = Je n'ai rien changé : les listes ont tellement bougé aujourd'hui que je ne pourrais plus revenir en arrière. Réessaie demain.
too-many-blocked = Un serveur peut bloquer jusqu'à { $max } mots. Débloques-en un d'abord.
busy = Je suis un peu débordé ici. Réessaie dans un instant.
missed-command = J'étais hors ligne quand tu as envoyé ce message, alors je l'ai juste supprimé. Tu peux le renvoyer ?
cannot-post = ⚠️ Ici, je ne peux que répondre : tu vas rater les résultats et les nouvelles parties. Un modo peut me donner la permission **{ $permission }** dans ce salon.
forced-private = ⚠️ Ici, Discord ne montre mes réponses qu'à toi, donc personne ne peut te rejoindre. Essaie dans un groupe privé, ou demande à un modo la permission **Utiliser des applications externes**.
match-cannot-post = Dans un tournoi chronométré, je dois publier chaque mot moi-même. Donne-moi la permission **{ $permission }** dans ce salon, puis relance le tournoi.
permission-view = Voir le salon
permission-send = Envoyer des messages
permission-threads = Envoyer des messages dans les fils
not-saved = Je n'ai pas réussi à enregistrer, donc ça n'a pas compté. Réessaie dans un instant.
fault = Oups, un souci de mon côté ! Rien n'a changé, tu peux réessayer.

## Help

help = **Le pendu : trouve le mot !**
    `{ $p }hangman start` – nouvelle partie
    `{ $p }guess e` – tenter une lettre
    `{ $p }guess pomme` – tenter le mot
    `{ $p }hangman hint` – aide (1 vie)
    `{ $p }hangman status` – voir le plateau
    `{ $p }hangman stop` – arrêter
privacy-policy = Politique de confidentialité
privacy-in-short = Je garde ton ID, ton nom et tes scores. `{ $p }hangman forget` les efface.
help-rules = **Règles**
    Trouve le mot avant d'être à court de vies. Chaque lettre ou mot incorrect coûte une vie, sauf s'il a déjà été proposé.
    Tu marques 1 point par lettre révélée, et 3 si tu termines le mot. Les mots moyens comptent double, les difficiles triple.
help-chat = Une fois dans la partie, il suffit de taper une lettre. Bavarder ne coûte pas de vie.
help-games = **Autres modes**
    `{ $p }hangman start animals hard` – choisir le type de mot
    `{ $p }hangman categories` – voir les choix possibles
    `{ $p }hangman skip` – changer de mot
    `{ $p }hangman daily` – le mot du jour, en privé
    `{ $p }hangman practice` – enchaîner les mots, en privé
    `{ $p }hangman evil` – une partie où je triche
help-duel = `{ $p }hangman duel` – affronter quelqu'un, ou tout le monde, sur un mot
    `{ $p }hangman challenge 10 2d` – les 10 mêmes mots pour tous, à jouer en 2 jours
help-custom = `{ $p }hangman custom` – faire deviner ton propre mot
help-scores = **Scores**
    `{ $p }hangman stats` – les totaux du salon
    `{ $p }hangman stats me` – tes stats
help-top = `{ $p }hangman top` – le classement
    `{ $p }hangman top daily` – qui a trouvé le mot du jour
help-own = **Rien que pour toi**
    `{ $p }hangman me style plain` – des plateaux pour lecteur d'écran
    `{ $p }hangman forget` – effacer tes données
help-moderators = **Pour les modos**
    `{ $p }hangman config` – réglages, soirées jeux et devoirs
    `{ $p }hangman match` – un tournoi en plusieurs mots
    `{ $p }hangman words` – tes listes de mots
    `{ $p }hangman ban` – bannir un membre du jeu
help-match = **Tournois**
    Un tournoi, c'est plusieurs mots d'affilée, avec classement et podium. Pour un chrono ou des équipes, choisis **Soirée jeux** dans `/hangman config`.
    `{ $p }hangman match` – 5 mots ; ajoute une catégorie, une liste ou un nombre
    `{ $p }hangman next` – passer au mot suivant
    `{ $p }hangman stop` – arrêter le tournoi
help-config = **Réglages**
    Le bouton ouvre un panneau privé avec tous les réglages, et des raccourcis pour un salon du pendu, une soirée jeux ou une classe.
    Tu peux aussi taper, par exemple, `{ $p }hangman config lives 8`. Ajoute `here` pour ce salon seulement, ou mets `reset` comme valeur.
help-words = **Tes propres mots**
    `{ $p }hangman words import NOM` – créer une liste à partir d'un fichier joint : un mot par ligne, avec ou sans indice
    `{ $p }hangman start NOM` – y jouer
    `{ $p }hangman words open NOM` – l'ouvrir à tout le monde
    `{ $p }hangman words block MOT` – exclure un mot de toutes les parties
    `add`, `remove`, `check`, `undo`, `show`, `export`, `close` et `delete` s'utilisent aussi avec le nom d'une liste.
welcome = 👋 Merci pour l'invitation !
introduction = **Le pendu : trouve le mot !**
    Appuie sur **Jouer** pour lancer une partie.

## The terminal

terminal-you = toi
terminal-started = Nouvelle partie ! Tape une lettre, la réponse ou !help.
terminal-prompt = Ton essai :
terminal-ask-again = Tape une lettre, la réponse ou !help.
terminal-another = Un autre mot ? (o/n)
terminal-yes = o
terminal-no = n
terminal-discord-only = Ça ne marche que sur Discord.
terminal-help =
    Tape une lettre ou la réponse.
    !guess MOT tente le mot entier, au risque de perdre une vie.
    !hint coûte une vie.
    Et aussi : !status, !stop, !start, !stats, !categories, !quit

## Slash commands

discord-locales = fr
slash-hangman = Jouer au pendu
slash-guess = Proposer une lettre ou le mot entier
slash-start = Lancer une partie avec un mot au hasard
slash-custom = Choisir un mot secret pour les autres
slash-hint = Échanger une vie contre l'indice ou une lettre
slash-status = Afficher le plateau
slash-stop = Arrêter la partie et révéler le mot
slash-skip = Passer ce mot et en tirer un autre
slash-ban = Bannir un membre du jeu, ou voir les bans (modos)
slash-unban = Laisser un membre rejouer (modos)
slash-me = Choisir ton style de plateau
slash-stats = Les stats du salon, d'un joueur ou du serveur
slash-top = Le classement du serveur
slash-categories = Afficher les catégories
slash-daily = Jouer le mot du jour en privé
slash-practice = Enchaîner les mots en privé
slash-match = Lancer un tournoi en plusieurs mots, avec classement (modos)
slash-next = Passer au mot suivant du tournoi (modos)
slash-team = Rejoindre une équipe du tournoi
slash-duel = Affronter un membre, ou tout le monde, sur le même mot
slash-challenge = Lancer un défi : les mêmes mots pour tous, chacun à son rythme
slash-evil = Lancer une partie où je triche
slash-config = Ouvrir les réglages ou en modifier un
slash-forget = Effacer tes données
slash-help = Comment jouer
slash-words = Les listes de mots de ce serveur (modos)
slash-words-list = Afficher les listes de ce serveur
slash-words-import = Créer ou remplacer une liste à partir d'un fichier
slash-words-add = Coller des mots dans une liste
slash-words-check = Voir comment j'ai lu le dernier import
slash-words-undo = Annuler la dernière modification d'une liste
slash-words-remove = Retirer un mot d'une liste
slash-words-show = Voir une liste en privé
slash-words-export = Télécharger une liste
slash-words-delete = Supprimer une liste
slash-words-open = Ouvrir une liste à tout le monde
slash-words-close = Réserver une liste aux modos
slash-words-block = Exclure un mot des parties de ce serveur
slash-words-unblock = Débloquer un mot
option-guess = Une lettre ou le mot entier
option-category = Une catégorie ou une liste de ce serveur
option-difficulty = La difficulté du mot
option-language = La langue des mots
option-count = Le nombre de mots
option-shuffle = Jouer une liste dans un ordre aléatoire
option-private = Masquer les noms et les scores dans le salon
option-team = L'équipe
option-opponent = Ton adversaire ; laisse vide pour défier tout le monde
option-player = Le joueur dont tu veux voir les stats
option-scope = Tes stats ou celles du serveur
option-period = Le classement à afficher
option-reset = Vider les classements (Gérer le serveur)
option-remove = Retirer quelqu'un des classements (Gérer le serveur)
option-member = Le membre
option-duration = La durée, par exemple 2h ou 7 days
option-style = Avec un lecteur d'écran, choisis plain
option-key = Le réglage
option-value = Sa nouvelle valeur, ou reset
option-here = Pour ce salon seulement
option-channel = Pour un autre salon, comme un forum
option-name = Le nom de la liste
option-file = Un fichier texte, une feuille de calcul, un JSON ou un export Anki
option-word = Le mot
option-topic = Le sujet à expliquer
