[(keyword) (modifier) (connective) (wall)] @keyword
[(face) (letters)] @constant
(asked) @function
(reading) @variable.builtin
[(name) (variable)] @variable
; Helix knows the first name, and Zed the second.
(number) @constant.numeric @number
[(string) (text)] @string
(operator) @operator
["|" (empty)] @punctuation.delimiter
(comment) @comment
