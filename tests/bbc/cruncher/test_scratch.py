"""Scratch variables share a place only where the program cannot tell."""

import random

import pytest

from bbc.cruncher.build import build_program
from tests.bbc.cruncher.test_cruncher import printed


def build(folder, source, **options):
    (folder / "main.bas").write_text(source, encoding="utf-8")
    return build_program(folder, "main.bas", **options)


APART = {
    "both needed": "a% = 1 : b% = 2 : PRINT a% + b%",
    "needed on the next pass": "a% = 1\nREPEAT\nPRINT a%\nb% = 2\nUNTIL b%",
    "a loop's counter": "FOR a% = 1 TO 3 : b% = 1 : PRINT b% : NEXT",
    "set only sometimes": "a% = 1 : b% = 2 : PRINT b%\nIF RND THEN a% = 3\nPRINT a%",
    "set in a call": "a% = 1 : PROCp : PRINT a%\nEND\nDEF PROCp : b% = 2 : ENDPROC",
    "set in mid expression": "a% = 1 : PRINT FNf(2) + a%\nEND\nDEF FNf(c%) : b% = c% : = b%",
    "read in a call": "a% = 1 : PROCp(2)\nEND\nDEF PROCp(b%) : PRINT a% : ENDPROC",
    "a result, and a local": "PROCp : PRINT a%\nEND\nDEF PROCp : LOCAL b% : a% = 1 : ENDPROC",
    "after an ELSE": "a% = 1 : b% = 2\nIF b% THEN a% = 0 ELSE PRINT a%",
}
TOGETHER = {
    "one after the other": "a% = 1 : PRINT a% : b% = 2 : PRINT b%",
    "one made from the other": "a% = 1 : b% = a% + 1 : PRINT b%",
    "on different branches": "IF RND THEN a% = 1 : PRINT a% ELSE b% = 2 : PRINT b%",
    "kept safe by a parameter": "a% = 1 : PRINT FNf(2) + a%\nEND\nDEF FNf(b%) = b%",
}


@pytest.mark.parametrize("case", [*APART, *TOGETHER])
def test_two_names_are_one_variable_unless_both_values_are_needed(tmp_path, case):
    names = build(tmp_path, "SCRATCH a%, b%\n" + (APART | TOGETHER)[case]).map.names
    assert (names["a%"] == names["b%"]) == (case in TOGETHER)


def test_a_variable_that_is_not_scratch_has_a_place_to_itself(tmp_path):
    names = build(tmp_path, "SCRATCH a%\n" + TOGETHER["one after the other"]).map.names
    assert names["a%"] != names["b%"]


NAMES = [f"v{number}%" for number in range(9)]


def random_program(rng):
    def value(callees):
        call = [f"FNf{n}({rng.choice(NAMES)})" for n in callees]
        return rng.choice([str(rng.randrange(9))] * 6 + NAMES + call * 2)

    def step(callees):
        change = f"{rng.choice(NAMES)} = ({value(callees)} + {value(callees)}) MOD 97"
        return rng.choice([change, change, f'PRINT ; {rng.choice(NAMES)} " ";'])

    def body(number):
        callees = range(number + 1, 4)
        shapes = [
            "{}\n{}",
            f"IF {value(callees)} MOD 2 THEN {{}} ELSE {{}}",
            f"FOR pass{number}% = 1 TO 2\n{{}}\n{{}}\nNEXT",
        ]
        return "\n".join(rng.choice(shapes).format(step(callees), step(callees)) for _ in "12")

    lines = [f"SCRATCH {', '.join(NAMES)}, pass0%, pass1%, pass2%, pass3%"]
    lines += [f"{name} = {number}" for number, name in enumerate(NAMES)] + [body(0), "PRINT", "END"]
    for number in (1, 2, 3):
        parameter, local = rng.sample(NAMES, 2)
        lines += [f"DEF FNf{number}({parameter})", f"LOCAL {local}", body(number), f"= {value([])}"]
    return "\n".join(lines)


def test_random_programs_print_the_same_with_and_without_sharing(tmp_path):
    shared = 0
    for seed in range(25):
        source = random_program(random.Random(seed))
        crunched, plain = build(tmp_path, source), build(tmp_path, source, crunch=False)
        assert printed(crunched) == printed(plain), source
        shared += len(crunched.map.names) - len(set(crunched.map.names.values()))
    assert shared > 50
