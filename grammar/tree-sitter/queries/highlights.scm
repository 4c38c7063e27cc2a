[(keyword) (modifier) (connective) (wall)] @keyword
[(face) (letters)] @constant
(asked) @function
(reading) @variable.builtin
[(name) (variable)] @variable
; Zed knows the first name, and Helix takes the last.
(number) @number @constant.numeric
[(string) (text)] @string
(operator) @operator
["|" (empty)] @punctuation.delimiter
(comment) @comment
