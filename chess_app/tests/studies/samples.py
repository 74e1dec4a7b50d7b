"""A study in the form in which lichess exports one."""

LICHESS = """[Event "Club: Italian <b>"]
[Result "*"]
[Variant "Standard"]
[ECO "C50"]
[Opening "?"]
[StudyName "Club"]
[ChapterName "Italian <b>"]
[Annotator "https://lichess.org/@/coach"]

{ Take the centre. } { [%csl Gd4,Ge4] }
1. e4! { Best by test. } { [%csl Rd5][%cal Gg1f3,Yf1c4] } 1... e5 (1... c5!? $14 \
{ [%anno "Bo", bo] The Sicilian. } 2. Nf3 (2. c3 d5) 2... d6) 2. Nf3 { [%clk 0:03:00] } 2... Nc6 *


[Event "Club: Back rank"]
[Result "*"]
[StudyName "Club"]
[ChapterName "Back rank"]
[FEN "3r2k1/8/8/8/8/8/5PPP/6K1 b - - 0 1"]
[SetUp "1"]
[Orientation "black"]

 *


"""
