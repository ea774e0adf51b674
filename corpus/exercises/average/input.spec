repeat 1..50
  x: real 0.0..10.0
"-1"
