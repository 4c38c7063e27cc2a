# Japanese. This translation is model-written.

## Pieces of sentences

list-comma = { $first }、{ $next }
list-and = { $first }、{ $last }
list-or = { $first }または{ $last }
list-parts = { $first }／{ $next }
list-sentences = { $first }{ $next }

blank-face = 空白
face = { $place }が{ $label }
face-without = { $place }が{ $labels }以外
face-of-die = さいころ{ $die }の{ $face }
side-of-die = さいころ{ $die }の{ $side }の面
opposite-pair = { $first }と{ $second }

place-top = 上の面
place-bottom = 下の面
place-front = 手前の面
place-back = 奥の面
place-right = 右の面
place-left = 左の面

side-top = 上
side-bottom = 下
side-front = 手前
side-back = 奥
side-right = 右
side-left = 左

compass-north = 北
compass-south = 南
compass-east = 東
compass-west = 西

turned-right = { $label }（時計回りに90°回した向き）
turned-down = { $label }（180°回した向き）
turned-left = { $label }（反時計回りに90°回した向き）

## The page

name = 名前
date = 日付
answer = 答え
sheet-title = { $title }（{ $mark }）
key-title = { $title }（{ $mark }）：答えと解説
key-heading = { $title }：答えと解説
version = プリント番号 { $mark }
for-questions = 問題{ $first }～{ $last }で使います
for-two-questions = 問題{ $first }と{ $last }で使います

## Notes at the top of a sheet

note-net = 展開図に見えている面は、立方体の外側です。
note-unshown = 斜線の面は、かいてあるものがかくされています。
note-blank = 白い面は、何もかいていない空白の面です。
note-asked = 「?」は求める面です。
note-underline = 線が引いてあるほうが、文字や絵の下側です。
note-ring = 点線の円の中の文字や絵は、どの向きの場合もあります。
note-from-above = 道やマス目は上から見た図です。さいころを、↓は手前に、→は右に転がします。
note-start = さいころは、角の丸いわくのマスからスタートします。
note-walls = れんがのマスには進めません。
note-routes = マス目の外には出られません。同じマスを何度通ってもかまいません。
note-best-route = 転がすのにコストがかからないときは、転がす回数がいちばん少ないものが、いちばんよい道順です。
note-directions = 問題にことわりがなければ、文字や絵の向きは考えません。

## Captions

caption-labels = 6つの面（順不同）
caption-views = 1つの立方体をいろいろな向きから見た図
caption-start = はじめ
caption-end = 最後
caption-die-at-start = はじめのさいころ
caption-rolls = 転がし方
caption-first-rolls = まず、その場でこのように転がす
caption-opposite = 向かい合う面
caption-heights = 上から見た図：それぞれの場所に積んださいころの数
caption-numbers = 上から見た図：さいころの番号（どの場所も下から順）
caption-each-die = それぞれのさいころ
caption-dice = さいころ{ $numbers }
caption-upper-layer = 上の段
caption-lower-layer = 下の段
caption-corner = { $row }・{ $column }
sign-start = スタート
sign-goal = ゴール
sign-end = 終点
sign-wall = かべ
sign-sphere = 球
row-roll = 向き
row-cost = コスト
colour-red = 赤
colour-white = 白
colour-blue = 青
colour-yellow = 黄色

## What a picture shows, for those who cannot see it

shows-cube = { $faces }の立方体。
shows-bare-cube = かいてあるものが見えない立方体。
shows-unfolded = { $faces }の立方体を開いた図。
shows-net = 展開図。
shows-shape = 正方形をつないだ形。
shows-row = { $row }行目：{ $cells }。
shows-square = { $column }列目に{ $label }
shows-bare-square = { $column }列目に正方形
shows-labels = { $labels }の正方形。
shows-opposite = 求める面と向かい合う面は{ $label }です。
shows-option = 選択肢{ $letter }：
shows-rolls = 矢印：{ $rolls }。
shows-grid = { $rows }行{ $columns }列のマス目。スタートは{ $row }行目の{ $column }列目です。
shows-goal = ゴールは{ $row }行目の{ $column }列目です。
shows-stack = さいころを積んだ図。
shows-stacked-die = { $row }行目、{ $column }列目、下から{ $level }段目のさいころ{ $die }：
shows-plan = 積んださいころを上から見た図。
shows-block = { $layer }の{ $corner }：{ $faces }のブロック。
shows-sphere = この中に球が入っています。

## Rules

rule-points = 文字や絵の向きも考えます。
rule-every-answer = 考えられる答えをすべて書きましょう。
rule-any-options = 正しいものは1つとは限らず、ないこともあります。
rule-comparison = 一方を回してもう一方とぴったり同じにできれば、同じさいころです。鏡に映した形を回したときだけ同じにできれば、鏡に映した関係です。
rule-turns-count-once = 回すと同じになるさいころは、1通りと数えます。

rule-dance = 球は、入っているブロックの下の面にのっていて、その面の色で次の動きが決まります。
rule-dance-red = 赤：球は1つ上のブロックに上がります。上の段にあったときは外に飛び出し、ダンスは終わります。
rule-dance-white = 白：球はもう一方の段に移ります。
rule-dance-blue = 青：球を入れたまま、立体全体がそのブロックの白い面のほうへ転がります。
rule-dance-yellow = 黄色：球が白い面のほうへ1ブロック動き、そのあと立体が同じ向きに転がります。球が外に出たときは、ダンスは終わります。

rule-numbered-up = さいころには、下から上へ順に番号をつけます。
rule-numbered-across = さいころには、左から右へ順に番号をつけます。
rule-numbered-forward = さいころには、奥から手前へ順に番号をつけます。
rule-seen = さいころ{ $die }は、{ $faces }です。
rule-touch-same = 接している2つの面には、同じものがかいてあります。
rule-touch-different = 接している2つの面には、ちがうものがかいてあります。
rule-touch-sum = 接している2つの面にかかれた数の和は{ $sum }です。
rule-distinct = 同じ側の面どうしを比べたとき、{ $places }が同じになるさいころの組はありません。
rule-find = 求める面は、{ $side }です。
rule-add-side = それぞれのさいころの{ $place }にかかれた数を、すべてたします。
rule-add-touching = ほかのさいころと接している面にかかれた数を、すべてたします。
rule-add-outside = ほかのさいころと接していない面にかかれた数を、すべてたします。机に接している面もふくめます。
rule-add-hidden = ほかのさいころや机と接している面にかかれた数を、すべてたします。
rule-add-visible = ほかのさいころにも机にも接していない面にかかれた数を、すべてたします。
rule-most = すべての積み方のうち、和がいちばん大きくなるものを考えます。
rule-least = すべての積み方のうち、和がいちばん小さくなるものを考えます。
rule-ways = 同じ位置の面にかいてあるものが1か所でもちがえば、別の積み方とします。

rule-let = はじめ、{ $name }は{ $value }です。
rule-start-cost = スタートするときのコストは「{ $value }」です。
rule-never = 転がしたあと、{ $face }になってはいけません。
rule-never-onto = { $label }のマスには進めません。
rule-match-cell = 転がしたあとはいつも、{ $place }と、さいころがのっているマスに、同じものがかかれていなければなりません。
rule-require = 転がせるのは、「{ $condition }」が成り立つときだけです。
rule-cost-face = 転がすたびに、転がしたあと{ $place }にくる数だけコストがかかります。
rule-cost = 転がすたびにかかるコストは「{ $value }」です。
rule-set = 転がすたびに、そのあとで「{ $target }」を「{ $value }」に変えます。
rule-show = 転がすたびに、そのあとで「{ $value }」を調べて書きましょう。
rule-if = 「{ $condition }」が成り立つ回だけのきまり：{ $rule }
rule-goal-cell = ゴールは{ $label }のマスです。
rule-goal-marked = ゴールは点線のわくのマスです。
rule-goal-face = ゴールでは、さいころの{ $face }でなければなりません。
rule-goal-moved = さいころは、少なくとも1回は転がします。
rule-goal = ゴールでは、「{ $condition }」が成り立たなければなりません。
rule-costs-add = 1回にいくつかのコストがかかるときは、すべてたします。
rule-least-cost = コストがいちばん少ないものが、いちばんよい道順です。コストが同じなら、転がす回数がいちばん少ないものを選びます。
rule-skip = 転がせない矢印はとばします。ゴールに着いても止まらずに続けます。
rule-count-best = いちばんよい道順だけを数えます。
rule-timing = 転がせるかどうかとコストは値が変わる前に決め、ゴールの条件と書きとめる値は変わった後で調べます。
rule-readings = 式の中の「上」「手前」などはその面にかいてあるものを、「マス」はさいころがのっているマスにかいてあるものを表します。どちらも、転がした直後のものです。
rule-places = 行は上から、列は左から、1、2、3、…と数えます。
rule-directions = 向きは、N（↑）、E（→）、S（↓）、W（←）のどれかです。
rule-division = ÷はわった答えをこえない最大の整数（商）を、modはそのときのあまりを表します。
rule-changes = 1回で変わる値は、先にすべて計算してから、書いてある順に変えます。

formula-label = { $place }にかいてあるもの
formula-cell = マス
formula-cell-left = さいころが直前にいたマス
formula-row = 行
formula-column = 列
formula-direction = 向き
formula-before = { $value }（転がす前）
formula-moved = すでに1回は転がしている
formula-not = （{ $condition }）でない
formula-and = { $first } かつ { $second }
formula-or = { $first } または { $second }
formula-empty = 空白
formula-wall = れんが

## Answers in a key

answer-same = 同じさいころです
answer-mirrored = 鏡に映した関係です
answer-different = ちがうさいころです
answer-possible = できます
answer-impossible = できません
answer-many = 100京より大きい数
answer-no-option = どれもあてはまりません
answer-or = { $first }／または{ $next }
answer-no-route = 行ける道順はありません
answer-never-stops = いつまでも終わりません
answer-no-rolls = 0回
answer-rolls = { $count }回：{ $rolls }
answer-cost = コストは{ $cost }
answer-refused = 転がせないのは{ $count }回
answer-on-goal = ゴールで終わる
answer-off-goal = ゴールでは終わらない
answer-shown = 書く値は{ $labels }

## What is so of an option

option-folds = { $letter }は、組み立てると立方体になります
option-folds-into-it = { $letter }は、組み立てるとこの立方体になります
option-is-it = { $letter }は、この立方体の見え方の1つです
option-squares = { $letter }は立方体になりません。立方体の面は6つですが、正方形が{ $count }個です
option-collides = { $letter }は立方体になりません。組み立てると、{ $first }の面と{ $second }の面が重なります
option-collides-at = { $letter }は立方体になりません。組み立てると、{ $row }行目の{ $column }列目の面と{ $other_row }行目の{ $other_column }列目の面が重なります
option-collides-marked = { $letter }は立方体になりません。組み立てると、印をつけた2つの面が重なります
option-foreign = { $letter }には{ $label }の面がありますが、もとの立方体にはありません
option-surplus = { $letter }には{ $label }の面が{ $count }つありますが、もとの立方体には{ $allowed }つしかありません
option-turned = { $letter }には向きのちがう面（{ $label }）があります。文字や絵の上側は、もとの立方体では{ $right }を向きますが、{ $letter }では{ $wrong }を向いています
option-mirrored = { $letter }は、もとの立方体を鏡に映した形です
option-mirrored-at = { $letter }は鏡に映した形です。{ $faces }のとき、{ $place }はもとの立方体では{ $right }ですが、{ $letter }では{ $wrong }です
option-opposite = { $letter }では{ $first }の面と{ $second }の面が向かい合っていますが、もとの立方体ではとなり合っています
option-adjacent = { $letter }では{ $first }の面と{ $second }の面がとなり合っていますが、もとの立方体では向かい合っています
option-misplaced = { $letter }は面の位置がちがいます。もとの立方体をどう回しても、これらの面が同時にこのように見えることはありません
option-misplaced-at = { $letter }は面の位置がちがいます。{ $faces }のとき、{ $place }はもとの立方体では{ $right }ですが、{ $letter }では{ $wrong }です
bearing-toward = { $label }のほう
bearing-away = { $label }と反対のほう
bearing-in-line = { $label }のほうかその反対のほう
bearing-side = { $place }のほう

## Working

whose-cube = 立方体で
whose-picture = 図{ $number }で
whose-option = { $letter }で
whose-die = さいころ{ $number }で

step-option = { $sentence }。
step-pairs = { $whose }、向かい合う面は{ $pairs }です。
step-beside = 図{ $picture }で、{ $label }の面ととなり合う面は{ $others }です。
step-only-left = したがって、{ $first }の面と向かい合うのは、残った{ $second }の面しかありません。
step-shared-edge = 図{ $picture }と図{ $other_picture }のどちらにも{ $shared }の面が見えるので、残りの{ $first }の面と{ $second }の面は向かい合います。
step-follows = 図{ $picture }で、{ $label }の面のまわりを時計回りに見ると、{ $first }の次は{ $second }です。
step-ring = したがって、{ $label }の面のまわりの面は、{ $labels }の順に並びます。
step-across-ring = 1つおきの面は向かい合うので、{ $first }の面と{ $second }の面は向かい合います。
step-corner = { $whose }、ある頂点のまわりの面は、反時計回りに{ $labels }の順に並んでいます。
step-swapped = 1つの面を向かい合う面に取りかえると回る向きが逆になるので、{ $labels }の順で反時計回りに並びます。
step-points = { $face }のとき、その文字や絵の上側は、{ $place }にある{ $label }のほうを向きます。

step-starts = はじめ、さいころは{ $faces }です。
step-lies = { $number }回目（{ $roll }）で、{ $faces }になります。
step-rolled = { $number }回目（{ $roll }）で、上の面が{ $label }になります。
step-rolled-at-cost = { $number }回目（{ $roll }）で、上の面が{ $label }になり、ここまでのコストは{ $cost }です。
step-refused = { $number }回目（{ $roll }）は転がせません。
step-more = このあとも同じように続けます。
step-only-route = これと同じくらいよい道順がほかにないことは、すべての道順を調べてはじめてわかります。
step-equal-routes = すべての道順を調べると、これよりよいものはなく、いちばんよい道順の数は{ $count }です。これはそのうちの1つです。

step-beat = 球は{ $colour }の面にのっているので、もう一方の段に移ります。
step-beat-roll = 球は{ $colour }の面にのっているので、立体が{ $roll }の向きに転がります。
step-beat-out = 球は{ $colour }の面にのっているので、外に飛び出します。
step-beat-roll-out = 球は{ $colour }の面にのっているので外に出て、立体は{ $roll }の向きに転がります。
step-repeats = 前とまったく同じ状態になったので、同じ動きをいつまでもくり返します。

step-within = さいころ{ $die }は、{ $given }なので、{ $found }です。
step-across = さいころ{ $other }は{ $given }なので、その面に接しているさいころ{ $die }は{ $found }です。
step-across-any = さいころ{ $other }と接するには、さいころ{ $die }は{ $found }でなければなりません。
step-opposite-sum = 向かい合う面にかかれた数の和は{ $sum }で、たす面の中にこのような組が{ $count }組あります。
step-touching-sum = 接している面にかかれた数の和は{ $sum }で、たす面の中にこのような組が{ $count }組あります。
step-linked = { $first }がどの数でも、間の面をたどると、{ $second }との和は{ $sum }になります。
step-single = 組にしないでたす面を見ると、{ $faces }です。
step-sum = { $terms } = { $sum }
step-way = さいころ{ $die }は、{ $faces }です。
step-only-way = 条件に合う積み方は、ほかにありません。
step-equal-ways = 条件に合う積み方の数は{ $count }です。これはそのうちの1つです。
step-uncounted-ways = これは条件に合う積み方の1つで、ほかにもあるかもしれません。
step-search = これは、すべての場合を調べてはじめてわかります。

## The page of `draw --out`

index-answers = { $title }：答え
index-compare = { $first }と{ $second }は、同じさいころですか、鏡に映した関係ですか、そのどちらでもありませんか。
index-count = { $name }として考えられるさいころは、何通りありますか。

## What `gen` writes

gen-title = { $topic }　レベル{ $level }
topic-mixed = 立方体とさいころ
topic-net = 展開図と立方体
topic-fold = 立方体になる形
topic-views = 向かい合う面
topic-path = さいころ転がし
topic-maze = さいころ迷路
topic-stack = 積んださいころ
ask-cube-of-net = この展開図を組み立ててできる立方体はどれですか。
ask-net-of-cube = 組み立てるとこの立方体になる展開図はどれですか。
ask-folds = 組み立てると立方体になるのはどれですか。
ask-does-not-fold = 組み立てても立方体にならないのはどれですか。
ask-opposite = { $label }の面と向かい合う面には、何がかいてありますか。
ask-path = さいころを矢印のとおりに転がします。最後に上の面にくるのは何ですか。
ask-route = さいころを転がして進む、いちばんよい道順を答えましょう。
ask-missing = 「?」にあてはまる数を求めましょう。
ask-hidden-sum = かくれている面にかかれた数の和はいくつですか。
