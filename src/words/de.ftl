# German. This translation is model-written.

## Pieces of sentences

list-comma = { $first }, { $next }
list-and = { $first } und { $last }
list-or = { $first } oder { $last }
list-parts = { $first }; { $next }
list-sentences = { $first } { $next }

blank-face = „leer“
face = { $place } { $label }
face-without = { $place } etwas anderes als { $labels }
face-of-die = bei Würfel { $die } { $face }
side-of-die = die Fläche { $side } an Würfel { $die }
opposite-pair = { $first } gegenüber von { $second }

place-top = oben
place-bottom = unten
place-front = vorn
place-back = hinten
place-right = rechts
place-left = links

side-top = oben
side-bottom = unten
side-front = vorn
side-back = hinten
side-right = rechts
side-left = links

compass-north = Nord
compass-south = Süd
compass-east = Ost
compass-west = West

turned-right = { $label } (um 90° im Uhrzeigersinn gedreht)
turned-down = { $label } (auf dem Kopf)
turned-left = { $label } (um 90° gegen den Uhrzeigersinn gedreht)

## The page

name = Name
date = Datum
answer = Antwort
sheet-title = { $title } ({ $mark })
key-title = { $title } ({ $mark }): Lösungen
key-heading = { $title }: Lösungen
version = Fassung { $mark }
for-questions = Zu den Aufgaben { $first } bis { $last }
for-two-questions = Zu den Aufgaben { $first } und { $last }

## Notes at the top of a sheet

note-net = Ein Würfelnetz zeigt die Außenseite des Würfels.
note-unshown = Auf einer schraffierten Fläche steht ein Zeichen, das nicht gezeigt wird.
note-blank = Eine ganz weiße Fläche ist leer.
note-asked = Ein ? markiert eine gesuchte Fläche.
note-underline = Ein Strich unter einem Zeichen zeigt, wo bei ihm unten ist.
note-ring = Ein Zeichen in einem gestrichelten Kreis kann beliebig gedreht sein.
note-from-above = Wege und Spielfelder siehst du von oben: Bei ↓ kippt der Würfel zu dir hin, bei → nach rechts. Jedes Kippen ist ein Zug.
note-start = Der Würfel startet auf dem Feld mit dem abgerundeten Rahmen.
note-walls = Der Würfel kann nicht auf eine Mauer kippen.
note-routes = Ein Weg bleibt auf dem Spielfeld und darf mehrmals über dasselbe Feld führen.
note-best-route = Der beste Weg hat die wenigsten Züge, außer wenn Züge etwas kosten.
note-directions = Wie ein Zeichen gedreht ist, spielt nur dann eine Rolle, wenn die Aufgabe das ausdrücklich sagt.

## Captions

caption-labels = seine sechs Flächen, in beliebiger Reihenfolge
caption-views = ein Würfel, von mehreren Seiten
caption-start = am Anfang
caption-end = am Ende
caption-die-at-start = der Würfel am Start
caption-rolls = seine Züge
caption-first-rolls = zuerst diese Züge auf der Stelle
caption-opposite = gegenüberliegende Flächen
caption-heights = Bauplan: So viele Würfel stehen auf jedem Platz
caption-numbers = von oben: die Nummern der Würfel, in jedem Stapel von unten an
caption-each-die = jeder Würfel
caption-dice = Würfel { $numbers }
caption-upper-layer = obere Schicht
caption-lower-layer = untere Schicht
caption-corner = { $row } { $column }
sign-start = Start
sign-goal = Ziel
sign-end = Ende
sign-wall = Mauer
sign-sphere = Kugel
row-roll = Zug
row-cost = Kosten
colour-red = Rot
colour-white = Weiß
colour-blue = Blau
colour-yellow = Gelb

## What a picture shows, for those who cannot see it

shows-cube = Ein Würfel: { $faces }.
shows-bare-cube = Ein Würfel, auf dem kein Zeichen gezeigt wird.
shows-unfolded = Ein aufgeklappter Würfel: { $faces }.
shows-net = Ein Würfelnetz.
shows-shape = Eine Figur aus Quadraten.
shows-row = Zeile { $row }: { $cells }.
shows-square = { $label } in Spalte { $column }
shows-bare-square = ein Quadrat in Spalte { $column }
shows-labels = Quadrate mit { $labels }.
shows-opposite = Gegenüber der gesuchten Fläche liegt { $label }.
shows-option = Antwort { $letter }:
shows-rolls = Pfeile: { $rolls }.
shows-grid = Ein Spielfeld aus { $rows } × { $columns } Feldern. Der Start ist in Zeile { $row }, Spalte { $column }.
shows-goal = Das Ziel ist in Zeile { $row }, Spalte { $column }.
shows-stack = Ein Würfelgebäude.
shows-stacked-die = Würfel { $die }, in Zeile { $row }, Spalte { $column }, Schicht { $level }:
shows-plan = Ein Bauplan des Würfelgebäudes.
shows-block = Die { $layer }, { $corner }: Der Baustein hat { $faces }.
shows-sphere = In ihm liegt die Kugel.

## Rules

rule-points = Achte darauf, wie jedes Zeichen gedreht ist.
rule-every-answer = Gib alle möglichen Antworten an.
rule-any-options = Es können beliebig viele Antworten richtig sein, auch keine.
rule-comparison = Zwei Würfel sind gleich, wenn du den einen so drehen kannst, dass er mit dem anderen übereinstimmt. Geht das nur mit seinem Spiegelbild, sind sie spiegelbildlich.
rule-turns-count-once = Würfel, die nach dem Drehen übereinstimmen, zählen nur einmal.

rule-dance = Die Kugel liegt auf der unteren Fläche ihres Bausteins, und deren Farbe bestimmt jeden Schritt.
rule-dance-red = Rot: Die Kugel steigt einen Baustein höher; aus der oberen Schicht springt sie hinaus, und der Tanz endet.
rule-dance-white = Weiß: Die Kugel wechselt in die andere Schicht.
rule-dance-blue = Blau: Der ganze Körper kippt mitsamt der Kugel in Richtung der weißen Fläche des Bausteins.
rule-dance-yellow = Gelb: Die Kugel rückt einen Baustein in Richtung der weißen Fläche, dann kippt der Körper in diese Richtung; hat die Kugel ihn verlassen, endet der Tanz.

rule-numbered-up = Die Würfel sind von unten nach oben nummeriert.
rule-numbered-across = Die Würfel sind von links nach rechts nummeriert.
rule-numbered-forward = Die Würfel sind von hinten nach vorn nummeriert.
rule-seen = Würfel { $die } zeigt { $faces }.
rule-touch-same = Flächen, die aneinanderliegen, tragen das gleiche Zeichen.
rule-touch-different = Flächen, die aneinanderliegen, tragen verschiedene Zeichen.
rule-touch-sum = Zwei Flächen, die aneinanderliegen, ergeben zusammen { $sum }.
rule-distinct = Keine zwei Würfel zeigen auf derselben Seite ({ $places }) das gleiche Zeichen.
rule-find = Gesucht ist { $side }.
rule-add-side = Addiere von jedem Würfel die Zahl, die { $place } liegt.
rule-add-touching = Addiere die Zahlen auf allen Flächen, die einen anderen Würfel berühren.
rule-add-outside = Addiere die Zahlen auf allen Flächen, die keinen anderen Würfel berühren, auch wenn sie auf dem Tisch liegen.
rule-add-hidden = Addiere die Zahlen auf allen Flächen, die einen anderen Würfel oder den Tisch berühren.
rule-add-visible = Addiere die Zahlen auf allen Flächen, die weder einen anderen Würfel noch den Tisch berühren.
rule-most = Wähle von allen Möglichkeiten, das Gebäude zu bauen, eine mit der größten Summe.
rule-least = Wähle von allen Möglichkeiten, das Gebäude zu bauen, eine mit der kleinsten Summe.
rule-ways = Zwei Möglichkeiten sind verschieden, wenn irgendein Würfel auf irgendeiner Seite ein anderes Zeichen zeigt.

rule-let = Am Anfang hat { $name } den Wert { $value }.
rule-start-cost = Kosten für den Start: { $value }.
rule-never = Nach keinem Zug darf der Würfel { $face } zeigen.
rule-never-onto = Der Würfel darf auf kein Feld mit dem Zeichen { $label } kippen.
rule-match-cell = Nach jedem Zug muss der Würfel { $place } das gleiche Zeichen zeigen wie das Feld unter ihm.
rule-require = Ein Zug ist nur erlaubt, wenn gilt: { $condition }.
rule-cost-face = Jeder Zug kostet so viel wie die Zahl, die danach { $place } liegt.
rule-cost = Die Kosten für jeden Zug betragen „{ $value }“.
rule-set = Nach jedem Zug wird „{ $target }“ auf „{ $value }“ gesetzt.
rule-show = Notiere nach jedem Zug: { $value }.
rule-if = Nur für Züge, bei denen „{ $condition }“ gilt: { $rule }
rule-goal-cell = Das Ziel ist ein Feld mit dem Zeichen { $label }.
rule-goal-marked = Das Ziel ist das Feld mit dem gestrichelten Rahmen.
rule-goal-face = Im Ziel muss der Würfel { $face } zeigen.
rule-goal-moved = Der Würfel muss mindestens einmal kippen.
rule-goal = Im Ziel muss gelten: { $condition }.
rule-costs-add = Alle Kosten eines Zuges werden addiert.
rule-least-cost = Der beste Weg kostet am wenigsten; bei gleichen Kosten ist es der mit den wenigsten Zügen.
rule-skip = Ein Zug, der nicht erlaubt ist, wird ausgelassen, und der Würfel hält an einem Ziel nicht an.
rule-count-best = Es zählen nur die besten Wege.
rule-timing = Ob ein Zug erlaubt ist und was er kostet, entscheidet sich vor seinen Änderungen; ob das Ziel erreicht ist und was du notierst, erst danach.
rule-readings = In einer Formel stehen „oben“, „vorn“ usw. für das Zeichen auf dieser Seite und „Feld“ für das Zeichen auf dem Feld unter dem Würfel, jeweils nach dem Kippen.
rule-places = Zeilen zählst du von oben und Spalten von links, jeweils ab 1.
rule-directions = Eine Richtung ist N (↑), E (→), S (↓) oder W (←).
rule-division = Bei ÷ wird abgerundet, und mod ist der Rest, der dabei bleibt.
rule-changes = Alle Änderungen eines Zuges werden zuerst berechnet und dann in dieser Reihenfolge ausgeführt.

formula-label = das Zeichen, das { $place } liegt
formula-cell = Feld
formula-cell-left = das eben verlassene Feld
formula-row = Zeile
formula-column = Spalte
formula-direction = Richtung
formula-before = { $value } vor dem Zug
formula-moved = der Würfel wurde schon gekippt
formula-not = nicht ({ $condition })
formula-and = { $first } und { $second }
formula-or = { $first } oder { $second }
formula-empty = leer
formula-wall = Mauer

## Answers in a key

answer-same = Die Würfel sind gleich
answer-mirrored = Die Würfel sind spiegelbildlich
answer-different = Die Würfel sind verschieden
answer-possible = Das ist möglich
answer-impossible = Das ist unmöglich
answer-many = mehr als 1 000 000 000 000 000 000
answer-no-option = Keine der Antworten
answer-or = { $first }; oder { $next }
answer-no-route = Es gibt keinen Weg
answer-never-stops = Der Tanz endet nie
answer-no-rolls = 0 Züge
answer-rolls = { $count ->
        [one] 1 Zug
       *[other] { $count } Züge
    }: { $rolls }
answer-cost = Kosten: { $cost }
answer-refused = { $count ->
        [one] 1 Zug
       *[other] { $count } Züge
    } nicht erlaubt
answer-on-goal = der Weg endet im Ziel
answer-off-goal = der Weg endet nicht im Ziel
answer-shown = notiert wird { $labels }

## What is so of an option

option-folds = { $letter } lässt sich zu einem Würfel falten
option-folds-into-it = { $letter } lässt sich zu diesem Würfel falten
option-is-it = { $letter } ist eine mögliche Ansicht dieses Würfels
option-squares = { $letter } ist kein Würfelnetz: Die Figur hat { $count ->
        [one] 1 Quadrat
       *[other] { $count } Quadrate
    }, ein Würfel hat aber 6 Flächen
option-collides = { $letter } ist kein Würfelnetz: { $first } und { $second } liegen nach dem Falten übereinander
option-collides-at = { $letter } ist kein Würfelnetz: Die Quadrate in Zeile { $row }, Spalte { $column } und in Zeile { $other_row }, Spalte { $other_column } liegen nach dem Falten übereinander
option-collides-marked = { $letter } ist kein Würfelnetz: Die beiden markierten Quadrate liegen nach dem Falten übereinander
option-foreign = Bei { $letter } kommt { $label } vor, auf dem Würfel aber nicht
option-surplus = Bei { $letter } kommt { $label } auf { $count } Flächen vor, beim Würfel aber nur auf { $allowed }
option-turned = Bei { $letter } ist ein Zeichen falsch gedreht ({ $label }): Auf dem Würfel zeigt seine Oberkante { $right }, bei { $letter } aber { $wrong }
option-mirrored = { $letter } ist das Spiegelbild des Würfels
option-mirrored-at = { $letter } ist das Spiegelbild: Wenn der Würfel { $faces } zeigt, hat er { $place } { $right }, aber { $letter } hat dort { $wrong }
option-opposite = Bei { $letter } liegen sich { $first } und { $second } gegenüber, auf dem Würfel sind sie aber benachbart
option-adjacent = Bei { $letter } sind { $first } und { $second } benachbart, auf dem Würfel liegen sie sich aber gegenüber
option-misplaced = Bei { $letter } sind die Flächen falsch angeordnet: Wie du den Würfel auch drehst, er zeigt sie nie alle zugleich so
option-misplaced-at = Bei { $letter } sind die Flächen falsch angeordnet: Wenn der Würfel { $faces } zeigt, hat er { $place } { $right }, aber { $letter } hat dort { $wrong }
bearing-toward = zu { $label } hin
bearing-away = von { $label } weg
bearing-in-line = zu { $label } hin oder davon weg
bearing-side = zur Fläche { $place }

## Working

whose-cube = Auf dem Würfel
whose-picture = In Bild { $number }
whose-option = Bei Antwort { $letter }
whose-die = Auf Würfel { $number }

step-option = { $sentence }.
step-pairs = { $whose } liegt { $pairs }.
step-beside = In Bild { $picture } liegt { $label } neben { $others }.
step-only-left = Gegenüber von { $first } kann also nur { $second } liegen.
step-shared-edge = Bild { $picture } und Bild { $other_picture } haben { $shared } gemeinsam, also liegen sich ihre dritten Flächen, { $first } und { $second }, gegenüber.
step-follows = In Bild { $picture } kommt im Uhrzeigersinn um { $label } herum erst { $first } und dann { $second }.
step-ring = Um { $label } herum liegen also der Reihe nach { $labels }.
step-across-ring = Jede Fläche liegt der übernächsten gegenüber, also { $first } gegenüber von { $second }.
step-corner = { $whose } folgen { $labels } gegen den Uhrzeigersinn um eine Ecke aufeinander.
step-swapped = Ersetzt du eine Fläche durch die gegenüberliegende, kehrt sich der Drehsinn um. Also folgen { $labels } gegen den Uhrzeigersinn aufeinander.
step-points = Liegt { $face }, so zeigt die Oberkante dieses Zeichens zu { $label } hin, also nach { $place }.

step-starts = Am Anfang zeigt der Würfel { $faces }.
step-lies = Nach Zug { $number } ({ $roll }) zeigt der Würfel { $faces }.
step-rolled = Nach Zug { $number } ({ $roll }) liegt { $label } oben.
step-rolled-at-cost = Nach Zug { $number } ({ $roll }) liegt { $label } oben, und die Kosten betragen bisher { $cost }.
step-refused = Zug { $number } ({ $roll }) ist nicht erlaubt.
step-more = So geht es Schritt für Schritt weiter.
step-only-route = Dass kein anderer Weg genauso gut ist, zeigt sich erst, wenn man alle Wege prüft.
step-equal-routes = Prüft man alle Wege, findet man keinen besseren und insgesamt { $count } gleich gute; dies ist einer davon.

step-beat = Die Kugel liegt auf { $colour } und wechselt in die andere Schicht.
step-beat-roll = Die Kugel liegt auf { $colour }, und der Körper kippt in Richtung { $roll }.
step-beat-out = Die Kugel liegt auf { $colour } und springt hinaus.
step-beat-roll-out = Die Kugel liegt auf { $colour } und verlässt den Körper, während er in Richtung { $roll } kippt.
step-repeats = Jetzt ist alles wie schon einmal zuvor, also wiederholen sich die Schritte ohne Ende.

step-within = Würfel { $die } zeigt { $given }, also zeigt er { $found }.
step-across = Würfel { $other } zeigt { $given }. Dort berührt ihn Würfel { $die }, der also { $found } zeigt.
step-across-any = Damit Würfel { $die } an Würfel { $other } passt, muss er { $found } zeigen.
step-opposite-sum = Gegenüberliegende Flächen ergeben zusammen { $sum }, und zur Summe { $count ->
        [one] gehört ein solches Paar
       *[other] gehören { $count } solche Paare
    }.
step-touching-sum = Flächen, die aneinanderliegen, ergeben zusammen { $sum }, und zur Summe { $count ->
        [one] gehört ein solches Paar
       *[other] gehören { $count } solche Paare
    }.
step-linked = Egal, was { $first } zeigt: Wegen der Flächen dazwischen ergeben sie und { $second } zusammen { $sum }.
step-single = Einzeln zu addieren: { $faces }.
step-sum = { $terms } = { $sum }.
step-way = Würfel { $die } zeigt { $faces }.
step-only-way = Keine andere Möglichkeit ist richtig.
step-equal-ways = Es gibt { $count } richtige Möglichkeiten; dies ist eine davon.
step-uncounted-ways = Dies ist eine richtige Möglichkeit; vielleicht gibt es weitere.
step-search = Das lässt sich nur entscheiden, indem man alle Möglichkeiten prüft.

## The page of `draw --out`

index-answers = { $title }: Lösungen
index-compare = Sind die Würfel { $first } und { $second } gleich, spiegelbildlich oder keins von beidem?
index-count = Wie viele verschiedene Würfel kommen für { $name } infrage?

## What `gen` writes

gen-title = { $topic }, Stufe { $level }
topic-mixed = Rund um den Würfel
topic-net = Würfelnetze und Würfel
topic-fold = Würfelnetze erkennen
topic-views = Gegenüberliegende Flächen
topic-path = Würfel kippen
topic-maze = Würfellabyrinthe
topic-stack = Würfelgebäude
ask-cube-of-net = Welchen Würfel kannst du aus diesem Netz falten?
ask-net-of-cube = Aus welchem Netz kannst du diesen Würfel falten?
ask-folds = Welche Figur kannst du zu einem Würfel falten?
ask-does-not-fold = Welche Figur kannst du nicht zu einem Würfel falten?
ask-opposite = Was liegt gegenüber von { $label }?
ask-path = Der Würfel wird entlang der Pfeile gekippt. Was liegt am Ende oben?
ask-route = Welcher Weg ist für den Würfel der beste?
ask-missing = Finde die fehlende Zahl.
ask-hidden-sum = Wie groß ist die Summe der Zahlen auf den verdeckten Flächen?
