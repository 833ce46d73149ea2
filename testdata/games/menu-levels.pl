% A name, a main menu with a game for two, levels with the best in the middle, and "again?".
:- [brain].

preguntar(Texto, Respuesta) :- write(Texto), nl, read(Respuesta).

inicio :-
    preguntar('Tu nombre:', Nombre), format('Hola, ~w~n', [Nombre]),
    preguntar('1. Contra la maquina   2. Dos jugadores   3. Salir', Modo), modo(Modo).

modo(1) :-
    preguntar('Nivel: [facil] [experto] [medio]', Nivel), nivel(Nivel, Plan),
    preguntar('Empiezas tu? (s/n)', Tu), ( Tu == s -> Quien = tu ; Quien = Plan ),
    empty_board(Tabla), partida(Quien, Plan, Tabla).
modo(2) :- empty_board(Tabla), dos(x, Tabla).
modo(3).

nivel(facil, first).  nivel(experto, sound).  nivel(medio, careless).

partida(_, _, Tabla) :-
    over(Tabla), !, plain(Tabla), preguntar('Otra? (s/n)', Otra), ( Otra == s -> inicio ; true ).
partida(tu, Plan, Tabla) :- !,
    plain(Tabla), preguntar('Casilla:', N), place(Tabla, N, x, Otra), partida(Plan, Plan, Otra).
partida(Plan, Plan, Tabla) :- elegir(Plan, Tabla, N), place(Tabla, N, o, Otra), partida(tu, Plan, Otra).

elegir(first, Tabla, N) :- first_free(Tabla, N).
elegir(sound, Tabla, N) :- sound(Tabla, o, N).
elegir(careless, Tabla, N) :- careless(Tabla, o, N).

dos(Marca, Tabla) :-
    plain(Tabla), preguntar('Casilla:', N), place(Tabla, N, Marca, Otra),
    ( over(Otra) -> true ; rival(Marca, Rival), dos(Rival, Otra) ).
