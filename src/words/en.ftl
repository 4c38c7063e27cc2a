# Every word that cubec puts on a sheet, in a key or in a picture.
#
# A $label is what stands on a face, a $place is one of the place-… messages, a $face is the message `face`, and a
# $roll is an arrow. A name in the plural, such as $labels, is a list of those.

## Pieces of sentences

list-comma = { $first }, { $next }
list-and = { $first } and { $last }
list-or = { $first } or { $last }
# Parts of one answer, and sentences in a row.
list-parts = { $first }; { $next }
list-sentences = { $first } { $next }

blank-face = a blank face
face = { $label } { $place }
# A face that has none of these labels.
face-without = no { $labels } { $place }
face-of-die = { $face } of die { $die }
side-of-die = the { $side } of die { $die }
opposite-pair = { $first } is opposite { $second }

place-top = on top
place-bottom = on the bottom
place-front = at the front
place-back = at the back
place-right = on the right
place-left = on the left

side-top = top
side-bottom = bottom
side-front = front
side-back = back
side-right = right
side-left = left

compass-north = north
compass-south = south
compass-east = east
compass-west = west

turned-right = { $label } (turned a quarter clockwise)
turned-down = { $label } (upside down)
turned-left = { $label } (turned a quarter anticlockwise)

## The page

name = Name
date = Date
answer = Answer
sheet-title = { $title } ({ $mark })
key-title = { $title } ({ $mark }): Key
key-heading = { $title }: Key
version = Version { $mark }
for-questions = For questions { $first } to { $last }
for-two-questions = For questions { $first } and { $last }

## Notes at the top of a sheet

note-net = A net shows the outside of its cube.
note-unshown = A hatched face has a label that is not shown.
note-blank = A plain white face is blank.
note-asked = A ? marks a face to find.
note-underline = A line under a label shows which way up it is.
note-ring = A label in a dashed ring may face any way.
note-from-above = Paths and grids are seen from above: ↓ rolls the die toward you, and → to the right.
note-start = The die starts on the cell with the rounded frame.
note-walls = The die cannot roll onto bricks.
note-routes = A route stays on its grid, and may return to a cell.
note-best-route = The best route has the fewest rolls, unless rolls have a cost.
note-directions = The way that a label faces does not matter, unless a question says so.

## Captions

caption-labels = its six faces, in any order
caption-views = one cube, from several sides
caption-start = at the start
caption-end = at the end
caption-die-at-start = the die at the start
caption-rolls = its rolls
caption-first-rolls = first, these rolls on the spot
caption-opposite = opposite faces
caption-heights = from above: how many dice stand on each place
caption-numbers = from above: the numbers of the dice, each pile from the bottom
caption-each-die = each die
caption-dice = { $count ->
        [one] die
       *[other] dice
    } { $numbers }
caption-upper-layer = upper layer
caption-lower-layer = lower layer
caption-corner = { $row }-{ $column }
sign-start = start
sign-goal = goal
sign-end = end
sign-wall = wall
sign-sphere = sphere
row-roll = roll
row-cost = cost
colour-red = red
colour-white = white
colour-blue = blue
colour-yellow = yellow

## What a picture shows, for those who cannot see it

shows-cube = A cube with { $faces }.
shows-bare-cube = A cube with no label shown.
shows-unfolded = A cube, unfolded, with { $faces }.
shows-net = A net.
shows-shape = A shape of squares.
shows-row = Row { $row }: { $cells }.
shows-square = { $label } in column { $column }
shows-bare-square = a square in column { $column }
shows-labels = Squares with { $labels }.
shows-opposite = { $label } is opposite the face to find.
shows-option = Option { $letter }:
shows-rolls = Arrows: { $rolls }.
shows-grid = A grid of { $rows } × { $columns } cells. The start is in row { $row }, column { $column }.
shows-goal = The goal is in row { $row }, column { $column }.
shows-stack = A stack of dice.
shows-stacked-die = Die { $die }, in row { $row }, column { $column }, at level { $level }:
shows-plan = A plan of the stack.
shows-block = The { $layer }, { $corner }: a block with { $faces }.
shows-sphere = It holds the sphere.

## Rules

rule-points = The way that each label faces matters.
rule-every-answer = Give every answer that is possible.
rule-any-options = Any number of options may be right.
rule-comparison = Two dice are the same if one can be turned to match the other. If only its mirror image can, they are mirror images.
rule-turns-count-once = Dice that can be turned to match count as one.

rule-dance = The sphere lies on the bottom face of its block, and that face's colour decides each step.
rule-dance-red = Red: the sphere goes up a block; from the upper layer it jumps out, and the dance ends.
rule-dance-white = White: the sphere goes to the other layer.
rule-dance-blue = Blue: the whole body rolls toward the block's white face, with the sphere in it.
rule-dance-yellow = Yellow: the sphere moves one block toward the white face, and then the body rolls that way; if the sphere has moved out, the dance ends.

rule-numbered-up = The dice are numbered from the bottom up.
rule-numbered-across = The dice are numbered from left to right.
rule-numbered-forward = The dice are numbered from back to front.
rule-seen = Die { $die } has { $faces }.
rule-touch-same = Faces that touch have the same label.
rule-touch-different = Faces that touch have different labels.
rule-touch-sum = Faces that touch add up to { $sum }.
rule-distinct = No two dice have the same label { $places }.
rule-find = The face to find is { $side }.
rule-add-side = The faces to add up are those { $place }, one of each die.
rule-add-touching = The faces to add up are those that touch another die.
rule-add-outside = The faces to add up are those that touch no other die, on the table too.
rule-add-hidden = The faces to add up are those that touch another die or the table.
rule-add-visible = The faces to add up are those that touch neither another die nor the table.
rule-most = Of all ways to build the stack, take one with the greatest sum.
rule-least = Of all ways to build the stack, take one with the least sum.
rule-ways = Two ways differ if some die has another label on some side.

# A $value or a $condition is a formula.
rule-let = At the start, { $name } is { $value }.
rule-start-cost = Starting costs { $value }.
rule-never = No roll may leave { $face }.
rule-never-onto = The die may not roll onto a cell marked { $label }.
rule-match-cell = After each roll, the label { $place } must be that of the cell under the die.
rule-require = A roll is allowed only if { $condition }.
rule-cost-face = Each roll costs the number that it leaves { $place }.
rule-cost = Each roll costs { $value }.
rule-set = After each roll, { $target } becomes { $value }.
rule-show = After each roll, write down { $value }.
rule-if = For a roll where { $condition }, and no other: { $rule }
rule-goal-cell = The goal is a cell marked { $label }.
rule-goal-marked = The goal is the cell with the dashed frame.
rule-goal-face = At the goal, the die must have { $face }.
rule-goal-moved = The die must roll at least once.
rule-goal = At the goal, it must hold that { $condition }.
rule-costs-add = A roll's costs add up.
rule-least-cost = The best route costs least; of routes that cost the same, it has the fewest rolls.
rule-skip = A roll that is not allowed is skipped, and the die goes on past a goal.
rule-count-best = Only the best routes count.
rule-timing = Whether a roll is allowed, and what it costs, is decided before it changes anything; the goal, and what to write down, after that.
rule-readings = In a formula, a side stands for the label there, and "cell" for that of the cell under the die, both once the die has tipped over.
rule-places = Rows count from the top, and columns from the left, starting at 1.
rule-directions = A direction is N (↑), E (→), S (↓) or W (←).
rule-division = ÷ rounds down, and mod is what that leaves.
rule-changes = The changes of one roll are all worked out first, and then made in this order.

formula-label = the label { $place }
formula-cell = cell
formula-cell-left = the cell that the die has left
formula-row = row
formula-column = column
formula-direction = direction
formula-before = { $value } before the roll
formula-moved = the die has rolled
formula-not = not ({ $condition })
formula-and = { $first } and { $second }
formula-or = { $first } or { $second }
formula-empty = empty
formula-wall = bricks

## Answers in a key

answer-same = They are the same die
answer-mirrored = They are mirror images
answer-different = They are different dice
answer-possible = It is possible
answer-impossible = It is impossible
answer-many = More than 1,000,000,000,000,000,000
answer-no-option = None of them
answer-or = { $first }; or { $next }
answer-no-route = There is no way
answer-never-stops = It never stops
answer-no-rolls = 0 rolls
answer-rolls = { $count ->
        [one] 1 roll
       *[other] { $count } rolls
    }: { $rolls }
answer-cost = it costs { $cost }
answer-refused = { $count } not allowed
answer-on-goal = it ends on the goal
answer-off-goal = it does not end on the goal
answer-shown = it shows { $labels }

## What is so of an option

option-folds = { $letter } folds into a cube
option-folds-into-it = { $letter } folds into this cube
option-is-it = { $letter } is a way that this cube can look
option-squares = { $letter } does not fold: it has { $count ->
        [one] 1 square
       *[other] { $count } squares
    }, and a cube has 6
option-collides = { $letter } does not fold: { $first } and { $second } land on the same face
option-collides-at = { $letter } does not fold: the squares at row { $row }, column { $column } and at row { $other_row }, column { $other_column } land on the same face
option-collides-marked = { $letter } does not fold: its two marked squares land on the same face
option-foreign = { $letter } has { $label }, which is not on the cube
option-surplus = { $letter } has { $label } on { $count } faces, but the cube has it on only { $allowed }
option-turned = { $letter } has { $label } turned the wrong way: on the cube its top points { $right }, but in { $letter } it points { $wrong }
option-mirrored = { $letter } is the mirror image of the cube
option-mirrored-at = { $letter } is the mirror image: with { $faces }, the cube has { $right } { $place }, but { $letter } has { $wrong } there
option-opposite = { $letter } has { $first } opposite { $second }, but on the cube they are side by side
option-adjacent = { $letter } has { $first } next to { $second }, but on the cube they are opposite
option-misplaced = { $letter } has its faces in the wrong places: no turn of the cube shows them all at once
option-misplaced-at = { $letter } has its faces in the wrong places: with { $faces }, the cube has { $right } { $place }, but { $letter } has { $wrong } there
bearing-toward = toward { $label }
bearing-away = away from { $label }
bearing-in-line = toward or away from { $label }
bearing-side = toward the face { $place }

## Working

# A $whose is one of these four.
whose-cube = On the cube
whose-picture = In picture { $number }
whose-option = In option { $letter }
whose-die = On die { $number }

step-option = { $sentence }.
step-pairs = { $whose }: { $pairs }.
step-beside = Picture { $picture } shows { $label } next to { $others }.
step-only-left = That leaves only { $second } to be opposite { $first }.
step-shared-edge = Pictures { $picture } and { $other_picture } both show { $shared }, so their third faces, { $first } and { $second }, are opposite.
step-follows = Going clockwise round { $label }, picture { $picture } has { $first } and then { $second }.
step-ring = So the faces round { $label } are { $labels }, in that order.
step-across-ring = Those two apart are opposite: { $first } and { $second }.
step-corner = { $whose }: { $labels } run anticlockwise round a corner.
step-swapped = To swap a face for its opposite reverses the order, so { $labels } run anticlockwise.
step-points = With { $face }, its top points toward { $label }, which is { $place }.

step-starts = The die starts with { $faces }.
step-lies = Roll { $number } ({ $roll }) leaves { $faces }.
step-rolled = Roll { $number } ({ $roll }) leaves { $label } on top.
step-rolled-at-cost = Roll { $number } ({ $roll }) leaves { $label } on top, and the cost so far is { $cost }.
step-refused = Roll { $number } ({ $roll }) is not allowed.
step-more = The steps go on in the same way.
step-only-route = Only a search of all routes shows that no other is as good.
step-equal-routes = A search of all routes finds none better, and { $count } that are equally good; this is one of them.

step-beat = The sphere lies on { $colour }, and moves to the other layer.
step-beat-roll = The sphere lies on { $colour }, and the body rolls { $roll }.
step-beat-out = The sphere lies on { $colour }, and jumps out.
step-beat-roll-out = The sphere lies on { $colour }, and moves out as the body rolls { $roll }.
step-repeats = Now all is as it was before, so the steps repeat for ever.

step-within = With { $given }, die { $die } has { $found }.
step-across = Die { $other } has { $given }, so die { $die }, which touches it there, has { $found }.
step-across-any = To touch die { $other }, die { $die } must have { $found }.
step-opposite-sum = Opposite faces add up to { $sum }, and the sum takes in { $count ->
        [one] one such pair
       *[other] { $count } such pairs
    }.
step-touching-sum = Faces that touch add up to { $sum }, and the sum takes in { $count ->
        [one] one such pair
       *[other] { $count } such pairs
    }.
step-linked = Whatever is on { $first }, the faces between them make it add up to { $sum } with { $second }.
step-single = The sum takes in { $faces }.
step-sum = { $terms } = { $sum }.
step-way = Die { $die } has { $faces }.
step-only-way = No other way is right.
step-equal-ways = { $count } ways are equally right; this is one of them.
step-uncounted-ways = Other ways may be equally right; this is one.
step-search = Only a search of all the possibilities decides this.

## The page of `draw --out`

index-answers = { $title }: answers
index-compare = Are { $first } and { $second } the same die, mirror images, or neither?
index-count = How many different dice could { $name } be?

## What `gen` writes

gen-title = { $topic }, level { $level }
topic-mixed = Cubes and dice
topic-net = Nets and cubes
topic-fold = Shapes that fold
topic-views = Opposite faces
topic-path = Rolling a die
topic-maze = Dice mazes
topic-stack = Stacks of dice
ask-cube-of-net = Which cube can be folded from this net?
ask-net-of-cube = Which net folds into this cube?
ask-folds = Which shape can be folded into a cube?
ask-does-not-fold = Which shape cannot be folded into a cube?
ask-opposite = What is opposite { $label }?
ask-path = The die rolls along the arrows. What is on top at the end?
ask-route = Which is the best route for the die?
ask-missing = Find the missing number.
ask-hidden-sum = What do the hidden faces add up to?
