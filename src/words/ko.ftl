# Korean. This translation is model-written.

## Pieces of sentences

list-comma = { $first }, { $next }
list-and = { $first }, { $last }
list-or = { $first } 또는 { $last }
list-parts = { $first } / { $next }
list-sentences = { $first } { $next }

blank-face = 빈칸
face = { $place }이 { $label }
face-without = { $place }이 { $labels } 이외의 것
face-of-die = { $die }번 주사위의 { $face }
side-of-die = { $die }번 주사위의 { $side } 면
opposite-pair = ({ $first }, { $second })

place-top = 윗면
place-bottom = 아랫면
place-front = 앞면
place-back = 뒷면
place-right = 오른쪽 면
place-left = 왼쪽 면

side-top = 위쪽
side-bottom = 아래쪽
side-front = 앞쪽
side-back = 뒤쪽
side-right = 오른쪽
side-left = 왼쪽

compass-north = 북
compass-south = 남
compass-east = 동
compass-west = 서

turned-right = { $label }(시계 방향으로 90° 돌린 모양)
turned-down = { $label }(180° 돌린 모양)
turned-left = { $label }(시계 반대 방향으로 90° 돌린 모양)

## The page

name = 이름
date = 날짜
answer = 답
sheet-title = { $title } ({ $mark })
key-title = { $title } ({ $mark }): 정답과 풀이
key-heading = { $title }: 정답과 풀이
version = 문제지 번호 { $mark }
for-questions = { $first }~{ $last }번 문제 공통
for-two-questions = { $first }, { $last }번 문제 공통

## Notes at the top of a sheet

note-net = 전개도에 보이는 면은 정육면체의 바깥쪽입니다.
note-unshown = 빗금 친 면은 적힌 것을 가려 놓은 면입니다.
note-blank = 흰 면은 아무것도 적혀 있지 않은 빈칸입니다.
note-asked = ? 표시는 구해야 하는 면입니다.
note-underline = 밑줄이 있는 쪽이 글자나 그림의 아래쪽입니다.
note-ring = 점선 동그라미 안의 글자나 그림은 어느 방향으로든 놓일 수 있습니다.
note-from-above = 길과 모눈판은 위에서 본 모습입니다. ↓는 주사위를 내 쪽으로, →는 오른쪽으로 굴리라는 뜻입니다.
note-start = 주사위는 둥근 테두리로 표시한 칸에서 출발합니다.
note-walls = 벽돌이 있는 칸으로는 굴릴 수 없습니다.
note-routes = 모눈판 밖으로는 나갈 수 없고, 지나간 칸을 다시 지나도 됩니다.
note-best-route = 굴리는 데 비용이 들지 않을 때는 굴리는 횟수가 가장 적은 길이 가장 좋은 길입니다.
note-directions = 문제에 따로 말이 없으면 글자나 그림의 방향은 생각하지 않습니다.

## Captions

caption-labels = 여섯 면(순서는 관계없음)
caption-views = 한 정육면체를 여러 방향에서 본 모습
caption-start = 처음
caption-end = 마지막
caption-die-at-start = 출발할 때의 주사위
caption-rolls = 굴리는 방향
caption-first-rolls = 먼저 제자리에서 이렇게 굴리기
caption-opposite = 마주 보는 면
caption-heights = 위에서 본 모양: 각 자리에 쌓은 주사위의 수
caption-numbers = 위에서 본 모양: 주사위의 번호(각 자리의 아래부터)
caption-each-die = 각 주사위
caption-dice = { $numbers }번 주사위
caption-upper-layer = 위층
caption-lower-layer = 아래층
caption-corner = { $row }·{ $column }
sign-start = 출발
sign-goal = 도착
sign-end = 끝
sign-wall = 벽
sign-sphere = 구슬
row-roll = 방향
row-cost = 비용
colour-red = 빨간색
colour-white = 흰색
colour-blue = 파란색
colour-yellow = 노란색

## What a picture shows, for those who cannot see it

shows-cube = { $faces }인 정육면체.
shows-bare-cube = 적힌 것이 보이지 않는 정육면체.
shows-unfolded = { $faces }인 정육면체를 펼친 그림.
shows-net = 전개도.
shows-shape = 정사각형을 이어 붙인 모양.
shows-row = { $row }행: { $cells }.
shows-square = { $column }열에 { $label }
shows-bare-square = { $column }열에 정사각형
shows-labels = 각각 { $labels }인 정사각형.
shows-opposite = 구하는 면과 마주 보는 면은 { $label }입니다.
shows-option = 보기 { $letter }:
shows-rolls = 화살표: { $rolls }.
shows-grid = { $rows }행 { $columns }열의 모눈판. 출발 칸은 { $row }행 { $column }열입니다.
shows-goal = 도착 칸은 { $row }행 { $column }열입니다.
shows-stack = 주사위를 쌓은 모양.
shows-stacked-die = { $row }행 { $column }열의 { $level }층에 있는 { $die }번 주사위:
shows-plan = 쌓은 주사위를 위에서 본 모양.
shows-block = { $layer } { $corner }: { $faces }인 블록.
shows-sphere = 이 블록에 구슬이 들어 있습니다.

## Rules

rule-points = 글자나 그림의 방향도 생각합니다.
rule-every-answer = 가능한 답을 모두 써 보세요.
rule-any-options = 맞는 보기는 여러 개일 수도 있고, 하나이거나 없을 수도 있습니다.
rule-comparison = 한 주사위를 돌려서 다른 주사위와 똑같아지면 같은 주사위입니다. 거울에 비친 모양을 돌려야만 똑같아지면 서로 거울에 비친 모양입니다.
rule-turns-count-once = 돌려서 똑같아지는 주사위는 한 가지로 셉니다.

rule-dance = 구슬은 자기가 들어 있는 블록의 아랫면에 놓이고, 그 면의 색에 따라 한 단계씩 움직입니다.
rule-dance-red = 빨간색: 구슬이 한 블록 위로 올라갑니다. 위층에 있었다면 밖으로 튀어나가고 춤이 끝납니다.
rule-dance-white = 흰색: 구슬이 다른 층으로 옮겨 갑니다.
rule-dance-blue = 파란색: 구슬이 든 채로 입체 전체가 그 블록의 흰색 면 쪽으로 구릅니다.
rule-dance-yellow = 노란색: 구슬이 흰색 면 쪽으로 한 블록 움직인 다음, 입체가 그쪽으로 구릅니다. 구슬이 밖으로 나갔다면 춤이 끝납니다.

rule-numbered-up = 주사위의 번호는 아래에서 위로 차례대로 붙입니다.
rule-numbered-across = 주사위의 번호는 왼쪽에서 오른쪽으로 차례대로 붙입니다.
rule-numbered-forward = 주사위의 번호는 뒤에서 앞으로 차례대로 붙입니다.
rule-seen = { $die }번 주사위는 { $faces }입니다.
rule-touch-same = 맞닿은 두 면에 적힌 것은 서로 같습니다.
rule-touch-different = 맞닿은 두 면에 적힌 것은 서로 다릅니다.
rule-touch-sum = 맞닿은 두 면에 적힌 수의 합은 { $sum }입니다.
rule-distinct = 같은 쪽 면끼리 비교할 때, { $places }에 적힌 것이 서로 같은 두 주사위는 없습니다.
rule-find = 구해야 하는 면은 { $side }입니다.
rule-add-side = 각 주사위의 { $place }에 적힌 수를 모두 더합니다.
rule-add-touching = 다른 주사위와 맞닿은 면에 적힌 수를 모두 더합니다.
rule-add-outside = 다른 주사위와 맞닿지 않은 면에 적힌 수를 모두 더합니다. 바닥에 닿은 면도 포함합니다.
rule-add-hidden = 다른 주사위나 바닥에 닿은 면에 적힌 수를 모두 더합니다.
rule-add-visible = 다른 주사위에도 바닥에도 닿지 않은 면에 적힌 수를 모두 더합니다.
rule-most = 쌓을 수 있는 모든 방법 중에서 합이 가장 큰 경우를 생각합니다.
rule-least = 쌓을 수 있는 모든 방법 중에서 합이 가장 작은 경우를 생각합니다.
rule-ways = 어느 한 주사위의 어느 한쪽 면이라도 적힌 것이 다르면 서로 다른 방법입니다.

rule-let = 처음에 { $name }의 값은 { $value }입니다.
rule-start-cost = 출발할 때 드는 비용은 ‘{ $value }’입니다.
rule-never = 굴린 뒤에 { $face }이면 안 됩니다.
rule-never-onto = { $label } 표시가 있는 칸으로는 굴릴 수 없습니다.
rule-match-cell = 굴리고 나면 항상 { $place }에 적힌 것이 주사위가 놓인 칸에 적힌 것과 같아야 합니다.
rule-require = 조건 ‘{ $condition }’에 맞을 때만 굴릴 수 있습니다.
rule-cost-face = 한 번 굴릴 때마다 굴린 뒤 { $place }에 오는 수만큼 비용이 듭니다.
rule-cost = 한 번 굴릴 때마다 드는 비용은 ‘{ $value }’입니다.
rule-set = 한 번 굴리고 날 때마다 ‘{ $target }’의 값을 바꾸며, 새 값은 ‘{ $value }’입니다.
rule-show = 한 번 굴리고 날 때마다 기록할 값은 ‘{ $value }’입니다.
rule-if = 조건 ‘{ $condition }’에 맞게 굴릴 때만 적용하는 규칙: { $rule }
rule-goal-cell = 도착 칸은 { $label } 표시가 있는 칸입니다.
rule-goal-marked = 도착 칸은 점선 테두리가 있는 칸입니다.
rule-goal-face = 도착했을 때 주사위는 { $face }이어야 합니다.
rule-goal-moved = 주사위를 적어도 한 번은 굴려야 합니다.
rule-goal = 도착했을 때 조건 ‘{ $condition }’에 맞아야 합니다.
rule-costs-add = 한 번 굴릴 때 드는 비용이 여러 가지이면 모두 더합니다.
rule-least-cost = 비용이 가장 적은 길이 가장 좋은 길입니다. 비용이 같으면 굴리는 횟수가 가장 적은 길을 고릅니다.
rule-skip = 굴릴 수 없는 화살표는 건너뛰고, 도착 칸에 닿아도 멈추지 않고 계속 굴립니다.
rule-count-best = 가장 좋은 길만 셉니다.
rule-timing = 굴릴 수 있는지와 드는 비용은 값이 바뀌기 전에 정하고, 도착 조건과 기록할 값은 값이 바뀐 뒤에 따집니다.
rule-readings = 식에서 ‘위쪽’, ‘앞쪽’ 등은 그쪽 면에 적힌 것을, ‘칸’은 주사위가 놓인 칸에 적힌 것을 나타냅니다. 모두 주사위를 굴린 직후를 기준으로 합니다.
rule-places = 행은 위에서부터, 열은 왼쪽에서부터 1, 2, 3, …으로 셉니다.
rule-directions = 방향은 N(↑), E(→), S(↓), W(←) 중 하나입니다.
rule-division = ÷는 나눈 값보다 크지 않은 가장 큰 정수(몫)를, mod는 그때의 나머지를 나타냅니다.
rule-changes = 한 번 굴릴 때 바뀌는 값은 먼저 모두 계산한 다음, 적힌 순서대로 바꿉니다.

formula-label = { $place }에 적힌 것
formula-cell = 칸
formula-cell-left = 주사위가 방금 떠난 칸
formula-row = 행
formula-column = 열
formula-direction = 방향
formula-before = { $value }(굴리기 전)
formula-moved = 주사위를 한 번 이상 굴렸음
formula-not = ({ $condition }) 아님
formula-and = { $first } 그리고 { $second }
formula-or = { $first } 또는 { $second }
formula-empty = 빈칸
formula-wall = 벽돌

## Answers in a key

answer-same = 같은 주사위입니다
answer-mirrored = 서로 거울에 비친 모양입니다
answer-different = 서로 다른 주사위입니다
answer-possible = 가능합니다
answer-impossible = 불가능합니다
answer-many = 100경 초과
answer-no-option = 맞는 보기가 없습니다
answer-or = { $first } / 또는 { $next }
answer-no-route = 갈 수 있는 길이 없습니다
answer-never-stops = 끝나지 않습니다
answer-no-rolls = 0번 굴림
answer-rolls = { $count }번 굴림: { $rolls }
answer-cost = 비용 { $cost }
answer-refused = 굴릴 수 없는 화살표 { $count }개
answer-on-goal = 도착한 상태로 끝남
answer-off-goal = 도착하지 않은 상태로 끝남
answer-shown = 기록한 값: { $labels }

## What is so of an option

option-folds = { $letter }: 접으면 정육면체가 됩니다
option-folds-into-it = { $letter }: 접으면 이 정육면체가 됩니다
option-is-it = { $letter }: 이 정육면체는 이렇게 보일 수 있습니다
option-squares = { $letter }: 정육면체의 면은 6개인데 정사각형이 { $count }개이므로 정육면체를 만들 수 없습니다
option-collides = { $letter }: 접으면 { $first }인 면과 { $second }인 면이 겹치므로 정육면체를 만들 수 없습니다
option-collides-at = { $letter }: 접으면 { $row }행 { $column }열의 면과 { $other_row }행 { $other_column }열의 면이 겹치므로 정육면체를 만들 수 없습니다
option-collides-marked = { $letter }: 접으면 표시한 두 면이 겹치므로 정육면체를 만들 수 없습니다
option-foreign = { $letter }: { $label }인 면이 있지만, 주어진 정육면체에는 그런 면이 없습니다
option-surplus = { $letter }: { $label }인 면이 { $count }개이지만, 주어진 정육면체에는 { $allowed }개뿐입니다
option-turned = { $letter }: 방향이 틀린 면({ $label })이 있습니다. 글자나 그림의 위쪽이 주어진 정육면체에서는 { $right }을 향하지만, { $letter }에서는 { $wrong }을 향합니다
option-mirrored = { $letter }: 주어진 정육면체가 거울에 비친 모양입니다
option-mirrored-at = { $letter }: 거울에 비친 모양입니다. { $faces }일 때, { $place }이 주어진 정육면체에서는 { $right }이지만 { $letter }에서는 { $wrong }입니다
option-opposite = { $letter }: { $first }인 면과 { $second }인 면이 마주 보지만, 주어진 정육면체에서는 서로 이웃합니다
option-adjacent = { $letter }: { $first }인 면과 { $second }인 면이 이웃하지만, 주어진 정육면체에서는 서로 마주 봅니다
option-misplaced = { $letter }: 면의 위치가 틀립니다. 주어진 정육면체를 어떻게 돌려도 이 면들이 한꺼번에 이렇게 보이지 않습니다
option-misplaced-at = { $letter }: 면의 위치가 틀립니다. { $faces }일 때, { $place }이 주어진 정육면체에서는 { $right }이지만 { $letter }에서는 { $wrong }입니다
bearing-toward = { $label } 쪽
bearing-away = { $label }의 반대쪽
bearing-in-line = { $label } 쪽이나 그 반대쪽
bearing-side = { $place }이 있는 쪽

## Working

whose-cube = 정육면체에서
whose-picture = 그림 { $number }에서
whose-option = 보기 { $letter }에서
whose-die = { $number }번 주사위에서

step-option = { $sentence }.
step-pairs = { $whose } 마주 보는 면끼리 짝 지으면 { $pairs }입니다.
step-beside = 그림 { $picture }에서 { $label }인 면과 이웃한 면은 { $others }입니다.
step-only-left = 따라서 { $first }인 면과 마주 볼 수 있는 면은 { $second }뿐입니다.
step-shared-edge = 그림 { $picture }, 그림 { $other_picture }에 모두 { $shared }인 두 면이 보이므로, 나머지 { $first }인 면과 { $second }인 면은 서로 마주 봅니다.
step-follows = 그림 { $picture }에서 { $label }인 면의 둘레를 시계 방향으로 돌면 { $first } 다음은 { $second }입니다.
step-ring = 따라서 { $label }인 면을 둘러싼 면은 차례대로 { $labels }입니다.
step-across-ring = 하나 건너 있는 면끼리 마주 보므로, { $first }인 면과 { $second }인 면은 서로 마주 봅니다.
step-corner = { $whose } { $labels }인 세 면은 한 꼭짓점을 중심으로 시계 반대 방향으로 차례대로 놓여 있습니다.
step-swapped = 한 면을 마주 보는 면으로 바꾸면 도는 방향이 반대가 되므로, 시계 반대 방향으로 { $labels }의 순서입니다.
step-points = { $face }일 때, 그 글자나 그림의 위쪽은 { $place }에 있는 { $label } 쪽을 향합니다.

step-starts = 처음에 주사위는 { $faces }입니다.
step-lies = { $number }번째({ $roll })로 굴리면 { $faces }입니다.
step-rolled = { $number }번째({ $roll })로 굴리면 윗면이 { $label }입니다.
step-rolled-at-cost = { $number }번째({ $roll })로 굴리면 윗면이 { $label }이고, 지금까지의 비용은 { $cost }입니다.
step-refused = { $number }번째({ $roll })는 굴릴 수 없습니다.
step-more = 이후에도 같은 방법으로 계속합니다.
step-only-route = 이만큼 좋은 길이 더 없다는 것은 모든 길을 조사해야만 알 수 있습니다.
step-equal-routes = 모든 길을 조사하면 더 좋은 길은 없고, 똑같이 좋은 길의 수는 { $count }입니다. 이 길은 그중 하나입니다.

step-beat = 구슬이 { $colour } 면에 놓여 있으므로 다른 층으로 옮겨 갑니다.
step-beat-roll = 구슬이 { $colour } 면에 놓여 있으므로 입체가 { $roll } 방향으로 구릅니다.
step-beat-out = 구슬이 { $colour } 면에 놓여 있으므로 밖으로 튀어나갑니다.
step-beat-roll-out = 구슬이 { $colour } 면에 놓여 있으므로 밖으로 나가고, 입체는 { $roll } 방향으로 구릅니다.
step-repeats = 앞에 나온 상태와 똑같아졌으므로 같은 움직임이 끝없이 되풀이됩니다.

step-within = { $die }번 주사위는 { $given }이므로 { $found }입니다.
step-across = { $other }번 주사위는 { $given }이므로, 그 면에 맞닿은 { $die }번 주사위는 { $found }입니다.
step-across-any = { $other }번 주사위와 맞닿으려면 { $die }번 주사위는 { $found }이어야 합니다.
step-opposite-sum = 마주 보는 두 면에 적힌 수의 합은 { $sum }이고, 더하는 면 중에 이런 면이 { $count }쌍 있습니다.
step-touching-sum = 맞닿은 두 면에 적힌 수의 합은 { $sum }이고, 더하는 면 중에 이런 면이 { $count }쌍 있습니다.
step-linked = { $first }에 어떤 수가 오더라도, 사이에 있는 면을 따라가 보면 { $second }에 적힌 수와의 합은 { $sum }입니다.
step-single = 따로 더하는 면을 보면 { $faces }입니다.
step-sum = { $terms } = { $sum }
step-way = { $die }번 주사위는 { $faces }입니다.
step-only-way = 조건에 맞는 다른 방법은 없습니다.
step-equal-ways = 조건에 맞는 방법의 수는 { $count }입니다. 이 방법은 그중 하나입니다.
step-uncounted-ways = 조건에 맞는 방법 중 하나이며, 다른 방법이 더 있을 수도 있습니다.
step-search = 모든 경우를 조사해야만 알 수 있습니다.

## The page of `draw --out`

index-answers = { $title }: 정답
index-compare = { $first } 주사위와 { $second } 주사위는 같은 주사위입니까, 서로 거울에 비친 모양입니까, 둘 다 아닙니까?
index-count = { $name } 주사위가 될 수 있는 서로 다른 주사위는 모두 몇 가지입니까?

## What `gen` writes

gen-title = { $topic } { $level }단계
topic-mixed = 정육면체와 주사위
topic-net = 전개도와 정육면체
topic-fold = 정육면체의 전개도 찾기
topic-views = 마주 보는 면
topic-path = 주사위 굴리기
topic-maze = 주사위 미로
topic-stack = 주사위 쌓기
ask-cube-of-net = 이 전개도를 접어서 만들 수 있는 정육면체를 찾아보세요.
ask-net-of-cube = 접었을 때 이 정육면체가 되는 전개도를 찾아보세요.
ask-folds = 접었을 때 정육면체가 되는 것을 찾아보세요.
ask-does-not-fold = 접었을 때 정육면체가 되지 않는 것을 찾아보세요.
ask-opposite = { $label }인 면과 마주 보는 면에는 무엇이 있습니까?
ask-path = 주사위를 화살표를 따라 굴립니다. 마지막에 윗면에는 무엇이 옵니까?
ask-route = 주사위를 굴려서 가는 가장 좋은 길을 찾아보세요.
ask-missing = 물음표에 알맞은 수를 구해 보세요.
ask-hidden-sum = 가려진 면에 적힌 수의 합을 구해 보세요.
