repeat 1..10
  text: line 1..80
