"""The words for each slip that `trials.slips` can name, for the editor and for `gamehall trial`.

What is between `backticks` is code. An `Advice` has the values of the `%(named)s` parts.
"""

from django.utils.translation import gettext_lazy as _

FAULT_NAMES = {
    "syntax": _("Syntax error"),
    "error": _("Error"),
    "noTurn": _("No turn function"),
    "badAnswer": _("Not a valid answer"),
    "tooSlow": _("Too slow"),
    "outOfTime": _("Too slow"),
    "flood": _("Printed too much"),
    "memory": _("Out of memory"),
    "stopped": _("Stopped itself"),
}
"""By `FaultKind`, for readers who may not see the bot's code."""

SENTENCES = {
    # Characters and spelling
    "lookAlike": _(
        "`%(wrong)s` (%(name)s) is not the character that is needed here. Type `%(right)s` in its "
        "place, with the keyboard set to Latin letters."
    ),
    "character": _("Python cannot read `%(wrong)s` (%(name)s) outside quotes and comments."),
    "invisible": _("This line holds an invisible character (%(name)s). Type the line again."),
    "capitals": _("Capital and small letters differ. Did you mean `%(right)s`?"),
    "misspelt": _("You wrote `%(wrong)s`. Did you mean `%(right)s`?"),
    "written": _("In Python, write `%(right)s` in place of `%(wrong)s`."),
    # Syntax
    "colon": _("This line needs a colon at its end."),
    "equals": _("To compare two values, write `==`. A single `=` gives a variable its value."),
    "elseCondition": _("`else` takes no condition. For another condition, write `elif`."),
    "elseAstray": _("`else` and `elif` must begin exactly under the `if` that they belong to."),
    "def": _("A function begins with `def`, as in `def turn(state):`."),
    "returnOutside": _(
        "This `return` is outside every function. Each line of `turn` must begin further in than "
        "its `def`."
    ),
    "emptyBlock": _(
        "Line %(line)s ends with a colon, so a line of code must follow that begins four spaces "
        "further in."
    ),
    "indented": _(
        "This line begins too far in. Go further in only after a line that ends with a colon."
    ),
    "unaligned": _("This line must begin exactly under one of the lines above it."),
    "tabs": _("Some lines begin with tabs and others with spaces. Use only spaces."),
    "unclosed": _("The bracket `%(bracket)s` is opened here, and never closed."),
    "unopened": _("The bracket `%(bracket)s` closes here, but none is open."),
    "mismatched": _("`%(wrong)s` cannot close the bracket `%(bracket)s`, which is still open."),
    "openQuote": _("A text begins here and never ends. It needs the same quote at both ends."),
    # Names
    "unknownName": _(
        'Nothing has the name `%(name)s`. If you mean a text, put it in quotes: `"%(name)s"`.'
    ),
    "notHere": _(
        "`%(name)s` is not known here. A name must be made before it is used, and one that is made "
        "in a function is known only there."
    ),
    "noValueYet": _("`%(name)s` has no value yet. No line that gives it one has run."),
    "global": _(
        "This function changes `%(name)s`, so it has its own, which has no value yet. To use the "
        "one from outside, begin the function with `global %(name)s`."
    ),
    "import": _("To use this module, write `import %(name)s` at the top."),
    "module": _("A bot has no module `%(name)s`. It can import `random` and `math`, for example."),
    # Values
    "key": _("`%(name)s` has nothing under the key `%(key)s`."),
    "otherKeys": _("`%(name)s` has nothing under the key `%(key)s`. Its keys are `%(keys)s`."),
    "dot": _('This is a dict. Write `["%(name)s"]` in place of `.%(name)s`.'),
    "roundBrackets": _("To look into a list or a dict, use square brackets, not round ones."),
    "index": _("The list is not that long. Is it empty? The first place is number 0."),
    "empty": _("`min` and `max` need at least one value, and here there is none."),
    "unpack": _("There must be as many names as there are values, as in `x, y = [3, 5]`."),
    "listByName": _("This is a list. Its places have numbers, such as `[0]`, and no names."),
    "textByName": _(
        "This is a text, and not a dict. `for` gives the keys of a dict, unless you add "
        "`.values()`."
    ),
    "listAsKey": _("A list cannot be a key, or be in a set. Put `tuple(...)` around it."),
    "fraction": _("A whole number is needed here. `round(...)` makes one."),
    "textAndNumber": _("`+` cannot join a text and a number. `str(...)` makes a text of a number."),
    "zero": _("Nothing can be divided by 0. Check the number first."),
    "none": _("A value in this line is `None`. Print the values to see which."),
    "kind": _("A value is of another kind than this line needs. Print it to see what it is."),
    # What a bot cannot do
    "input": _(
        "A bot cannot ask with `input`, because nobody types while it plays. All that it can know "
        "is in `state`."
    ),
    "exit": _("Your bot ended Python. To end a turn, use `return`."),
    "sleep": _(
        "`sleep` spends your bot's time, which has run out. A bot needs no waiting and no endless "
        "loop: the game calls `turn` again and again by itself."
    ),
    "recursion": _(
        "Too many calls are inside each other. Does a function call itself without end? If it does "
        "end, it goes too deep, and needs a loop instead."
    ),
    # `turn` and its answer
    "parameters": _(
        "The game gives `turn` exactly one value, the state. Begin with `def turn(state):`."
    ),
    "callsTurn": _("The game calls `turn` by itself, and gives it the state. Take this call out."),
    "turnInside": _(
        "The game cannot find `turn` inside something else. Its `def` must begin at the left edge."
    ),
    "turnReplaced": _("The game needs the name `turn` for a function. Give this variable another."),
    "turnNamed": _(
        "The game looks for a function with the name `turn`. If that is what `%(name)s` is for, "
        "rename it."
    ),
    "async": _("`turn` must be a plain function. Take out `async`."),
    "yield": _("`turn` must answer with `return`, and not with `yield`."),
    "printed": _(
        "`print` only shows a text to you. To give it to the game, write `return %(answer)s`."
    ),
    "noReturn": _(
        "`turn` never answered. The game gets only what follows `return`, and not what is printed "
        "or kept in a variable."
    ),
    "onlyNone": _("In this whole trial `turn` returned only `None`, so your bot did nothing."),
}
