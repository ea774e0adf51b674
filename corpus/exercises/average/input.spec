# The grades, up to a -1
repeat 1..50
  grade: real 0.0..10.0
"-1"
