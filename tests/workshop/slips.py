"""Slips that beginners make in a bot for dogs, each with its line and a piece of its advice."""


def turn(*lines):
    """Its body begins in line 3."""
    return 'def turn(state):\n    x, y = state["me"]["pos"]\n' + "".join(
        f"    {line}\n" for line in lines
    )


def condition(line):
    return turn(line, '    return "D"')


FAULTS = [
    # Syntax
    ('def turn(state)\n    return "R"', 1, "needs a colon"),
    (condition("if x > 16  # the corner"), 3, "needs a colon"),
    (condition("if x > 16;"), 3, "write : in place of ;"),
    (condition("if x = 16:"), 3, "write =="),
    (condition("if x = 16"), 3, "write =="),
    (condition("if x => 16:"), 3, "write >= in place of =>"),
    (condition("if x > 1 && y > 1:"), 3, "write and in place of &&"),
    (condition("if !x:"), 3, "write not in place of !"),
    (condition("If x > 16:"), 3, "letters differ. Did you mean if?"),
    (turn("if x: pass", "elseif y: pass"), 4, "write elif in place of elseif"),
    (turn("if x: pass", "else if y: pass"), 4, "write elif in place of else if"),
    (turn("if x: pass", "else y > 1: pass"), 4, "else takes no condition"),
    (turn("if x:", "    pass", "    else:", "        pass"), 5, "exactly under the if"),
    ('Def turn(state):\n    return "R"', 1, "letters differ. Did you mean def?"),
    ('turn(state):\n    return "R"', 1, "begins with def"),
    ('def turn:\n    return "R"', 1, "Begin with def turn(state):"),
    (turn('retrun "R"'), 3, "Did you mean return?"),
    (turn('print "R"'), 3, 'write print("R")'),
    (turn("x++"), 3, "write x += 1"),
    (turn("// to the right"), 3, "write # in place of //"),
    (turn() + 'return "R"', 3, "outside every function"),
    ('def turn(state):\nreturn "R"', 2, "Line 1 ends with a colon"),
    (turn('  return "R"'), 3, "too far in"),
    (turn() + '  return "R"', 3, "exactly under one of the lines above"),
    ('def turn(state):\n        x = 1\n\treturn "R"', 3, "tabs"),
    (turn("print(x", 'return "R"'), 3, "( is opened here"),
    (turn("print(x))"), 3, ") closes here"),
    (turn('print(state["me")'), 3, ") cannot close the bracket ["),
    (turn('return "R'), 3, "never ends"),
    # Characters
    (turn("return “R”"), 3, "LEFT DOUBLE QUOTATION MARK"),
    (turn('return "R”'), 3, "RIGHT DOUBLE QUOTATION MARK"),
    (turn("x = x – 1"), 3, "EN DASH) is not the character that is needed here. Type - in"),
    (condition("if x > 16："), 3, "FULLWIDTH COLON"),
    (turn('return "Ｒ"'), 3, "FULLWIDTH LATIN CAPITAL LETTER R"),
    (turn('return "R\u200b"'), 3, "ZERO WIDTH SPACE"),
    (turn("print(х)"), 3, "CYRILLIC SMALL LETTER HA"),
    (turn('rеturn "R"'), 3, "CYRILLIC SMALL LETTER IE"),
    (turn('state["mе"]'), 3, "CYRILLIC SMALL LETTER IE"),
    (turn("x = 5€"), 3, "cannot read €"),
    # Names
    (turn("return R"), 3, 'put it in quotes: "R"'),
    (turn("d = 1", "return D"), 4, 'put it in quotes: "D"'),
    (turn("state[me]"), 3, 'put it in quotes: "me"'),
    (turn("done = true"), 3, "letters differ. Did you mean True?"),
    (turn("return null"), 3, "write None in place of null"),
    (turn("pirnt(x)"), 3, "Did you mean print?"),
    (turn('return random.choice("LR")'), 3, "write import random"),
    ("print(state)\n" + turn(), 1, "state is not known here"),
    (turn("if x > 99: way = 1", "return way"), 4, "way has no value yet"),
    (turn("count += 1") + "count = 0", 3, "global count"),
    ("import pygame\n" + turn(), 1, "no module pygame"),
    ("import Random\n" + turn(), 1, "letters differ. Did you mean random?"),
    # Values
    (turn('state["lostobjects"]'), 3, "letters differ. Did you mean lostObjects?"),
    (turn('state["me"]["speeed"]'), 3, "Did you mean speed?"),
    (turn('state["pos"]'), 3, "Its keys are 'time', 'map', 'me'"),
    (turn("seen = {}", 'seen["tim"] += 1'), 4, "seen has nothing under the key 'tim'."),
    (turn("state.me"), 3, 'Write ["me"]'),
    (turn('state("me")'), 3, "use square brackets"),
    (turn("[].apend(1)"), 3, "Did you mean append?"),
    (turn('state["me"]["bag"][0]'), 3, "not that long"),
    (turn('state["others"]["pos"]'), 3, "This is a list"),
    (turn('for office in state["map"]: office["x"]'), 3, "This is a text"),
    (turn('state["others"][x]'), 3, "A whole number"),
    (turn("seen = {}", 'seen[state["me"]["pos"]] = 1'), 4, "tuple(...)"),
    (turn('print("x is " + x)'), 3, "cannot join a text and a number"),
    (turn('x, y, z = state["me"]["pos"]'), 3, "as many names as there are values"),
    (turn('min(state["me"]["bag"])'), 3, "at least one value"),
    (turn('state["me"]["pos"] > 16'), 3, "of another kind"),
    (turn("[2, 1].sort()[0]"), 3, "is None"),
    (turn('1 / state["time"]'), 3, "divided by 0"),
    # What a bot cannot do
    (turn("exit()"), 3, "To end a turn, use return"),
    (turn('return input("Which way? ")'), 3, "cannot ask with input"),
    (turn("import time", "while True:", "    time.sleep(1)"), 5, "sleep spends"),
    (turn("return turn(state)"), 3, "call itself without end"),
    # `turn` and its answer
    ('\ndef turn():\n    return "R"', 2, "exactly one value"),
    ('\ndef tunr(state):\n    return "R"', 2, "Did you mean turn?"),
    ('\ndef Turn(state):\n    return "R"', 2, "letters differ. Did you mean turn?"),
    ('\ndef move(state):\n    return "R"', 2, "If that is what move is for"),
    ('def main():\n    def turn(state):\n        return "R"', 2, "inside something else"),
    (turn() + "turn = 0", 3, "Give this variable another"),
    (turn() + "turn()", 3, "Take this call out"),
    (turn() + "turn(state)", 3, "Take this call out"),
    ("\nasync " + turn('return "R"'), 2, "Take out async"),
    (turn('yield "R"'), 3, "not with yield"),
    (turn('return "r"'), 3, 'letters differ. Did you mean "R"?'),
]

HINTS = [
    (turn('print("R")'), 3, 'write return "R"'),
    (turn("if x >= 16:", '    print("D")', 'return "R"'), 4, 'write return "D"'),
    (turn('way = "R"'), 3, "turn never answered"),
    (condition("if x > 999:"), 1, "returned only None"),
]
