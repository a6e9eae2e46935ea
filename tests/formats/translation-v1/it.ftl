# A player's own language.
language-name = Italiano
digit-group = { "\u00A0" }
-line = linea
hint-back = Indietro
result-progress = { $done } su { $goal }
result-lines = { $count ->
    [one] { $count } { -line }
   *[other] { $count } linee
}
name-mode-sprint = Scatto
