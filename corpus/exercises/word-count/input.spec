repeat 1..10
  s: line 1..80
