"""Words that are far more often a family name than a given one. They only raise questions."""

import re

_COMMON = re.compile(
    r"""(m(ü|ue)ller | schmi(dt|d|tt|tz) | schneider | fischer | weber | m[ae][iy]er | wagner
    | becker | schul(z|ze|te) | sch(ä|ae)fer | koch | bauer | richter | klein | wolf | schr(ö|oe)der
    | schwarz | braun | kr(ü|ue)ger | lange? | krause? | k(ö|oe)hler | k(ö|oe)nig | huber | kaiser
    | fuchs | peters | scholz | m(ö|oe)ller | wei(ß|ss) | hahn | vog(el|t) | keller | berger
    | winkler | roth | beck | brandt | haas | gruber | schubert | y[ıi]lmaz | kaya | demir | nowak
    | smith | johnson | williams | brown | jones | miller | davi(s|es) | wilson | anderson | moore
    | thompson | white | harris | clarke? | robinson | walker | young | king | wright | hill | green
    | adams | baker | hall | campbell | roberts | evans | turner | phillips | edwards | collins
    | murphy | walsh | cook | hughes | wood | garc[ií]a | reyes | torres | flores | rivera | silva
    | patel | singh | khan | nguyen | tran | chen | wang | zhang | liu
    | kim | lee | park | choi | jung | jeong | kang | cho | yoon | jang | lim | shin | kwon | hwang
    | ким | пак | цой | ли
    | \w{3,}(mann | [gnpmhvr][eé]z | (?<!st)[oe]va? | sk(y|[iy]i|aya) | [dt]ski | enko)
    | (o'|mc)\w+)""",
    re.VERBOSE | re.IGNORECASE,
)
_RUSSIAN = re.compile(
    r"[\w-]{3,}([оеё]ва?|[сц]к(ий|ая|ой)|ко|[ую]к|ых|дзе|швили|[кхшщ]ина?)", re.IGNORECASE
)


def has_russian_ending(word: str) -> bool:
    return bool(_RUSSIAN.fullmatch(word))


def is_common(word: str) -> bool:
    return has_russian_ending(word) or bool(_COMMON.fullmatch(word))


def are_many(words: list[str]) -> bool:
    """Whether so many are family names that the others probably are too."""
    return 4 * sum(map(is_common, words)) >= max(len(words), 5)


def lead(names: list[str]) -> bool:
    """Whether these whole names start with a family name more often than they end in one."""
    starts, ends = (sum(is_common(name.split()[at]) for name in names) for at in (0, -1))
    return starts > 2 * ends and 5 * starts >= len(names)
