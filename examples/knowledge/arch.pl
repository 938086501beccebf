% An arch is a top supported by two sides that do not touch. The rule adds each arch of the scene
% to the network, and takes it out again if the scene changes.
%
%     pylog query examples/knowledge/arch.pl "run_rules, kind_of(Arch, arch), has_part(Arch, Part)"

:- use_module(library(knowledge)).

is_a(brick, block).
is_a(wedge, block).

rule arch
    if supports(Left, Top) and supports(Right, Top) and Left @< Right
    and kind_of(Top, block) and kind_of(Left, brick) and kind_of(Right, brick)
    and not (touches(Left, Right) or touches(Right, Left))
    then believe(is_a(arch(Top, Left, Right), arch))
    and believe(part_of(Top, arch(Top, Left, Right)))
    and believe(part_of(Left, arch(Top, Left, Right)))
    and believe(part_of(Right, arch(Top, Left, Right))).

% Two structures, of which the second has no gap.
is_a(a, wedge).  is_a(b, brick).  is_a(c, brick).
is_a(d, brick).  is_a(e, brick).  is_a(f, brick).

supports(b, a).  supports(c, a).
supports(e, d).  supports(f, d).

touches(f, e).
