% Finding and counting subterms.
:- module(occurs,
          [ contains_term/2, contains_var/2, free_of_term/2, free_of_var/2, occurrences_of_term/3,
            occurrences_of_var/3, sub_term/2, sub_var/2 ]).

sub_term(Term, Term).
sub_term(Part, Term) :- compound(Term), arg(_, Term, Argument), sub_term(Part, Argument).

identical_part(Part, Term) :- sub_term(Found, Term), Found == Part.

sub_var(Part, Term) :- identical_part(Part, Term), !.
contains_var(Part, Term) :- identical_part(Part, Term), !.
contains_term(Part, Term) :- sub_term(Part, Term), !.
free_of_var(Part, Term) :- \+ identical_part(Part, Term).
free_of_term(Part, Term) :- \+ sub_term(Part, Term).
occurrences_of_var(Part, Term, Count) :-
    aggregate_all(count, '$occurs':identical_part(Part, Term), Count).
occurrences_of_term(Part, Term, Count) :- aggregate_all(count, system:sub_term(Part, Term), Count).
