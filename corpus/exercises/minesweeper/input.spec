n: int 1..20, m: int 1..20
repeat n
  s: /[.#]{m}/
