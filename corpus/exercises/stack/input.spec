n: int 1..60
repeat n
  either
    "push", x: int 0..99
  or
    "pop"
  or
    "size"
