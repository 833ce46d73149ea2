% A module that exports only its way in. It plays x, with a depth that it sets itself.
:- module(brain, [reply/2]).
line(1,2,3). line(4,5,6). line(7,8,9). line(1,4,7). line(2,5,8). line(3,6,9). line(1,5,9). line(3,5,7).
turn(max, x, min, 1).
turn(min, o, max, -1).
won(Board, Mark) :- line(A, B, C), nth1(A, Board, Mark), nth1(B, Board, Mark), nth1(C, Board, Mark).

reply(Board, Cell) :- search(9, max, Board, Cell, _).

search(Depth, Side, Board, Cell, Value) :-
    turn(Side, Mark, Other, Sign),
    Deeper is Depth - 1,
    findall(Key-(N-V),
            ( nth1(N, Board, empty, Rest), nth1(N, Next, Mark, Rest),
              (   won(Next, Mark) -> V = Sign
              ;   ( Deeper =:= 0 ; \+ memberchk(empty, Next) ) -> V = 0
              ;   search(Deeper, Other, Next, _, V)
              ),
              Key is -Sign * V ),
            Scored),
    keysort(Scored, [_-(Cell-Value)|_]).
