# Simplified Chinese. This translation is model-written.

## Pieces of sentences

list-comma = { $first }、{ $next }
list-and = { $first }、{ $last }
list-or = { $first }或{ $last }
list-parts = { $first }；{ $next }
list-sentences = { $first }{ $next }

blank-face = 空白
face = { $place }是{ $label }
face-without = { $place }不是{ $labels }
face-of-die = { $die }号骰子的{ $face }
side-of-die = { $die }号骰子的{ $side }面
opposite-pair = { $first }与{ $second }相对

place-top = 上面
place-bottom = 下面
place-front = 前面
place-back = 后面
place-right = 右面
place-left = 左面

side-top = 上
side-bottom = 下
side-front = 前
side-back = 后
side-right = 右
side-left = 左

compass-north = 北
compass-south = 南
compass-east = 东
compass-west = 西

turned-right = { $label }（顺时针旋转90°）
turned-down = { $label }（旋转180°）
turned-left = { $label }（逆时针旋转90°）

## The page

name = 姓名
date = 日期
answer = 答案
sheet-title = { $title }（{ $mark }）
key-title = { $title }（{ $mark }）：答案与解析
key-heading = { $title }：答案与解析
version = 试卷编号 { $mark }
for-questions = 第{ $first }～{ $last }题用图
for-two-questions = 第{ $first }、{ $last }题用图

## Notes at the top of a sheet

note-net = 展开图画的是正方体的外表面。
note-unshown = 画斜线的面上有数字或图案，但没有画出来。
note-blank = 纯白的面是空白面。
note-asked = 标有“?”的面是所求的面。
note-underline = 数字或图案下的横线表示哪一边是它的下方。
note-ring = 虚线圆圈里的数字或图案可能朝任何方向。
note-from-above = 路线和方格图都是从上面看到的：↓表示把骰子朝自己翻滚，→表示向右翻滚。
note-start = 骰子从带圆角框的格子出发。
note-walls = 骰子不能滚到有砖墙的格子上。
note-routes = 路线不能超出方格图，可以重复经过同一格。
note-best-route = 如果翻滚没有费用，翻滚次数最少的路线就是最佳路线。
note-directions = 除非题目另有说明，不考虑数字或图案的朝向。

## Captions

caption-labels = 它的六个面（不分顺序）
caption-views = 从不同方向看同一个正方体
caption-start = 开始时
caption-end = 结束时
caption-die-at-start = 出发时的骰子
caption-rolls = 翻滚方向
caption-first-rolls = 先在原地这样翻滚
caption-opposite = 相对的面
caption-heights = 从上面看：每个位置上骰子的个数
caption-numbers = 从上面看：骰子的编号（每摞从下往上）
caption-each-die = 每个骰子
caption-dice = { $numbers }号骰子
caption-upper-layer = 上层
caption-lower-layer = 下层
caption-corner = { $column }{ $row }
sign-start = 起点
sign-goal = 终点
sign-end = 停止处
sign-wall = 墙
sign-sphere = 小球
row-roll = 方向
row-cost = 费用
colour-red = 红色
colour-white = 白色
colour-blue = 蓝色
colour-yellow = 黄色

## What a picture shows, for those who cannot see it

shows-cube = 一个正方体，{ $faces }。
shows-bare-cube = 一个没有画出图案的正方体。
shows-unfolded = 一个展开的正方体，{ $faces }。
shows-net = 一个展开图。
shows-shape = 一个由正方形拼成的图形。
shows-row = 第{ $row }行：{ $cells }。
shows-square = 第{ $column }列是{ $label }
shows-bare-square = 第{ $column }列有正方形
shows-labels = 几个正方形，分别是{ $labels }。
shows-opposite = { $label }与所求的面相对。
shows-option = 选项{ $letter }：
shows-rolls = 箭头：{ $rolls }。
shows-grid = { $rows }行{ $columns }列的方格图。起点在第{ $row }行第{ $column }列。
shows-goal = 终点在第{ $row }行第{ $column }列。
shows-stack = 摆在一起的骰子。
shows-stacked-die = { $die }号骰子，在第{ $row }行第{ $column }列第{ $level }层：
shows-plan = 从上面看这些骰子得到的图形。
shows-block = { $layer }{ $corner }角的方块：{ $faces }。
shows-sphere = 小球在这个方块里。

## Rules

rule-points = 要考虑每个数字或图案的朝向。
rule-every-answer = 写出所有可能的答案。
rule-any-options = 正确的选项可能有一个或多个，也可能没有。
rule-comparison = 如果一个骰子转动后能与另一个完全一样，它们就是相同的骰子。如果只有它的镜像才能做到，它们就互为镜像。
rule-turns-count-once = 转动后完全一样的骰子算作同一种。

rule-dance = 小球停在它所在方块的底面上，每一步怎样走由这个面的颜色决定。
rule-dance-red = 红色：小球上升一个方块；如果它已在上层，就跳到外面，舞蹈结束。
rule-dance-white = 白色：小球移到另一层。
rule-dance-blue = 蓝色：整个立体带着小球，朝这个方块白色面的方向翻滚。
rule-dance-yellow = 黄色：小球先朝白色面的方向移动一个方块，然后整个立体朝同一方向翻滚；如果小球移到了外面，舞蹈结束。

rule-numbered-up = 骰子从下往上依次编号。
rule-numbered-across = 骰子从左往右依次编号。
rule-numbered-forward = 骰子从后往前依次编号。
rule-seen = { $die }号骰子的{ $faces }。
rule-touch-same = 互相接触的两个面上的数字或图案相同。
rule-touch-different = 互相接触的两个面上的数字或图案不同。
rule-touch-sum = 互相接触的两个面上的数之和是{ $sum }。
rule-distinct = 比较同一方向的面（{ $places }），任何两个骰子的数字或图案都不相同。
rule-find = 所求的面是{ $side }。
rule-add-side = 取每个骰子的{ $place }，把这些面上的数相加。
rule-add-touching = 把与其他骰子接触的面上的数相加。
rule-add-outside = 把不与其他骰子接触的面上的数相加，贴着桌面的面也算在内。
rule-add-hidden = 把与其他骰子或桌面接触的面上的数相加。
rule-add-visible = 把既不与其他骰子接触、也不与桌面接触的面上的数相加。
rule-most = 在所有摆法中，取和最大的一种。
rule-least = 在所有摆法中，取和最小的一种。
rule-ways = 只要有一个骰子在某个方向的面上数字或图案不同，就算不同的摆法。

rule-let = 开始时，{ $name }是{ $value }。
rule-start-cost = 出发的费用是“{ $value }”。
rule-never = 翻滚后不能出现{ $face }的情况。
rule-never-onto = 骰子不能滚到标有{ $label }的格子上。
rule-match-cell = 每次翻滚后，位于{ $place }的数字或图案必须与骰子所在格子里的相同。
rule-require = 只有满足“{ $condition }”，才可以翻滚。
rule-cost-face = 每次翻滚的费用等于翻滚后位于{ $place }的那个数。
rule-cost = 每次翻滚的费用是“{ $value }”。
rule-set = 每次翻滚后，把“{ $target }”变为“{ $value }”。
rule-show = 每次翻滚后，记下“{ $value }”是什么。
rule-if = 只对满足“{ $condition }”的翻滚适用：{ $rule }
rule-goal-cell = 终点是标有{ $label }的格子。
rule-goal-marked = 终点是带虚线框的格子。
rule-goal-face = 到达终点时，必须使骰子的{ $face }。
rule-goal-moved = 骰子至少要翻滚一次。
rule-goal = 到达终点时，必须满足“{ $condition }”。
rule-costs-add = 一次翻滚的各项费用要相加。
rule-least-cost = 费用最少的路线是最佳路线；费用相同时，取翻滚次数最少的。
rule-skip = 遇到不允许的翻滚就跳过；骰子到了终点也不停下，继续翻滚。
rule-count-best = 只计算最佳路线的条数。
rule-timing = 能否翻滚以及所需的费用，按变化之前的值判断；是否到达终点以及要记下的值，按变化之后的值判断。
rule-readings = 式子中的“上”“前”等表示那个面上的数字或图案，“格子”表示骰子所在格子里的数字或图案，都以骰子刚翻滚完时为准。
rule-places = 行从上往下数，列从左往右数，都从1开始。
rule-directions = 方向是N（↑）、E（→）、S（↓）或W（←）。
rule-division = ÷的结果向下取整，mod表示这样除得的余数。
rule-changes = 一次翻滚带来的各项变化，先全部算好，再按所写的顺序进行。

formula-label = 位于{ $place }的数字或图案
formula-cell = 格子
formula-cell-left = 骰子刚离开的格子
formula-row = 行号
formula-column = 列号
formula-direction = 方向
formula-before = { $value }（翻滚前）
formula-moved = 骰子已经翻滚过
formula-not = （{ $condition }）不成立
formula-and = { $first } 且 { $second }
formula-or = { $first } 或 { $second }
formula-empty = 空白
formula-wall = 砖墙

## Answers in a key

answer-same = 它们是相同的骰子
answer-mirrored = 它们互为镜像
answer-different = 它们是不同的骰子
answer-possible = 可能
answer-impossible = 不可能
answer-many = 超过100亿亿
answer-no-option = 都不符合
answer-or = { $first }；或{ $next }
answer-no-route = 没有可行的路线
answer-never-stops = 永远不会停止
answer-no-rolls = 翻滚0次
answer-rolls = 翻滚{ $count }次：{ $rolls }
answer-cost = 费用是{ $cost }
answer-refused = 有{ $count }次不能翻滚
answer-on-goal = 最后停在终点
answer-off-goal = 最后没有停在终点
answer-shown = 记下的是{ $labels }

## What is so of an option

option-folds = { $letter }能折成正方体
option-folds-into-it = { $letter }能折成这个正方体
option-is-it = { $letter }是这个正方体可能呈现的样子
option-squares = { $letter }不能折成正方体：它有{ $count }个正方形，而正方体有6个面
option-collides = { $letter }不能折成正方体：折叠后，{ $first }和{ $second }所在的面会重叠
option-collides-at = { $letter }不能折成正方体：折叠后，第{ $row }行第{ $column }列和第{ $other_row }行第{ $other_column }列的正方形会重叠
option-collides-marked = { $letter }不能折成正方体：折叠后，标出的两个正方形会重叠
option-foreign = { $letter }中有一个面是{ $label }，而原正方体没有这样的面
option-surplus = { $letter }中有{ $count }个面是{ $label }，而原正方体只有{ $allowed }个
option-turned = { $letter }中有图案的朝向不对（{ $label }）：它的顶端在原正方体上{ $right }，在{ $letter }中却{ $wrong }
option-mirrored = { $letter }是原正方体的镜像
option-mirrored-at = { $letter }是镜像：当{ $faces }时，原正方体的{ $place }是{ $right }，而{ $letter }的{ $place }是{ $wrong }
option-opposite = { $letter }中{ $first }与{ $second }相对，而在原正方体上它们相邻
option-adjacent = { $letter }中{ $first }与{ $second }相邻，而在原正方体上它们相对
option-misplaced = { $letter }中各面的位置不对：无论怎样转动原正方体，这些面都不能同时这样出现
option-misplaced-at = { $letter }中各面的位置不对：当{ $faces }时，原正方体的{ $place }是{ $right }，而{ $letter }的{ $place }是{ $wrong }
bearing-toward = 朝向{ $label }
bearing-away = 背向{ $label }
bearing-in-line = 朝向或背向{ $label }
bearing-side = 朝向{ $place }

## Working

whose-cube = 在正方体上
whose-picture = 在图{ $number }中
whose-option = 在选项{ $letter }中
whose-die = 在{ $number }号骰子上

step-option = { $sentence }。
step-pairs = { $whose }，{ $pairs }。
step-beside = 由图{ $picture }可知，{ $label }与{ $others }相邻。
step-only-left = 所以与{ $first }相对的只能是{ $second }。
step-shared-edge = 图{ $picture }和图{ $other_picture }中都有{ $shared }，所以两图中的第三个面{ $first }与{ $second }相对。
step-follows = 在图{ $picture }中，绕{ $label }按顺时针方向看，先是{ $first }，接着是{ $second }。
step-ring = 所以{ $label }周围的面依次是{ $labels }。
step-across-ring = 中间隔一个面的两个面相对，所以{ $first }与{ $second }相对。
step-corner = { $whose }，{ $labels }绕一个顶点按逆时针方向排列。
step-swapped = 把一个面换成与它相对的面，排列方向就相反，所以{ $labels }按逆时针方向排列。
step-points = 当{ $face }时，这个图案的顶端朝向位于{ $place }的{ $label }。

step-starts = 开始时，骰子的{ $faces }。
step-lies = 第{ $number }次翻滚（{ $roll }）后，{ $faces }。
step-rolled = 第{ $number }次翻滚（{ $roll }）后，上面是{ $label }。
step-rolled-at-cost = 第{ $number }次翻滚（{ $roll }）后，上面是{ $label }，累计费用是{ $cost }。
step-refused = 第{ $number }次翻滚（{ $roll }）是不允许的。
step-more = 后面的步骤依此类推。
step-only-route = 只有列举所有路线，才能知道没有别的路线同样好。
step-equal-routes = 列举所有路线可知，没有更好的路线，同样好的共有{ $count }条，这是其中一条。

step-beat = 小球在{ $colour }面上，移到另一层。
step-beat-roll = 小球在{ $colour }面上，整个立体朝{ $roll }方向翻滚。
step-beat-out = 小球在{ $colour }面上，跳到外面。
step-beat-roll-out = 小球在{ $colour }面上，移到外面，整个立体朝{ $roll }方向翻滚。
step-repeats = 这时的状态与之前出现过的完全一样，所以这些步骤会一直重复下去。

step-within = { $die }号骰子的{ $given }，所以它的{ $found }。
step-across = { $other }号骰子的{ $given }，所以与这个面接触的{ $die }号骰子的{ $found }。
step-across-any = 要与{ $other }号骰子接触，必须使{ $die }号骰子的{ $found }。
step-opposite-sum = 相对的两个面上的数之和是{ $sum }，要加的面中有{ $count }对这样的面。
step-touching-sum = 互相接触的两个面上的数之和是{ $sum }，要加的面中有{ $count }对这样的面。
step-linked = 无论{ $first }是几，由中间的各个面可以推出，它与{ $second }相加都得{ $sum }。
step-single = 要单独加的面：{ $faces }。
step-sum = { $terms } = { $sum }。
step-way = { $die }号骰子的{ $faces }。
step-only-way = 没有其他符合条件的摆法。
step-equal-ways = 符合条件的摆法共有{ $count }种，这是其中一种。
step-uncounted-ways = 这是一种符合条件的摆法，可能还有其他摆法。
step-search = 只有列举所有可能的情况才能确定。

## The page of `draw --out`

index-answers = { $title }：答案
index-compare = { $first }和{ $second }是相同的骰子，互为镜像，还是两者都不是？
index-count = { $name }可能是多少种不同的骰子？

## What `gen` writes

gen-title = { $topic }·第{ $level }级
topic-mixed = 正方体与骰子
topic-net = 展开图与正方体
topic-fold = 能折成正方体的图形
topic-views = 相对的面
topic-path = 翻滚骰子
topic-maze = 骰子迷宫
topic-stack = 摆骰子
ask-cube-of-net = 这个展开图能折成哪个正方体？
ask-net-of-cube = 哪个展开图能折成这个正方体？
ask-folds = 哪个图形能折成正方体？
ask-does-not-fold = 哪个图形不能折成正方体？
ask-opposite = 与{ $label }相对的面上是什么？
ask-path = 骰子沿箭头方向翻滚，最后朝上的面是什么？
ask-route = 骰子的最佳路线是怎样的？
ask-missing = 求“?”处的数。
ask-hidden-sum = 被遮住的面上的数之和是多少？
