% A grid to look into and to write on, and no player.
empty([[-,-,-], [-,-,-], [-,-,-]]).
at(Grid, Row, Col, Mark) :- nth1(Row, Grid, Cells), nth1(Col, Cells, Mark).
three(Grid, Mark) :- member(Mark, [x, o]), member([Mark, Mark, Mark], Grid).
