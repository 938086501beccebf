:- module(tty, [tty_clear/0]).

% The terminal.

%!  tty_clear is det.
%   Clear the screen, with the ANSI sequence.
tty_clear :- write(user_output, '\e[H\e[2J'), ttyflush.
