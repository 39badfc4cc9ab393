### Model-written translation of en.ftl.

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
category-ideas = idées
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
        [one] { $n } essai restant
       *[other] { $n } essais restants
    }
board-guessed = déjà proposées : { $letters }
board-tried = Lettres déjà proposées : { $letters }
board-wrong = Erreurs : { $guesses }
board-totals = Mots joués : { $attempted } · gagnés : { $won } · perdus : { $lost }
board-footer-totals = joués : { $attempted }, gagnés : { $won }, perdus : { $lost }
board-score = Trouvés : { $solved } sur { $of }
board-clue = Indice : { $clue }
board-daily = Mot du jour { $date }
board-progress = Mot { $word } sur { $of }
board-setter = choisi par { $who }
board-no-points = sans points
board-few-words = trop peu de mots pour gagner des points
board-list-readers = Les modérateurs peuvent lire cette liste, elle ne leur rapporte donc pas de points.
board-next-game = Prochaine partie { $when }
board-next-daily = Prochain mot du jour { $when }
board-evil = 😈 diabolique
board-clock = ⏱️ Fin du temps { $when }
board-credits = Points : { $scores }.
credit = { $who } +{ $points } pour { $letters }
credit-finish = { $who } +{ $points } pour { $letters } et le mot terminé
letters =
    { $n ->
        [one] { $n } lettre
       *[other] { $n } lettres
    }
credits-doubled = Les mots moyens comptent double.
credits-tripled = Les mots difficiles comptent triple.
board-type-or-solve = Aucun clavier ne convient à cette écriture. Tape un essai avec `{ $p }guess` ou utilise Résoudre.
board-use-solve = Aucun clavier ne convient à cette écriture. Utilise Résoudre pour un caractère ou pour le mot entier.
board-won = 🎉 { $who } : c'est gagné ! Le mot était **{ $word }**.
board-lost = 💀 Perdu : plus de vies. Le mot était **{ $word }**.
board-abandoned = Le mot était **{ $word }**. Ça compte comme une défaite.
board-void = Le mot était **{ $word }**. Personne n'avait joué, donc ça ne compte pas.
plain-word =
    { $n ->
        [one] Le mot a { $n } lettre cachée : { $spelled }.
       *[other] Le mot a { $n } lettres cachées : { $spelled }.
    }
plain-blank = vide
plain-space = espace
and-more = …et { $n } de plus
earlier-guesses =
    { $n ->
        [one] …après { $n } essai précédent :
       *[other] …après { $n } essais précédents :
    }

## What happened

started = Nouvelle partie !
started-by = { $who } : mot choisi.
match-started = 🏁 Le tournoi commence !
evil-started = 😈 Je triche : je change de mot pour esquiver tes essais, sans jamais contredire le plateau.
match-word = Mot suivant !
how-to-join = Touche une lettre ou envoie `{ $p }guess { $letter }`.
newcomer = { $who } Pour participer, envoie `{ $p }guess { $letter }`. Ensuite, la lettre seule suffit.
still-running = Une partie est déjà en cours :
guessed = { $who } : essai avec **{ $guess }**.
found =
    { $n ->
        [one] ✅ { $who } : le **{ $letter }** apparaît une fois.
       *[other] ✅ { $who } : le **{ $letter }** apparaît { $n } fois.
    }
missed = ❌ { $who } : pas de chance avec **{ $guess }**.
missed-word = ❌ { $who } : mauvais mot.
solved = ✅ { $who } : mot entier trouvé.
hint-clue = 💡 { $who } : une vie contre l'indice.
hint-letter = 💡 { $who } : une vie contre la lettre **{ $letter }**.
stopped = { $who } : partie arrêtée.
skipped = { $who } : mot passé.
expired = ⌛ Personne n'a joué depuis un moment : la partie est terminée.
out-of-time = ⏱️ Temps écoulé !
autoplay-asleep = 💤 Le jeu automatique fait une pause. Appuie sur **Jouer** pour le réveiller.
not-deleted = ⚠️ Je n'ai pas pu supprimer ce message : il me manque la permission Gérer les messages ici. Supprime-le toi-même.
not-deleted-two-factor = ⚠️ Je n'ai pas pu supprimer ce message : ce serveur exige la double authentification, et le propriétaire du bot ne l'a pas activée. Merci de le supprimer.
not-deleted-yet = ⚠️ Je n'ai pas encore pu supprimer ce message. S'il est toujours là, supprime-le.

## Controls and forms

button-solve = Résoudre
button-letters = Lettres
button-hint = Aide (1 vie)
button-skip = Passer
button-play = Jouer
button-help = Comment jouer
button-again = Rejouer
button-rematch = Revanche
button-close = Fermer les inscriptions
button-withdraw = Annuler le duel
button-report = Rapport
button-end = Terminer
button-own-score = Mon score
button-next = Mot suivant
button-share = Partager
button-custom = Choisir un mot
button-add = Ajouter des mots
button-daily = Jouer le mot du jour
button-practice = S'entraîner
button-show = Voir la liste
button-export = Télécharger le fichier
button-check = Voir comment ça a été lu
button-preview = Jeter un œil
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
button-time-zone = Régler le fuseau horaire
button-start = Lancer
button-undo-channel = Annuler le salon
button-turn-on = Activer ici
button-reset = Réinitialiser le classement
button-remove = Retirer du classement
button-forget = Effacer mes données
button-no-powers = Il n'y a aucun pouvoir
topic-rules = Règles
topic-games = Autres jeux
topic-scores = Scores
topic-moderators = Pour les modérateurs
topic-match = Tournois
topic-config = Réglages
topic-words = Listes de mots
menu-more = Autres lettres : { $letters }
menu-letters = Lettres : { $letters }
menu-language = 🌐 Langue du serveur
private-prompt = C'est privé : appuie sur le bouton.
form-custom = Choisis un mot secret
form-phrase = Mot ou expression
form-clue = Indice (facultatif)
form-solve = Résoudre
form-answer = La réponse entière, ou une lettre
form-add = Ajouter des mots
form-words = Un par ligne : mot; indice
form-value = Nouvelle valeur
form-late = Ça a pris trop de temps. Réessaie.

## Statistics

stats-rate = Taux de victoire : { $rate } %
stats-streak = Série : { $current } (record : { $best })
stats-daily = Série quotidienne : { $current } (record : { $best })
stats-duels = Duels gagnés : { $won } · perdus : { $lost }
stats-private = Mots trouvés à l'entraînement et en défi : { $solved } sur { $of }
record-player = **Statistiques** · { $who }
record-server = **Statistiques de ce serveur**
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
top-daily-empty = Personne ici n'a encore trouvé le mot du jour. Essaie `{ $p }hangman daily`.
top-empty = Personne n'a encore marqué de points.
top-own = Ta place : { $place }, avec { $points }
top-unranked = Tu n'as pas encore de points ici.
top-reset-ask = Cela efface définitivement les classements du serveur. Chacun garde ses statistiques. Pour continuer, appuie sur le bouton ou utilise `{ $p }hangman top reset confirm`.
top-reset-done = Les classements sont réinitialisés.
top-remove-ask = Cela retire définitivement { $who } des classements du serveur. Ses statistiques sont conservées. Pour continuer, appuie sur le bouton ou répète la commande avec `confirm`.
top-remove-done = C'est fait : { $who } ne figure plus dans les classements.
announcement = 📅 **Le mot du jour est prêt !**
announcement-streak =
    { $n ->
        [one] 🔥 Série du serveur : { $n } jour
       *[other] 🔥 Série du serveur : { $n } jours d'affilée
    }
announcement-nobody = Personne ici n'a joué celui d'hier.
announcement-yesterday = Celui d'hier a été trouvé ici par { $solved } sur { $played }.
new-champions =
    { $n ->
        [one] 🏆 Le titre change de mains ! **{ $names }** a gagné la semaine dernière et reçoit le rôle { $role }.
       *[other] 🏆 Nous avons de nouveaux champions ! **{ $names }** ont gagné la semaine dernière et se partagent le rôle { $role }.
    }
no-champion = 🏆 Je n'ai pas pu réattribuer le rôle de champion { $role }. { $why } Ensuite, redéfinis `champion` et je le réattribuerai aussitôt.
announcement-refused = ⚠️ Discord a refusé mon message quotidien ici. Vérifie mes permissions dans ce salon, ainsi qu’AutoMod. Je réessaierai chaque jour.
bans-title = **Personnes bannies des parties ici**
bans-none = Personne n'est banni ici.
ban-ends = Le bannissement prend fin { $when }.
ban-has-no-end = Le bannissement dure jusqu'à sa levée.
banned = { $who } n'a plus le droit de jouer sur ce serveur. { $end }
unbanned = { $who } peut de nouveau jouer.
forget-ask = Cela efface définitivement tes statistiques, points, séries et parties privées, sur tous les serveurs. Les salons gardent leurs totaux. Pour continuer, appuie sur le bouton ou utilise `{ $p }hangman forget confirm`.
forget-done = { $who } : tout ce que je gardais sur toi est effacé.
share-won = { $who } : mot du jour du { $date } ({ $language }) trouvé. Série : { $streak }
share-lost = { $who } : mot du jour du { $date } ({ $language }) tenté.
standings = **Classement après le mot { $word } sur { $of }**
standings-so-far = **Classement provisoire**
standings-next = L'hôte passe à la suite avec le bouton ou `{ $p }hangman next`.
standings-next-at = Le mot suivant arrive { $when }.
joined-team = { $who } : maintenant dans le camp { $team }.
podium = 🏆 **Le tournoi est terminé !**
match-nobody-guessed = Il a pris fin plus tôt, car personne ne jouait.
match-nobody-moved-on = Il a pris fin plus tôt, car personne n'est passé à la suite pendant un jour.
match-no-words-left = Il a pris fin plus tôt, car il n'y avait plus de mots.
match-turned-off = Il a pris fin plus tôt, car le pendu a été désactivé ici.
duel-with = ⚔️ { $who } défie { $opponent } en duel !
duel-open = ⚔️ { $who } défie tout le monde en duel !
duel-how = Chacun reçoit le même mot en privé. Qui fait le moins d'erreurs gagne ; à égalité, le temps départage. Fin { $when }.
duel-is-over = Ce duel est terminé.
duel-won = ⚔️ { $who } : duel gagné !
duel-no-winner = ⚔️ Personne n'a trouvé le mot du duel.
duel-lapsed = ⚔️ Personne n'a relevé le défi de { $who }, donc ça ne compte pas.
duel-word = Le mot était **{ $word }**.
duel-solved = ✅ Trouvé ! Le mot était **{ $word }**. Le résultat s'affichera dans le salon.
duel-left = abandon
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
challenge-how = Chacun reçoit les mêmes mots en privé et joue à son rythme. Fin { $when }.
challenge-count = Joueurs : { $players } · ont terminé : { $finished }
challenge-host-sees = L'hôte et les modérateurs voient tes résultats.
challenge-private = Personne d'autre ne les voit.
challenge-is-over = Ce défi est terminé.
challenge-solved = ✅ Trouvé ! Le mot était **{ $word }**.
challenge-result = 🏁 **Le défi est terminé !**
challenge-words = Les mots : { $words }
score = { $solved } sur { $of }
not-ranked = hors classement
own-score = **Ton score : { $solved } sur { $of }**
own-not-ranked = Tu pouvais lire ces mots, tu es donc hors classement.
own-missed = Les mots que tu as manqués :
report = **Rapport**
report-erased = Participations effacées à la demande de leurs joueurs : { $n }
report-unranks = Tu as maintenant vu les mots, tu seras donc hors classement si tu joues.
report-hides = Les mots que tu n'as pas encore terminés n'apparaissent pas.
report-most-missed = **Les plus manqués**
report-word = **{ $word }** : manqué par { $missed } sur { $of }
report-players = **Joueurs.** Dans le fichier, 1 signifie trouvé et 0, manqué.
report-columns =
    nom
    mention
    place
    trouvés
    terminés
    erreurs
    secondes

## Settings

config-title = **Paramètres de ce salon**
config-from-default = (par défaut)
config-from-server = (serveur)
config-from-parent = (salon parent)
config-from-channel = (ce salon)
config-how = Modifies-en un avec `{ $p }hangman config CLÉ VALEUR`. Ajoute `here` pour ce salon seulement. La valeur `reset` le réinitialise.
group-rules = Règles
group-words = Mots
group-people = Permissions
group-advanced = Avancé
group-matches = Tournois
group-schedule = Mot du jour et jeu auto
own-style = Tes plateaux privés ont maintenant le style `{ $style }`, sur tous les serveurs. Avec `plain`, `/hangman status` est privé aussi.
own-style-none = Tes plateaux privés suivent le style de chaque salon.
own-style-how = Utilise `{ $p }hangman me style` avec `plain` pour un lecteur d'écran, `art` ou `reset`.
config-allowed = Valeurs possibles : { $allowed }.
config-set-server = `{ $key }` vaut maintenant { $value } pour le serveur.
config-set-channel = `{ $key }` vaut maintenant { $value } dans ce salon.
config-reset-server = `{ $key }` est réinitialisé pour le serveur.
config-reset-channel = `{ $key }` est réinitialisé dans ce salon.
config-overridden = Ce salon garde sa propre valeur jusqu'à `{ $p }hangman config { $key } reset here`.
ping-is-silent = Je ne peux pas encore notifier ce rôle. Autorise tout le monde à le mentionner dans les paramètres du serveur, ou donne-moi la permission Mentionner tout le monde.
announce-is-off = Les parties sont désactivées dans ce salon : je n'y publierai qu'une fois activées.
allowed-number = de { $min } à { $max }
allowed-or = de { $min } à { $max }, ou `{ $word }`
allowed-timeout = de 1 minute à 7 jours, par exemple `30m`, `2h` ou `1 day`
allowed-prefix =
    { $max ->
        [one] de 1 à { $max } lettre, chiffre ou signe comme `!`, `?` ou `$`
       *[other] de 1 à { $max } lettres, chiffres ou signes comme `!`, `?` ou `$`
    }
allowed-role = la mention ou l'identifiant d'un rôle, ou `none`
allowed-category = `any`, ou un nom donné par `{ $p }hangman categories`
allowed-language = un code de langue, comme `sv`. J'ai des messages et des mots en { $languages }, et j'utilise l'anglais pour le reste
allowed-time = une heure comme `09:00`, ou `off`
allowed-zone = un fuseau horaire comme `Europe/Berlin`, `America/New_York` ou `UTC`
name-lives = Vies
name-clues = Indices
name-timeout = Délai d'inactivité
name-language = Langue
name-category = Catégorie
name-difficulty = Difficulté
name-autoplay = Jeu automatique
name-announce = Message quotidien
name-ping = Rôle à notifier
name-timezone = Fuseau horaire
name-champion = Rôle de champion
name-clock = Temps par mot
name-teams = Équipes
name-enabled = Parties
name-starters = Lancer une partie
name-setters = Choisir un mot secret
name-role = Rôle de modérateur
name-misses = Erreurs par personne
name-pause = Pause après une erreur
name-accents = Accents
name-prefix = Préfixe
name-bare = Deviner dans le chat
name-board = Nouveaux plateaux
name-style = Style du plateau
setting-lives = Le nombre d'erreurs qui met fin à une partie.
setting-timeout = Combien de temps une partie attend un essai avant de se terminer.
setting-prefix = Ce par quoi commencent les commandes tapées.
setting-bare = Qui peut jouer en tapant une lettre seule.
setting-accents = Indique si proposer e révèle aussi é.
setting-board = Indique si chaque essai tapé donne un nouveau plateau, ou si le même est mis à jour.
setting-pause = Combien de secondes tout le monde attend après une erreur.
setting-starters = Qui peut lancer une partie.
setting-role = Un rôle de plus dont je considère les membres comme modérateurs.
setting-enabled = Indique si j'anime des parties. Le mot du jour et l'entraînement marchent dans tous les cas.
setting-style = Indique si les plateaux sont dessinés, ou décrits en texte pour les lecteurs d'écran.
value-any = Peu importe
value-none = Aucun rôle
value-on = Oui
value-off = Non
value-auto = Automatique
value-hint = Coûtent une vie
value-shown = Affichés dès le début
value-everyone = Tout le monde
value-moderators = Modérateurs seulement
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
setting-category = La catégorie ou la liste d'où viennent les mots quand personne n'en choisit.
setting-difficulty = La difficulté des mots intégrés quand personne n'en choisit.
setting-setters = Qui peut choisir un mot secret à faire deviner aux autres.
setting-clues = Indique si l'indice d'un mot intégré coûte une vie ou s'affiche dès le début.
setting-misses = Combien de vies une personne peut dépenser. En automatique, on joue à tour de rôle dès que quelqu'un en a dépensé la moitié, et en tournoi la moitié est la limite.
setting-clock = Le temps accordé pour chaque mot d'un tournoi.
setting-teams = Le nombre d'équipes dans un tournoi.
setting-autoplay = Combien de temps après une partie la suivante se lance toute seule.
setting-timezone = Le fuseau horaire du mot du jour et des classements.
setting-announce = L'heure à laquelle je publie le mot du jour dans le salon, avec les résultats de la veille.
setting-ping = Un rôle que le message quotidien notifie. Je n'en notifie jamais d'autre.
setting-champion = Un rôle que je donne à qui a gagné la semaine dernière.

## The settings panel

panel-title = ### ⚙️ Réglages du pendu
panel-shortcuts =
    {"**"}Salon du pendu** réunit toutes les parties dans ce salon et les enchaîne pour toi.
    {"**"}Soirée jeux** prépare une manche de plusieurs mots.
    {"**"}Classe** donne une de tes listes en devoir.
panel-groups = Pour modifier un réglage, choisis son groupe ci-dessous.
panel-for-server = Pour **tout le serveur**
panel-for-channel = Seulement pour { $channel }
panel-now = Actuellement : { $value } { $source }
panel-saved = ✅ Enregistré.
panel-overridden = Ce salon a sa propre valeur, qui s'applique toujours ici.
menu-setting = Choisis un réglage à modifier
menu-value = Choisis une valeur
menu-role = Choisis un rôle
menu-channel = Ou modifie-le pour un autre salon
menu-other-words = Autres listes et catégories
hangman-channel = ✅ **C'est maintenant le salon du pendu, et une partie est en cours !**
hangman-channel-confined = • Les parties sont désactivées sur le reste du serveur.
hangman-channel-on = • Les parties restent activées ici.
hangman-channel-autoplay = • Délai entre les parties : { $after }. La suivante se lance toute seule.
hangman-channel-announce = • Je publierai le mot du jour ici à { $time }.
hangman-channel-closed = • Les parties sont aussi désactivées dans { $channels }.
hangman-channel-unchanged = Les réglages étaient déjà bons, je n'ai donc rien changé.
hangman-channel-zone = Je suis à l'heure UTC tant que tu n'as pas réglé ton fuseau horaire.
shortcut-undone = C'est annulé. Les réglages sont revenus comme avant, sauf ceux que quelqu'un a modifiés depuis.
plan-match = Tout le monde joue sur le même plateau, avec un classement après chaque mot et un podium à la fin.
plan-challenge = Chacun reçoit les mêmes mots en privé et joue à son rythme.
plan-class = Chaque élève joue les mêmes mots en privé. Le salon ne voit ni noms ni scores, et tu reçois un rapport.
plan-needs-list = Une classe joue avec une de tes listes de mots, et ce serveur n'en a pas encore. Envoie un fichier avec `/hangman words import`, ou colle des mots avec `/hangman words add`. Reviens ensuite ici.
plan-started = ✅ C'est parti ! Jette un œil dans le salon.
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
categories-how = Choisis si tu veux une catégorie, une difficulté ({ $difficulties }) et une langue ({ $languages }) : `{ $p }hangman start { $example }`
entries =
    { $n ->
        [one] { $n } entrée
       *[other] { $n } entrées
    }
lists-title = **Listes de ce serveur**
lists-none = Ce serveur n'a pas encore de liste.
lists-open = ouverte à tous
lists-closed = réservée aux modérateurs
lists-how = Utilise `{ $p }hangman words import NOM` avec un fichier joint, et un code de langue si tu veux ; ou `add`, `check`, `undo`, `show`, `export`, `delete`, `open` ou `close` avec un NOM ; `remove NOM MOT` ; `block MOT` ou `unblock MOT`.
list-saved = J'ai ajouté { $added }. `{ $name }` compte maintenant { $size }. Joue avec `{ $p }hangman start { $name }`.
list-replaced = Cela a remplacé { $size }.
list-known = Déjà dans la liste : { $n }.
list-hides-category = Une catégorie porte le même nom. Ceux qui peuvent jouer avec cette liste accèdent désormais à la catégorie avec `{ $p }hangman start { $option }`.
unknown-alphabet = Je ne connais pas les lettres propres à cette langue : son clavier n'a donc que les lettres courantes de son écriture. Les joueurs peuvent taper les autres.
list-skipped = Ignoré :
list-read-as = Voici le début, chaque **mot** avec son indice ({ $language }) :
list-nothing-new = Le dernier import n'a rien ajouté.
list-undone = C'est annulé. La liste `{ $name }` est comme avant, avec { $size }.
list-removed = Mot retiré. `{ $name }` compte maintenant { $size }.
list-exported = Voici `{ $name }`.
list-exported-part = `{ $name }`, fichier { $part } sur { $of }. Pour la restaurer : `import` avec le premier, `add` avec les autres.
list-deleted = La liste `{ $name }` est supprimée.
list-opened = Tout le monde peut maintenant jouer avec `{ $name }`.
list-closed = Seuls les modérateurs peuvent maintenant lancer une partie avec `{ $name }`.
word-blocked = Ce mot est maintenant exclu des parties de ce serveur.
word-unblocked = Ce mot est de nouveau autorisé.
word-not-blocked = Ce mot n'est pas bloqué.
skip-line = ligne { $line } : { $why }
skip-heading = un titre, un commentaire ou une note
skip-no-word = il manque le mot
skip-lost-word = le tableur a changé le mot en date, en valeur logique ou en erreur. Mets la cellule au format texte et retape-le
skip-lost-clue = seulement l'indice, que le tableur a changé en date, en valeur logique ou en erreur. Mets la cellule au format texte et retape-le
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

file-refused = Rien n'a été ajouté : { $why }
file-too-big = le fichier dépasse { $n } Mio. Découpe-le.
file-too-many =
    { $n ->
        [one] le fichier a plus de { $n } entrée. Découpe-le.
       *[other] le fichier a plus de { $n } entrées. Découpe-le.
    }
file-not-text = ce n'est ni un fichier en texte brut, ni une feuille de calcul que je sais lire. Enregistre-le en .xlsx, .ods, CSV ou .txt.
file-encoding = je ne reconnais pas l'encodage du fichier. Enregistre-le en UTF-8.
file-quote = un guillemet à la ligne { $line } n'est jamais fermé. Ferme-le ou retire-le.
file-sheet-too-big = la feuille de calcul s'étend sur plus de { $cells } cellules ou contient trop de texte. Copie seulement les mots dans un nouveau fichier.
file-too-costly = lire ce fichier demande plus de { $n } Mio de mémoire ou de { $seconds } secondes. Copie seulement les mots dans un nouveau fichier.
file-broken-json = le JSON contient une erreur à la ligne { $line }. Corrige-la.
file-all-skipped = toutes les lignes seraient ignorées, par exemple { $example }.
file-empty = je n'ai trouvé aucun mot de deux lettres ou plus. Mets-en un par ligne.

## The preview of a file that is not clear

needs-preview = Je ne sais pas trop comment lire ça, donc rien n'est encore enregistré. Tu as une heure pour y jeter un œil en privé.
preview = **Est-ce que ça convient pour** `{ $name }` **?**
preview-count = Lue ainsi, la liste compte { $size }. Lignes ignorées : { $skipped }. Voici le début :
preview-fault = Impossible de l'importer ainsi : { $why }
preview-cancelled = Annulé. Rien n'a été enregistré.
preview-is-over = Ce fichier n'est plus en attente. Renvoie-le si tu en as encore besoin.
too-many-previews = Rien n'a été enregistré : { $max } fichiers attendent déjà un coup d'œil. Importe ou annule d'abord l'un d'eux.
doubt-sheets = Le fichier contient plusieurs feuilles ou listes.
doubt-separator = À la ligne { $line }, un signe peut annoncer l'indice ou faire partie de l'expression.
doubt-first-row = La ligne { $line } est peut-être un en-tête ou un titre, et non un mot.
doubt-columns = À la ligne { $line }, je n'arrive pas à distinguer le mot de l'indice.
doubt-lone-row = La ligne { $line } peut être un mot, la suite de l'indice précédent ou une note.
doubt-signs = Beaucoup de mots sont accompagnés de barres obliques, de parenthèses, de nombres ou de balises, comme à la ligne { $line }.
doubt-letter = La ligne { $line } contient une lettre qui n'existe pas dans la langue de la liste. Si elle s'affiche mal, enregistre le fichier en UTF-8 et réessaie.
menu-sheets = Les feuilles
menu-separator = Ce qui sépare les colonnes
menu-first-row = La première ligne
menu-word = La colonne des mots
menu-clue = La colonne des indices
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
choice-clue-runs-on = Indices en colonne { $n }, sur plusieurs lignes
choice-clue-only = Indices en colonne { $n } ; ignorer les lignes sans indice

## Refusals

did-you-mean = Tu voulais dire `{ $name }` ?
unknown-command = Je ne connais pas cette commande. Consulte `{ $p }hangman help`.
unknown-setting = Je ne connais pas ce paramètre. Consulte `{ $p }hangman config`.
channel-setting = Pour réunir toutes les parties dans { $channel }, vas-y, ouvre les réglages et appuie sur **Salon du pendu**.
channel-setting-here = Pour réunir toutes les parties dans ce salon, ouvre les réglages et appuie sur **Salon du pendu**.
usage-stats = Utilise `{ $p }hangman stats`, ou ajoute `me`, `server` ou la mention de quelqu'un.
usage-top = Utilise `{ $p }hangman top` avec `week`, `month`, `all`, `last week`, `last month` ou `daily` ; ou `top remove` avec une mention ou un identifiant.
usage-ban =
    { $days ->
        [one] Utilise `{ $p }hangman ban` ou `unban` avec une mention ou un identifiant. Un bannissement peut avoir une durée comme `30m`, `2h` ou `7 days`, jusqu'à { $days } jour.
       *[other] Utilise `{ $p }hangman ban` ou `unban` avec une mention ou un identifiant. Un bannissement peut avoir une durée comme `30m`, `2h` ou `7 days`, jusqu'à { $days } jours.
    }
extra-words = Rien n'a été fait : `{ $p }hangman { $name }` ne prend pas d'autres mots et ne s'annule pas. Si tu veux tout, utilise-le seul.
too-long = Rien n'a été fait : cela dépasse { $n } caractères. Raccourcis-le.
long-guess = Aucune réponse n'est aussi longue, donc cela ne coûte pas de vie. Propose une lettre ou la réponse entière.
usage-language = Utilise `{ $p }hangman { $name }`, ou ajoute une langue : { $languages }.
no-game = Aucune partie en cours. Lances-en une avec `{ $p }hangman start`.
game-over = Cette partie est terminée.
private-game-over = Ta partie privée est terminée, donc ça n'a pas été joué. Ton prochain essai ira à la partie du salon.
outdated-control = Ce message est périmé. `{ $p }hangman status` réaffiche le plateau.
already-running = Une partie est déjà en cours. Consulte `{ $p }hangman status`.
already-shared = Tu as déjà partagé ce résultat.
setter = Tu as choisi ce mot, tu ne peux donc pas le deviner.
paused =
    { $n ->
        [one] Il y a une pause après une erreur. Réessaie dans { $n } seconde ; tu ne perds rien.
       *[other] Il y a une pause après une erreur. Réessaie dans { $n } secondes ; tu ne perds rien.
    }
others-turn =
    { $n ->
        [one] Tu as dépensé beaucoup de vies, alors laisse les autres essayer. Tu pourras continuer dans { $n } seconde.
       *[other] Tu as dépensé beaucoup de vies, alors laisse les autres essayer. Tu pourras continuer dans { $n } secondes.
    }
last-life = Tu as dépensé toutes les autres vies, la dernière est donc pour les autres. Tu pourras continuer après une minute sans essai de leur part.
not-a-letter = Ce n'est pas une lettre. Proposes-en une, comme avec `{ $p }guess e`, ou le mot entier.
jamo = Propose une syllabe entière, comme **한**, et non l'un de ses éléments. Tu ne perds rien.
other-script = **{ $letter }** n'est pas dans l'alphabet de ce mot. Tu ne perds rien.
repeated-letter = Le **{ $letter }** a déjà été proposé. Tu ne perds rien.
repeated-word = Ce mot a déjà été proposé. Tu ne perds rien.
ruled-out = Les lettres déjà jouées l'excluent, donc ça ne coûte rien.
only-the-answer = Tu as atteint ta limite d'erreurs. Tu peux encore tenter la réponse entière, une fois.
out-of-guesses = Tu n'as plus d'essais dans cette partie.
wrong-length =
    { $n ->
        [one] Propose une lettre, ou la réponse entière en { $n } lettre. Tu ne perds rien.
       *[other] Propose une lettre, ou la réponse entière en { $n } lettres. Tu ne perds rien.
    }
hint-last-life = Une aide ne peut pas coûter la dernière vie.
hint-last-letter = Une aide ne peut pas révéler la dernière lettre.
hints-used = Il n'y a plus d'aide pour cette partie.
secret-while-running = Une partie est déjà en cours. Pour la remplacer par ton mot, utilise `{ $p }hangman custom` ou `{ $p }hangman start ||mot||`.
unfit = Je ne peux pas l'utiliser : { $why }.
blocked = Ce mot est bloqué sur ce serveur.
daily-blocked = Le mot du jour est bloqué sur ce serveur. Tu peux y jouer avec moi en message privé.
daily-played = Tu as déjà joué le mot du jour avant l'effacement de tes données. Il y en aura un nouveau demain.
not-options = Je ne connais pas cette catégorie ou option. Consulte `{ $p }hangman categories`.
only-moderators-set = Ici, seuls les modérateurs peuvent choisir leur propre mot. L'un d'eux peut le permettre à tout le monde avec `{ $p }hangman config setters everyone here`.
mark-your-secret = Pour choisir un mot secret, mets `||` de chaque côté.
no-category = Cette catégorie n'a pas de mots dans cette langue ({ $language }). Au choix : { $names }.
disabled = Le pendu est désactivé ici. Un modérateur peut utiliser `{ $p }hangman config enabled on here`.
disabled-but-there = Les parties sont désactivées dans ce salon. Viens jouer dans { $channels } !
needs-server = Ça ne marche que sur un serveur.
needs-moderator = Seuls les modérateurs peuvent faire ça.
needs-server-moderator = Ça concerne tout le serveur : il faut Gérer les messages sur tout le serveur, ou son `role`.
needs-moderator-to-start = Seuls les modérateurs peuvent lancer une partie ici.
needs-manage-server = Il faut la permission Gérer le serveur.
needs-manage-server-or-here = Pour le changer sur le serveur, il faut la permission Gérer le serveur. Pour ce salon, utilise `{ $p }hangman config { $key } VALEUR here`.
not-your-game = Seuls les modérateurs et la personne qui a lancé cette partie peuvent l'arrêter.
still-wanted = Quelqu'un d'autre cherche encore ce mot. Tu pourras le passer quand personne d'autre n'aura joué depuis cinq minutes.
match-running = Un tournoi est en cours. Son hôte passe à la suite avec `{ $p }hangman next`, ou y met fin avec `{ $p }hangman stop`.
between-words = Ce mot est terminé. L'hôte continue avec `{ $p }hangman next`.
no-match = Aucun tournoi en cours. Un modérateur peut en lancer un avec `{ $p }hangman match`.
just-moved-on = Le tournoi vient de passer à la suite, j'ai donc gardé ce mot. Pour le passer, redemande dans un instant.
match-length =
    { $max ->
        [one] Un tournoi compte de 1 à { $max } mot.
       *[other] Un tournoi compte de 1 à { $max } mots.
    }
no-teams = Aucun tournoi par équipes en cours. Un modérateur peut utiliser `{ $p }hangman config teams 2` avant le prochain.
no-such-team = Utilise `{ $p }hangman team` avec, au choix : { $names }.
teams-are-fixed = Tu ne peux changer d'équipe qu'entre deux mots.
challenge-needs-company = Ça se joue à plusieurs. Essaie sur un serveur ou dans un groupe, ou utilise `{ $p }hangman practice`.
challenge-one-opponent = Mentionne un seul autre membre, en tapant @ puis en le choisissant, ou personne pour défier tout le monde. Une revanche est réservée à ses deux adversaires.
challenge-not-invited = Cette partie oppose deux autres personnes. Lance la tienne avec `{ $p }hangman duel` ou `{ $p }hangman challenge`.
challenge-closed = Les inscriptions à cette partie sont fermées.
challenge-not-yours = Seuls l'hôte et les modérateurs peuvent faire ça.
challenge-range = Un défi compte de 1 à { $words } mots et dure d'une minute à { $days } jours, par exemple `30m`, `2h` ou `7d`.
challenge-too-many = Tu as déjà { $n } défis et duels en cours ici. Attends que l'un d'eux se termine, ou mets-y fin depuis son message.
challenge-played = Tu avais vu ces mots avant l'effacement de tes données, tu n'as donc pas de seconde chance.
report-empty = Personne n'a encore terminé de mot.
already-rematched = Cette partie a déjà sa revanche. Cherche son message plus bas.
bad-value = Ça ne convient pas pour `{ $key }`. Valeurs possibles : { $allowed }.
not-a-place = Il me faut un lieu, pour suivre son heure d'été. Voulais-tu dire { $names } ?
no-such-channel = Ce n'est pas un salon de ce serveur où je peux jouer.
role-is-everyone = Ce rôle, c'est tout le monde, et tout le monde ne peut pas modérer. Choisis-en un autre.
cannot-ping = Je ne peux notifier ni tout le monde, ni un rôle que tu ne pourrais pas mentionner toi-même. Choisis un autre rôle.
nothing-to-undo = Ça ne peut plus être annulé ici. Tu peux toujours modifier les réglages un par un.
only-for-the-server = `{ $key }` ne se règle que pour tout le serveur.
needs-manage-roles = Tu as besoin de la permission Gérer les rôles pour cela.
role-bot-cannot-manage = Donne-moi la permission Gérer les rôles, et un rôle au-dessus de celui-là.
role-unknown = Ce rôle n'existe pas sur ce serveur. Choisis-en un autre.
role-managed = Ce rôle ne peut être attribué à personne. Crées-en un nouveau.
role-moderates = Ce rôle peut modérer, sur Discord ou dans mes parties. Retire-lui ce pouvoir, ou choisis-en un autre.
role-hidden-channels = Certains salons me sont cachés, je ne sais donc pas si ce rôle y a des pouvoirs. S'il n'en a aucun, ajoute `confirm` après le rôle.
role-not-below-setter = Ce rôle doit être sous le plus haut rôle de la personne qui le définit.
role-not-below-bot = Place mon rôle au-dessus de celui-là dans les paramètres du serveur.
role-two-factor = Ce serveur exige la double authentification : le propriétaire du bot doit l'activer.
you-are-banned = Tu n'as plus le droit de jouer sur ce serveur. { $end }
not-banned = Cette personne n'est pas bannie.
list-bad-name =
    { $max ->
        [one] Donne à la liste un nom en un seul mot : jusqu'à { $max } lettre, chiffre, `-` ou `_`, et pas une option comme `easy` ou `en`. Seul un code de langue comme `sv` peut le suivre.
       *[other] Donne à la liste un nom en un seul mot : jusqu'à { $max } lettres, chiffres, `-` ou `_`, et pas une option comme `easy` ou `en`. Seul un code de langue comme `sv` peut le suivre.
    }
list-missing = Ce serveur n'a pas de liste de ce nom. Consulte `{ $p }hangman words`.
list-is-closed = Seuls les modérateurs peuvent jouer avec `{ $name }`, jusqu'à ce que l'un d'eux utilise `{ $p }hangman words open { $name }`.
list-empty = La liste `{ $name }` n'a plus de mots à jouer : elle est vide, ou tous sont bloqués. Un modérateur peut en ajouter avec `{ $p }hangman words add`.
list-no-such-word = Ce mot n'est pas dans la liste.
list-no-file = Joins un fichier à la commande : .txt, .csv, .xlsx, .ods ou .json.
list-nothing-to-undo = Il n'y a rien à vérifier ou à annuler. C'est possible pendant un jour après un import, un ajout ou une suppression.
list-changed-since = Cette liste a changé depuis. `{ $p }hangman words undo { $name }` annule ses modifications une par une.
list-several-files = Rien n'a été ajouté. Envoie une seule chose à la fois : un fichier ou des mots tapés.
list-download = Je n'ai pas pu télécharger ce fichier depuis Discord. Réessaie.
too-many-lists =
    { $max ->
        [one] Un serveur peut avoir { $max } liste. Supprimes-en une d'abord.
       *[other] Un serveur peut avoir { $max } listes. Supprimes-en une d'abord.
    }
list-too-big = Rien n'a été ajouté : une liste peut contenir { $n } Mio de texte. Crées-en une autre.
too-many-entries =
    { $max ->
        [one] Rien n'a été ajouté : les listes d'un serveur peuvent contenir { $max } entrée en tout.
       *[other] Rien n'a été ajouté : les listes d'un serveur peuvent contenir { $max } entrées en tout.
    }
too-many-changes = Rien n'a changé : je n'ai plus de place pour garder de quoi annuler les modifications du jour. Réessaie demain.
too-many-blocked =
    { $max ->
        [one] Un serveur peut bloquer { $max } mot. Débloques-en un d'abord.
       *[other] Un serveur peut bloquer { $max } mots. Débloques-en un d'abord.
    }
busy = J'ai encore du retard à rattraper ici. Réessaie dans un instant.
missed-command = Je n'étais pas là quand tu as envoyé ce message, je l'ai donc seulement supprimé. Renvoie-le.
cannot-post = ⚠️ Je ne peux pas écrire ici de moi-même, tu manqueras donc les résultats et les nouvelles parties. Un modérateur peut me donner la permission **{ $permission }** dans ce salon.
forced-private = ⚠️ Ici, Discord ne montre mes réponses qu'à toi, donc personne d'autre ne peut voir ceci ni participer. Essaie dans un groupe, ou demande à un modérateur la permission **Utiliser des applications externes**.
match-cannot-post = Avec un chrono, je dois publier chaque mot moi-même. Donne-moi la permission **{ $permission }** dans ce salon, puis relance le match.
permission-view = Voir le salon
permission-send = Envoyer des messages
permission-threads = Envoyer des messages dans les fils
not-saved = Je n'ai pas pu l'enregistrer, donc ça n'a pas été pris en compte. Réessaie dans un instant.
fault = Il y a eu un problème de mon côté, et rien n'a été modifié. Réessaie.

## Help

help = **Le pendu : trouve le mot !**
    `{ $p }hangman start` lance une partie
    `{ $p }guess e` propose une lettre
    `{ $p }guess pomme` propose le mot
    `{ $p }hangman hint` aide (1 vie)
    `{ $p }hangman status` affiche le plateau
    `{ $p }hangman stop` arrête la partie
help-rules = **Règles**
    Trouve le mot avant de perdre toutes les vies. Une mauvaise lettre ou un mauvais mot en coûte une ; une répétition ne coûte rien.
    Chaque lettre révélée rapporte 1 point, et finir le mot, 3. Les mots moyens comptent double, et les difficiles, triple.
help-chat = Une fois dans la partie, la lettre seule suffit. Les autres messages ne coûtent rien.
help-games = **Autres jeux**
    `{ $p }hangman start animals hard` choisit le type de mot
    `{ $p }hangman categories` affiche les types
    `{ $p }hangman skip` donne un autre mot
    `{ $p }hangman daily` lance le mot du jour, en privé
    `{ $p }hangman practice` enchaîne les mots, en privé
    `{ $p }hangman evil` lance une partie où je triche
help-duel = `{ $p }hangman duel` défie quelqu'un, ou tout le monde, en duel sur un seul mot
    `{ $p }hangman challenge 10 2d` lance un défi : les 10 mêmes mots pour tous, et 2 jours pour les jouer ; ajoute `private` pour des devoirs
help-custom = `{ $p }hangman custom` pour choisir ton propre mot secret
help-scores = **Scores**
    `{ $p }hangman stats` affiche les totaux de ce salon
    `{ $p }hangman stats me` affiche tes statistiques
help-top = `{ $p }hangman top` affiche le classement
    `{ $p }hangman top daily` montre qui a trouvé le mot du jour
help-own = **Rien que pour toi**
    `{ $p }hangman me style plain` pour un lecteur d'écran
    `{ $p }hangman forget` efface tes données
help-moderators = **Pour les modérateurs**
    `{ $p }hangman match` lance un tournoi
    `{ $p }hangman words` gère tes listes de mots
    `{ $p }hangman config` ouvre les réglages
    `{ $p }hangman ban` bannit un membre du jeu
help-match = **Tournois**
    Un modérateur mène le salon à travers plusieurs mots, avec classement et podium.
    `{ $p }hangman match` joue 5 mots ; ajoute une catégorie ou un nombre
    `{ $p }hangman match LISTE` joue une liste du serveur dans l'ordre, et son hôte ne devine pas ; ajoute `shuffle` ou un nombre
    `{ $p }hangman next` passe au mot suivant, et `stop` termine le tournoi
    `{ $p }hangman config clock 1m` limite le temps par mot, et `config teams 2` crée des équipes ; on en change avec `team`
    En tournoi, les lettres seules de tout le monde comptent, et chacun ne peut dépenser que la moitié des vies.
help-config = **Réglages**
    Le bouton ouvre un panneau privé avec tous les réglages, et des raccourcis pour un salon du pendu, une soirée jeux et une classe.
    `{ $p }hangman config lives 8` en modifie un au clavier. Ajoute `here` pour ce salon seulement, ou mets `reset` comme valeur.
help-words = **Tes propres mots**
    `{ $p }hangman words import NOM`, avec un fichier joint, crée une liste : un mot par ligne, et un indice après une virgule si tu veux. Les feuilles de calcul, le JSON et les exports Anki marchent aussi. Ajoute un code comme `sv` pour sa langue
    `{ $p }hangman start NOM` y pioche, et `words open NOM` l'ouvre à tous
    `{ $p }hangman words add`, `check`, `undo`, `remove`, `show`, `export` et `delete` prennent aussi son NOM
    `{ $p }hangman words block MOT` exclut un mot de toutes les parties
    `{ $p }hangman custom` choisit un mot secret
welcome = 👋 Merci de m'accueillir !
introduction = **Le pendu : trouve le mot !**
    Appuie sur **Jouer** pour lancer une partie.

## The terminal

terminal-you = Toi
terminal-started = Nouvelle partie ! Tape une lettre, la réponse ou !help.
terminal-prompt = Ta proposition :
terminal-ask-again = Tape une lettre, la réponse ou !help.
terminal-another = Un autre mot ? (o/n)
terminal-yes = o
terminal-no = n
terminal-discord-only = Ça ne marche que sur Discord.
terminal-help =
    Tape une lettre ou la réponse.
    !guess MOT mise une vie sur le mot entier.
    !hint coûte une vie.
    Aussi : !status, !stop, !start, !stats, !categories, !quit

## Slash commands

discord-locales = fr
slash-hangman = Jouer au pendu
slash-guess = Proposer une lettre ou le mot entier
slash-start = Lancer une partie avec un mot au hasard
slash-custom = Choisir un mot secret pour les autres
slash-hint = Échanger une vie contre l'indice ou une lettre
slash-status = Afficher le plateau
slash-stop = Arrêter la partie et révéler le mot
slash-skip = Passer ce mot et en recevoir un autre
slash-ban = Bannir un membre du jeu, ou voir les bannissements (modérateurs)
slash-unban = Laisser un membre rejouer (modérateurs)
slash-me = Ton propre style de plateau
slash-stats = Statistiques de ce salon, d'un membre ou du serveur
slash-top = Le classement du serveur
slash-categories = Afficher les catégories
slash-daily = Jouer le mot du jour en privé
slash-practice = Enchaîner les mots en privé
slash-match = Lancer un tournoi (modérateurs)
slash-next = Passer au mot suivant du tournoi (modérateurs)
slash-team = Rejoindre une équipe du tournoi
slash-duel = Défier un membre, ou tous, sur le même mot
slash-challenge = Lancer un défi : les mêmes mots pour tous, chacun à son rythme
slash-evil = Lancer une partie où je triche
slash-config = Ouvrir les réglages ou en modifier un
slash-forget = Effacer tout ce que le bot garde sur toi
slash-help = Comment jouer
slash-words = Les listes de mots de ce serveur (modérateurs)
slash-words-list = Afficher les listes de ce serveur
slash-words-import = Créer ou remplacer une liste à partir d'un fichier
slash-words-add = Coller des mots dans une liste
slash-words-check = Voir comment le dernier import a été lu
slash-words-undo = Annuler le dernier import, ajout ou suppression
slash-words-remove = Retirer un mot d'une liste
slash-words-show = Voir une liste en privé
slash-words-export = Télécharger une liste
slash-words-delete = Supprimer une liste
slash-words-open = Ouvrir une liste à tout le monde
slash-words-close = Réserver une liste aux modérateurs
slash-words-block = Exclure un mot des parties de ce serveur
slash-words-unblock = Autoriser de nouveau un mot bloqué
option-guess = Une lettre ou le mot entier
option-category = Une catégorie ou une liste de ce serveur
option-difficulty = La difficulté du mot
option-language = La langue des mots
option-count = Le nombre de mots
option-shuffle = Jouer une liste dans un ordre aléatoire
option-private = N'afficher ni nom ni score dans le salon
option-team = L'équipe
option-opponent = Qui défier ; laisse vide pour tout le monde
option-player = La personne dont afficher les statistiques
option-scope = Tes statistiques ou celles du serveur
option-period = Le classement à afficher
option-reset = Effacer les classements (Gérer le serveur)
option-remove = Retirer quelqu'un des classements (Gérer le serveur)
option-member = Le membre
option-duration = La durée, par exemple 2h ou 7 days
option-style = plain convient aux lecteurs d'écran
option-key = Le paramètre
option-value = Sa nouvelle valeur, ou reset
option-here = Pour ce salon seulement
option-channel = Pour un autre salon, comme un forum
option-name = Le nom de la liste
option-file = Fichier texte, tableur, JSON ou export Anki
option-word = Le mot
option-topic = Le sujet à expliquer
