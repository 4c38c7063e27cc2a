# Spanish. This translation is model-written.

## Pieces of sentences

list-comma = { $first }, { $next }
list-and = { $first } y { $last }
list-or = { $first } o { $last }
list-parts = { $first }; { $next }
list-sentences = { $first } { $next }

blank-face = una cara en blanco
face = { $label } { $place }
face-without = algo distinto de { $labels } { $place }
face-of-die = { $face } en el dado { $die }
side-of-die = la cara { $side } del dado { $die }
opposite-pair = ({ $first }, { $second })

place-top = arriba
place-bottom = abajo
place-front = delante
place-back = detrás
place-right = a la derecha
place-left = a la izquierda

side-top = superior
side-bottom = inferior
side-front = frontal
side-back = trasera
# These two are cut short to fit the pictures.
side-right = dcha.
side-left = izda.

compass-north = norte
compass-south = sur
compass-east = este
compass-west = oeste

turned-right = { $label } (con un giro de 90° en sentido horario)
turned-down = { $label } (con un giro de 180°)
turned-left = { $label } (con un giro de 90° en sentido antihorario)

## The page

name = Nombre
date = Fecha
answer = Respuesta
sheet-title = { $title } ({ $mark })
key-title = { $title } ({ $mark }): soluciones
key-heading = { $title }: soluciones
version = Versión { $mark }
for-questions = Para las preguntas { $first } a { $last }
for-two-questions = Para las preguntas { $first } y { $last }

## Notes at the top of a sheet

note-net = Un desarrollo plano muestra el cubo por fuera.
note-unshown = Una cara rayada tiene un símbolo que no se muestra.
note-blank = Una cara toda blanca no tiene ningún símbolo.
note-asked = El signo ? marca una cara que debes averiguar.
note-underline = La raya bajo un símbolo indica cuál es su parte de abajo.
note-ring = Un símbolo dentro de un círculo discontinuo puede tener cualquier orientación.
note-from-above = Los caminos y las cuadrículas se ven desde arriba: con ↓ el dado rueda hacia ti, y con →, hacia la derecha.
note-start = El dado sale de la casilla con el marco redondeado.
note-walls = El dado no puede pasar a una casilla con ladrillos.
note-routes = Un camino no sale de la cuadrícula y puede pasar varias veces por la misma casilla.
note-best-route = El mejor camino es el que tiene menos movimientos, salvo que los movimientos tengan un coste.
note-directions = La orientación de los símbolos no importa, salvo que la pregunta lo indique.

## Captions

caption-labels = sus seis caras, en cualquier orden
caption-views = un mismo cubo, desde varios lados
caption-start = al principio
caption-end = al final
caption-die-at-start = el dado en la salida
caption-rolls = sus movimientos
caption-first-rolls = primero, estos movimientos sin cambiar de casilla
caption-opposite = caras opuestas
caption-heights = desde arriba: cuántos dados hay en cada lugar
caption-numbers = desde arriba: los números de los dados, cada pila desde abajo
caption-each-die = cada dado
caption-dice = { $count ->
        [one] dado
       *[other] dados
    } { $numbers }
caption-upper-layer = capa superior
caption-lower-layer = capa inferior
caption-corner = { $row }-{ $column }
sign-start = salida
sign-goal = meta
sign-end = final
sign-wall = muro
sign-sphere = esfera
row-roll = mov.
row-cost = coste
colour-red = rojo
colour-white = blanco
colour-blue = azul
colour-yellow = amarillo

## What a picture shows, for those who cannot see it

shows-cube = Un cubo con { $faces }.
shows-bare-cube = Un cubo en el que no se muestra ningún símbolo.
shows-unfolded = Un cubo desplegado, con { $faces }.
shows-net = Un desarrollo.
shows-shape = Una figura formada por cuadrados.
shows-row = Fila { $row }: { $cells }.
shows-square = { $label } en la columna { $column }
shows-bare-square = un cuadrado en la columna { $column }
shows-labels = Cuadrados con { $labels }.
shows-opposite = La cara opuesta a la que buscas es { $label }.
shows-option = Opción { $letter }:
shows-rolls = Flechas: { $rolls }.
shows-grid = Una cuadrícula de { $rows } × { $columns } casillas. La salida está en la fila { $row }, columna { $column }.
shows-goal = La meta está en la fila { $row }, columna { $column }.
shows-stack = Una construcción de dados.
shows-stacked-die = Dado { $die }, en la fila { $row }, columna { $column }, piso { $level }:
shows-plan = La construcción vista desde arriba.
shows-block = En la { $layer }, esquina { $corner }: un bloque con { $faces }.
shows-sphere = Contiene la esfera.

## Rules

rule-points = Ten en cuenta la orientación de cada símbolo.
rule-every-answer = Escribe todas las respuestas posibles.
rule-any-options = Puede haber una opción correcta, varias o ninguna.
rule-comparison = Dos dados son iguales si puedes girar uno hasta que coincida con el otro. Si eso solo se consigue con su imagen en un espejo, son simétricos.
rule-turns-count-once = Los dados que coinciden al girarlos cuentan como uno solo.

rule-dance = La esfera se apoya en la cara inferior de su bloque, y el color de esa cara decide cada paso.
rule-dance-red = Rojo: la esfera sube un bloque; si está en la capa superior, salta fuera y el baile termina.
rule-dance-white = Blanco: la esfera pasa a la otra capa.
rule-dance-blue = Azul: todo el cuerpo rueda hacia la cara blanca del bloque, con la esfera dentro.
rule-dance-yellow = Amarillo: la esfera avanza un bloque hacia la cara blanca y después el cuerpo rueda hacia ese lado; si la esfera ha salido, el baile termina.

rule-numbered-up = Los dados se numeran de abajo arriba.
rule-numbered-across = Los dados se numeran de izquierda a derecha.
rule-numbered-forward = Los dados se numeran de atrás hacia delante.
rule-seen = El dado { $die } tiene { $faces }.
rule-touch-same = Las caras que se tocan tienen el mismo símbolo.
rule-touch-different = Las caras que se tocan tienen símbolos distintos.
rule-touch-sum = Dos caras que se tocan siempre suman { $sum }.
rule-distinct = No hay dos dados con el mismo símbolo en el mismo lado ({ $places }).
rule-find = Debes averiguar { $side }.
rule-add-side = Suma las caras que están { $place }, una de cada dado.
rule-add-touching = Suma las caras que tocan otro dado.
rule-add-outside = Suma las caras que no tocan otro dado, incluidas las que se apoyan en la mesa.
rule-add-hidden = Suma las caras que tocan otro dado o la mesa.
rule-add-visible = Suma las caras que no tocan ni otro dado ni la mesa.
rule-most = De todas las formas de hacer la construcción, elige una con la mayor suma.
rule-least = De todas las formas de hacer la construcción, elige una con la menor suma.
rule-ways = Dos formas son distintas si algún dado tiene otro símbolo en algún lado.

rule-let = Al principio, { $name } vale { $value }.
rule-start-cost = El coste de empezar es «{ $value }».
rule-never = Ningún movimiento puede dejar { $face }.
rule-never-onto = El dado no puede pasar a una casilla marcada con { $label }.
rule-match-cell = Tras cada movimiento, el símbolo que queda { $place } debe ser el de la casilla en la que está el dado.
rule-require = Un movimiento solo está permitido si { $condition }.
rule-cost-face = Cada movimiento cuesta tanto como el número que deja { $place }.
rule-cost = El coste de cada movimiento es «{ $value }».
rule-set = Tras cada movimiento, «{ $target }» pasa a valer «{ $value }».
rule-show = Tras cada movimiento, anota este valor: { $value }.
rule-if = Solo para los movimientos en los que { $condition }: { $rule }
rule-goal-cell = La meta es una casilla marcada con { $label }.
rule-goal-marked = La meta es la casilla con el marco discontinuo.
rule-goal-face = En la meta, el dado debe tener { $face }.
rule-goal-moved = El dado debe rodar al menos una vez.
rule-goal = En la meta debe cumplirse que { $condition }.
rule-costs-add = Los costes de un movimiento se suman.
rule-least-cost = El mejor camino es el que cuesta menos; si varios cuestan lo mismo, el que tiene menos movimientos.
rule-skip = Los movimientos no permitidos se saltan, y el dado no se detiene al pasar por una meta.
rule-count-best = Solo cuentan los mejores caminos.
rule-timing = Antes de hacer los cambios de un movimiento se decide si está permitido y cuánto cuesta; después de hacerlos, si se ha llegado a la meta y qué se anota.
rule-readings = En una fórmula, «superior», «frontal», etc., representan el símbolo de esa cara, y «casilla», el de la casilla en la que está el dado, siempre justo después de rodar.
rule-places = Las filas se cuentan desde arriba y las columnas desde la izquierda, empezando por 1.
rule-directions = Una dirección es N (↑), E (→), S (↓) o W (←).
rule-division = El signo ÷ da el cociente redondeado hacia abajo, y mod, el resto de esa división.
rule-changes = Los cambios de un movimiento se calculan todos primero y después se hacen en este orden.

formula-label = el símbolo que está { $place }
formula-cell = casilla
formula-cell-left = la casilla que el dado acaba de dejar
formula-row = fila
formula-column = columna
formula-direction = dirección
formula-before = { $value } antes de rodar
formula-moved = el dado ya ha rodado
formula-not = es falso que ({ $condition })
formula-and = { $first } y { $second }
formula-or = { $first } o { $second }
formula-empty = vacío
formula-wall = ladrillos

## Answers in a key

answer-same = Son dados iguales
answer-mirrored = Son simétricos, como en un espejo
answer-different = Son dados distintos
answer-possible = Es posible
answer-impossible = Es imposible
answer-many = más de 1 000 000 000 000 000 000
answer-no-option = Ninguna de las opciones
answer-or = { $first }; o bien { $next }
answer-no-route = No hay ningún camino
answer-never-stops = No termina nunca
answer-no-rolls = 0 movimientos
answer-rolls = { $count ->
        [one] 1 movimiento
       *[other] { $count } movimientos
    }: { $rolls }
answer-cost = cuesta { $cost }
answer-refused = { $count ->
        [one] 1 movimiento no permitido
       *[other] { $count } movimientos no permitidos
    }
answer-on-goal = termina en la meta
answer-off-goal = no termina en la meta
answer-shown = se anota { $labels }

## What is so of an option

option-folds = { $letter } forma un cubo al plegarse
option-folds-into-it = { $letter } forma este cubo al plegarse
option-is-it = { $letter } es una vista posible de este cubo
option-squares = { $letter } no forma un cubo: tiene { $count ->
        [one] 1 cuadrado
       *[other] { $count } cuadrados
    }, y un cubo tiene 6 caras
option-collides = { $letter } no forma un cubo: al plegar, { $first } y { $second } se superponen
option-collides-at = { $letter } no forma un cubo: al plegar, se superponen el cuadrado de la fila { $row }, columna { $column }, y el de la fila { $other_row }, columna { $other_column }
option-collides-marked = { $letter } no forma un cubo: al plegar, los dos cuadrados marcados se superponen
option-foreign = { $letter } tiene { $label }, que no está en el cubo
option-surplus = { $letter } tiene { $label } en { $count } caras, pero el cubo, solo en { $allowed }
option-turned = { $letter } tiene { $label } con una orientación incorrecta: en el cubo, su parte de arriba apunta { $right }, pero en { $letter } apunta { $wrong }
option-mirrored = { $letter } es la imagen del cubo en un espejo
option-mirrored-at = { $letter } es la imagen en un espejo: con { $faces }, el cubo tiene { $right } { $place }, pero { $letter } tiene ahí { $wrong }
option-opposite = { $letter } tiene { $first } y { $second } en caras opuestas, pero en el cubo están en caras contiguas
option-adjacent = { $letter } tiene { $first } y { $second } en caras contiguas, pero en el cubo están en caras opuestas
option-misplaced = { $letter } tiene las caras mal colocadas: ningún giro del cubo las muestra así todas a la vez
option-misplaced-at = { $letter } tiene las caras mal colocadas: con { $faces }, el cubo tiene { $right } { $place }, pero { $letter } tiene ahí { $wrong }
bearing-toward = hacia { $label }
bearing-away = en sentido contrario a { $label }
bearing-in-line = hacia { $label } o en sentido contrario
bearing-side = hacia la cara que está { $place }

## Working

whose-cube = En el cubo
whose-picture = En el dibujo { $number }
whose-option = En la opción { $letter }
whose-die = En el dado { $number }

step-option = { $sentence }.
step-pairs = { $whose }, las parejas de caras opuestas son { $pairs }.
step-beside = En el dibujo { $picture } aparece { $label } junto a { $others }.
step-only-left = Por tanto, la cara opuesta a { $first } solo puede ser { $second }.
step-shared-edge = Los dibujos { $picture } y { $other_picture } tienen en común { $shared }, así que sus terceras caras, { $first } y { $second }, son opuestas.
step-follows = En el dibujo { $picture }, alrededor de { $label } y en sentido horario, va primero { $first } y después { $second }.
step-ring = Por tanto, las caras que hay alrededor de { $label } son { $labels }, en ese orden.
step-across-ring = Dos caras con otra en medio son opuestas: { $first } y { $second }.
step-corner = { $whose }, las caras con { $labels } van en sentido antihorario alrededor de un vértice.
step-swapped = Al cambiar una cara por su opuesta se invierte el sentido, así que { $labels } van en sentido antihorario.
step-points = Con { $face }, su parte de arriba apunta hacia { $label }, que está { $place }.

step-starts = El dado empieza con { $faces }.
step-lies = El movimiento { $number } ({ $roll }) deja { $faces }.
step-rolled = El movimiento { $number } ({ $roll }) deja { $label } arriba.
step-rolled-at-cost = El movimiento { $number } ({ $roll }) deja { $label } arriba, y el coste acumulado es { $cost }.
step-refused = El movimiento { $number } ({ $roll }) no está permitido.
step-more = Los pasos siguen de la misma manera.
step-only-route = Solo al revisar todos los caminos se comprueba que no hay otro igual de bueno.
step-equal-routes = Al revisar todos los caminos no aparece ninguno mejor, y hay { $count } igual de buenos; este es uno de ellos.

step-beat = La esfera está sobre el color { $colour } y pasa a la otra capa.
step-beat-roll = La esfera está sobre el color { $colour }, y el cuerpo rueda en la dirección { $roll }.
step-beat-out = La esfera está sobre el color { $colour } y salta fuera.
step-beat-roll-out = La esfera está sobre el color { $colour } y sale mientras el cuerpo rueda en la dirección { $roll }.
step-repeats = Ahora todo está como en un paso anterior, así que los pasos se repiten sin fin.

step-within = Con { $given }, el dado { $die } tiene { $found }.
step-across = El dado { $other } tiene { $given }, así que el dado { $die }, que lo toca por esa cara, tiene { $found }.
step-across-any = Para tocar el dado { $other }, el dado { $die } debe tener { $found }.
step-opposite-sum = Las caras opuestas suman { $sum }, y en la suma { $count ->
        [one] entra una de esas parejas
       *[other] entran { $count } de esas parejas
    }.
step-touching-sum = Las caras que se tocan suman { $sum }, y en la suma { $count ->
        [one] entra una de esas parejas
       *[other] entran { $count } de esas parejas
    }.
step-linked = Tenga lo que tenga { $first }, las caras intermedias hacen que sume { $sum } con { $second }.
step-single = Se suman aparte: { $faces }.
step-sum = { $terms } = { $sum }.
step-way = El dado { $die } tiene { $faces }.
step-only-way = No hay otra forma correcta.
step-equal-ways = Hay { $count } formas correctas; esta es una de ellas.
step-uncounted-ways = Esta es una forma correcta; puede haber otras.
step-search = Esto solo se decide revisando todas las posibilidades.

## The page of `draw --out`

index-answers = { $title }: respuestas
index-compare = ¿Los dados { $first } y { $second } son iguales, simétricos (como en un espejo) o ninguna de las dos cosas?
index-count = ¿Cuántos dados distintos podría ser { $name }?

## What `gen` writes

gen-title = { $topic }, nivel { $level }
topic-mixed = Cubos y dados
topic-net = Desarrollos y cubos
topic-fold = Figuras que forman un cubo
topic-views = Caras opuestas
topic-path = Un dado que rueda
topic-maze = Laberintos con dados
topic-stack = Construcciones con dados
ask-cube-of-net = ¿Qué cubo se forma al plegar este desarrollo?
ask-net-of-cube = ¿Con qué desarrollo se forma este cubo?
ask-folds = ¿Qué figura se puede plegar para formar un cubo?
ask-does-not-fold = ¿Qué figura no se puede plegar para formar un cubo?
ask-opposite = ¿Qué hay en la cara opuesta a { $label }?
ask-path = El dado rueda siguiendo las flechas. ¿Qué queda arriba al final?
ask-route = ¿Cuál es el mejor camino para el dado?
ask-missing = Averigua el número que falta.
ask-hidden-sum = ¿Cuánto suman las caras ocultas?
